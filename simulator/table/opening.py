"""How a game begins: all that is needed to set it up again. It is the first line of a journal."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec import Struct, structs

from simulator.decks.deck import Deck
from simulator.game.game import Game
from simulator.game.position import Placed, Position, Seat
from simulator.inputs.errors import Place
from simulator.inputs.strict_yaml import Yaml
from simulator.language.card import Card
from simulator.language.card_yaml import read_card, read_token
from simulator.language.vocabulary import Step, Zone
from simulator.protocol.editions import PAYER

T = TypeVar("T")


class Definition(Struct, frozen=True, omit_defaults=True):
    """A card in the card language, so that the game does not depend on the cards that are installed."""

    card: dict[str, Any]
    token: bool = False


class StoredDeck(Struct, frozen=True, omit_defaults=True):
    name: str
    cards: tuple[int, ...]
    """Places in the list of definitions."""
    command_zone: tuple[int, ...] = ()
    sideboard: tuple[int, ...] = ()
    """Only in a match, or if the deck can fetch cards from it."""
    companion: tuple[int, ...] = ()


class Match(Struct, frozen=True, omit_defaults=True):
    best_of: int
    limits: tuple[tuple[int, int], ...]
    """For each seat, the fewest cards in its deck and the most in its sideboard."""
    winners: tuple[int | None, ...] = ()
    """Of the games before this one. None is a draw."""
    first_chooser: int | None = None
    """Who started the first game, once that is over."""


class StoredCard(Struct, frozen=True, omit_defaults=True):
    card: int
    owner: int
    zone: Zone
    controller: int | None = None
    tapped: bool = False
    damage: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    attached_to: int | None = None
    face: int = 0
    companion: bool = False
    commander: bool = False
    unlocked: tuple[str, ...] | None = None


class StoredPosition(Struct, frozen=True):
    seats: tuple[Seat, ...]
    cards: tuple[StoredCard, ...]
    turn: int
    active: int
    step: Step


class Opening(Struct, frozen=True, omit_defaults=True, kw_only=True):
    names: tuple[str, ...]
    seed: str
    """In digits, since JSON readers round long numbers."""
    definitions: tuple[Definition, ...]
    bots: dict[int, str] = {}
    first: int | None = None
    decks: tuple[StoredDeck, ...] = ()
    position: StoredPosition | None = None
    """In place of decks."""
    lesson: Any = None
    """For a puzzle or a guided game, what its coach needs."""
    manual: bool = False
    """Whether table commands are allowed."""
    match: Match | None = None
    payer: int = 1

    def game(self, chance: dict[str, list[int]], place: Place) -> Game:
        cards = [(read_token if each.token else read_card)(Yaml.of(each.card, place)) for each in self.definitions]
        if self.position is None:
            card = cards.__getitem__
            decks = [
                Deck(
                    deck.name,
                    tuple(map(card, deck.cards)),
                    tuple(map(card, deck.sideboard)),
                    command_zone=tuple(map(card, deck.command_zone)),
                    revealed=tuple(map(card, deck.companion)),
                )
                for deck in self.decks
            ]
            seed = int(self.seed)
            return Game(
                decks,
                seed=seed,
                first=self.first,
                names=self.names,
                _chance=chance,
                _manual=self.manual,
                _payer=self.payer,
            )
        placed = tuple(_recast(each, Placed, card=cards[each.card]) for each in self.position.cards)
        return Game._from_position(_recast(self.position, Position, cards=placed), int(self.seed), chance, self.payer)


def opening_with_decks(
    decks: Sequence[Deck],
    names: tuple[str, ...],
    seed: int,
    first: int | None,
    bots: dict[int, str],
    match: Match | None = None,
) -> Opening:
    piles = [
        (deck.cards, deck.command_zone, deck.sideboard if match else deck.within_reach, deck.revealed) for deck in decks
    ]
    definitions, index = _definitions(card for each in piles for pile in each for card in pile)
    stored = tuple(
        StoredDeck(deck.name, *(tuple(index[card.source] for card in pile) for pile in each))
        for deck, each in zip(decks, piles, strict=True)
    )
    return Opening(
        names=names,
        seed=str(seed),
        definitions=definitions,
        bots=bots,
        first=first,
        decks=stored,
        match=match,
        payer=PAYER,
    )


def opening_at(position: Position, seed: int, bots: dict[int, str], lesson: object = None) -> Opening:
    definitions, index = _definitions(placed.card for placed in position.cards)
    cards = tuple(_recast(each, StoredCard, card=index[each.card.source]) for each in position.cards)
    stored = _recast(position, StoredPosition, cards=cards)
    names = tuple(seat.name for seat in position.seats)
    return Opening(
        names=names, seed=str(seed), definitions=definitions, bots=bots, position=stored, lesson=lesson, payer=PAYER
    )


def _definitions(cards: Iterable[Card]) -> tuple[tuple[Definition, ...], dict[str, int]]:
    distinct = {card.source: Definition(json.loads(card.source), card.layout == "token") for card in cards}
    return tuple(distinct.values()), {source: index for index, source in enumerate(distinct)}


def _recast(source: Struct, kind: Callable[..., T], **changes: object) -> T:
    return kind(**structs.asdict(source) | changes)
