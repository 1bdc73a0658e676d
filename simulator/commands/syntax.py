"""The commands, as parsed. Cards and players are still the words that were typed."""

from typing import Literal

from msgspec import Struct


class NotUnderstood(Exception):
    """A line that makes no sense, as opposed to one that the rules refuse."""


class Use(Struct, frozen=True):
    """Play, cast or activate. With no verb, whichever suits the card."""

    verb: Literal["play", "cast", "activate"] | None
    card: str
    ability: int | None = None
    x: int | None = None
    options: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    pay_with: tuple[str, ...] | None = None
    spare_hand: bool = False
    hold: bool = False
    times: int = 1
    for_mana: bool = False
    """Whether only a mana ability will do."""


class TapForMana(Struct, frozen=True):
    sources: tuple[str, ...]


class Attack(Struct, frozen=True):
    attackers: tuple[str, ...]
    defender: str | None = None
    everyone: bool = False
    more: tuple[tuple[tuple[str, ...], str | None], ...] = ()
    """Further attackers, and whom they attack."""


class Block(Struct, frozen=True):
    pairs: tuple[tuple[str, str | None], ...]
    """With no attacker named, the only one that the blocker could block."""


class Pick(Struct, frozen=True):
    """`choose`, `order`, or an answer on its own."""

    items: tuple[str, ...]
    verb: Literal["choose", "order"] | None = None


class PassPriority(Struct, frozen=True):
    pass


MY_TURN = "my turn"


class Until(Struct, frozen=True):
    step: str
    """Or `MY_TURN`."""
    turn: int | None = None


class Resolve(Struct, frozen=True):
    count: int | None = None


class Undo(Struct, frozen=True):
    count: int = 1
    turn: int | Literal["this"] | None = None


class Other(Struct, frozen=True):
    """A command of the table, which reads its own argument."""

    verb: str
    argument: str = ""


Command = Use | TapForMana | Attack | Block | Pick | PassPriority | Until | Resolve | Undo | Other
