"""`mtgsim games`"""

import json

import pytest
from click.testing import CliRunner

from simulator.cli import main
from simulator.terminal import game_dir
from tests.journal.games import dealt

SEED = 987654320


@pytest.fixture
def logs(tmp_path, monkeypatch):
    monkeypatch.setattr(game_dir, "checkout", lambda: tmp_path)
    return tmp_path / "logs"


def mtgsim(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_with_no_games(logs):
    assert json.loads(mtgsim("games", "--json")) == []
    assert "mtgsim launch" in mtgsim("games")


def test_the_list(logs):
    with dealt(logs / "over", SEED) as game:
        game.type("keep", "keep", "Ann: concede")
    with dealt(logs / "spoiled", SEED) as spoiled:
        spoiled.folder.journal.write_text("oops\n")
    with dealt(logs / "going", SEED) as game, game.folder.locked():
        game.type("keep", "keep")
        text, games = mtgsim("games"), json.loads(mtgsim("games", "--json"))
    facts = {g["folder"]: (g["running"], g["status"], g["turn"], g["winner"], g["players"]) for g in games}
    assert facts == {
        str(logs / "over"): (False, "finished", 1, 2, ["Ann", "Bob"]),
        str(logs / "spoiled"): (False, "unreadable", 0, None, []),
        str(logs / "going"): (True, "unfinished", 1, None, ["Ann", "Bob"]),
    }
    assert "going    running     1     Ann (Crypt) v Bob (Vanguard)" in text
    assert "Bob won" in text
    assert str(SEED) not in text + str(games)


def test_a_listed_name_finds_its_game(logs):
    with dealt(logs / "tuesday", SEED):
        pass
    assert "plays first" in mtgsim("replay", "tuesday")
