"""The one grammar, and helpers for writing its rules."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from simulator.language import expressions as x
from simulator.language.amounts import Amount
from simulator.language.conditions import Compare, WasCast
from simulator.language.expressions import Filter, Qualities, Range, Ref, Where
from simulator.language.vocabulary import Status, Zone
from simulator.oracle.parsing import Grammar

GRAMMAR = Grammar()
rule, terminal = GRAMMAR.rule, GRAMMAR.terminal
OPPONENT, PLAYER, SPELL, OBJECT = x.each("opponent"), x.each("player"), x.each("spell"), Filter.parse("object")
YOU, THIS = x.Ref.YOU, x.Ref.THIS
_THIRD_PERSON = {"have": "has", "search": "searches", "scry": "scries", "copy": "copies", "attach": "attaches"}


def same(value: Any) -> Any:
    return value


def as_tuple(action: Any) -> Callable[..., Any]:
    """An action that may make one node or several, as one that always makes several."""

    def several(*arguments: Any) -> Any:
        made = action(*arguments) if callable(action) else action
        return made if made is None or isinstance(made, tuple) else (made,)

    return several


def several(symbol: str, pattern: str, action: Any) -> None:
    rule(symbol, pattern, as_tuple(action))


def verb(pattern: str, action: Any) -> None:
    """What a player does. The first word, and any with a star, agree with the subject."""
    marked = re.sub(r"^(\w+)", r"\1*", pattern)
    several("do", marked.replace("*", ""), action)
    several("does", re.sub(r"(\w+)\*", lambda word: _THIRD_PERSON.get(word[1], f"{word[1]}s"), marked), action)


def listing(symbol: str, item: str, conjunctions: str = "and") -> None:
    """Two or more: `A and B`, or `A, B, and C`."""
    rule(symbol, f"<{item}> ({conjunctions}) <{item}>", lambda first, second: (first, second))
    rule(symbol, f"<{item}> , <{symbol}_rest>", lambda first, rest: (first, *rest))
    rule(f"{symbol}_rest", f"<{item}> , ({conjunctions}) <{item}>", lambda first, second: (first, second))
    rule(f"{symbol}_rest", f"<{item}> , <{symbol}_rest>", lambda first, rest: (first, *rest))


def unless_everyone(who: Any) -> Any:
    """A law that binds every player names none."""
    return None if who == PLAYER else who


def having(which: Filter, *tests: Any) -> Filter:
    return replace(which, that=(*which.that, *tests))


def by_origin(which: Filter) -> Filter:
    """A spell is on the stack, so a zone that is named with it is the one that it is cast from."""
    if which.zone in (None, Zone.STACK) or not which.is_.mentions(Status.SPELL):
        return which
    return having(replace(which, zone=None), Where(WasCast(Ref.CANDIDATE, which.zone)))


def qualified(which: Filter, words: str) -> Filter:
    return replace(which, is_=Qualities(Qualities.parse(words).all_of + which.is_.all_of))


def cards(zone: Zone, owner: Any = None) -> Filter:
    return Filter(Qualities.parse("card"), owner=owner, zone=zone)


def among(group: Any, which: Filter = OBJECT) -> Filter:
    return having(which, x.Among(group))


def exactly(count: Amount) -> Range:
    return Range(count, count)


def where(value: Any, limits: Range = x.AT_LEAST_ONE) -> x.Where:
    return x.Where(Compare(value, limits))
