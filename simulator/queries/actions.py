"""What a player with priority may do, and why not."""

from collections.abc import Iterator

from msgspec.structs import replace

from simulator.language.abilities import Activated
from simulator.language.card import Card
from simulator.language.expressions import Each
from simulator.language.laws import AsThoughFlash, CostChange, Deed, MayPlay
from simulator.language.members import BATTLEFIELD, COMMAND, EXILE, HAND, STACK
from simulator.language.other_faces import FACE_DOWN
from simulator.model.components import Context, StackItem
from simulator.model.world import World
from simulator.protocol.answers import Action, Activate, Cast, PlayLand
from simulator.queries.activation import abilities_of, why_not_sorcery_timing, why_restricted
from simulator.queries.announcements import why_unannounceable
from simulator.queries.castings import NOT_IN_HAND, casting, permissions, possible_casts, ways_to_cast
from simulator.queries.evaluation import as_named
from simulator.queries.history import lands_played_this_turn
from simulator.queries.laws import any_laws, forbidder, in_force, land_plays
from simulator.queries.layers import present
from simulator.queries.mana_sources import funds_of
from simulator.queries.moment import Moment
from simulator.queries.plain_casts import casts_as_printed, laws_bear_on_playing, outline_of
from simulator.queries.zones import contents, zone_of
from simulator.temporal import Entity


def available_actions(moment: Moment, player: Entity) -> list[Action]:
    """Every land play, cast and non-mana activation that is legal now."""
    world, has_laws = moment.world, moment.pervasive or any_laws(moment)
    hand, instants, waiting = world.until_zones_change.get(player) or _cards_in_reach(moment, player)
    actions: list[Action] = []
    if has_laws and laws_bear_on_playing(moment):
        any_speed = in_force(moment, AsThoughFlash) or why_not_sorcery_timing(moment, player) is None
        any_speed = any_speed or any(each.law.as_an_instant for each in in_force(moment, MayPlay))
        for card in (hand if any_speed else instants) + cards_elsewhere(moment, player):
            actions += plays_of(moment, player, card)
    elif hand or waiting or has_laws:
        in_main_phase = why_not_sorcery_timing(moment, player) is None
        if cards := hand if in_main_phase else instants:
            actions = _plays_from_hand(moment, player, cards, in_main_phase=in_main_phase)
        for card in cards_elsewhere(moment, player) if waiting or has_laws else ():
            actions += _plays_as_printed(moment, player, card, in_main_phase=in_main_phase)
    if waiting or moment.derived(_activations_by_player)[player]:
        for each in activations(moment, player):
            if not _is_plainly_out(moment, player, each) and _why_not_activate(moment, player, each) is None:
                actions.append(each)
    return actions


def nobody_can_respond(world: World) -> bool:
    """Whether no player has anything at all that might be used outside their own main phase."""
    moment = present(world)
    if world.until_zones_change.get(nobody_can_respond) is moment.indexes and not world.decree:
        return True
    if moment.pervasive or any_laws(moment) or any(moment.derived(_activations_by_player).values()):
        return False
    for player in world.players:
        _, instants, waiting = world.until_zones_change.get(player) or _cards_in_reach(moment, player)
        if instants or waiting:
            return False
    world.until_zones_change[nobody_can_respond] = moment.indexes
    return True


def _cards_in_reach(moment: Moment, player: Entity) -> tuple[list[Entity], list[Entity], list[Entity]]:
    """A player's hand, the part of it that might be cast at any time, and what might be used from elsewhere."""
    world = moment.world
    found: tuple[list[Entity], list[Entity], list[Entity]] | None = world.until_zones_change.get(player)
    if found is None:
        hand, identities = world.location.contents(HAND, player, None), world.identity
        instants = [each for each in hand if (card := identities[each].card) and outline_of(card).is_instant]
        waiting = [card for card in world.roaming if identities[card].owner == player] if world.roaming else []
        for zone in (EXILE, COMMAND):
            if cards := world.location.contents(zone, None, None):
                waiting += (card for card in cards if _waits(moment, card))
        found = world.until_zones_change[player] = hand, instants, waiting
    return found


def _plays_from_hand(moment: Moment, player: Entity, cards: list[Entity], *, in_main_phase: bool) -> list[Action]:
    """While no effect bears on playing cards, two of a kind fare alike."""
    identities = moment.world.identity
    plays: list[Action] = []
    twins: dict[Card | None, list[PlayLand | Cast]] = {}
    for card in cards:
        if (printed := identities[card].card) in twins:
            for each in twins[printed]:
                plays.append(replace(each, card=card))
        else:
            found = twins[printed] = _plays_as_printed(moment, player, card, in_main_phase=in_main_phase)
            plays += found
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


def _is_plainly_out(moment: Moment, player: Entity, action: Activate) -> bool:
    abilities = moment.face(action.source).abilities.activated
    if action.ability > len(abilities):
        return False
    ability = abilities[action.ability - 1]
    if ability.cost.pay.tap and action.source in moment.world.tapped:
        return True
    if ability.as_sorcery and ability.keyword != "suspend" and why_not_sorcery_timing(moment, player):
        return True
    is_fixed = ability.cost.times == 1 and not (ability.costs_less or in_force(moment, CostChange))
    return is_fixed and funds_of(moment, player).plainly_lack(ability.cost.pay.mana)


def plays_of(moment: Moment, player: Entity, card: Entity) -> Iterator[PlayLand | Cast]:
    printed = moment.world.identity[card].card
    for index, face in enumerate(printed.faces if printed else ()):
        if "Land" in face.types and _why_not_play(moment, player, play := PlayLand(card, index)) is None:
            yield play
    for cast in possible_casts(moment, card) if printed and ways_to_cast(printed) else ():
        if not isinstance(casting(moment, player, cast), str):
            yield cast


def cards_elsewhere(moment: Moment, player: Entity) -> list[Entity]:
    """The cards outside a player's hand that something might let them play."""
    world = moment.world
    hand, _, waiting = _cards_in_reach(moment, player)
    found = waiting.copy()
    for each in in_force(moment, MayPlay):
        pattern = each.law.may_play
        if not isinstance(pattern, Each):
            found += as_named(moment, pattern, each.context)
        elif pattern.each.pool:
            found += as_named(moment, pattern.each.pool, each.context)
        elif pattern.each.zone:
            found += (card for holder in (None, *world.players) for card in contents(world, pattern.each.zone, holder))
    if not found:
        return found
    there = (card for card in set(found) if card in world.location and card in world.identity and card not in hand)
    return sorted(card for card in there if zone_of(world, card) not in (BATTLEFIELD, STACK))


def _waits(moment: Moment, card: Entity) -> bool:
    identity = moment.world.identity[card]
    return identity.commander or (identity.card is not None and identity.card.layout == "adventure")


def activations(moment: Moment, player: Entity) -> Iterator[Activate]:
    """Those that are worth asking `why_not` about, without mana abilities."""
    world = moment.world
    yield from moment.derived(_activations_by_player)[player]
    for card, face in sorted(world.roaming.items()):
        if face.abilities.activated and world.identity[card].owner == player:
            zone, abilities = zone_of(world, card), enumerate(face.abilities.activated, start=1)
            yield from (
                Activate(card, n) for n, ability in abilities if ability.zone is zone and not ability.is_mana_ability
            )


def _activations_by_player(moment: Moment) -> dict[Entity, list[Activate]]:
    world = moment.world
    by_player: dict[Entity, list[Activate]] = {player: [] for player in world.players}
    identities = world.identity
    for permanent, face in moment.notable.items():
        if face.abilities.activated or identities[permanent].face_down or face.name == FACE_DOWN.name:
            for number, ability in enumerate(abilities_of(moment, permanent), start=1):
                if ability.zone is BATTLEFIELD and not ability.is_mana_ability:
                    for player in world.players if ability.any_player else (moment.controllers[permanent],):
                        by_player[player].append(Activate(permanent, number))
    return by_player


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
        or permissions(moment, action.card, player, as_a_land=True)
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
    item = activated_item(ability, source, player)
    return why_restricted(moment, ability, item.context) or why_unannounceable(moment, item)
