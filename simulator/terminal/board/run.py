"""Putting a screen, a display and a source of frames together."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from pathlib import Path

from simulator.inputs.errors import InputError, Place
from simulator.protocol.frames import TableFrame
from simulator.terminal.board.display import Display
from simulator.terminal.board.paint import Painter, open_terminal
from simulator.terminal.board.picture import draw_frame
from simulator.terminal.board.screen import Screen
from simulator.terminal.board.timeline import Timeline
from simulator.terminal.feed import FeedReader
from simulator.terminal.follow import Follower

_EVENT_SECONDS, _QUIET_SECONDS = 0.8, 0.15
"""How long auto-play stays on a frame in which something happened, and on one in which nothing did."""


def can_fill_window() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def watch(feed: Path) -> None:
    """Follow a game until the spectator leaves."""
    with Display() as display, Follower([feed], display.wake):
        run(Screen(Timeline()), display, FeedReader(feed).read)


def run(screen: Screen, display: Display, new_frames: Callable[[], Iterable[TableFrame]] = tuple) -> None:
    """Draw, sleep until something happens, and again. `new_frames` is asked after each wake."""
    due: float | None = None
    while not (screen.done or display.closed):
        screen.timeline.extend(new_frames())
        if screen.playing and due is not None and time.monotonic() >= due:
            screen.tick()
            due = None
        if not screen.playing:
            due = None
        elif due is None:
            due = time.monotonic() + (_EVENT_SECONDS if screen.timeline.frame.log else _QUIET_SECONDS)
        display.show(screen.draw(*display.size))
        for key in display.wait(None if due is None else max(0, due - time.monotonic())):
            screen.press(key)
            display.show(screen.draw(*display.size))  # A page moves by what it last drew.


def print_once(feed: Path) -> None:
    """Print the present table, in colour only on a terminal."""
    timeline = Timeline(FeedReader(feed).read())
    if not timeline.frames:
        raise InputError("holds no game yet", Place(str(feed.parent)))
    # A stream of our own has no keyboard to blessed, which then neither queries nor eats what is typed ahead.
    with os.fdopen(sys.stdout.fileno(), "w", closefd=False) if can_fill_window() else nullcontext() as stream:
        painter = Painter(open_terminal(stream) if stream else None)
        for line in draw_frame(timeline.frame, timeline.log, shutil.get_terminal_size().columns):
            print(painter.paint(line).rstrip())
