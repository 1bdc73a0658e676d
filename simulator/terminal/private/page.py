"""The layout of a private log, written and read.

    == TITLE ==========          starts a page
    -- HEADING -- note --        starts a section
     An entry, indented by one,
             and its overflow, by nine or more
         Its detail, by five
    ===================          ends the page; a page without this line is torn
    >> A message
       and its further lines

All that comes from users is indented or follows a mark, so no name can pass for any of these marks.
"""

import re
import textwrap
from enum import StrEnum

from msgspec import Struct

from simulator.inputs.text import plain

WIDTH = 80
PAGE_START = "\n== "
PAGE_END = "=" * WIDTH
_MESSAGE, _MESSAGE_GOES_ON = ">> ", "   "
_DETAIL, _OVERFLOW = 5, 9
_NARROWEST_COLUMN = 24
_SECTION = re.compile(r"-- (?P<heading>[A-Z ]+) -+(?: (?P<note>.+) --)?")


class Heading(StrEnum):
    TABLE = "TABLE"
    PLAYABLE = "CAN PLAY NOW"
    UNPLAYABLE = "NOT NOW"
    HELD = "IN HAND"
    EVENTS = "LATELY"
    MENU = "OPTIONS"
    QUESTION = "YOUR MOVE"
    WAITING = "WAITING"


class Entry(Struct, frozen=True):
    text: str
    """Two or more spaces set its columns apart."""
    detail: str = ""


class Section(Struct, frozen=True):
    heading: Heading
    entries: tuple[Entry, ...]
    note: str = ""


class Page(Struct, frozen=True):
    title: str
    sections: tuple[Section, ...]

    def entries(self, heading: Heading) -> tuple[Entry, ...]:
        return next((section.entries for section in self.sections if section.heading == heading), ())


def format_page(page: Page) -> str:
    lines = [f"{PAGE_START}{plain(page.title)} ==".ljust(WIDTH + 1, "=")]
    for section in page.sections:
        lines.append(rule(section.heading, plain(section.note), WIDTH))
        for entry in section.entries:
            lines += wrap_entry(plain(entry.text), WIDTH) + wrap_detail(plain(entry.detail), WIDTH)
    return "\n".join([*lines, PAGE_END, ""])


def format_message(text: str) -> str:
    return _MESSAGE + f"\n{_MESSAGE_GOES_ON}".join(map(plain, text.rstrip().split("\n"))) + "\n"


def parse_page(text: str) -> tuple[Page, list[str]] | None:
    """A page and the messages below it, from the text after a `PAGE_START`. None if the page is torn."""
    body, ended, below = text.partition(f"\n{PAGE_END}\n")
    if not ended:
        return None
    title, *sections = re.split(r"\n(?=-- )", body)
    page = Page(title.rstrip("=").strip(), tuple(filter(None, map(_parse_section, sections))))
    whole_lines = below[: below.rfind("\n") + 1]
    messages = f"\n{whole_lines}".split(f"\n{_MESSAGE}")[1:]
    return page, [message.replace(f"\n{_MESSAGE_GOES_ON}", "\n").rstrip() for message in messages]


def rule(heading: str, note: str, width: int, stroke: str = "-") -> str:
    right = f" {note} {stroke * 2}" if note else ""
    return f"{stroke * 2} {heading} {stroke}".ljust(width - len(right), stroke) + right


def wrap_entry(text: str, width: int) -> list[str]:
    """Overflow goes under the last column, if that leaves it room."""
    last_column = text.rfind("  ") + 3
    hang = last_column if _OVERFLOW < last_column <= width - _NARROWEST_COLUMN else _OVERFLOW
    return wrap(text.strip(), width, 1, hang)


def wrap_detail(text: str, width: int) -> list[str]:
    return wrap(text.strip(), width, _DETAIL, _DETAIL)


def wrap(text: str, width: int, indent: int, hang: int) -> list[str]:
    if indent + len(text) <= width:
        return [" " * indent + text] if text else []
    width = max(width, hang + 1)
    return textwrap.wrap(text, width, initial_indent=" " * indent, subsequent_indent=" " * hang, break_on_hyphens=False)


def _parse_section(text: str) -> Section | None:
    first, *lines = text.split("\n")
    match = _SECTION.fullmatch(first)
    if not match or match["heading"] not in tuple(Heading):
        return None
    entries: list[Entry] = []
    for line in lines:
        words = line.lstrip(" ")
        indent = len(line) - len(words)
        if indent < _DETAIL or not entries:
            entries.append(Entry(words))
        elif indent == _DETAIL:
            entries[-1] = Entry(entries[-1].text, f"{entries[-1].detail} {words}".lstrip())
        else:
            entries[-1] = Entry(f"{entries[-1].text} {words}")
    return Section(Heading(match["heading"]), tuple(entries), match["note"] or "")
