"""Options that several commands share."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from simulator.table.seating import Seating

_Command = TypeVar("_Command", bound=Callable[..., object])


def game_dir_option(help: str = "The game's folder. [default: the newest game]") -> Callable[[_Command], _Command]:
    return click.option("--game-dir", type=click.Path(path_type=Path), metavar="DIR", help=help)


def new_game_options(command: _Command) -> _Command:
    """Adds `game_dir`, and the arguments of `seating_from`."""
    for option in (
        click.option(
            "--best-of", type=click.Choice(["1", "3", "5"]), help="Play a match, with sideboarding between its games."
        ),
        click.option("--manual", is_flag=True, help="Allow declined cards, whose text you apply with table commands."),
        click.option(
            "--format",
            "format_name",
            metavar="NAME",
            help="Refuse decks that are not legal in a format. `commander` also plays by its rules.",
        ),
        click.option(
            "--bot", "bots", multiple=True, metavar="SEAT=KIND", callback=_bots, help="Seat a bot, as in 2=random."
        ),
        click.option("--names", metavar="A,B", help="The players' names, in seat order."),
        click.option("--first", type=int, metavar="SEAT", help="Who goes first. [default: by chance]"),
        click.option("--seed", type=int, metavar="N", help="Fix the shuffles. Whoever knows it can know the hands."),
        game_dir_option("The folder for the game's files. [default: a new one under logs/]"),
        click.argument("decks", nargs=-1, metavar="[DECK DECK...]"),
    ):
        command = option(command)
    return command


def terminals_options(command: _Command) -> _Command:
    """Adds `terminals` and `curtains`, for a command that opens the terminals."""
    command = click.option(
        "--curtains/--no-curtains",
        default=True,
        help="Keep each hand covered until its player asks, for people who share a screen. [default: on]",
    )(command)
    return click.option(
        "--terminals",
        type=click.Choice(["auto", "windows", "tmux", "none"]),
        default="auto",
        help="Desktop windows, tmux, or only the prompt. [default: the first that works]",
    )(command)


def seating_from(
    decks: tuple[str, ...],
    names: str | None,
    seed: int | None,
    first: int | None,
    bots: dict[int, str],
    format_name: str | None,
    manual: bool,
    best_of: str | None,
) -> "Seating":
    from simulator.decks.builtin import DEFAULT_DECKS
    from simulator.table.seating import Seating

    players = None if names is None else tuple(name.strip() for name in names.split(","))
    return Seating(decks or tuple(DEFAULT_DECKS), players, seed, first, bots, format_name, manual, int(best_of or 1))


def seating_arguments(seating: "Seating") -> tuple[str, ...]:
    """The end of a command line that gives this seating."""
    names = None if seating.names is None else ",".join(seating.names)
    options = [("names", names), ("seed", seating.seed), ("first", seating.first)]
    options += [("format", seating.format), ("best-of", seating.best_of if seating.best_of > 1 else None)]
    options += [("bot", f"{seat}={kind}") for seat, kind in seating.bots.items()]
    given = (f"--{name}={value}" for name, value in options if value is not None)
    return (*given, *("--manual",) * seating.manual, "--", *seating.decks)


def look_for_bots_here() -> None:
    """Last, so that no file in this folder can take the place of a library."""
    sys.path.append(str(Path.cwd()))


def _bots(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[int, str]:
    bots: dict[int, str] = {}
    for value in values:
        seat, _, kind = value.partition("=")
        if not (seat.isdecimal() and kind):
            raise click.BadParameter(f"{value!r} is not SEAT=KIND, such as 2=random")
        if int(seat) in bots:
            raise click.BadParameter(f"seat {seat} is given twice")
        bots[int(seat)] = kind
    if any(":" in kind for kind in bots.values()):
        look_for_bots_here()
    return bots
