"""A hash of every decision and log line in some seeded games: `python -m benchmarks.fingerprint [DECK...]`.

A change that is only for speed must leave it as it was.
"""

import hashlib
import random
import sys
from itertools import combinations

from simulator import Game, load_deck
from simulator.bots.random_bot import RandomBot
from simulator.decks.builtin import builtin_decks


def main() -> None:
    decks, digest = [load_deck(name) for name in sys.argv[1:] or builtin_decks()], hashlib.sha256()
    pairs = list(combinations(decks, 2)) or [decks * 2]
    for seed, pair in enumerate(pairs * 3):
        game, bot = Game(pair, seed=seed), RandomBot(random.Random(seed))
        while (decision := game.decision) is not None:
            digest.update(repr(decision).encode())
            game.answer(decision.only_answer() or bot.decide(decision))
        digest.update(repr([game.log(seat) for seat in (None, 1, 2)]).encode())
    print(f"{len(pairs) * 3} games: {digest.hexdigest()[:16]}")


if __name__ == "__main__":
    main()
