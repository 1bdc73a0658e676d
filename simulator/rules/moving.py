"""Writing a zone change: the old object ends and a new one begins (400.7)."""

from msgspec.structs import replace

from simulator.language.members import BATTLEFIELD, CAST, EXILE, GRAVEYARD, HAND, LIBRARY, PLAYED, RESOLVED, STACK
from simulator.language.rooms import locked, unlocking
from simulator.language.vocabulary import HIDDEN_ZONES, SHARED_ZONES, Zone
from simulator.model.components import Attachment, Location, StackItem
from simulator.model.records import CountersChanged, EffectBegan, Moved, Performed
from simulator.model.world import World
from simulator.queries.modifications import works_from_the_graveyard
from simulator.queries.zones import contents, knows, who_knows
from simulator.rules.changes import Move
from simulator.temporal import Entity


def place(world: World, entity: Entity, zone: Zone, owner: Entity, *, at_bottom: bool = False) -> None:
    """Put a new object in a zone. Its ID is the highest yet, and so serves as the top position."""
    holder = None if zone in SHARED_ZONES else owner
    world.location.set(entity, Location(zone, holder, -entity if at_bottom else entity))
    if zone is not LIBRARY and (identity := world.identity.get(entity)):
        face = identity.card.front if identity.card and zone is not STACK else identity.face
        if zone in face.abilities.zones:
            world.roaming.set(entity, face)
        if zone is GRAVEYARD and any(map(works_from_the_graveyard, face.abilities.continuous)):
            world.haunting.set(entity, face)


def put_on_stack(world: World, entity: Entity, item: StackItem) -> None:
    place(world, entity, STACK, item.context.controller)
    world.on_stack.set(entity, item)


def write_move(world: World, move: Move, controller: Entity) -> Entity:
    """`controller` is who has controlled it until now."""
    old, new = move.object, world.spawn()
    identity, origin = world.identity[old], world.location.get(old)
    if origin and origin.zone is HAND and (move.face_down or move.to is LIBRARY):
        _forget_the_hand(world, identity.owner)
    if move.to in HIDDEN_ZONES:
        unseen = identity.face_down and origin and origin.zone is EXILE  # 406.3
        if not unseen and (knowers := who_knows(world, old)):
            world.known_to.set(new, knowers)
    elif origin and origin.zone is HAND:
        _forget_a_twin(world, old)
    remove(world, old)
    face = move.face or (identity.card.front if identity.card else identity.face)
    if face.doors and move.to is BATTLEFIELD and move.cause is not RESOLVED:  # 709.5d
        face = locked(face)
    linked_to = move.source if move.is_linked else None
    world.identity.set(
        new, replace(identity, face=face, previous=old, cause=move.cause, moved_by=linked_to, face_down=move.face_down)
    )
    world.successor.set(old, new)
    if identity.token and move.to in HIDDEN_ZONES:  # It is no card (111.6), so nobody can draw or discard it.
        world.location.set(new, Location(move.to, None, new))
    else:
        place(world, new, move.to, identity.owner, at_bottom=move.place < 0)
        if move.place > 1:
            sink(world, new, move.place)
    arrives = move.to is BATTLEFIELD or move.cause is CAST or move.cause is PLAYED
    player = (move.controller or identity.owner) if arrives else controller
    world.records.add(Moved(old, new, origin.zone if origin else None, move.to, move.cause, player))
    if move.to is BATTLEFIELD:
        _enter(world, new, move)
        if face.doors and move.cause is RESOLVED:  # 709.5h
            world.records.add(Performed(unlocking(face.name), player, new))
    if move.until_source_leaves and move.source and move.to is EXILE:
        world.jailer.set(new, move.source)
    for kind, count in move.counters:
        if count > 0:
            add_counters(world, new, kind, count)
            world.records.add(CountersChanged(new, kind, count, player, entering=True))  # 122.6
    return new


def sink(world: World, card: Entity, depth: int) -> None:
    """Take the top card of a library down to the nth place, or as near as there is one (401.7)."""
    above = contents(world, LIBRARY, world.identity[card].owner)[-depth:-1]
    rearrange(world, [card, *above])


def rearrange(world: World, bottom_to_top: list[Entity]) -> None:
    """Have some cards of one library swap places among themselves."""
    places = sorted((world.location[card] for card in bottom_to_top), key=lambda place: place.position)
    for card, spot in zip(bottom_to_top, places, strict=True):
        world.location.set(card, spot)


def remove(world: World, entity: Entity) -> None:
    """End an object, and all that it had."""
    if entity in world.permanent:
        remove_from_combat(world, entity)
        for component in (
            world.permanent,
            world.tapped,
            world.damage,
            world.attachment,
            world.copy_of,
            world.turned,
            world.flipped,
            world.named,
        ):
            if entity in component:
                component.discard(entity)
    world.location.discard(entity)
    for in_any_zone in (world.counters, world.known_to, world.on_stack, world.roaming, world.haunting, world.jailer):
        if entity in in_any_zone:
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
    if move.attacking:
        world.attacking.set(permanent, move.attacking)
    if move.named:
        world.named.set(permanent, move.named)
    if move.effect:
        world.effect.set(effect := world.spawn(), replace(move.effect, affected=(permanent,)))
        world.records.add(EffectBegan(effect))


def add_counters(world: World, entity: Entity, kind: str, count: int) -> None:
    counters = dict(world.counters.get(entity) or ())
    counters[kind] = counters.get(kind, 0) + count
    if left := tuple(sorted(each for each in counters.items() if each[1] > 0)):
        world.counters.set(entity, left)
    else:
        world.counters.discard(entity)


def _forget_a_twin(world: World, card: Entity) -> None:
    """Someone who knew of one copy in a hand can't tell whether it is that copy which is leaving."""
    if not world.known_to:
        return
    identity = world.identity[card]
    hand = contents(world, HAND, identity.owner)
    twins = [other for other in hand if other != card and world.identity[other].face.name == identity.face.name]
    for player in world.opponents(identity.owner):
        known = [twin for twin in twins if knows(world, player, twin)]
        if known and not knows(world, player, card):
            world.known_to.set(known[0], world.known_to[known[0]] - {player})


def _forget_the_hand(world: World, player: Entity) -> None:
    """When a card leaves a hand unseen, nobody else can tell which are left."""
    for card in contents(world, HAND, player):
        world.known_to.discard(card)
