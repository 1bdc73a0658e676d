"""A scenario, as read. docs/scenarios.md describes the format."""

from msgspec import Struct

from simulator.commands.syntax import Command
from simulator.game.position import Position
from simulator.inputs.errors import InputError, Place


class Check(Struct, frozen=True):
    """One expected value."""

    path: tuple[str, ...]
    """Its keys, such as `("A", "life")` or `("cards", "bear", "power")`."""
    expected: int | bool | str | tuple[str, ...]
    place: Place


class Line(Struct, frozen=True):
    text: str
    seat: int | None
    command: Command
    place: Place
    illegal: bool = False


class Expect(Struct, frozen=True):
    checks: tuple[Check, ...]


class Cue(Struct, frozen=True):
    """A line for the player or the opponent to type, at a time when the checks hold and it is legal."""

    when: tuple[Check, ...]
    line: Line
    say: str = ""


class Goal(Struct, frozen=True):
    """What makes a scenario a puzzle."""

    task: str
    seat: int
    checks: tuple[Check, ...]
    last_turn: int | None
    hints: tuple[str, ...]
    lesson: str
    replies: tuple[Cue, ...]
    guide: tuple[Cue, ...]
    source: object
    """The YAML as plain data, for a journal to keep."""


class Scenario(Struct, frozen=True):
    name: str
    place: Place
    position: Position
    aliases: dict[str, int]
    """Each alias's card number."""
    script: tuple[Line | Expect, ...]
    """It ends with the final expectations."""
    seed: int = 0
    rules: tuple[str, ...] = ()
    description: str = ""
    goal: Goal | None = None


class Failure(Exception):
    """The game did not go as the scenario says."""

    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(f"{place}: {cause}")


class Unsupported(InputError):
    """A scenario that is well formed, but needs more than this release can play."""
