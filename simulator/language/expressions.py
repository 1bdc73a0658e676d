"""The parts of a card that have a value: which objects, how many, and whether."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import Annotated, TypeAlias

from simulator.language.node import Node
from simulator.language.vocabulary import CARD_TYPES, SUPERTYPES, Colour, Keyword, Status, Zone

# Which objects


class Quality(Node, frozen=True):
    """One word of a filter: a colour, a status, or a capitalised type, supertype or subtype."""

    word: str
    negated: bool = False

    @classmethod
    def parse(cls, text: str) -> Quality:
        word = re.sub("^non-?", "", text)
        known = {str(each).lower(): each for each in (*Colour, *Status, *CARD_TYPES, *SUPERTYPES)}
        if word.lower() not in known and not word[:1].isupper():
            raise ValueError(f"unknown word {text!r} in a filter (a subtype starts with a capital)")
        return cls(known.get(word.lower(), word), negated=word != text)


class Qualities(Node, frozen=True):
    """Every word must fit, and `|` separates alternatives: `attacking|blocking creature`."""

    all_of: tuple[tuple[Quality, ...], ...] = ()

    @classmethod
    def parse(cls, text: str) -> Qualities:
        words = "creature|planeswalker|battle|player" if text == "any" else text  # 115.4
        if not words.split():
            raise ValueError("a filter needs at least one word")
        return cls(tuple(tuple(map(Quality.parse, word.split("|"))) for word in words.split()))

    def mentions(self, *words: str) -> bool:
        return any(each.word in words and not each.negated for any_of in self.all_of for each in any_of)


class Range(Node, frozen=True):
    at_least: Amount = 0
    at_most: Amount | None = None

    @classmethod
    def parse(cls, text: str) -> Range:
        match [int(word) if word.isdecimal() else word for word in text.split()]:
            case [int(exactly)]:
                return cls(exactly, exactly)
            case [int(least), "or", "more"]:
                return cls(least)
            case [int(most), "or", "less"] | ["up", "to", int(most)]:
                return cls(0, most)
            case [int(least), "to", int(most)] if least <= most:
                return cls(least, most)
            case ["any", "number"]:
                return cls()
        raise ValueError(f"expected N, N or more, N or less, up to N, N to M, or any number; not {text!r}")


class Filter(Node, frozen=True):
    is_: Qualities
    controller: Pattern | None = None
    owner: Pattern | None = None
    zone: Zone | None = None
    """Where to look. By default the battlefield, or the stack for a spell."""
    with_: tuple[Keyword, ...] = ()
    without: tuple[Keyword, ...] = ()
    power: Range | None = None
    toughness: Range | None = None
    mana_value: Range | None = None
    damaged_this_turn_by: Selector | None = None

    @classmethod
    def parse(cls, text: str) -> Filter:
        return cls(Qualities.parse(text))


class Ref(StrEnum):
    """Something that the spell or ability already has at hand."""

    THIS = "this"
    YOU = "you"
    ENCHANTED = "enchanted"
    EQUIPPED = "equipped"
    THAT_OBJECT = "that object"
    """What the triggering event was about."""
    THAT_PLAYER = "that player"
    THAT_CARD = "that card"
    """What the object that was just moved has become (400.7)."""
    SACRIFICED = "the sacrificed"
    CHOSEN_SOURCE = "the chosen source"
    CHOSEN_PERMANENT = "the chosen permanent"


ONE = Range(1, 1)


class Target(Node, frozen=True):
    target: Filter
    count: Range = ONE
    slot: Annotated[int, "internal"] = 0


class Mention(StrEnum):
    """A later mention of a target. Reading a card turns it into `Targeted`."""

    LATEST = "the target"


class Targeted(Node, frozen=True):
    target: Annotated[Target, "internal"]


class Each(Node, frozen=True):
    each: Filter


class ControllerOf(Node, frozen=True):
    controller_of: Selector


class OwnerOf(Node, frozen=True):
    owner_of: Selector


class AllOf(Node, frozen=True):
    """Written as a list."""

    selectors: tuple[Selector, ...]


Selector: TypeAlias = Ref | Mention | Target | Targeted | Each | ControllerOf | OwnerOf | AllOf
Pattern: TypeAlias = Annotated[Selector, "pattern"]
"""A selector that something is compared with. A bare filter may stand for `each` of it."""

# How many


class Variable(StrEnum):
    X = "X"
    THAT_MUCH = "that much"
    EXTRA_TARGETS = "targets beyond the first"


class Count(Node, frozen=True):
    count: Filter


class PowerOf(Node, frozen=True):
    power_of: Selector


class ToughnessOf(Node, frozen=True):
    toughness_of: Selector


class Minus(Node, frozen=True):
    minus: Amount


Amount: TypeAlias = int | Variable | Count | PowerOf | ToughnessOf | Minus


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


# Whether


class Exists(Node, frozen=True):
    exists: Filter
    count: Range = Range(1)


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


Condition: TypeAlias = Exists | LifeIs | DiedThisTurn | AttackedThisTurn | ActivatedThisTurn | HasNoCounters
