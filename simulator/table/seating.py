"""Who sits down with what."""

import random
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from simulator.decks.deck import Deck, NeedsManualPlay, deck_of, load_deck
from simulator.inputs.errors import InputError
from simulator.inputs.text import name_key, plain
from simulator.table.journal.restoring import Restored
from simulator.table.opening import Match, Opening, opening_with_decks
from simulator.table.table import Table

LONGEST_NAME = 24
_USUAL_SIZES = (60, 40)
_USUAL_SIDEBOARD = 15


class Seating(Struct, frozen=True):
    decks: tuple[str, ...]
    """Files, or the names of built-in decks."""
    names: tuple[str, ...] | None = None
    seed: int | None = None
    first: int | None = None
    bots: dict[int, str] = {}
    format: str | None = None
    manual: bool = False
    best_of: int = 1


def new_table(seating: Seating, warn: Callable[[str], object] = lambda _: None) -> Table:
    """Raises `InputError` for a bad deck, name, seat or bot. Writes nothing."""
    if seating.best_of > 1 and len(seating.decks) > 2:
        raise InputError(f"a match is between two players, not {len(seating.decks)}: leave out --best-of")
    decks = _decks(seating, warn)
    for seat in seating.bots:
        if not 1 <= seat <= len(decks):
            raise InputError(f"there is no seat {seat} for a bot")
    require_bots(seating.bots)
    seed = random.SystemRandom().getrandbits(128) if seating.seed is None else seating.seed
    match = Match(seating.best_of, tuple(_limits(deck, seating) for deck in decks)) if seating.best_of > 1 else None
    opening = opening_with_decks(decks, _names(seating), seed, seating.first, seating.bots, match)
    return table_at(replace(opening, manual=seating.manual))


def table_at(start: Opening | Restored) -> Table:
    if (start if isinstance(start, Opening) else start.saved.opening).match is None:
        return Table(start)
    from simulator.table.match.table import MatchTable

    return MatchTable(start)


def require_bots(bots: dict[int, str]) -> None:
    for kind in bots.values():
        from simulator.bots import make_bot  # A game between people never loads the bots.

        make_bot(kind, "")


def _decks(seating: Seating, warn: Callable[[str], object]) -> list[Deck]:
    """One error names every deck that can't be played. Standard input can be read only once."""
    decks: dict[str, Deck] = {}
    refusals: list[InputError] = []
    for source in dict.fromkeys(seating.decks):
        for_a_bot = any(each == source for seat, each in enumerate(seating.decks, start=1) if seat in seating.bots)
        try:
            decks[source] = _deck(source, seating, warn, manual=seating.manual and not for_a_bot)
        except NeedsManualPlay as error:
            offer = "Add --manual to play it now: you apply those cards' text yourselves, with table commands."
            advice = "A bot can't apply text by hand, so it needs another deck." if for_a_bot else offer
            refusals.append(InputError(f"{error}\n{advice}") if for_a_bot or not seating.manual else error)
        except InputError as error:
            refusals.append(error)
    if refusals:
        raise InputError("\n".join(map(str, refusals))) if refusals[1:] else refusals[0]
    for source, deck in decks.items():
        if deck.commanders and seating.format is None:
            warn(f"{source}: there is no command zone without --format commander")
        if deck.left_out and seating.best_of > 1:
            warn(
                f"{source}: left out of the sideboard, being unknown or in need of --manual: {'; '.join(deck.left_out)}"
            )
    return [decks[source] for source in seating.decks]


def _deck(source: str, seating: Seating, warn: Callable[[str], object], *, manual: bool) -> Deck:
    if not (manual or seating.format):
        return load_deck(source)
    from simulator.decks.entering import entered  # Slow to import, like the reader.
    from simulator.decks.reading import read_decklist

    decklist = read_decklist(source)
    return (
        entered(decklist, seating.format, warn, manual=manual) if seating.format else deck_of(decklist, manual=manual)
    )


def _limits(deck: Deck, seating: Seating) -> tuple[int, int]:
    """100.2, 100.4. With no format, they are the usual ones that the deck meets."""
    size, beside = len(deck.cards), len(deck.sideboard)
    if seating.format is None:
        fewest = next((usual for usual in _USUAL_SIZES if usual <= size), size)
        return fewest, max(_USUAL_SIDEBOARD, beside) if fewest == _USUAL_SIZES[0] else size + beside
    from simulator.decks.legality import format_named

    rules = format_named(seating.format)
    return min(rules.size, size), max(int(min(rules.sideboard, size + beside)), beside)


def _names(seating: Seating) -> tuple[str, ...]:
    if seating.names is None:
        return tuple(
            f"{'Bot' if seat in seating.bots else 'Player'} {seat}" for seat in range(1, len(seating.decks) + 1)
        )
    names = tuple(name.strip() for name in seating.names)
    for name in names:
        if not 1 <= len(name) <= LONGEST_NAME or ";" in name or "->" in name:
            raise InputError(f"a name has 1 to {LONGEST_NAME} characters, and no ; or -> ({name!r})")
    if len({name_key(name) or name for name in names}) < len(names):
        raise InputError("the players need different names")
    return tuple(map(plain, names))
