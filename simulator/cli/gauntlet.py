"""`mtgsim gauntlet`"""

import sys
from typing import Any

import click

from simulator.cli._batches.options import RunOptions, run_options


@click.command()
@click.argument("deck")
@click.argument("folder", required=False)
@run_options("How many games against each deck.")
def command(deck: str, folder: str | None, **given: Any) -> None:
    """Play a deck against a folder of decks with bots.

    With no FOLDER, it meets the starter decks. The first of --bots plays DECK.
    """
    from simulator.cli._batches.decks import check_outputs, playable_decks, read_field, read_lists
    from simulator.cli._batches.run import run
    from simulator.sim.report import field_report

    options, lists = RunOptions(**given), [*read_lists([deck]), *read_field(folder)]
    check_outputs(options, lists)
    entrant, *opponents = playable_decks(lists, options.format_name)
    sys.exit(run([entrant], opponents, options, field_report))
