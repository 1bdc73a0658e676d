"""Brings the feed and the private logs up to the journal, which a crash can leave a step ahead of them."""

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
from simulator.terminal.private.log import read_latest
from simulator.terminal.private.page import Heading


def catch_up(game_dir: GameDir, restored: Restored, warn: Callable[[str], object]) -> None:
    """The feed is written last, here as in play. So whatever it has, the private logs have too."""
    missed = _shown_after(_last_in_feed(game_dir, warn), restored.saved)
    if not missed:
        return
    with FolderScreens(game_dir, lambda _: None) as screens:
        for seat in restored.session.seats:
            logs = [each.seats[seat - 1].log for each in missed]
            if _ends_with(game_dir, seat, logs[0]):
                del logs[0]
            if lines := tuple(line for log in logs for line in log):
                screens.show_seat(seat_frame(restored.session, seat, lines))
        for each in missed:
            screens.show_table(each.table)


def _last_in_feed(game_dir: GameDir, warn: Callable[[str], object]) -> TableFrame | None:
    try:
        frames = FeedReader(game_dir.feed).read()
    except InputError as error:
        aside = game_dir.feed.replace(game_dir.feed.with_suffix(".damaged"))
        warn(f"{error}. It is now {aside.name}, and the feed is made again from the journal")
        return None
    return next((frame for frame in reversed(frames) if not frame.closed), None)


def _shown_after(last: TableFrame | None, saved: Saved) -> list[Shown]:
    """A feed that ends with a frame that the journal lacks is ahead of it, and has missed nothing."""
    missed: list[Shown] = []
    for _, shown in saved.shown(newest_first=True):
        if shown.table == last:
            return missed[::-1]
        missed.append(shown)
    return missed[::-1] if last is None else []


def _ends_with(game_dir: GameDir, seat: int, log: Sequence[LogLine]) -> bool:
    latest = read_latest(game_dir.player_log(seat))
    told = latest.page.entries(Heading.EVENTS) if latest else ()
    return [entry.text for entry in told] == [line.text for line in log]
