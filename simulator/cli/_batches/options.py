"""The options of `sim`, `gauntlet` and `compare`."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click
from msgspec import Struct

from simulator.cli._options import game_dir_option

_Command = TypeVar("_Command", bound=Callable[..., object])
_MOST_GAMES = 10_000_000
_PLOT_SUFFIXES = (".png", ".svg")


class RunOptions(Struct, frozen=True):
    games: int
    bots: str
    seed: int | None
    format_name: str | None
    jobs: int | None
    scheduler: str | None
    as_json: bool
    csv: Path | None
    games_csv: Path | None
    plot: Path | None
    run_dir: Path | None
    resume: bool
    write_game: int | None
    game_dir: Path | None

    def __post_init__(self) -> None:
        if self.jobs and self.scheduler:
            raise click.UsageError("Give --jobs or --scheduler, not both.")
        if self.game_dir and not self.write_game:
            raise click.UsageError("--game-dir is for --write-game. A run's folder is --run-dir.")
        if self.write_game and self.seed is None:
            raise click.UsageError("--write-game needs the run's --seed, which its report gives.")
        if self.write_game and (self.csv or self.games_csv or self.plot):
            raise click.UsageError("--write-game plays only that game, so there is no CSV or plot to write.")
        if self.plot and self.plot.suffix.lower() not in _PLOT_SUFFIXES:
            raise click.UsageError(f"The file for --plot must end in {' or '.join(_PLOT_SUFFIXES)}.")


def run_options(games_help: str) -> Callable[[_Command], _Command]:
    """Adds the fields of `RunOptions`."""
    folder = click.Path(path_type=Path, file_okay=False)
    games = click.IntRange(1, _MOST_GAMES)
    options = (
        click.option("--games", type=games, default=100, show_default=True, metavar="N", help=games_help),
        click.option(
            "--bots",
            default="random,random",
            show_default=True,
            metavar="KIND,KIND",
            help="One for each seat: a built-in bot, or your own as MODULE:CLASS.",
        ),
        click.option("--seed", type=int, metavar="N", help="The same seed plays the same games."),
        click.option("--format", "format_name", metavar="NAME", help="Refuse decks that are not legal in a format."),
        click.option(
            "--jobs", type=click.IntRange(1, 1024), metavar="N", help="Processes. [default: one for each core]"
        ),
        click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler."),
        click.option("--json", "as_json", is_flag=True, help="Print the result as JSON."),
        file_option("--csv", "Write the result as CSV."),
        file_option("--games-csv", "Write a row of CSV for each game."),
        file_option("--plot", "Draw the result, as .png or .svg."),
        click.option("--run-dir", type=folder, metavar="DIR", help="Keep the run here, even once it is over."),
        click.option("--resume", is_flag=True, help="Go on with the latest run of these decks, or that in --run-dir."),
        click.option(
            "--write-game",
            type=click.IntRange(1, 100 * _MOST_GAMES),
            metavar="N",
            help="Play only this game of the run, and save it for `mtgsim replay`.",
        ),
        game_dir_option("The folder for --write-game. [default: a new one under logs/]"),
    )

    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def file_option(name: str, help: str) -> Callable[[_Command], _Command]:
    return click.option(name, type=click.Path(path_type=Path, dir_okay=False, writable=True), metavar="FILE", help=help)
