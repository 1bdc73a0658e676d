"""Writing a journal. A line is on disk before `append` returns."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec
from msgspec.structs import replace

from simulator.table.journal.entries import FORMAT, VERSION, Entry, Header, Shown
from simulator.table.journal.file import Saved
from simulator.table.journal.lines import encode_line
from simulator.table.journal.patches import diff
from simulator.table.opening import Opening

_OWNER_ONLY = 0o600


class JournalWriter:
    def __init__(self, path: Path, opening: Opening, earlier: Saved | None = None) -> None:
        """Go on in the file that `earlier` was read from, or in a new one that starts as its copy."""
        entries = earlier.entries if earlier else ()
        self._lines = 1 + len(entries)
        self._shown = earlier.shown_as_json[-1][1] if earlier and earlier.shown_as_json else None
        goes_on = earlier is not None and path.exists() and path.samefile(earlier.path)
        new = 0 if goes_on else os.O_CREAT | os.O_EXCL
        self._file = os.open(path, os.O_WRONLY | os.O_APPEND | new, _OWNER_ONLY)
        try:
            if goes_on:
                self._trim(path)
            else:
                lines = enumerate((Header(FORMAT, VERSION, opening), *entries), start=1)
                self._write(b"".join(encode_line(data, number) for number, data in lines))
                _flush_folder(path.parent)
        except BaseException:
            self.close()
            if not goes_on:
                path.unlink()  # Half a copy would pass for a whole game.
            raise

    def append(self, entry: Entry, shown: Shown | None) -> None:
        """If it raises, the journal is as it was."""
        data = msgspec.json.decode(msgspec.json.encode(shown)) if shown else self._shown
        if shown:
            entry = replace(entry, shown=diff(self._shown, data))
        self._write(encode_line(entry, self._lines + 1))
        self._lines, self._shown = self._lines + 1, data

    def close(self) -> None:
        os.close(self._file)

    def _trim(self, path: Path) -> None:
        """Leave only the lines that were read, each with its end."""
        with path.open("rb") as file:
            kept = b"".join(islice(file, self._lines))
        os.fchmod(self._file, _OWNER_ONLY)
        os.ftruncate(self._file, len(kept))
        if not kept.endswith(b"\n"):
            self._write(b"\n")

    def _write(self, data: bytes) -> None:
        size = os.fstat(self._file).st_size
        try:
            while data:
                data = data[os.write(self._file, data) :]
            os.fsync(self._file)
        except OSError:
            with suppress(OSError):  # What is then left is a torn line, which readers drop.
                os.ftruncate(self._file, size)
            raise


def _flush_folder(path: Path) -> None:
    """A new file's name is on disk only once its folder is."""
    folder = os.open(path, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
