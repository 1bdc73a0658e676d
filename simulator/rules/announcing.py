"""601.2b-c: the choices made as a spell or ability goes on the stack: its mode, its X and its targets."""

from itertools import count

from msgspec.structs import replace

from simulator.language.abilities import Triggered
from simulator.language.english import mode_texts
from simulator.language.english.phrases import selector
from simulator.model.components import Context, StackItem
from simulator.model.records import BecameTarget
from simulator.model.world import World
from simulator.protocol.answers import Answer, Chosen, Number
from simulator.protocol.decisions import Choose, ChooseNumber, Option, Topic
from simulator.queries.costs import printed_cost, total_cost, why_unpayable
from simulator.queries.evaluation import amount
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options
from simulator.queries.targeting import legal_modes, target_options, why_untargetable
from simulator.rules.events import Ask, Event, Explainer, Next
from simulator.rules.questions import entities
from simulator.temporal import Entity


class Announce(Event, frozen=True):
    """The object is on the stack already. Each choice is written to it there."""

    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        item = world.on_stack[self.entity]
        if len(item.instructions.modes) == 1:
            return _ChooseX(self.entity, self.then).run(world)
        moment = present(world)
        face, context = moment.face(item.context.source), item.context
        texts = mode_texts(item.instructions, face)
        modes = tuple(Option(str(mode + 1), texts[mode]) for mode in legal_modes(moment, item.instructions, context))
        return Ask(Choose(context.controller, Topic.MODE, f"Choose a mode of {face.name}", modes), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        world.on_stack.set(self.entity, replace(world.on_stack[self.entity], mode=int(answer.values[0]) - 1))
        return _ChooseX(self.entity, self.then)


class _ChooseX(Event, frozen=True):
    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        item, moment = world.on_stack[self.entity], present(world)
        context = item.context
        if isinstance(item.instructions, Triggered) or not printed_cost(moment, context).pay.mana.xs:
            return _ChooseTargets(self.entity, self.then).run(world)
        most = next(x for x in count() if not _affordable(moment, replace(context, x=x + 1)))
        prompt = f"Choose X for {name_of(moment, self.entity)}"
        return Ask(ChooseNumber(context.controller, Topic.X, prompt, 0, most), self)

    def answered(self, world: World, answer: Number) -> Next:
        _choose(world, self.entity, x=answer.value)
        return _ChooseTargets(self.entity, self.then)


class _ChooseTargets(Explainer, frozen=True):
    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        item = world.on_stack[self.entity]
        context, targets = item.context, item.instructions.targets[item.mode]
        if len(context.targets) >= len(targets):
            return self.then
        moment, target = present(world), targets[len(context.targets)]
        legal = target_options(moment, targets, context)
        least = amount(moment, target.count.at_least, context)
        most = (
            len(legal)
            if target.count.at_most is None
            else min(len(legal), amount(moment, target.count.at_most, context))
        )
        while most > least and not self._can_afford(moment, item, legal[:most]):
            most -= 1
        prompt = f"{name_of(moment, self.entity)}: choose {selector(target)}"
        return Ask(Choose(context.controller, Topic.TARGET, prompt, options(moment, legal), least, most), self)

    def objection(self, world: World, answer: Answer) -> str | None:
        if not isinstance(answer, Chosen):
            return None
        item, moment = world.on_stack[self.entity], present(world)
        targets = item.instructions.targets[item.mode]
        legal = target_options(moment, targets, item.context)
        in_sight = {*moment.faces, *world.players, *world.on_stack.all()}
        for chosen in answer.values:
            if isinstance(chosen, int) and chosen in in_sight and chosen not in legal:
                wanted = selector(targets[len(item.context.targets)])
                unfit = f"{name_of(moment, chosen)} can't be chosen as {wanted} (601.2c)"
                return why_untargetable(moment, chosen, item.context) or unfit
        return None

    def answered(self, world: World, answer: Chosen) -> Next:
        _choose(world, self.entity, targets=(*world.on_stack[self.entity].context.targets, entities(answer)))
        return self

    @staticmethod
    def _can_afford(moment: Moment, item: StackItem, chosen: list[Entity]) -> bool:
        context = replace(item.context, targets=(*item.context.targets, tuple(chosen)))
        return isinstance(item.instructions, Triggered) or _affordable(moment, context)


def record_targets(world: World, entity: Entity) -> None:
    """Once the announcement is complete, its targets have become targets."""
    item = world.on_stack[entity]
    if item.instructions.targets[item.mode]:
        for target in dict.fromkeys(target for slot in item.context.targets for target in slot):
            world.records.add(BecameTarget(target, entity))


def _choose(world: World, entity: Entity, **choices: object) -> None:
    item = world.on_stack[entity]
    world.on_stack.set(entity, replace(item, context=replace(item.context, **choices)))


def _affordable(moment: Moment, context: Context) -> bool:
    return why_unpayable(moment, total_cost(moment, context), context) is None
