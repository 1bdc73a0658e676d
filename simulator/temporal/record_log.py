"""Things that happened at an instant, as opposed to values that hold for a while."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import Any, Generic, TypeVar

from simulator.temporal.clock import Cache, Clock
from simulator.temporal.interval_tree import FOREVER, Time

R = TypeVar("R")
K = TypeVar("K")
_time = itemgetter(0)


class RecordLog(Generic[R]):
    """Records in order of time, with one array for each kind so that a query reads only its own."""

    __slots__ = ("_by_kind", "_caches", "_clock", "_in_order", "_last_times", "kinds_read", "last_change", "last_time")

    def __init__(self, clock: Clock, *caches: Cache) -> None:
        self._clock = clock
        self._caches = caches
        self._in_order: list[tuple[Time, R]] = []
        self._by_kind: defaultdict[type, list[tuple[Time, Any]]] = defaultdict(list)
        self.last_change: Time = -1
        """Nothing was added after this time."""
        self._last_times: defaultdict[type, Time] = defaultdict(lambda: -1)
        self.last_time = self._last_times.__getitem__
        """When a kind of thing last happened, or -1 if it never has."""
        self.kinds_read: set[type] = set()
        """Those whose records have been asked for. Whoever adds a kind quietly can tell if that is safe."""

    def __len__(self) -> int:
        return len(self._in_order)

    def add(self, record: R) -> None:
        for cache in self._caches:
            if cache:
                cache.clear()
        self.add_quietly(record)

    def add_quietly(self, record: R) -> None:
        """Keep the caches: the caller knows that nothing in them came from reading this kind of record."""
        kind = type(record)
        now = self.last_change = self._last_times[kind] = self._clock.now
        entry = (now, record)
        self._in_order.append(entry)
        self._by_kind[kind].append(entry)

    def of(self, kind: type[K], first: Time = 0, last: Time = FOREVER) -> list[tuple[Time, K]]:
        """The records of one kind from `first` to `last` inclusive, each with its time."""
        self.kinds_read.add(kind)
        entries = self._by_kind[kind]
        if not entries or entries[-1][0] < first:
            return []
        if last >= self.last_change and (len(entries) == 1 or entries[-2][0] < first):
            return entries[-1:]
        return _during(entries, first, last)

    def during(self, first: Time, last: Time = FOREVER) -> list[tuple[Time, R]]:
        """The records of every kind from `first` to `last` inclusive, each with its time."""
        return _during(self._in_order, first, last)

    def newest(self) -> list[R]:
        """The records of the present moment."""
        now, found = self._clock.now, []
        for time, record in reversed(self._in_order):
            if time != now:
                break
            found.append(record)
        return found[::-1]

    def newest_first(self, kind: type[K]) -> Iterator[tuple[Time, K]]:
        self.kinds_read.add(kind)
        entries: list[tuple[Time, K]] = self._by_kind[kind]
        return reversed(entries)

    def rollback(self, time: Time) -> None:
        while self._in_order and self._in_order[-1][0] > time:
            _, record = self._in_order.pop()
            entries = self._by_kind[type(record)]
            entries.pop()
            self._last_times[type(record)] = entries[-1][0] if entries else -1
        self.last_change = min(self.last_change, time)
        for cache in self._caches:
            cache.clear()


def _during(entries: list[tuple[Time, K]], first: Time, last: Time) -> list[tuple[Time, K]]:
    stop = None if last == FOREVER else bisect_left(entries, last + 1, key=_time)
    return entries[bisect_left(entries, first, key=_time) : stop]
