"""`mtgsim board`"""

from pathlib import Path

import click

from simulator.cli._options import game_dir_option


@click.command()
@game_dir_option()
@click.option("--once", is_flag=True, help="Print the present table and exit.")
def command(game_dir: Path | None, once: bool) -> None:
    """Watch the battlefield.

    Any number may watch, and join at any moment. Press ? for the keys.
    """
    from simulator.terminal.board.run import can_fill_window, print_once, watch
    from simulator.terminal.game_dir import find_game_dir

    feed = find_game_dir(game_dir).feed
    if once or not can_fill_window():
        print_once(feed)
    else:
        watch(feed)
