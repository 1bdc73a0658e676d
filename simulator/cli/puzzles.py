"""`mtgsim puzzles`"""

from pathlib import Path

import click

from simulator.cli import _staging


@click.command()
@click.argument("puzzle", required=False, metavar="[NUMBER | NAME]")
@click.option("--watch", is_flag=True, help="Watch its solution.")
@_staging.staging_options
def command(puzzle: str | None, watch: bool, game_dir: Path | None, terminals: str) -> None:
    """List the built-in puzzles, or play one."""
    from simulator.inputs.folders import bundled
    from simulator.scenario.files import name_of, one_document, scenario_documents, scenario_files

    folder = str(bundled("scenarios") / "puzzles")
    documents = [each for file in scenario_files(folder) for each in scenario_documents(file)]
    numbered = {str(number): document for number, document in enumerate(documents, start=1)}
    if puzzle is None and not watch:
        width = max(len(name_of(document)) for document in documents)
        for number, document in numbered.items():
            task = document.fields()["goal"].fields()["task"].text()
            click.echo(f"{number:>2}  {name_of(document):<{width}}  {task}")
        click.echo("\n`mtgsim puzzles 1` plays the easiest, and --watch shows its solution.")
        return
    if puzzle is None or not (puzzle in numbered or any(puzzle.lower() in name_of(each) for each in documents)):
        raise click.UsageError(f"give a puzzle's name, or its number from 1 to {len(numbered)}")
    document = numbered.get(puzzle) or one_document([folder], puzzle)
    if watch:
        _staging.watch(document, game_dir, terminals, 1.0, paused=False)
    else:
        _staging.play(document, game_dir, terminals, {})
