from itertools import combinations

import pytest

from simulator import load_deck, parse_deck
from simulator.decks.builtin import builtin_decks
from simulator.sim.batch import play_game, play_games
from simulator.temporal import TemporalMap

REAL_DECKS = [
    ("forty-m10-firebomber", "forty-m10-we-are-legion"),
    ("welcome-w17-amonkhet-welcome-deck-white", "welcome-w17-amonkhet-welcome-deck-black"),
]
RANDOM = ["random", "random"]


def errors(decks, games):
    results = play_games([load_deck(deck) for deck in decks], RANDOM, games, seed=1, check=True)
    return [result.error for result in results]


@pytest.mark.parametrize("pair", list(combinations(builtin_decks(), 2)), ids="-".join)
def test_starter_games_keep_the_invariants(pair):
    assert errors(pair, 2) == [None] * 2


@pytest.mark.parametrize("pair", REAL_DECKS, ids="-".join)
def test_real_decks_keep_the_invariants(shared, pair):
    assert errors([shared / "data/decks/precon-txt" / f"{name}.txt" for name in pair], 6) == [None] * 6


def test_the_invariants_catch_a_rollback_that_forgets_something(monkeypatch):
    rollback = TemporalMap.rollback
    monkeypatch.setattr(TemporalMap, "rollback", lambda m, time: True in m.all().values() or rollback(m, time))
    result = play_game([load_deck("vanguard")] * 2, RANDOM, seed=1, first=1, check=True)
    assert result.error.startswith("BrokenInvariant")


def test_a_game_is_stopped_after_too_many_turns(monkeypatch):
    monkeypatch.setattr("simulator.sim.batch.MOST_TURNS", 3)
    result = play_game([load_deck("vanguard")] * 2, RANDOM, seed=1, first=1)
    assert (result.stopped, result.winner, result.turns) == (True, None, 4)
    assert result.error.endswith("no end after 3 turns")


def test_the_limit_on_answers_stops_a_loop_and_not_a_long_game(desk, monkeypatch):
    monkeypatch.setattr("simulator.sim.batch.MOST_ANSWERS_IN_A_TURN", 20)
    decks = [parse_deck("20 Test Treadmill")] * 2
    looping = play_game(decks, ["tests.sim.bots:NeverPasses"] * 2, seed=1, first=1)
    assert looping.stopped and looping.error.endswith("after 20 answers")
    long = play_game([parse_deck("20 Plains")] * 2, RANDOM, seed=1, first=1, record=True)
    assert long.error is None and len(long.answers) > 20


def test_passing_unasked_leaves_a_game_as_it_was():
    decks = [load_deck("tempest"), load_deck("warren")]
    asked, unasked = (play_game(decks, RANDOM, seed=2, first=1, check=check, record=True) for check in (True, False))
    assert asked.error is None and len(asked.answers) > 50
    assert asked == unasked
