"""The program in each launched terminal. It runs the terminal's command, and ends it when the game ends.

    python -m simulator.terminal.launcher.keeper FOLDER NAME (game|side) COMMAND...

The game's keeper holds a shared lock on the folder's lifeline. The others wait for that lock, which the
system frees however the keeper ends.
"""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import termios
import threading
from contextlib import suppress
from pathlib import Path

LIFELINE = "lifeline"
_PATIENCE_SECONDS = 15


def started_mark(folder: Path, name: str) -> Path:
    return folder / f"{name}.started"


class _Keeper:
    def __init__(self, command: list[str]) -> None:
        self._command = command
        self._child: subprocess.Popen[bytes] | None = None
        self._closing = False
        signal.signal(signal.SIGHUP, self._close)
        signal.signal(signal.SIGTERM, self._close)
        signal.signal(signal.SIGINT, self._interrupt)
        signal.signal(signal.SIGALRM, self._give_up)

    def run(self) -> int:
        modes = termios.tcgetattr(sys.stdin) if sys.stdin.isatty() else None
        self._child = subprocess.Popen(self._command)
        status = self._child.wait()
        self._child = None
        if self._closing:
            sys.exit()
        if modes:  # A program that was killed has left the keyboard raw, so that Enter would end no line.
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, modes)
        return status

    def _close(self, *_: object) -> None:
        if self._child is None:
            sys.exit()
        self._closing = True
        self._child.terminate()
        signal.alarm(_PATIENCE_SECONDS)

    def _interrupt(self, *_: object) -> None:
        if self._child is None:  # Otherwise the child has the signal too, and decides.
            sys.exit()

    def _give_up(self, *_: object) -> None:
        if self._child:
            self._child.kill()


def _keep_game(folder: Path, name: str, command: list[str]) -> None:
    keeper = _Keeper(command)
    with (folder / LIFELINE).open() as lifeline:
        fcntl.flock(lifeline, fcntl.LOCK_SH)
        try:
            started_mark(folder, name).touch()
            status = keeper.run()
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    if status < 0:
        print("\nThe game was killed, and no move is lost. `mtgsim launch --resume` goes on with it.")
    if status:  # The reason would vanish with the window.
        input("Press Enter to close.")


def _keep_side(folder: Path, name: str, command: list[str]) -> None:
    keeper, lifeline = _Keeper(command), os.open(folder / LIFELINE, os.O_RDWR)

    def close_with_game() -> None:
        fcntl.flock(lifeline, fcntl.LOCK_EX)
        os.close(lifeline)
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)

    threading.Thread(target=close_with_game, daemon=True).start()
    started_mark(folder, name).touch()
    while True:
        keeper.run()
        input("The game goes on. Press Enter to open this terminal again.")


if __name__ == "__main__":
    keep = _keep_game if sys.argv[3] == "game" else _keep_side
    with suppress(EOFError, OSError):  # The terminal has closed, or the game has ended already.
        keep(Path(sys.argv[1]), sys.argv[2], sys.argv[4:])
