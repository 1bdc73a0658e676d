"""See `pairs` for the property. benchmarks/secrets.py runs it a thousand times."""

from collections import Counter

import pytest

from simulator.protocol.answers import Pass
from simulator.protocol.decisions import Choose, Priority
from simulator.table import discretion, frames, pace
from simulator.table.table import Table
from simulator.table.timeline import Timeline
from simulator.views import explaining
from tests.table import mechanics
from tests.table.pairs import play_pair

FEWEST_PAIRS, MOST_PAIRS = 15, 80
FEWEST_MECHANICS = 8
SITUATIONS = (
    "stop with something to cast",
    "stop with nothing to cast",
    "question with one answer",
    "scry",
    "search",
    "discard",
    "bottom",
    "cancelled cast against refused cast",
    "cancelled cast against no cast",
    "no cast against refused cast",
    "undo request",
    "undo request during a feint",
    "revealed hand",
    "hands that differ",
    "cards drawn at another time",
)


def pairs(folder, count, **how):
    for seed in range(count):
        (folder / str(seed)).mkdir()
        yield play_pair(seed, folder / str(seed), **how)


def test_games_that_differ_only_in_secrets_look_the_same(tmp_path):
    reached = Counter()
    for seed, pair in enumerate(pairs(tmp_path, MOST_PAIRS)):
        assert not pair.leaks, f"pair {seed} differs in {pair.leaks[0]}"
        reached += pair.reached
        if seed >= FEWEST_PAIRS and all(reached[each] for each in SITUATIONS):
            return
    pytest.fail(f"never reached: {[each for each in SITUATIONS if not reached[each]]}")


@pytest.mark.usefixtures("with_catalog")
def test_and_so_do_games_with_the_mechanics_of_imported_cards(tmp_path):
    reached = Counter()
    for seed, pair in enumerate(pairs(tmp_path, MOST_PAIRS, moves=mechanics.MOVES, imported=True)):
        assert not pair.leaks, f"pair {seed} differs in {pair.leaks[0]}"
        reached += pair.reached
        if sum(bool(reached[each]) for each in mechanics.SIGNS) >= FEWEST_MECHANICS:
            return
    pytest.fail(f"never reached: {[each for each in mechanics.SIGNS if not reached[each]]}")


@pytest.mark.usefixtures("with_catalog")
def test_and_so_do_games_with_face_down_cards(tmp_path):
    reached = Counter()
    for seed, pair in enumerate(pairs(tmp_path, 8, moves=50, imported=True, lists=[mechanics.FACE_DOWN_DECK])):
        assert not pair.leaks, f"pair {seed} differs in {pair.leaks[0]}"
        reached += pair.reached
        if all(reached[each] for each in mechanics.FACE_DOWN):
            return
    pytest.fail(f"never reached: {[each for each in mechanics.FACE_DOWN if not reached[each]]}")


@pytest.mark.parametrize("seats", [3, 4])
def test_and_so_do_games_of_more_than_two(tmp_path, seats):
    reached = Counter()
    for seed, pair in enumerate(pairs(tmp_path, 1, moves=70, seats=seats)):
        assert not pair.leaks, f"pair {seed} differs in {pair.leaks[0]}"
        reached += pair.reached
    assert reached["hands that differ"]


def _also_answering(planted, usual=pace._automatic_answer):
    return lambda session, decision: planted(session, decision) or usual(session, decision)


def _pass_with_nothing_to_cast(session, decision):
    is_waiting = isinstance(decision, Priority) and decision.seat != session.inspector.stage.active
    return Pass() if is_waiting and not decision.actions else None


def _forced_answer(session, decision):
    is_search = isinstance(decision, Choose) and decision.topic == "search"
    return decision.only_answer() if is_search else None


def _every_hand(table, seat):
    return sorted(card.name for card in table.session.inspector.all_seeing_view().cards())


def _say_why(shared, seat, typed, reason):
    return discretion.Response(reason, seat)


def _every_mark(timeline, since=0):
    return ((at, given.mark) for at, given in reversed(list(enumerate(timeline.given))[since:]) if given.mark)


PLANTS = {
    "no stop with nothing to cast": (pace, "_automatic_answer", _also_answering(_pass_with_nothing_to_cast)),
    "no question with one answer": (pace, "_automatic_answer", _also_answering(_forced_answer)),
    "completion of hidden cards": (Table, "completions", _every_hand),
    "the reason for a refusal in public": (discretion.SharedPrompt, "_not_done", _say_why),
    "true IDs in the feed": (frames, "_with_hidden_cards_renumbered", lambda view: view),
    "a history that follows hidden cards": (explaining, "knows", lambda *_: True),
    "a half-made cast counts as an answer": (Timeline, "latest_marks", _every_mark),
}


@pytest.mark.parametrize("plant", PLANTS)
def test_a_planted_leak_is_found(plant, tmp_path, monkeypatch):
    monkeypatch.setattr(*PLANTS[plant])
    assert any(pair.leaks for pair in pairs(tmp_path, MOST_PAIRS))
