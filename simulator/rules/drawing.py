"""121: drawing cards."""

from msgspec.structs import replace

from simulator.language.effects import Draw
from simulator.language.english import program_text
from simulator.language.laws import Deed
from simulator.language.members import BATTLEFIELD, DRAWN, HAND, LIBRARY
from simulator.language.replacements import InsteadOfDrawing, More
from simulator.model.components import Context
from simulator.model.records import DrawFailed
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.choices import Reserved, can_follow
from simulator.queries.evaluation import fits, holds
from simulator.queries.laws import forbidder
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of
from simulator.queries.zones import contents, zone_of
from simulator.rules.changes import Applied, Move
from simulator.rules.events import Ask, Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.libraries import keep_on_show
from simulator.rules.proposing import Propose
from simulator.rules.questions import said_yes, yes_or_no
from simulator.rules.replacers import Replacer, any_standing_replacers, increased, standing_replacers
from simulator.temporal import Entity

_AT_A_TIME = "draws at a time"


class DrawCards(Event, frozen=True):
    """121.2: one at a time."""

    player: Entity
    count: int
    then: Next
    applied: Applied = ()
    is_whole: bool = True
    """Whether none of the cards that were to be drawn together has been yet (121.2a)."""
    replaced_by: Entity | None = None
    """The source of the replacement effect whose draws these are."""

    def run(self, world: World) -> Next:
        moment = present(world)
        if self.count <= 0 or forbidder(moment, Deed.DRAW, self.player):
            return self.then
        keep_on_show(moment)  # 401.5: each card is on top for a moment.
        if (world.roaming or any_standing_replacers(moment)) and (found := self._replacers(moment)):
            return self._ask_which(moment, found) if _order_matters(found) else self._apply(found[0])
        if library := contents(world, LIBRARY, self.player):
            return Propose((Move(library[-1], HAND, DRAWN, source=self.replaced_by),), self._rest())
        world.records.add(DrawFailed(self.player))  # 121.4
        return self.then

    def answered(self, world: World, answer: Chosen) -> Next:
        return self._apply(self._replacers(present(world))[int(answer.values[0]) - 1])

    def _rest(self) -> Next:
        return replace(self, count=self.count - 1, is_whole=False) if self.count > 1 else self.then

    def _ask_which(self, moment: Moment, found: list[Replacer]) -> Ask:
        """616.1"""
        sources = enumerate((each.context.source for each in found), start=1)
        choices = tuple(Option(str(number), name_of(moment, source), "", source) for number, source in sources)
        return Ask(Choose(self.player, Topic.REPLACEMENT, "Which effect applies first to the draw?", choices), self)

    def _apply(self, replacer: Replacer) -> Next:
        applied = (*self.applied, replacer.key)
        if _is_about_the_number(replacer):
            assert isinstance(replacer.effect, More)
            return replace(self, count=increased(replacer.effect, self.count), applied=applied)
        return _Replaced(replace(self, count=1, then=self._rest(), applied=applied, is_whole=False), replacer)

    def _replacers(self, moment: Moment) -> list[Replacer]:
        world = moment.world
        found = standing_replacers(moment, More) + standing_replacers(moment, InsteadOfDrawing)
        for card, face in sorted(world.roaming.items()):
            context, effects = Context(card, world.identity[card].owner), face.abilities.of(InsteadOfDrawing)
            found += [Replacer((card, 0), effect, context) for effect in effects if effect.zone is zone_of(world, card)]
        found = [each for each in found if each.key not in self.applied and self._applies(moment, each)]
        return list(filter(_is_about_the_number, found)) or found  # 616.1g

    def _applies(self, moment: Moment, replacer: Replacer) -> bool:
        effect, context = replacer.effect, replacer.context
        if isinstance(effect, More):
            return (
                (effect.more == "draws" or (effect.more == _AT_A_TIME and self.is_whole))
                and fits(moment, effect.for_, self.player, context)
                and holds(moment, effect.if_, context)
            )
        assert isinstance(effect, InsteadOfDrawing)
        is_active = effect.zone is not BATTLEFIELD or context.source in moment.faces or replacer.key[1] < 0
        is_active = is_active and (effect.zone is BATTLEFIELD or context.source not in moment.faces)
        possible = not effect.optional or can_follow(moment, effect.instead_of_drawing[0], context, Reserved(), set())
        is_theirs = fits(moment, effect.for_, self.player, context)
        return is_active and possible and is_theirs and holds(moment, effect.if_, replace(context, the_one=self.player))


def _is_about_the_number(replacer: Replacer) -> bool:
    return isinstance(replacer.effect, More) and replacer.effect.more == _AT_A_TIME


def _order_matters(found: list[Replacer]) -> bool:
    """Those that are optional are offered one after another, and those that give more draws all apply in the end."""

    def outcome(each: Replacer) -> object:
        if isinstance(each.effect, InsteadOfDrawing):
            return each.effect.optional or (each.effect, each.context.controller)
        return More

    return len(set(map(outcome, found))) > 1


class _Replaced(Event, frozen=True):
    draw: DrawCards
    replacer: Replacer

    def run(self, world: World) -> Next:
        effect, context = self.replacer.effect, self.replacer.context
        if isinstance(effect, More):
            return replace(self.draw, count=effect.times + effect.plus, replaced_by=context.source)
        assert isinstance(effect, InsteadOfDrawing)
        if effect.instead_of_drawing == (Draw(1),):  # 614.5: it is the same draw, which this can't replace again.
            return replace(self.draw, player=context.controller, replaced_by=context.source)
        if not effect.optional:
            return self._instead(world, effect)
        face = present(world).face(context.source)
        prompt = f"{face.name}: instead of drawing, {program_text(effect.instead_of_drawing, face).removesuffix('.')}?"
        return Ask(yes_or_no(context.controller, prompt), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        assert isinstance(self.replacer.effect, InsteadOfDrawing)
        return self._instead(world, self.replacer.effect) if said_yes(answer) else self.draw

    def _instead(self, world: World, effect: InsteadOfDrawing) -> Next:
        return Frame(effect.instead_of_drawing, replace(self.replacer.context, since=world.now), self.draw.then)
