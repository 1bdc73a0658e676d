"""The report of an internal error."""

import os
import shlex
import traceback
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from simulator.inputs.text import plain, plain_lines


def write_report(journal: Path, error: Exception, typist: int | None = None, lines: Sequence[str] = ()) -> Path:
    """A folder with a copy of the journal. Resuming it and typing the lines, if any, repeats the error.

    Before the line that met it come those that led up to it and changed nothing, such as an ambiguous name.
    """
    from importlib.metadata import version  # Slow to import.

    folder = next(path for n in count(1) if not (path := journal.parent / f"error-{n}").exists())
    folder.mkdir(mode=0o700)
    where = f"in seat {typist}'s hand terminal" if typist else "at the prompt"
    typed = "".join(f"\n    > {plain(each)}" for each in lines)
    then = f" and type {where}:\n{typed}" if lines else "."
    text = (
        f"mtgsim {version('mtgsim')} met an internal error. This folder holds every player's secrets.\n\n"
        f"To repeat it, run `mtgsim resume {shlex.quote(folder.name)}`{then}\n\n"
        "Any other move changes this folder, so keep a copy.\n\n"
        + plain_lines("".join(traceback.format_exception(error)))
    )
    for name, data in ((journal.name, journal.read_bytes()), ("report.txt", text.encode())):
        with os.fdopen(os.open(folder / name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(data)
    return folder


def see(report: Path) -> str:
    return f"See {report.name} in the game's folder."
