"""Clauses: what a player or an object does."""

from typing import Any

from msgspec.structs import replace

from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import laws
from simulator.language.abilities import Protection
from simulator.language.expressions import Each, Filter, Some
from simulator.language.laws import CombatRule
from simulator.language.node import substitute
from simulator.language.vocabulary import Duration, Rule, Status, Word
from simulator.oracle.grammar.base import PLAYER, YOU, having, listing, rule, same, several
from simulator.oracle.grammar.changes import change
from simulator.oracle.grammar.costs import as_cost
from simulator.oracle.grammar.times import MAIN_PHASES
from simulator.oracle.joining import dated, ends_open, last_duration
from simulator.oracle.shapes import AN_OPPONENT
from simulator.oracle.sketch import ACTOR, IT, THAT_PLAYER, By, Of, Pronoun, Provided, Unless, is_player, pronoun


def _by(who: Any, do: tuple[Any, ...]) -> tuple[Any, ...]:
    return (By(who, do),)


def _then(first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[Any, ...]:
    """A duration at the end of a sentence covers what came before with none."""
    until = last_duration(second)
    return (dated(first, until) or first if until else first) + second


def _next_clause(first: tuple[Any, ...], joint: str, second: tuple[Any, ...]) -> Any:
    """`you may` takes in all the commands after it, so none can follow it as a clause of its own."""
    is_a_command = isinstance(second[0], _Command)
    if is_a_command and (ends_open(first) or (isinstance(first[-1], By) and first[-1].who is YOU)):
        return None
    if "then" in joint and isinstance(delay := first[-1], e.Delay):  # What follows a later action waits for it.
        return (*first[:-1], replace(delay, do=delay.do + second))
    return None if _is_a_further_exception(first, second) else _then(first, second)


def _is_a_further_exception(first: tuple[Any, ...], second: tuple[Any, ...]) -> bool:
    """707.9a: in `except they're Dragons, and they have flying`, the flying is part of the copying too."""
    made = first[-1].do[-1] if isinstance(first[-1], By) else None
    has_exceptions = isinstance(made, e.Create) and isinstance(made.create, e.Copy) and made.create.except_
    change = second[0].do[0] if isinstance(second[0], Of) and isinstance(second[0].subject, Pronoun) else None
    return bool(has_exceptions) and isinstance(change, e.Affect) and change.until is None


class _Command(By, frozen=True):
    """A clause with no subject."""


def _may(do: tuple[Any, ...]) -> Any:
    chooses = (
        replace(step, choose_x=True) if isinstance(step, e.Pay) and step.pay.pay.mana.xs else step for step in do
    )
    return (e.May(tuple(chooses), ACTOR),)


def _unless(do: tuple[Any, ...], who: Any, ways: tuple[tuple[Any, ...], ...]) -> Any:
    costs = [as_cost(way) for way in ways]
    if not all(costs):
        return None
    if len(costs) == 1:
        return Unless(do, who, (e.Unless((), ACTOR, costs[0]),))  # type: ignore[arg-type]
    return Unless(do, who, (e.May((e.OneOf(ways, ACTOR),), ACTOR),))


def _of(subject: Any, do: tuple[Any, ...]) -> Any:
    if is_player(subject) or isinstance(subject, Some):
        return None
    asked = tuple(step for step in do if isinstance(step, e.Name))
    return (*asked, Of(subject, tuple(step for step in do if step not in asked)))


def _more_predicates(first: tuple[Any, ...], second: tuple[Any, ...]) -> Any:
    """Changes that share a duration are one predicate."""
    both_change = isinstance(first[-1], e.Affect) and isinstance(second[0], e.Affect)
    is_read_as_one = both_change and first[-1].until is None and not _has_its_own_turn(second[0])
    return None if is_read_as_one else _then(first, second)


def _has_its_own_turn(affect: e.Affect) -> bool:
    return bool(
        {Rule.MUST_ATTACK, Rule.MUST_BLOCK, Rule.MUST_BE_BLOCKED, Rule.IGNORES_DEFENDER} & set(affect.rules)
    ) and bool(affect.until)


def _lasting(made: tuple[Any, ...], until: Any) -> Any:
    return tuple(e.Decree(each, until) for each in made)


def _shield(made: tuple[Any, ...]) -> Any:
    return tuple(each if isinstance(each, e.Decree | e.ChooseSource) else e.Decree(each, None) for each in made)  # type: ignore[arg-type]


def _the_next(which: Filter) -> Each:
    return Each(having(Filter.parse("spell"), x.NextSpell(which)))


def _next_costs_less(which: Filter, mana: Any) -> Any:
    return None if mana.xs else e.Decree(laws.CostChange(_the_next(which), YOU, less=mana))


def _with_a_choice_of_colour(until: Any, made: e.Affect) -> Any:
    return (e.Name(Word.COLOUR), replace(made, until=until))


def _as_a_spell(which: Filter) -> Filter:
    return substitute(which, x.Quality(Status.CARD), x.Quality(Status.SPELL))


# What a player does.
for _symbol, _verb in (("dos", "do"), ("doeses", "does")):
    rule(_symbol, f"<{_verb}>", same)
    rule(_symbol, f"<{_symbol}> (and|,|, and|, then|and then) <{_verb}>", _then)
    rule(_symbol, f"<{_verb}> or <{_verb}>", lambda *ways: (e.OneOf(ways, ACTOR),))
rule("option", "<dos>", _may)
rule("option", "have <np> <predicates>", lambda subject, do: (made := _of(subject, do)) and _may(made))
rule("option", "have <who> <dos>", lambda who, do: _may(_by(who, do)))
rule("option", "<permission>", lambda decree: (decree,))
rule("option", "<shield>", lambda made: _may(_shield(made)))
rule(
    "option", "play <count> additional (land|lands) this turn", lambda count: (e.Decree(laws.ExtraLands(count, ACTOR)),)
)
rule(
    "option",
    "cast <things> this turn as though they had flash",
    lambda which: (e.Decree(laws.AsThoughFlash(Each(which))),),
)
rule("option", "choose new targets for <target>", lambda which: (e.Retarget(which),))

several("clause", "<dos>", lambda do: _Command(YOU, do))
rule("clause", "you (also|) <dos>", lambda do: _by(YOU, do))
rule("clause", "they <dos>", lambda do: _by(THAT_PLAYER, do))
rule("clause", "<who> <doeses>", lambda who, do: None if who is YOU else _by(who, do))
rule("clause", "a opponent <doeses>", lambda do: _by(AN_OPPONENT, do))
rule("clause", "<who> each <dos>", _by)
rule("clause", "<who> may <option>", _by)
rule("clause", "<who> <doeses> (and|, then) may <option>", lambda who, do, option: _by(who, do + option))
rule("clause", "<np> <predicates>", _of)
rule("clause", "<shield>", _shield)
rule("clause", "<law> [<duration>]", _lasting)
several("clause", "<whose> life total becomes <amount>", lambda who, total: e.SetLife(total, who))
several("clause", "it becomes {day|night}", lambda time: e.Note(time, YOU))
several("clause", "(it's|they're) <identity>", lambda affect: Of(IT, (affect,)))
several("clause", "after this (combat|) phase , there is a additional combat phase", e.ExtraCombat("alone"))
several("clause", "there is a additional combat phase after this phase", e.ExtraCombat("alone"))
several(
    "clause",
    "after this phase , there is a additional combat phase followed by a additional main phase",
    e.ExtraCombat("with a main phase"),
)
several(
    "clause",
    "after this main phase , there is a additional combat phase followed by a additional main phase",
    e.If(c.During(PLAYER, MAIN_PHASES), (e.ExtraCombat("with a main phase"),)),
)
several(
    "clause",
    "all creatures able to block <what> this turn do so",
    lambda which: e.Affect(which, rules=(Rule.LURES,), until=Duration.END_OF_TURN),
)
several(
    "clause",
    "the next <thing> you cast this turn can be cast as though it had flash",
    lambda which: e.Decree(laws.AsThoughFlash(Each(_as_a_spell(which)), once=True)),
)
several(
    "clause",
    "the next <thing> you cast this turn can't be countered",
    lambda which: e.Decree(laws.Cant(laws.Deed.COUNTER, what=_the_next(which))),
)
several("clause", "the next <thing> you cast this turn costs <mana> less to cast", _next_costs_less)
several("clause", "(those creatures|they) fight each other", e.Fight(pronoun("other"), IT))

# What an object does.
several("predicate", "<changes>", same)
several("predicate", "<dated>", same)
rule("predicate", "<object_verb>", same)
rule(
    "predicate",
    "(gains|gain) protection from the color of your choice [<duration>]",
    lambda until: _with_a_choice_of_colour(until, change(gains=(Protection(Filter.parse("of-the-chosen-colour")),))),
)
rule(
    "predicate",
    "becomes the {color|creature type|basic land type} of your choice [<duration>]",
    lambda what, until: (
        e.Name(Word(what.replace("color", "colour"))),
        change(takes_chosen="colour" if what == "color" else "type", until=until),
    ),
)
several(
    "predicate",
    "(gains|gain) your choice of <grant_choice> [<duration>]",
    lambda grants, until: e.OneOf(tuple((change(gains=each, until=until),) for each in grants)),
)
several(
    "predicate",
    "gets <boost> or <boost> <duration>",
    lambda first, second, until: e.OneOf(tuple((change(gets=each, until=until),) for each in (first, second))),
)
listing("grant_choice", "grant", "or")
rule("predicates", "<predicate>", same)
rule("predicates", "<predicates> (and|, and|, then|,) <predicate>", _more_predicates)

rule("ways_out", "<does>", lambda do: (do,))
rule("ways_out", "<do>", lambda do: (do,))
rule("ways_out", "<ways_out> or <ways_out>", lambda first, second: first + second)
rule("part", "<clause>", same)
several("part", "<clause> unless <player> <ways_out>", _unless)
several("part", "<clause> unless <condition>", lambda do, test: Provided(do, c.negation(test)))
several("part", "<clause> if <condition>", Provided)
rule("part", "<clause> <later>", lambda do, when: (e.Delay(when, do),))

rule("clauses", "<part>", same)
rule("clauses", "<clauses> {and|, and|, then|,|and then} <part>", _next_clause)
rule(
    "option",
    "copy <what> and (may|you may) choose (a new target|new targets) for (that|the) copy",
    lambda which: _may((e.CopySpell(which, new_targets=True, who=ACTOR),)),
)
rule("clause", "<who> copies <what>", lambda who, which: _by(who, (e.CopySpell(which, who=ACTOR),)))
several(
    "clause",
    "<np> attacks you this turn if able",
    lambda which: Of(which, (change(rules=(CombatRule("must attack", YOU),), until=Duration.END_OF_TURN),)),
)
