"""Playing a land (305), casting a spell (601.2) and activating an ability (602.2)."""

from msgspec.structs import replace

from simulator.language.abilities import Activated
from simulator.language.costs import Cost
from simulator.language.english.words import listed
from simulator.language.laws import AsThoughFlash, MayPlay
from simulator.language.members import BATTLEFIELD, CAST, HAND, PLAYED, STACK
from simulator.language.shorthand import steps_of
from simulator.model.components import Context
from simulator.model.records import AbilityActivated, ActionCompleted, Performed, SpellCast
from simulator.model.world import World
from simulator.protocol.answers import AUTOMATIC, Action, Activate, Cast, Chosen, Payment, PlayLand, Refused
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.actions import activated_item
from simulator.queries.activation import abilities_of
from simulator.queries.castings import Casting, as_spell, castings
from simulator.queries.costs import total_cost, why_unaffordable
from simulator.queries.laws import InForce
from simulator.queries.layers import present
from simulator.queries.naming import name_of
from simulator.queries.permissions import USED_A_PERMISSION, permissions
from simulator.queries.plain_casts import plain_casting
from simulator.queries.referents import closed
from simulator.queries.wallet import WITH_MANA
from simulator.queries.zones import zone_of
from simulator.rules.announcing import Announce, record_targets
from simulator.rules.changes import Move
from simulator.rules.drawing import DrawCards
from simulator.rules.endings import end
from simulator.rules.events import Ask, Event, Next, Resumption
from simulator.rules.extra_costs import extra_costs
from simulator.rules.making_mana import MakeMana, OpenCast
from simulator.rules.moving import put_on_stack, write_move
from simulator.rules.paying import ActivateAtOnce, Pay
from simulator.rules.proposing import Propose
from simulator.rules.triggering import notice_targeting_before_payment
from simulator.temporal import Entity


def take_action(world: World, player: Entity, action: Action, then: Next) -> Next:
    """Start an action that `queries.actions.why_not` allows."""
    moment, then = present(world), _Completed(then)
    match action:
        case PlayLand(card, face):
            printed = world.identity[card].card
            assert printed
            for permit in (
                permissions(moment, card, player, land_face=face)[:1] if zone_of(world, card) is not HAND else ()
            ):
                _use_up(world, permit, player)
            return Propose((Move(card, BATTLEFIELD, PLAYED, player, face=printed.faces[face]),), then)
        case Cast(card, payment=payment):
            if planned := plain_casting(moment, player, action):
                return cast(world, card, planned, then, payment)
            plans = castings(moment, player, action)
            assert not isinstance(plans, str)
            if len(plans) > 1:
                return _ChooseLeave(card, tuple(plans), then, payment)
            return cast(world, card, plans[0], then, payment)
        case Activate(source, number, payment):
            ability = abilities_of(moment, source)[number - 1]
            if ability.is_mana_ability or ability.special:
                return ActivateAtOnce(source, ability, player, then, payment=payment)
            entity = world.spawn()
            put_on_stack(world, entity, activated_item(ability, source, player))  # 602.2a
            return Announce(entity, _PayTotalCost(entity, payment, then))


def cast(world: World, card: Entity, planned: Casting, then: Next, payment: Payment = AUTOMATIC) -> Next:
    """601.2a"""
    player = planned.item.context.controller
    for permit in planned.permits:
        _use_up(world, permit, player)
    move = Move(card, STACK, CAST, player, face=planned.face, face_down=planned.face_down)
    spell = write_move(world, move, player)
    world.on_stack.set(spell, as_spell(planned.item, spell))
    return Announce(spell, extra_costs(spell, planned.item, _PayTotalCost(spell, payment, then)))


class _ChooseLeave(Event, frozen=True):
    """601.2: the player says which of several effects they are using."""

    card: Entity
    plans: tuple[Casting, ...]
    then: Next
    payment: Payment

    def run(self, world: World) -> Next:
        moment, player = present(world), self.plans[0].item.context.controller
        sources = ([name_of(moment, each.context.source) for each in plan.leave] for plan in self.plans)
        choices = tuple(Option(str(number), listed(names)) for number, names in enumerate(sources, start=1))
        return Ask(Choose(player, Topic.OTHER, "Choose the effect that you cast it with", choices, private=True), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        return cast(world, self.card, self.plans[int(answer.values[0]) - 1], self.then, self.payment)


def _use_up(world: World, permit: InForce[MayPlay] | InForce[AsThoughFlash], player: Entity) -> None:
    if permit.law.once and permit.decree:
        end(world, permit.decree)
    elif permit.law.once:
        world.records.add(Performed(USED_A_PERMISSION, player, permit.context.source))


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
        moment, item = present(world), world.on_stack[self.entity]
        if item.context.targets and (reason := why_unaffordable(moment, item)):
            raise Refused(reason)  # 733.1
        cost = total_cost(moment, item)  # 601.2f
        if WITH_MANA in item.context.options:
            pay = _PayWhatWasFixed(self.entity, cost, self.payment, self.then)
            return MakeMana(cost.pay.mana, item.context, pay, from_hand_too=True, rest=steps_of(cost))
        return Pay(cost, item.context, _BecomeCast(self.entity, self.then), self.payment)


class _PayWhatWasFixed(OpenCast, frozen=True):
    entity: Entity
    cost: Cost
    payment: Payment
    then: Next

    def run(self, world: World) -> Next:
        context = world.on_stack[self.entity].context
        then = _Completed(DrawCards(context.controller, self.draws, self.then)) if self.draws else self.then
        return Pay(self.cost, context, _BecomeCast(self.entity, then), self.payment)


class _BecomeCast(Resumption, frozen=True):
    """601.2i"""

    entity: Entity
    then: Next

    def given(self, world: World, context: Context) -> Next:
        item, announced = world.on_stack[self.entity], world.on_stack.latest(self.entity).start
        world.on_stack.set(self.entity, replace(item, context=closed(present(world), replace(context, paying=False))))
        if isinstance(context.ability, Activated):
            world.records.add(AbilityActivated(context.source, context.ability, context.controller, self.entity))
        else:
            world.records.add(SpellCast(self.entity, context.controller))
        record_targets(world, self.entity)
        if world.permanent.last_change > announced and context.targets:
            notice_targeting_before_payment(world, announced)
        return self.then
