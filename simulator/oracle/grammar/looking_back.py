"""Rarer ways to ask about the past, and to name a few kinds of thing."""

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.expressions import Each, Filter, Ref
from simulator.language.vocabulary import Zone
from simulator.oracle.grammar.base import OPPONENT, THIS, YOU, cards, exactly, having, rule, several, verb
from simulator.oracle.grammar.nouns import Noun
from simulator.oracle.sketch import ACTOR, By, Unless, is_player


def _is_the_nth(nth: int, which: Filter) -> c.AllHold:
    earlier = n.History(t.Casts(Each(which), YOU), before=Ref.THAT_OBJECT)
    return c.AllHold((c.Fits(Ref.THAT_OBJECT, which), c.Compare(earlier, exactly(nth - 1))))


rule(
    "history",
    "<thing> put into your graveyard from the battlefield this turn",
    lambda which: n.History(t.Dies(Each(replace(which, owner=YOU)))),
)
rule("test", "it's the <ordinal> <thing> you cast this turn", _is_the_nth)
rule(
    "test",
    "~ has dealt <so_many> damage this turn",
    lambda limits: c.Compare(n.History(t.DealsDamage(THIS), total=True), limits),
)
rule("trigger", "at the beginning of <beginning> and whenever <event>", lambda *events: t.AnyOf(events))
rule(
    "head",
    "<size> <kind>",
    lambda size, noun: (
        Noun(replace(noun.which, power=exactly(size.power), toughness=exactly(size.toughness)), noun.plural)
        if noun.which == Filter.parse("creature") and isinstance(size.power, int)
        else None
    ),
)
rule("single", "all opponents 's graveyards", Each(cards(Zone.GRAVEYARD, OPPONENT)))
several("clause", "<whose> life total becomes equal to <amount>", lambda who, total: e.SetLife(total, who))
several(
    "clause",
    "each player returns to the battlefield all cards they own exiled with it",
    e.Return(Ref.EXILED_WITH_THIS, Zone.BATTLEFIELD, "owner"),
)
verb("unattach all <thing> from <target>", lambda which, host: e.Unattach(Each(having(which, x.AttachedTo(host)))))
several(
    "sentence",
    "you gain half x life and draw half x cards . round down each time",
    By(YOU, (e.GainLife(n.Fraction(n.Variable.X), ACTOR), e.Draw(n.Fraction(n.Variable.X), ACTOR))),
)
several(
    "part",
    "<clause> unless <target> pays <price>",
    lambda do, who, cost: Unless(do, who, (e.Unless((), ACTOR, cost),)) if is_player(who) else None,
)
rule(
    "test",
    "a <thing> has <keyword_name>",
    lambda which, name: None if which.with_ else c.Exists(replace(which, with_=(name,))),
)
