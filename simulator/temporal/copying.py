"""A second world with the same past, which can go on by itself but never roll back into that past."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from simulator.temporal.interval_tree import FOREVER, Entity
from simulator.temporal.record_log import RecordLog
from simulator.temporal.temporal_map import TemporalMap
from simulator.temporal.world import TemporalWorld

V = TypeVar("V")


def copy_past(source: TemporalWorld, target: TemporalWorld) -> None:
    """Fill a new world that has the same stores. Values that have ended are shared, since they can't change."""
    target.now, target._births = source.now, source._births[:]
    for old, new in zip(source._stores, target._stores, strict=True):
        if isinstance(old, RecordLog) and isinstance(new, RecordLog):
            new._in_order, new.last_change = old._in_order[:], old.last_change
            new._last_times.update(old._last_times)
            new._by_kind.update({kind: entries[:] for kind, entries in old._by_kind.items()})
        elif isinstance(old, TemporalMap) and isinstance(new, TemporalMap):
            _copy_map(old, new)


def rewrite(component: TemporalMap[V], values: Mapping[Entity, V]) -> None:
    """In a copy, make it so that some present values have been others all along."""
    for entity, value in values.items():
        component.latest(entity).value = value
    dict.update(component, values)


def _copy_map(old: TemporalMap[Any], new: TemporalMap[Any]) -> None:
    still_open = {entity: replace(old.latest(entity)) for entity in old}
    dict.update(new, old)
    new._latest.update(old._latest | still_open)
    new._started += [still_open[each.entity] if each.end == FOREVER else each for each in old._started]
    new._ended += old._ended
    new.last_change = old.last_change
