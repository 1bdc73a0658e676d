"""The time that the parts of one world share."""

from typing import Any, TypeAlias

from simulator.temporal.interval_tree import Time

Cache: TypeAlias = dict[Any, Any]
"""Something derived from the world. Whatever it depends on empties it on each write and rollback."""


class Clock:
    def __init__(self) -> None:
        self.now: Time = 0

    def tick(self) -> None:
        """Start a new moment. All that is written within one moment is simultaneous."""
        self.now += 1
