"""The mechanics of imported cards, as a player meets them at the prompts."""

import pytest

from simulator.terminal.private.compose import compose
from simulator.terminal.private.page import format_page
from tests.table.sitting import ANN, BOB, NOT_DONE, side, sit

pytestmark = pytest.mark.usefixtures("with_catalog")


def page(table, seat=ANN):
    return " ".join(format_page(compose(table.frame(seat))).split())


def open_lines(table, seat=ANN):
    frame = table.frame(seat)
    return [each.label for each in (*frame.ways, *frame.abilities) if not each.obstacle]


@pytest.mark.parametrize("line", ["g1 Bob", "g1 with flashback Bob", "flashback Firebolt -> Bob", "cast Fireb -> Bob"])
def test_flashback(line):
    table = sit(side("5 Mountain", graveyard="Firebolt"))
    assert open_lines(table) == ["g1 with flashback"]
    table.shared(line)
    assert (table.view.player(BOB).life, table.names(ANN, "exile")) == (18, ["Firebolt"])


def test_a_card_in_the_graveyard_says_why_it_cannot_be_cast():
    table = sit(side("2 Mountain", graveyard="Firebolt; Shock"))
    assert "g1 Firebolt {R} Sorcery needs 5 mana" in page(table)
    assert "Shock" not in page(table)
    assert "needs 5 mana" in table.ann("cast Firebolt -> Bob")
    assert "needs 5 mana" in table.shared("why g1")
    assert "nothing allows that" in table.shared("why Shock")


def test_the_copy_in_hand_is_cast_plainly_and_the_other_with_flashback():
    table = sit(side("6 Mountain", "Firebolt", graveyard="Firebolt"))
    table.ann("flashback Firebolt -> Bob", "cast Firebolt -> Bob")
    assert (table.names(ANN, "exile"), table.names(ANN, "graveyard")) == (["Firebolt"], ["Firebolt"])


@pytest.mark.parametrize("line", ["cast Stomp -> Bob", "1b Bob", "cast 1b -> Bob"])
def test_an_adventure_and_then_its_creature(line):
    table = sit(side("5 Mountain", "Bonecrusher Giant"))
    assert "1b Stomp {1}{R} Instant" in page(table)
    table.ann(line)
    assert open_lines(table) == ["x1"]
    table.ann("x1")
    assert "Bonecrusher Giant" in table.names(ANN, "battlefield")


@pytest.mark.parametrize("line", ["cast top", "top", "cast Grizzly"])
def test_the_top_of_the_library(line):
    table = sit(side("2 Forest; Future Sight", library="Grizzly Bears; Forest"))
    assert open_lines(table) == ["top"]
    table.ann(line, "play top")
    assert table.names(ANN, "battlefield")[-2:] == ["Grizzly Bears", "Forest"]


@pytest.mark.parametrize("line", ["cycle Lonely", "cycle 1", "1 #2", "activate Lonely Sandbar", "activate 1"])
def test_cycling(line):
    table = sit(side("Island", "Lonely Sandbar", library="Forest"))
    assert "1 #2 Lonely Sandbar Cycling {U}" in page(table)
    table.shared(line)
    assert table.names(ANN, "hand") == ["Forest"]
    assert "Ann cycles Lonely Sandbar" in table.log


@pytest.mark.parametrize("line", ["unearth Hellspark", "g1", "activate g1"])
def test_unearth(line):
    table = sit(side("2 Mountain", graveyard="Hellspark Elemental"))
    table.ann(line)
    assert "Hellspark Elemental" in table.names(ANN, "battlefield")


@pytest.mark.parametrize("line", ["cycle Lonely", "activate Lonely Sandbar", "activate 1", "foretell 1", "1 #2"])
def test_the_shared_prompt_does_not_say_what_is_in_a_hand(line):
    replies = {sit(side("Forest", hand)).shared(line) for hand in ("Lonely Sandbar", "Shock")}
    assert replies == {NOT_DONE.format("Ann")}


def test_a_refused_cast_points_out_the_other_ways_in_private():
    table = sit(side("3 Plains", "Exalted Angel"))
    assert table.shared("1") == NOT_DONE.format("Ann")
    assert "1 with morph  morph: {3}" in table.screens.told[ANN][-1]
    assert not table.screens.told[BOB]


@pytest.mark.parametrize("line", ["activate Jace -1 -> me", "a1 -1 me", "a1 −1 -> Ann", "activate Jace #2 -> me"])
def test_a_loyalty_ability_goes_by_its_cost(line):
    table = sit(side("Jace Beleren", library="Forest"))
    assert open_lines(table) == ["a1 +2", "a1 -1"]
    assert table.ann("a1 +7") == "Refused: Jace Beleren has no +7 ability"
    table.ann(line)
    assert table.view.player(ANN).battlefield[0].counters == (("loyalty", 2),)


def test_a_number_alone_never_pays_an_alternative_cost():
    table = sit(side("Swamp", "Snuff Out"), side("Grizzly Bears"))
    assert "1 with alternative  alternative cost: pay 4 life" in table.ann("1 b1")
    table.ann("1 with alternative b1")
    assert table.view.player(ANN).life == 16


def test_two_abilities_with_one_cost_get_a_question():
    reply = sit(side("Elspeth, Knight-Errant; Grizzly Bears")).ann("a1 +1")
    assert "#1 [+1]: Create" in reply
    assert "#3" not in reply


def test_attacking_a_planeswalker_from_the_main_phase():
    table = sit(side("Grizzly Bears; Hill Giant"), side("Jace Beleren"))
    table.ann("attack Bears -> Jace; Giant")
    assert (table.view.player(BOB).life, table.view.player(BOB).battlefield[0].counters) == (17, (("loyalty", 1),))


@pytest.mark.parametrize(
    ("permanents", "lines"), [("Bonesplitter", ["equip Bones -> Bears"]), ("Sky Skiff", ["crew Sky", "Bears"])]
)
def test_a_keyword_is_a_verb_for_permanents_too(permanents, lines):
    table = sit(side(f"{permanents}; Grizzly Bears; Forest"))
    table.shared(*lines)
    assert any(card.modified for card in table.view.cards())


def test_a_required_block_is_shown_and_spelled_out():
    table = sit(side("Taunting Elf"), side("Grizzly Bears"))
    table.ann("attack all")
    assert "must block a1" in table.table.prompt.hint
    assert table.bob("block none").endswith("This would do: block b1 -> a1")


@pytest.mark.parametrize(
    ("card", "typed", "reply", "right", "named"),
    [
        ("Adaptive Automaton", "Gobiln", "did you mean Goblin", "goblin", "Goblin"),
        (
            "Pithing Needle",
            "Jace Belern",
            "did you mean Jace Beleren",
            "choose sensei's divining top",
            "Sensei's Divining Top",
        ),
        ("Meddling Mage", "Tundra", "Tundra is a land", "stomp", "Stomp"),
    ],
)
def test_a_typed_word_is_checked(card, typed, reply, right, named):
    table = sit(side("2 Island; Plains", card))
    table.ann("1")
    assert reply in table.ann(typed)
    table.ann(right)
    assert f"Ann names {named} for {card}" in table.log


def test_several_modes():
    table = sit(side("4 Island", "Cryptic Command", library="Forest"), side("Grizzly Bears"))
    table.ann("1")
    assert table.frame(ANN).question.hint.startswith("2 numbers")
    table.ann("3 4")
    assert (table.names(ANN, "hand"), table.untapped(BOB)) == (["Forest"], [])


@pytest.mark.parametrize(
    ("ann", "line"),
    [
        (side("Swamp; 2 Island", "Gurmag Angler", graveyard="3 Shock; 3 Forest"), "1 with delve"),
        (side("2 Mountain; 3 Grizzly Bears", "Stoke the Flames"), "1 with convoke Bob"),
    ],
)
def test_cancelling_part_way_through_paying_spends_nothing(ann, line):
    table = sit(ann)
    before, frames = table.frame(ANN).view, len(table.screens.table)
    table.ann(line)
    assert table.frame(ANN).question.menu
    table.ann("cancel")
    assert (table.frame(ANN).view, len(table.screens.table)) == (before, frames)


def test_the_draw_from_a_mana_ability_stands_when_the_spell_is_cancelled():
    table = sit(side("Island; Chromatic Sphere", "Shock", library="Forest"))
    table.ann("a2", "red", "cast Shock", "cancel")
    assert sorted(table.names(ANN, "hand")) == ["Forest", "Shock"]
    table.ann("undo")
    assert table.at[0] == "Bob"
    assert "a card from their library" in table.task


def test_a_hand_that_was_looked_at_does_not_show_which_card_its_owner_saw_before_drawing_it():
    table = sit(side("Island", "Opt; Fog", library="Shock; Forest"), side("Island", "Peek"))
    table.ann("cast Opt")
    table.bob("")
    table.ann("none", "end")
    table.bob("cast Peek -> Ann")
    assert [card.name for card in table.view.player(ANN).hand] == ["Fog", "Shock"]


def test_no_card_is_offered_under_a_question_or_after_the_game():
    table = sit(side("3 Mountain", "Fireball; Lightning Bolt"))
    assert "CAN PLAY NOW" in page(table)
    for line in ("cast Fireball", "concede"):
        table.ann(line)
        assert "CAN PLAY NOW" not in page(table) and "Lightning Bolt" in page(table)


def test_an_ability_is_offered_and_stacked_in_the_words_of_its_card():
    table = sit(side("Basilisk Gate; 2 Island; Grizzly Bears"))
    words = "Target creature gets +X/+X until end of turn, where X is the number of Gates you control."
    assert f"{{2}}, {{T}}: {words}" in page(table)
    table.ann("activate Basilisk Gate #2 -> Bears hold")
    assert table.view.stack[0].text.startswith(words)


def test_a_long_name_does_not_push_another_cards_reason_onto_a_second_line():
    table = sit(side("Plains", "Captain of the Watch; Glory Seeker"))
    lines = format_page(compose(table.frame(ANN))).splitlines()
    assert next(line for line in lines if "Glory Seeker" in line).endswith("needs 2 mana, with 1 open (601.2h)")


def test_an_untapped_artifact_land_counts_among_the_untapped_lands():
    table = sit(side([{"card": "Mountain", "tapped": True}, "Vault of Whispers"]))
    assert "untapped: Vault of Whispers" in page(table)
