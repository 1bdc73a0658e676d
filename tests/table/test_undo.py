import pytest

from tests.table.sitting import ANN, BOB, deal, side, sit
from tests.table.typist import play

BURN = side("3 Mountain", "Mountain; Lightning Bolt; Fireball; Goblin Piker")
OPEN = side("2 Island", "Counterspell; Unsummon")
SEER = side("3 Island", "Preordain; Divination", library="Fog; Clone; Sleep; 5 Wastes")


def test_one_undo_is_one_whole_typed_action():
    game = sit(BURN, side("Gray Ogre"))
    game.ann("play Mountain")
    before = game.frame(ANN).view
    game.ann("cast Fireball x=2 -> Ogre", "undo")
    assert game.frame(ANN).view == before
    assert game.log[-1].startswith('UNDO: Ann takes back "Ann casts Fireball with X=2')
    assert game.frame(BOB).log[-1].text == game.log[-1] and game.names(BOB, "battlefield") == ["Gray Ogre"]


@pytest.mark.parametrize(
    "lines", [["activate Shivan x3"], ["pay 2 Mountain"], ["attack all"], ["until end"], ["cast Fireball", "2", "Bob"]]
)
def test_however_many_answers_it_gave(lines):
    game = sit(side("3 Mountain; Shivan Dragon", "Fireball"))
    game.ann(*lines)
    after = game.view
    game.ann("undo")
    assert game.session.game.position == 0
    game.ann("redo")
    assert game.view == after


def test_an_automatic_pass_is_no_answer():
    game = sit(BURN)
    game.ann("cast Bolt -> Bob", "undo")
    assert game.view.player(BOB).life == 20


def test_it_is_free_while_the_opponent_is_still_thinking():
    game = sit(BURN, OPEN)
    game.ann("cast Piker", "undo")
    assert (game.at, game.view.stack) == (("Ann", 1, "main1"), ())


@pytest.mark.parametrize(("word", "battlefield"), [("yes", 3), ("no", 4)])
def test_once_the_opponent_has_chosen_to_pass_they_must_agree(word, battlefield):
    game = sit(BURN, OPEN)
    game.ann("cast Piker")
    game.bob("")
    game.ann("undo")
    assert (game.table.prompt.name, game.task) == ("Bob", "let Ann undo? Ann has seen no new card")
    for line in ("yes", "play Mountain", "undo"):
        assert game.ann(line) == "Refused: Bob must first say yes or no to the undo"
    assert game.shared("Ann: yes").startswith("Refused") and game.bob("").startswith("Refused")
    game.bob(word)
    assert (game.table.prompt.name, len(game.names(ANN, "battlefield"))) == ("Ann", battlefield)


@pytest.mark.parametrize(
    ("lines", "seen"),
    [
        (["cast Divination"], "two cards from their library"),
        (["cast Preordain"], "two cards from their library"),
        (["cast Duress -> Bob"], "two cards from Bob's hand"),
        (["cast Demonic Tutor"], "a search of their library"),
        (["cast Thought Scour -> Bob"], "two cards from Bob's library and a card from their library"),
    ],
)
def test_the_opponent_is_told_what_was_seen_but_no_name(lines, seen):
    hand = "Divination; Preordain; Duress; Demonic Tutor; Thought Scour"
    game = sit(side("2 Island; 2 Swamp", hand), side("", "Fog; Clone"))
    game.ann(*lines, "undo")
    assert game.frame(BOB).question.text == f"let Ann undo? Ann has since seen {seen}"


def test_from_the_middle_of_a_resolving_spell():
    game = sit(SEER)
    game.ann("cast Preordain", "none")
    assert "order the cards" in game.task
    game.ann("undo")
    assert "scry 2" in game.task, "a choice that showed nothing new is free"
    game.ann("undo")
    game.bob("yes")
    assert (game.session.game.position, game.frame(ANN).view.player(ANN).library) == (0, ())


def test_two_small_undos_hide_nothing_that_one_large_one_would_tell():
    game = sit(SEER, OPEN)
    game.ann("cast Divination")
    game.bob("", "undo")
    game.ann("undo")
    assert game.task == "let Ann undo? Ann has since seen two cards from their library"


def test_a_request_can_be_withdrawn_and_does_not_hold_up_a_concession():
    game = sit(SEER)
    game.ann("cast Divination", "undo")
    assert game.bob("cancel").startswith("Refused")
    game.ann("cancel")
    assert game.table.prompt.name == "Ann"
    game.ann("undo", "concede")
    assert game.view.outcome.winner == BOB and game.table.prompt.seat is None


def test_a_bot_always_agrees():
    game = sit(SEER, bots={BOB: "random"})
    game.shared("cast Divination", "end", "undo 2")
    assert game.session.game.position == 0
    game.shared("redo", "redo")
    assert game.at == ("Ann", 3, "main1")


def test_undo_turn_and_undo_turn_n():
    game = sit(side("", "3 Forest"), side("", "Island"))
    game.shared("play Forest", "end", "play Island", "end", "", "play Forest", "until main2", "undo turn")
    assert (game.at, game.names(ANN, "battlefield")) == (("Ann", 3, "main1"), ["Forest"])
    assert game.ann("undo turn 4") == "Refused: turn 4 has not begun"
    assert game.ann("undo 9") == "Refused: Ann has only three actions to undo"
    game.shared("undo turn 2", "yes")
    assert (game.at, game.names(BOB, "battlefield")) == (("Bob", 2, "main1"), [])


def test_at_the_shared_prompt_it_is_for_whoever_acted_last():
    game = sit(side("Grizzly Bears"))
    assert game.shared("undo") == "Refused: there is nothing to undo"
    game.shared("end", "undo")
    assert game.at == ("Ann", 1, "main1")


def test_at_the_shared_prompt_it_looks_past_a_pass_and_so_needs_consent():
    game = sit(side("2 Forest", "Grizzly Bears"), side("Island", "Island"))
    game.shared("cast Bears", "pass", "undo")
    assert (game.at[0], game.task) == ("Bob", "let Ann undo? Ann has seen no new card")
    game.shared("yes")
    assert game.names(ANN, "battlefield") == ["Forest", "Forest"]


def test_the_end_of_the_game_can_be_undone():
    game = sit(BURN, side(life=3))
    game.shared("cast Bolt -> Bob")
    assert "the game is over" in game.shared("")
    game.shared("undo")
    assert game.task == "let Ann undo? Ann has since seen the end of the game, after which its replay is open"
    game.shared("yes")
    assert game.view.outcome is None


def test_a_mulligan_cant_be_dealt_again():
    game = deal()
    game.shared("mulligan", "keep")
    hand = game.names(ANN, "hand")
    game.ann("undo")
    assert "seven cards from their library" in game.task
    game.bob("yes")
    game.shared("mulligan", "mulligan")
    assert game.names(ANN, "hand") == hand


def test_a_shuffle_cant_be_rolled_again_by_another_road():
    library = "Forest; Island; Fog; Clone; Sleep; Duress; Negate; Recoil; Pariah"
    game = sit(side("Terramorphic Expanse; 2 Forest", "Rampant Growth", library=library))

    def order():
        cards = game.session.inspector.all_seeing_view().player(ANN).library
        return [card.name for _, card in cards if "Land" not in card.types]

    game.ann("activate Terramorphic", "Forest")
    shuffled = order()
    assert shuffled != library.split("; ")[2:]
    game.ann("undo 2")
    game.bob("yes")
    game.ann("cast Rampant Growth", "Island")
    assert order() == shuffled


def test_redo_outlasts_a_refusal_and_a_cancelled_cast_but_not_another_move():
    game = sit(BURN)
    game.ann("play Mountain", "cast Piker", "undo 2", "cast Bolt", "cancel", "cast Bolt")
    assert game.bob("redo") == "Refused: the next action to redo is Ann's"
    game.ann("redo")
    assert game.names(ANN, "battlefield") == ["Mountain"] * 4
    assert game.ann("cast Bolt -> Bob", "redo") == "Refused: there is nothing to redo"


def test_in_mid_cast_undo_only_cancels():
    game = sit(BURN)
    game.ann("play Mountain", "cast Bolt", "undo")
    assert (game.view.stack, len(game.names(ANN, "battlefield"))) == ((), 4)
    assert not any("UNDO" in line for line in game.log)


def test_cancelling_after_choosing_a_sacrifice_gives_it_back():
    game = sit(side("2 Mountain; Gray Ogre", "Fling"))
    before = game.frame(ANN).view
    game.ann("cast Fling -> Bob")
    assert "sacrifice" in game.frame(ANN).question.text
    game.ann("cancel")
    assert game.frame(ANN).view == before


def test_undoing_cabal_coffers_leaves_the_mana_that_paid_for_it():
    game = sit(side("3 Swamp; Cabal Coffers"))
    game.ann("pay 2 Swamp", "activate Coffers")
    assert game.view.player(ANN).mana_pool == "BBB"
    game.ann("undo")
    assert (game.view.player(ANN).mana_pool, game.untapped(ANN)) == ("BB", ["Swamp", "Cabal Coffers"])


def test_a_cancelled_discard_shows_the_opponent_nothing():
    game = sit(side("Patrol Hound", "Fog; Clone"))
    shown = len(game.screens.table), len(game.screens.seats[BOB])
    replies = [game.shared("activate Hound"), game.shared("cancel")]
    assert (len(game.screens.table), len(game.screens.seats[BOB])) == shown
    assert "Fog" not in str(replies)


@pytest.mark.parametrize("seed", range(2))
def test_a_game_undone_to_its_start_is_redone_exactly(seed):
    game = deal(("tempest", "warren"), seed, bots={BOB: "random"})
    play(game.table, game.screens, seed, most_lines=40, undo=0.05)
    game.shared("Ann: cancel")
    view, answers = game.frame(ANN).view, list(game.session.game.answers)
    while not game.ann("undo"):
        pass
    assert game.view.step == "mulligan"
    while game.session.game.position < len(answers):
        assert not game.ann("redo")
    assert (game.frame(ANN).view, game.session.game.answers) == (view, answers)


def test_a_handle_is_freed_by_an_undo_and_by_nothing_else():
    game = sit(side("2 Mountain; Mogg Fanatic", "Mountain; Goblin Piker"))
    game.ann("play Mountain", "undo", "activate Mogg -> Bob", "cast Piker", "play Mountain")
    handles = {card.handle: card.name for card in game.view.player(ANN).battlefield}
    assert handles == {"a1": "Mountain", "a2": "Mountain", "a4": "Goblin Piker", "a5": "Mountain"}


def test_the_start_of_a_turn_is_not_named_as_what_is_taken_back():
    game = sit(BURN, bots={BOB: "greedy"})
    game.ann("end", "undo")
    assert game.log[-1].startswith('UNDO: Ann takes back "Bob draws a card"')
