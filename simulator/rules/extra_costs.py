"""601.2b: the choices of harmonize and splice. They come after the targets, so that those can be on the typed line."""

from msgspec.structs import replace

from simulator.model.components import StackItem
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.costs import creatures_worth_tapping, tapping, why_unaffordable
from simulator.queries.flagbearers import is_yet_to_obey, obedient_splices
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options
from simulator.queries.splicing import WITH_SPLICE, spliceable, spliced
from simulator.rules.announcing import ChooseTargets, MoreText
from simulator.rules.events import Ask, Event, Next
from simulator.rules.libraries import by_name, reveal
from simulator.rules.questions import card_options, entities, the_entity
from simulator.temporal import Entity


def extra_costs(spell: Entity, item: StackItem, then: Next) -> Next:
    then = _TapCreature(spell, then) if item.may_tap else then
    return _Splice(spell, then) if WITH_SPLICE in item.context.options else then


class _TapCreature(Event, frozen=True):
    """702.180b"""

    spell: Entity
    then: Next

    def run(self, world: World) -> Next:
        moment, item = present(world), world.on_stack[self.spell]
        able = creatures_worth_tapping(moment, item)
        is_needed = bool(able and why_unaffordable(moment, tapping(moment, item, None)))
        prompt = f"{name_of(moment, self.spell)}: choose a creature to tap, which takes its power off the cost"
        decision = Choose(item.context.controller, Topic.COST, prompt, options(moment, able), int(is_needed), 1)
        return Ask(decision, self) if able else self.answered(world, Chosen(()))

    def answered(self, world: World, answer: Chosen) -> Next:
        creature = next(iter(entities(answer)), None)
        world.on_stack.set(self.spell, tapping(present(world), world.on_stack[self.spell], creature))
        return self.then


class _Splice(MoreText, frozen=True):
    """702.47b: one card at a time, in the order in which their instructions will be followed."""

    spell: Entity
    then: Next
    cards: tuple[Entity, ...] = ()

    def run(self, world: World) -> Next:
        moment, item = present(world), world.on_stack[self.spell]
        if not (able := [card for card in spliceable(moment, item) if card not in self.cards]):
            return self.then
        owed = obedient_splices(moment, item, self.cards) if is_yet_to_obey(moment, item) else []
        if owed:
            able = [card for card in able if card in owed or self._leaves_a_way(moment, item, card)]
        prompt = f"{name_of(moment, self.spell)}: choose {'another' if self.cards else 'a'} card to splice onto it"
        choices = card_options(world, by_name(world, able))
        least = int(bool(owed) or not self.cards)
        return Ask(Choose(item.context.controller, Topic.COST, prompt, choices, least, private=True), self)

    def could_obey(self, moment: Moment, item: StackItem) -> bool:
        return bool(obedient_splices(moment, item, self.cards))

    def _leaves_a_way(self, moment: Moment, item: StackItem, card: Entity) -> bool:
        return bool(obedient_splices(moment, spliced(item, moment.face(card)), (*self.cards, card)))

    def answered(self, world: World, answer: Chosen) -> Next:
        if not answer.values:
            return self.then
        item, card = world.on_stack[self.spell], the_entity(answer)
        reveal(world, item.context.controller, [card])
        world.on_stack.set(self.spell, spliced(item, world.identity[card].face))
        return ChooseTargets(self.spell, replace(self, cards=(*self.cards, card)))
