"""What statistics want to know of a game, read from its records. It tells every secret: no bot may have it."""

from msgspec import Struct

from simulator.game.game import Game
from simulator.language.members import DRAWN, HAND, LIBRARY
from simulator.model.records import HandDecided, Moved, TurnBegan
from simulator.model.world import World
from simulator.queries.zones import physical_cards, zone_of
from simulator.temporal import Entity


class Tally(Struct, frozen=True):
    """One player's game."""

    mulligans: int
    drawn: tuple[int, ...]
    """The cards of the hand that was kept, and those drawn later, by their places in the deck as it was listed."""


def tallies(game: Game) -> tuple[Tally, ...]:
    world = game._world
    return tuple(Tally(_mulligans(world, player), _drawn(world, player)) for player in world.players)


def _mulligans(world: World, player: Entity) -> int:
    return sum(hand.player == player and not hand.kept for _, hand in world.records.of(HandDecided))


def _drawn(world: World, player: Entity) -> tuple[int, ...]:
    first_turn = next((time for time, _ in world.records.of(TurnBegan)), world.now)
    dealt = (move.new for _, move in world.records.of(Moved, 0, first_turn) if move.zone is HAND)
    kept = [card for card in dealt if world.location.latest(card).end > first_turn]
    draws = [move.new for _, move in world.records.of(Moved) if move.cause is DRAWN and move.player == player]
    seen = {world.identity[card].physical for card in (*kept, *draws)}
    shuffled = (card for card in physical_cards(world, player) if zone_of(world, card) is LIBRARY)
    return tuple(place for place, card in enumerate(shuffled) if card in seen)
