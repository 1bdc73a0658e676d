"""An internal error's report repeats the error."""

import re
import stat

import pytest

from simulator.rules.priority import GivePriority
from simulator.terminal.game_dir import GameDir
from simulator.terminal.saved.resuming import resumed
from tests.journal.games import Hosted, dealt, public_log, set_up
from tests.table.typist import play

PLAYERS = "{Ann: {battlefield: [Mountain], hand: [Forest, Island, Plains, Swamp, Mountain, Wastes]}, Bob: {}}"


def plant_fault(monkeypatch, when):
    """It strikes after the rules have changed the world, so that there is something to roll back."""
    sound = GivePriority.run

    def faulty(event, world):
        if when(world):
            raise ZeroDivisionError("planted")
        return sound(event, world)

    monkeypatch.setattr(GivePriority, "run", faulty)


def repeat(report):
    """Does what the report says, and returns the report that this gives."""
    text = (report / "report.txt").read_text()
    seat = re.search(r"in seat (\d)'s", text)
    with resumed(GameDir(report), pytest.fail) as (table, place), Hosted(table, place):
        for line in re.findall(r"^    > (.*)$", text, re.MULTILINE):
            table.submit(line, seat and int(seat[1]))
    return (report / "error-1" / "report.txt").read_text()


@pytest.mark.parametrize("seat", [None, 1])
def test_a_line_with_a_private_number(tmp_path, monkeypatch, seat):
    plant_fault(monkeypatch, lambda w: any(w.identity[p].face.name == "Swamp" for p in w.permanent.all()))
    with set_up(tmp_path, PLAYERS) as game:
        frame, journal = game.screens.asked, game.folder.journal.read_bytes()
        [swamp] = [each.label for each in frame.hand if each.card.name == "Swamp"]
        said = game.table.submit(swamp, seat).text + "".join(game.screens.told[1])
        assert "Internal error" in said
        assert (game.table.session.game.view(1), game.folder.journal.read_bytes()) == (frame.view, journal)
        game.type("play Forest")
    assert public_log(game.folder)[-1] == "Ann plays Forest"
    report = tmp_path / "error-1"
    assert {stat.S_IMODE(path.stat().st_mode) for path in report.iterdir()} == {0o600}
    assert "ZeroDivisionError: planted" in repeat(report)


def test_a_bots_move(tmp_path, monkeypatch):
    plant_fault(monkeypatch, lambda world: 2 in world.permanent.all().values())
    with dealt(tmp_path, 1, {2: "random"}) as game:
        while not (tmp_path / "error-1").exists():
            assert play(game.table, game.screens, 1, most_lines=1)
    assert "ZeroDivisionError: planted" in repeat(tmp_path / "error-1")


def test_an_answer_to_which_card_was_meant(tmp_path, monkeypatch):
    plant_fault(monkeypatch, lambda w: any(w.identity[p].face.name == "Swamp" for p in w.permanent.all()))
    with set_up(tmp_path, "{Ann: {hand: [Swamp, Swords to Plowshares]}, Bob: {}}") as game:
        game.table.submit("play Sw", 1)
        number = re.search(r"(\d+)  Swamp", game.screens.told[1][-1])[1]
        game.table.submit(number, 1)
    assert "ZeroDivisionError: planted" in repeat(tmp_path / "error-1")
