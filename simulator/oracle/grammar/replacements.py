"""Replacement and prevention effects, as static abilities and for a turn."""

from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.expressions import Each, Filter, Ref
from simulator.language.node import walk
from simulator.language.vocabulary import Cause, Duration, Step, Word, Zone
from simulator.oracle.grammar.base import OBJECT, PLAYER, THIS, YOU, among, having, rule, same, several
from simulator.oracle.grammar.object_conditions import cast_with
from simulator.oracle.grammar.verbs import per
from simulator.oracle.sketch import IT, THAT_MANY, Provided, pronoun

_NOT_THE_USUAL_DRAW = c.AnyHolds(
    (
        c.Not(c.During(YOU, (Step.DRAW,))),
        c.Compare(n.History(t.Goes(x.each("card"), cause=Cause.DRAWN, by=YOU), n.Span.THIS_STEP)),
    )
)
_ANYTHING = (x.each("permanent|player"), x.each("player|permanent"))


def about_damage(effect: Any, kind: str, scope: tuple[tuple[str, Any], ...]) -> Any:
    """A scope is pairs of `to`, `by` and `until`, in whatever order the text gives them."""
    fields = dict(scope)
    if len(fields) < len(scope):
        return None
    until, source = fields.pop("until", None), fields.pop("source", None)
    effect = replace(effect, combat=kind == "combat", noncombat=kind == "noncombat", **fields)
    if isinstance(effect, r.Prevent) and effect.then and not (effect.by or source or until):
        effect = replace(effect, together=True)
    effect = replace(effect, by=None if effect.by == Each(OBJECT) else effect.by)
    effect = replace(effect, to=None if effect.to in _ANYTHING else effect.to)
    chosen = (e.ChooseSource("a source", None if source == OBJECT else source),) if source else ()
    if source and until:  # 609.7b: it must still fit when it would deal the damage.
        effect = replace(effect, by=Ref.CHOSEN_SOURCE if source == OBJECT else Each(among(Ref.CHOSEN_SOURCE, source)))
    return (*chosen, e.Decree(effect, until) if until else effect)


def _both_ways(kind: str, which: Any, until: Any) -> Any:
    scope = (("until", until),) if until else ()
    again = which if isinstance(which, Ref | Each) else IT
    return about_damage(r.Prevent("all"), kind, (("to", which), *scope)) + about_damage(
        r.Prevent("all"), kind, (("by", again), *scope)
    )


def _entering(which: Any, tapped: Any, counters: tuple[Any, ...]) -> tuple[Any, ...]:
    return (
        *[r.EntersTapped(which)] * bool(tapped),
        *(r.EntersWithCounters(kind, count, which) for count, kind in counters),
    )


def _only_if(effects: tuple[Any, ...], test: Any) -> Any:
    is_own = all(getattr(each, "which", None) is THIS or each == r.EntersTapped(THIS) for each in effects)
    return r.AsEnters((Provided(effects, test),)) if is_own else None  # type: ignore[arg-type]


def diverted(which: Any, would: tuple[Any, ...], until: Any, instead: tuple[Zone, bool]) -> Any:
    to, origin, owner = would
    if owner not in (None, PLAYER):
        if isinstance(which, Each):
            which = Each(replace(which.each, owner=owner))
        elif which is not THIS:
            owner = None
    if (to, origin, instead) == (Zone.GRAVEYARD, Zone.BATTLEFIELD, (Zone.EXILE, False)):
        effect: Any = r.ExileInstead(which)
    else:
        effect = r.GoesInstead(which, instead[0], to, origin, shuffled=instead[1])
    return e.Decree(effect, until) if until else effect


rule("dealt", "to <pattern>", lambda to: (("to", to),))
rule("dealt", "by <damage_source>", same)
rule("dealt", "<duration>", lambda until: (("until", until),))
rule("dealt_scope", "<dealt>", same)
rule("dealt_scope", "<dealt_scope> <dealt>", lambda first, second: first + second)
rule("damage_source", "<pattern>", lambda by: (("by", by),))
rule("damage_source", "a <thing> of your choice", lambda which: (("source", which),))
rule(
    "damage_source",
    "a <kind> of your choice of the chosen color",
    lambda noun: (("source", Filter.parse("of-the-chosen-colour")),),
)
rule("scope", "(that|) would be dealt [<dealt_scope>]", lambda scope: scope or ())
rule("scope", "(that|) <damage_source> would deal [<dealt_scope>]", lambda by, scope: by + (scope or ()))

rule(
    "shield",
    "prevent all {combat|noncombat|} damage <scope>",
    lambda kind, scope: about_damage(r.Prevent("all"), kind, scope),
)
rule(
    "shield",
    "prevent the next <n> {combat|} damage <scope>",
    lambda count, kind, scope: about_damage(r.Prevent(count), kind, scope),
)
rule("shield", "prevent all {combat|} damage that would be dealt to and dealt by <pattern> [<duration>]", _both_ways)
rule(
    "shield",
    "the next time <damage_source> would deal {combat|} damage <dealt_scope> , prevent that damage",
    lambda by, kind, scope: about_damage(r.Prevent("all", once=True), kind, by + scope),
)
rule(
    "shield",
    "all {combat|} damage <scope> is dealt to <whom> instead",
    lambda kind, scope, onto: about_damage(r.Redirect("all", onto), kind, scope),
)
rule(
    "shield",
    "the next <n> damage <scope> is dealt to <whom> instead",
    lambda count, scope, onto: about_damage(r.Redirect(count, onto), "", scope),
)
rule(
    "would_deal",
    "if <damage_source> would deal {combat|noncombat|} damage [<dealt_scope>] ,",
    lambda by, kind, scope: (kind, by + (scope or ())),
)
rule("would_deal", "if {combat|noncombat|} damage would be dealt <dealt_scope> ,", lambda kind, scope: (kind, scope))
rule("shield", "<would_deal> <damage_change>", lambda would, effect: about_damage(effect, *would))
rule("damage_change", "prevent (that damage|it)", r.Prevent("all"))
rule("damage_change", "prevent <n> of that damage", lambda count: r.Prevent(count, each_time=True))
rule("damage_change", "prevent that damage and <clauses>", lambda do: r.Prevent("all", then=do, regardless=True))
rule(
    "damage_change",
    "(it|that source|that creature) deals {double|twice|triple} that (much|) damage <to_the_same> instead",
    lambda by, _: r.MultiplyDamage(3 if by == "triple" else 2),
)
rule(
    "damage_change",
    "(it|that source) deals that much damage plus <number> <to_the_same> instead",
    lambda more, _: r.MultiplyDamage(1, more),
)
rule(
    "damage_change",
    "put that many <counters> on that creature instead",
    lambda kind: r.Prevent("all", then=(e.PutCounters(kind, Ref.THAT_OBJECT, THAT_MANY),), replaces=True),
)
rule("to_the_same", "(to that permanent or player|to that player|to that creature|to that player or permanent|)", "")

rule("would_go", "die", (Zone.GRAVEYARD, Zone.BATTLEFIELD, None))
rule("would_go", "leave the battlefield", (None, Zone.BATTLEFIELD, None))
rule("would_go", "be put into <zone_of> [<origin>]", lambda zone, origin: (Zone(zone[1]), origin or None, zone[0]))
rule("goes_instead", "exile (it|that card|that creature|~) instead (of putting it anywhere else|)", (Zone.EXILE, False))
rule("goes_instead", "instead exile (it|that card)", (Zone.EXILE, False))
rule("goes_instead", "shuffle it into its owner 's library instead", (Zone.LIBRARY, True))
rule("goes_instead", "put it on top of its owner 's library instead", (Zone.LIBRARY, False))
rule("goes_instead", "return it to its owner 's hand instead", (Zone.HAND, False))
several("shield", "if <pattern> would <would_go> [<duration>] , <goes_instead>", diverted)
several(
    "shield",
    "if <pattern> would <would_go> , reveal ~ and shuffle it into its owner 's library instead",
    lambda which, would: replace(diverted(which, would, None, (Zone.LIBRARY, True)), revealed=True),
)
several(
    "shield",
    "if a <kind> dealt damage by ~ would <would_go> this turn , <goes_instead>",
    lambda noun, would, instead: diverted(
        Each(replace(noun.which, damaged_this_turn_by=THIS)), would, Duration.END_OF_TURN, instead
    ),
)
several(
    "shield",
    "if a spell or ability <anyone> controls causes you to discard ~ , put it onto the battlefield instead of "
    "putting it into your graveyard",
    lambda who: r.GoesInstead(THIS, Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.HAND, Cause.DISCARDED, by=who),
)

rule("increase", "(twice that many|twice that much)", (2, 0))
rule("increase", "(three times that many)", (3, 0))
rule("increase", "that many plus <number>", lambda more: (1, more))
several("shield", "if you would gain life , you gain <increase> life instead", lambda how: r.More("life", YOU, *how))
several(
    "shield",
    "if you would gain life , you gain that much life plus <number> instead",
    lambda more: r.More("life", YOU, plus=more),
)
several(
    "shield",
    "if a effect would create one or more tokens under your control , it creates <increase> of those tokens instead",
    lambda how: r.More("tokens", YOU, *how),
)
several(
    "shield",
    "if one or more tokens would be created under your control , <increase> of those tokens are created instead",
    lambda how: r.More("tokens", YOU, *how),
)
several(
    "shield",
    "if a effect would put one or more counters on <pattern> , it puts <increase> of those counters on that "
    "permanent instead",
    lambda on, how: r.More("counters", on, how[0], how[1], by_effects=True),
)
several(
    "shield",
    "if one or more <counters> would be put on <pattern> , <increase> <counters> are put on (it|that "
    "creature|that permanent) instead",
    lambda kind, on, how, again: r.More("counters", on, how[0], how[1], kind=kind) if kind == again else None,
)
several(
    "shield",
    "if you would draw one or more cards , you draw that many cards plus <number> instead",
    lambda more: r.More("draws at a time", YOU, plus=more),
)
several("shield", "if you would draw a card , draw two cards instead", r.More("draws", YOU, 2))
several(
    "shield",
    "if you would draw a card except the first one you draw in each of your draw steps , draw two cards instead",
    lambda: r.More("draws", YOU, 2, if_=_NOT_THE_USUAL_DRAW),
)
several(
    "shield",
    "if you would draw a card while <condition> , <clauses> instead",
    lambda test, do: (
        r.InsteadOfDrawing(do, if_=test) if not any(isinstance(node, e.Draw) for node in walk(do)) else None
    ),
)

# Entering.
rule(
    "entry_counters",
    "with <counter_list> on (it|them) [<per>]",
    lambda counters, each: tuple((per(count, each), kind) for count, kind in counters),
)
rule(
    "entry_counters",
    "with a number of (additional|) <counters> on it equal to <amount>",
    lambda kind, count: ((count, kind),),
)
rule("entry", "<pattern> (enters|enter) tapped", lambda which: _entering(which, True, ()))
rule("entry", "<pattern> (enters|enter) {tapped|tapped and|} <entry_counters>", _entering)
rule("static", "<entry>", same)
several("static", "<entry> if <condition>", _only_if)
several("static", "<entry> unless <condition>", lambda effects, test: _only_if(effects, c.negation(test)))
several(
    "static",
    "if <condition> , (it|~) enters {tapped|} [<entry_counters>]",
    lambda test, tapped, counters: (
        r.AsEnters((e.If(test, _entering(THIS, tapped, counters or ())),)) if tapped or counters else None
    ),
)
several(
    "static",
    "if <condition> , it enters <entry_counters> and with <granted>",
    lambda test, counters, gains: r.AsEnters(
        (e.If(test, (*_entering(THIS, False, counters), e.Affect(THIS, gains=gains, until=Duration.FOREVER))),)
    ),
)
several(
    "static",
    "~ escapes <entry_counters>",
    lambda counters: _only_if(_entering(THIS, False, counters), cast_with("escape")),
)
several("static", "you may have ~ enter as a copy of (any|a) <thing> [<exceptions>]", r.EntersAsCopy)
several("whole_static", "as (~|it) enters , <sentences>", lambda do: r.AsEnters(do))
rule(
    "clause",
    "that creature enters <entry_counters>",
    lambda counters: tuple(map(e.Decree, _entering(pronoun("that", Filter.parse("spell")), False, counters))),
)
several("clause", "(it|~) enters tapped", r.EntersTapped(THIS))
several(
    "shield",
    "if a <thing> would enter and it wasn't cast , exile it instead",
    lambda which: r.GoesInstead(
        Each(having(which, x.Where(c.Not(c.WasCast(Ref.CANDIDATE))))), Zone.EXILE, Zone.BATTLEFIELD
    ),
)
rule(
    "clause",
    "prevent all {combat|} damage that sources of the color of your choice would deal this turn",
    lambda kind: (
        e.Name(Word.COLOUR),
        e.Decree(r.Prevent("all", by=x.each("of-the-chosen-colour"), combat=bool(kind))),
    ),
)
