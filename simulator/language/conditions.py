"""Whether."""

from __future__ import annotations

from typing import Literal, TypeAlias

from simulator.language.amounts import Amount
from simulator.language.expressions import AT_LEAST_ONE, Filter, Pattern, Range, Ref, Selector
from simulator.language.node import Node
from simulator.language.vocabulary import Step, Zone


class Exists(Node, frozen=True):
    exists: Filter
    count: Range = AT_LEAST_ONE


class Compare(Node, frozen=True):
    value: Amount
    is_: Range = AT_LEAST_ONE


class Fits(Node, frozen=True):
    """Whether any of them fits. With `was`, as it was before this spell or ability moved it."""

    object: Selector
    is_: Filter
    was: bool = False


class LifeIs(Node, frozen=True):
    your_life: Range


class DiedThisTurn(Node, frozen=True):
    died_this_turn: Filter


class AttackedThisTurn(Node, frozen=True):
    attacked_this_turn: Selector


class ActivatedThisTurn(Node, frozen=True):
    """How often this ability of this object has been activated."""

    activated_this_turn: Range


class HasNoCounters(Node, frozen=True):
    no_counters: str


class During(Node, frozen=True):
    turn_of: Pattern
    steps: tuple[Step, ...] = ()


class WasCast(Node, frozen=True):
    """For a spell, or the spell that a permanent was."""

    was_cast: Selector = Ref.THIS
    from_: Zone | None = None
    by: Pattern | None = None
    foretold: bool = False
    """702.143c: as a foretold card, for whatever cost."""


class Arrived(Node, frozen=True):
    """Whether an object came to where it is during this turn."""

    arrived_this_turn: Selector
    from_: Zone | None = None


class NewlyControlled(Node, frozen=True):
    """702.30a: whether it came under your control since the beginning of your last upkeep."""

    newly_controlled: Selector


class TimeOfDay(Node, frozen=True):
    it_is: Literal["day", "night"]


class Not(Node, frozen=True):
    not_: Condition


class AllHold(Node, frozen=True):
    all: tuple[Condition, ...]


class AnyHolds(Node, frozen=True):
    any: tuple[Condition, ...]


Condition: TypeAlias = (
    Exists | Compare | Fits | LifeIs | DiedThisTurn | AttackedThisTurn | ActivatedThisTurn | HasNoCounters | During
    | WasCast | Arrived | NewlyControlled | TimeOfDay | Not | AllHold | AnyHolds
)  # fmt: skip


class AsLongAs(Node, frozen=True):
    """611.2b: a duration that ends for good when its condition stops holding."""

    as_long_as: Condition


def negation(condition: Condition) -> Condition:
    return condition.not_ if isinstance(condition, Not) else Not(condition)


def both(first: Condition | None, second: Condition) -> Condition:
    return second if first is None else AllHold((first, second))
