"""An engine as the comparison drives it, and the choices that it makes in either engine."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

X = 2
"""The value of X, where there is a choice."""


class Unmatched(Exception):
    """A question that can't be answered in the same way in both engines. The position is played no further."""


class Side(ABC):
    """Each engine lists its own options, and both rank them alike. So a wrong list shows up as another outcome.

    Objects go by the engine's own IDs, and seats are 1 and 2.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.offers: list[str] = []
        """The attacks and blocks that the engine has allowed since this was last emptied."""

    @abstractmethod
    def label(self, thing: int) -> str:
        """Its name and whose it is."""

    @abstractmethod
    def state(self, thing: int) -> str:
        """What tells apart two things with one label."""

    @abstractmethod
    def facts(self) -> list[str]: ...

    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def cast(self, seat: int, name: str) -> bool:
        """Whether it could be cast, from any zone. It is kicked if it can be."""

    @abstractmethod
    def activate(self, seat: int, name: str) -> bool:
        """Whether one of the permanent's abilities, other than mana abilities, could be activated."""

    @abstractmethod
    def resolve(self) -> None:
        """Pass until the stack is empty."""

    @abstractmethod
    def next_main_phase(self) -> None:
        """Pass until then, attacking and blocking on the way."""

    @abstractmethod
    def has_just_acted(self, seat: int) -> bool:
        """Whether that seat has priority, with something on the stack."""

    def respond(self, seat: int, name: str) -> bool:
        return self.has_just_acted(3 - seat) and self.cast(seat, name)

    def luck(self, about: object) -> float:
        return random.Random(f"{self._seed} {about}").random()

    def ranked(self, things: Iterable[int], salt: str = "") -> list[int]:
        return sorted(things, key=lambda thing: (self.luck(salt + self.label(thing)), self.state(thing), thing))

    def favourite_modes(self, modes: Iterable[int], count: int) -> list[int]:
        return sorted(sorted(modes, key=self.luck)[:count])

    def attacks(self, able: Mapping[int, Iterable[int]]) -> list[list[tuple[int, int]]]:
        """Declarations to try in turn: most creatures, then all of them, then none."""
        self.offers += (f"{self.label(each)} may attack {self.label(other)}" for each in able for other in able[each])
        everyone = [(each, self.ranked(able[each])[0]) for each in self.ranked(able) if able[each]]
        return [[pair for pair in everyone if self.luck(f"attack {self.label(pair[0])}") < 0.75], everyone, []]

    def blocks(self, able: Mapping[int, Iterable[int]]) -> list[list[tuple[int, int]]]:
        """Declarations to try in turn: most creatures, then none."""
        self.offers += (f"{self.label(each)} may block {self.label(other)}" for each in able for other in able[each])
        keen = [each for each in self.ranked(able) if able[each] and self.luck(f"block {self.label(each)}") < 0.7]
        return [[(each, self.ranked(able[each], self.label(each))[0]) for each in keen], []]

    def shares(self, amount: int, enough: Mapping[int, int], *, may_overflow: bool = False) -> dict[int, int]:
        """Enough for each in order of rank, and the rest to the last."""
        given = {}
        for each in self.ranked(enough):
            given[each] = min(amount, enough[each])
            amount -= given[each]
        if not may_overflow:
            given[each] += amount
        return given
