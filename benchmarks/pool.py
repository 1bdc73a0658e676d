"""Playable cards from the imported catalog, and random decks of them."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice

from simulator.catalog.pool import card_pool
from simulator.catalog.record import CardRecord
from simulator.decks.deck import Deck
from simulator.language.card import Card
from simulator.oracle.declined import Declined

BASICS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
DIFFERENT_CARDS, COPIES, LANDS = 12, 2, 16


@cache
def card(name: str) -> Card:
    pool = card_pool()
    return pool.playable(pool.require(name))


@cache
def records(sets: tuple[str, ...]) -> list[CardRecord]:
    """The cards that are legal somewhere and printed in one of the sets. No sets means any."""
    if sets:
        return [each for each in records(()) if set(sets) & set(each.sets)]
    return sorted((each for each in card_pool().records() if each.legal_somewhere), key=lambda each: each.name)


@cache
def _compiled(name: str) -> Card | None:
    """The card pool remembers only the cards that compile."""
    try:
        return card_pool().playable(_by_name()[name])
    except Declined:
        return None


@cache
def _by_name() -> dict[str, CardRecord]:
    return {record.name: record for record in records(())}


def playable(candidates: list[CardRecord], rng: random.Random) -> Iterator[Card]:
    """In a random order. Each is drawn and compiled only when it is reached."""
    left = list(candidates)
    while left:
        if compiled := _compiled(left.pop(rng.randrange(len(left))).name):
            yield compiled


@cache
def _within(sets: tuple[str, ...], colours: frozenset[str]) -> list[CardRecord]:
    return [each for each in records(sets) if colours.issuperset(each.identity)]


@cache
def _multicoloured(sets: tuple[str, ...]) -> list[CardRecord]:
    return [each for each in records(sets) if len(each.identity) > 1]


def random_deck(sets: tuple[str, ...], rng: random.Random) -> Deck:
    """In the colours of one multicoloured card, so that its spells get cast and yet any card can turn up.

    The cards come in pairs, so that each meets its twin.
    """
    first = list(islice(playable(_multicoloured(sets), rng), 1))
    colours = sorted(first[0].colour_identity if first else rng.sample(sorted(BASICS), 2))
    spells = first + list(islice(playable(_within(sets, frozenset(colours)), rng), DIFFERENT_CARDS - len(first)))
    lands = islice(cycle(card(BASICS[colour]) for colour in colours), LANDS)
    return Deck("".join(colours), (*spells * COPIES, *lands))
