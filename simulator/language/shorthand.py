"""Short forms, and the general instructions that they stand for."""

from functools import cache

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.amounts import Amount
from simulator.language.costs import Cost, Symbols
from simulator.language.expressions import Among, Each, Filter, Qualities, Range, Ref, Selector, Some
from simulator.language.vocabulary import Zone

CARD = Qualities.parse("card")


def cards_in(zone: Zone, owner: Selector | None) -> Filter:
    return Filter(CARD, owner=owner, zone=zone)


def exactly(count: Amount) -> Range:
    return Range(count, count)


def doer(who: Selector) -> Selector:
    """How the parts of an instruction speak of each of those who follow it."""
    return Ref.YOU if who is Ref.YOU else Ref.THE_ONE


def spelled_out(effect: e.Effect) -> e.Program:
    match effect:
        case e.Search(which, to, tapped, reveal):
            put = e.Return(Ref.CHOSEN, to, tapped=tapped)
            return (e.Find(which), *[e.Reveal(Ref.CHOSEN)] * reveal, put, e.Shuffle(Ref.YOU))
        case e.SacrificeChosen(which, who):
            return (e.Sacrifice(Some(replace(which, controller=doer(who)), chosen_by=who), who),)
        case e.DiscardChosen(which, who):
            pick = e.Pick(Some(replace(which, that=(*which.that, Among(Ref.SEEN)))))
            return (e.Reveal(Each(cards_in(Zone.HAND, who))), pick, e.DiscardCards(Ref.CHOSEN))
        case e.Unless(do, who, cost):
            return (e.May((e.Pay(cost, who),), who, else_=do),)
    return (effect,)


@cache
def steps_of(cost: Cost) -> e.Program:
    """All of a cost but its symbols."""
    steps: list[e.Effect] = []
    if isinstance(cost.sacrifice, Each):
        steps.append(e.Sacrifice(Some(replace(cost.sacrifice.each, controller=Ref.YOU))))
    elif cost.sacrifice:
        steps.append(e.Sacrifice(cost.sacrifice))
    if cost.discard:
        steps.append(e.Discard(cost.discard))
    if cost.life:
        steps.append(e.LoseLife(cost.life))
    if cost.remove_counter:
        steps.insert(0, e.RemoveCounters(cost.remove_counter, Ref.THIS))
    return (*steps, *cost.also)


def added(first: Cost, second: Cost) -> Cost:
    one, other = first.pay, second.pay
    symbols = Symbols(one.mana + other.mana, one.tap or other.tap, one.untap or other.untap)
    return Cost(symbols, also=steps_of(first) + steps_of(second))


def multiplied(cost: Cost, times: int) -> Cost:
    return Cost(replace(cost.pay, mana=cost.pay.mana * times), also=steps_of(cost) * times)


def multiplied_at_once(cost: Cost, times: int) -> Cost:
    """702.24a: as one payment, so that what watches for counters, discards or sacrifices sees one event."""
    match steps_of(cost) if times > 1 else ():
        case (e.PutCounters(on=Ref.THIS, count=int(count)) as put,):
            step: e.Effect = replace(put, count=count * times)
        case (e.Discard(int(count), who),):
            step = e.Discard(count * times, who)
        case (e.LoseLife(int(life), who),):
            step = e.LoseLife(life * times, who)
        case (e.Sacrifice(Some() as some, who),) if some.count == exactly(1):
            step = e.Sacrifice(replace(some, count=exactly(times)), who)
        case _:
            return multiplied(cost, times)
    return replace(multiplied(cost, times), also=(step,))
