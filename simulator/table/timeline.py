"""The answers of a game, grouped into the actions that players typed, with those that can be redone."""

from collections.abc import Iterator

from msgspec import Struct

from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.game.meaning import Meaning, Meanings
from simulator.protocol.answers import Answer
from simulator.table.state import Mark


class Given(Struct, frozen=True):
    answer: Answer
    meaning: Meaning
    mark: Mark | None
    """None for an automatic answer, and for the rest of an action."""


class Timeline:
    """Changes come in transactions: each typed line is kept whole, or aborted whole."""

    def __init__(self, game: Game) -> None:
        self._game, self._inspector, self._meanings = game, Inspector(game), Meanings(game)
        self.given: list[Given] = []
        self.undone: tuple[Given, ...] = ()
        """What `redo` would give again, the next first."""
        self.begin()

    def begin(self) -> None:
        self.kept = len(self.given)
        """How many answers from before the transaction still stand."""
        self.was_undo = False
        self._removed: list[Given] = []
        self._undone_before = self.undone

    @property
    def changed(self) -> bool:
        return bool(self._removed) or len(self.given) > self.kept

    def abort(self) -> None:
        self._game.rewind(self.kept)
        del self.given[self.kept :]
        for given in self._removed:
            self._game.answer(given.answer)
            self.given.append(given)
        self.undone = self._undone_before
        self.begin()

    def give(self, answer: Answer, mark: Mark | None = None) -> None:
        began, meaning = self._inspector.public_position, self._meanings.encode(answer)
        self._game.answer(answer)
        self.given.append(Given(answer, meaning, mark))
        if self.undone and self._inspector.action_in_progress is None:  # A cast may yet be cancelled.
            made = [given.answer for given in self.given[began:]]
            is_redone = made == [given.answer for given in self.undone[: len(made)]]
            self.undone = self.undone[len(made) :] if is_redone else ()

    def rewind(self, position: int) -> None:
        if position < self.kept:
            self._removed[:0] = self.given[position : self.kept]
            self.kept = position
        self._game.rewind(position)
        del self.given[position:]

    def cancel(self) -> None:
        """Drop the cast or activation that is under way, if there is one. Nobody else has seen it."""
        if (started := self._inspector.action_in_progress) is not None:
            self.rewind(started)

    def undo(self, position: int) -> None:
        """Rewind, so that it can be redone."""
        self.cancel()
        self.undone, self.was_undo = (*self.given[position:], *self.undone), True
        self.rewind(position)

    def marks(self, since: int = 0) -> list[tuple[int, Mark]]:
        """Where each complete action began, oldest first."""
        return list(self.latest_marks(since))[::-1]

    def latest_marks(self, since: int = 0) -> Iterator[tuple[int, Mark]]:
        """The same, newest first, and only as far back as is read."""
        for position in reversed(range(since, self._inspector.public_position)):
            if mark := self.given[position].mark:
                yield position, mark
