"""Numbers, ranges and amounts."""

import re
from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.conditions import Compare
from simulator.language.expressions import Each, Range, Ref, each
from simulator.language.vocabulary import ANY_COUNTER, KEYWORD_COUNTERS, Cause, Zone
from simulator.oracle.grammar.base import OPPONENT, THIS, YOU, among, cards, exactly, rule, same, terminal, where
from simulator.oracle.sketch import THAT_MANY, THAT_PLAYER
from simulator.oracle.tokens import Token

NUMBER_WORDS = {
    word: value
    for value, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()  # noqa: SIM905
    )
} | {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7}
_NOT_KINDS = {"a", "the", "of", "more", "those", "no", "all", "that", "each", "x", "many", "additional", "and", "its"}
_NOT_KINDS |= {"shield", "rad", "exalted", "decayed", "strike", "target", "or", "with", "then", "may", "you", "fewer"}
"""Some are not kinds of counter at all, and the rest are kinds whose rules the engine lacks (122.1)."""


def _number(token: Token, _: int) -> int | None:
    return int(token.word) if re.fullmatch("[0-9]{1,4}", token.word) else NUMBER_WORDS.get(token.word)


def _size(token: Token, _: int) -> n.Size | None:
    return n.Size.parse(token.text) if re.fullmatch(r"([0-9]{1,4}|X)/([0-9]{1,4}|X)", token.text) else None


def _boost(token: Token, _: int) -> n.Size | None:
    return n.Size.parse(token.text) if re.fullmatch(r"[+-]([0-9]{1,4}|X)/[+-]([0-9]{1,4}|X)", token.text) else None


def _counter_kind(token: Token, _: int) -> str | None:
    is_a_word = re.fullmatch("[a-z]+", token.text) and token.word not in _NOT_KINDS and token.word not in NUMBER_WORDS
    return token.word if is_a_word or re.fullmatch(r"[+-][0-9]/[+-][0-9]", token.word) else None


def has_most_life(who: Any) -> Compare:
    return Compare(n.LifeOf(who), Range(n.Extreme("greatest", n.LifeOf(Ref.CANDIDATE), each("player"))))


def less_one(value: Any, by: int = -1) -> Any:
    return value + by if isinstance(value, int) else n.Sum((value, by))


terminal("number", _number)
terminal("ordinal", lambda token, _: ORDINALS.get(token.word))
terminal("size", _size)
terminal("boost", _boost)
terminal("counter_word", _counter_kind)
rule("counter_kind", "<counter_word>", same)
rule("counter_kind", "{first strike|double strike}", lambda kind: str(KEYWORD_COUNTERS[kind]))
rule("counters", "<counter_kind> (counter|counters)", same)
rule("any_counters", "<counters>", same)
rule("any_counters", "(counter|counters)", ANY_COUNTER)

# What stands before a noun: "two cards", "X life".
rule("n", "<number>", same)
rule("n", "x", n.Variable.X)
rule("n", "2ˣ", n.Exponent(2, n.Variable.X))
rule("n", "that (many|much)", THAT_MANY)
rule("n", "{twice|three times|five times} <n>", lambda by, value: n.times({"tw": 2, "th": 3, "fi": 5}[by[:2]], value))
rule("n", "<n> {plus|minus} <number>", lambda value, sign, more: n.Sum((value, more if sign == "plus" else -more)))
rule("count", "<n>", same)
rule("count", "a", 1)

rule("how_many", "<count>", exactly)
rule("how_many", "up to <n>", lambda most: Range(0, most))
rule("how_many", "any number of", Range())
rule("how_many", "<number> or more", Range)
rule("how_many", "one or two", Range(1, 2))
rule("how_many", "one , two , or three", Range(1, 3))

# What a count is compared with: "two or more creatures".
rule("so_many", "(a|one or more|any)", x.AT_LEAST_ONE)
rule("so_many", "<n> or more", lambda least: Range(least) if least != 1 else None)
rule("so_many", "<number>", lambda least: Range(least) if least > 1 else None)
rule("so_many", "at least <n>", Range)
rule("so_many", "<n> or (fewer|less)", lambda most: Range(0, most))
rule("so_many", "exactly <n>", exactly)
rule("so_many", "no", x.NONE)
rule("so_many", "more than <n>", lambda value: Range(less_one(value, 1)))
rule("so_many", "(fewer|less) than <n>", lambda value: Range(0, less_one(value)))

rule("limit", "<n> or (greater|more)", Range)
rule("limit", "<n> or less", lambda most: Range(0, most))
rule("limit", "(exactly|) <n>", exactly)
rule("limit", "<number> or <number>", lambda low, high: Range(low, high) if high == low + 1 else None)
rule("open_limit", "less than or equal to <amount>", lambda most: Range(0, most))
rule("open_limit", "(greater than or equal to|at least|equal to or greater than) <amount>", Range)
rule("open_limit", "less than <amount>", lambda value: Range(0, less_one(value)))
rule("open_limit", "greater than <amount>", lambda value: Range(less_one(value, 1)))
rule("open_limit", "equal to <amount>", exactly)

rule("measure", "power", lambda: n.PowerOf)
rule("measure", "toughness", lambda: n.ToughnessOf)
rule("measure", "mana value", lambda: n.ManaValueOf)


# What "for each" and "the number of" count.
def _count(which: x.Filter) -> n.Count | n.History | None:
    """A creature that attacked this turn counts even if it has gone."""
    if which.that == (where(n.History(t.Attacks(Ref.CANDIDATE))),) and which.controller is None:
        return n.History(t.Attacks(Each(replace(which, that=()))))
    return None if which.is_.mentions("spell") else n.Count(which)


rule("tally", "<thing>", _count)
rule("tally", "of <np>", lambda group: n.Count(among(group)))
rule("tally", "<any_counters> on <what>", lambda kind, holder: n.CountersOn(holder, kind))
rule("tally", "<counters> <who> (have|has)", lambda kind, holder: n.CountersOn(holder, kind))
rule("tally", "<any_counters> removed this way", lambda _: n.Variable.REMOVED)
rule("tally", "<traits> among <what>", n.Distinct)
rule("tally", "of <its> colors", lambda which: n.Distinct("colours", which))
rule("tally", "<history>", same)
rule("tally", "(color|colors) of mana spent to cast <what>", lambda spell: n.Spent("colours", spell))
rule("tally", "(time|times) <what> was kicked", lambda spell: n.TimesPaid("kicker", spell))
rule("tally", "(coin|coins) that (came|comes) up heads", n.History(t.Performs("heads", YOU), n.Span.THIS_WAY))
rule(
    "tally",
    "(card|cards) exiled from their hand this way",
    n.History(t.Goes(x.each("card"), Zone.EXILE, Zone.HAND), n.Span.THIS_WAY),
)
rule("tally", "target beyond the first", n.Variable.EXTRA_TARGETS)
rule("tally", "(creature|creatures) in your party", n.Variable.PARTY)
rule("tally", "opponent you have", n.Count(OPPONENT.each))
rule("tally", "opponents you have", n.Count(OPPONENT.each))
rule("tally", "1 <quantity>", same)
rule("tally", "<tally> and (each|for each) <tally>", lambda first, second: n.Sum((first, second)))
rule("traits", "(color|colors)", "colours")
rule("traits", "(card type|card types)", "card types")
rule("traits", "(basic land type|basic land types)", "basic land types")
rule("traits", "different (mana value|mana values)", "mana values")
rule("traits", "different (power|powers)", "powers")
rule("per", "for each <tally>", same)

rule("history", "<thing> that died this turn", lambda which: n.History(t.Dies(Each(which))))
rule("history", "<thing> that died under your control this turn", lambda which: _yours(t.Dies, which))
rule(
    "history",
    "<thing> that entered the battlefield under your control this turn",
    lambda which: _yours(t.Enters, which),
)
rule(
    "history",
    "<thing> <who> (cast|has cast|have cast) this turn",
    lambda which, who: n.History(t.Casts(Each(which), who)),
)
rule("history", "<thing> you've cast this turn", lambda which: n.History(t.Casts(Each(which), YOU)))
rule(
    "history",
    "<thing> you've cast before <what> this turn",
    lambda which, last: n.History(t.Casts(Each(which), YOU), before=last),
)
rule("history", "<thing> they've cast this turn", lambda which: n.History(t.Casts(Each(which), THAT_PLAYER)))
rule("history", "(card|cards) you've drawn this turn", n.History(t.Goes(x.each("card"), cause=Cause.DRAWN, by=YOU)))
rule(
    "history",
    "(card|cards) you've (discarded|cycled or discarded) this turn",
    n.History(t.Goes(x.each("card"), cause=Cause.DISCARDED, by=YOU)),
)

# What "the amount of" measures.
rule("quantity", "life (you gained|you've gained) this turn", n.History(t.GainsLife(YOU), total=True))
rule("quantity", "life (you lost|you've lost) this turn", n.History(t.LosesLife(YOU), total=True))
rule("quantity", "life your opponents (lost|have lost) this turn", n.History(t.LosesLife(OPPONENT), total=True))
rule("quantity", "life lost this way", n.History(t.LosesLife(x.each("player")), n.Span.THIS_WAY, total=True))
rule("quantity", "damage dealt this way", n.History(t.IsDealtDamage(x.each("anything")), n.Span.THIS_WAY, total=True))
rule(
    "quantity",
    "{noncombat|} damage dealt to <whom> this turn",
    lambda kind, to: n.History(t.IsDealtDamage(to, noncombat=bool(kind)), total=True),
)
rule("quantity", "<energy> paid this way", lambda one: n.Variable.REMOVED if one == 1 else None)
rule("quantity", "mana spent to cast <what>", lambda spell: n.Spent("mana", spell))

rule("term", "the (total|) number of <tally>", same)
rule("term", "the (total amount of|amount of|total|) <quantity>", same)
rule("term", "<its> (total|) <measure>", lambda which, measure: measure(which))
rule("term", "the (total|) <measure> of <what>", lambda measure, which: measure(which))
rule(
    "term",
    "the {greatest|highest|least} <measure> among <what>",
    lambda end, measure, group: n.Extreme("least" if end == "least" else "greatest", measure(Ref.CANDIDATE), group),
)
rule("term", "<whose> life total", n.LifeOf)
rule("term", "<its> loyalty", lambda which: n.CountersOn(which, "loyalty"))
rule("term", "your starting life total", n.Variable.STARTING_LIFE)
rule("term", "your speed", n.History(t.Performs("speed up", YOU), n.Span.THIS_GAME))
rule(
    "term",
    "your devotion to <colour> [and <colour>]",
    lambda first, second: n.Devotion((first, second) if second else (first,)),
)
rule("term", "the result", n.Variable.THAT_MUCH)
rule("amount", "<term>", same)
rule("amount", "<n>", same)
rule("amount", "{twice|three times} <term>", lambda by, value: n.times(2 if by == "twice" else 3, value))
rule(
    "amount",
    "<number> {plus|minus} <term>",
    lambda first, sign, value: n.Sum((first, value if sign == "plus" else n.Minus(value))),
)
rule(
    "amount",
    "<term> {plus|minus} <number>",
    lambda value, sign, more: n.Sum((value, more if sign == "plus" else -more)),
)
rule("amount", "<term> plus <term>", lambda first, second: n.Sum((first, second)))
rule("amount", "half <halved> , rounded {up|down}", lambda value, how: n.Fraction(value, round_up=how == "up"))
rule("halved", "<term>", same)
rule("halved", "x", n.Variable.X)
rule("halved", "<whose> life", n.LifeOf)
rule("halved", "<whose> library", lambda who: n.Count(cards(Zone.LIBRARY, who)))

SPEED = n.History(t.Performs("speed up", YOU), n.Span.THIS_GAME)
LEVEL = n.History(t.Performs("level up", of=THIS), n.Span.THIS_GAME)
"""716.2d: one less than a Class's level."""


def _yours(event: Any, which: x.Filter) -> n.History:
    return n.History(event(Each(replace(which, controller=YOU))))
