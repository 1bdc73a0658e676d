"""Choices, and the order in which instructions are followed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from simulator.language.amounts import Amount
from simulator.language.conditions import Condition
from simulator.language.costs import Cost
from simulator.language.expressions import ONE, Filter, Range, Ref, Selector
from simulator.language.node import Node
from simulator.language.vocabulary import Word

if TYPE_CHECKING:
    from simulator.language.effects import Program


class ChooseSource(Node, frozen=True):
    """609.7a: sets `the chosen source`."""

    choose: Literal["a source"]
    that_is: Filter | None = None


class ChoosePermanent(Node, frozen=True):
    """Sets `the chosen permanent`. It is not a target."""

    choose_permanent: Filter


class Pick(Node, frozen=True):
    """Does nothing but choose, or target."""

    pick: Selector


class PickEach(Node, frozen=True):
    """Each player, who is `the one`, picks an object for each filter. All of those become `the chosen`."""

    one_of_each: tuple[Filter, ...]
    among: Filter
    who: Selector = Ref.YOU
    optional: bool = False


class Name(Node, frozen=True):
    name_a: Word
    who: Selector = Ref.YOU
    except_: str | None = None


class Pay(Node, frozen=True):
    pay: Cost
    who: Selector = Ref.YOU
    choose_x: bool = False


class SetX(Node, frozen=True):
    x_is: Amount


class If(Node, frozen=True):
    if_: Condition
    then: Program
    else_: Program = ()


class May(Node, frozen=True):
    """The first instruction can be chosen only if it can be followed in full (608.2d)."""

    may: Program
    who: Selector = Ref.YOU
    then: Program = ()
    else_: Program = ()


class Attempt(Node, frozen=True):
    """ "If you do" and "if you can't", after something that is not optional."""

    attempt: Program
    then: Program = ()
    else_: Program = ()


class Unless(Node, frozen=True):
    """118.12a"""

    do: Program
    unless: Selector
    pays: Cost


class OneOf(Node, frozen=True):
    """A choice made on resolution, among the programs that can be followed."""

    one_of: tuple[Program, ...]
    who: Selector = Ref.YOU


class ForEach(Node, frozen=True):
    """Each in turn is `the one`."""

    for_each: Selector
    do: Program


class Repeat(Node, frozen=True):
    repeat: Program
    count: Amount


class Flip(Node, frozen=True):
    flip_and_win: Program
    or_lose: Program = ()


class Roll(Node, frozen=True):
    """The result is `that much`."""

    roll: int


class Act(Node, frozen=True):
    """A keyword action of glossary/actions.yaml. Each of those that take it is `the one`."""

    act: str
    of: Selector = Ref.YOU
    n: Amount = 1
    word: str = ""


class Note(Node, frozen=True):
    """Puts a deed on record, for triggers and for designations such as monstrous."""

    note: str
    of: Selector = Ref.THIS


USE_ITS_ABILITY = Note("use its ability")
"""603.2h: last in the `then` of a `may`, it marks an option that can be taken only once each turn."""


class Modal(Node, frozen=True):
    choose_one: tuple[Program, ...]
    count: Range = ONE
    repeats: bool = False
    unused: Literal["ever", "this turn"] | None = None
    costs: tuple[Cost, ...] = ()
    """One for each mode (702.172a)."""
    all_with: str | None = None
    """The casting option that chooses every mode (702.42a)."""
