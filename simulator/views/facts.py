"""Facts that set the pace of a game. All but the last are public."""

from collections.abc import Callable, Iterable
from itertools import filterfalse

from msgspec.structs import replace

from simulator.language.abilities import Activated, AdditionalCost, CastWith
from simulator.language.card import Face
from simulator.language.effects import Sacrifice
from simulator.language.expressions import Filter
from simulator.language.mana import ManaCost
from simulator.language.node import walk
from simulator.language.shorthand import steps_of
from simulator.language.vocabulary import HIDDEN_ZONES, Keyword, Zone
from simulator.model.world import World
from simulator.protocol.answers import Activate
from simulator.queries.actions import plays_of, why_not
from simulator.queries.defending import player_attacked_by
from simulator.queries.layers import present
from simulator.queries.mana_sources import pool
from simulator.queries.moment import Moment
from simulator.queries.reach import activations, cards_elsewhere
from simulator.queries.zones import contents, zone_of
from simulator.temporal import Entity

_ANY_CARD = Filter.parse("card")


def might_act(world: World, seat: Entity, *, cards_need_mana: bool) -> bool:
    """Whether anything but passing could be legal, for all that the other players can tell."""
    moment = present(world)
    has_mana, has_other_ability = bool(pool(moment, seat)), False
    for permanent in moment.permanents(seat):
        for number, ability in enumerate(moment.faces[permanent].abilities.activated, start=1):
            usable = _seems_usable(moment, seat, Activate(permanent, number))
            if usable and not ability.is_mana_ability:
                return True
            # An outlet that sacrifices other permanents is worth a stop in itself.
            sacrifices = any(isinstance(step, Sacrifice) for step in steps_of(ability.cost))
            has_other_ability |= usable and sacrifices and not ability.cost.pay.tap
            has_mana |= usable
    if has_other_ability or _can_use_a_public_card(moment, seat):
        return True
    if any(moment.is_face_down(each) for each in moment.permanents(seat)):
        return True
    return _has_hidden_cards(moment, seat) and (has_mana or not cards_need_mana)


def reads_a_hand(part: object) -> bool:
    """Whether it may matter which cards are in a hand, and not only how many."""
    conditions = (part.cost, part.only_if, part.costs_less) if isinstance(part, Activated) else part
    filters = (node for node in walk(conditions) if isinstance(node, Filter))
    return any(not set(each.zones).isdisjoint(HIDDEN_ZONES) and not _is_any_card(each) for each in filters)


def casting_reads_a_hand(face: Face) -> bool:
    return reads_a_hand((*face.abilities.of(CastWith), *face.abilities.of(AdditionalCost)))


def _is_any_card(which: Filter) -> bool:
    return replace(which, zone=None, owner=None, controller=None) == _ANY_CARD


def _seems_usable(moment: Moment, seat: Entity, action: Activate) -> bool:
    """A cost such as discarding a land counts as payable by anyone who holds a card."""
    ability = moment.face(action.source).abilities.activated[action.ability - 1]
    if not (reads_a_hand(ability) and contents(moment.world, Zone.HAND, seat)):
        return why_not(moment, seat, action) is None
    return ability.zone is zone_of(moment.world, action.source) and not (
        ability.cost.pay.tap and action.source in moment.world.tapped
    )


def _has_hidden_cards(moment: Moment, seat: Entity) -> bool:
    """Whether a face-down card in exile could be played is as secret as what it is."""
    world = moment.world
    if contents(world, Zone.HAND, seat) or any(map(moment.is_face_down, contents(world, Zone.EXILE))):
        return True
    return any(map(_is_hidden_from_others(moment), cards_elsewhere(moment, seat)))


def _can_use_a_public_card(moment: Moment, seat: Entity) -> bool:
    """One in a graveyard or exile, or another player's permanent."""
    hidden, holds_cards = _is_hidden_from_others(moment), bool(contents(moment.world, Zone.HAND, seat))
    for card in filterfalse(hidden, cards_elsewhere(moment, seat)):
        if (holds_cards and casting_reads_a_hand(moment.face(card))) or any(plays_of(moment, seat, card)):
            return True
    others = (each for each in activations(moment, seat) if moment.controllers.get(each.source) != seat)
    return any(not hidden(each.source) and _seems_usable(moment, seat, each) for each in others)


def _is_hidden_from_others(moment: Moment) -> Callable[[Entity], bool]:
    return lambda card: zone_of(moment.world, card) in HIDDEN_ZONES or moment.is_face_down(card)


def was_responded_to(world: World, item: Entity) -> bool:
    """Whether another player has put anything on the stack above this."""
    placed = world.on_stack.history(item)[0]
    later = world.on_stack.changed_during(placed.start, world.now)
    return any(
        each.entity > item and each.value.context.controller != placed.value.context.controller for each in later
    )


def is_attacked(world: World, player: Entity) -> bool:
    return any(player_attacked_by(present(world), attacker) == player for attacker in world.attacking)


def is_aimed_at(world: World, item: Entity, player: Entity) -> bool:
    """Whether another's spell or ability targets a player, or something of theirs."""
    moment, context = present(world), world.on_stack[item].context
    return context.controller != player and any(moment.controller(each) == player for each in sum(context.targets, ()))


def free_instants(deck: Iterable[Face]) -> list[str]:
    """The cards that can be cast on another player's turn with no mana."""
    return sorted({face.name for face in deck if any(map(_needs_no_mana, _costs_at_instant_speed(face)))})


def _costs_at_instant_speed(face: Face) -> list[ManaCost]:
    costs = [ability.cost.pay.mana for ability in face.abilities.activated if ability.zone is Zone.HAND]
    if "Instant" in face.types or face.has(Keyword.FLASH):
        costs += [way.instead.pay.mana for way in face.abilities.of(CastWith) if way.instead and not way.from_]
        costs += [ManaCost() if face.has(Keyword.CONVOKE) else face.cost] if face.cost else []
    return costs


def _needs_no_mana(cost: ManaCost) -> bool:
    return not cost.generic and all(pip.endswith("P") for pip in cost.pips)
