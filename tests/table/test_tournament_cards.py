"""Rooms, gifts, prepared spells and the sideboard, as a player meets them at the prompts."""

import pytest

from simulator import Chosen, Game, Pass
from simulator.decks.deck import parse_deck
from simulator.inputs.errors import Place
from simulator.language.vocabulary import Zone
from simulator.queries.zones import contents
from simulator.sim.plan import PackedDeck
from simulator.table.opening import opening_with_decks
from tests.table.sitting import ANN, BOB, side, sit

pytestmark = pytest.mark.usefixtures("with_catalog")
ANNEX = "Unholy Annex // Ritual Chamber"


def log(table, seat):
    return " ".join(line.text for line in table.session.game.log(seat))


def test_a_room_shows_its_locked_door_and_is_unlocked_by_that_name():
    table = sit(side("12 Scrubland", "Replenish", graveyard=ANNEX))
    table.ann("cast Replenish")
    assert "Locked: [Ritual Chamber]" in table.shared("show Unholy Annex")
    table.ann("unlock Ritual Chamber")
    assert table.names(ANN, "battlefield")[-2:] == ["Ritual Chamber", "Demon Token"]
    assert "Ann unlocks Ritual Chamber" in log(table, BOB)


def test_a_gift_for_the_only_opponent_takes_no_question():
    table = sit(side("Island", "Into the Flood Maw"), side("Grizzly Bears"))
    table.ann("1 with gift b1")
    assert table.names(BOB, "battlefield") == ["Fish Token"]
    assert "Ann promises Bob a gift" in log(table, BOB)


def test_harmonize_is_a_verb():
    table = sit(side("2 Island; Hill Giant", graveyard="Winternight Stories"))
    table.ann("harmonize Winternight", "Hill Giant")
    assert "Ann casts Winternight Stories with harmonize" in log(table, BOB)


def test_a_prepared_spell_is_offered_from_exile():
    table = sit(side("5 Forest", "Emeritus of Abundance", graveyard="Shock"))
    table.ann("1")
    assert [way.label for way in table.frame(ANN).ways if not way.obstacle] == ["x1"]
    table.ann("x1 -> Shock")
    assert table.names(ANN, "hand") == ["Shock"]


def test_a_card_that_is_wished_for_without_revealing_it_stays_secret():
    table = sit(side("3 Swamp", "Death Wish", sideboard="Craw Wurm; Shock"))
    table.ann("1", "yes", "Craw Wurm")
    assert table.names(ANN, "hand") == ["Craw Wurm"]
    assert "Ann puts a card from outside the game" in log(table, BOB)
    assert "Craw Wurm" not in log(table, BOB) + repr(table.frame(BOB))


@pytest.mark.parametrize(("card", "set_out"), [("Pop Quiz", 2), ("Burning Wish", 2), ("Shock", 0)])
def test_a_sideboard_is_in_reach_only_of_a_deck_that_can_fetch_from_it(card, set_out):
    deck = parse_deck(f"4 {card}\n20 Island\nSideboard\n2 Environmental Sciences")
    saved = opening_with_decks([deck, deck], ("Ann", "Bob"), 1, ANN, {}).game({}, Place("a test"))
    for game in (Game([deck, deck]), saved, Game([PackedDeck.of(deck).unpack()] * 2)):
        assert len(contents(game._world, Zone.SIDEBOARD, ANN)) == set_out


def test_a_card_that_is_revealed_from_the_opening_hand_triggers_in_the_first_upkeep():
    game = Game([parse_deck("20 Chancellor of the Dross"), "vanguard"], seed=1, first=BOB)
    game.answer(Chosen(("keep",)))
    game.answer(Chosen(("keep",)))
    game.answer(Chosen(tuple(option.value for option in game.decision.options[:1])))
    while game.view().stack:
        game.answer(Pass())
    assert [player.life for player in game.view().players] == [23, 17]
