"""Playing with the top card of a library revealed."""

from tests.rules.boards import board


def test_each_of_several_cards_is_on_show_before_it_is_drawn(with_catalog):
    ann = "battlefield: [Goblin Spy, 3 Island], hand: [Divination], library: [Shock, Gray Ogre, Swamp]"
    game = board(ann, script=["Ann: cast Divination", "resolve"])
    assert "Gray Ogre" in " ".join(line.text for line in game.log(2, since=0))


def test_each_of_several_cards_is_on_show_before_it_is_manifested(with_catalog):
    ann = "battlefield: [Goblin Spy, 4 Island, Forest], hand: [Ethereal Ambush], library: [Shock, Gray Ogre, Swamp]"
    game = board(ann, script=["Ann: cast Ethereal Ambush", "resolve"])
    assert "Gray Ogre" in " ".join(line.text for line in game.log(2, since=0))
