"""A game's folder: its files, and the lock that the game process holds on it."""

import fcntl
import itertools
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from simulator.inputs.errors import InputError, Place
from simulator.inputs.folders import checkout, home

_ALREADY_RUNNING = "this game is already running in another process"
_LOCK_ATTEMPTS = 10
_LOCK_PAUSE_SECONDS = 0.02


class GameDir(Struct, frozen=True):
    """The folder need not exist yet: a terminal may be opened before its game."""

    path: Path

    @property
    def feed(self) -> Path:
        return self.path / "table.jsonl"

    @property
    def journal(self) -> Path:
        return self.path / "journal.jsonl"

    @property
    def socket(self) -> Path:
        return self.path / "game.sock"

    @property
    def lock_file(self) -> Path:
        return self.path / "game.lock"

    def player_log(self, seat: int) -> Path:
        return self.path / f"player{seat}.log"

    def holds_game(self) -> bool:
        return self.feed.exists() or self.journal.exists() or any(self.path.glob("player[0-9]*.log"))

    def is_running(self) -> bool:
        """Whether a game process has the lock. The system frees it however that process ends."""
        try:
            with self.lock_file.open("rb") as file:
                return not _try_lock(file.fileno(), fcntl.LOCK_SH)
        except OSError:
            return False

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Be this game's only game process."""
        try:
            descriptor = os.open(self.lock_file, os.O_RDWR | os.O_CREAT, 0o644)
        except OSError as error:
            raise self.error(f"can't be written to: {error.strerror}") from None
        try:
            # `is_running` holds the lock for an instant, so one failure proves nothing.
            for _ in range(_LOCK_ATTEMPTS):
                if _try_lock(descriptor, fcntl.LOCK_EX):
                    break
                time.sleep(_LOCK_PAUSE_SECONDS)
            else:
                raise self.error(_ALREADY_RUNNING)
            os.utime(descriptor)  # A resumed game becomes the newest.
            yield
        finally:
            os.close(descriptor)

    def require_empty(self) -> None:
        if self.holds_game():
            raise self.error("already holds a game, which is never overwritten; choose another --game-dir")

    def error(self, cause: str) -> InputError:
        return InputError(cause, Place(str(self.path)))


def logs_folder() -> Path:
    """Where games go that are not given a folder."""
    return (checkout() or home()) / "logs"


def create_game_dir(path: Path | None) -> GameDir:
    """A folder with no game in it: the one named, or else a new one under `logs/`."""
    try:
        if path is None:
            return GameDir(_make_dated_folder(logs_folder()))
        game_dir = find_game_dir(path)
        game_dir.path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"can't be made: {error.strerror}", Place(str(path or logs_folder()))) from None
    if game_dir.is_running():
        raise game_dir.error(_ALREADY_RUNNING)
    game_dir.require_empty()
    return game_dir


def find_game_dir(path: Path | None) -> GameDir:
    """The folder named, whether or not its game has begun, or else that of the newest game."""
    if path is not None:
        if path.exists() and not path.is_dir():
            raise InputError("is not a folder", Place(str(path)))
        return GameDir(path.absolute())
    if games := list_games():
        return games[-1]
    raise InputError(f"there is no game in {logs_folder()}; start one with `mtgsim launch`, or give --game-dir")


def list_games() -> list[GameDir]:
    """The games under `logs/`. The one most lately started or resumed comes last."""
    return sorted((GameDir(feed.parent) for feed in logs_folder().glob("*/table.jsonl")), key=_last_opened)


def _last_opened(game: GameDir) -> tuple[int, Path]:
    return (game.lock_file if game.lock_file.exists() else game.feed).stat().st_mtime_ns, game.path


def _make_dated_folder(parent: Path) -> Path:
    parent.mkdir(parents=True, exist_ok=True)
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    folder, later = parent / stamp, itertools.count(2)
    while True:
        try:
            folder.mkdir()
            return folder
        except FileExistsError:
            folder = parent / f"{stamp}-{next(later)}"


def _try_lock(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
