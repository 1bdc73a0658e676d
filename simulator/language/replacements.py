"""Replacement and prevention effects (614, 615). Each can be a static ability."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

from simulator.language.amounts import Amount
from simulator.language.conditions import Condition
from simulator.language.expressions import Filter, Pattern, Ref, Selector
from simulator.language.node import Node
from simulator.language.vocabulary import ANY_COUNTER, Cause, Zone

if TYPE_CHECKING:
    from simulator.language.effects import Affect, Program


class AboutDamage(Node, frozen=True, kw_only=True):
    """Which damage an effect applies to. By default, all."""

    to: Pattern | None = None
    by: Pattern | None = None
    combat: bool = False
    noncombat: bool = False


class Prevent(AboutDamage, frozen=True):
    """`then` is for `that much` damage, to `that object` or `that player`, from `the other object` (615.5)."""

    prevent: Literal["all"] | Amount
    each_time: bool = False
    """Whether the amount is for each event, and not for all of them together."""
    once: bool = False
    then: Program = ()
    together: bool = False
    """Whether `then` is followed just once for all that several sources would deal at one time."""
    regardless: bool = False
    """615.12: whether `then` is followed even for damage that can't be prevented."""
    replaces: bool = False
    """Whether `then` happens instead of the damage, which does not count as preventing it (614.1a)."""


class Redirect(AboutDamage, frozen=True):
    redirect: Literal["all"] | Amount
    onto: Selector


class MultiplyDamage(AboutDamage, frozen=True):
    multiply_damage: int
    plus: int = 0


class EntersTapped(Node, frozen=True):
    enters_tapped: Pattern


class EntersWithCounters(Node, frozen=True):
    enters_with: str
    count: Amount = 1
    which: Pattern = Ref.THIS
    and_is: Affect | None = None


class EntersAsCopy(Node, frozen=True):
    may_enter_as_copy_of: Filter
    except_: Affect | None = None
    tapped: bool = False
    counters: tuple[EntersWithCounters, ...] = ()
    then: Program = ()
    """Once it has entered as a copy. The original is `that object`."""


class AsEnters(Node, frozen=True):
    """614.12a. Its instructions may include `enters_tapped` and `enters_with`."""

    as_enters: Program
    of_the_spell: bool = False
    """608.3g: it works on the stack, and so even if the permanent will have no abilities."""


class ExileInstead(Node, frozen=True):
    exile_instead_of_dying: Pattern


class GoesInstead(Node, frozen=True):
    """A library takes the card on top, unless it is shuffled in."""

    would_go: Pattern
    instead: Zone
    to: Zone | None = None
    from_: Zone | None = None
    cause: Cause | None = None
    shuffled: bool = False
    if_: Condition | None = None
    by: Pattern | None = None
    """The controller of the spell or ability that moves it."""
    then: Program = ()
    revealed: bool = False


class More(Node, frozen=True):
    """Changes how many of something a player or permanent gets."""

    more: Literal["life", "tokens", "counters", "draws", "draws at a time"]
    for_: Pattern
    times: int = 1
    plus: int = 0
    kind: str = ANY_COUNTER
    by_effects: bool = False
    """Whether it leaves out costs, combat damage and turn-based actions."""
    if_: Condition | None = None
    by: Pattern | None = None
    """Who puts the counters."""
    halved: bool = False


class InsteadOfDrawing(Node, frozen=True):
    """From a graveyard, and as an option, this is dredge. Who would draw is `the one` for the condition."""

    instead_of_drawing: Program
    optional: bool = False
    if_: Condition | None = None
    zone: Zone = Zone.BATTLEFIELD
    for_: Pattern = Ref.YOU


class Regeneration(Node, frozen=True):
    """701.19a: the shield that regenerating a permanent gives it."""

    regenerate_instead: Pattern


DamageReplacement: TypeAlias = Prevent | Redirect | MultiplyDamage
Replacement: TypeAlias = (
    DamageReplacement | EntersTapped | EntersWithCounters | EntersAsCopy | AsEnters | ExileInstead | GoesInstead | More
    | InsteadOfDrawing
)  # fmt: skip
