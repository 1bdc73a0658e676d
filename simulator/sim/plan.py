"""Which games a run plays. A game depends on the plan and its number alone, so any worker may play it."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count

from msgspec import Struct

from simulator.decks.deck import Deck
from simulator.inputs.errors import Place
from simulator.inputs.strict_yaml import Yaml
from simulator.language.card_yaml import read_card
from simulator.sim.batch import game_seeds


class PackedDeck(Struct, frozen=True, omit_defaults=True):
    """A deck that can be rebuilt where its cards are not installed."""

    name: str
    cards: tuple[str, ...]
    """The name of each copy, in order."""
    sources: tuple[tuple[str, str], ...]
    """Each name, and its card in the card language."""
    command_zone: tuple[str, ...] = ()
    sideboard: tuple[str, ...] = ()
    """Only if the deck can fetch cards from it."""
    companion: tuple[str, ...] = ()

    @classmethod
    def of(cls, deck: Deck) -> "PackedDeck":
        piles = (deck.cards, deck.command_zone, deck.within_reach, deck.revealed)
        sources = {card.name: card.source for pile in piles for card in pile}
        main, commanders, sideboard, companion = (tuple(card.name for card in pile) for pile in piles)
        return cls(deck.name, main, tuple(sources.items()), commanders, sideboard, companion)

    def unpack(self) -> Deck:
        cards = {name: read_card(Yaml.of(json.loads(source), Place(self.name))) for name, source in self.sources}
        piles = (self.cards, self.command_zone, self.sideboard, self.companion)
        main, commanders, sideboard, companion = (tuple(cards[name] for name in pile) for pile in piles)
        return Deck(self.name, main, sideboard, command_zone=commanders, revealed=companion)


class Pairing(Struct, frozen=True):
    """One game of a plan."""

    number: int
    """From 1."""
    entrant: int
    opponent: int
    seed: int
    first: int


class Plan(Struct, frozen=True):
    """Each entrant, in seat 1, meets each opponent once in a round. All entrants are given the same seeds.

    The number of rounds is no part of it, so a run can be made longer, and a part of a run is a fair sample.
    """

    entrants: tuple[PackedDeck, ...]
    opponents: tuple[PackedDeck, ...]
    bots: tuple[str, ...]
    seed: int
    release: str
    """Other rules would play other games."""

    @classmethod
    def of(cls, entrants: Sequence[Deck], opponents: Sequence[Deck], bots: Sequence[str], seed: int) -> "Plan":
        packed = [tuple(map(PackedDeck.of, decks)) for decks in (entrants, opponents)]
        return cls(packed[0], packed[1], tuple(bots), seed, release())

    @property
    def games_in_a_round(self) -> int:
        return len(self.entrants) * len(self.opponents)

    def pairings(self) -> Iterator[Pairing]:
        """Without end. The seats take turns, round by round, to play first."""
        seeds, numbers = game_seeds(self.seed), count(1)
        for round_ in count():
            for opponent in range(len(self.opponents)):
                seed = next(seeds)
                for entrant in range(len(self.entrants)):
                    yield Pairing(next(numbers), entrant, opponent, seed, first=round_ % 2 + 1)

    def decks(self, pairing: Pairing) -> tuple[PackedDeck, PackedDeck]:
        return self.entrants[pairing.entrant], self.opponents[pairing.opponent]


@cache
def release() -> str:
    from importlib.metadata import version  # Slow to import.

    return version("mtgsim")
