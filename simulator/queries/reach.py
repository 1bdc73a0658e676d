"""The cards and abilities that are worth asking about, when a player has priority."""

from msgspec import Struct

from simulator.language.expressions import Each
from simulator.language.laws import MayPlay
from simulator.language.members import BATTLEFIELD, COMMAND, EXILE, HAND, STACK
from simulator.language.other_faces import FACE_DOWN
from simulator.model.world import World
from simulator.protocol.answers import Activate
from simulator.queries.activation import abilities_of
from simulator.queries.evaluation import as_named
from simulator.queries.laws import any_laws, in_force
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.plain_casts import outline_of, waits_to_be_cast
from simulator.queries.zones import contents, zone_of
from simulator.temporal import Entity


class Reach(Struct, frozen=True):
    """What a player has off the battlefield."""

    hand: list[Entity]
    instants: list[Entity]
    """The part of it that might be cast at any time."""
    elsewhere: list[Entity]
    """What might be cast from another zone, without an effect that allows it."""
    activations: list[Activate]


def reach_of(world: World, player: Entity) -> Reach:
    found: Reach | None = world.until_zones_change.get(player)
    if found is None:
        found = world.until_zones_change[player] = _reach_of(world, player)
    return found


def _reach_of(world: World, player: Entity) -> Reach:
    """Most moves change one hand or none, and nothing else that this reads."""
    location, identities = world.location, world.identity
    hand = location.contents(HAND, player, None)
    exile, command = location.contents(EXILE, None, None), location.contents(COMMAND, None, None)
    last: tuple[Reach, list[Entity], list[Entity]] | None = world.until_roaming_changes.get(player)
    if last is None or last[1] is not exile or last[2] is not command:  # A zone gets a new list whenever it changes.
        elsewhere, activations = _beyond_the_hand(world, player, exile + command)
    elif last[0].hand is hand:
        return last[0]
    else:
        elsewhere, activations = last[0].elsewhere, last[0].activations
    instants = [each for each in hand if (printed := identities[each].card) and outline_of(printed).is_instant]
    reach = Reach(hand, instants, elsewhere, activations)
    world.until_roaming_changes[player] = (reach, exile, command)
    return reach


def _beyond_the_hand(world: World, player: Entity, set_aside: list[Entity]) -> tuple[list[Entity], list[Activate]]:
    identities = world.identity
    elsewhere, activations = {card for card in set_aside if waits_to_be_cast(identities[card])}, []
    for card, face in sorted(world.roaming.items()):
        if identities[card].owner == player:
            zone = world.location[card].zone
            if zone not in (HAND, STACK, BATTLEFIELD):
                elsewhere.add(card)
            for number, ability in enumerate(face.abilities.activated, start=1):
                if ability.zone is zone and not ability.is_mana_ability:
                    activations.append(Activate(card, number))
    return sorted(elsewhere), activations


def cards_elsewhere(moment: Moment, player: Entity) -> list[Entity]:
    """The cards outside a player's hand that something might let them play."""
    world, reach = moment.world, reach_of(moment.world, player)
    if not (laws := in_force(moment, MayPlay)):
        return reach.elsewhere
    found = reach.elsewhere.copy()
    for each in laws:
        pattern = each.law.may_play
        if not isinstance(pattern, Each):
            found += as_named(moment, pattern, each.context)
        elif pattern.each.pool:
            found += as_named(moment, pattern.each.pool, each.context)
        elif pattern.each.zone:
            found += (card for holder in (None, *world.players) for card in contents(world, pattern.each.zone, holder))
    there = (card for card in set(found).difference(reach.hand) if card in world.location and card in world.identity)
    return sorted(card for card in there if zone_of(world, card) not in (BATTLEFIELD, STACK))


def activations(moment: Moment, player: Entity) -> list[Activate]:
    """Without mana abilities."""
    return moment.derived(_activations_by_player)[player] + reach_of(moment.world, player).activations


def _activations_by_player(moment: Moment) -> dict[Entity, list[Activate]]:
    world = moment.world
    by_player: dict[Entity, list[Activate]] = {player: [] for player in world.players}
    identities = world.identity
    for permanent, face in moment.notable.items():
        if face.abilities.activated or face.doors or identities[permanent].face_down or face.name == FACE_DOWN.name:
            for number, ability in enumerate(abilities_of(moment, permanent), start=1):
                if ability.zone is BATTLEFIELD and not ability.is_mana_ability:
                    for player in world.players if ability.any_player else (moment.controllers[permanent],):
                        by_player[player].append(Activate(permanent, number))
    return by_player


def nobody_can_respond(world: World) -> bool:
    """Whether no player has anything at all that might be used outside their own main phase."""
    moment = present(world)
    if world.until_zones_change.get(nobody_can_respond) is moment.indexes and not world.decree:
        return True
    if moment.pervasive or any(moment.derived(_activations_by_player).values()) or any_laws(moment):
        return False
    for player in world.players:
        reach = reach_of(world, player)
        if reach.instants or reach.elsewhere or reach.activations:
            return False
    world.until_zones_change[nobody_can_respond] = moment.indexes
    return True
