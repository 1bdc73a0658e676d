"""Choosing how to open the terminals, and telling the user where they are."""

import os
import shlex
import shutil
from typing import NoReturn

import click

from simulator.inputs.errors import InputError
from simulator.inputs.text import plain
from simulator.terminal.launcher.desktop import open_windows
from simulator.terminal.launcher.plan import MTGSIM, Plan, as_typed
from simulator.terminal.launcher.tmux import open_tmux


def launch(plan: Plan, way: str = "auto") -> None:
    """`way` is `windows`, `tmux` or `none`, or `auto` for the first of these that works."""
    if way in ("auto", "windows") and open_windows(plan):
        _say("The game is open in its own windows. `quit` at its prompt closes them all.")
    elif way == "windows":
        raise InputError("no terminal window could be opened: is there a desktop? $TERMINAL names an emulator")
    elif way != "none" and shutil.which("tmux"):
        _launch_in_tmux(plan)
    elif way == "tmux":
        raise InputError("tmux is not installed")
    else:
        _become_the_game(plan)


def _launch_in_tmux(plan: Plan) -> None:
    server = open_tmux(plan)
    server.attach()
    if server.has_game():
        _say("The game is running in tmux. `quit` at its prompt closes it. To see it:")
        _say(f"  {shlex.join(server.attach_command())}")
        for hand in plan.hands:
            _say(f"  {shlex.join(server.attach_command(hand.name))}    # only {hand.title}")


def _become_the_game(plan: Plan) -> NoReturn:
    _say("Run each of these in another terminal:")
    for terminal in (plan.board, *plan.hands):
        _say(f"  {as_typed(terminal)}")
    os.execv(MTGSIM[0], (*MTGSIM, *plan.game.arguments))


def _say(text: str) -> None:
    click.echo(plain(text), err=True)
