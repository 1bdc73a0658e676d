"""Conditions."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.conditions import Compare, Exists, Fits, negation
from simulator.language.expressions import Each, Filter, Range, Ref
from simulator.language.node import substitute
from simulator.language.vocabulary import Cause, Step, Zone
from simulator.oracle.grammar.base import (
    OBJECT,
    OPPONENT,
    PLAYER,
    THIS,
    YOU,
    among,
    cards,
    exactly,
    having,
    listing,
    qualified,
    rule,
    same,
)
from simulator.oracle.grammar.modifiers import modified
from simulator.oracle.grammar.nouns import either
from simulator.oracle.grammar.numbers import has_most_life, less_one
from simulator.oracle.sketch import IT, THEY, Located, pronoun

_CARD = x.each("card")
_THIS_WAY: dict[str, Cause | Zone] = {
    "disc": Cause.DISCARDED,
    "sacr": Cause.SACRIFICED,
    "exil": Zone.EXILE,
    "mill": Cause.MILLED,
}
_CAUSES = {"dr": Cause.DRAWN, "di": Cause.DISCARDED, "sa": Cause.SACRIFICED, "pl": Cause.PLAYED, "cr": Cause.CREATED}
COMBAT_STEPS = (Step.COMBAT, Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE, Step.COMBAT_END)
BEFORE_ATTACKS = (Step.UPKEEP, Step.DRAW, Step.MAIN1, Step.COMBAT)
MAIN_PHASES = (Step.MAIN1, Step.MAIN2)


class Deed(Struct, frozen=True):
    """What a player has done, waiting for the player."""

    event: Any
    limits: Range = x.AT_LEAST_ONE
    total: bool = False

    def make(self, who: Any) -> Any:
        return substitute(self.event, _DOER, who)


_DOER: Any = x.Fixed(())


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


def _did(who: Any, deed: Deed, span: n.Span = n.Span.THIS_TURN) -> Any:
    if deed.event == t.Attacks(Each(replace(Filter.parse("creature"), controller=_DOER))) and (who, deed.limits) == (
        YOU,
        x.AT_LEAST_ONE,
    ):
        return c.AttackedThisTurn(YOU) if span is n.Span.THIS_TURN else None
    if deed.limits == x.AT_LEAST_ONE:
        return Compare(n.History(deed.make(who), span))
    return about(who, lambda one: Compare(n.History(deed.make(one), span, deed.total), deed.limits))


def _happened(event: Any, limits: Range = x.AT_LEAST_ONE) -> Any:
    if isinstance(event, t.Dies) and isinstance(event.dies, Each) and limits == x.AT_LEAST_ONE:
        return c.DiedThisTurn(event.dies.each)
    return Compare(n.History(event), limits)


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


rule("rival", "<anyone>", lambda who: None if isinstance(who, Each) else ("", who))
rule("rival", "{a|each} opponent", lambda how_many: (how_many, OPPONENT))


def _is(which: Any, word: str, trait: Filter) -> Any:
    test = Fits(which, trait, was=word.startswith(("was", "were")))
    return c.Not(test) if word.endswith(("n't", "not")) else test


def _noted(deed: str, which: Any, span: n.Span = n.Span.THIS_GAME) -> Compare:
    return Compare(n.History(t.Performs(deed, of=which), span))


def _paid(option: str, spell: Any = THIS) -> Compare:
    return Compare(n.TimesPaid(option, spell))


def _spent(least: int | None, colour: Any, spell: Any) -> Compare:
    return Compare(n.Spent(colour.name, spell), Range(least or 1))


def _symbols_spent(mana: Any, spell: Any) -> Any:
    if mana.generic or any(len(pip) > 1 for pip in mana.pips):
        return None
    tests = tuple(Compare(n.Spent(kind, spell), Range(mana.pips.count(kind))) for kind in dict.fromkeys(mana.pips))
    return tests[0] if len(tests) == 1 else c.AllHold(tests)


rule("counted", "<so_many> <thing>", lambda limits, which: (limits, which))
rule("counted", "another <thing>", lambda which: (x.AT_LEAST_ONE, qualified(which, "another")))
rule("counted", "a <thing> or a <thing>", lambda *both: (x.AT_LEAST_ONE, _one_filter(both)))
rule("counted", "your commander", (x.AT_LEAST_ONE, replace(Filter.parse("commander"), owner=YOU)))
listing("all_counted", "counted")

rule(
    "test",
    "<anyone> {control|controls} <counted>",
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
    "<anyone> (control|controls) more <things> than <rival> (do|does|)",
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
    "<anyone> (have|has) <so_many> <kind> in (hand|your hand|their hand)",
    lambda who, limits, noun: (
        about(who, lambda one: Exists(cards(Zone.HAND, one), limits)) if noun.which == _CARD.each else None
    ),
)
rule(
    "test",
    "<anyone> (have|has) <so_many> <thing> in (your|their) {graveyard|library}",
    lambda who, limits, which, zone: about(who, lambda one: Exists(replace(which, zone=Zone(zone), owner=one), limits)),
)
rule(
    "test",
    "<whose> {graveyard|library} has <so_many> <thing> in it",
    lambda who, zone, limits, which: Exists(replace(which, zone=Zone(zone), owner=who), limits),
)
rule(
    "test",
    "<anyone> (have|has) more cards in hand than <rival>",
    lambda who, rival: _outdoes(who, rival, lambda one: n.Count(cards(Zone.HAND, one))),
)
rule(
    "test",
    "<anyone> (have|has) <so_many> life",
    lambda who, limits: c.LifeIs(limits) if who is YOU else about(who, lambda one: Compare(n.LifeOf(one), limits)),
)
rule("test", "you have the most life or are tied for most life", has_most_life(YOU))
rule("test", "<anyone> (have|has) more life than <rival>", lambda who, rival: _outdoes(who, rival, n.LifeOf))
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
    "<anyone> (have|has) <so_many> <counters>",
    lambda who, limits, kind: (
        about(who, lambda one: Compare(n.CountersOn(one, kind), limits)) if kind in ("poison", "experience") else None
    ),
)
rule("test", "<anyone> is poisoned", lambda who: Compare(n.CountersOn(who, "poison")))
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

# About one object.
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
rule("test", "<subject_is> foretold", lambda said: _as_said(said, _paid("foretell", said[0])))
rule("test", "<subject_is> cast [from <own_zone>]", lambda said, zone: _as_said(said, c.WasCast(said[0], zone)))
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
rule("test", "<one_thing> escaped", lambda which: _paid("escape", which))
rule("test", "<one_thing> attacked this turn", c.AttackedThisTurn)
rule("test", "<one_thing> didn't attack this turn", lambda which: c.Not(c.AttackedThisTurn(which)))
rule(
    "test",
    "<one_thing> attacked or blocked this (turn|combat)",
    lambda which: _happened(t.AnyOf((t.Attacks(which), t.Blocks(which)))),
)
rule("test", "<pattern> (was|has been) dealt damage this turn", lambda which: _happened(t.IsDealtDamage(which)))
rule(
    "test",
    "<one_thing> (dealt|has dealt) damage [to <pattern>] this turn",
    lambda which, to: _happened(t.DealsDamage(which, to)),
)
rule(
    "test",
    "<one_thing> has dealt <so_many> damage [to <pattern>] this turn",
    lambda which, limits, to: (
        None if isinstance(to, Each) else Compare(n.History(t.DealsDamage(which, to), total=True), limits)
    ),
)
rule(
    "test",
    "you {cast|didn't cast} <one_thing> [from <own_zone>]",
    lambda did, which, zone: c.WasCast(which, zone) if did == "cast" else c.Not(c.WasCast(which, zone)),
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
rule("own_zone", "(your|a) {hand|graveyard}", Zone)
rule("own_zone", "exile", Zone.EXILE)

# About the turn so far.
rule(
    "deed_done",
    "{gained|lost} [<so_many>] life",
    lambda did, limits: Deed(
        (t.GainsLife if did == "gained" else t.LosesLife)(_DOER), limits or x.AT_LEAST_ONE, total=True
    ),
)
rule("deed_done", "gained or lost life", Deed(t.AnyOf((t.GainsLife(_DOER), t.LosesLife(_DOER)))))
rule("deed_done", "cast <counted>", lambda what: Deed(t.Casts(Each(what[1]), _DOER), what[0]))
rule(
    "deed_done",
    "{drawn|drew|discarded|sacrificed|played|created} <counted>",
    lambda did, what: Deed(t.Goes(Each(what[1]), cause=_CAUSES[did[:2]], by=_DOER), what[0]),
)
rule("deed_done", "attacked", Deed(t.Attacks(Each(replace(Filter.parse("creature"), controller=_DOER)))))
rule(
    "deed_done",
    "attacked with <counted>",
    lambda what: Deed(t.Attacks(Each(replace(what[1], controller=_DOER))), what[0]),
)
rule("deed_done", "descended", Deed(t.Goes(Each(replace(Filter.parse("permanent card"), owner=_DOER)), Zone.GRAVEYARD)))
rule(
    "deed_done",
    "{surveilled|scried}",
    lambda did: Deed(t.Performs("surveil" if did == "surveilled" else "scry", _DOER)),
)
rule("deed_done", "committed a crime", Deed(t.Performs("commit a crime", _DOER)))
rule("doer", "<anyone> (has|have|)", same)
rule("doer", "you've", YOU)
rule("test", "<doer> <deed_done> {this turn|last turn}", lambda who, deed, span: _did(who, deed, n.Span(span)))
rule("test", "you (haven't|didn't) <deed_done> this turn", lambda deed: negation(_did(YOU, deed)))
rule("test", "you didn't attack (with a creature|) this turn", c.Not(c.AttackedThisTurn(YOU)))
rule("test", "no spells were cast last turn", Compare(n.History(t.Casts(x.each("spell")), n.Span.LAST_TURN), x.NONE))
rule("test", "<counted> died this turn", lambda what: _happened(t.Dies(Each(what[1])), what[0]))
rule(
    "test",
    "<counted> died under <anyones> control this turn",
    lambda what, who: _happened(t.Dies(Each(replace(what[1], controller=who))), what[0]),
)
rule(
    "test",
    "<counted> (entered|entered the battlefield) under <anyones> control this turn",
    lambda what, who: _happened(t.Enters(Each(replace(what[1], controller=who))), what[0]),
)
rule(
    "test",
    "you had <counted> enter the battlefield under your control this turn",
    lambda what: _happened(t.Enters(Each(replace(what[1], controller=YOU))), what[0]),
)
rule(
    "test",
    "<counted> left the battlefield {under your control|} this turn",
    lambda what, yours: _happened(t.Leaves(Each(replace(what[1], controller=YOU) if yours else what[1])), what[0]),
)
rule(
    "test",
    "<counted> left your graveyard this turn",
    lambda what: _happened(t.Goes(Each(replace(what[1], owner=YOU)), from_=Zone.GRAVEYARD), what[0]),
)
rule(
    "test",
    "<counted> (was|were) put into your {hand|graveyard} from {the battlefield|anywhere} this turn",
    lambda what, to, origin: _happened(
        t.Goes(Each(replace(what[1], owner=YOU)), Zone(to), None if origin == "anywhere" else Zone.BATTLEFIELD), what[0]
    ),
)
rule(
    "test",
    "a spell was warped this turn",
    _happened(t.Casts(Each(having(Filter.parse("spell"), x.Where(_paid("warp", Ref.CANDIDATE)))))),
)
rule("test", "this ability has been activated <so_many> times this turn", c.ActivatedThisTurn)
rule(
    "test",
    "(this is|it's) the <ordinal> time (this ability has resolved this turn|)",
    lambda nth: Compare(n.Variable.RESOLUTIONS, exactly(nth)),
)
rule("test", "it's {day|night}", c.TimeOfDay)
rule("test", "it's neither day nor night", c.Not(c.AnyHolds((c.TimeOfDay("day"), c.TimeOfDay("night")))))
rule("test", "it's <time>", same)
rule("test", "(it's not|it isn't) <time>", negation)

rule("time", "<anyones> turn", c.During)
rule("time", "(each of your turns|your turns)", c.During(YOU))
rule("time", "turns other than yours", c.During(OPPONENT))
rule("time", "<anyones> <steps>", c.During)
rule("time", "(the|any|) <steps>", lambda steps: c.During(PLAYER, steps))
rule("time", "<anyones> turn , before attackers are declared", lambda who: c.During(who, BEFORE_ATTACKS))
rule("time", "combat on <anyones> turn", lambda who: c.During(who, COMBAT_STEPS))
rule(
    "time",
    "combat (before|before the) (blockers are declared|declare blockers step)",
    c.During(PLAYER, COMBAT_STEPS[:2]),
)
rule("time", "combat after blockers are declared", c.During(PLAYER, COMBAT_STEPS[2:]))
rule("steps", "(upkeep|upkeep step)", (Step.UPKEEP,))
rule("steps", "main phase", MAIN_PHASES)
rule("steps", "combat", COMBAT_STEPS)
rule("steps", "declare attackers step", (Step.ATTACKERS,))
rule("steps", "declare blockers step", (Step.BLOCKERS,))
rule("steps", "end step", (Step.END,))

rule("condition", "<test>", same)
rule(
    "condition",
    "<test> {and|or|and if|or if} <test>",
    lambda first, word, second: (c.AllHold if word[0] == "a" else c.AnyHolds)((first, second)),
)


def _if_yours(which: Any, test: Any) -> Any:
    """Only your own cards are ever in your graveyard."""
    return c.AllHold((test, Fits(which, replace(OBJECT, owner=YOU))))


def _as_said(said: tuple[Any, str], test: Any) -> Any:
    return negation(test) if said[1].endswith(("n't", "not")) else test


def _one_filter(filters: tuple[Filter, ...]) -> Filter:
    if all(each == Filter(each.is_) and len(each.is_.all_of) == 1 for each in filters):
        return Filter.parse("|".join(str(each.is_) for each in filters))
    return either(list(filters))


rule("test", "(evidence was collected|~ 's additional cost was paid|the additional cost was paid)", _paid("extra"))
rule("test", "the gift {was|wasn't} promised", lambda was: _paid("gift") if was == "was" else c.Not(_paid("gift")))
rule(
    "test",
    "you have no <things> in hand",
    lambda which: Exists(replace(which, zone=Zone.HAND, owner=YOU), x.NONE) if which != _CARD.each else None,
)
rule("test", "you controlled <one_thing>", lambda which: Fits(which, replace(OBJECT, controller=YOU), was=True))
rule("test", "a card is exiled with ~", Exists(among(Ref.EXILED_WITH_THIS)))
rule(
    "test",
    "you control two or more <things> with the same name as one another",
    lambda which: _more_than(n.Count(yours := replace(which, controller=YOU)), n.Distinct("names", Each(yours))),
)
rule(
    "test",
    "it's your first , second , or third turn of the game",
    c.AllHold((c.During(YOU), Compare(n.History(t.Beginning(Step.UPKEEP, YOU), n.Span.THIS_GAME), Range(0, 3)))),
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
