"""Mana symbols, and adding mana."""

import re
from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language.effects import AddMana
from simulator.language.expressions import Filter
from simulator.language.mana import ANY_COLOUR, KINDS, ManaChoice, ManaCost
from simulator.oracle.grammar.base import by_origin, listing, rule, same, terminal, verb
from simulator.oracle.sketch import ACTOR
from simulator.oracle.tokens import Token

_ANY_TYPE = ManaChoice(tuple(KINDS))


def _mana_cost(token: Token, _: int) -> ManaCost | None:
    try:
        return ManaCost.parse(token.text) if token.text.startswith("{") else None
    except ValueError:
        return None


def _kinds(token: Token, _: int) -> str | None:
    return re.sub("[{}]", "", token.text) if re.fullmatch(r"(\{[WUBRGC]\})+", token.text) else None


def _add(choice: Any, count: Any = 1, **how: Any) -> AddMana:
    if isinstance(count, int) and count > 1 and isinstance(choice, ManaChoice) and not how:
        choice, count = ManaChoice(tuple(kinds * count for kinds in choice.alternatives)), 1
    return AddMana(choice, count=count, who=ACTOR, **how)


def _for_each(made: AddMana, each: Any) -> AddMana:
    """Where there is a choice of one mana, it is made anew for each."""
    if isinstance(made.add, ManaChoice) and len(made.add.alternatives) > 1 and len(made.add.alternatives[0]) == 1:
        made = replace(made, mixed=True)
    return (
        replace(made, for_each=each.count)
        if isinstance(each, n.Count)
        else replace(made, count=n.times(made.count, each))
    )


terminal("mana", _mana_cost)
terminal("kinds", _kinds)
listing("kinds_list", "kinds", "or|and/or")
rule("made", "<kinds>", lambda kinds: _add(ManaChoice((kinds,))))
rule("made", "<kinds_list>", lambda choices: _add(ManaChoice(choices)))
rule("made", "<n> <kinds>", lambda count, kinds: _add(ManaChoice((kinds,)), count))
rule("made", "a amount of <kinds> equal to <amount>", lambda kinds, count: _add(ManaChoice((kinds,)), count))
rule("made", "one mana of any color", _add(ANY_COLOUR))
rule("made", "<n> mana of any one color", lambda count: _add(ANY_COLOUR, count))
rule("made", "<n> mana in any combination of colors", lambda count: _add(ANY_COLOUR, count, mixed=True))
rule(
    "made",
    "<n> mana in any combination of <kinds_list>",
    lambda count, choices: _add(ManaChoice(choices), count, mixed=True),
)
rule("made", "<n> mana of (the chosen|that) color", lambda count: _add("the chosen colour", count))
rule("made", "one mana of any color in your commander 's color identity", _add("your commander's colours"))
rule("made", "one mana of any type that land produced", _add("what it made"))
rule(
    "made",
    "one mana of any {color|type} that a <thing> could produce",
    lambda what, lands: _add(ANY_COLOUR if what == "color" else _ANY_TYPE, like=lands),
)
rule("made", "one mana of any color among <things>", lambda which: _add(ANY_COLOUR, like=which, by_colour=True))
verb("add (a additional|) <made> [<per>]", lambda made, each: made if each is None else _for_each(made, each))

rule("use", "(to|) cast <pattern>", lambda spells: _filters(spells, spells=True))
rule("use", "(to|) activate (a ability|abilities) of <pattern>", lambda sources: _filters(sources, spells=False))
rule("use", "(to|) activate (a ability|abilities)", (Filter.parse("object"),))
rule("uses", "<use>", same)
rule("uses", "<use> (or|and) <use>", lambda first, second: first + second)


def _filters(pattern: Any, *, spells: bool) -> tuple[Filter, ...] | None:
    found = tuple(getattr(part, "each", None) for part in getattr(pattern, "selectors", (pattern,)))
    filters = tuple(by_origin(each) for each in found if each and each.is_.mentions("spell") == spells)
    return filters if len(filters) == len(found) else None
