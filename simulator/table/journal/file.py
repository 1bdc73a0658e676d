"""Reading and writing journal files: JSON lines, each with a checksum, each on disk before it counts."""

import os
import re
import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from simulator.inputs.errors import InputError, Place
from simulator.table.journal.entries import FORMAT, VERSION, Entry, Shown
from simulator.table.journal.patches import diff, patched
from simulator.table.opening import Opening

T = TypeVar("T")
MOST_BYTES = 500_000_000
_LINE = re.compile(rb'\{"sum":"([0-9a-f]{8})","data":(.*)\}')


class _Header(Struct, frozen=True):
    format: str
    version: int
    opening: msgspec.Raw


class Saved(Struct, frozen=True):
    """A journal as it was read."""

    path: Path
    opening: Opening
    entries: tuple[Entry, ...]
    torn: bool = False
    """Whether an unfinished last line was left out."""

    def place(self, entry: int) -> Place:
        return Place(str(self.path), entry + 2)

    def shown(self) -> Iterator[tuple[int, Shown]]:
        """Each moment that was shown, after how many entries."""
        for count, data in self._shown_as_data():
            try:
                yield count, msgspec.convert(data, Shown)
            except msgspec.ValidationError as error:
                raise InputError(f"the journal is damaged: {error}", self.place(count - 1)) from None

    def _shown_as_data(self) -> Iterator[tuple[int, Any]]:
        data = None
        for index, entry in enumerate(self.entries):
            if entry.shown is not None:
                try:
                    data = patched(data, entry.shown)
                except (ValueError, TypeError, LookupError, AttributeError):
                    raise InputError(
                        "the journal is damaged: a table can't be read", self.place(index)
                    ) from None
                yield index + 1, data


def read_journal(path: Path) -> Saved:
    """Never changes the file."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"is over the limit of {MOST_BYTES:,} bytes", Place(str(path)))
        *lines, unfinished = path.read_bytes().split(b"\n")
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", Place(str(path))) from None
    if not lines:
        raise InputError("holds no game: it was left before it began", Place(str(path), 1))
    header = _decode(_payload(lines[0], 1, path), _Header, Place(str(path), 1))
    if header.format != FORMAT or header.version > VERSION:
        found = f"{header.format} version {header.version}"
        raise InputError(
            f"this release reads {FORMAT} up to version {VERSION}, not {found}", Place(str(path), 1)
        )
    opening = _decode(header.opening, Opening, Place(str(path), 1))
    entries = (
        _decode(_payload(line, n, path), Entry, Place(str(path), n)) for n, line in enumerate(lines[1:], 2)
    )
    return Saved(path, opening, tuple(entries), torn=bool(unfinished))


def _payload(line: bytes, number: int, path: Path) -> bytes:
    found = _LINE.fullmatch(line.removeprefix(b"\xef\xbb\xbf").rstrip())
    if not found:
        raise InputError("the journal is damaged: this is not one of its lines", Place(str(path), number))
    if found[1] != _checksum(found[2], number):
        raise InputError(
            "the journal is damaged: this line was changed, or one is missing", Place(str(path), number)
        )
    return found[2]


def _decode(payload: bytes | msgspec.Raw, kind: type[T], place: Place) -> T:
    try:
        return msgspec.json.decode(payload, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"the journal is damaged: {error}", place) from None


def _checksum(payload: bytes, number: int) -> bytes:
    """It starts from the line's number, so that a lost or repeated line shows too."""
    return b"%08x" % zlib.crc32(payload, number)


def _line(data: object, number: int) -> bytes:
    payload = msgspec.json.encode(data)
    return b'{"sum":"%b","data":%b}\n' % (_checksum(payload, number), payload)


class JournalWriter:
    def __init__(self, path: Path, opening: Opening, earlier: Saved | None = None) -> None:
        """Go on in the file that `earlier` was read from, or in a new one that starts as its copy."""
        entries: Sequence[Entry] = earlier.entries if earlier else ()
        self._lines = 1 + len(entries)
        last_shown = deque(earlier._shown_as_data() if earlier else (), maxlen=1)
        self._shown = last_shown[0][1] if last_shown else None
        if earlier and path.exists() and path.samefile(earlier.path):
            self._file = os.open(path, os.O_WRONLY | os.O_APPEND)
            if earlier.torn:
                os.ftruncate(self._file, path.read_bytes().rindex(b"\n") + 1)
            return
        self._file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_EXCL, 0o600)
        header = _Header(FORMAT, VERSION, msgspec.Raw(msgspec.json.encode(opening)))
        self._write(b"".join(_line(data, number) for number, data in enumerate((header, *entries), start=1)))
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

    def append(self, entry: Entry, shown: Shown | None) -> None:
        if shown:
            data = msgspec.json.decode(msgspec.json.encode(shown))
            entry, self._shown = msgspec.structs.replace(entry, shown=diff(self._shown, data)), data
        self._lines += 1
        self._write(_line(entry, self._lines))

    def close(self) -> None:
        os.close(self._file)

    def _write(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._file, data) :]
        os.fsync(self._file)
