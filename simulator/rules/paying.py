"""601.2f-h: paying a cost."""

from functools import lru_cache

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Activated, Spell, Triggered
from simulator.language.costs import Cost
from simulator.language.expressions import Fixed
from simulator.language.mana import NO_MANA, ManaChoice, ManaCost
from simulator.language.shorthand import steps_of
from simulator.language.vocabulary import Cause, Zone
from simulator.model.components import Context, Mana, StackItem
from simulator.model.records import AbilityActivated, ManaAdded
from simulator.model.world import World
from simulator.protocol.answers import AUTOMATIC, Chosen, Payment, Refused
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.choices import Reserved, can_follow, open_choice, settled
from simulator.queries.costs import total_cost
from simulator.queries.given_up import as_a_choice, with_those_given_up
from simulator.queries.layers import present
from simulator.queries.mana_sources import Picks, mana_sources, most_mana, used_reluctantly
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options
from simulator.queries.payment import Plan
from simulator.queries.wallet import (
    LIFE_FOR_A_SYMBOL,
    Wallet,
    as_spent,
    counts_its_colours,
    possible_helpers,
    spendable,
    wallet,
)
from simulator.rules.changes import Change, ChangeLife, Move, SetTapped
from simulator.rules.choosing import choose
from simulator.rules.committing import set_tapped
from simulator.rules.endings import end_what_has_lapsed
from simulator.rules.events import Ask, Event, Next, Resumption
from simulator.rules.interpreter import Frame
from simulator.rules.perks import grant_perk
from simulator.rules.proposing import Propose
from simulator.rules.questions import entities
from simulator.temporal import Entity

_TAP = Cost.parse("{T}")


class Pay(Event, frozen=True):
    """Choose what to give up, then make the mana, then pay everything."""

    cost: Cost
    context: Context
    then: Resumption
    payment: Payment = AUTOMATIC
    chosen: e.Program = ()
    """The first steps of the cost, with their choices made."""
    helpers: tuple[Entity, ...] | None = None
    """For convoke, delve and improvise."""
    as_if_tapped: frozenset[Entity] = frozenset()
    """508.1f: the attackers whose tax this makes mana for."""

    def run(self, world: World) -> Next:
        steps, mana = steps_of(self.cost), self.cost.pay.mana
        if len(self.chosen) < len(steps):
            return self._choose_for(world, self._next_step())
        if mana == NO_MANA:
            return self.pay_the_rest(world, [], "")
        moment = present(world)
        used = self._reserved(moment)
        if self.context.options and (decision := self._ask_for_helpers(moment, used)):
            return Ask(decision, self)
        funds = self._wallet(moment, used, list(self.helpers or ()))
        if mana.generic and isinstance(self.context.ability, Spell):
            funds = funds.in_most_colours(mana) if counts_its_colours(moment.face(self.context.source)) else funds
        planned = funds.plan(mana, _colours_wanted(moment, self.context.controller, self.payment))
        if planned is None:
            raise Refused(funds.why_short(mana) or f"can't pay {mana}")
        then: Next = _Spend(self, *planned)
        uses = planned[0].uses  # What is sacrificed goes last, since another source may count it.
        for source, way in reversed(uses if funds.has_tolls else sorted(uses, key=lambda use: use[1].sacrifices)):
            if way.ability:
                ability = moment.faces[source].abilities.activated[way.ability - 1]
                then = _AfterPicks(way.picks, then) if way.picks else then
                details = source, ability, self.context.controller, then, way.own.upper()
                then = (
                    _TapForMana(*details) if _just_taps_for_mana(ability) else ActivateAtOnce(*details, toll=way.toll)
                )
        return then

    def _next_step(self) -> e.Effect:
        return as_a_choice(steps_of(self.cost)[len(self.chosen)])

    def _choose_for(self, world: World, step: e.Effect) -> Next:
        if not (some := open_choice(step)):
            return replace(self, chosen=(*self.chosen, step)).run(world)
        moment = present(world)
        wider = with_those_given_up(moment, step, self.chosen, self.context)
        used, some = (Reserved(), open_choice(wider) or some) if wider else (self._reserved(moment), some)
        taken = frozenset(used.kept_from(step))
        if not can_follow(moment, wider or step, self.context, used, set()):
            raise Refused("what is left can't pay the rest of the cost (601.2h)")
        return choose(world, step, some, replace(self.context, paying=True), self, taken)

    def picked(self, world: World, chosen: tuple[Entity, ...]) -> Next:
        step = self._next_step()
        some = open_choice(step)
        assert some
        context = replace(self.context, chosen=chosen)
        return replace(self, context=context, chosen=(*self.chosen, settled(step, some, Fixed(chosen))))

    def needed_elsewhere(self, moment: Moment) -> set[Entity]:
        if self.cost.pay.mana == NO_MANA:
            return set()
        sources = {source.permanent for source in mana_sources(moment, self.context.controller)}
        return sources.union(possible_helpers(moment, self.context, Reserved()))

    def could_do_without(self, moment: Moment, chosen: list[Entity]) -> bool:
        used = self._reserved(moment)
        used.kept_from(self._next_step()).update(chosen)
        mana, helpers = self.cost.pay.mana, possible_helpers(moment, self.context, used)
        return wallet(moment, mana, self.context, used, helpers).can_pay(mana)

    def _reserved(self, moment: Moment) -> Reserved:
        used, steps = Reserved(tapped={*self.as_if_tapped}), steps_of(self.cost)
        if self.cost.pay.tap:
            used.tapped.add(self.context.source)
        if not steps:
            return used
        for step in (*self.chosen, *(each for each in steps[len(self.chosen) :] if not open_choice(each))):
            can_follow(moment, step, self.context, used, set())
        return used

    def _ask_for_helpers(self, moment: Moment, used: Reserved) -> Choose | None:
        """Once, and again for as long as those chosen are not enough."""
        chosen, mana = list(self.helpers or ()), self.cost.pay.mana
        left = [each for each in possible_helpers(moment, self.context, used) if each not in chosen]
        if left and not mana.generic and all(pip[0] != "2" for pip in mana.pips):  # Only a colour can help.
            left = [
                each for each in left if each in moment.faces and set(moment.faces[each].colours) & set(mana.colours)
            ]
        if not left:
            return None
        funds = self._wallet(moment, used, chosen)
        if self.helpers is not None and funds.can_pay(mana):
            return None
        others = len(funds.kinds) + sum(most_mana(each) for each in funds.sources if each.permanent not in left)
        least = min(max(mana.value - others, not funds.can_pay(mana)), len(left))
        most = max(min(mana.value - len(chosen), len(left)), least)
        prompt = f"{name_of(moment, self.context.source)}: choose what helps to pay {mana}"
        return Choose(self.context.controller, Topic.COST, prompt, options(moment, left), least, most)

    def answered(self, world: World, answer: Chosen) -> Next:
        return replace(self, helpers=(self.helpers or ()) + entities(answer))

    def _wallet(self, moment: Moment, used: Reserved, helpers: list[Entity]) -> Wallet:
        funds = wallet(moment, self.cost.pay.mana, self.context, used, helpers)
        sources, own = funds.sources, self.context.source
        if self.payment.sources is None and own not in moment.faces:
            return funds
        if (chosen := self.payment.sources) is not None:
            if not set(chosen) <= {source.permanent for source in sources}:
                raise Refused("one of those can't be tapped for mana now")
            sources = [source for source in sources if source.permanent in (*chosen, *helpers)]
        return replace(funds, sources=[used_reluctantly(each) if each.permanent == own else each for each in sources])

    def pay_the_rest(self, world: World, changes: list[Change], spent: str) -> Next:
        symbols = self.cost.pay
        if symbols.tap or symbols.untap:
            changes.append(SetTapped(self.context.source, symbols.tap))
        context = self.context if self.context.since else replace(self.context, since=world.now + 1)
        then = Frame(self.chosen, replace(context, spent=spent or context.spent, paying=True), self.then)
        return Propose(tuple(changes), then) if changes else then


class _Spend(Event, frozen=True):
    pay: Pay
    plan: Plan
    bled: int
    """How many Phyrexian symbols are paid for with life."""

    def run(self, world: World) -> Next:
        moment, context, cost = present(world), self.pay.context, self.pay.cost.pay.mana
        changes: list[Change] = [ChangeLife(context.controller, -LIFE_FOR_A_SYMBOL * self.bled)] * bool(self.bled)
        kinds = self.plan.spent
        for helper, way in self.plan.uses:
            if not way.ability:
                kinds = kinds.replace(way.kinds, "", 1)
                exiled = Move(helper, Zone.EXILE, Cause.EFFECT, source=context.source)
                changes.append(SetTapped(helper, True, by_effect=True) if helper in moment.faces else exiled)
        pool = world.mana_pool.get(context.controller) or ()
        left, usable = (
            list(pool),
            sorted(spendable(moment, pool, context), key=lambda mana: not (mana.only_for or mana.perk)),
        )
        usable_kinds = [as_spent(moment, mana) if "S" in cost.pips else mana.kind for mana in usable]
        for kind in kinds:
            if kind not in usable_kinds:
                raise Refused("the mana that was made can't pay the cost (601.2h)")
            left.remove(mana := usable.pop(usable_kinds.index(kind)))
            if mana.perk:
                grant_perk(moment, mana, context)
            usable_kinds.remove(kind)
        world.mana_pool.set(context.controller, tuple(left))
        return self.pay.pay_the_rest(world, changes, kinds.upper() + "P" * self.bled)


class ActivateAtOnce(Event, frozen=True):
    """605.3b, 116.1: a mana ability or special action, which doesn't use the stack."""

    source: Entity
    ability: Activated
    player: Entity
    then: Next
    chosen_mana: str | None = None
    payment: Payment = AUTOMATIC
    toll: ManaCost | None = None
    """The floating mana that automatic payment has made for its cost."""
    as_if_tapped: frozenset[Entity] = frozenset()

    def run(self, world: World) -> Next:
        world.records.add(AbilityActivated(self.source, self.ability, self.player, None))
        context = Context(self.source, self.player, self.ability, chosen_mana=self.chosen_mana)
        cost = self.ability.cost
        if self.toll:
            cost = replace(cost, pay=replace(cost.pay, mana=self.toll))
            return Pay(cost, context, _ResolveAtOnce(self.then), Payment(sources=())).run(world)
        if cost.pay.mana.generic:
            cost = total_cost(present(world), StackItem(self.ability, context, cost))
        return Pay(cost, context, _ResolveAtOnce(self.then), self.payment, as_if_tapped=self.as_if_tapped).run(world)


class _TapForMana(Event, frozen=True):
    """The commonest mana ability leaves nothing to choose, so it is paid for and resolves in one moment."""

    source: Entity
    ability: Activated
    player: Entity
    then: Next
    kinds: str

    def run(self, world: World) -> Next:
        effect = self.ability.do[0]
        assert isinstance(effect, e.AddMana)
        world.records.add(AbilityActivated(self.source, self.ability, self.player, None))
        set_tapped(present(world), SetTapped(self.source, True))
        made = tuple([Mana(kind, self.source, effect.only_for) for kind in self.kinds])
        world.mana_pool.set(self.player, (world.mana_pool.get(self.player) or ()) + made)
        world.records.add(ManaAdded(self.player, self.source, self.kinds, automatic=True, by_tapping=True))
        if world.lifetime:
            end_what_has_lapsed(world)
        return TriggersAtOnce(self.then)


@lru_cache(maxsize=4096)
def _just_taps_for_mana(ability: Activated) -> bool:
    effect = ability.do[0]
    if not (isinstance(effect, e.AddMana) and isinstance(effect.add, ManaChoice)):
        return False
    return ability.cost == _TAP and ability.do == (e.AddMana(effect.add, only_for=effect.only_for),)


class _ResolveAtOnce(Resumption, frozen=True):
    then: Next

    def given(self, world: World, context: Context) -> Next:
        assert context.ability
        return Frame(context.ability.do, replace(context, paying=False), TriggersAtOnce(self.then)).run(world)


class TriggersAtOnce(Event, frozen=True):
    """605.4a"""

    then: Next

    def run(self, world: World) -> Next:
        for entity, item in sorted(world.triggered.items()) if world.triggered else ():
            if _skips_the_stack(item):
                world.triggered.discard(entity)
                if isinstance(self.then, _AfterPicks):
                    return self.then.resolving(item)
                return Frame(item.instructions.do, item.context, self)
        return self.then


class _AfterPicks(Event, frozen=True):
    """Holds the mana that automatic payment counts on from the triggers of the source before it."""

    picks: Picks
    then: Next

    def run(self, world: World) -> Next:
        return self.then

    def resolving(self, trigger: StackItem) -> Frame:
        picks, context = list(self.picks), trigger.context
        if own := next((each for each in picks if each[0] == context.source), None):
            picks.remove(own)
            context = replace(context, chosen_mana=own[1])
        return Frame(trigger.instructions.do, context, TriggersAtOnce(_AfterPicks(tuple(picks), self.then)))


def _skips_the_stack(item: StackItem) -> bool:
    return isinstance(item.instructions, Triggered) and (item.instructions.is_mana_ability or item.instructions.at_once)


def _colours_wanted(moment: Moment, player: Entity, payment: Payment) -> dict[str, int]:
    """What the player's permanents could spend is public. What the hand needs counts only on request."""
    faces = [face for each, face in moment.faces.items() if moment.controllers[each] == player]
    costs: list[ManaCost | None] = [each.cost.pay.mana for face in faces for each in face.abilities.activated]
    if payment.spare_hand:
        costs += [moment.face(card).cost for card in moment.contents(Zone.HAND, player)]
    kinds = "".join([pip for cost in costs if cost for pip in cost.pips])
    return {kind: kinds.count(kind) for kind in kinds}
