"""Every card that is known: the built-in ones, the user's own and the imported ones."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from simulator.catalog.handwritten import record_of, with_imported_text
from simulator.catalog.library import CardLibrary, card_library
from simulator.catalog.names import best_matches, close_names, loose_key
from simulator.catalog.record import CardRecord, Printing
from simulator.inputs.errors import InputError
from simulator.inputs.folders import home
from simulator.language.card import Card

if TYPE_CHECKING:
    from simulator.catalog.store import Catalog

HOW_TO_IMPORT = "`mtgsim cards update` downloads every card, and `mtgsim cards import FILE` reads a file that you have"


class CardPool:
    def __init__(self, library: CardLibrary, catalog: Catalog | None) -> None:
        self.catalog = catalog
        self._library = library
        self._written: dict[str, list[str]] = {}
        for name in library.names():
            for key in {loose_key(name), *map(loose_key, library.face_names(name))}:
                self._written.setdefault(key, []).append(name)
        self._matches: dict[str, list[CardRecord]] = {}
        self._playable: dict[str, Card] = {}

    @property
    def has_catalog(self) -> bool:
        return self.catalog is not None

    def find(self, name: str) -> CardRecord | None:
        """The card with this name or face, however it is spelled. None if there is none, or several fit as well."""
        matches = self.matches(name)
        return matches[0] if len(matches) == 1 else None

    def require(self, name: str) -> CardRecord:
        """Like `find`, but raises an `InputError` that says what to try."""
        if record := self.find(name):
            return record
        close = " or ".join(self.suggestions(name))
        cause = f"{name!r} fits several cards" if self.matches(name) else f"no card is named {name!r}"
        advice = "" if self.has_catalog else f"\nNo cards are imported. {HOW_TO_IMPORT}."
        raise InputError(cause + f" (did you mean {close}?)" * bool(close) + advice)

    def matches(self, name: str) -> list[CardRecord]:
        if name not in self._matches:
            written = map(self._record_for, self._written.get(loose_key(name), ()))
            candidates = {record.name: record for record in (*self._imported(name), *written)}
            self._matches[name] = best_matches(name, candidates.values())
        return self._matches[name]

    def suggestions(self, name: str) -> list[str]:
        """Full names for a name that `find` doesn't know, the likeliest first."""
        return [record.name for record in self.matches(name)] or close_names(name, self._full_names)

    def printings(self, record: CardRecord) -> list[Printing]:
        """Those that an import described. `record.sets` may name more sets."""
        return self.catalog.printings(record.name) if self.catalog is not None else []

    def records(self) -> Iterator[CardRecord]:
        if self.catalog is not None:
            yield from self.catalog.records()
        yield from (record for record in map(self._record_for, self._library.names()) if not record.imported)

    def handwritten(self, record: CardRecord) -> Card | None:
        """The built-in or user's card that this is, if it is one."""
        for name in self._written.get(loose_key(record.name), ()):
            if self._record_for(name).name == record.name:
                return self._library.card(name)
        return None

    def playable(self, record: CardRecord) -> Card:
        """Raises `Declined` unless the card is hand-written or compiles."""
        if record.name not in self._playable:
            if card := self.handwritten(record):
                card = with_imported_text(card, record) if record.imported else card
            else:
                from simulator.oracle.compiler import compile_card  # Slow to import, and built-in cards don't need it.

                card = compile_card(record.printed)
            self._playable[record.name] = card
        return self._playable[record.name]

    def _imported(self, name: str) -> list[CardRecord]:
        return self.catalog.named(loose_key(name)) if self.catalog is not None else []

    def _record_for(self, written_name: str) -> CardRecord:
        namesakes = [each for each in self._imported(written_name) if loose_key(each.name) == loose_key(written_name)]
        matches = best_matches(written_name, namesakes)
        return matches[0] if len(matches) == 1 else record_of(self._library.card(written_name))

    @cached_property
    def _full_names(self) -> dict[str, str]:
        written = {key: names[0] for key, names in self._written.items()}
        return written | (self.catalog.full_names() if self.catalog is not None else {})


def catalog_path() -> Path:
    return home() / "catalog.sqlite"


def card_pool() -> CardPool:
    path = catalog_path()
    status = path.stat() if path.exists() else None
    return _pool(card_library(), path, status and (status.st_ino, status.st_mtime_ns))


@lru_cache(maxsize=4)
def _pool(library: CardLibrary, path: Path, edition: tuple[int, int] | None) -> CardPool:
    if edition is None:
        return CardPool(library, None)
    from simulator.catalog.store import Catalog  # Without a catalog, a game starts without SQLite.

    return CardPool(library, Catalog(path))
