"""A query's structure: terms, `or`, `-` and brackets."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from simulator.catalog.pool import CardPool
from simulator.catalog.record import CardRecord, Printing
from simulator.catalog.search.terms import Term, Test, term_test
from simulator.catalog.search.words import KEYS
from simulator.inputs.errors import InputError

LONGEST_QUERY = 2000
MOST_DEPTH = 40
_TOKEN = re.compile(
    r"""\s*(?: (?P<mark>[()]|-(?=\S))
         | (?: (?P<key>[a-z]+) (?P<operator>!=|<=|>=|[:=<>]) (?=\S) | (?P<exact>!) )?
           (?: "(?P<quoted>[^"]*)" | (?(key)/(?P<pattern>(?:\\.|[^\\/])+)/|(?!)) | (?P<word>[^\s()"]+) ) )""",
    re.VERBOSE | re.IGNORECASE,
)
_ORDERS: dict[str, Callable[[CardRecord], Any]] = {
    "name": lambda card: 0,
    "mv": lambda card: card.mana_value,
    "cmc": lambda card: card.mana_value,
    "edhrec": lambda card: card.edhrec_rank or float("inf"),
}


def search(query: str, pool: CardPool, tell: Callable[[str], None] = lambda note: None) -> list[CardRecord]:
    """If nothing is found, `tell` hears of each fact that the query asks for and no import gave."""
    parser = _Parser(query, pool)
    found = list(filter(parser.whole().passes, pool.records()))
    if not found and pool.has_catalog:
        for fact in _never_imported(parser.keys, pool):
            tell(f"The catalog has no {fact}. `mtgsim cards update` fetches them from Scryfall.")
    return sorted(found, key=lambda card: (_ORDERS[parser.order](card), card.name.casefold()))


def _never_imported(keys: set[str], pool: CardPool) -> Iterator[str]:
    def printings() -> Iterator[Printing]:
        return (printing for card in pool.records() for printing in pool.printings(card))

    if "rarity" in keys and not any(each.rarity for each in printings()):
        yield "rarities"
    if keys & {"usd", "eur", "tix"} and not any(each.prices for each in printings()):
        yield "prices"


class _Parser:
    def __init__(self, query: str, pool: CardPool) -> None:
        if len(query) > LONGEST_QUERY:
            raise InputError(f"the query is over the limit of {LONGEST_QUERY:,} characters")
        self._query = query.replace("“", '"').replace("”", '"').replace("’", "'").strip()
        self._pool = pool
        self._at = 0
        self.order = "name"
        self.keys: set[str] = set()

    def whole(self) -> Test:
        test = self._any_of(0)
        if self._peek():
            raise self._error("this ) closes nothing")
        return test

    def _any_of(self, depth: int) -> Test:
        tests = [self._all_of(depth)]
        while self._take("or"):
            tests.append(self._all_of(depth))
        return _joined(any, tests)

    def _all_of(self, depth: int) -> Test:
        tests = [self._one(depth)]
        while (token := self._peek()) and token[0].strip().lower() not in ("or", ")"):
            self._take("and")
            tests.append(self._one(depth))
        return _joined(all, tests)

    def _one(self, depth: int) -> Test:
        if depth > MOST_DEPTH:
            raise self._error(f"nested deeper than the limit of {MOST_DEPTH}")
        if self._take("-"):
            return self._one(depth + 1).negated()
        if self._take("("):
            inner = self._any_of(depth + 1)
            if not self._take(")"):
                raise self._error("a ) is missing")
            return inner
        if not (token := self._peek()) or token["mark"]:
            raise self._error("something to search for is missing")
        try:
            test = self._term(token)
        except ValueError as error:
            raise self._error(str(error)) from None
        self._at = token.end()
        return test

    def _term(self, token: re.Match[str]) -> Test:
        key = (token["key"] or token["exact"] or "name").lower()
        value = token["pattern"] or token["word"] or token["quoted"]
        bare = re.fullmatch(r"([a-z]*)([:=<>!]+)", token[0].strip().lower())
        # Any other word with a colon is part of a name, and an open quote has its own error.
        if bare and bare[1] in ("", *KEYS) and not self._query.startswith('"', token.end()):
            raise ValueError(f"{bare[0]} needs a value, with no space around the {bare[2]}")
        if key != "order":
            self.keys.add(KEYS.get(key, key))
            return term_test(Term(key, token["operator"] or ":", value, bool(token["pattern"])), self._pool)
        if value.lower() not in _ORDERS:
            raise ValueError(f"the orders are {', '.join(_ORDERS)}")
        self.order = value.lower()
        return Test(lambda card: True)

    def _peek(self) -> re.Match[str] | None:
        token = _TOKEN.match(self._query, self._at)
        if not token and self._at < len(self._query):
            raise self._error('this " is never closed')
        return token

    def _take(self, word: str) -> bool:
        if (token := self._peek()) and token[0].strip().lower() == word:
            self._at = token.end()
            return True
        return False

    def _error(self, cause: str) -> InputError:
        column = len(self._query) - len(self._query[self._at :].lstrip())
        return InputError(f"{cause}\n  {self._query}\n  {' ' * column}^")


def _joined(quantifier: Callable[[Any], bool], tests: list[Test]) -> Test:
    if len(tests) == 1:
        return tests[0]
    cheapest_first = sorted(tests, key=lambda test: test.effort)
    return Test(lambda card: quantifier(test.passes(card) for test in cheapest_first), cheapest_first[-1].effort)
