"""Replacement and prevention effects (614, 615). Each can be a static ability."""

from typing import Literal, TypeAlias

from simulator.language.expressions import Amount, Filter, Pattern, Selector
from simulator.language.node import Node


class AboutDamage(Node, frozen=True, kw_only=True):
    """Which damage an effect applies to. By default, all."""

    to: Pattern | None = None
    by: Pattern | None = None
    combat: bool = False


class Prevent(AboutDamage, frozen=True):
    prevent: Literal["all"] | Amount


class Redirect(AboutDamage, frozen=True):
    redirect: Literal["all"] | Amount
    onto: Selector


class MultiplyDamage(AboutDamage, frozen=True):
    multiply_damage: int


class EntersTapped(Node, frozen=True):
    enters_tapped: Pattern


class EntersWithCounters(Node, frozen=True):
    enters_with: str
    count: Amount = 1


class EntersAsCopy(Node, frozen=True):
    may_enter_as_copy_of: Filter


class ExileInstead(Node, frozen=True):
    exile_instead_of_dying: Pattern


class Regeneration(Node, frozen=True):
    """701.19a: the shield that regenerating a permanent gives it."""

    regenerate_instead: Pattern


DamageReplacement: TypeAlias = Prevent | Redirect | MultiplyDamage
Replacement: TypeAlias = DamageReplacement | EntersTapped | EntersWithCounters | EntersAsCopy | ExileInstead
