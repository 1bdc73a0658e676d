"""What follows a noun: `you control`, `with flying`, `from your graveyard`."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.expressions import Each, Filter, Range, Ref
from simulator.language.vocabulary import LAND_MANA, Cause, Status, Zone
from simulator.oracle.grammar.base import (
    OBJECT,
    OPPONENT,
    THIS,
    YOU,
    exactly,
    having,
    listing,
    qualified,
    rule,
    same,
    where,
)
from simulator.oracle.grammar.nouns import Noun, either
from simulator.oracle.grammar.numbers import less_one
from simulator.oracle.sketch import RETURNED, SAME, THAT_NAME, pronoun

_IT = Ref.CANDIDATE
CHOSEN_PARITY = where(SAME, x.NONE)
"""Stands for odd or even, and makes no sense unless one of them is put in its place."""
_MEASURES = {n.PowerOf: "power", n.ToughnessOf: "toughness", n.ManaValueOf: "mana_value"}
_WAYS: dict[str, Cause | Zone] = {
    "destroyed": Cause.DESTROYED, "discarded": Cause.DISCARDED, "sacrificed": Cause.SACRIFICED, "milled": Cause.MILLED,
    "drawn": Cause.DRAWN, "created": Cause.CREATED, "countered": Cause.COUNTERED, "exiled": Zone.EXILE,
    "put into a graveyard": Zone.GRAVEYARD, "died": Zone.GRAVEYARD,
    "put onto the battlefield": Zone.BATTLEFIELD, "returned to your hand": Zone.HAND, "put into your hand": Zone.HAND,
    "returned": RETURNED,
}  # fmt: skip


class Modifier(Struct, frozen=True):
    fields: tuple[tuple[str, Any], ...] = ()
    tests: tuple[Any, ...] = ()
    words: str = ""
    of_creatures: bool = False
    """In `artifact or creature with flying`, it is only about the creature."""


def _sets(**fields: Any) -> Modifier:
    return Modifier(
        tuple(fields.items()), of_creatures=not {"power", "toughness", "with_", "without"}.isdisjoint(fields)
    )


def _tests(*tests: Any) -> Modifier:
    return Modifier(tests=tests)


def _in_history(event: Callable[[Any], Any], limits: Range = x.AT_LEAST_ONE) -> Modifier:
    return _tests(where(n.History(event(_IT)), limits))


def modified(which: Filter, modifier: Modifier) -> Filter | None:
    fields = dict(modifier.fields)
    if any(getattr(which, name) for name in fields):
        return None
    if "zone" in fields and (fields["zone"] is Zone.BATTLEFIELD) == which.is_.mentions(Status.CARD, Status.SPELL):
        return None
    if fields.get("zone") is Zone.BATTLEFIELD:
        return which
    options = _as_alternatives(which) if modifier.of_creatures else []
    if options and options[-1].is_.mentions("Creature") and not options[0].is_.mentions("Creature", "Vehicle"):
        last = modified(options[-1], modifier)
        return last and replace(which, is_=either(options).is_, that=either([*options[:-1], last]).that)
    which = having(replace(which, **fields), *modifier.tests)
    return (
        replace(which, is_=x.Qualities(which.is_.all_of + x.Qualities.parse(modifier.words).all_of))
        if modifier.words
        else which
    )


def _as_alternatives(which: Filter) -> list[Filter]:
    if which.alternatives and len(which.that) == 1:
        return list(which.alternatives)
    first, *rest = which.is_.all_of
    is_a_choice = (
        len(first) > 1 and not which.that and all(each[0].word in (Status.CARD, Status.SPELL) for each in rest)
    )
    return [Filter(x.Qualities(((quality,), *rest))) for quality in first] if is_a_choice else []


def _apply(noun: Noun, modifier: Modifier) -> Noun | None:
    which = modified(noun.which, modifier)
    return Noun(which, noun.plural) if which else None


def _worn(words: str, noun: Noun) -> Noun:
    return Noun(having(noun.which, x.Bearing(x.each(words))), noun.plural)


def _either_of(first: Noun, second: Noun) -> Noun | None:
    """`creature you control or land card in your graveyard`: each has modifiers of its own."""
    own = replace(first.which, is_=second.which.is_, that=first.which.that[bool(first.which.alternatives) :]) != Filter(
        second.which.is_
    )
    return Noun(either([first.which, second.which]), second.plural) if own else None


def _costing(first: Any, second: Any) -> Modifier:
    tests = [x.Costs(cost) for cost in (first, second) if cost is not None]
    return _tests(x.Either(tuple(having(OBJECT, test) for test in tests)) if tests[1:] else tests[0])


def parity(which: str) -> x.Where:
    value = n.ManaValueOf(_IT)
    return where(n.Sum((value, n.Product((-2, n.Fraction(value))))), exactly(int(which == "odd")))


def _given_up(cause: Cause, which: Filter = OBJECT) -> t.Goes:
    return t.Goes(Each(which), cause=cause, by=_IT)


rule("modifier", "<anyone> (control|controls|already control)", lambda who: _sets(controller=who))
rule("modifier", "you don't control", _sets(controller=OPPONENT))
rule("modifier", "<anyone> (own|owns)", lambda who: _sets(owner=who))
rule("modifier", "you don't own", _sets(owner=OPPONENT))
rule("modifier", "you (both|) own and control", _sets(owner=YOU, controller=YOU))
rule("modifier", "you own but don't control", _sets(owner=YOU, controller=OPPONENT))
rule("modifier", "on the battlefield", _sets(zone=Zone.BATTLEFIELD))
rule("modifier", "<place_of_cards>", same)
rule("modifier", "with <keyword_name>", lambda name: _sets(with_=(name,)))
rule(
    "modifier",
    "with <keyword_name> or <keyword_name>",
    lambda *names: Modifier(
        tests=(x.Either(tuple(replace(Filter.parse("object"), with_=(name,)) for name in names)),), of_creatures=True
    ),
)
rule("modifier", "without <keyword_name> [or <keyword_name>]", lambda *names: _sets(without=tuple(filter(None, names))))
rule("modifier", "with <measure> <limit>", lambda measure, limits: _sets(**{_MEASURES[measure]: limits}))
rule(
    "modifier",
    "with power or toughness <limit>",
    lambda limits: _tests(
        x.Either(tuple(replace(Filter.parse("creature"), **{name: limits}) for name in ("power", "toughness")))
    ),
)
rule(
    "modifier",
    "with {lesser|greater|equal or lesser} <measure>",
    lambda how, measure: _sets(**{_MEASURES[measure]: _compared(how, measure(pronoun("other")))}),
)
rule(
    "modifier",
    "with toughness greater than (its|their) power",
    _tests(where(n.Sum((n.ToughnessOf(_IT), n.Minus(n.PowerOf(_IT)))))),
)
rule(
    "modifier",
    "with <so_many> <any_counters> on (it|them)",
    lambda limits, kind: _tests(where(n.CountersOn(_IT, kind), limits)),
)
rule("modifier", "with <any_counters> on them", lambda kind: _tests(where(n.CountersOn(_IT, kind))))
rule("modifier", "without a <any_counters> on it", lambda kind: _tests(where(n.CountersOn(_IT, kind), x.NONE)))
rule("modifier", "with mana cost <mana> [or <mana>]", _costing)
rule("modifier", "dealt damage this turn by <one_thing>", lambda by: _sets(damaged_this_turn_by=by))
rule(
    "modifier",
    "dealt damage this turn by a <kind> you controlled",
    lambda noun: _in_history(lambda it: t.DealsDamage(Each(replace(noun.which, controller=YOU)), it)),
)
rule("modifier", "that (has|have) a adventure", _tests(x.Either((Filter.parse("adventurer card"),))))
rule(
    "modifier",
    "that are <kind> , <kind> , and/or have a adventure",
    lambda first, second: _tests(x.Either((first.which, second.which, Filter.parse("adventurer card")))),
)
rule("modifier", "that could produce <kinds>", lambda kind: _tests(x.Makes(kind)) if len(kind) == 1 else None)
rule("modifier", "exiled with it", _tests(x.Among(pronoun("exiled with it"))))
rule("modifier", "with (a|) {odd|even} mana (value|values)", lambda which: _tests(parity(which)))
rule("modifier", "with mana value of the chosen quality", _tests(CHOSEN_PARITY))
rule("last_modifier", "other than a <kind>", lambda noun: _tests(x.OtherThan(Each(noun.which))))
rule("modifier", "named <name>", lambda name: _tests(x.Named(name)))
rule(
    "modifier",
    "not named <name>",
    lambda name: _tests(x.OtherThan(Each(having(Filter.parse("object"), x.Named(name))))),
)
rule("modifier", "of (the chosen|that) color", Modifier(words="of-the-chosen-colour"))
rule("modifier", "of (the chosen|that) (creature|) type", Modifier(words="of-the-chosen-type"))
rule("modifier", "that aren't of the chosen type", Modifier(words="non-of-the-chosen-type"))
rule("modifier", "with the chosen name", Modifier(words="with-the-chosen-name"))
rule("modifier", "with that name", _tests(THAT_NAME))
rule("modifier", "(that's|that are|that is) <trait>", lambda which: Modifier(words=str(which.is_), tests=which.that))
rule("modifier", "(that isn't|that aren't|that's not) <trait>", lambda which: _tests(x.OtherThan(Each(which))))
rule("modifier", "other than <one_thing>", lambda other: _tests(x.OtherThan(other)))
rule("modifier", "attached to <one_thing>", lambda host: _tests(x.AttachedTo(host)))
rule("modifier", "{blocking|blocked by} <one_thing>", lambda role, other: _tests(x.InCombatWith(role, other)))
rule(
    "modifier",
    "blocking or blocked by <one_thing>",
    lambda other: _tests(
        x.Either(
            tuple(having(Filter.parse("creature"), x.InCombatWith(role, other)) for role in ("blocking", "blocked by"))
        )
    ),
)
rule("modifier", "(that's|) attacking you", _tests(x.InCombatWith("attacking", YOU)))
rule("modifier", "(that was|) dealt damage by <one_thing> this turn", lambda by: _sets(damaged_this_turn_by=by))
rule("modifier", "that (was|were) dealt damage this turn", _in_history(t.IsDealtDamage))
rule("modifier", "that dealt damage [to <who>] this turn", lambda to: _in_history(lambda it: t.DealsDamage(it, to)))
rule("modifier", "that attacked this turn", _in_history(t.Attacks))
rule("modifier", "that didn't attack this turn", _in_history(t.Attacks, x.NONE))
rule("modifier", "that blocked this turn", _in_history(t.Blocks))
rule("modifier", "that attacked or blocked this turn", _in_history(lambda it: t.AnyOf((t.Attacks(it), t.Blocks(it)))))
rule(
    "modifier",
    "that blocked or was blocked this turn",
    _in_history(lambda it: t.AnyOf((t.Blocks(it), t.BecomesBlocked(it)))),
)
rule(
    "modifier",
    "that (entered|entered the battlefield|was put there|were put there) this turn",
    _tests(x.Where(c.Arrived(_IT))),
)
rule(
    "modifier",
    "that (was|were) put there from the battlefield this turn",
    _tests(x.Where(c.Arrived(_IT, Zone.BATTLEFIELD))),
)
rule("modifier", "with a single target", _tests(x.TargetCount(1)))
rule("modifier", "exiled with ~", _tests(x.Among(Ref.EXILED_WITH_THIS)))
rule(
    "modifier",
    "(that|) <way> this way",
    lambda how: Modifier((("owner", YOU),) * (how is Zone.HAND), (x.Among(x.ThisWay(how)),)),
)
rule(
    "modifier",
    "(that was|that were|) put into your graveyard this way",
    Modifier((("owner", YOU),), (x.Among(x.ThisWay(Zone.GRAVEYARD)),)),
)
rule("modifier", "revealed this way", _tests(x.Among(pronoun("revealed"))))
rule("modifier", "{tapped|chosen} this way", lambda how: _tests(x.Among(pronoun(how))))
rule("modifier", "dealt damage this way", _tests(where(n.History(t.IsDealtDamage(_IT), n.Span.THIS_WAY))))
rule("modifier", "(from among|among) <group>", lambda group: _tests(x.Among(group)))
rule("modifier", "from it", _tests(x.Among(pronoun("revealed"))))
for _words, _how in _WAYS.items():
    rule("way", _words, _how)

# These end in a noun phrase of their own, which takes any modifier that follows.
rule("last_modifier", "with <measure> <open_limit>", lambda measure, limits: _sets(**{_MEASURES[measure]: limits}))
rule(
    "last_modifier",
    "with the same <measure> as <what>",
    lambda measure, other: _sets(**{_MEASURES[measure]: exactly(measure(other))}),
)
rule(
    "last_modifier",
    "with the {greatest|least} <measure> among <what>",
    lambda end, measure, group: _sets(**{_MEASURES[measure]: exactly(n.Extreme(end, measure(_IT), group))}),
)
rule("last_modifier", "with the same name as <pattern>", lambda other: _tests(x.Shares("name", other)))
rule(
    "last_modifier",
    "that (shares|share) (a|at least one) {color|creature type|card type} with <pattern>",
    lambda trait, other: _tests(x.Shares(trait.replace("color", "colour"), other)),
)
rule(
    "last_modifier",
    "that (targets|target) {only|} <pattern>",
    lambda only, target: _tests(x.Targeting(target, bool(only))),
)
rule("last_modifier", "attached to a <thing>", lambda host: _tests(x.AttachedTo(Each(host))))
rule("last_modifier", "who <deed_done> this turn", lambda event: _tests(where(n.History(event.make(_IT)))))
rule(
    "last_modifier",
    "who controls <so_many> <thing>",
    lambda limits, which: _tests(x.Where(c.Exists(replace(which, controller=_IT), limits))) if not which.that else None,
)

rule(
    "place_of_cards",
    "(in|from) <anyones> {graveyard|graveyards|hand|library}",
    lambda who, zone: _sets(zone=Zone(zone.removesuffix("s")), owner=who),
)
rule(
    "place_of_cards",
    "(in|from) (a graveyard|all graveyards|graveyards|each graveyard|any graveyard)",
    _sets(zone=Zone.GRAVEYARD),
)
rule("place_of_cards", "(in|from) exile", _sets(zone=Zone.EXILE))
rule("place_of_cards", "from outside the game", _sets(zone=Zone.SIDEBOARD))
rule("place_of_cards", "in all players 's hands", _sets(zone=Zone.HAND))

rule("trait", "a <kind>", lambda noun: noun.which)
rule("trait", "<kind>", lambda noun: noun.which if noun.plural else None)
rule("trait", "<adjective>", same)
rule(
    "trait",
    "<adjectives>",
    lambda each: (
        Filter.parse("|".join(str(one.is_) for one in each))
        if not any(one.that for one in each)
        else either(list(each))
    ),
)
rule("trait", "a <kind> or a <kind>", lambda first, second: either([first.which, second.which]))
rule("adjective", "<word>", lambda word: Filter(x.Qualities((word.qualities,))) if word.role == "adjective" else None)
rule("adjective", "one or more colors", Filter.parse("non-colourless"))
rule(
    "adjective",
    "{enchanted|equipped}",
    lambda how: having(Filter.parse("object"), x.Bearing(x.each("Aura" if how == "enchanted" else "Equipment"))),
)
listing("adjectives", "adjective", "or|and/or")

rule("head", "<kind>", same)
rule("head", "equipped <kind>", lambda noun: _worn("Equipment", noun) if noun.plural else None)
rule("head", "enchanted <kind>", lambda noun: _worn("Aura", noun) if noun.plural else None)
rule("head", "kicked <kind>", lambda noun: Noun(having(noun.which, where(n.TimesPaid("kicker", _IT))), noun.plural))
rule("closed", "<head>", same)
rule("closed", "<closed> <modifier>", _apply)
rule(
    "closed",
    "<closed> (and|each) <modifier>",
    lambda noun, modifier: _apply(noun, modifier) if modifier.of_creatures else None,
)
rule("own_noun", "<closed>", same)
rule("own_noun", "<closed> <last_modifier>", _apply)
rule(
    "own_noun",
    "<closed> <last_modifier> <place_of_cards>",
    lambda noun, last, place: (found := _apply(noun, last)) and _apply(found, place),
)
rule("noun", "<own_noun>", same)
rule("noun", "other <own_noun>", lambda noun: Noun(qualified(noun.which, "another"), noun.plural))
rule("noun", "<closed> (or|and/or) <own_noun>", _either_of)
rule("thing", "<noun>", lambda noun: noun.which)
rule("things", "<noun>", lambda noun: noun.which if noun.plural else None)


def _compared(how: str, value: Any) -> Range:
    return Range(less_one(value, 1)) if how == "greater" else Range(0, less_one(value) if how == "lesser" else value)


rule("modifier", "(it's|~ is) blocking", _tests(x.InCombatWith("blocked by", THIS)))
rule("modifier", "with a basic land type", Modifier(words="|".join(LAND_MANA)))
rule(
    "modifier",
    "who can't",
    _tests(
        where(n.History(t.AnyOf((_given_up(Cause.DISCARDED), _given_up(Cause.SACRIFICED))), n.Span.THIS_WAY), x.NONE)
    ),
)
rule(
    "modifier",
    "who didn't discard a <thing> this way",
    lambda which: _tests(where(n.History(_given_up(Cause.DISCARDED, which), n.Span.THIS_WAY), x.NONE)),
)
rule(
    "modifier",
    "<player> <way> this way",
    lambda who, how: Modifier((("owner", who),), (x.Among(x.ThisWay(how)),)) if how is not Cause.SACRIFICED else None,
)
