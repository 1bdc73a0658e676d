from tests.table.sitting import ANN, BOB, side, sit


def table(**more):
    return sit(side("Mountain", "Lightning Bolt"), side("Centaur Courser"), **more)


def test_a_hint_says_what_and_why_and_changes_nothing():
    game = table()
    before = game.memory()
    assert game.ann("hint") == "Hint: cast Lightning Bolt\nWhy: it kills Centaur Courser."
    assert game.memory() == before
    assert game.ann("cast Lightning Bolt", "hint").startswith("Hint: choose b1 Centaur Courser")


def test_at_the_shared_prompt_it_goes_to_the_hand_terminal_alone():
    game = table()
    assert game.shared("hint") == "The hint is in Ann's hand terminal."
    assert "Lightning Bolt" in game.screens.told[ANN][-1]
    assert "Lightning Bolt" not in "".join(game.screens.told[BOB])


def test_only_the_player_who_must_act_gets_one():
    assert table().bob("hint") == "Refused: it is Ann who must act"


def test_search_takes_its_turn_at_a_table():
    game = sit(None, side("2 Forest; Grizzly Bears", "Forest; Centaur Courser"), bots={BOB: "search"}, active="Bob")
    assert game.at[0] == "Ann" and game.view.player(ANN).life == 18
    assert "Centaur Courser" in game.names(BOB, "battlefield")


def test_a_hint_can_be_typed_as_it_stands():
    game, typed = sit(side("Mountain; Wind Drake", "Lightning Bolt"), side("Centaur Courser")), []
    for _ in range(5):
        typed.append(game.ann("hint").splitlines()[0].removeprefix("Hint: "))
        game.ann(typed[-1])
    assert {"choose b1 Centaur Courser", "attack a2 Wind Drake"} <= set(typed)
    assert (game.names(BOB, "graveyard"), game.view.player(BOB).life) == (["Centaur Courser"], 18)


def test_a_division_of_damage_can_be_typed_as_it_is_hinted():
    game = sit(side("Hill Giant"), side("Grizzly Bears; Gray Ogre"))
    game.ann("attack all")
    game.bob("block b1 b2 -> a1")
    game.ann(game.ann("hint").splitlines()[0].removeprefix("Hint: "))
    assert len(game.names(BOB, "graveyard")) == 1
