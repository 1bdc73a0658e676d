"""Plays games to their end, and counts the results."""

import random
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from simulator.bots import make_bot
from simulator.decks.deck import Deck
from simulator.game import invariants
from simulator.game.game import Game
from simulator.game.inspector import Inspector

MOST_ANSWERS = 200_000
"""A game that needs more is stopped, and counted as an error."""


class GameResult(Struct, frozen=True):
    seed: int
    first: int
    winner: int | None
    turns: int
    decisions: int
    error: str | None = None


class Summary(Struct, frozen=True):
    games: int
    wins: list[int]
    draws: int
    errors: int
    mean_turns: float
    decisions: int


def play_games(
    decks: Sequence[Deck], bots: Sequence[str], games: int, seed: int, *, check: bool = False
) -> Iterator[GameResult]:
    """Seats take turns to play first. With `check`, the engine's invariants are checked at each decision."""
    seeds = random.Random(seed)
    for number in range(games):
        yield play_game(decks, bots, seeds.getrandbits(48), number % len(decks) + 1, check=check)


def play_game(decks: Sequence[Deck], bots: Sequence[str], seed: int, first: int, *, check: bool = False) -> GameResult:
    players = {seat: make_bot(kind, f"{seed}/bot {seat}") for seat, kind in enumerate(bots, start=1)}
    game, decisions, error = Game(decks, seed=seed, first=first), 0, None
    try:
        while (decision := game.decision) is not None:
            if game.position > MOST_ANSWERS:
                raise RuntimeError(f"no end after {MOST_ANSWERS:,} answers")
            if (answer := decision.only_answer()) is None:
                decisions += 1
                answer = players[decision.seat].decide(decision, partial(game.view, decision.seat))
            if check:
                invariants.check_zones(game)
                invariants.check_offers(game)
                invariants.answer_twice(game, answer)
            else:
                game.answer(answer)
        if check:
            invariants.check_replay(game, random.Random(seed).randrange(game.position))
    except Exception as failure:  # One failed game must not lose the rest of the batch.
        error = f"{type(failure).__name__} at answer {game.position}: {failure}"
    winner = game.outcome.winner if game.outcome and not error else None
    return GameResult(seed, first, winner, Inspector(game).stage.turn, decisions, error)


def summarise(results: Sequence[GameResult], seats: int) -> Summary:
    finished = [result for result in results if result.error is None]
    return Summary(
        games=len(results),
        wins=[sum(result.winner == seat for result in finished) for seat in range(1, seats + 1)],
        draws=sum(result.winner is None for result in finished),
        errors=len(results) - len(finished),
        mean_turns=sum(result.turns for result in finished) / max(len(finished), 1),
        decisions=sum(result.decisions for result in results),
    )
