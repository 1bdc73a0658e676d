"""What a table remembers beside the game. An undo leaves all of this alone. It is stored in journals."""

from enum import StrEnum

from msgspec import Struct

DEFAULT_STOPS = (
    "my main1", "my attackers", "my blockers", "my main2",
    "their spells", "their attackers", "their blockers", "their end",
)  # fmt: skip


class Plan(Struct, frozen=True):
    """A player's wish to pass until some step."""

    turn: int
    step: str
    position: int
    """When they said so. Only what the opponent does after that halts it."""


class Pace(Struct, frozen=True, omit_defaults=True):
    stops: tuple[str, ...] = DEFAULT_STOPS
    skip_when_tapped_out: bool = True
    yields: tuple[str, ...] = ()
    """The abilities that this player never wants to respond to."""
    plan: Plan | None = None
    holding: bool = False
    """Whether to stop at their next priority, whatever the stops say."""
    away_since: int | None = None
    """The turn in which they said to pass until their next one."""


class Request(Struct, frozen=True, omit_defaults=True):
    """An undo that waits for the other players to agree."""

    seat: int
    position: int
    text: str
    agreed: tuple[int, ...] = ()


class Mark(Struct, frozen=True, omit_defaults=True):
    """Marks the answer with which a player began one whole action."""

    seat: int
    turn: int
    by_bot: bool = False


class Said(StrEnum):
    """What the shared prompt has said of the last move, if that left the public table as it was."""

    NOTHING = "nothing"
    QUESTION = "question"
    NOT_DONE = "not done"


class Side(Struct, frozen=True, omit_defaults=True):
    """A seat's cards for the next game of a match, as places in the opening's definitions."""

    cards: tuple[int, ...]
    sideboard: tuple[int, ...]
    ready: bool = False


class Between(Struct, frozen=True):
    """After a game of a match."""

    sides: tuple[Side, ...]
    first: int | None
    """Who starts the next game, once that is chosen."""


class TableState(Struct, frozen=True, omit_defaults=True):
    paces: tuple[Pace, ...]
    deals: tuple[int, ...]
    """How often each seat's private numbers have been dealt."""
    request: Request | None = None
    between: Between | None = None
