"""`mtgsim cards show`"""

import click


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="NAME")
@click.option("--yaml", "as_yaml", is_flag=True, help="Print a playable card in the card language, to start your own.")
@click.option("--json", "as_json", is_flag=True, help="Print the card as JSON.")
def show(words: tuple[str, ...], as_yaml: bool, as_json: bool) -> None:
    """Show a card, and whether it is playable."""
    import msgspec

    from simulator.catalog.coverage import verdict
    from simulator.catalog.pool import card_pool
    from simulator.cli.cards.page import card_json, card_page, card_yaml

    if as_yaml and as_json:
        raise click.UsageError("--yaml and --json don't go together")
    pool = card_pool()
    judged = verdict(pool, pool.require(" ".join(words)))
    if as_yaml:
        click.echo(card_yaml(judged, pool), nl=False)
    elif as_json:
        click.echo(msgspec.json.encode(card_json(judged) | {"printings": pool.printings(judged.record)}))
    else:
        click.echo("\n".join(card_page(judged, pool.printings(judged.record))))
