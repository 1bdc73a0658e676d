"""An offer speaks to the player who is asked."""

import pytest

from simulator import Cast, Choose, Chosen, Pass
from simulator.catalog.pool import card_pool
from simulator.language.english.offers import offer_text
from tests.bots.playing import card, game_at, pass_until
from tests.table.sitting import ANN, BOB, side

pytestmark = pytest.mark.usefixtures("with_catalog")


def offer(game, seat, spell, *targets):
    game.answer(Cast(card(game, seat, spell).id))
    for target in targets:
        game.answer(Chosen((target,)))
    decision = pass_until(game, Choose).decision
    return decision.seat, decision.prompt


@pytest.mark.parametrize(("seat", "land"), [(ANN, "Mountain"), (BOB, "Forest")])
def test_a_search_is_one_question(seat, land):
    game = game_at(side("2 Mountain", "Cleansing Wildfire"), side("Forest"))
    assert offer(game, ANN, "Cleansing Wildfire", card(game, seat, land).id) == (
        seat,
        "Cleansing Wildfire: Search your library for a basic land card, "
        "put it onto the battlefield tapped, then shuffle?",
    )


def test_a_payment_names_what_is_at_stake():
    game = game_at(side("9 Forest", "Craw Wurm"), side("2 Island", "Mana Leak"))
    game.answer(Cast(card(game, ANN, "Craw Wurm").id))
    game.answer(Pass())
    wurm = card(game, ANN, "Craw Wurm").id
    assert offer(game, BOB, "Mana Leak", wurm) == (ANN, "Mana Leak: Pay {3}? If not: Counter Craw Wurm.")


def test_what_the_controller_would_do_is_told_with_their_name():
    game = game_at(side("3 Forest", "Grizzly Bears"), side("Rhystic Study"))
    assert offer(game, ANN, "Grizzly Bears") == (ANN, "Rhystic Study: Pay {1}? If not: Bob may draw a card.")


def test_a_payment_names_what_it_buys():
    game = game_at(side("2 Mountain; Iron Star", "Raging Goblin"))
    assert offer(game, ANN, "Raging Goblin") == (ANN, "Iron Star: Pay {1}? If you do: You gain 1 life.")


def test_a_source_of_the_chosen_colour_is_not_called_a_permanent():
    pool = card_pool()
    face = pool.playable(pool.require("Story Circle")).front
    text = offer_text(face.abilities.activated[0].do, face)
    assert text.count("a source of the chosen colour") == 2
    assert "permanent" not in text


def test_a_creature_that_has_died_is_called_a_card():
    game = game_at(side("Mountain; Flitting Guerrilla", "Shock"))
    prompt = offer(game, ANN, "Shock", card(game, ANN, "Flitting Guerrilla").id)[1]
    assert prompt.startswith("Flitting Guerrilla: Exile this card?")


def test_one_card_that_was_seen_is_not_called_several():
    game = game_at(side("Delver of Secrets"), step="end", active="Bob")
    assert pass_until(game, Choose).decision.prompt == "Delver of Secrets: Reveal that card?"
