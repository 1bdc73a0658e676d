"""A game together with what its table remembers."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from msgspec.structs import replace

from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.protocol.answers import Answer
from simulator.protocol.views import CardView, LogLine, View
from simulator.table.opening import Opening
from simulator.table.state import Mark, Pace, Request, Said, TableState
from simulator.table.timeline import Timeline

T = TypeVar("T")


class Session:
    def __init__(self, opening: Opening, game: Game) -> None:
        self.opening = opening
        self.game = game
        self.inspector = Inspector(game)
        self.timeline = Timeline(game)
        self.seats = tuple(range(1, len(opening.names) + 1))
        self.state = TableState(tuple(Pace() for _ in self.seats), tuple(0 for _ in self.seats))
        self.said = Said.NOTHING
        """Not part of `state`, since what is said of a refused line outlasts its rollback."""
        self.notices: list[LogLine] = []
        """Lines for the next frame's log that are the table's own, not the game's."""

    @contextmanager
    def atomically(self) -> Iterator[None]:
        """An exception takes back all that has happened since the last frames were published."""
        state, notices = self.state, len(self.notices)
        try:
            yield
        except Exception:
            self.timeline.abort()
            self.state = state
            del self.notices[notices:]
            raise

    def view(self, seat: int | None = None) -> View:
        return self.inspector.view(seat)

    def name(self, seat: int) -> str:
        return self.opening.names[seat - 1]

    def is_bot(self, seat: int | None) -> bool:
        return seat in self.opening.bots

    def others(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.seats if other != seat)

    def must_agree(self, request: Request) -> list[int]:
        """The people in the game who have yet to agree to an undo, in turn order. A bot always agrees."""
        others = self.inspector.opponents(request.seat)
        return [seat for seat in others if not self.is_bot(seat) and seat not in request.agreed]

    @property
    def waiting_for(self) -> int | None:
        if self.state.request:
            return self.must_agree(self.state.request)[0]
        return self.game.decision.seat if self.game.decision else None

    def has_text_to_apply(self, seat: int) -> bool:
        """Whether the game must stop for a manual card of the seat."""
        return self.game._awaits_its_text(seat)

    def has_manual_permanent(self, seat: int) -> bool:
        """Its abilities need no mana or card that the engine knows of, so no stop of the seat is skipped."""
        return self.game._manual and any(card.manual for card in self.view().player(seat).battlefield)

    def pace(self, seat: int) -> Pace:
        return self.state.paces[seat - 1]

    def set_pace(self, seat: int, **changes: Any) -> None:
        paces = tuple(
            replace(pace, **changes) if each == seat else pace for each, pace in enumerate(self.state.paces, 1)
        )
        self.state = replace(self.state, paces=paces)

    def choose(self, seat: int, answer: Answer, *, continuing: bool = False) -> None:
        """Give an answer that a player chose. It begins a new action, unless it goes on with one."""
        begins = not continuing and self.inspector.action_in_progress is None
        self.timeline.give(answer, Mark(seat, self.inspector.stage.turn, self.is_bot(seat)) if begins else None)

    def announce(self, text: str, seat: int | None = None) -> None:
        self.notices.append(LogLine(self.inspector.stage.turn, text, seat))

    def private_numbers(self, seat: int, things: Sequence[T], *, up_to: int = 0) -> dict[str, T]:
        """Numbers that mean nothing to an onlooker, dealt afresh for each of the seat's frames.

        Where even the number of things is a secret, `up_to` spreads them over a wider range.
        """
        rng = random.Random(f"{self.opening.seed}/numbers {seat}.{self.state.deals[seat - 1]}")
        numbers = rng.sample(range(1, max(len(things), up_to) + 1), len(things))
        return dict(zip(map(str, numbers), things, strict=True))

    def numbered_hand(self, seat: int) -> dict[str, CardView]:
        return self.private_numbers(seat, self.view(seat).player(seat).hand)
