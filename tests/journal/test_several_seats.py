"""Saved games of three and four."""

import pytest

from simulator.table.journal.file import read_journal
from simulator.terminal.replay import consent
from simulator.terminal.replay.recording import Recording
from tests.journal.games import dealt, set_up, shown_frames
from tests.journal.test_export import board, exported
from tests.journal.test_restoring import assert_restores, go_on
from tests.table.typist import play

FOUR = """{Ann: {battlefield: [Grizzly Bears, Gray Ogre, 3 Island], hand: [Divination, Fog]},
    Bob: {battlefield: [Giant Spider]}, Cy: {battlefield: [Hill Giant]}, Dee: {battlefield: [Hill Giant]}}"""


@pytest.mark.parametrize("seats", [3, 4])
def test_random_games_restore_exactly(tmp_path, seats):
    with dealt(tmp_path, seats, {2: "random"}, seats) as game:
        play(game.table, game.screens, seats, most_lines=50, undo=0.08)
        game.type("Cy: concede")
        play(game.table, game.screens, seats, most_lines=20)
        assert_restores(game)
        assert shown_frames(game.folder) == game.screens.table
        assert game.screens.table[-1].view.player(3).has_left


def test_a_resumed_game_knows_who_has_agreed_to_an_undo(tmp_path):
    with set_up(tmp_path, FOUR) as game:
        game.type("cast Divination", "undo", "yes")
    assert go_on(game.folder, "yes").table.prompt.name == "Dee"
    assert go_on(game.folder, "yes").screens.table[-1].view.player(1).hand_size == 2


def test_an_export_carries_who_has_left_and_who_attacks_whom(tmp_path):
    with set_up(tmp_path, FOUR) as game:
        game.type("Cy: concede", "attack Bears -> Dee; Ogre -> Bob", "pass", "block Spider", "block Hill Giant")
        export, loaded = exported(game.table)
    assert board(loaded) == board(game.table.session.inspector.all_seeing_view())
    assert [player.has_left for player in loaded.players] == [False, False, True, False]
    assert [card.attacking for card in loaded.player(1).battlefield[:2]] == [4, 2]
    assert all(loaded.player(seat).battlefield[0].blocking for seat in (2, 4))
    assert export.lacks[1:] == ()


def test_all_must_agree_to_open_the_hands(tmp_path):
    with set_up(tmp_path, FOUR) as game:
        game.type("cast Divination")
    recording = Recording(read_journal(game.folder.journal))
    assert list(consent.questions(recording, consent.showing(recording, "open"))) == ["Ann", "Bob", "Cy", "Dee"]
    assert [len(player.hand) for player in recording.frames("open")[-1].view.players] == [3, 0, 0, 0]
