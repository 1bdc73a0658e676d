"""702.26: phasing. What is phased out has no components, and gets back from the past those that it had."""

from collections.abc import Iterable
from typing import Any

from simulator.language.vocabulary import Keyword
from simulator.model.components import PhasedOut
from simulator.model.records import Performed, TurnBegan
from simulator.model.world import World
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.zones import is_around
from simulator.rules.moving import remove
from simulator.temporal import Entity, TemporalMap


def phase_out(world: World, permanents: Iterable[Entity], until: Entity | None = None, *, taps: bool = False) -> None:
    """702.26g, 702.26h: what is attached goes with its host, even if it was to phase out by itself."""
    controllers, hosts = present(world).controllers, {each: on.host for each, on in world.attachment.items()}
    going = {each: PhasedOut(controllers[each], until=until, taps=taps) for each in permanents}
    while worn := [each for each, host in hosts.items() if host in going]:
        going |= {each: PhasedOut(controllers[each], host=hosts.pop(each)) for each in worn}
    for permanent, phased in sorted(going.items()):
        world.records.add(Performed("phase out", phased.player, permanent))
        world.phased_out.set(permanent, phased)
        remove(world, permanent)


def phase_for_the_turn(world: World, player: Entity) -> None:
    """502.1: both at once."""
    moment = present(world)
    going = [each for each in moment.derived(_with_phasing) if moment.controllers[each] == player]
    if going or world.phased_out:
        away, players = world.phased_out.items(), (player, *_passed_over(world, player))
        coming = [each for each, phased in away if phased.player in players and not (phased.host or phased.until)]
        phase_out(world, going)
        _phase_in(world, coming)


def _passed_over(world: World, player: Entity) -> list[Entity]:
    """702.26n: those who have left the game, and whose turns would have begun just before this one."""
    turns = (turn for _, turn in world.records.newest_first(TurnBegan))
    if not world.departed or next(turns).extra:
        return []
    last, seats = next((turn.player for turn in turns if not turn.extra), player), len(world.players)
    return [each for each in world.departed if 0 < (each - last) % seats < (player - last) % seats]


def phase_in_the_released(world: World) -> None:
    """610.4"""
    held = {each: phased.until for each, phased in world.phased_out.items() if phased.until}
    _phase_in(world, [each for each, by in held.items() if not is_around(world, by)])


def _with_phasing(moment: Moment) -> list[Entity]:
    return [each for each, face in moment.notable.items() if Keyword.PHASING in face.abilities.keywords]


def _phase_in(world: World, permanents: list[Entity]) -> None:
    for permanent in sorted(permanents):
        absence = world.phased_out.latest(permanent)
        world.phased_out.discard(permanent)
        kept: list[TemporalMap[Any]] = [world.location, world.permanent, world.tapped, world.counters]
        kept += [world.attachment, world.copy_of, world.turned, world.flipped]
        kept += [world.damage] * (world.records.last_time(TurnBegan) < absence.start)  # 514.2
        for component in kept:
            if (value := component.at(permanent, absence.start - 1)) is not None:
                component.set(permanent, value)
        if words := world.named.at(permanent, absence.start - 1):  # More may have been named while it was away.
            world.named.set(permanent, (*words, *(world.named.get(permanent) or ())))
        if absence.value.taps:
            world.tapped.set(permanent, True)
        world.records.add(Performed("phase in", absence.value.player, permanent))
        _phase_in(world, [each for each, phased in world.phased_out.items() if phased.host == permanent])
