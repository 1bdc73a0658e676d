"""`--watch`, `--play`, `puzzles` and `tutorial`, as real processes."""

import json
from contextlib import closing

import pytest

from tests.terminal.windows import ENTER, Desk, run

LESSON = """
name: bolt
description: Three damage is a lot.
players:
  Ann: {battlefield: [Mountain], hand: [Lightning Bolt, Fog]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {illegal: "Ann: cast Fog"}
  - "Ann: cast Lightning Bolt -> Hill Giant"
  - resolve
  - undo 2
  - "Ann: cast Lightning Bolt"
  - "Ann: choose Bob"
  - resolve
expect: {Bob: {life: 17}}
"""


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "bolt.yaml").write_text(LESSON)
    return tmp_path / "bolt.yaml"


@pytest.fixture
def desk():
    with closing(Desk()) as desk:
        yield desk


def test_without_a_terminal_watch_prints_each_step_with_what_it_does(lesson):
    result = run("scenario", lesson, "--watch")
    assert result.returncode == 0
    rest = result.stdout
    for words in (
        "Three damage is a lot.",
        "> (illegal) Ann: cast Fog\nRefused, as it should be",
        "> resolve",
        "Hill Giant dies",
        "> undo 2",
        "> Ann: cast Lightning Bolt  |  Ann: choose Bob",
        "3 damage to Bob",
        "Checked: Bob life: 17\nPASSED",
    ):
        _, found, rest = rest.partition(words)
        assert found, (words, result.stdout)


def test_a_watched_failure_says_why_and_exits_1(lesson):
    lesson.write_text(LESSON.replace("17", "16"))
    result = run("scenario", lesson, "--watch")
    assert result.returncode == 1 and "bolt.yaml:15: Bob life: expected 16, but it is 17" in result.stdout


def test_the_board_and_hands_follow_a_watched_scenario_and_it_can_be_resumed(lesson, tmp_path):
    folder = tmp_path / "game"
    assert run("scenario", lesson, "--watch", "--speed", 100, "--game-dir", folder).returncode == 0
    frames = [json.loads(line) for line in (folder / "table.jsonl").read_text().splitlines()]
    assert "Fog" not in str(frames) and "Fog" in (folder / "player1.log").read_text()
    assert "17 life" in run("board", "--once", "--game-dir", folder).stdout
    assert "17 life" in run("resume", folder, typed="show Bob\n").stdout


def test_keys_step_change_the_speed_play_on_and_leave(desk, lesson, tmp_path):
    board = desk.open("board", "--game-dir", tmp_path / "game")
    prompt = desk.open("scenario", lesson, "--watch", "--paused", "--terminals=none", "--game-dir", tmp_path / "game")
    prompt.shows("PAUSED")
    board.shows("Hill Giant")
    assert "illegal" not in prompt.text
    prompt.press(ENTER)
    prompt.shows("Refused, as it should be")
    for speed in 2, 4, 8, 16:
        prompt.press("+")
        prompt.shows(f"speed {speed}x")
    assert "cast Lightning Bolt" not in prompt.text
    prompt.press(" ")
    prompt.shows("The end")
    board.shows("17 life")
    prompt.press("q")
    assert prompt.exit_status() == 0


def test_play_hands_over_the_set_up_and_takes_piped_commands(lesson, tmp_path):
    folder = tmp_path / "game"
    typed = "cast Lightning Bolt -> Bob\nend\n"
    result = run("scenario", lesson, "--play", "--bot", "2=random", "--game-dir", folder, typed=typed)
    assert result.returncode == 0 and "3 damage to Bob" in result.stdout and "Turn 2" in result.stdout
    again = run("scenario", lesson, "--play", "--game-dir", folder)
    assert again.returncode == 2 and "already holds a game" in again.stderr


def test_puzzles_are_listed_and_played_by_number_or_name(tmp_path):
    assert " 8  all-you-can-eat  Win this turn" in run("puzzles").stdout
    typed = "attack all\n\ncast Giant Growth -> Grizzly Bears\n\n"
    for which in "1", "wait":
        assert "SOLVED!" in run("puzzles", which, "--game-dir", tmp_path / which, typed=typed).stdout
    assert "PASSED" in run("puzzles", 1, "--watch").stdout
    assert run("puzzles", 9).returncode == 2


def test_the_tutorial_follows_the_player_at_either_prompt(desk, tmp_path):
    prompt = desk.open("tutorial", "--terminals=none", "--game-dir", tmp_path / "game")
    hand = desk.open("hand", 1, "--game-dir", tmp_path / "game")
    prompt.shows("Type:  play Mountain")
    prompt.type("play Mountain")
    hand.shows("Type:  cast Grizzly Bears")
    hand.type("cast Grizzly Bears")
    prompt.shows("Type:  why Grizzly Bears")
    prompt.type("quit")
    assert prompt.exit_status() == 0
