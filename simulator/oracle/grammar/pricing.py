"""What casting a card takes, and the laws that change costs."""

from typing import Any

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.costs import FREE, Cost
from simulator.language.expressions import Each, Filter, Ref
from simulator.language.laws import Cant, CostChange, Deed
from simulator.language.mana import ManaCost
from simulator.language.vocabulary import Status, Zone
from simulator.oracle.grammar.base import (
    OBJECT,
    SPELL,
    THIS,
    YOU,
    by_origin,
    having,
    rule,
    same,
    several,
    unless_everyone,
)
from simulator.oracle.grammar.costs import as_cost, together
from simulator.oracle.grammar.modifiers import modified
from simulator.oracle.sketch import Given


def _from_graveyard_or_exile(which: Filter, who: Any) -> Any:
    origins = c.AnyHolds(tuple(c.WasCast(Ref.CANDIDATE, zone) for zone in (Zone.GRAVEYARD, Zone.EXILE)))
    return Each(having(which, x.Where(origins))), who


def _cost_change(spells: Any, by: Any, change: tuple[Any, bool], times: Any = None) -> Any:
    price, is_more = change
    if price.pay.mana.xs:
        if price != Cost.of(ManaCost(xs=1)) or times:
            return None
        price, times = Cost.of(ManaCost(1)), n.Variable.X
    law = CostChange(spells, unless_everyone(by), times=times or 1)
    return replace(law, more=price) if is_more else replace(law, less=price.pay.mana)


def _first_each_turn(which: Filter, change: tuple[Any, bool]) -> Any:
    none_yet = c.Compare(n.History(t.Casts(Each(which), YOU)), x.NONE)
    return _cost_change(Each(which), YOU, change, n.Provided(none_yet))


def _alternative(cost: Cost, test: Any = None) -> a.CastWith:
    return a.CastWith("alternative", cost, if_=test)


def _spell_filter(which: Filter, modifier: Any) -> Filter | None:
    found = modified(which, modifier) if modifier else which
    return found and by_origin(found)


def _one_cost_or_another(first: tuple[Any, ...], second: tuple[Any, ...]) -> a.AdditionalCost | None:
    """Where neither is mana, the choice is one of the steps of a single cost."""
    one, other = as_cost(first), as_cost(second)
    return a.AdditionalCost(one, other) if one and other and (one.pay.mana.value or other.pay.mana.value) else None


rule("cost_change", "<mana> {more|less} to (cast|activate)", lambda mana, how: (Cost.of(mana), how == "more"))
rule("cost_change", "a additional <life> to cast", lambda life: (Cost(also=(e.LoseLife(life),)), True))
several("casting", "~ costs <cost_change> [<per>]", lambda change, each: _cost_change(THIS, None, change, each))
several(
    "casting",
    "~ costs <cost_change> (if|as long as) <condition>",
    lambda change, test: (law := _cost_change(THIS, None, change)) and Given(test, (law,), False),
)
several(
    "casting",
    "(if|as long as) <condition> , ~ costs <cost_change>",
    lambda test, change: (law := _cost_change(THIS, None, change)) and Given(test, (law,)),
)
several("casting", "as a additional cost to cast ~ , <cost>", a.AdditionalCost)
several("casting", "as a additional cost to cast ~ , <do> or <do>", _one_cost_or_another)
several("casting", "you may <cost> rather than pay ~ 's mana cost [if <condition>]", _alternative)
several(
    "casting",
    "if <condition> , you may <cost> rather than pay ~ 's mana cost",
    lambda test, cost: _alternative(cost, test),
)
several(
    "casting", "if <condition> , you may cast ~ without paying its mana cost", lambda test: _alternative(FREE, test)
)
several(
    "casting",
    "you may cast ~ as though it had flash if you pay <mana> more to cast it",
    lambda mana: a.CastWith("flash", plus=Cost.of(mana), as_though_flash=True),
)
several(
    "casting",
    "you may cast ~ from your graveyard [(if|as long as) <condition>]",
    lambda test: a.CastWith("graveyard", from_=Zone.GRAVEYARD, if_=test),
)
several(
    "casting",
    "you may cast ~ from your graveyard by <paying> in addition to paying its other costs",
    lambda cost: a.CastWith("graveyard", plus=cost, from_=Zone.GRAVEYARD),
)
several("casting", "cast ~ only if <condition>", a.CastOnly)
several(
    "casting",
    "cast ~ only during <time> [and only if <condition>]",
    lambda time, test: a.CastOnly(c.AllHold((time, test)) if test else time),
)
several("casting", "~ can't be countered", Cant(Deed.COUNTER, what=THIS))
rule("static", "<casting>", same)
rule("paying", "paying <price>", same)
rule("paying", "discarding <count> (card|cards)", lambda count: Cost(also=(e.Discard(count),)))
rule("paying", "<paying> and <paying>", together)

# Laws.
rule("cast_spells", "<things>", lambda which: (Each(which), None) if which.is_.mentions(Status.SPELL) else None)
rule(
    "cast_spells",
    "(each|) <thing> <anyone> (cast|casts) [<modifier>]",
    lambda which, who, more: (found := _spell_filter(which, more)) and (Each(found), who),
)
rule(
    "cast_spells",
    "<thing> <anyone> cast <last_modifier>",
    lambda which, who, more: (found := _spell_filter(which, more)) and (Each(found), who),
)
several(
    "law",
    "<cast_spells> (cost|costs) <cost_change> [<per>]",
    lambda spells, change, each: _cost_change(spells[0], spells[1], change, each),
)
several("law", "the first <thing> you cast each turn costs <cost_change>", _first_each_turn)
several(
    "law",
    "{equip|cycling} (costs you pay|abilities you activate) cost <mana> less (to activate|)",
    lambda keyword, mana: CostChange(Each(OBJECT), YOU, less=mana, abilities=keyword),
)
several(
    "law",
    "each spell a player casts costs <cost_change> for each other spell that player has cast this turn",
    lambda change: _cost_change(SPELL, None, change, n.History(t.Casts(SPELL, Ref.THE_ONE))),
)
rule("cast_spells", "<things> <anyone> cast from graveyards or from exile", _from_graveyard_or_exile)
several("casting", "as a additional cost to cast ~ , you may <cost>", lambda cost: a.CastWith("extra", plus=cost))
