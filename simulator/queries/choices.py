"""What a `some` can pick, and whether an instruction can be followed in full (118.3, 608.2d)."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from msgspec import Struct, field, structs
from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Spell
from simulator.language.expressions import Each, Ref, Selector, Some, Target, Top
from simulator.language.laws import Cant, Deed
from simulator.language.node import Node
from simulator.language.shorthand import spelled_out
from simulator.language.vocabulary import ANY_COUNTER, Rule, Zone
from simulator.model.components import Context
from simulator.queries.attaching import can_be_moved, unattachable
from simulator.queries.evaluation import amount, candidates_for, fits, mana_value, matches, matching, reach, select
from simulator.queries.laws import (
    any_laws,
    cant_get_counters,
    cant_search,
    forbidder,
    in_force,
    is_spared_a_sacrifice,
    may_pay_life,
)
from simulator.queries.moment import Moment
from simulator.queries.settling import reads_only_the_board, tapped_or_not
from simulator.queries.targeting import possible_hosts
from simulator.temporal import Entity

N = TypeVar("N", bound=Node)
_POWER_RULES = {
    "crew": (Rule.CREWS_BY_TOUGHNESS, Rule.CREWS_STRONGER),
    "saddle": (Rule.SADDLES_BY_TOUGHNESS, Rule.SADDLES_STRONGER),
}


class Reserved(Struct):
    """What the earlier parts of a cost have used up."""

    moved: set[Entity] = field(default_factory=set)
    tapped: set[Entity] = field(default_factory=set)
    life: int = 0
    cards: int = 0
    draws: int = 0
    counters: dict[tuple[Entity, str], int] = field(default_factory=dict)
    swept: frozenset[Entity] = frozenset()
    """Those of `moved` that go only as part of "sacrifice all", which is paid as well without them (601.2g)."""

    def kept_from(self, effect: e.Effect) -> set[Entity]:
        """Where the objects that this effect uses go. One that is tapped can still be sacrificed."""
        if isinstance(effect, e.Tap | e.Untap):
            return self.tapped
        return self.moved if isinstance(effect, e.Sacrifice | e.Exile | e.Return | e.DiscardCards) else set()


@cache
def open_choice(effect: e.Effect) -> Some | None:
    """The first `some` that an instruction has, apart from those of the instructions inside it."""
    parts = structs.astuple(effect)
    inner = (structs.astuple(part) for part in parts if isinstance(part, e.Copy))
    return next((part for part in (*parts, *sum(inner, ())) if isinstance(part, Some)), None)


def settled(effect: N, some: Some, chosen: Selector) -> N:
    fields = structs.asdict(effect).items()
    name, part = next((name, part) for name, part in fields if part == some or isinstance(part, e.Copy))
    return replace(effect, **{name: chosen if part == some else settled(part, some, chosen)})


def candidates(moment: Moment, some: Some, chooser: Entity, context: Context) -> list[Entity]:
    """A card that is being cast is on its way to the stack, and can't pay for itself."""
    found = matching(moment, some.some, _asking(some, chooser, context), acting=True)
    return [each for each in found if each != context.source] if isinstance(context.ability, Spell) else found


def _asking(some: Some, chooser: Entity, context: Context) -> Context:
    """`the one` is the chooser, unless it is you who choose for each of several."""
    return context if some.chosen_by is Ref.YOU and context.the_one is not None else replace(context, the_one=chooser)


def _power(moment: Moment, some: Some, creature: Entity) -> int:
    """What a creature adds to the total."""
    face, rules = moment.face(creature), moment.rules.get(creature, ())
    if not some.in_order_to:
        return face.power
    by_toughness, stronger = _POWER_RULES[some.in_order_to]
    return face.toughness if by_toughness in rules else face.power + 2 * rules.count(stronger)


def _candidates_in_turn(
    moment: Moment, some: Some, chooser: Entity, context: Context, spare: set[Entity]
) -> Iterable[Entity]:
    """With the spare ones last. Each is looked at only when it is reached, which counts on a wide board."""
    which = some.some
    if which.pool is not None or reads_only_the_board(which):
        return sorted(candidates(moment, some, chooser, context), key=spare.__contains__)
    asking, itself = _asking(some, chooser, context), context.source if isinstance(context.ability, Spell) else None
    if wider := tapped_or_not(which):  # Or each of many Vehicles would look at each of many tapped creatures.
        moment.read_beyond_the_board, tapped = True, moment.world.tapped.all(moment.time)
        return sorted([each for each in matching(moment, wider, asking) if each not in tapped], key=spare.__contains__)
    found = sorted(candidates_for(moment, which), key=spare.__contains__)
    return (each for each in found if each != itself and matches(moment, which, each, asking))


def shortfall(moment: Moment, some: Some, chosen: list[Entity]) -> bool:
    """Whether these fall short of the total that is asked for."""
    if some.total_power:
        return sum(_power(moment, some, each) for each in chosen) < some.total_power
    return bool(some.total_mana_value) and sum(mana_value(moment, each) for each in chosen) < some.total_mana_value


def least_pick(moment: Moment, some: Some, options: Iterable[Entity], context: Context) -> list[Entity] | None:
    """Enough of the options, taken in order, or None if there are too few."""
    count = max(amount(moment, some.count.at_least, context), 0)
    useful = (each for each in options if not some.total_power or _power(moment, some, each) > 0)
    picked: list[Entity] = []
    while len(picked) < count or shortfall(moment, some, picked):
        if (another := next(useful, None)) is None:
            return None
        picked.append(another)
    return picked


def can_follow(moment: Moment, effect: e.Effect, context: Context, used: Reserved, spare: set[Entity]) -> bool:
    """It notes what the instruction would use, and takes what is in `spare` last."""
    world, player = moment.world, context.controller
    if (longer := spelled_out(effect)) != (effect,):
        return isinstance(effect, e.DiscardChosen | e.Unless) or can_follow(moment, longer[0], context, used, spare)
    taken = used.kept_from(effect)
    if any_laws(moment) and _is_forbidden(moment, effect, context, used):
        return False
    if some := open_choice(effect):
        unfit = unattachable(moment, effect, some, context)
        for chooser in select(moment, some.chosen_by, context):
            found = _candidates_in_turn(moment, some, chooser, context, spare)
            options = (each for each in found if each not in taken and each not in unfit)
            if isinstance(effect, e.Return):
                options = (each for each in options if can_go(moment, effect, each, chooser))
            picked = least_pick(moment, some, options, context)
            if picked is None:
                return False
            taken.update(picked)
        return True
    match effect:
        case e.Return(Ref.SEEN, to=Zone.LIBRARY | Zone.GRAVEYARD) if not context.seen:  # All of none is all.
            return True
        case e.Return(Target(count=limits), to=Zone.LIBRARY) if limits.at_least == 0:  # There is still the shuffle.
            return True
        case (
            e.Sacrifice(which)
            | e.Exile(which)
            | e.Return(which)
            | e.DiscardCards(which)
            | e.Tap(which)
            | e.Untap(which)
        ):
            found = [each for each in reach(moment, which, context) if _can_undergo(moment, effect, each, context)]
            if isinstance(which, Top):
                return len(found) >= amount(moment, which.top, context)
            if isinstance(effect, e.Sacrifice):
                used.swept = frozenset(found) - taken if isinstance(which, Each) else used.swept.difference(found)
            taken.update(found)
            return bool(found) or isinstance(which, Each)
        case e.Discard(count, who):
            used.cards += amount(moment, count, context)
            hands = (moment.contents(Zone.HAND, each) for each in select(moment, who, context))
            return all(len({*hand} - used.moved - {context.source}) >= used.cards for hand in hands)
        case e.Mill(count, who):
            libraries = (moment.contents(Zone.LIBRARY, each) for each in select(moment, who, context))
            return all(len(library) >= amount(moment, count, context) for library in libraries)
        case e.RemoveCounters(kind, holder, count) if count != "all":
            holders = [each for each in reach(moment, holder, context) if moment.is_there(each)]
            held = sum(n for each in holders for k, n in moment.counters(each).items() if kind in (k, ANY_COUNTER))
            place = (next(iter(holders), player), kind)
            used.counters[place] = used.counters.get(place, 0) + amount(moment, count, context)
            return held >= used.counters[place]
        case e.PutCounters(_, on) | e.Unattach(on) | e.Transform(on):
            return isinstance(on, Each) or any(map(moment.is_there, reach(moment, on, context)))
        case e.Attach(host, what):
            return can_be_moved(moment, what, host, context)
        case e.LoseLife(life, who):  # 119.4
            used.life += amount(moment, life, context)
            totals = (world.life[each] if may_pay_life(moment, context) else 0 for each in select(moment, who, context))
            return all(used.life <= max(total, 0) for total in totals)
        case e.OneOf(programs):
            return any(can_follow(moment, program[0], context, Reserved(), spare) for program in programs)
        case e.Act(_, who):
            from simulator.language.glossary import action_meaning  # Few cards need it read.

            first = action_meaning(effect)[0]
            return all(
                can_follow(moment, first, replace(context, the_one=each), used, spare)
                for each in select(moment, who, context)
            )
    return True


def _is_forbidden(moment: Moment, effect: e.Effect, context: Context, used: Reserved) -> bool:
    """614.17b: what can't happen can't be chosen, or paid."""
    match effect:
        case e.Sacrifice(who=who):
            return any(is_spared_a_sacrifice(moment, each, context) for each in select(moment, who, context))
        case e.PutCounters(kind, Some() as some):  # 701.68b
            choosers = select(moment, some.chosen_by, context)
            found = (each for chooser in choosers for each in candidates(moment, some, chooser, context))
            return some.count.at_least != 0 and all(cant_get_counters(moment, each, kind) for each in found)
        case e.PutCounters(kind, on) if not isinstance(on, Each):
            return any(cant_get_counters(moment, each, kind) for each in reach(moment, on, context))
        case e.LoseLife(life, who):  # 119.8
            payers = select(moment, who, context) if amount(moment, life, context) > 0 else ()
            return any(forbidder(moment, Deed.LOSE_LIFE, each) for each in payers)
        case e.Draw(count, who):  # 121.2b
            used.draws += amount(moment, count, context)
            return any(_cant_draw(moment, each, used.draws) for each in select(moment, who, context))
        case e.Find(who=who, of=of, zones=(Zone.LIBRARY,)):
            holders = select(moment, of, context) if of else None
            return any(cant_search(moment, each, holders or [each], context) for each in select(moment, who, context))
    return False


def _cant_draw(moment: Moment, player: Entity, count: int) -> bool:
    """A law about drawing that has a condition is one that allows a single card each turn."""
    laws = (each for each in in_force(moment, Cant) if each.law.cant is Deed.DRAW and each.law.if_)
    is_rationed = count > 1 and any(fits(moment, each.law.who, player, each.context) for each in laws)
    return is_rationed or bool(forbidder(moment, Deed.DRAW, player))


def _can_undergo(moment: Moment, effect: e.Effect, entity: Entity, context: Context) -> bool:
    if isinstance(effect, e.Tap | e.Untap):
        return entity in moment.faces and (entity in moment.world.tapped) == isinstance(effect, e.Untap)
    if isinstance(effect, e.Sacrifice):
        return moment.controllers.get(entity) in select(moment, effect.who, context)
    if isinstance(effect, e.Return) and moment.is_there(entity):
        return can_go(moment, effect, entity, context.controller)
    return moment.is_there(entity)


def can_go(moment: Moment, effect: e.Return, card: Entity, player: Entity) -> bool:
    """608.2d: a player can't choose what is impossible."""
    if effect.to is not Zone.BATTLEFIELD or effect.face_down:
        return True
    if any_laws(moment) and forbidder(moment, Deed.PUT_ONTO_THE_BATTLEFIELD, moment.controller(card), card):
        return False
    face = moment.face(card)
    needs_a_host = "Aura" in face.subtypes and not (effect.attached_to or effect.transformed)
    return not needs_a_host or bool(possible_hosts(moment, card, face, player))  # 303.4g
