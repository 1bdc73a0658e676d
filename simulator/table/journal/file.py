"""Reading a journal, which never changes it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from simulator.inputs.errors import InputError, Place
from simulator.table.journal.entries import FORMAT, VERSION, Entry, Header, Shown, Version
from simulator.table.journal.lines import damage, decode_line
from simulator.table.journal.patches import patched
from simulator.table.opening import Opening

MOST_BYTES = 500_000_000


class Saved(Struct, frozen=True, dict=True):
    """A journal as it was read."""

    path: Path
    opening: Opening
    entries: tuple[Entry, ...]
    torn: bool = False
    """Whether an unfinished last line was left out."""

    def place(self, entry: int) -> Place:
        return Place(str(self.path), entry + 2)

    def first(self, entries: int) -> "Saved":
        return replace(self, entries=self.entries[:entries], torn=False)

    def shown(self, *, newest_first: bool = False) -> Iterator[tuple[int, Shown]]:
        """Each moment that was shown, after how many entries."""
        seats = list(range(1, len(self.opening.names) + 1))
        moments = self.shown_as_json
        for count, data in reversed(moments) if newest_first else moments:
            try:
                shown = msgspec.convert(data, Shown)
            except msgspec.ValidationError as error:
                raise damage(str(error), self.place(count - 1)) from None
            if not shown.has_seats(seats):
                raise damage("a table has the wrong seats", self.place(count - 1))
            yield count, shown

    @cached_property
    def shown_as_json(self) -> list[tuple[int, Any]]:
        """The moments share whatever did not change between them."""
        data, moments = None, []
        for index, entry in enumerate(self.entries):
            if entry.shown is not None:
                try:
                    data = patched(data, entry.shown)
                except (ValueError, TypeError, LookupError, AttributeError):
                    raise damage("a table can't be read", self.place(index)) from None
                moments.append((index + 1, data))
        return moments


def read_journal(path: Path) -> Saved:
    with _opened(path) as file:
        opening = _opening(file.readline(), path)
        lines = file.readlines()
    while lines and lines[-1].isspace():
        lines.pop()
    entries = []
    for number, line in enumerate(lines, start=2):
        # Only the last line can lack its end. If its checksum holds, that is all that it lacks.
        with suppress(*() if line.endswith(b"\n") else (InputError,)):
            entries.append(decode_line(line, Entry, Place(str(path), number)))
    return Saved(path, opening, tuple(entries), torn=len(entries) < len(lines))


def read_opening(path: Path) -> Opening:
    """The cost does not grow with the game."""
    with _opened(path) as file:
        return _opening(file.readline(), path)


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"is over the limit of {MOST_BYTES:,} bytes", Place(str(path)))
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", Place(str(path))) from None


def _opening(line: bytes, path: Path) -> Opening:
    place = Place(str(path), 1)
    if not line:
        raise InputError("holds no game: it was left before it began", place)
    found = decode_line(line, Version, place)
    if found.format != FORMAT:
        raise InputError("is not the journal of a game", place)
    if not 1 <= found.version <= VERSION:
        cause = f"is in version {found.version} of the journal format, and this mtgsim reads up to {VERSION}"
        raise InputError(cause, place)
    return decode_line(line, Header, place).opening
