"""Which replacement and prevention effects apply to a change (614, 615)."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.card import Face
from simulator.language.expressions import Each, Fixed, Ref
from simulator.language.laws import Deed
from simulator.language.members import BATTLEFIELD
from simulator.language.vocabulary import ANY_COUNTER, Cause, Keyword, Rule, Status, Zone
from simulator.model.components import Context
from simulator.queries.evaluation import fits, fits_as_a_source, holds, matching, select
from simulator.queries.laws import forbidder, sources_of_statics
from simulator.queries.layers import Arrival, Projection
from simulator.queries.modifications import grants_a_replacement
from simulator.queries.moment import Moment
from simulator.queries.targeting import is_protected
from simulator.rules.changes import Change, ChangeCounters, ChangeLife, DealDamage, Move, Replaceable
from simulator.rules.committing import can_be_damaged
from simulator.temporal import Entity

_PROTECTION = r.Prevent("all")
_EXILE_INSTEAD = r.GoesInstead(Ref.THIS, Zone.EXILE, to=Zone.GRAVEYARD)
_OF_A_SHIELD, _OF_PROTECTION, _OF_THE_RULES, _OF_AN_UMBRA, _OF_A_COUNTER = -1, -2, -3, -4, -5
_FOR_DAMAGE = (r.Prevent, r.Redirect, r.MultiplyDamage)
_FOR_LEAVING = (r.ExileInstead, r.GoesInstead, r.Regeneration)
_FOR_ENTERING = (r.EntersTapped, r.EntersWithCounters, r.GoesInstead, r.More)


class Umbra(Struct, frozen=True):
    """702.89a"""


class ShieldCounter(Struct, frozen=True):
    """122.1c"""


class Replacer(Struct, frozen=True):
    key: tuple[Entity, int]
    """The shield or object that it comes from, and which of its effects it is."""
    effect: r.Replacement | r.Regeneration | Umbra | ShieldCounter
    context: Context
    remaining: int | None = None
    """For a shield that stops only so much damage (615.7)."""


def standing_replacers(moment: Moment, *kinds: type) -> list[Replacer]:
    """Those of permanents, emblems and resolved effects."""
    static, shields = moment.derived(_static_replacers), moment.world.shield
    found = [each for kind in kinds for each in static.get(kind, ())] if static else []
    for entity, shield in sorted(shields.items()) if shields else ():
        if isinstance(shield.replacement, kinds):
            found.append(Replacer((entity, _OF_A_SHIELD), shield.replacement, shield.context, shield.remaining))
    return found


def any_standing_replacers(moment: Moment) -> bool:
    return bool(moment.derived(_static_replacers) or moment.world.shield)


def _static_replacers(moment: Moment) -> dict[type, list[Replacer]]:
    by_kind: dict[type, list[Replacer]] = defaultdict(list)
    for face, context in sources_of_statics(moment):
        for index, effect in enumerate(face.abilities.replacements):
            if not _is_about_its_own_entry(effect):
                by_kind[type(effect)].append(Replacer((context.source, index), effect, context))
        if face.has(Keyword.UMBRA_ARMOR):
            by_kind[Umbra].append(Replacer((context.source, _OF_AN_UMBRA), Umbra(), context))
    return by_kind


def replacers(moment: Moment, change: Replaceable) -> list[Replacer]:
    """Those that apply to a change and have not yet been applied to it, and among which there is a choice."""
    if not (any_standing_replacers(moment) or moment.world.counters or _might_have_its_own(moment, change)):
        return []
    if isinstance(change, DealDamage):
        found = standing_replacers(moment, *_FOR_DAMAGE)
        if is_protected(moment, change.recipient, change.source):  # 702.16e
            context = Context(change.recipient, moment.controller(change.recipient))
            found.append(Replacer((change.recipient, _OF_PROTECTION), _PROTECTION, context))
    elif not isinstance(change, Move):
        found = standing_replacers(moment, r.More)
    elif change.to is Zone.BATTLEFIELD:
        found = standing_replacers(moment, *_FOR_ENTERING) + list(_own_as_it_enters(moment, change))
    else:
        found = standing_replacers(moment, *_FOR_LEAVING, Umbra) + list(_own_off_the_battlefield(moment, change))
    if moment.world.counters and (shielded := _behind_a_shield_counter(moment, change)):
        found.append(
            Replacer((shielded, _OF_A_COUNTER), ShieldCounter(), Context(shielded, moment.controller(shielded)))
        )
    found = [each for each in found if each.key not in change.applied and applies(moment, each, change)]
    if not (found and isinstance(change, Move)):
        return found
    entity = change.object
    if (
        change.to is Zone.GRAVEYARD
        and any(map(is_a_way_round_exile, found))
        and is_kept_from_a_graveyard(moment, entity)
    ):
        found.append(exile_by_the_rules(moment, entity))
    if len(found) < 2:
        return found
    copying = [each for each in found if isinstance(each.effect, r.EntersAsCopy)]  # 616.1c
    return copying or [each for each in found if not isinstance(each.effect, r.More)] or found


def is_kept_from_a_graveyard(moment: Moment, entity: Entity) -> bool:
    """By a finality counter (122.1h), or by the effect that let it be cast. It is exiled instead."""
    if spell := moment.world.on_stack.get(entity):
        return spell.avoids_graveyard
    return entity in moment.world.counters and entity in moment.faces and "finality" in moment.counters(entity)


def exile_by_the_rules(moment: Moment, entity: Entity) -> Replacer:
    return Replacer((entity, _OF_THE_RULES), _EXILE_INSTEAD, Context(entity, moment.controller(entity)))


def is_a_way_round_exile(replacer: Replacer) -> bool:
    """616.1: such as buyback. Only then is there a choice for what is kept from a graveyard."""
    return isinstance(replacer.effect, r.GoesInstead) and replacer.effect.instead is not Zone.EXILE


def _might_have_its_own(moment: Moment, change: Replaceable) -> bool:
    """Whether what moves or is damaged could bring a replacement with it."""
    if type(change) is Move:
        face = arriving_face(moment, change) if change.to is BATTLEFIELD else moment.world.identity[change.object].face
        return bool(face.abilities.replacements or face.loyalty or face.abilities.last_chapter) or _may_be_granted(
            moment, change
        )
    return type(change) is DealDamage and is_protected(moment, change.recipient, change.source)


def _behind_a_shield_counter(moment: Moment, change: Change) -> Entity | None:
    match change:
        case DealDamage(recipient=entity) | Move(entity, cause=Cause.DESTROYED, source=int()):
            return entity if entity in moment.faces and "shield" in moment.counters(entity) else None
    return None


def arriving_face(moment: Moment, move: Move) -> Face:
    identity = moment.world.identity[move.object]
    return move.copy_of or move.face or (identity.card.front if identity.card else identity.face)


def as_entered(moment: Moment, move: Move) -> Moment:
    """614.12: as it would be, with the continuous effects that would apply to it."""
    face, controller = arriving_face(moment, move), move.controller or moment.world.identity[move.object].owner
    is_changed = face.abilities.continuous or move.effect or move.afterwards
    if isinstance(moment, Projection) and not (moment.applied or is_changed):
        return moment.supposing({move.object: face}, {move.object: controller})
    arrival = Arrival(move.object, face, controller, move.named, move.effect, move.traits, move.counters)
    return Projection.of(moment.world, None, arrival)


def _may_be_granted(moment: Moment, move: Move) -> bool:
    """614.12: whether an effect might give what enters an ability such as riot."""
    applied = moment.applied if move.to is BATTLEFIELD and isinstance(moment, Projection) else ()
    return bool(applied) and any(grants_a_replacement(effect.affect) for _, effect in applied)


def _own_as_it_enters(moment: Moment, move: Move) -> Iterator[Replacer]:
    face = arriving_face(moment, move)
    has_replacements = face.abilities.replacements or _may_be_granted(moment, move)
    if not (has_replacements or face.loyalty or face.abilities.last_chapter):
        return
    spell = moment.announced(move.object)
    controller = move.controller or moment.world.identity[move.object].owner
    context = Context(move.object, controller, x=spell.x if spell else 0, words=move.named)  # 107.3m
    if face.loyalty and _keeps_its_intrinsic_ability(as_entered(moment, move), move.object):
        counters = r.EntersWithCounters(
            "defense" if "Battle" in face.types else "loyalty", face.loyalty - _bled(face, spell)
        )
        yield Replacer((move.object, _OF_THE_RULES), counters, context)
    elif face.abilities.last_chapter and as_entered(moment, move).faces[move.object].abilities.last_chapter:  # 714.3a
        yield Replacer((move.object, _OF_THE_RULES), r.EntersWithCounters("lore"), context)
    replacements = as_entered(moment, move).faces[move.object].abilities.replacements if has_replacements else []
    for index, effect in enumerate(replacements, start=100 if move.copy_of else 0):
        if _is_about_its_own_entry(effect) or (isinstance(effect, r.More) and effect.for_ is Ref.THIS):  # 614.12
            yield Replacer((move.object, index), effect, context)
    for index, effect in enumerate(face.abilities.replacements if spell else (), start=200):
        if isinstance(effect, r.AsEnters) and effect.of_the_spell and effect not in replacements:  # 608.3g
            yield Replacer((move.object, index), effect, context)


def _keeps_its_intrinsic_ability(entered: Moment, permanent: Entity) -> bool:
    """306.5b, 310.4b: the counters of a planeswalker or battle come from an ability, which it can lose (614.12)."""
    applied = entered.applied if isinstance(entered, Projection) else ()
    on_it = (effect.affect for _, effect in applied if permanent in (effect.affected or ()))
    has_the_type = not {"Planeswalker", "Battle"}.isdisjoint(entered.faces[permanent].types)
    return has_the_type and not any(affect.loses == "all abilities" for affect in on_it)


def _bled(face: Face, spell: Context | None) -> int:
    """702.150a"""
    return 2 * spell.spent.count("P") if spell and face.has(Keyword.COMPLEATED) else 0


def _own_off_the_battlefield(moment: Moment, move: Move) -> Iterator[Replacer]:
    """113.6m: an ability about where a card goes works from wherever the card is."""
    identity = moment.world.identity[move.object]
    if identity.face.abilities.replacements and move.object not in moment.faces:
        for index, effect in enumerate(identity.face.abilities.replacements):
            if isinstance(effect, r.GoesInstead) and effect.would_go is Ref.THIS:
                yield Replacer((move.object, index), effect, Context(move.object, moment.controller(move.object)))


def _is_about_its_own_entry(effect: r.Replacement) -> bool:
    if isinstance(effect, r.EntersWithCounters | r.EntersTapped):
        return (effect.which if isinstance(effect, r.EntersWithCounters) else effect.enters_tapped) is Ref.THIS
    return isinstance(effect, r.EntersAsCopy | r.AsEnters)


def applies(moment: Moment, replacer: Replacer, change: Change) -> bool:
    context = replacer.context
    match replacer.effect, change:
        case r.Prevent() | r.Redirect() | r.MultiplyDamage() as effect, DealDamage() as damage:
            return _applies_to_damage(moment, effect, damage, context)
        case (r.EntersTapped(which) | r.EntersWithCounters(which=which)) as entry, Move(
            entity, Zone.BATTLEFIELD
        ) as move:
            needless = isinstance(entry, r.EntersTapped) and move.tapped
            return not needless and (which is Ref.THIS or fits(as_entered(moment, move), which, entity, context))
        case r.AsEnters(), Move(to=Zone.BATTLEFIELD):
            return True
        case r.EntersAsCopy(original), Move(to=Zone.BATTLEFIELD):
            return bool(matching(moment, original, context))
        case r.ExileInstead(which), Move(entity, Zone.GRAVEYARD):
            return entity in moment.faces and fits(moment, which, entity, context)
        case r.GoesInstead() as diversion, Move() as move:
            return _diverts(moment, diversion, move, context)
        case r.Regeneration(which), Move(entity, can_regenerate=True):
            return fits(moment, which, entity, context) and not moment.has_rule(entity, Rule.CANT_REGENERATE)
        case Umbra(), Move(entity, cause=Cause.DESTROYED):
            return moment.host(context.source) == entity
        case ShieldCounter(), _:
            return _behind_a_shield_counter(moment, change) == context.source
        case r.More() as more, _:
            return _increases(moment, more, change, context) and holds(moment, more.if_, context)
    return False


def _applies_to_damage(moment: Moment, effect: r.DamageReplacement, damage: DealDamage, context: Context) -> bool:
    if effect.noncombat if damage.combat else effect.combat:
        return False
    if isinstance(effect, r.Redirect) and not redirection_target(moment, effect, context):
        return False  # 614.9
    if isinstance(effect, r.Prevent) and not effect.regardless and is_futile(moment, effect, damage, context):
        return False
    return _is_dealt_by(moment, damage.source, effect, context) and fits(moment, effect.to, damage.recipient, context)


def is_futile(moment: Moment, effect: r.Prevent, damage: DealDamage, context: Context) -> bool:
    """615.12"""
    return not effect.replaces and bool(forbidder(moment, Deed.PREVENT_DAMAGE, context.controller, damage.source))


def _is_dealt_by(moment: Moment, source: Entity, effect: r.DamageReplacement, context: Context) -> bool:
    before = moment.world.identity[source].previous
    if before and source in moment.world.permanent.ever and before in moment.world.on_stack.ever:
        if before == context.chosen_source:  # 400.7c, 609.7a: what a permanent spell became counts too.
            context = replace(context, chosen_source=source)
        elif isinstance(effect.by, Fixed) and before in effect.by.entities:
            return True
    return fits_as_a_source(moment, effect.by, source, context)


def _diverts(moment: Moment, effect: r.GoesInstead, move: Move, context: Context) -> bool:
    origin = here.zone if (here := moment.world.location.get(move.object)) else None
    if move.to is effect.instead or effect.to not in (None, move.to) or effect.from_ not in (None, origin):
        return False
    if effect.cause not in (None, move.cause) or move.cause is Cause.DEALT:
        return False
    if effect.by and not (move.source and fits(moment, effect.by, _who_causes(moment, move.source), context)):
        return False
    of_a_permanent = isinstance(effect.would_go, Each) and not effect.would_go.each.is_.mentions(
        Status.CARD, Status.TOKEN
    )
    judged = as_entered(moment, move) if move.to is Zone.BATTLEFIELD and of_a_permanent else moment
    return fits(judged, effect.would_go, move.object, context) and holds(moment, effect.if_, context)


def _who_causes(moment: Moment, source: Entity) -> Entity:
    """113.8: an ability on the stack keeps its controller, whoever has come to control its source."""
    stack = moment.world.on_stack
    latest = max((each for each, item in stack.items() if item.context.source == source), default=None)
    return moment.controller(source) if latest is None else stack[latest].context.controller


def _increases(moment: Moment, more: r.More, change: Change, context: Context) -> bool:
    match more.more, change:
        case "life", ChangeLife(player, gained):
            return gained > 0 and fits(moment, more.for_, player, context)
        case "counters", ChangeCounters(on, kind, count, by, by_effect):
            if more.by and not fits(moment, more.by, by or moment.controller(on), context):
                return False
            counts = count > 0 and more.kind in (kind, ANY_COUNTER) and (by_effect or not more.by_effects)
            return (
                counts and fits(moment, more.for_, on, context) and (on in moment.faces or on in moment.world.players)
            )
        case "counters", Move(entity) as move:
            if not fits(moment, more.by, move.controller or moment.world.identity[entity].owner, context):  # 122.6a
                return False
            counts = any(count > 0 and more.kind in (kind, ANY_COUNTER) for kind, count in move.counters)
            return counts and fits(as_entered(moment, move), more.for_, entity, context)
    return False


def redirection_target(moment: Moment, effect: r.Redirect, context: Context) -> Entity | None:
    return next((each for each in select(moment, effect.onto, context) if can_be_damaged(moment, each)), None)


def increased(more: r.More, count: int) -> int:
    return count // 2 if more.halved else count * more.times + more.plus


def once_applied(change: Replaceable, replacer: Replacer) -> Replaceable:
    return replace(change, applied=(*change.applied, replacer.key))
