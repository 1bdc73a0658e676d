"""The log, word for word."""

import pytest

from tests.rules.boards import board


def log(ann, bob, script, seat=None):
    return [line.text for line in board(ann, bob, script).log(seat, since=0)]


def test_simultaneous_damage_shows_a_running_total():
    script = ["Ann: attack Hill Giant; Vampire Nighthawk", "until main2"]
    assert log("battlefield: [Hill Giant, Vampire Nighthawk]", "", script) == [
        "Ann attacks with Hill Giant and Vampire Nighthawk",
        "Hill Giant deals 3 damage to Bob, now at 17",
        "Vampire Nighthawk deals 2 damage to Bob, now at 15",
        "Ann gains 2 life, now at 22",
    ]


def test_a_shield_names_what_was_chosen_for_it():
    script = ["Ann: cast Lightning Bolt -> Bob", "Bob: cast Harm's Way -> Ann", "resolve", "Bob: choose Lightning Bolt"]
    assert log("battlefield: [Mountain], hand: [Lightning Bolt]", "battlefield: [Plains], hand: [Harm's Way]", script)[
        2:
    ] == [
        "The next 2 damage that Lightning Bolt would deal to Bob or a permanent Bob controls this turn "
        "is dealt to Ann instead",
        "Lightning Bolt deals 1 damage to Bob, now at 19",
        "Lightning Bolt deals 2 damage to Ann, now at 18",
    ]


def test_mana_is_logged_unless_it_was_made_to_pay_at_once():
    script = ["Ann: cast Dark Ritual", "resolve", "Ann: cast Endless One x=0", "resolve"]
    assert log("battlefield: [Swamp], hand: [Dark Ritual, Endless One]", "", script) == [
        "Ann casts Dark Ritual",
        "Ann adds {B}{B}{B} with Dark Ritual",
        "Ann casts Endless One with X=0",
        "Endless One enters",
        "Ann's Endless One dies",
    ]


def test_a_delayed_trigger_does_not_show_its_spells_target():
    script = ["Ann: cast Slaughter Pact -> Gray Ogre", "until turn 3 upkeep", "resolve", "Ann: choose yes"]
    lines = log("battlefield: [3 Swamp], hand: [Slaughter Pact]", "battlefield: [Gray Ogre]", script)
    assert lines[-2:] == ["Slaughter Pact triggers", "Ann pays {2}{B} for Slaughter Pact"]


def test_a_searched_card_is_named_only_to_those_who_saw_it():
    ann = "battlefield: [2 Swamp], hand: [Demonic Tutor], library: [Nightmare, Island]"
    script = ["Ann: cast Demonic Tutor", "resolve", "Ann: choose Nightmare"]
    assert "Ann puts Nightmare into their hand" in log(ann, "", script, seat=1)
    assert log(ann, "", script, seat=2)[1:] == [
        "Ann searches their library",
        "Ann puts a card into their hand",
        "Ann shuffles",
    ]


def test_tokens_are_counted():
    script = ["Ann: cast Dragon Fodder", "resolve"]
    assert log("battlefield: [2 Mountain], hand: [Dragon Fodder]", "", script)[-1] == "Ann creates 2 Goblin Tokens"


@pytest.mark.parametrize(
    ("ann", "script", "told"),
    [
        (
            "battlefield: [5 Island], hand: [Acquire]",
            ["Ann: cast Acquire -> Bob", "resolve"],
            ["Ann searches Bob's library", "Mind Stone enters under Ann's control"],
        ),
        (
            'battlefield: [Plains, "Circle of Protection: Red"]',
            ["Ann: activate Circle of Protection: Red", "resolve"],
            ["The next time Gray Ogre would deal damage to Ann this turn, prevent that damage"],
        ),
        (
            "battlefield: [Plains], hand: [Awe Strike]",
            ["Ann: cast Awe Strike -> Gray Ogre", "resolve"],
            [
                "The next time Gray Ogre would deal damage this turn, prevent that damage, "
                "and then Ann gains that much life"
            ],
        ),
        (
            "battlefield: [3 Mountain], hand: [Anger of the Gods]",
            ["Ann: cast Anger of the Gods", "resolve"],
            ["If a creature that was dealt damage this way would die this turn, exile it instead"],
        ),
        (
            "battlefield: [Plains], hand: [Silence]",
            ["Ann: cast Silence", "resolve"],
            ["Each opponent of Ann can't cast spells this turn"],
        ),
        (
            "battlefield: [4 Island], hand: [Dungeon Geists]",
            ["Ann: cast Dungeon Geists", "resolve"],
            ["Gray Ogre doesn't untap during its controller's untap step for as long as Ann controls Dungeon Geists"],
        ),
        (
            "battlefield: [4 Island], hand: [Clone]",
            ["Ann: cast Clone", "resolve", "Ann: choose yes"],
            ["Clone enters as a copy of Gray Ogre"],
        ),
        (
            "battlefield: [4 Island, Prodigal Pyromancer], hand: [Mirrorweave]",
            ["Ann: activate Prodigal Pyromancer -> Bob", "resolve", "Ann: cast Mirrorweave -> Gray Ogre", "resolve"],
            [
                "Prodigal Pyromancer deals 1 damage to Bob, now at 19",
                "Prodigal Pyromancer is a copy of Gray Ogre until end of turn",
            ],
        ),
    ],
)
def test_a_line_says_whose_and_which_as_they_were_at_the_time(with_catalog, ann, script, told):
    lines = log(ann, "battlefield: [Gray Ogre], library: [Mind Stone]", script)
    assert [line for line in lines if line in told] == told, lines


def test_a_coin_that_nobody_calls_comes_up_heads_or_tails(with_catalog):
    ral = "Ral Zarek, Guest Lecturer"
    ann = f'battlefield: [{{card: "{ral}", counters: {{loyalty: 8}}}}]'
    flips = [line for line in log(ann, "", [f"Ann: activate {ral} #4 -> Bob", "resolve"]) if "flip" in line]
    assert len(flips) == 5 and set(flips) <= {f"Ann flips {side} for {ral}" for side in ("heads", "tails")}


@pytest.mark.parametrize("spell", ["Innocent Blood", "Cataclysm"])
def test_a_player_is_told_what_those_before_them_chose(with_catalog, spell):
    """101.4b"""
    ann = f"battlefield: [Gilded Lotus, Scrubland, Gray Ogre, Hill Giant], hand: [{spell}]"
    script = [f"Ann: cast {spell}", "resolve", "Ann: choose Gray Ogre", "Bob: choose Nightmare"]
    lines = log(ann, "battlefield: [Grizzly Bears, Nightmare, Swamp]", script, seat=2)
    assert f"Ann chooses Gray Ogre for {spell}" in lines


def test_a_second_monarchs_emblem_is_named_like_the_first(with_catalog):
    script = ["Ann: cast Palace Sentinels", "resolve", "until turn 2 main1", "Bob: attack Hill Giant", "until end"]
    lines = log("battlefield: [4 Plains], hand: [Palace Sentinels]", "battlefield: [Hill Giant]", script)
    assert "Emblem of Palace Sentinels" in lines[-1]
    assert "Emblem of Emblem" not in lines[-1]
