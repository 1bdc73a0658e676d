"""Writing a batch of changes, all at one time."""

from collections import Counter
from collections.abc import Iterator, Sequence

from simulator.language.abilities import Keyworded
from simulator.language.laws import Deed
from simulator.language.vocabulary import Cause, Keyword, Zone
from simulator.model import records
from simulator.model.components import Attachment
from simulator.model.world import World
from simulator.queries.laws import forbidder
from simulator.queries.moment import Moment
from simulator.queries.targeting import can_attach
from simulator.rules.changes import Change, ChangeCounters, ChangeLife, DealDamage, Move, SetAttachment, SetTapped
from simulator.rules.moving import add_counters, write_move
from simulator.temporal import Entity

_COUNTERS_OF = {"Planeswalker": "loyalty", "Battle": "defense"}


def is_possible(moment: Moment, change: Change) -> bool:
    """609.3: what can't be done is left out."""
    world = moment.world
    match change:
        case Move(entity, cause=cause):
            if cause is Cause.CREATED:
                return True
            if entity not in moment.faces:
                only_of_permanents = cause in (Cause.DESTROYED, Cause.SACRIFICED)
                is_stranded = world.identity[entity].token and entity not in world.on_stack  # 111.8
                return entity in world.location and not only_of_permanents and not is_stranded
            return not (cause is Cause.DESTROYED and moment.faces[entity].has(Keyword.INDESTRUCTIBLE))
        case DealDamage(_, recipient, amount):
            return amount > 0 and can_be_damaged(moment, recipient)  # 120.8
        case ChangeLife(player, amount):
            return player in world.in_the_game() and (
                amount < 0 or (amount > 0 and not forbidder(moment, Deed.GAIN_LIFE, player))
            )
        case SetTapped(permanent, tapped):
            return permanent in moment.faces and (permanent in world.tapped) != tapped
        case ChangeCounters(entity, _, amount):
            return amount != 0 and (
                entity in moment.faces or entity in world.in_the_game() or _is_exiled(world, entity)
            )
        case SetAttachment(attachment, host):  # 701.3b
            if attachment not in moment.faces or moment.host(attachment) == host:
                return False
            return host is None or can_attach(moment, attachment, host)


def _is_exiled(world: World, entity: Entity) -> bool:
    return entity in world.location and world.location[entity].zone is Zone.EXILE


def can_be_damaged(moment: Moment, entity: Entity) -> bool:
    """120.1a"""
    types = moment.faces[entity].types if entity in moment.faces else ()
    return entity in moment.world.in_the_game() or any(kind == "Creature" or kind in _COUNTERS_OF for kind in types)


def results_of_damage(moment: Moment, changes: Sequence[Change]) -> Iterator[Change]:
    """120.3, but for the loss of life and marked damage, which nothing here replaces."""
    lifelinked: Counter[Entity] = Counter()
    for damage in (change for change in changes if isinstance(change, DealDamage)):
        face, to, player = moment.face(damage.source), damage.recipient, moment.controller(damage.source)
        lifelinked[damage.source] += damage.amount * face.has(Keyword.LIFELINK)  # 702.15e
        if to in moment.world.players:
            toxins = (each.n for each in face.abilities.of(Keyworded) if each.keyword == "toxic")  # 702.164c
            poison = damage.amount * face.has(Keyword.INFECT) + damage.combat * sum(
                n for n in toxins if isinstance(n, int)
            )
            yield from [ChangeCounters(to, "poison", poison, player)] * (poison > 0)
            continue
        if moment.is_creature(to) and _withers(moment, damage.source):
            yield ChangeCounters(to, "-1/-1", damage.amount, player)
        for kind in filter(None, map(_COUNTERS_OF.get, moment.faces[to].types)):
            yield ChangeCounters(to, kind, -damage.amount)
    yield from (ChangeLife(moment.controller(source), amount) for source, amount in lifelinked.items() if amount)


def _withers(moment: Moment, source: Entity) -> bool:
    return moment.face(source).has(Keyword.INFECT) or moment.face(source).has(Keyword.WITHER)


def commit(before: Moment, changes: Sequence[Change]) -> None:
    world = before.world
    moves = [(change, before.controller(change.object)) for change in changes if isinstance(change, Move)]
    for change in changes if len(moves) < len(changes) else ():
        match change:
            case DealDamage():
                _deal_damage(before, change)
            case ChangeLife(player, amount):
                _change_life(world, player, amount)
            case SetTapped(permanent, tapped, by_effect):
                if tapped:
                    world.tapped.set(permanent, True)
                else:
                    world.tapped.discard(permanent)
                world.records.add(records.TapChanged(permanent, tapped, by_effect))
            case ChangeCounters(entity, kind, amount, by):
                if amount := max(amount, -dict(world.counters.get(entity) or ()).get(kind, 0)):
                    add_counters(world, entity, kind, amount)
                    world.records.add(records.CountersChanged(entity, kind, amount, by))
            case SetAttachment(attachment, host):
                if host is None:
                    world.attachment.discard(attachment)
                else:
                    world.attachment.set(attachment, Attachment(host, timestamp=world.spawn()))  # 613.7e
                world.records.add(records.Attached(attachment, host))
    for move, controller in moves:  # Last, so that nothing above is written to an object that has gone.
        if move.object not in world.successor:
            write_move(world, move, controller)


def _deal_damage(before: Moment, damage: DealDamage) -> None:
    """120.3"""
    world, source, recipient = before.world, damage.source, damage.recipient
    deathtouch = before.face(source).has(Keyword.DEATHTOUCH)
    world.records.add(records.DamageDealt(source, recipient, damage.amount, damage.combat, deathtouch))
    if recipient in world.players:
        if not before.face(source).has(Keyword.INFECT):
            _change_life(world, recipient, -damage.amount, by_damage=True)
    elif before.is_creature(recipient) and not _withers(before, source):
        world.damage.set(recipient, (world.damage.get(recipient) or 0) + damage.amount)


def _change_life(world: World, player: Entity, amount: int, *, by_damage: bool = False) -> None:
    world.life.set(player, world.life[player] + amount)
    world.records.add(records.LifeChanged(player, amount, by_damage))
