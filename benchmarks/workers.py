"""How much sooner two workers finish a run than one: `python -m benchmarks.workers`. It needs two idle cores.

It times the whole command, start-up and report included, and takes about three minutes on any machine.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time

from simulator import load_deck
from simulator.cli import collect_seldom
from simulator.sim.batch import play_games
from simulator.sim.workers.local import cores

TARGET = 1.7
ORDER = (1, 2, 2, 1)
"""So that a machine that is slowing down or speeding up favours neither."""
DECKS = ("vanguard", "wildwood")
SECONDS_FOR_ONE_WORKER, SECONDS_TO_GAUGE = 60, 3


def games_that_fill_the_time(bots: str) -> int:
    collect_seldom()
    games, start = play_games([load_deck(name) for name in DECKS], bots.split(","), sys.maxsize, 1), time.perf_counter()
    played = next(count for count, _ in enumerate(games, start=1) if time.perf_counter() - start > SECONDS_TO_GAUGE)
    return round(played * SECONDS_FOR_ONE_WORKER / (time.perf_counter() - start))


def timed_run(jobs: int, games: int, bots: str) -> tuple[float, bytes]:
    options = [f"--games={games}", f"--jobs={jobs}", f"--bots={bots}", "--seed=1", "--json"]
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        report = subprocess.check_output(
            [sys.executable, "-m", "simulator", "sim", *DECKS, *options], env=os.environ | {"MTGSIM_HOME": home}
        )
        return time.perf_counter() - start, report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help=f"by default, what one worker plays in {SECONDS_FOR_ONE_WORKER} s")
    parser.add_argument("--bots", default="random,random")
    arguments = parser.parse_args()
    if cores() < 2:
        sys.exit("this needs two cores")
    games = arguments.games or games_that_fill_the_time(arguments.bots)
    seconds, reports = dict.fromkeys(ORDER, 0.0), set()
    for jobs in ORDER:
        taken, report = timed_run(jobs, games, arguments.bots)
        seconds[jobs] += taken
        reports.add(report)
        print(f"--jobs {jobs}: {games:,} games in {taken:.1f} s, {60 * games / taken:,.0f} a minute", flush=True)
    ratio = seconds[1] / seconds[2]
    print(f"ratio {ratio:.2f} (target: at least {TARGET}); the reports {'agree' if len(reports) == 1 else 'DIFFER'}")
    sys.exit(ratio < TARGET or len(reports) > 1)


if __name__ == "__main__":
    main()
