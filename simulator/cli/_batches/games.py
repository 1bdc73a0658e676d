"""Writing single games of a run out, for `mtgsim replay`."""

import shlex
import sys
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

from simulator.cli._saved import warn
from simulator.inputs.text import plain, plain_lines
from simulator.sim.plan import Plan
from simulator.sim.recording import record
from simulator.sim.workers.task import Played, play_pairing
from simulator.terminal.game_dir import GameDir, create_game_dir
from simulator.terminal.host.screens import FolderScreens
from simulator.terminal.saved.copying import writing_in

_ANSWERS_OF_AN_ENDLESS_GAME = 2_000
"""About 80 turns. All of it would take minutes to write, and `--write-game` can do that."""


def write_game(plan: Plan, number: int, folder: Path | None, *, as_json: bool) -> int:
    """Play one game again, and save it. Returns the exit status."""
    game_dir = create_game_dir(folder)
    with redirect_stdout(sys.stderr):
        played = play_pairing(plan, next(islice(plan.pairings(), number - 1, None)), record=True)
    _save(plan, played, game_dir)
    result = played.result
    if as_json:
        facts = {"game": number, "winner": result.winner, "turns": result.turns, "error": result.error}
        click.echo(msgspec.json.encode({**facts, "folder": str(game_dir.path)}))
    else:
        winner = result.winner and f"was won by {plan.decks(played.pairing)[result.winner - 1].name}"
        ending = f"failed ({result.error})" if result.error else winner or "was drawn"
        click.echo(plain(f"Game {number} {ending} on turn {result.turns}. To see it: {replay_command(game_dir.path)}"))
    return 1 if result.error else 0


def failure_folder(run: Path, number: int) -> Path:
    return run / f"game-{number}"


def save_failure(plan: Plan, played: Played, run: Path) -> None:
    if played.result.stopped:
        start = played.result.answers[:_ANSWERS_OF_AN_ENDLESS_GAME]
        error = f"{played.result.error} (only its first {len(start):,} answers are saved)"
        played = replace(played, result=replace(played.result, answers=start, error=error))
    try:
        _save(plan, played, create_game_dir(failure_folder(run, played.pairing.number)))
    except Exception as error:  # What broke the game may well break its description too.
        warn(f"game {played.pairing.number} could not be written out whole: {type(error).__name__}: {error}")


def replay_command(folder: Path) -> str:
    return shlex.join(["mtgsim", "replay", str(folder), "--open"])


def _save(plan: Plan, played: Played, game_dir: GameDir) -> None:
    with game_dir.locked(), writing_in(game_dir):
        if error := played.result.error:
            about = f"Game {played.pairing.number} of --seed {plan.seed} failed in mtgsim {plan.release}: {error}"
            (game_dir.path / "report.txt").write_text(plain_lines(f"{about}\n\n{played.result.trace}"), "utf-8")
        with FolderScreens(game_dir, lambda _: None) as screens:
            record(plan, played, screens, game_dir.journal)
