"""What a trigger waits for."""

from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import expressions as x
from simulator.language import rooms
from simulator.language import triggers as t
from simulator.language.expressions import Each, Filter, Range, Ref
from simulator.language.node import substitute
from simulator.language.vocabulary import Cause, Status, Step, Zone
from simulator.oracle.grammar.base import PLAYER, THIS, YOU, exactly, having, listing, qualified, rule, same, several
from simulator.oracle.grammar.numbers import LEVEL, has_most_life
from simulator.oracle.sketch import is_player

_IT: Any = x.Fixed(())
"""Stands for the subject, until the subject is put in."""
_CARD, _CREATURE = x.each("card"), Filter.parse("creature")
_IS_AN_EXTRA_DRAW = c.AnyHolds(
    (
        c.Not(c.During(Ref.THAT_PLAYER, (Step.DRAW,))),
        c.Compare(n.History(t.Goes(_CARD, cause=Cause.DRAWN, by=Ref.THAT_PLAYER), n.Span.THIS_STEP), Range(2)),
    )
)
_DEEDS = {
    "scry|scries": "scry", "surveil|surveils": "surveil", "proliferate|proliferates": "proliferate",
    "investigate|investigates": "investigate", "commit a crime|commits a crime": "commit a crime",
    "exert a creature": "exert",
    "search your library|searches their library": "search their library",
    "manifest dread": "manifest dread", "forage": "forage",
    "collect evidence": "collect evidence", "discover": "discover", "give a gift": "give a gift",
    "roll one or more dice|roll a die": "roll a die", "become the monarch|becomes the monarch": "become the monarch",
}  # fmt: skip
_OBJECT_DEEDS = {
    "is turned face up": "turn face up", "becomes monstrous": "monstrous", "becomes renowned": "renowned",
    "explores": "explore", "connives": "connive", "exploits a creature": "exploit", "transforms": "transform",
    "becomes crewed": "crewed", "becomes saddled": "saddled", "enlists a creature": "enlist",
}  # fmt: skip


def _any(events: tuple[Any, ...]) -> Any:
    return events[0] if len(events) == 1 else t.AnyOf(events)


def _of(subject: Any, events: tuple[Any, ...]) -> Any:
    return _any(tuple(_in_context(substitute(event, _IT, subject)) for event in events))


def _in_context(event: Any) -> Any:
    """A permanent that is put into a graveyard has come from the battlefield (109.2)."""
    match event:
        case t.Goes(which, to, None, None) if isinstance(which, Each) and not which.each.is_.mentions(Status.CARD):
            return _in_context(t.Goes(which, to, Zone.BATTLEFIELD))
        case t.Goes(which, Zone.GRAVEYARD, Zone.BATTLEFIELD, None) if not (
            isinstance(which, Each) and which.each.is_.mentions(Status.CARD)
        ):
            return t.Dies(which)
        case t.Casts(which, by) | t.Goes(which, by=by) | t.Performs(_, by, which) if by == PLAYER:
            return replace(event, by=None)
    return event


def _put_into(subject: Any, zone: tuple[Any, str], origin: Any) -> Any:
    who, to = zone
    if who not in (None, PLAYER):
        if not isinstance(subject, Each):
            goes = t.Goes(subject, Zone(to), origin or None)
            is_yours = c.Fits(Ref.THAT_OBJECT, replace(Filter.parse("object"), owner=YOU))
            could_be_stolen = origin is Zone.BATTLEFIELD or isinstance(subject, x.Target)
            return None if who is not YOU else t.While(goes, is_yours) if could_be_stolen else goes
        subject = Each(replace(subject.each, owner=who))
    return _in_context(t.Goes(subject, Zone(to), origin or None))


def _from_zone(cast: t.Casts, zone: Any, negated: bool = False) -> Any:
    test: Any = c.WasCast(Ref.CANDIDATE, zone)
    return (
        replace(cast, casts=Each(having(cast.casts.each, x.Where(c.Not(test) if negated else test))))
        if isinstance(cast.casts, Each)
        else None
    )


def _from_a_zone(spell: Any, whose: str, zone: str) -> Any:
    """Only a player's own cards are in their graveyard."""
    if isinstance(spell, Each) and zone == "graveyard" and whose != "a":
        spell = Each(replace(spell.each, owner=_IT))
    return _from_zone(t.Casts(spell, _IT), Zone(zone)) if whose != "their" or zone == "hand" else None


def _moves(cause: Cause, which: Any) -> Any:
    """To play a card is to play it as a land, or to cast it."""
    fitting = x.filter_of(which)
    if cause is not Cause.PLAYED or not (fitting and fitting.is_.mentions(Status.CARD)):
        return t.Goes(which, cause=cause, by=_IT)
    if fitting.pool:  # It is no longer among them once it has moved.
        return None
    card = Each(replace(fitting, zone=None))
    return t.AnyOf(tuple(t.Goes(card, None, fitting.zone, how, _IT) for how in (Cause.PLAYED, Cause.CAST)))


def _attacks_with(who: Any, least: int, which: Filter, whom: Any = None) -> Any:
    return t.Together(t.Attacks(Each(replace(which, controller=who)), whom), least)


def _with_others(subject: Any, least: int, others: Filter) -> Any:
    return t.While(t.Attacks(subject), c.Exists(qualified(others, "attacking"), Range(least)))


# What an object does.
rule("object_event", "(enters|enter) (the battlefield|)", t.Enters(_IT))
rule(
    "object_event",
    "enters {tapped|untapped}",
    lambda how: t.While(t.Enters(_IT), c.Fits(Ref.THAT_OBJECT, Filter.parse(how))),
)
rule("object_event", "(dies|die)", t.Dies(_IT))
rule("object_event", "(leaves|leave) the battlefield", t.Leaves(_IT))
rule("object_event", "(is|are) put into exile from the battlefield", t.Goes(_IT, Zone.EXILE, Zone.BATTLEFIELD))
rule("object_event", "is put into a graveyard from the battlefield", t.Dies(_IT))
rule("object_event", "(attacks|attack) [<attacked>]", lambda whom: t.Attacks(_IT, whom))
rule("object_event", "attacks alone", t.Attacks(_IT, alone=True))
rule("object_event", "attacks and isn't blocked", t.Unblocked(_IT))
rule(
    "object_event",
    "attacks while saddled",
    t.While(t.Attacks(_IT), c.Compare(n.History(t.Performs("saddled", of=Ref.THAT_OBJECT)))),
)
rule("object_event", "(blocks|block) [<pattern>]", lambda whom: t.Blocks(_IT, whom))
rule("object_event", "(becomes|become) blocked [by <pattern>]", lambda by: t.BecomesBlocked(_IT, by))
rule("object_event", "(becomes|become) tapped", t.BecomesTapped(_IT))
rule("object_event", "becomes untapped", t.BecomesUntapped(_IT))
rule("object_event", "is tapped for mana", t.TappedForMana(_IT))
rule("object_event", "(becomes|become) the target of a <thing>", lambda which: _targeted_by(which))
rule(
    "object_event",
    "(deals|deal) {combat|noncombat|} damage [to <pattern>]",
    lambda kind, to: t.DealsDamage(_IT, to, kind == "combat", kind == "noncombat"),
)
rule(
    "object_event",
    "(is|are) dealt {combat|noncombat|} damage",
    lambda kind: t.IsDealtDamage(_IT, kind == "combat", kind == "noncombat"),
)
rule("object_event", "is sacrificed", t.Goes(_IT, cause=Cause.SACRIFICED))
for _words, _deed in _OBJECT_DEEDS.items():
    rule("object_event", _words, t.Performs(_deed, of=_IT))
rule("attacked", "<pattern>", same)
rule(
    "attacked",
    "the player with the most life or tied for (the|) most life",
    Each(having(Filter.parse("player"), x.Where(has_most_life(Ref.CANDIDATE)))),
)
several("object_events", "<object_event>", same)
rule("object_events", "<object_event_list>", lambda events: events if not _shares_its_object(events) else None)
rule(
    "object_events",
    "blocks or becomes blocked by <pattern>",
    lambda other: (t.Blocks(_IT, other), t.BecomesBlocked(_IT, other)),
)
listing("object_event_list", "object_event", "or")

# What a player does.
rule("player_event", "(cast|casts) <pattern>", lambda spell: t.Casts(spell, _IT))
rule("player_event", "(cast|casts) <pattern> from {your|their|a} {hand|graveyard}", _from_a_zone)
rule("player_event", "(cast|casts) <pattern> from exile", lambda spell: _from_zone(t.Casts(spell, _IT), Zone.EXILE))
rule(
    "player_event",
    "(cast|casts) <pattern> from anywhere other than (your|their) hand",
    lambda spell: _from_zone(t.Casts(spell, _IT), Zone.HAND, negated=True),
)
rule(
    "player_event",
    "(cast|casts) (your|their) <ordinal> <thing> (each turn|in a turn)",
    lambda nth, which: t.Nth(exactly(nth), t.Casts(Each(which), _IT)),
)
rule(
    "player_event",
    "(cast|casts) (your|their) <ordinal> <thing> during <time>",
    lambda nth, which, time: t.While(t.Nth(exactly(nth), t.Casts(Each(which), _IT)), time),
)
rule(
    "player_event",
    "cast or copy <pattern>",
    lambda spell: t.AnyOf((t.Casts(spell, _IT), t.Performs("copy", _IT, spell))),
)
rule("player_event", "(draw|draws) a card", t.Goes(_CARD, cause=Cause.DRAWN, by=_IT))
rule(
    "player_event",
    "(draw|draws) (your|their) <ordinal> card (each turn|in a turn)",
    lambda nth: t.Nth(exactly(nth), t.Goes(_CARD, cause=Cause.DRAWN, by=_IT)),
)
rule("player_event", "<moving> <pattern>", _moves)
rule(
    "player_event",
    "<moving> one or more <thing>",
    lambda cause, which: t.Together(t.Goes(Each(which), cause=cause, by=_IT)),
)
rule("player_event", "(cycle|cycles) <pattern>", lambda which: t.Performs("cycle", _IT, which))
rule("player_event", "cycle or discard (a|another) card", t.Goes(_CARD, cause=Cause.DISCARDED, by=_IT))
rule("player_event", "(gain|gains) life", t.GainsLife(_IT))
rule("player_event", "(lose|loses) life", t.LosesLife(_IT))
rule("player_event", "gain or lose life", t.AnyOf((t.GainsLife(_IT), t.LosesLife(_IT))))
rule("player_event", "(attack|attacks)", _attacks_with(_IT, 1, _CREATURE))
rule(
    "player_event",
    "(attack|attacks) with <so_many> <thing>",
    lambda limits, which: _attacks_with(_IT, limits.at_least, which) if limits.at_most is None else None,
)
rule(
    "player_event", "(tap|taps) a <thing> for mana", lambda which: t.TappedForMana(Each(replace(which, controller=_IT)))
)
rule(
    "player_event",
    "(activate|activates) a loyalty ability of <pattern>",
    lambda which: t.Activates(which, _IT, loyalty=True),
)
rule("player_event", "(activate|activates) a ability that isn't a mana ability", t.Activates(x.each("object"), _IT))
rule(
    "player_event",
    "put one or more <any_counters> on <pattern>",
    lambda kind, which: t.GetsCounters(which, kind, by=_IT),
)
rule(
    "player_event",
    "(is|are) dealt {combat|noncombat|} damage",
    lambda kind: t.IsDealtDamage(_IT, kind == "combat", kind == "noncombat"),
)
for _words, _deed in _DEEDS.items():
    rule("player_event", f"({_words})", t.Performs(_deed, _IT))
rule("player_event", "unlock this door", t.Performs(rooms.THIS_DOOR, _IT, THIS))
rule("player_event", "fully unlock a room", t.Performs(rooms.FULLY, _IT))
rule("moving", "(discard|discards)", Cause.DISCARDED)
rule("moving", "(sacrifice|sacrifices)", Cause.SACRIFICED)
rule("moving", "(play|plays)", Cause.PLAYED)
rule("moving", "(create|creates)", Cause.CREATED)
several("player_events", "<player_event>", same)
rule("player_events", "<player_event> or <player_event>", lambda *events: events)

rule("origin", "from the battlefield", Zone.BATTLEFIELD)
rule("origin", "from anywhere", "")
rule("origin", "from (your|a|their) {library|hand}", Zone)
rule(
    "happening",
    "<pattern> <object_events>",
    lambda subject, events: None if is_player(subject) else _of(subject, events),
)
rule("happening", "<anyone> <player_events>", _of)
rule("happening", "you're dealt damage", t.IsDealtDamage(YOU))
rule(
    "happening",
    "one or more <thing> <object_events>",
    lambda which, events: t.Together(_of(Each(which), events)) if len(events) == 1 else None,
)
rule(
    "happening",
    "<pattern> is put into <zone_of> [<origin>]",
    lambda subject, zone, origin: _put_into(subject, zone, origin),
)
rule(
    "happening",
    "one or more <thing> are put into <zone_of> [<origin>]",
    lambda which, zone, origin: (event := _put_into(Each(which), zone, origin)) and t.Together(event),
)
rule(
    "happening",
    "one or more <thing> leave your graveyard",
    lambda which: t.Together(t.Goes(Each(replace(which, owner=YOU)), from_=Zone.GRAVEYARD)),
)
rule(
    "happening",
    "a <thing> leaves your graveyard",
    lambda which: t.Goes(Each(replace(which, owner=YOU)), from_=Zone.GRAVEYARD),
)
rule(
    "happening",
    "<one_thing> and at least <number> <thing> attack",
    lambda subject, least, others: _with_others(subject, least, others),
)
rule("happening", "one or more <any_counters> are put on <pattern>", lambda kind, which: t.GetsCounters(which, kind))
rule(
    "happening",
    "the last <counters> is removed from <pattern>",
    lambda kind, which: t.LosesCounters(which, kind, last=True),
)
rule("happening", "~ transforms into ~", t.Performs("transform", of=THIS))
rule("happening", "~ enters or transforms into ~", t.AnyOf((t.Enters(THIS), t.Performs("transform", of=THIS))))
rule("happening", "day becomes night or night becomes day", t.Performs("day or night falls"))
rule(
    "happening",
    "~ becomes level <number>",
    lambda level: t.While(t.Performs("level up", of=THIS), c.Compare(LEVEL, exactly(level - 1))),
)
rule("zone_of", "a {graveyard}", lambda zone: (None, zone))
rule("zone_of", "<anyones> {graveyard|hand}", lambda who, zone: (who, zone))

rule("event", "<happening>", same)
rule("event", "<happening> during <time>", t.While)
rule("event", "<happening> while <condition>", t.While)
rule("event", "<happening> for the first time each turn", lambda event: t.Nth(x.ONE, event))
rule("event", "<happening> for the first time during <time>", lambda event, time: t.While(t.Nth(x.ONE, event), time))
rule("events", "<event>", same)
rule("events", "<event> (or when|and when|and whenever|or whenever) <event>", lambda *events: t.AnyOf(events))
rule("events", "<happening> or <happening>", lambda *events: t.AnyOf(events))

rule("step", "(upkeep|upkeeps)", Step.UPKEEP)
rule("step", "(draw step|draw steps)", Step.DRAW)
rule("step", "(first main phase|precombat main phase|first main phases|precombat main phases)", Step.MAIN1)
rule("step", "(postcombat main phase|postcombat main phases)", Step.MAIN2)
rule("step", "(end step|end steps)", Step.END)
rule("step", "combat", Step.COMBAT)
rule("beginning", "<whose> <step>", lambda who, step: t.Beginning(step, None if who == PLAYER else who))
rule(
    "beginning",
    "your second main phase",  # 505.1b: a turn may have a third.
    t.While(t.Beginning(Step.MAIN2, YOU), c.Compare(n.History(t.Beginning(Step.MAIN2)), x.ONE)),
)
rule("beginning", "each of your <step>", lambda step: t.Beginning(step, YOU))
rule("beginning", "(each|the) <step>", t.Beginning)
rule("beginning", "combat on <whose> turn", lambda who: t.Beginning(Step.COMBAT, None if who == PLAYER else who))
rule("beginning", "the <step> of <player>", t.Beginning)

rule("trigger", "(when|whenever) <events>", same)
rule(
    "trigger",
    "(when|whenever) <test>",
    lambda test: (
        t.State(test)
        if isinstance(test, c.Exists | c.LifeIs)
        or (isinstance(test, c.Compare) and not isinstance(test.value, n.History))
        else None
    ),
)
rule("trigger", "at the beginning of <beginning>", same)
rule("trigger", "at end of combat", t.Beginning(Step.COMBAT_END))
rule("trigger", "when <happening> and at the beginning of <beginning>", lambda *events: t.AnyOf(events))

rule("later", "at the beginning of the next <step>", t.Beginning)
rule("later", "at the beginning of the next turn 's upkeep", t.Beginning(Step.UPKEEP))
rule("later", "at the beginning of your next <step>", lambda step: t.Beginning(step, YOU))
rule("later", "at (end of combat|the end of combat)", t.Beginning(Step.COMBAT_END))


def _targeted_by(which: Filter) -> t.BecomesTarget:
    kind = replace(which, controller=None)
    return t.BecomesTarget(_IT, which.controller, None if kind == Filter.parse("spell|ability") else Each(kind))


def _shares_its_object(events: tuple[Any, ...]) -> bool:
    """In `blocks or becomes blocked by a creature`, the creature goes with both."""
    return events[0] == t.Blocks(_IT) and isinstance(events[-1], t.BecomesBlocked) and events[-1].by is not None


rule("player_event", "attacks with creatures", _attacks_with(_IT, 1, _CREATURE))
rule(
    "player_event",
    "draws a card except the first one they draw in each of their draw steps",
    t.While(t.Goes(_CARD, cause=Cause.DRAWN, by=_IT), _IS_AN_EXTRA_DRAW),
)
