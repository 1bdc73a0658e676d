"""This engine's side of the comparison."""

from benchmarks.pool import card
from benchmarks.second_opinion.deals import SEATS, Deal, Dealt
from benchmarks.second_opinion.facts import Permanent, of_player
from benchmarks.second_opinion.side import Side, Unmatched, X
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.game.position import Placed, Position, Seat
from simulator.language.vocabulary import Step
from simulator.protocol.answers import Activate, Answer, Attacks, Blocks, Cast, Chosen, Division, Number, Pass, Refused
from simulator.protocol.decisions import (
    Choose,
    ChooseNumber,
    Decision,
    DeclareAttackers,
    DeclareBlockers,
    Divide,
    Priority,
    Topic,
)
from simulator.protocol.views import CardView, View

_BY_RANK = (Topic.TARGET, Topic.SACRIFICE, Topic.DISCARD, Topic.SEARCH, Topic.COST, Topic.OTHER)


class Ours(Side):
    def __init__(self, deal: Deal) -> None:
        super().__init__(deal.number)
        position = Position((Seat("Ann"), Seat("Bob")), tuple(map(_placed, deal.cards)), turn=3, step=Step.DRAW)
        self._game = Game._from_position(position, deal.number)
        self._inspector = Inspector(self._game)
        self._seen: tuple[int, View] | None = None
        self._settle()

    def label(self, thing: int) -> str:
        if thing in SEATS:
            return f"player {thing}"
        if shown := self._view().card(thing):
            return f"{shown.controller}'s {_name(shown)}"
        return f"{self._inspector.controller(thing)}'s {self._inspector.printed_name(thing)}"

    def state(self, thing: int) -> str:
        return str(self._permanent(self._view().card(thing))) if thing in self._inspector.permanents else ""

    def facts(self) -> list[str]:
        if self._game.outcome:
            return [f"the winner is {self._game.outcome.winner}"]
        found = []
        for player in self._view().players:
            zones = {zone: map(_name, getattr(player, zone)) for zone in ("hand", "graveyard", "exile")}
            found += of_player(player.seat, player.life, player.poison, player.library_size, **zones)
            found += (str(self._permanent(each)) for each in player.battlefield)
        return found

    def is_over(self) -> bool:
        return self._game.decision is None

    def has_just_acted(self, seat: int) -> bool:
        return bool(self._inspector.stack) and self._game.decision.seat == seat

    def cast(self, seat: int, name: str) -> bool:
        ways = [each for each in self._actions(seat, Cast) if self._inspector.printed_name(each.card) == name]
        ways.sort(key=lambda each: (each.options != ("kicker",), len(each.options)))
        return bool(ways) and self._take(ways[0])

    def activate(self, seat: int, name: str) -> bool:
        mine = (each for each in self._actions(seat, Activate) if each.source in self._inspector.permanents)
        ways = [each for each in mine if self.label(each.source) == f"{seat}'s {name}"]
        ways = [each for each in ways if each.source == self.ranked(way.source for way in ways)[0]]
        return bool(ways) and self._take(ways[int(self.luck(name) * len(ways))])

    def resolve(self) -> None:
        while self._inspector.stack and not self.is_over():
            self._take(Pass())

    def next_main_phase(self) -> None:
        start = self._inspector.stage
        while not self.is_over() and (self._inspector.stage == start or "main" not in self._inspector.stage.step):
            self._take(Pass())

    def _actions(self, seat: int, kind: type) -> list:
        if self._game.decision.seat != seat:
            self._take(Pass())
        return [each for each in self._game.decision.actions if isinstance(each, kind)]

    def _take(self, answer: Answer) -> bool:
        self._game.answer(answer)
        self._settle()
        return True

    def _settle(self) -> None:
        while (decision := self._game.decision) and not isinstance(decision, Priority):
            for answer in self._answers(decision):
                try:
                    self._game.answer(answer)
                    break
                except Refused:
                    continue
            else:
                raise Unmatched(f"no answer fits our {type(decision).__name__}")

    def _answers(self, decision: Decision) -> list[Answer]:
        match decision:
            case DeclareAttackers(candidates=able):
                return [
                    Attacks(tuple(pairs)) for pairs in self.attacks({each: decision.open_to(each) for each in able})
                ]
            case DeclareBlockers(blockers=able):
                return [Blocks(tuple(pairs)) for pairs in self.blocks({each.id: each.can_block for each in able})]
            case _ if only := decision.only_answer():
                return [only]
            case ChooseNumber(minimum=least, maximum=most):
                return [Number(max(least, min(X, most)))]
            case Divide(amount=amount, shares=shares, least=least, overflow=overflow):
                enough = {each.id: least or each.enough for each in shares}
                given = self.shares(amount, enough, may_overflow=overflow is not None)
                return [Division(tuple(given[each.id] for each in shares))]
        return [Chosen(tuple(self._choice(decision)))]

    def _choice(self, asked: Choose) -> list[int | str]:
        values = [each.value for each in asked.options]
        match asked.topic:
            case Topic.OPTIONAL:
                return ["yes"]
            case Topic.SCRY:
                return []
            case Topic.MODE:
                modes = self.favourite_modes((int(each) - 1 for each in values), max(asked.minimum, 1))
                return [str(mode + 1) for mode in modes]
            case Topic.ORDER_CARDS if len({each.label for each in asked.options}) == 1:
                return values
            case Topic.ORDER_TRIGGERS:
                return [
                    each.value
                    for each in sorted(asked.options, key=lambda it: self.luck(it.label.removesuffix(" Token")))
                ]
            case topic if topic in _BY_RANK and all(isinstance(each, int) for each in values):
                return self.ranked(values)[: asked.maximum]
        raise Unmatched(f"our question of the topic {asked.topic}")

    def _view(self) -> View:
        if self._seen is None or self._seen[0] != self._game.position:
            self._seen = self._game.position, self._inspector.all_seeing_view()
        return self._seen[1]

    def _permanent(self, shown: CardView) -> Permanent:
        return Permanent(
            name=_name(shown),
            controller=shown.controller,
            types=shown.types,
            subtypes=() if "changeling" in shown.keywords else shown.subtypes,
            colours=shown.colours,
            keywords=shown.keywords,
            size=(shown.power, shown.toughness),
            tapped=shown.tapped,
            damage=shown.damage,
            counters=dict(shown.counters),
            host=shown.attached_to and self.label(shown.attached_to),
        )


def _placed(dealt: Dealt) -> Placed:
    return Placed(card(dealt.name), dealt.seat, dealt.zone, counters=tuple(dealt.counters.items()))


def _name(shown: CardView) -> str:
    return "a face-down card" if shown.face_down else shown.name.removesuffix(" Token")
