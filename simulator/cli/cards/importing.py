"""`mtgsim cards import` and `mtgsim cards update`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from simulator.cli._progress import progress_bar
from simulator.inputs.errors import InputError, Place
from simulator.inputs.text import plain

if TYPE_CHECKING:
    from datetime import datetime

    from simulator.catalog.importing import Imported


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
@click.option(
    "--date",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The date of their data, if their content and names don't give it.",
)
def import_(files: tuple[Path, ...], date: datetime | None) -> None:
    """Add card files to your catalog.

    These can be Scryfall bulk files (JSON or JSON Lines), MTGJSON files (AtomicCards, AllPrintings, one set) or
    Cockatrice's cards.xml; plain, or packed with gzip, bzip2, xz or zip. Where files differ, the newest wins.
    """
    from simulator.catalog.importing import import_files
    from simulator.catalog.pool import catalog_path

    with progress_bar() as progress:
        imported = import_files(files, catalog_path(), date.date().isoformat() if date else None, progress)
    _report(imported)


@click.command()
def update() -> None:
    """Download every card from Scryfall, with today's prices and legalities."""
    from tempfile import TemporaryDirectory

    from simulator.catalog.download import Scryfall
    from simulator.catalog.importing import import_files
    from simulator.catalog.pool import card_pool, catalog_path

    catalog, path = card_pool().catalog, catalog_path()
    scryfall = Scryfall(tell=lambda news: click.echo(news, err=True))
    newest = scryfall.newest_file()
    if catalog and newest.name in {source.file for source in catalog.sources()}:
        click.echo(f"The catalog already has Scryfall's newest file, of {newest.updated_at:%Y-%m-%d}.")
        return
    try:
        with TemporaryDirectory(prefix="mtgsim-") as folder, progress_bar() as progress:
            imported = import_files([scryfall.download(newest, Path(folder), progress)], path, progress=progress)
    except OSError as error:
        raise InputError(f"the download can't be saved: {error.strerror}", Place(str(error.filename))) from None
    _report(imported)


def _report(imported: list[Imported]) -> None:
    from contextlib import closing

    from simulator.catalog.pool import catalog_path
    from simulator.catalog.store import Catalog

    for each in imported:
        source = each.source
        skipped = f"; {each.skipped:,} left out as tokens or the like" if each.skipped else ""
        click.echo(f"{source.file}: {source.kind} data of {source.date}")
        click.echo(f"  {source.cards:,} card{'s' * (source.cards != 1)}, {each.new:,} new{skipped}")
        if each.undated:
            click.echo("  It states no date, so that one is inferred; --date gives the true one.")
    with closing(Catalog(catalog_path())) as catalog:
        click.echo(plain(f"The catalog has {len(catalog):,} card{'s' * (len(catalog) != 1)}, in {catalog.path}"))
