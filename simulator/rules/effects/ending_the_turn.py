"""724.1: an effect that ends the turn."""

from simulator.language import effects as e
from simulator.language.vocabulary import Cause, Duration, Step, Zone
from simulator.model.components import Stage
from simulator.model.records import Performed, StepBegan
from simulator.model.world import GAME, World
from simulator.rules.changes import Move
from simulator.rules.endings import expire
from simulator.rules.events import Event, Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.moving import remove
from simulator.rules.proposing import Propose
from simulator.rules.state_based import state_based_actions


@perform.of(e.EndTurn)
def _end_the_turn(effect: e.EndTurn, world: World, frame: Frame) -> Next:
    """724.1a, 724.1b. What was to follow the resolution never comes."""
    world.triggered.clear()
    world.records.add(Performed("end the turn", frame.context.controller))
    for ability in [each for each in world.on_stack if each not in world.identity]:
        remove(world, ability)
    spells = tuple(Move(spell, Zone.EXILE, Cause.RULE) for spell in sorted(world.on_stack))
    return Propose(spells, Frame(frame.program[1:], frame.context, _SkipToCleanup()))


class _SkipToCleanup(Event, frozen=True):
    """724.1c, 724.1d"""

    def run(self, world: World) -> Next:
        from simulator.rules.turns import empty_pools, turn_based_actions  # A turn resolves instructions like this.

        if unfinished := state_based_actions(world, self):
            return unfinished
        empty_pools(world, Step.END)
        world.attacking.clear()
        world.blocking.clear()
        expire(world, Duration.END_OF_COMBAT)
        stage = world.stage[GAME]
        world.stage.set(GAME, Stage(stage.turn, stage.active, Step.CLEANUP))
        world.records.add(StepBegan(Step.CLEANUP, stage.active))
        return turn_based_actions(world, stage.active, Step.CLEANUP)
