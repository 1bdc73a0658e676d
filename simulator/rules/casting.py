"""Playing a land (305), casting a spell (601.2) and activating an ability (602.2)."""

from msgspec.structs import replace

from simulator.language.abilities import Activated
from simulator.language.vocabulary import Zone
from simulator.model.components import Context, StackItem
from simulator.model.records import AbilityActivated, ActionCompleted, Cause, SpellCast
from simulator.model.world import World
from simulator.protocol.answers import Action, Activate, Cast, Payment, PlayLand, Refused
from simulator.queries.costs import total_cost, why_unpayable
from simulator.queries.layers import present
from simulator.rules.announcing import Announce, record_targets
from simulator.rules.changes import Move
from simulator.rules.events import Event, Next
from simulator.rules.moving import place, write_move
from simulator.rules.paying import ActivateManaAbility, AfterPaying, Pay
from simulator.rules.proposing import Propose
from simulator.temporal import Entity


def take_action(world: World, player: Entity, action: Action, then: Next) -> Next:
    """Start an action that `queries.actions.why_not` allows."""
    then = _Completed(then)
    match action:
        case PlayLand(card):
            return Propose((Move(card, Zone.BATTLEFIELD, Cause.PLAYED, player),), then)
        case Cast(card, payment):
            entity = write_move(world, Move(card, Zone.STACK, Cause.CAST))  # 601.2a
            spell = world.identity[entity].face.spell
            world.on_stack.set(entity, StackItem(spell, Context(entity, player, spell)))
        case Activate(source, number, payment):
            ability = present(world).faces[source].abilities.activated[number - 1]
            if ability.is_mana_ability:
                return ActivateManaAbility(source, number, then, payment=payment)
            entity = world.spawn()
            put_on_stack(world, entity, StackItem(ability, Context(source, player, ability)))  # 602.2a
    return Announce(entity, _PayTotalCost(entity, payment, then))


def put_on_stack(world: World, ability: Entity, item: StackItem) -> None:
    place(world, ability, Zone.STACK, item.context.controller)
    world.on_stack.set(ability, item)


class _Completed(Event, frozen=True):
    then: Next

    def run(self, world: World) -> Next:
        world.records.add(ActionCompleted())
        return self.then


class _PayTotalCost(Event, frozen=True):
    entity: Entity
    payment: Payment
    then: Next

    def run(self, world: World) -> Next:
        moment, context = present(world), world.on_stack[self.entity].context
        cost = total_cost(moment, context)  # 601.2f
        if context.targets and (reason := why_unpayable(moment, cost, context)):
            raise Refused(reason)  # 733.1
        return Pay(cost, context, _BecomeCast(self.entity, self.then), self.payment)


class _BecomeCast(AfterPaying, frozen=True):
    """601.2i"""

    entity: Entity
    then: Next
    sacrificed: Entity | None = None

    def paid(self, context: Context) -> Next:
        return replace(self, sacrificed=context.sacrificed)

    def run(self, world: World) -> Next:
        item = world.on_stack[self.entity]
        context = replace(item.context, sacrificed=self.sacrificed)
        if self.sacrificed:
            world.on_stack.set(self.entity, replace(item, context=context))
        if isinstance(item.instructions, Activated):
            world.records.add(AbilityActivated(context.source, item.instructions, context.controller, self.entity))
        else:
            world.records.add(SpellCast(self.entity, context.controller))
        record_targets(world, self.entity)
        return self.then
