"""Abilities."""

from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language.amounts import Variable
from simulator.language.costs import FREE
from simulator.language.english.continuous import continuous
from simulator.language.english.events import replacement, trigger
from simulator.language.english.instructions import cost, program
from simulator.language.english.laws import law
from simulator.language.english.phrases import amount, condition, much, noun
from simulator.language.english.words import THIS, listed
from simulator.language.expressions import Filter
from simulator.language.keywords import expand
from simulator.language.laws import Law
from simulator.language.vocabulary import Colour, Keyword, Zone


def ability(written: a.Ability) -> str:
    match written:
        case Keyword():
            return written.value
        case a.Keyworded("typecycling", _, price, of) if price and of:
            return f"{noun(of).removesuffix(' card')}cycling {cost(price)}"
        case a.Keyworded(name, count, price, of):
            parts = (of and noun(of), name, count is not None and amount(count), price and cost(price))
            return " ".join(part for part in parts if part)
        case a.Activated(do, price):
            return _after(cost(price), ": ", program(do)) + _limits(written)
        case a.Triggered(do, when, test, once, zone):
            text = _after(trigger(when) + (f", if {condition(test)}" if test else ""), ", ", program(do))
            text += " this triggers only once each turn." * once
            return text + (f" it works from the {zone}." if zone in (Zone.GRAVEYARD, Zone.EXILE) else "")
        case e.Affect():
            return f"{continuous(written)}."
        case a.Enchant(which):
            return f"enchant {noun(which)}"
        case a.Equip(price, only):
            return f"equip {f'{noun(only)} ' if only else ''}{cost(price)}"
        case a.HexproofFrom(which):
            return f"hexproof from {_qualities(which)}"
        case a.Protection(which):
            return f"protection from {_qualities(which)}"
        case a.Ward(price):
            return f"ward {cost(price)}"
        case a.Landwalk(land_type):
            return f"{land_type.lower()}walk"
        case a.LandMana():
            return ability(expand(written)[0])
        case a.Defines(value):
            if value.power == value.toughness:
                return f"{THIS}'s power and toughness are each equal to {amount(value.power)}."
            return f"{THIS}'s power is {amount(value.power)} and its toughness is {amount(value.toughness)}."
        case a.AdditionalCost(price, other):
            return f"to cast this spell, also {cost(price)}{f' or {cost(other)}' if other else ''}."
        case a.CastWith():
            return _casting_option(written)
        case a.CastOnly(test):
            return f"this spell can be cast only if {condition(test)}."
        case a.RevealedFirst(do):
            return f"you may reveal this card from your opening hand. if you do, {program(do)}"
        case a.Aside(note):
            return f"({note})"
        case a.CostsMore(Variable.EXTRA_TARGETS):
            return "this spell costs {1} more for each target beyond the first."
        case a.CostsMore(extra):
            return f"to cast this spell, also pay {much(extra, 'generic mana')}."
    return f"{law(written) if isinstance(written, Law) else replacement(written)}."


def _limits(written: a.Activated) -> str:
    limits = [
        written.as_sorcery and "as a sorcery",
        written.as_instant and "as an instant",
        written.once_each_turn and "once each turn",
        written.once and "once",
        written.only_if and f"if {condition(written.only_if)}",
        written.zone is not Zone.BATTLEFIELD and f"from your {written.zone}",
    ]
    text = f" activate only {listed(str(limit) for limit in limits if limit)}." if any(limits) else ""
    text += f" it costs {much(written.costs_less, 'generic mana')} less." if written.costs_less else ""
    return text + " any player may activate it." * written.any_player


def _casting_option(way: a.CastWith) -> str:
    parts = [
        way.from_ and f"from your {way.from_}",
        way.as_,
        way.as_though_flash and "as though it had flash",
        way.instead and f"for {cost(way.instead)}",
        way.plus != FREE and f"also paying {cost(way.plus)}",
        way.tap_to_reduce and "less the power of a creature that you tap",
        way.if_ and f"if {condition(way.if_)}",
    ]
    return f"with “{way.cast_with}”, you may cast this {' '.join(str(part) for part in parts if part)}."


def _after(opening: str, mark: str, rest: str) -> str:
    """Say `it`, where the opening has just spoken of the object as the one that acts or pays."""
    is_topic = opening.endswith(THIS) or opening.startswith((f"when {THIS} ", f"whenever {THIS} "))
    return opening + mark + (f"it{rest[1:]}" if is_topic and rest.startswith(f"{THIS} ") else rest)


def _qualities(which: Filter) -> str:
    colours = [word for any_of in which.is_.all_of for each in any_of if (word := each.word) in tuple(Colour)]
    return " and from ".join(colours) if which == Filter.parse("|".join(colours) or "any") else noun(which, many=True)
