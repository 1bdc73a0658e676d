"""The report of an internal error."""

import os
import shlex
import traceback
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from simulator.inputs.text import plain, plain_lines


def write_report(journal: Path, typist: int | None, line: str, error: Exception, earlier: Sequence[str] = ()) -> Path:
    """A folder with a copy of the journal. Resuming it and typing the line repeats the error.

    `earlier` has the lines that led up to it and left no trace in the journal, such as an ambiguous name.
    """
    from importlib.metadata import version  # Slow to import.

    folder = next(path for n in count(1) if not (path := journal.parent / f"error-{n}").exists())
    folder.mkdir(mode=0o700)
    where = f"in seat {typist}'s hand terminal" if typist else "at the prompt"
    typed = "".join(f"    > {plain(each)}\n" for each in (*earlier, line))
    text = (
        f"mtgsim {version('mtgsim')} met an internal error. This folder holds both players' secrets.\n\n"
        f"To repeat it, run `mtgsim resume {shlex.quote(folder.name)}` and type {where}:\n\n{typed}\n"
        "If it was a bot's move, resuming is enough. Any other move changes this folder, so keep a copy.\n\n"
        + plain_lines("".join(traceback.format_exception(error)))
    )
    for name, data in ((journal.name, journal.read_bytes()), ("report.txt", text.encode())):
        with os.fdopen(os.open(folder / name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(data)
    return folder
