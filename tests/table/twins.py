"""Deals the twin of a game: the same in all that an observer saw, and different in everything else.

Cards go by their numbers in the first game, which follow the decklists.
"""

from collections import defaultdict
from itertools import accumulate
from math import inf
from typing import NamedTuple

from simulator.catalog.library import card_library
from simulator.catalog.pool import card_pool
from simulator.decks.deck import Deck


class Deal(NamedTuple):
    decks: list[Deck]
    chance: dict[str, list[int]]
    renumbered: dict[int, int]
    swaps: dict[int, tuple[int, int]]
    """A card, the one that stands in for it at first, and the step by which both are in hand."""
    changes: dict[str, int]

    def cards(self, cards, step):
        """What some of the holder's cards are in the twin, at a step of the script."""
        stand_ins = {card: other for card, (other, until) in self.swaps.items() if step < until}
        return tuple(self.renumbered[stand_ins.get(card, card)] for card in cards)


class Knowledge:
    """Watches a game for what any seat but the holder has seen, also in moves that were then undone."""

    def __init__(self, session, holder):
        self._session, self._holder = session, holder
        self._seen_at, self._named, self._hands, self._out_of_library = {}, set(), [], []

    def look(self, step):
        session, number = self._session, self._session.inspector.card_number
        for observer in session.others(self._holder):
            self.note_played([number(card.id) for card in session.view(observer).cards()], step)
        holder = session.view(self._holder)
        hand = {number(card.id) for card in holder.player(self._holder).hand}
        in_library = {number(card.id) for _, card in holder.player(self._holder).library}
        self._hands.append((step, hand))
        self._out_of_library.append((step, {number(card.id) for card in holder.cards()} - in_library))

    def note_played(self, cards, step):
        for card in cards:
            self._seen_at.setdefault(card, step)

    def note_named(self, cards):
        """Cards chosen by name, typed or on a search's menu. Another copy at hand might be taken instead."""
        self._named.update(cards)

    def twin(self, decks, rng, strangers=()):
        firsts = accumulate((len(deck.cards) for deck in decks[:-1]), initial=len(decks) + 1)
        starts = dict(enumerate(firsts, start=1))
        numbers = {seat: range(start, start + len(decks[seat - 1].cards)) for seat, start in starts.items()}
        unseen = {seat: [card for card in numbers[seat] if card not in self._seen_at] for seat in numbers}
        held = dict(zip(numbers[self._holder], decks[self._holder - 1].cards, strict=True))

        swaps = self._swaps(held, rng)
        held |= zip(unseen[self._holder], _strangers(held.values(), rng, strangers), strict=False)
        renumbered = _relisted(held, rng)
        twin_decks = list(decks)
        twin_decks[self._holder - 1] = Deck("twin", tuple(held[c] for c in sorted(held, key=renumbered.get)))

        chance = dict(self._session.inspector.chance)
        for seat in numbers:
            for label in [label for label in chance if label.startswith(f"shuffle {seat}.")]:
                rank = dict(zip(numbers[seat], chance[label], strict=True))
                if seat == self._holder:
                    rank = {renumbered[card]: rank[swaps.get(card, (card,))[0]] for card in rank}
                else:
                    places = [rank[card] for card in unseen[seat]]
                    rank |= zip(unseen[seat], rng.sample(places, len(places)), strict=True)
                chance[label] = [rank[card] for card in numbers[seat]]
        changes = {"cards replaced": len(unseen[self._holder]), "cards drawn at another time": len(swaps)}
        return Deal(twin_decks, chance, renumbered, swaps, changes)

    def _swaps(self, held, rng):
        """Once two hidden cards are in one hand, nobody else can tell which of them was drawn first."""
        by_name, swaps = {held[card].name for card in self._named}, {}
        for step, hand in rng.sample(self._hands, len(self._hands)):
            hidden = [
                card
                for card in sorted(hand - set(swaps))
                if self._seen_at.get(card, inf) > step
                and held[card].name not in by_name
                and not self._goes_back(card, step)
            ]
            if len(hidden) > 1:
                card, other = rng.sample(hidden, 2)
                swaps |= {card: (other, step), other: (card, step)}
        return swaps

    def _goes_back(self, card, step):
        """Whether an undo, or a spell, put it in the library again."""
        return any(at >= step and card not in cards for at, cards in self._out_of_library)


def _strangers(deck, rng, imported):
    """Cards that the deck does not hold, each once. Instants tend to come first, as they tempt a stop."""
    names = sorted(set(card_library().names()) - {card.name for card in deck})
    cards = map(card_library().card, rng.sample(sorted(set(names) - set(imported)), 80))
    cards = sorted(cards, key=lambda card: rng.random() - 0.4 * ("Instant" in card.faces[0].types))
    if imported:
        cards[:12] = [card_pool().playable(card_pool().require(name)) for name in imported] + cards[:12]
        cards[:24] = rng.sample(cards[:24], 24)
    return cards


def _relisted(held, rng):
    """New places in the decklist. Copies keep their order, since a search finds the last of them."""
    places = defaultdict(list)
    for place, card in zip(held, rng.sample(sorted(held), len(held)), strict=True):
        places[held[card].name].append(place)
    return {card: places[held[card].name].pop(0) for card in held}
