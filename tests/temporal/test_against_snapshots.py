"""The temporal world must answer exactly as a plain list of snapshots would."""

import random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from simulator.temporal import FOREVER, TemporalWorld

entities = st.integers(1, 6)
fractions = st.floats(0, 1)


class WorldAndSnapshots(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.world = TemporalWorld()
        self.cache = {}
        self.map = self.world.component(self.cache)
        self.log = self.world.record_log()
        self.snapshots = [{}]
        self.records = []
        self.births = []
        self.writes = 0

    def time(self, fraction):
        return round(fraction * self.world.now)

    def intervals(self):
        """Each value is written once, so its interval is the run of snapshots that hold it."""
        spans = {}
        for time, snapshot in enumerate(self.snapshots):
            for item in snapshot.items():
                spans.setdefault(item, [time, time])[1] = FOREVER if time == self.world.now else time + 1
        return sorted((*item, *span) for item, span in spans.items())

    @rule(writes=st.lists(st.tuples(entities, st.booleans()), max_size=12))
    def commit(self, writes):
        self.world.tick()
        snapshot = dict(self.snapshots[-1])
        for entity, keep in writes:
            self.writes += 1
            if keep:
                self.map.set(entity, self.writes)
                snapshot[entity] = self.writes
            else:
                self.map.discard(entity)
                snapshot.pop(entity, None)
        self.snapshots.append(snapshot)

    @rule(record=st.one_of(st.integers(), st.text(max_size=1)))
    def record_and_spawn(self, record):
        self.commit([])
        self.log.add(record)
        self.records.append((self.world.now, record))
        self.births.append(self.world.now)
        assert self.world.spawn() == len(self.births)

    @rule(fraction=st.floats(0.5, 1))
    def rollback(self, fraction):
        time = self.time(fraction)
        self.world.rollback(time)
        del self.snapshots[time + 1 :]
        self.records = [entry for entry in self.records if entry[0] <= time]
        self.births = [birth for birth in self.births if birth <= time]

    @rule(a=fractions, b=fractions)
    def spans(self, a, b):
        first, last = sorted((self.time(a), self.time(b)))
        intervals = self.intervals()
        assert flat(self.map.held_during(first, last)) == [i for i in intervals if i[2] <= last and i[3] > first]
        assert flat(self.map.changed_during(first, last)) == [
            i for i in intervals if first <= i[2] <= last or first <= i[3] <= last
        ]
        during = [entry for entry in self.records if first <= entry[0] <= last]
        assert self.log.during(first, last) == during
        assert self.log.of(str, first, last) == [entry for entry in during if isinstance(entry[1], str)]

    @rule(low=entities, high=entities, fraction=fractions)
    def entity_range(self, low, high, fraction):
        time = self.time(fraction)
        expected = sorted(item for item in self.snapshots[time].items() if low <= item[0] <= high)
        assert list(self.map.between(low, high, time)) == expected

    @invariant()
    def every_moment_and_history_agrees(self):
        assert self.map.all() == self.snapshots[-1]
        for time, snapshot in enumerate(self.snapshots):
            assert self.map.all(time) == snapshot
            assert all(self.map.at(entity, time) == snapshot.get(entity) for entity in range(1, 7))
        assert flat(i for entity in range(1, 7) for i in self.map.history(entity)) == self.intervals()

    @invariant()
    def a_cache_is_never_stale(self):
        assert self.cache.setdefault("copy", dict(self.map.all())) == self.snapshots[-1]


def flat(intervals):
    return sorted((i.entity, i.value, i.start, i.end) for i in intervals)


TestWorldAndSnapshots = WorldAndSnapshots.TestCase
TestWorldAndSnapshots.settings = settings(max_examples=60, stateful_step_count=50)


def test_a_history_deep_enough_for_a_tall_tree_agrees_too():
    rng, machine = random.Random(1), WorldAndSnapshots()
    for step in range(1500):
        machine.commit([(rng.randint(1, rng.choice((2, 6))), rng.random() < 0.9) for _ in range(4)])
        if step % 200 == 199:
            machine.rollback(rng.uniform(0.9, 1))
            machine.spans(rng.random(), rng.random())
    machine.every_moment_and_history_agrees()


def test_the_future_is_no_checkpoint():
    with pytest.raises(ValueError, match="can't roll back to 1"):
        TemporalWorld().rollback(1)


def test_the_present_cannot_be_written_as_a_plain_dictionary():
    values = TemporalWorld().component()
    values.set(1, "kept")
    for write in (lambda: values.__setitem__(1, "lost"), lambda: values.pop(1), lambda: values.update({2: "lost"})):
        with pytest.raises(TypeError):
            write()
    assert values == {1: "kept"}
