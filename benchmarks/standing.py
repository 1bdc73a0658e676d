"""Fits the weights by which `search` judges a position: `python -m benchmarks.standing --games 1500 [DECK...]`.

`greedy` plays the starters and any other decks against each other. The position as each turn begins is fitted, by
logistic regression, to a blend of the result and of the positions that followed, which is less noisy (TD(λ)).
"""

import argparse
import random

import numpy as np

from simulator import Deck, Game, load_deck
from simulator.bots.standing import Standing
from simulator.bots.trials import Trial
from simulator.decks.builtin import builtin_decks

LAMBDA, RIDGE, ROUNDS, MOST_TURNS = 0.75, 3.0, 25, 60
Record = tuple[np.ndarray, float]
"""For each turn, the first seat's features less the second's; and what the first seat scored."""


def play(decks: list[Deck], seed: int) -> tuple[list[str], Record]:
    game, rows = Game(decks, seed=seed), []
    trial = Trial(game, 1)
    for turn in range(1, MOST_TURNS):
        trial.play_through(turn)
        if game.outcome:
            break
        own, other = Standing(game, 1).features.values()
        rows.append([own[name] - other[name] for name in own])
    return list(own), (np.array(rows), {1: 1.0, 2: 0.0}.get(game.outcome and game.outcome.winner, 0.5))


def chances(rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-rows @ weights))


def targets(record: Record, weights: np.ndarray) -> list[float]:
    rows, result = record
    found = [result]
    for later in chances(rows, weights)[:0:-1]:
        found.append(LAMBDA * found[-1] + (1 - LAMBDA) * later)
    return found[::-1]


def fit(records: list[Record]) -> np.ndarray:
    """By Newton's method."""
    rows = np.concatenate([rows for rows, _ in records])
    weights = np.zeros(rows.shape[1])
    for _ in range(ROUNDS):
        wanted, now = np.concatenate([targets(record, weights) for record in records]), chances(rows, weights)
        curvature = (rows.T * now * (1 - now)) @ rows + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (wanted - now) - RIDGE * weights)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--games", type=int, default=1500)
    arguments = parser.parse_intermixed_args()
    decks, rng, records = [load_deck(name) for name in (*builtin_decks(), *arguments.decks)], random.Random(0), []
    for seed in range(arguments.games):
        deck = decks[seed % len(decks)]
        names, record = play([deck, rng.choice([deck, rng.choice(decks)])], seed)
        records.append(record)
    weights = fit(records[::2])
    right = np.concatenate([(rows @ weights > 0) == result for rows, result in records[1::2] if result != 0.5])
    print(f"Fitted to half of the games, it names the winner in {right.mean():.1%} of the other half's positions.")
    print(*(f'"{name}": {weight:.2f},' for name, weight in zip(names, fit(records), strict=True)), sep="\n")


if __name__ == "__main__":
    main()
