"""The base of the tree, and ways to go over it."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct, structs

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class Node(Struct, frozen=True, cache_hash=True):
    """A piece of a card. In YAML its fields are keys, and its first field tells which piece it is."""


def walk(tree: object, skip: Any = ()) -> Iterator[object]:
    """Everything in a tree but None, in reading order, without looking inside nodes of the skipped types."""
    waiting = [tree]
    while waiting:
        if (part := waiting.pop()) is None:
            continue
        yield part
        if isinstance(part, (tuple, Node)) and not isinstance(part, skip):
            waiting += reversed(part if isinstance(part, tuple) else structs.astuple(part))


def rewrite(tree: T, change: Callable[[Any], Any], skip: Any = ()) -> T:
    """A tree in which `change` has replaced every part that is not None, innermost first and in reading order."""
    rebuilt: Any = tree
    if isinstance(tree, skip):
        return tree
    if isinstance(tree, Node):
        parts = structs.asdict(tree)
        for name, part in parts.items():
            if part is not None:
                parts[name] = rewrite(part, change, skip)
        rebuilt = type(tree)(**parts)
    elif isinstance(tree, tuple):
        rebuilt = tuple([rewrite(child, change, skip) for child in tree])
    changed: T = change(rebuilt)
    return changed


def substitute(tree: T, old: object, new: object, skip: Any = ()) -> T:
    return rewrite(tree, lambda part: new if type(part) is type(old) and part == old else part, skip)


def mentions(tree: object, part: object, skip: Any = ()) -> bool:
    return any(type(each) is type(part) and each == part for each in walk(tree, skip))


class ByType(dict[type, Callable[..., T]]):
    """One function for each kind of node. Unlike `singledispatch`, it costs nothing to import.

    >>> size = ByType()
    >>> _ = size.of(str, tuple)(len)
    >>> size[str]("four")
    4
    """

    def of(self, *kinds: type) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.update(dict.fromkeys(kinds, function))
            return function

        return register
