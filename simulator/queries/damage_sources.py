"""609.7a: what a player may choose as a source of damage."""

from itertools import chain

from simulator.language.vocabulary import Zone
from simulator.model.components import Context
from simulator.model.records import AbilityActivated
from simulator.queries.moment import Moment
from simulator.queries.zones import contents, knows
from simulator.temporal import Entity


def choosable_sources(moment: Moment) -> list[Entity]:
    """Permanents, spells, what is in the command zone, and whatever is referred to from the stack or for later."""
    world = moment.world
    contexts = [world.on_stack[entity].context for entity in contents(world, Zone.STACK)]
    contexts += [waiting.context for store in (world.shield, world.delayed) for waiting in store.all().values()]
    in_command = contents(world, Zone.COMMAND)
    # A companion is kept in the command zone, but is outside the game (702.139a).
    commanding = (each for each in in_command if each in world.emblem or world.identity[each].commander)
    found = {*moment.faces, *commanding, *chain.from_iterable(map(_referred_to, contexts))}
    objects = (each for each in found if each and each in world.identity and each in world.location.ever)
    # 602.2a: a card in a hand is revealed as its ability is activated.
    revealed = {used.source for _, used in world.records.newest_first(AbilityActivated) if used.on_stack}
    return sorted(each for each in objects if each in revealed or knows(world, None, each))


def _referred_to(context: Context) -> tuple[Entity | None, ...]:
    named = (context.source, context.that_object, context.other_object, context.chosen_source)
    return (*named, *context.those, *context.followed, *sum(context.targets, ()))
