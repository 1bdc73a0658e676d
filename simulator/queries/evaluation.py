"""The values of the card language's expressions: selectors, filters, amounts and conditions."""

from typing import assert_never

from simulator.language import expressions as x
from simulator.language.card import Face
from simulator.language.vocabulary import PERMANENT_TYPES, Status, Zone
from simulator.model.components import Context
from simulator.model.records import AbilityActivated, Attacked, DamageDealt, Moved
from simulator.queries.moment import Moment
from simulator.queries.zones import zone_of
from simulator.temporal import Entity


def select(moment: Moment, selector: x.Selector, context: Context) -> list[Entity]:
    """The objects and players that a selector names. Some of the objects may have left their zones."""
    match selector:
        case x.Ref():
            return _referents(moment, selector, context)
        case x.Target(slot=slot) | x.Targeted(x.Target(slot=slot)):
            return list(context.targets[slot]) if slot < len(context.targets) else []
        case x.Each(which):
            return matching(moment, which, context)
        case x.ControllerOf(inner):
            return list(dict.fromkeys(map(moment.controller, select(moment, inner, context))))
        case x.OwnerOf(inner):
            owners = (moment.world.identity[card].owner for card in objects(moment, inner, context))
            return list(dict.fromkeys(owners))
        case x.AllOf(parts):
            return list(dict.fromkeys(entity for part in parts for entity in select(moment, part, context)))
        case x.Mention():
            raise AssertionError("mentions are linked when a card is read")
    assert_never(selector)


def objects(moment: Moment, selector: x.Selector, context: Context) -> list[Entity]:
    """The cards and tokens among what a selector names."""
    return [entity for entity in select(moment, selector, context) if entity in moment.world.identity]


def _referents(moment: Moment, ref: x.Ref, context: Context) -> list[Entity]:
    referent: Entity | None
    match ref:
        case x.Ref.THIS:
            referent = context.source
        case x.Ref.YOU:
            referent = context.controller
        case x.Ref.ENCHANTED | x.Ref.EQUIPPED:
            referent = moment.host(context.source)
        case x.Ref.THAT_OBJECT:
            referent = context.that_object
        case x.Ref.THAT_PLAYER:
            referent = context.that_player
        case x.Ref.SACRIFICED:
            referent = context.sacrificed
        case x.Ref.CHOSEN_SOURCE:
            referent = context.chosen_source
        case x.Ref.CHOSEN_PERMANENT:
            referent = context.chosen_permanent
        case x.Ref.THAT_CARD:
            return [new for old in context.moved if (new := moment.world.successor.get(old))]
    return [] if referent is None else [referent]


def fits(moment: Moment, pattern: x.Selector | None, entity: Entity, context: Context) -> bool:
    """Whether one object or player is among those of a pattern. No pattern means any."""
    match pattern:
        case None:
            return True
        case x.Each(which):
            return matches(moment, which, entity, context)
        case x.AllOf(parts):
            return any(fits(moment, part, entity, context) for part in parts)
    return entity in select(moment, pattern, context)


def matching(moment: Moment, which: x.Filter, context: Context) -> list[Entity]:
    """Everything that a filter finds, in the zone where it looks."""
    world = moment.world
    zone = which.zone or (Zone.STACK if which.is_.mentions(Status.SPELL) else Zone.BATTLEFIELD)
    if zone is Zone.BATTLEFIELD:
        candidates = [*moment.faces, *world.players]
    else:
        holders = (None,) if zone in (Zone.STACK, Zone.EXILE) else world.players
        candidates = [card for holder in holders for card in moment.contents(zone, holder)]
    return [entity for entity in candidates if matches(moment, which, entity, context)]


def matches(moment: Moment, which: x.Filter, entity: Entity, context: Context) -> bool:
    world = moment.world
    if entity in world.players:
        words = (Status.PLAYER,) if entity == context.controller else (Status.PLAYER, Status.OPPONENT)
        return all(any(q.word in words and not q.negated for q in any_of) for any_of in which.is_.all_of)
    if entity not in world.identity:
        return False
    face = moment.face(entity)
    for any_of in which.is_.all_of:
        if not any(_has(moment, entity, face, q.word, which, context) != q.negated for q in any_of):
            return False
    keywords = face.abilities.keywords
    return (
        (which.zone is None or zone_of(world, entity) is which.zone)
        and (which.controller is None or fits(moment, which.controller, moment.controller(entity), context))
        and fits(moment, which.owner, world.identity[entity].owner, context)
        and keywords.issuperset(which.with_)
        and keywords.isdisjoint(which.without)
        and within(moment, which.power, face.power, context)
        and within(moment, which.toughness, face.toughness, context)
        and (which.mana_value is None or within(moment, which.mana_value, _mana_value(moment, entity), context))
        and (which.damaged_this_turn_by is None or _damaged(moment, entity, which.damaged_this_turn_by, context))
    )


def _has(moment: Moment, entity: Entity, face: Face, word: str, which: x.Filter, context: Context) -> bool:
    world = moment.world
    if not isinstance(word, Status):
        return word in face.types or word in face.subtypes or word in face.colours or word in face.supertypes
    match word:
        case Status.ANOTHER:
            return entity != context.source
        case Status.ATTACKING:
            return moment.read(world.attacking, entity) is not None
        case Status.BLOCKING:
            return moment.read(world.blocking, entity) is not None
        case Status.TAPPED | Status.UNTAPPED:
            return bool(moment.read(world.tapped, entity)) == (word is Status.TAPPED)
        case Status.CARD | Status.TOKEN:
            return world.identity[entity].token == (word is Status.TOKEN)
        case Status.SPELL:
            return entity not in moment.faces and zone_of(world, entity) is Zone.STACK
        case Status.PERMANENT:
            if which.zone or which.is_.mentions(Status.CARD, Status.SPELL):  # 110.4a
                return not PERMANENT_TYPES.isdisjoint(face.types)
            return entity in moment.last_knowing(entity).faces
        case Status.PLAYER | Status.OPPONENT:
            return False


def _mana_value(moment: Moment, entity: Entity) -> int:
    """202.3e: X counts only on the stack."""
    cost, spell = moment.face(entity).cost, moment.read(moment.world.on_stack, entity)
    return cost.with_x(spell.context.x if spell else 0).value if cost else 0


def _damaged(moment: Moment, entity: Entity, by: x.Selector, context: Context) -> bool:
    dealt = (damage for _, damage in moment.this_turn(DamageDealt) if damage.recipient == entity)
    return any(fits(moment, by, damage.source, context) for damage in dealt)


def amount(moment: Moment, value: x.Amount, context: Context) -> int:
    match value:
        case int():
            return value
        case x.Variable.X:
            return context.x
        case x.Variable.THAT_MUCH:
            return context.that_much
        case x.Variable.EXTRA_TARGETS:
            return max(sum(map(len, context.targets)) - 1, 0)
        case x.Count(which):
            return len(matching(moment, which, context))
        case x.PowerOf(which):
            return sum(moment.face(creature).power for creature in objects(moment, which, context))
        case x.ToughnessOf(which):
            return sum(moment.face(creature).toughness for creature in objects(moment, which, context))
        case x.Minus(inner):
            return -amount(moment, inner, context)
    assert_never(value)


def within(moment: Moment, limits: x.Range | None, value: int, context: Context) -> bool:
    if limits is None:
        return True
    if limits.at_most is None:
        return value >= amount(moment, limits.at_least, context)
    least = amount(moment, limits.at_least, context)
    # "2 or less" takes in a negative power too.
    return (value >= least or least == 0 != limits.at_most) and value <= amount(moment, limits.at_most, context)


def holds(moment: Moment, condition: x.Condition | None, context: Context) -> bool:
    match condition:
        case None:
            return True
        case x.Exists(which, count):
            return within(moment, count, len(matching(moment, which, context)), context)
        case x.LifeIs(limits):
            return within(moment, limits, moment.read(moment.world.life, context.controller) or 0, context)
        case x.DiedThisTurn(which):  # 700.4
            moves = (move for _, move in moment.this_turn(Moved))
            dead = (move.old for move in moves if (move.origin, move.zone) == (Zone.BATTLEFIELD, Zone.GRAVEYARD))
            return any(matches(moment, which, permanent, context) for permanent in dead)
        case x.AttackedThisTurn(who):
            attacks = (attack for _, attack in moment.this_turn(Attacked))
            return any(fits(moment, who, e, context) for a in attacks for e in (a.player, a.creature))
        case x.ActivatedThisTurn(limits):
            return within(moment, limits, activations_this_turn(moment, context), context)
        case x.HasNoCounters(kind):
            return kind not in moment.counters(context.source)
    assert_never(condition)


def activations_this_turn(moment: Moment, context: Context) -> int:
    activations = moment.this_turn(AbilityActivated)
    return sum(each.source == context.source and each.ability == context.ability for _, each in activations)
