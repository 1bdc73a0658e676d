"""608: resolving the top of the stack."""

from msgspec.structs import replace

import simulator.rules.effects  # noqa: F401  Registers what each instruction does.
from simulator.language.abilities import Triggered
from simulator.language.vocabulary import Zone
from simulator.model.components import Context, StackItem
from simulator.model.records import Cause, Fizzled
from simulator.model.world import World
from simulator.queries.evaluation import holds
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.targeting import legal_targets
from simulator.queries.zones import contents
from simulator.rules.changes import Move
from simulator.rules.events import Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.moving import remove
from simulator.rules.proposing import Propose
from simulator.temporal import Entity


class Resolve(Event, frozen=True):
    then: Next

    def run(self, world: World) -> Next:
        entity, moment = contents(world, Zone.STACK)[-1], present(world)
        item, leave = world.on_stack[entity], _LeaveStack(entity, self.then)
        context = _with_legal_targets(moment, item)
        still_true = not isinstance(item.instructions, Triggered) or holds(moment, item.instructions.if_, context)
        if not still_true or (any(item.context.targets) and not any(context.targets)):  # 608.2a, 608.2b
            world.records.add(Fizzled(entity, by_condition=not still_true))
            return leave
        if entity in world.identity and world.identity[entity].face.is_permanent:  # 608.3
            host = context.targets[0][0] if context.targets else None
            move = Move(entity, Zone.BATTLEFIELD, Cause.RESOLVED, context.controller, attached_to=host)
            return Propose((move,), self.then)
        return Frame(item.instructions.modes[item.mode], context, leave)


def _with_legal_targets(moment: Moment, item: StackItem) -> Context:
    """608.2b: an illegal target is neither affected nor asked about."""
    context, targets = item.context, item.instructions.targets[item.mode]
    if not targets:
        return context
    legal = (legal_targets(moment, target, context) for target in targets)
    slots = zip(context.targets, legal, strict=True)
    return replace(context, targets=tuple(tuple(t for t in chosen if t in still) for chosen, still in slots))


class _LeaveStack(Event, frozen=True):
    """608.2n"""

    entity: Entity
    then: Next

    def run(self, world: World) -> Next:
        if self.entity in world.identity:
            return Propose((Move(self.entity, Zone.GRAVEYARD, Cause.RESOLVED),), self.then)
        remove(world, self.entity)
        return self.then
