"""The one type of cost, for spells and abilities alike."""

from __future__ import annotations

from simulator.language.expressions import Pattern
from simulator.language.mana import NO_MANA, ManaCost, symbols
from simulator.language.node import Node


class Symbols(Node, frozen=True):
    """Mana, and perhaps the tap symbol."""

    mana: ManaCost = NO_MANA
    tap: bool = False

    @classmethod
    def parse(cls, text: str) -> Symbols:
        written = symbols(text)
        return cls(ManaCost.of([symbol for symbol in written if symbol != "T"]), "T" in written)


class Cost(Node, frozen=True):
    pay: Symbols = Symbols()
    life: int = 0
    sacrifice: Pattern | None = None
    discard: int = 0
    remove_counter: str | None = None

    @classmethod
    def parse(cls, text: str) -> Cost:
        return cls(Symbols.parse(text))


FREE = Cost()
