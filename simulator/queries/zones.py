"""What is where, and who knows it."""

from simulator.language.card import Face
from simulator.language.members import LIBRARY
from simulator.language.other_faces import FACE_DOWN
from simulator.language.vocabulary import HIDDEN_ZONES, Zone
from simulator.model.world import World
from simulator.temporal import Entity, Time


def contents(world: World, zone: Zone, holder: Entity | None = None, at: Time | None = None) -> list[Entity]:
    """The objects in a zone, from bottom to top. A library, hand or graveyard has a holder."""
    return world.location.contents(zone, holder, at)


def top_of_library(world: World, player: Entity, count: int) -> list[Entity]:
    """Top first."""
    return contents(world, LIBRARY, player)[::-1][: max(count, 0)]


def zone_of(world: World, entity: Entity) -> Zone:
    """An object has one zone for all its life (400.7), so this holds even for one that has gone."""
    return world.location.latest(entity).value.zone


def is_around(world: World, permanent: Entity) -> bool:
    """702.26d: whether it has yet to leave the battlefield. One that is phased out has not left."""
    return permanent in world.permanent or permanent in world.phased_out


def knows(world: World, viewer: Entity | None, card: Entity, at: Time | None = None) -> bool:
    """Whether a player, or with None the public, may see a card where it is (400.2)."""
    here = world.location.latest(card).value
    if here.zone not in HIDDEN_ZONES or (here.zone is not LIBRARY and here.holder == viewer):
        return True
    knowers = world.known_to.at(card, at) or frozenset()
    if viewer or not knowers:
        return viewer in knowers
    return all(player in knowers or (here.zone is not LIBRARY and here.holder == player) for player in world.players)


def who_knows(world: World, card: Entity) -> frozenset[Entity]:
    if world.location.latest(card).value.zone is LIBRARY and card not in world.known_to:
        return frozenset()
    return frozenset([player for player in world.players if knows(world, player, card)])


def physical_cards(world: World, player: Entity) -> list[Entity]:
    """The cards that a player began the game with."""
    identities = world.identity
    return [card for card in range(world.born_by(0) + 1) if card in identities and identities[card].owner == player]


def present_object(world: World, entity: Entity, at: Time | None = None) -> Entity:
    """The last object that this one became."""
    while (successor := world.successor.at(entity, at)) is not None:
        entity = successor
    return entity


def shown_face(world: World, entity: Entity, at: Time | None = None) -> Face:
    """What an object shows before any continuous effect."""
    return right_way_up(world, entity, unflipped_face(world, entity, at), at)


def unflipped_face(world: World, entity: Entity, at: Time | None = None) -> Face:
    return world.copy_of.at(entity, at) or world.turned.at(entity, at) or world.identity[entity].face


def printed_face(world: World, permanent: Entity, at: Time | None = None) -> Face:
    """What its own card shows."""
    return right_way_up(world, permanent, world.turned.at(permanent, at) or world.identity[permanent].face, at)


def right_way_up(world: World, entity: Entity, face: Face, at: Time | None) -> Face:
    """710.2"""
    return face.flips_to if face.flips_to and world.flipped.at(entity, at) else face


def is_face_down(world: World, entity: Entity, at: Time | None = None) -> bool:
    turned = world.turned.at(entity, at)
    return world.identity[entity].face_down if turned is None else turned.name == FACE_DOWN.name
