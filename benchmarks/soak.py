"""Random games with the invariants checked: `python -m benchmarks.soak [DECK... | --set FDN | --pool | --pauper]`.

By default the starters and the decks given play in every pairing, mirrors included. `--set` and `--pool` make new
random decks for each game. A game depends only on its number and on which cards are playable. Each failure comes with
the command that plays it again, and a game that fails alone prints its decks, the end of its log and the traceback.
"""

import argparse
import gc
import multiprocessing
import random
import shlex
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import combinations_with_replacement
from pathlib import Path

from msgspec import Struct

from benchmarks.pool import random_deck
from benchmarks.smoke import describe
from simulator import Game, load_deck
from simulator.bots.random_bot import RandomBot
from simulator.cli import collect_seldom
from simulator.decks.builtin import builtin_decks
from simulator.decks.deck import Deck, NeedsManualPlay, deck_of
from simulator.decks.reading import read_decklist
from simulator.game import invariants
from simulator.game.inspector import Inspector
from simulator.protocol.answers import Action, Activate, Pass
from tests.decks.metagame import metagame_decks

MOST_ANSWERS = 50_000
TIRED_AFTER = 10_000
"""Answers, after which the players only pass. With extra turns a game may lawfully go on for as long as they like."""
MOST_CPU_SECONDS = 120
MOST_USES = 10
"""Of one ability in one turn. With two that cost nothing, a random player would never stop."""
PROGRESS = 250
LAST_LINES = 25
Pairing = Callable[[int], Sequence[Deck]]


class Result(Struct, frozen=True):
    answers: int
    seconds: float
    """Of CPU, without compiling the cards."""
    fault: str | None = None
    details: str = ""
    drawn: str | None = None
    """Why nobody won."""


def named_pair(names: tuple[str, ...], number: int) -> Sequence[Deck]:
    return _pair(_named(names), number)


def pauper_pair(shared: Path, number: int) -> Sequence[Deck]:
    return _pair(pauper_decks(shared), number)


def random_pair(sets: tuple[str, ...], number: int) -> Sequence[Deck]:
    rng = random.Random(number)
    return random_deck(sets, rng), random_deck(sets, rng)


def _pair(decks: list[Deck], number: int) -> Sequence[Deck]:
    pairs = list(combinations_with_replacement(decks, 2))
    return pairs[number % len(pairs)]


@cache
def _named(names: tuple[str, ...]) -> list[Deck]:
    return list(map(load_deck, names))


@cache
def pauper_decks(shared: Path) -> list[Deck]:
    """Those that are playable."""
    files = sorted((shared / "data" / "decks").rglob("pauper*.dek"))
    decks = []
    for decklist in (*metagame_decks(shared, "pauper"), *map(read_decklist, files)):
        try:
            decks.append(deck_of(decklist))
        except NeedsManualPlay:
            continue
    return decks


def play(pairing: Pairing, every: int, number: int) -> Result:
    decks, game, began = (), None, time.process_time()
    try:
        decks = pairing(number)
        game, began = Game(decks, seed=number, first=number % 2 + 1), time.process_time()
        _play_out(game, every, number)
    except Exception as error:
        return Result(game.position if game else 0, time.process_time() - began, describe(error), _details(decks, game))
    drawn = game.outcome.reason if game.outcome.winner is None else None
    return Result(game.position, time.process_time() - began, drawn=drawn)


def _play_out(game: Game, every: int, number: int) -> None:
    """About one answer in `every` is checked."""
    bot, checks = RandomBot(random.Random(number)), random.Random(number)
    inspector, uses = Inspector(game), Counter[tuple[int, int, int]]()
    while decision := game.decision:
        if game.position > MOST_ANSWERS:
            raise RuntimeError("the game doesn't end")
        answer = decision.only_answer() or bot.decide(decision)
        if isinstance(answer, Action) and game.position > TIRED_AFTER:
            answer = Pass()
        elif isinstance(answer, Activate):
            uses[use := (inspector.stage.turn, answer.source, answer.ability)] += 1
            answer = answer if uses[use] <= MOST_USES else Pass()
        if checks.randrange(every):
            game.answer(answer)
        else:
            invariants.check_zones(game)
            invariants.check_offers(game)
            game.view(decision.seat)
            invariants.answer_twice(game, answer)
    invariants.check_replay(game, game.position - checks.randrange(game.position // every + 1))
    game.log(number % 2 + 1)


def _details(decks: Sequence[Deck], game: Game | None) -> str:
    lines = [f"{deck.name}: {'; '.join(dict.fromkeys(card.name for card in deck.cards))}" for deck in decks]
    with suppress(Exception):  # The fault may be in the log, or may have left the game in no state to tell it.
        lines += [line.text for line in game.log()[-LAST_LINES:]]
    return "\n".join([*lines, traceback.format_exc()])


@contextmanager
def _watchdog() -> Iterator[None]:
    """Turns a hang into an error that says where it was. CPU time is counted, so a busy machine doesn't set it off."""

    def bark(*_: object) -> None:
        raise TimeoutError(f"the game has taken {MOST_CPU_SECONDS} s of CPU")

    signal.signal(signal.SIGPROF, bark)
    signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _play_watched(pairing: Pairing, every: int, number: int) -> Result:
    gc.collect()
    gc.freeze()  # What is left between games is compiled cards, which the collector needn't go through again.
    with _watchdog():
        return play(pairing, every, number)


def _results(pairing: Pairing, every: int, numbers: range, jobs: int | None) -> Iterator[Result]:
    watched = partial(_play_watched, pairing, every)
    if jobs == 1 or len(numbers) == 1:
        yield from map(watched, numbers)
        return
    for number in numbers:  # The cards are compiled here, once, and the workers inherit them.
        with suppress(Exception):  # Its game will report it.
            pairing(number)
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("fork")) as workers:
        yield from workers.map(watched, numbers, chunksize=5)


def _again(arguments: argparse.Namespace, number: int) -> str:
    sets = (word for code in arguments.set for word in ("--set", code))
    decks = ["--pauper", str(arguments.pauper)] if arguments.pauper else [*sets, *["--pool"] * arguments.pool]
    options = ["--every", str(arguments.every), "--first", str(number), "--games", "1"]
    return shlex.join(["python", "-m", "benchmarks.soak", *(decks or arguments.decks), *options])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--set", action="append", default=[], type=str.upper, help="random decks from these sets")
    parser.add_argument("--pool", action="store_true", help="random decks from every playable card")
    parser.add_argument("--pauper", type=Path, metavar="SHARED", help="the Pauper decks in a folder of shared data")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--every", type=int, default=1, help="check about one answer in so many")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    collect_seldom()
    pairing = partial(named_pair, (*builtin_decks(), *arguments.decks))
    if arguments.pauper:
        pairing = partial(pauper_pair, arguments.pauper)
        print(f"{len(pauper_decks(arguments.pauper))} Pauper decks are playable", flush=True)
    elif arguments.pool or arguments.set:
        pairing = partial(random_pair, tuple(arguments.set))
    numbers = range(arguments.first, arguments.first + arguments.games)
    answers, errors, slowest, draws = 0, 0, (0.0, 0), Counter[str]()
    for number, result in zip(numbers, _results(pairing, arguments.every, numbers, arguments.jobs), strict=True):
        answers, errors = answers + result.answers, errors + bool(result.fault)
        slowest = max(slowest, (result.seconds, number))
        draws.update([result.drawn] if result.drawn else [])
        if result.fault:
            more = result.details if len(numbers) == 1 else f"  again: {_again(arguments, number)}"
            print(f"game {number}, answer {result.answers}: {result.fault}\n{more}", flush=True)
        if (done := number - numbers.start + 1) % PROGRESS == 0:
            print(f"{done:,} games so far, {answers:,} answers, {errors} errors", file=sys.stderr, flush=True)
    for reason, count in draws.most_common():
        print(f"{count} drawn: {reason}")
    print(f"The slowest was game {slowest[1]}: {slowest[0]:.1f} s of CPU")
    print(f"{len(numbers):,} games: {answers:,} answers, 1 in {arguments.every} checked, {errors} errors")
    sys.exit(errors > 0)


if __name__ == "__main__":
    main()
