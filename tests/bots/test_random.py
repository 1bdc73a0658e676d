import random

from simulator import Activate, RandomBot
from simulator.game.sight import Sight
from tests.bots.playing import game_at
from tests.table.sitting import ANN, side


def test_it_tires_of_free_abilities(with_catalog, monkeypatch):
    monkeypatch.setattr("simulator.bots.random_bot._MOST_ACTIONS", 10)
    game, bot = game_at(side("6 Viscid Lemures")), RandomBot(random.Random(1))
    turn = game.view().turn
    while Sight(game, ANN).stage.turn == turn and game.position < 200:
        game.answer(bot.decide(game.decision, Sight(game, game.decision.seat)))
    assert sum(isinstance(answer, Activate) for answer in game.answers) == 11
