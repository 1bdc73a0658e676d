"""`mtgsim odds`"""

from pathlib import Path

import click

PRESET_NAMES = ("land-drops", "turn-one-play", "fast-mana", "tutor")
MOST_CARDS = 10_000


@click.command()
@click.argument("deck", required=False)
@click.option("--preset", type=click.Choice(PRESET_NAMES), help="A question that is read from DECK.")
@click.option("--cards", type=click.IntRange(1, MOST_CARDS), metavar="N", help="The size of the deck, without DECK.")
@click.option(
    "--copies",
    multiple=True,
    metavar="N|NAMES",
    help="A group: a number of cards or, with DECK, 'lands' or names such as 'Shock; Opt'. Repeat it for several.",
)
@click.option("--want", multiple=True, metavar="3|3+|3-4", help="How many of each group, in order. [default: 1+]")
@click.option("--seen", type=click.IntRange(0, 1000), metavar="N", help="How many cards are seen. [default: 7]")
@click.option("--turn", type=click.IntRange(1, 500), metavar="N", help="See the opening hand and the draws to turn N.")
@click.option(
    "--draw/--play", "on_draw", help="Whether you draw on turn one, as all do in multiplayer. [default: play]"
)
@click.option("--plots", type=click.Path(path_type=Path), metavar="DIR", help="Write odds.png and odds.svg there.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(plots: Path | None, as_json: bool, **asked: object) -> None:
    """Give the exact odds of drawing cards.

    \b
    mtgsim odds --cards 40 --copies 17 --seen 7 --want 3-4
    mtgsim odds --cards 60 --copies 24 --want 2+ --copies 4 --want 1+ --turn 2
    mtgsim odds wildwood --preset land-drops --draw
    """
    import msgspec

    from simulator.cli.odds.answer import Asked, answer, as_data, show

    found = answer(msgspec.convert(asked, Asked))
    if plots:
        from simulator.lab.odds.plots import odds_plot
        from simulator.lab.plotting import save

        save({"odds": odds_plot(found.odds, found.title, unknown=bool(found.unknown))}, plots)
    if as_json:
        if found.warning:
            click.echo(found.warning, err=True)
        click.echo(msgspec.json.encode(as_data(found)))
    else:
        show(found)
