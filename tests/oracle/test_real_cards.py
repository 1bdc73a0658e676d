"""How many real cards compile, and that each survives being stored."""

import zlib
from functools import cache

import pytest

from simulator.catalog.library import card_library
from simulator.inputs.strict_yaml import parse_documents
from simulator.language.card_yaml import read_card
from simulator.language.english import card_text
from simulator.language.meaning import meaning
from simulator.oracle.compiler import compile_card
from simulator.oracle.declined import Declined
from tests.oracle.support import outcome

SETS = ("FDN", "M10", "M21")
compiled = cache(outcome)


def group(real_cards, name):
    """A set, or one card in forty. A hash picks those, so that new cards don't change which."""
    records = real_cards.values()
    if name == "sample":
        return {each.name: compiled(each.printed) for each in records if zlib.crc32(each.name.encode()) % 40 == 0}
    return {each.name: compiled(each.printed) for each in records if name in each.sets}


def declined_in(cards):
    return {name: str(card) for name, card in cards.items() if isinstance(card, Declined)}


def test_each_built_in_card_means_what_its_real_text_does(real_cards):
    different = [
        card.name
        for card in card_library()
        if meaning(card.faces[0]) != meaning(compile_card(real_cards[card.name].printed).faces[0])
    ]
    assert different == []


@pytest.mark.parametrize(("name", "share"), [*((each, 0.95) for each in SETS), ("sample", 0.7)])
def test_enough_cards_compile(real_cards, name, share):
    cards = group(real_cards, name)
    assert len(cards) > 200
    assert 1 - len(declined_in(cards)) / len(cards) >= share


@pytest.mark.parametrize("name", [*SETS, "sample"])
def test_a_compiled_card_reads_back_from_its_yaml_and_has_english(real_cards, name):
    for card in group(real_cards, name).values():
        if not isinstance(card, Declined):
            assert read_card(parse_documents(card.source, card.name)[0]) == card
            assert all(card_text(face) for face in card.faces if face.abilities.written or face.spell.do), card.name
