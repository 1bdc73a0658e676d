"""Questions that speak of the object which asks them."""

from simulator.protocol.answers import Pass
from tests.rules.boards import board


def test_a_target_other_than_the_source_names_it(with_catalog):
    ann = "battlefield: [Rosie Cotton of South Lane, 2 Plains], hand: [Raise the Alarm]"
    game = board(ann, script=["Ann: cast Raise the Alarm", "Ann: pass"])
    game.answer(Pass())
    assert game.decision.prompt.endswith("other than Rosie Cotton of South Lane")


def test_a_search_by_the_mana_value_of_the_source_names_it(with_catalog):
    ann = "battlefield: [3 Swamp], hand: [Shred Memory], library: [Mind Stone, Grizzly Bears]"
    game = board(ann, script=["Ann: activate Shred Memory", "Ann: pass"])
    game.answer(Pass())
    assert "Shred Memory" in game.decision.prompt.partition("search for")[2]
