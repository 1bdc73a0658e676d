"""An interval tree for intervals that arrive in the order in which they end."""

import sys
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

Entity: TypeAlias = int
Time: TypeAlias = int
FOREVER: Time = sys.maxsize

V = TypeVar("V")
_FAN_OUT = 8


class Interval(Struct, Generic[V], eq=False):
    """An entity had a value from `start` up to, but not at, `end`."""

    entity: Entity
    value: V
    start: Time
    end: Time = FOREVER
    previous: "Interval[V] | None" = None
    """The entity's value before this one."""


class IntervalTree(Generic[V]):
    """An augmented tree over an append-only array.

    The array is sorted by end, so bisection passes over all that ended too early. Above it, each node holds
    the earliest start among its children, so a search passes over whole subtrees that began too late.
    """

    __slots__ = ("_earliest", "_ends", "_intervals")

    def __init__(self) -> None:
        self._intervals: list[Interval[V]] = []
        self._ends = array("q")  # Packed, so that a search stays in the processor's cache.
        self._earliest: list[list[Time]] = [[]]  # By height. A node exists once all its children do.

    def __len__(self) -> int:
        return len(self._intervals)

    def append(self, interval: Interval[V]) -> None:
        """Add an interval that ends no earlier than any before it."""
        self._intervals.append(interval)
        self._ends.append(interval.end)
        level, height = self._earliest[0], 0
        level.append(interval.start)
        while len(level) % _FAN_OUT == 0:
            earliest, height = min(level[-_FAN_OUT:]), height + 1
            if height == len(self._earliest):
                self._earliest.append([])
            level = self._earliest[height]
            level.append(earliest)

    def remove_ended_after(self, time: Time) -> None:
        size = bisect_right(self._ends, time)
        del self._intervals[size:], self._ends[size:]
        for level in self._earliest:
            del level[size:]
            size //= _FAN_OUT

    def ended_during(self, first: Time, last: Time) -> list[Interval[V]]:
        return self._intervals[bisect_left(self._ends, first) : bisect_right(self._ends, last)]

    def overlapping(self, first: Time, last: Time) -> Iterator[Interval[V]]:
        """The intervals that started by `last` and ended after `first`."""
        index = bisect_right(self._ends, first)
        while index < len(self._intervals):
            if too_late := self._run_starting_after(last, index):
                index += too_late
            else:
                yield self._intervals[index]
                index += 1

    def _run_starting_after(self, time: Time, index: int) -> int:
        """The size of the largest subtree that begins at an index and holds only later starts."""
        size = 0
        for level in self._earliest:
            if index >= len(level) or level[index] <= time:
                break
            size = size * _FAN_OUT or 1
            index, offset = divmod(index, _FAN_OUT)
            if offset:
                break
        return size
