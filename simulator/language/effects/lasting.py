"""Instructions whose effects last, or wait."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from simulator.language.amounts import Size
from simulator.language.conditions import AsLongAs, Condition
from simulator.language.expressions import Filter, Selector
from simulator.language.laws import CombatRule, Law
from simulator.language.node import Node
from simulator.language.replacements import Replacement
from simulator.language.triggers import Trigger
from simulator.language.vocabulary import Colour, Duration, Rule

if TYPE_CHECKING:
    from simulator.language.abilities import Ability, Spell
    from simulator.language.card import Face
    from simulator.language.effects import Program

Until: TypeAlias = Duration | AsLongAs


class Affect(Node, frozen=True):
    """A continuous effect. As a static ability it may have a `while`; as an instruction it has an `until`.

    Each permanent is `the one` for the sizes.
    """

    affect: Selector
    copies: Selector | None = None
    copied: Annotated[Face | None, "internal"] = None
    controlled_by: Selector | None = None
    replaces_word: Annotated[tuple[str, str] | None, "internal"] = None
    name: str | None = None
    types: tuple[str, ...] = ()
    adds_types: tuple[str, ...] = ()
    """Card types and supertypes."""
    loses_types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    """They replace its creature types, or its land types if they are basic land types."""
    adds_subtypes: tuple[str, ...] = ()
    colours: tuple[Colour, ...] | None = None
    adds_colours: tuple[Colour, ...] = ()
    takes_chosen: Literal["colour", "colour too", "type", "type too"] | None = None
    no_cost: bool = False
    """Only as an exception to a copy."""
    loses: Literal["all abilities"] | tuple[str, ...] = ()
    gains: tuple[Ability, ...] = ()
    base: Size | None = None
    gets: Size | None = None
    for_each: Filter | None = None
    """Multiplies `gets`."""
    switch: bool = False
    rules: tuple[Rule | CombatRule, ...] = ()
    while_: Condition | None = None
    until: Until | None = None
    keeps: tuple[Literal["this ability", "its name", "its colours"], ...] = ()
    """Only as an exception to a copy."""
    base_toughness: Annotated[int | None, "internal"] = None
    loses_creature_types: bool = False
    for_good: bool = False
    """113.11: whether it also can't gain what it loses."""
    everywhere: bool = False
    """Whether a static ability's types and colours are also for spells, and for cards in other zones."""
    variants_among: Filter | None = None
    """An instruction gives the keywords of `gains` in the forms that these have them, such as hexproof from white."""


class Regenerate(Node, frozen=True):
    regenerate: Selector


class ChangeText(Node, frozen=True):
    """Replace one colour word or basic land type with another (612)."""

    change_text: Selector


class Decree(Node, frozen=True):
    """A replacement effect or a change to the rules, for a while."""

    this_turn: Replacement | Law
    until: Until = Duration.END_OF_TURN


class Delay(Node, frozen=True):
    """603.7: instructions that wait for the next time something happens, or for `each_time`."""

    next_time: Trigger
    do: Program
    until: Duration = Duration.FOREVER
    each_time: bool = False


class Reflex(Node, frozen=True):
    """603.12: "when you do". It triggers at once, and has targets of its own."""

    trigger_now: Spell
