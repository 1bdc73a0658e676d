"""What every decision has."""

from msgspec import Struct

from simulator.protocol.answers import Answer


class Asked(Struct, frozen=True, tag=True, omit_defaults=True):
    seat: int

    def only_answer(self) -> Answer | None:
        """The answer, if there is no choice."""
        raise NotImplementedError

    def objection(self, answer: Answer) -> str | None:
        """Why this answer does not fit, or None if it does."""
        raise NotImplementedError
