"""Conditions about players and what there is, and how conditions are joined."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.conditions import Compare, Exists, Fits, negation
from simulator.language.expressions import Each, Filter, Range, Ref
from simulator.language.vocabulary import Cause, Zone
from simulator.oracle.grammar.base import (
    OBJECT,
    OPPONENT,
    PLAYER,
    YOU,
    among,
    cards,
    having,
    listing,
    qualified,
    rule,
    same,
)
from simulator.oracle.grammar.nouns import either
from simulator.oracle.grammar.numbers import has_most_life, less_one
from simulator.oracle.sketch import THEY, pronoun

_CARD = x.each("card")
_THIS_WAY: dict[str, Cause | Zone] = {
    "disc": Cause.DISCARDED,
    "sacr": Cause.SACRIFICED,
    "exil": Zone.EXILE,
    "mill": Cause.MILLED,
}


def about(who: Any, test: Callable[[Any], Any]) -> Any:
    """`an opponent controls three lands` is about any one opponent, and not all of them together."""
    if not isinstance(who, Each):
        return test(who)
    return Exists(having(who.each, x.Where(test(Ref.CANDIDATE))))


def _controls(who: Any, limits: Range, which: Filter, *, apart: bool = False) -> Any:
    """`apart` tells `an opponent controls no lands` from `your opponents control no lands`."""
    if which.controller or which.zone:
        return None
    if limits == x.AT_LEAST_ONE or (who == OPPONENT and not apart):
        return Exists(replace(which, controller=who), limits)
    return about(who, lambda one: Exists(replace(which, controller=one), limits))


def _more_than(first: Any, second: Any) -> Compare:
    return Compare(first, Range(less_one(second, 1)))


def _outdoes(who: Any, rival: tuple[str, Any], measure: Callable[[Any], Any]) -> Any:
    """Whether a player has more than another, than some opponent or than each of them."""
    how_many, other = rival
    if not how_many:
        return about(who, lambda one: _more_than(measure(one), measure(other)))
    if isinstance(who, Each):
        return None
    if how_many == "each":
        return c.Not(about(other, lambda one: Compare(measure(one), Range(measure(who)))))
    return about(other, lambda one: _more_than(measure(who), measure(one)))


def _one_filter(filters: tuple[Filter, ...]) -> Filter:
    if all(each == Filter(each.is_) and len(each.is_.all_of) == 1 for each in filters):
        return Filter.parse("|".join(str(each.is_) for each in filters))
    return either(list(filters))


rule("rival", "<anyone>", lambda who: None if isinstance(who, Each) else ("", who))
rule("rival", "{a|each} opponent", lambda how_many: (how_many, OPPONENT))

rule("counted", "<so_many> <thing>", lambda limits, which: (limits, which))
rule("counted", "another <thing>", lambda which: (x.AT_LEAST_ONE, qualified(which, "another")))
rule("counted", "a <thing> or a <thing>", lambda *both: (x.AT_LEAST_ONE, _one_filter(both)))
rule("counted", "your commander", (x.AT_LEAST_ONE, replace(Filter.parse("commander"), owner=YOU)))
listing("all_counted", "counted")

rule(
    "test",
    "<someone> {control|controls} <counted>",
    lambda who, verb, what: _controls(who, *what, apart=verb == "controls"),
)
rule(
    "test",
    "you control <all_counted>",
    lambda each: c.AllHold(tests) if all(tests := tuple(_controls(YOU, *one) for one in each)) else None,
)
rule("test", "you don't control <counted>", lambda what: (test := _controls(YOU, *what)) and negation(test))
rule("test", "no opponent controls a <thing>", lambda which: _controls(OPPONENT, x.NONE, which))
rule(
    "test", "you control <one_thing>", lambda which: Fits(which, replace(OBJECT, controller=YOU, zone=Zone.BATTLEFIELD))
)
rule(
    "test",
    "<someone> (control|controls) more <things> than <rival> (do|does|)",
    lambda who, which, rival: _outdoes(who, rival, lambda one: n.Count(replace(which, controller=one))),
)
rule(
    "test",
    "you control <so_many> <things> with different {names|powers}",
    lambda limits, which, trait: Compare(n.Distinct(trait, Each(replace(which, controller=YOU))), limits),
)
rule("test", "(there are|there is|there's) <counted>", lambda what: Exists(what[1], what[0]))
rule(
    "test",
    "(there are|there is|there's) <so_many> <any_counters> (on|among) <what>",
    lambda limits, kind, which: Compare(n.CountersOn(which, kind), limits),
)
rule(
    "test",
    "there are <so_many> <traits> among <what>",
    lambda limits, traits, group: Compare(n.Distinct(traits, group), limits),
)
rule(
    "test",
    "there are <so_many> mana values among <what>",
    lambda limits, group: Compare(n.Distinct("mana values", group), limits),
)
rule(
    "test",
    "there (is|are) <all_counted> in your graveyard",
    lambda each: c.AllHold(
        tuple(Exists(replace(which, zone=Zone.GRAVEYARD, owner=YOU), limits) for limits, which in each)
    ),
)
rule(
    "test",
    "<counted> (is|are) <place_of_cards>",
    lambda what, place: Exists(replace(what[1], **dict(place.fields)), what[0]),
)
rule("test", "<counted> (is|are) on the battlefield", lambda what: Exists(what[1], what[0]))
rule("test", "<counted> (is|are) {attacking|blocking}", lambda what, role: Exists(qualified(what[1], role), what[0]))
rule(
    "test",
    "<counted> (is|was|are|were) <way> this way",
    lambda what, how: Exists(among(x.ThisWay(how), what[1]), what[0]),
)
rule(
    "condition",
    "you control <counted> or returned <counted> to your hand this way",
    lambda held, back: (
        (test := _controls(YOU, *held)) and c.AnyHolds((test, Exists(among(x.ThisWay(Zone.HAND), back[1]), back[0])))
    ),
)
rule("test", "<counted> (is|was) revealed this way", lambda what: Exists(among(pronoun("revealed"), what[1]), what[0]))
rule(
    "test",
    "<player> {discard|discards|discarded|sacrificed|sacrifice|exiled|milled|mill} <counted> this way",
    lambda who, did, what: Exists(
        among(
            x.ThisWay(_THIS_WAY[did[:4]]),
            replace(what[1], **{"controller" if did[0] == "s" else "owner": who} if did[0] != "e" else {}),
        ),
        what[0],
    ),
)
rule(
    "test",
    "<someone> (have|has) <so_many> <kind> in (hand|your hand|their hand)",
    lambda who, limits, noun: (
        about(who, lambda one: Exists(cards(Zone.HAND, one), limits)) if noun.which == _CARD.each else None
    ),
)
rule(
    "test",
    "<someone> (have|has) <so_many> <thing> in (your|their) {graveyard|library}",
    lambda who, limits, which, zone: about(who, lambda one: Exists(replace(which, zone=Zone(zone), owner=one), limits)),
)
rule(
    "test",
    "<whose> {graveyard|library} has <so_many> <thing> in it",
    lambda who, zone, limits, which: Exists(replace(which, zone=Zone(zone), owner=who), limits),
)
rule(
    "test",
    "<someone> (have|has) more cards in hand than <rival>",
    lambda who, rival: _outdoes(who, rival, lambda one: n.Count(cards(Zone.HAND, one))),
)
rule(
    "test",
    "<someone> (have|has) <so_many> life",
    lambda who, limits: c.LifeIs(limits) if who is YOU else about(who, lambda one: Compare(n.LifeOf(one), limits)),
)
rule(
    "test",
    "<everyone> has <so_many> life",
    lambda who, limits: negation(about(who, lambda one: negation(Compare(n.LifeOf(one), limits)))),
)
rule("test", "you have the most life or are tied for most life", has_most_life(YOU))
rule("test", "<someone> (have|has) more life than <rival>", lambda who, rival: _outdoes(who, rival, n.LifeOf))
rule(
    "test",
    "you have at least <number> life more than your starting life total",
    lambda more: c.LifeIs(Range(n.Sum((n.Variable.STARTING_LIFE, more)))),
)
rule(
    "test",
    "your life total is at least <number> greater than your starting life total",
    lambda more: c.LifeIs(Range(n.Sum((n.Variable.STARTING_LIFE, more)))),
)
rule(
    "test",
    "<someone> (have|has) <so_many> <counters>",
    lambda who, limits, kind: (
        about(who, lambda one: Compare(n.CountersOn(one, kind), limits)) if kind in ("poison", "experience") else None
    ),
)
rule("test", "<someone> is poisoned", lambda who: Compare(n.CountersOn(who, "poison")))
rule(
    "test",
    "you have the city's blessing",
    Compare(n.History(t.Performs("get the city's blessing", YOU), n.Span.THIS_GAME)),
)
rule("test", "you have a full party", Compare(n.Variable.PARTY, Range(4)))
rule("test", "you have max speed", Compare(n.History(t.Performs("speed up", YOU), n.Span.THIS_GAME), Range(4)))
rule("test", "(you're|you are) the monarch", Fits(YOU, among(Ref.MONARCH, PLAYER.each)))
rule("test", "<term> is <limit>", Compare)
rule("test", "<term> is <open_limit>", Compare)
rule("test", "<its> <measure> was <limit>", lambda which, measure, limits: Compare(measure(which), limits))
rule("test", "x is <limit>", lambda limits: Compare(n.Variable.X, limits))
rule(
    "test",
    "<things> have total <measure> <limit>",
    lambda which, measure, limits: Compare(measure(Each(which)), limits),
)
rule(
    "test",
    "you have no <things> in hand",
    lambda which: Exists(replace(which, zone=Zone.HAND, owner=YOU), x.NONE) if which != _CARD.each else None,
)
rule("test", "a card is exiled with ~", Exists(among(Ref.EXILED_WITH_THIS)))
rule(
    "test",
    "you control two or more <things> with the same name as one another",
    lambda which: _more_than(n.Count(yours := replace(which, controller=YOU)), n.Distinct("names", Each(yours))),
)
rule(
    "test",
    "<so_many> of those creatures are attacking you and/or planeswalkers you control",
    lambda limits: Exists(
        among(
            THEY,
            having(
                Filter.parse("creature"),
                x.InCombatWith(
                    "attacking", x.AllOf((YOU, Each(replace(Filter.parse("planeswalker"), controller=YOU))))
                ),
            ),
        ),
        limits,
    ),
)

rule("condition", "<test>", same)
rule(
    "condition",
    "<test> {and|or|and if|or if} <test>",
    lambda first, word, second: (c.AllHold if word[0] == "a" else c.AnyHolds)((first, second)),
)
