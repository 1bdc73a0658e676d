"""`mtgsim deck combos`"""

from pathlib import Path

import click

from simulator.inputs.text import plain


@click.command("combos")
@click.argument("file", type=click.Path(path_type=Path), required=False)
def command(file: Path | None) -> None:
    """Import the two-card combos that bracket estimates look for.

    FILE is Commander Spellbook's export (https://json.commanderspellbook.com/variants.json.gz), or has a pair on
    each line, as in `Basalt Monolith@Mesmeric Orb`. It replaces the list. Without FILE, this says which list you have.
    """
    from simulator.catalog.pool import card_pool
    from simulator.cli._progress import progress_bar
    from simulator.lab.report.panel import some
    from simulator.lab.stats.combos import import_combos, stored_combos

    with progress_bar() as progress:
        combos = import_combos(file, progress) if file else stored_combos()
    if combos is None:
        click.echo("No combos are imported. `mtgsim deck combos --help` says where to get some.")
        return
    click.echo(plain(f"Two-card combos: {len(combos.pairs):,}, as of {combos.date}, from {combos.source}"))
    pool = card_pool()
    names = sorted({name for pair in combos.pairs for name in pair})
    if pool.has_catalog and (unknown := [name for name in names if not pool.matches(name)]):
        click.echo(plain(f"mtgsim: no imported card is named {some(unknown, 10)}"), err=True)
