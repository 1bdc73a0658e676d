"""Noun phrases, amounts and conditions."""

from typing import assert_never

from msgspec.structs import replace

from simulator.language import expressions as x
from simulator.language.costs import Cost
from simulator.language.english.words import THIS, counted, listed, number, plural, possessive, with_article
from simulator.language.vocabulary import CARD_TYPES, SUPERTYPES, Colour, Status, Zone

_ANY_TARGET = x.Qualities.parse("any")
_ADJECTIVES = (*Colour, *SUPERTYPES, Status.ATTACKING, Status.BLOCKING, Status.TAPPED, Status.UNTAPPED)
_REFS: dict[str, str] = {
    x.Ref.THIS: THIS,
    x.Ref.ENCHANTED: "enchanted permanent",
    x.Ref.EQUIPPED: "equipped creature",
    x.Ref.THAT_OBJECT: "it",
    x.Ref.SACRIFICED: "the sacrificed permanent",
}


def noun(which: x.Filter, *, many: bool = False) -> str:
    """A filter without its determiner: `white creatures you control`."""
    words = [[_quality(quality) for quality in any_of] for any_of in which.is_.all_of]
    last = which.is_.all_of[-1][-1]
    if which.zone in (Zone.GRAVEYARD, Zone.EXILE) and not which.is_.mentions(Status.CARD):
        words.append(["card"])
    elif last.negated or last.word in (*_ADJECTIVES, Status.ANOTHER):
        words.append(["permanent"])
    if many:
        words[-1] = [plural(word) for word in words[-1]]
    return " ".join([listed(any_of, "or") for any_of in words] + _qualifiers(which, many=many))


def _quality(quality: x.Quality) -> str:
    word = quality.word.lower() if quality.word in CARD_TYPES + SUPERTYPES else quality.word
    if quality.negated:
        return f"non{word}" if word.islower() else f"non-{word}"
    return "other" if word == Status.ANOTHER else word


def _controlled_by(who: x.Selector, *, many: bool) -> str:
    if many and who == x.Each(x.Filter.parse("opponent")):
        return "your opponents control"
    return "you control" if who is x.Ref.YOU else f"{one(who)} controls"


def _qualifiers(which: x.Filter, *, many: bool) -> list[str]:
    phrases = []
    if which.controller:
        phrases.append(_controlled_by(which.controller, many=many))
    if which.zone in (Zone.GRAVEYARD, Zone.EXILE):
        phrases.append(f"in {possessive(one(which.owner)) if which.owner else 'a'} {which.zone}")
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
    return phrases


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
            head = x.Filter(x.Qualities(target.target.is_.all_of[-1:]))
            return f"that {noun(head)}" if target.count.at_most == 1 else f"those {noun(head, many=True)}"
        case x.Each(fitting):
            if each == "a":
                return with_article(noun(fitting))
            if each == "each" or fitting.is_.mentions(Status.PLAYER, Status.OPPONENT):
                return f"each {noun(fitting)}"
            return f"{each} {noun(fitting, many=True)}".lstrip()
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
        case x.Target(_, count) | x.Targeted(x.Target(_, count)):
            return count.at_most != 1
        case x.Each(fitting):
            return not fitting.is_.mentions(Status.PLAYER, Status.OPPONENT)
    return which is x.Ref.YOU or isinstance(which, x.AllOf)


def _whose(which: x.Selector) -> str:
    return "its" if which is x.Ref.THAT_OBJECT else possessive(selector(which))


def _target(target: x.Target) -> str:
    least, most = target.count.at_least, target.count.at_most
    anything = target.target.is_ == _ANY_TARGET
    phrase = "targets" if anything else f"target {noun(target.target, many=most != 1)}"
    phrase = phrase.replace("target other", "another target" if most == 1 else "other target")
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


def amount(value: x.Amount) -> str:
    match value:
        case int():
            return str(value)
        case x.Variable():
            return f"the number of {value}" if value is x.Variable.EXTRA_TARGETS else value.value
        case x.Count(which):
            return f"the number of {noun(which, many=True)}"
        case x.PowerOf(which):
            return f"{_whose(which)} power"
        case x.ToughnessOf(which):
            return f"{_whose(which)} toughness"
        case x.Minus(inner):
            return f"-{amount(inner)}"
    assert_never(value)


def is_short(value: x.Amount) -> bool:
    return isinstance(value, int) or value in (x.Variable.X, x.Variable.THAT_MUCH, x.Minus(x.Variable.X))


def much(value: x.Amount, stuff: str) -> str:
    """`3 life`, or `life equal to its power`."""
    return f"{amount(value)} {stuff}" if is_short(value) else f"{stuff} equal to {amount(value)}"


def many(value: x.Amount, thing: str) -> str:
    """`a card`, `X cards`, or `cards equal to its power`."""
    if isinstance(value, int):
        return counted(value, thing)
    if isinstance(value, x.Count):
        return f"{with_article(thing)} for each {noun(value.count)}"
    return much(value, plural(thing)).replace("that much", "that many")


def size(value: x.Size, *, signed: bool) -> str:
    halves = [amount(half) if is_short(half) else f"({amount(half)})" for half in (value.power, value.toughness)]
    return "/".join(f"+{half}" if signed and not half.startswith("-") else half for half in halves)


def condition(test: x.Condition) -> str:
    match test:
        case x.Exists(which, count):
            if count == x.Range(1) and which.controller is x.Ref.YOU:
                return f"you control {with_article(noun(replace(which, controller=None)))}"
            if count == x.Range(1):
                return f"there is {with_article(noun(which))}"
            return f"there are {'no' if count.at_most == 0 else bounds(count)} {noun(which, many=True)}"
        case x.LifeIs(limits):
            return f"you have {bounds(limits)} life"
        case x.DiedThisTurn(which):
            return f"{with_article(noun(which))} died this turn"
        case x.AttackedThisTurn(who):
            return f"{one(who)} attacked this turn"
        case x.ActivatedThisTurn(limits):
            return f"this ability has been activated {bounds(limits)} times this turn"
        case x.HasNoCounters(kind):
            return f"{THIS} has no {kind} counters on it"
    assert_never(test)


def cost(price: Cost) -> str:
    mana = str(price.pay.mana)
    parts = [
        mana if mana != "{0}" else "",
        "{T}" if price.pay.tap else "",
        f"pay {price.life} life" if price.life else "",
        f"remove {counted(1, f'{price.remove_counter} counter')} from {THIS}" if price.remove_counter else "",
        f"discard {counted(price.discard, 'card')}" if price.discard else "",
        f"sacrifice {one(price.sacrifice)}" if price.sacrifice else "",
    ]
    return ", ".join(filter(None, parts)) or "{0}"
