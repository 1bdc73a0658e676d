"""YAML in which every scalar is text until its reader says otherwise, and every value knows its line.

Plain PyYAML would read `no` as false, `~` as null and `+1` as 1, and would keep the last of two equal keys.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import Struct

from simulator.inputs.errors import InputError, Place, did_you_mean
from simulator.inputs.text import read_text

MAX_DEPTH = 40
LARGEST_NUMBER = 1_000_000


class Yaml(Struct, frozen=True):
    value: str | list[Yaml] | dict[str, Yaml]
    place: Place

    @classmethod
    def of(cls, data: object, place: Place) -> Yaml:
        """The inverse of `data`."""
        if isinstance(data, dict):
            return cls({key: cls.of(value, place) for key, value in data.items()}, place)
        return cls([cls.of(item, place) for item in data] if isinstance(data, list) else str(data), place)

    def data(self) -> object:
        """The value as plain strings, lists and dictionaries."""
        if isinstance(self.value, dict):
            return {key: value.data() for key, value in self.value.items()}
        return [item.data() for item in self.value] if isinstance(self.value, list) else self.value

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.place)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"expected text, not {self._shape()} (text with : or {{ needs quotes)")
        return self.value

    def integer(self, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,40}", self.text()):
            raise self.error(f"expected a whole number, not {self._shape()}")
        if not low <= int(self.text()) <= high:
            raise self.error(f"{self.value} is outside the range {low:,} to {high:,}")
        return int(self.text())

    def boolean(self) -> bool:
        return self.one_of(("true", "false", "yes", "no")) in ("true", "yes")

    def one_of(self, words: Collection[str]) -> str:
        """The word that this is, whatever its letter case."""
        for word in words:
            if word.lower() == self.text().lower():
                return word
        raise self.error(f"expected one of {', '.join(words)}; not {self._shape()}")

    def items(self) -> list[Yaml]:
        """A list. A single value counts as a list of one, and nothing as an empty one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value == "" else [self]

    def fields(self, allowed: Collection[str] | None = None, required: Collection[str] = ()) -> dict[str, Yaml]:
        """A mapping, with no keys but the allowed ones."""
        fields = {} if self.value == "" else self.value
        if not isinstance(fields, dict):
            raise self.error(f"expected keys and values, not {self._shape()}")
        for key, value in fields.items():
            if allowed is not None and key not in allowed:
                hint = did_you_mean(key, allowed) or f" (the keys here are {', '.join(allowed)})"
                raise value.error(f"unknown key {key!r}{hint}")
        for key in required:
            if key not in fields:
                raise self.error(f"the key {key!r} is missing")
        return fields

    def _shape(self) -> str:
        if isinstance(self.value, str):
            return repr(self.value)
        return "a list" if isinstance(self.value, list) else "keys and values"


def yaml_files(paths: Iterable[Path]) -> list[Path]:
    """In order, and without the hidden ones that editors and macOS leave beside them."""
    return sorted(path for path in paths if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."))


def read_documents(path: Path) -> list[Yaml]:
    return parse_documents(read_text(path), str(path))


def parse_documents(text: str, file: str) -> list[Yaml]:
    """The documents of a file, without the empty ones."""
    import yaml  # Slow to import, and a saved game has its cards as JSON.

    events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    try:
        documents = [_build(yaml, event, events, file, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        context = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
        raise InputError(f"not valid YAML: {error.problem}{context}", Place(file, line)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise InputError(f"not valid YAML: {error.reason}", Place(file, line)) from None
    return [document for document in documents if document.value != ""]


def _build(yaml: ModuleType, event: Any, events: Iterator[Any], file: str, depth: int) -> Yaml:
    place = Place(file, event.start_mark.line + 1)
    if isinstance(event, yaml.AliasEvent):
        raise InputError("YAML aliases are not allowed (text that starts with * needs quotes)", place)
    if isinstance(event, yaml.ScalarEvent):
        return Yaml(event.value, place)
    if depth == MAX_DEPTH:
        raise InputError(f"nested deeper than the limit of {MAX_DEPTH}", place)
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_build(yaml, child, events, file, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Yaml(children, place)
    fields: dict[str, Yaml] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if key.text() in fields:
            raise key.error(f"the key {key.value!r} is given twice")
        fields[key.text()] = Yaml(value.value, key.place)
    return Yaml(fields, place)
