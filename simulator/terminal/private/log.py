"""`playerN.log`: adding to it, and finding the latest that it says."""

import os
from pathlib import Path

from msgspec import Struct

from simulator.inputs.errors import InputError, Place
from simulator.inputs.text import plain_lines
from simulator.terminal.private.page import PAGE_START, Entry, Heading, Page, format_message, format_page, parse_page

_OWNER_ONLY = 0o600
_FIRST_LOOK_BYTES = 16_384


class LogWriter:
    """Only ever adds, since someone may be tailing the file. A torn page stays, and readers pass over it."""

    def __init__(self, path: Path) -> None:
        self._file = os.fdopen(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, _OWNER_ONLY), "ab")
        path.chmod(_OWNER_ONLY)

    def write_page(self, page: Page) -> None:
        self._append(format_page(page))

    def write_message(self, text: str) -> None:
        self._append(format_message(text))

    def close(self) -> None:
        self._file.close()

    def _append(self, text: str) -> None:
        self._file.write(text.encode())
        self._file.flush()


class Latest(Struct, frozen=True):
    page: Page
    messages: tuple[str, ...]
    """Those below the page."""
    events: tuple[Entry, ...]
    """Those of the last several pages."""


def read_latest(path: Path) -> Latest | None:
    """The last whole page, if there is one yet. The cost does not grow with the log."""
    try:
        with path.open("rb") as file:
            size, look = file.seek(0, os.SEEK_END), _FIRST_LOOK_BYTES
            while True:
                file.seek(max(0, size - look))
                latest = _latest_in(plain_lines(file.read().decode(errors="replace")))
                if latest or look >= size:
                    return latest
                look *= 4
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", Place(str(path))) from None


def _latest_in(text: str) -> Latest | None:
    pages = list(filter(None, map(parse_page, text.split(PAGE_START)[1:])))
    if not pages:
        return None
    page, messages = pages[-1]
    events = (entry for earlier, _ in pages for entry in earlier.entries(Heading.EVENTS))
    return Latest(page, tuple(messages), tuple(events))
