"""508.1c-j, 509.1b-f: what effects charge for attacking and blocking, and how many creatures they let do it."""

from collections.abc import Iterable
from functools import reduce

from simulator.language.costs import FREE, Cost
from simulator.language.laws import AttackCost, AttackLimit, BlockCost, BlockLimit
from simulator.language.shorthand import added, multiplied
from simulator.model.components import Context
from simulator.queries.choices import Reserved
from simulator.queries.costs import settled_cost
from simulator.queries.evaluation import fits
from simulator.queries.laws import in_force
from simulator.queries.moment import Moment
from simulator.queries.wallet import wallet
from simulator.temporal import Entity

Charge = tuple[Cost, Entity]
"""For one creature, with the source of the effect."""


def charges_to_attack(moment: Moment, defender: Entity) -> list[Charge]:
    laws = (each for each in in_force(moment, AttackCost) if fits(moment, each.law.whom, defender, each.context))
    return [(settled_cost(moment, each.law.attack_costs, each.context), each.context.source) for each in laws]


def charges_to_block(moment: Moment) -> list[Charge]:
    laws = in_force(moment, BlockCost)
    return [(settled_cost(moment, each.law.block_costs, each.context), each.context.source) for each in laws]


def in_all(charges: Iterable[Charge]) -> Cost:
    return reduce(added, (cost for cost, _ in charges), FREE)


def how_many_can_be_paid_for(moment: Moment, player: Entity, charges: list[Charge], creatures: Iterable[Entity]) -> int:
    """For sure: it counts on no mana from the creatures themselves."""
    used, each = Reserved(tapped=set(creatures)), in_all(charges)
    for count in range(len(used.tapped), 0, -1):
        mana = multiplied(each, count).pay.mana
        if wallet(moment, mana, Context(charges[0][1], player), used, []).can_pay(mana):
            return count
    return 0


def attack_limits(moment: Moment, defenders: tuple[Entity, ...]) -> tuple[tuple[int, tuple[Entity, ...]], ...]:
    return tuple(
        (
            limit.law.most_attackers,
            tuple(each for each in defenders if fits(moment, limit.law.whom, each, limit.context)),
        )
        for limit in in_force(moment, AttackLimit)
    )


def block_limit(moment: Moment) -> int | None:
    return min((each.law.most_blockers for each in in_force(moment, BlockLimit)), default=None)
