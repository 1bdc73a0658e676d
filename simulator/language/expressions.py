"""Which objects and players a card speaks of: filters, and the selectors built on them."""

from __future__ import annotations

import re
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from simulator.language.mana import ManaCost
from simulator.language.node import Node
from simulator.language.vocabulary import CARD_TYPES, SUPERTYPES, Cause, Colour, Status, Zone

if TYPE_CHECKING:
    from simulator.language.amounts import Amount
    from simulator.language.conditions import Condition

_WORDS = {str(each).lower(): each for each in (*Colour, *Status, *CARD_TYPES, *SUPERTYPES)}


class Quality(Node, frozen=True):
    """One word of a filter: a colour, a status, or a capitalised type, supertype or subtype."""

    word: str
    negated: bool = False

    @classmethod
    def parse(cls, text: str) -> Quality:
        word = re.sub("^non-?", "", text)
        if word.lower() not in _WORDS and not word[:1].isupper():
            raise ValueError(f"unknown word {text!r} in a filter (a subtype starts with a capital)")
        return cls(_WORDS.get(word.lower(), word.replace("_", " ")), negated=word != text)

    def __str__(self) -> str:
        return "non-" * self.negated + self.word.replace(" ", "_")


class Qualities(Node, frozen=True):
    """Every word must fit, and `|` separates alternatives: `attacking|blocking creature`."""

    all_of: tuple[tuple[Quality, ...], ...] = ()

    @classmethod
    def parse(cls, text: str) -> Qualities:
        words = "creature|planeswalker|battle|player" if text == "any" else text  # 115.4
        if not words.split():
            raise ValueError("a filter needs at least one word")
        return cls(tuple(tuple(map(Quality.parse, word.split("|"))) for word in words.split()))

    def __str__(self) -> str:
        return " ".join("|".join(map(str, any_of)) for any_of in self.all_of)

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


ONE = Range(1, 1)
AT_LEAST_ONE = Range(1)
NONE = Range(0, 0)


class Filter(Node, frozen=True, dict=True):
    is_: Qualities
    controller: Pattern | None = None
    owner: Pattern | None = None
    zone: Zone | None = None
    """Where to look. By default the battlefield, or the stack for a spell or ability."""
    with_: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    power: Range | None = None
    toughness: Range | None = None
    mana_value: Range | None = None
    damaged_this_turn_by: Selector | None = None
    that: tuple[Test, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Filter:
        return cls(Qualities.parse(text))

    @cached_property
    def has_details(self) -> bool:
        """Whether it asks for more than its words, a controller and further tests."""
        return self != Filter(self.is_, self.controller, that=self.that)

    @cached_property
    def pool(self) -> Selector | None:
        """What it picks from, if that is a group and not a zone."""
        return next((test.among for test in self.that if isinstance(test, Among)), None)

    @cached_property
    def alternatives(self) -> tuple[Filter, ...]:
        return next((test.either for test in self.that if isinstance(test, Either)), ())

    @cached_property
    def zones(self) -> tuple[Zone, ...]:
        if self.zone:
            return (self.zone,)
        if self.is_.mentions(Status.SPELL, Status.ABILITY):
            return (Zone.STACK,)
        return tuple(dict.fromkeys(zone for each in self.alternatives for zone in each.zones)) or (Zone.BATTLEFIELD,)

    @cached_property
    def takes_players(self) -> bool:
        named = self.is_.mentions(Status.PLAYER, Status.OPPONENT)
        return named or any(each.takes_players for each in self.alternatives)

    @cached_property
    def takes_only_players(self) -> bool:
        return any(all(q.word in (Status.PLAYER, Status.OPPONENT) for q in any_of) for any_of in self.is_.all_of)


# Further tests of a filter


class Either(Node, frozen=True):
    either: tuple[Filter, ...]


class Among(Node, frozen=True):
    among: Selector


class OtherThan(Node, frozen=True):
    other_than: Pattern


class Named(Node, frozen=True):
    named: str


class AttachedTo(Node, frozen=True):
    attached_to: Pattern


class Bearing(Node, frozen=True):
    """Enchanted or equipped."""

    bearing: Pattern


class Shares(Node, frozen=True):
    shares: Literal["colour", "creature type", "card type", "name"]
    with_: Selector


class Targeting(Node, frozen=True):
    targets: Pattern
    only: bool = False


class TargetCount(Node, frozen=True):
    """115.9a: an object that is chosen twice counts twice, and so does one that has gone."""

    target_count: int


class InCombatWith(Node, frozen=True):
    role: Literal["attacking", "blocking", "blocked by"]
    whom: Pattern


class Costs(Node, frozen=True):
    """Its mana cost is just these symbols."""

    mana_cost: ManaCost


class Makes(Node, frozen=True):
    """106.7"""

    could_produce: Literal["W", "U", "B", "R", "G", "C"]


class NextSpell(Node, frozen=True):
    """The first such spell that you cast after this has resolved."""

    next_spell: Filter


class Where(Node, frozen=True):
    """A condition about `the candidate`."""

    where: Condition


Test: TypeAlias = (
    Either | Among | OtherThan | Named | AttachedTo | Bearing | Shares | Targeting | InCombatWith | Costs | NextSpell
    | TargetCount | Makes | Where
)  # fmt: skip

# Selectors


class Ref(StrEnum):
    """Something that the spell or ability already has at hand."""

    THIS = "this"
    YOU = "you"
    ENCHANTED = "enchanted"
    EQUIPPED = "equipped"
    ACTIVE_PLAYER = "the active player"
    DEFENDING_PLAYER = "defending player"
    MONARCH = "the monarch"
    EXILED_WITH_THIS = "what this exiled"
    """607.2a"""
    THAT_OBJECT = "that object"
    """What the triggering event was about."""
    OTHER_OBJECT = "the other object"
    """The second object of the triggering event, such as the blocker or the source of the damage."""
    THAT_PLAYER = "that player"
    THAT_CARD = "that card"
    """What the object that was just moved has become (400.7)."""
    SACRIFICED = "the sacrificed"
    CHOSEN_SOURCE = "the chosen source"
    CHOSEN_PERMANENT = "the chosen permanent"
    CHOSEN = "the chosen"
    """What the latest `some` or search picked."""
    THOSE = "those"
    """The latest group that an instruction acted on."""
    SEEN = "the seen"
    """The cards last looked at or revealed."""
    REST = "the rest"
    """Those of them that have stayed where they were."""
    THE_ONE = "the one"
    """Each in turn of the players or objects that an instruction is for."""
    CANDIDATE = "the candidate"


class Target(Node, frozen=True):
    target: Filter
    count: Range = ONE
    order: int = 0
    """Targets are chosen in reading order, but a lower order comes first."""
    alike: Literal["one owner", "one controller", "different controllers"] | None = None
    slot: Annotated[int, "internal"] = 0


class Mention(StrEnum):
    """A later mention of a target. Reading a card turns it into `Targeted`."""

    LATEST = "the target"


class NthTarget(Node, frozen=True):
    """Likewise, counting from 1."""

    that_target: int


class Targeted(Node, frozen=True):
    target: Annotated[Target, "internal"]


class Each(Node, frozen=True):
    each: Filter


class Some(Node, frozen=True):
    """Objects that are chosen as an instruction is followed, or a cost is paid. Each chooser is `the one`."""

    some: Filter
    count: Range = ONE
    chosen_by: Selector = Ref.YOU
    at_random: bool = False
    total_power: int = 0
    total_mana_value: int = 0
    mana_value_within: int | None = None
    """The most that their mana values may add up to."""
    in_order_to: Literal["crew", "saddle"] | None = None


class Top(Node, frozen=True):
    """The top cards of a library."""

    top: Amount
    of: Selector = Ref.YOU


class ThisWay(Node, frozen=True):
    """What this spell or ability has moved so far, costs included, for a cause or to a zone."""

    this_way: Cause | Zone
    latest: bool = False


class ControllerOf(Node, frozen=True):
    controller_of: Selector


class OwnerOf(Node, frozen=True):
    owner_of: Selector


class AllOf(Node, frozen=True):
    """Written as a list."""

    selectors: tuple[Selector, ...]


class Fixed(Node, frozen=True):
    """What a choice has come to. Only the engine makes one."""

    entities: Annotated[tuple[int, ...], "internal"]


Selector: TypeAlias = (
    Ref | Mention | Target | NthTarget | Targeted | Each | Some | Top | ThisWay | ControllerOf | OwnerOf | AllOf | Fixed
)
Pattern: TypeAlias = Annotated[Selector, "pattern"]
"""A selector that something is compared with. A bare filter may stand for `each` of it."""


def each(words: str) -> Each:
    return Each(Filter.parse(words))


def filter_of(selector: object) -> Filter | None:
    match selector:
        case Target(which) | Targeted(Target(which)) | Each(which) | Some(which):
            return which
    return None


_JUST_ONE = (
    Ref.THIS, Ref.YOU, Ref.THAT_PLAYER, Ref.ACTIVE_PLAYER, Ref.MONARCH, Ref.ENCHANTED, Ref.EQUIPPED,
    Ref.THE_ONE, Ref.THAT_OBJECT, Ref.OTHER_OBJECT,
)  # fmt: skip


def names_just_one(selector: object) -> bool:
    """An instruction for just one goes through nothing in turn, so it leaves `the one` to a loop around it."""
    match selector:
        case Target(_, count) | Targeted(Target(_, count)):
            return count.at_most == 1
        case ControllerOf(inner) | OwnerOf(inner):
            return names_just_one(inner)
    return selector in _JUST_ONE


def is_player(selector: object) -> bool | None:
    """Whether it names only players, or only objects. None if it could be either."""
    if which := filter_of(selector):
        return which.takes_only_players or (None if which.takes_players else False)
    match selector:
        case AllOf(parts):
            kinds = set(map(is_player, parts))
            return kinds.pop() if len(kinds) == 1 else None
        case ControllerOf() | OwnerOf():
            return True
        case Ref.THE_ONE | Ref.CANDIDATE | Ref.CHOSEN | Ref.ENCHANTED:
            return None
        case Ref():
            return selector in (Ref.YOU, Ref.THAT_PLAYER, Ref.ACTIVE_PLAYER, Ref.DEFENDING_PLAYER, Ref.MONARCH)
    return False if isinstance(selector, Top | ThisWay) else None
