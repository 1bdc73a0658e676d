"""One bot against another in mirror matches: `python -m benchmarks.bots greedy random --games 1000 [DECK...]`.

The starters play unless decks are given. Each shuffle is played twice, with the bots changing seats.
"""

import argparse
import gc
import sys
import time
from collections import defaultdict

from simulator import load_deck
from simulator.decks.builtin import builtin_decks
from simulator.sim.batch import game_seeds, play_game
from simulator.sim.intervals import win_rate

TARGETS = {("greedy", "random"): 0.9, ("search", "greedy"): 0.6}


def line(name: str, won: list[bool]) -> str:
    rate = win_rate(won)
    return f"{name[:30]:<30} {rate.wins:4} of {rate.games:<4} {rate.rate:6.1%}  ({rate.low:.1%} to {rate.high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot")
    parser.add_argument("rival")
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=float("inf"), help="start no pair of games after this long")
    arguments = parser.parse_intermixed_args()
    gc.set_threshold(50_000, 20, 100)  # As `mtgsim` does.
    decks = [load_deck(name) for name in arguments.decks or builtin_decks()]
    won, failures, start = defaultdict(list), 0, time.monotonic()
    pairs = []
    for number, seed in zip(range(arguments.games // 2), game_seeds(arguments.seed), strict=False):
        if time.monotonic() - start > arguments.seconds:
            break
        deck = decks[number % len(decks)]
        for seat, bots in ((1, (arguments.bot, arguments.rival)), (2, (arguments.rival, arguments.bot))):
            result = play_game([deck, deck], bots, seed, first=1)
            won[deck.name].append(result.winner == seat)  # A draw or a failure is not a win.
            if result.error:
                failures += 1
                print(f"{deck.name}, seed {seed}, {' against '.join(bots)}: {result.error}\n{result.trace}")
        pairs.append(sum(won[deck.name][-2:]))
        if len(pairs) % len(decks) == 0:
            print(f"{sum(pairs)} of {2 * len(pairs)} so far, in {time.process_time():.0f} CPU s", file=sys.stderr)
    everything = [each for results in won.values() for each in results]
    print(*(line(name, results) for name, results in won.items()), line("all", everything), sep="\n")
    print(f"Of {len(pairs)} shuffles it won {pairs.count(2)} from both seats, and {pairs.count(0)} from neither.")
    target = TARGETS.get((arguments.bot, arguments.rival), 0)
    print(f"{failures} failed; {time.process_time() / len(everything):.2f} CPU s a game; target {target:.0%}")
    sys.exit(failures > 0 or sum(everything) < target * len(everything))


if __name__ == "__main__":
    main()
