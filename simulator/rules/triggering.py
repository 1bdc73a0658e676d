"""603.2: noticing that abilities trigger, by comparing them with the records of the moment."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from simulator.language.abilities import Triggered
from simulator.language.expressions import Ref
from simulator.language.laws import Echoes, Muffles
from simulator.language.members import BATTLEFIELD, GRAVEYARD
from simulator.language.node import mentions
from simulator.language.triggers import Goes, Trigger, simple_events
from simulator.model import records as r
from simulator.model.components import Context, StackItem
from simulator.model.world import World
from simulator.queries.evaluation import fits, holds
from simulator.queries.laws import any_laws, in_force, sources_of_statics
from simulator.queries.layers import moment_at, present
from simulator.queries.moment import Moment
from simulator.queries.occurrences import TRIGGERING, Scene, causes_of, occurrence, records_of
from simulator.queries.sieving import might_wait_for
from simulator.queries.zones import zone_of
from simulator.rules.endings import end
from simulator.temporal import Entity, Time


def notice_triggers(world: World) -> None:
    now, records, time = present(world), world.records, world.now
    listening = now.derived(_abilities_by_record)
    if r.StateChecked in listening and world.on_stack:  # 603.8: even if it holds only for a part of a resolution.
        notice_states(now)
    may_look_back = world.permanent.last_change == time or records.last_time(r.Performed) == time
    roaming = _roaming_by_record(world) if world.roaming else {}
    if not (may_look_back or world.delayed or time in map(records.last_time, (*listening, *roaming))):
        return
    for record in records.newest():
        kind = type(record)
        if kind not in TRIGGERING or not (kind in listening or kind in roaming or may_look_back or world.delayed):
            continue
        before = _moment_before(world, record) if may_look_back else None
        if before:
            for ability, context in before.derived(_abilities_by_record).get(kind, ()):
                if might_wait_for(ability.when, context.source, record) and _looks_back(ability, record):
                    _trigger(before, ability, context, record)
            if world.roaming.last_change == time:
                for ability, context in _just_out_of_a_graveyard(world, record):
                    _trigger(before, ability, context, record)
        for ability, context in listening.get(kind, ()):
            if might_wait_for(ability.when, context.source, record) and not (before and _looks_back(ability, record)):
                _trigger(now, ability, context, record)
        if kind in roaming:
            for ability, context in _off_the_battlefield(world, roaming[kind], record):
                _trigger(present(world), ability, context, record)
        for entity, delayed in sorted(world.delayed.items()) if world.delayed else ():
            moment = before if before and _looks_back(delayed.ability, record) else now
            if _trigger(moment, delayed.ability, delayed.context, record) and not delayed.each_time:
                end(world, entity)  # 603.7b


def notice_targeting_before_payment(world: World, chosen_at: Time) -> None:
    """601.2c: the targets just recorded were chosen before the cost was paid, so what was given up saw them too."""
    before = moment_at(world, chosen_at)
    left = [(ability, context.source) for ability, context in _waiting_for_targets(present(world))]
    for ability, context in _waiting_for_targets(before):
        if (ability, context.source) in left:
            left.remove((ability, context.source))  # The loop notices this one.
            continue
        for record in world.records.newest():
            if type(record) is r.BecameTarget:
                _trigger(before, ability, context, record)


def _waiting_for_targets(moment: Moment) -> list[tuple[Triggered, Context]]:
    return moment.derived(_abilities_by_record).get(r.BecameTarget, [])


def _moment_before(world: World, record: r.Record) -> Moment | None:
    """For an event that some abilities look back on."""
    if (type(record) is r.Moved and record.origin in (BATTLEFIELD, GRAVEYARD)) or type(record) is r.LeftTheGame:
        return moment_at(world, world.now - 1)
    if type(record) is r.Performed and record.deed == "exploit":  # 702.110b: it is the sacrifice just made.
        return moment_at(world, world.records.last_time(r.Moved) - 1)
    return None


def _looks_back(ability: Triggered, record: r.Record) -> bool:
    """603.10a. One that waits for a card to reach a graveyard from anywhere never does (603.6c)."""
    if type(record) is not r.Moved:
        return True
    events = simple_events(ability.when)
    if record.origin is GRAVEYARD:
        return any(isinstance(event, Goes) and event.from_ is GRAVEYARD for event in events)
    return record.origin is BATTLEFIELD and not all(map(_is_from_anywhere, events))


def _is_from_anywhere(event: Trigger) -> bool:
    """What is enchanted can come only from the battlefield."""
    if not isinstance(event, Goes) or event.goes in (Ref.ENCHANTED, Ref.EQUIPPED):
        return False
    return event.to is GRAVEYARD and not (event.from_ or event.cause)


def notice_states(moment: Moment) -> None:
    """603.8: a state trigger doesn't trigger again until it has left the stack."""
    world = moment.world
    for ability, context in moment.derived(_abilities_by_record).get(r.StateChecked, ()):
        pending = (item.context for store in (world.triggered, world.on_stack) for item in store.all().values())
        if not any(each.source == context.source and each.ability == ability for each in pending):
            _trigger(moment, ability, context, r.StateChecked())


def has_state_triggers(moment: Moment) -> bool:
    return r.StateChecked in moment.derived(_abilities_by_record)


def _abilities_by_record(moment: Moment) -> dict[type, list[tuple[Triggered, Context]]]:
    index = defaultdict(list)
    for face, context in sources_of_statics(moment):
        for ability in face.abilities.triggered:
            for kind in records_of(ability.when) if ability.zone is BATTLEFIELD else ():
                index[kind].append((ability, replace(context, ability=ability)))  # 603.3a
    return index


def _roaming_by_record(world: World) -> dict[type, list[tuple[Entity, Triggered]]]:
    index: dict[type, list[tuple[Entity, Triggered]]] | None = world.until_roaming_changes.get(_roaming_by_record)
    if index is None:
        index = world.until_roaming_changes[_roaming_by_record] = defaultdict(list)
        for card, face in sorted(world.roaming.items()):
            for ability in face.abilities.triggered:
                for kind in records_of(ability.when) if ability.zone in ("anywhere", zone_of(world, card)) else ():
                    index[kind].append((card, ability))
    return index


def _off_the_battlefield(
    world: World, abilities: list[tuple[Entity, Triggered]], record: r.Record
) -> Iterator[tuple[Triggered, Context]]:
    """A card that has only just arrived has nothing to look back on, unless it watches for its own move."""
    for card, ability in abilities:
        if not might_wait_for(ability.when, card, record):
            continue
        is_new = isinstance(record, r.Moved) and world.location.latest(card).start == world.now
        is_new = is_new and _looks_back(ability, record)
        is_new = is_new and not (getattr(record, "new", None) == card and _watches_itself(ability))
        if not (is_new or world.identity[card].face_down):
            yield ability, Context(card, present(world).controller(card), ability)


def _just_out_of_a_graveyard(world: World, record: r.Record) -> Iterator[tuple[Triggered, Context]]:
    """603.10a: a card that leaves a graveyard as a permanent leaves the battlefield was still there to see it."""
    for gone in world.roaming.ended_since(world.now - 1):
        if gone.start < gone.end == world.now and zone_of(world, gone.entity) is GRAVEYARD:
            for ability in gone.value.abilities.triggered:
                if (
                    ability.zone is GRAVEYARD
                    and type(record) in records_of(ability.when)
                    and _looks_back(ability, record)
                ):
                    yield ability, Context(gone.entity, world.identity[gone.entity].owner, ability)


def _watches_itself(ability: Triggered) -> bool:
    """`While this card is in your graveyard` is a condition, and no part of the event."""
    return any(mentions(event, Ref.THIS) for event in simple_events(ability.when))


def _trigger(moment: Moment, ability: Triggered, context: Context, record: r.Record) -> bool:
    world = moment.world
    scene = Scene(moment, world.now, context)
    if (bound := occurrence(scene, ability.when, record)) is None:
        return False
    judged, times = _moment_of_the_laws(moment, ability, record), 1
    if any_laws(judged) and (any(in_force(judged, Muffles)) or any(in_force(judged, Echoes))):
        bound, times = _under_the_laws(scene, judged, ability, record)
    if bound is None or not holds(present(world), ability.if_, bound):  # 603.4
        return False
    if ability.once_each_turn:
        fired = r.AbilityFired(context.source, ability)
        instances = max(moment.face(context.source).abilities.triggered.count(ability), 1)
        if sum(each == fired for _, each in present(world).this_turn(r.AbilityFired)) >= instances:
            return False
        world.records.add(fired)
    for _ in range(1 if ability.once_each_turn else times):
        world.triggered.set(world.spawn(), StackItem(ability, replace(bound, ability=ability)))
    return True


def _moment_of_the_laws(moment: Moment, ability: Triggered, record: r.Record) -> Moment:
    """Entering is judged afterwards (603.6a) and dying beforehand (603.10a), wherever the ability is read."""
    if type(record) is not r.Moved:
        return moment
    if record.zone is BATTLEFIELD:
        return present(moment.world)
    is_leaving = record.origin is BATTLEFIELD and moment.time is None and _looks_back(ability, record)
    return moment_at(moment.world, moment.world.now - 1) if is_leaving else moment


def _under_the_laws(scene: Scene, judged: Moment, ability: Triggered, record: r.Record) -> tuple[Context | None, int]:
    """What it triggers on, and how often (603.2d). Each of `one or more` is judged apart, and a law echoes it once."""
    causes = causes_of(scene, ability.when, record)
    verdicts = [(each, _echoes_of(scene.moment, judged, ability, scene.context, each)) for each in causes]
    heard = [each for each, echoes in verdicts if echoes is not None]
    if not heard:
        return None, 0
    scene = replace(scene, muffled=tuple(each for each, echoes in verdicts if echoes is None))
    return occurrence(scene, ability.when, heard[0]), 1 + len({law for _, echoes in verdicts for law in echoes or ()})


def _echoes_of(
    moment: Moment, judged: Moment, ability: Triggered, context: Context, record: r.Record
) -> list[int] | None:
    """Which laws have it trigger again, or None if one muffles it. A sacrifice's trigger is not caused by the dying."""

    def happened(event: Trigger, whose: Context, then: Moment = judged) -> bool:
        return occurrence(Scene(then, moment.world.now, whose), event, record) is not None

    events = simple_events(ability.when)
    caused = [event for event in events if isinstance(event, Goes) and event.cause]
    if caused and not any(happened(event, context, moment) for event in events if event not in caused):
        return []
    is_own_move = isinstance(record, r.Moved) and record.new == context.source and context.source not in moment.faces
    of_a_permanent = context.source in moment.faces and ability in moment.faces[context.source].abilities.triggered
    if not is_own_move and any(
        happened(each.law.nothing_triggers_on, each.context)
        for each in in_force(judged, Muffles)
        if not each.law.of or (of_a_permanent and fits(judged, each.law.of, context.source, each.context))
    ):
        return None
    if not of_a_permanent:
        return []
    echoes = (each for each in in_force(judged, Echoes) if fits(judged, each.law.of, context.source, each.context))
    return [index for index, each in enumerate(echoes) if happened(each.law.triggers_again_on, each.context)]
