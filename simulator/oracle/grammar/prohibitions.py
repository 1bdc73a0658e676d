"""Laws that forbid, limit or charge for something."""

from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import expressions as x
from simulator.language import laws
from simulator.language import triggers as t
from simulator.language.costs import Cost
from simulator.language.expressions import Each, Filter, Ref
from simulator.language.laws import Cant, CostChange, Deed
from simulator.language.vocabulary import ANY_COUNTER, Cause, Status, Step, Zone
from simulator.oracle.grammar.base import OBJECT, OPPONENT, PLAYER, SPELL, YOU, having, rule, several, unless_everyone

_IN_THE_CASTERS_HAND = replace(OBJECT, zone=Zone.HAND, owner=x.ControllerOf(Ref.CANDIDATE))
_YOU_OR_YOUR_PLANESWALKERS = x.AllOf((YOU, Each(replace(Filter.parse("Planeswalker"), controller=YOU))))
_SORCERY_TIMING = c.AllHold(
    (c.During(Ref.THE_ONE, (Step.MAIN1, Step.MAIN2)), c.Exists(Filter.parse("spell|ability"), x.NONE))
)
"""307.5"""


def _cant_cast(who: Any, which: Filter, test: Any = None) -> Cant:
    return Cant(Deed.CAST, unless_everyone(who), Each(which), test)


def _from(zone: Zone, which: Filter = SPELL.each) -> Filter:
    return replace(which, zone=zone)


def _abilities_cost(which: Filter, mana: Any, leaves_one: Any) -> CostChange:
    return CostChange(
        Each(_from(which.zone or Zone.BATTLEFIELD, which)), less=mana, abilities="any", leaves_one=bool(leaves_one)
    )


# Attacking and blocking.
rule("guarded", "you", YOU)
rule("guarded", "you or planeswalkers you control", _YOU_OR_YOUR_PLANESWALKERS)
rule("toll", "unless their controller pays <mana> for each of those creatures", Cost.of)
rule("toll", "unless their controller pays <mana> for each creature they control that's attacking you", Cost.of)
several("law", "creatures can't attack <guarded> <toll>", lambda whom, cost: laws.AttackCost(cost, whom))
several("law", "creatures can't block <toll>", laws.BlockCost)
several(
    "law",
    "no more than <number> (creature|creatures) can attack {you|} each combat",
    lambda most, you: laws.AttackLimit(most, YOU if you else None),
)
several("law", "no more than <number> (creature|creatures) can block each combat", laws.BlockLimit)

# Counters, life and zones.
several("law", "<anyone> can't get <any_counters>", lambda who, kind: laws.NoCounters(who, kind))
several("law", "<pattern> can't have <any_counters> put on (it|them)", laws.NoCounters)
several("law", "counters can't be put on <things>", lambda which: laws.NoCounters(Each(which), ANY_COUNTER))
several("law", "your life total can't change", (Cant(Deed.GAIN_LIFE, YOU), Cant(Deed.LOSE_LIFE, YOU)))
rule(
    "life_floor",
    "damage that would reduce your life total to less than <number> reduces it to <number> instead",
    lambda low, to: low if low == to else None,
)
several("law", "<life_floor>", laws.LifeFloor)
several("static", "if <condition> , <life_floor>", lambda test, floor: laws.LifeFloor(floor, test))
several(
    "law",
    "<things> in graveyards {and libraries|} can't enter the battlefield",
    lambda which, more: tuple(
        Cant(Deed.PUT_ONTO_THE_BATTLEFIELD, what=Each(_from(zone, which)))
        for zone in (Zone.GRAVEYARD, Zone.LIBRARY)[: 1 + bool(more)]
    ),
)
several(
    "law",
    "spells and abilities your opponents control can't cause you to sacrifice permanents",
    Cant(Deed.BE_MADE_TO_SACRIFICE, YOU),
)
several("law", "<things> can't transform", lambda which: Cant(Deed.TRANSFORM, what=Each(which)))

# Triggers.
rule("causing", "entering", (t.Enters,))
rule("causing", "dying", (t.Dies,))
rule("causing", "entering or dying", (t.Enters, t.Dies))
several(
    "law",
    "<things> <causing> don't cause abilities [of <things>] to trigger",
    lambda which, events, of: tuple(laws.Muffles(event(Each(which)), of and Each(of)) for event in events),
)
several(
    "law",
    "if a <thing> <causing> causes a triggered ability of a <thing> to trigger , "
    "that ability triggers a additional time",
    lambda which, events, of: tuple(laws.Echoes(event(Each(which)), Each(of)) for event in events),
)

# Casting and activating.
several(
    "law",
    "<anyone> can't cast <things> from graveyards or {libraries|exile}",
    lambda who, which, other: tuple(
        _cant_cast(who, _from(zone, which))
        for zone in (Zone.GRAVEYARD, Zone.EXILE if other == "exile" else Zone.LIBRARY)
    ),
)
several(
    "law",
    "<anyone> can't cast spells from anywhere other than their hands",
    lambda who: _cant_cast(who, having(SPELL.each, x.Where(c.Not(c.Fits(Ref.CANDIDATE, _IN_THE_CASTERS_HAND))))),
)
several(
    "law",
    "each player who has cast a <thing> this turn can't cast additional <things>",
    lambda one, more: _cant_cast(PLAYER, more, c.Compare(n.History(t.Casts(Each(one), Ref.THE_ONE)))),
)
several(
    "law",
    "each spell that would cost less than <number> mana to cast costs <number> mana to cast",
    lambda low, to: CostChange(Each(SPELL.each), at_least=to) if low == to else None,
)
several(
    "law",
    "each spell costs <mana> more to cast except during its controller 's turn",
    lambda mana: CostChange(
        Each(SPELL.each), Each(having(PLAYER.each, x.OtherThan(Ref.ACTIVE_PLAYER))), more=Cost.of(mana)
    ),
)
several(
    "law",
    "activated abilities cost <mana> more to activate unless they're mana abilities",
    lambda mana: CostChange(Each(OBJECT), more=Cost.of(mana), abilities="all"),
)
rule("leaves_one", ". this effect can't reduce the mana in that cost to less than one mana", True)
several("law", "activated abilities of <things> cost <mana> less to activate [<leaves_one>]", _abilities_cost)
several("law", "players may spend mana as though it were mana of any color", laws.AnyColour(PLAYER))
several("law", "<things> can't be countered", lambda which: Cant(Deed.COUNTER, what=Each(which)))
several(
    "law",
    "<anyone> can't {gain life|lose the game|win the game|play lands}",
    lambda who, deed: Cant(Deed(deed), unless_everyone(who)),
)
several("law", "<anyone> can't search libraries", lambda who: Cant(Deed.SEARCH, unless_everyone(who)))
several("law", "<anyone> can't draw cards", lambda who: Cant(Deed.DRAW, unless_everyone(who)))
several(
    "law",
    "<anyone> can't cast <things>",
    lambda who, which: Cant(Deed.CAST, unless_everyone(who), None if Each(which) == SPELL else Each(which)),
)
several(
    "law",
    "<anyone> can cast spells only any time they could cast a sorcery",
    lambda who: Cant(Deed.CAST, unless_everyone(who), if_=c.Not(_SORCERY_TIMING)),
)
several("law", "<things> can't be cast", lambda which: Cant(Deed.CAST, what=Each(which)))
several(
    "law",
    "<anyone> can't cast more than one <thing> each turn",
    lambda who, which: Cant(
        Deed.CAST, unless_everyone(who), Each(which), c.Compare(n.History(t.Casts(Each(which), Ref.THE_ONE)))
    ),
)
several(
    "law",
    "<anyone> can't draw more than one card each turn",
    lambda who: Cant(
        Deed.DRAW,
        unless_everyone(who),
        if_=c.Compare(n.History(t.Goes(x.each("card"), cause=Cause.DRAWN, by=Ref.THE_ONE))),
    ),
)
several(
    "law",
    "activated abilities of <things> can't be activated {unless they're mana abilities|}",
    lambda which, but: Cant(
        Deed.ACTIVATE_NONMANA if but else Deed.ACTIVATE,
        what=Each(which if which.is_.mentions(Status.OBJECT) else replace(which, zone=Zone.BATTLEFIELD)),
    ),
)
several(
    "law",
    "spells and abilities your opponents control can't cause their controller to search their library",
    Cant(Deed.SEARCH_THEIR_OWN, OPPONENT),
)
several(
    "law",
    "players can't pay life to cast spells or to activate abilities that aren't mana abilities",
    Cant(Deed.PAY_LIFE),
)
several(
    "law",
    "you can cast only one more spell",
    Cant(Deed.CAST, YOU, Each(having(SPELL.each, x.OtherThan(Each(having(SPELL.each, x.NextSpell(SPELL.each))))))),
)
several("law", "damage can't be prevented", Cant(Deed.PREVENT_DAMAGE))
several("law", "skip your draw step", Cant(Deed.HAVE_A_DRAW_STEP, YOU))
several("law", "players skip their untap steps", Cant(Deed.HAVE_AN_UNTAP_STEP))
several(
    "law",
    "you (have|gain) {hexproof|shroud}",
    lambda kind: Cant(Deed.TARGET, OPPONENT if kind == "hexproof" else None, YOU),
)
