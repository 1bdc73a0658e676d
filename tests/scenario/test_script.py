"""A script's lines, and how questions find their answers."""

import pytest

from simulator.scenario import run
from tests.scenario.helpers import check, fails, illegal, is_an_error, passes

BOLTER = "battlefield: [2 Mountain], hand: [2 Lightning Bolt]"
BOLT = "A: cast Lightning Bolt -> B"
FLINGER = "battlefield: [2 Mountain, Grizzly Bears, Hill Giant], hand: [Fling]"
WRATH = ["A: cast Wrath of God", "resolve 1"]
MOURNERS = "battlefield: [4 Plains, Young Wolf, Tattered Mummy, Doomed Dissenter], hand: [Wrath of God]"


def test_play_cast_and_activate():
    a = "battlefield: [Grizzly Bears, Mountain], hand: [Mountain, Forest, Bonesplitter]"
    script = ["A: play Mountain", illegal("A: play Forest"), "A: cast Bonesplitter", "resolve"]
    passes(
        a,
        script=[*script, "A: activate Bonesplitter -> Grizzly Bears", "resolve"],
        expect="cards: {Grizzly Bears: {power: 4}}",
    )


def test_x_modes_and_several_targets():
    a = "battlefield: [8 Mountain], hand: [Fireball, Abrade]"
    script = ["A: cast Fireball x=4 -> B; Grizzly Bears", "A: cast Abrade mode 2 -> Bonesplitter", "resolve"]
    passes(a, "battlefield: [Grizzly Bears, Bonesplitter]", script, "B: {life: 18, battlefield: []}")


def test_choices_left_off_the_line_are_questions():
    script = ["A: cast Fireball", "A: choose 2", "A: choose B", "resolve"]
    passes("battlefield: [3 Mountain], hand: [Fireball]", "", script, "B: {life: 18}")


def test_an_ability_needs_its_number_only_among_several():
    a = "battlefield: [Treetop Village, 2 Forest]"
    passes(a, script=["A: activate Treetop Village #2", "resolve"], expect="cards: {Treetop Village: {power: 3}}")
    passes(a, script=["A: activate Treetop Village #1"], expect="stack: 0, cards: {Treetop Village: {tapped: true}}")
    is_an_error("say which ability", a, script=["A: activate Treetop Village"])


@pytest.mark.parametrize("colour", ["red", "Red", "R"])
def test_floating_mana_is_spent_first(colour):
    a = "battlefield: [Mountain, Birds of Paradise], hand: [Lightning Bolt]"
    script = ["A: activate Birds of Paradise", f"A: choose {colour}", BOLT]
    passes(a, script=script, expect="stack: 1, cards: {Mountain: {tapped: false}}")


def test_the_others_pass_first_and_pass_passes_once():
    passes(
        "",
        BOLTER,
        ["B: cast Lightning Bolt -> A", "B: pass", check("stack: 1"), "A: pass"],
        "A: {life: 17}, step: main1",
    )
    passes(BOLTER, "", [BOLT, "B: pass"], "B: {life: 17}")


def test_attack_and_block_pass_on_to_the_declaration():
    script = [BOLT, "A: attack Hill Giant", check("step: attackers, B: {life: 17}"), "B: block Gray Ogre -> Hill Giant"]
    passes(
        "battlefield: [Mountain, Hill Giant], hand: [Lightning Bolt]",
        "battlefield: [Gray Ogre]",
        script,
        "step: blockers",
    )


def test_resolve_counts_what_resolves():
    script = [BOLT, BOLT, "resolve 1", check("stack: 1, B: {life: 17}"), "resolve", "resolve"]
    passes(BOLTER, "", script, "B: {life: 14}, step: main1")


def test_a_countered_spell_has_not_resolved():
    b = "battlefield: [2 Island], hand: [Counterspell]"
    script = [BOLT, "B: cast Counterspell -> Lightning Bolt", "A: cast Lightning Bolt -> A"]
    passes(BOLTER, b, [*script, "resolve 2"], "stack: 0, A: {life: 17}, B: {life: 20}")
    passes(BOLTER, b, [*script, "resolve 3"], "stack: 0, step: main1")


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("until combat", "turn: 1, step: combat"),
        ("until attackers", "turn: 1, step: attackers"),
        ("until main2", "turn: 1, step: main2"),
        ("until end", "turn: 1, step: end"),
        ("until upkeep", "turn: 2, B: {hand: 0}"),
        ("until draw", "turn: 2, B: {hand: 1}"),
        ("until main1", "turn: 2, step: main1"),
        ("until turn 1 main1", "turn: 1, step: main1"),
        ("until turn 5 end", "turn: 5, step: end"),
    ],
)
def test_until_makes_no_optional_attack(line, after):
    passes("battlefield: [Hill Giant]", "", [line, check("B: {life: 20}")], after)


def test_until_makes_a_required_attack_and_no_block():
    passes("battlefield: [Berserkers of Blood Ridge]", "battlefield: [Craw Wurm]", ["until end"], "B: {life: 16}")


def test_until_stops_in_each_step_of_combat():
    script = ["A: attack Fencing Ace", "until attackers", "until blockers", check("B: {life: 20}")]
    script += ["until first-strike", check("B: {life: 19}"), "until damage"]
    passes("battlefield: [Fencing Ace]", "", script, "B: {life: 18}, turn: 1")


def test_until_stops_with_the_steps_triggers_on_the_stack():
    script = ["A: cast Slaughter Pact -> Hill Giant", "until turn 3 upkeep"]
    passes("hand: [Slaughter Pact]", "battlefield: [Hill Giant]", script, "stack: 1, winner: none")


@pytest.mark.parametrize("line", ["until damage", "until turn 1 upkeep"])
def test_until_a_step_that_never_comes_fails(line):
    fails("case.yaml:6: the game passed turn", script=[line])


def test_passing_stops_when_the_game_ends_and_no_action_follows():
    passes(BOLTER, "life: 3", [BOLT, "until turn 3 end", illegal(BOLT)], "winner: A, turn: 1")
    fails("the game is over", BOLTER, "life: 3", [BOLT, "resolve", BOLT])


def test_undo_takes_back_lines_with_their_answers_and_skips_checks():
    script = [
        "A: cast Fling -> B",
        "A: choose Hill Giant",
        "resolve",
        check("B: {life: 17}"),
        illegal("A: cast Fling -> B"),
    ]
    passes(FLINGER, "", [*script, "undo"], "stack: 1, B: {life: 20}")
    passes(FLINGER, "", [*script, "undo 2"], "stack: 0, A: {hand: [Fling], graveyard: []}")
    again = ["undo", "undo", "A: cast Fling -> B", "A: choose Grizzly Bears", "resolve"]
    passes(FLINGER, "", [*script, *again], "B: {life: 18}")


def test_undo_crosses_turns_and_no_further_than_the_start():
    passes(script=["until turn 4 end", "undo"], expect="turn: 1, B: {hand: 0, library: 20}")
    is_an_error("case.yaml:7: can't undo 2: the lines so far number 1", script=["until end", "undo 2"])


@pytest.mark.parametrize(
    "line",
    [
        "A: cast Lightning Bolt -> Sacred Wolf",
        "A: cast Lightning Bolt -> Mountain",
        "A: cast Lightning Bolt -> B; A",
        "A: cast Lightning Bolt x=1 -> B",
        "A: cast Lightning Bolt with kicker -> B",
        "A: cast Fireball x=2 -> B",
        "A: cast Fireball x=1 -> B; A",
        "A: cast Abrade mode 3 -> Hill Giant",
        "A: cast Abrade mode 2 -> Hill Giant",
        "A: cast Abrade mode 1,2 -> Hill Giant",
        "A: cast Grizzly Bears",
        "A: cast Hill Giant",
        "A: cast Forest",
        "A: play Lightning Bolt",
        "A: activate Hill Giant",
        "A: activate Mountain #2",
        "A: attack Sacred Wolf",
        "A: attack Mountain",
        "A: attack Hill Giant -> A",
        "A: attack Hill Giant; Hill Giant",
        "A: block Hill Giant -> Sacred Wolf",
        "B: attack Sacred Wolf",
        "B: cast Lightning Bolt -> A",
        "B: play Island",
    ],
)
def test_an_illegal_line_is_refused_and_changes_nothing(line):
    hand = "hand: [Lightning Bolt, Fireball, Abrade, Grizzly Bears, Forest]"
    a = f"battlefield: [2 Mountain, Hill Giant], {hand}"
    b = "battlefield: [Sacred Wolf], hand: [Island]"
    unchanged = check("turn: 1, step: main1, stack: 0, A: {hand: 5}, cards: {Mountain: {tapped: false}}")
    passes(a, b, [illegal(line), unchanged, "A: play Forest"])
    fails(f"case.yaml:6: {line!r} was refused: ", a, b, [line])


@pytest.mark.parametrize("line", [BOLT, "A: pass", "A: cast Mogg Fanatic", "A: attack Hill Giant"])
def test_a_legal_line_marked_illegal_fails(line):
    a = "battlefield: [Mountain, Hill Giant], hand: [Lightning Bolt, Mogg Fanatic]"
    fails(f"case.yaml:6: expected {line!r} to be refused", a, "", [illegal(line)])


def test_an_illegal_block():
    script = ["A: attack Wind Drake; Boggart Brute", illegal("B: block Gray Ogre -> Wind Drake")]
    script += [illegal("B: block Gray Ogre -> Boggart Brute"), illegal("A: block Wind Drake -> Gray Ogre")]
    passes("battlefield: [Wind Drake, Boggart Brute]", "battlefield: [Gray Ogre]", script, "step: attackers")


@pytest.mark.parametrize(
    "line",
    [
        "A: cast Lightning Blot -> B",
        "B: cast Lightning Bolt -> Nobody",
        "B: attack Shivan Dragon",
        "A: csat Fog",
        "C: pass",
    ],
)
def test_a_typo_in_an_illegal_line_is_an_error(line):
    is_an_error("case.yaml:6: ", BOLTER, "", [illegal(line)])


def test_an_illegal_line_can_be_refused_at_its_answer():
    script = [illegal("A: cast Fling -> B"), "A: choose Gray Ogre"]
    passes(FLINGER, "battlefield: [Gray Ogre]", script, "A: {hand: [Fling]}")
    fails("to be refused", FLINGER, "", [illegal("A: cast Fling -> B"), "A: choose Hill Giant"])


def test_an_answer_can_be_illegal():
    wrong = [
        illegal("A: choose Gray Ogre"),
        illegal("B: choose Hill Giant"),
        illegal("A: choose Hill Giant; Grizzly Bears"),
    ]
    passes(FLINGER, "battlefield: [Gray Ogre]", ["A: cast Fling -> B", *wrong, "A: choose Hill Giant"], "stack: 1")
    fails("to be refused", FLINGER, "", ["A: cast Fling -> B", illegal("A: choose Hill Giant")])


def test_a_question_with_one_answer_is_not_asked():
    a = "battlefield: [2 Mountain, Hill Giant], hand: [Fling]"
    passes(a, "", ["A: cast Fling -> B", "resolve"], "B: {life: 17}")
    fails("case.yaml:7: no question is left", a, "", ["A: cast Fling -> B", "A: choose Hill Giant"])


def test_cards_of_one_name_in_a_hand_or_library_are_one_answer():
    passes("hand: [8 Wastes]", "", ["until upkeep"], "A: {hand: 7}")
    passes("hand: [8 Wastes]", "", ["until upkeep", "A: choose Wastes"], "A: {hand: 7}")
    a = "hand: [8 Wastes], library: [Fog]"
    passes(a, "", ["until turn 4 upkeep", "A: choose Fog"], "A: {graveyard: [Wastes, Fog]}")
    a = "battlefield: [2 Forest], hand: [Rampant Growth], library: [3 Island, Fog]"
    for answer, lands in ([], 3), (["A: choose Island"], 3), (["A: choose none"], 2):
        passes(a, "", ["A: cast Rampant Growth", "resolve", *answer], f"A: {{battlefield: {lands}}}")


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ([], "case.yaml:6: A was asked"),
        (["resolve", "A: choose Hill Giant"], "(Grizzly Bears; Hill Giant), and no line answers"),
        ([check("stack: 1"), "A: choose Hill Giant"], "no line answers"),
        (["B: choose Hill Giant"], "'B: choose Hill Giant' does not answer it"),
        (["A: order Hill Giant"], "does not answer it"),
        (["A: choose Mountain"], "case.yaml:7: 'A: choose Mountain' was refused"),
        (["A: choose none"], "was refused"),
        (["A: choose Hill Giant", "A: choose yes"], "case.yaml:8: no question is left"),
        (["A: choose Hill Giant; Grizzly Bears"], "case.yaml:7: no question is left"),
    ],
)
def test_runs_are_strict(answers, words):
    fails(words, FLINGER, "", ["A: cast Fling -> B", *answers])


def test_the_legend_rule_names_the_one_that_stays():
    hound = '{card: "Isamaru, Hound of Konda", as: %s}'
    a = f"battlefield: [Plains, {hound % 'old'}], hand: [{hound % 'new'}]"
    passes(
        a, "", ["A: cast new", "resolve", "A: choose new"], "cards: {old: {zone: graveyard}, new: {zone: battlefield}}"
    )
    fails("no line answers", a, "", ["A: cast new", "resolve"])


@pytest.mark.parametrize(("leaves", "drawn"), [("none", "Fog"), ("Fog", "Fling"), ("Fog; Fling", "Swamp")])
def test_scry_names_what_leaves_the_top(leaves, drawn):
    a = "battlefield: [Island], hand: [Preordain], library: [Fog, Fling, Swamp, Forest]"
    passes(a, "", ["A: cast Preordain", "resolve", f"A: choose {leaves}"], f"A: {{hand: [{drawn}]}}")


@pytest.mark.parametrize("answers", [["A: choose yes", "A: choose Hill Giant"], ["A: choose yes; Hill Giant"]])
def test_an_optional_effect_asks_first_and_then_what_it_needs(answers):
    a, b = "battlefield: [4 Island], hand: [Clone]", "battlefield: [Gray Ogre, Hill Giant]"
    passes(
        a,
        b,
        ["A: cast Clone", "resolve", *answers],
        "A: {battlefield: [4 Island, Hill Giant]}, cards: {Clone: {power: 3}}",
    )
    passes(a, b, ["A: cast Clone", "resolve", "A: choose no"], "A: {graveyard: [Clone]}")


@pytest.mark.parametrize("answers", [["B: choose Fog; Fling"], ["B: choose Fog", "B: choose Fling"]])
def test_several_cards_can_be_chosen_on_one_line_or_more(answers):
    script = ["A: cast Mind Rot -> B", "resolve", *answers]
    passes("battlefield: [3 Swamp], hand: [Mind Rot]", "hand: [Fog, Forest, Fling]", script, "B: {hand: [Forest]}")


def test_triggers_need_no_order():
    passes(MOURNERS, "", [*WRATH, check("stack: 3"), "resolve"], "B: {life: 18}")


@pytest.mark.parametrize(
    ("order", "after_one"),
    [
        ("Tattered Mummy; Young Wolf; Doomed Dissenter", "B: {life: 18}, A: {battlefield: 4}"),
        ("Young Wolf; Doomed Dissenter; Tattered Mummy", "A: {battlefield: [4 Plains, Young Wolf]}"),
        ("Doomed Dissenter", "A: {battlefield: [4 Plains, Zombie Token]}"),
    ],
)
def test_order_names_the_first_to_resolve_first(order, after_one):
    passes(MOURNERS, "", [*WRATH, f"A: order {order}", "resolve 1"], after_one)


def test_a_source_named_once_stands_for_all_its_triggers():
    a = "battlefield: [4 Plains, Tattered Mummy, Blood Artist], hand: [Wrath of God]"
    script = [*WRATH, "A: order Blood Artist; Tattered Mummy", "A: choose B", "A: choose B", "resolve 2"]
    passes(a, "", script, "A: {life: 22}, B: {life: 18}, stack: 1")


def test_an_order_line_waits_for_its_own_player_and_triggers():
    b = "battlefield: [Kitchen Finks, Thragtusk]"
    passes(MOURNERS, b, [*WRATH, "B: order Thragtusk; Kitchen Finks", "resolve 1"], "B: {battlefield: [Beast Token]}")
    fails("no question is left", MOURNERS, b, [*WRATH, "A: order Plains; Young Wolf"])
    is_an_error("case.yaml:8: nothing in this game is called 'Old Wolf'", MOURNERS, b, [*WRATH, "A: order Old Wolf"])


@pytest.mark.parametrize(("first", "second"), [("Hill Giant", "Gray Ogre"), ("Gray Ogre", "Hill Giant")])
def test_combat_damage_goes_in_the_order_of_the_block_line(first, second):
    script = [
        "A: attack Craw Wurm",
        f"B: block {first} -> Craw Wurm; {second} -> Craw Wurm",
        "until end",
        "A: choose 1; 5",
    ]
    passes("battlefield: [Craw Wurm]", "battlefield: [Hill Giant, Gray Ogre]", script, f"B: {{graveyard: [{second}]}}")


def test_the_rest_tramples_over_and_is_asked_only_with_a_real_choice():
    a, b = "battlefield: [Colossal Dreadmaw]", "battlefield: [Gray Ogre, Colossal Dreadmaw]"

    def blocked_by(blocker, *answers):
        return ["A: attack Colossal Dreadmaw", f"B: block {blocker} -> Colossal Dreadmaw", "until end", *answers]

    passes(a, b, blocked_by("Gray Ogre", illegal("A: choose 1"), "A: choose 3"), "B: {life: 17}")
    passes(a, b, blocked_by("Colossal Dreadmaw"), "B: {life: 20, graveyard: 1}")
    fails("no line answers", a, b, blocked_by("Gray Ogre"))


@pytest.mark.parametrize(("first", "second"), [("Grizzly Bears", "Gray Ogre"), ("Gray Ogre", "Grizzly Bears")])
def test_a_creature_that_blocks_several_divides_the_same_way(first, second):
    block = f"B: block Palace Guard -> {first}; Palace Guard -> {second}"
    script = ["A: attack Grizzly Bears; Gray Ogre", block, "until damage", "B: choose 0; 1"]
    passes(
        "battlefield: [Grizzly Bears, Gray Ogre]",
        "battlefield: [Palace Guard]",
        script,
        f"cards: {{{second}: {{damage: 1}}}}",
    )


def test_a_script_that_passes_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr(run, "MOST_PASSES", 100)
    is_an_error("past the limit of 100 passes", script=["until turn 2 end", "undo"] * 10)
