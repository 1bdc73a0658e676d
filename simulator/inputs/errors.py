"""The error for bad input, and its suggestions."""

from collections.abc import Iterable

from msgspec import Struct


class Place(Struct, frozen=True):
    """A file, and a line in it if there is one."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class InputError(Exception):
    """Input that we can't use. The command line prints it and exits with status 2."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.place = place


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suffix for a message that names the closest of the known words, or nothing if none is close."""
    from rapidfuzz import fuzz, process  # Slow to import, and needed only after a mistake.

    close = process.extract(word, sorted(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=70)
    return f" (did you mean {' or '.join(match for match, _, _ in close[:3])}?)" if close else ""
