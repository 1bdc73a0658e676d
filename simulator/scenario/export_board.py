"""A moment of a game as the data of a scenario."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from simulator.catalog.pool import card_pool
from simulator.game.origins import origin, sideboard
from simulator.inputs.errors import InputError, Place
from simulator.inputs.strict_yaml import Yaml
from simulator.inputs.text import name_key
from simulator.language.card import Face
from simulator.language.card_yaml import read_token
from simulator.language.rooms import locked_doors
from simulator.protocol.decisions import DeclareAttackers, Priority
from simulator.protocol.views import CardView, PlayerView, View
from simulator.scenario.board_reader import BoardReader
from simulator.table.session import Session

Data = dict[str, Any]
_NEAREST_STEP = {"mulligan": "upkeep", "untap": "upkeep", "cleanup": "end"}


class BoardWriter:
    """With `with_combat`, the set-up is from before the attack, and a script declares it again."""

    def __init__(self, session: Session, view: View, *, with_combat: bool = False) -> None:
        self._session, self._view, self._with_combat = session, view, with_combat
        self.names = {player.seat: _usable_name(player) for player in view.players}
        self._permanents = [card for player in view.players for card in player.battlefield]
        self._aliases = self._name_the_involved()

    @property
    def start(self) -> Data:
        view = self._view
        before_attack = self._with_combat or isinstance(self._session.game.decision, DeclareAttackers)
        step = "combat" if before_attack else _NEAREST_STEP.get(view.step, view.step)
        return {"turn": max(view.turn, 1), "active": self.names[view.active], "step": step}

    @property
    def players(self) -> Data:
        return {self.names[player.seat]: self._player(player) for player in self._view.players}

    @property
    def script(self) -> list[str]:
        alias, attacker = self._aliases, self.names[self._view.active]
        whom = alias | self.names if len(self.names) > 2 else alias
        attacking = sorted((card for card in self._permanents if card.attacking), key=lambda c: c.attacking not in whom)
        attackers = [
            alias[card.id] + f" -> {whom.get(card.attacking or 0)}" * (card.attacking in whom) for card in attacking
        ]
        script = [f"{attacker}: attack {'; '.join(attackers)}"]
        for seat in self._session.inspector.opponents(self._view.active):
            blockers = self._view.player(seat).battlefield
            blocks = [f"{alias[card.id]} -> {alias[id]}" for card in blockers for id in card.blocking if id in alias]
            script += [f"{self.names[seat]}: block {'; '.join(blocks)}"] * bool(blocks)
        if (
            self._view.step == "blockers"
            and isinstance(self._session.game.decision, Priority)
            and (len(script) == 1 or len(self.names) > 2)
        ):
            script.append("until blockers")
        return script

    @property
    def departures(self) -> list[str]:
        """A player who has left keeps their seat, with nothing in it, and concedes at once."""
        return [f"{self.names[seat]}: concede" for seat in self.names if self._has_gone(seat)]

    def _has_gone(self, seat: int) -> bool:
        return seat not in self._session.inspector.in_the_game

    def _player(self, player: PlayerView) -> Data:
        if self._has_gone(player.seat):
            return {"life": max(player.life, 1), "library": []}
        game = self._session.game
        spells = [card for card in self._view.stack if card.types and card.owner == player.seat]
        permanents = [card for card in self._permanents if origin(game, card.id).controller == player.seat]
        # A scenario has no face-down permanents, and one of these may not be a permanent card at all.
        face_down = [card for card in self._permanents if card.face_down and card.owner == player.seat]
        permanents = [card for card in permanents if not card.face_down]
        commanders = (
            card for card in player.command if not ("Emblem" in card.types or card.is_companion or card.token)
        )
        data = {
            "life": player.life,
            "poison": player.poison or None,
            "battlefield": runs(self._permanent(card, player.seat) for card in permanents) or None,
            "hand": self._pile((*player.hand, *spells, *face_down)) or None,
            "graveyard": self._pile(player.graveyard) or None,
            "exile": self._pile(player.exile) or None,
            "command": runs(map(self._card_name, commanders)) or None,
            "companion": next((card.name for card in player.command if card.is_companion), None),
            "sideboard": runs(sideboard(game, player.seat)) or None,
            "library": self._pile(card for _, card in player.library),
        }
        return {key: value for key, value in data.items() if value is not None}

    def _pile(self, cards: Iterable[CardView]) -> list[str | Data]:
        return runs(self._card(card) for card in cards if not card.token)

    def _card(self, card: CardView) -> str | Data:
        name, is_commander = self._card_name(card), origin(self._session.game, card.id).is_commander
        return {"card": _counted(1, name), "commander": True} if is_commander else name

    def _card_name(self, card: CardView) -> str:
        """A spell may be showing another face, and a card in exile none."""
        return (self._session.inspector.face_names(card.id) or [card.name])[0]

    def _permanent(self, card: CardView, seat: int) -> str | Data:
        under = origin(self._session.game, card.id)
        face = under.face
        state: Data = {
            "commander": under.is_commander,
            "as": self._aliases.get(card.id),
            "owner": card.owner != seat and self.names[card.owner],
            "tapped": card.tapped and not (self._with_combat and card.attacking is not None),
            "damage": card.damage,
            "counters": dict(card.counters),
            "attached": (self._aliases | self.names).get(card.attached_to or 0),
        }
        state = {key: value for key, value in state.items() if value}
        name = face.name
        is_copy = name not in self._session.inspector.face_names(card.id)
        if face.doors and not card.token:
            unlocked = [door.name for door in face.doors if door not in locked_doors(face)]
            return {"card": " // ".join(door.name for door in face.doors), "unlocked": unlocked, **state}
        if card.token or (is_copy and not card_pool().find(name)):
            return {"token": self._token(face), **state}
        return {"card": _counted(1, name), **state} if state else name

    def _token(self, face: Face) -> Data:
        """Its definition is within that of the card that made it."""
        for data in _mappings([each.card for each in self._session.opening.definitions]):
            with suppress(InputError):
                if "type" in data and read_token(Yaml.of(data, Place("a token"))).faces[0] == face:
                    return data
        stats = {"stats": f"{face.power}/{face.toughness}"} if "Creature" in face.types else {}
        return {"name": face.name, "type": face.type_line, "colours": list(map(str, face.colours)), **stats}

    def _name_the_involved(self) -> dict[int, str]:
        hosts, seen, aliases = {card.attached_to for card in self._permanents}, Counter[str](), {}
        hosts |= {card.attacking for card in self._permanents if self._with_combat}
        for card in self._permanents:
            fights = self._with_combat and (card.attacking is not None or card.blocking)
            if fights or (card.id in hosts and not card.face_down):
                stem = re.sub("[^a-z]+", "-", name_key(card.name)).strip("-") or "card"
                seen[stem] += 1
                aliases[card.id] = f"{stem}-{seen[stem]}"
        return aliases


def runs(items: Iterable[str | Data]) -> list[str | Data]:
    """Equal names in a row become one, with a count.

    >>> runs(["Forest", "Forest", "Fog", "Forest"])
    ['2 Forest', 'Fog', 'Forest']
    """
    merged: list[str | Data] = []
    for item, run in groupby(items):
        count = len(list(run))
        merged += [_counted(count, item)] if isinstance(item, str) else [item] * count
    return merged


def _counted(count: int, name: str) -> str:
    return f"{count} {name}" if count > 1 or name[0].isdigit() else name


def _usable_name(player: PlayerView) -> str:
    """A game allows some names that a scenario does not, such as `none`."""
    try:
        BoardReader(Yaml.of({player.name: "", f"{player.name} too": ""}, Place("a name")), None)
    except InputError:
        return f"Seat {player.seat}"
    return player.name


def _mappings(data: object) -> Iterator[Data]:
    if isinstance(data, dict):
        yield data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _mappings(inner)
