"""Continuous effects."""

from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language.english.phrases import condition, duration, is_plural, noun, one, selector, size
from simulator.language.english.words import THIS, listed, plural, verb, with_article
from simulator.language.expressions import Filter, Selector
from simulator.language.subtypes import EVERY_CREATURE_TYPE
from simulator.language.vocabulary import Duration, Rule


def player_does(who: Selector, does: str) -> str:
    return f"{selector(who)} {verb(does, bare=is_plural(who))}"


def order(who: Selector, does: str) -> str:
    """As a command, where it is you who does it."""
    return player_does(who, does).removeprefix("you ")


def per(which: Filter | None) -> str:
    return f" for each {noun(which)}" if which else ""


def granted(abilities: tuple[a.Ability, ...]) -> str:
    from simulator.language.english.abilities import ability  # An ability can grant abilities.

    texts = (ability(each).replace(THIS, "this permanent") for each in abilities)
    return listed(f'"{text}"' if text.endswith(".") else text for text in texts)


def except_for(exceptions: e.Affect | None) -> str:
    return f", except it {listed(changes_of(exceptions))}" if exceptions else ""


def continuous(do: e.Affect) -> str:
    subject = selector(do.affect, "") + ", in every zone," * do.everywhere
    changes = [verb(change, bare=is_plural(do.affect)) for change in changes_of(do)]
    clauses = [f"{subject} {listed(changes)}"] if changes else []
    if do.controlled_by:
        takes = order(do.controlled_by, f"gains control of {subject}")
        clauses.insert(0, takes if do.until else player_does(do.controlled_by, f"controls {subject}"))
        if changes:
            clauses[1] = f"{'they' if is_plural(do.affect) else 'it'} {listed(changes)}"
    text = ", and ".join(clauses)
    if do.while_:
        return f"as long as {condition(do.while_)}, {text}"
    if do.until is not Duration.END_OF_TURN:
        return text + duration(do.until)
    return f"until end of turn, {text}" if do.base else f"{text} until end of turn"


def changes_of(do: e.Affect) -> list[str]:
    """What a continuous effect does to one object, apart from control: `gets +1/+1`, `has flying`."""
    becomes, has = ("becomes", "gains") if do.until else ("is", "has")
    kind, base = _kind(do), do.base and f"base power and toughness {size(do.base, signed=False)}"
    simple = [rule for rule in do.rules if isinstance(rule, Rule)]
    changes = [
        do.copies and f"{becomes} a copy of {selector(do.copies)}",
        do.copied and f"{becomes} a copy of {do.copied.name}",
        do.name and f"is named {do.name}",
        do.loses_types and f"isn't {listed(map(str.lower, do.loses_types), 'or')}",
        do.keeps and f"keeps {listed(do.keeps)}",
        do.loses_creature_types and "loses all creature types",
        do.no_cost and "has no mana cost",
        do.takes_chosen and f"{becomes} the chosen {do.takes_chosen}",
        do.replaces_word and f"has {do.replaces_word[0]} changed to {do.replaces_word[1]} in its text",
        do.loses and f"loses {do.loses if isinstance(do.loses, str) else listed(do.loses)}",
        do.for_good and "can't gain it",
        f"{becomes} {kind}{f' with {base}' if base else ''}" if kind else base and f"has {base}",
        "keeps its other card types"
        if do.adds_types
        else (do.adds_subtypes or do.adds_colours) and f"keeps its other {'types' if do.adds_subtypes else 'colours'}",
        do.gets and f"gets {size(do.gets, signed=True)}{per(do.for_each)}",
        do.base_toughness is not None and f"has base toughness {do.base_toughness}",
        do.switch and "has its power and toughness switched",
        do.gains and f"{has} {granted(do.gains)}" + " of the same kinds" * bool(do.variants_among),
        *(["can't attack or block"] if set(simple) == {Rule.CANT_ATTACK, Rule.CANT_BLOCK} else simple),
        *(f"{rule.it} {one(rule.whom)}" for rule in do.rules if not isinstance(rule, Rule)),
    ]
    return [str(change) for change in changes if change]


def _kind(do: e.Affect) -> str:
    """`blue`, or `a green Ape creature`."""
    colours = [] if do.colours is None else [listed(do.colours or ["colourless"])]
    colours += do.adds_colours
    subtypes = (
        each.replace(EVERY_CREATURE_TYPE, "shapeshifter of every type") for each in do.subtypes + do.adds_subtypes
    )
    nouns = [*subtypes, *map(str.lower, do.types + do.adds_types)]
    kind = " ".join(colours + nouns)
    return kind if not nouns else plural(kind) if is_plural(do.affect) else with_article(kind)
