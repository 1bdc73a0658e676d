import pytest

from simulator.catalog.pool import card_pool
from simulator.commands import syntax as s
from simulator.commands.parser import parse, parse_shorthand


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("  ", s.PassPriority()),
        ("P", s.PassPriority()),
        ("play Forest", s.Use("play", "Forest")),
        ("cast Fireball X = 3 → Bob; a1", s.Use("cast", "Fireball", x=3, targets=("Bob", "a1"))),
        ("cast Abrade mode 1, 2 with kicker", s.Use("cast", "Abrade", modes=("1", "2"), options=("kicker",))),
        ("cast Fight with Fire", s.Use("cast", "Fight with Fire")),
        ("cast Fog pay 2 Forest hold", s.Use("cast", "Fog", pay_with=("Forest", "Forest"), hold=True)),
        ("cast Liminal Hold", s.Use("cast", "Liminal Hold")),
        ("cast Liminal Hold hold", s.Use("cast", "Liminal Hold", hold=True)),
        ("cast Demystify -> Desert's Hold", s.Use("cast", "Demystify", targets=("Desert's Hold",))),
        ("cast Wrack with Madness -> b1", s.Use("cast", "Wrack with Madness", targets=("b1",))),
        ("cast Fog PAY a1", s.Use("cast", "Fog", pay_with=("a1",))),
        ("cast Fling -> Bob spare", s.Use("cast", "Fling", targets=("Bob",), spare_hand=True)),
        ("cast Zombify -> x1", s.Use("cast", "Zombify", targets=("x1",))),
        ("activate a3 #2 -> b1 x3", s.Use("activate", "a3", ability=2, targets=("b1",), times=3)),
        ("pay a1, a2 a3", s.TapForMana(("a1", "a2", "a3"))),
        ("attack with Isamaru, Hound of Konda; a2", s.Attack(("Isamaru, Hound of Konda", "a2"))),
        ("attack ALL -> Bob", s.Attack((), "Bob", everyone=True)),
        ("attack none", s.Attack(())),
        ("block a1 a2 -> b3; a4", s.Block((("a1", "b3"), ("a2", "b3"), ("a4", None)))),
        ("block none", s.Block(())),
        ("order 2 1", s.Pick(("2", "1"), "order")),
        ("keep", s.Pick(("keep",))),
        ("until turn 4 END", s.Until("end", 4)),
        ("end turn", s.Other("end", "")),
        ("Pass the turn", s.Other("end", "")),
        ("resolve 2", s.Resolve(2)),
        ("undo 3", s.Undo(3)),
        ("undo turn", s.Undo(turn="this")),
        ("undo turn 2", s.Undo(turn=2)),
        ("show Fog at turn 2", s.Other("show", "Fog at turn 2")),
    ],
)
def test_a_line(line, command):
    assert parse(line) == command


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("cast", "expected: cast CARD"),
        ("cast Fog ->", "expected: cast CARD"),
        ("cast Fog -> a -> b", "expected: cast CARD"),
        ("cast Fireball x=1 x=2", "x is given twice"),
        ("activate a1" + " x1" * 600, "given twice"),
        ("activate a1 x0", "from 1 to 100"),
        ("attack", "attack all"),
        ("attack " + "99 a;" * 50, "at most 1000"),
        ("block -> b1", "expected: block"),
        ("until mian2", "did you mean main2"),
        ("undo 0", "expected: undo"),
        ("pass twice", "nothing can follow pass"),
        ("x" * 2001, "at most 2000"),
    ],
)
def test_a_line_that_makes_no_sense(line, reason):
    with pytest.raises(s.NotUnderstood, match=reason):
        parse(line)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("3", s.Use(None, "3")),
        ("3 b1 b2", s.Use(None, "3", targets=("b1", "b2"))),
        ("3 x=2 mode 1 Gray Ogre", s.Use(None, "3", x=2, modes=("1",), targets=("Gray Ogre",))),
        ("3 hold", s.Use(None, "3", hold=True)),
        ("a3 x2", s.Use("activate", "a3", times=2)),
        ("A3 #2->Bob", s.Use("activate", "A3", ability=2, targets=("Bob",))),
        ("b3", None),
        ("Fog", None),
    ],
)
def test_shorthand(line, command):
    assert parse_shorthand(line, {"a3"}) == command


def test_no_real_name_loses_its_end_to_a_clause(with_catalog):
    names = [face.name for record in card_pool().records() if record.legal_somewhere for face in record.faces]
    assert len(names) > 30_000
    assert [name for name in names if parse(f"cast {name}").card != name] == []
