"""How long players wait, at real processes on terminals: `python -m benchmarks.latency`. Linux only."""

import compileall
import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from statistics import median, quantiles

import pexpect

import simulator
from tests.journal.games import dealt, seating
from tests.table.typist import Typist
from tests.terminal.windows import MTGSIM, environment

REPEATS = 7
TURNS = 30
TRUCE_LIFE = 14
"""Below it nobody attacks, so that a game lasts."""
QUIET_SECONDS = 0.1
"""A terminal has finished drawing once it has been silent for so long."""
PATIENCE_SECONDS = 3
IDLE_SECONDS = 10


def long_game(folder: Path) -> tuple[int, Path, list[tuple[str, bool]]]:
    """The first random game that lasts: its seed, its folder, and each line with whether all saw it."""
    for seed in count():
        typist, lines = Typist(seed), []
        with dealt(folder / f"seed-{seed}", seed) as game:
            while (asked := game.screens.asked) and asked.view.turn <= TURNS:
                line, frames = typist.line(asked).text, len(game.screens.table)
                if line.startswith("attack") and min(each.life for each in asked.view.players) < TRUCE_LIFE:
                    line = ""
                game.table.submit(line)
                lines.append((line, len(game.screens.table) > frames))
        if asked:
            return seed, game.folder.path, lines
    raise AssertionError


def terminal(*arguments: object, **variables: str) -> pexpect.spawn:
    command = [*MTGSIM[1:], *map(str, arguments)]
    child = pexpect.spawn(MTGSIM[0], command, env=environment(**variables), dimensions=(24, 80))
    child.delaybeforesend = None
    return child


def play(seed: int, folder: Path) -> tuple[object, ...]:
    return "play", *seating(seed).decks, "--names=Ann,Bob", f"--seed={seed}", f"--game-dir={folder}"


def bare_python() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    return time.perf_counter() - start


def time_to_prompt(*arguments: object, **variables: str) -> float:
    start = time.perf_counter()
    with closing(terminal(*arguments, **variables)) as child:
        child.expect("(Ann|Bob)>")
        return time.perf_counter() - start


def last_output(terminals: list[pexpect.spawn], *, from_all: bool = False) -> float:
    """Reads until all is quiet, and returns when the last byte came."""
    silent, last = set(terminals) if from_all else set(), time.perf_counter()
    while ready := select.select(terminals, [], [], PATIENCE_SECONDS if silent else QUIET_SECONDS)[0]:
        last = time.perf_counter()
        for each in ready:
            os.read(each.fileno(), 65536)
            silent.discard(each)
    return last


def cpu_seconds(child: pexpect.spawn) -> float:
    user, system = Path(f"/proc/{child.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def at_the_table(seed: int, folder: Path, lines: list[tuple[str, bool]]) -> tuple[list[float], dict[str, float]]:
    """The time from each Enter until all four terminals have finished drawing, and then their idle CPU."""
    folder.mkdir()
    where = f"--game-dir={folder}"
    commands = {
        "prompt": play(seed, folder),
        "board": ("board", where),
        "hand 1": ("hand", 1, where),
        "hand 2": ("hand", 2, where),
    }
    with ExitStack() as stack:
        named = {name: stack.enter_context(closing(terminal(*each))) for name, each in commands.items()}
        terminals, delays = list(named.values()), []
        for each in terminals:
            each.expect("Ann|Bob")
        time.sleep(PATIENCE_SECONDS)
        for line, seen_by_all in lines:
            named["prompt"].send(line)
            last_output(terminals)
            start = time.perf_counter()
            named["prompt"].send("\r")
            delay = last_output(terminals, from_all=seen_by_all) - start
            delays += [delay] * seen_by_all
        before = {name: cpu_seconds(each) for name, each in named.items()}
        time.sleep(IDLE_SECONDS)
        return delays, {name: (cpu_seconds(each) - before[name]) / IDLE_SECONDS for name, each in named.items()}


def main() -> None:
    compileall.compile_dir(simulator.__path__[0], quiet=1)  # As installing does.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        seed, saved, lines = long_game(folder)
        bare = median(bare_python() for _ in range(REPEATS))
        first = median(time_to_prompt(*play(seed, folder / f"new-{n}")) for n in range(REPEATS))
        unused = [folder / f"home-{n}" for n in range(REPEATS)]
        very_first = median(time_to_prompt(*play(seed, home / "game"), MTGSIM_HOME=str(home)) for home in unused)
        copies = [shutil.copytree(saved, folder / f"saved-{n}") for n in range(REPEATS)]
        resuming = median(time_to_prompt("resume", copy) for copy in copies)
        delays, idle = at_the_table(seed, folder / "live", lines)
        if (folder / "live/journal.jsonl").read_bytes() != (saved / "journal.jsonl").read_bytes():
            sys.exit("the terminals did not play the game that was typed")
    times = [
        ("python -c pass", bare, None),
        ("first prompt", first, 0.5),
        ("  just after installing, with nothing cached", very_first, None),
        (f"resuming after {TURNS} turns", resuming, 1),
        (f"a command on all terminals, median of {len(delays)}", median(delays), None),
        ("  95th percentile", quantiles(delays, n=20)[-1], 0.05),
    ]
    print(f"{'':44}{'measured':>10}{'× bare':>8}{'target':>10}")
    for what, seconds, target in times:
        print(
            f"{what:44}{seconds * 1000:7.0f} ms{seconds / bare:8.1f}" + f"{(target or 0) * 1000:7.0f} ms" * bool(target)
        )
    for what, share in idle.items():
        print(f"{f'idle CPU, {what}':44}{share * 100:8.1f} %{'':8}{1:8} %")
    sys.exit(any(target and seconds > target for _, seconds, target in times) or max(idle.values()) >= 0.01)


if __name__ == "__main__":
    main()
