"""How much sooner two workers finish a run than one: `python -m benchmarks.workers`. It needs two idle cores.

It times the whole command, start-up and report included, and takes about five minutes on any machine. As a control it
times two separate commands that share the games, which shows how much this machine's second core can give.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

from simulator import load_deck
from simulator.cli import collect_seldom
from simulator.sim.batch import play_games
from simulator.sim.workers.local import cores

TARGET = 1.7
ONE, TWO, CONTROL = "--jobs 1", "--jobs 2", "two separate commands"
ORDER = (ONE, TWO, CONTROL, TWO, ONE, TWO, ONE, CONTROL, ONE, TWO)
"""Mixed, so that a machine that is slowing down or speeding up favours none."""
DECKS = ("vanguard", "wildwood")
SECONDS_FOR_ONE_WORKER, SECONDS_TO_GAUGE = 40, 3


def games_that_fill_the_time(bots: str) -> int:
    collect_seldom()
    games, start = play_games([load_deck(name) for name in DECKS], bots.split(","), sys.maxsize, 1), time.perf_counter()
    played = next(count for count, _ in enumerate(games, start=1) if time.perf_counter() - start > SECONDS_TO_GAUGE)
    return round(played * SECONDS_FOR_ONE_WORKER / (time.perf_counter() - start))


def timed_run(kind: str, games: int, bots: str) -> tuple[float, list[bytes]]:
    """The seconds that it took, and each command's report."""
    shares = (games // 2, games - games // 2) if kind == CONTROL else (games,)
    command = [sys.executable, "-m", "simulator", "sim", *DECKS, f"--jobs={1 + (kind == TWO)}", f"--bots={bots}"]

    def report(seed: int, share: int) -> bytes:
        with tempfile.TemporaryDirectory() as home:
            options = [f"--games={share}", f"--seed={seed}", "--json"]
            done = subprocess.run([*command, *options], env=os.environ | {"MTGSIM_HOME": home}, capture_output=True)
        if done.returncode:
            sys.exit(done.stderr.decode())
        return done.stdout

    start = time.perf_counter()
    with ThreadPoolExecutor() as threads:
        reports = list(threads.map(report, (1, 2), shares))
    return time.perf_counter() - start, reports


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help=f"by default, what one worker plays in {SECONDS_FOR_ONE_WORKER} s")
    parser.add_argument("--bots", default="random,random")
    arguments = parser.parse_args()
    if cores() < 2:
        sys.exit("this needs two cores")
    games = arguments.games or games_that_fill_the_time(arguments.bots)
    seconds, reports = defaultdict(list), set()
    for kind in ORDER:
        taken, reported = timed_run(kind, games, arguments.bots)
        seconds[kind].append(taken)
        reports.update(reported if kind != CONTROL else ())
        print(f"{kind}: {games:,} games in {taken:.1f} s, {60 * games / taken:,.0f} a minute", flush=True)
    ratio, control = (mean(seconds[ONE]) / mean(seconds[kind]) for kind in (TWO, CONTROL))
    print(f"ratio {ratio:.2f} (target: at least {TARGET}); the control's is {control:.2f}")
    print(f"the reports {'agree' if len(reports) == 1 else 'DIFFER'}")
    sys.exit(ratio < TARGET or len(reports) > 1)


if __name__ == "__main__":
    main()
