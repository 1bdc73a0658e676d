"""Rebound, an Adventure's exile and an Omen's shuffle, which replace a resolving spell's move to a graveyard."""

from typing import Literal

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import replacements as r
from simulator.language.costs import FREE
from simulator.language.expressions import Ref
from simulator.language.members import EXILE, LIBRARY
from simulator.language.node import mentions
from simulator.language.triggers import Beginning
from simulator.language.vocabulary import Step
from simulator.model.components import Context
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Option
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.rules.changes import Move
from simulator.rules.events import Ask, Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.proposing import Propose
from simulator.rules.replacers import Replacer, exile_by_the_rules, is_kept_from_a_graveyard, replacers
from simulator.rules.substituting import Replacing

_WHAT_IT_DOES = {
    "Adventure": "Exile it. You may play it from there.",  # 715.3d
    "Omen": "Shuffle it into its owner's library.",  # 720.3d
    "Rebound": "Exile it. You may cast it at the beginning of your next upkeep.",  # 702.88a
}
_REBOUND: e.Program = (
    e.Exile(Ref.THIS),
    e.Delay(Beginning(Step.UPKEEP, Ref.YOU), (e.CastNow(Ref.THAT_CARD, instead=FREE),)),
)


class OwnWayOut(Event, frozen=True):
    """616.1: the spell's controller may apply any other such effect in its place."""

    kind: Literal["Adventure", "Omen", "Rebound"]
    move: Move
    then: Next

    def run(self, world: World) -> Next:
        moment = present(world)
        others = self._others(moment)
        if all(self.kind == "Adventure" and _only_exiles(moment, each) for each in others):
            return self._as_usual(world)
        question = self._otherwise().question(moment, others)
        own = Option(self.kind.lower(), self.kind, _WHAT_IT_DOES[self.kind], self.move.object)
        return Ask(replace(question, options=(own, *question.options)), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        if answer.values[0] == self.kind.lower():
            return self._as_usual(world)
        moment = present(world)
        return self._otherwise().apply(moment, self._others(moment)[int(answer.values[0]) - 1])

    def _others(self, moment: Moment) -> list[Replacer]:
        found, spell = replacers(moment, self.move), self.move.object
        if self.kind == "Rebound":
            return found
        if moment.world.on_stack[spell].then_exile:  # 702.34a
            return []
        return found or [exile_by_the_rules(moment, spell)] * is_kept_from_a_graveyard(moment, spell)

    def _as_usual(self, world: World) -> Next:
        spell, is_an_omen = self.move.object, self.kind == "Omen"
        if self.kind == "Rebound":
            return Frame(_REBOUND, Context(spell, world.on_stack[spell].context.controller), self.then)
        return Propose((replace(self.move, to=LIBRARY if is_an_omen else EXILE, shuffled=is_an_omen),), self.then)

    def _otherwise(self) -> Replacing:
        return Replacing(Propose((self.move,), self.then), 0, self.move)


def _only_exiles(moment: Moment, replacer: Replacer) -> bool:
    """To choose such an effect over the Adventure's own could only lose the leave to play the card."""
    effect, abilities = replacer.effect, moment.face(replacer.context.source).abilities.expanded
    is_plain = isinstance(effect, r.GoesInstead) and effect.instead is EXILE and not effect.then
    return is_plain and not mentions(abilities, Ref.EXILED_WITH_THIS)
