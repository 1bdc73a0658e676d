"""All that a player could put towards one mana cost."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations, islice, product
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.abilities import Activated, Spell
from simulator.language.amounts import Spent
from simulator.language.card import Face
from simulator.language.expressions import Filter
from simulator.language.laws import AnyColour, Deed
from simulator.language.mana import COLOURS, KINDS, ManaCost, braced
from simulator.language.node import walk
from simulator.language.vocabulary import Keyword, Status, Zone
from simulator.model.components import Context, Mana
from simulator.queries.choices import Reserved
from simulator.queries.evaluation import fits, matches
from simulator.queries.laws import any_laws, forbidder, in_force, may_pay_life
from simulator.queries.mana_sources import ManaSource, Yield, funds_of, is_plainly_enough, most_life, most_mana
from simulator.queries.moment import Moment
from simulator.queries.payment import Plan, best_plan, can_pay
from simulator.queries.tolls import best_plan_with_tolls, can_pay_with_tolls, without_tolls
from simulator.temporal import Entity

HELPING = (Keyword.CONVOKE, Keyword.DELVE, Keyword.IMPROVISE)
WITH_MANA = "mana"
"""601.2g: the option of making mana by hand once the cost is fixed. It is never offered, since it may fall short."""
LIFE_FOR_A_SYMBOL = 2
_GENERIC_ONLY = "*"
_ASKED_FOR = -1000
_SELECTIONS_TRIED = 40
_CONVOKED = dict(zip(COLOURS, "VHKQE", strict=True))
"""What a creature of each colour gives. It is no mana, so nothing lets it be spent as another colour (702.51a)."""


class Wallet(Struct, frozen=True):
    """Where a cost has snow symbols, mana from a snow source is written in lower case."""

    floating: tuple[Mana, ...]
    kinds: str
    sources: list[ManaSource]
    life: int
    prefers_life: bool = False
    any_mana: str = ""
    """609.4b: the kinds as which any mana may be spent."""
    has_tolls: bool = False
    convokes: bool = False
    expects_more: bool = False
    colours: tuple[str, ...] = ()
    """Those that some of the generic mana is to be paid with."""
    scarce_life: int | None = None
    """119.4: what is left for sources and Phyrexian symbols together, where they could cost more."""
    has_picks: bool = False

    def can_pay(self, cost: ManaCost) -> bool:
        if self.scarce_life is not None:
            return self.plan(cost, {}) is not None
        if self.has_tolls:
            return any(can_pay_with_tolls(mana, self.kinds, self.sources) for mana, _ in self._readings(cost))
        plain = self.kinds + "".join([source.yields[0].kinds for source in self.sources])
        if not self.colours and is_plainly_enough(cost, plain):
            return True
        return any(can_pay(mana, self.kinds, self.sources) for mana, _ in self._readings(cost))

    def without_picks(self) -> Self:
        """With only the mana that is sure to come, whatever is chosen for a trigger."""
        if not self.has_picks:
            return self
        sure = [ManaSource(each.permanent, tuple(way for way in each.yields if not way.picks)) for each in self.sources]
        return replace(self, has_picks=False, sources=sure)

    def plan(self, cost: ManaCost, wanted: Mapping[str, int]) -> tuple[Plan, int] | None:
        """With how many Phyrexian symbols are paid for with life."""
        if self.has_picks:  # A trigger's choice of mana stays the player's, unless the payment needs it.
            return self.without_picks().plan(cost, wanted) or replace(self, has_picks=False).plan(cost, wanted)
        planner = best_plan_with_tolls if self.has_tolls else best_plan
        for mana, bled in self._readings(cost):
            plan = planner(mana, self.kinds, self.sources, wanted)
            if plan and self.scarce_life is not None:
                life = self.scarce_life - bled * LIFE_FOR_A_SYMBOL
                if sum(way.life for _, way in plan.uses) > life:
                    plans = (planner(mana, self.kinds, each, wanted) for each in _affordable(self.sources, life))
                    plan = next(filter(None, plans), None)
            if plan:
                return plan, bled
        return None

    def in_most_colours(self, cost: ManaCost) -> "Wallet":
        """One that pays as much of the generic mana as it can in colours that the cost lacks."""
        best = self
        for colour in COLOURS:
            richer = replace(best, colours=(*best.colours, colour))
            if len(richer.colours) <= cost.generic and colour not in cost.pips and richer.can_pay(cost):
                best = richer
        return best

    def why_short(self, cost: ManaCost) -> str | None:
        if self.expects_more or self.can_pay(cost):
            return None
        available = len(self.kinds) + sum(map(most_mana, self.sources))
        if cost.value > available and all(pip[-1] != "P" and pip[0] != "2" for pip in cost.pips):
            return f"needs {cost.value} mana, with {available} open (601.2h)"
        kinds = set(self.kinds.upper()).union(*(way.kinds.upper() for source in self.sources for way in source.yields))
        kinds.update(self.any_mana, [colour for colour, given in _CONVOKED.items() if given in kinds])
        if missing := [pip for pip in cost.pips if kinds.isdisjoint(pip) and set(pip) <= set(KINDS)]:
            return f"no {' or '.join(map(braced, missing[0]))} is open (601.2h)"
        return f"the open mana can't pay {cost} (601.2h)"

    def _readings(self, cost: ManaCost) -> Iterator[tuple[ManaCost, int]]:
        """601.2b: each way to settle the symbols that can be paid without their colour, the cheapest first."""
        if self.any_mana or self.convokes or self.colours or "S" in cost.pips:
            pips = (*map(self._widened, cost.pips), *self.colours)
            if "S" in pips:
                pips = tuple(KINDS.lower() if pip == "S" else _in_both_cases(pip) for pip in pips)
            cost = ManaCost(cost.generic - len(self.colours), pips)
        either = [pip for pip in cost.pips if pip[-1] == "P" or pip[0] == "2"]
        if not either:
            yield cost, 0
            return
        fixed = tuple(pip for pip in cost.pips if pip not in either)
        readings = []
        for otherwise in sorted(product((False, True), repeat=len(either)), key=sum, reverse=self.prefers_life):
            coloured = tuple(pip.strip("2P") for pip, other in zip(either, otherwise, strict=True) if not other)
            rest = [pip for pip, other in zip(either, otherwise, strict=True) if other]
            bled = sum(pip[-1] == "P" for pip in rest)
            if bled * LIFE_FOR_A_SYMBOL <= max(self.life, 0):
                readings.append((ManaCost(max(cost.generic + 2 * (len(rest) - bled), 0), fixed + coloured), bled))
        yield from sorted(readings, key=lambda reading: reading[0].value) if cost.generic < 0 else readings

    def _widened(self, pip: str) -> str:
        """With all that may pay it here. Life, or snow mana, pays what it did."""
        own = pip.strip("2P")
        helpers = "".join(_CONVOKED.get(kind, "") for kind in own) if self.convokes else ""
        return pip.replace(own, helpers + (own if set(own).isdisjoint(self.any_mana) else KINDS))


def _affordable(sources: list[ManaSource], life: int) -> Iterator[list[ManaSource]]:
    """Versions of the sources in which only so many may be used for life that it is sure to be enough."""
    costs = {source.permanent: cost for source in sources if (cost := most_life(source.yields))}
    for kept in islice(combinations(costs, life // max(costs.values())), _SELECTIONS_TRIED):
        ways = ((each, [way for way in each.yields if not way.life or each.permanent in kept]) for each in sources)
        yield [ManaSource(each.permanent, tuple(left)) for each, left in ways if left]


def _in_both_cases(pip: str) -> str:
    kinds = pip.strip("2P")
    return pip.replace(kinds, kinds + kinds.lower())


@cache
def counts_its_colours(face: Face) -> bool:
    """Sunburst, converge and their like."""
    return any(node == Spent("colours") for node in walk((face.abilities.expanded, face.spell)))


def wallet(moment: Moment, cost: ManaCost, context: Context, used: Reserved, helpers: list[Entity]) -> Wallet:
    """Without what the rest of the cost uses up, and what may not be spent on this (106.6)."""
    player, funds = context.controller, funds_of(moment, context.controller)
    sources, floating = funds.sources, moment.world.mana_pool.at(player, moment.time) or ()
    if funds.is_restricted:
        floating = spendable(moment, floating, context)
    if (taken := used.moved | used.tapped) or funds.is_restricted:
        sources = [
            _without(moment, each, used, context) if funds.is_restricted or each.permanent in taken else each
            for each in sources
        ]
        sources = [each for each in sources if each.yields]
    if helpers:
        sources = _with_helpers(moment, sources, helpers, context)
    kinds = "".join([mana.kind for mana in floating])
    if "S" in cost.pips:  # 107.4h
        kinds = "".join(as_spent(moment, mana) for mana in floating)
        sources = [_chilled(source) if _is_snow(moment, source.permanent) else source for source in sources]
    is_barred = "P" in "".join(cost.pips) and not may_pay_life(moment, context)
    whole = Wallet(
        floating, kinds, sources, 0 if is_barred else moment.world.life[player] - used.life, "life" in context.options
    )
    if funds.life:
        life = max(moment.world.life[player] - used.life, 0)
        if funds.life + LIFE_FOR_A_SYMBOL * "".join(cost.pips).count("P") > life:
            whole = replace(whole, scarce_life=life)
    if funds.has_picks:
        whole = replace(whole, has_picks=True)
    if WITH_MANA in context.options:
        whole = replace(whole, expects_more=True)
    if helpers or context.any_mana:
        any_mana = context.any_mana if isinstance(context.ability, Spell) else ""
        whole = replace(whole, any_mana=any_mana, convokes=Keyword.CONVOKE in context.options)
    if funds.has_tolls:  # The search for tolls tells mana apart by nothing but its kind.
        is_plain = "S" not in cost.pips and not any(mana.only_for for mana in floating)
        whole = replace(whole, has_tolls=True) if is_plain else replace(whole, sources=without_tolls(sources))
    return _under_the_laws(moment, whole, player) if any_laws(moment) else whole


def _under_the_laws(moment: Moment, funds: Wallet, player: Entity) -> Wallet:
    any_colour = any(
        fits(moment, each.law.any_colour_for, player, each.context) for each in in_force(moment, AnyColour)
    )
    life = 0 if forbidder(moment, Deed.LOSE_LIFE, player) else funds.life
    return replace(funds, life=life, any_mana=funds.any_mana or COLOURS * any_colour)


def spendable(moment: Moment, pool: tuple[Mana, ...], context: Context) -> tuple[Mana, ...]:
    return tuple([mana for mana in pool if not mana.only_for or _may_pay(moment, mana.only_for, mana.source, context)])


def as_spent(moment: Moment, mana: Mana) -> str:
    return mana.kind.lower() if _is_snow(moment, mana.source) else mana.kind


def _is_snow(moment: Moment, source: Entity) -> bool:
    return "Snow" in moment.face(source).supertypes


def _chilled(source: ManaSource) -> ManaSource:
    ways = (
        replace(way, kinds=way.own.lower() + way.kinds[len(way.own) :]) if way.ability else way for way in source.yields
    )
    return ManaSource(source.permanent, tuple(ways))


def _without(moment: Moment, source: ManaSource, used: Reserved, context: Context) -> ManaSource:
    permanent = source.permanent
    must_stay_untapped = permanent in used.tapped
    must_stay = must_stay_untapped or (permanent in used.moved and permanent not in used.swept)
    ways = (
        way for way in source.yields if not (way.sacrifices and must_stay) and not (way.taps and must_stay_untapped)
    )
    return ManaSource(permanent, tuple(way for way in ways if _may_pay(moment, way.only_for, permanent, context)))


def _may_pay(moment: Moment, only_for: tuple[Filter, ...], source: Entity, context: Context) -> bool:
    if not only_for:
        return True
    for_a_spell, makers = isinstance(context.ability, Spell), Context(source, context.controller)
    for_an_ability = isinstance(context.ability, Activated) and not context.ability.special
    for which in only_for:
        if which.is_.mentions(Status.SPELL) != for_a_spell:
            continue
        if which.is_.mentions(Status.ANYTHING):
            return True
        is_in_its_zone = context.source in moment.faces or which.is_.mentions(Status.OBJECT)  # 109.2
        if (for_a_spell or (for_an_ability and is_in_its_zone)) and matches(moment, which, context.source, makers):
            return True
    return False


def possible_helpers(moment: Moment, context: Context, used: Reserved) -> list[Entity]:
    """What convoke, improvise or delve could use, as far as the spell is cast with them."""
    if not context.options:
        return []
    player = context.controller
    kinds = {"Creature"} if Keyword.CONVOKE in context.options else set[str]()
    kinds |= {"Artifact"} if Keyword.IMPROVISE in context.options else set()
    untapped = (each for each in moment.permanents(player) if each not in moment.world.tapped)
    found = [each for each in untapped if kinds.intersection(moment.faces[each].types) and each not in used.tapped]
    if Keyword.DELVE in context.options:
        found += (card for card in moment.contents(Zone.GRAVEYARD, player) if card not in (context.source, *used.moved))
    return found


def _with_helpers(
    moment: Moment, sources: list[ManaSource], helpers: list[Entity], context: Context
) -> list[ManaSource]:
    by_permanent = {source.permanent: source.yields for source in sources}
    for helper in helpers:
        convokes = moment.is_creature(helper) and Keyword.CONVOKE in context.options  # 702.51a
        kinds = [_CONVOKED[colour.name] for colour in moment.faces[helper].colours] if convokes else []
        ways = tuple(Yield(0, kind, _ASKED_FOR, True, False) for kind in kinds or [_GENERIC_ONLY])
        by_permanent[helper] = by_permanent.get(helper, ()) + ways
    return [ManaSource(permanent, ways) for permanent, ways in by_permanent.items()]
