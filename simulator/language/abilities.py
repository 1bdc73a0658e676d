"""The abilities that an object can have."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from simulator.language.amounts import Amount, Size
from simulator.language.conditions import Condition
from simulator.language.costs import FREE, Cost
from simulator.language.effects import AddMana, Affect, Modal, Program
from simulator.language.expressions import Filter, Target, Targeted
from simulator.language.laws import Law
from simulator.language.node import Node, walk
from simulator.language.replacements import Replacement
from simulator.language.triggers import TappedForMana, Trigger, simple_events
from simulator.language.vocabulary import Keyword, Zone


class Instructions(Node, frozen=True, dict=True):
    """What goes on the stack: a spell's text, or an activated or triggered ability."""

    do: Program

    @cached_property
    def modal(self) -> Modal | None:
        return self.do[0] if self.do and isinstance(self.do[0], Modal) else None

    @cached_property
    def modes(self) -> tuple[Program, ...]:
        """The programs to choose from (700.2). There is one, unless it is modal."""
        return self.modal.choose_one if self.modal else (self.do,)

    @cached_property
    def targets(self) -> tuple[tuple[Target, ...], ...]:
        """For each mode, its targets in the order of their slots."""
        modes = (walk(mode, (Instructions, Targeted)) for mode in self.modes)
        found = ({node.slot: node for node in nodes if isinstance(node, Target)} for nodes in modes)
        return tuple(tuple(targets[slot] for slot in sorted(targets)) for targets in found)

    @cached_property
    def adds_mana(self) -> bool:
        return not any(self.targets) and any(isinstance(node, AddMana) for node in walk(self.do, Instructions))


class Spell(Instructions, frozen=True):
    pass


class Activated(Instructions, frozen=True):
    cost: Cost
    as_sorcery: bool = False
    once_each_turn: bool = False
    once: bool = False
    only_if: Condition | None = None
    zone: Zone = Zone.BATTLEFIELD
    loyalty: bool = False
    """606.3"""
    special: bool = False
    """116: a special action, which doesn't use the stack."""
    any_player: bool = False
    costs_less: Amount = 0
    keyword: str | None = None
    """The keyword that it stands for."""
    as_instant: bool = False
    """602.5e: for a mana ability that can't be activated during a payment."""

    @cached_property
    def is_mana_ability(self) -> bool:
        """605.1a"""
        return self.adds_mana and not self.loyalty


class Triggered(Instructions, frozen=True):
    when: Trigger
    if_: Condition | None = None
    """603.4: checked as it triggers, and again as it resolves."""
    once_each_turn: bool = False
    zone: Literal["anywhere"] | Zone = Zone.BATTLEFIELD
    at_once: bool = False
    """For a choice that is made as attackers are declared (508.1g), which doesn't use the stack."""

    @cached_property
    def is_mana_ability(self) -> bool:
        """605.1b"""
        return self.adds_mana and all(isinstance(each, TappedForMana) for each in simple_events(self.when))


class Keyworded(Node, frozen=True):
    """A keyword of glossary/keywords.yaml, with whatever it takes."""

    keyword: str
    n: Amount | None = None
    cost: Cost | None = None
    of: Filter | None = None


class Enchant(Node, frozen=True):
    enchant: Filter


class Equip(Node, frozen=True):
    equip: Cost
    only: Filter | None = None


class Protection(Node, frozen=True):
    protection: Filter


class HexproofFrom(Node, frozen=True):
    hexproof_from: Filter


class Ward(Node, frozen=True):
    ward: Cost


class Landwalk(Node, frozen=True):
    landwalk: str


class LandMana(Node, frozen=True):
    """305.6: the ability that comes with a basic land type."""

    land_type: Annotated[str, "internal"]


class Defines(Node, frozen=True):
    """604.3: what the stars of a power and toughness stand for."""

    size_is: Size


class AdditionalCost(Node, frozen=True):
    """With `or`, the second cost is the casting option `other`."""

    additional_cost: Cost
    or_: Cost | None = None


class CostsMore(Node, frozen=True):
    """Generic mana that is added to this spell's cost."""

    costs_more: Amount


class CastWith(Node, frozen=True):
    """An option for casting this card: another cost, or a cost on top (118.8, 118.9)."""

    cast_with: str
    instead: Cost | None = None
    plus: Cost = FREE
    from_: Zone | None = None
    """A zone that it lets the card be cast from, and is only for."""
    if_: Condition | None = None
    repeatable: bool = False
    as_though_flash: bool = False
    then_exile: bool = False
    as_: Literal["face down", "face down with ward", "transformed", "an Aura"] | None = None
    tap_to_reduce: bool = False
    """702.180a: one creature may be tapped, to take its power off the generic cost."""
    has_flash: bool = False
    """113.6e: the spell really has flash while the condition holds, whether or not this option is used."""


class CastOnly(Node, frozen=True):
    cast_only_if: Condition


class RevealedFirst(Node, frozen=True):
    """103.6b: instructions to follow if the card is revealed from the opening hand."""

    if_revealed_first: Program


class Aside(Node, frozen=True):
    """Text that is about decks or the start of the game."""

    aside: Literal["any number of copies", "can be your commander", "begins on the battlefield"]


Ability: TypeAlias = (
    Keyword | Keyworded | Activated | Triggered | Affect | Replacement | Law | Enchant | Equip | Protection
    | HexproofFrom | Ward | Landwalk | LandMana | Defines | AdditionalCost | CostsMore | CastWith | CastOnly | Aside
    | RevealedFirst
)  # fmt: skip
