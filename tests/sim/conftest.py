import json
import sys

import pytest
from click.testing import CliRunner

from simulator.cli import main

# Cards that only this home knows. They make games short, and some decks plainly better than others.
CARDS = """\
name: Test Comet
cost: "{R}"
type: Sorcery
spell: {lose_life: 10, who: {each: opponent}}
---
name: Test Doom
cost: "{R}"
type: Sorcery
spell: {lose_life: 20, who: {each: opponent}}
---
name: Test Treadmill
type: Land
abilities: [{cost: "{0}", do: {gain_life: 1}}]
"""
DECKS = {
    "hot.txt": "10 Mountain\n6 Test Comet\n",
    "mild.txt": "10 Mountain\n4 Test Comet\n2 Swamp\n",
    "cold.txt": "8 Mountain\n6 Swamp\n",
}


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """The current folder, with three small decks, and a home of its own."""
    (tmp_path / "home/cards").mkdir(parents=True)
    (tmp_path / "home/cards/test.yaml").write_text(CARDS)
    for name, text in DECKS.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("MTGSIM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BOT_SIGN", str(tmp_path / "sign"))
    monkeypatch.setattr("sys.path", list(sys.path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def mtgsim(desk, monkeypatch):
    """Runs a command line, in this process unless it gives --jobs."""
    monkeypatch.setattr("simulator.cli._batches.run.cores", lambda: 1)
    return lambda line, *more: CliRunner().invoke(main, [*line.split(), *more], catch_exceptions=False)


@pytest.fixture
def report(mtgsim):
    def run(line, *more, status=0):
        result = mtgsim(line, *more, "--json")
        assert result.exit_code == status, result.stderr
        return json.loads(result.stdout)

    return run
