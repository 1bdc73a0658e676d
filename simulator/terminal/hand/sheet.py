"""A page of the private log, and the curtain, as rows for a screen of a given width."""

from collections.abc import Iterator

from simulator.inputs.text import plain
from simulator.terminal.hand.rows import Rank, Row
from simulator.terminal.hand.seat import Seat
from simulator.terminal.private.compose import ending, moment
from simulator.terminal.private.log import Latest
from simulator.terminal.private.page import Entry, Heading, Section, rule, wrap, wrap_detail, wrap_entry

_EVENTS_SHOWN = 10
_EVENTS_THAT_MATTER = 4
"""These take the room from the text of cards that can't be played, since an opponent's whole turn can pass unasked."""
_LOOKS = {  # The style and rank of a section's entries, and the rank of their details.
    Heading.TABLE: ("", Rank.TABLE, Rank.PERMANENTS),
    Heading.PLAYABLE: ("playable", Rank.CARD, Rank.PLAYABLE_DETAIL),
    Heading.UNPLAYABLE: ("unplayable", Rank.CARD, Rank.DETAIL),
    Heading.HELD: ("held", Rank.PLAYABLE_DETAIL, Rank.DETAIL),
    Heading.MENU: ("playable", Rank.OPTION, Rank.OPTION_DETAIL),
}


def body(latest: Latest, message: str, width: int) -> list[Row]:
    """All that may be compacted or scrolled."""
    sections = [section for section in latest.page.sections if section.heading in _LOOKS]
    return [
        *(row for s in sections if s.heading != Heading.MENU for row in _section(s, width)),
        *_events(latest.events[-_EVENTS_SHOWN:], width),
        *(row for s in sections if s.heading == Heading.MENU for row in _section(s, width)),
        *text_rows(message, "message", width),
    ]


def question(latest: Latest, width: int) -> list[Row]:
    """What stays in sight above the prompt."""
    if asked := latest.page.entries(Heading.QUESTION):
        text, *hints = (entry.text for entry in asked)
        return [*text_rows(text, "question", width), *text_rows("\n".join(hints), "hint", width)]
    return text_rows(" ".join(entry.text for entry in latest.page.entries(Heading.WAITING)), "waiting", width)


def curtain(seat: Seat, width: int) -> list[Row]:
    """Public facts only."""
    if seat.public is None:
        return [Row(""), *text_rows(f"Waiting for a game in {plain(str(seat.game_dir.path))}", "hint", width)]
    frame, name = seat.public, plain(seat.name)
    if frame.waiting_for is None:
        state = ending(frame.view)
    else:
        state = f"{frame.view.player(frame.waiting_for).name} must act: {frame.task}"
    if seat.covered:
        advice = f"{name}: press Tab to see your hand, when nobody else is looking."
    else:
        advice = "Waiting for this seat's private log."
    return [
        Row(""),
        *text_rows(plain(state), "question" if frame.waiting_for == seat.number else "waiting", width),
        Row(""),
        *text_rows(advice, "hint", width),
        Row(""),
        Row(rule(Heading.TABLE, plain(moment(frame.view)), width, "─"), "rule", Rank.TABLE),
        *_recent([Entry(plain(line.text)) for line in seat.public_events], width),
    ]


def text_rows(text: str, style: str, width: int) -> list[Row]:
    if not text:
        return []
    return [Row(row, style) for line in text.split("\n") for row in wrap(line, width, 1, 3) or [""]]


def _section(section: Section, width: int) -> Iterator[Row]:
    style, rank, detail_rank = _LOOKS[section.heading]
    yield Row(rule(section.heading, section.note, width, "─"), "rule", rank)
    for entry in section.entries:
        aside = section.heading == Heading.TABLE and entry.text.startswith("Stops ")
        first, *overflow = wrap_entry(entry.text, width) or [""]
        yield Row(first, "detail" if aside else style, Rank.ASIDE if aside else rank)
        for depth, text in enumerate(overflow):
            yield Row(text, "detail", Rank.ASIDE if aside else detail_rank, depth, continues=True)
        for depth, text in enumerate(wrap_detail(entry.detail, width)):
            yield Row(text, "detail" if style else "", detail_rank, depth, continues=depth > 0)


def _events(events: tuple[Entry, ...], width: int) -> Iterator[Row]:
    if events:
        yield Row(rule(Heading.EVENTS, "", width, "─"), "rule", Rank.ASIDE)
        yield from _recent(list(events), width)


def _recent(events: list[Entry], width: int) -> Iterator[Row]:
    """The oldest are the first to go."""
    for age, event in zip(range(len(events) - 1, -1, -1), events, strict=True):
        rank = Rank.LAST_EVENTS if age < _EVENTS_THAT_MATTER else Rank.ASIDE
        for depth, text in enumerate(wrap(f"· {event.text}", width, 1, 3)):
            yield Row(text, "detail", rank, age + 1, continues=depth > 0)
