"""Options that several commands share."""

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
            "--bot", "bots", multiple=True, metavar="SEAT=KIND", callback=_bots, help="Seat a bot, as in 2=random."
        ),
        click.option("--names", metavar="A,B", help="The players' names, in seat order."),
        click.option("--first", type=int, metavar="SEAT", help="Who goes first. [default: by chance]"),
        click.option("--seed", type=int, metavar="N", help="Fix the shuffles. Whoever knows it can know the hands."),
        game_dir_option("The folder for the game's files. [default: a new one under logs/]"),
        click.argument("decks", nargs=-1, metavar="[DECK DECK]"),
    ):
        command = option(command)
    return command


def terminals_options(command: _Command) -> _Command:
    """Adds `terminals` and `curtains`, for a command that opens the terminals."""
    command = click.option(
        "--curtains/--no-curtains",
        default=True,
        help="Keep each hand covered until its player asks, for two people at one screen. [default: on]",
    )(command)
    return click.option(
        "--terminals",
        type=click.Choice(["auto", "windows", "tmux", "none"]),
        default="auto",
        help="Desktop windows, tmux, or only the prompt. [default: the first that works]",
    )(command)


def seating_from(
    decks: tuple[str, ...], names: str | None, seed: int | None, first: int | None, bots: dict[int, str]
) -> "Seating":
    from simulator.decks.builtin import DEFAULT_DECKS
    from simulator.table.seating import Seating

    players = None if names is None else tuple(name.strip() for name in names.split(","))
    return Seating(decks or tuple(DEFAULT_DECKS), players, seed, first, bots)


def seating_arguments(seating: "Seating") -> tuple[str, ...]:
    """The end of a command line that gives this seating."""
    names = None if seating.names is None else ",".join(seating.names)
    options = [("names", names), ("seed", seating.seed), ("first", seating.first)]
    options += [("bot", f"{seat}={kind}") for seat, kind in seating.bots.items()]
    return (*(f"--{name}={value}" for name, value in options if value is not None), "--", *seating.decks)


def _bots(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[int, str]:
    bots: dict[int, str] = {}
    for value in values:
        seat, _, kind = value.partition("=")
        if not (seat.isdecimal() and kind):
            raise click.BadParameter(f"{value!r} is not SEAT=KIND, such as 2=random")
        if int(seat) in bots:
            raise click.BadParameter(f"seat {seat} is given twice")
        bots[int(seat)] = kind
    return bots
