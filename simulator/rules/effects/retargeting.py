"""115.7: changing the targets of a spell or ability. Their number stays, and so do their shares."""

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.english.phrases import selector
from simulator.language.english.words import listed
from simulator.language.expressions import Target
from simulator.model.components import StackItem
from simulator.model.records import BecameTarget
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options, prompt_of
from simulator.queries.targeting import groups, legal_targets
from simulator.rules.announcing import shares_in, target_sets
from simulator.rules.events import Ask, Event, Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.questions import entities, said_yes, the_entity, yes_or_no
from simulator.temporal import Entity

_Aims = frozenset[tuple[int, Entity]]
"""Targets, each with its slot."""


@perform.of(e.Retarget)
def _retarget(effect: e.Retarget, world: World, frame: Frame) -> Next:
    then: Next = frame.next()
    player = frame.context.controller
    for entity in (each for each in frame.select(world, effect.retarget) if each in world.on_stack):
        if not effect.optional and len({each for _, each in _aims(world.on_stack[entity])}) == 1:
            then = _ChangingTheTarget(entity, player, then)
        else:
            then = Retargeting(entity, player, then, None if effect.optional else 0, not effect.optional, True)
    return then


@perform.of(e.Deflect)
def _deflect(effect: e.Deflect, world: World, frame: Frame) -> Next:
    """115.7b: one target changes, and only where all that were legal still are."""
    moment, pair = present(world), frame.select(world, effect.change_a_target_of) + frame.select(world, effect.to)
    if len(pair) != 2 or not (item := world.on_stack.get(pair[0])):
        return frame.next()
    (entity, new), ways = pair, dict[Entity, StackItem]()
    for slot, old in sorted(_aims(item)):
        if new not in item.context.targets[slot] and _is_a_legal_change(
            moment, entity, changed := _with_targets(item, slot, {old: new})
        ):
            ways.setdefault(old, changed)
    if ways and not frame.replies:
        prompt = f"{frame.source_name(world)}: choose the target to change"
        return frame.ask(Choose(frame.context.controller, Topic.OTHER, prompt, options(moment, list(ways))))
    for old in map(the_entity, frame.replies):
        world.on_stack.set(entity, ways[old])
        world.records.add(BecameTarget(new, entity))
    return frame.next()


class _ChangingTheTarget(Event, frozen=True):
    """115.7a: one that is named by several words `target` is replaced for all of them, or for none."""

    entity: Entity
    player: Entity
    then: Next

    def run(self, world: World) -> Next:
        moment, item = present(world), world.on_stack[self.entity]
        slot, old = min(_aims(item))
        others = (each for each in _options(moment, self.entity, item, slot) if each != old)
        legal = [each for each in others if _is_a_legal_change(moment, self.entity, self._aimed_at(item, each))]
        prompt = prompt_of(name_of(moment, self.entity), f"choose {selector(item.targets[slot])}")
        return Ask(Choose(self.player, Topic.TARGET, prompt, options(moment, legal)), self) if legal else self.then

    def answered(self, world: World, answer: Chosen) -> Next:
        world.on_stack.set(self.entity, self._aimed_at(world.on_stack[self.entity], the_entity(answer)))
        world.records.add(BecameTarget(the_entity(answer), self.entity))
        return self.then

    @staticmethod
    def _aimed_at(item: StackItem, new: Entity) -> StackItem:
        for slot, old in _aims(item):
            item = _with_targets(item, slot, {old: new})
        return item


class Retargeting(Event, frozen=True):
    """115.7d: slot by slot. A target that was illegal may be left so, but no change may make one illegal."""

    entity: Entity
    player: Entity
    then: Next
    slot: int | None = None
    """None until the player has said that they want to."""
    must_differ: bool = False
    is_noticed: bool = False
    spoilt: _Aims = frozenset()
    """Those of later slots that the changes so far have made illegal."""

    def run(self, world: World) -> Next:
        moment, item = present(world), world.on_stack[self.entity]
        name, slots = name_of(moment, self.entity), item.context.targets[: len(item.targets)]
        if not any(slots[self.slot or 0 :]):
            return self.then
        if self.slot is None:
            return Ask(yes_or_no(self.player, f"Choose new targets for {name}?"), self)
        old = slots[self.slot]
        new = [each for each in _options(moment, self.entity, item, self.slot) if each not in old]
        kept = [] if self.must_differ else [each for each in old if (self.slot, each) not in self.spoilt]
        offered = [*kept, *new] if len(kept) + len(new) >= len(old) else [*old, *new]
        prompt = prompt_of(name, f"choose {selector(item.targets[self.slot])}")
        if shares := _unequal_shares(item, self.slot):
            prompt += f", for shares of {listed(shares)} in that order"
        decision = Choose(self.player, Topic.TARGET, prompt, options(moment, offered), len(old), len(old), bool(shares))
        return Ask(replace(decision, allowed=_sets_to_offer(moment, item.targets[self.slot], offered, old)), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        if self.slot is None:
            return replace(self, slot=0) if said_yes(answer) else self.then
        moment, item = present(world), world.on_stack[self.entity]
        old, new = item.context.targets[self.slot], entities(answer)
        added = [each for each in new if each not in old]
        if not _unequal_shares(item, self.slot):  # Those that are kept keep their places.
            heirs = iter(added)
            new = tuple(each if each in new else next(heirs) for each in old)
        changed = _with_targets(item, self.slot, dict(zip(old, new, strict=True)))
        for each in added if self.is_noticed else ():
            world.records.add(BecameTarget(each, self.entity))
        spoilt = _illegal(moment, self.entity, changed) - _illegal(moment, self.entity, item)
        world.on_stack.set(self.entity, changed)
        return replace(self, slot=self.slot + 1, spoilt=self.spoilt | spoilt)


def _aims(item: StackItem) -> _Aims:
    slots = enumerate(item.context.targets[: len(item.targets)])
    return frozenset((slot, each) for slot, aimed in slots for each in aimed)


def _options(moment: Moment, entity: Entity, item: StackItem, slot: int) -> list[Entity]:
    """115.5"""
    return [each for each in legal_targets(moment, item.targets[slot], item.context) if each != entity]


def _illegal(moment: Moment, entity: Entity, item: StackItem) -> _Aims:
    return frozenset((slot, each) for slot, each in _aims(item) if each not in _options(moment, entity, item, slot))


def _is_a_legal_change(moment: Moment, entity: Entity, changed: StackItem) -> bool:
    fit = (_go_together(moment, *slot) for slot in zip(changed.targets, changed.context.targets, strict=False))
    return all(fit) and _illegal(moment, entity, changed) <= _illegal(moment, entity, moment.world.on_stack[entity])


def _go_together(moment: Moment, target: Target, chosen: tuple[Entity, ...]) -> bool:
    """Whether they have the owner or controller in common, or not, as they must."""
    count = len(groups(moment, target, list(chosen)))
    return count == len(chosen) if target.alike == "different controllers" else count <= 1


def _sets_to_offer(
    moment: Moment, target: Target, offered: list[Entity], old: tuple[Entity, ...]
) -> tuple[tuple[Entity, ...], ...]:
    """Empty where any go together. The old ones may stay even if they no longer do."""
    sets = target_sets(moment, target, offered, range(len(old), len(old) + 1), [])
    if len(old) < 2 or not target.alike or (not sets and _go_together(moment, target, tuple(offered))):
        return ()
    unchanged = (tuple(sorted(old)),) if {*old} <= {*offered} else ()
    return tuple(dict.fromkeys(unchanged + sets))


def _unequal_shares(item: StackItem, slot: int) -> list[str]:
    """115.7e, 115.7f: each target's share, if it matters which new target gets which."""
    shares = shares_in(item, slot)
    return [str(shares[each]) for each in item.context.targets[slot]] if len({*shares.values()}) > 1 else []


def _with_targets(item: StackItem, slot: int, heirs: dict[Entity, Entity]) -> StackItem:
    """Each new one takes over the share of the old."""
    context, targets = item.context, list(item.context.targets)
    targets[slot] = tuple(heirs.get(each, each) for each in targets[slot])
    division = tuple((heirs.get(each, each), share) for each, share in shares_in(item, slot).items())
    return replace(item, context=replace(context, targets=tuple(targets), division=division or context.division))
