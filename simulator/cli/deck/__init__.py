"""`mtgsim deck`"""

import click

from simulator.cli.deck import check, combos, convert, show, stats


@click.group(commands=[show.command, check.command, convert.command, stats.command, combos.command])
def command() -> None:
    """Read, check, convert and analyse decklists.

    DECK is a file in any common format, the name of a built-in deck, or - for standard input.
    """
