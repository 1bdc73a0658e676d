"""Running a table as a game process, from taking the lock to the closed frame."""

import gc
import io
import sys
from contextlib import ExitStack, nullcontext, suppress
from typing import TYPE_CHECKING

from simulator.inputs.text import plain
from simulator.terminal.game_dir import GameDir
from simulator.terminal.host.console import Console
from simulator.terminal.host.editing_console import EditingConsole
from simulator.terminal.host.line_console import LineConsole
from simulator.terminal.host.screens import FolderScreens
from simulator.terminal.loop import Loop
from simulator.terminal.output import has_terminal
from simulator.terminal.wire import serving

if TYPE_CHECKING:
    from simulator.table.table import Table


def host(table: "Table", game_dir: GameDir, *, resuming: bool = False) -> None:
    """Open the table in the folder, and run it until `quit`, the end of input, Ctrl-C or a signal.

    When `resuming`, the caller has the folder's lock, and its feed and logs are added to.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with nullcontext() if resuming else game_dir.locked():
        if not resuming:
            game_dir.require_empty()
        try:
            with Loop() as loop:
                _run(table, game_dir, loop)
        except OSError as error:
            cause = f"the game has stopped, because its files can't be written: {error.strerror or error}"
            raise game_dir.error(f"{cause}. Once they can, `mtgsim resume` goes on") from None


def _run(table: "Table", game_dir: GameDir, loop: Loop) -> None:
    console = _console(table, loop)
    with FolderScreens(game_dir, console.echo) as screens, ExitStack() as socket:
        try:
            socket.enter_context(serving(game_dir, loop, console.answer))
        except OSError as error:  # Some drives can't hold a socket, and the game can do without.
            cause = plain(f"{game_dir.socket}: {error.strerror}")
            print(f"mtgsim: hand terminals can show but not type ({cause})", file=sys.stderr)
        table.open(screens, game_dir.journal)
        gc.freeze()  # A collection that had to look through all that is loaded would hold up a command.
        gc.enable()
        try:
            console.run()
        except Exception:
            with suppress(Exception):  # The first failure is the one to report.
                table.close()
            raise
        table.close()


def _console(table: "Table", loop: Loop) -> Console:
    return (EditingConsole if has_terminal() else LineConsole)(table, loop)
