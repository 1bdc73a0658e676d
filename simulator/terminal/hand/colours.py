"""Colour for the hand terminal. It repeats what the text says, and is never the only sign."""

import re
from collections.abc import Iterable

from prompt_toolkit.formatted_text import StyleAndTextTuples

from simulator.terminal.hand.rows import Row

_MANA = re.compile(r"(\{[WUBRG]\})")
_LABEL = re.compile(r" (\S+(?: \S+)?)(?=  )")


def paint(rows: Iterable[Row]) -> StyleAndTextTuples:
    fragments: StyleAndTextTuples = []
    for row in rows:
        style, text = f"class:{row.style}", row.text
        if row.style in ("playable", "unplayable") and (label := _LABEL.match(text)):
            fragments.append((f"{style},label", label[0]))
            text = text[label.end() :]
        for place, part in enumerate(_MANA.split(text)):
            fragments.append((f"{style},mana-{part[1].lower()}" if place % 2 else style, part))
        fragments.append(("", "\n"))
    return fragments[:-1]
