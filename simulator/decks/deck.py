"""A deck that is ready to play."""

from pathlib import Path

from msgspec import Struct

from simulator.catalog.pool import card_pool
from simulator.catalog.record import CardRecord
from simulator.decks.decklist import Decklist, Entry, Section, Unknown
from simulator.decks.shortcut import simple_deck
from simulator.decks.source import deck_text
from simulator.inputs.errors import InputError, Place
from simulator.inputs.text import plain
from simulator.language.card import Card
from simulator.oracle.declined import Declined

FEWEST_CARDS = 7
MOST_CARDS = 1000
PLAYED = (Section.MAIN, Section.COMMANDERS)
"""A game can't start without every card of these."""
BESIDE = (Section.SIDEBOARD, Section.COMPANION)


class Deck(Struct, frozen=True):
    name: str
    cards: tuple[Card, ...]
    """Each copy that a game with no command zone shuffles: the main deck, and commanders that are not sideboarded."""
    sideboard: tuple[Card, ...] = ()
    commanders: tuple[Card, ...] = ()
    companion: tuple[Card, ...] = ()
    left_out: tuple[str, ...] = ()
    """The names in the sideboard, or of the companion, that are unknown or declined."""
    command_zone: tuple[Card, ...] = ()
    """Only in a deck that is set out for Commander."""
    revealed: tuple[Card, ...] = ()
    """The companion, if the deck meets its condition."""

    @property
    def within_reach(self) -> tuple[Card, ...]:
        """The sideboard, if the deck has a way to fetch cards from it during a game (400.11b)."""
        return self.sideboard if self.sideboard and any(card.reaches_outside for card in self.cards) else ()


class Refusal(Struct, frozen=True):
    entry: Entry
    reason: str


class NeedsManualPlay(InputError):
    """The engine can't play some cards of the main deck or command zone."""

    def __init__(self, decklist: Decklist, refusals: list[Refusal]) -> None:
        self.names = tuple(dict.fromkeys(refusal.entry.card.name for refusal in refusals))
        lines = [f"{Place(decklist.file, each.entry.line)}: {each.entry.card.name}: {each.reason}" for each in refusals]
        cause = f"the engine can't play {len(self.names)} of this deck's cards yet"
        super().__init__("\n".join([cause, *lines]), Place(decklist.file))


def load_deck(deck: str | Path) -> Deck:
    """Read a decklist file, a built-in deck by its name, or `-` for standard input."""
    return parse_deck(*deck_text(deck))


def parse_deck(text: str, file: str = "deck") -> Deck:
    simple = simple_deck(text, file, MOST_CARDS)
    if simple and FEWEST_CARDS <= len(simple[1]) <= MOST_CARDS:
        return Deck(simple[0], tuple(simple[1]))
    from simulator.decks.reading import parse_decklist

    return deck_of(parse_decklist(text, file))


def deck_of(decklist: Decklist, *, manual: bool = False, command_zone: bool = False, fewest: int | None = None) -> Deck:
    """With `manual`, a declined card becomes one whose text its players apply. `fewest` is the format's least size."""
    if error := obstacle(decklist):
        raise error
    if refusals := declined(decklist, *PLAYED, manual=manual):
        raise NeedsManualPlay(decklist, refusals)
    left_out = [refusal.entry.card.name for refusal in declined(decklist, *BESIDE, manual=manual)]
    left_out += [line.name for line in decklist.unknown if line.section in BESIDE]

    def cards(*sections: Section) -> tuple[Card, ...]:
        kept = [entry for entry in decklist.within(*sections) if entry.card.name not in left_out]
        return tuple(card for entry in kept for card in [_card(entry.card, manual=manual)] * entry.count)

    objection = _why_no_companion(decklist, left_out, fewest)
    revealed = () if objection else cards(Section.COMPANION)
    _warn(decklist, objection, command_zone=command_zone)
    if command_zone:
        return Deck(decklist.name, cards(Section.MAIN), command_zone=cards(Section.COMMANDERS), revealed=revealed)
    return Deck(
        decklist.name,
        cards(*_shuffled(decklist)),
        cards(Section.SIDEBOARD),
        cards(Section.COMMANDERS),
        cards(Section.COMPANION),
        tuple(dict.fromkeys(left_out)),
        revealed=revealed,
    )


def obstacle(decklist: Decklist) -> InputError | None:
    """What stops this list from being played even by hand."""
    from simulator.decks.reading import unknown_error

    size = decklist.size(*_shuffled(decklist))
    if size > MOST_CARDS:
        lines: list[Entry | Unknown] = [*decklist.within(*PLAYED), *decklist.unknown]
        largest = max(lines, key=lambda line: line.count)
        return InputError(f"{size:,} cards is over the limit of {MOST_CARDS:,}", Place(decklist.file, largest.line))
    if error := unknown_error(decklist, *PLAYED):
        return error
    if size < FEWEST_CARDS:
        return InputError(f"a deck needs at least {FEWEST_CARDS} cards, and this has {size}", Place(decklist.file))
    return None


def declined(decklist: Decklist, *sections: Section, manual: bool = False) -> list[Refusal]:
    refusals = []
    for entry in decklist.within(*sections):
        try:
            _card(entry.card, manual=manual)
        except Declined as reason:
            refusals.append(Refusal(entry, str(reason)))
    return refusals


def _card(record: CardRecord, *, manual: bool) -> Card:
    try:
        return card_pool().playable(record)
    except Declined:
        if not manual:
            raise
    from simulator.oracle.manual import manual_card  # Slow to import.

    return manual_card(record.printed)


def _shuffled(decklist: Decklist) -> tuple[Section, ...]:
    return (Section.MAIN,) if decklist.commanders_from_sideboard else PLAYED


def _why_no_companion(decklist: Decklist, left_out: list[str], fewest: int | None) -> str | None:
    if not (entries := decklist.within(Section.COMPANION)):
        return None
    from simulator.decks.legality.companions import why_not_a_companion  # Slow to import.

    if decklist.size(Section.COMPANION) > 1:
        return "a deck may have only one"
    if entries[0].card.name in left_out:
        return f"the engine can't play {entries[0].card.name} yet"
    return why_not_a_companion(entries[0].card, decklist, fewest or (60 if decklist.size(*PLAYED) >= 60 else 40))


def _warn(decklist: Decklist, no_companion: str | None, *, command_zone: bool) -> None:
    notes = [f"{Place(decklist.file, note.line or None)}: {note.text}" for note in decklist.notes]
    if decklist.commanders_from_sideboard and not command_zone:
        notes.append(
            f"{decklist.file}: a commander in the sideboard sits out a game with no command zone; "
            "to shuffle it in, list it under `Commander`"
        )
    if no_companion:
        notes.append(f"{decklist.file}: it plays without its companion: {no_companion}")
    for note in notes:
        import logging  # Slow to import, and most lists have no notes. With no handler, it writes to standard error.

        logging.getLogger("simulator").warning(plain(note))
