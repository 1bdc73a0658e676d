import csv
from pathlib import Path

import pytest

RUN = "sim hot.txt mild.txt --seed 9"


def rows(file):
    with Path(file).open(newline="") as opened:
        return list(csv.DictReader(opened))


def test_the_report_agrees_with_the_games(report):
    found = report(f"{RUN} --games 20 --games-csv games.csv --csv report.csv")
    games = rows("games.csv")
    assert list(found)[:6] == ["games", "wins", "draws", "errors", "mean_turns", "decisions"]
    assert [game["first"] for game in games] == ["1", "2"] * 10
    assert found["mean_turns"] == sum(int(game["turns"]) for game in games) / 20
    assert found["turns"] == {game["turns"]: [each["turns"] for each in games].count(game["turns"]) for game in games}
    for seat, deck, wins in zip("12", found["decks"], found["wins"], strict=True):
        starts = [game["first"] == seat for game in games if game["winner"] == seat]
        assert 0 < len(starts) == wins == deck["overall"]["wins"]
        assert (deck["on_the_play"]["wins"], deck["on_the_draw"]["wins"]) == (starts.count(True), starts.count(False))
    sheet = {(row["deck"], row["measure"], row["item"]): row for row in rows("report.csv")}
    swamp = next(card for card in found["decks"][1]["cards"] if card["name"] == "Swamp")
    assert 0 < swamp["drawn"]["games"] == 20 - swamp["not_drawn"]["games"] < 20
    assert float(sheet["mild", "drawn", "Swamp"]["low"]) == pytest.approx(swamp["drawn"]["low"], abs=1e-6)
    assert int(sheet["hot", "overall", ""]["wins"]) == found["wins"][0]


def test_the_card_that_wins_games_is_found(report, desk):
    (desk / "doom.txt").write_text("19 Mountain\n1 Test Doom\n")
    (desk / "clock.txt").write_text("15 Mountain\n5 Test Comet\n")
    cards = report("sim doom.txt clock.txt --seed 1 --games 20")["decks"][0]["cards"]
    assert cards[0]["name"] == "Test Doom"
    assert cards[0]["drawn"]["wins"] > 0 == cards[0]["not_drawn"]["wins"] < cards[0]["not_drawn"]["games"]


def test_mulligans_are_counted_for_the_seat_that_took_them(report, mtgsim):
    line = f"{RUN} --games 4 --bots random,tests.sim.bots:MulligansOnce"
    mulligans = [deck["mulligans"] for deck in report(line)["decks"]]
    assert [{taken: rate["games"] for taken, rate in each.items()} for each in mulligans] == [{"0": 4}, {"1": 4}]
    assert "wins after 1 mulligan" in mtgsim(line).stdout


def test_a_run_without_a_seed_tells_it_and_leaves_nothing_behind(report, desk):
    found = report("sim hot.txt mild.txt --games 2")
    assert report(f"sim hot.txt mild.txt --games 2 --seed {found['seed']}") == found
    assert not any((desk / "home/runs").iterdir())


def test_names_stay_text_in_the_table_the_sheet_and_the_plot(mtgsim, desk):
    (desk / "odd.txt").write_text("// NAME: =[bold]$x^{$\x1b[2J\n10 Mountain\n6 Test Comet\n")
    result = mtgsim("sim odd.txt odd.txt --games 2 --seed 1 --csv report.csv --plot plot.svg")
    assert "=[bold]$x^{$\\x1b[2J (seat 2)" in result.stdout
    assert "These are bots' results" in result.stdout and "add --bots greedy,greedy" in result.stdout
    assert rows("report.csv")[0]["deck"] == "'=[bold]$x^{$\\x1b[2J (seat 1)"
    assert "Test Comet" in (desk / "plot.svg").read_text()


def test_a_bot_is_found_in_the_current_folder_and_what_it_prints_is_kept_out_of_the_json(report, desk):
    (desk / "bot_of_my_own.py").write_text("from tests.sim.bots import Chatty as Mine\n")
    assert report(f"{RUN} --games 2 --bots bot_of_my_own:Mine,random")["turns"] == report(f"{RUN} --games 2")["turns"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--bots random", "one kind for each deck"),
        ("--bots random,clever", "no bot called 'clever'"),
        ("--bots random,no_such_module:Bot", "PYTHONPATH"),
        ("--bots random,tests.sim.bots:suppress", "is not a bot"),
        ("--bots random,simulator.__main__:main", "no bot called"),
        ("--bots random,tests.sim.bots:NoArguments", "can't be made from a random.Random"),
        ("--csv nowhere/report.csv", "no such folder"),
        ("--csv hot.txt", "is one of the decks"),
        ("--csv a.csv --games-csv a.csv", "given twice"),
        ("--plot plot.doc", ".png or .svg"),
        ("--write-game 3", "needs the run's --seed"),
        ("--resume", "no run with these decks and bots"),
        ("--run-dir hot.txt/run", "can't be kept here"),
        ("--format limited", "mild.txt: is not legal in limited\n  the deck has 16 cards"),
        ("--format modren", "did you mean modern"),
    ],
)
def test_bad_input_is_refused_before_any_game(mtgsim, options, message):
    result = mtgsim(f"sim hot.txt mild.txt {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_legal_decks_play_in_their_format(report):
    assert report("sim vanguard warren --format limited --games 1")["games"] == 1


def test_every_deck_that_needs_manual_play_is_refused_by_name(mtgsim, desk, with_catalog):
    (desk / "one.txt").write_text("20 Plains\n1 Shahrazad\n")
    (desk / "two.txt").write_text("20 Plains\n1 Chaos Orb\n")
    result = mtgsim("sim one.txt two.txt")
    assert result.exit_code == 2
    assert "one.txt:2: Shahrazad" in result.stderr and "two.txt:2: Chaos Orb" in result.stderr
