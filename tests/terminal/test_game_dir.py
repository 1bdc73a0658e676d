import os

import pytest

from simulator.inputs.errors import InputError
from simulator.terminal import game_dir
from simulator.terminal.game_dir import create_game_dir, find_game_dir


@pytest.fixture(autouse=True)
def installed(monkeypatch, tmp_path):
    monkeypatch.setattr(game_dir, "checkout", lambda: None)
    monkeypatch.setenv("MTGSIM_HOME", str(tmp_path))


def begun(seconds):
    game = create_game_dir(None)
    for file in (game.feed, game.lock_file):
        file.touch()
        os.utime(file, (seconds, seconds))
    return game


def test_each_new_game_gets_a_folder_of_its_own(tmp_path):
    folders = {create_game_dir(None).path for _ in range(3)}
    assert len(folders) == 3
    assert {folder.parent for folder in folders} == {tmp_path / "logs"}


def test_the_newest_game_is_the_one_last_started_or_resumed():
    older, newer = begun(1000), begun(2000)
    create_game_dir(None)  # Never begun.
    assert find_game_dir(None) == newer
    with older.locked():
        assert find_game_dir(None) == older


def test_with_no_game_it_says_how_to_start_one():
    with pytest.raises(InputError, match="mtgsim launch"):
        find_game_dir(None)


@pytest.mark.parametrize("file", ["table.jsonl", "journal.jsonl", "player2.log"])
def test_an_earlier_game_is_never_taken_for_a_new_one(tmp_path, file):
    (tmp_path / file).touch()
    with pytest.raises(InputError, match="already holds a game"):
        create_game_dir(tmp_path)


@pytest.mark.parametrize(("name", "cause"), [("file", "is not a folder"), ("file/below", "can't be made")])
def test_a_file_in_the_way_is_reported(tmp_path, name, cause):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=cause):
        create_game_dir(tmp_path / name)


def test_the_lock_admits_one_and_shows_that_the_game_is_running():
    game = create_game_dir(None)
    assert not game.is_running()
    with game.locked():
        assert game.is_running()
        with pytest.raises(InputError, match="already running"), game.locked():
            pass
    assert not game.is_running()
