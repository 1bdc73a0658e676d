"""The decks of a run, and all that is checked before a game is played."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from simulator.cli._batches.options import RunOptions
from simulator.cli._saved import warn
from simulator.decks.builtin import builtin_decks
from simulator.decks.deck import Deck, deck_of
from simulator.decks.decklist import Decklist
from simulator.decks.entering import entered
from simulator.decks.legality import format_named
from simulator.decks.reading import read_decklist
from simulator.inputs.errors import InputError, Place

_DECK_SUFFIXES = ("", ".txt", ".dec", ".dck", ".dek", ".cod", ".mwdeck", ".mtga", ".csv", ".tsv", ".json", ".xml")


def read_lists(sources: Sequence[str]) -> list[Decklist]:
    """Each is read once, since standard input can be given for both seats."""
    lists = {source: read_decklist(source) for source in dict.fromkeys(sources)}
    return [lists[source] for source in sources]


def read_field(source: str | None) -> list[Decklist]:
    """Opponents that share a name go by their files' names."""
    lists = read_lists(_files(source))
    names = Counter(decklist.name for decklist in lists)
    return [replace(each, name=Path(each.file).name) if names[each.name] > 1 else each for each in lists]


def _files(source: str | None) -> list[str]:
    """The decks that a folder holds, by name; or the one deck; or with nothing, the starters."""
    if source is None:
        return [str(path) for path in builtin_decks().values()]
    folder = Path(source).expanduser()
    if not folder.is_dir():
        return [source]
    try:
        files = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", Place(source)) from None
    decks = [path for path in files if path.suffix.lower() in _DECK_SUFFIXES]
    if not decks:
        raise InputError("holds no decklists (its subfolders are not searched)", Place(source))
    if others := [path.name for path in files if path not in decks]:
        warn(f"{source}: not taken for decklists: {', '.join(others)}")
    return [str(path) for path in decks]


def playable_decks(lists: Sequence[Decklist], format_name: str | None) -> list[Deck]:
    """One error names every deck that is illegal or that needs manual play, which no bot can do."""
    if format_name is not None:
        format_named(format_name)
    decks: dict[str, Deck] = {}
    refusals = []
    for file, decklist in {each.file: each for each in lists}.items():
        try:
            decks[file] = deck_of(decklist) if format_name is None else entered(decklist, format_name, warn)
        except InputError as error:
            refusals.append(str(error))
    if refusals:
        raise InputError("\n".join(refusals))
    return [replace(decks[decklist.file], name=decklist.name) for decklist in lists]


def check_outputs(options: RunOptions, lists: Sequence[Decklist], save: Path | None = None) -> None:
    """A file that can't be written should not come to light only when the games are over."""
    taken = {Path(decklist.file).resolve(): "one of the decks" for decklist in lists}
    for path in filter(None, (options.csv, options.games_csv, options.plot, save)):
        if what := taken.get(path.resolve()):
            raise InputError(f"is {what}; choose another file to write", Place(str(path)))
        if not path.parent.is_dir():
            raise InputError("can't be written: there is no such folder", Place(str(path)))
        if not path.exists() and not os.access(path.parent, os.W_OK):
            raise InputError("can't be written: its folder is only for reading", Place(str(path)))
        taken[path.resolve()] = "given twice"
