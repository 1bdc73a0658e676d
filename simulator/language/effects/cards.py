"""Instructions about hands and libraries."""

from __future__ import annotations

from typing import Literal

from simulator.language.amounts import Amount
from simulator.language.expressions import ONE, Filter, Range, Ref, Selector
from simulator.language.node import Node
from simulator.language.vocabulary import Zone


class Draw(Node, frozen=True):
    draw: Amount
    who: Selector = Ref.YOU


class Mill(Node, frozen=True):
    mill: Amount
    who: Selector = Ref.YOU


class Discard(Node, frozen=True):
    discard: Amount
    who: Selector = Ref.YOU


class DiscardCards(Node, frozen=True):
    discard_cards: Selector
    at_once: bool = False


class DiscardChosen(Node, frozen=True):
    """A player reveals their hand and discards the card of your choice."""

    choose_to_discard: Filter
    from_: Selector


class Scry(Node, frozen=True):
    scry: Amount
    who: Selector = Ref.YOU


class Surveil(Node, frozen=True):
    surveil: Amount


class Look(Node, frozen=True):
    look_at: Selector
    who: Selector = Ref.YOU


class Reveal(Node, frozen=True):
    reveal: Selector


class RevealUntil(Node, frozen=True):
    """From the top of a library. All are `the seen`, and the card that fits is `the chosen`."""

    reveal_until: Filter
    who: Selector = Ref.YOU
    exiling: bool = False


class Find(Node, frozen=True):
    """701.23: search, and make what is found `the chosen`."""

    find: Filter
    count: Range = ONE
    who: Selector = Ref.YOU
    of: Selector | None = None
    """Whose zones they search; by default their own."""
    zones: tuple[Zone, ...] = (Zone.LIBRARY,)
    more: bool = False
    """Whether it adds to what was found before."""
    every: bool = False
    """701.23b: whether it is for all that fit, so that those in plain sight must be found."""
    all_zones: bool = False
    """Whether they must search their own library as well: "and", not "and/or"."""


class Search(Node, frozen=True):
    """Search your library for a card, and shuffle."""

    search: Filter
    to: Literal[Zone.HAND, Zone.BATTLEFIELD]
    tapped: bool = False
    reveal: bool = False


class Shuffle(Node, frozen=True):
    shuffle: Selector
    if_searched: bool = False
