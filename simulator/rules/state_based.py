"""704: state-based actions."""

from collections import defaultdict
from collections.abc import Iterator

from simulator.language.vocabulary import Keyword, Zone
from simulator.model.records import Cause, DamageDealt, DrawFailed, Moved, PlayerLost, StateChecked
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Topic
from simulator.protocol.views import Outcome
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import options
from simulator.queries.targeting import can_attach
from simulator.rules.changes import Change, ChangeCounters, Move, SetAttachment, destroy
from simulator.rules.events import Ask, Event, GameOver, Next
from simulator.rules.moving import remove, remove_from_combat
from simulator.rules.proposing import Propose
from simulator.rules.questions import the_entity
from simulator.temporal import Entity, Time

LETHAL_POISON = 10


def state_based_actions(world: World, then: Next, kept: tuple[Entity, ...] = ()) -> Next | None:
    """The event that performs all that apply, at once (704.3), or None if none do."""
    moment, records = present(world), world.records
    since = records.last_time(StateChecked)
    if losers := dict(_losers(moment, since)):
        return lose(world, losers)
    changes: list[Change] = []
    for player, namesakes in moment.derived(_duplicate_legends):  # 704.5j
        if set(kept).isdisjoint(namesakes):
            prompt = f"Choose the {moment.faces[namesakes[0]].name} that stays"
            return Ask(Choose(player, Topic.LEGEND, prompt, options(moment, namesakes)), _KeepLegend(kept, then))
        changes += [_put_into_graveyard(legend) for legend in namesakes if legend not in kept]
    changes += moment.derived(_without_toughness)
    if world.damage.all():
        changes += _lethally_damaged(moment, since)
    if moment.derived(_auras) or len(world.attachment.all()):
        changes += _wrongly_attached(moment)
    if world.counters.all():
        changes += _opposite_counters(moment)
    if world.attacking.all() or world.blocking.all():
        _update_combat(moment)
    if max(records.last_time(Moved), records.last_time(DamageDealt)) > since:
        _end_stray_tokens(world, since)
        records.add(StateChecked())
    return Propose(tuple(changes), then) if changes else None


def lose(world: World, reasons: dict[Entity, str]) -> GameOver:
    """104.2a, 104.4a"""
    for player, reason in reasons.items():
        world.records.add(PlayerLost(player, reason))
    winner = next((player for player in world.players if player not in reasons), None)
    return GameOver(Outcome(winner, " and ".join(f"{world.names[player]} {why}" for player, why in reasons.items())))


class _KeepLegend(Event, frozen=True):
    kept: tuple[Entity, ...]
    then: Next

    def answered(self, world: World, answer: Chosen) -> Next:
        return state_based_actions(world, self.then, (*self.kept, the_entity(answer))) or self.then


def _losers(moment: Moment, since: Time) -> Iterator[tuple[Entity, str]]:
    world = moment.world
    for _, draw in world.records.of(DrawFailed, since + 1):
        yield draw.player, "had no card left to draw"  # 704.5b
    for player in world.players:
        if world.life[player] <= 0:
            yield player, "ran out of life"  # 704.5a
        elif player in world.counters and moment.counters(player).get("poison", 0) >= LETHAL_POISON:
            yield player, "has ten poison counters"  # 704.5c


def _end_stray_tokens(world: World, since: Time) -> None:
    """704.5d"""
    for _, move in world.records.of(Moved, since + 1):
        if move.zone is not Zone.BATTLEFIELD and world.identity[move.new].token:
            remove(world, move.new)


def _without_toughness(moment: Moment) -> list[Change]:
    """704.5f"""
    return [
        _put_into_graveyard(p) for p, face in moment.faces.items() if face.toughness <= 0 and "Creature" in face.types
    ]


def _lethally_damaged(moment: Moment, since: Time) -> Iterator[Change]:
    """704.5g, 704.5h"""
    touched = {dealt.recipient for _, dealt in moment.world.records.of(DamageDealt, since + 1) if dealt.deathtouch}
    for creature, damage in sorted(moment.world.damage.all().items()):
        face = moment.faces[creature]
        lethal = face.toughness > 0 and (damage >= face.toughness or creature in touched)
        if lethal and "Creature" in face.types and not face.has(Keyword.INDESTRUCTIBLE):
            yield destroy(creature)


def _duplicate_legends(moment: Moment) -> list[tuple[Entity, list[Entity]]]:
    by_name = defaultdict(list)
    for permanent, face in moment.faces.items():
        if "Legendary" in face.supertypes:
            by_name[moment.controllers[permanent], face.name].append(permanent)
    return [(player, legends) for (player, _), legends in by_name.items() if len(legends) > 1]


def _auras(moment: Moment) -> list[Entity]:
    return [permanent for permanent, face in moment.faces.items() if "Aura" in face.subtypes]


def _wrongly_attached(moment: Moment) -> Iterator[Change]:
    auras = moment.derived(_auras)
    for permanent in sorted({*auras, *moment.world.attachment.all()}):
        host = moment.host(permanent)
        if host is None or not can_attach(moment, permanent, host):
            yield (_put_into_graveyard(permanent) if permanent in auras else SetAttachment(permanent, None))  # 704.5m-p


def _opposite_counters(moment: Moment) -> Iterator[Change]:
    """704.5q"""
    for entity in sorted(moment.world.counters.all()):
        counters = moment.counters(entity)
        if pairs := min(counters.get("+1/+1", 0), counters.get("-1/-1", 0)):
            yield from (ChangeCounters(entity, kind, -pairs) for kind in ("+1/+1", "-1/-1"))


def _update_combat(moment: Moment) -> None:
    """506.4: a permanent leaves combat when it changes sides or stops being a creature."""
    world = moment.world
    active = world.stage[GAME].active
    for creature in sorted({*world.attacking.all(), *world.blocking.all()}):
        changed_sides = (moment.controllers[creature] == active) != (creature in world.attacking)
        if changed_sides or not moment.is_creature(creature):
            remove_from_combat(world, creature)


def _put_into_graveyard(permanent: Entity) -> Move:
    return Move(permanent, Zone.GRAVEYARD, Cause.RULE)
