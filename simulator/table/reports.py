"""The report of an internal error."""

import os
import traceback
from importlib.metadata import version
from itertools import count
from pathlib import Path


def write_report(journal: Path, typist: int | None, line: str, error: Exception) -> Path:
    """A folder with a copy of the journal. Resuming it and typing the line repeats the error."""
    folder = next(path for n in count(1) if not (path := journal.parent / f"error-{n}").exists())
    folder.mkdir(mode=0o700)
    where = f"in seat {typist}'s hand terminal" if typist else "at the prompt"
    text = (
        f"mtgsim {version('mtgsim')} met an internal error. This folder holds both players' secrets.\n\n"
        f"To repeat it, run `mtgsim resume` on a copy of this folder, and type {where}:\n\n    {line}\n\n"
        + "".join(traceback.format_exception(error))
    )
    for name, data in (
        (journal.name, journal.read_bytes()),
        ("report.txt", text.encode(errors="backslashreplace")),
    ):
        with os.fdopen(os.open(folder / name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(data)
    return folder
