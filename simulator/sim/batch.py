"""Plays games to their end, and counts the results."""

import random
import traceback
from collections.abc import Iterator, Sequence

from msgspec import Struct

from simulator.bots import make_bot
from simulator.decks.deck import Deck
from simulator.game import invariants
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.game.sight import Sight
from simulator.game.tallies import Tally, tallies
from simulator.protocol.answers import Answer
from simulator.protocol.decisions import Decision, Priority

MOST_TURNS = 2_000
"""By then the largest decks have run out of cards."""
MOST_ANSWERS_IN_A_TURN = 10_000


class Endless(Exception):
    """A game has passed one of the limits."""


class GameResult(Struct, frozen=True, omit_defaults=True):
    seed: int
    first: int
    winner: int | None
    turns: int
    decisions: int
    tallies: tuple[Tally, ...] = ()
    """For each seat, unless the game failed."""
    error: str | None = None
    stopped: bool = False
    """Whether the error is that it passed a limit."""
    trace: str = ""
    answers: tuple[Answer, ...] = ()
    """Those of a failed game, which might not fail again, or of one that was played to be recorded.

    They leave out the passes of players who could do nothing else.
    """


class Summary(Struct, frozen=True):
    games: int
    wins: list[int]
    draws: int
    errors: int
    mean_turns: float
    decisions: int


def game_seeds(seed: int) -> Iterator[int]:
    seeds = random.Random(seed)
    while True:
        yield seeds.getrandbits(48)


def play_games(
    decks: Sequence[Deck], bots: Sequence[str], games: int, seed: int, *, check: bool = False
) -> Iterator[GameResult]:
    """Seats take turns to play first."""
    for number, game_seed in zip(range(games), game_seeds(seed), strict=False):
        yield play_game(decks, bots, game_seed, number % len(decks) + 1, check=check)


def play_game(
    decks: Sequence[Deck], bots: Sequence[str], seed: int, first: int, *, check: bool = False, record: bool = False
) -> GameResult:
    """With `check`, the engine's invariants are checked at each decision. With `record`, the answers are kept."""
    game = Game(decks, seed=seed, first=first)
    inspector, decisions, answers = Inspector(game), 0, list[Answer]()
    if not check:
        game._skip_forced_passes()
    try:
        players = {seat: make_bot(kind, f"{seed}/bot {seat}") for seat, kind in enumerate(bots, start=1)}
        for decision in _decisions(game, inspector):
            if (answer := decision.only_answer()) is None:
                decisions += 1
                answer = players[decision.seat].decide(decision, Sight(game, decision.seat))
            if check:
                invariants.check_zones(game)
                invariants.check_offers(game)
                invariants.answer_twice(game, answer)
            else:
                game.answer(answer)
            if not is_a_forced_pass(decision):
                answers.append(answer)
        if check:
            invariants.check_replay(game, random.Random(seed).randrange(game.position))
    except (Exception, SystemExit) as failure:  # One failed game must not lose the rest of the batch.
        stopped = isinstance(failure, Endless)
        return GameResult(
            *(seed, first, None, inspector.stage.turn, decisions),
            error=f"{type(failure).__name__} at answer {game.position}: {failure}",
            stopped=stopped,
            trace="" if stopped else traceback.format_exc(),
            answers=tuple(answers),
        )
    assert game.outcome is not None
    kept = tuple(answers) if record else ()
    result = GameResult(seed, first, game.outcome.winner, inspector.stage.turn, decisions, tallies(game), answers=kept)
    game._close()
    return result


def is_a_forced_pass(decision: Decision | None) -> bool:
    return type(decision) is Priority and not decision.actions


def _decisions(game: Game, inspector: Inspector) -> Iterator[Decision]:
    """The limits count moves, not seconds, so that they stop the same games on any machine."""
    turn, began = 0, 0
    while (decision := game.decision) is not None:
        if (now := inspector.stage.turn) != turn:
            turn, began = now, game.position
        if turn > MOST_TURNS:
            raise Endless(f"no end after {MOST_TURNS:,} turns")
        if game.position - began >= MOST_ANSWERS_IN_A_TURN:
            raise Endless(f"no end to turn {turn} after {MOST_ANSWERS_IN_A_TURN:,} answers")
        yield decision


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
