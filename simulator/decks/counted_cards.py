"""Cards that are named in an option, with their counts."""

import re
from itertools import takewhile

from simulator.catalog.pool import HOW_TO_IMPORT, card_pool
from simulator.catalog.record import CardRecord
from simulator.inputs.errors import InputError, Place

_MOST_PIECES = 4
_SIGNS = "-+−–"
_SEPARATOR = re.compile(rf"[;\n]|\s(?=[{_SIGNS}][0-9]+x?\s)")
_COUNTED = re.compile(rf"([{_SIGNS}]?)\s*(?:([0-9]{{1,4}})\s*x?\s+)?(.*)", re.DOTALL | re.IGNORECASE)


def _named_card(name: str, option: str) -> CardRecord:
    pool = card_pool()
    if card := pool.find(name):
        return card
    if close := pool.suggestions(name):
        raise InputError(f"no card is named {name!r} (did you mean {' or '.join(close)}?)", Place(option))
    raise InputError(f"no card is named {name!r}{'' if pool.has_catalog else f'; {HOW_TO_IMPORT}'}", Place(option))


def counted_cards(text: str, option: str, *, signed: bool = False) -> list[tuple[int, CardRecord]]:
    """Such as `2 Forest; Shock` or `-1 Swamp, +1 Mountain`. A comma parts two cards unless it is within a name."""
    cards = []
    for part in _SEPARATOR.split(text):
        pieces = [piece.strip() for piece in part.split(",") if piece.strip()]
        while pieces:
            if signed and pieces[0][0] not in _SIGNS:
                cause = f"{pieces[0]!r} needs a + or a - in front, as in '-1 Swamp; +1 Mountain'"
                raise InputError(cause, Place(option))
            # Longest first, so that "Jace, the Mind Sculptor" stays whole.
            most = 1 + len(list(takewhile(lambda piece: piece[0] not in _SIGNS, pieces[1:_MOST_PIECES])))
            readings = {length: _counted(", ".join(pieces[:length])) for length in range(most, 0, -1)}
            unknown = most if signed else 1
            length = next((length for length, (_, name) in readings.items() if card_pool().find(name)), unknown)
            count, name = readings[length]
            cards.append((count, _named_card(name, option)))
            del pieces[:length]
    if not cards:
        raise InputError("names no card", Place(option))
    return cards


def _counted(text: str) -> tuple[int, str]:
    match = _COUNTED.fullmatch(text)
    assert match
    if text[0] not in _SIGNS and card_pool().find(text):  # A name may begin with a number.
        return 1, text
    return int(match[2] or 1) * (1 if match[1] in ("", "+") else -1), match[3]
