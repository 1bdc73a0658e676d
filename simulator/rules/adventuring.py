"""715.3d, 720.3d: an Adventure's exile and an Omen's shuffle, which replace a resolving spell's move to a graveyard."""

from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.expressions import Ref
from simulator.language.members import EXILE, LIBRARY
from simulator.language.node import mentions
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Option
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.rules.changes import Move
from simulator.rules.events import Ask, Event, Next
from simulator.rules.proposing import Propose
from simulator.rules.replacers import Replacer, exile_by_the_rules, is_kept_from_a_graveyard, replacers
from simulator.rules.substituting import Replacing

_WHAT_IT_DOES = {"Adventure": "Exile it. You may play it from there.", "Omen": "Shuffle it into its owner's library."}


class AdventureOrOmen(Event, frozen=True):
    """616.1: the spell's controller may apply any other such effect in its place."""

    kind: str
    move: Move
    then: Next

    def run(self, world: World) -> Next:
        moment = present(world)
        others = [] if world.on_stack[self.move.object].then_exile else self._others(moment)  # 702.34a
        if all(self.kind == "Adventure" and _only_exiles(moment, each) for each in others):
            return self._as_usual()
        question = self._otherwise().question(moment, others)
        own = Option(self.kind.lower(), self.kind, _WHAT_IT_DOES[self.kind], self.move.object)
        return Ask(replace(question, options=(own, *question.options)), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        if answer.values[0] == self.kind.lower():
            return self._as_usual()
        moment = present(world)
        return self._otherwise().apply(moment, self._others(moment)[int(answer.values[0]) - 1])

    def _others(self, moment: Moment) -> list[Replacer]:
        found, spell = replacers(moment, self.move), self.move.object
        return found or [exile_by_the_rules(moment, spell)] * is_kept_from_a_graveyard(moment, spell)

    def _as_usual(self) -> Propose:
        is_an_omen = self.kind == "Omen"
        return Propose((replace(self.move, to=LIBRARY if is_an_omen else EXILE, shuffled=is_an_omen),), self.then)

    def _otherwise(self) -> Replacing:
        return Replacing(Propose((self.move,), self.then), 0, self.move)


def _only_exiles(moment: Moment, replacer: Replacer) -> bool:
    """To choose such an effect over the Adventure's own could only lose the leave to play the card."""
    effect, abilities = replacer.effect, moment.face(replacer.context.source).abilities.expanded
    is_plain = isinstance(effect, r.GoesInstead) and effect.instead is EXILE and not effect.then
    return is_plain and not mentions(abilities, Ref.EXILED_WITH_THIS)
