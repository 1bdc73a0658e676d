"""A scratch folder with a script for each terminal.

Emulators differ in how they take a command with arguments, and some start it with neither our folder nor our
environment. All of them can run a script.
"""

import fcntl
import os
import shlex
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from simulator.inputs.text import plain
from simulator.terminal.launcher import keeper
from simulator.terminal.launcher.plan import MTGSIM, PYTHON, Role, Terminal

_PASSED_ON = ("MTGSIM_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "NO_COLOR", "PYTHONPATH", "LANG", "LC_ALL", "LC_CTYPE")
_START_SECONDS = 30
_PAUSE_SECONDS = 0.02


class Stage:
    """Holds the lifeline until the game's keeper has it. If that never starts, the other terminals close."""

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="mtgsim-"))
        self._lifeline = (self._folder / keeper.LIFELINE).open("w+")
        fcntl.flock(self._lifeline, fcntl.LOCK_SH)
        self._game_started = False
        return self

    def __exit__(self, *_: object) -> None:
        if not self._game_started:
            shutil.rmtree(self._folder, ignore_errors=True)
        self._lifeline.close()

    def script(self, terminal: Terminal, *, first: str = "") -> Path:
        """`first` is a line of shell to run before the terminal's command."""
        kind = "game" if terminal.role is Role.GAME else "side"
        command = (*PYTHON, "-m", keeper.__name__, str(self._folder), terminal.name, kind)
        lines = (
            "#!/bin/sh",
            f"cd {shlex.quote(str(Path.cwd()))}",
            *(f"export {name}={shlex.quote(os.environ[name])}" for name in _PASSED_ON if name in os.environ),
            rf"printf '\033]0;mtgsim: %s\007' {shlex.quote(plain(terminal.title))}",
            first,
            f"exec {shlex.join((*command, *MTGSIM, *terminal.arguments))}\n",
        )
        path = self._folder / f"{terminal.name}.command"  # macOS opens this ending in Terminal.
        path.write_bytes(os.fsencode("\n".join(lines)))
        path.chmod(0o700)
        return path

    def await_start(self, terminal: Terminal, failed: Callable[[], bool] = lambda: False) -> bool:
        """Whether the terminal came up. A game that has come and gone has removed the folder."""
        deadline = time.monotonic() + _START_SECONDS
        while self._folder.exists() and not keeper.started_mark(self._folder, terminal.name).exists():
            if failed() or time.monotonic() > deadline:
                return False
            time.sleep(_PAUSE_SECONDS)
        self._game_started |= terminal.role is Role.GAME
        return True
