"""`mtgsim` commands in real pseudo-terminals, with a screen to assert on."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import pexpect
import pyte

PATIENCE = 90
MTGSIM = (sys.executable, "-m", "simulator")
TAB, ENTER, ESCAPE, CTRL_C, UP, PAGE_DOWN = "\t", "\r", "\x1b", "\x03", "\x1b[A", "\x1b[6~"
_NOT_INHERITED = ("DISPLAY", "WAYLAND_DISPLAY", "TERMINAL", "TMUX", "TMUX_PANE", "NO_COLOR", "COLUMNS", "LINES")


def environment(**more):
    kept = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}
    locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    return kept | {"TERM": "xterm-256color", "LC_ALL": locale} | more


def run(*arguments, typed="", **options):
    """With pipes for a terminal."""
    options = {"env": environment(), "timeout": PATIENCE} | options
    return subprocess.run([*MTGSIM, *map(str, arguments)], input=typed, capture_output=True, text=True, **options)


def wait_for(condition, explain=str):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.01)
    return result


class Window:
    def __init__(self, desk, arguments, variables):
        self.desk = desk
        self.child = pexpect.spawn(
            MTGSIM[0], [*MTGSIM[1:], *map(str, arguments)], env=environment(**variables), dimensions=(24, 80)
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.text = ""

    @property
    def line(self):
        """The row that the cursor is on."""
        return "".join(self.text.split("\n")[self.screen.cursor.y :][:1]).strip()

    def read(self):
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while not self.child.closed:
                data = self.child.read_nonblocking(65536, 0)
                self.output += data
                self.stream.feed(data)
                self.text = "\n".join(row.rstrip() for row in self.screen.display).rstrip()

    def press(self, keys):
        self.child.send(keys)

    def type(self, line):
        self.press(line + ENTER)

    def until(self, condition):
        """Every window is read meanwhile, since a full one would hold up its program."""
        return wait_for(lambda: self.desk.read() or condition(), self.desk.describe)

    def shows(self, words):
        self.until(lambda: words in self.text)

    def exit_status(self):
        self.until(lambda: not self.child.isalive())
        self.read()
        return self.child.exitstatus


class Desk:
    """The windows of one test."""

    def __init__(self):
        self.windows = []

    def open(self, *arguments, **variables):
        self.windows.append(Window(self, arguments, variables))
        return self.windows[-1]

    def read(self):
        for window in self.windows:
            window.read()

    def describe(self):
        return "".join(f"\n=== {window.child.args[3:]}\n{window.text}" for window in self.windows)

    def close(self):
        for window in self.windows:
            window.child.close(force=True)
