"""The value of each kind of amount."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from math import prod

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language.card import Face
from simulator.language.expressions import AttachedTo, Each, Ref
from simulator.language.mana import KINDS
from simulator.language.other_faces import names_of
from simulator.language.subtypes import has_subtype
from simulator.language.triggers import Attacks
from simulator.language.vocabulary import ANY_COUNTER, LAND_MANA, Colour
from simulator.model.components import Context
from simulator.model.records import AbilityResolved, GameBegan, RiderFollowed, SpellCast, StepBegan
from simulator.queries.defending import combat_began
from simulator.queries.evaluation import VALUE, amount, as_named, holds, mana_value, matching, objects, select
from simulator.queries.links import asks_about_an_unlinked_cost
from simulator.queries.moment import Moment
from simulator.queries.occurrences import occurrences_during
from simulator.temporal import Entity, Time

_LARGEST_EXPONENT = 30
_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


@VALUE.of(n.Variable)
def _variable(moment: Moment, variable: n.Variable, context: Context) -> int:
    match variable:
        case n.Variable.X:
            return context.x
        case n.Variable.THAT_MUCH:
            return context.that_much
        case n.Variable.REMOVED:
            return context.removed
        case n.Variable.EXTRA_TARGETS:
            return max(sum(map(len, context.targets)) - 1, 0)
        case n.Variable.EXTRA_MODES:
            return len(context.modes) - 1
        case n.Variable.STARTING_LIFE:
            return next(moment.world.records.newest_first(GameBegan))[1].starting_life
        case n.Variable.RESOLUTIONS:
            mine = AbilityResolved(context.source, context.ability)
            return sum(resolved == mine for _, resolved in moment.this_turn(AbilityResolved))
        case n.Variable.PARTY:
            return _party(moment, context.controller)


def _party(moment: Moment, player: Entity) -> int:
    """700.8: each creature fills one role. Some order of the roles lets the least versatile go first."""
    roles = ([role for role in _PARTY if has_subtype(moment.faces[c].subtypes, role)] for c in moment.creatures(player))
    members = sorted(filter(None, roles), key=len)

    def filled(order: tuple[str, ...]) -> int:
        left = list(order)
        for member in members:
            if role := next((role for role in left if role in member), None):
                left.remove(role)
        return len(order) - len(left)

    return max(map(filled, permutations(_PARTY)))


@VALUE.of(n.Count)
def _count(moment: Moment, count: n.Count, context: Context) -> int:
    """What is attached to a permanent that has gone is what last was (608.2h)."""
    for test in count.count.that:
        if isinstance(test, AttachedTo) and test.attached_to is Ref.THIS:
            moment = moment.last_knowing(select(moment, Ref.THIS, context)[0])
    return len(matching(moment, count.count, context))


@VALUE.of(n.PowerOf)
def _power(moment: Moment, of: n.PowerOf, context: Context) -> int:
    return sum(face.power for face in _with_a_size(moment, objects(moment, of.power_of, context)))


@VALUE.of(n.ToughnessOf)
def _toughness(moment: Moment, of: n.ToughnessOf, context: Context) -> int:
    return sum(face.toughness for face in _with_a_size(moment, objects(moment, of.toughness_of, context)))


def _with_a_size(moment: Moment, found: list[Entity]) -> Iterable[Face]:
    """208.3: a Vehicle that is no creature has its power only away from the battlefield."""
    for each in found:
        if "Creature" in (face := moment.face(each)).types or each not in moment.last_knowing(each).faces:
            yield face


@VALUE.of(n.ManaValueOf)
def _mana_value(moment: Moment, of: n.ManaValueOf, context: Context) -> int:
    """Of the card, even if this effect has since put it onto the battlefield as a copy of something else."""
    found = as_named(moment, of.mana_value_of, context)
    return sum(mana_value(moment, each) for each in found if each in moment.world.identity)


@VALUE.of(n.LifeOf)
def _life(moment: Moment, of: n.LifeOf, context: Context) -> int:
    return sum(moment.read(moment.world.life, player) or 0 for player in select(moment, of.life_of, context))


@VALUE.of(n.CountersOn)
def _counters(moment: Moment, on: n.CountersOn, context: Context) -> int:
    held = (moment.counters(each).items() for each in select(moment, on.counters_on, context))
    return sum(count for counters in held for kind, count in counters if on.kind in (kind, ANY_COUNTER))


@VALUE.of(n.Devotion)
def _devotion(moment: Moment, to: n.Devotion, context: Context) -> int:
    """700.5. What is only about to enter doesn't count (614.12)."""
    entered = moment.world.permanent.ever
    costs = (moment.faces[each].cost for each in moment.permanents(context.controller) if each in entered)
    return sum(any(colour.name in pip for colour in to.devotion) for cost in costs if cost for pip in cost.pips)


@VALUE.of(n.Distinct)
def _distinct(moment: Moment, among: n.Distinct, context: Context) -> int:
    found: set[object] = set()
    for each in objects(moment, among.among, context):
        face = moment.face(each)
        traits: dict[str, Iterable[object]] = {
            "colours": face.colours,
            "card types": face.types,
            "basic land types": (subtype for subtype in face.subtypes if subtype in LAND_MANA),
            "names": (face.name,) if names_of(face) and not moment.is_face_down(each) else (),
            "mana values": (mana_value(moment, each),),
            "powers": (face.power,),
        }
        found.update(traits[among.distinct])
    return len(found)


@VALUE.of(n.Extreme)
def _extreme(moment: Moment, the: n.Extreme, context: Context) -> int:
    values = [amount(moment, the.of, replace(context, candidate=each)) for each in select(moment, the.among, context)]
    return max(values, default=0) if the.the == "greatest" else min(values, default=0)


@VALUE.of(n.TimesPaid)
def _times_paid(moment: Moment, paid: n.TimesPaid, context: Context) -> int:
    casts = map(moment.cast_as, objects(moment, paid.for_, context))
    times = sum(paid.among(cast.options) for cast in casts if cast)
    return 0 if times and paid.for_ is Ref.THIS and asks_about_an_unlinked_cost(moment, paid, context) else times


@VALUE.of(n.Spent)
def _spent(moment: Moment, mana: n.Spent, context: Context) -> int:
    spent = "".join(cast.spent for cast in map(moment.cast_as, objects(moment, mana.on, context)) if cast)
    if mana.spent == "colours":
        return sum(colour.name in spent for colour in Colour)
    return sum(kind in (KINDS if mana.spent == "mana" else mana.spent) for kind in spent)


@VALUE.of(n.History)
def _history(moment: Moment, history: n.History, context: Context) -> int:
    starts = moment.turn_starts()
    first, last = next(starts, 0), moment.now
    if history.span is n.Span.LAST_TURN:
        first, last = next(starts, first), first - 1
    elif history.span is n.Span.THIS_COMBAT:
        first = combat_began(moment) or last + 1
    elif history.span is n.Span.THIS_STEP:
        first = next((time for time, _ in moment.world.records.newest_first(StepBegan) if time <= last), 0)
    elif history.span is n.Span.THIS_WAY and context.since is None and context.lasted:
        first, last = context.lasted
    elif history.span is not n.Span.THIS_TURN:
        first = 0 if history.span is n.Span.THIS_GAME else context.since or last + 1
    if history.before:
        spells = select(moment, history.before, context)
        last = min((time - 1 for time, cast in moment.this_turn(SpellCast) if cast.spell in spells), default=last)
    spans = _outside_riders(moment, first, last) if history.span is n.Span.THIS_WAY else ((first, last),)
    found = (each for start, stop in spans for each in occurrences_during(moment, history.times, start, stop, context))
    if isinstance(history.times, Attacks) and isinstance(history.times.attacks, Each):
        return len({each.that_object for each in found})  # One that attacks in two combats is still one creature.
    return sum(each.that_much if history.total else 1 for each in found)


def _outside_riders(moment: Moment, first: Time, last: Time) -> Iterator[tuple[Time, Time]]:
    """615.5: what another effect does as it replaces or prevents something is not done `this way`."""
    riders = moment.world.records.of(RiderFollowed, first, last)
    for began, ended in sorted((rider.began, time) for time, rider in riders if rider.began > first):
        if first < began:
            yield first, began - 1
        first = max(first, ended + 1)
    yield first, last


@VALUE.of(n.Minus)
def _minus(moment: Moment, of: n.Minus, context: Context) -> int:
    return -amount(moment, of.minus, context)


@VALUE.of(n.Sum)
def _sum(moment: Moment, of: n.Sum, context: Context) -> int:
    return sum(amount(moment, part, context) for part in of.sum)


@VALUE.of(n.Product)
def _product(moment: Moment, of: n.Product, context: Context) -> int:
    return prod(amount(moment, part, context) for part in of.product)


@VALUE.of(n.Fraction)
def _fraction(moment: Moment, of: n.Fraction, context: Context) -> int:
    return (amount(moment, of.divide, context) + (of.by - 1) * of.round_up) // of.by


@VALUE.of(n.Exponent)
def _exponent(moment: Moment, of: n.Exponent, context: Context) -> int:
    return int(of.raise_ ** min(max(amount(moment, of.to, context), 0), _LARGEST_EXPONENT))


@VALUE.of(n.Provided)
def _provided(moment: Moment, of: n.Provided, context: Context) -> int:
    return int(holds(moment, of.provided, context))
