"""A new game that starts as a copy of part of another: a fork, or what is left after a change of rules."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count, islice
from pathlib import Path

from msgspec.structs import replace

from simulator.protocol.views import LogLine
from simulator.table.journal.entries import Entry, Shown
from simulator.table.journal.file import read_journal
from simulator.table.journal.restoring import Restored
from simulator.table.journal.writer import JournalWriter
from simulator.terminal.game_dir import GameDir, create_game_dir
from simulator.terminal.saved.catching_up import catch_up


def beside(game_dir: GameDir, suffix: str) -> Path:
    """A name for a new folder next to a game's own."""
    path = game_dir.path.resolve()
    names = (f"{path.name}-{suffix}" + (f"-{n}" if n > 1 else "") for n in count(1))
    return next(free for name in names if not (free := path.parent / name).exists())


def copy_game(restored: Restored, path: Path, notice: str) -> GameDir:
    """The copy has its own feed and private logs, which end with the notice."""
    copy, saved = create_game_dir(path), restored.saved
    with copy.locked(), writing_in(copy):
        copy.require_empty()
        with closing(JournalWriter(copy.journal, saved.opening, saved)) as journal:
            for _, last in islice(saved.shown(newest_first=True), 1):
                unchanged = Entry(facts=saved.entries[-1].facts, state=saved.entries[-1].state)
                journal.append(unchanged, _saying(last, notice))
        catch_up(copy, Restored(restored.session, read_journal(copy.journal)), lambda _: None)
    return copy


@contextmanager
def writing_in(game_dir: GameDir) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise game_dir.error(f"its files can't be written: {error.strerror or error}") from None


def _saying(shown: Shown, notice: str) -> Shown:
    log = (LogLine(shown.table.view.turn, notice),)
    return Shown(replace(shown.table, log=log), tuple(replace(sight, log=log) for sight in shown.seats))
