"""Random games of three and four, in which players concede at any question."""

import random

import pytest

from simulator import Chosen, Concede, Game, Pass, RandomBot, Refused, parse_deck
from simulator.game.invariants import answer_twice, check_replay, check_zones

STARTERS = ("crypt", "tempest", "vanguard", "warren", "wildwood")
NAMES = ("Ann", "Bob", "Cy", "Dee")
KEEP, MULLIGAN = Chosen(("keep",)), Chosen(("mulligan",))


def dealt(seats, deck="7 Mountain\n7 Lightning Bolt"):
    return Game([parse_deck(deck)] * seats, seed=1, first=1, names=NAMES[:seats])


def remaining(game):
    return [player.seat for player in game.view().players if not player.has_left]


@pytest.mark.parametrize(("seats", "seed"), [(3, 0), (4, 3)])
def test_random_games_keep_the_invariants_and_end_with_one_player(seats, seed):
    rng = random.Random(seed)
    game, bot = Game(rng.sample(STARTERS, seats), seed=seed), RandomBot(rng)
    while decision := game.decision:
        if game.position > 300 and rng.random() < (0.002 if hasattr(decision, "actions") else 0.02):
            game.answer(Concede(rng.choice(remaining(game))))
            check_zones(game)
        elif rng.random() < 0.03:
            answer_twice(game, bot.decide(decision))
            check_zones(game)
        else:
            game.answer(bot.decide(decision))
    assert remaining(game) == [game.outcome.winner]
    assert sum("leaves the game" in line.text for line in game.log()) == seats - 2
    check_replay(game, game.position // 2)


def test_the_first_mulligan_is_free_and_the_first_player_draws():
    game = dealt(3)
    for answer in (MULLIGAN, MULLIGAN, KEEP, KEEP, MULLIGAN):
        game.answer(answer)
    assert (game.decision.seat, game.decision.topic, game.decision.minimum) == (2, "bottom", 1)
    game.answer(game.decision.first_answer())
    game.answer(KEEP)
    while game.view().step != "main1":
        game.answer(Pass())
    assert [player.hand_size for player in game.view().players] == [8, 6, 7]


def test_whoever_concedes_during_the_mulligans_has_no_turn():
    game = dealt(3)
    for answer in (Concede(1), KEEP, KEEP):
        game.answer(answer)
    view = game.view()
    assert (view.turn, view.active, view.player(1).library_size, game.decision.seat) == (1, 2, 0, 2)
    assert "Ann keeps 7" not in [line.text for line in game.log()]
    with pytest.raises(Refused, match="Ann has left the game"):
        game.answer(Concede(1))


def test_a_concession_takes_back_a_half_made_cast():
    game = dealt(3)
    for _ in range(3):
        game.answer(KEEP)
    while not game.decision.actions:
        game.answer(Pass())
    game.answer(game.decision.actions[0])
    game.answer(game.decision.actions[0])
    assert game.decision.topic == "target"
    game.answer(Concede(2))
    assert (game.view(1).stack, game.decision.seat, remaining(game)) == ((), 1, [1, 3])
    game.answer(game.decision.actions[0])
    assert [option.label for option in game.decision.options] == ["Ann", "Cy"]
