"""When effects end (611.2), and when what was exiled for a while comes back (610.3)."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import structs

from simulator.language.conditions import AsLongAs, Fits
from simulator.language.effects import Until
from simulator.language.expressions import Each, Fixed, Ref
from simulator.language.node import Node, walk
from simulator.language.vocabulary import Cause, Duration, Zone
from simulator.model.components import Context, Lifetime
from simulator.model.records import TurnBegan
from simulator.model.world import GAME, World
from simulator.queries.evaluation import holds, select
from simulator.queries.layers import moment_at, present
from simulator.queries.moment import Moment
from simulator.queries.zones import is_around, zone_of
from simulator.rules.changes import Move
from simulator.rules.moving import remove
from simulator.temporal import Entity


def begin(world: World, until: Until | None, context: Context) -> Entity:
    """A new entity for an effect, which lasts so long."""
    entity = world.spawn()
    if until not in (None, Duration.FOREVER):
        assert until
        world.lifetime.set(entity, Lifetime(until, context))
    return entity


def end(world: World, entity: Entity) -> None:
    for store in (world.effect, world.shield, world.decree, world.delayed, world.lifetime):
        store.discard(entity)


def expire(world: World, duration: Duration, player: Entity | None = None) -> None:
    for entity, lifetime in sorted(world.lifetime.items()):
        if lifetime.until is duration and player in (None, lifetime.context.controller):
            end(world, entity)


def end_of_turn(world: World) -> None:
    """514.2. Effects with nothing left to affect go too."""
    world.extra_steps.discard(GAME)
    if not (world.lifetime or world.effect or world.decree or world.shield):
        return
    expire(world, Duration.END_OF_TURN)
    expire(world, Duration.END_OF_COMBAT)
    turn_began, active = world.records.last_time(TurnBegan), world.stage[GAME].active
    for entity, lifetime in sorted(world.lifetime.items()):
        is_due = lifetime.until is Duration.END_OF_YOUR_NEXT_TURN and lifetime.context.controller == active
        if is_due and world.lifetime.latest(entity).start < turn_began:
            end(world, entity)
    for entity, effect in sorted(world.effect.items()):
        if effect.affected is not None and not any(is_around(world, each) for each in effect.affected):
            end(world, entity)
    lasting = [(entity, each.law) for entity, each in world.decree.items()]
    for entity, rule in sorted([*lasting, *((entity, each.replacement) for entity, each in world.shield.items())]):
        if any(_have_all_gone(world, group) for group in _groups_it_applies_to(rule)):
            end(world, entity)


def _groups_it_applies_to(rule: Node) -> Iterator[Fixed]:
    """Not what it names only for a name, an owner or the like, nor a source, which can deal damage once it has gone."""
    for field, part in structs.asdict(rule).items():
        group = part.each.pool if isinstance(part, Each) else part
        if isinstance(group, Fixed) and group.entities and field != "by":
            yield group


def _have_all_gone(world: World, group: Fixed) -> bool:
    return not any(
        each in world.location or each in world.phased_out or each in world.players for each in group.entities
    )


def end_what_has_lapsed(world: World) -> None:
    """611.2b"""
    for entity, lifetime in sorted(world.lifetime.items()):
        if isinstance(lifetime.until, AsLongAs) and not _lasts(present(world), lifetime.until, lifetime.context):
            end(world, entity)


def never_starts(world: World, until: Until | None, context: Context) -> bool:
    """611.2b: the duration is over, or the source broke it while its ability waited on the stack."""
    if not isinstance(until, AsLongAs):
        return False
    if not _lasts(present(world), until, context):
        return True
    if not (world.on_stack and any(isinstance(test, Fits) and test.object is Ref.THIS for test in walk(until))):
        return False
    began = world.on_stack.history(max(world.on_stack))[0].start
    times = sorted({began, *(time for time, _ in world.records.during(began, world.now))})
    held = (_lasts(moment_at(world, time), until, context) for time in times)
    return any(before and not after for before, after in pairwise(held))


def _lasts(moment: Moment, until: AsLongAs, context: Context) -> bool:
    """What has left the battlefield doesn't remain tapped, whatever was last known of it."""
    tests = (node for node in walk(until) if isinstance(node, Fits))
    subjects = (each for test in tests for each in select(moment, test.object, context))
    return all(map(moment.is_there, subjects)) and holds(moment, until.as_long_as, context)


def releases(world: World) -> tuple[Move, ...]:
    """610.3: each goes back to the zone that it came from, under its owner's control."""
    freed = [card for card, jailer in sorted(world.jailer.items()) if not is_around(world, jailer)]
    for card in freed:
        world.jailer.discard(card)
        if world.identity[card].token:  # 722.3c
            remove(world, card)
    origins = (zone_of(world, world.identity[card].previous or card) for card in freed)
    return tuple(
        Move(card, zone, Cause.EFFECT) for card, zone in zip(freed, origins, strict=True) if zone is not Zone.STACK
    )
