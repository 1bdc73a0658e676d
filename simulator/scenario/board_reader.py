"""Reads a scenario's `players` and `start`."""

import re

from msgspec.structs import replace

from simulator.catalog.library import UnknownCard, card_library
from simulator.catalog.pool import card_pool
from simulator.commands.parser import STEPS_WITH_PRIORITY
from simulator.game.game import FEWEST_SEATS, MOST_SEATS
from simulator.game.position import Placed, Position, Seat
from simulator.inputs.errors import InputError
from simulator.inputs.strict_yaml import Yaml
from simulator.inputs.text import name_key
from simulator.language.card import Card
from simulator.language.card_yaml import read_token
from simulator.language.vocabulary import COUNTER_KIND, Step, Zone
from simulator.oracle.declined import Declined
from simulator.scenario.scenario import Unsupported

ZONES = ("battlefield", "hand", "graveyard", "exile", "library", "command")
MOST_CARDS = 2000
_RESERVED = ("cards", "winner", "stack", "draw", "none")
_OF_PERMANENTS = ("tapped", "damage", "counters", "attached", "owner", "unlocked")


def counted_name(yaml: Yaml) -> tuple[int, str]:
    """`2 Mountain`, or just `Mountain`."""
    found = re.fullmatch(r"(?:([0-9]{1,30})x? +)?(\S.*)", yaml.text().strip())
    if not found or int(found[1] or 1) > MOST_CARDS:
        raise yaml.error(f"expected a card's name, perhaps after a count of at most {MOST_CARDS:,}")
    return int(found[1] or 1), found[2]


def playable_card(name: str, place: Yaml) -> Card:
    """A built-in card is played as it is with no import, so that a scenario reads the same everywhere."""
    if name in card_library():
        return card_library().card(name)
    try:
        return card_pool().playable(card_pool().require(name))
    except InputError as error:
        raise UnknownCard(error.cause.replace("no card", "no playable card"), place.place) from None
    except Declined as declined:
        raise UnknownCard(f"{name} is not playable: {declined}", place.place) from None


def read_counters(yaml: Yaml) -> dict[str, int]:
    for kind, count in yaml.fields().items():
        if not re.fullmatch(COUNTER_KIND, kind):
            raise count.error(f"a counter is a size such as +1/+1 or a lower-case word, not {kind!r}")
    return {kind: count.integer(low=0) for kind, count in yaml.fields().items()}


def _is_commander(card: Card, yaml: Yaml) -> bool:
    if yaml.boolean() and card.layout == "token":
        raise yaml.error("a token can't be a commander")
    return yaml.boolean()


def _doors(card: Card, yaml: Yaml) -> tuple[str, ...]:
    if not card.front.doors:
        raise yaml.error(f"only a Room has doors to unlock, not {card.name}")
    return tuple(each.one_of([door.name for door in card.front.doors]) for each in yaml.items())


def _named_door(card: Card, face: int, zone: Zone) -> tuple[str, ...] | None:
    """Left unsaid, a Room would show its front, which is both halves together (709.4)."""
    return (card.front.doors[face].name,) if zone is Zone.BATTLEFIELD and card.front.doors else None


class BoardReader:
    def __init__(self, players: Yaml, start: Yaml | None) -> None:
        self._names = list(players.fields())
        if not FEWEST_SEATS <= len(self._names) <= MOST_SEATS:
            kind = Unsupported if len(self._names) > MOST_SEATS else InputError
            raise kind(
                f"a scenario takes {FEWEST_SEATS} to {MOST_SEATS} players, not {len(self._names)}", players.place
            )
        self._cards: list[Placed] = []
        self._attachments: dict[int, Yaml] = {}
        self._aliases: dict[str, int] = {}
        seats = tuple(self._player(seat, *player) for seat, player in enumerate(players.fields().items(), 1))
        given = start.fields(("turn", "active", "step")) if start else {}
        board = Position(
            seats,
            tuple(self._cards),
            turn=given["turn"].integer(low=1) if "turn" in given else 1,
            active=self._seat(given["active"]) if "active" in given else 1,
            step=Step(given["step"].one_of(STEPS_WITH_PRIORITY)) if "step" in given else Step.MAIN1,
        )
        self.aliases = {alias: board.card_number(index) for alias, index in self._aliases.items()}
        for index, host in self._attachments.items():
            self._cards[index] = replace(self._cards[index], attached_to=self._host(board, index, host))
        self.position = replace(board, cards=tuple(self._cards))

    def _seat(self, yaml: Yaml) -> int:
        return self._names.index(yaml.one_of(self._names)) + 1

    def _player(self, seat: int, name: str, yaml: Yaml) -> Seat:
        if name in _RESERVED or name != name.strip() or not name or re.search("[:;]|->", name):
            raise yaml.error(f"{name!r} can't be a player's name")
        fields = yaml.fields(("life", "poison", *ZONES, "sideboard", "companion"))
        zones = {key: value for key, value in fields.items() if key in (*ZONES, "sideboard")}
        for zone, cards in (zones | {"library": zones.get("library", Yaml("20 Wastes", yaml.place))}).items():
            for card in cards.items():
                self._card(seat, Zone(zone), card)
        if "companion" in fields:
            self._companion(seat, fields["companion"])
        seated = Seat(name, poison=fields["poison"].integer(low=0) if "poison" in fields else 0)
        return replace(seated, life=fields["life"].integer()) if "life" in fields else seated

    def _companion(self, seat: int, yaml: Yaml) -> None:
        card = playable_card(yaml.text(), yaml)
        if not card.front.has("companion"):
            raise yaml.error(f"{card.name} has no companion ability")
        self._cards.append(Placed(card, seat, Zone.COMMAND, controller=seat, companion=True))

    def _card(self, seat: int, zone: Zone, yaml: Yaml) -> None:
        keys = ("card", "as", "commander", *(("token", *_OF_PERMANENTS) if zone is Zone.BATTLEFIELD else ()))
        fields = {"card": yaml} if isinstance(yaml.value, str) else yaml.fields(keys)
        if ("card" in fields) == ("token" in fields):
            raise yaml.error("expected either the key 'card' or the key 'token'")
        face = 0
        if "token" in fields:
            count, card = 1, read_token(fields["token"])
        else:
            count, name = counted_name(fields["card"])
            card = playable_card(name, fields["card"])
            named = [name_key(each.name) for each in card.faces]
            face = int(zone is Zone.BATTLEFIELD and card.faces[-1].is_permanent and name_key(name) in named[1:])
        if zone is Zone.BATTLEFIELD and not card.faces[face].is_permanent:
            raise yaml.error(f"{card.name} can't be on the battlefield")
        if "attached" in fields and not {"Aura", "Equipment"} & set(card.faces[face].subtypes):
            raise fields["attached"].error(f"only an Aura or Equipment can be attached, not {card.name}")
        if len(self._cards) + count > MOST_CARDS:
            raise yaml.error(f"a scenario can hold at most {MOST_CARDS:,} cards")
        if "as" in fields:
            alias = fields["as"].text().strip()
            if alias in self._names or not alias or re.search(";|->", alias):
                raise fields["as"].error(f"{alias!r} can't be an alias")
            if alias in self._aliases or count != 1:
                raise fields["as"].error(f"the alias {alias!r} must name exactly one card")
            self._aliases[alias] = len(self._cards)
        counters = read_counters(fields["counters"]) if "counters" in fields else {}
        if zone is Zone.BATTLEFIELD and (loyalty := card.faces[face].loyalty):
            counters.setdefault("defense" if "Battle" in card.faces[face].types else "loyalty", loyalty)
        placed = Placed(
            card,
            self._seat(fields["owner"]) if "owner" in fields else seat,
            zone,
            controller=seat,
            tapped="tapped" in fields and fields["tapped"].boolean(),
            damage=fields["damage"].integer(low=0) if "damage" in fields else 0,
            counters=tuple(counters.items()),
            face=face,
            commander="commander" in fields and _is_commander(card, fields["commander"]),
            unlocked=_doors(card, fields["unlocked"]) if "unlocked" in fields else _named_door(card, face, zone),
        )
        for _ in range(count):
            if "attached" in fields:
                self._attachments[len(self._cards)] = fields["attached"]
            self._cards.append(placed)

    def _host(self, board: Position, attachment: int, yaml: Yaml) -> int:
        if yaml.text() in self._names:
            return self._seat(yaml)
        name = yaml.text()
        for index, placed in enumerate(self._cards):
            whose = self._names[(placed.controller or placed.owner) - 1]
            printed = (placed.card.name, *(face.name for face in placed.card.faces))
            names = {name_key(spelling) for each in printed for spelling in (each, f"{whose}'s {each}")}
            named = self._aliases[name] == index if name in self._aliases else name_key(name) in names
            if named and placed.zone is Zone.BATTLEFIELD and index != attachment:
                return board.card_number(index)
        raise yaml.error(f"there is no {name!r} on the battlefield to attach it to")
