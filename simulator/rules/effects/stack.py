"""Countering spells and abilities (701.6)."""

from simulator.language import effects as e
from simulator.language.costs import Cost, Symbols
from simulator.language.vocabulary import Zone
from simulator.model.components import Context
from simulator.model.records import AbilityCountered, Cause
from simulator.model.world import World
from simulator.queries.costs import why_unpayable
from simulator.queries.layers import present
from simulator.queries.naming import name_of
from simulator.rules.changes import Move
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.moving import remove
from simulator.rules.paying import GoOn, Pay
from simulator.rules.questions import said_yes, yes_or_no


@perform.register
def _counter(effect: e.Counter, world: World, frame: Frame) -> Next:
    countered = [entity for entity in frame.select(world, effect.counter) if entity in world.on_stack]
    if countered and effect.unless_pays:  # 118.12a
        moment, cost = present(world), Cost(Symbols(effect.unless_pays))
        payer = Context(countered[0], moment.controller(countered[0]))
        if frame.replies and said_yes(frame.replies[0]):
            return Pay(cost, payer, GoOn(frame.next()))
        if not frame.replies and not why_unpayable(moment, cost, payer):
            prompt = f"Pay {effect.unless_pays}, so that {name_of(moment, countered[0])} is not countered?"
            return frame.ask(yes_or_no(payer.controller, prompt))
    for ability in [entity for entity in countered if entity not in world.identity]:
        world.records.add(AbilityCountered(ability))
        remove(world, ability)
    return frame.propose(
        Move(spell, Zone.GRAVEYARD, Cause.COUNTERED) for spell in countered if spell in world.identity
    )
