"""Reads any node from YAML, led by the node's own annotations, so that a new node needs no reading code."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT, Struct

from simulator.inputs.errors import did_you_mean
from simulator.inputs.strict_yaml import Yaml
from simulator.language import abilities, amounts, conditions, effects
from simulator.language.abilities import Activated, LandMana, Triggered
from simulator.language.card import Face
from simulator.language.costs import Symbols
from simulator.language.effects import Damage, Unless
from simulator.language.expressions import (
    AllOf,
    Each,
    Filter,
    Fixed,
    Mention,
    Pattern,
    Qualities,
    Ref,
    Selector,
    Targeted,
)
from simulator.language.mana import ManaChoice, ManaCost
from simulator.language.node import Node

_TAGS: dict[type, str] = {Activated: "cost", Triggered: "when", Damage: "damage", Unless: "unless", Face: "type"}
"""The key that marks a node, where it is not the first field's."""
_SCALARS: dict[type, Callable[[Yaml], object]] = {int: Yaml.integer, bool: Yaml.boolean, str: Yaml.text}
ONLY_AS_TEXT = (ManaCost, ManaChoice, Qualities, Symbols)
_NEVER_TAGGED = (AllOf, Targeted, LandMana, Fixed, *ONLY_AS_TEXT)
_NAMED_AHEAD = {
    "Ability": abilities.Ability,
    "Affect": effects.Affect,
    "Amount": amounts.Amount,
    "Condition": conditions.Condition,
    "Face": Face,
    "Program": effects.Program,
    "Spell": abilities.Spell,
}
"""Names that some modules can't import, because the language is recursive."""


class _Field(Struct, frozen=True):
    name: str
    kind: Any
    default: Any


class _Alternatives(Struct, frozen=True):
    """The members of a union, and the words and keys that tell them apart."""

    kinds: list[Any]
    words: list[str]
    lists: list[Any]
    tags: dict[str, Any]


class Reader:
    def __init__(self, special: dict[type, Callable[[Yaml], object]], named: dict[type, Callable[[str], Any]]) -> None:
        """`named` looks up the nodes of a kind that a bare name can stand for, and gives None for other names."""
        self._special, self._named = special, named

    def read(self, kind: Any, yaml: Yaml) -> Any:
        """Read a value of the annotated kind."""
        origin = get_origin(kind)
        if origin is Annotated and kind == Pattern:
            return self._pattern(yaml)
        if origin in (Union, UnionType):
            return self._alternative(_alternatives(kind), yaml)
        if origin is tuple:
            return tuple(self.read(get_args(kind)[0], item) for item in yaml.items())
        if words := _words(kind):
            return yaml.one_of(words)
        if kind in self._special:
            return self._special[kind](yaml)
        if kind in _SCALARS:
            return _SCALARS[kind](yaml)
        return self.node(kind, yaml)

    def node(self, kind: Any, yaml: Yaml) -> Any:
        if isinstance(yaml.value, str) and hasattr(kind, "parse"):
            try:
                return kind.parse(yaml.value)
            except ValueError as error:
                raise yaml.error(str(error)) from None
        fields = fields_of(kind)
        if kind in ONLY_AS_TEXT:
            yaml.text()
        given = yaml.fields(fields, [key for key, field in fields.items() if field.default is NODEFAULT])
        return kind(**{fields[key].name: self.read(fields[key].kind, value) for key, value in given.items()})

    def _pattern(self, yaml: Yaml) -> Any:
        if isinstance(yaml.value, list):
            return AllOf(tuple(map(self._pattern, yaml.value)))
        is_filter = "is" in yaml.value if isinstance(yaml.value, dict) else yaml.value not in (*Ref, *Mention)
        return Each(self.read(Filter, yaml)) if is_filter else self.read(Selector, yaml)

    def _alternative(self, among: _Alternatives, yaml: Yaml) -> Any:
        kinds, words, tags = among.kinds, among.words, among.tags
        if len(kinds) == 1:
            return self.read(kinds[0], yaml)
        if isinstance(yaml.value, list) and AllOf in kinds:
            return AllOf(self.read(tuple[Selector, ...], yaml))
        if isinstance(yaml.value, str):
            if yaml.value.lower() in map(str.lower, words):
                return yaml.one_of(words)
            if int in kinds and yaml.value.lstrip("+-").isdecimal():
                return yaml.integer()
            if ManaChoice in kinds:
                return self.node(ManaChoice, yaml)
            for kind, look_up in self._named.items():
                if kind in kinds and (found := look_up(yaml.value)):
                    return found
        if among.lists:
            return self.read(among.lists[0], yaml)
        given = list(yaml.value) if isinstance(yaml.value, dict) else []
        if named := [tags[key] for key in given if key in tags]:
            fitting = (kind for kind in named if kind is Face or _has_the_keys(kind, given))
            return self.read(next(fitting, named[0]), yaml)
        found = given[0] if given else str(yaml.data())
        expected = [*(["a number"] if int in kinds else []), *words, *(f"{tag}:" for tag in tags)]
        hint = did_you_mean(found, [*words, *tags]) or f" (expected one of {', '.join(expected)})"
        raise yaml.error(f"{found!r} has no meaning here{hint}")


@cache
def _alternatives(union: Any) -> _Alternatives:
    kinds = [kind for kind in get_args(union) if kind is not NoneType]
    return _Alternatives(
        kinds,
        [word for kind in kinds for word in _words(kind)],
        [kind for kind in kinds if get_origin(kind) is tuple],
        {tag: kind for kind in kinds if (tag := tag_of(kind))},
    )


def _has_the_keys(kind: type[Node], given: list[str]) -> bool:
    fields = fields_of(kind)
    return {key for key, field in fields.items() if field.default is NODEFAULT} <= set(given) <= set(fields)


@cache
def fields_of(kind: type[Node]) -> dict[str, _Field]:
    """A node's fields by their YAML keys."""
    hints = get_type_hints(kind, localns=_NAMED_AHEAD, include_extras=True)
    names = kind.__struct_fields__
    defaults = dict(zip(reversed(names), reversed(kind.__struct_defaults__), strict=False))
    return {
        name.rstrip("_"): _Field(name, hints[name], defaults.get(name, NODEFAULT))
        for name in names
        if not (get_origin(hints[name]) is Annotated and "internal" in get_args(hints[name]))
    }


@cache
def tag_of(kind: Any) -> str | None:
    """The key that marks a node among its alternatives."""
    if not (isinstance(kind, type) and issubclass(kind, Node)) or kind in _NEVER_TAGGED:
        return None
    return _TAGS.get(kind) or kind.__struct_fields__[0].rstrip("_")


def _words(kind: Any) -> tuple[str, ...]:
    if get_origin(kind) is Literal:
        return get_args(kind)
    return tuple(kind) if isinstance(kind, type) and issubclass(kind, StrEnum) else ()
