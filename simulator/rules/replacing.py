"""What a replacement effect makes of a change, where that needs no choice."""

from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.laws import Deed
from simulator.language.vocabulary import ANY_COUNTER, Cause, Zone
from simulator.model.records import DamagePrevented, Regenerated
from simulator.queries.evaluation import amount
from simulator.queries.laws import forbidder
from simulator.queries.moment import Moment
from simulator.queries.zones import knows
from simulator.rules.changes import Change, ChangeCounters, DealDamage, Move, Replaceable, SetTapped, destroy
from simulator.rules.endings import end
from simulator.rules.libraries import reveal
from simulator.rules.moving import remove_from_combat
from simulator.rules.replacers import Replacer, ShieldCounter, Umbra, increased, once_applied, redirection_target


def replaced(moment: Moment, replacer: Replacer, change: Replaceable) -> list[Change]:
    """For anything but damage."""
    world, effect = moment.world, replacer.effect
    change = replace(change, applied=(*change.applied, replacer.key))
    if not isinstance(change, Move):
        assert isinstance(effect, r.More)
        return [replace(change, amount=increased(effect, change.amount))]
    match effect:
        case r.EntersTapped():
            return [replace(change, tapped=True)]
        case r.EntersWithCounters(kind, count):
            if effect.and_is:
                change = replace(change, afterwards=(*change.afterwards, effect.and_is))
            return [
                with_counters(change, kind, amount(moment, count, replace(replacer.context, the_one=change.object)))
            ]
        case r.More(kind=only):
            counters = (
                (kind, increased(effect, n) if only in (kind, ANY_COUNTER) else n) for kind, n in change.counters
            )
            return [replace(change, counters=tuple(counters))]
        case r.ExileInstead() | r.GoesInstead():
            zone, shuffled = (
                (effect.instead, effect.shuffled) if isinstance(effect, r.GoesInstead) else (Zone.EXILE, False)
            )
            if isinstance(effect, r.GoesInstead) and effect.revealed and not knows(world, None, change.object):
                reveal(world, world.identity[change.object].owner, [change.object])
            cause = Cause.EFFECT if change.cause is Cause.RESOLVED else change.cause
            return [
                Move(
                    change.object,
                    zone,
                    cause,
                    shuffled=shuffled,
                    source=replacer.context.source,
                    applied=change.applied,
                )
            ]
        case r.Regeneration():  # 701.19a
            end(world, replacer.key[0])
            world.damage.discard(change.object)
            remove_from_combat(world, change.object)
            world.records.add(Regenerated(change.object))
            return [SetTapped(change.object, True)]
        case ShieldCounter():
            return [ChangeCounters(change.object, "shield", -1)]
        case Umbra():
            world.damage.discard(change.object)
            return [destroy(replacer.context.source)]
    raise AssertionError(f"{effect} does not replace a move")


def with_counters(move: Move, kind: str, count: int) -> Move:
    counters = dict(move.counters)
    counters[kind] = counters.get(kind, 0) + count
    return replace(move, counters=tuple(counters.items())) if count > 0 else move


def replace_damage(moment: Moment, replacer: Replacer, damage: DealDamage, share: int) -> list[Change]:
    """What happens instead, when the effect takes hold of a share of the damage."""
    world, effect = moment.world, replacer.effect
    damage = replace(damage, applied=(*damage.applied, replacer.key))
    if isinstance(effect, r.MultiplyDamage):
        return [replace(damage, amount=damage.amount * effect.multiply_damage + effect.plus)]
    if share == 0:
        return [damage]
    if replacer.remaining is not None:
        shield = world.shield[replacer.key[0]]
        if left := (shield.remaining or 0) - share:
            world.shield.set(replacer.key[0], replace(shield, remaining=left))
        else:
            end(world, replacer.key[0])
    rest = replace(damage, amount=damage.amount - share)
    if isinstance(effect, r.Redirect):
        return [rest, replace(damage, recipient=redirection_target(moment, effect, replacer.context), amount=share)]
    if not (isinstance(effect, r.Prevent) and effect.replaces):
        world.records.add(DamagePrevented(damage.source, damage.recipient, share))
    return [rest]


def stopped_by_a_counter(moment: Moment, replacer: Replacer, damage: DealDamage) -> list[Change]:
    if forbidder(moment, Deed.PREVENT_DAMAGE, replacer.context.controller, damage.source):  # 615.12
        return [once_applied(damage, replacer)]
    return replace_damage(moment, replacer, damage, damage.amount)
