"""The mana that a player could make now without being asked anything."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.abilities import Activated, Triggered
from simulator.language.card import Abilities, Face
from simulator.language.effects import AddMana, If, LoseLife, Sacrifice
from simulator.language.expressions import Filter, Ref
from simulator.language.laws import Cant, CostChange, Dampens, Deed
from simulator.language.mana import KINDS, ManaChoice, ManaCost
from simulator.language.node import walk
from simulator.language.shorthand import steps_of
from simulator.language.triggers import BecomesTapped, TappedForMana
from simulator.model.components import Context, StackItem
from simulator.queries.activation import why_restricted
from simulator.queries.evaluation import amount, fits, holds
from simulator.queries.history import is_summoning_sick
from simulator.queries.laws import any_laws, forbidder, in_force, sources_of_statics
from simulator.queries.mana_kinds import additions, as_produced, mana_choices
from simulator.queries.moment import Moment
from simulator.temporal import Entity

# What it costs the player to use a source, against an untapped land's nothing.
_ANOTHER_USE = 1
_ITS_OWN_ABILITY = 5
_A_SIDE_EFFECT = 10
_GIVING_IT_UP = 100
_A_PERK = 2
_MOST_BONUSES = 35
"""Of different ones for a source. That is three triggers for any colour."""

Picks = tuple[tuple[Entity, str], ...]


class Yield(Struct, frozen=True, cache_hash=True):
    """One way to use a source."""

    ability: int
    """From 1, as in `Activate`. 0 for something that is tapped or exiled in place of mana."""
    kinds: str
    drawback: int
    taps: bool
    sacrifices: bool
    only_for: tuple[Filter, ...] = ()
    varies: bool = False
    """Whether its kinds, and whether it can be used, must be worked out each time."""
    bonus: int = 0
    """How many of its kinds, from the end, are added by triggered mana abilities (605.1b)."""
    toll: ManaCost | None = None
    """The mana that it costs."""
    life: int = 0
    """The life that it costs."""
    picks: Picks = ()
    """The part of its bonus that is a choice, by the source of each trigger."""

    @property
    def gain(self) -> int:
        return len(self.kinds) - (self.toll.value if self.toll else 0)

    @property
    def own(self) -> str:
        return self.kinds[: len(self.kinds) - self.bonus]


class ManaSource(Struct, frozen=True):
    permanent: Entity
    yields: tuple[Yield, ...]


class Funds(Struct, frozen=True):
    sources: list[ManaSource]
    most: int
    """With the player's pool."""
    plain: str
    """The pool, and each source used in its first way. Empty if any of it may be spent only on some things."""
    kinds: str
    """All that any of it could be."""
    is_restricted: bool
    has_tolls: bool = False
    life: int = 0
    """The most that using all of it could cost. If the player lacks that much, none of it is `plain`."""
    has_picks: bool = False

    def plainly_cover(self, cost: ManaCost) -> bool:
        return is_plainly_enough(cost, self.plain)

    def plainly_lack(self, cost: ManaCost) -> bool:
        for pip in cost.pips:
            if len(pip) == 1 and pip != "S" and pip not in self.kinds:
                return True
        return least_mana(cost) > self.most


@lru_cache(maxsize=4096)
def least_mana(cost: ManaCost) -> int:
    """With life paid for each Phyrexian symbol."""
    return cost.generic + sum(pip[-1] != "P" for pip in cost.pips)


def is_plainly_enough(cost: ManaCost, mana: str) -> bool:
    """Given the mana of each source used in its first way, this nearly always saves a search."""
    for pip in cost.pips:
        if pip[0] not in mana:
            return False
        mana = mana.replace(pip[0], "", 1)
    return len(mana) >= cost.generic


def funds_of(moment: Moment, player: Entity) -> Funds:
    cache = moment.world.until_more_than_steps_change if moment.time is None else {}
    found: Funds | None = cache.get((Funds, player))
    if found is None:
        found = cache[Funds, player] = _funds_of(moment, player)
    return found


def mana_sources(moment: Moment, player: Entity) -> list[ManaSource]:
    return funds_of(moment, player).sources


def _funds_of(moment: Moment, player: Entity) -> Funds:
    tapped = moment.world.tapped.all(moment.time)
    under_laws = any_laws(moment) and _laws_bear_on_mana(moment)
    triggers, rules = moment.derived(_mana_triggers), moment.rules
    if (waiting := moment.world.delayed.all(moment.time)) and moment.world.payer > 1:
        lasting = (each for each in waiting.values() if each.each_time and each.ability.is_mana_ability)
        triggers = triggers + [(each.ability, each.context) for each in lasting]
    sources, plain, other, more, is_restricted = [], "", "", 0, False
    as_printed, has_tolls, life = not (under_laws or triggers or rules), False, 0
    for permanent, source, printed in moment.derived_from_all(_sources_by_player)[player]:
        if as_printed and printed.like_a_land:
            if permanent not in tapped:
                sources.append(source)
                plain += printed.like_a_land[0]
                other += printed.like_a_land
            continue
        ways = printed.yields
        if permanent in tapped or (printed.is_creature and is_summoning_sick(moment, permanent)):
            ways = printed.without_tapping
        if ways and (printed.varies or under_laws or permanent in rules):
            ways = tuple(now for way in ways for now in _as_things_stand(moment, permanent, way))
            life += most_life(ways)
        if triggers:
            richer = (_with_bonuses(moment, permanent, way, triggers) if way.taps else [way] for way in ways)
            ways = tuple(way for each in richer for way in each)
        if ways:
            sources.append(source := ManaSource(permanent, ways))
            first = "" if ways[0].toll else ways[0].kinds
            plain += first
            if len(ways) > 1 or not first:
                other += "".join([way.kinds for way in ways])
                more += most_mana(source) - len(first)
                has_tolls = has_tolls or any(way.toll for way in ways)
            is_restricted |= printed.is_restricted
    for mana in moment.world.mana_pool.at(player, moment.time) or ():
        plain, is_restricted = plain + mana.kind, is_restricted or bool(mana.only_for)
    most = len(plain) + more if plain else 0
    needs_a_plan = is_restricted or (life and life > (moment.read(moment.world.life, player) or 0))
    has_picks = bool(triggers) and any(way.picks for source in sources for way in source.yields)
    return Funds(sources, most, "" if needs_a_plan else plain, plain + other, is_restricted, has_tolls, life, has_picks)


def _laws_bear_on_mana(moment: Moment) -> bool:
    changes_tolls = any(each.law.abilities == "any" for each in in_force(moment, CostChange))
    return changes_tolls or bool(in_force(moment, Cant) or in_force(moment, Dampens))


def _as_things_stand(moment: Moment, permanent: Entity, way: Yield) -> Iterator[Yield]:
    ability = moment.faces[permanent].abilities.activated[way.ability - 1]
    context = Context(permanent, moment.controllers[permanent], ability)
    life = sum(amount(moment, step.lose_life, context) for step in steps_of(ability.cost) if isinstance(step, LoseLife))
    if why_restricted(moment, ability, context) or (
        life and life >= (moment.read(moment.world.life, context.controller) or 0)
    ):
        return
    if life and moment.world.payer > 1:
        if forbidder(moment, Deed.LOSE_LIFE, context.controller):  # 119.8
            return
        way = replace(way, life=life)
    if way.toll:
        from simulator.queries.costs import total_cost  # That module needs this one.

        toll = total_cost(moment, StackItem(ability, context, ability.cost)).pay.mana
        way = replace(way, toll=toll if toll.value else None)
    first = next(additions(moment, ability.do, context))
    for kinds in mana_choices(moment, first, context) if way.varies else (way.kinds,):
        if kinds:
            yield replace(way, kinds=as_produced(moment, kinds, context))


def _mana_triggers(moment: Moment) -> list[tuple[Triggered, Context]]:
    sources = sources_of_statics(moment)
    return [(each, context) for face, context in sources for each in face.abilities.triggered if each.is_mana_ability]


def _with_bonuses(
    moment: Moment, permanent: Entity, way: Yield, triggers: list[tuple[Triggered, Context]]
) -> list[Yield]:
    """First with the mana that tapping it is sure to bring besides, and then also with each choice of the rest."""
    player, bonus = moment.controllers[permanent], ""
    picked: dict[str, Picks] = {"": ()}
    for ability, context in triggers:
        context, first = replace(context, that_object=permanent, that_player=player, spent=way.kinds), ability.do[0]
        if not isinstance(first, AddMana) or first.mixed or first.only_for or ability.once_each_turn:
            continue
        if not isinstance(ability.when, TappedForMana):
            continue
        applies = fits(moment, ability.when.tapped_for_mana, permanent, context) and holds(moment, ability.if_, context)
        if applies and fits(moment, first.who, player, context):
            choices = mana_choices(moment, first, context)
            bonus += choices[0] if len(choices) == 1 else ""
            if len(choices) > 1:
                picked = _with_one_more(picked, context.source, choices)
    sure = replace(way, kinds=way.kinds + bonus, bonus=len(bonus))
    rest = ((more, picks) for more, picks in picked.items() if picks)
    return [sure] + [
        replace(sure, kinds=sure.kinds + more, bonus=len(bonus + more), picks=picks) for more, picks in rest
    ]


def _with_one_more(picked: dict[str, Picks], source: Entity, choices: tuple[str, ...]) -> dict[str, Picks]:
    """By the mana that they add up to, which keeps one of those that differ only in their order."""
    longer = {
        "".join(sorted(kinds + each)): (*picks, (source, each)) for kinds, picks in picked.items() for each in choices
    }
    return longer if len(longer) <= _MOST_BONUSES else picked


def pool(moment: Moment, player: Entity) -> str:
    return "".join(mana.kind for mana in moment.world.mana_pool.at(player, moment.time) or ())


def open_mana(moment: Moment, player: Entity) -> int:
    return funds_of(moment, player).most


def most_mana(source: ManaSource) -> int:
    ways = source.yields
    return max(ways[0].gain if len(ways) == 1 else max(way.gain for way in ways), 0)


def most_life(ways: tuple[Yield, ...]) -> int:
    return max([way.life for way in ways], default=0)


def used_reluctantly(source: ManaSource) -> ManaSource:
    """For the source of the ability that is being paid for: a land that animates itself wants to attack."""
    ways = (replace(way, drawback=way.drawback + _ITS_OWN_ABILITY) for way in source.yields)
    return ManaSource(source.permanent, tuple(ways))


def kinds_made(face: Face) -> set[str]:
    """Every kind of mana that a face's mana abilities can add, whatever else is in the game."""
    nodes = (node for ability in face.abilities.activated if ability.is_mana_ability for node in walk(ability.do))
    choices = (node.add for node in nodes if isinstance(node, AddMana) and not node.like)
    return {
        kind for each in choices if isinstance(each, ManaChoice) for kind in KINDS if kind in "".join(each.alternatives)
    }


class _Outline(Struct, frozen=True):
    """What its abilities alone say of a source."""

    yields: tuple[Yield, ...]
    without_tapping: tuple[Yield, ...]
    is_creature: bool
    varies: bool
    is_restricted: bool
    like_a_land: str
    """If it only ever taps for one mana that may pay for anything, the kinds."""


_Printed = tuple[Entity, ManaSource, _Outline]


def _sources_by_player(moment: Moment) -> dict[Entity, list[_Printed]]:
    sources: dict[Entity, list[_Printed]] = {player: [] for player in moment.world.players}
    payer = moment.world.payer
    for permanent, face in moment.faces.items():
        if printed := _printed(permanent, face.abilities, "Creature" in face.types, payer):
            sources[moment.controllers[permanent]].append(printed)
    return sources


@lru_cache(maxsize=4096)
def _printed(permanent: Entity, abilities: Abilities, is_creature: bool, payer: int) -> _Printed | None:
    outline = _outline(abilities, is_creature, payer)
    return (permanent, ManaSource(permanent, outline.yields), outline) if outline else None


@lru_cache(maxsize=4096)
def _outline(abilities: Abilities, is_creature: bool, payer: int) -> _Outline | None:
    if not (yields := _yields(abilities, is_creature, payer)):
        return None
    is_simple = all(way.taps and len(way.kinds) == 1 and not (way.varies or way.only_for or way.toll) for way in yields)
    return _Outline(
        yields,
        without_tapping=tuple(way for way in yields if not way.taps),
        is_creature=is_creature,
        varies=any(way.varies for way in yields),
        is_restricted=any(way.only_for for way in yields),
        like_a_land="".join(way.kinds for way in yields) if is_simple and not is_creature else "",
    )


def _yields(abilities: Abilities, is_creature: bool, payer: int) -> tuple[Yield, ...]:
    stings = any(isinstance(ability.when, BecomesTapped) for ability in abilities.triggered)
    has_another_use = is_creature or not all(each.is_mana_ability for each in abilities.activated)
    found = []
    for number, ability in enumerate(abilities.activated, start=1):
        if not ((first := _first_addition(ability)) and _is_automatic(ability, first)):
            continue
        steps = steps_of(ability.cost)
        if payer == 1 and (first is not ability.do[0] or (steps and ability.cost.pay.mana.value)):
            continue  # That edition leaves these to the player.
        sacrifices, costs_life = Sacrifice(Ref.THIS) in steps, any(isinstance(step, LoseLife) for step in steps)
        drawback = (
            _ANOTHER_USE * has_another_use
            + _A_SIDE_EFFECT * (stings or costs_life or len(ability.do) > 1)
            + _GIVING_IT_UP * sacrifices
            - _A_PERK * bool(first.perk and first.only_for)
        )
        way = Yield(number, "", drawback, ability.cost.pay.tap, sacrifices, first.only_for, varies=True)
        if ability.cost.pay.mana.value:
            way = replace(way, toll=ability.cost.pay.mana)
        is_plain = ability.do[0] == AddMana(first.add, only_for=first.only_for) and not costs_life
        if is_plain and isinstance(first.add, ManaChoice) and not (ability.only_if or ability.once_each_turn):
            found += [replace(way, kinds=kinds, varies=False) for kinds in first.add.alternatives]
        else:
            found.append(way)
    return tuple(sorted(found, key=lambda way: bool(way.toll)))


def _first_addition(ability: Activated) -> AddMana | None:
    """Of one that adds this or else that, and nothing more, either stands for both."""
    match ability.do:
        case (AddMana() as first, *_):
            return first
        case (If(_, (AddMana() as first,), (AddMana() as second,)),) if replace(first, add=second.add) == second:
            return first
    return None


def _is_automatic(ability: Activated, first: AddMana) -> bool:
    """Left to the player: a choice for each mana, and a cost of counters, cards or other permanents."""
    cost = ability.cost
    steps = [step for step in steps_of(cost) if not isinstance(step, LoseLife)]
    is_simple = not first.mixed and first.who is Ref.YOU and steps in ([], [Sacrifice(Ref.THIS)])
    is_free = cost.pay.mana.value == cost.pay.mana.xs == 0
    is_usable = ability.is_mana_ability and ability.zone == "battlefield" and not ability.once
    is_usable = is_usable and not (ability.as_sorcery or ability.as_instant)
    return is_usable and is_simple and (is_free or _only_filters(ability, first)) and bool(cost.pay.tap or steps)


def _only_filters(ability: Activated, first: AddMana) -> bool:
    """Whether all it does is to turn some mana into other mana, which may pay for anything."""
    mana, costs_life = ability.cost.pay.mana, any(isinstance(step, LoseLife) for step in steps_of(ability.cost))
    is_plain = not (mana.xs or costs_life) and set("".join(mana.pips)) <= set(KINDS)
    return is_plain and len(ability.do) == 1 and not (first.only_for or first.perk)
