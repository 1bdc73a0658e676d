"""What the screens say of commanders."""

from collections import Counter

from simulator.language.vocabulary import Zone
from simulator.model.records import DamageDealt
from simulator.model.world import World
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def commander_damage(moment: Moment, player: Entity) -> tuple[tuple[str, int], ...]:
    """903.10a: the combat damage that a player has taken from each commander, in the form of counters."""
    world, totals = moment.world, Counter[Entity]()
    for _, dealt in world.records.of(DamageDealt, 0, moment.now) if _has_commanders(world) else ():
        if dealt.combat and dealt.recipient == player and (source := world.identity[dealt.source]).commander:
            totals[source.physical] += dealt.amount * (source.owner in world.in_the_game(moment.time))
    return tuple((f"from {_short_name(world, card)}", total) for card, total in totals.items() if total)


def command_handles(moment: Moment) -> dict[Entity, str]:
    """With three or four players, a commander keeps its handle while the others come and go."""
    world = moment.world
    cards = sorted(moment.contents(Zone.COMMAND), key=lambda card: world.identity[card].owner)
    originals = world.identity.all(at=0).items() if cards and world.is_multiplayer else ()
    order = sorted(card for card, identity in originals if identity.commander)
    order += [physical for card in cards if (physical := world.identity[card].physical) not in order]
    return {card: f"z{order.index(world.identity[card].physical) + 1}" for card in cards}


def _short_name(world: World, commander: Entity) -> str:
    """With its owner's, where several opponents could have the same commander."""
    identity = world.identity[commander]
    name = identity.face.name.partition(",")[0]
    return f"{world.names[identity.owner]}'s {name}" if world.is_multiplayer else name


def _has_commanders(world: World) -> bool:
    if _has_commanders not in world.of_the_past:
        world.of_the_past[_has_commanders] = any(each.commander for each in world.identity.all(at=0).values())
    return bool(world.of_the_past[_has_commanders])
