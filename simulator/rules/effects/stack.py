"""Countering spells and abilities (701.6)."""

from simulator.language import effects as e
from simulator.language.vocabulary import Zone
from simulator.model.records import AbilityCountered, Cause
from simulator.model.world import World
from simulator.rules.changes import Move
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.moving import remove


@perform.register
def _counter(effect: e.Counter, world: World, frame: Frame) -> Next:
    countered = [entity for entity in frame.select(world, effect.counter) if entity in world.on_stack]
    for ability in [entity for entity in countered if entity not in world.identity]:
        world.records.add(AbilityCountered(ability))
        remove(world, ability)
    return frame.propose(Move(spell, Zone.GRAVEYARD, Cause.COUNTERED) for spell in countered if spell in world.identity)
