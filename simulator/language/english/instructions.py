"""Instructions and costs."""

import re
from typing import assert_never

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import replacements as r
from simulator.language.amounts import Count
from simulator.language.card import Face
from simulator.language.costs import Cost, Symbols
from simulator.language.english.continuous import continuous, except_for, granted, order, per, player_does
from simulator.language.english.events import replacement, trigger
from simulator.language.english.laws import in_place_of_its_cost, law
from simulator.language.english.phrases import (
    amount,
    bounds,
    condition,
    counter,
    duration,
    is_plural,
    many,
    much,
    noun,
    one,
    selector,
    size,
    some_of,
)
from simulator.language.english.words import THIS, counted, listed, number, possessive, verb, with_article
from simulator.language.expressions import ONE, Qualities, Ref, Selector, filter_of
from simulator.language.laws import Law
from simulator.language.mana import ANY_COLOUR, ManaChoice, braced
from simulator.language.vocabulary import Zone

_DONE_TO_AN_OBJECT = ("airbend", "detain", "earthbend", "goad", "plot")


def program(do: e.Program) -> str:
    return " ".join(text if (text := effect(each)).endswith((".", '."')) else f"{text}." for each in do)


def clause(do: e.Program) -> str:
    return ", then ".join(map(effect, do)) or "do nothing"


def cost(price: Cost) -> str:
    parts = [
        str(price.pay) if price.pay != Symbols() else "",
        f"pay {price.life} life" if price.life else "",
        f"remove {counted(1, f'{price.remove_counter} counter')} from {THIS}" if price.remove_counter else "",
        f"discard {counted(price.discard, 'card')}" if price.discard else "",
        f"sacrifice {one(price.sacrifice)}" if price.sacrifice else "",
        *(effect(step).replace("you lose", "pay") for step in price.also if not isinstance(step, e.Note)),
    ]
    return (", ".join(filter(None, parts)) or "{0}") + ("" if price.times == 1 else f" times {amount(price.times)}")


def _paid(price: Cost) -> str:
    """The cost as it follows the word `pays`."""
    steps = (replace(step, who=Ref.YOU) if isinstance(step, e.LoseLife) else step for step in price.also)
    return cost(replace(price, also=tuple(steps))).removeprefix("pay ")


def _all(which: Selector) -> str:
    return selector(which, "all")


def effect(do: e.Effect) -> str:
    if isinstance(do, e.Moving) and do.at_once:
        return f"{effect(replace(do, at_once=False))} at the same time"
    match do:
        case e.Damage():
            return f"{selector(do.by)} deals {_damage(do)}"
        case e.Fight(first, second):
            return f"{selector(first)} fights {selector(second)}"
        case e.GainLife(value, who):
            return player_does(who, f"gains {much(value, 'life')}")
        case e.LoseLife(value, who):
            return player_does(who, f"loses {much(value, 'life')}")
        case e.SetLife(value, who):
            return f"{possessive(selector(who))} life total becomes {amount(value)}"
        case e.LoseGame(who):
            return player_does(who, "loses the game")
        case e.WinGame(who):
            return player_does(who, "wins the game")
        case e.AddMana():
            return _mana(do)
        case e.ExtraTurn(count, who):
            return order(who, f"takes {many(count, 'extra turn')} after this one")
        case e.SkipTurn(who):
            return player_does(who, "skips a turn")
        case e.EndTurn():
            return "end the turn"
        case e.Promise(who):
            return f"promise a gift to {one(who)}"
        case e.Give(inner):
            return clause(inner).replace("that one", "the player who was promised the gift")
        case e.ExtraCombat(how):
            return f"after this phase, there is an additional combat{'' if how == 'alone' else f' {how}'}"
        case e.Emblem(abilities, who):
            return player_does(who, f"gets an emblem with {granted(abilities)}")
        case e.Draw(count, who):
            return order(who, f"draws {many(count, 'card')}")
        case e.Mill(count, who):
            return order(who, f"mills {many(count, 'card')}")
        case e.Discard(count, who):
            return order(who, f"discards {many(count, 'card')}")
        case e.DiscardCards(which):
            return f"discard {_all(which)}"
        case e.DiscardChosen(which, who):
            return f"{selector(who)} reveals their hand and discards {with_article(noun(which))} that you choose"
        case e.Scry(count, who):
            return f"scry {amount(count)}" if who is Ref.YOU else f"{selector(who)} scries {amount(count)}"
        case e.Surveil(count):
            return f"surveil {amount(count)}"
        case e.Look(which, who):
            return order(who, f"looks at {_all(which)}")
        case e.Reveal(which):
            return f"reveal {_all(which)}"
        case e.RevealUntil(which, who, exiling):
            return order(
                who, f"{'exiles' if exiling else 'reveals'} cards from the library up to {with_article(noun(which))}"
            )
        case e.Find(which, count, who, of, zones):
            whose = possessive(selector(of)) if of else "your" if who is Ref.YOU else "their"
            return order(who, f"searches {whose} {listed(zones)} for {some_of(which, count)}")
        case e.Search(which, to, tapped, reveal):
            place = "into your hand" if to is Zone.HAND else f"onto the battlefield{' tapped' * tapped}"
            found = f"{with_article(noun(which))}, {'reveal it, ' * reveal}"
            return f"search your library for {found}put it {place}, then shuffle"
        case e.Shuffle(who, if_searched):
            return "if a library was searched, " * if_searched + order(who, "shuffles")
        case e.Destroy(which, no_regeneration):
            rider = f". {'they' if is_plural(which) else 'it'} can't be regenerated"
            return f"destroy {_all(which)}{rider * no_regeneration}"
        case e.Exile(which, for_now, face_down, counters):
            return f"exile {_all(which)}{' face down' * face_down}{_with(counters)}{f' until {THIS} leaves' * for_now}"
        case e.Return():
            return _return(do)
        case e.Sacrifice(which, who):
            return order(who, f"sacrifices {_all(which)}")
        case e.SacrificeChosen(which, who):
            return order(who, f"sacrifices {with_article(noun(which))}")
        case e.Tap(which) | e.Untap(which) | e.Transform(which) | e.Unattach(which) | e.Regenerate(which):
            return f"{type(do).__name__.lower()} {_all(which)}"
        case e.SkipUntap(which, of):
            whose = possessive(selector(of)) if of else "its controller's"
            stays = verb(f"doesn't untap during {whose} next untap step", bare=is_plural(which))
            return f"{selector(which, '')} {stays}"
        case e.Create():
            return _create(do)
        case e.PutCounters(kind, on, count, divided):
            how_many = f"{many(count, f'{kind} counter')}{', divided,' * divided}"
            return order(do.by, f"puts {how_many} on {selector(on)}{' at the same time' * do.at_once}")
        case e.RemoveCounters(kind, holder, count):
            removed = f"all {counter(kind)}s" if count == "all" else many(count, counter(kind))
            removed = f"up to {removed}".replace("up to all", "any number of") if do.up_to else removed
            removed += f" from {selector(holder)}"
            return f"move {removed} onto {selector(do.onto)}" if do.onto else f"remove {removed}"
        case e.SameCounters(model, on):
            return f"put counters like those of {selector(model)} on {selector(on)}"
        case e.Proliferate(who):
            return order(who, "proliferates")
        case e.Attach(host, what):
            return f"attach {_all(what)} to {selector(host)}"
        case e.TurnFaceUp(which):
            return f"turn {_all(which)} face up"
        case e.Unlock(which, door):
            return f"unlock {door or f'a locked door of {selector(which)}'}"
        case e.Prepare(which, undo):
            return f"{selector(which)} becomes {'un' * undo}prepared"
        case e.TurnFaceDown(which):
            return f"turn {_all(which)} face down"
        case e.PhaseOut(which, for_now, tapped):
            return f"phase out {_all(which)}" + f" until {THIS} leaves" * for_now + ", to come back tapped" * tapped
        case e.ExchangeLife(who, creature):
            other = f" with the toughness of {selector(creature)}" if creature else ""
            return f"exchange the life total of {selector(who)}{other}"
        case e.Deflect(which, to):
            return f"change a target of {selector(which)} to {selector(to)}"
        case e.RemoveFromCombat(which):
            return f"remove {_all(which)} from combat"
        case e.Exchange(which):
            return f"exchange control of {selector(which)}"
        case e.Counter(which, to):
            return f"counter {selector(which)}" + ("" if to is Zone.GRAVEYARD else f", putting it into {to} instead")
        case e.CopySpell(which, count, new_targets):
            times = "" if count == 1 else f" {many(count, 'time')}"
            doer = "copy" if do.who is Ref.YOU else f"{selector(do.who)} copies"
            return f"{doer} {selector(which)}{times}{', perhaps with new targets' * new_targets}"
        case e.Retarget(which, optional):
            return f"{'you may choose new targets for' if optional else 'change the target of'} {selector(which)}"
        case e.CastNow(which, instead, who):
            cards = "copies of " * bool(do.copies) + (one(which) if do.just_one else _all(which))
            text = f"{selector(who)} may cast {cards}{' transformed' * do.transformed}"
            return text + in_place_of_its_cost(instead) + ", to be exiled afterwards" * do.then_exile
        case e.Affect():
            return continuous(do)
        case e.ChangeText(which):
            return f"in the text of {selector(which)}, change one colour word or basic land type into another"
        case e.Decree(rule, until):
            when = duration(until, "this turn")
            return law(rule) + when if isinstance(rule, Law) else replacement(rule, when)
        case e.Delay(when, inner, until, each_time):
            return f"{trigger(when, only_next=not each_time)}{duration(until, 'this turn')}, {clause(inner)}"
        case e.Reflex(inner):
            return f"this triggers: {clause(inner.do)}"
        case e.ChooseSource(_, which):
            if which and which.is_ == Qualities.parse("of-the-chosen-colour"):  # Its noun would be `permanent`.
                return "choose a source of the chosen colour"
            return f"choose a source{f' that is {with_article(noun(which))}' if which else ''}"
        case e.ChoosePermanent(which):
            return f"choose {with_article(noun(which))}"
        case e.Pick(which):
            return order(getattr(which, "chosen_by", Ref.YOU), f"chooses {selector(which)}")
        case e.PickEach(kinds, among, who, optional):
            picks = listed(f"up to one {noun(each)}" if optional else with_article(noun(each)) for each in kinds)
            return order(who, f"chooses {picks} from among {noun(among, many=True)}")
        case e.Name(word, who, but):
            return order(who, f"chooses a {word}{f' other than {but}' if but else ''}")
        case e.Pay(price, who):
            return order(who, f"pays {_paid(price)}")
        case e.SetX(value):
            return f"X is {amount(value)}"
        case e.If(test, then, otherwise):
            return f"if {condition(test)}, {clause(then)}" + _branches((), otherwise)
        case e.May(inner, who, then, otherwise):
            text = clause(inner).removeprefix("you ")
            have = text.startswith((THIS, "target", "each", "that")) or who is not Ref.YOU
            return f"{selector(who)} may {'have this happen: ' * have}{text}{_branches(then, otherwise)}"
        case e.Attempt(inner, then, otherwise):
            return clause(inner) + _branches(then, otherwise)
        case e.Unless(inner, payer, price):
            return f"{clause(inner)} unless {player_does(payer, 'pays ' + _paid(price))}"
        case e.OneOf(programs, who):
            return order(who, f"does one of these: {'; or '.join(map(clause, programs))}")
        case e.ForEach(which, inner):
            return f"for {selector(which)}, {clause(inner)}"
        case e.Repeat(inner, count):
            return f"{clause(inner)}, {many(count, 'time')}"
        case e.Flip(win, lose):
            return f"flip a coin. if you win, {clause(win)}{_branches((), lose)}"
        case e.Roll(sides):
            return f"roll a d{sides}"
        case e.Act(act, of, count, word):
            deed = " ".join(part for part in (act, word, count != 1 and amount(count)) if part)
            if of in (Ref.YOU, Ref.THIS):
                return deed
            return f"{deed} {selector(of)}" if act in _DONE_TO_AN_OBJECT else f"have {selector(of)} {deed}"
        case e.Note(deed, of):
            return f"note “{deed}” for {selector(of)}"
        case e.Modal(modes, count):
            prices = [f"{cost(price)}: " for price in do.costs] or [""] * len(modes)
            how_many = "one" if count == ONE else bounds(count).removeprefix("exactly ")
            return f"choose {how_many}:" + "".join(
                f"\n• {price}{program(mode)}" for price, mode in zip(prices, modes, strict=True)
            )
        case r.EntersTapped() | r.EntersWithCounters():
            return replacement(do)
    assert_never(do)


def _branches(then: e.Program, otherwise: e.Program) -> str:
    return (f". if so, {clause(then)}" if then else "") + (f". otherwise, {clause(otherwise)}" if otherwise else "")


def _damage(do: e.Damage) -> str:
    if do.divided_evenly or do.divided:
        how = "divided as you choose" if do.divided else "split evenly and rounded down"
        text = f"{much(do.damage, 'damage')}, {how}, among {selector(do.to)}"
    elif isinstance(do.damage, Count):
        text = much(do.damage, f"damage to {selector(do.to)}")
    else:
        text = f"{much(do.damage, 'damage')} to {selector(do.to)}"
    return f"{text} and {_damage(do.and_)}" if do.and_ else text


def _mana(do: e.AddMana) -> str:
    if isinstance(do.add, ManaChoice):
        mana = "one mana of any colour" if do.add == ANY_COLOUR else listed(map(braced, do.add.alternatives), "or")
    else:
        mana = f"one mana of {do.add}"
    mana += f" that {with_article(noun(do.like))} has{' or could make' * (not do.by_colour)}" if do.like else ""
    mana += "" if do.count == 1 else f" times {amount(do.count)}{', each chosen apart' * do.mixed}"
    only = f", only for {listed((noun(each, many=True) for each in do.only_for), 'or')}" if do.only_for else ""
    kept = f", kept until {do.kept_until}" if do.kept_until else ""
    return order(do.who, f"adds {mana}{per(do.for_each)}{only}") + kept + (_perk(do.perk) if do.perk else "")


def _perk(perk: e.Perk) -> str:
    gains = [f"gains {listed(perk.gains)}{duration(perk.until)}"] if perk.gains else []
    perks = listed(["can't be countered"] * perk.uncounterable + gains or ["is as it was"])
    return f". {with_article(noun(perk.spent_on))} that it is spent on {perks}"


def _with(counters: tuple[r.EntersWithCounters, ...]) -> str:
    return f" with {listed(many(each.count, counter(each.enters_with)) for each in counters)} on it" if counters else ""


def _return(do: e.Return) -> str:
    which = re.sub(" in (your (graveyard|hand))", r" from \1", _all(do.return_))
    source = filter_of(do.return_)
    is_seen = do.return_ in (Ref.SEEN, Ref.REST, Ref.CHOSEN) or (source is not None and source.pool is Ref.SEEN)
    owners = "their owners'" if is_plural(do.return_) else "its owner's"
    whose = "your" if source and source.owner is Ref.YOU else owners
    if is_seen:  # They all come from one place.
        whose = "the" if do.to is Zone.LIBRARY else owners.replace("owners'", "owner's")
    if do.to is Zone.LIBRARY:
        place = {1: "on top of", -1: "on the bottom of"}.get(do.place, f"{number(do.place)} from the top of")
        return f"put {which} {place} {whose} library{' in a random order' * do.random_order}"
    if do.to is not Zone.BATTLEFIELD:
        return f"put {which} into {whose} {do.to}" if is_seen else f"return {which} to {whose} {do.to}"
    counters = do.counters + ((r.EntersWithCounters(do.with_counter),) if do.with_counter else ())
    control = owners if do.under == "owner" else possessive(selector(do.under))
    manner = _manner(do) + " transformed" * do.transformed + (f" {do.face_down}" if do.face_down else "")
    proviso = ", if it can be attached" * do.only_attached
    return f"return {which} to the battlefield{manner} under {control} control{_with(counters)}{proviso}"


def _manner(do: e.Return | e.Create) -> str:
    attached = f" attached to {selector(do.attached_to)}" if do.attached_to else ""
    toward = f" {selector(do.toward)}" if do.toward else ""
    return " tapped" * do.tapped + " and attacking" * do.attacking + toward + attached


def _create(do: e.Create) -> str:
    token = do.create
    tokens, each, counted_by = many(do.count, _token(token, do) if isinstance(token, Face) else "token").partition(
        " for each "
    )
    if isinstance(token, Face):
        tokens += f" with {granted(token.abilities.written)}" if token.abilities.written else ""
    else:
        tokens += f" copying {selector(token.copy_of)}{except_for(token.except_)}"
    return order(do.who, f"creates {tokens}{_manner(do)}{each}{counted_by}{' at the same time' * do.at_once}")


def _token(token: Face, do: e.Create) -> str:
    stats = [size(do.size, signed=False) if do.size else f"{token.power}/{token.toughness}"] * (
        "Creature" in token.types
    )
    colours = listed(token.colours) if token.colours else "colourless"
    return " ".join(
        [*stats, *map(str.lower, token.supertypes), colours, *token.subtypes, *map(str.lower, token.types), "token"]
    )
