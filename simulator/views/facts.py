"""Facts that set the pace of a game. All but the last are public."""

from collections.abc import Iterable

from simulator.language.card import Face
from simulator.language.vocabulary import Keyword, Zone
from simulator.model.world import World
from simulator.protocol.answers import Activate
from simulator.queries.actions import why_not
from simulator.queries.layers import present
from simulator.queries.mana_sources import pool
from simulator.queries.zones import contents
from simulator.temporal import Entity


def might_act(world: World, seat: Entity, *, cards_need_mana: bool) -> bool:
    """Whether anything but passing could be legal, for all that the other players can tell."""
    moment = present(world)
    has_mana, has_other_ability = bool(pool(moment, seat)), False
    for permanent in moment.permanents(seat):
        for number, ability in enumerate(moment.faces[permanent].abilities.activated, start=1):
            usable = why_not(moment, seat, Activate(permanent, number)) is None
            if usable and not ability.is_mana_ability:
                return True
            # An outlet that sacrifices other permanents is worth a stop in itself.
            has_other_ability |= usable and ability.cost.sacrifice is not None and not ability.cost.pay.tap
            has_mana |= usable
    return has_other_ability or (bool(contents(world, Zone.HAND, seat)) and (has_mana or not cards_need_mana))


def was_responded_to(world: World, item: Entity) -> bool:
    """Whether another player has put anything on the stack above this."""
    placed = world.on_stack.history(item)[0]
    later = world.on_stack.changed_during(placed.start, world.now)
    return any(
        each.entity > item and each.value.context.controller != placed.value.context.controller for each in later
    )


def free_instants(deck: Iterable[Face]) -> list[str]:
    """The cards that can be cast on another player's turn with no mana."""
    fast = (face for face in deck if "Instant" in face.types or face.has(Keyword.FLASH))
    return sorted({face.name for face in fast if face.cost and face.cost.value == 0})
