"""`mtgsim replay`"""

import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from simulator.cli._saved import saved_game, saved_game_arguments, warn
from simulator.inputs.errors import InputError
from simulator.inputs.text import plain

if TYPE_CHECKING:
    from simulator.terminal.board.timeline import Timeline
    from simulator.terminal.replay.recording import Recording, Viewpoint

_PATH = click.Path(path_type=Path)


@click.command()
@saved_game_arguments
@click.option("--seat", type=int, metavar="SEAT", help="See what this seat saw. [default: a spectator]")
@click.option("--open", "open_hands", is_flag=True, help="See all hands.")
@click.option("--at", "moment", type=int, metavar="N", help="Go to this moment, as the replay numbers them.")
@click.option("--turn", type=int, metavar="N", help="Go to the first moment of this turn.")
@click.option("--play", is_flag=True, help="Start with auto-play on.")
@click.option("--fork", type=_PATH, metavar="DIR", help="Start a new game in DIR from the moment, and exit.")
@click.option("--export", type=_PATH, metavar="FILE", help="Write the moment as a scenario, and exit.")
def command(
    folder: Path | None,
    game_dir: Path | None,
    seat: int | None,
    open_hands: bool,
    moment: int | None,
    turn: int | None,
    play: bool,
    fork: Path | None,
    export: Path | None,
) -> None:
    """Step through a saved game, by default the newest.

    Press ? for the keys. Into a pipe it prints the log and the last table, or only the table of the moment
    given. --fork and --export take the last moment unless given another. The secrets of an unfinished game
    are shown or written only if all players agree.
    """
    from simulator.table.journal.file import read_journal
    from simulator.terminal.board.run import can_fill_window
    from simulator.terminal.board.timeline import Timeline
    from simulator.terminal.replay import consent
    from simulator.terminal.replay.recording import Recording

    if seat is not None and open_hands:
        raise click.UsageError("Give --seat or --open, not both.")
    if moment is not None and turn is not None:
        raise click.UsageError("Give --at or --turn, not both.")
    place = saved_game(folder, game_dir)
    saved = read_journal(place.journal)
    if saved.torn and not place.is_running():
        warn(f"{saved.place(len(saved.entries))}: this last line was left unfinished, and is not shown")
    recording = Recording(saved)
    if seat is not None and seat not in recording.names:
        raise InputError(f"there is no seat {seat}: this game has {len(recording.names)} players")
    viewpoint: Viewpoint = "open" if open_hands else seat or "spectator"
    timeline = Timeline(recording.frames(viewpoint))
    placed = _go_to(timeline, moment, turn)
    if fork or export:
        _take(recording, timeline.position, fork, export)
        return
    _require_consent(recording, consent.showing(recording, viewpoint))
    if not (can_fill_window() and sys.stdin.isatty()):
        _print(timeline, whole=not placed)
        return
    if not placed:
        timeline.go(0)
    _show(recording, timeline, viewpoint, play=play)


def _go_to(timeline: "Timeline", moment: int | None, turn: int | None) -> bool:
    """Whether a place was given."""
    if moment is not None:
        if not 1 <= moment <= len(timeline.frames):
            raise InputError(f"there is no moment {moment}: this game has 1 to {len(timeline.frames)}")
        timeline.go(moment - 1)
    if turn is not None and not timeline.to_turn(turn):
        last = max(frame.view.turn for frame in timeline.frames)
        raise InputError(f"this game has no moment in turn {turn}; it got as far as turn {last}")
    return moment is not None or turn is not None


def _require_consent(recording: "Recording", request: str | None) -> None:
    from simulator.terminal.replay import consent

    for name, question in consent.questions(recording, request).items():
        click.echo(f"{plain(question)} (yes/no) ", nl=False, err=True)
        answer = sys.stdin.buffer.readline().decode("utf-8-sig", "replace")
        if not (sys.stdin.isatty() and answer.endswith("\n")):
            click.echo(plain(answer.strip()), err=True)
        if not consent.is_yes(answer):
            raise InputError(f"{name} has not agreed, so nothing is shown or written")


def _take(recording: "Recording", position: int, fork: Path | None, export: Path | None) -> None:
    from simulator.terminal.replay import consent, taking

    requests = [request for request, path in ((consent.FORK, fork), (consent.EXPORT, export)) if path]
    _require_consent(recording, " and ".join(requests))
    if export:
        _say(taking.export(recording, position, export))
    if fork:
        _say(taking.fork(recording, position, fork))


def _print(timeline: "Timeline", *, whole: bool) -> None:
    from simulator.terminal.replay.printing import picture, story

    if whole:
        _say([*story(timeline), ""])
    _say(list(picture(timeline, shutil.get_terminal_size().columns, with_log=not whole)))


def _show(recording: "Recording", timeline: "Timeline", viewpoint: "Viewpoint", *, play: bool) -> None:
    from simulator.terminal.board.display import Display
    from simulator.terminal.board.run import run
    from simulator.terminal.replay.screen import Replay

    replay = Replay(recording, timeline, viewpoint)
    replay.screen.playing = play and not timeline.at_end
    with Display() as display:
        run(replay.screen, display)
    _say(replay.made)


def _say(lines: list[str]) -> None:
    for line in lines:
        click.echo(plain(line))
