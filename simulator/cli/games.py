"""`mtgsim games`"""

import click


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
def command(as_json: bool) -> None:
    """List the games under logs/, running or not, the newest last."""
    import msgspec

    from simulator.inputs.text import plain
    from simulator.terminal.game_dir import list_games, logs_folder
    from simulator.terminal.saved.listing import summarise, table_of

    games = [summarise(game) for game in list_games()]
    if as_json:
        click.echo(msgspec.json.encode(games))
    elif games:
        click.echo("\n".join(table_of(games)) + "\n")
        click.echo(plain(f"These are in {logs_folder()}."))
        click.echo("`mtgsim resume GAME` goes on with one, and `mtgsim replay GAME` shows it.")
    else:
        click.echo(plain(f"There is no game in {logs_folder()}. `mtgsim launch` starts one."))
