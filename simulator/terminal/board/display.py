"""The real terminal: taking it over, drawing without flicker, waiting for keys, and giving it back."""

import os
import select
import signal
import sys
import termios
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import Self

from simulator.terminal.board.blocks import Block
from simulator.terminal.board.paint import Painter, open_terminal

_ENDING_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
_SIGNALS = (*_ENDING_SIGNALS, signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT)
_ESCAPE_SECONDS = 0.05
_REDRAW = "\f"  # Ctrl-L
_GONE = (OSError, termios.error, EOFError)
"""What a terminal raises once its window has been closed."""


class Display:
    """The whole window, for the length of a `with` block. It must be used on the main thread."""

    def __init__(self) -> None:
        self.closed = False
        """Whether a signal has asked us to leave, or the window has gone."""
        self._terminal = open_terminal()
        self._painter = Painter(self._terminal)
        self._keyboard = [sys.stdin.fileno()] if sys.stdin and sys.stdin.isatty() else []
        self._shown: Block = []
        self._modes, self._plumbing = ExitStack(), ExitStack()

    def __enter__(self) -> Self:
        # Signals and other threads write to a pipe, so that one `select` can sleep until anything happens.
        self._bell, self._bell_pull = os.pipe()
        os.set_blocking(self._bell_pull, False)
        self._plumbing.callback(os.close, self._bell)
        self._plumbing.callback(os.close, self._bell_pull)
        self._plumbing.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(self._bell_pull))
        for number in _SIGNALS:
            self._plumbing.callback(signal.signal, number, signal.signal(number, lambda *_: None))
        self._take_over()
        return self

    def __exit__(self, *_: object) -> None:
        with self._plumbing:
            self._give_back()

    @property
    def size(self) -> tuple[int, int]:
        """Columns and lines."""
        return self._terminal.width or 80, self._terminal.height or 24

    def wake(self) -> None:
        """End a `wait`, from any thread."""
        with suppress(BlockingIOError):
            os.write(self._bell_pull, b"\0")

    def show(self, lines: Block) -> None:
        """Write the lines that have changed, over the old ones and all at once."""
        terminal, width, changes = self._terminal, self.size[0], []
        for row, line in enumerate(lines):
            if self._shown[row : row + 1] != [line]:
                rest = terminal.clear_eol if line.width < width else ""
                changes.append(terminal.move_yx(row, 0) + self._painter.paint(line) + rest)
        self._shown = lines
        self._write("".join(changes))

    def wait(self, seconds: float | None = None) -> Iterator[str]:
        """Sleep until something happens, then give the keys pressed: characters, or names such as `left`."""
        ready, _, _ = select.select([self._bell, *self._keyboard], [], [], seconds)
        if self._bell in ready:
            self._heed(set(os.read(self._bell, 4096)))
        while not self.closed and (key := self._key()):
            if key == _REDRAW:
                self._shown = []
            else:
                yield key

    def _key(self) -> str:
        try:
            key = self._terminal.inkey(timeout=0, esc_delay=_ESCAPE_SECONDS)
        except UnicodeDecodeError:  # blessed would choke on the same byte at every later key.
            self._terminal, self._shown = open_terminal(), []
            return ""
        except _GONE:
            self.closed = True
            return ""
        if key.is_sequence and key != _REDRAW:
            return (key.name or "unknown").removeprefix("KEY_").lower()
        return str(key)

    def _heed(self, signals: set[int]) -> None:
        if signals & _ENDING_SIGNALS:
            self.closed = True
        elif signal.SIGTSTP in signals:
            self._give_back()
            os.kill(os.getpid(), signal.SIGSTOP)
            self._take_over()
        if signals & {signal.SIGWINCH, signal.SIGCONT}:
            self._shown = []

    def _take_over(self) -> None:
        terminal = self._terminal
        self._modes.enter_context(terminal.cbreak())
        # With wrapping off, a character that is wider than we think can spoil only its own line.
        self._write(terminal.enter_fullscreen + terminal.hide_cursor + terminal.rmam + terminal.clear)
        restore = terminal.normal + terminal.smam + terminal.normal_cursor + terminal.exit_fullscreen
        self._modes.callback(self._write, restore)
        self._shown = []

    def _give_back(self) -> None:
        with suppress(*_GONE):
            self._modes.close()

    def _write(self, text: str) -> None:
        data = text.encode()
        try:
            while data:
                data = data[os.write(sys.stdout.fileno(), data) :]
        except OSError:
            self.closed = True
