"""Automatic payment: a bounded search for the sources that pay a mana cost with the least regret."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import islice

from msgspec import Struct

from simulator.language.mana import ManaCost
from simulator.queries.mana_sources import ManaSource, Yield, most_mana
from simulator.temporal import Entity

_PLANS_COMPARED = 40


class Plan(Struct, frozen=True):
    uses: tuple[tuple[Entity, Yield], ...] = ()
    spent: str = ""
    floating: str = ""

    def using(self, source: ManaSource, way: Yield) -> "Plan":
        return Plan((*self.uses, (source.permanent, way)), self.spent, self.floating + way.kinds)

    def spending(self, kind: str) -> "Plan":
        return Plan(self.uses, self.spent + kind, self.floating.replace(kind, "", 1))

    def regret(self) -> tuple[int, int]:
        return sum(way.drawback for _, way in self.uses), len(self.floating)


Planner = Callable[[ManaCost, str, list[ManaSource], Mapping[str, int]], Iterator[Plan]]


def can_pay(cost: ManaCost, pool: str, sources: list[ManaSource], plans: Planner | None = None) -> bool:
    """`plans` is another search than the usual one."""
    return _can_pay(cost, pool, tuple([source.yields for source in sources]), plans or _plans)


@lru_cache(maxsize=4096)
def _can_pay(cost: ManaCost, pool: str, shapes: tuple[tuple[Yield, ...], ...], plans: Planner) -> bool:
    sources = [ManaSource(place, yields) for place, yields in enumerate(shapes)]
    return next(plans(cost, pool, sources, {}), None) is not None


def best_plan(cost: ManaCost, pool: str, sources: list[ManaSource], wanted: Mapping[str, int]) -> Plan | None:
    """Floating mana goes first. `wanted` says how much the player would like to keep each kind open."""
    permanents = sorted([source.permanent for source in sources])
    rank = {permanent: place for place, permanent in enumerate(permanents)}
    ranked = tuple([(rank[source.permanent], source.yields) for source in sources])
    plan = _best_plan(cost, pool, ranked, frozenset(wanted.items()))
    return plan and Plan(tuple([(permanents[place], way) for place, way in plan.uses]), plan.spent, plan.floating)


@lru_cache(maxsize=4096)
def _best_plan(
    cost: ManaCost, pool: str, ranked: tuple[tuple[int, tuple[Yield, ...]], ...], wanted: frozenset[tuple[str, int]]
) -> Plan | None:
    """Sources go by their rank in age, which is all that matters of their IDs, so a plan serves many boards."""
    plans = _plans(cost, pool, [ManaSource(*each) for each in ranked], dict(wanted))
    return min(islice(plans, _PLANS_COMPARED), key=Plan.regret, default=None)


def _plans(cost: ManaCost, pool: str, sources: list[ManaSource], wanted: Mapping[str, int]) -> Iterator[Plan]:
    if cost.value <= len(pool) + sum(map(most_mana, sources)):
        search = _Search(cost.generic, wanted)
        yield from search.pay(tuple(sorted(cost.pips, key=len)), Plan(floating=pool), sources)


class _Search:
    def __init__(self, generic: int, wanted: Mapping[str, int]) -> None:
        self._generic = generic
        self._wanted = wanted
        self._seen: set[object] = set()

    def pay(self, pips: tuple[str, ...], plan: Plan, unused: list[ManaSource]) -> Iterator[Plan]:
        """Try each different way to pay the coloured symbols."""
        state = (len(pips), frozenset(plan.uses), "".join(sorted(plan.floating)))
        if state in self._seen:
            return
        self._seen.add(state)
        if not pips:
            yield from self._pay_generic(plan, unused)
            return
        for kind in pips[0]:
            if kind in plan.floating:
                yield from self.pay(pips[1:], plan.spending(kind), unused)
        for source, way in self._in_order(unused, need=len(pips) + self._generic):
            for kind in pips[0]:
                if kind in way.kinds and kind not in plan.floating:
                    rest = [other for other in unused if other is not source]
                    yield from self.pay(pips[1:], plan.using(source, way).spending(kind), rest)

    def _pay_generic(self, plan: Plan, unused: list[ManaSource]) -> Iterator[Plan]:
        while (need := self._generic - len(plan.floating)) > 0:
            spare = sum(map(most_mana, unused)) - need
            if spare < 0:
                return
            ways = self._in_order(unused, need)
            source, way = next((s, way) for s, way in ways if most_mana(s) - len(way.kinds) <= spare)
            plan, unused = plan.using(source, way), [other for other in unused if other is not source]
        for kind in sorted(plan.floating, key=lambda kind: (kind != "C", self._wanted.get(kind, 0)))[: self._generic]:
            plan = plan.spending(kind)
        yield plan

    def _in_order(self, unused: list[ManaSource], need: int) -> list[tuple[ManaSource, Yield]]:
        """One of each kind of source: the harmless first, then the exact, then the plentiful."""
        distinct = {source.yields: source for source in reversed(unused)}
        if len(distinct) == 1 and len(unused[0].yields) == 1:
            return [(unused[0], unused[0].yields[0])]
        colours = {ways: {kind for way in ways for kind in way.kinds} - {"C"} for ways in distinct}
        supply = Counter(kind for source in unused for kind in colours[source.yields])

        def preference(use: tuple[ManaSource, Yield]) -> tuple[float, ...]:
            source, way = use
            loss = sum((1 + 10 * self._wanted.get(kind, 0)) / supply[kind] for kind in sorted(colours[source.yields]))
            return way.drawback, max(len(way.kinds) - need, 0), -len(way.kinds), loss, source.permanent

        return sorted(((source, way) for source in distinct.values() for way in source.yields), key=preference)
