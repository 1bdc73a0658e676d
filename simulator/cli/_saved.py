"""What the commands for saved games share."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from simulator.cli._options import game_dir_option
from simulator.inputs.text import plain

if TYPE_CHECKING:
    from simulator.terminal.game_dir import GameDir

_Command = TypeVar("_Command", bound=Callable[..., object])


def saved_game_arguments(command: _Command) -> _Command:
    """Adds the arguments of `saved_game`."""
    command = game_dir_option("The same as DIR.")(command)
    return click.argument("folder", type=click.Path(path_type=Path), required=False, metavar="[DIR]")(command)


def saved_game(folder: Path | None, game_dir: Path | None) -> "GameDir":
    from simulator.terminal.saved.finding import find_saved_game

    if folder and game_dir:
        raise click.UsageError("Give DIR or --game-dir, not both.")
    return find_saved_game(folder or game_dir)


def collect_nothing_while_loading() -> None:
    """All that is loaded before the first prompt is kept. `host` starts the collector again."""
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)


def warn(text: str) -> None:
    click.echo(f"mtgsim: {plain(text)}", err=True)
