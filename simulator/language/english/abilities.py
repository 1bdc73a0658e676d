"""Abilities and their instructions. Each can hold the other."""

from typing import assert_never

from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language.card import Face
from simulator.language.english.events import replacement, trigger
from simulator.language.english.phrases import amount, condition, cost, is_plural, many, much, noun, selector, size
from simulator.language.english.words import THIS, listed, plural, possessive, verb, with_article
from simulator.language.expressions import Count, Filter, Selector, Variable
from simulator.language.keywords import expand
from simulator.language.mana import ANY_COLOUR, braced
from simulator.language.vocabulary import Colour, Keyword, Rule, Zone


def ability(written: a.Ability) -> str:
    match written:
        case Keyword():
            return written.value
        case a.Activated(do, price, as_sorcery, once_each_turn):
            limits = ["as a sorcery"] * as_sorcery + ["once each turn"] * once_each_turn
            text = _after(cost(price), ": ", program(do))
            return text + (f" activate only {listed(limits)}." if limits else "")
        case a.Triggered(do, when, test):
            return _after(trigger(when) + (f", if {condition(test)}" if test else ""), ", ", program(do))
        case e.Affect():
            return f"{continuous(written)}."
        case a.Enchant(which):
            return f"enchant {noun(which)}"
        case a.Equip(price):
            return f"equip {cost(price)}"
        case a.Protection(which):
            return f"protection from {_qualities(which)}"
        case a.Ward(mana):
            return f"ward {mana}"
        case a.Landwalk(land_type):
            return f"{land_type.lower()}walk"
        case a.LandMana():
            return ability(expand(written))
        case a.Defines(value):
            if value.power == value.toughness:
                return f"{THIS}'s power and toughness are each equal to {amount(value.power)}."
            return f"{THIS}'s power is {amount(value.power)} and its toughness is {amount(value.toughness)}."
        case a.AdditionalCost(price):
            return f"to cast this spell, also {cost(price)}."
        case a.CostsMore(Variable.EXTRA_TARGETS):
            return "this spell costs {1} more for each target beyond the first."
        case a.CostsMore(extra):
            return f"to cast this spell, also pay {much(extra, 'generic mana')}."
    return f"{replacement(written)}."


def _after(opening: str, mark: str, rest: str) -> str:
    """Say `it`, where the opening has just spoken of the object as the one that acts or pays."""
    is_topic = opening.endswith(THIS) or opening.startswith((f"when {THIS} ", f"whenever {THIS} "))
    return opening + mark + (f"it{rest[1:]}" if is_topic and rest.startswith(f"{THIS} ") else rest)


def _qualities(which: Filter) -> str:
    colours = [word for any_of in which.is_.all_of for each in any_of if (word := each.word) in tuple(Colour)]
    return " and from ".join(colours) if which == Filter.parse("|".join(colours) or "any") else noun(which, many=True)


def program(do: e.Program) -> str:
    return " ".join(text if (text := effect(each)).endswith((".", '."')) else f"{text}." for each in do)


def _clause(do: e.Program) -> str:
    return ", then ".join(map(effect, do))


def _player_does(who: Selector, does: str) -> str:
    return f"{selector(who)} {verb(does, bare=is_plural(who))}"


def _order(who: Selector, does: str) -> str:
    """As a command, where it is you who does it."""
    return _player_does(who, does).removeprefix("you ")


def effect(do: e.Effect) -> str:
    match do:
        case e.Damage():
            return f"{selector(do.by)} deals {_damage(do)}"
        case e.Fight(first, second):
            return f"{selector(first)} fights {selector(second)}"
        case e.GainLife(value, who):
            return _player_does(who, f"gains {much(value, 'life')}")
        case e.LoseLife(value, who):
            return _player_does(who, f"loses {much(value, 'life')}")
        case e.LoseGame(who):
            return _player_does(who, "loses the game")
        case e.Draw(count, who):
            return _order(who, f"draws {many(count, 'card')}")
        case e.Mill(count, who):
            return _order(who, f"mills {many(count, 'card')}")
        case e.Discard(count, who):
            return _order(who, f"discards {many(count, 'card')}")
        case e.DiscardChosen(which, who):
            return f"{selector(who)} reveals their hand and discards {with_article(noun(which))} that you choose"
        case e.Scry(count):
            return f"scry {amount(count)}"
        case e.Search(which, to, tapped, reveal):
            place = "into your hand" if to is Zone.HAND else f"onto the battlefield{' tapped' * tapped}"
            found = f"{with_article(noun(which))}, {'reveal it, ' * reveal}"
            return f"search your library for {found}put it {place}, then shuffle"
        case e.Destroy(which, no_regeneration):
            rider = f". {'they' if is_plural(which) else 'it'} can't be regenerated"
            return f"destroy {selector(which, 'all')}{rider * no_regeneration}"
        case e.Exile(which):
            return f"exile {selector(which, 'all')}"
        case e.Return():
            return _return(do)
        case e.Sacrifice(which):
            return f"sacrifice {selector(which, 'all')}"
        case e.SacrificeChosen(which, who):
            return _order(who, f"sacrifices {with_article(noun(which))}")
        case e.Tap(which):
            return f"tap {selector(which, 'all')}"
        case e.Untap(which):
            return f"untap {selector(which, 'all')}"
        case e.SkipUntap(which, of):
            whose = possessive(selector(of)) if of else "its controller's"
            stays = verb(f"doesn't untap during {whose} next untap step", bare=is_plural(which))
            return f"{selector(which, '')} {stays}"
        case e.Counter(which):
            return f"counter {selector(which)}"
        case e.Create(token, count, who):
            tokens, each, per = many(count, _token(token)).partition(" for each ")
            return _order(who, f"creates {tokens}{_with_abilities(token)}{each}{per}")
        case e.PutCounters(kind, on, count):
            return f"put {many(count, f'{kind} counter')} on {selector(on)}"
        case e.AddMana(mana, for_each):
            choices = listed(map(braced, mana.alternatives), "or")
            return f"add {'one mana of any colour' if mana == ANY_COLOUR else choices}{_per(for_each)}"
        case e.Attach(host):
            return f"attach {THIS} to {selector(host)}"
        case e.Regenerate(which):
            return f"regenerate {selector(which)}"
        case e.ChangeText(which):
            return f"in the text of {selector(which)}, change one colour word or basic land type into another"
        case e.Affect():
            return continuous(do)
        case e.ChooseSource():
            return "choose a source"
        case e.ChoosePermanent(which):
            return f"choose {with_article(noun(which))}"
        case e.Shield(inner):
            return replacement(inner, " this turn")
        case e.Delay(when, inner):
            return f"{trigger(when, only_next=True)}, {_clause(inner)}"
        case e.If(test, then, otherwise):
            return f"if {condition(test)}, {_clause(then)}" + (
                f". otherwise, {_clause(otherwise)}" if otherwise else ""
            )
        case e.May(inner):
            text = _clause(inner).removeprefix("you ")
            return f"you may {'have this happen: ' * text.startswith((THIS, 'target', 'each', 'that'))}{text}"
        case e.Unless(inner, payer, mana):
            return f"{_clause(inner)} unless {_player_does(payer, f'pays {mana}')}"
        case e.Modal(modes):
            return "choose one:" + "".join(f"\n• {program(mode)}" for mode in modes)
    assert_never(do)


def _damage(do: e.Damage) -> str:
    if do.divided_evenly:
        text = f"{much(do.damage, 'damage')}, split evenly and rounded down, among {selector(do.to)}"
    else:
        text = f"{much(do.damage, 'damage')} to {selector(do.to)}"
        if isinstance(do.damage, Count):
            text = much(do.damage, f"damage to {selector(do.to)}")
    return f"{text} and {_damage(do.and_)}" if do.and_ else text


def _return(do: e.Return) -> str:
    which = selector(do.return_, "all").replace(" in your graveyard", " from your graveyard")
    owners = "their owners'" if is_plural(do.return_) else "its owner's"
    if do.to is Zone.LIBRARY:
        return f"put {which} on top of {owners} library"
    if do.to is Zone.HAND:
        return f"return {which} to {'your' if 'your graveyard' in which else owners} hand"
    counter = f" with a {do.with_counter} counter on it" if do.with_counter else ""
    control = "your" if do.under == "you" else owners
    return f"return {which} to the battlefield under {control} control{counter}"


def _per(which: Filter | None) -> str:
    return f" for each {noun(which)}" if which else ""


def _token(token: Face) -> str:
    stats = [f"{token.power}/{token.toughness}"] if "Creature" in token.types else []
    colours = listed(token.colours) if token.colours else "colourless"
    return " ".join([*stats, colours, *token.subtypes, *map(str.lower, token.types), "token"])


def _with_abilities(token: Face) -> str:
    return f" with {_granted(token.abilities.written)}" if token.abilities.written else ""


def _granted(abilities: tuple[a.Ability, ...]) -> str:
    texts = (ability(each).replace(THIS, "this permanent") for each in abilities)
    return listed(f'"{text}"' if text.endswith(".") else text for text in texts)


def continuous(do: e.Affect) -> str:
    subject = selector(do.affect, "")
    changes = [verb(change, bare=is_plural(do.affect)) for change in changes_of(do)]
    clauses = [f"{subject} {listed(changes)}"] if changes else []
    if do.controlled_by:
        takes = _order(do.controlled_by, f"gains control of {subject}")
        clauses.insert(0, takes if do.until else _player_does(do.controlled_by, f"controls {subject}"))
        if changes:
            clauses[1] = f"{'they' if is_plural(do.affect) else 'it'} {listed(changes)}"
    text = ", and ".join(clauses)
    if do.while_:
        return f"as long as {condition(do.while_)}, {text}"
    if do.until is not e.Duration.END_OF_TURN:
        return text
    return f"until end of turn, {text}" if do.base else f"{text} until end of turn"


def changes_of(do: e.Affect) -> list[str]:
    """What a continuous effect does to one object, apart from control: `gets +1/+1`, `has flying`."""
    becomes, has = ("becomes", "gains") if do.until else ("is", "has")
    kind, base = _kind(do), do.base and f"base power and toughness {size(do.base, signed=False)}"
    changes = [
        do.replaces_word and f"has {do.replaces_word[0]} changed to {do.replaces_word[1]} in its text",
        do.loses and f"loses {do.loses if isinstance(do.loses, str) else listed(do.loses)}",
        f"{becomes} {kind}{f' with {base}' if base else ''}" if kind else base and f"has {base}",
        do.adds_types and "keeps its other card types",
        do.gets and f"gets {size(do.gets, signed=True)}{_per(do.for_each)}",
        do.switch and "has its power and toughness switched",
        do.gains and f"{has} {_granted(do.gains)}",
        *(["can't attack or block"] if set(do.rules) == {Rule.CANT_ATTACK, Rule.CANT_BLOCK} else do.rules),
    ]
    return [str(change) for change in changes if change]


def _kind(do: e.Affect) -> str:
    """`blue`, or `a green Ape creature`."""
    colours = [] if do.colours is None else [listed(do.colours or ["colourless"])]
    nouns = [*do.subtypes, *map(str.lower, do.adds_types)]
    kind = " ".join(colours + nouns)
    return kind if not nouns else plural(kind) if is_plural(do.affect) else with_article(kind)
