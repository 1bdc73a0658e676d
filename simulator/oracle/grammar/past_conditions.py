"""Conditions about what has happened this turn or the last."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.conditions import Compare, negation
from simulator.language.expressions import Each, Filter, Range, Ref
from simulator.language.node import substitute
from simulator.language.vocabulary import Cause, Zone
from simulator.oracle.grammar.base import YOU, exactly, having, rule, same
from simulator.oracle.grammar.conditions import about

_CAUSES = {"dr": Cause.DRAWN, "di": Cause.DISCARDED, "sa": Cause.SACRIFICED, "pl": Cause.PLAYED, "cr": Cause.CREATED}
_DOER: Any = x.Fixed(())


class Deed(Struct, frozen=True):
    """What a player has done, waiting for the player."""

    event: Any
    limits: Range = x.AT_LEAST_ONE
    total: bool = False

    def make(self, who: Any) -> Any:
        return substitute(self.event, _DOER, who)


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


rule(
    "test",
    "<one_thing> attacked or blocked {this turn|this combat}",
    lambda which, span: Compare(n.History(t.AnyOf((t.Attacks(which), t.Blocks(which))), n.Span(span))),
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
rule("deed_done", "searched (their|your) library", Deed(t.Performs("search their library", _DOER)))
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
    _happened(t.Casts(Each(having(Filter.parse("spell"), x.Where(Compare(n.TimesPaid("warp", Ref.CANDIDATE))))))),
)
rule("test", "this ability has been activated <so_many> times this turn", c.ActivatedThisTurn)
rule(
    "test",
    "(this is|it's) the <ordinal> time (this ability has resolved this turn|)",
    lambda nth: Compare(n.Variable.RESOLUTIONS, exactly(nth)),
)
