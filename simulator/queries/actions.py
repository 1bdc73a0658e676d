"""What a player with priority may do, and why not."""

from collections.abc import Iterator

from msgspec.structs import replace

from simulator.language.abilities import Activated
from simulator.language.card import Card
from simulator.language.expressions import Fixed
from simulator.language.laws import AsThoughFlash, CostChange, Deed, MayPlay
from simulator.language.members import HAND
from simulator.model.components import Context, StackItem
from simulator.protocol.answers import Action, Activate, Cast, PlayLand
from simulator.queries.activation import abilities_of, hidden_face, why_not_sorcery_timing, why_restricted
from simulator.queries.announcements import why_unannounceable
from simulator.queries.castings import casting, possible_casts, ways_to_cast
from simulator.queries.history import lands_played_this_turn
from simulator.queries.laws import any_laws, forbidder, in_force, land_plays
from simulator.queries.layers import Arrival, Projection
from simulator.queries.mana_sources import funds_of
from simulator.queries.moment import Moment
from simulator.queries.permissions import NOT_IN_HAND, is_on_an_adventure, permissions
from simulator.queries.plain_casts import casts_as_printed, laws_bear_on_playing, outline_of, special_permissions
from simulator.queries.reach import activations, cards_elsewhere, reach_of
from simulator.queries.zones import zone_of
from simulator.temporal import Entity


def available_actions(moment: Moment, player: Entity) -> list[Action]:
    """Every land play, cast and non-mana activation that is legal now."""
    world, has_laws = moment.world, moment.pervasive or any_laws(moment)
    reach, in_main_phase = reach_of(world, player), why_not_sorcery_timing(moment, player) is None
    actions: list[Action] = []
    if has_laws and laws_bear_on_playing(moment):
        any_speed = in_main_phase or bool(in_force(moment, AsThoughFlash))
        any_speed = any_speed or any(each.law.as_an_instant for each in in_force(moment, MayPlay))
        for card in (reach.hand if any_speed else reach.instants) + cards_elsewhere(moment, player):
            actions += plays_of(moment, player, card)
    else:
        if cards := reach.hand if in_main_phase else reach.instants:
            actions = _plays_from_hand(moment, player, cards, in_main_phase=in_main_phase)
        special = special_permissions(moment) if has_laws else []
        for card in cards_elsewhere(moment, player) if has_laws else reach.elsewhere:
            if any(isinstance(law.may_play, Fixed) and card in law.may_play.entities for law in special):
                actions += plays_of(moment, player, card)
            else:
                actions += _plays_as_printed(moment, player, card, in_main_phase=in_main_phase)
    for each in activations(moment, player):
        is_out = _is_plainly_out(moment, player, each, in_main_phase=in_main_phase, has_laws=has_laws)
        if not is_out and _why_not_activate(moment, player, each) is None:
            actions.append(each)
    return actions


def _plays_from_hand(moment: Moment, player: Entity, cards: list[Entity], *, in_main_phase: bool) -> list[Action]:
    """While no effect bears on playing cards, their cost rules most out, and two of a kind fare alike."""
    identities, mana = moment.world.identity, None
    plays: list[Action] = []
    twins: dict[Card, list[PlayLand | Cast]] = {}
    for card in cards:
        if (printed := identities[card].card) in twins:
            for each in twins[printed]:
                plays.append(replace(each, card=card))
        elif printed:
            if (least := outline_of(printed).least_mana) and mana is None:
                mana = funds_of(moment, player).most
            is_out = least > (mana or 0)
            twins[printed] = [] if is_out else _plays_as_printed(moment, player, card, in_main_phase=in_main_phase)
            plays += twins[printed]
    return plays


def _plays_as_printed(moment: Moment, player: Entity, card: Entity, *, in_main_phase: bool) -> list[PlayLand | Cast]:
    plays: list[PlayLand | Cast] = []
    if printed := moment.world.identity[card].card:
        outline = outline_of(printed)
        for face in outline.lands if in_main_phase else ():
            if _why_not_play(moment, player, play := PlayLand(card, face)) is None:
                plays.append(play)
        if outline.ways:
            plays += casts_as_printed(moment, player, card, printed, in_main_phase=in_main_phase)
    return plays


def _is_plainly_out(moment: Moment, player: Entity, action: Activate, *, in_main_phase: bool, has_laws: bool) -> bool:
    source = action.source
    abilities = (moment.faces.get(source) or moment.face(source)).abilities.activated
    if action.ability > len(abilities):
        return False
    ability = abilities[action.ability - 1]
    if ability.cost.pay.tap and source in moment.world.tapped:
        return True
    if ability.as_sorcery and not in_main_phase and ability.keyword != "suspend":
        return True
    is_fixed = ability.cost.times == 1 and not (ability.costs_less or (has_laws and in_force(moment, CostChange)))
    return is_fixed and funds_of(moment, player).plainly_lack(ability.cost.pay.mana)


def plays_of(moment: Moment, player: Entity, card: Entity) -> Iterator[PlayLand | Cast]:
    printed = moment.world.identity[card].card
    for index, face in enumerate(printed.faces if printed else ()):
        if "Land" in face.types and _why_not_play(moment, player, play := PlayLand(card, index)) is None:
            yield play
    for cast in possible_casts(moment, card) if printed and ways_to_cast(printed) else ():
        if not isinstance(casting(moment, player, cast), str):
            yield cast


def why_not(moment: Moment, player: Entity, action: Action) -> str | None:
    """Why a player could not take an action if they had priority, or None if they could."""
    if isinstance(action, Activate):
        return _why_not_activate(moment, player, action)
    if isinstance(action, PlayLand):
        return _why_not_play(moment, player, action)
    return found if isinstance(found := casting(moment, player, action), str) else None


def _why_not_play(moment: Moment, player: Entity, action: PlayLand) -> str | None:
    world = moment.world
    card = world.identity[action.card].card if action.card in world.location and action.card in world.identity else None
    if card is None or not (
        action.card in world.location.contents(HAND, player, None)
        or is_on_an_adventure(moment, action.card, player)
        or permissions(moment, action.card, player, land_face=action.face)
    ):
        return NOT_IN_HAND
    faces = card.faces if card.layout == "modal_dfc" else card.faces[:1]  # 712.12
    if not 0 <= action.face < len(faces) or "Land" not in faces[action.face].types:
        return "it is not a land: cast it (305.1)"
    if timing := why_not_sorcery_timing(moment, player):
        return f"{timing} (305.1)"
    if (played := lands_played_this_turn(moment, player)) >= land_plays(moment, player):
        return f"{'one land has' if played == 1 else f'{played} lands have'} been played this turn (305.2)"
    source = forbidder(moment, Deed.PLAY_LANDS, player, action.card)
    if not source and any_laws(moment):  # 305.1: to play it is to put it onto the battlefield.
        source = forbidder(moment, Deed.PUT_ONTO_THE_BATTLEFIELD, player, action.card)
    return f"{moment.face(source).name} says that you can't play it (101.2)" if source else None


def activated_item(ability: Activated, source: Entity, player: Entity) -> StackItem:
    return StackItem(ability, Context(source, player, ability), ability.cost)


def _why_not_activate(moment: Moment, player: Entity, action: Activate) -> str | None:
    world, source = moment.world, action.source
    yours = source in moment.faces or (source in world.roaming and world.identity[source].owner == player)
    if not yours:
        return "it is not a permanent that you control (602.2)"
    is_controller = moment.controller(source) == player
    abilities = abilities_of(moment, source) if is_controller else moment.face(source).abilities.activated
    ability = abilities[action.ability - 1] if 1 <= action.ability <= len(abilities) else None
    if not (is_controller or (ability and ability.any_player)):
        return "it is not a permanent that you control (602.2)"
    if ability is None:
        return f"it has no activated ability #{action.ability}" if abilities else "it has no activated ability"
    if ability.zone is not zone_of(world, source):
        return f"that ability works only from the {ability.zone} (113.6)"
    if ability.special and source in moment.faces and moment.is_face_down(source) and _is_lost(moment, source, ability):
        return "it would not have that ability if it were face up (702.37e)"
    item = activated_item(ability, source, player)
    return why_restricted(moment, ability, item.context) or why_unannounceable(moment, item)


def _is_lost(moment: Moment, permanent: Entity, way_up: Activated) -> bool:
    hidden = hidden_face(moment, permanent)
    if way_up not in hidden.abilities.activated:
        return False
    face_up = Projection.of(moment.world, None, Arrival(permanent, hidden, moment.controllers[permanent]))
    return way_up not in face_up.faces[permanent].abilities.activated
