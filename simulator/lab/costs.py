"""The symbols of any printed mana cost (107.4), including those that the engine can't pay yet."""

import re

from msgspec import Struct

from simulator.catalog.record import CardRecord
from simulator.language.mana import KINDS
from simulator.language.printed import PrintedFace

_EITHER_FACE_IS_CAST = ("split", "adventure", "modal_dfc")


class Symbol(Struct, frozen=True):
    text: str
    """Without its braces."""
    kinds: str = ""
    """The letters of WUBRGC that pay it. Generic mana and X have none."""
    value: float = 0
    """What it adds to the mana value (202.3)."""
    hybrid: bool = False
    phyrexian: bool = False

    @property
    def variable(self) -> bool:
        return self.text in ("X", "Y", "Z")

    @property
    def required(self) -> bool:
        """Whether nothing but its one kind of mana pays it."""
        return bool(self.kinds) and not (self.hybrid or self.phyrexian)


class Cost(Struct, frozen=True, order=True):
    """The mana that is really paid."""

    generic: int = 0
    pips: tuple[str, ...] = ()
    """For each coloured symbol, the kinds of mana that pay it."""

    @property
    def mana(self) -> int:
        return self.generic + len(self.pips)


def symbols(cost: str) -> list[Symbol]:
    """
    >>> [(symbol.kinds, symbol.value, symbol.hybrid) for symbol in symbols("{X}{3}{R/G}{2/W}")]
    [('', 0, False), ('', 3, False), ('RG', 1, True), ('W', 2, True)]
    """
    return [_symbol(text) for text in re.findall(r"\{([^{}]+)\}", cost.upper())]


def paid(cost: str, x: int = 0) -> Cost:
    """The least mana that pays a cost: life for Phyrexian mana, and the colour for {2/W}. Snow counts as generic.

    >>> paid("{X}{1}{B/P}{R/G}", x=2)
    Cost(generic=3, pips=('RG',))
    """
    due = [symbol for symbol in symbols(cost) if not symbol.phyrexian]
    generic = sum(x if symbol.variable else int(symbol.value) for symbol in due if not symbol.kinds)
    return Cost(generic, tuple(sorted(symbol.kinds for symbol in due if symbol.kinds)))


def castable_faces(card: CardRecord) -> list[PrintedFace]:
    """The faces that can be cast from the hand for their mana cost."""
    faces = card.faces if card.layout in _EITHER_FACE_IS_CAST else card.faces[:1]
    return [face for face in faces if face.cost and not face.text.startswith("Aftermath")]


def _symbol(text: str) -> Symbol:
    parts = text.split("/")
    kinds = "".join(kind for kind in KINDS if kind in parts or text == f"H{kind}")
    numbers = [int(part) for part in parts if re.fullmatch("[0-9]{1,9}", part)]
    if text in ("X", "Y", "Z"):
        value = 0.0
    elif text == "½" or (kinds and text.startswith("H")):
        value = 0.5
    else:
        value = max(numbers, default=1)
    return Symbol(text, kinds, value or 0, hybrid=len(kinds) + len(numbers) > 1, phyrexian="P" in parts)
