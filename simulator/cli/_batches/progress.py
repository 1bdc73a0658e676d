"""How far a run has come, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def showing_progress(done: int, total: int) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how many games have ended, and how many of them failed."""
    if not sys.stderr.isatty():
        yield _lines(total)
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), "games,", TimeRemainingColumn(compact=True), "left{task.description}"
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda ended, failed: bar.update(task, completed=ended, description=_failures(failed))


def _lines(total: int) -> Callable[[int, int], None]:
    said = time.monotonic()

    def say(ended: int, failed: int) -> None:
        nonlocal said
        if time.monotonic() - said >= _SECONDS_BETWEEN_LINES:
            said = time.monotonic()
            click.echo(f"{ended:,} of {total:,} games{_failures(failed)}", err=True)

    return say


def _failures(failed: int) -> str:
    return f"; {failed:,} failed" if failed else ""
