"""The sentences that clauses make, and their paragraphs."""

from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.expressions import Each, Filter
from simulator.language.node import substitute, walk
from simulator.language.vocabulary import CARD_TYPES, Duration, Status
from simulator.oracle.grammar.base import YOU, having, rule, same, several, where
from simulator.oracle.grammar.modifiers import CHOSEN_PARITY, parity
from simulator.oracle.joining import dated, joined
from simulator.oracle.sketch import By, Pronoun, Rider, WhereX


def _for_each(tally: Any, do: tuple[Any, ...]) -> Any:
    if not any(isinstance(node, Pronoun) for node in walk(do)):
        only = do[0].do[0] if len(do) == 1 and isinstance(do[0], By) and len(do[0].do) == 1 else None
        if isinstance(only, e.Create):
            return (replace(do[0], do=(replace(only, count=n.times(only.count, tally)),)),)
        if any(isinstance(node, x.Target) for node in walk(do)):
            return None
        at_once = [_life_times(clause, tally) for clause in do]
        if not any(at_once):
            return (e.Repeat(do, tally),)
        return tuple(life or e.Repeat((clause,), tally) for life, clause in zip(at_once, do, strict=True))
    has_targets = any(isinstance(node, x.Target) for node in walk(do))
    if _is_only_life_for_cards(tally, do) and not has_targets:
        return tuple(_life_times(clause, tally) for clause in do)
    return (e.ForEach(Each(tally.count), do),) if isinstance(tally, n.Count) and not has_targets else None


def _is_only_life_for_cards(tally: Any, do: tuple[Any, ...]) -> bool:
    """Where `that player` is the same for each card."""
    are_cards = isinstance(tally, n.Count) and tally.count.is_.mentions("card")
    of_players = all(node.kind == "player" for node in walk(do) if isinstance(node, Pronoun))
    return are_cards and of_players and all(_life_times(clause, tally) for clause in do)


def _life_times(clause: Any, tally: Any) -> By | None:
    """Life that is gained or lost for each of several things is one change."""
    match clause:
        case By(who, (e.GainLife(amount) as gain,)):
            return By(who, (replace(gain, gain_life=n.times(amount, tally)),))
        case By(who, (e.LoseLife(amount) as loss,)):
            return By(who, (replace(loss, lose_life=n.times(amount, tally)),))
    return None


def _delayed(when: Any, do: tuple[Any, ...], until: Any = Duration.FOREVER, each_time: bool = False) -> Any:
    return (e.Delay(when, do, until, each_time),)


def _if_dealt_damage(which: Filter, do: tuple[Any, ...]) -> Any:
    """Where the rest speaks of it, that is for each one that was."""
    hit = having(which, where(n.History(t.IsDealtDamage(x.Ref.CANDIDATE), n.Span.THIS_WAY)))
    if any(isinstance(node, x.Target) for node in walk(do)):
        return None
    return e.ForEach(Each(hit), do) if any(isinstance(node, Pronoun) for node in walk(do)) else e.If(c.Exists(hit), do)


def _for_either_parity(do: tuple[Any, ...]) -> Any:
    programs = tuple(substitute(do, CHOSEN_PARITY, parity(which)) for which in ("odd", "even"))
    return (e.OneOf(programs),) if programs[0] != programs[1] else None


def _repeated_for(do: tuple[Any, ...], kinds: tuple[Filter, ...]) -> Any:
    """The same again, with each other type in the place of the one that it spoke of."""
    types = [node for node in walk(do) if isinstance(node, x.Quality) and node.word in CARD_TYPES]
    if len(types) != 1 or any(len(kind.is_.all_of) != 1 for kind in kinds):
        return None
    return sum((substitute(do, types[0], kind.is_.all_of[0][0]) for kind in kinds), do)


def _for_either_type(first: str, second: str, do: tuple[Any, ...]) -> Any:
    """The choice of a type, as a choice between the two things that the rest would then say."""
    chosen = x.Quality(Status.OF_THE_CHOSEN_TYPE)
    programs = tuple(substitute(do, chosen, x.Quality.parse(kind)) for kind in (first, second))
    return (e.OneOf(programs),) if programs[0] != programs[1] else None


rule("statement", "<clauses>", same)
several("statement", "if <condition> , <statement>", e.If)
several(
    "statement", "if a <kind> is dealt damage this way , <statement>", lambda noun, do: _if_dealt_damage(noun.which, do)
)
rule("statement", "for each <tally> , <statement>", _for_each)
rule("statement", "<later> , <statement>", _delayed)
rule(
    "statement",
    "(when|whenever) <happening> <duration> , <statement>",
    lambda when, until, do: _delayed(when, do, until, each_time=True),
)
rule(
    "statement",
    "<duration> , whenever <event> , <statement>",
    lambda until, when, do: _delayed(when, do, until, each_time=True),
)
rule(
    "statement",
    "when you next cast <pattern> this turn , <statement>",
    lambda spell, do: _delayed(t.Casts(spell, YOU), do, Duration.END_OF_TURN),
)
rule("statement", "for as long as (that card|it) remains exiled , <clauses>", lambda do: dated(do, Duration.FOREVER))
rule("defined", "<statement>", same)
several("defined", "<statement> , where x is <amount>", WhereX)
rule(
    "defined",
    "<statement> , where x is <amount> , (then|and) <clauses>",
    lambda do, value, more: (WhereX(do, value), *more),
)
rule("sentence", "(then|) <defined>", same)

rule("paragraph", "<sentence> .", lambda do: (do,))
rule(
    "paragraph", "<paragraph> [<ability_word>] <sentence> .", lambda before, _, do: joined(before, Rider("append", do))
)
rule("paragraph", "<paragraph> [<ability_word>] <rider> .", lambda before, _, rider: joined(before, rider))
rule("sentences", "<paragraph>", lambda each: sum(each, ()))


rule("statement", "<duration> , <clauses>", lambda until, do: dated(do, until))
rule(
    "statement",
    "<clauses> (, then|and|, and) <duration> , <clauses>",
    lambda first, until, do: (rest := dated(do, until)) and first + rest,
)
rule("sentences", "choose odd or even . <sentences>", _for_either_parity)
rule("sentences", "<sentences> then repeat this process for <one_of_each> .", _repeated_for)
rule("sentences", "choose {creature|artifact|land} or {land|creature|nonland} . <sentences>", _for_either_type)
