"""Whether a record is the event that a trigger describes. Triggering asks as it happens, and history afterwards."""

from collections.abc import Iterator
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from simulator.language import triggers as t
from simulator.language.expressions import AllOf, ControllerOf, Each, Pattern, Ref
from simulator.language.node import ByType
from simulator.language.vocabulary import ANY_COUNTER, Cause, Status, Zone
from simulator.model import records as r
from simulator.model.components import Context
from simulator.queries.defending import player_attacked_by
from simulator.queries.evaluation import fits, fits_as_a_source, fits_where_it_is, holds, within
from simulator.queries.history import PLAY_IN_VAIN
from simulator.queries.moment import Moment
from simulator.queries.zones import zone_of
from simulator.temporal import Entity, Time

R = TypeVar("R")
_RECORD_OF: dict[type, type] = {
    **dict.fromkeys((t.Enters, t.Dies, t.Leaves, t.Goes), r.Moved),
    **dict.fromkeys((t.Blocks, t.BecomesBlocked), r.Blocked),
    **dict.fromkeys((t.BecomesTapped, t.BecomesUntapped), r.TapChanged),
    **dict.fromkeys((t.DealsDamage, t.IsDealtDamage), r.DamageDealt),
    **dict.fromkeys((t.GainsLife, t.LosesLife), r.LifeChanged),
    **dict.fromkeys((t.GetsCounters, t.LosesCounters), r.CountersChanged),
    t.Attacks: r.Attacked,
    t.Unblocked: r.WentUnblocked,
    t.TappedForMana: r.ManaAdded,
    t.BecomesTarget: r.BecameTarget,
    t.Casts: r.SpellCast,
    t.Activates: r.AbilityActivated,
    t.Performs: r.Performed,
    t.Beginning: r.StepBegan,
    t.State: r.StateChecked,
}
TRIGGERING = frozenset(_RECORD_OF.values()) - {r.StateChecked} | {r.LeftTheGame}
_OF_THE_HOST = ControllerOf(Ref.ENCHANTED)
_OCCURRENCE: ByType[Context | None] = ByType()


class Scene(Struct, frozen=True):
    """A trigger's context, and the game as it was when a record was made."""

    moment: Moment
    time: Time
    context: Context
    muffled: tuple[r.Record, ...] = ()
    """What can't cause the ability to trigger, and so is not among its `one or more`."""

    def fits(self, pattern: Pattern | None, entity: Entity) -> bool:
        return fits(self.moment, pattern, entity, self.context)

    def about(self, **bindings: Any) -> Context:
        return replace(self.context, **bindings)

    def alongside(self, kind: type[R]) -> list[R]:
        return [record for _, record in self.moment.world.records.of(kind, self.time, self.time)]


@cache
def records_of(trigger: t.Trigger) -> tuple[type[r.Record], ...]:
    events = [type(event) for event in t.simple_events(trigger)]
    if any(isinstance(event, t.Goes) and event.cause is Cause.PLAYED for event in t.simple_events(trigger)):
        events.append(t.Performs)  # A land can be played and stay where it is.
    return (*dict.fromkeys(map(_RECORD_OF.__getitem__, events)), *[r.LeftTheGame] * (t.Leaves in events))


def occurrence(scene: Scene, trigger: t.Trigger, record: r.Record) -> Context | None:
    """The context with what the event was about, if the record is what the trigger waits for."""
    return _OCCURRENCE[type(trigger)](scene, trigger, record) if type(record) in records_of(trigger) else None


def occurrences_during(
    moment: Moment, trigger: t.Trigger, first: Time, last: Time, context: Context
) -> Iterator[Context]:
    """Combat and entering are judged by what the permanents were at the time, and the rest by what was last known."""
    is_about_entering = any(isinstance(event, t.Enters) for event in t.simple_events(trigger))
    for kind in records_of(trigger):
        looks_back = kind is r.Attacked or (kind is r.DamageDealt and moment.finished)
        for time, record in moment.world.records.of(kind, first, last):
            then = moment.earlier(time) if looks_back and time < moment.now else moment
            if is_about_entering and isinstance(record, r.Moved) and record.zone is Zone.BATTLEFIELD:
                then = _as_it_entered(moment, time, record)
            if found := occurrence(Scene(then, time, context), trigger, record):
                yield found


def _as_it_entered(moment: Moment, time: Time, move: r.Moved) -> Moment:
    if moment.finished:
        return moment.earlier(time) if time < moment.now else moment
    return moment.types_on_arrival(time, move.new, move.player)


@_OCCURRENCE.of(t.Enters)
def _enters(scene: Scene, when: t.Enters, move: r.Moved) -> Context | None:
    if move.zone is not Zone.BATTLEFIELD or not scene.fits(when.enters, move.new):
        return None
    spell = scene.moment.cast_as(move.new) if move.new == scene.context.source else None  # 107.3m
    player = move.player if when.is_about_a_player else scene.context.that_player
    return scene.about(that_object=move.new, that_player=player, x=spell.x if spell else scene.context.x)


@_OCCURRENCE.of(t.Dies, t.Leaves)
def _leaves(scene: Scene, when: t.Dies | t.Leaves, move: r.Moved | r.LeftTheGame) -> Context | None:
    which = when.dies if isinstance(when, t.Dies) else when.leaves
    if isinstance(move, r.LeftTheGame):  # 603.6c
        return scene.about(that_object=move.permanent) if scene.fits(which, move.permanent) else None
    if move.origin is not Zone.BATTLEFIELD or (isinstance(when, t.Dies) and move.zone is not Zone.GRAVEYARD):
        return None
    return _following(scene, move, move.old) if scene.fits(which, move.old) else None


@_OCCURRENCE.of(t.Goes)
def _goes(scene: Scene, when: t.Goes, move: r.Moved | r.Performed) -> Context | None:
    if isinstance(move, r.Performed):
        if not (move.deed == PLAY_IN_VAIN and move.object and when.to is None):
            return None
        zone = scene.moment.world.location.latest(move.object).value.zone
        move = r.Moved(move.object, move.object, zone, zone, Cause.PLAYED, move.player)
    if (
        when.to not in (None, move.zone)
        or when.from_ not in (None, move.origin)
        or when.cause not in (None, move.cause)
    ):
        return None
    about_a_card = isinstance(when.goes, Each) and when.goes.each.is_.mentions(Status.CARD)
    leaves_a_graveyard = when.from_ is Zone.GRAVEYARD and not (when.to or when.cause)
    looks_back = leaves_a_graveyard or (move.origin is Zone.BATTLEFIELD and not about_a_card)
    subject = move.old if looks_back else move.new  # 603.10a
    if when.goes is Ref.THIS and scene.context.source in (move.old, move.new):
        subject = scene.context.source
    if not (scene.fits(when.goes, subject) and scene.fits(when.by, move.player)):
        return None
    is_about_its_owner = isinstance(when.goes, Each) and when.goes.each.owner and when.to and not when.by
    player = scene.moment.world.identity[subject].owner if is_about_its_owner else move.player
    return replace(_following(scene, move, subject), that_player=player)


def _following(scene: Scene, move: r.Moved, subject: Entity) -> Context:
    """400.7e, and 400.7f for an Aura that falls off."""
    context = scene.context
    world, source = scene.moment.world, context.source
    went_elsewhere = source in world.successor and zone_of(world, world.successor[source]) is not Zone.GRAVEYARD
    worn = (source,) * (source in scene.moment.faces and scene.moment.host(source) == move.old and not went_elsewhere)
    return scene.about(that_object=subject, moved=(move.old,), followed=(*context.followed, move.old, *worn))


@_OCCURRENCE.of(t.Attacks)
def _attacks(scene: Scene, when: t.Attacks, attack: r.Attacked) -> Context | None:
    if not (scene.fits(when.attacks, attack.creature) and scene.fits(when.whom, attack.defender)):
        return None
    if when.alone and len(scene.alongside(r.Attacked)) > 1:  # 506.5
        return None
    return scene.about(that_object=attack.creature, that_player=player_attacked_by(scene.moment, attack.creature))


@_OCCURRENCE.of(t.Blocks)
def _blocks(scene: Scene, when: t.Blocks, block: r.Blocked) -> Context | None:
    if not (scene.fits(when.blocks, block.blocker) and scene.fits(when.whom, block.attacker)):
        return None
    first = next(each for each in scene.alongside(r.Blocked) if each.blocker == block.blocker)  # 509.3a
    return scene.about(that_object=block.blocker, other_object=block.attacker) if when.whom or block is first else None


@_OCCURRENCE.of(t.BecomesBlocked)
def _becomes_blocked(scene: Scene, when: t.BecomesBlocked, block: r.Blocked) -> Context | None:
    if not (scene.fits(when.becomes_blocked, block.attacker) and scene.fits(when.by, block.blocker)):
        return None
    first = next(each for each in scene.alongside(r.Blocked) if each.attacker == block.attacker)  # 509.3c
    return scene.about(that_object=block.attacker, other_object=block.blocker) if when.by or block is first else None


@_OCCURRENCE.of(t.Unblocked)
def _unblocked(scene: Scene, when: t.Unblocked, went: r.WentUnblocked) -> Context | None:
    if not scene.fits(when.attacks_unblocked, went.attacker):
        return None
    return scene.about(that_object=went.attacker, that_player=player_attacked_by(scene.moment, went.attacker))


@_OCCURRENCE.of(t.BecomesTapped, t.BecomesUntapped)
def _tap_changes(scene: Scene, when: t.BecomesTapped | t.BecomesUntapped, change: r.TapChanged) -> Context | None:
    which = when.becomes_tapped if isinstance(when, t.BecomesTapped) else when.becomes_untapped
    fitting = change.tapped == isinstance(when, t.BecomesTapped) and scene.fits(which, change.permanent)
    return scene.about(that_object=change.permanent) if fitting else None


@_OCCURRENCE.of(t.TappedForMana)
def _tapped_for_mana(scene: Scene, when: t.TappedForMana, added: r.ManaAdded) -> Context | None:
    if not (added.by_tapping and added.kinds and scene.fits(when.tapped_for_mana, added.source)):
        return None
    return scene.about(that_object=added.source, that_player=added.player, spent=added.kinds)


@_OCCURRENCE.of(t.BecomesTarget)
def _becomes_target(scene: Scene, when: t.BecomesTarget, became: r.BecameTarget) -> Context | None:
    is_such = fits_where_it_is(scene.moment, when.becomes_target, became.target, scene.context)
    if not (is_such and scene.fits(when.of, became.of)):
        return None
    player = scene.moment.controller(became.of)
    bound = scene.about(that_object=became.of, other_object=became.target, that_player=player)
    return bound if scene.fits(when.by, player) else None


@_OCCURRENCE.of(t.DealsDamage, t.IsDealtDamage)
def _damage(scene: Scene, when: t.DealsDamage | t.IsDealtDamage, dealt: r.DamageDealt) -> Context | None:
    """What one source deals at once is one event, or one for each recipient if the ability asks whom it hit."""
    by, to = (when.deals_damage, when.to) if isinstance(when, t.DealsDamage) else (None, when.is_dealt_damage)
    if (when.noncombat if dealt.combat else when.combat) or not scene.fits(to, dealt.recipient):
        return None
    if not fits_as_a_source(scene.moment, by, dealt.source, scene.context):
        return None
    together = [
        other
        for other in scene.alongside(r.DamageDealt)
        if (by is None or other.source == dealt.source) and (to is None or other.recipient == dealt.recipient)
    ]
    if dealt is not together[0]:
        return None
    to_a_player = dealt.recipient in scene.moment.world.players
    return scene.about(
        that_object=None if to_a_player else dealt.recipient,
        other_object=dealt.source,
        that_player=dealt.recipient if to_a_player else None,
        that_much=sum(each.amount for each in together),
    )


@_OCCURRENCE.of(t.Casts)
def _casts(scene: Scene, when: t.Casts, cast: r.SpellCast) -> Context | None:
    if not (scene.fits(when.by, cast.player) and scene.fits(when.casts, cast.spell)):
        return None
    spell = scene.moment.cast_as(cast.spell) if cast.spell == scene.context.source else None
    return scene.about(that_object=cast.spell, that_player=cast.player, x=spell.x if spell else scene.context.x)


@_OCCURRENCE.of(t.Activates)
def _activates(scene: Scene, when: t.Activates, used: r.AbilityActivated) -> Context | None:
    if used.on_stack is None or (when.loyalty and not used.ability.loyalty):
        return None
    fitting = scene.fits(when.by, used.player) and scene.fits(when.activates, used.source)
    return scene.about(that_object=used.on_stack, that_player=used.player) if fitting else None


@_OCCURRENCE.of(t.GainsLife, t.LosesLife)
def _life(scene: Scene, when: t.GainsLife | t.LosesLife, change: r.LifeChanged) -> Context | None:
    who, sign = (when.gains_life, 1) if isinstance(when, t.GainsLife) else (when.loses_life, -1)
    if change.amount * sign <= 0 or not scene.fits(who, change.player):
        return None
    if sign > 0:
        return scene.about(that_player=change.player, that_much=change.amount)
    losses = [each for each in scene.alongside(r.LifeChanged) if each.player == change.player and each.amount < 0]
    lost = -sum(each.amount for each in losses)
    return scene.about(that_player=change.player, that_much=lost) if change is losses[0] else None


@_OCCURRENCE.of(t.GetsCounters)
def _gets_counters(scene: Scene, when: t.GetsCounters, change: r.CountersChanged) -> Context | None:
    if (
        change.amount <= 0
        or when.kind not in (change.kind, ANY_COUNTER)
        or not scene.fits(when.gets_counters, change.on)
    ):
        return None
    if when.by and not (change.by and scene.fits(when.by, change.by)):
        return None
    if when.kind == ANY_COUNTER and not when.reaching:  # 603.2c: several kinds at once are one event.
        alike = (each for each in scene.alongside(r.CountersChanged) if (each.on, each.by) == (change.on, change.by))
        put = [each for each in alike if each.amount > 0]
        total = sum(each.amount for each in put)
        return scene.about(that_object=change.on, that_much=total) if change is put[0] else None
    now = _counters(scene, change)
    reached = not when.reaching or now - change.amount < when.reaching <= now
    return scene.about(that_object=change.on, that_much=change.amount) if reached else None


@_OCCURRENCE.of(t.LosesCounters)
def _loses_counters(scene: Scene, when: t.LosesCounters, change: r.CountersChanged) -> Context | None:
    if change.amount >= 0 or when.kind not in (change.kind, ANY_COUNTER) or (when.last and _counters(scene, change)):
        return None
    fitting = scene.fits(when.loses_counters, change.on)
    return scene.about(that_object=change.on, that_much=-change.amount) if fitting else None


def _counters(scene: Scene, change: r.CountersChanged) -> int:
    return dict(scene.moment.world.counters.at(change.on, scene.time) or ()).get(change.kind, 0)


@_OCCURRENCE.of(t.Performs)
def _performs(scene: Scene, when: t.Performs, done: r.Performed) -> Context | None:
    if done.deed != when.deed or not scene.fits(when.by, done.player):
        return None
    before = identity.previous if done.object and (identity := scene.moment.world.identity.get(done.object)) else None
    subject = before if before in scene.moment.faces else done.object  # For a trigger that looks back.
    if when.of and not (subject and scene.fits(when.of, subject)):
        return None
    return scene.about(that_object=done.object, that_player=done.player)


@_OCCURRENCE.of(t.Beginning)
def _beginning(scene: Scene, when: t.Beginning, began: r.StepBegan) -> Context | None:
    if when.beginning is not began.step or not scene.fits(when.of, began.player):
        return None
    if when.of == _OF_THE_HOST:  # It stays the same object, though the Aura is moved.
        return scene.about(that_player=began.player, that_object=scene.moment.host(scene.context.source))
    return scene.about(that_player=began.player)


@_OCCURRENCE.of(t.State)
def _state(scene: Scene, when: t.State, _: r.Record) -> Context | None:
    return scene.context if holds(scene.moment, when.state, scene.context) else None


@_OCCURRENCE.of(t.AnyOf)
def _any_of(scene: Scene, when: t.AnyOf, record: r.Record) -> Context | None:
    return next(filter(None, (occurrence(scene, each, record) for each in when.any_of)), None)


@_OCCURRENCE.of(t.Together)
def _together(scene: Scene, when: t.Together, record: r.Record) -> Context | None:
    if not (this := occurrence(scene, when.one_or_more, record)):
        return None
    found = _batch(scene, when, record, this)
    if record is not found[0][0] or len(found) < when.at_least:
        return None
    by_source = isinstance(when.one_or_more, t.DealsDamage)
    those = (context.other_object if by_source else context.that_object for _, context in found)
    return replace(
        found[0][1],
        those=tuple(filter(None, those)),
        that_much=sum(context.that_much or 1 for _, context in found),
        moved=sum((context.moved for _, context in found), ()),
        followed=sum((context.followed for _, context in found), ()),
    )


def _batch(scene: Scene, when: t.Together, record: r.Record, this: Context) -> list[tuple[r.Record, Context]]:
    records = (each for each in scene.alongside(type(record)) if each not in scene.muffled)
    found = [(each, context) for each in records if (context := occurrence(scene, when.one_or_more, each))]
    if _is_about_one_player(when.one_or_more):
        return [(each, context) for each, context in found if context.that_player == this.that_player]
    return found


def causes_of(scene: Scene, trigger: t.Trigger, record: r.Record) -> list[r.Record]:
    """All that makes up the occurrence for which a record stands: for `one or more`, its whole batch."""
    match trigger:
        case t.Together(inner) if this := occurrence(scene, inner, record):
            return [each for each, _ in _batch(scene, trigger, record, this)]
        case t.Nth(_, inner) | t.While(inner):
            return causes_of(scene, inner, record)
        case t.AnyOf(parts):
            return next(causes_of(scene, part, record) for part in parts if occurrence(scene, part, record))
    return [record]


def _is_about_one_player(event: t.Trigger) -> bool:
    """`One or more creatures deal damage to a player` happens once for each player (603.2c)."""
    whom = event.to if isinstance(event, t.DealsDamage) else event.whom if isinstance(event, t.Attacks) else None
    parts = whom.selectors if isinstance(whom, AllOf) and isinstance(event, t.Attacks) else (whom,)
    return any(isinstance(part, Each) and part.each.takes_only_players for part in parts)


@_OCCURRENCE.of(t.Nth)
def _nth(scene: Scene, when: t.Nth, record: r.Record) -> Context | None:
    """Where the event is about a player, each player's times are counted apart; otherwise each object's."""
    if not (this := occurrence(scene, when.time, record)):
        return None
    by_player = isinstance(when.time, t.Casts | t.Goes | t.GainsLife | t.LosesLife | t.Performs | t.Together)
    whose = attrgetter(
        "that_player" if by_player else "other_object" if isinstance(when.time, t.BecomesTarget) else "that_object"
    )
    count, began = 0, next((time for time in scene.moment.turn_starts() if time <= scene.time), 0)
    for time, earlier in scene.moment.world.records.of(type(record), began, scene.time):
        found = occurrence(replace(scene, time=time), when.time, earlier)
        count += found is not None and whose(found) == whose(this)
        if earlier is record:
            break
    return this if within(scene.moment, when.nth, count, scene.context) else None


@_OCCURRENCE.of(t.While)
def _while(scene: Scene, when: t.While, record: r.Record) -> Context | None:
    found = occurrence(scene, when.event, record)
    return found if found and holds(scene.moment, when.while_, found) else None
