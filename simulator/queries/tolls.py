"""Automatic payment through sources that cost mana to use, such as Signets and filter lands."""

from collections.abc import Iterator, Mapping
from itertools import combinations, islice, product

from msgspec.structs import replace

from simulator.language.mana import NO_MANA, ManaCost
from simulator.queries.mana_sources import ManaSource, Yield, most_mana
from simulator.queries.payment import Plan, best_plan, can_pay
from simulator.temporal import Entity

_SELECTIONS_TRIED = 200

Use = tuple[Entity, Yield]


def without_tolls(sources: list[ManaSource]) -> list[ManaSource]:
    free = (ManaSource(each.permanent, tuple(way for way in each.yields if not way.toll)) for each in sources)
    return [each for each in free if each.yields]


def can_pay_with_tolls(cost: ManaCost, pool: str, sources: list[ManaSource]) -> bool:
    return can_pay(cost, pool, sources, _plans)


def best_plan_with_tolls(
    cost: ManaCost, pool: str, sources: list[ManaSource], wanted: Mapping[str, int]
) -> Plan | None:
    """Each toll in it is the very mana that pays it. A Signet goes before a land, since it is no use left alone."""

    def preference(plan: Plan) -> tuple[int, ...]:
        return *plan.regret(), -sum(way.gain for _, way in plan.uses if way.toll)

    return min(_plans(cost, pool, sources, wanted), key=preference, default=None)


def _plans(cost: ManaCost, pool: str, sources: list[ManaSource], wanted: Mapping[str, int]) -> Iterator[Plan]:
    """One for each selection that works. The second way of funding is only for what the first can't pay at all."""
    free, is_paid = without_tolls(sources), False
    for fundings in (_all_together, _one_toll_first):
        for tolled in islice(_selections(cost, pool, sources), _SELECTIONS_TRIED):
            rest = [each for each in free if each.permanent not in dict(tolled)]
            for uses in fundings(cost, pool, tolled, rest, wanted):
                if plan := _finished(cost, pool, tolled, uses, wanted):
                    is_paid = True
                    yield plan
                    break
        if is_paid:
            return


def _all_together(
    cost: ManaCost, pool: str, tolled: tuple[Use, ...], rest: list[ManaSource], wanted: Mapping[str, int]
) -> Iterator[tuple[Use, ...]]:
    """Free sources that might fund a selection. Its tolls are added to the cost, and its mana to the pool."""
    tolls, made = [way.toll for _, way in tolled if way.toll], "".join(way.kinds for _, way in tolled)
    for priming in dict.fromkeys((NO_MANA, *tolls)):  # A source can't pay its own toll.
        if whole := best_plan(sum(tolls, cost + priming), pool + made, rest, wanted):
            yield whole.uses


def _one_toll_first(
    cost: ManaCost, pool: str, tolled: tuple[Use, ...], rest: list[ManaSource], wanted: Mapping[str, int]
) -> Iterator[tuple[Use, ...]]:
    """Where a selection makes more than is needed, what it would leave over hides that its first toll is unpaid."""
    tolls, made = [way.toll for _, way in tolled if way.toll], "".join(way.kinds for _, way in tolled)
    ways = ((each, tuple(way for way in each.yields if way.ability and not way.only_for)) for each in rest)
    for_tolls = [ManaSource(each.permanent, usable) for each, usable in ways if usable]
    for toll in dict.fromkeys(tolls):
        if first := best_plan(toll, pool, for_tolls, wanted):
            later, unused = tolls.copy(), [each for each in rest if each.permanent not in dict(first.uses)]
            later.remove(toll)
            if second := best_plan(sum(later, cost), first.floating + made, unused, wanted):
                yield first.uses + second.uses


def _finished(
    cost: ManaCost, pool: str, tolled: tuple[Use, ...], free: tuple[Use, ...], wanted: Mapping[str, int]
) -> Plan | None:
    """The free sources, then the tolls in an order that leaves enough for the cost."""
    usable = pool + "".join(way.kinds for _, way in free if way.ability and not way.only_for)
    set_aside = "".join(way.kinds for _, way in free if way.only_for or not way.ability)
    for uses, left in _in_turn(tolled, usable, set()):
        if last := best_plan(cost, left + set_aside, [], wanted):
            return replace(last, uses=free + uses)
    return None


def _selections(cost: ManaCost, pool: str, sources: list[ManaSource]) -> Iterator[tuple[Use, ...]]:
    """The different sets of ways with tolls that could make enough mana, the smallest first."""
    free = {each.permanent: most_mana(each) for each in without_tolls(sources)}
    offers = [ways for each in sources if (ways := [(each.permanent, way) for way in each.yields if way.toll])]
    lacking, seen = cost.value - len(pool) - sum(free.values()), set()
    if cost.value > len(pool) + sum(map(most_mana, sources)):
        return
    for size in range(min(len(offers), cost.value) + 1):
        for chosen in combinations(offers, size):
            if sum(max(way.gain for _, way in ways) - free.get(ways[0][0], 0) for ways in chosen) < lacking:
                continue
            for uses in product(*chosen):
                if (shape := tuple(way for _, way in uses)) not in seen:
                    seen.add(shape)
                    yield uses


def _in_turn(tolled: tuple[Use, ...], pool: str, seen: set[object]) -> Iterator[tuple[tuple[Use, ...], str]]:
    """Each order and way in which the tolls can be paid, with the mana that is then left."""
    if (state := (tolled, "".join(sorted(pool)))) in seen:
        return
    seen.add(state)
    if not tolled:
        yield (), pool
    for place, (source, way) in enumerate(tolled):
        assert way.toll
        for kinds in product(*way.toll.pips, *[sorted(set(pool))] * way.toll.generic):
            if all(kinds.count(kind) <= pool.count(kind) for kind in kinds):
                left = pool
                for kind in kinds:
                    left = left.replace(kind, "", 1)
                use = source, replace(way, toll=ManaCost(0, kinds))
                for later, last in _in_turn(tolled[:place] + tolled[place + 1 :], left + way.kinds, seen):
                    yield (use, *later), last
