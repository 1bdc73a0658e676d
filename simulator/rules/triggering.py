"""603.2: noticing that abilities trigger, by comparing them with the records of the moment."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from simulator.language import triggers as t
from simulator.language.abilities import Triggered
from simulator.language.vocabulary import Zone
from simulator.model import records as r
from simulator.model.components import Context, StackItem
from simulator.model.world import World
from simulator.queries.combat import blocks_against
from simulator.queries.evaluation import fits, holds
from simulator.queries.layers import moment_at, present
from simulator.queries.moment import Moment

_RECORD_OF: dict[type, type] = {
    t.Enters: r.Moved,
    t.Dies: r.Moved,
    t.Leaves: r.Moved,
    t.Attacks: r.Attacked,
    t.Blocks: r.Blocked,
    t.BecomesBlocked: r.Blocked,
    t.BecomesTapped: r.TapChanged,
    t.BecomesTarget: r.BecameTarget,
    t.DealsDamage: r.DamageDealt,
    t.Casts: r.SpellCast,
    t.GainsLife: r.LifeChanged,
    t.Beginning: r.StepBegan,
}
_TRIGGERING = frozenset(_RECORD_OF.values())


def notice_triggers(world: World) -> None:
    for _, record in world.records.during(world.now):
        kind = type(record)
        if kind not in _TRIGGERING:
            continue
        moment = present(world)
        if isinstance(record, r.Moved) and record.origin is Zone.BATTLEFIELD:
            moment = moment_at(world, world.now - 1)  # 603.10a: these look back in time.
        for ability, context in moment.derived(_abilities_by_record).get(kind, ()):
            _trigger(moment, ability, context, record)
        if world.delayed.all():
            for entity, delayed in sorted(world.delayed.all().items()):
                if _trigger(moment, delayed.ability, delayed.context, record):
                    world.delayed.discard(entity)  # 603.7b


def _abilities_by_record(moment: Moment) -> dict[type, list[tuple[Triggered, Context]]]:
    index = defaultdict(list)
    for permanent, face in moment.faces.items():
        for ability in face.abilities.triggered:
            context = Context(permanent, moment.controllers[permanent], ability)  # 603.3a
            index[_RECORD_OF[type(ability.when)]].append((ability, context))
    return index


def _trigger(moment: Moment, ability: Triggered, context: Context, record: r.Record) -> bool:
    world = moment.world
    for bound in _occurrences(moment, ability.when, record, context):
        if holds(present(world), ability.if_, bound):  # 603.4
            world.triggered.set(world.spawn(), StackItem(ability, bound))
            return True
    return False


def _occurrences(moment: Moment, when: t.Trigger, record: r.Record, context: Context) -> Iterator[Context]:
    """The context with what the event was about, if the record is what the trigger waits for."""
    match when, record:
        case t.Enters(which), r.Moved(_, new, _, Zone.BATTLEFIELD) if fits(moment, which, new, context):
            yield replace(context, that_object=new)
        case (t.Leaves(which), r.Moved(old, _, Zone.BATTLEFIELD)) | (
            t.Dies(which),
            r.Moved(old, _, Zone.BATTLEFIELD, Zone.GRAVEYARD),
        ) if fits(moment, which, old, context):
            yield replace(context, that_object=old, moved=(old,))
        case t.Attacks(which), r.Attacked(creature, defender) if fits(moment, which, creature, context):
            yield replace(context, that_object=creature, that_player=defender)
        case t.Blocks(which), r.Blocked(blocker, attacker) if fits(moment, which, blocker, context):
            if attacker == moment.world.blocking[blocker][0]:  # 509.3a: once, however many it blocks.
                yield replace(context, that_object=blocker)
        case t.BecomesBlocked(which), r.Blocked(_, attacker) if fits(moment, which, attacker, context):
            if record == blocks_against(moment, attacker)[0]:  # 509.3c: once, however many block it.
                yield replace(context, that_object=attacker)
        case t.BecomesTapped(which), r.TapChanged(permanent, True) if fits(moment, which, permanent, context):
            yield replace(context, that_object=permanent)
        case t.BecomesTarget(which, by), r.BecameTarget(target, item) if fits(moment, which, target, context):
            if fits(moment, by, player := moment.controller(item), context):
                yield replace(context, that_object=item, that_player=player)
        case t.DealsDamage(), r.DamageDealt():
            yield from _damage_occurrences(moment, when, record, context)
        case t.Casts(which, by), r.SpellCast(spell, player):
            if fits(moment, which, spell, context) and fits(moment, by, player, context):
                yield replace(context, that_object=spell, that_player=player)
        case t.GainsLife(who), r.LifeChanged(player, amount) if amount > 0 and fits(moment, who, player, context):
            yield replace(context, that_player=player, that_much=amount)
        case t.Beginning(step, of), r.StepBegan(began, player) if step is began and fits(moment, of, player, context):
            yield replace(context, that_player=player)


def _damage_occurrences(
    moment: Moment, when: t.DealsDamage, dealt: r.DamageDealt, context: Context
) -> Iterator[Context]:
    """All that one source deals at once is one event, unless the ability asks whom it was dealt to."""
    world = moment.world
    if (when.combat and not dealt.combat) or not fits(moment, when.deals_damage, dealt.source, context):
        return
    if not fits(moment, when.to, dealt.recipient, context):
        return
    together = [
        other
        for _, other in world.records.of(r.DamageDealt, world.now)
        if other.source == dealt.source and (when.to is None or other.recipient == dealt.recipient)
    ]
    if dealt is together[0]:
        to_a_player = dealt.recipient in world.players
        yield replace(
            context,
            that_object=None if to_a_player else dealt.recipient,
            that_player=dealt.recipient if to_a_player else None,
            that_much=sum(each.amount for each in together),
        )
