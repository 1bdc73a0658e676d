from pathlib import Path
from typing import Any

import click

from simulator.cli._options import new_game_options, seating_arguments, seating_from, terminals_options


@click.command()
@new_game_options
@terminals_options
def command(game_dir: Path | None, terminals: str, curtains: bool, **options: Any) -> None:
    """Start a game, and open its prompt, battlefield and hands.

    DECK is a file or the name of a built-in deck; with none, two starter decks play.
    """
    from simulator.inputs.text import plain
    from simulator.table.seating import new_table
    from simulator.terminal.game_dir import create_game_dir
    from simulator.terminal.launcher.launch import launch
    from simulator.terminal.launcher.plan import plan_terminals

    seating = seating_from(**options)
    table = new_table(seating)  # A bad deck is reported here, before any window opens.
    folder = create_game_dir(game_dir)
    click.echo(plain(f"The game's files are in {folder.path}"), err=True)
    play = ("play", f"--game-dir={folder.path}", *seating_arguments(seating))
    people = {seat: table.names[seat - 1] for seat in table.human_seats}
    launch(plan_terminals(play, folder, people, curtains=curtains), terminals)
