"""601.2f-h: paying a cost."""

from collections import Counter

from msgspec.structs import replace

from simulator.language.costs import Cost
from simulator.language.english.phrases import one
from simulator.language.english.words import counted
from simulator.language.expressions import Ref
from simulator.language.mana import ManaCost
from simulator.language.vocabulary import Zone
from simulator.model.components import Context
from simulator.model.records import AbilityActivated
from simulator.model.world import World
from simulator.protocol.answers import AUTOMATIC, Chosen, Payment, Refused
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.costs import discard_options, sacrifice_options, sources_for, why_short_of_mana
from simulator.queries.layers import present
from simulator.queries.mana_sources import pool, used_reluctantly
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options
from simulator.queries.payment import Plan, best_plan
from simulator.rules.changes import Change, ChangeCounters, ChangeLife, SetTapped, discard, sacrifice
from simulator.rules.events import Ask, Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.proposing import Propose
from simulator.rules.questions import choose_from_hand, entities, the_entity
from simulator.temporal import Entity


class AfterPaying(Event, frozen=True):
    def paid(self, context: Context) -> Next:
        """What follows, given the context with whatever was sacrificed."""
        raise NotImplementedError


class Pay(Event, frozen=True):
    """Choose what to give up, then make the mana, then pay everything."""

    cost: Cost
    context: Context
    then: AfterPaying
    payment: Payment = AUTOMATIC
    discarded: tuple[Entity, ...] = ()

    def run(self, world: World) -> Next:
        cost, context = self.cost, self.context
        if cost.sacrifice is Ref.THIS:
            context = replace(context, sacrificed=context.source)
        elif cost.sacrifice and context.sacrificed is None:
            moment = present(world)
            prompt = f"{name_of(moment, context.source)}: sacrifice {one(cost.sacrifice)}"
            choices = options(moment, sacrifice_options(moment, cost, context))
            return Ask(Choose(context.controller, Topic.SACRIFICE, prompt, choices), self)
        if cost.discard and not self.discarded:
            moment = present(world)
            prompt = f"{name_of(moment, context.source)}: discard {counted(cost.discard, 'card')}"
            hand = discard_options(moment, context)
            return Ask(choose_from_hand(world, context.controller, Topic.DISCARD, prompt, hand, cost.discard), self)
        then = self.then.paid(context)
        if changes := self._other_costs(context):
            then = Propose(changes, then)
        if not cost.pay.mana.value:
            return then
        plan = self._plan(present(world), context)
        then = _Spend(context.controller, plan.spent, then)
        for source, way in reversed(plan.uses):
            then = ActivateManaAbility(source, way.ability, then, way.kinds)
        return then

    def answered(self, world: World, answer: Chosen) -> Next:
        if self.cost.sacrifice not in (None, Ref.THIS) and self.context.sacrificed is None:
            return replace(self, context=replace(self.context, sacrificed=the_entity(answer)))
        return replace(self, discarded=entities(answer))

    def _other_costs(self, context: Context) -> tuple[Change, ...]:
        cost = self.cost
        changes: list[Change] = [discard(card) for card in self.discarded]
        if cost.pay.tap:
            changes.append(SetTapped(context.source, True))
        if cost.life:
            changes.append(ChangeLife(context.controller, -cost.life))
        if cost.remove_counter:
            changes.append(ChangeCounters(context.source, cost.remove_counter, -1))
        if cost.sacrifice and context.sacrificed:
            changes.append(sacrifice(context.sacrificed))
        return tuple(changes)

    def _plan(self, moment: Moment, context: Context) -> Plan:
        mana, floating = self.cost.pay.mana, pool(moment, context.controller)
        sources = sources_for(moment, self.cost, context)
        if (chosen := self.payment.sources) is not None:
            if not set(chosen) <= {source.permanent for source in sources}:
                raise Refused("one of those can't be tapped for mana now")
            sources = [source for source in sources if source.permanent in chosen]
        sources = [used_reluctantly(each) if each.permanent == context.source else each for each in sources]
        wanted = _colours_wanted(moment, context.controller, self.payment)
        plan = best_plan(mana, floating, sources, wanted)
        if plan is None:
            raise Refused(why_short_of_mana(mana, floating, sources) or f"can't pay {mana}")
        return plan


class ActivateManaAbility(Event, frozen=True):
    """605.3b: it doesn't use the stack, and resolves at once."""

    source: Entity
    number: int
    then: Next
    chosen_mana: str | None = None
    payment: Payment = AUTOMATIC

    def run(self, world: World) -> Next:
        moment = present(world)
        ability, player = (
            moment.faces[self.source].abilities.activated[self.number - 1],
            moment.controllers[self.source],
        )
        world.records.add(AbilityActivated(self.source, ability, player, None))
        context = Context(self.source, player, ability, chosen_mana=self.chosen_mana)
        return Pay(ability.cost, context, _ResolveAtOnce(self.then), self.payment)


class _ResolveAtOnce(AfterPaying, frozen=True):
    then: Next

    def paid(self, context: Context) -> Next:
        return Frame(context.ability.do if context.ability else (), context, self.then)


class GoOn(AfterPaying, frozen=True):
    then: Next

    def paid(self, context: Context) -> Next:
        return self.then


class _Spend(Event, frozen=True):
    player: Entity
    kinds: str
    then: Next

    def run(self, world: World) -> Next:
        left = list(world.mana_pool[self.player])
        for kind in self.kinds:
            left.remove(next(mana for mana in left if mana.kind == kind))
        world.mana_pool.set(self.player, tuple(left))
        return self.then


def _colours_wanted(moment: Moment, player: Entity, payment: Payment) -> Counter[str]:
    """What the player's permanents could spend is public. What the hand needs counts only on request."""
    faces = (moment.faces[permanent] for permanent in moment.permanents(player))
    costs: list[ManaCost | None] = [each.cost.pay.mana for face in faces for each in face.abilities.activated]
    if payment.spare_hand:
        costs += [moment.face(card).cost for card in moment.contents(Zone.HAND, player)]
    return Counter(kind for cost in costs if cost for pip in cost.pips for kind in pip)
