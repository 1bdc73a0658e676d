"""The palette. Inks are middle tones, which read on both light and dark terminals."""

import re

from simulator.protocol.views import CardView
from simulator.terminal.board.text import EMPTY, PLAIN, Hue, Style, Text

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)

BOLD = Style(bold=True)
QUIET = Style(Hue(244, None))
FAINT = Style(Hue(242, None))
SELECTED = Style(bold=True, reverse=True)
DANGER = Style(Hue(203, _RED), bold=True)
ALARM = Style(Hue(203, _RED), bold=True, reverse=True)
ATTACK = Style(Hue(203, _RED))
BLOCK = Style(Hue(37, _CYAN))
GOOD = Style(Hue(35, _GREEN), bold=True)
NOTE = Style(Hue(172, _YELLOW))
NOTICE = Style(Hue(172, _YELLOW), bold=True, reverse=True)

_SEATS = (Hue(33, _CYAN), Hue(170, _MAGENTA), Hue(36, _GREEN), Hue(166, _YELLOW))
_DARK = Hue(16, _BLACK)
_GOLD, _COLOURLESS = "gold", "C"
_FACES = {
    "W": Style(_DARK, Hue(230, _WHITE)),
    "U": Style(_DARK, Hue(117, _CYAN)),
    "B": Style(Hue(231, _WHITE), Hue(60, _MAGENTA)),
    "R": Style(_DARK, Hue(210, _RED)),
    "G": Style(_DARK, Hue(114, _GREEN)),
    _GOLD: Style(_DARK, Hue(221, _YELLOW)),
    _COLOURLESS: Style(_DARK, Hue(251, _WHITE)),
}
_EDGES = {
    "W": Style(Hue(144, None)),
    "U": Style(Hue(68, _CYAN)),
    "B": Style(Hue(97, _MAGENTA)),
    "R": Style(Hue(167, _RED)),
    "G": Style(Hue(71, _GREEN)),
    _GOLD: Style(Hue(178, _YELLOW)),
    _COLOURLESS: Style(Hue(246, None)),
}
_COLOURED_MANA = re.compile(r"(\{[WUBRG]\})")


def seat_style(seat: int, *, bold: bool = False, reverse: bool = False) -> Style:
    return Style(_SEATS[(seat - 1) % len(_SEATS)], bold=bold, reverse=reverse)


def face(card: CardView) -> Style:
    """Writing on the card's own colour."""
    return _FACES[_frame(card)]


def edge(card: CardView) -> Style:
    return _EDGES[_frame(card)]


def with_mana(words: str, style: Style = PLAIN) -> Text:
    """The words, with each coloured mana symbol in its colour."""
    parts = enumerate(_COLOURED_MANA.split(words))
    return EMPTY.join(_FACES[part[1]](part) if place % 2 else style(part) for place, part in parts)


def _frame(card: CardView) -> str:
    colours = card.produces if "Land" in card.types and not card.colours else card.colours
    return _GOLD if len(colours) > 1 else colours if colours in _FACES else _COLOURLESS
