"""`mtgsim sim`"""

import secrets
import sys

import click


@click.command()
@click.argument("decks", nargs=2, metavar="DECK DECK")
@click.option("--games", type=click.IntRange(1, 10_000_000), default=100, show_default=True, metavar="N")
@click.option("--bots", default="random,random", show_default=True, metavar="KIND,KIND")
@click.option("--seed", type=int, help="The same seed plays the same games.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(decks: tuple[str, str], games: int, bots: str, seed: int | None, as_json: bool) -> None:
    """Play two decks against each other with bots."""
    import msgspec

    from simulator.decks.deck import load_deck
    from simulator.inputs.errors import InputError
    from simulator.inputs.text import plain
    from simulator.sim.batch import play_games, summarise

    loaded, kinds = [load_deck(deck) for deck in decks], [kind.strip() for kind in bots.split(",")]
    if len(kinds) != len(loaded):
        raise InputError(f"--bots takes one kind for each deck, such as random,random; not {bots!r}")
    seed = secrets.randbits(32) if seed is None else seed
    playing = play_games(loaded, kinds, games, seed)
    with click.progressbar(playing, games, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        results = list(progress)
    for number, result in enumerate(results, start=1):
        if result.error:
            click.echo(f"game {number} of --seed {seed} failed: {plain(result.error)}", err=True)
    summary = summarise(results, len(loaded))
    if as_json:
        click.echo(msgspec.json.encode(summary))
    else:
        for deck, kind, wins in zip(loaded, kinds, summary.wins, strict=True):
            click.echo(f"{wins:>6} wins {wins / games:>7.1%}  {plain(deck.name)} ({kind} bot)")
        click.echo(f"{games} games, {summary.draws} drawn, {summary.errors} failed; seed {seed}")
        click.echo(f"{summary.mean_turns:.1f} turns a game; {summary.decisions} decisions in all")
    sys.exit(1 if summary.errors else 0)
