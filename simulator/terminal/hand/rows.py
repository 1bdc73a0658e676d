"""Rows of the screen, and fitting more of them than there is room for."""

from enum import IntEnum, auto

from msgspec import Struct


class Rank(IntEnum):
    """What a player can least do without comes first."""

    MESSAGE = auto()
    OPTION = auto()
    CARD = auto()
    TABLE = auto()
    PERMANENTS = auto()
    OPTION_DETAIL = auto()
    PLAYABLE_DETAIL = auto()
    LAST_EVENTS = auto()
    DETAIL = auto()
    ASIDE = auto()


class Row(Struct, frozen=True):
    text: str
    style: str = ""
    rank: Rank = Rank.MESSAGE
    depth: int = 0
    """Within a rank, every paragraph keeps its first row before any keeps its second."""
    continues: bool = False
    """Whether it carries on the sentence of the row above."""


def fit(rows: list[Row], height: int) -> tuple[list[Row], int | None]:
    """The rows that matter most, in their order, and the place of the best one that had to be left out."""
    by_need = sorted(range(len(rows)), key=lambda place: (rows[place].rank, rows[place].depth))
    kept = set(by_need[:height])
    shown = [
        _cut_short(row) if _is_continued(rows, place) and place + 1 not in kept else row
        for place, row in enumerate(rows)
        if place in kept
    ]
    return shown, by_need[height] if len(rows) > height else None


def _is_continued(rows: list[Row], place: int) -> bool:
    return place + 1 < len(rows) and rows[place + 1].continues


def _cut_short(row: Row) -> Row:
    return Row(f"{row.text}…", row.style, row.rank, row.depth)
