"""Whole games per CPU second, random against random, beside phase-python: `python -m benchmarks.games`."""

import json
import random
import sys
import time
from statistics import mean

import phase

from simulator import parse_deck
from simulator.sim.batch import play_games

OGRE = {"Mountain": 17, "Gray Ogre": 23}
ROUNDS = 5
OUR_GAMES, THEIR_GAMES = 40, 4
TARGET = 10

_FACES = {
    "Mountain": {
        "type": "Basic Land — Mountain", "types": ["Land"], "supertypes": ["Basic"], "subtypes": ["Mountain"],
        "colors": [], "manaValue": 0,
    },
    "Gray Ogre": {
        "type": "Creature — Ogre", "types": ["Creature"], "supertypes": [], "subtypes": ["Ogre"],
        "colors": ["R"], "manaValue": 3, "manaCost": "{2}{R}", "power": "2", "toughness": "2",
    },
}  # fmt: skip


def our_turns(seed: int) -> list[int]:
    deck = parse_deck("\n".join(f"{count} {name}" for name, count in OGRE.items()))
    results = list(play_games([deck, deck], ["random", "random"], OUR_GAMES, seed))
    assert not any(result.error for result in results)
    return [result.turns for result in results]


def their_turns(engine: phase.Engine, seed: int) -> list[int]:
    deck = [name for name, count in OGRE.items() for _ in range(count)]
    rng, turns = random.Random(seed), []
    for _ in range(THEIR_GAMES):
        game = engine.new_game(deck, deck, seed=rng.getrandbits(32), format="Limited")
        while (waiting := game.waiting_for())["type"] != "GameOver":
            game.apply(*_their_answer(game, waiting["type"], waiting["data"], rng))
        turns.append(game.turn)
    return turns


def _their_answer(game: phase.Game, kind: str, asked: dict, rng: random.Random) -> tuple[int, object]:
    """As our random bot would. Attacks and blocks are built here, since the peer lists only some of them."""
    if kind == "MulliganDecision":
        return asked["pending"][0]["player"], {"type": kind, "data": {"choice": {"type": "Keep"}}}
    if kind == "DeclareAttackers":
        defender = asked["valid_attack_targets"][0]
        attacks = [[each, defender] for each in asked["valid_attacker_ids"] if rng.random() < 0.5]
        return asked["player"], {"type": kind, "data": {"attacks": attacks, "bands": []}}
    if kind == "DeclareBlockers":
        picks = ((int(b), rng.choice([None, *able])) for b, able in sorted(asked["valid_block_targets"].items()))
        blocks = [[blocker, attacker] for blocker, attacker in picks if attacker is not None]
        return asked["player"], {"type": kind, "data": {"assignments": blocks}}
    return asked["player"], rng.choice(game.actions())


def main() -> None:
    common = {"layout": "normal", "colorIdentity": ["R"], "identifiers": {}}
    faces = {n.lower(): phase.build_oracle_face({"name": n, **face, **common}, None) for n, face in _FACES.items()}
    engine = phase.Engine.from_json(json.dumps(faces))
    players = {"mtgsim": our_turns, "phase-python": lambda seed: their_turns(engine, seed)}
    turns, seconds = {name: [] for name in players}, dict.fromkeys(players, 0.0)
    for seed in range(ROUNDS):  # In turns, so that both meet the same load on the machine.
        for name, play in players.items():
            start = time.process_time()
            turns[name] += play(seed)
            seconds[name] += time.process_time() - start
    rates = {name: len(turns[name]) / seconds[name] for name in players}
    for name, rate in rates.items():
        print(f"{name:<13} {rate:6.2f} games/s over {len(turns[name])} games of {mean(turns[name]):.1f} turns")
    ratio = rates["mtgsim"] / rates["phase-python"]
    print(f"ratio {ratio:.1f} (target: at least {TARGET})")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
