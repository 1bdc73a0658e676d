"""A progress bar for the long jobs of `mtgsim cards`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """On standard error. Where that is not a terminal, each stage is named once."""
    if sys.stderr.isatty():
        with _live_bar() as show:
            yield show
        return
    stages = set()

    def name_stage(doing: str, done: int, total: int) -> None:
        if doing not in stages:
            stages.add(doing)
            click.echo(f"{doing}...", err=True)

    yield name_stage


@contextmanager
def _live_bar() -> Iterator[Callable[[str, int, int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    # With no thread to refresh it, it is safe to start worker processes under it.
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task, drawn_at = bar.add_task("", total=None, visible=False), 0.0

        def show(doing: str, done: int, total: int) -> None:
            nonlocal drawn_at
            if bar.get_time() - drawn_at > 0.1:
                drawn_at = bar.get_time()
                # A task that is ever complete stops its clock.
                bar.update(task, description=doing, completed=done, total=total + 1, visible=True, refresh=True)

        yield show
