"""702.88a: rebound, which is one of the effects that can replace a resolving spell's move to the graveyard."""

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.costs import FREE
from simulator.language.expressions import Ref
from simulator.language.triggers import Beginning
from simulator.language.vocabulary import Step
from simulator.model.components import Context
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Option
from simulator.queries.layers import present
from simulator.rules.changes import Move
from simulator.rules.events import Ask, Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.proposing import Propose
from simulator.rules.replacers import replacers
from simulator.rules.substituting import Replacing

_REBOUND: e.Program = (
    e.Exile(Ref.THIS),
    e.Delay(Beginning(Step.UPKEEP, Ref.YOU), (e.CastNow(Ref.THAT_CARD, instead=FREE),)),
)


class Rebound(Event, frozen=True):
    """616.1: the spell's controller may apply any other such effect in its place."""

    move: Move
    then: Next

    def run(self, world: World) -> Next:
        moment, spell = present(world), self.move.object
        if not (others := replacers(moment, self.move)):
            return self._rebound(world)
        question = self._otherwise().question(moment, others)
        rebound = Option("rebound", "Rebound", "Exile it. You may cast it at the beginning of your next upkeep.", spell)
        return Ask(replace(question, options=(rebound, *question.options)), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        return self._rebound(world) if answer.values[0] == "rebound" else self._otherwise().answered(world, answer)

    def _rebound(self, world: World) -> Next:
        spell = self.move.object
        return Frame(_REBOUND, Context(spell, world.on_stack[spell].context.controller), self.then)

    def _otherwise(self) -> Replacing:
        return Replacing(Propose((self.move,), self.then), 0, self.move)
