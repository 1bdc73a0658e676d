"""`mtgsim resume`"""

from pathlib import Path

import click

from simulator.cli._saved import collect_nothing_while_loading, saved_game, saved_game_arguments, warn


@click.command()
@saved_game_arguments
def command(folder: Path | None, game_dir: Path | None) -> None:
    """Go on with a saved game, by default the newest.

    Terminals that are open on it pick up again. `mtgsim launch --resume` opens new ones.
    """
    collect_nothing_while_loading()
    from simulator.inputs.text import plain
    from simulator.terminal.host.process import host
    from simulator.terminal.saved.resuming import resumed

    with resumed(saved_game(folder, game_dir), warn) as (table, place):
        if not (folder or game_dir):
            click.echo(plain(f"The game's files are in {place.path}"), err=True)
        host(table, place, resuming=True)
