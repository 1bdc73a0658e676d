"""Turns a game that bots played into a saved game, as if it had been played at a table."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from simulator.game.game import Game
from simulator.inputs.errors import Place
from simulator.inputs.text import name_key, plain
from simulator.protocol.answers import Answer, Pass
from simulator.protocol.frames import Screens
from simulator.sim.batch import GameResult, is_a_forced_pass
from simulator.sim.plan import Plan
from simulator.sim.workers.task import Played, decks_of
from simulator.table.opening import opening_with_decks
from simulator.table.publisher import Publisher
from simulator.table.seating import LONGEST_NAME
from simulator.table.session import Session


def record(plan: Plan, played: Played, screens: Screens, journal: Path) -> None:
    """The result must have its answers. No bot is asked again, so the game is the one that was played."""
    pairing = played.pairing
    decks, bots = decks_of(plan, pairing), dict(enumerate(plan.bots, start=1))
    opening = opening_with_decks(decks, _names([deck.name for deck in decks]), pairing.seed, pairing.first, bots)
    session = Session(opening, opening.game({}, Place(f"game {pairing.number}")))
    game = session.game
    with closing(Publisher(session, screens, journal, None)) as publisher:
        session.announce(f"Game {pairing.number} of a run with seed {plan.seed}")
        publisher.publish()
        shown = 0
        for answer in _with_forced_passes(game, played.result):
            assert game.decision is not None
            if game.decision.only_answer() is None:
                session.choose(game.decision.seat, answer)
            else:
                session.timeline.give(answer)
            if session.inspector.action_in_progress is None and game.log(since=shown):
                publisher.publish()
                shown = game.position
        if played.result.error:
            session.announce(f"The game failed here: {plain(played.result.error)}")
        if shown < game.position or session.notices:
            publisher.publish()


def _with_forced_passes(game: Game, result: GameResult) -> Iterator[Answer]:
    """Each must be given before the next is asked for. After a failure's last answer, a pass might fail again."""
    for answer in result.answers:
        while is_a_forced_pass(game.decision):
            yield Pass()
        yield answer
    while is_a_forced_pass(game.decision) and not result.error:
        yield Pass()


def _names(decks: list[str]) -> tuple[str, ...]:
    """The players are named for their decks, if that tells them apart."""
    names = tuple(plain(deck)[:LONGEST_NAME].strip() for deck in decks)
    usable = {name_key(name) for name in names if ";" not in name and "->" not in name} - {""}
    return names if len(usable) == len(decks) else tuple(f"Bot {seat}" for seat in range(1, len(decks) + 1))
