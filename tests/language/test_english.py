import pytest
from msgspec.structs import replace

from simulator.catalog.library import card_library
from simulator.language.card import Abilities
from simulator.language.english import card_text
from simulator.language.english.instructions import effect
from simulator.language.keywords import expand
from simulator.oracle.compiler import compile_card
from tests.oracle.support import invented

TEXTS = {
    "Abrade": "Choose one:\n• Abrade deals 3 damage to target creature.\n• Destroy target artifact.",
    "Fireball": "This spell costs {1} more for each target beyond the first.\n"
    "Fireball deals X damage, split evenly and rounded down, among any number of targets.",
    "Forest": "({T}: Add {G}.)",
    "Gray Ogre": "",
    "Mana Leak": "Counter target spell unless that spell's controller pays {3}.",
    "Kird Ape": "As long as you control a Forest, this creature gets +1/+2.",
    "Krenko, Mob Boss": "{T}: Create a 1/1 red Goblin creature token for each Goblin you control.",
    "Siege-Gang Commander": "When this creature enters, create three 1/1 red Goblin creature tokens.\n"
    "{1}{R}, sacrifice a Goblin: This creature deals 2 damage to any target.",
    "Treetop Village": "This land enters tapped.\n{T}: Add {G}.\n{1}{G}: Until end of turn, this land "
    "becomes a green Ape creature with base power and toughness 3/3, "
    "keeps its other card types and gains trample.",
    "Vampire Nighthawk": "Flying, deathtouch, lifelink",
    "Wily Goblin": "When this creature enters, create a colourless Treasure artifact token with "
    '"{T}, sacrifice this permanent: Add one mana of any colour."',
}


@pytest.mark.parametrize("name", TEXTS)
def test_a_card_reads_as(name):
    assert card_text(card_library().card(name).faces[0]) == TEXTS[name]


RETOLD = {
    "Look at the top five cards of your library. Put two of them into your hand and the rest on the bottom of your "
    "library in any order.": "Look at the top five cards of your library. Put two cards from among them into their "
    "owner's hand. Put the rest on the bottom of the library.",
    "Put a card from your hand on top of your library.": "Put a card from your hand on top of your library.",
    "Swampcycling {4}": "Swampcycling {4}",
    "Basic landcycling {4}": "Basic landcycling {4}",
}


@pytest.mark.parametrize("text", RETOLD)
def test_a_compiled_line_is_retold_as(text):
    face = compile_card(invented(f"{text}\nScry 1.")).front
    told = card_text(replace(face, abilities=Abilities(face.abilities.written)))
    assert told[: -len(" Scry 1.")] == RETOLD[text]


def test_what_plot_allows_is_told_in_a_players_words():
    [plot] = compile_card(invented("Scry 1.\nPlot {1}")).front.abilities.written
    assert effect(expand(plot)[1].do[-1]) == (
        "you may cast that card without paying its mana cost if it is a later turn and you could cast a sorcery"
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [("Target creature explores.", "have target creature explore"), ("Goad target creature.", "goad target creature")],
)
def test_a_keyword_action_names_its_object_outside_brackets_which_screens_take_for_a_reminder(text, said):
    assert effect(compile_card(invented(text)).front.spell.do[0]) == said
