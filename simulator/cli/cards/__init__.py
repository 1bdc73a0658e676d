"""`mtgsim cards`"""

import click

from simulator.cli.cards import coverage, importing, search, show


@click.group(commands=[importing.import_, importing.update, show.show, search.search, coverage.coverage])
def command() -> None:
    """Import real cards, look them up, and see which are playable."""
