"""A deck, and reading one from a list of counts and names."""

import re
from pathlib import Path

from msgspec import Struct

from simulator.decks.builtin import builtin_decks
from simulator.inputs.errors import InputError, Place, did_you_mean
from simulator.inputs.text import read_text
from simulator.language.card import Card
from simulator.language.library import CardLibrary, UnknownCard, card_library

FEWEST_CARDS = 7
MOST_CARDS = 1000
_LARGEST_SIDEBOARD = 15
_MAIN_HEADINGS = ("deck", "main", "maindeck", "main deck", "mainboard")
_OTHER_HEADINGS = ("sideboard", "maybeboard", "companion")
_ENTRY = re.compile(r"(?:(?P<count>[0-9]{1,30})\s*x?\s+)?(?P<name>.+)", re.IGNORECASE)
_PRINTING = re.compile(r"(\s+(\[[^\[\]]*\]|\*\w\*|\(\w{2,6}\)(\s+[^\s\[]+)?))+$")
_LONGEST_LINE = 300


class Deck(Struct, frozen=True):
    name: str
    cards: tuple[Card, ...]
    """The main deck, with each copy listed."""


class _Entry(Struct, frozen=True):
    count: int
    name: str
    place: Place


def load_deck(deck: str | Path) -> Deck:
    """Read a decklist file, or a built-in deck by its name."""
    builtin = builtin_decks()
    path = Path(deck).expanduser()
    if not path.exists() or (path.is_dir() and str(deck) in builtin):
        if str(deck).lower() not in builtin:
            hint = did_you_mean(str(deck), builtin) or f" (the built-in decks are {', '.join(builtin)})"
            raise InputError(f"no such file or built-in deck{hint}", Place(str(deck)))
        path = builtin[str(deck).lower()]
    return parse_deck(read_text(path), str(path))


def parse_deck(text: str, file: str = "deck") -> Deck:
    entries = _main_deck(text, file)
    size = sum(entry.count for entry in entries)
    if size > MOST_CARDS:
        largest = max(entries, key=lambda entry: entry.count)
        raise InputError(f"{size:,} cards is over the limit of {MOST_CARDS:,}", largest.place)
    cards = _look_up(entries, card_library())
    if size < FEWEST_CARDS:
        raise InputError(f"a deck needs at least {FEWEST_CARDS} cards, and this has {size}", Place(file))
    title = re.search(r"(?im)^\s*//\s*name:(.+)$", text)
    return Deck(title[1].strip() if title else Path(file).stem, cards)


def _main_deck(text: str, file: str) -> list[_Entry]:
    blocks: list[list[_Entry]] = [[]]
    in_main, has_headings = True, False
    for number, written in enumerate(text.splitlines(), start=1):
        line, place = written.strip(), Place(file, number)
        heading = line.strip("/#[]: ").lower()
        if len(line) > _LONGEST_LINE and not line.startswith(("//", "#")):
            raise InputError(f"the line is over the limit of {_LONGEST_LINE} characters", place)
        if heading in _MAIN_HEADINGS + _OTHER_HEADINGS:
            in_main, has_headings = heading in _MAIN_HEADINGS, True
        elif line.upper().startswith("SB:"):
            has_headings = True
        elif not line:
            blocks.append([])
        elif in_main and not line.startswith(("//", "#")) and (entry := _ENTRY.fullmatch(line)):
            blocks[-1].append(_Entry(int(entry["count"] or 1), _PRINTING.sub("", entry["name"]), place))
    blocks = [block for block in blocks if block]
    if not has_headings and len(blocks) == 2 and sum(entry.count for entry in blocks[1]) <= _LARGEST_SIDEBOARD:
        return blocks[0]
    return [entry for block in blocks for entry in block]


def _look_up(entries: list[_Entry], library: CardLibrary) -> tuple[Card, ...]:
    cards, unknown = [], []
    for entry in entries:
        try:
            cards += [library.card(entry.name, entry.place)] * entry.count
        except UnknownCard as error:
            unknown.append(error)
    if unknown:
        raise InputError("\n".join([unknown[0].cause, *map(str, unknown[1:])]), unknown[0].place)
    return tuple(cards)
