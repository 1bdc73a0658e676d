"""`mtgsim scenario`"""

import sys
from collections import Counter

import click

from simulator.cli import BAD_INPUT


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def command(paths: tuple[str, ...], as_json: bool) -> None:
    """Check scenarios: files, folders, or built-in ones by name (`all` is every one)."""
    import msgspec

    from simulator.inputs.text import plain, plain_lines
    from simulator.scenario.results import run_path
    from simulator.terminal.board import draw_text

    results = []
    for result in (result for path in paths for result in run_path(path)):
        table = f"\n{draw_text(result.table)}" if result.table else ""
        results.append({"name": result.name, "status": result.status, "message": result.message + table})
        if not as_json:
            click.echo(f"{result.status:<5} {plain(result.name)}")
            if result.message:
                click.echo(plain_lines(result.message) + table, err=result.status != "fail")
    counts = Counter(result["status"] for result in results)
    summary = ", ".join(f"{count} {status}" for status, count in counts.items())
    click.echo(msgspec.json.encode(results) if as_json else summary)
    sys.exit(BAD_INPUT if counts["error"] or counts["unsupported"] else 1 if counts["fail"] else 0)
