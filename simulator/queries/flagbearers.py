"""601.2c: effects that say what a player must choose as a target."""

from collections.abc import Iterable

from simulator.language.abilities import Triggered
from simulator.language.expressions import Target
from simulator.language.laws import MustTarget
from simulator.model.components import StackItem
from simulator.queries.costs import as_proposed
from simulator.queries.evaluation import fits, fits_where_it_is
from simulator.queries.laws import in_force
from simulator.queries.moment import Moment
from simulator.queries.splicing import spliceable, spliced
from simulator.queries.targeting import legal_targets
from simulator.temporal import Entity


def demanded_targets(moment: Moment, item: StackItem, options: list[Entity]) -> list[Entity]:
    """Those of the next slot's options of which one must be chosen, as no other slot has or could have one."""
    if not in_force(moment, MustTarget):
        return []
    later = item.targets[len(item.context.targets) + 1 :]
    return [] if _has_obeyed(moment, item) or _could_obey(moment, item, later) else _obeying(moment, item, options)


def is_yet_to_obey(moment: Moment, item: StackItem) -> bool:
    """Whether the targets so far have left it to a card that is still to be spliced."""
    is_bound = bool(in_force(moment, MustTarget)) and _could_obey(moment, item, item.targets)
    return is_bound and not _has_obeyed(moment, item)


def obedient_splices(moment: Moment, item: StackItem, used: tuple[Entity, ...]) -> list[Entity]:
    """The cards, other than those used, that could be spliced on and bring such a target."""
    longer = {card: spliced(item, moment.face(card)) for card in spliceable(moment, item) if card not in used}
    return [card for card, each in longer.items() if _could_obey(moment, each, each.targets[len(item.targets) :])]


def _has_obeyed(moment: Moment, item: StackItem) -> bool:
    return bool(_obeying(moment, item, sum(item.context.targets, ())))


def _could_obey(moment: Moment, item: StackItem, slots: Iterable[Target]) -> bool:
    needed, proposed = (slot for slot in slots if slot.count.at_least != 0), as_proposed(moment, item)
    return any(_obeying(moment, item, legal_targets(proposed, slot, item.context)) for slot in needed)


def _obeying(moment: Moment, item: StackItem, entities: Iterable[Entity]) -> list[Entity]:
    if isinstance(item.context.ability, Triggered):
        return []
    player = item.context.controller
    laws = [each for each in in_force(moment, MustTarget) if fits(moment, each.law.who, player, each.context)]
    return [
        entity
        for entity in entities
        if any(fits_where_it_is(moment, each.law.must_target, entity, each.context) for each in laws)
    ]
