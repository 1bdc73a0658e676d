"""A set of temporal maps and record logs that share a clock and roll back together."""

from bisect import bisect_right
from typing import Any, TypeVar

from simulator.temporal.clock import Cache, Clock
from simulator.temporal.interval_tree import Entity, Time
from simulator.temporal.record_log import RecordLog
from simulator.temporal.temporal_map import TemporalMap

M = TypeVar("M", bound=TemporalMap[Any])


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
        return self.adopt(TemporalMap(self, *caches))

    def adopt(self, component: M) -> M:
        """Have a component that runs on this world's clock roll back with it."""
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

    def born_by(self, time: Time) -> Entity:
        """The youngest entity at that time, which places the time among the entities."""
        return bisect_right(self._births, time)

    def rollback(self, checkpoint: Time) -> None:
        """Remove all that came after a checkpoint."""
        if not 0 <= checkpoint <= self.now:
            raise ValueError(f"can't roll back to {checkpoint} at time {self.now}")
        self.now = checkpoint
        del self._births[bisect_right(self._births, checkpoint) :]
        self.of_the_past.clear()
        for store in self._stores:
            if store.last_change > checkpoint:
                store.rollback(checkpoint)

    def close(self) -> None:
        """Let go of everything. Its parts refer back to it, so they would otherwise wait for the garbage collector."""
        for part in vars(self).values():
            if type(part) is dict:
                part.clear()
        vars(self).clear()

    def contents(self, since: Time = 0) -> list[object]:
        """The present, and all changes since a time, as data for checking that two worlds are the same."""
        contents: list[object] = [self.now, len(self._births)]
        for store in self._stores:
            if isinstance(store, RecordLog):
                contents.append(store.during(since))
            else:
                changed = store.changed_during(since, self.now)
                contents += [dict(store.all()), {(i.entity, i.start, i.end): i.value for i in changed}]
        return contents
