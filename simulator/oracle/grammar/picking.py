"""Picking one object of each of several kinds."""

from itertools import combinations
from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.amounts import Distinct
from simulator.language.expressions import Each, Filter, Ref
from simulator.language.vocabulary import CARD_TYPES, Colour, Zone
from simulator.oracle.grammar.base import among, exactly, having, listing, rule, where

_REVEALED = among(Ref.SEEN, Filter.parse("card"))
_OF_TWO_COLOURS = where(Distinct("colours", Ref.CANDIDATE), exactly(2))


def _keeps(who: Any, kinds: tuple[Filter, ...], which: Filter) -> Any:
    if not isinstance(who, Each):
        return None
    rest = having(replace(which, controller=who), x.OtherThan(Ref.CHOSEN))
    return e.PickEach(kinds, replace(which, controller=Ref.THE_ONE), who), e.Sacrifice(Each(rest), who)


def _of_each_type() -> Any:
    kinds = tuple(Filter.parse(f"{kind} card") for kind in CARD_TYPES)
    return e.PickEach(kinds, _REVEALED, optional=True), e.Return(Ref.CHOSEN, Zone.HAND)


def _of_each_pair() -> Any:
    pairs = (Filter.parse(f"{first} {second} card") for first, second in combinations(Colour, 2))
    return (e.PickEach(tuple(having(pair, _OF_TWO_COLOURS) for pair in pairs), _REVEALED),)


rule("one_kind", "a <kind>", lambda noun: noun.which)
listing("one_of_each", "one_kind")
rule("their_own", "from among the <kind> they control", lambda noun: noun.which)
rule("clause", "<who> chooses <one_of_each> <their_own> , then sacrifices the rest", _keeps)
rule(
    "clause",
    "<who> chooses <their_own> <one_of_each> , then sacrifices the rest",
    lambda who, which, kinds: _keeps(who, kinds, which),
)
rule(
    "statement",
    "for each card type , you may put a card of that type from among the revealed cards into your hand",
    _of_each_type,
)
rule("statement", "for each color pair , choose a card that's exactly those colors from among them", _of_each_pair)
