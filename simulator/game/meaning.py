"""Answers in words that outlive the engine's numbering of objects, for journals.

A card is `Grizzly Bears #17`, by its place in the decklists. A token is the nth oldest of its name on the
battlefield, `Soldier Token @2`; an ability goes by its place on the stack; and a player is `seat 1`.
"""

import json
import zlib
from typing import Any

from simulator.game.game import Game
from simulator.language.vocabulary import Zone
from simulator.model.world import GAME
from simulator.protocol import answers as a
from simulator.protocol.decisions import Choose, Divide, Option
from simulator.queries.layers import present
from simulator.queries.naming import name_of
from simulator.queries.zones import contents, present_object

Meaning = dict[str, Any]


class Meanings:
    """Both directions hold only at the decision that the answer is given to."""

    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game._world
        self._cards = dict(enumerate(sorted(self._world.identity.all(at=0)), start=1))
        self._numbers = {card: number for number, card in self._cards.items()}

    def encode(self, answer: a.Answer) -> Meaning:
        name, decision = self._name, self._game.decision
        match answer:
            case a.PlayLand(card, face):
                return {"do": "play", "card": name(card), **({"face": face} if face else {})}
            case a.Cast(card, face, options, payment):
                how = ({"face": face} if face else {}) | ({"with": list(options)} if options else {})
                return {"do": "cast", "card": name(card), **how, **self._encode_payment(payment)}
            case a.Activate(source, ability, payment):
                return {"do": "activate", "card": name(source), "ability": ability, **self._encode_payment(payment)}
            case a.Chosen(values):
                return {"do": "choose", "what": [self._option_names().get(value, value) for value in values]}
            case a.Number(value):
                return {"do": "number", "value": value}
            case a.Division(amounts):
                shares = zip(decision.shares if isinstance(decision, Divide) else (), amounts, strict=False)
                return {"do": "divide", "shares": [[name(share.id), amount] for share, amount in shares]}
            case a.Attacks(pairs) | a.Blocks(pairs):
                do = "attack" if isinstance(answer, a.Attacks) else "block"
                return {"do": do, "pairs": [[name(one), name(other)] for one, other in pairs]}
            case a.Concede(seat):
                return {"do": "concede", "seat": seat}
            case a.ByHand(verb, objects, amount, words, other):
                details = {"amount": amount, "words": words, "other": other and name(other)}
                return {"do": "by hand", "verb": verb, "what": list(map(name, objects)), **details}
        return {"do": "pass"}

    def decode(self, meaning: Meaning) -> a.Answer:
        """Raises `Refused` if the answer has no sense at this decision."""
        entity, decision = self._entity, self._game.decision
        match meaning:
            case {"do": "pass"}:
                return a.Pass()
            case {"do": "play", "card": str(card)}:
                return a.PlayLand(entity(card), int(meaning.get("face", 0)))
            case {"do": "cast", "card": str(card)}:
                return a.Cast(
                    entity(card),
                    int(meaning.get("face", 0)),
                    tuple(map(str, meaning.get("with", ()))),
                    self._decode_payment(meaning),
                )
            case {"do": "activate", "card": str(card), "ability": int(ability)}:
                return a.Activate(entity(card), ability, self._decode_payment(meaning))
            case {"do": "choose", "what": list(names)}:
                values = {name: value for value, name in self._option_names().items()}
                return a.Chosen(tuple(values.get(name, str(name)) for name in names))
            case {"do": "number", "value": int(value)}:
                return a.Number(value)
            case {"do": "divide", "shares": list(given)} if isinstance(decision, Divide):
                unused = [tuple(share) for share in given]
                amounts = []
                for share in decision.shares:
                    index = next((i for i, (name, _) in enumerate(unused) if name == self._name(share.id)), None)
                    amounts.append(0 if index is None else unused.pop(index)[1])
                return a.Division(tuple(amounts))
            case {"do": "attack" | "block" as do, "pairs": list(pairs)}:
                return (a.Attacks if do == "attack" else a.Blocks)(tuple((entity(x), entity(y)) for x, y in pairs))
            case {"do": "concede", "seat": int(seat)}:
                return a.Concede(seat)
            case {"do": "by hand", "verb": str(verb), "what": list(names), "amount": int(amount), "words": str(words)}:
                other = entity(meaning["other"]) if meaning.get("other") else None
                return a.ByHand(verb, tuple(map(entity, names)), amount, words, other)
        raise a.Refused("the game asks something else here")

    def fingerprint(self) -> str:
        """A digest of facts that any release will agree on, unless its rules have changed the game."""
        world, moment, decision = self._world, present(self._world), self._game.decision
        stage, outcome = world.stage[GAME], self._game.outcome
        players = [
            (
                world.life[player],
                sorted(world.counters.get(player) or ()),
                self._numbers_in(Zone.LIBRARY, player),
                sorted(self._numbers_in(Zone.HAND, player)),
                sorted(self._numbers_in(Zone.GRAVEYARD, player)),
            )
            for player in world.players
        ]
        permanents = [
            (
                face.name,
                moment.controllers[each],
                face.power,
                face.toughness,
                each in world.tapped,
                world.damage.get(each) or 0,
                sorted(world.counters.get(each) or ()),
            )
            for each, face in moment.faces.items()
        ]
        waiting = (decision and decision.seat, len(world.on_stack), outcome and outcome.winner)
        exiled = sorted(self._numbers_in(Zone.EXILE, None))
        facts = (stage.turn, stage.active, stage.step, waiting, players, sorted(permanents), exiled)
        return f"{zlib.crc32(json.dumps(facts).encode()):08x}"

    def _numbers_in(self, zone: Zone, holder: int | None) -> list[int]:
        identities = self._world.identity
        return [self._numbers.get(identities[card].physical, 0) for card in contents(self._world, zone, holder)]

    def _encode_payment(self, payment: a.Payment) -> Meaning:
        sources = {} if payment.sources is None else {"pay": [self._name(source) for source in payment.sources]}
        return sources | ({"spare": True} if payment.spare_hand else {})

    def _decode_payment(self, meaning: Meaning) -> a.Payment:
        sources = tuple(map(self._entity, meaning["pay"])) if "pay" in meaning else None
        return a.Payment(sources, bool(meaning.get("spare")))

    def _option_names(self) -> dict[int | str, str]:
        decision, names = self._game.decision, dict[int | str, str]()
        for option in decision.options if isinstance(decision, Choose) else ():
            name = self._option_name(option)
            while name in names.values():
                name += " again"
            names[option.value] = name
        return names

    def _option_name(self, option: Option) -> str:
        entity = option.source or option.value
        return self._name(entity) if isinstance(entity, int) else entity

    def _name(self, entity: int) -> str:
        world = self._world
        if entity in world.players:
            return f"seat {entity}"
        if entity in world.on_stack and entity not in world.identity:
            place = contents(world, Zone.STACK).index(entity) + 1
            return f"{name_of(present(world), entity)}'s ability @{place}"
        identity = world.identity.get(entity)
        if identity is None:
            return "nothing"
        name = identity.face.name
        if identity.physical in self._numbers:
            return f"{name} #{self._numbers[identity.physical]}"
        if entity not in world.permanent:
            return f"{name} that has gone"
        elders = (world.identity[each] for each in world.permanent if each <= entity)
        return f"{name} @{sum(each.token and each.face.name == name for each in elders)}"

    def _entity(self, name: str) -> int:
        world, number = self._world, name.rpartition(" #")[2]
        card = self._cards.get(int(number)) if number.isdecimal() else None
        likely = [] if card is None else [present_object(world, card)]
        for entity in (*likely, *world.players, *world.permanent, *world.emblem, *world.on_stack):
            if self._name(entity) == name:
                return entity
        raise a.Refused(f"there is no {name}")
