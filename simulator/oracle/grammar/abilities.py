"""Whole lines."""

from typing import Any

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import glossary
from simulator.language import triggers as t
from simulator.language.costs import Cost, Symbols
from simulator.language.expressions import Range, Targeting
from simulator.language.mana import ManaChoice, ManaCost
from simulator.language.node import walk
from simulator.language.replacements import AsEnters
from simulator.language.vocabulary import Zone
from simulator.oracle.grammar.base import THIS, YOU, exactly, qualified, rule, same, several, terminal
from simulator.oracle.grammar.nouns import either
from simulator.oracle.grammar.numbers import SPEED
from simulator.oracle.resolving import as_granted
from simulator.oracle.sketch import Aside, By, Given

_CHAPTERS = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6}
_WITH_RULES = {
    "boast",
    "exhaust",
    "forecast",
    "max",
    "power-up",
    "solved",
    "to",
    "visit",
    "prize",
    "companion",
    "choose",
    "infinity",
}
"""Words before a dash that are more than flavour."""


def _ability_word(words: tuple[str, ...]) -> str | None:
    """207.2c, 207.2d: ability words and flavour words have no rules meaning."""
    keywords = {*glossary.entries("keywords"), "ward", "equip"}
    return (
        "" if words[0] not in _WITH_RULES and " ".join(words[:2]) not in keywords and words[0] not in keywords else None
    )


def _activated(
    cost: Cost, do: tuple[Any, ...], limits: tuple[tuple[str, Any], ...] | None = None
) -> a.Activated | None:
    fields: dict[str, Any] = {}
    for name, value in limits or ():
        fields[name] = c.both(fields.get(name), value) if name == "only_if" else value
    return a.Activated(do, cost, **fields)


def _triggered(when: Any, test: Any, do: tuple[Any, ...], once: Any = None) -> a.Triggered | None:
    """603.4: an "if" right after the event is part of the trigger."""
    if test is None and isinstance(do[0], e.If):
        return None
    return a.Triggered(do, when, test, once_each_turn=bool(once))


def _done_once(when: Any, test: Any, do: tuple[Any, ...]) -> a.Triggered | None:
    """603.2h: it goes on triggering until its controller has taken the option."""
    option = do[0].do[0] if len(do) == 1 and isinstance(do[0], By) and len(do[0].do) == 1 else None
    if not isinstance(option, e.May):
        return None
    taken = replace(do[0], do=(replace(option, then=(*option.then, e.USE_ITS_ABILITY)),))
    not_yet: Any = Aside(c.Compare(n.History(t.Performs(e.USE_ITS_ABILITY.note, YOU, THIS)), x.NONE))
    return a.Triggered((taken,), when, c.both(test, not_yet))


def _chapters(numbers: tuple[int, ...], _: Any, do: tuple[Any, ...]) -> tuple[a.Triggered, ...]:
    """714.2b"""
    return tuple(a.Triggered(do, t.GetsCounters(THIS, "lore", reaching=number)) for number in numbers)


def _modal(header: e.Modal, modes: tuple[tuple[Any, tuple[Any, ...]], ...]) -> Any:
    costs = tuple(cost for cost, _ in modes if cost)
    return (replace(header, choose_one=tuple(do for _, do in modes), costs=costs),) if len(modes) > 1 else None


def _exerting(do: tuple[Any, ...] | None) -> a.Triggered:
    """701.43d, as a trigger of the attack."""
    exert = (e.SkipUntap(THIS, YOU), e.Note("exert"))
    return a.Triggered((e.May(exert, then=(e.Reflex(a.Spell(do)),) if do else ()),), t.Attacks(THIS), at_once=True)


def _craft(count: int | None, noun: Any, mana: ManaCost) -> a.Activated:
    """702.167a"""
    on_the_battlefield = replace(qualified(noun.which, "another"), controller=YOU)
    materials = either([on_the_battlefield, replace(qualified(noun.which, "card"), zone=Zone.GRAVEYARD, owner=YOU)])
    steps = (e.Exile(THIS), e.Exile(x.Some(materials, Range(count or 1, count or 1))))
    back = e.Return(THIS, Zone.BATTLEFIELD, "owner", transformed=True)
    return a.Activated((back,), Cost(Symbols(mana), also=steps), as_sorcery=True)


def _otherwise(before: tuple[Any, ...], abilities: tuple[Any, ...]) -> Any:
    last = before[-1]
    return (*before, Given(c.negation(last.test), abilities, False)) if isinstance(last, Given) else None


terminal(
    "title_word",
    lambda token, _: (
        token.word
        if token.text not in _CHAPTERS and (token.text[:1].isalnum() or token.text in ("'s", "!", "?", "&"))
        else None
    ),
)
terminal(
    "title_start", lambda token, _: token.word if token.text not in _CHAPTERS and token.text[:1].isupper() else None
)
terminal("chapter", lambda token, _: _CHAPTERS.get(token.text))
rule("title", "<title_start>", lambda word: (word,))
rule("title", "<title> <title_word>", lambda words, word: (*words, word) if len(words) < 5 else None)
rule("ability_word", "<title> —", _ability_word)

rule("limit_on_use", "as a sorcery", (("as_sorcery", True),))
rule("limit_on_use", "as a instant", (("as_instant", True),))
rule("limit_on_use", "once each turn", (("once_each_turn", True),))
rule("limit_on_use", "once", (("once", True),))
rule("limit_on_use", "if <condition>", lambda test: (("only_if", test),))
rule("limit_on_use", "during <time>", lambda time: (("only_if", time),))
rule("limits_on_use", "<limit_on_use>", same)
rule(
    "limits_on_use", "<limits_on_use> (and only|, only|, and only) <limit_on_use>", lambda first, second: first + second
)
rule("note_on_use", "activate only <limits_on_use> .", same)
rule(
    "note_on_use",
    "activate no more than {twice|three times} each turn .",
    lambda most: (("only_if", c.ActivatedThisTurn(Range(0, 1 if most == "twice" else 2))),),
)
rule(
    "note_on_use",
    "any player may activate this ability [but only <limits_on_use>] .",
    lambda limits: (("any_player", True), *(limits or ())),
)
rule(
    "note_on_use",
    "this ability costs <mana> less to activate <per> .",
    lambda mana, each: (("costs_less", n.times(mana.generic, each)),) if mana == ManaCost(mana.generic) else None,
)
rule(
    "note_on_use",
    "this ability costs <mana> less to activate if <condition> .",
    lambda mana, test: (
        (("costs_less", n.times(mana.generic, n.Provided(test))),)
        # What an ability targets can't be asked.
        if mana == ManaCost(mana.generic) and not any(isinstance(node, Targeting) for node in walk(test))
        else None
    ),
)
rule("notes_on_use", "<note_on_use>", same)
rule("notes_on_use", "<note_on_use> <note_on_use>", lambda first, second: first + second)

rule("mode_count", "{one|two|three}", lambda word: Range(count := ("one", "two", "three").index(word) + 1, count))
rule("mode_count", "one or both", Range(1, 2))
rule("mode_count", "one or more", Range(1))
rule("mode_count", "any number", Range())
rule("mode_count", "up to <number>", lambda most: Range(0, most))
rule("mode_header", "choose <mode_count> —", lambda count: e.Modal((), count))
rule(
    "mode_header",
    "choose <mode_count> . you may choose the same mode more than once .",
    lambda count: e.Modal((), count, repeats=True),
)
rule(
    "mode_header", "choose one that hasn't been chosen {this turn|} —", lambda span: e.Modal((), unused=span or "ever")
)
rule(
    "mode_header",
    "choose one . if <condition> (as you cast ~|) , you may choose (both|two) instead .",
    lambda test: e.Modal((), Range(1, n.Sum((1, n.Provided(test))))),
)
rule(
    "mode_header",
    "choose one . if <condition> (as you cast ~|) , choose both instead .",
    lambda test: e.Modal((), exactly(n.Sum((1, n.Provided(test))))),
)
rule("mode_header", "spree", e.Modal((), Range(1)))
rule("mode_header", "tiered", e.Modal(()))
rule("mode", "• [<ability_word>] <sentences>", lambda _, do: (None, do))
rule("mode", "(+|•) [<ability_word>] <mana> — <sentences>", lambda _, mana, do: (Cost.of(mana), do))
rule("modes", "<mode>", lambda mode: (mode,))
rule("modes", "<modes> <mode>", lambda modes, mode: (*modes, mode))
rule("instructions", "<sentences>", same)
rule("instructions", "<mode_header> <modes>", _modal)

rule("activated", "<cost> : <instructions> [<notes_on_use>]", _activated)
rule("triggered", "<trigger> , [if <condition> ,] <instructions> [<once>]", _triggered)
rule("triggered", "<trigger> , [if <condition> ,] <instructions> do this only once each turn .", _done_once)
rule("once", "this ability triggers only once each turn .", True)
rule("chapter_numbers", "<chapter>", lambda number: (number,))
rule("chapter_numbers", "<chapter_numbers> , <chapter>", lambda numbers, number: (*numbers, number))

several("ability", "<activated>", same)
several("ability", "<triggered>", same)
rule("ability", "<static_sentences>", same)
rule("ability", "<keywords> (.|)", same)
rule("static_sentence", "<qualified_static> .", same)
rule("static_sentence", "<whole_static>", same)
rule("static_sentences", "<static_sentence>", same)
rule("static_sentences", "<static_sentences> <static_sentence>", lambda first, second: first + second)
several("ability", "you may exert ~ as it attacks . [when you do , <sentences>]", _exerting)
several(
    "ability",
    "if it's neither day nor night , it becomes day as ~ enters .",
    AsEnters((e.If(c.Not(c.AnyHolds((c.TimeOfDay("day"), c.TimeOfDay("night")))), (e.Note("day", YOU),)),)),
)

rule("line", "[<ability_word>] <ability>", lambda _, abilities: abilities)
several(
    "line", "<loyalty_cost> : [<ability_word>] <instructions>", lambda cost, _, do: a.Activated(do, cost, loyalty=True)
)
rule("line", "<chapter_numbers> — [<ability_word>] <instructions>", _chapters)
several("line", "exhaust — <activated>", lambda ability: replace(ability, once=True))
several(
    "line",
    "boast — <activated>",
    lambda ability: replace(ability, once_each_turn=True, only_if=c.both(ability.only_if, c.AttackedThisTurn(THIS))),
)
several("line", "max speed — <ability>", lambda abilities: Given(c.Compare(SPEED, Range(4)), abilities))
rule("quoted", "<ability>", as_granted)
rule("spell_line", "[<ability_word>] <instructions>", lambda _, do: do)
rule(
    "ability",
    "<cost> : add <kinds> or one mana of the chosen color .",
    lambda cost, kinds: tuple(
        a.Activated((e.AddMana(each),), cost) for each in (ManaChoice((kinds,)), "the chosen colour")
    ),
)
several(
    "ability",
    "whenever a <counters> is removed from ~ , <sentences>",
    lambda kind, do: a.Triggered((e.Repeat(do, n.Variable.THAT_MUCH),), t.LosesCounters(THIS, kind)),
)
several("ability", "craft with [<number>] <kind> <mana>", _craft)
rule("static_sentences", "<static_sentences> otherwise , <static> .", _otherwise)
