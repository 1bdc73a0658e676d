"""A user's cards that are written as rules text."""

import pytest

from simulator.catalog.library import card_library
from simulator.catalog.pool import card_pool
from simulator.inputs.errors import InputError, Place
from simulator.inputs.strict_yaml import parse_documents
from simulator.language.card_yaml import read_card
from simulator.language.meaning import meaning
from tests.oracle.support import tree

TOAD = 'name: Marsh Toad\ncost: "{1}{G}"\ntype: Creature — Frog\nstats: 1/3\n'
SPLIT = """name: Ebb // Bog
layout: split
faces:
  - {name: Ebb, cost: "{U}", type: Instant, text: Scry 7.}
  - {name: Bog, cost: "{B}", type: Sorcery, text: %s}
"""


def test_rules_text_and_the_card_language_make_the_same_card(own_cards):
    own_cards.write_text(TOAD + "text: |\n  Reach\n  When Marsh Toad dies, you gain 7 life.\n", encoding="utf-8")
    [written] = parse_documents(TOAD + "abilities: [reach, {when: {dies: this}, do: {gain_life: 7}}]", "toad")
    assert meaning(card_library().card("Marsh Toad").faces[0]) == meaning(read_card(written).faces[0])


def test_each_face_may_have_text(own_cards):
    own_cards.write_text(SPLIT % "You gain 7 life.", encoding="utf-8")
    assert tree(card_library().card("Ebb // Bog")) == "[{scry: 7}] [{gain_life: 7}]"


def test_an_error_points_at_the_word(own_cards):
    own_cards.write_text(TOAD + "text: When Marsh Toad dies, juggle a Frog.\n", encoding="utf-8")
    with pytest.raises(InputError) as raised:
        card_library()
    cause, line, pointer = raised.value.cause.splitlines()
    assert raised.value.place == Place(str(own_cards), 5)
    assert cause == "Marsh Toad: can't read “juggle a Frog.”"
    assert pointer.index("^") == line.index("juggle")


@pytest.mark.parametrize("text", ["Juggle", "Juggle.", "Juggle 2", "Reach, juggle", "You juggle."])
def test_an_error_points_at_the_word_of_a_short_line(own_cards, text):
    own_cards.write_text(TOAD + f"text: {text}\n", encoding="utf-8")
    with pytest.raises(InputError) as raised:
        card_library()
    _, line, pointer = raised.value.cause.splitlines()
    assert pointer.index("^") == line.lower().index("juggle")


@pytest.mark.parametrize("name", ["Ebb", "bog", "Ebb // Bog"])
def test_a_card_is_found_by_either_face(own_cards, name):
    own_cards.write_text(SPLIT % "You gain 7 life.", encoding="utf-8")
    pool = card_pool()
    assert pool.playable(pool.require(name)).name == "Ebb // Bog"


BAD_CARDS = [
    (SPLIT % "When the moon is full croak at each of the Frogs.", 5, "Ebb // Bog: can't read"),
    (TOAD + "text: Reach\nabilities: [flying]\n", 6, "abilities"),
    (TOAD + "text: Reach\nformat: 99\n", 6, "needs a newer one"),
    (TOAD + "text: [Reach]\n", 5, "expected"),
    (TOAD + "text: Reach\ncolours: [teal]\n", 6, "teal"),
    (TOAD.replace("{G}", "{HW}") + "text: Reach\n", 2, "{HW}"),
    (TOAD.replace("stats: 1/3\n", "") + "text: Reach\n", 1, "power and toughness"),
    ("name: Marsh Toad\ntext: Reach\n", 1, "the key 'type' is missing"),
]


@pytest.mark.parametrize(("text", "line", "cause"), BAD_CARDS, ids=[cause for _, _, cause in BAD_CARDS])
def test_a_bad_card_is_refused_with_its_place_and_cause(own_cards, text, line, cause):
    own_cards.write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as raised:
        card_library()
    assert cause in raised.value.cause
    assert raised.value.place == Place(str(own_cards), line)
