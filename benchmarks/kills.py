"""Games killed at random moments, then resumed and played on: `python -m benchmarks.kills`.

Each must end with the same feed and the same events in each private log as a game that nobody killed.
"""

import argparse
import random
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.journal.killing import Kill, kill_and_resume

LINES = (10, 200)
"""How many lines are typed in a game, unless it ends sooner."""


def trial(seed: int) -> Kill | None:
    with tempfile.TemporaryDirectory() as folder:
        try:
            return kill_and_resume(Path(folder), seed, random.Random(seed).randint(*LINES))
        except Exception:
            print(f"seed {seed}:\n{traceback.format_exc()}", flush=True)
            return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        whole = list(filter(None, pool.map(trial, range(arguments.games))))
    print(f"{len(whole)} of {arguments.games} killed games resumed with nothing missing")
    print(f"{sum(kill.interrupted for kill in whole)} were killed with lines still to go")
    print(f"{sum(kill.unshown > 0 for kill in whole)} had a frame in the journal that was not yet in the feed")
    sys.exit(len(whole) < arguments.games)


if __name__ == "__main__":
    main()
