"""Cards and their faces."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from simulator.language import abilities as a
from simulator.language.effects import Affect, Exile
from simulator.language.keywords import expand, keyword_of
from simulator.language.laws import Law
from simulator.language.mana import ANY_COLOUR, NO_MANA, ManaCost
from simulator.language.node import Node, walk
from simulator.language.replacements import AsEnters, InsteadOfDrawing, Replacement
from simulator.language.subtypes import EVERY_CREATURE_TYPE
from simulator.language.triggers import GetsCounters
from simulator.language.vocabulary import LAND_MANA, PERMANENT_TYPES, Colour, Zone

A = TypeVar("A")
_PLAIN_TYPES = frozenset({"Land", "Creature", "Artifact", "Enchantment"})
LAYOUTS = ("normal", "split", "adventure", "transform", "modal_dfc", "flip", "prepare")


class Abilities(Node, frozen=True, dict=True):
    """An object's abilities in printed order, sorted by kind on first use."""

    written: tuple[a.Ability, ...] = ()
    text: str = ""
    """An imported card's own words for the first `told` of them, and for its spell."""
    told: int = 0

    @cached_property
    def expanded(self) -> tuple[a.Ability, ...]:
        return tuple(each for ability in self.written for each in expand(ability))

    @cached_property
    def _by_kind(self) -> dict[type, list[Any]]:
        by_kind = defaultdict(list)
        for ability in self.expanded:
            by_kind[type(ability)].append(ability)
        return by_kind

    def of(self, kind: type[A]) -> list[A]:
        return self._by_kind[kind]

    @cached_property
    def keywords(self) -> frozenset[str]:
        return frozenset(filter(None, map(keyword_of, (*self.written, *self.expanded))))

    @cached_property
    def activated(self) -> list[a.Activated]:
        return self.of(a.Activated)

    @cached_property
    def triggered(self) -> list[a.Triggered]:
        return self.of(a.Triggered)

    @cached_property
    def continuous(self) -> list[Affect]:
        return self.of(Affect)

    @cached_property
    def replacements(self) -> list[Replacement]:
        return [ability for ability in self.expanded if isinstance(ability, Replacement)]

    @cached_property
    def laws(self) -> list[Law]:
        return [ability for ability in self.expanded if isinstance(ability, Law)]

    @cached_property
    def defines(self) -> list[a.Defines]:
        return self.of(a.Defines)

    @cached_property
    def own_flash(self) -> list[a.CastWith]:
        return [way for way in self.of(a.CastWith) if way.has_flash]

    @cached_property
    def protections(self) -> list[a.Protection]:
        return self.of(a.Protection)

    @cached_property
    def enchant(self) -> a.Enchant | None:
        return next(iter(self.of(a.Enchant)), None)

    @cached_property
    def last_chapter(self) -> int:
        """714.2d"""
        return max((each.when.reaching for each in self.triggered if isinstance(each.when, GetsCounters)), default=0)

    @cached_property
    def exiles_on_the_way_in(self) -> bool:
        """607.2b, 607.2q: what the card exiles as it is cast, or as it enters, is exiled with the permanent."""
        casting = (each for each in self.triggered if each.zone is Zone.STACK)
        early = (*self.of(a.AdditionalCost), *self.of(a.CastWith), *self.of(AsEnters), *casting)
        return "delve" in self.keywords or any(isinstance(node, Exile) for node in walk(early))

    @cached_property
    def zones(self) -> frozenset[str]:
        """113.6: where else but the battlefield any of them can be used, or can trigger."""
        placed = (each.zone for each in self.expanded if isinstance(each, a.Activated | a.Triggered | InsteadOfDrawing))
        zones = {*placed, *(way.from_ for way in self.of(a.CastWith) if way.from_)} - {Zone.BATTLEFIELD}
        return frozenset(Zone if "anywhere" in zones else zones) - {Zone.BATTLEFIELD, Zone.SIDEBOARD}


class Face(Node, frozen=True, dict=True):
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
    spell: a.Spell = a.Spell(())
    """What happens as it resolves. An Aura's is to target what it will enchant."""
    loyalty: int = 0
    """Or a battle's defense."""
    front_cost: ManaCost | None = None
    """712.8e: a back face has the mana value of the front."""
    manual: bool = False
    """Whether its players apply its text themselves."""
    doors: tuple[Face, ...] = ()
    """709.5b: both halves of a Room, whichever are unlocked."""
    prepares: Face | None = None
    """722.2b: its prepare spell."""
    flips_to: Face | None = None
    """710.2: what it is while it is flipped."""

    def has(self, keyword: str) -> bool:
        return keyword in self.abilities.keywords

    @cached_property
    def is_plain(self) -> bool:
        """Whether, as a permanent, it would only stand there, fight, or make mana."""
        if self.abilities.keywords or self.supertypes not in ((), ("Basic",)) or "Aura" in self.subtypes:
            return False
        only_mana = all(isinstance(each, a.Activated) and each.is_mana_ability for each in self.abilities.expanded)
        can_stand = self.toughness > 0 or "Creature" not in self.types
        return only_mana and can_stand and _PLAIN_TYPES.issuperset(self.types)

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.types)

    @property
    def mana_value(self) -> int:
        return (self.cost or self.front_cost or NO_MANA).value

    @property
    def type_line(self) -> str:
        types = " ".join(self.supertypes + self.types)
        subtypes = " ".join(subtype for subtype in self.subtypes if subtype != EVERY_CREATURE_TYPE)
        return f"{types} — {subtypes}" if subtypes else types


class Card(Struct, frozen=True, dict=True, cache_hash=True):
    name: str
    layout: str
    faces: tuple[Face, ...]
    source: str
    """Its YAML form as JSON, from which a journal can read it again."""

    @cached_property
    def front(self) -> Face:
        """Its characteristics in a hand, library, graveyard or exile. A split card has both halves' (709.4)."""
        if self.layout != "split":
            return self.faces[0]
        first, second = self.faces[0].doors or self.faces
        return Face(
            self.name,
            (first.cost or NO_MANA) + (second.cost or NO_MANA),
            tuple(colour for colour in Colour if colour in first.colours + second.colours),
            types=tuple(dict.fromkeys(first.types + second.types)),
            subtypes=tuple(dict.fromkeys(first.subtypes + second.subtypes)),
            abilities=Abilities(tuple(dict.fromkeys(first.abilities.written + second.abilities.written))),
            manual=first.manual,
            doors=self.faces[0].doors,
        )

    @cached_property
    def reaches_outside(self) -> bool:
        """Whether it speaks of cards outside the game."""
        return bool(re.search(r'"zone": "sideboard"|"act": "learn"', self.source))

    @cached_property
    def colour_identity(self) -> str:
        """903.4: as letters of WUBRG."""
        source = re.sub(r"\([^()]*\)", "", self.source.replace(str(ANY_COLOUR), ""))  # 903.4c
        symbols = "".join(re.findall(r"\{[0-9A-Z/]+\}", source))
        symbols += "".join(LAND_MANA.get(subtype, "") for face in self.faces for subtype in face.subtypes)
        colours = {colour.name for face in self.faces for colour in face.colours}
        return "".join(colour.name for colour in Colour if colour.name in symbols or colour.name in colours)
