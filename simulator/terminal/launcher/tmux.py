"""The terminals in a tmux server of their own, which ends when the last of them does.

Clients of one session share its current window. So besides the session `table`, which has every window, each
hand has a session that holds nothing else, for a player at another terminal.
"""

import os
import shutil
import signal
import subprocess
import sys
from typing import Self

from msgspec import Struct

from simulator.inputs.errors import InputError
from simulator.inputs.text import plain
from simulator.terminal.host.pane import MARKER, USUAL_ROWS
from simulator.terminal.launcher.plan import Plan, Terminal
from simulator.terminal.launcher.stage import Stage

SESSION = "table"
_TABLE, _BOARD, _PROMPT = f"{SESSION}:0", f"{SESSION}:0.0", f"{SESSION}:0.1"
_MOST_SERVERS = 50
_LONGEST_LABEL = 20
_LABEL_IN_A_CROWD = 8
"""Four of these, with their keys, fit the status line of 80 columns."""
_OPTIONS = {
    "mouse": "on",
    "escape-time": "10",
    "status-left": "",
    "status-style": "reverse",
    "window-status-current-style": "noreverse,bold",
}


class Server(Struct, frozen=True):
    name: str

    @classmethod
    def start(cls, first_command: tuple[str, ...]) -> Self:
        """Under the first name that no other game is using."""
        columns, rows = shutil.get_terminal_size()
        session = ("new-session", "-d", "-s", SESSION, "-x", str(columns), "-y", str(rows - 1), *first_command)
        for number in range(1, _MOST_SERVERS + 1):
            server = cls("mtgsim" if number == 1 else f"mtgsim{number}")
            if not server.is_running():
                # The user's own settings could renumber the windows, or keep them open after the game.
                result = server.call("-f", os.devnull, *session)
                if result.returncode == 0:
                    return server
                if not server.is_running():  # Otherwise another launcher has just taken the name.
                    raise InputError(f"tmux would not start: {result.stderr.strip()}")
        raise InputError(f"{_MOST_SERVERS} games are open in tmux already")

    def call(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = ("tmux", "-L", self.name, *arguments)
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False, start_new_session=True
        )

    def is_running(self) -> bool:
        return self.call("list-sessions").returncode == 0

    def has_game(self) -> bool:
        """The server outlives its game by a moment."""
        return self.call("has-session", "-t", f"={SESSION}").returncode == 0

    def attach_command(self, session: str = SESSION) -> tuple[str, ...]:
        return ("tmux", "-L", self.name, "attach", "-t", session)

    def attach(self) -> None:
        """Show the game here until it ends or the user detaches. Closing this terminal closes the game."""
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            return
        for ending in (signal.SIGHUP, signal.SIGTERM):
            signal.signal(ending, lambda *_: self.call("kill-server"))
        outside_tmux = {name: value for name, value in os.environ.items() if name != "TMUX"}
        subprocess.run(self.attach_command(), env=outside_tmux, check=False)
        if not sys.stdout.isatty():  # The client can learn of a closed terminal before we do.
            self.call("kill-server")


def open_tmux(plan: Plan) -> Server:
    with Stage() as stage:
        server = Server.start(("sh", str(stage.script(plan.board))))
        game = stage.script(plan.game, first=f"export {MARKER}=1")
        commands = [
            *(("set", "-g", name, value) for name, value in _OPTIONS.items()),
            ("split-window", "-t", _TABLE, "-l", str(USUAL_ROWS), "sh", str(game)),
            *_table_keys(len(plan.hands)),
        ]
        for window, hand in enumerate(plan.hands, start=1):
            label = hand.player[:_LABEL_IN_A_CROWD] if len(plan.hands) > 2 else hand.title
            commands += _hand_window(hand, window, str(stage.script(hand)), label)
        if plan.opens_on_hand:
            commands.append(("select-window", "-t", f"{SESSION}:1"))
        result = server.call(*(word for command in commands for word in (*command, ";")))
        if result.returncode or not stage.await_start(plan.game):
            server.call("kill-server")
            raise InputError(f"tmux could not open the terminals: {result.stderr.strip() or 'no answer'}")
    return server


def _table_keys(hands: int) -> list[tuple[str, ...]]:
    to_prompt = f"select-window -t {_TABLE} ; select-pane -t {_PROMPT}"
    to_board = f"select-window -t {_TABLE} ; select-pane -t {_BOARD} ; resize-pane -Z -t {_BOARD}"
    return [
        *_label(0, "Table"),
        *_bind(1, to_prompt),
        *_bind(hands + 2, _here_or("#{&&:#{==:#I,0},#{==:#P,0}}", to_prompt, to_board)),
        ("set", "-g", "status-right", f"F{hands + 2} {'Browse' if hands > 2 else 'Browse the board'} "),
    ]


def _hand_window(hand: Terminal, window: int, script: str, label: str) -> list[tuple[str, ...]]:
    target = f"{SESSION}:{window}"
    return [
        ("new-window", "-d", "-t", target, "-n", hand.name, "sh", script),
        *_label(window, label),
        *_bind(
            window + 1, _here_or(f"#{{==:#I,{window}}}", f"select-window -t {_TABLE}", f"select-window -t {target}")
        ),
        ("set", "-w", "-t", target, "aggressive-resize", "on"),
        # A session can't start empty, so its first window is a stand-in that the hand replaces.
        ("new-session", "-d", "-s", hand.name, "cat"),
        ("link-window", "-k", "-s", target, "-t", f"{hand.name}:0"),
        ("set", "-t", f"{hand.name}:", "status", "off"),
        ("set", "-t", f"{hand.name}:", "key-table", "off"),
    ]


def _here_or(condition: str, go_back: str, go_there: str) -> str:
    """The key for a place leads back to the prompt, when pressed there."""
    return f"if-shell -F '{condition}' '{go_back}' '{go_there}'"


def _bind(number: int, command: str) -> list[tuple[str, ...]]:
    """Alt and the digit serves too, since some terminals keep the function keys for themselves."""
    return [("bind", "-n", key, command) for key in (f"F{number}", f"M-{number}")]


def _label(window: int, title: str) -> list[tuple[str, ...]]:
    # In a status line, `#(...)` runs a command and `%` starts a date.
    text = "".join("?" if char in "#%" else char for char in plain(title)[:_LONGEST_LABEL])
    return [
        ("set", "-w", "-t", f"{SESSION}:{window}", option, f" F{window + 1} {text} ")
        for option in ("window-status-format", "window-status-current-format")
    ]
