"""Plays that a person would find foolish, and the reasons that are given for the right ones."""

import random

import pytest

from simulator import Attacks, Cast, Choose, DeclareAttackers, DeclareBlockers, Pass
from simulator.bots.greedy import ranked
from simulator.bots.search import SearchBot
from simulator.game.sight import Sight
from tests.bots.playing import card, game_at, greedy_answer, names, pass_until, play_turn
from tests.table.sitting import ANN, BOB, side

pytestmark = pytest.mark.usefixtures("with_catalog")


def advice(game):
    return SearchBot(random.Random(1)).advise(game.decision, Sight(game, ANN))


def at_bobs_end_step(ann, bob):
    game = play_turn(game_at(ann, bob, active="Bob"), bots=(), until="end")
    game.answer(Pass())
    return game


@pytest.mark.parametrize("lands", ["", "; Forest"])
def test_a_sacrifice_waits_for_the_mana_that_its_trigger_asks_for(lands):
    game = at_bobs_end_step(side(f"Nihil Spellbomb{lands}"), side(graveyard="10 Grizzly Bears"))
    assert greedy_answer(game) == advice(game).answer == Pass()


def test_a_reason_gives_the_gain_and_then_the_cost():
    game = at_bobs_end_step(side("Nihil Spellbomb; Swamp", library="9 Swamp"), side(graveyard="10 Grizzly Bears"))
    assert ranked(game.decision, Sight(game, ANN))[0].reason == (
        "it draws 1 card and takes cards from the opponent's graveyard, at the cost of Nihil Spellbomb"
    )
    assert names(play_turn(game), ANN, "hand") == ["Swamp"]
    assert names(game, BOB, "graveyard") == []


def test_what_gives_a_card_back_is_sacrificed_first():
    game = at_bobs_end_step(
        side("6 Vault of Whispers; Ichor Wellspring", "Reckoner's Bargain", library="9 Swamp"), None
    )
    assert names(play_turn(game), ANN, "graveyard") == ["Ichor Wellspring", "Reckoner's Bargain"]


def test_burn_is_not_spent_on_what_leaves_something_better():
    game = game_at(side("Mountain", "Lightning Bolt"), side("Doomed Dissenter"))
    assert greedy_answer(game) == advice(game).answer == Pass()


@pytest.mark.parametrize(
    ("hand", "spells", "fetched"),
    [
        ("Cast Down; Writhing Chrysalis", "4 Cast Down", "Swamp"),
        ("Cast Down; Writhing Chrysalis", "4 Lightning Bolt", "Mountain"),
        ("Sign in Blood; Lightning Bolt", "4 Lightning Bolt", "Swamp"),
        ("", "4 Cast Down; Craw Wurm", "Swamp"),
    ],
)
def test_a_land_is_fetched_for_the_colours_that_hand_and_deck_lack(hand, spells, fetched):
    ann = side("Drossforge Bridge; Forest; Evolving Wilds", hand, library=f"Forest; Mountain; Swamp; {spells}")
    game = game_at(ann)
    game.answer(greedy_answer(game))
    [chosen] = greedy_answer(pass_until(game, Choose)).values
    assert Sight(game, ANN).face(chosen).name == fetched


@pytest.mark.parametrize("creature", ["Wall of Roots", "Llanowar Elves"])
def test_premium_removal_waits_for_a_threat(creature):
    game = game_at(side("2 Swamp", "Cast Down"), side(creature))
    assert names(play_turn(game), ANN, "hand") == ["Cast Down"]


def test_search_neither_spends_removal_on_a_wall_nor_aims_it_there():
    assert advice(game_at(side("2 Swamp", "Cast Down"), side("Wall of Roots"))).answer == Pass()
    game = game_at(side("2 Swamp", "Cast Down"), side("Wall of Roots; Grizzly Bears"))
    game.answer(Cast(card(game, ANN, "Cast Down").id))
    assert advice(game).reason == "it destroys Grizzly Bears"


def test_a_wall_is_removed_for_a_lethal_attack():
    game = game_at(side("2 Swamp; Grizzly Bears", "Cast Down"), side("Wall of Roots", life=2))
    assert play_turn(game, bots=(ANN, BOB)).outcome.winner == ANN


def test_a_small_creature_is_given_to_kill_a_better_one_with_menace():
    game = game_at(side("6 Swamp; Nightmare; Blood Artist", life=10), side("Boggart Brute"), active="Bob")
    pass_until(game, DeclareAttackers).answer(Attacks(((card(game, BOB, "Boggart Brute").id, ANN),)))
    game.answer(advice(pass_until(game, DeclareBlockers)).answer)
    play_turn(game, bots=(ANN, BOB))
    assert (names(game, ANN, "graveyard"), names(game, BOB, "graveyard")) == (["Blood Artist"], ["Boggart Brute"])
    assert Sight(game, ANN).lives() == {ANN: 12, BOB: 18}


def test_an_amount_in_a_loop_is_that_of_the_one_of_the_loop():
    loop = {"for_each": {"each": "Creature"}, "do": {"draw": {"power_of": "the one"}}}
    tally = {"token": {"type": "Artifact", "abilities": [{"cost": "{T}", "do": loop}]}}
    game = at_bobs_end_step({"battlefield": [tally, "Hill Giant"]}, None)
    assert ranked(game.decision, Sight(game, ANN))[0].reason == "it draws 3 cards"
