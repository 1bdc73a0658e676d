import json
from itertools import combinations

import pytest
from click.testing import CliRunner

from simulator import load_deck
from simulator.cli import main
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


def sim(*arguments):
    return CliRunner().invoke(main, ["sim", "vanguard", "wildwood", *arguments])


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


def test_sim_prints_the_same_json_for_the_same_seed():
    first, again = (sim("--games", "4", "--seed", "9", "--json") for _ in range(2))
    summary = json.loads(first.stdout)
    assert (first.exit_code, first.stdout) == (0, again.stdout)
    assert list(summary) == ["games", "wins", "draws", "errors", "mean_turns", "decisions"]
    assert sum(summary["wins"]) + summary["draws"] == summary["games"] == 4


def test_a_failed_game_is_counted_and_reported(monkeypatch):
    monkeypatch.setattr("simulator.sim.batch.MOST_ANSWERS", 10)
    result = sim("--games", "2", "--seed", "9", "--json")
    assert (result.exit_code, json.loads(result.stdout)["errors"]) == (1, 2)
    assert "game 2 of --seed 9 failed" in result.stderr


@pytest.mark.parametrize("bots", ["random", "random,clever"])
def test_a_bad_bot_is_bad_input(bots):
    result = sim("--bots", bots)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "bot" in result.stderr
