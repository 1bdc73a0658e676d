"""702.82a, 614.13b: what enters together with a sacrifice chooses in turn, and all the sacrifices are made at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.effects import Attempt, Sacrifice
from simulator.language.expressions import Some
from simulator.language.members import BATTLEFIELD
from simulator.model.components import Context
from simulator.model.world import World
from simulator.queries.choices import Reserved, can_follow
from simulator.queries.evaluation import amount
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.rules.changes import Move, sacrifice
from simulator.rules.choosing import choose
from simulator.rules.events import Event, Next
from simulator.rules.replacers import replacers
from simulator.rules.replacing import with_counters
from simulator.temporal import Entity

if TYPE_CHECKING:
    from simulator.rules.proposing import Propose


class Meal(Struct, frozen=True):
    """One devour ability of one of a proposal's moves, or the sacrifice without which a land does not enter."""

    index: int
    key: tuple[Entity, int]
    victims: Some
    counters: r.EntersWithCounters | None
    context: Context
    """Once they are picked, its `chosen` are the victims."""


def meals_in(moment: Moment, proposal: Propose) -> tuple[Meal, ...]:
    meals = []
    for index, move in enumerate(proposal.changes):
        for each in replacers(moment, move) if type(move) is Move and move.to is BATTLEFIELD else ():
            match each.effect:
                case r.AsEnters((Sacrifice(Some() as victims), r.EntersWithCounters() as counters)):
                    meals.append(Meal(index, each.key, victims, counters, each.context))
                case r.AsEnters((Attempt((Sacrifice(Some() as victims),), (), _),)):
                    meal = Meal(index, each.key, victims, None, each.context)
                    meals += [meal] * _can_be_had(moment, meal, [])
    return tuple(meals)


def _can_be_had(moment: Moment, meal: Meal, eaten: list[Entity]) -> bool:
    return can_follow(moment, Sacrifice(meal.victims), meal.context, Reserved(moved=set(eaten)), set())


class Devouring(Event, frozen=True):
    proposal: Propose
    waiting: tuple[Meal, ...]
    settled: tuple[Meal, ...] = ()

    def run(self, world: World) -> Next:
        eaten = [victim for meal in self.settled for victim in meal.context.chosen]
        if not self.waiting:
            return type(self.proposal)(tuple(map(sacrifice, eaten)), _Fed(self.proposal, self.settled))
        meal = self.waiting[0]
        if not (meal.counters or _can_be_had(present(world), meal, eaten)):  # Its own effect will turn it away.
            return replace(self, waiting=self.waiting[1:])
        return choose(world, Sacrifice(meal.victims), meal.victims, meal.context, self, frozenset(eaten))

    def picked(self, world: World, chosen: tuple[Entity, ...]) -> Next:
        meal = replace(self.waiting[0], context=replace(self.waiting[0].context, chosen=chosen))
        return Devouring(self.proposal, self.waiting[1:], (*self.settled, meal))

    def needed_elsewhere(self, moment: Moment) -> set[Entity]:
        return set()

    def could_do_without(self, moment: Moment, chosen: list[Entity]) -> bool:
        return True


class _Fed(Event, frozen=True):
    proposal: Propose
    meals: tuple[Meal, ...]

    def run(self, world: World) -> Next:
        changes = list(self.proposal.changes)
        for meal in self.meals:
            move = changes[meal.index]
            assert isinstance(move, Move)
            move = replace(move, applied=(*move.applied, meal.key))
            if counters := meal.counters:
                move = with_counters(move, counters.enters_with, amount(present(world), counters.count, meal.context))
            changes[meal.index] = move
        return replace(self.proposal, changes=tuple(changes))
