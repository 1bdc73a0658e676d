"""Becoming a copy, the rarer exceptions to copying, and changing a spell's target."""

from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import replacements as r
from simulator.language.abilities import Spell
from simulator.language.expressions import Each, Filter
from simulator.oracle.grammar.base import THIS, having, listing, rule, same, several, verb
from simulator.oracle.grammar.changes import change, merged
from simulator.oracle.grammar.tokens import all_exceptions
from simulator.oracle.sketch import SUBJECT, Aside, Of

_EXILING_THE_ORIGINAL: Any = Aside((e.Reflex(Spell((e.Exile(x.Ref.THAT_OBJECT),))),))


def _becomes(original: Any, until: Any, exceptions: e.Affect) -> e.Affect:
    return replace(exceptions, affect=SUBJECT, copies=original, until=until)


def _enters_as(original: Filter, exceptions: tuple[Any, ...]) -> r.EntersAsCopy | None:
    counters = tuple(each for each in exceptions if isinstance(each, r.EntersWithCounters))
    changes = [each for each in exceptions if isinstance(each, e.Affect)]
    whole = all_exceptions(tuple(changes)) if changes else None
    return r.EntersAsCopy(original, whole, counters=counters) if counters and (whole or not changes) else None


def _all_others(which: Filter, original: Any, until: Any) -> Of:
    return Of(Each(having(which, x.OtherThan(original))), (change(copies=original, until=until),))


rule("exception", "it has this ability", change(keeps=("this ability",)))
rule("exception", "it has <grant> and this ability", lambda gains: change(gains=gains, keeps=("this ability",)))
rule("exception", "its name is ~", change(keeps=("its name",)))
rule("exception", "it doesn't copy that creature 's color", change(keeps=("its colours",)))
rule(
    "exceptions",
    ", except <exception> , and <exception>",
    lambda *both: (whole := merged(*both)) and replace(whole, affect=THIS),
)
rule("change", "become a copy of <what>", lambda original: change(copies=original))
several("predicate", "(becomes|become) a copy of <what> [<duration>] <exceptions>", _becomes)
several("clause", "each other <thing> becomes a copy of <target> [<duration>]", _all_others)

rule("entry_exception", "<exception>", same)
rule(
    "entry_exception",
    "it enters with <some_counters> on it [if it's a <kind>]",
    lambda counters, noun: r.EntersWithCounters(counters[1], counters[0], Each(noun.which) if noun else THIS),
)
rule("entry_exceptions", "<entry_exception>", lambda one: (one,))
listing("entry_exceptions", "entry_exception")
several("static", "you may have ~ enter as a copy of (any|a) <thing> , except <entry_exceptions>", _enters_as)
several(
    "static",
    "you may have ~ enter tapped as a copy of (any|a) <thing> [<exceptions>]",
    lambda original, exceptions: r.EntersAsCopy(original, exceptions, tapped=True),
)
several(
    "whole_static",
    "you may have ~ enter as a copy of (any|a) <thing> <exceptions> . when you do , exile that card .",
    lambda original, exceptions: r.EntersAsCopy(original, exceptions, then=_EXILING_THE_ORIGINAL),
)

rule("spell_exception", "that the copy is <colour>", lambda colour: change(affect=THIS, colours=(colour,)))
rule("spell_exception", "it isn't legendary if the spell is legendary", change(affect=THIS, loses_types=("Legendary",)))
verb("copy <target> , except <spell_exception>", lambda which, exceptions: e.CopySpell(which, except_=exceptions))
verb("change a target of <target> to <one_thing>", e.Deflect)
