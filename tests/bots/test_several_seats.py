import random

from simulator import Attacks, Blocks, Concede, DeclareAttackers, DeclareBlockers, Game, load_deck
from simulator.bots.search import SearchBot
from simulator.game.sight import Sight
from simulator.inputs.errors import Place
from simulator.inputs.strict_yaml import Yaml
from simulator.scenario.board_reader import BoardReader
from simulator.sim.batch import play_game
from tests.bots.playing import card, greedy_answer, names, pass_until, play_turn
from tests.table.sitting import ANN, BOB, side

CAT = 3


def game_of_three(ann=None, bob=None, cat=None, **start):
    players = Yaml.of({"Ann": ann or {}, "Bob": bob or {}, "Cat": cat or {}}, Place("a test"))
    return Game._from_position(BoardReader(players, Yaml.of(start, Place("a test"))).position, 1)


def attacked(game):
    return {defender for _, defender in greedy_answer(pass_until(game, DeclareAttackers)).pairs}


def test_it_attacks_the_opponent_who_is_open():
    assert attacked(game_of_three(side("Centaur Courser"), side("Craw Wurm"))) == {CAT}


def test_it_finishes_off_an_opponent_who_is_low():
    assert attacked(game_of_three(side("Wind Drake"), side("Craw Wurm"), side(life=2))) == {CAT}


def test_it_fears_the_counterattack_of_any_opponent():
    assert attacked(game_of_three(side("Wind Drake", life=5), None, side("Craw Wurm"))) == set()


def test_it_blocks_by_the_damage_that_comes_at_itself():
    game = pass_until(game_of_three(side("2 Craw Wurm"), side("Grizzly Bears", life=12)), DeclareAttackers)
    game.answer(Attacks(tuple(zip(game.decision.candidates, (BOB, CAT), strict=True))))
    assert greedy_answer(pass_until(game, DeclareBlockers)) == Blocks()


def test_it_keeps_out_of_a_fight_between_others():
    game = game_of_three(side("Craw Wurm"), side(life=6), side("Forest; Grizzly Bears", "Giant Growth"))
    pass_until(game, DeclareAttackers).answer(Attacks(((card(game, ANN, "Craw Wurm").id, BOB),)))
    assert names(play_turn(game, bots=(CAT,)), CAT, "hand") == ["Giant Growth"]


def test_search_plays_on_after_a_player_has_left():
    game = game_of_three(side("Grizzly Bears; Wind Drake"), side("Craw Wurm"), side("Centaur Courser", life=2))
    game.answer(Concede(BOB))
    pass_until(game, DeclareAttackers).answer(SearchBot(random.Random(1)).decide(game.decision, Sight(game, ANN)))
    assert play_turn(game, bots=(ANN, CAT)).outcome.winner == ANN


def test_four_bots_play_a_game_to_its_end():
    decks = [load_deck(name) for name in ("warren", "vanguard", "wildwood", "crypt")]
    result = play_game(decks, ["greedy", "greedy", "random", "greedy"], seed=1, first=1)
    assert result.error is None and result.winner in (1, 2, 4)
