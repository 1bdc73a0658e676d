"""What words such as `this` and `that card` stand for, and how far an effect can follow a card (400.7)."""

from msgspec.structs import replace

from simulator.language.expressions import Ref
from simulator.language.vocabulary import HIDDEN_ZONES, Cause, Zone
from simulator.model.components import Context
from simulator.model.records import Moved
from simulator.model.world import GAME, World
from simulator.queries.defending import the_defending_player
from simulator.queries.history import latest_deed
from simulator.queries.links import origin_of_the_ability, origin_of_what_resolved
from simulator.queries.moment import Moment
from simulator.queries.zones import zone_of
from simulator.temporal import Entity, Time

_ONE = {
    Ref.THIS: "source",
    Ref.YOU: "controller",
    Ref.THAT_OBJECT: "that_object",
    Ref.OTHER_OBJECT: "other_object",
    Ref.THAT_PLAYER: "that_player",
    Ref.THE_ONE: "the_one",
    Ref.CANDIDATE: "candidate",
    Ref.CHOSEN_SOURCE: "chosen_source",
    Ref.CHOSEN_PERMANENT: "chosen_permanent",
}
_THAT_OBJECT = Ref.THAT_OBJECT
_MEANT_FOR_A_GRAVEYARD = (Cause.DESTROYED, Cause.SACRIFICED, Cause.DISCARDED, Cause.MILLED)
_SEVERAL = {Ref.CHOSEN: "chosen", Ref.THOSE: "those", Ref.SEEN: "seen"}


def referents(moment: Moment, ref: Ref, context: Context) -> list[Entity]:
    world = moment.world
    if ref in _ONE:
        referent = getattr(context, _ONE[ref])
        if referent is None:
            return []
        return [_after_madness(moment, referent) if ref is _THAT_OBJECT else referent]
    match ref:
        case Ref.ENCHANTED | Ref.EQUIPPED:
            return [host] if (host := moment.host(context.source)) else []
        case Ref.THAT_CARD:
            return [_after_madness(moment, new) for old in context.moved if (new := world.successor.get(old))]
        case Ref.SACRIFICED:
            return moved_this_way(moment, Cause.SACRIFICED, context)
        case Ref.REST:
            dealt_with = context.chosen + context.put_back
            return [card for card in context.seen if card in world.location and card not in dealt_with]
        case Ref.DEFENDING_PLAYER:
            moment.read_beyond_the_board = True
            return the_defending_player(moment, context)
        case Ref.ACTIVE_PLAYER:
            moment.read_beyond_the_board = True
            stage = world.stage.at(GAME, moment.time)
            assert stage
            return [stage.active]
        case Ref.MONARCH:
            return [crowned.player] if (crowned := latest_deed(moment, "become the monarch")) else []
        case Ref.EXILED_WITH_THIS:
            return _exiled_with(moment, context)
    return list(getattr(context, _SEVERAL[ref]))


def _after_madness(moment: Moment, card: Entity) -> Entity:
    """400.7k: a discarded card is still found once its own madness ability has moved it from exile."""
    world = moment.world
    if card not in world.successor or world.identity[card].cause is not Cause.DISCARDED:
        return card
    later = world.successor.at(card, moment.time)
    if later is None or zone_of(world, card) is not Zone.EXILE or world.identity[later].moved_by != card:
        return card
    return later if zone_of(world, later) is Zone.GRAVEYARD else card


def _exiled_with(moment: Moment, context: Context) -> list[Entity]:
    """607.2a"""
    world, source = moment.world, context.source
    identities, sources = world.identity, [source]
    if source in moment.world.permanent.ever and moment.copiable(source).abilities.exiles_on_the_way_in:
        sources.append(identities[source].previous or source)
    cards = [card for card in moment.contents(Zone.EXILE) if identities[card].moved_by in sources]
    origin = origin_of_the_ability(moment, context) if cards else None
    return [card for card in cards if origin_of_what_resolved(world, source, _exiled_at(world, card)) == origin]


def _exiled_at(world: World, card: Entity) -> Time:
    return world.location.history(card)[0].start


def _moved_so_far(moment: Moment, context: Context) -> tuple[Entity, ...]:
    if context.since is None:
        return context.followed
    return context.followed + tuple(move.old for _, move in moment.world.records.of(Moved, context.since, moment.now))


def closed(moment: Moment, context: Context) -> Context:
    """A context to be kept for later, which follows nothing that moves from now on."""
    if context.since is None:
        return context
    return replace(context, followed=_moved_so_far(moment, context), since=None, lasted=(context.since, moment.now))


def followed(moment: Moment, entity: Entity, context: Context) -> Entity:
    successors = moment.world.successor
    if entity in successors:
        moved = _moved_so_far(moment, context)
        while entity in moved and (successor := successors.at(entity, moment.time)):
            if _has_gone_astray(moment.world, successor):
                break
            entity = successor
    return entity


def _has_gone_astray(world: World, card: Entity) -> bool:
    """400.7j: what was hidden in place of a graveyard is lost. 400.7f: so is an Aura that fell off into exile."""
    identity = world.identity[card]
    if identity.cause in _MEANT_FOR_A_GRAVEYARD:
        return zone_of(world, card) in HIDDEN_ZONES
    return identity.cause is Cause.RULE and "Aura" in identity.face.subtypes and zone_of(world, card) is Zone.EXILE


def moved_this_way(moment: Moment, how: Cause | Zone, context: Context, *, only_latest: bool = False) -> list[Entity]:
    """As they were before the move; tokens, as they entered."""
    world, found = moment.world, []
    for old in _moved_so_far(moment, context):
        new = world.successor.get(old)
        if new and _arrived_by(world, new, how):
            found.append((world.location.history(new)[0].start, old if old in world.location.ever else new))
    return [entity for time, entity in found if not only_latest or time == found[-1][0]]


def _arrived_by(world: World, card: Entity, how: Cause | Zone) -> bool:
    """What a replacement effect exiles in place of a graveyard is exiled by that effect, and not `this way`."""
    cause = world.identity[card].cause
    if how is Cause.DRAWN and world.identity[card].moved_by:  # 121.6c: nor is what it has a player draw.
        return False
    if how is Cause.MILLED and _has_gone_astray(world, card):  # 701.17c
        return False
    if not isinstance(how, Zone):
        return cause is how
    return zone_of(world, card) is how and not (how is Zone.EXILE and cause in _MEANT_FOR_A_GRAVEYARD)
