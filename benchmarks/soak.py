"""Random games with the invariants checked at each decision: `python -m benchmarks.soak [DECK...]`.

The starters always take part. Every pair of decks, mirrors included, plays in turn.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations_with_replacement, cycle, islice

from simulator import load_deck
from simulator.decks.builtin import builtin_decks
from simulator.sim.batch import GameResult, play_game, summarise

_deck = cache(load_deck)


def _play(seed: int, pair: tuple[str, str]) -> GameResult:
    return play_game([_deck(name) for name in pair], ["random", "random"], seed, seed % 2 + 1, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    decks = [*builtin_decks(), *arguments.decks]
    pairs = list(islice(cycle(combinations_with_replacement(decks, 2)), arguments.games))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(_play, range(len(pairs)), pairs, chunksize=10))
    for pair, result in zip(pairs, results, strict=True):
        if result.error:
            print(f"{' against '.join(pair)}, seed {result.seed}: {result.error}")
    summary = summarise(results, seats=2)
    print(f"{summary.games} games, {len(decks)} decks: {summary.decisions:,} decisions, {summary.errors} errors")
    sys.exit(summary.errors > 0)


if __name__ == "__main__":
    main()
