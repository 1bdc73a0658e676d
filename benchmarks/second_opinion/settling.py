"""The disagreements that the rule book has settled."""

import zlib
from pathlib import Path

import msgspec
from msgspec import Struct


class Settlement(Struct, frozen=True, forbid_unknown_fields=True):
    rule: str
    why: str
    positions: dict[int, int]
    """Each position's number, and the fingerprint of its disagreement. Any other disagreement there is unsettled."""
    both_legal: bool = False
    """Whether the engines only chose differently. Otherwise the peer is wrong."""


class Book(Struct, frozen=True, forbid_unknown_fields=True):
    settlements: tuple[Settlement, ...]

    @classmethod
    def read(cls) -> "Book":
        return msgspec.yaml.decode(Path(__file__).with_name("settled.yaml").read_bytes(), type=cls)

    def about(self, position: int, disagreement: str) -> Settlement | None:
        return next(
            (each for each in self.settlements if each.positions.get(position) == fingerprint(disagreement)), None
        )


def fingerprint(disagreement: str) -> int:
    return zlib.crc32(disagreement.encode()) % 10**6


def passed_over() -> set[str]:
    """The cards that were declined when the positions were settled. They stay out, so that those don't change."""
    return set(Path(__file__).with_name("passed_over.txt").read_text(encoding="utf-8").splitlines())
