"""What is said of manual cards and table commands, so that nothing is half automated in silence."""

from collections.abc import Iterable, Iterator

from simulator.language.vocabulary import Cause, Zone
from simulator.model import records as r
from simulator.model.world import World
from simulator.queries.layers import present
from simulator.rules.by_hand import DoneByHand
from simulator.temporal import Entity, Time


def manual_lines(world: World, records: Iterable[r.Record]) -> Iterator[tuple[str, Entity | None]]:
    """For records of one kind."""
    for record in records:
        if type(record) not in (DoneByHand, r.SpellCast, r.Moved):
            return
        match record:
            case DoneByHand(player, words, None):
                yield f"{world.names[player]}, by hand: {words}", player
            case DoneByHand(player, words, int(owner)):
                yield f"{world.names[owner]} does not let {world.names[player]} {words}", owner
            case r.SpellCast(spell, player) if (face := world.identity[spell].face).manual:
                yield f"{face.name} is a manual card: its text is the players' to apply", player
            case r.Moved(old, _, Zone.STACK, zone, Cause.RESOLVED, player) if zone is not Zone.BATTLEFIELD:
                if (face := world.identity[old].face).manual:
                    yield f"{face.name} resolves: its text is the players' to apply now (help manual)", player
            case r.Moved(_, new, _, Zone.BATTLEFIELD, _, player) if (face := world.identity[new].face).manual:
                yield f"{face.name} is on the battlefield: its text is the players' to apply (help manual)", player


def has_text_to_apply(world: World, seat: Entity, after: Time) -> bool:
    """Whether a manual card of the seat has since resolved, entered, left or attacked. All of that is public."""
    for _, record in world.records.during(after + 1):
        match record:
            case r.Moved(old, new, origin, zone, cause, player) if player == seat:
                in_play = cause is Cause.RESOLVED or origin is Zone.BATTLEFIELD
                if (in_play or zone is Zone.BATTLEFIELD) and world.identity[old if in_play else new].face.manual:
                    return True
            case r.Attacked(creature, _, player) if player == seat and present(world).face(creature).manual:
                return True
    return False
