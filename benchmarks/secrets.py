"""Plays pairs of games that differ only in what one seat can't know, and looks for any sign of it.

python -m benchmarks.secrets [PAIRS] [--imported] [--jobs N]

With --imported the decks are of imported cards, so MTGSIM_HOME must hold the catalog.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.table.mechanics import MOVES
from tests.table.pairs import Pair, play_pair

PAIRS = 1000


def play(seed: int, *, imported: bool) -> Pair:
    with TemporaryDirectory() as folder:
        return play_pair(seed, Path(folder), MOVES, imported=True) if imported else play_pair(seed, Path(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=int, nargs="?", default=PAIRS)
    parser.add_argument("--imported", action="store_true")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    count, play_one = arguments.pairs, partial(play, imported=arguments.imported)
    reached, leaking = Counter[str](), 0
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for seed, pair in enumerate(pool.map(play_one, range(count), chunksize=5)):
            reached += pair.reached
            leaking += bool(pair.leaks)
            if seed % 100 == 99:
                print(f"{seed + 1} pairs played", file=sys.stderr)
            for leak in pair.leaks:
                print(f"pair {seed} differs in {leak}", flush=True)
    for what, times in sorted(reached.items()):
        print(f"{times:>7,}  {what}")
    print(f"{leaking} of {count:,} pairs leak")
    sys.exit(bool(leaking))


if __name__ == "__main__":
    main()
