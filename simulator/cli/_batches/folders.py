"""Where a run is kept while it is played."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path

from simulator.inputs.errors import InputError, Place
from simulator.inputs.folders import home
from simulator.sim import ledger
from simulator.sim.plan import Plan


def runs_folder() -> Path:
    """For runs that are not given a folder. One stays only while it is unfinished, or if a game failed."""
    return home() / "runs"


def new_run(folder: Path | None) -> Path:
    if folder is not None:
        if (folder / ledger.FILE).exists():
            raise InputError("already holds a run; add --resume, or choose another --run-dir", Place(str(folder)))
        return folder
    stamp = time.strftime("%Y-%m-%d-%H%M%S-")
    try:
        runs_folder().mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=stamp, dir=runs_folder()))
    except OSError:  # The data folder may be shared, and only for reading.
        return Path(tempfile.mkdtemp(prefix=f"mtgsim-{stamp}"))


def earlier_run(folder: Path | None, plan: Plan, seed: int | None) -> tuple[Path, int]:
    """The folder and seed of the run to go on with: the one named, or the latest with the plan's decks and bots."""
    if folder is not None:
        return folder, int(ledger.read_header(folder).seed)
    contest = ledger.Header.of(plan).contest
    found = []
    for file in runs_folder().glob(f"*/{ledger.FILE}"):
        with suppress(InputError, OSError):  # Another run's trouble is not this one's.
            header = ledger.read_header(file.parent)
            if header.contest == contest and seed in (None, int(header.seed)):
                found.append((file.stat().st_mtime_ns, file.parent, int(header.seed)))
    if not found:
        same = "decks and bots" if seed is None else "decks, bots and seed"
        raise InputError(f"no run with these {same} is kept in {runs_folder()}; leave out --resume to begin one")
    return max(found)[1:]
