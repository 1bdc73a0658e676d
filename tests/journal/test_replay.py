"""`mtgsim replay`: its keys, its flags, and the consent that secrets need."""

import stat

import pytest

from simulator.table.journal.file import read_journal
from simulator.terminal.board.timeline import Timeline
from simulator.terminal.game_dir import GameDir
from simulator.terminal.replay.recording import Recording
from simulator.terminal.replay.screen import Replay
from tests.journal.games import contents, played, public_log, set_up
from tests.terminal.windows import Desk, run

PLAYERS = """{Ann: {battlefield: [Gray Ogre], hand: [Mountain, Lightning Bolt]},
              Bob: {battlefield: [Hill Giant], hand: [Counterspell], library: [Craw Wurm, 9 Forest]}}"""
SECRETS = ("Lightning Bolt", "Counterspell", "Craw Wurm")
TO_BLOCK = 4
"""The moment at which Bob is asked to block."""


def game_in(path, *last_lines):
    with set_up(path, PLAYERS) as game:
        game.type("play Mountain", "attack all", "pass", "block none", "pass", "end", *last_lines)
    return game.folder


@pytest.fixture
def unfinished(tmp_path):
    return game_in(tmp_path / "game")


@pytest.fixture
def finished(tmp_path):
    return game_in(tmp_path / "game", "concede")


class Viewer:
    def __init__(self, folder):
        recording = Recording(read_journal(folder.journal))
        self.screen = Replay(recording, Timeline(recording.frames("spectator")), "spectator").screen

    def press(self, keys):
        for key in keys:
            self.screen.press({"\r": "enter", "\x1b": "escape"}.get(key, key))
        return "\n".join(map(str, self.screen.draw(80, 24)))


def secrets_in(text):
    return [secret for secret in SECRETS if secret in text]


def test_each_viewpoint_shows_what_it_knew(finished):
    viewer = Viewer(finished)
    assert secrets_in(viewer.press("")) == []
    assert secrets_in(viewer.press("1")) == ["Lightning Bolt"]
    assert secrets_in(viewer.press("2")) == ["Counterspell", "Craw Wurm"]
    assert secrets_in(text := viewer.press("o")) == list(SECRETS)
    assert "Bob draws Craw Wurm" in text
    assert secrets_in(text := viewer.press("m2\r")) == ["Lightning Bolt", "Counterspell"]
    assert "REPLAY 2/" in text
    assert secrets_in(text := viewer.press("0")) == []
    assert "REPLAY 2/" in text


@pytest.mark.parametrize("key", "12ofx")
@pytest.mark.parametrize("answers", ["no\r", "yes\rno\r", "yes\r\r", "yes\r\x1b"])
def test_no_key_gives_a_secret_away_unless_both_agree(unfinished, tmp_path, monkeypatch, key, answers):
    monkeypatch.chdir(tmp_path)
    viewer = Viewer(unfinished)
    assert "Ann, the game is not over" in viewer.press(key)
    assert secrets_in(viewer.press(answers + "\r")) == []
    assert list(tmp_path.iterdir()) == [unfinished.path]


def test_consent_holds_for_what_was_asked_and_no_more(unfinished):
    viewer = Viewer(unfinished)
    assert "Bob, the game is not over: show Ann's hand?" in viewer.press("1yes\r")
    assert secrets_in(viewer.press("y\r01")) == ["Lightning Bolt"]
    assert "show both hands?" in viewer.press("o")


def test_forking_and_exporting_by_key(finished, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    viewer = Viewer(finished)
    assert "launch --resume" in viewer.press("m2\rf")
    assert public_log(GameDir(tmp_path / "game-fork"))[-2:] == [
        "Ann plays Mountain",
        "This game is a fork, from moment 2",
    ]
    assert "Not carried over" in viewer.press("\x1bx\r")
    assert "never overwritten" in viewer.press("\x1bxmoment-2.yaml\r")


@pytest.mark.parametrize("flags", [["--open"], ["--seat=1"], ["--fork=fork"], ["--export=moment.yaml"]])
def test_no_flag_gives_a_secret_away_unless_both_agree(unfinished, tmp_path, flags):
    result = run("replay", unfinished.path, *flags, typed="yes\n", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Bob has not agreed" in result.stderr
    assert list(tmp_path.iterdir()) == [unfinished.path]


def test_a_bot_always_agrees(tmp_path):
    result = run("replay", played(tmp_path, 1, 5, {1: "random"}).path, "--open", typed="yes\n")
    assert result.returncode == 0
    assert result.stderr.startswith("Bob, ") and "Ann" not in result.stderr


def test_into_a_pipe(unfinished):
    whole, moment = run("replay", unfinished.path), run("replay", unfinished.path, "--at", TO_BLOCK)
    assert "2   Ann plays Mountain" in whole.stdout and "TURN 2" in whole.stdout
    assert "declare blockers" in moment.stdout
    assert secrets_in(whole.stdout + moment.stdout) == []


@pytest.mark.parametrize("flag", ["--at=0", "--at=99", "--turn=9", "--seat=3", "--seat=0"])
def test_a_place_that_the_game_lacks(finished, flag):
    result = run("replay", finished.path, flag)
    assert result.returncode == 2 and "no " in result.stderr


def test_what_if_i_had_blocked(unfinished, tmp_path):
    before, fork, scenario = contents(unfinished), GameDir(tmp_path / "fork"), tmp_path / "moment.yaml"
    flags = (f"--at={TO_BLOCK}", f"--fork={fork.path}", f"--export={scenario}")
    assert run("replay", unfinished.path, *flags, typed="yes\nyes\n").returncode == 0
    assert "Gray Ogre dies" in run("resume", fork.path, typed="block Hill Giant -> Gray Ogre\n\n").stdout
    assert run("scenario", scenario).returncode == 0
    assert contents(unfinished) == before
    for secret in (scenario, fork.journal, fork.player_log(1), fork.player_log(2)):
        assert stat.S_IMODE(secret.stat().st_mode) == 0o600


def test_in_a_real_terminal(finished):
    desk = Desk()
    try:
        window = desk.open("replay", finished.path, "--open")
        window.shows("REPLAY 1/")
        window.press("]")
        window.shows("Bob draws Craw Wurm")
        window.press(" ")
        window.shows("Ann WINS")
        window.press("q")
        assert window.exit_status() == 0
    finally:
        desk.close()
