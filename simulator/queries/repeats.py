"""601.2b: casting options that can be paid many times."""

from collections.abc import Iterator

from msgspec.structs import replace

from simulator.language.abilities import CastWith
from simulator.language.amounts import TimesPaid
from simulator.language.card import Face
from simulator.language.laws import CostChange
from simulator.language.shorthand import added, multiplied
from simulator.model.components import StackItem
from simulator.queries.announcements import why_unannounceable
from simulator.queries.costs import why_unaffordable, why_unpayable
from simulator.queries.moment import Moment

_MOST_REPEATS = 50


def repeated(item: StackItem, way: CastWith, times: int) -> StackItem:
    cost = item.cost
    for _ in range(times - 1):
        cost = added(cost, way.plus)
    return replace(
        item, cost=cost, context=replace(item.context, options=item.context.options + (way.cast_with,) * (times - 1))
    )


def is_a_discount(face: Face, way: CastWith) -> bool:
    """Then a spell that is too dear with one payment may not be with more."""
    return way.repeatable and any(law.times == TimesPaid(way.cast_with) for law in face.abilities.of(CostChange))


def payable_counts(moment: Moment, item: StackItem, way: CastWith) -> Iterator[int]:
    """For an item that has the option once."""
    discounts = is_a_discount(moment.face(item.context.source), way)
    for times in range(1, _MOST_REPEATS + 1):
        if not discounts:
            if why_unaffordable(moment, repeated(item, way, times)):
                return
            yield times
        elif why_unpayable(moment, multiplied(way.plus, times), item.context):
            return
        elif not why_unannounceable(moment, repeated(item, way, times)):
            yield times
