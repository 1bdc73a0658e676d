"""601.2b-c: the modes, values of X and targets with which a spell or ability could still be completed."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, islice

from msgspec.structs import replace

from simulator.language.abilities import Instructions, Spell, Triggered
from simulator.language.linking import as_announced
from simulator.model.components import StackItem
from simulator.queries.costs import as_proposed, depends_on_targets, has_x, picks_by_x, why_unaffordable
from simulator.queries.evaluation import amount
from simulator.queries.moment import Moment
from simulator.queries.targeting import can_fill, target_options
from simulator.temporal import Entity

LARGEST_X = 200
_LARGEST_MANA_VALUE = 20
_MOST_SETS = 5000
_NO_TARGET = "it has no legal target (601.2c)"


def with_modes(item: StackItem, modes: tuple[int, ...]) -> StackItem:
    context = item.context
    if not (item.instructions.modal or isinstance(context.ability, Spell)):
        return item  # What a delayed trigger says of earlier targets must not become a target of its own.
    paid = context.options if isinstance(context.ability, Spell) else None
    instructions = as_announced(item.instructions, modes, paid)
    return replace(
        item, instructions=instructions, context=context if modes == context.modes else replace(context, modes=modes)
    )


def why_unannounceable(moment: Moment, item: StackItem) -> str | None:
    """For an item with no choices made yet."""
    if item.instructions.modal is None:
        return _why_incomplete(moment, with_modes(item, (0,)))
    reason = None
    for modes in _mode_sets(moment, item):
        if not (reason := _why_incomplete(moment, with_modes(item, modes))):
            return None
    return reason or "it has no mode left to choose (700.2b)"


def legal_mode_sets(moment: Moment, item: StackItem) -> list[tuple[int, ...]]:
    """700.2a"""
    return [modes for modes in _mode_sets(moment, item) if not _why_incomplete(moment, with_modes(item, modes))]


def _mode_sets(moment: Moment, item: StackItem) -> Iterator[tuple[int, ...]]:
    modal, context = item.instructions.modal, item.context
    if modal is None:
        yield (0,)
        return
    modes = list(range(len(modal.choose_one)))
    if modal.all_with in context.options:
        yield tuple(modes)
        return
    if modal.unused:
        used = _used_modes(moment, item, this_turn=modal.unused == "this turn")
        modes = [mode for mode in modes if mode not in used]
    moment = as_proposed(moment, item)
    most = len(modes) if modal.count.at_most is None else amount(moment, modal.count.at_most, context)
    for size in range(amount(moment, modal.count.at_least, context), most + 1):
        yield from (combinations_with_replacement if modal.repeats else combinations)(modes, size)


def _used_modes(moment: Moment, item: StackItem, *, this_turn: bool) -> set[int]:
    world, mine = moment.world, (item.context.source, item.context.ability)
    since = next(moment.turn_starts(), 0) if this_turn else world.location.history(item.context.source)[0].start
    earlier = (each.value for each in world.on_stack.held_during(since, world.now))
    chosen = (each.context for each in earlier if not each.instructions.modal)
    return {mode for context in chosen if (context.source, context.ability) == mine for mode in context.modes}


def takes_x(item: StackItem) -> bool:
    ability: Instructions | None = item.context.ability
    return not isinstance(ability, Triggered) and has_x(item.cost)


def legal_xs(moment: Moment, item: StackItem) -> Iterator[int]:
    """A cost that is too dear for one X is for every greater one, unless X says which card is to be given up."""
    picks = picks_by_x(item.cost)
    for x in item.xs or range((_LARGEST_MANA_VALUE if picks else LARGEST_X) + 1):
        tried = replace(item, context=replace(item.context, x=x))
        if not (reason := _why_untargeted(moment, tried)):
            yield x
        elif reason != _NO_TARGET and not picks:
            return


def _why_incomplete(moment: Moment, item: StackItem) -> str | None:
    reason = _why_untargeted(moment, item)
    x_may_help = reason and takes_x(item) and (reason == _NO_TARGET or picks_by_x(item.cost))
    return None if x_may_help and any(legal_xs(moment, item)) else reason


def _why_untargeted(moment: Moment, item: StackItem) -> str | None:
    """For an item with all but its targets chosen."""
    is_paid_for = not isinstance(item.context.ability, Triggered)
    reason = why_unaffordable(moment, item) if is_paid_for else None
    if not item.targets:
        return reason
    by_target = is_paid_for and depends_on_targets(moment, item)
    if reason and not by_target:
        return reason
    if not can_fill(as_proposed(moment, item), item.targets, item.context):
        return reason or _NO_TARGET
    if by_target and not affordable_targets(moment, item) and (reason or item.targets[0].count.at_least != 0):
        return reason or "no target is one that you could pay for (601.2f)"
    return None


def affordable_targets(moment: Moment, item: StackItem) -> list[Entity]:
    """The legal choices for the next empty slot, each judged as if it were the only one there."""
    options = target_options(as_proposed(moment, item), item.targets, item.context)
    if isinstance(item.context.ability, Triggered) or not depends_on_targets(moment, item):
        return options
    return [option for option in options if not why_unaffordable(moment, with_targets(item, (option,)))]


def discounted_sets(moment: Moment, item: StackItem) -> list[tuple[Entity, ...]]:
    """If a slot takes up to a few, and only a discount for one of them pays: the sets that will do, smallest first."""
    count = item.targets[len(item.context.targets)].count
    if not (isinstance(count.at_most, int) and count.at_most > 1) or isinstance(item.context.ability, Triggered):
        return []
    if not (depends_on_targets(moment, item) and why_unaffordable(moment, with_targets(item, ()))):
        return []
    options = sorted(target_options(as_proposed(moment, item), item.targets, item.context))
    sizes = range(amount(moment, count.at_least, item.context), count.at_most + 1)
    sets = (each for size in sizes for each in combinations(options, size))
    return [each for each in islice(sets, _MOST_SETS) if not why_unaffordable(moment, with_targets(item, each))]


def with_targets(item: StackItem, chosen: tuple[Entity, ...]) -> StackItem:
    return replace(item, context=replace(item.context, targets=(*item.context.targets, chosen)))
