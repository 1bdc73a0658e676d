"""A window for each terminal, in macOS Terminal or a Linux emulator."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from simulator.terminal.launcher.plan import Plan, Role, Terminal
from simulator.terminal.launcher.stage import Stage

_MAC_TERMINAL = "open"
_EMULATORS = {  # Each one's options for running a script. The desktops' own come first.
    "ptyxis": "--new-window -- sh {script}",
    "gnome-terminal": "--window --geometry={geometry} -- sh {script}",
    "konsole": "-e sh {script}",
    "xfce4-terminal": "--geometry={geometry} -x sh {script}",
    "mate-terminal": "--geometry={geometry} -x sh {script}",
    "kgx": "-- sh {script}",
    "lxterminal": "-e {command}",
    "qterminal": "-e {command}",
    "tilix": "-e {command}",
    "terminator": "-x sh {script}",
    "kitty": "sh {script}",
    "alacritty": "-e sh {script}",
    "wezterm": "start -- sh {script}",
    "ghostty": "-e sh {script}",
    "foot": "sh {script}",
    "urxvt": "-geometry {geometry} -e sh {script}",
    "xterm": "-geometry {geometry} -e sh {script}",
    "x-terminal-emulator": "-e sh {script}",
}
_USUAL_OPTIONS = "-e sh {script}"
_SIZES = {Role.BOARD: (100, 32), Role.GAME: (100, 14), Role.HAND: (80, 24)}
_CORNERS = {"board": "+0+0", "prompt": "+0-0", "hand1": "-0+0", "hand2": "-0-0", "hand3": "-80+80", "hand4": "-80-80"}


def open_windows(plan: Plan) -> bool:
    """Whether some emulator opened them all. The prompt comes last, so that it has the keyboard."""
    for emulator in emulators():
        with Stage() as stage:
            if all(_open(emulator, terminal, stage) for terminal in (plan.board, *plan.hands, plan.game)):
                return True
    return False


def emulators() -> list[str]:
    """Those that are installed, if there is a desktop. The user's $TERMINAL comes first."""
    if sys.platform == "darwin":
        return [] if "SSH_CONNECTION" in os.environ else [_MAC_TERMINAL]
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return []
    return [name for name in dict.fromkeys((os.environ.get("TERMINAL"), *_EMULATORS)) if name and shutil.which(name)]


def _open(emulator: str, terminal: Terminal, stage: Stage) -> bool:
    columns, rows = _SIZES[terminal.role]
    if emulator == _MAC_TERMINAL:
        script = stage.script(terminal, first=rf"printf '\033[8;{rows};{columns}t\033[H\033[2J'")
        options = ["-a", "Terminal", str(script)]
    else:
        script = stage.script(terminal)
        geometry = f"{columns}x{rows}{_CORNERS.get(terminal.name, '')}"
        options = [
            option.format(script=script, command=shlex.join(("sh", str(script))), geometry=geometry)
            for option in _EMULATORS.get(Path(emulator).name, _USUAL_OPTIONS).split()
        ]
    quiet = subprocess.DEVNULL
    window = subprocess.Popen([emulator, *options], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    # Some emulators hand the window to a server and exit at once, so only a failing exit tells anything.
    return stage.await_start(terminal, failed=lambda: bool(window.poll()))
