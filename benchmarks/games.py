"""Whole games per CPU second, random against random, beside other engines: `python -m benchmarks.games`.

It plays Ogre, and with `--decks A B --cards AtomicCards.json.gz` two real decks as well.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean

import phase

from benchmarks.peers import OGRE, listed, manabot_seconds, phase_engine, phase_game
from simulator import load_deck, parse_deck
from simulator.cli import collect_seldom
from simulator.decks.deck import Deck
from simulator.sim.batch import play_games

ROUNDS = 10
OUR_GAMES, PHASE_GAMES, MANABOT_GAMES = 40, 2, 100
PHASE_TARGET, MANABOT_TARGET = 50, 0.3

Round = Callable[[int], tuple[float, list[int]]]
"""Given a seed: the CPU seconds taken, and each game's turns."""


def ogre_deck() -> Deck:
    return parse_deck("\n".join(f"{count} {name}" for name, count in OGRE.items()))


def our_round(decks: list[Deck], seed: int) -> tuple[float, list[int]]:
    start = time.process_time()
    results = list(play_games(decks, ["random", "random"], OUR_GAMES, seed))
    assert not any(result.error for result in results)
    return time.process_time() - start, [result.turns for result in results]


def phase_round(engine: phase.Engine, decks: list[list[str]], seed: int) -> tuple[float, list[int]]:
    rng, start = random.Random(seed), time.process_time()
    turns = [phase_game(engine, decks, rng).turn for _ in range(PHASE_GAMES)]
    return time.process_time() - start, turns


def manabot_round(python: str, seed: int) -> tuple[float, list[int]]:
    return manabot_seconds(python, MANABOT_GAMES, seed), [0] * MANABOT_GAMES


def compare(title: str, ours: Round, peers: dict[str, tuple[Round, float]]) -> bool:
    """Whether each peer's target is met. They play in turns, so that all meet the same load on the machine."""
    players = {"mtgsim": ours} | {name: play for name, (play, _) in peers.items()}
    turns, seconds = {name: [] for name in players}, dict.fromkeys(players, 0.0)
    for seed in range(ROUNDS):
        for name, play in players.items():
            taken, lengths = play(seed)
            seconds[name] += taken
            turns[name] += lengths
    rates = {name: len(turns[name]) / seconds[name] for name in players}
    print(title)
    for name, rate in rates.items():
        length = f" of {mean(turns[name]):.1f} turns" if any(turns[name]) else ""
        ratio = f": ratio {rates['mtgsim'] / rate:.2f} (target: at least {peers[name][1]})" if name in peers else ""
        print(f"  {name:<13} {rate:6.2f} games/s over {len(turns[name])} games{length}{ratio}")
    return all(rates["mtgsim"] / rates[name] >= target for name, (_, target) in peers.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", nargs=2, type=Path, help="two decks of one-faced cards")
    parser.add_argument("--cards", type=Path, help="AtomicCards.json.gz, from which phase-python reads their cards")
    parser.add_argument("--manabot", metavar="PYTHON", help="a Python 3.12 that has manabot")
    options = parser.parse_args()
    if bool(options.decks) != bool(options.cards):
        parser.error("--decks and --cards go together")
    collect_seldom()  # As every command does.
    real = [load_deck(path) for path in options.decks or ()]
    names = [[card.name for card in deck.cards] for deck in real]
    engine = phase_engine(options.cards, (name for deck in names for name in deck))
    peers = {"phase-python": (partial(phase_round, engine, [listed(OGRE)] * 2), PHASE_TARGET)}
    if options.manabot:
        peers["manabot"] = (partial(manabot_round, options.manabot), MANABOT_TARGET)
    met = compare("Ogre", partial(our_round, [ogre_deck()] * 2), peers)
    if real:
        peers = {"phase-python": (partial(phase_round, engine, names), PHASE_TARGET)}
        met &= compare(" against ".join(path.stem for path in options.decks), partial(our_round, real), peers)
    sys.exit(not met)


if __name__ == "__main__":
    main()
