"""`mtgsim deck stats`"""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import click

from simulator.cli.deck.show import remarks, report_reading
from simulator.inputs.errors import InputError, Place
from simulator.inputs.text import plain

if TYPE_CHECKING:
    from simulator.lab.stats.summary import DeckStats

_PARTS = ("size", "curve", "colours", "lands", "types", "roles", "price", "bracket")


@click.command("stats")
@click.argument("deck")
@click.option("--format", "format_name", metavar="NAME", help="Such as modern or commander. [default: the likeliest]")
@click.option(
    "--list",
    "listed",
    type=click.Choice([*_PARTS, "all"]),
    multiple=True,
    help="List the cards behind these counts. It can be repeated.",
)
@click.option(
    "--seller",
    type=click.Choice(["tcgplayer", "cardmarket", "cardhoarder"], case_sensitive=False),
    default="tcgplayer",
    show_default=True,
    help="Whose prices to prefer.",
)
@click.option("--on-draw", is_flag=True, help="Forecast games on the draw.")
@click.option("--runs", type=click.IntRange(1, 10**7), default=2500, show_default=True, help="Games to simulate.")
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N", help="The same seed gives the same forecast.")
@click.option("--report", type=click.Path(path_type=Path), metavar="FILE.html", help="Write a page with the plots.")
@click.option("--plots", type=click.Path(path_type=Path), metavar="DIR", help="Write the plots as PNG and SVG.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    deck: str,
    format_name: str | None,
    listed: tuple[str, ...],
    seller: str,
    on_draw: bool,
    runs: int,
    seed: int,
    report: Path | None,
    plots: Path | None,
    as_json: bool,
) -> None:
    """Show a deck's curve, colours, roles, price, legality and bracket.

    It counts the main deck and commanders. If a line names no card, it says what that could change and exits 2.
    """
    import msgspec

    from simulator.decks.reading import read_decklist
    from simulator.lab.report.contents import panels
    from simulator.lab.report.terminal import report_lines
    from simulator.lab.stats import summary
    from simulator.lab.stats.forecast import Trial

    decklist = read_decklist(deck)
    if report and report.exists() and Path(decklist.file).exists() and report.samefile(decklist.file):
        raise InputError("is the decklist; give --report another file", Place(str(report)))
    stats = summary.deck_stats(decklist, format_name, seller, Trial(runs, seed, on_draw))
    if report or plots:
        _write_files(stats, report, plots)
    if as_json:
        click.echo(msgspec.json.encode({"name": plain(decklist.name), **summary.as_json(stats), **remarks(decklist)}))
    else:
        width = max(shutil.get_terminal_size().columns, 40)
        click.echo("\n".join(report_lines(decklist.name, panels(stats), _PARTS if "all" in listed else listed, width)))
        if not listed:
            plots_too = "" if report else "; --report FILE.html adds plots"
            click.secho(f"\n--list all names the cards behind each count{plots_too}.", dim=True)
    report_reading(decklist)


def _write_files(stats: "DeckStats", report: Path | None, folder: Path | None) -> None:
    from simulator.lab.plotting import save
    from simulator.lab.report.contents import panels
    from simulator.lab.report.page import report_page
    from simulator.lab.report.plots import figures

    drawn = figures(stats)
    if folder:
        save(drawn, folder)
        click.echo(plain(f"Wrote {len(drawn)} plots to {folder}"), err=True)
    if report:
        page = report_page(stats.decklist.name, panels(stats), drawn)
        try:
            report.parent.mkdir(parents=True, exist_ok=True)
            report.write_text(page, encoding="utf-8")
        except OSError as error:
            raise InputError(f"can't be written: {error.strerror}", Place(str(report))) from None
        click.echo(plain(f"Wrote {report}"), err=True)
