"""A set of temporal maps and record logs that share a clock and roll back together."""

from bisect import bisect_right
from typing import Any

from simulator.temporal.clock import Cache, Clock
from simulator.temporal.interval_tree import Entity, Time
from simulator.temporal.record_log import RecordLog
from simulator.temporal.temporal_map import TemporalMap


class TemporalWorld(Clock):
    """A checkpoint is just a time: note `now`, and tick before writing again.

    >>> world = TemporalWorld()
    >>> tapped = world.component()
    >>> land, checkpoint = world.spawn(), world.now
    >>> world.tick()
    >>> tapped.set(land, True)
    >>> world.rollback(checkpoint)
    >>> land in tapped
    False
    """

    def __init__(self) -> None:
        super().__init__()
        self._stores: list[TemporalMap[Any] | RecordLog[Any]] = []
        self._births: list[Time] = []
        self.of_the_past: Cache = {}
        """For what was derived from earlier moments, which only a rollback can change."""

    def component(self, *caches: Cache) -> TemporalMap[Any]:
        """A new component type. Any change to it empties the caches."""
        component: TemporalMap[Any] = TemporalMap(self, *caches)
        self._stores.append(component)
        return component

    def record_log(self, *caches: Cache) -> RecordLog[Any]:
        log: RecordLog[Any] = RecordLog(self, *caches)
        self._stores.append(log)
        return log

    def spawn(self) -> Entity:
        """A new entity. They are numbered from 1 in order of birth."""
        self._births.append(self.now)
        return len(self._births)

    def rollback(self, checkpoint: Time) -> None:
        """Remove all that came after a checkpoint."""
        if not 0 <= checkpoint <= self.now:
            raise ValueError(f"can't roll back to {checkpoint} at time {self.now}")
        self.now = checkpoint
        del self._births[bisect_right(self._births, checkpoint) :]
        self.of_the_past.clear()
        for store in self._stores:
            store.rollback(checkpoint)

    def contents(self) -> list[object]:
        """All of the history as comparable data, for checking that two worlds are the same."""
        contents: list[object] = [self.now, list(self._births)]
        for store in self._stores:
            if isinstance(store, RecordLog):
                contents.append(store.during(0))
            else:
                held = store.held_during(0, self.now)
                contents.append({(each.entity, each.start, each.end): each.value for each in held})
        return contents
