"""What lies under the objects of a view, for setting the same board up again."""

from msgspec import Struct

from simulator.game.game import Game
from simulator.language.card import Face
from simulator.queries.layers import present
from simulator.queries.zones import shown_face


class Origin(Struct, frozen=True):
    face: Face
    """As printed, or as it was copied."""
    controller: int
    """Who would control it without the permanents that give control of it, such as Auras."""


def origin(game: Game, card: int) -> Origin:
    world = game._world
    identity = world.identity[card]
    taken = any(each.affect.controlled_by and card in (each.affected or ()) for each in world.effect.values())
    controller = present(world).controller(card) if taken else world.permanent.get(card)
    return Origin(shown_face(world, card), controller or identity.owner)
