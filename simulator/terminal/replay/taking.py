"""Taking a moment out of a replay: as a new game or a scenario file. Today's rules must reach it."""

import os
import shlex
from itertools import count
from pathlib import Path

from simulator.inputs.errors import InputError, Place
from simulator.scenario.export import export_scenario
from simulator.table.journal.restoring import Restored, restore
from simulator.terminal.game_dir import GameDir
from simulator.terminal.replay.recording import Recording
from simulator.terminal.saved.copying import beside, copy_game

_OWNER_ONLY = 0o600


def fork(recording: Recording, position: int, path: Path | None) -> list[str]:
    """Returns what to tell the user."""
    path = path or beside(GameDir(recording.saved.path.parent), "fork")
    copy = copy_game(_reach(recording, position), path, f"This game is a fork, from moment {position + 1}")
    return [
        f"A new game starts from moment {position + 1}. To play it:",
        f"  mtgsim launch --resume {shlex.quote(str(copy.path))}",
    ]


def export(recording: Recording, position: int, path: Path) -> list[str]:
    """Returns what to tell the user."""
    exported = export_scenario(_reach(recording, position).session, path.stem)
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _OWNER_ONLY)
    except FileExistsError:
        raise InputError("is there already, and is never overwritten", Place(str(path))) from None
    except OSError as error:
        raise InputError(f"can't be written: {error.strerror}", Place(str(path))) from None
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(exported.text.encode())
    except OSError as error:
        path.unlink()
        raise InputError(f"can't be written: {error.strerror}", Place(str(path))) from None
    return [
        f"Moment {position + 1} is now a scenario. To check it:",
        f"  mtgsim scenario {shlex.quote(str(path.absolute()))}",
        "Not carried over:",
        *(f"  - {lack}" for lack in exported.lacks),
    ]


def free_file_name(position: int) -> str:
    names = (f"moment-{position + 1}{f'-{n}' if n > 1 else ''}.yaml" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _reach(recording: Recording, position: int) -> Restored:
    restored = restore(recording.up_to(position))
    if restored.divergence:
        last = sum(1 for _ in restored.saved.shown())
        raise InputError(f"{restored.divergence}. No moment after {last} can be forked or exported")
    return restored
