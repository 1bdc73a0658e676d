"""Brings the feed and the private logs up to the journal, which a crash can leave a step ahead of them.

The same thing can happen twice in a row, so what a file has is judged by count as well as by content.
"""

from collections.abc import Callable, Sequence

from simulator.inputs.errors import InputError
from simulator.protocol.frames import TableFrame
from simulator.protocol.views import LogLine
from simulator.table.frames import seat_frame
from simulator.table.journal.entries import Shown
from simulator.table.journal.file import Saved
from simulator.table.journal.restoring import Restored
from simulator.terminal.feed import FeedReader
from simulator.terminal.game_dir import GameDir
from simulator.terminal.host.screens import FolderScreens
from simulator.terminal.private.page import PAGE_START, Heading, parse_page


def catch_up(game_dir: GameDir, restored: Restored, warn: Callable[[str], object]) -> None:
    """The feed is written last, here as in play. So whatever it has, the private logs have too."""
    missed = _missed_frames(_fed(game_dir, warn), restored.saved)
    if not missed:
        return
    shown = [each for _, each in restored.saved.shown()]
    with FolderScreens(game_dir, lambda _: None) as screens:
        for seat in restored.session.seats:
            earlier = sum(len(each.seats[seat - 1].log) for each in shown[: -len(missed)])
            lines = tuple(line for each in missed for line in each.seats[seat - 1].log)
            if lines := _untold(lines, _told(game_dir, seat)[earlier:]):
                screens.show_seat(seat_frame(restored.session, seat, lines))
        for each in missed:
            screens.show_table(each.table)


def _fed(game_dir: GameDir, warn: Callable[[str], object]) -> list[TableFrame]:
    try:
        return [frame for frame in FeedReader(game_dir.feed).read() if not frame.closed]
    except InputError as error:
        aside = game_dir.feed.replace(game_dir.feed.with_suffix(".damaged"))
        warn(f"{error}. It is now {aside.name}, and the feed is made again from the journal")
        return []


def _missed_frames(fed: Sequence[TableFrame], saved: Saved) -> list[Shown]:
    """A feed that ends with a frame that the journal lacks is ahead of it, and has missed nothing."""
    at_least = sum(entry.shown is not None for entry in saved.entries) - len(fed)
    missed: list[Shown] = []
    for _, shown in saved.shown(newest_first=True):
        if fed and len(missed) >= at_least and shown.table == fed[-1]:
            return missed[::-1]
        missed.append(shown)
    return [] if fed else missed[::-1]


def _told(game_dir: GameDir, seat: int) -> list[str]:
    path = game_dir.player_log(seat)
    text = path.read_bytes().decode(errors="replace") if path.exists() else ""
    pages = filter(None, map(parse_page, text.split(PAGE_START)[1:]))
    return [entry.text for page, _ in pages for entry in page.entries(Heading.EVENTS)]


def _untold(lines: tuple[LogLine, ...], told: list[str]) -> tuple[LogLine, ...]:
    """When in doubt, a line is told twice."""
    return lines[len(told) :] if told == [line.text for line in lines[: len(told)]] else lines
