"""A guard against silent misreads: what a line says in its key words must be somewhere in its tree."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import laws
from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.costs import Symbols
from simulator.language.mana import ManaChoice, ManaCost
from simulator.language.node import walk
from simulator.language.vocabulary import Duration, Keyword, Rule, Status, Zone
from simulator.oracle.grammar.numbers import NUMBER_WORDS
from simulator.oracle.tokens import Token

_Test = Callable[[Any], bool]


def _is(*kinds: Any) -> _Test:
    return lambda node: isinstance(node, kinds)


def _any(*tests: _Test) -> _Test:
    return lambda node: any(test(node) for test in tests)


def _has(*fields: str) -> _Test:
    return lambda node: any(getattr(node, field, None) for field in fields)


def _is_other(node: Any) -> bool:
    return node in (Status.ANOTHER, Status.OPPONENT, x.Ref.REST) or isinstance(
        node, x.OtherThan | x.Shares | e.PutCounters | e.ChangeText | t.Goes
    )


_MARKERS: dict[str, _Test] = {
    "may": _any(
        _is(e.May, e.CastNow, e.Retarget, a.CastWith, a.Aside, a.RevealedFirst, r.EntersAsCopy, Rule, laws.AnyColour),
        _is(laws.MayPlay, laws.ExtraLands, laws.AsThoughFlash, laws.AnyMana, laws.Shows, e.Modal),
        _has("new_targets", "any_player", "optional"),
        lambda node: isinstance(node, x.Some) and isinstance(node.chosen_by, x.Each) and node.count.at_least == 0,
    ),
    "unless": _any(
        _is(e.Unless, c.Not, Rule, laws.Cant, laws.AttackCost, laws.BlockCost, laws.CostChange),
        _has("else_", "while_", "if_"),
    ),
    "another": _is_other,
    "instead": _any(
        _is(r.Replacement, laws.Dampens, laws.LifeFloor, e.Modal, e.Counter), _has("else_", "then_exile", "divided")
    ),
    "until": _any(_is(Duration, c.AsLongAs, e.RevealUntil), _has("until_this_leaves")),
    "only": _any(
        _is(a.CastOnly, a.Enchant, laws.CombatRule, laws.Cant, e.Note),
        _has("as_sorcery", "loyalty", "once", "once_each_turn", "only_if", "only_for", "only"),
        lambda node: isinstance(node, a.Activated) and node.is_mana_ability,
    ),
    "each": _any(
        _is(x.Each, x.Target, x.ThisWay, x.Ref, n.Amount, t.Beginning, t.Nth, Rule, laws.Law, e.PickEach),
        _has("once_each_turn", "for_each"),
    ),
    "up": lambda node: (
        (isinstance(node, x.Range) and node.at_least == 0)
        or isinstance(node, n.Fraction | e.TurnFaceUp | t.Performs | a.Keyworded)
    ),
    "tapped": lambda node: (
        node in (Status.TAPPED, Rule.MAY_STAY_TAPPED, x.Ref.CHOSEN)
        or _has("tapped")(node)
        or isinstance(node, r.EntersTapped | t.BecomesTapped | t.TappedForMana | x.Target | laws.Dampens)
    ),
    "random": _has("at_random", "random_order"),
}
_SIMPLE_KEYWORDS = {str(keyword) for keyword in Keyword if " " not in keyword} - {
    "hexproof",
    "shroud",
    "flash",
    "defender",
    "shadow",
    "wither",
    "fear",
}


def unaccounted(tokens: Sequence[Token], meaning: object) -> str | None:
    """The first word that left no trace. Words of a title, before a dash, have no meaning to leave."""
    nodes = [node for node in walk(meaning) if node is not False and type(node) is not tuple]
    words = _without_titles(tokens)
    numbers = {abs(node) for node in nodes if type(node) is int}
    numbers |= {len(kinds) for node in nodes if isinstance(node, ManaChoice) for kinds in node.alternatives}
    for token in words:
        word = token.word
        if word in _MARKERS and not any(map(_MARKERS[word], nodes)):
            return word
        if word in _SIMPLE_KEYWORDS and token.text.islower() and word not in nodes:
            return word
        if word.isalpha() and word not in NUMBER_WORDS:
            continue
        if "{" in token.text and not set(re.findall(r"\{[^0-9X][^{}]*\}", token.text)) <= _symbols(nodes):
            return token.text
        said = {NUMBER_WORDS[word]} if word in NUMBER_WORDS else set(map(int, re.findall("[0-9]+", word)))
        if any(number > 1 and not _is_there(number, numbers, nodes) for number in said) and word not in nodes:
            return token.text
    if any(isinstance(node, e.CastNow) and node.just_one for node in nodes) and ("from", "each") in pairwise(
        token.word for token in words
    ):  # One spell in all is not one from each.
        return "each"
    return "target" if _targets_differ(words, nodes) else _lost_pair(words, nodes)


def _symbols(nodes: list[Any]) -> set[str]:
    written = "".join(str(node) for node in nodes if isinstance(node, (ManaCost, ManaChoice, Symbols)))
    written += "".join(f"{{{node.spent}}}" for node in nodes if isinstance(node, n.Spent)) + "{E}" * ("energy" in nodes)
    written += "".join(f"{{{node.could_produce}}}" for node in nodes if isinstance(node, x.Makes))
    written += "{C}" * any(isinstance(node, laws.Dampens) for node in nodes)
    return set(re.findall(r"\{[^{}]*\}", written))


def _lost_pair(tokens: list[Token], nodes: list[Any]) -> str | None:
    pairs = set(pairwise(token.word for token in tokens))
    if pairs & {("that", "color")} and not any(isinstance(node, e.Name) for node in nodes):
        return "that"
    chosen = (x.filter_of(node) for node in nodes if isinstance(node, x.Some | x.Target))
    if ("each", "graveyard") in pairs and any(which and which.zone is Zone.GRAVEYARD for which in chosen):
        return "each"
    return None


def _is_there(number: int, numbers: set[int], nodes: list[Any]) -> bool:
    """`fewer than three` is kept as at most two, and some numbers are part of a rule's name."""
    is_near = not numbers.isdisjoint((number - 1, number + 1)) and any(isinstance(node, x.Range) for node in nodes)
    return (
        number in numbers
        or is_near
        or Rule.THREE_BLOCKERS in nodes
        or any(isinstance(node, ManaCost | c.ActivatedThisTurn | laws.Dampens) for node in nodes)
    )


def _targets_differ(tokens: list[Token], nodes: list[Any]) -> bool:
    words = ["", *(token.word for token in tokens)]
    said = sum(
        word == "target" and before not in ("the", "a", "single", "new", "that", "each", "cast")
        for before, word in pairwise(words)
    )
    return said > len([node for node in nodes if isinstance(node, x.Target)])


def _without_titles(tokens: Sequence[Token]) -> list[Token]:
    kept: list[Token] = []
    start = 0
    for token in tokens:
        if token.word == "—" and len(kept) - start <= 5 and kept[start : start + 1] and kept[start].word != "choose":
            del kept[start:]
        kept.append(token)
        start = len(kept) if token.word in ("•", "—", ".", ":") else start
    return kept
