"""Instructions about players: damage, life, mana and turns."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from simulator.language.amounts import Amount
from simulator.language.expressions import Filter, Ref, Selector
from simulator.language.mana import ManaChoice
from simulator.language.node import Node
from simulator.language.vocabulary import Duration, Keyword

if TYPE_CHECKING:
    from simulator.language.abilities import Ability
    from simulator.language.effects import Program


class Damage(Node, frozen=True, kw_only=True):
    """Each recipient is `the one` for the amount."""

    by: Selector = Ref.THIS
    damage: Amount
    to: Selector
    divided_evenly: bool = False
    divided: bool = False
    """As its controller chooses among the targets (601.2d)."""
    and_: Damage | None = None
    """More damage, dealt at the same time."""


class Fight(Node, frozen=True):
    fight: Selector
    against: Selector


class GainLife(Node, frozen=True):
    gain_life: Amount
    who: Selector = Ref.YOU


class LoseLife(Node, frozen=True):
    lose_life: Amount
    who: Selector = Ref.YOU


class SetLife(Node, frozen=True):
    set_life: Amount
    who: Selector = Ref.YOU


class LoseGame(Node, frozen=True):
    lose_game: Selector


class WinGame(Node, frozen=True):
    win_game: Selector


class AddMana(Node, frozen=True):
    add: Literal["the chosen colour", "your commander's colours", "what it made"] | ManaChoice
    for_each: Filter | None = None
    count: Amount = 1
    mixed: bool = False
    """Whether each mana is chosen apart."""
    who: Selector = Ref.YOU
    only_for: tuple[Filter, ...] = ()
    """106.6: the spells, and the sources of the abilities, that it may pay for."""
    like: Filter | None = None
    """Only kinds that one of these lands could make (106.7), or colours that one of these nonlands has."""
    kept_until: Literal[Duration.END_OF_TURN, Duration.END_OF_COMBAT] | None = None
    perk: Perk | None = None
    by_colour: bool = False
    """Whether `like` goes by colour for lands too."""


class Perk(Node, frozen=True):
    """106.6: what mana does for a spell that it is spent on. Keywords are for the permanent that the spell becomes."""

    spent_on: Filter
    uncounterable: bool = False
    gains: tuple[Keyword, ...] = ()
    until: Literal[Duration.END_OF_TURN, Duration.FOREVER] = Duration.FOREVER


class ExtraTurn(Node, frozen=True):
    extra_turns: Amount
    who: Selector = Ref.YOU


class SkipTurn(Node, frozen=True):
    skip_turn: Selector


class EndTurn(Node, frozen=True):
    """724.1"""

    end: Literal["the turn"]


class Promise(Node, frozen=True):
    """702.174a: as a cost, you say which of these players is to get the gift."""

    promise_gift: Selector


class Give(Node, frozen=True):
    """702.174b: instructions for the player who was promised the gift, who is `the one`."""

    give_gift: Program


class ExtraCombat(Node, frozen=True):
    extra_combat: Literal["alone", "with a main phase"]


class Emblem(Node, frozen=True):
    emblem: tuple[Ability, ...]
    who: Selector = Ref.YOU
