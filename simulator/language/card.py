"""Cards and their faces."""

from __future__ import annotations

from functools import cached_property
from typing import TypeVar

from msgspec import Struct

from simulator.language.abilities import Ability, Activated, Defines, Enchant, Protection, Spell, Triggered
from simulator.language.effects import Affect
from simulator.language.keywords import expand
from simulator.language.mana import ManaCost
from simulator.language.node import Node
from simulator.language.replacements import Replacement
from simulator.language.vocabulary import PERMANENT_TYPES, Colour, Keyword

A = TypeVar("A")


class Abilities(Node, frozen=True, dict=True):
    """An object's abilities in printed order, sorted by kind on first use."""

    written: tuple[Ability, ...] = ()

    @cached_property
    def _expanded(self) -> tuple[Ability, ...]:
        return tuple(map(expand, self.written))

    def of(self, kind: type[A]) -> list[A]:
        return [ability for ability in self._expanded if isinstance(ability, kind)]

    @cached_property
    def keywords(self) -> frozenset[Keyword]:
        return frozenset(ability for ability in self.written if isinstance(ability, Keyword))

    @cached_property
    def activated(self) -> list[Activated]:
        return self.of(Activated)

    @cached_property
    def triggered(self) -> list[Triggered]:
        return self.of(Triggered)

    @cached_property
    def continuous(self) -> list[Affect]:
        return self.of(Affect)

    @cached_property
    def replacements(self) -> list[Replacement]:
        return [ability for ability in self.written if isinstance(ability, Replacement)]

    @cached_property
    def defines(self) -> list[Defines]:
        return self.of(Defines)

    @cached_property
    def protections(self) -> list[Protection]:
        return self.of(Protection)

    @cached_property
    def enchant(self) -> Enchant | None:
        return next(iter(self.of(Enchant)), None)


class Face(Node, frozen=True):
    """A set of characteristics (109.3): as printed, or as the layers leave them."""

    name: str
    cost: ManaCost | None = None
    colours: tuple[Colour, ...] = ()
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: int = 0
    toughness: int = 0
    abilities: Abilities = Abilities()
    spell: Spell = Spell(())
    """What happens as it resolves. An Aura's is to target what it will enchant."""

    def has(self, keyword: Keyword) -> bool:
        return keyword in self.abilities.keywords

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.types)

    @property
    def type_line(self) -> str:
        types = " ".join(self.supertypes + self.types)
        return f"{types} — {' '.join(self.subtypes)}" if self.subtypes else types


class Card(Struct, frozen=True):
    name: str
    layout: str
    faces: tuple[Face, ...]
    source: str
    """Its YAML form as JSON, from which a journal can read it again."""
