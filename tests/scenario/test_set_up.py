"""A scenario's board, its names for cards, and its expectations."""

import pytest

from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.reader import read_scenario
from simulator.scenario.results import run_document
from simulator.scenario.run import Run
from tests.scenario.helpers import check, document, fails, illegal, passes

BOLTER = "battlefield: [2 Mountain], hand: [2 Lightning Bolt]"


def test_the_defaults():
    passes(expect="A: {life: 20, poison: 0, hand: 0, library: [20 Wastes]}, turn: 1, step: main1, winner: none")


def test_every_zone_can_be_filled_and_the_library_is_top_first():
    zones = "hand: [Fog], graveyard: [2 Fling], exile: [Island], library: [Swamp, 5 Forest], life: 3, poison: 2"
    passes(b=zones, script=[check(f"B: {{{zones}}}"), "until turn 2 main1"], expect="B: {hand: [Swamp, Fog]}")


def test_the_active_player_starts_with_priority_in_the_step_given():
    script = [check("turn: 4, step: end"), "B: pass", check("turn: 4"), "A: pass"]
    passes(script=script, expect="turn: 5, step: upkeep", more="start: {turn: 4, active: B, step: end}")


def test_players_have_any_names_and_come_in_turn_order():
    text = """
name: names
topic: any
source: anywhere
description: anything
rules: [113.7a, "302.6"]
players:
  Zoë Q: {battlefield: [Mountain, Grizzly Bears], hand: [Lightning Bolt]}
  no: {battlefield: [Grizzly Bears]}
script:
  - Zoë Q: cast Lightning Bolt -> no's Grizzly Bears
  - "Zoë Q: attack Grizzly Bears -> no"
  - until end
expect: {no: {life: 18, battlefield: []}}
"""
    assert run_document(parse_documents(text, "f")[0]).message == ""


def test_permanents_entered_long_ago():
    board = "battlefield: [Soul Warden, Thragtusk, Azorius Guildgate, Triskelion]"
    cards = "cards: {Azorius Guildgate: {tapped: false}, Triskelion: {power: 1}}"
    passes(board, script=[check(f"stack: 0, {cards}"), "A: attack Thragtusk"], expect="A: {life: 20}")


def test_a_creature_stolen_in_the_set_up_is_not_summoning_sick():
    thief = "battlefield: [{card: Control Magic, attached: Hill Giant}]"
    passes(thief, "battlefield: [Hill Giant]", ["A: attack Hill Giant", "until end"], "B: {life: 17}")


def test_they_entered_in_the_order_listed():
    magic = "{card: Control Magic, attached: Hill Giant}"
    passes(f"battlefield: [Hill Giant, {magic}]", f"battlefield: [{magic}]", [], "cards: {Hill Giant: {controller: B}}")


@pytest.mark.parametrize(("count", "power"), [(0, 1), (2, 3)])
def test_counters_give_the_total(count, power):
    counters = f'counters: {{"+1/+1": {count}}}'
    passes(
        f"battlefield: [{{card: Triskelion, {counters}}}]",
        expect=f"cards: {{Triskelion: {{power: {power}, {counters}}}}}",
    )


def test_a_permanent_can_be_damaged_borrowed_equipped_or_a_token():
    board = """battlefield: [{card: Hill Giant, damage: 2, owner: B, tapped: true},
      {card: Bonesplitter, attached: tok}, Mountain,
      {token: {type: Creature — Soldier, colours: [white], stats: 1/1}, as: tok}], hand: [Lightning Bolt]"""
    before = check("cards: {Hill Giant: {damage: 2, tapped: true, controller: A}, Soldier Token: {power: 3}}")
    passes(
        board, script=[before, "A: cast Lightning Bolt -> Hill Giant", "resolve"], expect="B: {graveyard: [Hill Giant]}"
    )


def test_earlier_turns_are_empty():
    slip = "battlefield: [Swamp], hand: [Tragic Slip], graveyard: [Grizzly Bears]"
    script = ["A: cast Tragic Slip -> Hill Giant", "resolve"]
    passes(slip, "battlefield: [Hill Giant]", script, "cards: {Hill Giant: {power: 2}}", "start: {turn: 5}")


def test_the_seed_drives_shuffles():
    def library(more):
        tutor = "battlefield: [2 Swamp], hand: [Demonic Tutor], library: [Fog, 6 Forest, 6 Island, 6 Swamp]"
        run = Run(read_scenario(document(tutor, "", ["A: cast Demonic Tutor", "resolve", "A: choose Fog"], "", more)))
        run.finish()
        return [card.name for _, card in run.all_seeing_view().player(1).library]

    assert library("") == library("seed: 0") != library("seed: 1")


def test_an_alias_follows_its_card_from_any_zone():
    a = "battlefield: [3 Swamp], hand: [Raise Dead], graveyard: [Typhoid Rats, {card: Typhoid Rats, as: rat}]"
    script = ["A: cast Raise Dead -> rat", "resolve", check("cards: {rat: {zone: hand}}"), "A: cast rat"]
    after = "cards: {rat: {zone: battlefield}, Typhoid Rats: {zone: graveyard}}"
    passes(a, script=[*script, check("cards: {rat: {zone: stack}}"), "resolve"], expect=after)


def test_an_alias_is_told_from_a_player_or_card_by_its_spelling():
    b = "battlefield: [{card: Grizzly Bears, as: b}, {card: Gray Ogre, as: mountain}]"
    script = ["A: cast Lightning Bolt -> b", "A: cast Lightning Bolt -> B", "resolve"]
    passes(BOLTER, b, script, "B: {life: 17, battlefield: [Gray Ogre]}, cards: {Mountain: {controller: A}}")


def test_a_name_takes_the_first_card_in_set_up_order():
    bears = "battlefield: [Grizzly Bears]"
    a = "battlefield: [Mountain, Grizzly Bears], hand: [Lightning Bolt]"
    passes(a, bears, ["A: cast Lightning Bolt -> Grizzly Bears", "resolve"], f"B: {{{bears}}}")
    passes(a, bears, ["A: cast Lightning Bolt -> B's Grizzly Bears", "resolve"], "B: {battlefield: []}")


def test_a_name_skips_cards_for_which_the_line_is_not_legal():
    a = "battlefield: [{card: Prodigal Pyromancer, tapped: true}, 2 Prodigal Pyromancer]"
    ping = "A: activate Prodigal Pyromancer -> B"
    passes(a, script=[ping, ping, illegal(ping), "resolve"], expect="B: {life: 18}")


def test_a_name_is_settled_by_the_whole_line():
    """The first Giant can be blocked, but not by the Ogre alone."""
    a = """battlefield: [{card: Hill Giant, as: hungry}, {card: Hill Giant, as: plain},
      {card: Untamed Hunger, attached: hungry}]"""
    script = ["A: attack Hill Giant; Hill Giant", "B: block Gray Ogre -> Hill Giant", "until end"]
    passes(a, "battlefield: [Gray Ogre]", script, "B: {life: 15}, cards: {plain: {damage: 2}}")


def test_a_stolen_card_goes_by_its_controller_or_its_owner():
    a = "battlefield: [3 Mountain], hand: [Act of Treason]"
    script = ["A: cast Act of Treason -> B's Hill Giant", "resolve", "A: attack B's Hill Giant"]
    passes(a, "battlefield: [Hill Giant]", script, "cards: {A's Hill Giant: {tapped: true, has: [haste]}}")


def test_names_with_commas_and_tokens():
    a = 'battlefield: ["Krenko, Mob Boss", "Isamaru, Hound of Konda"]'
    script = ["A: activate Krenko, Mob Boss", "until turn 3 main1", "A: attack Goblin Token; Isamaru, Hound of Konda"]
    mine = '[Goblin Token, "Isamaru, Hound of Konda", "Krenko, Mob Boss"]'
    passes(a, script=[*script, "until end"], expect=f"A: {{battlefield: {mine}}}, B: {{life: 17}}")


KNIGHT = """battlefield: [{card: White Knight, as: k, damage: 1, tapped: true, counters: {"+1/+1": 1}},
  Darksteel Myr], hand: [2 Fog, Forest], poison: 1"""


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("A: {life: 20}", "A: {life: 19}", "A life: expected 19, but it is 20"),
        ("A: {poison: 1}", "A: {poison: 0}", "expected 0, but it is 1"),
        ("A: {hand: 3}", "A: {hand: 2}", "expected 2, but it is [2 Fog, Forest]"),
        ("A: {hand: [Fog, Forest, Fog]}", "A: {hand: [Fog, Forest]}", "expected [Fog, Forest], but it is [2 Fog"),
        ("A: {exile: []}", "A: {battlefield: []}", "expected [], but it is [Darksteel Myr, White Knight]"),
        ("A: {library: 20}", "A: {graveyard: [Fog]}", "expected [Fog], but it is []"),
        ("winner: none", "winner: draw", "winner: expected draw, but it is none"),
        ("stack: 0", "stack: 1", "stack: expected 1, but it is 0"),
        ("turn: 1", "turn: 2", "turn: expected 2"),
        ("step: main1", "step: end", "step: expected end, but it is main1"),
        *(
            (f"cards: {{k: {{{right}}}}}", f"cards: {{k: {{{wrong}}}}}", words)
            for right, wrong, words in [
                ("zone: battlefield", "zone: hand", "k zone: expected hand, but it is battlefield"),
                ("controller: A", "controller: B", "expected B, but it is A"),
                ("power: 3", "power: 2", "expected 2, but it is 3"),
                ("toughness: 3", "toughness: 2", "expected 2, but it is 3"),
                ("tapped: true", "tapped: false", "expected false, but it is true"),
                ("damage: 1", "damage: 0", "expected 0, but it is 1"),
                ('counters: {"+1/+1": 1, lore: 0}', 'counters: {"+1/+1": 0}', "+1/+1: expected 0, but it is 1"),
                ('counters: {"-1/-1": 0}', "counters: {}", "counters: expected 0, but it is 1"),
                ("has: [First Strike, first-strike]", "has: [flying]", "has flying"),
                ("has: [protection, protection from black]", "has: [protection from red]", "from red"),
                ("lacks: [flying]", "lacks: [first strike]", "lacks first strike"),
                ("types: [creature]", "types: [Artifact, Creature]", "but it is [Creature]"),
                ("subtypes: [Knight, Human]", "subtypes: [Knight, Elf]", "but it is [Human, Knight]"),
                ("subtypes: [Knight]", "subtypes: []", "expected []"),
            ]
        ),
        (
            "cards: {Darksteel Myr: {types: [Creature, Artifact]}}",
            "cards: {Darksteel Myr: {types: [Creature]}}",
            "types",
        ),
        ("cards: {Fog: {zone: hand}}", "cards: {Fogg: {zone: hand}}", "did you mean Fog?"),
    ],
)
def test_each_expectation_can_pass_and_fail(right, wrong, words):
    passes(KNIGHT, expect=right)
    fails(words, KNIGHT, expect=wrong)


def test_what_has_every_creature_type_has_each_one_and_no_other_subtype():
    changeling = "{type: Creature — Shapeshifter, stats: 1/1, abilities: [changeling]}"
    board = f"battlefield: [Grizzly Bears, {{token: {changeling}, as: s}}]"
    passes(board, expect="cards: {s: {subtypes: [Shapeshifter, Goblin, elf]}}")
    fails("but it is [Shapeshifter, every creature type]", board, expect="cards: {s: {subtypes: [Forest]}}")
    fails("but it is [Bear]", board, expect="cards: {Grizzly Bears: {subtypes: [Goblin]}}")


def test_the_winner():
    quake = "life: 2, battlefield: [3 Mountain], hand: [Earthquake]"
    script = ["A: cast Earthquake x=2", "resolve"]
    passes(quake, "life: 2", script, "winner: draw")
    passes(quake, "life: 3", script, "winner: B, A: {life: 0}")


def test_a_failure_gives_every_mismatch_with_its_line():
    fails(
        "case.yaml:7: A life: expected 1, but it is 20\ncase.yaml:7: stack:",
        script=["resolve", check("A: {life: 1}, stack: 2")],
    )
