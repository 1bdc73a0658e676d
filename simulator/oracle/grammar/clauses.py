"""Clauses, and the sentences that they make."""

from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import laws
from simulator.language import triggers as t
from simulator.language.abilities import Protection
from simulator.language.expressions import Each, Filter, Some
from simulator.language.laws import CombatRule
from simulator.language.node import substitute, walk
from simulator.language.vocabulary import CARD_TYPES, Duration, Keyword, Rule, Status, Word, Zone
from simulator.oracle.grammar.base import PLAYER, YOU, having, listing, rule, same, several, where
from simulator.oracle.grammar.changes import change
from simulator.oracle.grammar.costs import as_cost
from simulator.oracle.grammar.modifiers import CHOSEN_PARITY, parity
from simulator.oracle.grammar.times import MAIN_PHASES
from simulator.oracle.joining import dated, ends_open, joined, last_duration
from simulator.oracle.shapes import AN_OPPONENT
from simulator.oracle.sketch import (
    ACTOR,
    IT,
    THAT_MANY,
    THAT_PLAYER,
    By,
    Of,
    Pronoun,
    Provided,
    Rider,
    Unless,
    WhereX,
    is_player,
    pronoun,
)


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


def _the_next(which: Filter) -> Each:
    return Each(having(Filter.parse("spell"), x.NextSpell(which)))


def _next_costs_less(which: Filter, mana: Any) -> Any:
    return None if mana.xs else e.Decree(laws.CostChange(_the_next(which), YOU, less=mana))


def _if_dealt_damage(which: Filter, do: tuple[Any, ...]) -> Any:
    """Where the rest speaks of it, that is for each one that was."""
    hit = having(which, where(n.History(t.IsDealtDamage(x.Ref.CANDIDATE), n.Span.THIS_WAY)))
    if any(isinstance(node, x.Target) for node in walk(do)):
        return None
    return e.ForEach(Each(hit), do) if any(isinstance(node, Pronoun) for node in walk(do)) else e.If(c.Exists(hit), do)


def _with_a_choice_of_colour(until: Any, made: e.Affect) -> Any:
    return (e.Name(Word.COLOUR), replace(made, until=until))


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
rule("part", "<clause> <later>", lambda do, when: _delayed(when, do))

rule("clauses", "<part>", same)
rule("clauses", "<clauses> {and|, and|, then|,|and then} <part>", _next_clause)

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

# Sentences that change the one before.
rule("did", "(you do|they do|the player does|that player does|a player does|you pay)", "if so")
rule(
    "did",
    "(you don't|they don't|the player doesn't|that player doesn't|you can't|they can't|the player can't)",
    "if not",
)
rule("rider", "if <did> , <defined>", Rider)
rule("rider", "when you do , <defined>", lambda do: Rider("reflex", do))
rule("rider", "otherwise , <defined>", lambda do: Rider("otherwise", do))
rule("rider", "if you {win|lose} the flip , <defined>", Rider)
rule("rider", "if <condition> , instead <defined>", lambda test, do: Rider("instead", do, test))
rule("rider", "if <condition> , <defined> instead", lambda test, do: Rider("instead", do, test))
rule(
    "rider",
    "if <condition> , <statement> instead , where x is <amount>",
    lambda test, do, value: Rider("instead", (WhereX(do, value),), test),
)
rule("rider", "if <condition> , ~ deals double that damage instead", lambda test: Rider("double", value=test))
rule(
    "rider",
    "if x is <limit> , ~ deals <n> damage divided as you choose among them instead",
    lambda limits, total: Rider("more to divide", value=(c.Compare(n.Variable.X, limits), total)),
)
rule("rider", "<clauses> instead if <condition>", lambda do, test: Rider("instead", do, test))
rule(
    "rider",
    "if <condition> , create <n> of those tokens instead",
    lambda test, count: Rider("more tokens", value=(test, count)),
)
rule(
    "rider",
    "(it|they|that creature|those creatures|a creature destroyed this way|creatures destroyed this way) can't be "
    "regenerated",
    Rider("no regeneration"),
)
rule("rider", "(it's|they're) still (a|) (land|lands|artifact|enchantment|planeswalker)", Rider("still"))
rule(
    "rider",
    "(you|they|that player|each of those players) may choose (new targets|a new target) "
    "for (the copy|the copies|that copy|their copy)",
    Rider("new targets"),
)
rule("rider", "spend this mana only <uses>", lambda filters: Rider("only for", value=filters))
rule(
    "rider",
    "spend this mana only <uses> , and that spell can't be countered",
    lambda filters: Rider("only for uncounterable", value=filters),
)
rule(
    "perk_for",
    "if (that|this) mana is spent on a <thing> ,",
    lambda which: which if which.is_.mentions("spell") else None,
)
rule(
    "rider",
    "<perk_for> that spell can't be countered",
    lambda which: Rider("perk", value=e.Perk(which, uncounterable=True)),
)
rule(
    "rider",
    "<perk_for> (it|that creature) gains haste {until end of turn|}",
    lambda which, until: Rider(
        "perk", value=e.Perk(which, gains=(Keyword.HASTE,), until=Duration.END_OF_TURN if until else Duration.FOREVER)
    ),
)
rule(
    "rider",
    "this mana can't be spent to cast a nonartifact spell",
    Rider("only for", value=(Filter.parse("artifact spell"), Filter.parse("anything"))),
)
rule(
    "rider",
    "until end of {turn|combat} , you don't lose this mana as steps (and phases|) end",
    lambda span: Rider("kept", value=Duration(f"end of {span}")),
)
rule("rider", "if you search your library this way , shuffle", Rider("append", (e.Shuffle(YOU, if_searched=True),)))
rule(
    "rider",
    "if that spell is countered this way , <countered_to> instead of (putting it|) into (its owner 's|that "
    "player 's) graveyard",
    lambda zone: Rider("countered to", value=zone),
)
rule(
    "rider",
    "if (that spell|a spell cast this way) would be put into (your|a) graveyard , exile it instead",
    Rider("then exile"),
)
rule(
    "rider",
    "(it has|they have|the token has|those tokens have|the tokens have) <granted>",
    lambda abilities: Rider("token has", value=abilities),
)
rule(
    "rider", "(the token enters|that token enters|the tokens enter|it enters) tapped and attacking", Rider("attacking")
)
rule("countered_to", "exile it", Zone.EXILE)
rule("countered_to", "put it into its owner 's hand", Zone.HAND)
rule("countered_to", "put it on top of its owner 's library", Zone.LIBRARY)

rule("paragraph", "<sentence> .", lambda do: (do,))
rule(
    "paragraph", "<paragraph> [<ability_word>] <sentence> .", lambda before, _, do: joined(before, Rider("append", do))
)
rule("paragraph", "<paragraph> [<ability_word>] <rider> .", lambda before, _, rider: joined(before, rider))
rule("sentences", "<paragraph>", lambda each: sum(each, ()))


def _as_a_spell(which: Filter) -> Filter:
    return substitute(which, x.Quality(Status.CARD), x.Quality(Status.SPELL))


rule("statement", "<duration> , <clauses>", lambda until, do: dated(do, until))
rule(
    "statement",
    "<clauses> (, then|and|, and) <duration> , <clauses>",
    lambda first, until, do: (rest := dated(do, until)) and first + rest,
)
rule("rider", "you may cast (the copy|the copies) [<free>]", lambda free: Rider("cast copies", value=free))
rule("rider", "if you can't sacrifice a <thing> , <defined>", lambda _, do: Rider("unable", do, e.Sacrifice))
rule(
    "rider",
    "you gain life equal to the damage prevented this way",
    Rider("gain for prevented", value=(e.GainLife(THAT_MANY),)),
)
rule(
    "option",
    "copy <what> and (may|you may) choose (a new target|new targets) for (that|the) copy",
    lambda which: _may((e.CopySpell(which, new_targets=True, who=ACTOR),)),
)
rule("clause", "<who> copies <what>", lambda who, which: _by(who, (e.CopySpell(which, who=ACTOR),)))
rule("sentences", "choose odd or even . <sentences>", _for_either_parity)
rule("sentences", "<sentences> then repeat this process for <one_of_each> .", _repeated_for)
rule("sentences", "choose {creature|artifact|land} or {land|creature|nonland} . <sentences>", _for_either_type)
several(
    "clause",
    "<np> attacks you this turn if able",
    lambda which: Of(which, (change(rules=(CombatRule("must attack", YOU),), until=Duration.END_OF_TURN),)),
)
