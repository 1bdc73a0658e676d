"""Small seeded runs of the smoke, soak and audit benchmarks."""

import random
from functools import partial
from itertools import islice

import pytest

from benchmarks.pool import card, playable, records
from benchmarks.smoke import smoke
from benchmarks.soak import named_pair, pauper_pair, play, random_pair
from benchmarks.trace import scenes
from simulator.language.effects import Mill
from simulator.rules.interpreter import perform

SETS = ("FDN", "M10", "M21")


@pytest.fixture(autouse=True)
def _cards(with_catalog):
    pass


def test_sampled_cards_can_be_played_without_a_fault():
    for each in islice(playable(records(SETS), random.Random(1)), 12):
        assert smoke(each, seed=1).fault is None, each.name


@pytest.mark.parametrize("name", ["Tome Scour", "Millstone", "Stitcher's Supplier"])
def test_the_smoke_run_reaches_spells_abilities_and_triggers(name, monkeypatch):
    monkeypatch.delitem(perform, Mill)
    report = smoke(card(name), seed=1)
    assert report.played
    assert report.fault.startswith("KeyError")


@pytest.mark.parametrize("number", range(3))
def test_random_decks_finish_with_the_invariants_kept(number):
    assert play(partial(random_pair, SETS), 25, number).fault is None


def test_a_game_that_fails_tells_its_decks_and_its_last_lines(monkeypatch):
    monkeypatch.setattr("benchmarks.soak.MOST_ANSWERS", 20)
    result = play(partial(named_pair, ("warren",)), 1000, 0)
    assert result.fault.startswith("RuntimeError: the game doesn't end")
    assert all(part in result.details for part in ("Mountain", "Turn 1", "Traceback"))


@pytest.mark.parametrize("number", [1, 17])
def test_pauper_decks_finish_with_the_invariants_kept(shared, number):
    assert play(partial(pauper_pair, shared), 25, number).fault is None


def test_a_trace_tells_what_a_card_did_and_leaves_out_the_rest():
    cast, died = scenes(card("Kitchen Finks"))
    assert cast == "Ann casts ~ (3); ~ triggers; Ann gains 2 life"
    assert "Bob casts Vindicate → ~" in died
    assert "~ enters with a -1/-1 counter" in died
