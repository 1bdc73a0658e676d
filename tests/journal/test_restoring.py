"""A restored table is the table that was left."""

import pytest

from simulator.table.journal.file import read_journal
from simulator.table.journal.patches import diff, patched
from simulator.table.journal.restoring import restore
from simulator.terminal.saved.resuming import resumed
from tests.journal.games import Hosted, dealt, played, set_up, shown_frames
from tests.table.typist import Typist

BOLT = "{Ann: {battlefield: [2 Mountain], hand: [Mountain, 2 Lightning Bolt]}, Bob: {battlefield: [Gray Ogre]}}"


def memory(session):
    timeline = session.timeline
    return session.game.decision, timeline.given, timeline.undone, session.state, session.game.view(1)


def assert_restores(game):
    restored = restore(read_journal(game.folder.journal))
    assert restored.divergence is None
    assert memory(restored.session) == memory(game.table.session)


def go_on(folder, *lines):
    with resumed(folder, pytest.fail) as (table, place), Hosted(table, place) as game:
        game.type(*lines)
        assert_restores(game)
    return game


@pytest.mark.parametrize("seed", range(6))
def test_random_games_restore_exactly(tmp_path, seed):
    typist = Typist(seed, undo=0.08)
    with dealt(tmp_path, seed, {2: "random"} if seed == 5 else None) as game:
        for count in range(150):
            if game.screens.asked:
                game.table.submit(*typist.line(game.screens.asked))
            if count % 7 == 0:
                game.table.submit("redo")
            if count % 30 == 29:
                assert_restores(game)
        assert shown_frames(game.folder) == game.screens.table


def test_each_seats_view_and_log_are_stored(tmp_path):
    with set_up(tmp_path, BOLT) as game:
        game.type("play Mountain", "end", "end")
    stored = [shown for _, shown in read_journal(game.folder.journal).shown()]
    for seat in (1, 2):
        seen = [(frame.view, frame.log) for frame in game.screens.seats[seat]]
        assert [(shown.view(seat), shown.seats[seat - 1].log) for shown in stored] == seen


def test_in_mid_cast(tmp_path):
    with set_up(tmp_path, BOLT) as game:
        game.type("cast Lightning Bolt")
    question = game.screens.seats[1][-1].question
    after = go_on(game.folder, "Gray Ogre")
    assert after.screens.seats[1][0].question == question
    assert not after.screens.table[0].view.stack, "the half-made cast is still a secret"
    assert [card.name for card in after.screens.table[-1].view.player(2).graveyard] == ["Gray Ogre"]


def test_with_an_undo_waiting_for_consent_and_then_a_redo(tmp_path):
    with set_up(tmp_path, BOLT) as game:
        game.type("end", "play Wastes", "Ann: undo")
    assert go_on(game.folder, "yes").screens.table[-1].view.turn == 1
    assert go_on(game.folder, "redo").screens.table[-1].view.turn == 2


def test_an_undo_over_a_half_made_cast_does_not_redo_the_cast(tmp_path):
    with set_up(tmp_path, BOLT) as game:
        game.type("play Mountain", "cast Lightning Bolt", "Bob: stops", "undo turn")
        assert len(game.table.session.timeline.undone) == 1
        assert_restores(game)


def test_a_finished_game_can_be_taken_up_and_undone(tmp_path):
    with set_up(tmp_path, BOLT) as game:
        game.type("concede")
    after = go_on(game.folder, "undo", "yes")
    assert [bool(frame.view.outcome) for frame in after.screens.table[:3]] == [True, True, False]


def test_a_bot_that_was_to_move_moves(tmp_path):
    folder = played(tmp_path, 2, 40, {2: "random"})
    saved = read_journal(folder.journal)
    count = next(count for count, shown in saved.shown() if shown.table.waiting_for == 2 and count > 20)
    folder.journal.write_bytes(b"".join(folder.journal.read_bytes().splitlines(keepends=True)[: count + 1]))
    go_on(folder)
    assert read_journal(folder.journal).entries[count + 1].answers == saved.entries[count].answers


def test_answers_are_stored_by_meaning(tmp_path):
    players = "{Ann: {battlefield: [2 Mountain], hand: [Dragon Fodder]}, Bob: {library: [5 Forest]}}"
    with set_up(tmp_path, players) as game:
        game.type("cast Dragon Fodder", "until turn 3 main1")
        while game.screens.table[-1].view.turn < 3:
            game.type("end")
        game.type("attack a4")
        assert_restores(game)
    entries = read_journal(game.folder.journal).entries
    assert [each.answer for entry in entries for each in entry.answers if each.answer["do"] != "pass"] == [
        {"do": "cast", "card": "Dragon Fodder #3"},
        {"do": "attack", "pairs": [["Goblin Token @2", "seat 2"]]},
    ]


def test_chance_comes_from_the_journal_and_not_from_the_generator(tmp_path, monkeypatch):
    folder = played(tmp_path, 1, 30)
    monkeypatch.setattr("random.Random.sample", lambda _, things, count: list(things)[:count])
    assert restore(read_journal(folder.journal)).divergence is None


@pytest.mark.parametrize(
    "new", [None, [], {}, {"cards": []}, {"cards": [{"id": 2, "tapped": True}, {"id": 3}, {"id": 1}], "turn": None}]
)
def test_a_patch_gives_the_new_value(new):
    old = {"cards": [{"id": 1}, {"id": 2}], "turn": 1}
    assert patched(old, diff(old, new)) == new
    assert patched(new, diff(new, old)) == old
