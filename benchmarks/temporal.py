"""The temporal map's writes, and its queries as history grows: `python -m benchmarks.temporal`."""

import random
import sys
import time
from collections.abc import Callable

from intervaltree import IntervalTree

from simulator.temporal import TemporalMap, TemporalWorld

ENTITIES = 100
WRITES = 50_000
SHORT, LONG = 10_000, 1_000_000
QUERIES = 2_000
REPEATS = 5
WRITE_TARGET, QUERY_TARGET = 5, 3


def writers(count: int) -> list[int]:
    return random.Random(1).choices(range(ENTITIES), k=count)


def fill_ours(entities: list[int]) -> TemporalMap[int]:
    world = TemporalWorld()
    values = world.component()
    for value, entity in enumerate(entities):
        world.tick()
        values.set(entity, value)
    values.held_during(0, 0), list(values.between(0, 0))  # The two trees catch up, so that their cost is counted.
    return values


def fill_theirs(entities: list[int]) -> IntervalTree:
    """The cheapest fair use of it: an interval is inserted once, when it ends."""
    tree, present = IntervalTree(), {}
    for now, entity in enumerate(entities, start=1):
        if entity in present:
            tree.addi(present[entity], now, entity)
        present[entity] = now
    return tree


def best_seconds(*tasks: Callable[[], object]) -> list[float]:
    """Taken in turns, so that each meets the same load on the machine."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(REPEATS):
        for task, taken in zip(tasks, times, strict=True):
            start = time.process_time()
            task()
            taken.append(time.process_time() - start)
    return [min(taken) for taken in times]


def asking(values: TemporalMap[int], history: int, query: Callable) -> Callable[[], object]:
    times = random.Random(2).choices(range(ENTITIES * 10, history - 100), k=QUERIES)
    return lambda: [query(values, at) and None for at in times]


def main() -> None:
    entities = writers(WRITES)
    ours, theirs = best_seconds(lambda: fill_ours(entities), lambda: fill_theirs(entities))
    print(f"write: {ours / WRITES * 1e6:.2f} µs, intervaltree {theirs / WRITES * 1e6:.2f} µs")
    print(f"  {theirs / ours:.1f} times as fast (target: at least {WRITE_TARGET})")
    met = theirs / ours >= WRITE_TARGET
    maps = {history: fill_ours(writers(history)) for history in (SHORT, LONG)}
    queries = {
        "one entity at a time": lambda values, at: values.at(at % ENTITIES, at),
        "all entities at a time": lambda values, at: values.all(at),
        "held during a span": lambda values, at: values.held_during(at, at + 50),
        "changed during a span": lambda values, at: values.changed_during(at, at + 50),
        "a range of entities": lambda values, at: list(values.between(10, 29, at)),
    }
    print(f"queries with {SHORT:,} and {LONG:,} writes (target: at most {QUERY_TARGET} times slower)")
    for name, query in queries.items():
        short, long = best_seconds(*(asking(values, history, query) for history, values in maps.items()))
        short, long = short / QUERIES * 1e6, long / QUERIES * 1e6
        print(f"  {name:<23} {short:7.1f} µs {long:7.1f} µs {long / short:5.2f} times")
        met &= long / short <= QUERY_TARGET
    sys.exit(not met)


if __name__ == "__main__":
    main()
