"""Keywords, and the abilities that can be granted."""

from functools import partial
from typing import Any

from simulator.language import abilities as a
from simulator.language import glossary
from simulator.language.amounts import TWO_KICKERS
from simulator.language.costs import Cost
from simulator.language.expressions import Filter, Qualities
from simulator.language.vocabulary import LAND_MANA, Keyword
from simulator.oracle.grammar.base import OBJECT, listing, rule, same, several, terminal
from simulator.oracle.grammar.nouns import word_of
from simulator.oracle.tokens import Token

_SHAPES = {
    (): "",
    ("n",): "<n>",
    ("cost",): "<keyword_cost>",
    ("of",): "for <things>",
    ("n", "cost"): "<n> — <cost> (.|)",
}


def _keyworded(name: str, *values: Any) -> a.Keyworded:
    return a.Keyworded(name, **dict(zip(glossary.takes(name), values, strict=True)))


def _cycled_type(token: Token, _: int) -> str | None:
    """702.29e"""
    kind = token.text.removesuffix("cycling")
    word = word_of(Token(kind.lower(), kind.title(), 0)) if kind != token.text else None
    return word.qualities[0].word if word else None


def _protections(kind: Any, qualities: tuple[Filter, ...]) -> Any:
    if all(len(each.is_.all_of) == 1 and each == Filter(each.is_) for each in qualities):
        return kind(Filter(Qualities((sum((each.is_.all_of[0] for each in qualities), ()),))))
    return tuple(map(kind, qualities))


for _keyword in Keyword:
    several("keyword", _keyword.value, _keyword)
    rule("keyword_name", _keyword.value, _keyword.value)
for _name in glossary.entries("keywords"):
    if glossary.takes(_name) in _SHAPES:
        several("keyword", f"{_name} {_SHAPES[glossary.takes(_name)]}", partial(_keyworded, _name))
    if _name not in ("cycling", "kicker", "morph"):  # Each of these has variants that count as it.
        rule("keyword_name", _name, _name)
for _land in LAND_MANA:
    several("keyword", f"{_land.lower()}walk", a.Landwalk(_land))
    rule("keyword_name", f"{_land.lower()}walk", f"{_land.lower()}walk")

terminal("cycled_type", _cycled_type)
rule("keyword_cost", "<mana>", Cost.of)
rule("keyword_cost", "— <cost> (.|)", same)
several(
    "keyword",
    "{basic|} <cycled_type> <keyword_cost>",
    lambda basic, kind, cost: a.Keyworded("typecycling", cost=cost, of=Filter.parse(f"{basic} {kind} card")),
)
several("keyword", "enchant <thing>", a.Enchant)
several("keyword", "equip [<kind>] <keyword_cost>", lambda noun, cost: a.Equip(cost, noun and noun.which))
several(
    "keyword",
    "kicker <mana> and/or <mana>",
    lambda *costs: tuple(a.CastWith(name, plus=Cost.of(cost)) for name, cost in zip(TWO_KICKERS, costs, strict=True)),
)
several("keyword", "ward <keyword_cost>", a.Ward)
several(
    "keyword",
    "{protection|hexproof} <qualities>",
    lambda kind, each: _protections(a.Protection if kind == "protection" else a.HexproofFrom, each),
)
several("keyword", "partner — <proper_words>", lambda _: a.Keyworded("partner"))
several("keyword", "friends forever", a.Keyworded("partner"))
rule("proper_words", "(friends forever|survivors|character select|father & son)", "")

rule("quality", "from <adjective>", same)
rule("quality", "from <things>", same)
rule("quality", "from everything", OBJECT)
rule("quality", "from (all colors|each color)", Filter.parse("non-colourless"))
rule("quality", "from (the chosen color|that color)", Filter.parse("of-the-chosen-colour"))
rule("quality", "from the chosen type", Filter.parse("of-the-chosen-type"))
rule("quality", "from the chosen card name", Filter.parse("with-the-chosen-name"))
rule("qualities", "<quality>", lambda one: (one,))
rule("qualities", "<quality_list>", same)
listing("quality_list", "quality")

rule("keywords", "<keyword>", same)
rule("keywords", "<keywords> (,|;) <keyword>", lambda first, second: first + second)
rule("keyword_names", "<keyword_name>", lambda name: (name,))
rule("keyword_names", "<keyword_name_list>", same)
listing("keyword_name_list", "keyword_name")

rule("grant", "<keyword>", same)
rule("grant", '" <quoted> "', same)
rule("grant", "' <quoted> '", same)
rule("granted", "<grant>", same)
rule("granted", "<grant_list>", lambda grants: sum(grants, ()))
listing("grant_list", "grant")
