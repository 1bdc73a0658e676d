"""`mtgsim sim`"""

import sys
from typing import Any

import click

from simulator.cli._batches.options import RunOptions, run_options


@click.command()
@click.argument("decks", nargs=2, metavar="DECK DECK")
@run_options("How many games.")
def command(decks: tuple[str, str], **given: Any) -> None:
    """Play two decks against each other with bots.

    The decks take turns to play first. It reports their win rates: in all, on the play and on the draw, after
    mulligans, and when each card was drawn.
    """
    from simulator.cli._batches.decks import check_outputs, playable_decks, read_lists
    from simulator.cli._batches.run import run
    from simulator.sim.report import match_report

    options, lists = RunOptions(**given), read_lists(decks)
    check_outputs(options, lists)
    first, second = playable_decks(lists, options.format_name)
    sys.exit(run([first], [second], options, match_report))
