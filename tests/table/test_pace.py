"""Where the game stops, and the commands that change it."""

import pytest

from tests.table.sitting import ANN, BOB, deal, side, sit

BURN = side("2 Mountain", "2 Lightning Bolt")
BEARS = side("2 Forest; Grizzly Bears", "Grizzly Bears; Giant Growth; Forest")


def test_a_quiet_turn_takes_three_commands():
    game = sit(side("Forest", "Forest; Grizzly Bears"), side("", "Island"))
    game.shared("play Forest", "cast Grizzly Bears", "end")
    assert game.at == ("Bob", 2, "main1")


def test_by_default_a_player_is_asked_on_spells_after_attacks_after_blocks_and_at_the_end_step():
    game = sit(side("2 Forest; Grizzly Bears", "Grizzly Bears"), side("Island; Wall of Fire", "Island"))
    game.ann("cast Grizzly Bears")
    assert (game.table.prompt.name, game.task) == ("Bob", "respond to Grizzly Bears, or pass")
    game.bob("")
    game.ann("attack all")
    assert game.at == ("Bob", 1, "attackers")
    game.bob("", "block Wall")
    assert game.at == ("Bob", 1, "blockers")
    game.bob("")
    game.ann("end")
    assert game.at == ("Bob", 1, "end")


@pytest.mark.parametrize("held", ["Counterspell", "Craw Wurm", "Island"])
def test_a_stop_does_not_depend_on_what_the_hand_holds(held):
    game = sit(BEARS, side("2 Island", held))
    game.ann("cast Grizzly Bears")
    assert game.table.prompt.name == "Bob"


@pytest.mark.parametrize(
    ("bob", "asked"),
    [
        (side("2 Island"), "Ann"),
        (side([{"card": "2 Island", "tapped": True}], "Counterspell"), "Ann"),
        (side("Prodigal Pyromancer"), "Bob"),
        (side("Phyrexian Altar; Grizzly Bears"), "Bob"),
    ],
)
def test_only_public_facts_rule_out_acting(bob, asked):
    game = sit(BEARS, bob)
    game.ann("cast Grizzly Bears")
    assert game.table.prompt.name == asked


def test_a_setting_asks_even_a_player_who_is_tapped_out():
    game = sit(BEARS, side("", "Slaughter Pact"))
    game.bob("stops tapped-out on")
    game.ann("cast Grizzly Bears")
    game.bob("cast Slaughter Pact -> a3")
    assert game.names(ANN, "graveyard") == ["Grizzly Bears"]


def test_a_player_whose_deck_can_act_without_mana_is_told_privately_until_they_have_looked(tmp_path):
    (tmp_path / "deck").write_text("39 Swamp\n1 Slaughter Pact")
    game = deal(("vanguard", str(tmp_path / "deck")))
    game.shared("keep")
    assert "Slaughter Pact" in game.screens.told[BOB][-1] and "tapped-out on" in game.screens.told[BOB][-1]
    assert len(game.screens.told[BOB]) == len(game.screens.seats[BOB]), "it is below Bob's first question"
    game.shared("keep", "end")
    assert len(game.screens.told[BOB]) == 2
    assert not game.screens.told[ANN] and "Pact" not in str(game.screens.table)


@pytest.mark.parametrize("line", ["", "pass", "end", "until main2", "resolve"])
def test_nothing_skips_a_block(line):
    game = sit(side("Grizzly Bears"), side("Gray Ogre"))
    game.ann("attack all")
    assert game.task == "declare blockers"
    assert "block none" in game.bob(line)


def test_passing_until_a_later_turn_does_not_skip_a_block():
    game = sit(side("Gray Ogre"), side("Grizzly Bears"))
    game.ann("until turn 3 main2")
    game.bob("attack all")
    assert (game.table.prompt.name, game.task) == ("Ann", "declare blockers")


def test_the_defender_can_act_between_blocks_and_damage():
    game = sit(side("Hill Giant"), BEARS)
    game.ann("attack all")
    game.bob("block Bears -> Giant", "cast Giant Growth -> Bears", "")
    assert game.names(ANN, "graveyard") == ["Hill Giant"]


def test_end_passes_only_for_the_typist():
    game = sit(BEARS, BURN)
    game.ann("end")
    assert game.at == ("Bob", 1, "end")


@pytest.mark.parametrize("line", ["end", "until end", "until turn 5 main1"])
@pytest.mark.parametrize(("ann", "halted"), [(BEARS, "combat"), (side("Grizzly Bears"), "attackers")])
def test_end_and_until_halt_when_the_opponent_acts_even_with_no_way_to_respond(line, ann, halted):
    game = sit(ann, side("Mountain", "Lightning Bolt"))
    game.bob("stops add their combat")
    game.ann(line)
    game.bob("cast Lightning Bolt -> Ann")
    assert game.at == ("Ann", 1, halted)


def test_a_cancelled_cast_halts_nothing():
    game = sit(BEARS, BURN)
    game.bob("stops add their combat")
    game.ann("until end")
    game.bob("cast Lightning Bolt", "cancel", "pass")
    assert game.at == ("Ann", 1, "end")


def test_until_goes_to_the_next_such_step():
    game = sit(side("Grizzly Bears"))
    game.ann("until main2")
    assert (game.at, game.view.player(BOB).life) == (("Ann", 1, "main2"), 20)
    assert "undo turn 1" in game.ann("until turn 1 main1")
    game.ann("until upkeep")
    assert game.at == ("Ann", 2, "upkeep")


def test_until_a_step_of_combat_asks_for_the_attack_on_the_way():
    game = sit(side("Grizzly Bears"))
    game.ann("until damage")
    assert game.task == "declare attackers"
    game.ann("all")
    assert (game.at, game.view.player(BOB).life) == (("Ann", 1, "damage"), 18)


def test_stops_add_remove_and_reset():
    game = sit(BEARS, BURN)
    assert "their spells, upkeep, attackers" in game.ann("stops add their upkeep")
    game.bob("stops remove their end, spells")
    game.ann("cast Grizzly Bears", "play Forest", "end")
    assert game.at == ("Ann", 2, "upkeep")
    assert "upkeep" not in game.ann("stops reset")
    assert game.ann("stops remove my main1").startswith("Refused")
    assert "did you mean upkeep" in game.ann("stops add my upkep")


def test_hold_keeps_priority_and_otherwise_a_cast_passes_it():
    game = sit(BURN)
    game.ann("cast Lightning Bolt -> Bob hold")
    assert (game.table.prompt.name, len(game.view.stack)) == ("Ann", 1)
    game.ann("cast Lightning Bolt -> Bob")
    assert (game.view.stack, game.view.player(BOB).life) == ((), 14)


def test_hold_outlasts_a_question():
    game = sit(BURN)
    game.ann("cast Lightning Bolt hold", "Bob")
    assert len(game.view.stack) == 1


def test_yield_is_for_that_trigger_alone_and_for_good():
    game = sit(side("Soul Warden; 3 Plains", "3 Elite Vanguard"), side("Island", "Island"))
    game.ann("cast Elite Vanguard")
    assert game.bob("yield").startswith("Refused")
    game.bob("", "yield")
    game.ann("cast Elite Vanguard")
    game.bob("")
    assert (game.table.prompt.name, game.view.player(ANN).life) == ("Ann", 22)
    game.bob("yield none")
    game.ann("cast Elite Vanguard")
    game.bob("")
    assert game.task == "respond to Soul Warden's ability, or pass"


def test_resolve_passes_for_the_whole_stack():
    game = sit(side("2 Mountain; Shivan Dragon"), side("Island", "Island"))
    game.ann("activate Shivan Dragon x2")
    game.bob("resolve")
    assert (game.at, game.view.stack) == (("Ann", 1, "main1"), ())


def test_attack_all_leaves_out_those_that_cant():
    game = sit(side("2 Forest; Grizzly Bears; Hill Giant; Wall of Fire", "Grizzly Bears"))
    game.ann("cast Grizzly Bears", "attack all")
    assert (game.at, game.view.player(BOB).life) == (("Ann", 1, "main2"), 15)


@pytest.mark.parametrize("line", ["attack Wall", "attack Gray Ogre", "attack Nessie", "attack Bears -> me"])
def test_a_bad_attack_passes_no_priority(line):
    game = sit(side("Grizzly Bears; Wall of Fire"), side("Mountain; Gray Ogre", "Mountain"))
    game.bob("stops add their combat")
    assert game.ann(line).startswith(("Refused", "Not understood"))


def test_an_attack_that_the_opponent_stops_on_the_way_is_asked_for_later():
    game = sit(side("Grizzly Bears"), BURN)
    game.bob("stops add their combat")
    assert "You will be asked" in game.ann("attack all")
    game.bob("")
    assert game.task == "declare attackers"


@pytest.mark.parametrize(("held", "left"), [("Unsummon", "Island"), ("Lightning Bolt", "Mountain")])
def test_payment_looks_at_the_hand_only_with_spare(held, left):
    def untapped_after(line, held):
        game = sit(side("Forest; Island; Mountain", f"Grizzly Bears; {held}"))
        game.ann(line)
        return game.untapped(ANN)

    assert untapped_after("cast Bears spare", held) == [left, "Grizzly Bears"]
    assert untapped_after("cast Bears", held) == untapped_after("cast Bears", "Forest")


def test_payment_costs_no_life_and_no_creature_unasked():
    game = sit(side("City of Brass; Island; Llanowar Elves; Phyrexian Altar", "Grizzly Bears"))
    game.ann("cast Bears")
    assert game.untapped(ANN) == ["City of Brass", "Phyrexian Altar", "Grizzly Bears"]
    assert (game.view.player(ANN).life, game.names(ANN, "graveyard")) == (20, [])


def test_payment_leaves_nothing_floating():
    game = sit(side("Rakdos Carnarium; Mountain; Forest", "Goblin Piker"))
    game.ann("cast Piker hold")
    assert (game.view.player(ANN).mana_pool, game.view.player(ANN).open_mana) == ("", 2)


def test_pay_uses_only_mana_abilities():
    game = sit(side("2 Mountain; Treetop Village; Shivan Dragon"))
    game.ann("pay Mountain; Treetop")
    assert game.view.player(ANN).mana_pool in ("RG", "GR")
    assert game.ann("pay Shivan") == "Refused: Shivan Dragon has no mana ability"
