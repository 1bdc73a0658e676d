"""The indexes of a temporal map's past. Most of it is never asked about, so each catches up only when it is."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Generic, TypeVar

from sortedcontainers import SortedDict

from simulator.temporal.interval_tree import Entity, Interval, IntervalTree, Time

V = TypeVar("V")


class _ByStart(Generic[V]):
    """Intervals in the order in which they started."""

    __slots__ = ("intervals", "starts")

    def __init__(self) -> None:
        self.intervals: list[Interval[V]] = []
        self.starts = array("q")  # Packed, so that a search stays in the processor's cache.


class Past(Generic[V]):
    """It reads the map's two lists of intervals, in order of start and of end, as they grow."""

    __slots__ = ("_by_entity", "_ended", "_filed", "_started", "_starts", "_tree")

    def __init__(self, started: list[Interval[V]], ended: list[Interval[V]]) -> None:
        self._started, self._ended = started, ended
        self._starts = array("q")
        self._tree: IntervalTree[V] = IntervalTree()
        self._by_entity: SortedDict[Entity, _ByStart[V]] | None = None
        self._filed = 0
        """How many of those that started are in `_by_entity`."""

    def started_by(self, entity: Entity, time: Time) -> Interval[V] | None:
        """The last of an entity's intervals to start by a time."""
        history = self._across_space()[entity]
        count = bisect_right(history.starts, time)
        return history.intervals[count - 1] if count else None

    def entities(self, low: Entity, high: Entity) -> Iterator[Entity]:
        return self._across_space().irange(low, high)

    def started_during(self, first: Time, last: Time) -> list[Interval[V]]:
        starts = self._starts
        starts.extend(interval.start for interval in self._started[len(starts) :])
        return self._started[bisect_left(starts, first) : bisect_right(starts, last)]

    def ended_during(self, first: Time, last: Time) -> list[Interval[V]]:
        return self._across_time().ended_during(first, last)

    def overlapping(self, first: Time, last: Time) -> Iterator[Interval[V]]:
        """Of the intervals that have ended."""
        return self._across_time().overlapping(first, last)

    def forget_after(self, time: Time) -> None:
        """Call it while the lists still hold what is to be forgotten."""
        del self._starts[bisect_right(self._starts, time) :]
        self._tree.remove_ended_after(time)
        while self._by_entity and (last := self._started[self._filed - 1]).start > time:
            self._filed -= 1
            history = self._by_entity[last.entity]
            del history.intervals[-1], history.starts[-1]
            if not history.starts:
                del self._by_entity[last.entity]

    def _across_time(self) -> IntervalTree[V]:
        for interval in self._ended[len(self._tree) :]:
            self._tree.append(interval)
        return self._tree

    def _across_space(self) -> "SortedDict[Entity, _ByStart[V]]":
        if self._by_entity is None:
            self._by_entity = SortedDict()
        for interval in self._started[self._filed :]:
            history = self._by_entity.get(interval.entity)
            if history is None:
                history = self._by_entity[interval.entity] = _ByStart()
            history.intervals.append(interval)
            history.starts.append(interval.start)
        self._filed = len(self._started)
        return self._by_entity
