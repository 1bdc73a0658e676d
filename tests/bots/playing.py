"""Set positions, and `greedy` playing them."""

from simulator import Game, Pass, Priority
from simulator.bots.greedy import GreedyBot
from simulator.game.sight import Sight
from simulator.protocol.least import least_answer
from tests.table.sitting import ANN, position


def game_at(ann=None, bob=None, seed=1, **start):
    return Game._from_position(position(ann, bob, **start), seed)


def greedy_answer(game):
    return GreedyBot().decide(game.decision, Sight(game, game.decision.seat))


def play_turn(game, bots=(ANN,), until=None):
    """To the end of the turn, or to a step. Anyone but the bots does as little as they can."""
    sight = Sight(game, ANN)
    turn = sight.stage.turn
    while game.decision and sight.stage.turn == turn and sight.stage.step != until:
        game.answer(greedy_answer(game) if game.decision.seat in bots else least_answer(game.decision))
    return game


def pass_until(game, kind):
    while not isinstance(game.decision, kind):
        assert isinstance(game.decision, Priority)
        game.answer(Pass())
    return game


def names(game, seat, zone):
    return sorted(card.name for card in getattr(game.view(seat).player(seat), zone))


def card(game, seat, name):
    return next(each for each in game.view(seat).cards() if each.name == name and each.controller == seat)
