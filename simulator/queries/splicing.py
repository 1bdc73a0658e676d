"""702.47: adding the text of cards in hand to an Arcane spell."""

from msgspec.structs import replace

from simulator.language.abilities import Keyworded, Spell
from simulator.language.card import Face
from simulator.language.costs import FREE
from simulator.language.effects import Modal
from simulator.language.linking import as_announced
from simulator.language.shorthand import added
from simulator.language.vocabulary import SPLICE, Zone
from simulator.model.components import StackItem
from simulator.queries.announcements import why_unannounceable
from simulator.queries.moment import Moment
from simulator.temporal import Entity

WITH_SPLICE = "splice"


def spliced(item: StackItem, face: Face) -> StackItem:
    """For an item whose modes are chosen. Its own instructions and targets stay first (702.47b)."""
    cost = next(each.cost for each in face.abilities.of(Keyworded) if each.keyword == SPLICE)
    both = Spell((Modal((item.instructions.do, face.spell.do)),))
    return replace(item, instructions=as_announced(both, (0, 1), None), cost=added(item.cost, cost or FREE))


def spliceable(moment: Moment, item: StackItem) -> list[Entity]:
    """The cards in its caster's hand whose costs can be paid, and whose targets can be chosen."""
    context = item.context
    untargeted, hand = (
        replace(item, context=replace(context, targets=())),
        moment.contents(Zone.HAND, context.controller),
    )
    able = (card for card in hand if card != context.source and moment.face(card).has(SPLICE))
    return [card for card in able if not why_unannounceable(moment, spliced(untargeted, moment.face(card)))]
