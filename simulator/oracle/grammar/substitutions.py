"""Replacement effects that do something else, or something more, in an event's place."""

from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.expressions import Each, Ref
from simulator.language.node import mentions, substitute
from simulator.language.vocabulary import Cause, Duration, Step, Zone
from simulator.oracle.grammar.base import THIS, YOU, rule, same, several
from simulator.oracle.grammar.changes import in_addition
from simulator.oracle.grammar.replacements import about_damage, diverted
from simulator.oracle.sketch import IT, SAME, THAT_MANY, Given, Rider

_PREVENTED = SAME
"""Stands for the damage prevented this way. A reading is refused unless a rule here has given it that meaning."""
_EXTRA_DRAW = c.AnyHolds(
    (
        c.Not(c.During(Ref.THE_ONE, (Step.DRAW,))),
        c.Compare(n.History(t.Goes(x.each("card"), cause=Cause.DRAWN, by=Ref.THE_ONE), n.Span.THIS_STEP)),
    )
)


def _prevent_and(would: tuple[Any, ...], do: tuple[Any, ...]) -> Any:
    """615.12: what does not depend on the prevention happens even if that fails."""
    then = substitute(do, _PREVENTED, THAT_MANY)
    return about_damage(r.Prevent("all", then=then, regardless=not mentions(do, _PREVENTED)), *would)


def _afterwards(do: tuple[Any, ...]) -> Rider:
    return Rider("gain for prevented", value=do)


def _pays_to_enter(payment: tuple[Any, ...]) -> r.AsEnters:
    choice = e.May if isinstance(payment[0], e.May) else e.Attempt
    steps = payment[0].may if choice is e.May else payment
    return r.AsEnters((choice(steps, else_=(e.Return(THIS, Zone.GRAVEYARD),)),))


# Damage.
rule("quantity", "damage prevented this way", _PREVENTED)
rule("player", "the source 's controller", x.ControllerOf(Ref.OTHER_OBJECT))
rule("whole_static", "<would_deal> prevent that damage . <sentences>", _prevent_and)
several(
    "static",
    "if damage would be dealt to ~ while <condition> , prevent that damage and <clauses>",
    lambda test, do: Given(substitute(test, IT, THIS), _prevent_and(("", (("to", THIS),)), do)),
)
rule(
    "damage_change",
    "put that many <counters> on {it|~} instead",
    lambda kind, on: r.Prevent(
        "all", then=(e.PutCounters(kind, IT if on == "it" else THIS, THAT_MANY),), replaces=True
    ),
)
rule(
    "damage_change",
    "prevent half that damage , rounded {up|down}",
    lambda how: r.Prevent(n.Fraction(n.Variable.THAT_MUCH, round_up=how == "up"), each_time=True),
)
rule(
    "rider",
    "for each 1 damage prevented this way , put a <counters> on <one_thing>",
    lambda kind, on: _afterwards((e.PutCounters(kind, on, THAT_MANY),)),
)
rule("rider", "if damage is prevented this way , <clauses>", _afterwards)

# Life, counters and cards.
rule("gain_instead", "that player loses that much life instead", -1)
rule("gain_instead", "that player gains no life instead", 0)
several("shield", "if <anyone> would gain life , <gain_instead>", lambda who, times: r.More("life", who, times))
rule("of_each_kind", "<increase> of each of those kinds of counters", same)
several(
    "shield",
    "if one or more counters would be put on <pattern> , <of_each_kind> are put on that permanent instead",
    lambda on, how: r.More("counters", on, *how),
)
several(
    "shield",
    "if you would get one or more counters , you get <of_each_kind> instead",
    lambda how: r.More("counters", YOU, *how),
)
several(
    "shield",
    "if one or more <counters> would be put on <pattern> , that many <counters> minus one are put on it instead",
    lambda kind, on, again: r.More("counters", on, plus=-1, kind=kind) if kind == again else None,
)
several(
    "shield",
    "if you would put one or more counters on <pattern> , put <of_each_kind> on that permanent or player instead",
    lambda on, how: r.More("counters", on, how[0], how[1], by=YOU),
)
several(
    "shield",
    "if <anyone> would put one or more counters on <pattern> , they put half that many of each of those kinds of "
    "counters on that permanent or player instead , rounded down",
    lambda who, on: r.More("counters", on, by=who, halved=True),
)
rule("draw_instead", "instead that player skips that draw and <clauses>", same)
rule("draw_instead", "instead you <dos>", same)
several(
    "shield",
    "if a opponent would draw a card except the first one they draw in each of their draw steps , <draw_instead>",
    lambda do: r.InsteadOfDrawing(do, if_=_EXTRA_DRAW, for_=x.each("opponent")),
)

# Zones.
several(
    "shield",
    "if <pattern> would die , instead exile that card and <clauses>",
    lambda which, do: r.GoesInstead(which, Zone.EXILE, Zone.GRAVEYARD, Zone.BATTLEFIELD, then=do),
)
several(
    "shield",
    "if <pattern> would die or a <thing> not on the battlefield would <would_go> , <goes_instead>",
    lambda dying, cards, would, instead: (
        diverted(dying, (Zone.GRAVEYARD, Zone.BATTLEFIELD, None), None, instead),
        diverted(Each(cards), would, None, instead),
    ),
)
rule("entry_price", "<do>", same)
rule("entry_price", "you may <do>", lambda do: (e.May(do),))
several(
    "static",
    "if ~ would enter , <entry_price> instead . if you do , put ~ onto the battlefield . "
    "if you don't , put it into its owner 's graveyard",
    _pays_to_enter,
)
several(
    "static",
    "<entry> and as <bare_identity> in addition to its other types",
    lambda effects, kind: (
        replace(effects[0], and_is=replace(in_addition(kind), affect=THIS, until=Duration.FOREVER))
        if len(effects) == 1 and isinstance(effects[0], r.EntersWithCounters) and effects[0].which is not THIS
        else None
    ),
)
