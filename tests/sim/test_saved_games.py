"""Games that are written out, because they were asked for or because they failed."""

import csv

import pytest

from simulator.table.journal.file import read_journal
from simulator.table.journal.restoring import restore

RUN = "sim hot.txt mild.txt --seed 9"


def test_any_game_is_written_out_as_it_was_played(report, mtgsim, desk):
    report(f"{RUN} --games 4 --games-csv games.csv")
    row = list(csv.DictReader((desk / "games.csv").read_text().splitlines()))[3]
    written = report(f"{RUN} --write-game 4 --game-dir four")
    assert (written["winner"], written["turns"]) == (int(row["winner"]), int(row["turns"]))
    restored = restore(read_journal(desk / "four/journal.jsonl"))
    assert (restored.divergence, restored.session.game.outcome.winner) == (None, written["winner"])
    shown = mtgsim("replay four --open").stdout
    assert f"{['hot', 'mild'][written['winner'] - 1]} WINS" in shown
    assert all(f"-- Turn {turn}:" in shown for turn in range(1, written["turns"] + 1))


@pytest.mark.parametrize(("bot", "error"), [("Raises", "ValueError"), ("Exits", "SystemExit"), ("Cheats", "Refused")])
def test_a_failed_game_is_counted_saved_and_reported(report, mtgsim, desk, bot, error):
    line = f"sim cold.txt cold.txt --seed 9 --games 2 --bots tests.sim.bots:{bot},random"
    result = mtgsim(line)
    assert result.exit_code == 1
    assert "2 games, 0 drawn, 1 failed" in result.stdout
    assert f"game 2 of --seed 9 failed: {error}" in result.stderr
    [saved] = (desk / "home/runs").glob("*/game-*")
    assert f"mtgsim replay {saved} --open" in result.stderr
    assert "Traceback" in (saved / "report.txt").read_text()
    shown = mtgsim("replay --open", str(saved)).stdout
    assert f"The game failed here: {error}" in shown
    assert "\x1b" not in result.stderr + shown


def test_games_with_no_end_are_counted_openly_and_only_some_are_written_out(mtgsim, report, desk, monkeypatch):
    monkeypatch.setattr("simulator.sim.batch.MOST_TURNS", 1)
    monkeypatch.setattr("simulator.cli._batches.run._FAILURES_WRITTEN_OUT", 2)
    result = mtgsim(f"{RUN} --games 3 --run-dir run --plot plot.png")
    assert "3 failed (3 for having no end)" in result.stdout and "--write-game N" in result.stderr
    assert sorted(path.name for path in (desk / "run").iterdir()) == ["game-1", "game-2", "results.jsonl"]
    found = report(f"{RUN} --games 3 --run-dir run --resume", status=1)
    assert (found["errors"], found["stopped"], found["wins"], found["draws"]) == (3, 3, [0, 0], 0)
    assert [each["game"] for each in found["failures"]] == [1, 2, 3]
