"""601.2b, 601.3: the faces and options with which a card may be cast, and from where."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.abilities import AdditionalCost, CastOnly, CastWith, Spell
from simulator.language.card import Card, Face
from simulator.language.costs import Cost
from simulator.language.effects import CastNow
from simulator.language.laws import AnyMana, AsThoughFlash, Deed, MayPlay
from simulator.language.mana import ManaCost
from simulator.language.members import CAST, COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY, RESOLVED
from simulator.language.other_faces import face_as, fused
from simulator.language.shorthand import added
from simulator.language.vocabulary import Keyword
from simulator.model.components import Context, StackItem
from simulator.model.records import Moved, Performed
from simulator.protocol.answers import Cast
from simulator.queries.activation import is_instant_speed, split_second, why_not_sorcery_timing
from simulator.queries.announcements import legal_mode_sets, why_unannounceable, with_modes
from simulator.queries.choices import Reserved
from simulator.queries.evaluation import fits, holds, matches
from simulator.queries.laws import InForce, forbidder, in_force
from simulator.queries.moment import Moment
from simulator.queries.repeats import is_a_discount, payable_counts
from simulator.queries.splicing import WITH_SPLICE, spliceable
from simulator.queries.wallet import HELPING, possible_helpers
from simulator.queries.zones import zone_of
from simulator.temporal import Entity

ALTERNATIVE = "alternative"
OTHER_COST = "other"
_GIVEN = ("flashback", "escape")
"""What one card can give another. If that has its own already, `alternative` with it picks the given one."""
NOT_IN_HAND = "that card is not in your hand"
COMMANDER_TAX = 2
USED_A_PERMISSION = "use a permission"


class Casting(Struct, frozen=True):
    face: Face
    item: StackItem
    face_down: bool = False
    permits: tuple[InForce[MayPlay] | InForce[AsThoughFlash], ...] = ()
    """Those that it uses up."""


@lru_cache(maxsize=4096)
def ways_to_cast(card: Card) -> tuple[tuple[int, tuple[str, ...]], ...]:
    """Each face that can be cast, with each set of options that could go together. Most have just one."""
    ways: list[tuple[int, tuple[str, ...]]] = []
    for index, face in enumerate(card.faces if card.layout in ("split", "adventure", "modal_dfc") else card.faces[:1]):
        own = face.abilities.of(CastWith)
        bases = [(), *((way.cast_with,) for way in own if way.instead or way.from_)] * ("Land" not in face.types)
        extras = [way.cast_with for way in own if not (way.instead or way.from_)]
        extras += [keyword for keyword in HELPING if face.has(keyword)]
        extras += [OTHER_COST] * any(each.or_ for each in face.abilities.of(AdditionalCost))
        extras += [WITH_SPLICE] * ("Arcane" in face.subtypes)
        subsets = [subset for size in range(len(extras) + 1) for subset in combinations(extras, size)]
        ways += [(index, base + subset) for base in bases for subset in subsets]
    return (*ways, *[(0, (Keyword.FUSE,))] * card.faces[0].has(Keyword.FUSE))


def possible_casts(moment: Moment, card: Entity) -> list[Cast]:
    """What is worth asking `casting` about. An option that is both printed and given is there once."""
    return list(dict.fromkeys(_printed_and_given_casts(moment, card)))


def _printed_and_given_casts(moment: Moment, card: Entity) -> Iterator[Cast]:
    printed, laws = moment.world.identity[card].card, [each.law for each in in_force(moment, MayPlay)]
    free = any(law.instead or law.as_ for law in laws)
    given = dict.fromkeys(law.as_ for law in laws if law.as_) if free else {}
    for way in printed.faces[0].abilities.of(CastWith) if given and printed else ():
        given.pop(way.cast_with, None)  # type: ignore[call-overload]
    for face, options in ways_to_cast(printed) if printed else ():
        yield Cast(card, face=face, options=options)
        if free and ALTERNATIVE not in options:
            yield Cast(card, face=face, options=(ALTERNATIVE, *options))
        yield from (Cast(card, face=face, options=(name, *options)) for name in given if name not in options)


def casting(moment: Moment, player: Entity, action: Cast, granted: CastNow | None = None) -> Casting | str:
    """How a cast would go, or why it can't. One that an effect has `granted` needs no other permission."""
    world, options = moment.world, action.options
    identity = world.identity.get(action.card)
    if identity is None or identity.card is None or action.card not in world.location:
        return NOT_IN_HAND
    card, zone = identity.card, zone_of(world, action.card)
    is_hidden = zone is LIBRARY or (zone is HAND and identity.owner != player)
    if is_hidden and not (granted or _is_in_reach(moment, card, action.card, player)):
        return NOT_IN_HAND
    if not 0 <= action.face < len(card.faces) or (action.face and card.layout in ("transform", "flip", "prepare")):
        return "it has no such face to cast (712.11)"
    printed = card.faces[action.face]
    own = {way.cast_with: way for way in printed.abilities.of(CastWith)}
    if reason := _why_not_these_options(printed, own, options):
        return reason
    ways = [own[each] for each in options if each in own and not (each in _GIVEN and ALTERNATIVE in options)]
    shape = next((way.as_ for way in ways if way.as_), "transformed" if granted and granted.transformed else None)
    face = fused(card) if Keyword.FUSE in options else face_as(card, printed, shape)
    if "Land" in face.types:
        return "a land is played, not cast (305.1)"
    context = Context(
        action.card, player, face.spell, options=(*options, *([granted.as_] if granted and granted.as_ else []))
    )
    spell = moment.supposing_cast(face, context)
    permit = None if granted else _permission(spell, action, ways, context)
    if isinstance(permit, str):
        return permit
    law = granted or (permit and permit.law)
    alternatives = [cost for cost in (law and law.instead, *(way.instead for way in ways)) if cost]
    given = permit.law.as_ if permit else None
    if len(alternatives) + bool(given) > 1:
        return "only one alternative cost can be used (118.9a)"
    if not alternatives and face.cost is None:
        return "it has no mana cost to pay (118.6)"
    if not all(holds(moment, way.if_, context) for way in ways):
        return f"it can't be cast with {ways[0].cast_with} now (601.3)"
    if granted and granted.if_it_is and not matches(spell, granted.if_it_is, action.card, context):
        return "that is not such a spell (601.3)"
    flash = (
        None
        if granted or is_instant_speed(face) or (permit and permit.law.as_an_instant)
        else _timing(spell, ways, context)
    )
    if reason := flash if isinstance(flash, str) else _why_forbidden(spell, face, context):
        return reason
    base = alternatives[0] if alternatives else Cost.of(face.cost or ManaCost())
    base = added(base, permit.law.plus) if permit and permit.law.plus else base
    item = StackItem(
        face.spell,
        context,
        _with_tax(moment, with_additions(base, face, ways, options), action.card),
        then_exile=given == "flashback" or any(way.then_exile for way in ways) or face.has(Keyword.AFTERMATH),
        avoids_graveyard=bool(law and law.then_exile),
        any_mana=bool(permit and permit.law.any_mana) or _takes_any_mana(spell, context),
        may_tap=bool(ways) and any(way.tap_to_reduce for way in ways),
    )
    if (reason := why_unannounceable(spell, item)) and not any(
        is_a_discount(face, way) and any(payable_counts(spell, item, way)) for way in ways
    ):
        return reason
    if not set(HELPING).isdisjoint(options) and not possible_helpers(moment, context, Reserved()):
        return "you have nothing to use for that (601.2g)"
    if WITH_SPLICE in options and not any(
        spliceable(spell, with_modes(item, modes)) for modes in legal_mode_sets(spell, item)
    ):
        return "you have no card that you could splice onto it (702.47a)"
    used_up = tuple(each for each in (permit, flash) if isinstance(each, InForce) and each.law.once)
    return Casting(face, item, face_down=bool(shape and shape.startswith("face down")), permits=used_up)


def _is_in_reach(moment: Moment, card: Card, entity: Entity, player: Entity) -> bool:
    """Any other refusal would say something of a hidden card."""
    spells = [moment.supposing_cast(face, Context(entity, player, face.spell)) for face in card.faces]
    laws = [each for each in in_force(moment, MayPlay) if not each.law.only_the_cost]
    return any(fits(spell, each.law.may_play, entity, each.context) for each in laws for spell in spells)


def _why_not_these_options(face: Face, own: dict[str, CastWith], options: tuple[str, ...]) -> str | None:
    for option in options:
        known = (
            option in own
            or option in (ALTERNATIVE, "life", *_GIVEN)
            or (option == WITH_SPLICE and "Arcane" in face.subtypes)
            or (option in (*HELPING, Keyword.FUSE) and face.has(option))
        )
        if not (known or (option == OTHER_COST and any(each.or_ for each in face.abilities.of(AdditionalCost)))):
            return f"it can't be cast with {option} (601.2b)"
        if options.count(option) > 1 and not (option in own and own[option].repeatable):
            return f"{option} can be paid only once (601.2b)"
    return None


def permissions(moment: Moment, card: Entity, player: Entity, *, as_a_land: bool = False) -> list[InForce[MayPlay]]:
    """Those that can be used again come first."""
    found = []
    for each in in_force(moment, MayPlay):
        law, context = each.law, each.context
        if (as_a_land and law.only_spells) or not fits(moment, law.who, player, context):
            continue
        used = Performed(USED_A_PERMISSION, player, context.source)
        if law.once and not each.decree and any(done == used for _, done in moment.this_turn(Performed)):
            continue
        if fits(moment, law.may_play, card, context) and holds(moment, law.if_, context):
            found.append(each)
    return sorted(found, key=lambda each: each.law.once)


def _permission(spell: Moment, action: Cast, ways: list[CastWith], context: Context) -> InForce[MayPlay] | str | None:
    """The effect that allows the cast, None if it needs none, or else why it can't be cast from there."""
    world, player = spell.world, context.controller
    identity, zone, face = world.identity[action.card], zone_of(world, action.card), spell.face(action.card)
    needs_an_effect = ALTERNATIVE in action.options and all(way.cast_with != ALTERNATIVE for way in ways)
    own = [way.cast_with for way in face.abilities.of(CastWith)]
    if given := next(
        (each for each in action.options if each in _GIVEN and (each not in own or needs_an_effect)), None
    ):
        found = (each for each in permissions(spell, action.card, player) if each.law.as_ == given)
        return ((given in own) == needs_an_effect and next(found, None)) or f"it can't be cast with {given} (601.2b)"
    if needs_an_effect and (offer := _offer_of_a_cost(spell, action, ways, context)):
        return offer
    if only := next((way.from_ for way in ways if way.from_), GRAVEYARD if face.has(Keyword.AFTERMATH) else None):
        return (
            None
            if zone is only and identity.owner == player and not needs_an_effect
            else f"that is only from your {only} (601.3)"
        )
    if identity.owner == player and not needs_an_effect:
        before = identity.previous and world.identity[identity.previous].face
        adventured = identity.cause is RESOLVED and zone is EXILE and before and "Adventure" in before.subtypes
        if zone is HAND or (zone is COMMAND and identity.commander) or (adventured and not action.face):  # 715.3d
            return None
    if Keyword.FUSE not in action.options or zone is HAND:
        for permit in permissions(spell, action.card, player):
            is_special = permit.law.as_ or permit.law.only_the_cost
            if (permit.law.instead is not None) == needs_an_effect and not is_special:
                return permit
    return "it has no alternative cost (601.2b)" if zone is HAND and identity.owner == player else NOT_IN_HAND


def _offer_of_a_cost(spell: Moment, action: Cast, ways: list[CastWith], context: Context) -> InForce[MayPlay] | None:
    """118.9: another cost for what could be cast anyway."""
    for each in permissions(spell, action.card, context.controller):
        if each.law.only_the_cost:
            usual = replace(action, options=tuple(option for option in action.options if option != ALTERNATIVE))
            permit = _permission(spell, usual, ways, context)
            if permit is None or (isinstance(permit, InForce) and not (permit.law.once or permit.law.then_exile)):
                return each
    return None


def _timing(spell: Moment, ways: list[CastWith], context: Context) -> InForce[AsThoughFlash] | str | None:
    """The effect that gives it flash, if there is one, or else why it is not the time."""
    for each in in_force(spell, AsThoughFlash):
        law = each.law
        if fits(spell, law.who, context.controller, each.context) and fits(
            spell, law.as_though_flash, context.source, each.context
        ):
            return each
    timing = why_not_sorcery_timing(spell, context.controller)
    return f"{timing} (117.1a)" if timing and not any(way.as_though_flash for way in ways) else None


def _why_forbidden(spell: Moment, face: Face, context: Context) -> str | None:
    if not all(holds(spell, each.cast_only_if, context) for each in face.abilities.of(CastOnly)):
        return "the condition for casting it does not hold (601.3)"
    if "Legendary" in face.supertypes and not face.is_permanent:
        legends = (spell.faces[each] for each in spell.permanents(context.controller))
        if not any("Legendary" in each.supertypes and {"Creature", "Planeswalker"} & {*each.types} for each in legends):
            return "you control no legendary creature or planeswalker (205.4e)"
    if source := forbidder(spell, Deed.CAST, context.controller, context.source):
        return f"{spell.face(source).name} says that it can't be cast (601.3)"
    return split_second(spell)


def with_additions(cost: Cost, face: Face, ways: list[CastWith], options: tuple[str, ...]) -> Cost:
    for each in face.abilities.of(AdditionalCost):
        cost = added(cost, each.or_ if each.or_ and OTHER_COST in options else each.additional_cost)
    for way in ways:
        cost = added(cost, way.plus)
    return cost


def _with_tax(moment: Moment, cost: Cost, card: Entity) -> Cost:
    """903.8"""
    world = moment.world
    if zone_of(world, card) is COMMAND:
        physical, moves = world.identity[card].physical, world.records.of(Moved)
        casts = (move for _, move in moves if move.origin is COMMAND and move.cause is CAST)
        times = sum(world.identity[move.old].physical == physical for move in casts)
        cost = added(cost, Cost.of(ManaCost(COMMANDER_TAX * times)))
    return cost


def _takes_any_mana(spell: Moment, context: Context) -> bool:
    laws = (each for each in in_force(spell, AnyMana) if each.context.controller == context.controller)
    return any(fits(spell, each.law.any_mana_for, context.source, each.context) for each in laws)


def as_spell(item: StackItem, entity: Entity) -> StackItem:
    """The card has become a new object on the stack."""
    assert isinstance(item.instructions, Spell)
    return replace(item, context=replace(item.context, source=entity))
