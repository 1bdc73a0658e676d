"""601.3, 305.1: what lets a player cast or play a card from where it is."""

from collections.abc import Iterable

from msgspec.structs import replace

from simulator.language.abilities import CastWith
from simulator.language.card import Card, Face
from simulator.language.costs import FREE
from simulator.language.expressions import Each, Range
from simulator.language.laws import MayPlay
from simulator.language.members import COMMAND, EXILE, GRAVEYARD, HAND, RESOLVED
from simulator.language.other_faces import face_as
from simulator.language.vocabulary import Keyword
from simulator.model.components import Context
from simulator.model.records import Performed
from simulator.protocol.answers import Cast
from simulator.queries.announcements import LARGEST_X
from simulator.queries.evaluation import fits, holds, within
from simulator.queries.laws import InForce, in_force
from simulator.queries.moment import Moment
from simulator.queries.zones import zone_of
from simulator.temporal import Entity

ALTERNATIVE = "alternative"
"""A card's own cost that has no keyword, or if it has none, one that an effect offers."""
OFFERED = "offered"
"""The cost that an effect offers, even for a card with an `alternative` of its own (118.9)."""
GIVEN = ("flashback", "escape")
"""What one card can give another. If that has its own already, `alternative` with it picks the given one."""
NOT_IN_HAND = "that card is not in your hand"
NO_OFFER = "it has no alternative cost (601.2b)"
USED_A_PERMISSION = "use a permission"

Leave = tuple[InForce[MayPlay], ...]
"""The effects that a cast relies on: one to cast it from where it is, one for another cost, both or neither."""


def permissions(
    moment: Moment, card: Entity, player: Entity, *, land_face: int | None = None
) -> list[InForce[MayPlay]]:
    """To cast it, or to play that face as a land. Those that can be used again come first."""
    as_played = _with_that_face_up(moment, card, land_face, player) if land_face else moment
    found = []
    for each in in_force(moment, MayPlay):
        law, context = each.law, each.context
        if (land_face is not None and law.only_spells) or not fits(moment, law.who, player, context):
            continue
        used = Performed(USED_A_PERMISSION, player, context.source)
        if law.once and not each.decree and any(done == used for _, done in moment.this_turn(Performed)):
            continue
        if _covers(as_played, each, card) and holds(moment, law.if_, context):
            found.append(each)
    return sorted(found, key=lambda each: each.law.once)


def _with_that_face_up(moment: Moment, card: Entity, face: int, player: Entity) -> Moment:
    """712.12: the back of a modal card may be a land, whatever its front is."""
    printed = moment.world.identity[card].card
    if printed and printed.layout == "modal_dfc" and face == 1 and "Land" in printed.faces[face].types:
        return moment.supposing_cast(printed.faces[face], Context(card, player))
    return moment


def _covers(moment: Moment, permit: InForce[MayPlay], card: Entity) -> bool:
    """For a spell whose mana value depends on X, that is left to `allowed_xs`."""
    pattern = permit.law.may_play
    if _limit_on_x(moment, permit.law):
        assert isinstance(pattern, Each)
        pattern = Each(replace(pattern.each, mana_value=None))
    return fits(moment, pattern, card, permit.context)


def _limit_on_x(spell: Moment, law: MayPlay) -> Range | None:
    cost = spell.casting and spell.casting[0].cost
    return law.may_play.each.mana_value if cost and cost.xs and isinstance(law.may_play, Each) else None


def allowed_xs(spell: Moment, leave: Leave) -> tuple[int, ...] | None:
    """601.5: the values of X with which it is still such a spell, or None if all are."""
    limits = [(limit, each.context) for each in leave if (limit := _limit_on_x(spell, each.law))]
    if not (limits and spell.casting and (cost := spell.casting[0].cost)):
        return None
    values = ((x, cost.value + x * cost.xs) for x in range(LARGEST_X + 1))
    return tuple(x for x, value in values if all(within(spell, limit, value, context) for limit, context in limits))


def is_in_reach(moment: Moment, card: Card, entity: Entity, player: Entity) -> bool:
    """For a hidden card, of which any other refusal would say something."""
    shapes = (way.as_ for way in card.front.abilities.of(CastWith) if way.as_)
    faces = (*card.faces, *(face_as(card, card.front, shape) for shape in shapes))
    spells = [moment.supposing_cast(face, Context(entity, player, face.spell)) for face in faces]
    laws = [each for each in in_force(moment, MayPlay) if not each.law.only_the_cost]
    return any(_covers(spell, each, entity) for each in laws for spell in spells)


def is_on_an_adventure(moment: Moment, card: Entity, player: Entity) -> bool:
    """715.3d: whether it was exiled as that player's Adventure resolved."""
    world, identity = moment.world, moment.world.identity[card]
    if not (identity.cause is RESOLVED and identity.previous and zone_of(world, card) is EXILE):
        return False
    is_an_adventure = "Adventure" in world.identity[identity.previous].face.subtypes
    return is_an_adventure and world.on_stack.latest(identity.previous).value.context.controller == player


def takes_an_offer(options: tuple[str, ...], ways: Iterable[CastWith]) -> bool:
    return OFFERED in options or (ALTERNATIVE in options and all(way.cast_with != ALTERNATIVE for way in ways))


def name_of_an_offer(face: Face) -> str:
    """The option that picks an effect's cost for this face."""
    return OFFERED if any(way.cast_with == ALTERNATIVE for way in face.abilities.of(CastWith)) else ALTERNATIVE


def leaves(spell: Moment, action: Cast, ways: list[CastWith], player: Entity) -> list[Leave] | str:
    """Each on which the cast could rely, the best first, or else why it can't be cast from there."""
    wants_an_offer = takes_an_offer(action.options, ways)
    own = [way.cast_with for way in spell.face(action.card).abilities.of(CastWith)]
    if given := next((each for each in action.options if each in GIVEN and (each not in own or wants_an_offer)), None):
        giving: list[Leave] = [(each,) for each in permissions(spell, action.card, player) if each.law.as_ == given]
        return ((given in own) == wants_an_offer and giving) or f"it can't be cast with {given} (601.2b)"
    if not wants_an_offer and _needs_no_effect(spell, action, ways, player):
        return [()]
    allowed = permissions(spell, action.card, player)
    reason = why_not_from_there(spell, action, ways, player)
    may_rely = not (reason or any(way.from_ for way in ways))
    permits = [each for each in allowed if may_rely and not (each.law.as_ or each.law.only_the_cost)]
    found: list[Leave] = [(each,) for each in permits if each.law.instead is None]
    if wants_an_offer:  # 118.9
        usual = [()] if _needs_no_effect(spell, action, ways, player) else found
        found = [(each,) for each in permits if each.law.instead]
        found += [(*leave, offer) for offer in allowed if offer.law.only_the_cost for leave in usual]
    is_in_hand = zone_of(spell.world, action.card) is HAND and spell.world.identity[action.card].owner == player
    reason = reason or (NO_OFFER if is_in_hand else NOT_IN_HAND)
    return sorted(found, key=lambda leave: (has_a_price(leave), not any(map(_frees_its_mana, leave)))) or reason


def _frees_its_mana(permit: InForce[MayPlay]) -> bool:
    return permit.law.any_mana


def has_a_price(leave: Leave) -> bool:
    """Whether a player might rather rely on another."""
    return any(each.law.once or each.law.then_exile or each.law.instead not in (None, FREE) for each in leave)


def _needs_no_effect(spell: Moment, action: Cast, ways: list[CastWith], player: Entity) -> bool:
    identity, zone = spell.world.identity[action.card], zone_of(spell.world, action.card)
    if why_not_from_there(spell, action, ways, player):
        return False
    if zone is HAND or (zone is COMMAND and identity.commander) or any(way.from_ for way in ways):
        return identity.owner == player
    if zone is GRAVEYARD:
        return identity.owner == player and spell.face(action.card).has(Keyword.AFTERMATH)
    return not action.face and is_on_an_adventure(spell, action.card, player)


def why_not_from_there(spell: Moment, action: Cast, ways: list[CastWith], player: Entity) -> str | None:
    """What no permission gets around: flashback, aftermath, fuse and their like are each for one zone."""
    zone, is_theirs = zone_of(spell.world, action.card), spell.world.identity[action.card].owner == player
    only = HAND if Keyword.FUSE in action.options else next((way.from_ for way in ways if way.from_), None)
    if only and not (zone is only and is_theirs):
        return f"that is only from your {only} (601.3)"
    is_aftermath = not only and spell.face(action.card).has(Keyword.AFTERMATH)
    return "that is only from your graveyard (601.3)" if is_aftermath and zone is not GRAVEYARD else None
