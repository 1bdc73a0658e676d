"""Gives mutated input to each of our readers: `python -m benchmarks.fuzz [TARGET...] [--cases 1000]`.

Any input must get a result or a clear error, in good time. With a catalog in MTGSIM_HOME, real cards are mutated too,
and each card that is accepted is played. `--first N --cases 1` repeats a case.
"""

import argparse
import logging
import random
import shutil
import signal
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.smoke import describe
from tests.fuzz.targets import TARGETS

PATIENCE_SECONDS = 10
"""Of CPU, for one case."""


class Hang(BaseException):
    """Not an `Exception`, so that nothing on the way can take it for an error of its own."""


def interrupt(*_: object) -> None:
    raise Hang(f"over {PATIENCE_SECONDS} s of CPU")


def fuzz(name: str, seeds: range, scratch: Path) -> int:
    """Returns the number of faults. The first of each kind is printed, and its input is kept."""
    faults, accepted, start = Counter[str](), 0, time.process_time()
    for seed in seeds:
        (folder := scratch / f"{name}-{seed}").mkdir()
        signal.setitimer(signal.ITIMER_PROF, PATIENCE_SECONDS * (6 if seed == seeds[0] else 1))  # Samples are read.
        try:
            accepted += TARGETS[name](random.Random(seed), folder)
        except (Exception, Hang) as error:
            signal.setitimer(signal.ITIMER_PROF, 0)
            kind = type(error).__name__ + describe(error).rpartition(" [")[2]
            faults[kind] += 1
            if faults[kind] == 1:
                print(
                    f"{name} {seed}: {describe(error)!a}\n  {shutil.move(folder, mkdtemp(prefix='fuzz-'))}", flush=True
                )
        signal.setitimer(signal.ITIMER_PROF, 0)
        shutil.rmtree(folder, ignore_errors=True)
    outcome = f"{accepted:,} accepted, {faults.total()} faults of {len(faults)} kinds"
    print(f"{name}: {len(seeds):,} cases, {outcome}, in {time.process_time() - start:.0f} s of CPU", flush=True)
    return faults.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"any of {', '.join(TARGETS)}; by default all")
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first case's seed")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"no such target: {', '.join(unknown)}")
    logging.disable()  # The notes on decklists.
    signal.signal(signal.SIGPROF, interrupt)
    seeds = range(arguments.first, arguments.first + arguments.cases)
    with TemporaryDirectory() as scratch:
        sys.exit(sum(fuzz(name, seeds, Path(scratch)) for name in arguments.targets or TARGETS) > 0)


if __name__ == "__main__":
    main()
