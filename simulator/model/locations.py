"""Where every object is, with an index by zone."""

from bisect import insort
from itertools import takewhile

from simulator.language.vocabulary import Zone
from simulator.model.components import Location
from simulator.temporal import Entity, TemporalMap, Time
from simulator.temporal.clock import Cache, Clock


class Locations(TemporalMap[Location]):
    """The index is mended as objects come and go. A list that it has given out never changes."""

    __slots__ = ("_by_zone",)

    def __init__(self, clock: Clock, *caches: Cache) -> None:
        super().__init__(clock, *caches)
        self._by_zone: dict[tuple[Zone, Entity | None], list[Entity]] = {}

    def contents(self, zone: Zone, holder: Entity | None, at: Time | None) -> list[Entity]:
        """From bottom to top."""
        found = self._by_zone.get((zone, holder)) if at is None else None
        return self._sorted_out(zone, holder, at) if found is None else found

    def _sorted_out(self, zone: Zone, holder: Entity | None, at: Time | None) -> list[Entity]:
        placed = [(here.position, e) for e, here in self.all(at).items() if here.zone is zone and here.holder == holder]
        found = [entity for _, entity in sorted(placed)]
        if at is None:
            self._by_zone[zone, holder] = found
        return found

    def set(self, entity: Entity, value: Location) -> None:
        key = (value.zone, value.holder)
        below = self._by_zone.pop(key, None)
        if below is not None and entity not in self and (not below or self[below[-1]].position < value.position):
            self._by_zone[key] = [*below, entity]
        TemporalMap.set(self, entity, value)

    def discard(self, entity: Entity) -> None:
        if entity in self:
            self._take_out(entity)
            TemporalMap.discard(self, entity)

    def rollback(self, time: Time) -> None:
        moved = {each.entity for each in takewhile(lambda each: each.start > time, reversed(self._started))}
        moved.update(each.entity for each in takewhile(lambda each: each.end > time, reversed(self._ended)))
        for entity in self.keys() & moved:
            self._take_out(entity)
        super().rollback(time)
        for entity in self.keys() & moved:
            key = (self[entity].zone, self[entity].holder)
            if key in self._by_zone:
                others = self._by_zone[key] = self._by_zone[key].copy()
                insort(others, entity, key=lambda each: self[each].position)

    def _take_out(self, entity: Entity) -> None:
        here = self[entity]
        if others := self._by_zone.get(key := (here.zone, here.holder)):
            others = self._by_zone[key] = others.copy()
            others.remove(entity)
