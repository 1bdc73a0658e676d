"""A table of three or four."""

import pytest

from simulator.inputs.errors import InputError
from simulator.terminal.private.compose import compose
from simulator.terminal.private.page import format_page
from tests.table.sitting import ANN, BOB, CY, DEE, deal, side, sit_around
from tests.table.typist import play

ARMY = side("Grizzly Bears; Gray Ogre; Mountain", "Lightning Bolt")
WALL = side("Giant Spider")
WARY = side("Island", "Unsummon")
SEER = side("3 Island", "Divination")


def lives(game):
    return [player.life for player in game.view.players]


def test_a_commander_keeps_its_handle():
    leaders = [side(command="Krenko, Mob Boss") for _ in range(2)]
    game = sit_around(side("Plains", command="Isamaru, Hound of Konda"), *leaders)
    game.ann("z1")
    assert [[card.handle for card in player.command] for player in game.view.players] == [[], ["z2"], ["z3"]]


def test_an_attack_says_whom():
    game = sit_around(side("Grizzly Bears; Gray Ogre"), {}, {}, {})
    assert game.ann("attack all") == "Not understood: say whom to attack: attack all -> PLAYER"
    game.ann("attack Bears -> Dee; Ogre -> b")
    assert lives(game) == [20, 18, 20, 18]
    assert "Ann attacks Dee with Grizzly Bears" in game.log


def test_with_one_opponent_left_it_need_not():
    game = sit_around(side("Grizzly Bears"), {}, {})
    game.bob("concede")
    game.ann("attack all")
    assert lives(game) == [20, 20, 18]


def test_opp_is_a_question_among_several():
    game = sit_around(ARMY, {}, {})
    assert "Which 'opp'?" in game.ann("cast Bolt -> opp")
    game.ann("Cy")
    assert lives(game) == [20, 20, 17]


def test_those_attacked_block_in_turn_and_nobody_blocks_for_another():
    game = sit_around(side("Grizzly Bears; Gray Ogre"), WALL, side("Giant Spider; Island", "Unsummon"), WALL)
    game.ann("attack Bears -> Cy; Ogre -> Bob")
    assert game.cy("block none") == "The block is not declared yet. You will be asked for it."
    assert (game.at[0], game.task) == ("Bob", "declare blockers")
    assert "not a creature attacking you" in game.bob("block my Spider -> Bears")
    game.bob("block Spider")
    game.cy("block none", "pass")
    assert (lives(game), game.names(ANN, "graveyard")) == ([20, 20, 18, 20], ["Gray Ogre"])


def test_a_bystander_has_nothing_to_block():
    game = sit_around(side("Grizzly Bears"), WARY, {})
    game.ann("attack Bears -> Cy")
    assert game.bob("block none") == "Refused: no creature is attacking you (802.4a)"


def test_the_game_goes_on_after_a_concession():
    game = sit_around(ARMY, WALL, {})
    game.ann("concede")
    assert (game.at, game.view.outcome, game.view.player(ANN).battlefield) == (("Bob", 2, "main1"), None, ())
    assert game.ann("concede") == game.ann("pass") == "Refused: Ann has left the game"
    assert "have left the game" in format_page(compose(game.frame(ANN)))
    assert "Ann has left the game" in game.shared("show")
    game.cy("concede")
    assert game.task == "Bob wins: Cy conceded"


def test_whoever_concedes_at_a_question_is_asked_no_more():
    game = sit_around(side("3 Swamp", "Mind Rot"), side("", "Fog; Sleep; Clone"), {})
    game.ann("cast Mind Rot -> Bob")
    assert game.task == "Mind Rot: discard two cards"
    game.bob("concede")
    assert (game.at, game.names(ANN, "graveyard")) == (("Ann", 1, "main1"), ["Mind Rot"])
    assert not any(name in line for line in game.log for name in ("Fog", "Sleep", "Clone"))


def test_everyone_must_agree_to_an_undo_and_one_no_ends_it():
    game = sit_around(SEER, {}, {}, {}, bots={CY: "random"})
    game.ann("cast Divination", "undo")
    game.bob("yes")
    assert (game.at[0], game.view.player(ANN).hand_size) == ("Dee", 2)
    assert game.bob("yes") == game.bob("cancel") == "Refused: Dee must first say yes or no to the undo"
    game.dee("no")
    assert (game.at[0], game.view.player(ANN).hand_size) == ("Ann", 2)
    game.ann("undo")
    game.dee("yes")
    game.bob("yes")
    assert game.names(ANN, "hand") == ["Divination"]


def test_a_player_who_has_left_is_not_asked_but_may_ask_to_come_back():
    game = sit_around(SEER, {}, {}, {})
    game.bob("concede")
    game.ann("cast Divination", "undo")
    game.shared("yes", "yes")
    assert game.names(ANN, "hand") == ["Divination"]
    game.bob("undo")
    assert game.session.must_agree(game.session.state.request) == [CY, DEE, ANN]
    game.shared("yes", "yes", "yes")
    assert not game.view.player(BOB).has_left


def test_what_one_opponent_is_shown_stays_hidden_from_the_rest():
    game = sit_around(side("Swamp", "Demonic Tutor; Swamp"), side("Island", "Fog"), {})
    game.ann("play Swamp", "cast Demonic Tutor")
    game.bob("pass")
    assert game.frame(ANN).question.menu
    assert not any(game.frame(seat).view.player(ANN).library or game.frame(seat).question for seat in (BOB, CY))


@pytest.mark.parametrize("seats", [3, 4])
def test_a_game_undone_to_its_start_is_redone_exactly(seats):
    game = deal(("tempest", "warren", "crypt", "vanguard")[:seats], seats, bots={BOB: "random"})
    play(game.table, game.screens, seats, most_lines=30, undo=0.05)
    game.shared("cancel")
    views, answers = [game.frame(seat).view for seat in game.session.seats], list(game.session.game.answers)
    game.ann(f"undo {sum(mark.seat == ANN for _, mark in game.session.timeline.marks())}")
    while game.session.state.request:
        game.shared("yes")
    assert game.session.game.position == 0
    while game.session.game.position < len(answers):
        assert not game.shared("redo")
    assert ([game.frame(seat).view for seat in game.session.seats], game.session.game.answers) == (views, answers)


@pytest.mark.parametrize(
    ("seats", "more", "cause"), [(3, {"best_of": 3}, "between two players"), (5, {}, "2 to 4 decks, not 5")]
)
def test_a_table_that_cannot_be_set(seats, more, cause):
    with pytest.raises(InputError, match=cause):
        deal(("crypt",) * seats, **more)


def test_until_my_turn_halts_only_for_a_threat():
    game = sit_around(side("2 Mountain", "2 Lightning Bolt"), side("Mountain", "Lightning Bolt"), WARY)
    game.ann("until my turn")
    game.bob("pass")
    game.cy("until my turn")
    game.bob("cast Bolt -> Ann")
    assert (game.at[0], game.task) == ("Ann", "respond to Lightning Bolt (Bob's), or pass")
    game.ann("pass")
    game.bob("end")
    assert game.at == ("Cy", 3, "main1")
    assert game.ann("cancel") == "Ann's stops apply again."
    game.cy("end")
    assert game.at == ("Ann", 3, "end")
