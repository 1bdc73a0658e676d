"""A scenario, as read. docs/scenarios.md describes the format."""

from msgspec import Struct

from simulator.commands.syntax import Command
from simulator.game.position import Position
from simulator.inputs.errors import Place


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


class Failure(Exception):
    """The game did not go as the scenario says."""

    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(f"{place}: {cause}")
