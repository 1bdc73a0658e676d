"""What the table says to a typed line."""

from msgspec import Struct

from simulator.commands.syntax import NotUnderstood
from simulator.protocol.answers import Refused


class Response(Struct, frozen=True):
    text: str = ""
    """For the terminal that the line came from."""
    seat: int | None = None
    """Whom the line spoke for."""
    aside: str = ""
    """For that seat's hand terminal alone."""
    quit: bool = False


class Unsettled(Exception):
    """Not a refusal, but a question about the line."""


NOT_TAKEN = (Refused, NotUnderstood, Unsettled)


def why_not_taken(error: Exception) -> str:
    if isinstance(error, Unsettled):
        return str(error)
    return f"{'Refused' if isinstance(error, Refused) else 'Not understood'}: {error}"
