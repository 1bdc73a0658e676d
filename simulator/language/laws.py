"""Effects that change the rules of the game, and not the characteristics of objects (613.11)."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal, TypeAlias

from simulator.language.amounts import Amount
from simulator.language.conditions import Condition
from simulator.language.costs import Cost
from simulator.language.expressions import Filter, Pattern, Ref
from simulator.language.mana import ManaCost
from simulator.language.node import Node
from simulator.language.triggers import Trigger
from simulator.language.vocabulary import ANY_COUNTER


class Deed(StrEnum):
    GAIN_LIFE = "gain life"
    LOSE_THE_GAME = "lose the game"
    WIN_THE_GAME = "win the game"
    CAST = "cast"
    ACTIVATE = "activate"
    ACTIVATE_NONMANA = "activate, except for mana"
    PLAY_LANDS = "play lands"
    SEARCH = "search"
    SEARCH_THEIR_OWN = "search their own library with their own spells and abilities"
    PAY_LIFE = "pay life for spells, or for abilities that make no mana"
    DRAW = "draw"
    HAVE_A_DRAW_STEP = "have a draw step"
    HAVE_AN_UNTAP_STEP = "have an untap step"
    COUNTER = "counter"
    PREVENT_DAMAGE = "prevent damage"
    TARGET = "target"
    LOSE_LIFE = "lose life"
    PUT_ONTO_THE_BATTLEFIELD = "put onto the battlefield"
    BE_MADE_TO_SACRIFICE = "be made to sacrifice by an opponent"
    TRANSFORM = "transform"


class Cant(Node, frozen=True):
    """`who` is `the one` for the condition."""

    cant: Deed
    who: Pattern | None = None
    what: Pattern | None = None
    if_: Condition | None = None


class CostChange(Node, frozen=True):
    """601.2f. For `this`, it works from wherever the card is cast. The payer is `the one` for `times`."""

    cost_of: Pattern
    by: Pattern | None = None
    more: Cost | None = None
    less: ManaCost | None = None
    times: Amount = 1
    abilities: str | None = None
    """Set, it is for the objects' activated abilities instead: `all` but mana abilities, `any`, or a keyword's."""
    leaves_one: bool = False
    """Whether the reduction stops at one mana."""
    at_least: int = 0
    """The least mana that it can come to, after all other changes."""


class MayPlay(Node, frozen=True):
    """Lets a player play cards from where the pattern finds them."""

    may_play: Pattern
    who: Pattern = Ref.YOU
    only_spells: bool = False
    instead: Cost | None = None
    any_mana: bool = False
    then_exile: bool = False
    once: bool = False
    """Each turn, for a static ability. Otherwise once in all."""
    if_: Condition | None = None
    as_: Literal["flashback", "escape"] | None = None
    """The keyword that it gives them, whose cost is their mana cost."""
    plus: Cost | None = None
    only_the_cost: bool = False
    """Whether it just offers `instead`, for spells that could be cast anyway."""
    as_an_instant: bool = False
    only_colours: bool = False
    """Whether `any_mana` leaves {C} to be paid with colourless mana."""


class AsThoughFlash(Node, frozen=True):
    as_though_flash: Pattern
    who: Pattern = Ref.YOU
    once: bool = False


class AnyMana(Node, frozen=True):
    """609.4b: mana can be spent on these spells as though it were of any type."""

    any_mana_for: Pattern
    only_colours: bool = False


class ExtraLands(Node, frozen=True):
    extra_lands: int
    who: Pattern = Ref.YOU


class HandSize(Node, frozen=True):
    """Sets the maximum, or with `change` adds to it."""

    hand_size: Literal["none"] | int
    who: Pattern = Ref.YOU
    change: bool = False


class Protects(Node, frozen=True):
    """702.16b, 702.16e, for a player."""

    protects: Pattern
    from_: Filter


class Shows(Node, frozen=True):
    """Keeps hidden cards on show: to everyone, or just to their owner."""

    shows: Literal["top card", "hand"]
    of: Pattern = Ref.YOU
    to_owner: bool = False


class MustTarget(Node, frozen=True):
    """601.2c: when these players cast a spell or activate an ability, one of its targets must fit, if any could."""

    must_target: Pattern
    who: Pattern


class Dampens(Node, frozen=True):
    """106.12b: when one of these is tapped for two or more mana, it makes one colourless mana instead."""

    dampens: Pattern


class UntapsAlso(Node, frozen=True):
    untaps_on_other_turns: Pattern


class AnyColour(Node, frozen=True):
    """609.4b: these players can spend mana as though it were of any colour, on any cost."""

    any_colour_for: Pattern


class AttackCost(Node, frozen=True):
    """508.1h: for each creature that attacks `whom`."""

    attack_costs: Cost
    whom: Pattern | None = None


class BlockCost(Node, frozen=True):
    """509.1d: for each creature that blocks."""

    block_costs: Cost


class AttackLimit(Node, frozen=True):
    most_attackers: int
    whom: Pattern | None = None


class BlockLimit(Node, frozen=True):
    most_blockers: int


class NoCounters(Node, frozen=True):
    no_counters_on: Pattern
    kind: str = ANY_COUNTER


class LifeFloor(Node, frozen=True):
    """Damage can't take your life total below this. It is still dealt in full."""

    damage_leaves_life: int
    if_: Condition | None = None


class Muffles(Node, frozen=True):
    nothing_triggers_on: Trigger
    of: Pattern | None = None
    """Set, it is only for the abilities of these permanents."""


class Echoes(Node, frozen=True):
    """603.2d: the abilities of these permanents trigger once more."""

    triggers_again_on: Trigger
    of: Pattern


Law: TypeAlias = (
    Cant | CostChange | MayPlay | AsThoughFlash | AnyMana | ExtraLands | HandSize | Protects | Shows | MustTarget
    | AnyColour | AttackCost | BlockCost | AttackLimit | BlockLimit | NoCounters | LifeFloor | Muffles | Echoes
    | Dampens | UntapsAlso
)  # fmt: skip


class CombatRule(Node, frozen=True):
    """A rule for one creature that speaks of others."""

    it: Literal[
        "can't be blocked by",
        "can't be blocked except by",
        "can't block",
        "can block only",
        "must block",
        "can't attack",
        "must attack",
    ]
    whom: Pattern
