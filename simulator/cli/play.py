from pathlib import Path
from typing import Any

import click

from simulator.cli._options import new_game_options, seating_from
from simulator.cli._saved import collect_nothing_while_loading, warn


@click.command()
@new_game_options
def command(game_dir: Path | None, **seating: Any) -> None:
    """Run a game and its shared prompt.

    DECK is a file or the name of a built-in deck; with none, two starters play. Up to four can.
    Commands may be piped in.
    `mtgsim board` and `mtgsim hand` show the game in other terminals.
    """
    collect_nothing_while_loading()
    from simulator.inputs.text import plain
    from simulator.table.seating import new_table
    from simulator.terminal.game_dir import create_game_dir
    from simulator.terminal.host.process import host
    from simulator.terminal.output import has_terminal

    table = new_table(seating_from(**seating), warn)
    folder = create_game_dir(game_dir)
    if game_dir is None:
        click.echo(plain(f"The game's files are in {folder.path}"), err=True)
        if has_terminal():
            others = ", ".join([*(f"`mtgsim hand {seat}`" for seat in table.human_seats), "`mtgsim board`"])
            click.echo(f"This prompt shows no cards. Run these in other terminals:\n  {others}", err=True)
    host(table, folder)
