"""`gauntlet` and `compare`."""

from itertools import islice

import pytest

from simulator import load_deck, parse_deck
from simulator.decks.builtin import builtin_decks
from simulator.decks.decklist import Section
from simulator.decks.reading import read_decklist
from simulator.decks.swaps import in_the_order_of, read_swap
from simulator.sim.batch import play_game
from simulator.sim.plan import Plan


@pytest.fixture
def field(desk):
    (desk / "field").mkdir()
    for name in ("hot.txt", "cold.txt"):
        (desk / "field" / name).write_text("// NAME: Twin\n" + (desk / name).read_text())
    (desk / "field/README.md").write_text("My decks")
    return desk / "field"


def test_a_gauntlet_meets_each_deck_of_a_folder(report, mtgsim, field):
    found = report("gauntlet mild.txt field --games 6 --seed 2")
    rates = {each["name"]: each["rates"][0] for each in found["opponents"]}
    assert (found["games"], list(rates), rates["hot.txt"]["games"]) == (12, ["cold.txt", "hot.txt"], 6)
    assert rates["cold.txt"]["wins"] == 6 > rates["hot.txt"]["wins"] == found["wins"][0] - 6
    assert found["decks"][0]["on_the_play"]["games"] == 6
    result = mtgsim("gauntlet mild.txt field --games 1")
    assert "cold.txt" in result.stdout and "README.md" in result.stderr


def test_a_gauntlet_meets_the_starters_by_default(report):
    names = [each["name"].lower() for each in report("gauntlet hot.txt --games 1")["opponents"]]
    assert names == list(builtin_decks())


def test_lists_share_their_seeds_and_opponents_do_not():
    deck = load_deck("vanguard")
    games = list(islice(Plan.of([deck] * 2, [deck] * 3, ["random"] * 2, 1).pairings(), 12))
    before, after = ([(each.opponent, each.seed, each.first) for each in games if each.entrant == n] for n in (0, 1))
    assert before == after
    assert len({seed for _, seed, _ in before}) == 6
    assert {(opponent, first) for opponent, _, first in before} == {(o, f) for o in range(3) for f in (1, 2)}


def test_a_game_in_which_the_swapped_card_is_never_drawn_is_the_same_game(desk):
    old = parse_deck("1 Swamp\n14 Mountain\n8 Test Comet")
    new = in_the_order_of(old, parse_deck("14 Mountain\n8 Test Comet\n1 Test Doom"))
    assert [card.name for card in new.cards] == ["Test Doom", *(card.name for card in old.cards[1:])]
    pairs = [[play_game([deck, old], ["random"] * 2, seed, 1) for deck in (old, new)] for seed in range(10)]
    unseen = [(before, after) for before, after in pairs if 0 not in before.tallies[0].drawn]
    assert unseen and all(before == after for before, after in unseen)
    assert any(before != after for before, after in pairs)


@pytest.mark.parametrize(
    ("swap", "sign"),
    [("-6 Swamp; +6 Test Doom", 1), ("-4 Test Comet; +4 Swamp", -1), ("-1 Swamp; +1 Island", 0)],
    ids=["better", "worse", "alike"],
)
def test_compare_says_whether_a_difference_is_real(report, swap, sign):
    deck = "cold.txt" if sign > 0 else "mild.txt"
    found = report(f"compare {deck} --against mild.txt --games 20 --seed 3 --swap", swap)
    difference, (before, after) = found["difference"], [each["overall"]["wins"] for each in found["decks"]]
    assert (found["games"], difference["pairs"], difference["real"]) == (40, 20, sign != 0)
    assert difference["gained"] - difference["lost"] == after - before
    assert (after > before) - (after < before) == sign


def test_a_pair_with_a_failed_game_is_left_out(report, monkeypatch):
    monkeypatch.setattr("simulator.cli._batches.run._FAILURES_WRITTEN_OUT", 0)
    line = "compare cold.txt --against cold.txt --games 4 --bots tests.sim.bots:Raises,random --swap"
    found = report(line, "-1 Swamp; +1 Island", status=1)
    assert (found["errors"], found["difference"]["pairs"]) == (4, 2)


@pytest.mark.parametrize("file", ["new.txt", "new.dek"])
def test_the_new_list_is_saved_with_its_sideboard(mtgsim, desk, field, file):
    (desk / "mine.txt").write_text("8 Mountain\n1 Swamp\n6 Test Comet\n1 Swamp\n\nSideboard\n2 Swamp\n")
    swap = "-2 swamp, +1 Mountain, +2x Krenko, Mob Boss"
    result = mtgsim(f"compare mine.txt --against field --games 1 --save {file} --swap", swap)
    saved = read_decklist(file)
    assert saved.counts(Section.MAIN) == {"Mountain": 9, "Test Comet": 6, "Krenko, Mob Boss": 2}
    assert saved.counts(Section.SIDEBOARD) == {"Swamp": 2}
    assert "may be chance" in result.stdout and "from 16 cards to 17" in result.stderr


def test_a_swap_may_be_typed_loosely(desk):
    changes = read_swap("−Swamp;; + 2 mountain\n-1 Swamp +1 Island;")
    assert [(each.card.name, each.copies) for each in changes] == [("Swamp", -2), ("Mountain", 2), ("Island", 1)]
    changes = read_swap("–Swamp, +2X Talrand, Sky Summoner, -1 Island")
    assert [each.copies for each in changes] == [-1, 2, -1] and changes[1].card.name == "Talrand, Sky Summoner"


@pytest.mark.parametrize(
    ("swap", "message"),
    [
        ("1 Swamp", "needs a + or a -"),
        ("-1 Swamp; 1 Island", "'1 Island' needs a + or a -"),
        ("+1 Talrand, Sky Sumoner", "did you mean Talrand, Sky Summoner"),
        ("-1 Swamp; +1 Swamp", "changes nothing"),
        ("-3 Swamp", "the main deck has 2"),
        ("-1 Island", "the main deck has none"),
        ("+1 Mountian", "did you mean Mountain"),
        ("-10 Mountain", "mild.txt after the swap: a deck needs at least 7"),
    ],
)
def test_a_bad_swap_is_refused(mtgsim, swap, message):
    result = mtgsim("compare mild.txt --swap", swap)
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_new_list_must_be_legal_too(mtgsim):
    result = mtgsim("compare warren --against vanguard --format limited --swap", "-1 Mountain")
    assert result.exit_code == 2
    assert "after the swap: is not legal in limited" in result.stderr
