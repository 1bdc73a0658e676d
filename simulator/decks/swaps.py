"""A change to a decklist, such as `-1 Swamp; +1 Mountain`."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from simulator.catalog.pool import card_pool
from simulator.catalog.record import CardRecord
from simulator.decks.counted_cards import counted_cards
from simulator.decks.deck import Deck
from simulator.decks.decklist import Decklist, Entry, Section
from simulator.inputs.errors import InputError, Place
from simulator.oracle.declined import Declined

_PLACE = Place("--swap")


class Change(Struct, frozen=True):
    card: CardRecord
    copies: int
    """Below zero to take some out."""


def read_swap(text: str) -> list[Change]:
    """One change for each card."""
    changes: dict[str, Change] = {}
    for copies, card in counted_cards(text, "--swap", signed=True):
        earlier = changes.get(card.name)
        changes[card.name] = Change(card, copies + (earlier.copies if earlier else 0))
    if not any(change.copies for change in changes.values()):
        raise InputError("this changes nothing; give changes such as '-1 Swamp; +1 Mountain'", _PLACE)
    return [change for change in changes.values() if change.copies]


def require_playable(changes: list[Change]) -> None:
    for card in (change.card for change in changes if change.copies > 0):
        try:
            card_pool().playable(card)
        except Declined as reason:
            raise InputError(f"the engine can't play {card.name} yet: {reason}", _PLACE) from None


def swapped(decklist: Decklist, changes: list[Change]) -> Decklist:
    """Only the main deck changes. A card that is added takes the printing of its copies, if it has any."""
    entries, held = list(decklist.entries), decklist.counts(Section.MAIN)
    for change in changes:
        name, left = change.card.name, change.copies
        if held[name] + left < 0:
            raise InputError(f"can't take out {-left} {name}: the main deck has {held[name] or 'none'}", _PLACE)
        for index, entry in reversed(list(enumerate(entries))):
            if entry.section is Section.MAIN and entry.card.name == name:
                step = max(left, -entry.count)
                entries[index], left = replace(entry, count=entry.count + step), left - step
        if left:
            entries.append(Entry(left, change.card, line=max(entry.line for entry in decklist.entries)))
    kept = tuple(entry for entry in entries if entry.count)
    return replace(decklist, file=f"{decklist.file} after the swap", entries=kept, notes=())


def in_the_order_of(old: Deck, new: Deck) -> Deck:
    """A shuffle moves places in the deck. So with each new card in the place of an old one, all else is dealt alike."""
    cards = {card.name: card for card in new.cards}
    unplaced = Counter(card.name for card in new.cards)
    kept: list[str | None] = []
    for card in old.cards:
        kept.append(card.name if unplaced[card.name] > 0 else None)
        unplaced[card.name] -= 1
    added = unplaced.elements()
    names = [*(name or next(added, None) for name in kept), *added]
    return replace(new, cards=tuple(cards[name] for name in names if name))
