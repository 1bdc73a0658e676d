"""Plays a run for `sim`, `gauntlet` or `compare`, and reports on it."""

import secrets
import shlex
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, redirect_stdout, suppress
from itertools import islice
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

from simulator.bots import make_bot
from simulator.cli._batches.folders import earlier_run, new_run, runs_folder
from simulator.cli._batches.options import RunOptions
from simulator.cli._batches.progress import showing_progress
from simulator.cli._saved import warn
from simulator.decks.deck import Deck
from simulator.inputs.errors import InputError, Place
from simulator.inputs.text import plain
from simulator.sim import ledger as ledgers
from simulator.sim.ledger import Ledger
from simulator.sim.output.sheets import write_games_sheet, write_report_sheet
from simulator.sim.plan import Plan
from simulator.sim.report import Report
from simulator.sim.workers.cluster import cluster_workers
from simulator.sim.workers.dispatch import Workers, dispatch
from simulator.sim.workers.local import cores, local_workers
from simulator.sim.workers.task import Played

GAMES_FAILED = 1
INTERRUPTED = 130
_FAILURES_WRITTEN_OUT = 10
"""One fault can fail thousands of games. The rest are in the ledger, and `--write-game` plays any of them again."""

Reporter = Callable[[Plan, Sequence[Played], int], Report]


def run(entrants: Sequence[Deck], opponents: Sequence[Deck], options: RunOptions, reporter: Reporter) -> int:
    """Returns the exit status."""
    seed = secrets.randbits(32) if options.seed is None else options.seed
    plan = Plan.of(entrants, opponents, _bots(options.bots), seed)
    if options.write_game:
        from simulator.cli._batches.games import write_game

        return write_game(plan, options.write_game, options.game_dir, as_json=options.as_json)
    if options.resume:
        folder, earlier_seed = earlier_run(options.run_dir, plan, options.seed)
        plan = replace(plan, seed=earlier_seed) if options.seed is None else plan
    else:
        folder = new_run(options.run_dir)
    with closing(Ledger(folder, plan)) as ledger:
        planned, is_done_with = options.games * plan.games_in_a_round, False
        try:
            with suppress(KeyboardInterrupt), _interrupted_by_any_signal():
                _play(plan, planned, ledger, options)
            games = [ledger.games[number] for number in sorted(ledger.games) if number <= planned]
            report = reporter(plan, games, planned)
            _publish(report, plan, games, options)
            _report_failures(report, folder)
            is_done_with = report.games == planned
        finally:
            _leave(ledger, options, planned, is_done_with=is_done_with)
    return INTERRUPTED if report.games < planned else GAMES_FAILED if report.errors else 0


def _bots(text: str) -> list[str]:
    kinds = [kind.strip() for kind in text.split(",")]
    if len(kinds) != 2:
        raise InputError(f"--bots takes one kind for each deck, such as random,random; not {text!r}")
    if any(":" in kind for kind in kinds):
        sys.path.append(str(Path.cwd()))  # Last, so that no file here can take the place of a library.
    with redirect_stdout(sys.stderr):
        for kind in kinds:
            make_bot(kind, "")
    return kinds


def _play(plan: Plan, planned: int, ledger: Ledger, options: RunOptions) -> None:
    left = [pairing for pairing in islice(plan.pairings(), planned) if pairing.number not in ledger.games]
    ended = planned - len(left)
    failed = sum(number <= planned and game.result.error is not None for number, game in ledger.games.items())
    if ended:
        warn(f"going on with the run of --seed {plan.seed}, which has {ended:,} of {planned:,} games")
    with _workers(options, len(left)) as workers, showing_progress(ended, planned) as show:
        for played in dispatch(plan, left, workers):
            ledger.add(played)
            ended, failed = ended + 1, failed + (played.result.error is not None)
            show(ended, failed)
            if played.result.error and failed <= _FAILURES_WRITTEN_OUT:
                from simulator.cli._batches.games import save_failure

                save_failure(plan, played, ledger.folder)


def _workers(options: RunOptions, games: int) -> AbstractContextManager[Workers]:
    if options.scheduler is not None and games:
        return cluster_workers(options.scheduler, warn)
    return local_workers(min(options.jobs or cores(), games))


@contextmanager
def _interrupted_by_any_signal() -> Iterator[None]:
    """Have `kill` end a run as Ctrl-C does."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _publish(report: Report, plan: Plan, games: Sequence[Played], options: RunOptions) -> None:
    if options.as_json:
        click.echo(msgspec.json.encode(report))
    else:
        from simulator.sim.output.tables import print_report

        print_report(report)
    if options.csv:
        with writing(options.csv):
            write_report_sheet(report, options.csv)
    if options.games_csv:
        with writing(options.games_csv):
            write_games_sheet(report, plan, games, options.games_csv)
    if options.plot:
        from simulator.sim.output.plot import plot_report

        with writing(options.plot):
            plot_report(report, options.plot)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"can't be written: {error.strerror}", Place(str(path))) from None


def _report_failures(report: Report, folder: Path) -> None:
    if not report.failures:
        return
    from simulator.cli._batches.games import failure_folder, replay_command

    saved = {each.game: path for each in report.failures if (path := failure_folder(folder, each.game)).is_dir()}
    for failure in report.failures:
        click.echo(plain(f"game {failure.game} of --seed {report.seed} failed: {failure.error}"), err=True)
        if failure.game in saved:
            click.echo(plain(f"  {replay_command(saved[failure.game])}"), err=True)
    if len(saved) < len(report.failures):
        warn(f"{folder / ledgers.FILE} has every failure; add --seed {report.seed} --write-game N to see another")


def _leave(ledger: Ledger, options: RunOptions, planned: int, *, is_done_with: bool) -> None:
    """A run's folder is removed if nobody asked for it, and it holds nothing that has not been reported."""
    games, folder = ledger.games, ledger.folder
    is_spent = is_done_with and len(games) == planned and not any(game.result.error for game in games.values())
    if not games or (is_spent and not options.run_dir):
        with suppress(OSError):
            (folder / ledgers.FILE).unlink()
            if not options.run_dir:
                folder.rmdir()
    elif not is_done_with:
        is_found = options.run_dir or folder.parent == runs_folder()
        flags = "--resume" if is_found else shlex.join(["--resume", "--run-dir", str(folder)])
        warn(f"{len(games):,} of {planned:,} games are kept. To go on, run the same command with {flags}")
