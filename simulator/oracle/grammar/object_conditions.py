"""Conditions about one object: what it is, and how it was cast."""

from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.conditions import Compare, Exists, Fits, negation
from simulator.language.expressions import Filter, Range
from simulator.language.vocabulary import Zone
from simulator.oracle.grammar.base import OBJECT, THIS, YOU, having, rule, same
from simulator.oracle.grammar.modifiers import modified
from simulator.oracle.grammar.times import MAIN_PHASES
from simulator.oracle.sketch import IT, Located


def _is(which: Any, word: str, trait: Filter) -> Any:
    test = Fits(which, trait, was=word.startswith(("was", "were")))
    return c.Not(test) if word.endswith(("n't", "not")) else test


def _noted(deed: str, which: Any, span: n.Span = n.Span.THIS_GAME) -> Compare:
    return Compare(n.History(t.Performs(deed, of=which), span))


def _paid(option: str, spell: Any = THIS) -> Compare:
    return Compare(n.TimesPaid(option, spell))


def cast_with(option: str, spell: Any = THIS) -> c.AllHold:
    """702.138b: a copy of a spell has its costs paid (707.10), but it never escaped."""
    return c.AllHold((_paid(option, spell), c.WasCast(spell)))


def _spent(least: int | None, colour: Any, spell: Any) -> Compare:
    return Compare(n.Spent(colour.name, spell), Range(least or 1))


def _symbols_spent(mana: Any, spell: Any) -> Any:
    if mana.generic or any(len(pip) > 1 for pip in mana.pips):
        return None
    tests = tuple(Compare(n.Spent(kind, spell), Range(mana.pips.count(kind))) for kind in dict.fromkeys(mana.pips))
    return tests[0] if len(tests) == 1 else c.AllHold(tests)


def _cast_from(which: Any, origin: tuple[Zone, bool] | None, by: Any = None) -> Any:
    zone, is_yours = origin or (None, False)
    if zone is Zone.GRAVEYARD and is_yours:
        return _if_yours(which, c.WasCast(which, zone, YOU))
    return c.WasCast(which, zone, by)


def _if_yours(which: Any, test: Any) -> Any:
    """Only your own cards are ever in your graveyard."""
    return c.AllHold((test, Fits(which, replace(OBJECT, owner=YOU))))


def _as_said(said: tuple[Any, str], test: Any) -> Any:
    return negation(test) if said[1].endswith(("n't", "not")) else test


rule("state", "<trait>", same)
rule("state", "a <closed> <modifier>", lambda noun, modifier: modified(noun.which, modifier))
rule("state", "attached to <pattern>", lambda host: having(OBJECT, x.AttachedTo(host)))
rule("state", "on the battlefield", replace(OBJECT, zone=Zone.BATTLEFIELD))
rule(
    "state",
    "attacking alone",
    having(Filter.parse("attacking"), x.Where(Exists(Filter.parse("attacking creature"), x.ONE))),
)
rule("subject_is", "<one_thing> {is|was|isn't|wasn't|is not|are|remains}", lambda which, word: (which, word))
rule("subject_is", "{it's|it's not|that's}", lambda word: (IT, "is not" if "not" in word else "is"))
rule("test", "<subject_is> <state>", lambda said, trait: _is(said[0], said[1], trait))
rule("test", "<subject_is> {monstrous|renowned}", lambda said, deed: _as_said(said, _noted(deed, said[0])))
rule("test", "<subject_is> saddled", lambda said: _as_said(said, _noted("saddled", said[0], n.Span.THIS_TURN)))
rule(
    "test",
    "<subject_is> {kicked|bargained}",
    lambda said, how: _as_said(said, _paid("kicker" if how == "kicked" else "bargain", said[0])),
)
rule(
    "test",
    "<subject_is> kicked with its {first|second} kicker",
    lambda said, which: _as_said(said, _paid(n.TWO_KICKERS[which == "second"], said[0])),
)
rule(
    "test",
    "<subject_is> kicked twice",
    lambda said: _as_said(said, Compare(n.TimesPaid("kicker", said[0]), x.Range(2))),
)
rule("test", "<subject_is> foretold", lambda said: _as_said(said, c.WasCast(said[0], foretold=True)))
rule("test", "<subject_is> cast [from <own_zone>]", lambda said, zone: _as_said(said, _cast_from(said[0], zone)))
rule(
    "test",
    "<subject_is> cast from anywhere other than your hand",
    lambda said: _as_said(said, c.AllHold((c.WasCast(said[0]), c.Not(c.WasCast(said[0], Zone.HAND))))),
)
rule("test", "~ is in your graveyard", Fits(Located(THIS, Zone.GRAVEYARD), replace(OBJECT, zone=Zone.GRAVEYARD)))  # type: ignore[arg-type]
rule("test", "the top card of your library is <trait>", lambda trait: Fits(x.Top(1), trait))
rule(
    "test",
    "<one_thing> (has|had) <so_many> <any_counters> on it",
    lambda which, limits, kind: Compare(n.CountersOn(which, kind), limits),
)
rule("test", "<one_thing> (has|had) counters on it", lambda which: Compare(n.CountersOn(which)))
rule(
    "test",
    "<one_thing> (doesn't|didn't) have a <any_counters> on it",
    lambda which, kind: Compare(n.CountersOn(which, kind), x.NONE),
)
rule(
    "test",
    "<one_thing> {has|doesn't have} <keyword_name>",
    lambda which, has, name: Fits(which, replace(OBJECT, **{"with_" if has == "has" else "without": (name,)})),
)
rule("test", "<one_thing> (has|had) <measure> <limit>", lambda which, measure, limits: Compare(measure(which), limits))
rule("test", "<one_thing> targets <pattern>", lambda which, target: Fits(which, having(OBJECT, x.Targeting(target))))
rule(
    "test",
    "<one_thing> shares a {color|creature type|card type} with <pattern>",
    lambda which, trait, other: Fits(which, having(OBJECT, x.Shares(trait.replace("color", "colour"), other))),
)
rule("test", "<one_thing> entered this turn", c.Arrived)
rule(
    "test", "<one_thing> entered from your graveyard", lambda which: _if_yours(which, c.Arrived(which, Zone.GRAVEYARD))
)
rule(
    "test",
    "<one_thing> entered under your control",
    lambda which: Fits(which, replace(OBJECT, controller=YOU, zone=Zone.BATTLEFIELD)),
)
rule("test", "<one_thing> escaped", lambda which: cast_with("escape", which))
rule("test", "<one_thing> attacked this turn", c.AttackedThisTurn)
rule("test", "<one_thing> didn't attack this turn", lambda which: c.Not(c.AttackedThisTurn(which)))
rule(
    "test",
    "you {cast|didn't cast} <one_thing> [from <own_zone>]",
    lambda did, which, zone: _cast_from(which, zone, YOU) if did == "cast" else c.Not(_cast_from(which, zone, YOU)),
)
rule("test", "you cast ~ during your main phase", c.AllHold((c.WasCast(THIS), c.During(YOU, MAIN_PHASES))))
rule(
    "test",
    "<its> {madness|surge|spectacle|prowl|evoke|dash|blitz|mayhem|freerunning} cost was paid",
    lambda which, option: _paid(option, which),
)
rule("test", "<mana> was spent to cast <one_thing>", _symbols_spent)
rule("test", "at least <number> <colour> mana was spent to cast <one_thing>", _spent)
rule(
    "test",
    "<so_many> mana was spent to cast <one_thing>",
    lambda limits, spell: Compare(n.Spent("mana", spell), limits),
)
rule("own_zone", "{your|a} {hand|graveyard}", lambda whose, zone: (Zone(zone), whose == "your"))
rule("own_zone", "exile", (Zone.EXILE, False))

rule("test", "(evidence was collected|~ 's additional cost was paid|the additional cost was paid)", _paid("extra"))
rule("test", "the gift {was|wasn't} promised", lambda was: _paid("gift") if was == "was" else c.Not(_paid("gift")))
rule("test", "you controlled <one_thing>", lambda which: Fits(which, replace(OBJECT, controller=YOU), was=True))
