"""Writing a batch of changes, all at one time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from simulator.language.abilities import Keyworded
from simulator.language.card import Face
from simulator.language.laws import Deed
from simulator.language.members import CREATED, DESTROYED, SACRIFICED
from simulator.language.node import ByType
from simulator.language.vocabulary import Keyword, Zone
from simulator.model import records
from simulator.model.components import Attachment
from simulator.model.world import World
from simulator.queries.laws import any_laws, cant_get_counters, forbidder, life_lost_to_damage
from simulator.queries.layers import Projection, keep_for_looking_back
from simulator.queries.moment import Moment
from simulator.queries.targeting import can_attach
from simulator.rules.changes import Change, ChangeCounters, ChangeLife, DealDamage, Move, SetAttachment, SetTapped
from simulator.rules.moving import add_counters, write_move
from simulator.temporal import Entity

_COUNTERS_OF = {"Planeswalker": "loyalty", "Battle": "defense"}
_WITHERING = frozenset({Keyword.INFECT, Keyword.WITHER})
_DAMAGEABLE = frozenset({"Creature", *_COUNTERS_OF})

is_possible: ByType[bool] = ByType()
"""609.3: what can't be done is left out. For each kind of change, a function of the moment and the change."""
_write: ByType[None] = ByType()


@is_possible.of(Move)
def _can_move(moment: Moment, move: Move) -> bool:
    world, entity, cause = moment.world, move.object, move.cause
    if cause is CREATED:
        return True
    if entity not in moment.faces:
        if move.to is Zone.BATTLEFIELD and any_laws(moment) and _cant_enter(moment, move):
            return False
        is_stranded = world.identity[entity].token and entity not in world.on_stack  # 111.8
        return entity in world.location and cause not in (DESTROYED, SACRIFICED) and not is_stranded
    return not (cause is DESTROYED and moment.faces[entity].has(Keyword.INDESTRUCTIBLE))


@is_possible.of(DealDamage)
def _can_deal(moment: Moment, damage: DealDamage) -> bool:
    return damage.amount > 0 and can_be_damaged(moment, damage.recipient)  # 120.8


@is_possible.of(ChangeLife)
def _can_change_life(moment: Moment, change: ChangeLife) -> bool:
    player, amount = change.player, change.amount
    is_allowed = amount != 0 and not forbidder(moment, Deed.GAIN_LIFE if amount > 0 else Deed.LOSE_LIFE, player)
    return player in moment.world.in_the_game() and is_allowed


@is_possible.of(SetTapped)
def _can_set_tapped(moment: Moment, change: SetTapped) -> bool:
    return change.permanent in moment.faces and (change.permanent in moment.world.tapped) != change.tapped


@is_possible.of(ChangeCounters)
def _can_change_counters(moment: Moment, change: ChangeCounters) -> bool:
    world, entity = moment.world, change.on
    if change.amount > 0 and any_laws(moment) and cant_get_counters(moment, entity, change.kind):
        return False
    return change.amount != 0 and (entity in moment.faces or entity in world.in_the_game() or _is_exiled(world, entity))


@is_possible.of(SetAttachment)
def _can_set_attachment(moment: Moment, change: SetAttachment) -> bool:
    """701.3b"""
    if change.attachment not in moment.faces or moment.host(change.attachment) == change.host:
        return False
    return change.host is None or can_attach(moment, change.attachment, change.host)


def _cant_enter(moment: Moment, move: Move) -> bool:
    card, player = move.object, moment.controller(move.object)
    if move.face_down and move.face:  # 701.40f
        moment = moment.supposing({card: move.face}, {card: player})
    return bool(forbidder(moment, Deed.PUT_ONTO_THE_BATTLEFIELD, player, card))


def _is_exiled(world: World, entity: Entity) -> bool:
    return entity in world.location and world.location[entity].zone is Zone.EXILE


def can_be_damaged(moment: Moment, entity: Entity) -> bool:
    """120.1a"""
    face = moment.faces.get(entity)
    return not _DAMAGEABLE.isdisjoint(face.types) if face else entity in moment.world.in_the_game()


def results_of_damage(moment: Moment, dealt: Sequence[DealDamage]) -> Iterator[Change]:
    """120.3, but for the loss of life and marked damage, which nothing here replaces."""
    lifelinked: dict[Entity, int] = {}
    counters: dict[tuple[Entity, str, Entity], int] = defaultdict(int)  # Those of several sources are put at once.
    for damage in dealt:
        face, to = moment.face(damage.source), damage.recipient
        if not face.abilities.keywords and (
            to not in moment.faces or _COUNTERS_OF.keys().isdisjoint(moment.faces[to].types)
        ):
            continue
        player = moment.controller(damage.source)
        if face.has(Keyword.LIFELINK):  # 702.15e
            lifelinked[damage.source] = lifelinked.get(damage.source, 0) + damage.amount
        if to in moment.world.players:
            toxins = (each.n for each in face.abilities.of(Keyworded) if each.keyword == "toxic")  # 702.164c
            poison = damage.amount * face.has(Keyword.INFECT) + damage.combat * sum(
                n for n in toxins if isinstance(n, int)
            )
            counters[to, "poison", player] += poison
            continue
        if moment.is_creature(to) and _withers(face):
            counters[to, "-1/-1", player] += damage.amount
        for kind in filter(None, map(_COUNTERS_OF.get, moment.faces[to].types)):
            yield ChangeCounters(to, kind, -damage.amount)
    yield from (ChangeCounters(on, kind, count, by) for (on, kind, by), count in counters.items() if count)
    yield from (ChangeLife(moment.controller(source), amount) for source, amount in lifelinked.items())


def _withers(face: Face) -> bool:
    return not _WITHERING.isdisjoint(face.abilities.keywords)


def commit(before: Projection, changes: Sequence[Change]) -> None:
    moves = []
    for change in changes:
        if type(change) is Move:
            moves.append((change, before.controller(change.object)))
            if change.object in before.faces:
                keep_for_looking_back(before)
    for change in changes:
        if type(change) is not Move:
            _write[type(change)](before, change)
    for move, controller in moves:  # Last, so that nothing above is written to an object that has gone.
        if move.object not in before.world.successor:
            write_move(before.world, move, controller)


@_write.of(SetTapped)
def set_tapped(before: Moment, change: SetTapped) -> None:
    world = before.world
    if change.tapped:
        world.tapped.set(change.permanent, True)
    else:
        world.tapped.discard(change.permanent)
    world.records.add(records.TapChanged(change.permanent, change.tapped, change.by_effect))


@_write.of(ChangeCounters)
def _change_counters(before: Moment, change: ChangeCounters) -> None:
    world, entity, kind = before.world, change.on, change.kind
    if amount := max(change.amount, -dict(world.counters.get(entity) or ()).get(kind, 0)):
        add_counters(world, entity, kind, amount)
        world.records.add(records.CountersChanged(entity, kind, amount, change.by))


@_write.of(SetAttachment)
def _set_attachment(before: Moment, change: SetAttachment) -> None:
    world = before.world
    if change.host is None:
        world.attachment.discard(change.attachment)
    else:
        world.attachment.set(change.attachment, Attachment(change.host, timestamp=world.spawn()))  # 613.7e
    world.records.add(records.Attached(change.attachment, change.host))


@_write.of(ChangeLife)
def _gain_or_lose_life(before: Moment, change: ChangeLife) -> None:
    _change_life(before.world, change.player, change.amount)


@_write.of(DealDamage)
def _deal_damage(before: Moment, damage: DealDamage) -> None:
    """120.3"""
    world, source, recipient = before.world, damage.source, damage.recipient
    face = before.face(source)
    world.records.add(
        records.DamageDealt(source, recipient, damage.amount, damage.combat, face.has(Keyword.DEATHTOUCH))
    )
    if recipient in world.players:
        if not face.has(Keyword.INFECT):
            lost = damage.amount
            if any_laws(before):
                lost = life_lost_to_damage(before, recipient, world.life[recipient], lost)
            if lost:
                _change_life(world, recipient, -lost, by_damage=True)
    elif before.is_creature(recipient) and not _withers(face):
        world.damage.set(recipient, (world.damage.get(recipient) or 0) + damage.amount)


def _change_life(world: World, player: Entity, amount: int, *, by_damage: bool = False) -> None:
    world.life.set(player, world.life[player] + amount)
    world.records.add(records.LifeChanged(player, amount, by_damage))
