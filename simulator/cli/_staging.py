"""What `scenario`, `puzzles` and `tutorial` share: putting one scenario on the terminals."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from simulator.cli._options import game_dir_option

if TYPE_CHECKING:
    from simulator.inputs.strict_yaml import Yaml
    from simulator.terminal.game_dir import GameDir

_Command = TypeVar("_Command", bound=Callable[..., object])
_HERE = "here"
"""The value of --terminals with which the launcher starts the process behind the prompt."""


class _Terminals(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return value if value == _HERE else super().convert(value, param, ctx)


def staging_options(command: _Command) -> _Command:
    """Adds `game_dir` and `terminals`."""
    command = click.option(
        "--terminals",
        type=_Terminals(["auto", "windows", "tmux", "none"]),
        default="auto",
        help="Desktop windows, tmux, or only the prompt. [default: the first that works]",
    )(command)
    return game_dir_option("The folder for the game's files. [default: a new one under logs/]")(command)


def play(
    document: "Yaml", game_dir: Path | None, terminals: str, bots: dict[int, str], *, curtains: bool = True
) -> None:
    from simulator.scenario.reader import read_scenario
    from simulator.scenario.tables import table_at
    from simulator.terminal.host.process import host

    table = table_at(read_scenario(document), bots)
    folder = _folder(game_dir)
    if _runs_here(terminals):
        host(table, folder)
    else:
        options = ("--play", *(f"--bot={seat}={kind}" for seat, kind in bots.items()))
        people = {seat: table.names[seat - 1] for seat in table.human_seats}
        _launch(document, options, folder, people, terminals, curtains=curtains)


def watch(document: "Yaml", game_dir: Path | None, terminals: str, speed: float, *, paused: bool) -> None:
    from simulator.scenario.performance import Performance
    from simulator.scenario.reader import read_scenario
    from simulator.terminal import watching

    performance = Performance(read_scenario(document))
    if _runs_here(terminals):
        passed = watching.watch(performance, _folder(game_dir) if game_dir else None, speed, paused=paused)
        sys.exit(0 if passed else 1)
    options = ("--watch", f"--speed={speed}", *("--paused",) * paused)
    people = dict(enumerate(performance.names, start=1))
    _launch(document, options, _folder(game_dir), people, terminals, curtains=False)


def _runs_here(terminals: str) -> bool:
    """Piped commands and redirected output are for this process, not for windows."""
    return terminals == _HERE or (terminals == "auto" and not (sys.stdin.isatty() and sys.stdout.isatty()))


def _folder(game_dir: Path | None) -> "GameDir":
    from simulator.inputs.text import plain
    from simulator.terminal.game_dir import create_game_dir

    folder = create_game_dir(game_dir)
    if game_dir is None:
        click.echo(plain(f"The game's files are in {folder.path}"), err=True)
    return folder


def _launch(
    document: "Yaml",
    options: tuple[str, ...],
    folder: "GameDir",
    people: dict[int, str],
    terminals: str,
    *,
    curtains: bool,
) -> None:
    from simulator.scenario.files import name_of
    from simulator.terminal.launcher.launch import launch
    from simulator.terminal.launcher.plan import plan_terminals

    where = (f"--game-dir={folder.path}", f"--terminals={_HERE}")
    arguments = ("scenario", *options, *where, f"--name={name_of(document)}", "--", document.place.file)
    launch(plan_terminals(arguments, folder, people, curtains=curtains), terminals)
