"""Writing a zone change: the old object ends and a new one begins (400.7)."""

from msgspec.structs import replace

from simulator.language.vocabulary import HIDDEN_ZONES, Zone
from simulator.model.components import Attachment, Location
from simulator.model.records import Moved
from simulator.model.world import World
from simulator.queries.zones import contents, knows
from simulator.rules.changes import Move
from simulator.temporal import Entity

_SHARED_ZONES = (Zone.BATTLEFIELD, Zone.STACK, Zone.EXILE)


def place(world: World, entity: Entity, zone: Zone, owner: Entity, *, at_bottom: bool = False) -> None:
    """Put a new object in a zone. Its ID is the highest yet, and so serves as the top position."""
    holder = None if zone in _SHARED_ZONES else owner
    world.location.set(entity, Location(zone, holder, -entity if at_bottom else entity))


def write_move(world: World, move: Move) -> Entity:
    old, new = move.object, world.spawn()
    identity, origin = world.identity[old], world.location.get(old)
    if move.to in HIDDEN_ZONES:
        if knowers := frozenset(player for player in world.players if knows(world, player, old)):
            world.known_to.set(new, knowers)
    elif origin and origin.zone is Zone.HAND:
        _forget_a_twin(world, old)
    remove(world, old)
    world.identity.set(new, replace(identity, previous=old))
    world.successor.set(old, new)
    place(world, new, move.to, identity.owner, at_bottom=move.to_bottom)
    if move.to is Zone.BATTLEFIELD:
        _enter(world, new, move)
    world.records.add(Moved(old, new, origin.zone if origin else None, move.to, move.cause))
    return new


def remove(world: World, entity: Entity) -> None:
    """End an object, and all that it had."""
    if entity in world.permanent:
        remove_from_combat(world, entity)
        for component in (world.permanent, world.tapped, world.damage, world.attachment, world.copy_of):
            component.discard(entity)
    for in_any_zone in (world.location, world.counters, world.known_to, world.on_stack):
        in_any_zone.discard(entity)


def remove_from_combat(world: World, permanent: Entity) -> None:
    """506.4"""
    world.attacking.discard(permanent)
    world.blocking.discard(permanent)


def _enter(world: World, permanent: Entity, move: Move) -> None:
    world.permanent.set(permanent, move.controller or world.identity[permanent].owner)
    if move.tapped:
        world.tapped.set(permanent, True)
    if move.copy_of:
        world.copy_of.set(permanent, move.copy_of)
    if move.attached_to:
        world.attachment.set(permanent, Attachment(move.attached_to, permanent))
    for kind, count in move.counters:
        add_counters(world, permanent, kind, count)


def add_counters(world: World, entity: Entity, kind: str, count: int) -> None:
    counters = dict(world.counters.get(entity) or ())
    counters[kind] = counters.get(kind, 0) + count
    if left := tuple(sorted(each for each in counters.items() if each[1] > 0)):
        world.counters.set(entity, left)
    else:
        world.counters.discard(entity)


def _forget_a_twin(world: World, card: Entity) -> None:
    """Someone who knew of one copy in a hand can't tell whether it is that copy which is leaving."""
    if not world.known_to.all():
        return
    identity = world.identity[card]
    hand = contents(world, Zone.HAND, identity.owner)
    twins = [other for other in hand if other != card and world.identity[other].face.name == identity.face.name]
    for player in world.opponents(identity.owner):
        known = [twin for twin in twins if knows(world, player, twin)]
        if known and not knows(world, player, card):
            world.known_to.set(known[0], world.known_to[known[0]] - {player})
