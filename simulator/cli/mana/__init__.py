"""`mtgsim mana`"""

from pathlib import Path

import click

MOST_CARDS = 10_000


@click.command()
@click.argument("deck", required=False)
@click.option("--cards", type=click.IntRange(7, MOST_CARDS), metavar="N", help="The size of the deck, without DECK.")
@click.option("--lands", type=click.IntRange(0), metavar="N", help="How many of --cards are lands.")
@click.option("--draws", type=click.IntRange(0, 100), default=6, metavar="N", help="Draws to follow. [default: 6]")
@click.option(
    "--keep",
    metavar="RULE",
    help="Which hands to keep: lands in the seven such as 3-4, karsten, curve, or FILE.py. [default: every hand]",
)
@click.option(
    "--bottom", metavar="RULE", help="What to bottom: spells, karsten, curve, or FILE.py. [default: as --keep does]"
)
@click.option(
    "--max-mulligans",
    type=click.IntRange(0, 7),
    metavar="N",
    help="Keep any hand after this many. [default: 3 for karsten and curve, otherwise 2]",
)
@click.option("--opener", type=click.IntRange(0, 7), metavar="LANDS", help="Only games that keep this many lands.")
@click.option("--draw/--play", "on_draw", help="Whether you draw on turn one. [default: play]")
@click.option(
    "--multiplayer/--two-player",
    default=None,
    help="In multiplayer the first mulligan is free and all draw on turn one. [default: for a Commander deck]",
)
@click.option("--swap", metavar="CHANGES", help="Compare with a changed deck, as in '-1 Swamp; +1 Mountain'.")
@click.option("--hand", metavar="CARDS", help="Advise on seven cards, as in '2 Forest; Giant Growth; ...'.")
@click.option("--mulligans", type=click.IntRange(0, 6), metavar="N", help="How many came before --hand. [default: 0]")
@click.option("--optimize", is_flag=True, help="Sweep the number of lands and the split of basic lands.")
@click.option(
    "--turns",
    type=click.IntRange(1, 16),
    metavar="N",
    help="Turns that --hand and --optimize weigh. [default: by curve]",
)
@click.option(
    "--runs", type=click.IntRange(1), metavar="N", help="Games to simulate. [default: 100000, or 20000 where slow]"
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same figures.")
@click.option("--plots", metavar="DIR", help="Write the plots there, as PNG and SVG.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(**given: object) -> None:
    """Simulate mulligans, land drops and casting on curve.

    \b
    mtgsim mana --cards 40 --lands 17 --keep 3-4 --max-mulligans 2
    mtgsim mana wildwood --keep curve --plots plots
    mtgsim mana wildwood --optimize
    """
    import msgspec

    from simulator.cli._figures import unknown_warning
    from simulator.cli.mana.data import as_data
    from simulator.cli.mana.findings import find, plot
    from simulator.cli.mana.options import Options
    from simulator.cli.mana.page import show
    from simulator.decks.reading import read_decklist

    options = msgspec.convert(given, Options)
    options.check()
    decklist = None if options.deck is None else read_decklist(options.deck)
    findings, warning = find(options, decklist), unknown_warning(decklist) if decklist else None
    if options.as_json:
        if warning:
            click.echo(warning, err=True)
        click.echo(msgspec.json.encode(as_data(findings)))
    else:
        show(findings, warning)
    if options.plots is not None:
        plot(findings, Path(options.plots))
