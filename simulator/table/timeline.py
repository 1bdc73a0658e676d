"""The answers of a game, grouped into the actions that players typed, with those that can be redone."""

from msgspec import Struct

from simulator.game.game import Game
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
        self._game, self._meanings = game, Meanings(game)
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
        meaning = self._meanings.encode(answer)
        self._game.answer(answer)
        self.given.append(Given(answer, meaning, mark))
        self.undone = self.undone[1:] if self.undone and self.undone[0].answer == answer else ()

    def rewind(self, position: int) -> None:
        if position < self.kept:
            self._removed[:0] = self.given[position : self.kept]
            self.kept = position
        self._game.rewind(position)
        del self.given[position:]

    def undo(self, position: int) -> None:
        """Rewind, so that it can be redone."""
        self.undone, self.was_undo = (*self.given[position:], *self.undone), True
        self.rewind(position)

    def marks(self, since: int = 0) -> list[tuple[int, Mark]]:
        """Where each action began, oldest first."""
        return [(at, given.mark) for at, given in enumerate(self.given[since:], since) if given.mark]
