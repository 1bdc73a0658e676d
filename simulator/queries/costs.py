"""What a spell or ability costs, and whether its controller can pay."""

from functools import cache, lru_cache

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Activated, CostsMore, Spell
from simulator.language.amounts import Minus, Variable
from simulator.language.card import Abilities, Face
from simulator.language.costs import Cost, Symbols
from simulator.language.english import cost_text
from simulator.language.expressions import Filter, Fixed, Ref, Targeting
from simulator.language.laws import CostChange
from simulator.language.mana import NO_MANA, ManaCost
from simulator.language.node import Node, mentions, walk
from simulator.language.shorthand import added, multiplied, multiplied_at_once, steps_of
from simulator.model.components import Context, StackItem
from simulator.queries.choices import Reserved, can_follow, candidates, open_choice
from simulator.queries.evaluation import amount, fits
from simulator.queries.given_up import exiles_from_a_graveyard, with_those_given_up
from simulator.queries.history import is_summoning_sick
from simulator.queries.laws import InForce, in_force
from simulator.queries.mana_sources import funds_of, mana_sources
from simulator.queries.moment import Moment
from simulator.queries.sparing import selections
from simulator.queries.wallet import LIFE_FOR_A_SYMBOL, WITH_MANA, possible_helpers, wallet
from simulator.temporal import Entity


def as_proposed(moment: Moment, item: StackItem) -> Moment:
    """A spell is judged with the choices that are being considered for it."""
    context = item.context
    if type(context.ability) is not Spell or (moment.casting and moment.casting[1] == context):
        return moment
    return moment.supposing_cast(moment.face(context.source), context)


def total_cost(moment: Moment, item: StackItem) -> Cost:
    """601.2f: increases first, and then reductions."""
    context, cost, less = item.context, item.cost, ManaCost(item.discount) if item.discount else NO_MANA
    if cost.times != 1 or cost.pay.mana.xs:
        cost = settled_cost(moment, cost, context)
    floor = down_to_one = 0
    modal = context.ability and context.ability.modal
    for mode in context.modes if modal and modal.costs else ():
        assert modal
        cost = added(cost, modal.costs[mode])
    if changes := _changes(moment, item):
        moment = as_proposed(moment, item).once_it_has_moved()
    for change in changes:
        law = change.law
        if fits(moment, law.cost_of, context.source, change.context) and fits(
            moment, law.by, context.controller, change.context
        ):
            times = max(amount(moment, law.times, replace(change.context, the_one=context.controller)), 0)
            cost = added(cost, multiplied(law.more, times)) if law.more else cost
            floor = max(floor, law.at_least)
            if law.less and law.leaves_one:
                down_to_one += law.less.generic * times
            elif law.less:
                less += law.less * times
    if isinstance(context.ability, Activated) and context.ability.costs_less:
        less += ManaCost(max(amount(moment, context.ability.costs_less, context), 0))
    mana = cost.pay.mana if less is NO_MANA else cost.pay.mana - less
    if down_to_one:
        mana -= ManaCost(min(down_to_one, max(mana.value - 1, 0)))
    cost = cost if mana is cost.pay.mana else replace(cost, pay=replace(cost.pay, mana=mana))
    return _raised_to(moment, floor, cost, context) if floor else cost


def _raised_to(moment: Moment, floor: int, cost: Cost, context: Context) -> Cost:
    """Life paid for a Phyrexian symbol is no mana, so how many are paid that way has to be settled here (601.2b)."""
    mana, readings = cost.pay.mana, []
    fixed, either = tuple(pip for pip in mana.pips if pip[-1] != "P"), [pip for pip in mana.pips if pip[-1] == "P"]
    for bled in range(len(either) + 1):
        pips = fixed + tuple(pip[:-1] for pip in either[bled:])
        raised = replace(cost, pay=replace(cost.pay, mana=ManaCost(max(mana.generic, floor - len(pips)), pips)))
        readings.append(added(raised, Cost(life=LIFE_FOR_A_SYMBOL * bled)) if bled else raised)
    readings = readings[::-1] if "life" in context.options else readings
    return next((each for each in readings if not why_unpayable(moment, each, context)), readings[0])


def settled_cost(moment: Moment, cost: Cost, context: Context) -> Cost:
    """With its X and its multiplier worked out."""
    cost = multiplied_at_once(cost, max(amount(moment, cost.times, context), 0))
    return replace(cost, pay=Symbols(cost.pay.mana.with_x(context.x), cost.pay.tap, cost.pay.untap))


def _changes(moment: Moment, item: StackItem) -> list[InForce[CostChange]]:
    context, ability = item.context, item.context.ability
    others = in_force(moment, CostChange)
    if isinstance(ability, Activated) and others:
        kinds = () if ability.special or ability.is_mana_ability else ("all", ability.keyword or "all")
        return [each for each in others if each.law.abilities in (*kinds, *["any"] * (not ability.special))]
    if not isinstance(ability, Spell):
        return []
    own = _own_changes(moment.face(context.source).abilities)
    changes = [InForce(law, context) for law in own] if own else []
    if others:
        changes += (each for each in others if not each.law.abilities and each.law.cost_of is not Ref.THIS)
    return changes


@lru_cache(maxsize=4096)
def _own_changes(abilities: Abilities) -> tuple[CostChange, ...]:
    amounts = [each.costs_more for each in abilities.of(CostsMore)]
    return (
        *(law for law in abilities.of(CostChange) if law.cost_of is Ref.THIS),
        *(CostChange(Ref.THIS, more=Cost.parse("{1}"), times=each) for each in amounts),
        *(CostChange(Ref.THIS, less=ManaCost(1), times=Minus(each)) for each in amounts),
    )


def depends_on_targets(moment: Moment, item: StackItem) -> bool:
    return any(_reads_targets(each.law) for each in _changes(moment, item))


@cache
def _reads_targets(law: Node) -> bool:
    return any(isinstance(node, Targeting) or node is Variable.EXTRA_TARGETS for node in walk(law))


@cache
def has_x(cost: Cost) -> bool:
    return bool(cost.pay.mana.xs) or mentions(cost, Variable.X)


@cache
def picks_by_x(cost: Cost) -> bool:
    return any(isinstance(node, Filter) and mentions(node, Variable.X) for node in walk(cost))


def why_unaffordable(moment: Moment, item: StackItem) -> str | None:
    if item.may_tap:
        return None if creatures_worth_tapping(moment, item) else why_unaffordable(moment, tapping(moment, item, None))
    return why_unpayable(as_proposed(moment, item), total_cost(moment, item), item.context)


def creatures_worth_tapping(moment: Moment, item: StackItem) -> list[Entity]:
    """702.180b: those with which the spell can be paid for."""
    untapped = (each for each in moment.creatures(item.context.controller) if each not in moment.world.tapped)
    return [each for each in untapped if not why_unaffordable(moment, tapping(moment, item, each))]


def tapping(moment: Moment, item: StackItem, creature: Entity | None) -> StackItem:
    if creature is None:
        return replace(item, may_tap=False)
    cost = added(item.cost, Cost(also=(e.Tap(Fixed((creature,))),)))
    return replace(item, may_tap=False, cost=cost, discount=max(moment.faces[creature].power, 0))


def why_unpayable(moment: Moment, cost: Cost, context: Context) -> str | None:
    world, source, symbols, steps = moment.world, context.source, cost.pay, steps_of(cost)
    if not (steps or symbols.tap or symbols.untap) and funds_of(moment, context.controller).plainly_cover(symbols.mana):
        return None
    used = Reserved()
    if symbols.tap or symbols.untap:
        if (source in world.tapped) == symbols.tap:
            return "it is tapped (107.5)" if symbols.tap else "it is untapped (107.6)"
        if is_summoning_sick(moment, source):
            return "it is summoning sick (302.6)"
        used.tapped.add(source)
    needs_mana = symbols.mana.generic or symbols.mana.pips
    if steps:
        spare = (
            {each.permanent for each in mana_sources(moment, context.controller)}
            if needs_mana or len(steps) > 1
            else set()
        )
        steps = _scarcest_first(moment, steps, context) if len(steps) > 1 else steps
        if lacking := _step_that_fails(moment, steps, context, used, spare):
            return _why_not(lacking, moment.face(context.source))
    if not needs_mana:
        return None
    funds = funds_of(moment, context.controller)
    is_untouched = not any(each.permanent in used.tapped or each.permanent in used.moved for each in funds.sources)
    if is_untouched and not (used.life and funds.life) and funds.plainly_cover(symbols.mana):
        return None
    reason = _why_short(moment, symbols.mana, context, used)
    if reason and steps and not is_untouched and _other_choices_leave_enough(moment, symbols, steps, context, used):
        return None
    return reason


def _step_that_fails(
    moment: Moment, steps: e.Program, context: Context, used: Reserved, spare: set[Entity]
) -> e.Effect | None:
    for place, step in enumerate(steps):
        if can_follow(moment, step, context, used, spare):
            continue
        if WITH_MANA in context.options and exiles_from_a_graveyard(step):  # Making the mana may put cards there.
            continue
        wider = with_those_given_up(moment, step, steps[:place], context)
        if not (wider and can_follow(moment, wider, context, Reserved(), spare)):
            return step
    return None


def _why_short(moment: Moment, mana: ManaCost, context: Context, used: Reserved) -> str | None:
    return wallet(moment, mana, context, used, possible_helpers(moment, context, used)).why_short(mana)


def _other_choices_leave_enough(
    moment: Moment, symbols: Symbols, steps: e.Program, context: Context, first: Reserved
) -> bool:
    """The sources that the steps took at first were needed for the mana, but others might do in their place."""
    somes = [some for step in steps if (some := open_choice(step))]
    player, own = context.controller, {context.source} if symbols.tap or symbols.untap else set()
    if not somes or _why_short(moment, symbols.mana, context, Reserved(tapped=own, life=first.life)):
        return False
    sources = {each.permanent for each in mana_sources(moment, player)}
    choices = [(some, list(sources.intersection(candidates(moment, some, player, context)))) for some in somes]
    taken = (first.moved | (first.tapped - own)).intersection(each for _, options in choices for each in options)
    for given_up in selections(moment, player, choices, len(taken)):
        used = Reserved(tapped=set(own))
        can_follow_all = not _step_that_fails(moment, steps, context, used, sources.difference(given_up))
        if can_follow_all and not _why_short(moment, symbols.mana, context, used):
            return True
    return False


def _scarcest_first(moment: Moment, steps: e.Program, context: Context) -> e.Program:
    """Where several things are sacrificed, one that would do for either is kept for the kind that lacks another."""
    kinds = {step: some for step in steps if isinstance(step, e.Sacrifice) and (some := open_choice(step))}
    if len(kinds) < 2:
        return steps
    sizes: dict[e.Effect, int] = {
        step: len(candidates(moment, some, context.controller, context)) for step, some in kinds.items()
    }
    return tuple(sorted(steps, key=lambda step: sizes.get(step, 0)))


@lru_cache(maxsize=4096)
def _why_not(step: e.Effect, source: Face) -> str:
    rule = "119.4" if isinstance(step, e.LoseLife) else "118.3"
    return f"you can't {cost_text(Cost(also=(step,)), source)} ({rule})"
