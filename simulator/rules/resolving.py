"""608: resolving the top of the stack."""

from msgspec.structs import replace

import simulator.rules.effects  # noqa: F401  Registers what each instruction does.
from simulator.language.abilities import Triggered
from simulator.language.members import BATTLEFIELD, GRAVEYARD, HAND, RESOLVED, STACK
from simulator.language.vocabulary import Cause, Keyword
from simulator.model.components import Context, StackItem
from simulator.model.records import AbilityResolved, ActionCompleted, Fizzled, StepBegan
from simulator.model.world import World
from simulator.queries.evaluation import holds
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.targeting import still_legal
from simulator.queries.zones import contents, zone_of
from simulator.rules.changes import Move
from simulator.rules.designations import ascend
from simulator.rules.events import Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.libraries import Shuffle
from simulator.rules.moving import remove
from simulator.rules.outcomes import ENDLESS, MOST_OBJECTS, MOST_RESOLUTIONS, OVERGROWN
from simulator.rules.perks import as_it_enters
from simulator.rules.proposing import Propose
from simulator.rules.ways_out import OwnWayOut
from simulator.temporal import Entity


class Resolve(Event, frozen=True):
    then: Next

    def run(self, world: World) -> Next:
        stack, moment = contents(world, STACK), present(world)
        if len(stack) > MOST_OBJECTS or _is_looping(world):
            return OVERGROWN if len(stack) > MOST_OBJECTS else ENDLESS
        entity = stack[-1]
        item, identity = world.on_stack[entity], world.identity.get(entity)
        context = replace(_with_legal_targets(moment, item), since=world.now)
        still_true = not isinstance(context.ability, Triggered) or holds(moment, context.ability.if_, context)
        has_targets = not item.targets or not any(item.context.targets) or any(context.targets)
        if identity and identity.face.is_permanent and (has_targets or "bestow" in context.options):  # 608.3, 702.103e
            host = context.targets[0][0] if has_targets and context.targets else None
            face = identity.face if has_targets else None
            move = Move(entity, BATTLEFIELD, RESOLVED, context.controller, attached_to=host, face=face)
            perks = as_it_enters(item) if item.perks else ()
            return Propose((replace(move, face_down=identity.face_down, afterwards=perks),), self.then)
        if not (still_true and has_targets):  # 608.2a, 608.2b
            world.records.add(Fizzled(entity, by_condition=not still_true))
            return _LeaveStack(entity, self.then, resolved=False)
        world.records.add(AbilityResolved(context.source, context.ability))
        if identity and identity.face.has(Keyword.ASCEND):  # 702.131a
            ascend(moment, context.controller)
        return Frame(item.instructions.do, context, _LeaveStack(entity, self.then))


def _is_looping(world: World) -> bool:
    records = world.records
    since = max(records.last_time(ActionCompleted), records.last_time(StepBegan))
    return world.now - since > MOST_RESOLUTIONS and len(records.of(AbilityResolved, since)) > MOST_RESOLUTIONS


def _with_legal_targets(moment: Moment, item: StackItem) -> Context:
    """608.2b: an illegal target is neither affected nor asked about."""
    context = item.context
    if not item.targets:
        return context
    legal = (still_legal(moment, target, context) for target in item.targets)
    slots = zip(context.targets, legal, strict=True)
    return replace(context, targets=tuple(tuple(t for t in chosen if t in still) for chosen, still in slots))


class _LeaveStack(Event, frozen=True):
    """608.2n"""

    entity: Entity
    then: Next
    resolved: bool = True

    def run(self, world: World) -> Next:
        identity, item = world.identity.get(self.entity), world.on_stack.get(self.entity)
        if item is None:
            return self.then
        if identity is None or identity.token:
            remove(world, self.entity)
            is_an_omen = identity and self.resolved and "Omen" in identity.face.subtypes  # 720.3d
            return Shuffle(identity.owner, self.then) if identity and is_an_omen else self.then
        move = Move(self.entity, GRAVEYARD, RESOLVED if self.resolved else Cause.RULE)
        if self.resolved and "Adventure" in identity.face.subtypes:
            return OwnWayOut("Adventure", move, self.then)
        if self.resolved and "Omen" in identity.face.subtypes:
            return OwnWayOut("Omen", move, self.then)
        if (
            self.resolved
            and identity.face.has(Keyword.REBOUND)
            and zone_of(world, identity.previous or self.entity) is HAND
            and identity.owner == item.context.controller
        ):
            return OwnWayOut("Rebound", move, self.then)
        return Propose((move,), self.then)
