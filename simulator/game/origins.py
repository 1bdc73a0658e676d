"""What lies under the objects of a view, for setting the same board up again."""

from msgspec import Struct

from simulator.game.game import Game
from simulator.language.card import Face
from simulator.language.vocabulary import Zone
from simulator.model.records import Moved
from simulator.queries.layers import present
from simulator.queries.zones import contents, shown_face


class Origin(Struct, frozen=True):
    face: Face
    """As printed, or as it was copied."""
    controller: int
    """Who would control it without the permanents that give control of it, such as Auras."""
    is_commander: bool


def origin(game: Game, card: int) -> Origin:
    world = game._world
    identity = world.identity[card]
    taken = any(each.affect.controlled_by and card in (each.affected or ()) for each in world.effect.values())
    controller = present(world).controller(card) if taken else world.permanent.get(card)
    return Origin(shown_face(world, card), controller or identity.owner, identity.commander)


def sideboard(game: Game, seat: int) -> list[str]:
    """The names of a player's cards outside the game. A game has them only if the deck can fetch them."""
    identities = (game._world.identity[card] for card in contents(game._world, Zone.SIDEBOARD, seat))
    return sorted(each.card.name for each in identities if each.card)


def commanders_cast(game: Game) -> set[int]:
    """The players who have cast a commander from the command zone."""
    moves = (move for _, move in game._world.records.of(Moved) if move.origin is Zone.COMMAND)
    return {move.player for move in moves if move.zone is Zone.STACK}
