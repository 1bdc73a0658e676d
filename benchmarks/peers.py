"""Other engines playing random games, as our random bot would."""

import gzip
import json
import random
import subprocess
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import phase

OGRE = {"Mountain": 17, "Gray Ogre": 23}
MOST_ACTIONS = 5_000

_COMMON = {"layout": "normal", "colorIdentity": ["R"]}
_OGRE_FACES = [
    {
        "name": "Mountain", "type": "Basic Land — Mountain", "types": ["Land"], "supertypes": ["Basic"],
        "subtypes": ["Mountain"], "colors": [], "manaValue": 0, **_COMMON,
    },
    {
        "name": "Gray Ogre", "type": "Creature — Ogre", "types": ["Creature"], "supertypes": [], "subtypes": ["Ogre"],
        "colors": ["R"], "manaValue": 3, "manaCost": "{2}{R}", "power": "2", "toughness": "2", **_COMMON,
    },
]  # fmt: skip

_MANABOT = """
import json, random, sys, time
from manabot import managym
deck, games, seed = json.loads(sys.argv[1])
env, rng, start = managym.Env(seed=seed, skip_trivial=True), random.Random(seed), time.process_time()
for _ in range(games):
    env.reset([managym.PlayerConfig(name, deck) for name in ("Ann", "Bob")])
    while not env.is_game_over():
        env.step(rng.randrange(env.action_count()))
print(time.process_time() - start)
"""


def manabot_seconds(python: str, games: int, seed: int) -> float:
    """The CPU time of games of Ogre. It needs Python 3.12, so it runs in an interpreter of its own."""
    command = [python, "-c", _MANABOT, json.dumps([OGRE, games, seed])]
    return float(subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()[-1])


def listed(counts: Mapping[str, int]) -> list[str]:
    return [name for name, count in counts.items() for _ in range(count)]


def phase_engine(cards: Path | None = None, names: Iterable[str] = ()) -> phase.Engine:
    """With the cards of Ogre, and any named ones from an AtomicCards.json.gz."""
    printed = json.loads(gzip.decompress(cards.read_bytes()))["data"] if cards else {}
    faces = [*_OGRE_FACES, *(printed[name][0] for name in set(names))]
    built = {face["name"].lower(): phase.build_oracle_face({**face, "identifiers": {}}, None) for face in faces}
    return phase.Engine.from_json(json.dumps(built))


def phase_game(engine: phase.Engine, decks: list[list[str]], rng: random.Random, last_turn: int = 0) -> phase.Game:
    """Played to its end, or until a turn begins."""
    game = engine.new_game(*decks, seed=rng.getrandbits(32), format="Limited")
    for _ in range(MOST_ACTIONS):
        waiting = game.waiting_for()
        if waiting["type"] == "GameOver" or 0 < last_turn <= game.turn:
            return game
        seat, answer = _answer(game, waiting["type"], waiting["data"], rng)
        try:
            game.apply(seat, answer)
        except ValueError:  # A block or attack that breaks a rule, or a cost that it offered and can't collect.
            _take_any(game, seat, rng)
    raise RuntimeError(f"phase-python has not finished a game after {MOST_ACTIONS:,} actions")


def _take_any(game: phase.Game, seat: int, rng: random.Random) -> None:
    actions = game.actions()
    for action in rng.sample(actions, len(actions)):
        with suppress(ValueError):
            game.apply(seat, action)
            return
    raise RuntimeError("phase-python takes none of the actions that it lists")


def _answer(game: phase.Game, kind: str, asked: dict, rng: random.Random) -> tuple[int, object]:
    """Attacks and blocks are built here, since the peer lists only some of them."""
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
    actions = game.actions()
    onward = [action for action in actions if "CancelCast" not in repr(action)]  # Our bot never cancels either.
    return asked["player"], rng.choice(onward or actions)
