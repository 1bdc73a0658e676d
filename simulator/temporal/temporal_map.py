"""The store of one component type: an interval tree across time, and a B-tree by entity across space."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping
from operator import attrgetter
from typing import Any, NoReturn, TypeVar

from simulator.temporal.clock import Cache, Clock
from simulator.temporal.interval_tree import FOREVER, Entity, Interval, Time
from simulator.temporal.past import Past

V = TypeVar("V")
_put, _drop = dict.__setitem__, dict.pop
_end = attrgetter("end")


class TemporalMap(dict[Entity, V]):
    """Each entity's values over time. Writes happen now; reads can ask about any time.

    It is itself the dictionary of the present, so reading that costs what a dictionary does. A rollback changes its
    order, so sort wherever order matters.

    >>> clock = Clock()
    >>> life = TemporalMap(clock)
    >>> life.set(1, 20)
    >>> clock.tick()
    >>> life.set(1, 17)
    >>> life[1], life.at(1, 0)
    (17, 20)
    """

    __slots__ = ("_caches", "_clock", "_ended", "_latest", "_past", "_started", "ever", "last_change", "latest")

    def __init__(self, clock: Clock, *caches: Cache) -> None:
        self._clock = clock
        self._caches = caches
        self._latest: dict[Entity, Interval[V]] = {}
        self._started: list[Interval[V]] = []
        self._ended: list[Interval[V]] = []
        self._past: Past[V] | None = None
        self.last_change: Time = -1
        """Nothing was written after this time."""
        self.ever: Collection[Entity] = self._latest
        """The entities that have had a value at some time."""
        self.latest = self._latest.__getitem__
        """The last value that an entity was given, whether or not it still holds."""

    def set(self, entity: Entity, value: V) -> None:
        now = self.last_change = self._clock.now
        for cache in self._caches:
            if cache:
                cache.clear()
        previous = self._latest.get(entity)
        if previous is not None and previous.end == FOREVER:
            previous.end = now
            self._ended.append(previous)
        interval = self._latest[entity] = Interval(entity, value, now, FOREVER, previous)
        self._started.append(interval)
        _put(self, entity, value)

    def discard(self, entity: Entity) -> None:
        if entity in self:
            interval = self._latest[entity]
            interval.end = self.last_change = self._clock.now
            self._ended.append(interval)
            _drop(self, entity)
            for cache in self._caches:
                if cache:
                    cache.clear()

    def clear(self) -> None:
        for entity in sorted(self):
            self.discard(entity)

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("only `set`, `discard` and `clear` keep the past")

    __setitem__ = __delitem__ = __ior__ = pop = popitem = setdefault = update = _refuse

    def at(self, entity: Entity, time: Time | None) -> V | None:
        """One entity's value at a time, or with None at present."""
        if time is None:
            return self.get(entity)
        interval = self._latest.get(entity)
        if interval is not None and time < interval.start:
            interval = interval.previous
            if interval is not None and time < interval.start:
                interval = self._indexed().started_by(entity, time)
        return interval.value if interval is not None and time < interval.end else None

    def all(self, at: Time | None = None) -> Mapping[Entity, V]:
        """Every entity's value at a time."""
        if at is None or at >= self.last_change:
            return self
        return {interval.entity: interval.value for interval in self.held_during(at, at)}

    def between(self, low: Entity, high: Entity, at: Time | None = None) -> Iterator[tuple[Entity, V]]:
        """The values of the entities from `low` to `high` inclusive, in that order."""
        for entity in self._indexed().entities(low, high):
            if (value := self.at(entity, at)) is not None:
                yield entity, value

    def history(self, entity: Entity) -> list[Interval[V]]:
        """One entity's values, oldest first."""
        found, interval = [], self._latest.get(entity)
        while interval is not None:
            if interval.start < interval.end:
                found.append(interval)
            interval = interval.previous
        return found[::-1]

    def held_during(self, first: Time, last: Time) -> list[Interval[V]]:
        """Every value that held at some moment from `first` to `last` inclusive."""
        still_open = [interval for interval in map(self.latest, self) if interval.start <= last]
        if not self._ended or self._ended[-1].end <= first:
            return still_open
        ended = self._indexed().overlapping(first, last)
        return [interval for interval in ended if interval.start < interval.end] + still_open

    def ended_since(self, time: Time) -> list[Interval[V]]:
        """Every value that held at or after a time, and no longer does."""
        recent = self._ended[bisect_right(self._ended, time, key=_end) :]
        return [interval for interval in recent if interval.start < interval.end]

    def changed_during(self, first: Time, last: Time) -> list[Interval[V]]:
        """Every value that started or ended at some moment from `first` to `last` inclusive."""
        past = self._indexed()
        only_ended = [interval for interval in past.ended_during(first, last) if interval.start < first]
        return only_ended + [interval for interval in past.started_during(first, last) if interval.start < interval.end]

    def rollback(self, time: Time) -> None:
        """Forget all that was written after a time. This costs as much as there is to forget."""
        if self.last_change <= time:
            return
        if self._past is not None:
            self._past.forget_after(time)
        started, ended = self._started, self._ended
        while started and started[-1].start > time:
            interval = started.pop()
            _drop(self, interval.entity, None)
            if interval.previous is None:
                del self._latest[interval.entity]
            else:
                self._latest[interval.entity] = interval.previous
        while ended and ended[-1].end > time:
            interval = ended.pop()
            if interval.start <= time:
                interval.end = FOREVER
                _put(self, interval.entity, interval.value)
        for cache in self._caches:
            cache.clear()
        self.last_change = time

    def _indexed(self) -> Past[V]:
        if self._past is None:
            self._past = Past(self._started, self._ended)
        return self._past
