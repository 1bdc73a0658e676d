"""The changes to the rules that are in force (613.11)."""

from collections import defaultdict
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.abilities import Activated, Spell
from simulator.language.card import Face
from simulator.language.expressions import Ref
from simulator.language.laws import Cant, CostChange, Deed, ExtraLands, HandSize, LifeFloor, NoCounters
from simulator.language.vocabulary import ANY_COUNTER
from simulator.model.components import Context
from simulator.queries import timestamps
from simulator.queries.evaluation import fits, holds
from simulator.queries.moment import Moment
from simulator.temporal import Entity

L = TypeVar("L")
MAXIMUM_HAND_SIZE = 7


class InForce(Struct, Generic[L], frozen=True):
    law: L
    context: Context
    decree: Entity | None = None
    """None for a static ability."""


def sources_of_statics(moment: Moment) -> list[tuple[Face, Context]]:
    """The permanents and emblems, without those that have nothing but activated abilities."""
    return moment.derived(_sources_of_statics)


def _sources_of_statics(moment: Moment) -> list[tuple[Face, Context]]:
    found = [
        (face, Context(permanent, moment.controllers[permanent]))
        for permanent, face in moment.notable.items()
        if (abilities := face.abilities).keywords or len(abilities.expanded) > len(abilities.activated)
    ]
    for emblem, owner in sorted(moment.world.emblem.all(moment.time).items()) if moment.world.emblem.ever else ():
        found.append((moment.world.identity[emblem].face, Context(emblem, owner)))
    return found


def any_laws(moment: Moment) -> bool:
    decree = moment.world.decree
    return bool(moment.derived(_static_laws) or (decree if moment.time is None else decree.all(moment.time)))


def in_force(moment: Moment, kind: type[L]) -> list[InForce[L]]:
    found: list[InForce[L]] = moment.derived(_static_laws).get(kind, [])
    if (moment.world.decree or moment.time is not None) and (decreed := _decrees(moment).get(kind)):
        return found + decreed
    return found


def _decrees(moment: Moment) -> dict[type, list[InForce[Any]]]:
    cache = moment.world.until_state_changes if moment.time is None else {}
    by_kind: dict[type, list[InForce[Any]]] | None = cache.get(_decrees)
    if by_kind is None:
        by_kind = cache[_decrees] = defaultdict(list)
        for entity, each in sorted(moment.world.decree.all(moment.time).items()):
            by_kind[type(each.law)].append(InForce(each.law, each.context, entity))
    return by_kind


def _static_laws(moment: Moment) -> dict[type, list[InForce[Any]]]:
    by_kind = defaultdict(list)
    for face, context in sources_of_statics(moment):
        for law in face.abilities.laws:
            if not (type(law) is CostChange and law.cost_of is Ref.THIS and not law.abilities):  # 113.6d
                by_kind[type(law)].append(InForce(law, context))
    return by_kind


def forbidder(moment: Moment, deed: Deed, player: Entity, what: Entity | None = None) -> Entity | None:
    """The source of an effect that says that a player can't do something, perhaps to or with an object (101.2)."""
    if what is None and not any_laws(moment):
        return None
    laws = in_force(moment, Cant)
    if what is not None and what not in moment.faces and what in moment.world.identity:  # 113.6g
        own = Context(what, moment.controller(what))
        laws = laws + [InForce(law, own) for law in moment.face(what).abilities.of(Cant) if law.what is Ref.THIS]
    for each in laws:
        law, context = each.law, each.context
        if law.cant is deed and fits(moment, law.who, player, context):
            about_it = law.what is None or (what is not None and fits(moment, law.what, what, context))
            if about_it and holds(moment, law.if_, replace(context, the_one=player)):
                return context.source
    return None


def may_pay_life(moment: Moment, context: Context) -> bool:
    ability = context.ability
    is_such = isinstance(ability, Spell) or (
        isinstance(ability, Activated) and not (ability.is_mana_ability or ability.special)
    )
    return not (is_such and forbidder(moment, Deed.PAY_LIFE, context.controller))


def cant_get_counters(moment: Moment, entity: Entity, kind: str) -> bool:
    laws = (each for each in in_force(moment, NoCounters) if each.law.kind in (kind, ANY_COUNTER))
    is_in_play = entity in moment.faces or entity in moment.world.players
    return is_in_play and any(fits(moment, each.law.no_counters_on, entity, each.context) for each in laws)


def cant_search(moment: Moment, player: Entity, holders: list[Entity], context: Context) -> bool:
    """The libraries of those players."""
    is_their_own = holders == [player] == [context.controller]
    return any(forbidder(moment, deed, player) for deed in (Deed.SEARCH, Deed.SEARCH_THEIR_OWN)[: 1 + is_their_own])


def is_spared_a_sacrifice(moment: Moment, player: Entity, context: Context) -> bool:
    return bool(forbidder(moment, Deed.BE_MADE_TO_SACRIFICE, player)) and moment.controller(context.source) != player


def life_lost_to_damage(moment: Moment, player: Entity, life: int, damage: int) -> int:
    if forbidder(moment, Deed.LOSE_LIFE, player):
        return 0
    for each in in_force(moment, LifeFloor):
        floor = each.law.damage_leaves_life
        if each.context.controller == player and life >= floor and holds(moment, each.law.if_, each.context):
            damage = min(damage, life - floor)
    return damage


def land_plays(moment: Moment, player: Entity) -> int:
    """305.2"""
    if not (extras := in_force(moment, ExtraLands)):
        return 1
    return 1 + sum(each.law.extra_lands for each in extras if fits(moment, each.law.who, player, each.context))


def maximum_hand_size(moment: Moment, player: Entity) -> int | None:
    """402.2, in timestamp order."""
    size: int | None = MAXIMUM_HAND_SIZE
    if not any_laws(moment):
        return size
    for each in sorted(in_force(moment, HandSize), key=lambda each: _timestamp(moment, each)):
        if fits(moment, each.law.who, player, each.context):
            value = each.law.hand_size
            if isinstance(value, str) or not each.law.change:
                size = None if isinstance(value, str) else value
            elif size is not None:
                size = max(size + value, 0)
    return size


def _timestamp(moment: Moment, law: InForce[Any]) -> float:
    return law.decree or timestamps.of_a_permanent(moment.world, law.context.source, moment.time)
