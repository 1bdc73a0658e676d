"""Splits a line of rules text into tokens."""

import re
from collections.abc import Iterator

from msgspec import Struct

SELF = "~"
GRANTOR = "~grantor"
"""A card's name within quotes, where it is not the object that has the ability."""
_THIS = (
    "creature|artifact|enchantment|land|permanent|planeswalker|battle|spell|card|token|emblem|aura|equipment|vehicle"
    "|saga|class|siege|spacecraft|mount|planet|room"
)
_NAME_WORD = r"[A-ZÀ-Ý][\w'-]*"
_TOKEN = re.compile(
    rf"""(?P<this>\b[Tt]his\ (?i:{_THIS})\b)
    |(?<=named\ )(?P<name>{_NAME_WORD}(?:,?\ (?:(?:of|the|to|in|from)\ )*{_NAME_WORD})*)
    |(?:\{{[^{{}}]*\}})+
    |[+-]?(?:[0-9]+|[XY*])/[+-]?(?:[0-9]+|[XY*])
    |[+-](?:[0-9]+|X)\b
    |(?i:and/or|it's|that's|he's|she's|there's|urza's|doctor's|city's)\b
    |'s\b
    |\w+(?:-\w+)*(?:n't|'t|'ve|'re)?!?
    |\S""",
    re.VERBOSE,
)
_SAME = {"he": "it", "she": "it", "his": "its", "he's": "it's", "she's": "it's", "himself": "itself"}
_SAME |= {"herself": "itself", "'": "'s", "an": "a"}
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—"})


class Token(Struct, frozen=True):
    word: str
    """In lower case, which is what the grammar's own words match."""
    text: str
    column: int
    is_name: bool = False


def without_reminders(text: str) -> str:
    """207.2a"""
    return re.sub(r" ?\([^()]*\)", "", text.translate(_PLAIN)).strip()


def tokens_of(line: str, own_names: tuple[str, ...]) -> tuple[Token, ...]:
    """A quoted ability gets a full stop of its own, apart from that of the sentence around it."""
    found: list[Token] = []
    quoted = False
    if '"' not in line:
        return tuple(_raw(line, own_names))
    for token in _with_inner_quotes(_raw(line, own_names), line):
        if token.word == '"' and quoted:
            mark = found.pop() if found[-1].word in ".," else None
            found += [Token(".", ".", token.column), token]
            after = line[token.column + 1 :].lstrip()
            if mark and (mark.word == "," or not after[:1].islower()):
                found.append(mark)
        else:
            is_grantor = quoted and token.word == SELF and token.is_name
            found.append(Token(GRANTOR, token.text, token.column) if is_grantor else token)
        quoted ^= token.word == '"'
    return tuple(found)


def _with_inner_quotes(tokens: Iterator[Token], line: str) -> Iterator[Token]:
    """Single quotes hold an ability within a quoted one. Its full stop also ends the sentence around it."""
    is_open = False
    for token in tokens:
        if token.text == "'" and line[token.column - 1] == ("." if is_open else " "):
            yield Token("'", "'", token.column)
            yield from [Token(".", ".", token.column)] * is_open
            is_open = not is_open
        else:
            yield token


def _raw(line: str, own_names: tuple[str, ...]) -> Iterator[Token]:
    position = 0
    while found := _TOKEN.search(line, position):
        start, text = found.start(), found[0]
        own = line.startswith(own_names, start) and next((n for n in own_names if _stands_at(line, n, start)), None)
        if found["name"] or line.endswith("named ", 0, start):
            text = own if own and own == own_names[0] else text
            yield Token("", text, start, is_name=True)
        elif own:
            yield Token(SELF, text := own, start, is_name=True)
        elif text == "him" or (text == "her" and line.startswith((".", ",", " for "), found.end())):
            # Only the card itself is ever a person, but the grammar has its counters "on it".
            yield Token("it" if line.endswith(" on ", 0, start) else SELF, text, start)
        else:
            yield Token(SELF if found["this"] else _SAME.get(text.lower(), text.lower()), text, start)
        position = start + len(text)


def _stands_at(line: str, name: str, start: int) -> bool:
    after = line[start + len(name) :]
    return line.startswith(name, start) and not (after[:1].isalnum() or after.startswith((" planeswalker", "-")))
