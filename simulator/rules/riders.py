"""615.5: the rest of a replacement or prevention effect, which follows the event that it changed."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.amounts import Variable
from simulator.language.effects import GainLife, Program
from simulator.language.expressions import Ref
from simulator.language.node import mentions
from simulator.model.components import Context
from simulator.model.records import RiderFollowed
from simulator.model.world import World
from simulator.queries.evaluation import amount
from simulator.queries.moment import Moment
from simulator.rules.changes import ChangeLife
from simulator.rules.events import Event, Next
from simulator.temporal import Entity, Time

_ABOUT_THE_DAMAGE = {Ref.OTHER_OBJECT: "other_object", Ref.THAT_OBJECT: "that_object", Ref.THAT_PLAYER: "that_player"}


class Rider(Struct, frozen=True):
    key: tuple[Entity, int]
    """Of the effect that it belongs to."""
    program: Program
    context: Context

    def adds_to(self, other: Rider) -> bool:
        """Whether the two differ only in how much damage they speak of."""
        if self.key != other.key or not mentions(self.program, Variable.THAT_MUCH):
            return False
        parts = (part for ref, part in _ABOUT_THE_DAMAGE.items() if mentions(self.program, ref))
        return all(getattr(self.context, part) == getattr(other.context, part) for part in parts)


class _Riders(Event, frozen=True):
    """Those of one effect are followed together."""

    riders: tuple[Rider, ...]
    then: Next

    def run(self, world: World) -> Next:
        from simulator.rules.abreast import in_step  # Instructions propose changes, and these follow a proposal.
        from simulator.rules.interpreter import Frame

        first = self.riders[0]
        later = tuple(each for each in self.riders if each.key != first.key)
        then = _Followed(world.now, _Riders(later, self.then) if later else self.then)
        contexts = [each.context for each in self.riders if each.key == first.key]
        if len(contexts) == 1:
            return Frame(first.program, first.context, then)
        return in_step(contexts, first.program, Frame((), first.context, then))


class _Followed(Event, frozen=True):
    began: Time
    then: Next

    def run(self, world: World) -> Next:
        world.records.add(RiderFollowed(self.began))
        return self.then


def with_rider(after_the_event: Next, new: Rider) -> Next:
    """615.13: an effect is applied once to all the damage that would be dealt at one time."""
    if not isinstance(after_the_event, _Riders):
        return _Riders((new,), after_the_event)
    riders = list(after_the_event.riders)
    for index, old in enumerate(riders):
        if new.adds_to(old):
            total = old.context.that_much + new.context.that_much
            riders[index] = replace(old, context=replace(old.context, that_much=total))
            break
    else:
        riders.append(new)
    return replace(after_the_event, riders=tuple(riders))


def life_gained_at_once(moment: Moment, after_the_event: Next) -> tuple[tuple[ChangeLife, ...], Next]:
    """120.4: the life that prevention brings, as a part of the damage event, and what is then left to follow it."""
    if not isinstance(after_the_event, _Riders):
        return (), after_the_event
    gains, later = [], []
    for rider in after_the_event.riders:
        match rider.program:
            case (GainLife(life, Ref.YOU),):
                gains.append(ChangeLife(rider.context.controller, max(amount(moment, life, rider.context), 0)))
            case _:
                later.append(rider)
    return tuple(gains), _Riders(tuple(later), after_the_event.then) if later else after_the_event.then
