"""Rolling back, wide boards and memory: `python -m benchmarks.scaling`."""

import random
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from statistics import median

import phase

from benchmarks.games import ogre_deck
from benchmarks.peers import OGRE, listed, phase_engine, phase_game
from simulator import Game, load_deck
from simulator.bots.random_bot import RandomBot
from simulator.decks.builtin import builtin_decks
from simulator.game.inspector import Inspector
from simulator.game.position import Placed, Position, Seat
from simulator.language.vocabulary import Zone
from simulator.protocol.answers import Attacks, Cast, Pass
from simulator.protocol.decisions import Choose, DeclareAttackers, Priority

ROUNDS = 7
EARLY, LATE = 12, 40
NARROW, WIDE = 20, 200
ROLLBACK_TARGET, LATE_TARGET, WIDE_TARGET, MEGABYTES = 50, 1.05, 12, 50
"""A late turn is to be no slower. The twentieth is for the noise of timing."""

Task = Callable[[], int]
"""It says how many things it did."""


def costs(*tasks: Task) -> list[float]:
    """The median CPU seconds of one thing. They are taken in turns, so that each meets the same load."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(ROUNDS):
        for task, taken in zip(tasks, times, strict=True):
            start = time.process_time()
            count = task()
            taken.append((time.process_time() - start) / count)
    return [median(taken) for taken in times]


def turn_of(game: Game) -> int:
    return Inspector(game).stage.turn


def play(game: Game, seed: int, until: Callable[[Game], bool]) -> Game:
    bot = RandomBot(random.Random(seed))
    while (decision := game.decision) is not None and not until(game):
        game.answer(decision.only_answer() or bot.decide(decision))
    return game


def cast_on(turn: int, game: Game) -> Cast | None:
    actions = game.decision.actions if isinstance(game.decision, Priority) and turn_of(game) == turn else ()
    return next((action for action in actions if isinstance(action, Cast)), None)


def try_and_roll_back(games: list[Game]) -> int:
    """The dearest action that Ogre has: casting one, with its three lands tapped."""
    for game in games:
        position, cast = game.position, cast_on(turn_of(game), game)
        for _ in range(20):
            game.answer(cast)
            game.rewind(position)
    return 20 * len(games)


def copy_and_restore(engine: phase.Engine, games: list[phase.Game]) -> int:
    for game in games:
        engine.load_game(game.state()["state"])
    return len(games)


def stand_off(turn: int) -> Game:
    """Six lands and three Ogres a side, where nobody has done anything but draw and discard an Ogre."""
    mountain, ogre = dict.fromkeys(ogre_deck().cards)
    zones = {Zone.BATTLEFIELD: [mountain] * 6 + [ogre] * 3, Zone.HAND: [ogre] * 7, Zone.LIBRARY: [ogre] * 24}
    cards = [Placed(card, seat, zone) for seat in (1, 2) for zone, cards in zones.items() for card in cards]
    game = Game._from_position(Position((Seat("Ann"), Seat("Bob")), tuple(cards)), seed=1)
    while not cast_on(turn, game):
        match game.decision:
            case Choose() as discard:
                game.answer(discard.first_answer())
            case decision:
                game.answer(Attacks(()) if isinstance(decision, DeclareAttackers) else Pass())
    return game


def board(permanents: int, seed: int) -> Position:
    """Two starters' lands, creatures, lords and so on, in the decks' own proportions."""
    rng, cards = random.Random(seed), []
    for seat, name in enumerate(rng.sample(sorted(builtin_decks()), 2), start=1):
        deck = list(load_deck(name).cards)
        rng.shuffle(deck)
        staying = [card for card in deck if card.front.is_permanent and "Aura" not in card.front.subtypes]
        cards += [Placed(card, seat, Zone.BATTLEFIELD) for card in islice(cycle(staying), permanents // 2)]
        cards += [Placed(card, seat, Zone.HAND if place < 5 else Zone.LIBRARY) for place, card in enumerate(deck)]
    return Position((Seat("Ann", life=10_000), Seat("Bob", life=10_000)), tuple(cards))


def two_turns(games: list[Game]) -> int:
    answers = 0
    for seed, game in enumerate(games):
        answers += play(game, seed, lambda game: turn_of(game) > 2).position
        game.rewind(0)
    return answers


def megabytes(start: Callable[[], Game]) -> tuple[float, int]:
    """The most that a random game held at once, and its turns."""
    tracemalloc.start()
    game = play(start(), 1, lambda game: False)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6, turn_of(game)


def report(what: str, figure: float, target: float, *, at_least: bool = False) -> bool:
    print(f"{what}: {figure:.2f} (target: at {'least' if at_least else 'most'} {target})")
    return figure >= target if at_least else figure <= target


def main() -> None:
    decks, engine, rng = [ogre_deck()] * 2, phase_engine(), random.Random(1)
    played = (play(Game(decks, seed=seed), seed, lambda game: bool(cast_on(EARLY, game))) for seed in range(100))
    games = list(islice((game for game in played if game.decision), 5))
    their_games = [phase_game(engine, [listed(OGRE)] * 2, rng, EARLY) for _ in games]
    ours, theirs = costs(partial(try_and_roll_back, games), partial(copy_and_restore, engine, their_games))
    what = f"Turn {EARLY}: a copy and restore by phase-python, {theirs * 1e3:.1f} ms, to our try, {ours * 1e6:.0f} µs"
    met = report(what, theirs / ours, ROLLBACK_TARGET, at_least=True)

    early, late = costs(*(partial(try_and_roll_back, [stand_off(turn)] * 10) for turn in (EARLY, LATE)))
    met &= report(f"The same on turn {LATE}, {late * 1e6:.0f} µs, to turn {EARLY}", late / early, LATE_TARGET)

    boards = ([Game._from_position(board(size, seed), seed) for seed in range(5)] for size in (NARROW, WIDE))
    narrow, wide = costs(*(partial(two_turns, games) for games in boards))
    what = f"A decision with {WIDE} permanents, {wide * 1e6:.0f} µs, to one with {NARROW}"
    met &= report(what, wide / narrow, WIDE_TARGET)

    starts = {
        "Ogre": partial(Game, decks, seed=1),
        f"{WIDE} permanents": partial(Game._from_position, board(WIDE, 0), 1),
    }
    for name, start in starts.items():
        peak, turns = megabytes(start)
        met &= report(f"MB for {turns} turns with {name}", peak, MEGABYTES)
    sys.exit(not met)


if __name__ == "__main__":
    main()
