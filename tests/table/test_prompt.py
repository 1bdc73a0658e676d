"""What can be typed, and what is said back."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from simulator.game.position import Seat
from simulator.table.help import VERBS
from simulator.table.opening import opening_at
from simulator.table.table import Table
from simulator.terminal.game_dir import GameDir
from simulator.terminal.host.screens import FolderScreens
from tests.table.sitting import ANN, BOB, NOT_DONE, Sitting, deal, position, side, sit
from tests.table.typist import play

BURN = side("3 Mountain; Prodigal Pyromancer", "Lightning Bolt; Lightning Elemental; Fireball; Mountain")
TWO_OGRES = side(["Gray Ogre", {"card": "Gray Ogre", "tapped": True}, "Hill Giant"])


def test_the_prompt_names_the_player_and_says_what_to_type():
    game = deal()
    assert (game.table.prompt.name, game.table.prompt.hint) == ("Ann", "keep | mulligan")
    game.shared("keep")
    assert game.table.prompt.name == "Bob"
    assert game.ann("keep") == "Refused: it is Bob who must act"


@pytest.mark.parametrize(
    "line",
    [
        "cast Lightning Bolt -> Hill Giant",
        "CAST  bolt→giant",
        "cast lightning b -> Bob's hill",
        "cast {} -> their Giant",
        "{} b3",
        "{}->B3",
        "Ann: {} -> b3 pay a2",
    ],
)
def test_a_card_goes_by_name_prefix_handle_or_number(line):
    game = sit(BURN, TWO_OGRES)
    assert game.shared(line.format(game.number(ANN, "Lightning Bolt"))) == ""
    assert game.names(BOB, "graveyard") == ["Hill Giant"]


@pytest.mark.parametrize("line", ["activate Pyromancer -> opp", "a4 Bob", "a4 #1 -> them"])
def test_a_handle_of_ones_own_activates(line):
    game = sit(BURN)
    game.shared(line)
    assert game.view.player(BOB).life == 19


@pytest.mark.parametrize("answer", ["2", "b2"])
def test_a_name_that_fits_different_cards_gets_a_question(answer):
    game = sit(BURN, TWO_OGRES)
    which = game.shared("activate Pyromancer -> Ogre")
    assert "1  b1 Gray Ogre 2/2 (Bob's)" in which and "2  b2 Gray Ogre 2/2 (Bob's, tapped)" in which
    assert game.shared("") == game.shared("3") == which, "neither passes, nor plays card 3"
    game.shared(answer)
    assert [card.damage for card in game.view.player(BOB).battlefield] == [0, 1, 0]


def test_a_name_that_fits_identical_cards_gets_none():
    game = sit(side("3 Grizzly Bears"))
    game.ann("attack Bears; Bears")
    assert game.view.player(BOB).life == 16


def test_a_prefix_in_the_hand_must_be_unique_and_the_question_is_private():
    game = sit(BURN)
    assert game.shared("cast Light -> Bob") == NOT_DONE.format("Ann")
    number = next(line.split()[0] for line in game.screens.told[ANN][-1].splitlines() if "Bolt" in line)
    game.shared(number)
    assert game.view.player(BOB).life == 17


def test_the_verb_can_be_left_out_of_a_declaration():
    game = sit(side("Grizzly Bears; Craw Wurm"), side("Gray Ogre; Hill Giant"))
    game.shared("", "a1 a2", "b1 b2 -> a2")
    assert "Assign Craw Wurm's 6 damage" in game.task
    assert game.ann("1 1").startswith("Refused")
    game.ann("")
    assert (game.names(BOB, "battlefield"), game.view.player(BOB).life) == ([], 18)


def test_a_refusal_and_a_question_get_the_same_public_words():
    game = sit(BURN)
    for name in ("Lightning Elemental", "Serra Angel", "Fireball"):
        assert game.shared(f"cast {name}") == f"{NOT_DONE.format('Ann')}\nIf it needs a target, you can name that here."
    assert game.screens.told[ANN][0].startswith("Refused") and "Choose X" in game.frame(ANN).question.text
    assert "Fireball" not in str((game.table.prompt, game.screens.table, game.screens.seats[BOB]))
    game.shared("2", "Bob")
    assert game.view.player(BOB).life == 18


FOLLOW_UPS = ["", "pass", "end", "undo", "undo 2", "redo", "cancel", "hlep", "none", "a9", "attack b9", "Bob: undo"]


@pytest.mark.parametrize("line", FOLLOW_UPS)
def test_and_so_does_whatever_is_typed_next(line):
    outcomes = []
    for name in ("Lightning Elemental", "Fireball"):
        game = sit(BURN)
        game.shared("pay a1", "play Mountain", "undo", f"cast {name}")
        outcomes.append((game.shared(line), game.table.prompt, game.screens.table))
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize("line", [*FOLLOW_UPS, "Ann: undo", "show stack", "why a4", "choose b9"])
def test_a_cast_begun_in_the_hand_terminal_does_not_show_at_the_shared_prompt(line):
    outcomes = []
    for typed in ("help", "cast Lightning Bolt", "cast Light", "activate b4"):
        game = sit(side("4 Mountain", "Goblin Piker"), BURN)
        game.ann("cast Piker")
        game.bob(typed)
        outcomes.append((game.shared(line), game.table.prompt, game.screens.table, game.screens.seats[ANN]))
    assert all(outcome == outcomes[0] for outcome in outcomes)


def test_an_activations_question_is_public():
    game = sit(BURN, side("Gray Ogre"))
    assert "b1 Gray Ogre" in game.shared("activate Pyromancer")
    assert game.shared("9") == "Not understood: 9 is not on the menu"
    game.shared("Ogre")
    assert game.view.player(BOB).battlefield[0].damage == 1


def test_private_numbers_change_each_time():
    game = sit(side("8 Forest", "Fog; Clone; Sleep; Duress; Negate; Recoil"))
    deals = set()
    for _ in range(6):
        deals.add(tuple(each.label for each in game.frame(ANN).hand))
        game.ann("pay Forest")
    assert len(deals) == 6


def test_a_private_question_is_asked_even_with_one_answer_or_none():
    game = sit(side("3 Swamp; Terramorphic Expanse", "Mind Rot", library="5 Fog"), side("", "Clone"))
    game.shared("cast Mind Rot -> Bob")
    assert "Clone" not in str(game.table.prompt) and "Clone" not in game.table.completions(None)
    assert "Clone" in game.table.completions(BOB) and "Clone" not in game.table.completions(ANN)
    game.shared(game.number(BOB, "Clone"), "activate Terramorphic")
    assert "search" in game.task and "nothing" not in game.table.prompt.hint
    assert game.shared("none") == ""


def test_help_covers_every_command_within_80_columns():
    game = sit()
    for text in (game.shared("help"), *(game.shared(f"help {verb}") for verb in VERBS)):
        assert not text.startswith("Not") and max(map(len, text.splitlines())) < 80
    assert "did you mean cast" in game.shared("cats Fog")


def test_control_characters_stay_text(tmp_path):
    name = "A\x1b[2J\x07\u202enn"
    board = replace(position(BURN), seats=(Seat(name), Seat("B:ob")))
    with FolderScreens(GameDir(tmp_path), lambda _: None) as screens:
        game = Sitting(Table(opening_at(board, 1, {})), screens)
        lines = ("show", "stops", "cast \x1b[31m", "\x9b2J", "activate a4", "me", "undo", "B:ob: concede")
        said = [game.shared(line) for line in lines] + [game.ann("why \x1b]0;x\x07")]
    assert game.view.outcome.winner == ANN
    written = "".join([*said, *(path.read_text() for path in tmp_path.glob("*.log"))])
    assert "A\\x1b[2J" in written and not set(written) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize("broken", ["table.acting.run_on", "game.game.narrate", "views.table.permanent_view"])
def test_an_internal_error_changes_nothing_and_the_game_goes_on(tmp_path, monkeypatch, broken):
    game = Sitting(Table(opening_at(position(BURN), 1, {})), journal=tmp_path / "journal.jsonl")
    before = game.memory()
    with monkeypatch.context() as patch:
        patch.setattr(f"simulator.{broken}", lambda *_: 1 / 0)
        assert game.shared("play Mountain").startswith("Internal error")
    assert game.memory() == before and (tmp_path / "error-1").is_dir()
    assert game.shared("play Mountain") == ""
    game.table.close()


@pytest.mark.parametrize("seed", range(3))
def test_the_random_typist_finishes_a_game(seed):
    game = deal((("crypt", "warren"), ("tempest", "vanguard"), ("wildwood", "warren"))[seed], seed)
    play(game.table, game.screens, seed, undo=0.02)
    assert game.view.outcome
    assert max(len(frame.question.hint) for frame in game.screens.seats[ANN] if frame.question) < 80


CROWDED = position(
    side(
        "4 Mountain; City of Brass; Island; Prodigal Pyromancer; Craw Wurm; Patrol Hound; Treetop Village",
        "Fireball; Abrade; Fling; Preordain; Lightning Bolt; Mountain",
        graveyard="Fog",
        exile="Clone",
    ),
    side("3 Plains; 2 Gray Ogre; Palace Guard; 2 Blood Artist; Bonesplitter", "Harm's Way; Cloudshift"),
)
SITUATIONS = [
    [],
    ["cast Fireball"],
    ["cast Abrade"],
    ["cast Fling -> Bob"],
    ["cast Bolt -> Ogre"],
    ["cast Bolt -> Ogre", ""],
    ["cast Preordain", ""],
    ["cast Preordain", "", "Ann: undo"],
    ["activate Hound"],
    ["activate City"],
    [""],
    ["attack all", "", ""],
    ["attack Wurm", "", "", "block 2 Ogre", "", ""],
    ["concede"],
]
VOCABULARY = """
    all none yes me opp my their Ann Bob: Ann's -> ; , # #1 #2 #0 x=1 x=99 x2 x0 mode with kicker
    hold spare at turn add remove on main2 damage hand library log stack effects p a
    0 1 2 3 07 99 999999999 ٣ ² a1 a5 a7 a8 a9 a10 b4 b6 b9 s1 g1 x1
    Fireball Abrade Fling Bolt Ogre Wurm Guard Mountain Wastes Artist Fog
"""
WORDS = st.sampled_from([*VERBS, *VOCABULARY.split()])
LINES = st.one_of(
    st.builds(lambda verb, words: " ".join([verb, *words]), st.sampled_from(VERBS), st.lists(WORDS, max_size=5)),
    st.lists(WORDS, max_size=5).map(" ".join),
    st.text(max_size=20),
    st.builds(lambda verb, word, count: verb + f" {word}" * count, WORDS, WORDS, st.sampled_from([50, 650])),
)


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_any_line_gets_a_reply_or_moves_the_game(situation):
    opening = opening_at(CROWDED, 1, {})

    @settings(max_examples=8)
    @given(st.lists(st.tuples(st.sampled_from(["ann", "bob", "shared"]), LINES), min_size=15, max_size=15))
    def check(lines):
        game = Sitting(Table(opening))
        assert not game.shared(*situation).startswith("Refused")
        for where, line in lines:
            before = game.memory()
            assert getattr(game, where)(line) or game.memory() != before or "quit" in line or "exit" in line

    check()


@pytest.mark.parametrize(
    ("line", "advice"), [("hand", "show hand"), ("next", "Enter to pass"), ("tap Mountain", "pay LAND")]
)
def test_a_newcomers_guess_is_answered_with_the_command(line, advice):
    assert advice in sit(BURN).ann(line)
