"""Seeded changes to good input. Most are small, so that they get past the first checks."""

import copy
import re
from collections import defaultdict

ODD_NUMBERS = ["0", "-1", "+1", "2", "07", "99", "1000", "999999", "9" * 20, "9" * 5000, "²", "٣", "½", "1.5", "1e9"]
ODD_WORDS = [
    *ODD_NUMBERS,
    *"X*~;,.:-—→•/#=+()[]{}<>&|'\"\\% \t\n\r\0\x85\u2028\u202e\ufeff\xa0İſß山🂡",
    *("", "->", "//", "#0", "{}", "{T}", "{X}", "{²}", "{W/}", "%s", "{0}", "$n", "[/]", "[bold]", "\x1b[2J"),
]
ODD_VALUES = [None, True, False, 0, -1, 3, 99, 10**30, 1.5, [], {}, [[]], [None], {"": ""}, "\ud800"]
_WORD = re.compile(r"\w+|\s+|.", re.DOTALL)


def changes(rng):
    return range(rng.choice((1, 1, 1, 2, 2, 4)))


def mutated_text(rng, text, others):
    """With words or lines dropped, repeated, made odd, or taken from one of the other texts."""
    for _ in changes(rng):
        split = _WORD.findall if rng.random() < 0.8 else lambda whole: whole.splitlines(keepends=True)
        parts, foreign = split(text) or [""], split(rng.choice(others)) or [""]
        here, there = _stretch(rng, parts), _stretch(rng, foreign)
        numbers = [index for index, part in enumerate(parts) if part.isdigit()]
        match rng.choice(("drop", "repeat", "odd", "add odd", "number", "graft", "graft", "add", "cross", "case")):
            case "drop":
                parts[here] = []
            case "repeat":
                parts[here] = parts[here] * rng.choice((2, 2, 3, 30, 600))
            case "number" if numbers:
                parts[rng.choice(numbers)] = rng.choice(ODD_NUMBERS)
            case "odd" | "number":
                parts[here.start] = rng.choice(ODD_WORDS)
            case "add odd":
                parts.insert(here.start, rng.choice(ODD_WORDS))
            case "graft":
                parts[here] = foreign[there]
            case "add":
                parts[here.start : here.start] = foreign[there]
            case "cross":  # At a word that both have, so that the result often still makes sense.
                places = [index for index, part in enumerate(foreign) if part == parts[here.start]]
                parts[here.start :] = foreign[rng.choice(places or [len(foreign)]) :]
            case "case":
                parts[here] = [part.swapcase() for part in parts[here]]
        text = "".join(parts)[:200_000]
    return text


def _stretch(rng, parts):
    start = rng.randrange(len(parts))
    return slice(start, start + rng.choice((1, 1, 2, 2, 4, 6)))


def mutated_bytes(rng, data):
    start = rng.randrange(len(data))
    rest = rng.choice((b"", data[start:], data[start + 1 :], data[start + 50 :]))
    return data[:start] + rng.randbytes(rng.choice((0, 1, 1, 4))) + rest


class Trees:
    """Documents of lists and dictionaries, to change and to take parts from."""

    def __init__(self, documents):
        self.documents = list(documents)
        self._by_key = defaultdict(list)
        for document in self.documents:
            for holder, key, name in _slots(document):
                self._by_key[name, isinstance(key, int)].append(holder[key])
        self._keys = list(self._by_key)

    def mutated(self, rng, document=None):
        document = copy.deepcopy(rng.choice(self.documents) if document is None else document)
        for _ in changes(rng):
            if slots := list(_slots(document)):
                self._change(rng, *rng.choice(slots))
        return document

    def _change(self, rng, holder, key, name):
        alike = self._by_key.get((name, isinstance(key, int))) or [holder[key]]
        other_key = rng.choice(self._keys)
        stranger = copy.deepcopy(rng.choice(self._by_key[other_key]))
        match rng.choice(("drop", "odd", "alike", "alike", "alike", "stranger", "add", "add", "text", "text")):
            case "drop":
                del holder[key]
            case "alike":
                holder[key] = copy.deepcopy(rng.choice(alike))
            case "stranger":
                holder[key] = stranger
            case "add" if isinstance(holder, list):
                holder.insert(key, copy.deepcopy(rng.choice(alike)))
            case "add":
                holder[other_key[0]] = stranger
            case "text" if isinstance(holder[key], str):
                holder[key] = mutated_text(rng, holder[key], [str(rng.choice(alike))])
            case _:
                holder[key] = copy.deepcopy(rng.choice(rng.choice((ODD_VALUES, ODD_WORDS))))


def _slots(tree, name=""):
    """Each place that holds a value, with the nearest key above it."""
    for key in tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        inner = key if isinstance(key, str) else name
        yield tree, key, inner
        yield from _slots(tree[key], inner)
