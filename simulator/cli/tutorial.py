"""`mtgsim tutorial`"""

from pathlib import Path

import click

from simulator.cli import _staging


@click.command()
@_staging.staging_options
def command(game_dir: Path | None, terminals: str) -> None:
    """Learn the commands in a short guided game."""
    from simulator.inputs.folders import bundled
    from simulator.scenario.files import scenario_documents

    [document] = scenario_documents(bundled("scenarios") / "lessons" / "first-game.yaml")
    _staging.play(document, game_dir, terminals, {})
