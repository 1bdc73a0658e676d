"""Writing a batch of changes, all at one time."""

from collections import Counter
from collections.abc import Sequence

from simulator.language.vocabulary import Keyword
from simulator.model import records
from simulator.model.components import Attachment
from simulator.model.world import World
from simulator.queries.moment import Moment
from simulator.queries.targeting import can_attach
from simulator.rules.changes import Change, ChangeCounters, ChangeLife, DealDamage, Move, SetAttachment, SetTapped
from simulator.rules.moving import add_counters, write_move
from simulator.temporal import Entity


def is_possible(moment: Moment, change: Change) -> bool:
    """609.3: what can't be done is left out."""
    world = moment.world
    match change:
        case Move(entity, cause=cause):
            if cause is records.Cause.CREATED:
                return True
            if entity not in moment.faces:
                only_of_permanents = cause in (records.Cause.DESTROYED, records.Cause.SACRIFICED)
                return entity in world.location and not only_of_permanents and not world.identity[entity].token  # 111.8
            return not (cause is records.Cause.DESTROYED and moment.faces[entity].has(Keyword.INDESTRUCTIBLE))
        case DealDamage(_, recipient, amount):
            return amount > 0 and (recipient in world.players or moment.is_creature(recipient))  # 120.1a, 120.8
        case ChangeLife(player, amount):
            return amount != 0 and player in world.players
        case SetTapped(permanent, tapped):
            return permanent in moment.faces and (permanent in world.tapped) != tapped
        case ChangeCounters(entity, _, amount):
            return amount != 0 and (entity in moment.faces or entity in world.players)
        case SetAttachment(attachment, host):  # 701.3b
            if attachment not in moment.faces or moment.host(attachment) == host:
                return False
            return host is None or can_attach(moment, attachment, host)


def commit(before: Moment, changes: Sequence[Change]) -> None:
    world = before.world
    lifelinked: Counter[Entity] = Counter()
    for change in changes:
        match change:
            case DealDamage(source, _, amount):
                _deal_damage(before, change)
                if before.face(source).has(Keyword.LIFELINK):
                    lifelinked[source] += amount
            case ChangeLife(player, amount):
                _change_life(world, player, amount)
            case SetTapped(permanent, tapped, by_effect):
                if tapped:
                    world.tapped.set(permanent, True)
                else:
                    world.tapped.discard(permanent)
                world.records.add(records.TapChanged(permanent, tapped, by_effect))
            case ChangeCounters(entity, kind, amount):
                add_counters(world, entity, kind, amount)
                world.records.add(records.CountersChanged(entity, kind, amount))
            case SetAttachment(attachment, host):
                if host is None:
                    world.attachment.discard(attachment)
                else:
                    world.attachment.set(attachment, Attachment(host, timestamp=world.spawn()))  # 613.7e
                world.records.add(records.Attached(attachment, host))
    for source, amount in lifelinked.items():  # 702.15b, 702.15e
        _change_life(world, before.controller(source), amount)
    for change in changes:  # Last, so that nothing above is written to an object that has gone.
        if isinstance(change, Move) and change.object not in world.successor:
            write_move(world, change)


def _deal_damage(before: Moment, damage: DealDamage) -> None:
    """120.3"""
    world, source, recipient = before.world, damage.source, damage.recipient
    deathtouch = before.face(source).has(Keyword.DEATHTOUCH)
    world.records.add(records.DamageDealt(source, recipient, damage.amount, damage.combat, deathtouch))
    if recipient in world.players:
        _change_life(world, recipient, -damage.amount, by_damage=True)
    else:
        world.damage.set(recipient, (world.damage.get(recipient) or 0) + damage.amount)


def _change_life(world: World, player: Entity, amount: int, *, by_damage: bool = False) -> None:
    world.life.set(player, world.life[player] + amount)
    world.records.add(records.LifeChanged(player, amount, by_damage))
