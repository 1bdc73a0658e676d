"""The public feed, `table.jsonl`: a line that names the format, then one frame a line.

It holds no clock time, path or process ID, so the same game always writes the same bytes.
"""

import os
from pathlib import Path
from typing import BinaryIO

import msgspec

from simulator.inputs.errors import InputError, Place
from simulator.protocol.frames import TableFrame

FORMAT = "mtgsim-table"
VERSION = 1
_READABLE_BY_ALL = 0o644


class _Header(msgspec.Struct, frozen=True):
    format: str
    version: int


_HEADER = msgspec.json.encode(_Header(FORMAT, VERSION)) + b"\n"
_FRAMES = msgspec.json.Decoder(TableFrame)


class FeedWriter:
    """Adds frames to a feed, new or old. A last line that a crash left torn is dropped first."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("a+b")
        try:
            self._prepare(path)
        except BaseException:
            self._file.close()
            raise

    def write(self, frame: TableFrame) -> None:
        self._append(msgspec.json.encode(frame) + b"\n")

    def close(self) -> None:
        self._file.close()

    def _prepare(self, path: Path) -> None:
        self._file.seek(0)
        first = self._file.readline()
        if _HEADER.startswith(first) and first != _HEADER:
            self._file.truncate(0)
            self._append(_HEADER)
        else:
            _check_header(first, path)
            self._file.truncate(_end_of_whole_lines(self._file))
        path.chmod(_READABLE_BY_ALL)

    def _append(self, line: bytes) -> None:
        self._file.write(line)
        self._file.flush()


class FeedReader:
    """Reads a feed while it grows."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._offset = 0
        self._lines = 0

    def read(self) -> list[TableFrame]:
        """The whole frames that are new since the last call. A feed that is not there yet has none."""
        try:
            with self._path.open("rb") as file:
                return self._read_from(file)
        except FileNotFoundError:
            self._offset = self._lines = 0
            return []
        except OSError as error:
            raise InputError(f"can't be read: {error.strerror}", Place(str(self._path))) from None

    def _read_from(self, file: BinaryIO) -> list[TableFrame]:
        if os.fstat(file.fileno()).st_size < self._offset:  # It has been started afresh.
            self._offset = self._lines = 0
        offset, number, frames = file.seek(self._offset), self._lines, []
        for line in file:
            if not line.endswith(b"\n"):  # Still being written, or torn.
                break
            offset, number = offset + len(line), number + 1
            if number == 1:
                _check_header(line, self._path)
            elif not line.isspace():
                frames.append(_decode(line, Place(str(self._path), number)))
        self._offset, self._lines = offset, number
        return frames


def _check_header(line: bytes, path: Path) -> None:
    try:
        header = msgspec.json.decode(line, type=_Header)
    except (msgspec.DecodeError, UnicodeDecodeError):
        header = None
    if header is None or header.format != FORMAT:
        raise InputError("is not the public feed of a game", Place(str(path), 1))
    if header.version != VERSION:
        cause = f"is in version {header.version} of the feed format, and this mtgsim reads version {VERSION}"
        raise InputError(cause, Place(str(path), 1))


def _decode(line: bytes, place: Place) -> TableFrame:
    try:
        frame = _FRAMES.decode(line)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"is damaged: {error}", place) from None
    seats = [player.seat for player in frame.view.players]
    if not seats or seats != list(range(1, len(seats) + 1)):
        raise InputError("is damaged: the seats are not numbered from 1", place)
    return frame


def _end_of_whole_lines(file: BinaryIO, chunk: int = 65536) -> int:
    end = file.seek(0, os.SEEK_END)
    while end > 0:
        start = file.seek(max(0, end - chunk))
        if (newline := file.read(end - start).rfind(b"\n")) >= 0:
            return start + newline + 1
        end = start
    return 0
