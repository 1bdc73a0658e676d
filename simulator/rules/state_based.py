"""704: state-based actions."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from simulator.language.abilities import Triggered
from simulator.language.laws import Deed
from simulator.language.members import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, STACK
from simulator.language.other_faces import names_of
from simulator.language.triggers import GetsCounters, LosesCounters
from simulator.language.vocabulary import Cause, Keyword
from simulator.model.records import DamageDealt, DrawFailed, Moved, StateChecked
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.defending import player_attacked_by
from simulator.queries.laws import forbidder, sources_of_statics
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import options
from simulator.queries.targeting import can_attach
from simulator.rules.battles import protect
from simulator.rules.changes import Change, ChangeCounters, Move, SetAttachment, destroy, sacrifice
from simulator.rules.designations import is_watching, keep_up, watched_permanents
from simulator.rules.endings import end_what_has_lapsed
from simulator.rules.events import Ask, Event, Next
from simulator.rules.leaving import Leave, after_losses
from simulator.rules.moving import remove, remove_from_combat
from simulator.rules.outcomes import lose
from simulator.rules.proposing import Propose
from simulator.rules.questions import said_yes, the_entity, yes_or_no
from simulator.rules.triggering import has_state_triggers, notice_states
from simulator.temporal import Entity, Time

LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21
_CALM = object()
"""Marks the moment at which the last check found nothing to do, for as long as all that it read stays the same."""
_WITH_COUNTERS = frozenset({"Planeswalker", "Battle"})


def state_based_actions(world: World, then: Next, kept: tuple[Entity, ...] = ()) -> Next | None:
    """The event that performs all that apply, at once (704.3), or None if none do."""
    if world.is_multiplayer and (first := (world.lost and after_losses(world, then)) or protect(world, then)):
        return first
    if world.lifetime:
        end_what_has_lapsed(world)
    moment, records = present(world), world.records
    since = records.last_time(StateChecked)
    is_hurt = records.last_time(DamageDealt) > since or records.last_time(DrawFailed) > since
    is_news = is_hurt or records.last_time(Moved) > since
    if not is_hurt and world.until_state_changes.get(_CALM) is moment:
        return Propose((), offer) if is_news and (offer := _close_the_check(world, since, then)) is not then else None
    moment.read_beyond_the_board = False
    losers = _losers(moment, since)
    if losers:
        if over := lose(world, losers):
            return over
        then = Leave(then)
    changes: list[Change] = []
    is_watchful = False
    if moment.derived(_needs_watching) or world.decree:
        if is_watchful := is_watching(moment) or has_state_triggers(moment):
            if changed := keep_up(moment, then):
                return changed
            notice_states(moment)
        for player, namesakes in moment.derived(_duplicate_legends):  # 704.5j
            if set(kept).isdisjoint(namesakes):
                prompt = f"Choose the {moment.faces[namesakes[0]].name} that stays"
                return Ask(Choose(player, Topic.LEGEND, prompt, options(moment, namesakes)), _KeepLegend(kept, then))
            changes += [_put_into_graveyard(legend) for legend in namesakes if legend not in kept]
        changes += moment.derived(_without_toughness) + moment.derived(_older_worlds)
        changes += _used_up(moment)
    if world.damage or records.last_time(DamageDealt) > since:
        changes += _lethally_damaged(moment, since)
    if moment.derived(_auras) or len(world.attachment):
        changes += _wrongly_attached(moment)
    if world.counters:
        changes += _opposite_counters(moment)
    if world.attacking or world.blocking:
        _update_combat(moment)
    if is_news:
        then = _close_the_check(world, since, then)
    if changes or losers or isinstance(then, _OfferCommandZone):
        return Propose(tuple(changes), then)
    if not (is_watchful or moment.read_beyond_the_board):
        world.until_state_changes[_CALM] = moment
    return None


def _needs_watching(moment: Moment) -> bool:
    """Whether the board has more to check than damage, counters and attachments."""
    checks = (_duplicate_legends, _older_worlds, _without_toughness, _counted_down, watched_permanents)
    has_laws = any(face.abilities.laws for face, _ in sources_of_statics(moment))
    return has_laws or has_state_triggers(moment) or any(moment.derived(check) for check in checks)


class _OfferCommandZone(Event, frozen=True):
    """903.9a"""

    commander: Entity
    then: Next

    def run(self, world: World) -> Next:
        identity = world.identity[self.commander]
        return Ask(yes_or_no(identity.owner, f"Put {identity.face.name} into the command zone?"), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        return Propose((Move(self.commander, COMMAND, Cause.RULE),), self.then) if said_yes(answer) else self.then


class _KeepLegend(Event, frozen=True):
    kept: tuple[Entity, ...]
    then: Next

    def answered(self, world: World, answer: Chosen) -> Next:
        return state_based_actions(world, self.then, (*self.kept, the_entity(answer))) or self.then


def _losers(moment: Moment, since: Time) -> dict[Entity, str]:
    world = moment.world
    is_hurt = world.records.last_time(DamageDealt) > since or min(world.life.values()) <= 0
    if not (is_hurt or world.counters or world.records.last_time(DrawFailed) > since):
        return {}
    return {
        player: why
        for player, why in _reasons_to_lose(moment, since)
        if player not in world.lost and not forbidder(moment, Deed.LOSE_THE_GAME, player)
    }


def _reasons_to_lose(moment: Moment, since: Time) -> Iterator[tuple[Entity, str]]:
    world = moment.world
    for _, draw in world.records.of(DrawFailed, since + 1):
        yield draw.player, "had no card left to draw"  # 704.5b
    for player in world.in_the_game():
        if world.life[player] <= 0:
            yield player, "ran out of life"  # 704.5a
        elif player in world.counters and moment.counters(player).get("poison", 0) >= LETHAL_POISON:
            yield player, "has ten poison counters"  # 704.5c
    if any(world.identity[dealt.source].commander for _, dealt in world.records.of(DamageDealt, since + 1)):  # 704.6c
        totals: Counter[tuple[Entity, Entity]] = Counter()
        for _, dealt in world.records.of(DamageDealt):
            if dealt.combat and dealt.recipient in world.players and world.identity[dealt.source].commander:
                totals[dealt.recipient, world.identity[dealt.source].physical] += dealt.amount
        beaten = (player for (player, _), total in totals.items() if total >= LETHAL_COMMANDER_DAMAGE)
        yield from ((player, "has taken 21 combat damage from one commander") for player in beaten)


def _close_the_check(world: World, since: Time, then: Next) -> Next:
    """Deal with the tokens and commanders that have moved since the last one."""
    world.records.add_quietly(StateChecked())
    for _, move in world.records.of(Moved, since + 1):
        identity = world.identity[move.new]
        if move.zone not in (BATTLEFIELD, STACK) and identity.token:  # 704.5d
            remove(world, move.new)
        elif identity.commander and move.zone in (GRAVEYARD, EXILE) and move.new in world.location:
            then = _OfferCommandZone(move.new, then)
    return then


def _counted_down(moment: Moment) -> list[Entity]:
    faces = moment.notable.items()
    return [each for each, face in faces if face.abilities.last_chapter or not _WITH_COUNTERS.isdisjoint(face.types)]


def _used_up(moment: Moment) -> Iterator[Change]:
    for permanent in moment.derived(_counted_down):
        face, counters = moment.faces[permanent], moment.counters(permanent)
        if "Planeswalker" in face.types and "loyalty" not in counters:  # 704.5i
            yield _put_into_graveyard(permanent)
        elif "Battle" in face.types and "defense" not in counters and not _awaits(moment, permanent, LosesCounters):
            yield _put_into_graveyard(permanent)  # 704.5v
        elif 0 < face.abilities.last_chapter <= counters.get("lore", 0) and not _awaits(
            moment, permanent, GetsCounters
        ):
            yield sacrifice(permanent)  # 704.5s


def _awaits(moment: Moment, permanent: Entity, event: type) -> bool:
    world, moment.read_beyond_the_board = moment.world, True
    pending = (item.context for store in (world.triggered, world.on_stack) for item in store.all().values())
    return any(
        each.source == permanent and isinstance(each.ability, Triggered) and isinstance(each.ability.when, event)
        for each in pending
    )


def _without_toughness(moment: Moment) -> list[Change]:
    """704.5f"""
    return [
        _put_into_graveyard(p) for p, face in moment.notable.items() if face.toughness <= 0 and "Creature" in face.types
    ]


def _lethally_damaged(moment: Moment, since: Time) -> Iterator[Change]:
    """704.5g, 704.5h"""
    touched = {dealt.recipient for _, dealt in moment.world.records.of(DamageDealt, since + 1) if dealt.deathtouch}
    for creature in sorted({*moment.world.damage, *touched.intersection(moment.faces)}):
        face, damage = moment.faces[creature], moment.world.damage.get(creature) or 0
        lethal = face.toughness > 0 and (damage >= face.toughness or creature in touched)
        if lethal and "Creature" in face.types and not face.has(Keyword.INDESTRUCTIBLE):
            yield destroy(creature)


def _duplicate_legends(moment: Moment) -> list[tuple[Entity, list[Entity]]]:
    by_name = defaultdict(list)
    for permanent, face in moment.notable.items():
        if "Legendary" in face.supertypes and names_of(face):
            by_name[moment.controllers[permanent], face.name].append(permanent)
    return [(player, legends) for (player, _), legends in by_name.items() if len(legends) > 1]


def _older_worlds(moment: Moment) -> list[Change]:
    """704.5k. Nothing gives that supertype but entering or becoming a copy."""
    world = moment.world
    worlds = [each for each, face in moment.notable.items() if "World" in face.supertypes]
    arrivals = {each: world.now if each in moment.copied else world.permanent.history(each)[0].start for each in worlds}
    newest = [each for each, time in arrivals.items() if time == max(arrivals.values())]
    return [_put_into_graveyard(each) for each in worlds if [each] != newest]


def _auras(moment: Moment) -> list[Entity]:
    return [permanent for permanent, face in moment.notable.items() if "Aura" in face.subtypes]


def _wrongly_attached(moment: Moment) -> Iterator[Change]:
    """704.5p: reconfigure lets a creature become attached, but not stay so while it is one."""
    auras = moment.derived(_auras)
    for permanent in sorted({*auras, *moment.world.attachment}):
        host = moment.host(permanent)
        if host is None or moment.is_creature(permanent) or not can_attach(moment, permanent, host):
            card, cast = moment.world.identity[permanent].card, moment.cast_as(permanent)
            if card and cast and "bestow" in cast.options and permanent in auras:  # 702.103f
                moment.world.turned.set(permanent, card.front)
                yield SetAttachment(permanent, None)
            else:
                yield (
                    _put_into_graveyard(permanent) if permanent in auras else SetAttachment(permanent, None)
                )  # 704.5m-p
    roles = {
        (moment.host(each), moment.controllers[each]): each for each in auras if "Role" in moment.faces[each].subtypes
    }
    older = (each for each in auras if "Role" in moment.faces[each].subtypes and each not in roles.values())
    yield from map(_put_into_graveyard, older)  # 704.5y


def _opposite_counters(moment: Moment) -> Iterator[Change]:
    """704.5q"""
    for entity in sorted(moment.world.counters):
        counters = moment.counters(entity)
        if pairs := min(counters.get("+1/+1", 0), counters.get("-1/-1", 0)):
            yield from (ChangeCounters(entity, kind, -pairs) for kind in ("+1/+1", "-1/-1"))


def _update_combat(moment: Moment) -> None:
    """506.4: a permanent leaves combat when it changes sides or stops being a creature."""
    world = moment.world
    active = world.stage[GAME].active
    for creature in sorted({*world.attacking, *world.blocking}):
        changed_sides = (moment.controllers[creature] == active) != (creature in world.attacking)
        if world.is_multiplayer and creature in world.blocking:
            changed_sides = moment.controllers[creature] != player_attacked_by(moment, world.blocking[creature][0])
        if changed_sides or not moment.is_creature(creature):
            remove_from_combat(world, creature)


def _put_into_graveyard(permanent: Entity) -> Move:
    return Move(permanent, GRAVEYARD, Cause.RULE)
