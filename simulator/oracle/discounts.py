"""Spells that cost less for each card used in an additional cost."""

from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.abilities import CastWith
from simulator.language.amounts import TimesPaid
from simulator.language.costs import Cost
from simulator.language.laws import CostChange
from simulator.language.node import walk
from simulator.oracle.declined import Declined


def with_discount_announced(abilities: tuple[Any, ...]) -> tuple[Any, ...]:
    """601.2f: the cost is fixed before anything is exiled, so the option is paid once for each card."""
    if not any(map(_counts_what_was_paid, abilities)):
        return abilities
    return tuple(
        replace(each, times=TimesPaid("extra"))
        if _counts_what_was_paid(each)
        else _one_by_one(each)
        if isinstance(each, CastWith)
        else each
        for each in abilities
    )


def _counts_what_was_paid(ability: Any) -> bool:
    return isinstance(ability, CostChange) and any(isinstance(node, x.ThisWay) for node in walk(ability.times))


def _one_by_one(way: CastWith) -> CastWith:
    match way.cast_with, way.plus.also:
        case "extra", (e.Exile(x.Some(_, x.Range(0, None)) as some) as step,):
            return replace(way, plus=Cost(also=(replace(step, exile=replace(some, count=x.ONE)),)), repeatable=True)
    raise Declined("its cost would depend on what is paid after the cost is fixed")
