"""What a player can answer. Objects and players go by the IDs of the view."""

from msgspec import Struct


class _Answer(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Payment(Struct, frozen=True, omit_defaults=True):
    """How to find the mana for a cost. Floating mana is always spent first."""

    sources: tuple[int, ...] | None = None
    """The only permanents to use, or None to choose automatically."""
    spare_hand: bool = False
    """Whether to leave open the colours that the rest of the hand needs, which hints at what it holds."""


AUTOMATIC = Payment()


class Pass(_Answer, frozen=True):
    pass


class PlayLand(_Answer, frozen=True):
    card: int
    face: int = 0


class Cast(_Answer, frozen=True):
    card: int
    face: int = 0
    """For a card with two, 1 is the second."""
    options: tuple[str, ...] = ()
    """Such as `kicker` or `flashback`."""
    payment: Payment = AUTOMATIC


class Activate(_Answer, frozen=True):
    source: int
    ability: int = 1
    """Its place among the source's activated abilities, from 1, mana abilities included."""
    payment: Payment = AUTOMATIC


class Chosen(_Answer, frozen=True):
    values: tuple[int | str, ...] = ()


class Number(_Answer, frozen=True):
    value: int


class Division(_Answer, frozen=True):
    amounts: tuple[int, ...]
    """One for each share of the decision, in its order."""


class Attacks(_Answer, frozen=True):
    pairs: tuple[tuple[int, int], ...] = ()
    """Each attacker, and whom it attacks."""


class Blocks(_Answer, frozen=True):
    pairs: tuple[tuple[int, int], ...] = ()
    """Each blocker, and an attacker that it blocks."""


class Concede(_Answer, frozen=True):
    """Any player may give this in answer to any decision (104.3a)."""

    seat: int


class ByHand(_Answer, frozen=True):
    """A table command, given with priority in a manual game."""

    verb: str
    objects: tuple[int, ...]
    """The cards or players that it acts on."""
    amount: int = 0
    words: str = ""
    """Such as a zone, a kind of counter, or the description of a token."""
    other: int | None = None
    """The source of damage, the original of a copy, or the host of an attachment."""


Action = PlayLand | Cast | Activate
Answer = Pass | Action | Chosen | Number | Division | Attacks | Blocks | Concede | ByHand


class Refused(Exception):
    """The rules don't allow an answer. The message says why, and the game is as it was."""
