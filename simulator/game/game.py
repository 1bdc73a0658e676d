"""The game: a world, the question that it waits on, and a checkpoint at every earlier question."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from simulator.decks.deck import Deck, load_deck
from simulator.game.position import Position, set_up
from simulator.inputs.errors import InputError
from simulator.language.vocabulary import Zone
from simulator.model.chance import Chance
from simulator.model.records import ActionCompleted
from simulator.model.world import World
from simulator.protocol.answers import Action, Answer, ByHand, Concede, Refused
from simulator.protocol.decisions import Decision, Priority
from simulator.protocol.editions import PAYER
from simulator.protocol.views import LogLine, Outcome, View
from simulator.rules.conceding import require_in_the_game
from simulator.rules.events import Ask, GameOver, Next
from simulator.rules.loop import advance, resume
from simulator.rules.starting import add_card, start
from simulator.temporal import Time
from simulator.views.by_hand import has_text_to_apply
from simulator.views.narration import narrate
from simulator.views.table import view_of

FEWEST_SEATS, MOST_SEATS = 2, 4


class Checkpoint(Struct, frozen=True):
    time: Time
    continuation: Ask | GameOver


class Game:
    """
    >>> from simulator import Chosen
    >>> game = Game(["vanguard", "wildwood"], seed=1, first=1)
    >>> game.decision.prompt
    'Keep your hand of 7, or mulligan?'
    >>> game.answer(Chosen(("keep",)))
    >>> game.decision.seat
    2
    >>> game.undo()
    >>> game.decision.seat
    1
    """

    def __init__(
        self,
        decks: Sequence[Deck | str | Path],
        *,
        seed: int | None = None,
        first: int | None = None,
        names: Sequence[str] | None = None,
        _chance: dict[str, list[int]] | None = None,
        _manual: bool = False,
        _payer: int = PAYER,
    ) -> None:
        names = names or [f"Player {seat}" for seat in range(1, len(decks) + 1)]
        if not FEWEST_SEATS <= len(decks) <= MOST_SEATS:
            raise InputError(f"a game takes {FEWEST_SEATS} to {MOST_SEATS} decks, not {len(decks)}")
        if len(names) != len(decks):
            raise InputError(f"a game of {len(decks)} decks takes {len(decks)} names, not {len(names)}")
        if first not in (None, *range(1, len(decks) + 1)):
            raise InputError(f"there is no seat {first} to play first")
        loaded = [deck if isinstance(deck, Deck) else load_deck(deck) for deck in decks]
        world = World(names, Chance(random.SystemRandom().getrandbits(128) if seed is None else seed, _chance), _payer)
        commanders = [deck.command_zone for deck in loaded] if any(deck.command_zone for deck in loaded) else []
        self._manual = _manual
        beginning = start(world, [deck.cards for deck in loaded], first, commanders, [deck.revealed for deck in loaded])
        for player, deck in zip(world.players, loaded, strict=True):
            for card in (card for card in deck.within_reach if card not in deck.revealed):  # Arena lists it twice.
                add_card(world, card, player, Zone.SIDEBOARD)
        self._begin(world, beginning)

    @classmethod
    def _from_position(
        cls, position: Position, seed: int, chance: dict[str, list[int]] | None = None, payer: int = PAYER
    ) -> Game:
        game, world = cls.__new__(cls), World([seat.name for seat in position.seats], Chance(seed, chance), payer)
        game._manual = any(placed.card.front.manual for placed in position.cards)
        game._begin(world, set_up(world, position))
        return game

    def _begin(self, world: World, event: Next) -> None:
        self._world = world
        self._answers: list[Answer] = []
        continuation = advance(world, event)
        self._checkpoints = [Checkpoint(world.now, continuation)]

    @property
    def decision(self) -> Decision | None:
        """What the game is waiting for, or None once it is over. Only its seat may be shown it."""
        continuation = self._checkpoints[-1].continuation
        return continuation.decision if isinstance(continuation, Ask) else None

    @property
    def outcome(self) -> Outcome | None:
        continuation = self._checkpoints[-1].continuation
        return continuation.outcome if isinstance(continuation, GameOver) else None

    @property
    def position(self) -> int:
        """How many answers have been given. `rewind` can return to any earlier position."""
        return len(self._answers)

    @property
    def answers(self) -> Sequence[Answer]:
        return self._answers

    def answer(self, answer: Answer) -> None:
        """Answer the decision, and run on to the next. If anything is raised, the game is as it was."""
        checkpoint = self._checkpoints[-1]
        if not isinstance(checkpoint.continuation, Ask):
            raise Refused("the game is over")
        if isinstance(answer, ByHand):
            self._require_manual()
        elif self._world.is_multiplayer and isinstance(answer, Concede):
            require_in_the_game(self._world, answer.seat)
            if (started := self._action_in_progress(self.position)) is not None:
                self.rewind(started)  # Or cancelling the cast would take back the concession.
                self.answer(answer)
                return
        try:
            continuation = resume(self._world, checkpoint.continuation, answer)
        except BaseException:
            self._world.rollback(checkpoint.time)
            raise
        self._answers.append(answer)
        self._checkpoints.append(Checkpoint(self._world.now, continuation))

    def _skip_forced_passes(self) -> None:
        """From now on a player who can only pass does so unasked, and no answer is kept for it."""
        self._world.asks_without_a_choice = False

    def _close(self) -> None:
        """Free its memory at once. It can't be used again."""
        self._world.close()

    def rewind(self, position: int) -> None:
        """Remove all that came after a position."""
        if not 0 <= position <= self.position:
            raise ValueError(f"can't rewind to position {position} from {self.position}")
        del self._answers[position:], self._checkpoints[position + 1 :]
        self._world.rollback(self._checkpoints[-1].time)

    def undo(self) -> None:
        """Take back the last answer. In or after a cast or activation, take back all of it."""
        if not self._answers:
            raise Refused("there is nothing to undo")
        started = self._action_in_progress(self.position - 1)
        self.rewind(self.position - 1 if started is None else started)

    def view(self, seat: int | None = None, position: int | None = None) -> View:
        """What a seat may know, now or at an earlier position. With no seat, what a spectator may."""
        position = self._visible_position(seat, position)
        checkpoint = self._checkpoints[position]
        outcome = checkpoint.continuation.outcome if isinstance(checkpoint.continuation, GameOver) else None
        return view_of(self._world, seat, None if position == self.position else checkpoint.time, outcome)

    def log(self, seat: int | None = None, since: int | None = None) -> list[LogLine]:
        """What has happened since a position, or since the start, as a seat or a spectator saw it."""
        first = 0 if since is None else self._checkpoints[since].time + 1
        return list(narrate(self._world, seat, first, self._checkpoints[self._visible_position(seat, None)].time))

    def _require_manual(self) -> None:
        if not self._manual:
            raise Refused("table commands are for a game that was started with --manual")

    def _awaits_its_text(self, seat: int) -> bool:
        """Whether a manual card of the seat has done something since the seat last had priority."""
        if not self._manual:
            return False
        earlier = reversed(range(self.position))
        last = next((at for at in earlier if self._is_priority(at) and self._seat_at(at) == seat), 0)
        return has_text_to_apply(self._world, seat, self._checkpoints[last].time)

    def _visible_position(self, seat: int | None, position: int | None) -> int:
        """Nobody else sees a cast or activation until it is complete, since it may yet be cancelled."""
        if seat not in (None, *self._world.players):
            raise ValueError(f"there is no seat {seat}")
        position = self.position if position is None else position
        if not 0 <= position <= self.position:
            raise ValueError(f"there is no position {position}")
        started = self._action_in_progress(position)
        return position if started is None or self._seat_at(started) == seat else started

    def _action_in_progress(self, position: int) -> int | None:
        """The position at which a cast or activation began, if it is incomplete at this one."""
        if self._seat_at(position) is None:
            return None
        started = next((at for at in range(position, -1, -1) if self._is_priority(at)), position)
        if started == position or not isinstance(self._answers[started], Action):
            return None
        first, last = self._checkpoints[started].time + 1, self._checkpoints[position].time
        return None if self._world.records.of(ActionCompleted, first, last) else started

    def _is_priority(self, position: int) -> bool:
        continuation = self._checkpoints[position].continuation
        return isinstance(continuation, Ask) and isinstance(continuation.decision, Priority)

    def _seat_at(self, position: int) -> int | None:
        continuation = self._checkpoints[position].continuation
        return continuation.decision.seat if isinstance(continuation, Ask) else None
