"""Which terminals to open, and what runs in each."""

import shlex
import shutil
import sys
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from simulator.terminal.game_dir import GameDir

PYTHON = (sys.executable, "-P")
"""With -P, no file in the user's folder can stand in for a module."""
MTGSIM = (*PYTHON, "-m", "simulator")


class Role(Enum):
    GAME = auto()
    BOARD = auto()
    HAND = auto()


class Terminal(Struct, frozen=True):
    role: Role
    name: str
    """One word, such as `hand2`."""
    title: str
    arguments: tuple[str, ...]
    """Those of `mtgsim`."""
    player: str = ""


class Plan(Struct, frozen=True):
    game: Terminal
    board: Terminal
    hands: tuple[Terminal, ...]
    opens_on_hand: bool = False
    """Where only one terminal shows at a time, whether that is at first the first hand."""


def plan_terminals(
    game_arguments: tuple[str, ...], game_dir: GameDir, people: dict[int, str], *, curtains: bool
) -> Plan:
    """`game_arguments` are those of any `mtgsim` command that runs a game process in the folder.

    `people` has the name in each seat that gets a hand terminal. One person alone needs no curtain.
    """
    where = ("--game-dir", str(game_dir.path))
    curtain = ("--curtain",) if curtains and len(people) > 1 else ()
    return Plan(
        Terminal(Role.GAME, "prompt", "Prompt", game_arguments),
        Terminal(Role.BOARD, "board", "Battlefield", ("board", *where)),
        tuple(
            Terminal(Role.HAND, f"hand{seat}", f"{name}'s hand", ("hand", str(seat), *where, *curtain), name)
            for seat, name in people.items()
        ),
    )


def as_typed(terminal: Terminal) -> str:
    """The shortest command that works in another shell, where no virtual environment may be active."""
    script = Path(sys.executable).with_name("mtgsim")
    if not script.exists():
        return shlex.join((*MTGSIM, *terminal.arguments))
    found = shutil.which("mtgsim")
    installed_for_all = found is not None and Path(found) != script and script.samefile(found)
    return shlex.join(("mtgsim" if installed_for_all else str(script), *terminal.arguments))
