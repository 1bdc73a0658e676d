"""Effects that change the rules."""

from typing import assert_never

from simulator.language import laws
from simulator.language.costs import Cost
from simulator.language.english.continuous import player_does
from simulator.language.english.events import happening
from simulator.language.english.phrases import amount, condition, counter, noun, one, selector
from simulator.language.english.words import counted, possessive

_TO_ANYTHING = {
    "cast": "cast spells",
    "activate": "activate abilities",
    "activate, except for mana": "activate abilities, except for mana",
    "search": "search libraries",
    "draw": "draw cards",
}


def law(rule: laws.Law) -> str:
    match rule:
        case laws.Cant(deed, who, what, test):
            deed_to = f"{deed} {one(what)}" if what else _TO_ANYTHING.get(deed, deed)
            text = f"{selector(who) if who else 'players'} can't {deed_to}"
            return text + (f" if {condition(test)}" if test else "")
        case laws.CostChange(which, at_least=least) if least:
            return f"{selector(which)} costs at least {least} mana"
        case laws.CostChange(which, by, more, less, times, abilities):
            subject = f"{abilities} abilities of {selector(which)}" if abilities else selector(which)
            subject += f" of {possessive(one(by))}" if by else ""
            change = f"{_cost(more)} more" if more else f"{less} less"
            return f"{subject} costs {change}{'' if times == 1 else f', times {amount(times)}'}" + (
                ", down to one mana" * rule.leaves_one
            )
        case laws.MayPlay(which, who, only_spells, instead, any_mana, then_exile, once, test):
            text = f"{'once, ' * once}{selector(who)} may {'cast' if only_spells else 'play'} {one(which)}"
            text += (f" with {rule.as_}" if rule.as_ else "") + (
                f", paying also {_cost(rule.plus)}" if rule.plus else ""
            )
            text += " as though it had flash" * rule.as_an_instant
            text += in_place_of_its_cost(instead)
            text += f" with mana of any {'colour' if rule.only_colours else 'type'}" * any_mana
            return text + (f" if {condition(test)}" if test else "") + ", to be exiled afterwards" * then_exile
        case laws.AsThoughFlash(which, who, once):
            return f"{'once, ' * once}{selector(who)} may cast {one(which)} as though it had flash"
        case laws.AnyMana(which, only_colours):
            return f"you may spend mana of any {'colour' if only_colours else 'type'} on {one(which)}"
        case laws.ExtraLands(count, who):
            return f"{selector(who)} may play {counted(count, 'additional land')} in a turn"
        case laws.HandSize("none", who):
            return player_does(who, "has no maximum hand size")
        case laws.HandSize(size, who, change):
            return f"{possessive(selector(who))} maximum hand size is {'changed by ' * change}{size}"
        case laws.Protects(who, source):
            return player_does(who, f"has protection from {noun(source, many=True)}")
        case laws.Shows(what, who, to_owner):
            return f"{possessive(selector(who))} {what} is on show{' to its owner' * to_owner}"
        case laws.MustTarget(which, who):
            return f"{selector(who)} must choose {one(which)} as a target if able"
        case laws.Dampens(which):
            return f"{one(which)} that is tapped for two or more mana makes {{C}} instead"
        case laws.UntapsAlso(which):
            return f"untap {selector(which, 'all')} during each other player's untap step"
        case laws.AnyColour(who):
            return f"{selector(who)} may spend mana as though it were of any colour"
        case laws.AttackCost(price, whom):
            return f"attacking{f' {one(whom)}' if whom else ''} costs {_cost(price)} for each creature"
        case laws.BlockCost(price):
            return f"blocking costs {_cost(price)} for each creature"
        case laws.AttackLimit(most, whom):
            return f"no more than {counted(most, 'creature')} can attack{f' {one(whom)}' if whom else ''} each combat"
        case laws.BlockLimit(most):
            return f"no more than {counted(most, 'creature')} can block each combat"
        case laws.NoCounters(which, kind):
            return f"{selector(which)} can't get {counter(kind)}s"
        case laws.LifeFloor(floor, test):
            return f"damage can't take your life total below {floor}" + (f" if {condition(test)}" if test else "")
        case laws.Muffles(event, which):
            return f"{f'no ability of {one(which)}' if which else 'nothing'} triggers when {happening(event)}"
        case laws.Echoes(event, which):
            return f"when {happening(event)}, an ability of {one(which)} that triggers does so once more"
    assert_never(rule)


def in_place_of_its_cost(price: Cost | None) -> str:
    """With a space in front, unless it is empty."""
    if price is None:
        return ""
    return " without paying its mana cost" if _cost(price) == "{0}" else f" for {_cost(price)}"


def _cost(price: Cost) -> str:
    from simulator.language.english.instructions import cost  # A cost has instructions, and they can make laws.

    return cost(price)
