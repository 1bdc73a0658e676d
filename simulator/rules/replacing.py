"""Which replacement and prevention effects apply to a change, and what each makes of it (614, 615)."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.expressions import Ref
from simulator.language.vocabulary import Zone
from simulator.model.components import Context
from simulator.model.records import Cause, DamagePrevented, Regenerated
from simulator.queries.evaluation import amount, fits, matching, select
from simulator.queries.moment import Moment
from simulator.queries.targeting import is_protected
from simulator.queries.zones import zone_of
from simulator.rules.changes import Change, DealDamage, Move, SetTapped
from simulator.rules.moving import remove_from_combat
from simulator.temporal import Entity

_PROTECTION = r.Prevent("all")
_OF_A_SHIELD, _OF_PROTECTION = -1, -2


class Replacer(Struct, frozen=True):
    key: tuple[Entity, int]
    """The shield or permanent that it comes from, and which of its effects it is."""
    effect: r.Replacement | r.Regeneration
    context: Context
    remaining: int | None = None
    """For a shield that stops only so much damage (615.7)."""


def replacers(moment: Moment, change: Move | DealDamage) -> list[Replacer]:
    """Those that apply to a change and have not yet been applied to it."""
    found = list(moment.derived(_of_permanents))
    if shields := moment.world.shield.all():
        found += [
            Replacer((e, _OF_A_SHIELD), s.replacement, s.context, s.remaining) for e, s in sorted(shields.items())
        ]
    if isinstance(change, DealDamage):
        if is_protected(moment, change.recipient, change.source):  # 702.16e
            context = Context(change.recipient, moment.controllers[change.recipient])
            found.append(Replacer((change.recipient, _OF_PROTECTION), _PROTECTION, context))
    elif change.to is Zone.BATTLEFIELD:
        found += _own_as_it_enters(moment, change)
    found = [each for each in found if each.key not in change.applied and applies(moment, each, change)]
    return [each for each in found if isinstance(each.effect, r.EntersAsCopy)] or found  # 616.1c


def _of_permanents(moment: Moment) -> list[Replacer]:
    return [
        Replacer((permanent, index), effect, Context(permanent, moment.controllers[permanent]))
        for permanent, face in moment.faces.items()
        for index, effect in enumerate(face.abilities.replacements)
        if not _is_about_its_own_entry(effect)
    ]


def _own_as_it_enters(moment: Moment, move: Move) -> Iterator[Replacer]:
    """614.12"""
    identity, spell = moment.world.identity[move.object], moment.world.on_stack.get(move.object)
    context = Context(move.object, move.controller or identity.owner, x=spell.context.x if spell else 0)  # 107.3m
    printed = len(identity.face.abilities.replacements) if move.copy_of else 0
    for index, effect in enumerate((move.copy_of or identity.face).abilities.replacements, start=printed):
        if _is_about_its_own_entry(effect):
            yield Replacer((move.object, index), effect, context)


def _is_about_its_own_entry(effect: r.Replacement) -> bool:
    return isinstance(effect, r.EntersWithCounters | r.EntersAsCopy) or effect == r.EntersTapped(Ref.THIS)


def applies(moment: Moment, replacer: Replacer, change: Change) -> bool:
    world, context = moment.world, replacer.context
    match replacer.effect, change:
        case r.Prevent() | r.Redirect() | r.MultiplyDamage() as effect, DealDamage(source, recipient, _, combat):
            if isinstance(effect, r.Redirect) and not redirection_target(moment, effect, context):
                return False  # 614.9
            fitting = _is_dealt_by(moment, source, effect, context) and fits(moment, effect.to, recipient, context)
            return fitting and (combat or not effect.combat)
        case r.EntersTapped(which), Move(entity, Zone.BATTLEFIELD) as move:
            identity = world.identity[entity]
            entered = moment.supposing(
                {entity: move.copy_of or identity.face}, {entity: move.controller or identity.owner}
            )
            return not move.tapped and fits(entered, which, entity, context)
        case r.EntersWithCounters(), Move(to=Zone.BATTLEFIELD):
            return True
        case r.EntersAsCopy(original), Move(to=Zone.BATTLEFIELD):
            return bool(matching(moment, original, context))
        case r.ExileInstead(which), Move(entity, Zone.GRAVEYARD):
            return entity in moment.faces and fits(moment, which, entity, context)
        case r.Regeneration(which), Move(entity, can_regenerate=True):
            return fits(moment, which, entity, context)
    return False


def _is_dealt_by(moment: Moment, source: Entity, effect: r.DamageReplacement, context: Context) -> bool:
    before = moment.world.identity[source].previous
    if effect.by is Ref.CHOSEN_SOURCE and before and before == context.chosen_source:
        return zone_of(moment.world, before) is Zone.STACK  # 609.7a: what a permanent spell became counts too.
    return fits(moment, effect.by, source, context)


def redirection_target(moment: Moment, effect: r.Redirect, context: Context) -> Entity | None:
    able = (e for e in select(moment, effect.onto, context) if e in moment.world.players or moment.is_creature(e))
    return next(able, None)


def replace_move(moment: Moment, replacer: Replacer, move: Move) -> list[Change]:
    """What happens instead. Entering as a copy is not here, because it needs a choice."""
    world, move = moment.world, replace(move, applied=(*move.applied, replacer.key))
    match replacer.effect:
        case r.EntersTapped():
            return [replace(move, tapped=True)]
        case r.EntersWithCounters(kind, count):
            return [replace(move, counters=(*move.counters, (kind, amount(moment, count, replacer.context))))]
        case r.ExileInstead():
            return [replace(move, to=Zone.EXILE, cause=Cause.EFFECT, can_regenerate=False)]
        case r.Regeneration():  # 701.19a
            world.shield.discard(replacer.key[0])
            world.damage.discard(move.object)
            remove_from_combat(world, move.object)
            world.records.add(Regenerated(move.object))
            return [SetTapped(move.object, True)]
    raise AssertionError(f"{replacer.effect} does not replace a move")


def replace_damage(moment: Moment, replacer: Replacer, damage: DealDamage, share: int) -> list[Change]:
    """What happens instead, when the effect takes hold of a share of the damage."""
    world, damage = moment.world, replace(damage, applied=(*damage.applied, replacer.key))
    if isinstance(replacer.effect, r.MultiplyDamage):
        return [replace(damage, amount=damage.amount * replacer.effect.multiply_damage)]
    if share == 0:
        return [damage]
    if replacer.remaining is not None:
        shield = world.shield[replacer.key[0]]
        if left := (shield.remaining or 0) - share:
            world.shield.set(replacer.key[0], replace(shield, remaining=left))
        else:
            world.shield.discard(replacer.key[0])
    rest = replace(damage, amount=damage.amount - share)
    if isinstance(replacer.effect, r.Redirect):
        recipient = redirection_target(moment, replacer.effect, replacer.context)
        return [rest, replace(damage, recipient=recipient, amount=share)]
    world.records.add(DamagePrevented(damage.source, damage.recipient, share))
    return [rest]
