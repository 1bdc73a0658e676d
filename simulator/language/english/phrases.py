"""Noun phrases, amounts and conditions."""

from typing import assert_never

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import expressions as x
from simulator.language.english.words import (
    FIXED,
    THIS,
    counted,
    listed,
    number,
    past,
    plural,
    possessive,
    verb,
    with_article,
)
from simulator.language.triggers import Trigger
from simulator.language.vocabulary import ANY_COUNTER, CARD_TYPES, SUPERTYPES, Colour, Duration, Status, Step, Zone

_ANY_TARGET = x.Qualities.parse("any")
_ON_THE_STACK = x.Qualities.parse("spell|ability")
_OBJECT = x.Filter.parse("object")
_IN_PLAY = replace(_OBJECT, zone=Zone.BATTLEFIELD)
_TAPPED_OR_NOT = (x.Filter.parse("tapped"), x.Filter.parse("untapped"))
_NOUNS = (
    Status.CARD, Status.SPELL, Status.PERMANENT, Status.TOKEN, Status.PLAYER, Status.OPPONENT, Status.OBJECT,
    Status.ABILITY, Status.ANYTHING, Status.COMMANDER,
)  # fmt: skip
_AFTER_THE_NOUN = (Status.OF_THE_CHOSEN_COLOUR, Status.OF_THE_CHOSEN_TYPE, Status.WITH_THE_CHOSEN_NAME)
_REFS: dict[str, str] = {
    x.Ref.THIS: THIS,
    x.Ref.ENCHANTED: "enchanted permanent",
    x.Ref.EQUIPPED: "equipped creature",
    x.Ref.THAT_OBJECT: "it",
    x.Ref.OTHER_OBJECT: "the other one",
    x.Ref.SACRIFICED: "the sacrificed permanent",
    x.Ref.CHOSEN: "what was chosen",
    x.Ref.SEEN: "those cards",
    x.Ref.THE_ONE: "that one",
    x.Ref.CANDIDATE: "it",
    x.Ref.EXILED_WITH_THIS: f"what {THIS} exiled",
}


def noun(which: x.Filter, *, many: bool = False) -> str:
    """A filter without its determiner: `white creatures you control`."""
    if which.alternatives and which.is_.mentions(Status.ANYTHING):
        kinds = listed((noun(each, many=many) for each in which.alternatives), "or")
        return " ".join(["other"] * which.is_.mentions(Status.ANOTHER) + [kinds, *_qualifiers(which, many=many)])
    if which.pool is x.Ref.SEEN and which.is_ == x.Qualities.parse("object"):
        return noun(replace(which, is_=x.Qualities.parse("card")), many=many)
    before = [any_of for any_of in which.is_.all_of if any_of[0].word not in _AFTER_THE_NOUN]
    after = [any_of[0].word.replace("-", " ") for any_of in which.is_.all_of if any_of not in before]
    words = [[_quality(quality) for quality in any_of] for any_of in before]
    last = before[-1][-1] if before else x.Quality(Status.ANOTHER)
    is_a_noun = not last.negated and (
        last.word in _NOUNS or not (isinstance(last.word, Status | Colour) or last.word in SUPERTYPES)
    )
    if which.zone in (Zone.GRAVEYARD, Zone.EXILE) and not which.is_.mentions(Status.CARD, Status.SPELL):
        words.append(["card"])
    elif not is_a_noun:
        words.append(["source" if which.pool is x.Ref.CHOSEN_SOURCE else "permanent"])
    if many:
        words[-1] = [plural(word) for word in words[-1]]
    return " ".join([listed(any_of, "or") for any_of in words] + after + _qualifiers(which, many=many))


def _quality(quality: x.Quality) -> str:
    word = quality.word.lower() if quality.word in CARD_TYPES + SUPERTYPES else quality.word
    if quality.negated:
        return f"non{word}" if word.islower() else f"non-{word}"
    return {Status.ANOTHER: "other", Status.ANYTHING: "thing"}.get(word, word) if isinstance(word, Status) else word


def _controlled_by(who: x.Selector, *, many: bool) -> str:
    if many and who == x.Each(x.Filter.parse("opponent")):
        return "your opponents control"
    return "you control" if who is x.Ref.YOU else f"{one(who)} controls"


def _qualifiers(which: x.Filter, *, many: bool) -> list[str]:
    phrases = []
    if which.controller:
        phrases.append(_controlled_by(which.controller, many=many))
    if which.zone not in (None, Zone.BATTLEFIELD, Zone.STACK):
        whose = f"{possessive(one(which.owner))} " if which.owner else "" if which.zone is Zone.EXILE else "a "
        phrases.append(f"in {whose}{which.zone}")
    elif which.owner:
        phrases.append(f"owned by {one(which.owner)}")
    if which.with_:
        phrases.append(f"with {listed(which.with_)}")
    if which.without:
        phrases.append(f"without {listed(which.without, 'or')}")
    measures = {"power": which.power, "toughness": which.toughness, "mana value": which.mana_value}
    phrases += [f"with {name} {bounds(limits)}" for name, limits in measures.items() if limits]
    if which.damaged_this_turn_by:
        phrases.append(f"dealt damage by {one(which.damaged_this_turn_by)} this turn")
    return phrases + [text for test in which.that if (text := _test(test, which))]


def _test(test: x.Test, which: x.Filter) -> str:
    match test:
        case x.Either(alternatives):
            told = which.is_.mentions(Status.ANYTHING)
            return "" if told else f"that is {listed((with_article(noun(each)) for each in alternatives), 'or')}"
        case x.Among(x.Ref.SEEN):
            return "from among them"
        case x.Among(group):
            return f"from among {selector(group, '')}"
        case x.OtherThan(other):
            return f"other than {one(other)}"
        case x.Named(name):
            return f"named {name}"
        case x.AttachedTo(host):
            return f"attached to {one(host)}"
        case x.Bearing(worn):
            return f"with {one(worn)} attached"
        case x.Shares(trait, other):
            return f"that shares a {trait} with {one(other)}"
        case x.Targeting(target, only):
            return f"that targets {'only ' * only}{one(target)}"
        case x.TargetCount(number):
            return "with a single target" if number == 1 else f"with {number} targets"
        case x.InCombatWith(role, other):
            return f"{role} {one(other)}"
        case x.Costs(mana):
            return f"with the mana cost {mana}"
        case x.Makes(made):
            return f"that could produce {{{made}}}"
        case x.NextSpell(kind):
            return f"that is the next {noun(kind)} you cast"
        case x.Where(c.Compare(n.CountersOn(x.Ref.CANDIDATE, kind), limits)):
            return f"with {_so_many(limits, counter(kind))} on it"
        case x.Where(inner):
            said = condition(inner)
            return f"that {said[3:]}" if said.startswith(("it was ", "it has ")) else f"if {said}"
    assert_never(test)


def counter(kind: str) -> str:
    return "counter" if kind == ANY_COUNTER else f"{kind} counter"


def _so_many(limits: x.Range, thing: str) -> str:
    if limits in (x.AT_LEAST_ONE, x.NONE):
        return with_article(thing) if limits.at_least else f"no {plural(thing)}"
    return f"{bounds(limits)} {plural(thing)}"


def some_of(which: x.Filter, limits: x.Range) -> str:
    """`a creature`, or `up to two lands`."""
    least, most = limits.at_least, limits.at_most
    if limits == x.ONE:
        return with_article(noun(which))
    things = noun(which, many=most != 1)
    if most is None:
        return f"any number of {things}" if least == 0 else f"{bounds(limits)} {things}"
    spelled = number(most) if isinstance(most, int) else amount(most)
    return f"{'up to ' if least == 0 else '' if least == most else f'{amount(least)} to '}{spelled} {things}"


def selector(which: x.Selector, each: str = "each") -> str:
    """`each` says how to speak of all that fit a filter: `each`, `all`, `a`, or nothing for a bare plural."""
    match which:
        case x.Ref() | x.Mention():
            return _REFS.get(which, which.value)
        case x.Target():
            return _target(which)
        case x.Targeted(target):
            if target.target.is_ == _ANY_TARGET:
                return "that target"
            nouns = tuple(any_of for any_of in target.target.is_.all_of if any_of[0].word not in _AFTER_THE_NOUN)
            head = x.Filter(x.Qualities(nouns[-1:]))
            return f"that {noun(head)}" if target.count.at_most == 1 else f"those {noun(head, many=True)}"
        case x.Each(x.Filter(that=(x.Among(x.Fixed() as group),)) as fitting) if replace(fitting, that=()) == _OBJECT:
            return selector(group)
        case x.Each(fitting):
            if each == "a":
                return with_article(noun(fitting))
            if each == "each" or fitting.is_.mentions(Status.PLAYER, Status.OPPONENT):
                return f"each {noun(fitting)}"
            return f"{each} {noun(fitting, many=True)}".lstrip()
        case x.NthTarget(nth):
            return f"target {nth}"
        case x.Some(fitting, limits):
            least = [
                f" with total {name} {total} or greater"
                for name, total in (("power", which.total_power), ("mana value", which.total_mana_value))
                if total
            ]
            least += [
                f" with total mana value {most} or less" for most in [which.mana_value_within] if most is not None
            ]
            return some_of(fitting, limits) + "".join(least) + " at random" * which.at_random
        case x.Top(count, whose):
            cards = "card" if count == 1 else f"{number(count) if isinstance(count, int) else amount(count)} cards"
            return f"the top {cards} of {possessive(selector(whose))} library"
        case x.ThisWay(how):
            return f"what was {f'put into the {how}' if isinstance(how, Zone) else how} this way".replace(
                "put into the exile", "exiled"
            )
        case x.Fixed(entities):
            return f"{FIXED}{' '.join(map(str, entities))}{FIXED}"
        case x.ControllerOf(inner):
            return f"{_whose(inner)} controller"
        case x.OwnerOf(inner):
            return f"{_whose(inner)} owner"
        case x.AllOf(parts):
            return listed((selector(part, each) for part in parts), "or" if each == "a" else "and")
    assert_never(which)


def one(which: x.Selector) -> str:
    """Any one thing that fits a pattern."""
    return selector(which, "a")


def is_plural(which: x.Selector) -> bool:
    """Whether it takes a bare verb, when it is spoken of with no determiner."""
    match which:
        case x.Target(_, count) | x.Targeted(x.Target(_, count)) | x.Some(_, count):
            return count.at_most != 1
        case x.Each(fitting):
            return not fitting.is_.mentions(Status.PLAYER, Status.OPPONENT)
    return which in (x.Ref.YOU, x.Ref.THOSE, x.Ref.SEEN, x.Ref.REST) or isinstance(which, x.AllOf)


def _whose(which: x.Selector) -> str:
    return "its" if which in (x.Ref.THAT_OBJECT, x.Ref.CANDIDATE) else possessive(selector(which))


def _target(target: x.Target) -> str:
    least, most = target.count.at_least, target.count.at_most
    anything = target.target.is_ == _ANY_TARGET
    phrase = "targets" if anything else f"target {noun(target.target, many=most != 1)}"
    phrase = phrase.replace("target other", "another target" if most == 1 else "other target")
    phrase += f" with {target.alike}" if target.alike else ""
    if target.count == x.ONE:
        return "any target" if anything else phrase
    if most is None:
        return f"any number of {phrase}" if least == 0 else f"{bounds(target.count)} {phrase}"
    spelled = number(most) if isinstance(most, int) else amount(most)
    return f"{'up to ' if least == 0 else '' if least == most else f'{amount(least)} to '}{spelled} {phrase}"


def bounds(limits: x.Range) -> str:
    least, most = limits.at_least, limits.at_most
    if most is None:
        return f"{amount(least)} or more"
    if least == most:
        return f"exactly {amount(most)}"
    return f"{amount(most)} or less" if least == 0 else f"from {amount(least)} to {amount(most)}"


def amount(value: n.Amount) -> str:
    match value:
        case int():
            return str(value)
        case n.Variable():
            return (
                f"the number of {value}" if value in (n.Variable.EXTRA_TARGETS, n.Variable.EXTRA_MODES) else value.value
            )
        case n.Count(which):
            return f"the number of {noun(which, many=True)}"
        case n.PowerOf(which):
            return f"{_whose(which)} power"
        case n.ToughnessOf(which):
            return f"{_whose(which)} toughness"
        case n.Minus(inner):
            return f"-{amount(inner)}"
        case n.ManaValueOf(which):
            return f"{_whose(which)} mana value"
        case n.LifeOf(who):
            return f"{_whose(who)} life total"
        case n.CountersOn(which, kind):
            return f"the number of {counter(kind)}s on {selector(which, '')}"
        case n.Devotion(colours):
            return f"your devotion to {listed(colours)}"
        case n.Distinct(traits, among):
            return f"the number of {traits} among {selector(among, '')}"
        case n.Extreme(end, measure, among):
            return f"the {end} {amount(measure).removeprefix('its ')} among {selector(among, '')}"
        case n.TimesPaid(option, spell):
            return f"the number of times {option} was paid for {selector(spell)}"
        case n.Spent(what, spell):
            spent = {"mana": "amount of mana", "colours": "number of colours"}.get(what, f"amount of {{{what}}}")
            return f"the {spent} spent to cast {selector(spell)}"
        case n.History(_, _, total):
            return f"{'the total by which' if total else 'the number of times'} {_happened(value)}"
        case n.Sum(parts):
            return " plus ".join(map(amount, parts)).replace("plus -", "minus ")
        case n.Product(parts):
            return " times ".join(map(amount, parts))
        case n.Fraction(whole, by, up):
            return f"{'half' if by == 2 else f'1/{by} of'} {amount(whole)}, rounded {'up' if up else 'down'}"
        case n.Exponent(base, exponent):
            return f"{base} to the power of {amount(exponent)}"
        case n.Provided(test):
            return f"1 if {condition(test)}"
    assert_never(value)


def _happened(history: n.History) -> str:
    before = f" before {selector(history.before)}" if history.before else ""
    return f"{past(event(history.times))}{before} {history.span}"


def event(trigger: Trigger) -> str:
    from simulator.language.english.events import happening  # Events are about things, and amounts count events.

    return happening(trigger)


def is_short(value: n.Amount) -> bool:
    return isinstance(value, int) or value in (n.Variable.X, n.Variable.THAT_MUCH, n.Minus(n.Variable.X))


def much(value: n.Amount, stuff: str) -> str:
    """`3 life`, or `life equal to its power`."""
    return f"{amount(value)} {stuff}" if is_short(value) else f"{stuff} equal to {amount(value)}"


def many(value: n.Amount, thing: str) -> str:
    """`a card`, `X cards`, or `cards equal to its power`."""
    if isinstance(value, int):
        return counted(value, thing)
    if isinstance(value, n.Count):
        return f"{with_article(thing)} for each {noun(value.count)}"
    return much(value, plural(thing)).replace("that much", "that many")


def size(value: n.Size, *, signed: bool) -> str:
    halves = [amount(half) if is_short(half) else f"({amount(half)})" for half in (value.power, value.toughness)]
    return "/".join(f"+{half}" if signed and not half.startswith("-") else half for half in halves)


def condition(test: c.Condition) -> str:
    match test:
        case c.Exists(which, count):
            if count == x.Range(1) and which.controller is x.Ref.YOU:
                return f"you control {with_article(noun(replace(which, controller=None)))}"
            if count == x.Range(1):
                return f"there is {with_article(noun(which))}"
            return f"there are {'no' if count.at_most == 0 else bounds(count)} {noun(which, many=True)}"
        case c.LifeIs(limits):
            return f"you have {bounds(limits)} life"
        case c.DiedThisTurn(which):
            return f"{with_article(noun(which))} died this turn"
        case c.AttackedThisTurn(who):
            return f"{one(who)} attacked this turn"
        case c.ActivatedThisTurn(limits):
            return f"this ability has been activated {bounds(limits)} times this turn"
        case c.HasNoCounters(kind):
            return f"{THIS} has no {kind} counters on it"
        case c.Compare(n.History(total=False) as history, x.Range(1, None)):
            return _happened(history)
        case c.Compare(n.TimesPaid(option, spell), x.Range(1, None)):
            return f"{selector(spell)} was cast with {option}"
        case c.Compare(n.CountersOn(which, kind), limits):
            return f"{selector(which)} {verb('has', bare=is_plural(which))} {_so_many(limits, counter(kind))}"
        case c.Compare(value, limits):
            return f"{amount(value)} is {bounds(limits)}"
        case c.Fits(which, kind, False) if kind == _IN_PLAY:
            return f"{selector(which)} {verb('is', bare=is_plural(which))} on the battlefield"
        case c.Fits(which, kind, False) if kind == replace(_IN_PLAY, controller=x.Ref.YOU):
            return f"you control {selector(which)}"
        case c.Fits(which, kind, False) if kind in _TAPPED_OR_NOT:
            return f"{selector(which)} {verb('is', bare=is_plural(which))} {kind.is_}"
        case c.Fits(which, kind, was):
            return f"{selector(which)} {'was' if was else verb('is', bare=is_plural(which))} {with_article(noun(kind))}"
        case c.During(whose, steps):
            return f"it is {possessive(one(whose))} {listed(steps, 'or') + ' step' if steps else 'turn'}"
        case c.WasCast(which, None, None, True):
            return f"{selector(which)} was foretold"
        case c.WasCast(which, zone, by, foretold):
            caster = f" by {selector(by)}" if by else ""
            return (
                f"{selector(which)} was {'foretold and ' * foretold}cast{caster}{f' from the {zone}' if zone else ''}"
            )
        case c.Arrived(which, zone):
            return f"{selector(which)} arrived{f' from the {zone}' if zone else ''} this turn"
        case c.NewlyControlled(which):
            return f"{selector(which)} came under your control since your last upkeep"
        case c.TimeOfDay(time):
            return f"it is {time}"
        case c.Not(c.Arrived(x.Ref.THAT_CARD | x.Fixed(), None)):
            return "it is a later turn"
        case c.AllHold((*others, c.During(x.Ref.YOU, (Step.MAIN1, Step.MAIN2)), c.Exists(which, x.NONE))) if (
            which.is_ == _ON_THE_STACK
        ):
            return " and ".join((*map(condition, others), "you could cast a sorcery"))
        case c.Not(inner):
            return f"it is not so that {condition(inner)}"
        case c.AllHold(parts) | c.AnyHolds(parts):
            return (" and " if isinstance(test, c.AllHold) else " or ").join(map(condition, parts))
    assert_never(test)


def duration(until: Duration | c.AsLongAs | None, for_the_turn: str = "until end of turn") -> str:
    """With a space in front, unless it is empty."""
    if isinstance(until, c.AsLongAs):
        return f" for as long as {condition(until.as_long_as)}"
    return (
        ""
        if until in (None, Duration.FOREVER)
        else f" {for_the_turn}"
        if until is Duration.END_OF_TURN
        else f" until {until}"
    )
