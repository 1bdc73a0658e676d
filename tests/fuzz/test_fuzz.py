"""A short run of each fuzzer, and the faults that `python -m benchmarks.fuzz` has found."""

import random

import pytest

from simulator.catalog.library import card_library, read_written
from simulator.inputs.errors import InputError
from simulator.inputs.strict_yaml import parse_documents
from simulator.lab.costs import symbols
from simulator.language.printed import PrintedCard, PrintedFace
from simulator.oracle.compiler import compile_card
from simulator.oracle.declined import Declined
from tests.fuzz.targets import TARGETS
from tests.table.sitting import deal

CASES = {
    "rules_text": 120,
    "card_yaml": 200,
    "decklist": 60,
    "scenario": 40,
    "journal": 15,
    "card_file": 20,
    "search": 25,
}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("MTGSIM_HOME", str(tmp_path / "home"))


@pytest.mark.parametrize("name", CASES)
def test_mutated_input_gets_a_result_or_a_clear_error(name, tmp_path):
    accepted = set()
    for seed in range(CASES[name]):
        (folder := tmp_path / str(seed)).mkdir()
        accepted.add(TARGETS[name](random.Random(seed), folder))
    assert accepted == {True, False}


def test_a_game_of_mutated_lines_goes_on(tmp_path):
    assert TARGETS["prompt"](random.Random(0), tmp_path)


@pytest.mark.parametrize(
    ("face", "cause"),
    [
        (PrintedFace("Idol", "Artifact", power="2", toughness="2"), "only a creature or Vehicle has stats"),
        (PrintedFace(" ", "Artifact"), "can't be typed"),
        (PrintedFace("Up; Down", "Artifact"), "can't be typed"),
    ],
)
def test_a_card_that_a_journal_could_not_read_again_is_declined(face, cause):
    with pytest.raises(Declined, match=cause):
        compile_card(PrintedCard("Idol", "normal", (face,)))


def test_a_card_of_rules_text_needs_a_name(tmp_path):
    (cards := tmp_path / "home/cards").mkdir(parents=True)
    (cards / "mine.yaml").write_text("type: Instant\ntext: Draw a card.")
    with pytest.raises(InputError, match=r"mine\.yaml:1: the key 'name' is missing"):
        card_library()


def test_a_card_file_may_end_in_capitals_and_a_hidden_one_is_passed_over(tmp_path):
    (cards := tmp_path / "home/cards").mkdir(parents=True)
    (cards / "MINE.YAML").write_text("name: Idol\ntype: Artifact")
    (cards / "._MINE.yaml").write_bytes(b"\0\5\x16\7")
    assert "Idol" in card_library()


@pytest.mark.parametrize(
    ("spell", "cause"),
    [
        ("{choose_one: [{draw: 1}, {scry: 1}], count: {at_least: -3}}", "from 0 to 10"),
        ("{choose_one: [{draw: 1}, {scry: 1}], count: 1000000, repeats: true}", "from 0 to 10"),
        ("{tap: {target: creature, count: {at_least: -1}}}", "from 0 to 1,000"),
        ("{extra_turns: 1000000}", "at most 100"),
    ],
)
def test_a_number_that_would_stop_the_game_is_refused(spell, cause):
    with pytest.raises(InputError, match=cause):
        read_written(*parse_documents(f"name: Omen\ntype: Sorcery\nspell: {spell}", "mine.yaml"))


def test_a_static_ability_cannot_speak_of_a_target():
    ability = "{cost_of: this, less: '{1}', times: {mana_value_of: {that_target: 1}}}"
    with pytest.raises(InputError, match="there is no target 1"):
        read_written(*parse_documents(f"name: Idol\ntype: Artifact\nabilities: [{ability}]", "mine.yaml"))


def test_a_number_too_long_to_read_is_an_unknown_symbol():
    assert [symbol.value for symbol in symbols(f"{{{'9' * 5000}}}{{1000000}}")] == [1, 1_000_000]


def test_a_table_command_after_an_arrow_is_not_understood():
    assert deal(manual=True).shared("keep", "keep", "-> life +3").startswith("Not understood")
