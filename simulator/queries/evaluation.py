"""The values of the card language's expressions. Amounts, conditions and tests are in modules of their own."""

from collections.abc import Iterable
from functools import cache

from simulator.inputs.text import name_key
from simulator.language import expressions as x
from simulator.language.amounts import Amount, History, Span
from simulator.language.card import Face
from simulator.language.conditions import Compare, Condition
from simulator.language.members import BATTLEFIELD
from simulator.language.node import ByType
from simulator.language.other_faces import names_of
from simulator.language.subtypes import has_subtype
from simulator.language.vocabulary import CARD_TYPES, PERMANENT_TYPES, SHARED_ZONES, Colour, Status, Word, Zone
from simulator.model.components import Context
from simulator.model.records import DamageDealt
from simulator.queries.links import origin_of_the_ability
from simulator.queries.moment import Moment
from simulator.queries.referents import followed, moved_this_way, referents
from simulator.queries.settling import shared_part
from simulator.queries.statuses import HAS_STATUS, is_an_ability_that
from simulator.queries.zones import zone_of
from simulator.temporal import Entity

VALUE: ByType[int] = ByType()
TRUTH: ByType[bool] = ByType()
PASSES: ByType[bool] = ByType()
_YOU = x.Ref.YOU
_SIEVED = (*CARD_TYPES, Status.PLAYER, Status.OPPONENT)
_LOOKED_AT = (x.Ref.SEEN, x.Ref.REST)


def amount(moment: Moment, value: Amount, context: Context) -> int:
    return value if isinstance(value, int) else VALUE[type(value)](moment, value, context)


def holds(moment: Moment, condition: Condition | None, context: Context) -> bool:
    return condition is None or TRUTH[type(condition)](moment, condition, context)


def within(moment: Moment, limits: x.Range | None, value: int, context: Context) -> bool:
    if limits is None:
        return True
    if limits.at_most is None:
        return value >= amount(moment, limits.at_least, context)
    # "2 or less" takes in a negative power too.
    is_enough = limits.at_least == 0 or value >= amount(moment, limits.at_least, context)
    return is_enough and value <= amount(moment, limits.at_most, context)


def select(moment: Moment, selector: x.Selector, context: Context) -> list[Entity]:
    """What a selector names, to ask about. An object that has left its zone stays as it was, unless it entered."""
    found = as_named(moment, selector, context)
    if context.since is None and not context.followed:
        return found
    return [now if (now := followed(moment, entity, context)) in moment.faces else entity for entity in found]


def reach(moment: Moment, selector: x.Selector, context: Context) -> list[Entity]:
    """What a selector names, to act on: each object as it is after the moves that the context can follow."""
    if isinstance(selector, x.Each):
        return matching(moment, selector.each, context, acting=True)
    if isinstance(selector, x.Target):  # If it has been moved under another name, it is no longer the target.
        return as_named(moment, selector, context)
    if context.chosen and selector is x.Ref.THIS and _paid_for_itself(context):
        return [context.source]
    done_with = context.put_back if selector is x.Ref.SEEN else ()
    return [followed(moment, each, context) for each in as_named(moment, selector, context) if each not in done_with]


def _paid_for_itself(context: Context) -> bool:
    """400.7: a source that was picked for its own ability's cost is not where that ability looks for it."""
    return context.source in context.chosen and context.source in context.followed


def as_named(moment: Moment, selector: x.Selector, context: Context) -> list[Entity]:
    if isinstance(selector, x.Ref):
        return referents(moment, selector, context)
    match selector:
        case x.Each(which) | x.Some(which):
            return matching(moment, which, context)
        case x.Target(slot=slot) | x.Targeted(x.Target(slot=slot)):
            return list(context.targets[slot]) if slot < len(context.targets) else []
        case x.Fixed(entities):
            return list(entities)
        case x.ControllerOf(inner):
            return list(dict.fromkeys(map(moment.controller, select(moment, inner, context))))
        case x.OwnerOf(inner):
            owners = (moment.world.identity[card].owner for card in objects(moment, inner, context))
            return list(dict.fromkeys(owners))
        case x.AllOf(parts):
            return list(dict.fromkeys(entity for part in parts for entity in as_named(moment, part, context)))
        case x.ThisWay(how, latest):
            return moved_this_way(moment, how, context, only_latest=latest)
        case x.Top(count, of):
            size = max(amount(moment, count, context), 0)
            libraries = (moment.contents(Zone.LIBRARY, player) for player in select(moment, of, context))
            return [card for library in libraries for card in library[::-1][:size]]
    raise AssertionError("mentions are linked when a card is read")


def objects(moment: Moment, selector: x.Selector, context: Context) -> list[Entity]:
    """The cards and tokens among what a selector names."""
    return [entity for entity in select(moment, selector, context) if entity in moment.world.identity]


def named(moment: Moment, context: Context, *kinds: Word) -> str | None:
    """What was chosen during this resolution, or else as its source entered (607.2d)."""
    standing = moment.world.named.at(context.source, moment.last_knowing(context.source).time) or ()
    if standing and origin_of_the_ability(moment, context):
        standing = ()
    elif context.source == moment.entering:
        standing = moment.named_on_entry
    return next((word for kind, word in reversed(standing + context.words) if kind in kinds), None)


def fits(moment: Moment, pattern: x.Selector | None, entity: Entity, context: Context) -> bool:
    """Whether one object or player is among those of a pattern. No pattern means any."""
    if pattern is None:
        return True
    if type(pattern) is x.Each:
        return matches(moment, pattern.each, entity, context)
    if pattern is _YOU:
        return entity == context.controller
    if isinstance(pattern, x.AllOf):
        return any(fits(moment, part, entity, context) for part in pattern.selectors)
    return entity in select(moment, pattern, context)


def fits_where_it_is(moment: Moment, pattern: x.Selector | None, entity: Entity, context: Context) -> bool:
    """109.2: a card in a graveyard is no `creature`, and a permanent is no `creature card`."""
    if isinstance(pattern, x.AllOf):
        return any(fits_where_it_is(moment, part, entity, context) for part in pattern.selectors)
    if isinstance(pattern, x.Each) and entity in moment.world.identity:
        which, zone = pattern.each, zone_of(moment.world, entity)
        is_any_card = not which.zone and which.is_.mentions(Status.CARD)
        if not (zone not in (BATTLEFIELD, Zone.STACK) if is_any_card else zone in which.zones):
            return False
    return fits(moment, pattern, entity, context)


def fits_as_a_source(moment: Moment, pattern: x.Selector | None, source: Entity, context: Context) -> bool:
    """109.2: a cycled Goblin card is a `Goblin source`, but not a `Goblin`."""
    if isinstance(pattern, x.AllOf):
        return any(fits_as_a_source(moment, part, source, context) for part in pattern.selectors)
    if not fits(moment, pattern, source, context):
        return False
    is_a_permanent = source in moment.faces or source in moment.world.permanent.ever
    return is_a_permanent or not (isinstance(pattern, x.Each) and _describes_a_permanent(pattern.each))


def _describes_a_permanent(which: x.Filter) -> bool:
    if which.is_.mentions(Status.OBJECT, Status.SPELL, Status.CARD):
        return False
    words = (quality.word for any_of in which.is_.all_of for quality in any_of if not quality.negated)
    return any(word is Status.PERMANENT or not isinstance(word, Status | Colour) for word in words)


def matching(moment: Moment, which: x.Filter, context: Context, *, acting: bool = False) -> list[Entity]:
    """Everything that a filter finds, in the zones or the group where it looks."""
    if which.pool is not None:
        follows = isinstance(which.pool, x.ThisWay) if which.zone else acting and which.pool not in _LOOKED_AT
        is_left_there = acting and which.pool in _LOOKED_AT  # One that has been taken is no longer among them.
        as_it_went = isinstance(which.pool, x.ThisWay) and which.pool.this_way is not BATTLEFIELD  # Even if it is back.
        find = reach if follows else as_named if is_left_there or as_it_went else select
        candidates = find(moment, which.pool, context)
        if as_it_went and which.is_.mentions(Status.CARD):
            candidates = [_as_a_card(moment, each) for each in candidates]
        if acting and which.pool is x.Ref.SEEN:
            candidates = [each for each in candidates if each not in context.put_back]
        if which.zone or acting:
            candidates = [each for each in candidates if moment.is_there(each)]
        return [entity for entity in candidates if matches(moment, which, entity, context, pooled=True)]
    shared, settled = shared_part(which)
    if moment.settled < settled:
        return [each for each in candidates_for(moment, which) if matches(moment, which, each, context)]
    found = moment.matched.get(key := (shared, context.controller))
    if found is None:
        found = [each for each in candidates_for(moment, shared) if matches(moment, shared, each, context)]
        moment.matched[key] = found
    if len(shared.is_.all_of) == len(which.is_.all_of):
        return found.copy()
    itself = (context.source, followed(moment, context.source, context))
    return [each for each in found if each not in itself]


def _as_a_card(moment: Moment, entity: Entity) -> Entity:
    """A land that died as a creature is no creature card."""
    return (entity in moment.world.permanent.ever and moment.world.successor.get(entity)) or entity


def candidates_for(moment: Moment, which: x.Filter) -> list[Entity]:
    """For a filter that looks in zones, and not in a group."""
    world = moment.world
    candidates: list[Entity] = []
    for zone in which.zones:
        if zone is BATTLEFIELD:
            candidates += () if which.takes_only_players else _permanents_that_might(moment, which)
        else:
            holders = (None,) if zone in SHARED_ZONES else world.players
            candidates += (card for holder in holders for card in moment.contents(zone, holder))
    if moment.entering:
        candidates = [each for each in candidates if each != moment.entering]
    if which.takes_players:
        candidates += world.players if world.departed and _asks_for_a_deed(which) else world.in_the_game(moment.time)
    return candidates


@cache
def _asks_for_a_deed(which: x.Filter) -> bool:
    """An opponent who lost life this turn did so even if they have left the game since."""
    tests = (test.where for test in which.that if isinstance(test, x.Where))
    return any(
        isinstance(test, Compare)
        and isinstance(test.value, History)
        and test.value.span in (Span.THIS_COMBAT, Span.THIS_TURN, Span.LAST_TURN)
        and test.is_.at_most is None
        for test in tests
    )


def _permanents_that_might(moment: Moment, which: x.Filter) -> Iterable[Entity]:
    """A first sieve by card type, which spares most filters a look at each land."""
    types = _card_types_asked_for(which)
    return [each for each, face in moment.faces.items() if not types.isdisjoint(face.types)] if types else moment.faces


@cache
def _card_types_asked_for(which: x.Filter) -> frozenset[str]:
    for any_of in which.is_.all_of:
        if all(quality.word in _SIEVED and not quality.negated for quality in any_of):
            return frozenset(quality.word for quality in any_of)
    return frozenset()


def matches(moment: Moment, which: x.Filter, entity: Entity, context: Context, *, pooled: bool = False) -> bool:
    world = moment.world
    if entity in world.identity:
        if not _is_such_an_object(moment, which, entity, context):
            return False
    elif entity in world.players:
        if not _describes_a_player(which.is_, entity != context.controller):
            return False
        if which.damaged_this_turn_by and not _damaged(moment, entity, which.damaged_this_turn_by, context):
            return False
    elif not (is_an_ability_that(moment, which.is_, entity) and _has_the_controller(moment, which, entity, context)):
        return False
    for test in which.that:
        if not (pooled and isinstance(test, x.Among)) and not PASSES[type(test)](moment, test, entity, context):
            return False
    return True


@cache
def _describes_a_player(qualities: x.Qualities, is_an_opponent: bool) -> bool:
    words = (Status.ANYTHING, Status.ANOTHER, Status.PLAYER, *[Status.OPPONENT] * is_an_opponent)
    return all(any(q.word in words and not q.negated for q in any_of) for any_of in qualities.all_of)


def _has_the_controller(moment: Moment, which: x.Filter, entity: Entity, context: Context) -> bool:
    if which.controller is _YOU:
        return moment.controller(entity) == context.controller
    return which.controller is None or fits(moment, which.controller, moment.controller(entity), context)


def _is_such_an_object(moment: Moment, which: x.Filter, entity: Entity, context: Context) -> bool:
    face = moment.faces.get(entity) or moment.face(entity)
    for any_of in which.is_.all_of:
        for quality in any_of:
            word = quality.word
            if (word in face.types or _has(moment, entity, face, word, which, context)) != quality.negated:
                break
        else:
            return False
    if which.controller is not None and not _has_the_controller(moment, which, entity, context):
        return False
    if not which.has_details:
        return True
    world, keywords = moment.world, face.abilities.keywords
    return (
        (which.zone is None or (entity in world.location.ever and zone_of(world, entity) is which.zone))
        and (which.owner is None or fits(moment, which.owner, world.identity[entity].owner, context))
        and keywords.issuperset(which.with_)
        and keywords.isdisjoint(which.without)
        and (which.power is None or within(moment, which.power, face.power, context))
        and (which.toughness is None or within(moment, which.toughness, face.toughness, context))
        and (which.mana_value is None or within(moment, which.mana_value, mana_value(moment, entity), context))
        and (which.damaged_this_turn_by is None or _damaged(moment, entity, which.damaged_this_turn_by, context))
    )


def _has(moment: Moment, entity: Entity, face: Face, word: str, which: x.Filter, context: Context) -> bool:
    """For any word but a card type."""
    if type(word) is not Status:
        return word in face.colours or word in face.supertypes or has_subtype(face.subtypes, word)
    if test := HAS_STATUS.get(word):
        return test(moment, entity, face)
    match word:
        case Status.ANOTHER:
            if entity in moment.world.on_stack.ever and moment.world.successor.get(entity) == context.source:
                return False  # The spell that it was.
            return entity not in (context.source, followed(moment, context.source, context))
        case Status.PERMANENT if which.zone or which.pool or which.is_.mentions(Status.CARD, Status.SPELL):  # 110.4a
            return not PERMANENT_TYPES.isdisjoint(face.types)
        case Status.PERMANENT:
            return entity in moment.last_knowing(entity).faces
        case Status.OF_THE_CHOSEN_COLOUR:
            return named(moment, context, Word.COLOUR) in face.colours
        case Status.OF_THE_CHOSEN_TYPE:
            return has_subtype(face.subtypes, named(moment, context, Word.CREATURE_TYPE, Word.BASIC_LAND_TYPE) or "")
        case Status.WITH_THE_CHOSEN_NAME:
            name = named(
                moment, context, Word.CARD_NAME, Word.LAND_CARD_NAME if "Land" in face.types else Word.NONLAND_CARD_NAME
            )
            return name is not None and name_key(name) in map(name_key, names_of(face))
    return False


def mana_value(moment: Moment, entity: Entity) -> int:
    """202.3e: X counts only on the stack."""
    face = moment.face(entity)
    spell = moment.announced(entity) if face.cost and face.cost.xs else None
    return face.cost.with_x(spell.x).value if face.cost and spell else face.mana_value


def _damaged(moment: Moment, entity: Entity, by: x.Selector, context: Context) -> bool:
    dealt = (damage for _, damage in moment.this_turn(DamageDealt) if damage.recipient == entity)
    return any(fits_as_a_source(moment, by, damage.source, context) for damage in dealt)
