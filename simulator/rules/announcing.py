"""601.2b-d: the choices made as a spell or ability goes on the stack: its modes, X, targets and division."""

from functools import lru_cache
from itertools import chain, combinations, islice
from math import comb

from msgspec.structs import replace

from simulator.language.abilities import CastWith, Instructions, Spell, Triggered
from simulator.language.effects import Damage, PutCounters
from simulator.language.english import mode_texts
from simulator.language.english.phrases import selector
from simulator.language.english.words import THIS, listed
from simulator.language.expressions import Target
from simulator.language.node import walk
from simulator.language.vocabulary import Zone
from simulator.model.components import StackItem
from simulator.model.records import BecameTarget, Performed
from simulator.model.world import World
from simulator.protocol.answers import Answer, Chosen, Division, Number
from simulator.protocol.decisions import Choose, ChooseNumber, Divide, Option, Share, Topic
from simulator.queries.announcements import (
    affordable_targets,
    discounted_sets,
    legal_mode_sets,
    legal_xs,
    takes_x,
    with_modes,
    with_targets,
)
from simulator.queries.costs import depends_on_targets, why_unaffordable
from simulator.queries.evaluation import amount
from simulator.queries.flagbearers import demanded_targets
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options, prompt_of
from simulator.queries.repeats import payable_counts, repeated
from simulator.queries.targeting import groups, why_untargetable
from simulator.rules.events import Ask, Event, Explainer, Next
from simulator.rules.questions import entities
from simulator.temporal import Entity

_MOST_LISTED = 2000
_in_words = lru_cache(maxsize=1024)(selector)


class MoreText(Event, frozen=True):
    """A step after the targets that can add text, and so more targets."""

    def could_obey(self, moment: Moment, item: StackItem) -> bool:
        """601.2c: whether one of those could be the target that an effect demands."""
        raise NotImplementedError


class Announce(Event, frozen=True):
    """The object is on the stack already. Each choice is written to it there."""

    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        item = world.on_stack[self.entity]
        if not item.instructions.modal:
            return self._with(world, (0,)).run(world)
        moment = present(world)
        face, sets = moment.face(item.context.source), legal_mode_sets(moment, item)
        texts, sizes = mode_texts(item.instructions, face), {len(modes) for modes in sets}
        offered = tuple(Option(str(mode + 1), texts[mode]) for mode in sorted({m for modes in sets for m in modes}))
        any_will_do = len(sets) == sum(comb(len(offered), size) for size in range(min(sizes), max(sizes) + 1))
        needed = () if any_will_do and not item.instructions.modal.repeats else sets
        allowed = tuple(tuple(sorted(str(mode + 1) for mode in modes)) for modes in needed)
        prompt = f"Choose {'a mode' if max(sizes) == 1 else 'modes'} of {face.name}"
        return Ask(
            Choose(item.context.controller, Topic.MODE, prompt, offered, min(sizes), max(sizes), allowed=allowed), self
        )

    def answered(self, world: World, answer: Chosen) -> Next:
        return self._with(world, tuple(sorted(int(mode) - 1 for mode in answer.values)))

    def _with(self, world: World, modes: tuple[int, ...]) -> Event:
        world.on_stack.set(self.entity, with_modes(world.on_stack[self.entity], modes))
        return _ChooseRepeats(self.entity, self.then)


class _ChooseRepeats(Event, frozen=True):
    """For multikicker and its like, when the option was given once."""

    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        item, moment = world.on_stack[self.entity], present(world)
        if not (item.context.options and (way := self._repeatable(moment, item))):
            return _ChooseX(self.entity, self.then).run(world)
        counts = list(payable_counts(moment, item, way)) or [1]
        prompt = f"How many times is {name_of(moment, self.entity)}'s {way.cast_with} paid?"
        return Ask(ChooseNumber(item.context.controller, Topic.COST, prompt, counts[0], counts[-1]), self)

    def answered(self, world: World, answer: Number) -> Next:
        item = world.on_stack[self.entity]
        way = self._repeatable(present(world), item)
        assert way
        world.on_stack.set(self.entity, repeated(item, way, answer.value))
        return _ChooseX(self.entity, self.then)

    def _repeatable(self, moment: Moment, item: StackItem) -> CastWith | None:
        ways = moment.face(self.entity).abilities.of(CastWith) if isinstance(item.context.ability, Spell) else ()
        return next((way for way in ways if way.repeatable and item.context.options.count(way.cast_with) == 1), None)


class _ChooseX(Event, frozen=True):
    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        item = world.on_stack[self.entity]
        if not takes_x(item):
            return ChooseTargets(self.entity, self.then).run(world)
        moment, player = present(world), item.context.controller
        xs, prompt = list(legal_xs(moment, item)) or [0], f"Choose X for {name_of(moment, self.entity)}"
        if len(xs) == xs[-1] - xs[0] + 1:
            return Ask(ChooseNumber(player, Topic.X, prompt, xs[0], xs[-1]), self)
        return Ask(Choose(player, Topic.X, prompt, tuple(Option(f"x={x}", f"X = {x}") for x in xs)), self)

    def answered(self, world: World, answer: Number | Chosen) -> Next:
        x = answer.value if isinstance(answer, Number) else int(str(answer.values[0]).removeprefix("x="))
        item = world.on_stack[self.entity]
        world.on_stack.set(self.entity, replace(item, context=replace(item.context, x=x)))
        return ChooseTargets(self.entity, self.then)


class ChooseTargets(Explainer, frozen=True):
    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        item = world.on_stack[self.entity]
        context = item.context
        if len(context.targets) >= len(item.targets):
            return _DivideAmongTargets(self.entity, self.then).run(world) if item.targets else self.then
        moment, target = present(world), item.targets[len(context.targets)]
        legal = self._options(moment, item)
        least, most = self._sizes(moment, item, target, legal)
        demanded = self._demanded(moment, item, legal)
        legal = demanded if demanded and most == 1 else legal
        allowed = target_sets(moment, target, legal, range(least, most + 1), demanded)
        if discounted := discounted_sets(moment, item):
            allowed = tuple(each for each in discounted if not allowed or each in allowed)
            least, most = len(discounted[0]), len(discounted[-1])
        prompt = prompt_of(name_of(moment, self.entity), f"choose {_in_words(target)}")
        decision = Choose(context.controller, Topic.TARGET, prompt, options(moment, legal), least, most)
        return Ask(replace(decision, allowed=allowed), self)

    def _options(self, moment: Moment, item: StackItem) -> list[Entity]:
        """115.5"""
        found = list(dict.fromkeys(chain(*discounted_sets(moment, item)))) or affordable_targets(moment, item)
        return [each for each in found if each != self.entity]

    def _demanded(self, moment: Moment, item: StackItem, legal: list[Entity]) -> list[Entity]:
        demanded = demanded_targets(moment, item, legal)
        return [] if demanded and isinstance(self.then, MoreText) and self.then.could_obey(moment, item) else demanded

    @staticmethod
    def _sizes(moment: Moment, item: StackItem, target: Target, legal: list[Entity]) -> tuple[int, int]:
        context, limits = item.context, target.count
        least = min(amount(moment, limits.at_least, context), len(legal))
        most = len(legal) if limits.at_most is None else min(len(legal), amount(moment, limits.at_most, context))
        if (divided := _divided(moment, item)) and divided[0] == target.slot:  # 601.2d
            most = min(most, divided[1])
        if not isinstance(context.ability, Triggered) and depends_on_targets(moment, item):
            while most > least and why_unaffordable(moment, with_targets(item, tuple(legal[:most]))):
                most -= 1
        return max(min(least, most), 0), max(most, 0)

    def objection(self, world: World, answer: Answer) -> str | None:
        if not isinstance(answer, Chosen):
            return None
        item, moment = world.on_stack[self.entity], present(world)
        legal = self._options(moment, item)
        in_sight = {*moment.faces, *world.players, *world.on_stack}
        for chosen in answer.values:
            if isinstance(chosen, int) and chosen in in_sight and chosen not in legal:
                wanted = selector(item.targets[len(item.context.targets)]).replace(THIS, name_of(moment, self.entity))
                unfit = f"{name_of(moment, chosen)} can't be chosen as {wanted} (601.2c)"
                return why_untargetable(moment, chosen, item.context) or unfit
        demanded = self._demanded(moment, item, legal)
        if demanded and answer.values and set(demanded).isdisjoint(answer.values):
            return f"{listed([name_of(moment, each) for each in demanded], 'or')} must be a target (601.2c)"
        return None

    def answered(self, world: World, answer: Chosen) -> Next:
        world.on_stack.set(self.entity, with_targets(world.on_stack[self.entity], entities(answer)))
        return self


def target_sets(
    moment: Moment, target: Target, legal: list[Entity], sizes: range, demanded: list[Entity]
) -> tuple[tuple[int, ...], ...]:
    """Empty where any of the options go together."""
    split, apart = groups(moment, target, legal), target.alike == "different controllers"
    if len(split) < 2 and not apart and len(demanded) in (0, len(legal)):
        return ()
    pools = [sorted(pool, key=lambda each: (each not in demanded, each)) for pool in ([legal] if apart else split)]
    tried = (each for size in sizes for pool in pools for each in combinations(pool, size))
    obedient = (each for each in tried if not (demanded and each) or each[0] in demanded)
    found = (each for each in obedient if not apart or len(groups(moment, target, list(each))) == len(each))
    return tuple(dict.fromkeys(tuple(sorted(each)) for each in islice(found, _MOST_LISTED)))


def _divided(moment: Moment, item: StackItem) -> tuple[int, int] | None:
    """The slot among whose targets something is divided, and how much."""
    if not (node := _dividing(item.instructions)):
        return None
    target, total = (node.to, node.damage) if isinstance(node, Damage) else (node.on, node.count)
    assert isinstance(target, Target)
    return target.slot, max(amount(moment, total, item.context), 0)


def shares_in(item: StackItem, slot: int) -> dict[Entity, int]:
    """Empty unless it is among that slot's targets that something was divided."""
    node = _dividing(item.instructions)
    among = node and (node.to if isinstance(node, Damage) else node.on)
    return dict(item.context.division) if isinstance(among, Target) and among.slot == slot else {}


@lru_cache(maxsize=4096)
def _dividing(instructions: Instructions) -> Damage | PutCounters | None:
    nodes = walk(instructions.do, Instructions)
    return next((node for node in nodes if isinstance(node, Damage | PutCounters) and node.divided), None)


class _DivideAmongTargets(Event, frozen=True):
    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        item, moment = world.on_stack[self.entity], present(world)
        if not (divided := _divided(moment, item)) or not (targets := item.context.targets[divided[0]]):
            return self.then
        shares = tuple(Share(each, name_of(moment, each), _enough(moment, each)) for each in targets)
        prompt = f"{name_of(moment, self.entity)}: divide {divided[1]} among {listed(share.label for share in shares)}"
        return Ask(Divide(item.context.controller, Topic.DIVIDE, prompt, divided[1], shares, least=1), self)

    def answered(self, world: World, answer: Division) -> Next:
        item = world.on_stack[self.entity]
        divided = _divided(present(world), item)
        assert divided
        division = tuple(zip(item.context.targets[divided[0]], answer.amounts, strict=True))
        world.on_stack.set(self.entity, replace(item, context=replace(item.context, division=division)))
        return self.then


def _enough(moment: Moment, target: Entity) -> int:
    return (
        max(moment.faces[target].toughness - (moment.world.damage.get(target) or 0), 1)
        if moment.is_creature(target)
        else 1
    )


def record_targets(world: World, entity: Entity) -> None:
    """Once the announcement is complete, its targets have become targets."""
    item = world.on_stack[entity]
    for target in dict.fromkeys(target for slot in item.context.targets for target in slot) if item.targets else ():
        world.records.add(BecameTarget(target, entity))
    moment, player = present(world), item.context.controller
    if item.targets and any(_is_a_crime(moment, player, target) for slot in item.context.targets for target in slot):
        world.records.add(Performed("commit a crime", player))


def _is_a_crime(moment: Moment, player: Entity, target: Entity) -> bool:
    """700.13: of an opponent's cards, it is only those in their graveyard."""
    location = moment.world.location.get(target)
    return moment.controller(target) != player and not (location and location.zone is Zone.EXILE)
