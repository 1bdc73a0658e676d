"""The abilities that an object can have."""

from functools import cached_property
from typing import Annotated, TypeAlias

from simulator.language.costs import Cost
from simulator.language.effects import AddMana, Affect, Modal, Program
from simulator.language.expressions import Amount, Condition, Filter, Size, Target, Targeted
from simulator.language.mana import ManaCost
from simulator.language.node import Node, walk
from simulator.language.replacements import Replacement
from simulator.language.triggers import Trigger
from simulator.language.vocabulary import Keyword


class Instructions(Node, frozen=True, dict=True):
    """What goes on the stack: a spell's text, or an activated or triggered ability."""

    do: Program

    @cached_property
    def modes(self) -> tuple[Program, ...]:
        """The programs to choose from (700.2). There is one, unless it is modal."""
        return self.do[0].choose_one if self.do and isinstance(self.do[0], Modal) else (self.do,)

    @cached_property
    def targets(self) -> tuple[tuple[Target, ...], ...]:
        """For each mode, its targets in the order of their slots."""
        modes = (walk(mode, (Instructions, Targeted)) for mode in self.modes)
        found = ([node for node in nodes if isinstance(node, Target)] for nodes in modes)
        return tuple(tuple(sorted(targets, key=lambda target: target.slot)) for targets in found)


class Spell(Instructions, frozen=True):
    pass


class Activated(Instructions, frozen=True):
    cost: Cost
    as_sorcery: bool = False
    once_each_turn: bool = False

    @cached_property
    def is_mana_ability(self) -> bool:
        """605.1a"""
        return not any(self.targets) and any(isinstance(node, AddMana) for node in walk(self.do, Instructions))


class Triggered(Instructions, frozen=True):
    when: Trigger
    if_: Condition | None = None
    """603.4: checked as it triggers, and again as it resolves."""


class Enchant(Node, frozen=True):
    enchant: Filter


class Equip(Node, frozen=True):
    equip: Cost


class Protection(Node, frozen=True):
    protection: Filter


class Ward(Node, frozen=True):
    ward: ManaCost


class Landwalk(Node, frozen=True):
    landwalk: str


class LandMana(Node, frozen=True):
    """305.6: the ability that comes with a basic land type."""

    land_type: Annotated[str, "internal"]


class Defines(Node, frozen=True):
    """604.3: what the stars of a power and toughness stand for."""

    size_is: Size


class AdditionalCost(Node, frozen=True):
    additional_cost: Cost


class CostsMore(Node, frozen=True):
    """Generic mana that is added to this spell's cost."""

    costs_more: Amount


Ability: TypeAlias = (
    Keyword | Activated | Triggered | Affect | Replacement | Enchant | Equip | Protection | Ward | Landwalk
    | LandMana | Defines | AdditionalCost | CostsMore
)  # fmt: skip
