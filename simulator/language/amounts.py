"""How many. Every number on a card is an amount, so any of them can be X or a count."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import TYPE_CHECKING, Literal, TypeAlias

from simulator.language.expressions import Filter, Ref, Selector
from simulator.language.node import Node
from simulator.language.triggers import Trigger
from simulator.language.vocabulary import ANY_COUNTER, Colour

if TYPE_CHECKING:
    from simulator.language.conditions import Condition


class Variable(StrEnum):
    X = "X"
    THAT_MUCH = "that much"
    EXTRA_TARGETS = "targets beyond the first"
    EXTRA_MODES = "modes beyond the first"
    REMOVED = "the counters removed"
    STARTING_LIFE = "your starting life total"
    RESOLUTIONS = "the times this ability has resolved this turn"
    PARTY = "the size of your party"


class Count(Node, frozen=True):
    count: Filter


class PowerOf(Node, frozen=True):
    power_of: Selector


class ToughnessOf(Node, frozen=True):
    toughness_of: Selector


class ManaValueOf(Node, frozen=True):
    mana_value_of: Selector


class LifeOf(Node, frozen=True):
    life_of: Selector


class CountersOn(Node, frozen=True):
    counters_on: Selector
    kind: str = ANY_COUNTER


class Devotion(Node, frozen=True):
    devotion: tuple[Colour, ...]


class Distinct(Node, frozen=True):
    distinct: Literal["colours", "card types", "basic land types", "names", "mana values", "powers"]
    among: Selector


class Extreme(Node, frozen=True):
    """The greatest or least that an amount is for any `candidate`."""

    the: Literal["greatest", "least"]
    of: Amount
    among: Selector


TWO_KICKERS = ("kicker1", "kicker2")
"""702.33b: the options of a spell that has two. Each counts as `kicker` too."""


class TimesPaid(Node, frozen=True):
    """For a spell, or the spell that a permanent was."""

    times_paid: str
    for_: Selector = Ref.THIS

    def among(self, options: tuple[str, ...]) -> int:
        return sum(each == self.times_paid or (self.times_paid == "kicker" and each in TWO_KICKERS) for each in options)


class Spent(Node, frozen=True):
    """The mana that was spent to cast something: all of it, its colours, or one kind."""

    spent: Literal["mana", "colours", "W", "U", "B", "R", "G", "C"]
    on: Selector = Ref.THIS


class Span(StrEnum):
    THIS_TURN = "this turn"
    LAST_TURN = "last turn"
    THIS_COMBAT = "this combat"
    THIS_STEP = "this step"
    THIS_WAY = "this way"
    THIS_GAME = "this game"


class History(Node, frozen=True):
    """How often something has happened. With `total`, the sum of each time's `that much`."""

    times: Trigger
    span: Span = Span.THIS_TURN
    total: bool = False
    before: Selector | None = None
    """A spell. Only what came before it was cast counts."""


class Minus(Node, frozen=True):
    minus: Amount


class Sum(Node, frozen=True):
    sum: tuple[Amount, ...]


class Product(Node, frozen=True):
    product: tuple[Amount, ...]


class Fraction(Node, frozen=True):
    divide: Amount
    by: int = 2
    round_up: bool = False


class Exponent(Node, frozen=True):
    raise_: int
    to: Amount


class Provided(Node, frozen=True):
    """1 if a condition holds, and otherwise 0."""

    provided: Condition


Amount: TypeAlias = (
    int | Variable | Count | PowerOf | ToughnessOf | ManaValueOf | LifeOf | CountersOn | Devotion | Distinct | Extreme
    | TimesPaid | Spent | History | Minus | Sum | Product | Fraction | Exponent | Provided
)  # fmt: skip


def times(factor: Amount, other: Amount) -> Amount:
    """
    >>> times(2, 3), times(1, Variable.X).value
    (6, 'X')
    """
    if isinstance(factor, int) and isinstance(other, int):
        return factor * other
    if factor in (0, 1, -1):
        return 0 if factor == 0 else other if factor == 1 else Minus(other)
    return factor if other == 1 else Product((factor, other))


class Size(Node, frozen=True):
    power: Amount
    toughness: Amount

    @classmethod
    def parse(cls, text: str) -> Size:
        halves = re.fullmatch(r"([+-]?(?:[0-9]{1,4}|X))/([+-]?(?:[0-9]{1,4}|X))", text)
        if not halves:
            raise ValueError(f"expected a size such as +1/+1, not {text!r}")
        with_x: dict[str, Amount] = {"X": Variable.X, "+X": Variable.X, "-X": Minus(Variable.X)}
        return cls(*(with_x[half] if half in with_x else int(half) for half in halves.groups()))
