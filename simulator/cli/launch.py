from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from simulator.cli._options import new_game_options, seating_arguments, seating_from, terminals_options
from simulator.cli._saved import saved_game, warn

if TYPE_CHECKING:
    from simulator.table.table import Table
    from simulator.terminal.game_dir import GameDir

_Game = tuple["Table", "GameDir", tuple[str, ...]]
"""With the arguments of the `mtgsim` command that runs it."""


@click.command()
@new_game_options
@click.option("--resume", is_flag=True, help="Go on with a saved game: the newest, or DIR in place of the decks.")
@terminals_options
def command(game_dir: Path | None, resume: bool, terminals: str, curtains: bool, **options: Any) -> None:
    """Start a game, and open its prompt, battlefield and hands.

    DECK is a file or the name of a built-in deck; with none, two starter decks play. Up to four can.
    """
    from msgspec.structs import replace

    from simulator.inputs.text import plain
    from simulator.terminal.launcher.launch import launch
    from simulator.terminal.launcher.plan import plan_terminals

    # A bad deck or journal is reported here, before any window opens.
    table, folder, arguments = (_saved_game if resume else _new_game)(game_dir, **options)
    click.echo(plain(f"The game's files are in {folder.path}"), err=True)
    people = {seat: table.names[seat - 1] for seat in table.human_seats}
    plan = plan_terminals(arguments, folder, people, curtains=curtains)
    # A person alone has nobody to hide from, and can't answer the first question without seeing their cards.
    launch(replace(plan, opens_on_hand=len(people) == 1), terminals)


def _new_game(game_dir: Path | None, **options: Any) -> _Game:
    from simulator.table.seating import new_table
    from simulator.terminal.game_dir import create_game_dir

    seating = seating_from(**options)
    if "-" in seating.decks:
        raise click.UsageError("The game's own terminal can't read a deck from standard input. Save it to a file.")
    table, folder = new_table(seating, warn), create_game_dir(game_dir)
    return table, folder, ("play", f"--game-dir={folder.path}", *seating_arguments(seating))


def _saved_game(game_dir: Path | None, decks: tuple[str, ...], **options: Any) -> _Game:
    from simulator.terminal.saved.resuming import resumed

    if decks[1:] or any(value is not False and value not in (None, {}) for value in options.values()):
        raise click.UsageError("A saved game has its decks, players and seed already. --resume takes only DIR.")
    with resumed(saved_game(Path(decks[0]) if decks else None, game_dir), warn) as (table, folder):
        return table, folder, ("resume", f"--game-dir={folder.path}")
