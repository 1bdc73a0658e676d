"""What a spell or ability costs, and whether its controller can pay."""

from msgspec.structs import replace

from simulator.language.abilities import Activated, AdditionalCost, CostsMore
from simulator.language.costs import FREE, Cost, Symbols
from simulator.language.english.phrases import one
from simulator.language.expressions import Ref
from simulator.language.mana import NO_MANA, ManaCost, braced
from simulator.language.vocabulary import Zone
from simulator.model.components import Context
from simulator.queries.evaluation import amount, fits
from simulator.queries.history import is_summoning_sick
from simulator.queries.mana_sources import ManaSource, mana_sources, most_mana, pool
from simulator.queries.moment import Moment
from simulator.queries.payment import can_pay
from simulator.temporal import Entity


def printed_cost(moment: Moment, context: Context) -> Cost:
    """The cost of the context's activated ability, or else of casting its source, with X still open."""
    if isinstance(context.ability, Activated):
        return context.ability.cost
    face = moment.face(context.source)
    cost = next((each.additional_cost for each in face.abilities.of(AdditionalCost)), FREE)
    increase = sum(amount(moment, each.costs_more, context) for each in face.abilities.of(CostsMore))
    mana = (face.cost or NO_MANA) + cost.pay.mana
    return replace(cost, pay=Symbols(replace(mana, generic=max(mana.generic + increase, 0))))


def total_cost(moment: Moment, context: Context) -> Cost:
    """601.2f"""
    cost = printed_cost(moment, context)
    return replace(cost, pay=Symbols(cost.pay.mana.with_x(context.x), cost.pay.tap)) if cost.pay.mana.xs else cost


def sources_for(moment: Moment, cost: Cost, context: Context) -> list[ManaSource]:
    """The mana sources that the rest of the cost does not use up."""
    sources = mana_sources(moment, context.controller)
    if not (cost.pay.tap or cost.sacrifice):
        return sources
    needed = (context.sacrificed, context.source if cost.pay.tap or cost.sacrifice is Ref.THIS else None)
    usable = []
    for source in sources:
        if source.permanent in needed:
            must_stay_untapped = cost.pay.tap and source.permanent == context.source
            ways = (way for way in source.yields if not way.sacrifices and not (way.taps and must_stay_untapped))
            source = ManaSource(source.permanent, tuple(ways))
        if source.yields:
            usable.append(source)
    return usable


def sacrifice_options(moment: Moment, cost: Cost, context: Context) -> list[Entity]:
    """What could be sacrificed and still leave the mana to pay."""
    player = context.controller
    return [
        permanent
        for permanent in moment.permanents(player)
        if fits(moment, cost.sacrifice, permanent, context)
        and can_pay(
            cost.pay.mana, pool(moment, player), sources_for(moment, cost, replace(context, sacrificed=permanent))
        )
    ]


def discard_options(moment: Moment, context: Context) -> list[Entity]:
    return [card for card in moment.contents(Zone.HAND, context.controller) if card != context.source]


def why_unpayable(moment: Moment, cost: Cost, context: Context) -> str | None:
    world, player, source = moment.world, context.controller, context.source
    if cost.pay.tap and source in world.tapped:
        return "it is tapped (107.5)"
    if cost.pay.tap and is_summoning_sick(moment, source):
        return "it is summoning sick (302.6)"
    if cost.life > world.life[player] and cost.life:
        return f"it costs {cost.life} life (119.4)"
    if cost.remove_counter and cost.remove_counter not in moment.counters(source):
        return f"it has no {cost.remove_counter} counter to remove (118.3)"
    if cost.discard and cost.discard > len(discard_options(moment, context)):
        return "too few cards to discard (118.3)"
    if shortfall := why_short_of_mana(cost.pay.mana, pool(moment, player), sources_for(moment, cost, context)):
        return shortfall
    if cost.sacrifice and not sacrifice_options(moment, cost, context):
        return f"{one(cost.sacrifice) if cost.sacrifice is not Ref.THIS else 'it'} must be sacrificed (118.3)"
    return None


def why_short_of_mana(cost: ManaCost, floating: str, sources: list[ManaSource]) -> str | None:
    available = len(floating) + sum(map(most_mana, sources))
    if cost.value > available:
        return f"needs {cost.value} mana, with {available} open (601.2h)"
    if not cost.pips or can_pay(cost, floating, sources):
        return None
    kinds = set(floating).union(*(way.kinds for source in sources for way in source.yields))
    if missing := [pip for pip in cost.pips if kinds.isdisjoint(pip)]:
        return f"no {' or '.join(map(braced, missing[0]))} is open (601.2h)"
    return f"the open mana can't pay {cost} (601.2h)"
