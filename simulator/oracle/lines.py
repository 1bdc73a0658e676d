"""Reads one line of rules text."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from simulator.oracle.declined import Declined
from simulator.oracle.grammar import GRAMMAR
from simulator.oracle.markers import unaccounted
from simulator.oracle.parsing import Parse, TooManyReadings
from simulator.oracle.resolving import resolved, resolved_spell
from simulator.oracle.sketch import Unreadable
from simulator.oracle.tidying import tidied
from simulator.oracle.tokens import Token, tokens_of

MOST_TOKENS = 400
_WORDS_SHOWN = 6
_OPEN_TERMINALS = ("capital", "counter_word", "title_word", "title_start")


class Line:
    """A line, or for a spell all the lines of its instructions, with the names that its card goes by."""

    def __init__(self, text: str, own_names: tuple[str, ...], own_types: frozenset[str]) -> None:
        self.text, self._own_names, self._own_types = text, own_names, own_types

    def _spellings(self) -> Iterator[tuple[Token, ...]]:
        """A card that is named for a word of the rules may mean the word."""
        yield (named := tokens_of(self.text, self._own_names))
        if (plain := tokens_of(self.text, ())) != named:
            yield plain

    def read(
        self, symbol: str, is_sound: Callable[[tuple[Any, ...]], str | None], costs: tuple[Any, ...] = ()
    ) -> tuple[Any, ...]:
        """Its one meaning. `is_sound` says what is wrong with a reading. A spell may speak of its `costs`."""
        refusal = None
        for tokens in self._spellings():
            try:
                return self._read(tokens, symbol, is_sound, costs)
            except Declined as declined:
                refusal = refusal or declined
        assert refusal
        raise refusal

    def _read(
        self,
        tokens: tuple[Token, ...],
        symbol: str,
        is_sound: Callable[[tuple[Any, ...]], str | None],
        costs: tuple[Any, ...],
    ) -> tuple[Any, ...]:
        if len(tokens) > MOST_TOKENS:
            raise Declined(f"a line is over the limit of {MOST_TOKENS} words", self.text)
        key = tuple(
            Token(each.word, "" if each.word == "~" else each.text, 0, each.is_name and each.word != "~")
            for each in tokens
        )
        found = _meanings(key, symbol, self._own_types, costs)
        if isinstance(found, int):
            raise self._stopped_at(tokens, found)
        meanings, reasons = found
        sound: list[tuple[Any, ...]] = [meaning for meaning in meanings if not is_sound(meaning)]
        if len(sound) > 1:
            raise Declined("its text can be read in two ways", self.text)
        if not sound:
            raise Declined(next(filter(None, map(is_sound, meanings)), None) or reasons[0], self.text)
        if word := unaccounted(key, sound[0]):
            raise Declined(f"the word {word!r} would be lost", self.text)
        return sound[0]

    def _stopped_at(self, tokens: tuple[Token, ...], place: int) -> Declined:
        if place >= len(tokens) - 1:
            place = next(_unknown_last_words(tokens), len(tokens))
        if place == len(tokens):
            return Declined(
                "its words are known, but not how they go together", self.text, missing="an unknown construction"
            )
        stop = tokens[place]
        words = " ".join(self.text[stop.column :].split()[:_WORDS_SHOWN])
        pattern = " ".join(
            re.sub(r"^[0-9+{-].*", "N", token.word or "NAME") for token in tokens[max(place - 1, 0) : place + 2]
        )
        return Declined(f"can't read “{words}”", self.text, stop.column, missing=f"… {pattern} …")


def _unknown_last_words(tokens: tuple[Token, ...]) -> Iterator[int]:
    """Any word or two could begin a title or a kind of counter, so the parser gets past them."""
    for place in range(max(len(tokens) - 3, 0), len(tokens)):
        token, after = tokens[place], tokens[place + 1 : place + 2]
        is_a_kind = any(each.word in ("counter", "counters") for each in after)
        if token.word.isalpha() and not is_a_kind and not GRAMMAR.knows(token, _OPEN_TERMINALS):
            yield place


@lru_cache(maxsize=8192)
def _meanings(
    tokens: tuple[Token, ...], symbol: str, own_types: frozenset[str], costs: tuple[Any, ...]
) -> tuple[list[Any], list[str]] | int:
    """The different readings and why the others make no sense, or else how far the grammar got."""
    parse = Parse(GRAMMAR, tokens)
    try:
        sketches = parse.whole(symbol)
    except TooManyReadings:
        return [], ["its text can be read in too many ways"]
    meanings, reasons = dict[Any, None](), []
    for sketch in sketches:
        try:
            made = resolved_spell(sketch, own_types, costs) if symbol == "spell_line" else resolved(sketch, own_types)
            meanings[tidied(made)] = None
        except Unreadable as reason:
            reasons.append(str(reason))
    return (list(meanings), reasons) if sketches else parse.furthest
