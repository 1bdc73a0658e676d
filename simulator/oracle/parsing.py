"""A memoising parser that finds every reading of a line, so that a line with two can be refused.

A pattern is a row of words and these:

    <symbol>     passes on the symbol's value
    (a b|c)      either, unnoticed; `(a|)` is optional
    {a b|c}      either, passing on its words; `{a|}` passes on "" if it is not there
    [of <x>]     optional, passing on None for its symbols if it is not there

A rule's action makes a value from what is passed on, or returns None to reject the reading.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import Any

from msgspec import Struct, field

from simulator.oracle.tokens import Token

Action = Callable[..., Any]
_Path = tuple[tuple[str, ...], tuple[Any, ...]]
"""Words and symbols, and the arguments of the action, with `...` for each symbol's value."""
_Found = dict[tuple[Any, int], None]
_PIECE = re.compile(r"\[([^\]]*)\]|\(([^)]*)\)|\{([^}]*)\}|(\S+)")
_TOKENS_REMEMBERED = 2048
MOST_READINGS = 400


class TooManyReadings(Exception):
    pass


class _Branch(Struct, eq=False):
    """Patterns that start alike share their start, so one look at a token rules out most of them."""

    words: dict[str, "_Branch"] = field(default_factory=dict)
    symbols: dict[str, "_Branch"] = field(default_factory=dict)
    actions: list[tuple[Action, tuple[Any, ...]]] = field(default_factory=list)


class Grammar:
    """
    >>> from simulator.oracle.tokens import tokens_of
    >>> sums = Grammar()
    >>> sums.terminal("n", lambda token, _: int(token.word) if token.word.isdecimal() else None)
    >>> sums.rule("sum", "<n>", lambda n: n)
    >>> sums.rule("sum", "<sum> {plus|minus} <n>", lambda a, sign, b: a + b if sign == "plus" else a - b)
    >>> Parse(sums, tokens_of("7 minus 2 plus 1", ())).whole("sum")
    [6]
    """

    def __init__(self) -> None:
        self.rules: dict[str, list[tuple[str, Action]]] = defaultdict(list)
        self.terminals: dict[str, Callable[[Token, int], Any]] = {}
        self._roots: dict[str, _Branch] = {}
        self._starts: dict[str, tuple[set[str], set[str]] | None] = {}
        self.outlook = lru_cache(maxsize=_TOKENS_REMEMBERED)(lambda token: _Outlook(self, token))

    def rule(self, symbol: str, pattern: str, action: Any) -> None:
        """In place of an action that takes nothing, its value will do."""
        self.rules[symbol].append((pattern, action if callable(action) else lambda: action))

    def terminal(self, symbol: str, read: Callable[[Token, int], Any]) -> None:
        """A symbol for one token. `read` also gets the token's place."""
        self.terminals[symbol] = read

    def knows(self, token: Token, ignoring: Container[str]) -> bool:
        """Whether a pattern has its word, or a terminal reads it."""
        reads = (read for symbol, read in self.terminals.items() if symbol not in ignoring)
        return token.word in self._words or any(read(token, 1) is not None for read in reads)

    @cached_property
    def _words(self) -> set[str]:
        patterns = (re.sub("<[^>]*>", "", pattern) for rules in self.rules.values() for pattern, _ in rules)
        return set(re.findall(r"[\w'-]+", " ".join(patterns)))

    def root(self, symbol: str) -> _Branch:
        if symbol not in self._roots:
            assert symbol in self.rules, f"the grammar has no symbol {symbol}"
            self._roots[symbol] = _Branch()
            for pattern, action in self.rules[symbol]:
                for items, arguments in paths(pattern):
                    branch = self._roots[symbol]
                    for item in items:
                        edges, key = (branch.symbols, item[1:-1]) if item[0] == "<" else (branch.words, item)
                        branch = edges.get(key) or edges.setdefault(key, _Branch())
                    branch.actions.append((action, arguments))
        return self._roots[symbol]

    def starts(self, symbol: str) -> tuple[set[str], set[str]] | None:
        """The words and the terminals that a symbol can start with. None if that may be anything."""
        if symbol not in self._starts:
            reached, waiting = {symbol}, [symbol]
            roots = []
            while waiting:
                if (each := waiting.pop()) not in self.terminals:
                    roots.append(self.root(each))
                    waiting += roots[-1].symbols.keys() - reached
                    reached.update(roots[-1].symbols)
            found = set[str]().union(*(root.words for root in roots)), reached & self.terminals.keys()
            self._starts[symbol] = None if any(root.actions for root in roots) else found
        return self._starts[symbol]


class _Outlook(dict[_Branch, list[tuple[str, _Branch]]]):
    """For each branch, those of its symbols that can start with one token."""

    def __init__(self, grammar: Grammar, token: Token | None) -> None:
        self._grammar, self._word = grammar, token.word if token else ""
        self._terminals = {name for name, read in grammar.terminals.items() if token and read(token, 1) is not None}

    def __missing__(self, branch: _Branch) -> list[tuple[str, _Branch]]:
        found = self[branch] = [edge for edge in branch.symbols.items() if self._can_start(edge[0])]
        return found

    def _can_start(self, symbol: str) -> bool:
        starts = self._grammar.starts(symbol)
        return starts is None or self._word in starts[0] or not self._terminals.isdisjoint(starts[1])


def paths(pattern: str) -> Iterator[_Path]:
    choices: list[list[_Path]] = []
    for optional, unnoticed, noticed, item in _PIECE.findall(pattern):
        if optional:
            inner = list(paths(optional))
            choices.append([*inner, ((), (None,) * len(inner[0][1]))])
        elif item:
            choices.append([((item,), (...,) * (item[0] == "<"))])
        else:
            choices.append(
                [(tuple(words.split()), (words,) * bool(noticed)) for words in (unnoticed or noticed).split("|")]
            )
    for parts in product(*choices):
        yield sum((items for items, _ in parts), ()), sum((arguments for _, arguments in parts), ())


class Parse:
    def __init__(self, grammar: Grammar, tokens: Sequence[Token]) -> None:
        self._grammar, self._tokens = grammar, tokens
        self._words = [token.word for token in tokens] + [""]
        self._outlooks = [grammar.outlook(token) for token in (*tokens, None)]
        self._memo: dict[tuple[str, int], _Found] = {}
        self.furthest = 0
        """How many tokens any rule got through."""

    def whole(self, symbol: str) -> list[Any]:
        """The different values of the readings that use up every token."""
        return [value for value, end in self._from(symbol, 0) if end == len(self._tokens)]

    def _from(self, symbol: str, start: int) -> _Found:
        found = self._memo.get((symbol, start))
        if found is not None:
            return found
        found = self._memo[symbol, start] = {}
        if read := self._grammar.terminals.get(symbol):
            if start < len(self._tokens) and (value := read(self._tokens[start], start)) is not None:
                found[value, start + 1] = None
                self.furthest = max(self.furthest, start + 1)
            return found
        root, new = self._grammar.root(symbol), _Found()
        self._follow(root, start, (), new)
        while new:  # A rule that starts with its own symbol grows each reading for as long as it can.
            found.update(new)
            if len(found) > MOST_READINGS:
                raise TooManyReadings
            seeds, new = new, {}
            for value, end in seeds if symbol in root.symbols else ():
                self._follow(root.symbols[symbol], end, (value,), new)
        return found

    def _follow(self, branch: _Branch, place: int, values: tuple[Any, ...], found: _Found) -> None:
        for action, arguments in branch.actions:
            if len(arguments) == len(values):
                value = action(*values)
            else:
                given = iter(values)
                value = action(*[next(given) if each is ... else each for each in arguments])
            if value is not None:
                found[value, place] = None
        if further := branch.words.get(self._words[place]):
            self.furthest = max(self.furthest, place + 1)
            self._follow(further, place + 1, values, found)
        for symbol, further in self._outlooks[place][branch] if branch.symbols else ():
            readings = self._memo.get((symbol, place))
            for value, end in self._from(symbol, place) if readings is None else readings:
                self._follow(further, end, (*values, value), found)
