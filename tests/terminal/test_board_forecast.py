import pytest

from simulator.terminal.board.combat import Lane
from simulator.terminal.board.scene import Scene
from tests.terminal.tables import ANN, BOB, card, creature, player, view


def fighter(handle, description, **more):
    """From such as `2/2 first strike, trample`."""
    stats, _, keywords = description.partition(" ")
    return creature(handle, "X", stats, *filter(None, keywords.split(", ")), **more)


def lane(attacker, *blockers, others=(), life=20, blocker=None, blocked=None, **more):
    """The heading's forecast, and the first fight's."""
    attacker = fighter("b1", attacker, attacking=ANN, blocked=blocked or bool(blockers), cost="{B}")
    wall = [fighter(f"a{n}", b, blocking=(attacker.id,), **blocker or {}) for n, b in enumerate(blockers, 1)]
    shown = view(player(ANN, wall, life=life), player(BOB, [attacker, *others]), **{"step": "blockers"} | more)
    heading, fight, *_ = Lane(Scene(shown), 160).full()
    return str(heading).replace("COMBAT", "").strip("─ "), str(fight).rpartition("  ")[2]


@pytest.mark.parametrize(
    ("attacker", "blockers", "words"),
    [
        ("3/3", [], "3 damage"),
        ("-1/3", [], "no damage"),
        ("3/3 double strike", [], "6 damage"),
        ("3/3", ["2/2"], "kills it"),
        ("2/2", ["3/3"], "dies"),
        ("2/2", ["2/2"], "both die"),
        ("1/4", ["1/4"], "no kills"),
        ("2/2 first strike", ["2/2"], "kills it"),
        ("2/2 first strike", ["2/2 first strike"], "both die"),
        ("2/2 first strike", ["3/3"], "dies"),
        ("5/2 trample", ["2/1 first strike"], "dies before it strikes"),
        ("2/2 double strike", ["2/4"], "both die"),
        ("2/2 double strike", ["2/4 first strike"], "dies"),
        ("2/2 first strike", ["1/2 double strike"], "kills it"),
        ("2/2", ["1/2 double strike"], "both die"),
        ("1/1 deathtouch", ["6/6"], "both die"),
        ("0/1 deathtouch", ["0/6"], "no kills"),
        ("9/9 deathtouch", ["1/1 indestructible"], "no kills"),
        ("2/2", ["2/2 protection from black"], "dies"),
        ("2/2", ["2/2 protection from red"], "both die"),
        ("6/6 trample", ["2/2"], "kills it, 4 can trample"),
        ("6/6 trample, deathtouch", ["2/5"], "kills it, 5 can trample"),
        ("6/6 trample", ["2/2 protection from black"], "no kills, 4 can trample"),
        ("3/3 trample, double strike", ["2/2"], "kills it, 4 can trample"),
        ("3/3", ["2/1", "1/1"], "dies, can kill both"),
        ("3/4", ["1/2", "1/2"], "can kill 1"),
        ("3/4", ["1/2", "1/4"], "can kill a1"),
        ("1/4", ["1/2", "1/2"], "can kill none"),
        ("3/3 first strike", ["2/2", "2/2"], "may die, can kill 1"),
        ("1/3 first strike", ["2/2", "2/2"], "dies, can kill none"),
        ("7/7 trample", ["1/1", "1/2", "1/3"], "can kill all, 1 can trample"),
        ("3/3 double strike", ["2/2", "2/2"], ""),
    ],
)
def test_a_fight(attacker, blockers, words):
    assert lane(attacker, *blockers)[1] == words


def test_damage_already_marked_counts():
    assert lane("2/5 trample", "1/3", blocker={"damage": 2})[1] == "kills it, 1 can trample"


def test_an_attacker_stays_blocked_when_its_blocker_has_gone():
    assert lane("3/3", blocked=True) == ("if nothing changes", "no damage")
    assert lane("3/3 trample", blocked=True)[1] == "3 damage"


def test_the_total():
    second = [fighter("b2", "2/2", attacking=ANN)]
    for step in ("attackers", "blockers"):
        assert lane("3/3", others=second, step=step)[0] == "if unblocked: Ann takes 5 (20 → 15)"
    assert lane("3/3", life=3)[0].endswith("(3 → 0)  LETHAL")
    assert lane("6/6 trample", "2/2")[0] == "if nothing changes: Ann takes up to 4 (20 → 16)"
    assert lane("3/3", "2/2 lifelink", others=second, life=2)[0] == "if nothing changes: Ann takes 2"
    assert lane("3/3 trample, double strike", "1/4", others=second)[0] == "if nothing changes"


def test_each_defender_has_a_total():
    attackers = [fighter("b1", "2/2", attacking=ANN), fighter("b2", "3/3", attacking=3)]
    shown = view(player(ANN), player(BOB, attackers), player(3), step="attackers")
    assert "Ann takes 2 (20 → 18), Cy takes 3 (20 → 17)" in str(Lane(Scene(shown), 100).full()[0])


def permanent(text):
    return {"others": [card("b9", "Y", "Enchantment", text=text)]}


@pytest.mark.parametrize(
    "table",
    [
        {"step": "first-strike"},
        {"step": "damage"},
        {"effects": ("Prevent all combat damage this turn.",)},
        {"effects": ("Regeneration shield on X",)},
        {"blocker": {"counters": (("shield", 1),)}},
        {"blocker": {"text": "X assigns combat damage equal to its toughness."}},
        permanent("If a source would deal damage, it deals double that damage instead."),
        permanent("You can't lose the game."),
    ],
)
def test_nothing_is_said_where_damage_may_be_bent(table):
    assert lane("2/2", "2/2", **table) == ("", "")


@pytest.mark.parametrize("keyword", ["infect", "protection from creatures", "banding"])
def test_nothing_is_said_of_a_keyword_that_is_not_understood(keyword):
    assert lane(f"2/2 {keyword}", "2/2") == ("", "")


def test_nothing_is_said_until_the_stack_is_empty():
    assert lane("2/2", stack=(card("s1", "Giant Growth", "Instant"),)) == ("the stack resolves first", "")


def test_an_ability_that_nobody_has_activated_bends_nothing():
    assert lane("2/2", "2/2", blocker={"text": "{B}: Regenerate this creature."})[1] == "both die"


def test_nothing_is_said_when_first_strike_may_change_the_rest():
    artist = permanent("Whenever a creature dies, target player loses 1 life.")
    lord = {"text": "Other creatures you control get +1/+1."}
    assert lane("2/2 first strike", "2/2", **artist) == ("", "")
    assert lane("2/2 first strike", "2/2", "1/1", blocker=lord) == ("", "")
    assert lane("2/2 first strike", "1/1 undying") == ("", "")
    assert lane("2/2", "2/2", blocker=lord, **artist)[1] == "both die"


def test_nothing_is_said_of_a_blocker_that_divides_its_damage():
    attackers = [fighter(f"b{n}", "2/2", attacking=ANN, blocked=True) for n in (1, 2)]
    guard = fighter("a1", "2/3", blocking=tuple(each.id for each in attackers))
    shown = view(player(ANN, [guard]), player(BOB, attackers), step="blockers")
    assert [str(line).rstrip()[-8:] for line in Lane(Scene(shown), 80).full()[1:]] == ["a1 X 2/3"] * 2
