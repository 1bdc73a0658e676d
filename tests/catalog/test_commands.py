"""`mtgsim cards show`, `search` and `coverage`."""

import json

import pytest

from simulator.catalog import coverage
from simulator.catalog.library import card_library
from simulator.inputs.strict_yaml import parse_documents
from simulator.language.card_yaml import read_card
from simulator.oracle.declined import Declined
from tests.catalog.support import atomic, face, halves, imported, lines, run, scryfall


@pytest.fixture
def cards(monkeypatch):
    """A few cards, and a compiler whose reach doesn't change between releases."""

    def compile_card(printed):
        text = printed.faces[0].text
        if " then " in text:
            word = text.split()[-1]
            raise Declined(f"can't read {word!r}", text, text.index(word), missing=word)

    monkeypatch.setattr(coverage, "compile_card", compile_card)
    imported(
        atomic(
            face(printings=["AAA"]),
            face("Serra Angel", printings=["AAA"], legalities={"vintage": "Restricted"}),
            face("Dull Troll", text="Scry 1, then juggle", printings=["AAA"], legalities={"modern": "Banned"}),
            face("Famous Troll", text="Scry 1, then yodel", printings=["BBB"], edhrecRank=1),
            *halves("Up // Down", text="Scry 2, then juggle", printings=["BBB"]),
        )
    )


def report(*options):
    return json.loads(run("cards", "coverage", "--json", *options).stdout)


def test_coverage_by_set_and_format(cards):
    in_set = report("--set", "aaa")
    assert (in_set["playable"], in_set["handwritten"]) == (["Moss Troll", "Serra Angel"], ["Serra Angel"])
    assert in_set["declined"] == {"Dull Troll": "can't read 'juggle'"}
    assert in_set["sets"] == {"AAA": {"cards": 3, "handwritten": 1, "compiled": 1}}
    assert list(report("--format", "Modern")["declined"]) == ["Famous Troll", "Up // Down"]
    assert report("--format", "vintage", "--set", "AAA")["playable"] == ["Serra Angel"]
    assert ["AAA", "3", "1", "1", "66.6%"] in map(str.split, run("cards", "coverage").stdout.splitlines())
    assert "did you mean modern?" in run("cards", "coverage", "--format", "modren", status=2).stderr
    assert "the sets are AAA, BBB" in run("cards", "coverage", "--set", "XYZ", status=2).stderr


def test_what_is_missing_is_ranked_by_cards_or_by_popularity(cards):
    assert [(gap["missing"], gap["cards"]) for gap in report()["missing"]] == [("juggle", 2), ("yodel", 1)]
    assert [gap["missing"] for gap in report("--popular")["missing"]] == ["yodel", "juggle"]


def test_several_processes_give_the_verdicts_of_one(monkeypatch):
    monkeypatch.setattr(coverage, "_WORTH_A_PROCESS", 1)
    pool = imported(atomic(face(), face("Serra Angel"), face("Odd Troll", text="Juggle."), face("Zed", text="Yodel.")))
    records = list(pool.catalog.records())
    assert list(coverage.verdicts(pool, records, jobs=2)) == [coverage.verdict(pool, record) for record in records]


def test_show_points_at_the_words_that_stopped_a_card(cards):
    shown = run("cards", "show", "dull", "troll").stdout.splitlines()
    at = shown.index("Declined    can't read 'juggle'")
    assert shown[at + 1 : at + 4] == [
        "            Scry 1, then juggle",
        "                         ^",
        "Banned      modern",
    ]  # fmt: skip
    assert "Playable    compiled" in run("cards", "show", "Moss Troll").stdout
    assert "it is declined" in run("cards", "show", "Dull Troll", "--yaml", status=2).stderr
    assert json.loads(run("cards", "show", "Down", "--json").stdout)["reason"] == "can't read 'juggle'"


def test_search_says_what_is_playable(cards):
    rows = run("cards", "search", "troll", "-t:land", "s:aaa").stdout.splitlines()
    assert [row.split()[:2] for row in rows[:2]] == [["declined", "Dull"], ["playable", "Moss"]]
    assert rows[2:] == ["2 cards, 1 playable."]
    found = json.loads(run("cards", "search", "is:declined", "o:then juggle", "--json").stdout)
    assert [(card["name"], card["playable"]) for card in found] == [("Dull Troll", False), ("Up // Down", False)]
    assert "These are 1 of 3 cards" in run("cards", "search", "is:declined", "--limit", "1").stdout
    assert "--json" in run("cards", "search", "troll", "--jsno", status=2).stderr


@pytest.mark.parametrize(("term", "fact"), [("usd<1", "prices"), ("r:mythic", "rarities")])
def test_an_empty_search_names_the_fact_that_was_never_imported(cards, term, fact):
    assert f"The catalog has no {fact}." in run("cards", "search", term).stderr
    assert not run("cards", "search", "t:unicorn").stderr
    imported(lines(scryfall("Dear Troll", rarity="rare", prices={"usd": "12.00"})))
    result = run("cards", "search", term)
    assert (result.stdout, result.stderr) == ("No card fits.\n", "")


def test_without_a_catalog_the_commands_say_how_to_get_one():
    assert "Playable" in run("cards", "show", "Serra Angel").stdout
    assert "mtgsim cards update" in run("cards", "show", "Moss Troll", status=2).stderr
    assert "mtgsim cards update" in run("cards", "search", "angel").stderr
    assert "mtgsim cards update" in run("cards", "coverage", "--set", "FDN", status=2).stderr


def test_the_yaml_of_every_built_in_card_reads_back_the_same():
    for card in card_library():
        [document] = parse_documents(run("cards", "show", card.name, "--yaml").stdout, "shown")
        assert read_card(document) == card


def test_a_files_text_can_not_control_the_terminal():
    wipe = "\x1b[2J"
    card = scryfall(f"Troll{wipe}", oracle_text=wipe, set=wipe, rarity=wipe, power=wipe, legalities={wipe: "legal"})
    imported(lines(card))
    for arguments in (["show", f"Troll{wipe}"], ["search", "troll"], ["coverage"]):
        printed = run("cards", *arguments).stdout
        assert "\\x1b[2" in printed and "\x1b" not in printed
