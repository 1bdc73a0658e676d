"""`show`, `why` and `history`, and what the hand terminal remembers."""

import pytest

from simulator.terminal.private.compose import compose
from simulator.terminal.private.page import format_page
from tests.table.sitting import ANN, BOB, side, sit


def page(game, seat):
    return format_page(compose(game.frame(seat)))


def test_why_explains_each_effect_in_layer_order():
    game = sit(side("2 Island; Forest; Glorious Anthem; Serra Angel", "Turn to Frog; Giant Growth"))
    game.ann("cast Giant Growth -> Angel", "cast Turn to Frog -> Angel")
    _, printed, *effects, now, attack, block = (line.strip() for line in game.shared("why Angel").splitlines())
    assert printed.startswith("Printed: 4/4 white") and now.startswith("Now: 5/5 blue")
    assert [line.partition(":")[0] for line in effects] == [*["Turn to Frog"] * 4, "Glorious Anthem", "Giant Growth"]
    assert all("613" in line for line in effects)
    assert (attack, block) == ("It can attack", "It can block")


def test_why_gives_the_rule_that_stops_a_cast_an_attack_or_a_block():
    game = sit(side("2 Forest; Wind Drake", "Grizzly Bears; Craw Wurm"), side("Gray Ogre; Island", "Island"))
    assert "It can't be cast now" in game.ann("why Craw Wurm")
    game.ann("cast Bears")
    assert "(117.1a)" in game.ann("why Craw Wurm")
    game.bob("")
    assert "(302.6)" in game.shared("why Bears")
    game.ann("attack Drake")
    assert "It can't block Wind Drake" in game.bob("why Ogre") and "702.9" in game.bob("why Ogre")


def test_history_follows_a_card_through_its_zones():
    game = sit(side("Island; 2 Forest; Mountain; Grizzly Bears", "Unsummon; Lightning Bolt"))
    game.ann("cast Unsummon -> Bears", "cast Bears", "cast Bolt -> Bears")
    story = game.shared("history Bears")
    moments = ("began the game", "Unsummon", "to the hand", "to the stack", "took 3 damage", "to the graveyard")
    places = [story.index(words) for words in moments]
    assert places == sorted(places)


def test_history_tells_only_its_owner_when_a_card_was_drawn():
    game = sit(side(), side("2 Forest", library="Grizzly Bears; 5 Wastes"))
    game.shared("end", "cast Bears")
    assert "draw" in game.bob("history Bears")
    assert "draw" not in game.ann("history Bears") and game.ann("history Bears") == game.shared("history Bears")


def test_history_does_not_tell_which_of_two_copies_was_cast():
    stories = set()
    for copy in (0, 1):
        game = sit(side("Island; 2 Forest; Grizzly Bears", "Unsummon; Grizzly Bears"))
        game.ann("cast Unsummon -> a4")
        game.ann(game.frame(ANN).hand[copy].label)
        stories.add((game.bob("history Bears"), game.bob("show Ann hand")))
    assert len(stories) == 1


@pytest.mark.parametrize("line", ["show {}", "why {}", "history {}", "show {} at turn 1"])
def test_a_hidden_card_is_answered_for_as_though_it_were_not_there(line):
    holding, empty_handed = (sit(side(), side("", held)) for held in ("Counterspell", "Island"))
    for name in ("Counterspell", "Counters", "Counterspel", "1"):
        for ask in ("ann", "shared"):
            assert getattr(holding, ask)(line.format(name)) == getattr(empty_handed, ask)(line.format(name))


def test_show_gives_any_card_zone_or_effect():
    game = sit(side("Forest; Glorious Anthem; Grizzly Bears", "Giant Growth; Fog"), side(graveyard="Clone"))
    game.ann("cast Growth -> Bears")
    assert "6/6" in game.shared("show a3")
    assert "Flying" in game.shared("show serra angel")
    assert game.shared("show Bob's graveyard") == "Bob's graveyard: g2 Clone"
    assert [line.split()[0] for line in game.shared("show effects").splitlines()] == ["Giant", "a2"]
    assert "Ann casts Giant Growth" in game.shared("show log")
    assert "Fog" in game.ann("show my hand") and "Fog" not in game.shared("Ann: show my hand")
    assert game.ann(f"show {game.number(ANN, 'Fog')}").startswith("Fog")


def test_show_at_turn_n_is_as_the_asker_knew_it_then():
    game = sit(side("Swamp; Mountain", "Duress; Lightning Bolt"), side("Gray Ogre", "Fog; Clone"))
    game.shared("end", "end", "", "cast Bolt -> Ogre", "cast Duress -> Bob")
    assert "Gray Ogre" in game.ann("show at turn 3") and "Gray Ogre" not in game.ann("show")
    assert "Clone" in game.ann("show their hand") and "Clone" not in game.ann("show their hand at turn 3")
    assert "Lightning Bolt" in game.ann("show my hand at turn 1")
    assert game.ann("show Serra Angel at turn 1").startswith("Not understood")
    assert game.ann("show at turn 4") == "Refused: there has been no turn 4"


def test_the_hand_terminal_remembers_revealed_cards_until_they_leave():
    game = sit(side("Swamp", "Duress"), side("", "Fog; Forest; Clone", library="Sleep; 5 Wastes"))
    game.shared("cast Duress -> Bob", "end")
    assert "in Bob's hand: Forest, Clone" in page(game, ANN) and "Sleep" not in page(game, ANN)
    game.bob("play Forest")
    assert "in Bob's hand: Clone" in page(game, ANN)


def test_the_hand_terminal_remembers_places_in_a_library_until_a_shuffle():
    ann = side("4 Island; Terramorphic Expanse", "Preordain; Time Ebb", library="Fog; Clone; 3 Wastes")
    game = sit(ann, side("Gray Ogre"))
    game.ann("cast Preordain", "Fog", "cast Time Ebb -> Ogre")
    assert "#4 Fog" in page(game, ANN) and "Fog" not in page(game, BOB)
    assert "#1 Gray Ogre" in page(game, ANN) and "#1 Gray Ogre" in page(game, BOB)
    game.ann("activate Terramorphic", "none")
    assert "Fog" not in page(game, ANN)
