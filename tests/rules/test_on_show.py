"""Playing with the top card of a library revealed."""

from simulator.protocol.answers import Pass
from tests.rules.boards import board


def test_each_of_several_cards_is_on_show_before_it_is_drawn(with_catalog):
    ann = "battlefield: [Goblin Spy, 3 Island], hand: [Divination], library: [Shock, Gray Ogre, Swamp]"
    game = board(ann, script=["Ann: cast Divination", "resolve"])
    assert "Gray Ogre" in " ".join(line.text for line in game.log(2, since=0))


def test_each_of_several_cards_is_on_show_before_it_is_manifested(with_catalog):
    ann = "battlefield: [Goblin Spy, 4 Island, Forest], hand: [Ethereal Ambush], library: [Shock, Gray Ogre, Swamp]"
    game = board(ann, script=["Ann: cast Ethereal Ambush", "resolve"])
    assert "Gray Ogre" in " ".join(line.text for line in game.log(2, since=0))


def test_a_new_top_card_is_on_show_for_a_choice_later_in_the_resolution(with_catalog):
    ann = "battlefield: [Goblin Spy, Mountain], hand: [Faithless Looting, Forest], library: [Shock, Swamp, Gray Ogre]"
    game = board(ann, script=["Ann: cast Faithless Looting", "Ann: pass"])
    game.answer(Pass())
    assert "discard" in game.decision.prompt
    assert "Gray Ogre" in repr(game.view(1))
