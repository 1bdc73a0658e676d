"""An imported card's abilities are shown in the card's own words."""

import pytest
from msgspec.structs import replace

from simulator.language.abilities import Triggered
from simulator.language.english.own_words import own_words
from simulator.oracle.compiler import compile_card
from tests.oracle.support import invented

MILLS = "When Marsh Omen enters, each opponent mills two cards."
UPKEEP = "At the beginning of your upkeep, investigate."
LANDFALL = "Landfall — Whenever a land you control enters, you gain 1 life."
GROWS = "{2}, {T}: Target creature gets +X/+X until end of turn, where X is the number of Rats you control."
GRANTS = 'Rats you control have "{T}: Add {B}."'


def creature(*lines):
    return compile_card(invented("\n".join(lines), "Creature — Rat")).front


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Flying", MILLS, GROWS, f"{UPKEEP} (Make a Clue.)"], [None, MILLS, GROWS, UPKEEP]),
        ([GRANTS, LANDFALL, GROWS], [None, LANDFALL, GROWS]),
        (["When Marsh Omen dies, choose one —", "• Draw a card.", "• You gain 2 life.", UPKEEP], [None, UPKEEP]),
    ],
)
def test_each_ability_has_its_own_line(lines, expected):
    face = creature(*lines)
    assert [own_words(each, face) for each in face.abilities.written] == expected


def test_no_line_is_guessed_when_lines_and_abilities_do_not_pair_off():
    face = creature(MILLS, UPKEEP)
    for text in (MILLS, f"{UPKEEP}\n{MILLS}"):
        reworded = replace(face, abilities=replace(face.abilities, text=text))
        assert [own_words(each, reworded) for each in face.abilities.written] == [None, None]


@pytest.mark.parametrize(
    ("reminder", "expected"), [(" (Cast it cheaply.)", "Madness {G}: Cast it cheaply."), ("", None)]
)
def test_the_trigger_of_a_keyword_is_told_by_its_reminder(reminder, expected):
    face = creature(f"Madness {{G}}{reminder}")
    assert [own_words(each, face) for each in face.abilities.of(Triggered)] == [expected]
