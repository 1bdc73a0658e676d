"""Goals, the opponent that defends them, and the built-in puzzles and guided game at a real table."""

import random

import pytest

from simulator.commands import syntax
from simulator.inputs.errors import InputError
from simulator.protocol.decisions import Priority
from simulator.protocol.views import STEPS
from simulator.scenario.files import name_of, one_document, scenario_documents, scenario_files
from simulator.scenario.reader import read_scenario
from simulator.scenario.referee import Verdict
from simulator.scenario.tables import table_at, table_for
from simulator.table.journal.file import read_journal
from simulator.table.journal.restoring import restore
from tests.scenario.helpers import Screens, document, fails, passes, sit_down, type_in

PUZZLES = {name_of(each): each for file in scenario_files("puzzles") for each in scenario_documents(file)}
WIN = "goal: {task: Win., expect: {winner: A}, by: this turn}"
BOLTER = "battlefield: [Mountain], hand: [Lightning Bolt]"
WRONG_TRIES = {
    "wait-for-it": ["cast Giant Growth -> Gray Ogre", "attack all"],
    "last-laugh": ["cast Lightning Elemental", "attack all"],
    "never-a-lender": ["cast Act of Treason -> Craw Wurm", "attack all", "", "", "cast Fling -> Bob", "Craw Wurm"],
    "hold-the-line": ["cast Raise the Alarm", "...", "activate Mogg Fanatic -> Pegasus", "block Soldier -> Wurm"],
    "a-light-touch": ["activate Bonesplitter -> Dreadmaw", "cast Giant Growth -> Dreadmaw", "attack all"],
    "inside-out": ["cast Twisted Image -> Fog Bank", "cast Twisted Image -> Dune Beetle", "attack all"],
    "friendly-fire": ["cast Spirit Link -> Goblin Artillery", "activate Goblin Artillery -> Bob"],
    "all-you-can-eat": ["activate Nantuko Husk", "Young Wolf", "...", "cast Tragic Slip -> Troops", "attack all"],
}


def pass_to_the_verdict(table):
    for _ in range(60):
        if table.verdict is not Verdict.OPEN:
            break
        task = table.prompt.task
        table.submit("block none" if "declare blockers" in task else "opp" if "target" in task else "")
    return table.verdict


def pass_to(table, turn, step):
    while isinstance(table.session.game.decision, Priority):
        stage = table.session.inspector.stage
        if (stage.turn, STEPS.index(stage.step)) >= (turn, STEPS.index(step)):
            return
        type_in(table, "")


def test_there_are_eight_with_hints_a_lesson_and_a_wrong_try():
    assert list(PUZZLES) == list(WRONG_TRIES) and len(PUZZLES) == 8
    assert all(goal.hints and goal.lesson for goal in (read_scenario(each).goal for each in PUZZLES.values()))


@pytest.mark.parametrize("name", PUZZLES)
def test_the_script_typed_at_a_table_solves_it(name):
    table, scenario = sit_down(PUZZLES[name]), read_scenario(PUZZLES[name])
    for line in scenario.script:
        if line.seat == scenario.goal.seat:
            assert table.verdict is Verdict.OPEN
            type_in(table, line.text.partition(":")[2])
            if "Fling" in line.text:  # Unlike a script, a prompt asks before the only creature goes.
                type_in(table, "1")
        elif isinstance(line.command, syntax.Resolve):
            type_in(table, "...")
        elif isinstance(line.command, syntax.Block):
            pass_to(table, 1, "blockers")
        elif isinstance(line.command, syntax.Until):
            pass_to(table, line.command.turn or 1, line.command.step)
    type_in(table, "...")
    assert table.verdict is Verdict.SOLVED, table.screens.log
    assert scenario.goal.lesson in table.prompt.hint and table.screens.log[-1] == "SOLVED!"


@pytest.mark.parametrize("name", PUZZLES)
def test_just_passing_fails(name):
    table = sit_down(PUZZLES[name])
    assert pass_to_the_verdict(table) is Verdict.FAILED
    assert "FAILED" in table.prompt.hint and "retry" in table.prompt.hint


@pytest.mark.parametrize("name", PUZZLES)
def test_the_obvious_try_fails_and_retry_starts_again(name):
    table = sit_down(PUZZLES[name])
    start = table.session.game.view(1)
    type_in(table, *WRONG_TRIES[name])
    assert pass_to_the_verdict(table) is Verdict.FAILED
    type_in(table, "retry")
    assert (table.verdict, table.session.game.view(1)) == (Verdict.OPEN, start)


def test_undo_and_redo_move_the_verdict():
    table = sit_down(document(BOLTER, "life: 3", more=WIN))
    for line, verdict in [
        ("end", "FAILED"),
        ("undo", "OPEN"),
        ("cast bolt -> B", "SOLVED"),
        ("undo", "OPEN"),
        ("redo", "SOLVED"),
    ]:
        type_in(table, line)
        assert table.verdict.name == verdict


def test_a_goal_reached_too_late_is_not_reached():
    table = sit_down(document(BOLTER, "life: 3", more=WIN))
    type_in(table, "end", "cast bolt -> B")
    assert table.session.game.outcome.winner == 1 and table.verdict is Verdict.FAILED


def test_a_goal_counts_at_a_moment_that_the_player_passes_over():
    table = sit_down(document(more="goal: {task: Wait., expect: {step: end}, by: turn 1}"))
    type_in(table, "end")
    assert table.verdict is Verdict.SOLVED


def test_a_goal_does_not_count_until_the_stack_is_empty():
    goal = "goal: {task: Kill it., expect: {cards: {Young Wolf: {zone: graveyard}}}, by: this turn}"
    table = sit_down(document(BOLTER, "battlefield: [Young Wolf]", more=goal))
    type_in(table, "cast bolt -> wolf")
    assert pass_to_the_verdict(table) is Verdict.FAILED


def test_the_second_player_can_have_the_goal():
    table = sit_down(document("life: 3", BOLTER, more="goal: {task: Win., player: B, expect: {winner: B}}"))
    assert table.human_seats == (2,)
    type_in(table, "cast bolt -> A")
    assert table.verdict is Verdict.SOLVED


def test_a_script_must_reach_its_goal():
    solution = ["A: cast Lightning Bolt -> B", "resolve"]
    passes(BOLTER, "life: 3", solution, more=WIN)
    fails("winner: expected A, but it is none", BOLTER, "life: 4", solution, more=WIN)
    fails("does not reach the goal in time", BOLTER, "life: 3", ["until upkeep", *solution], more=WIN)


@pytest.mark.parametrize(
    ("b", "defence"),
    [
        ("battlefield: [Gray Ogre]", "B blocks Craw Wurm with Gray Ogre"),
        ("battlefield: [Forest], hand: [Fog]", "B casts Fog"),
        ("battlefield: [Royal Assassin], life: 2", "Royal Assassin"),
        ("battlefield: [Island], hand: [Unsummon]", "B casts Unsummon, targeting Craw Wurm"),
        ("battlefield: [9 Wall of Fire]", "B blocks"),
    ],
)
def test_the_opponent_finds_its_defence(b, defence):
    b += "" if "life" in b else ", life: 3"
    table = sit_down(document("battlefield: [Grizzly Bears, Craw Wurm]", b, more=WIN))
    type_in(table, "attack all")
    assert pass_to_the_verdict(table) is Verdict.FAILED
    assert any(defence in line for line in table.screens.log), table.screens.log


def test_the_opponent_counters_only_what_matters():
    table = sit_down(
        document(
            "battlefield: [Forest, Mountain], hand: [Fog, Lightning Bolt]",
            "life: 3, battlefield: [2 Island], hand: [Counterspell]",
            more=WIN,
        )
    )
    type_in(table, "cast Fog", "...", "cast bolt -> B", "...")
    assert table.verdict is Verdict.OPEN
    assert [line for line in table.screens.log if "B casts" in line] == [
        "B casts Counterspell, targeting Lightning Bolt"
    ]


def test_the_opponent_blocks_the_same_whatever_the_player_holds():
    def blocks(card):
        a = f"battlefield: [Grizzly Bears, Gray Ogre, Forest], hand: [{card}]"
        table = sit_down(document(a, "life: 5, battlefield: [Giant Spider]", more=WIN))
        type_in(table, "attack all", "")
        return [line for line in table.screens.log if "blocks" in line]

    assert blocks("Giant Growth") == blocks("Island") != []


def test_stated_replies_come_first_when_their_checks_hold():
    goal = """goal: {task: Win., expect: {winner: A}, by: turn 1,
      replies: [{when: {step: attackers}, do: cast Giant Growth -> Gray Ogre}, block none]}"""
    b = "life: 2, battlefield: [Gray Ogre, Forest], hand: [Giant Growth]"
    table = sit_down(document("battlefield: [Grizzly Bears, Forest], hand: [Llanowar Elves]", b, more=goal))
    type_in(table, "cast Llanowar Elves")
    assert not any("B casts" in line for line in table.screens.log)
    type_in(table, "attack all")
    assert pass_to_the_verdict(table) is Verdict.SOLVED
    assert "B casts Giant Growth, targeting Gray Ogre" in table.screens.log


def test_a_puzzle_takes_no_bot():
    with pytest.raises(InputError, match="its own opponent"):
        table_at(read_scenario(PUZZLES["wait-for-it"]), {2: "random"})


def test_the_prompt_has_the_goal_the_hand_hints_and_plain_reasons():
    table = sit_down(PUZZLES["last-laugh"])
    assert "GOAL: Win this turn" in table.prompt.hint and "Pyroclasm {1}{R}" in table.prompt.hint
    assert [table.submit("hint").text[:11] for _ in range(3)] == ["Hint 1 of 2", "Hint 2 of 2", "Hint 1 of 2"]
    assert "you are Ann" in table.submit("goal").text and "retry" in table.submit("help").text
    assert "nothing in your hand is called 'Fog'" in table.submit("cast Fog").text
    assert table.submit("hint", 1).text == "" and table.screens.told[-1].startswith("Hint 2")


def test_a_resumed_puzzle_keeps_its_goal_and_its_opponent(tmp_path):
    journal = tmp_path / "journal.jsonl"

    def resumed(table):
        table.close()
        table = table_for(restore(read_journal(journal)))
        table.screens = Screens()
        table.open(table.screens, journal)
        return table

    table = sit_down(PUZZLES["wait-for-it"], journal)
    type_in(table, "attack all")
    table = resumed(table)
    assert "GOAL" in table.prompt.hint
    type_in(table, "", "cast Giant Growth -> Grizzly Bears")
    assert pass_to_the_verdict(table) is Verdict.SOLVED
    table = resumed(table)
    assert "SOLVED" in table.prompt.hint
    table.close()


def follow_the_guide(table):
    typed = []
    while table.verdict is Verdict.OPEN and len(typed) < 150:
        cue = table.suggestion
        assert cue or "declare" not in table.prompt.task
        if cue:
            typed.append(cue)
            assert cue.say in table.prompt.hint
            type_in(table, cue.line.text)
        else:  # A question, such as what to discard, which the prompt explains by itself.
            menu = table.screens.seat.question.menu if table.screens.seat.question else ()
            typed.append(None)
            table.submit(menu[0].label if menu else "1")
    return typed


def test_the_guided_game_teaches_each_command_and_is_won():
    table = sit_down(one_document(["first-game"], None))
    cues = follow_the_guide(table)
    verbs = {cue.line.text.partition(" ")[0] for cue in cues}
    assert verbs == {"play", "cast", "why", "undo", "redo", "end", "show", "attack", "pass", "block", "help"}
    guide = read_scenario(one_document(["first-game"], None)).goal.guide
    planned = {cue.say for cue in guide if any(check.path == ("turn",) for check in cue.when)}
    assert planned <= {cue.say for cue in cues}
    assert table.verdict is Verdict.SOLVED and table.session.inspector.stage.turn == 5


@pytest.mark.parametrize("seed", range(8))
def test_the_guide_leads_to_a_win_from_wherever_the_player_strays(seed):
    rng, table = random.Random(seed), sit_down(one_document(["first-game"], None))
    strays = ["", "", "end", "undo", "huh", "play Forest", "cancel", "attack none", "block none"]
    strays += ["cast Elves", "cast Bolt -> Bob", "cast Bolt -> Bears", "cast Giant Growth"]
    for _ in range(16):
        table.submit(table.suggestion.line.text if table.suggestion and rng.random() < 0.5 else rng.choice(strays))
    table.submit("cancel")
    follow_the_guide(table)
    assert table.verdict is Verdict.SOLVED, table.screens.log
