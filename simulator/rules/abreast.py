"""608.2e, 608.2f: instructions for several players or objects, where each action is taken for all at once."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.card import Face
from simulator.language.expressions import Fixed, Some, Top
from simulator.language.node import walk
from simulator.language.vocabulary import Cause, Zone
from simulator.model.components import Context
from simulator.model.world import World
from simulator.queries.moment import Moment
from simulator.queries.zones import zone_of
from simulator.rules.changes import Change, ChangeLife, DealDamage, Move
from simulator.rules.events import Ask, Asker, Event, GameOver, Next, Resumption
from simulator.rules.interpreter import Frame
from simulator.rules.outcomes import MOST_OBJECTS, OVERGROWN
from simulator.rules.proposing import Propose
from simulator.temporal import Entity


def can_go_abreast(moment: Moment, entities: Sequence[Entity], program: e.Program) -> bool:
    """Spells are cast one at a time, and two turns of one player must not both take the same card."""
    if len(entities) < 2:
        return False
    nodes = list(walk(program, (Face, e.Attach)))  # Attaching uses nothing up.
    shares_a_player = len(set(map(moment.controller, entities))) < len(entities)
    return not any(isinstance(node, e.CastNow) or (shares_a_player and _takes_from_a_stock(node)) for node in nodes)


def _takes_from_a_stock(node: object) -> bool:
    """A search for any number of cards loses nothing by finding one that another has found."""
    if isinstance(node, e.Find):
        return node.count.at_most is not None
    return isinstance(node, Some | Top | e.RevealUntil | e.Discard | e.Mill)


def abreast(entities: Sequence[Entity], program: e.Program, then: Frame) -> Abreast:
    return in_step([replace(then.context, the_one=each) for each in entities], program, then)


def in_step(contexts: Sequence[Context], program: e.Program, then: Frame) -> Abreast:
    return Abreast(tuple(Frame(program, context, _Finish()) for context in contexts), (), then)


class Abreast(Event, frozen=True):
    """Each branch in turn runs until it would change the game. When all have, those changes are made together."""

    running: tuple[Next, ...]
    ready: tuple[Propose, ...]
    then: Frame

    @property
    def asker(self) -> Asker:
        ask = self.running[0]
        assert isinstance(ask, Ask)
        return ask.then

    def run(self, world: World) -> Next:
        if not self.running:
            return self._act(world) if self.ready else self.then
        step, others = self.running[0], self.running[1:]
        if isinstance(step, GameOver):
            return step
        if isinstance(step, Ask):
            return Ask(step.decision, self)
        if isinstance(step, _Finish):
            context = replace(step.context or self.then.context, the_one=self.then.context.the_one)
            return Abreast(others, self.ready, replace(self.then, context=context))
        result = step.run(world)
        if isinstance(result, Propose) and isinstance(step, Frame) and not step.context.paying:
            return Abreast(others, (*self.ready, result), self.then)
        return replace(self, running=(result, *others))

    def answered(self, world: World, answer: Any) -> Next:
        return replace(self, running=(self.asker.answered(world, answer), *self.running[1:]))

    def _act(self, world: World) -> Next:
        changes = [change for proposal in self.ready for change in proposal.changes]
        tokens = sum(isinstance(change, Move) and change.cause is Cause.CREATED for change in changes)
        if tokens and len(world.permanent) + tokens > MOST_OBJECTS:
            return OVERGROWN
        then: Next = Abreast(tuple(proposal.then for proposal in self.ready), (), self.then)
        for (owner, place), cards in reversed(_unordered_piles(world, self.ready).items()):
            then = _Arrange(tuple(cards), place, replace(self.then.context, controller=owner), then)
        return Propose(_totalled(changes), then)


class _Finish(Resumption, frozen=True):
    """The end of a branch. What follows them all goes on from the last."""

    context: Context | None = None

    def given(self, world: World, context: Context) -> Next:
        return _Finish(context)


class _Arrange(Event, frozen=True):
    """401.4: the owner orders the cards that several branches have put in one place of their library."""

    cards: tuple[Entity, ...]
    place: int
    context: Context
    then: Next

    def run(self, world: World) -> Next:
        arrived = (new for card in self.cards if (new := world.successor.get(card)))
        pile = tuple(card for card in arrived if zone_of(world, card) is Zone.LIBRARY)
        if len(pile) < 2:
            return self.then
        return Frame((e.Return(Fixed(pile), Zone.LIBRARY, place=self.place),), self.context, self.then)


def _unordered_piles(world: World, proposals: Sequence[Propose]) -> dict[tuple[Entity, int], list[Entity]]:
    """By owner and place, the cards that go to a library singly, and are not about to be shuffled."""
    piles = defaultdict(list)
    for proposal in proposals:
        match proposal:
            case Propose(then=Frame(program=(e.Shuffle(), *_))):
                continue
            case Propose(changes=(Move(card, Zone.LIBRARY, place=place),)) if not world.identity[card].token:
                piles[world.identity[card].owner, place].append(card)
    return piles


def _totalled(changes: list[Change]) -> tuple[Change, ...]:
    """A player's life changes once, and what one source deals to one recipient is one amount."""
    totals: Counter[DealDamage | ChangeLife] = Counter()
    others = []
    for change in changes:
        if isinstance(change, DealDamage | ChangeLife):
            totals[replace(change, amount=0)] += change.amount
        else:
            others.append(change)
    return (*(replace(change, amount=total) for change, total in totals.items()), *others)
