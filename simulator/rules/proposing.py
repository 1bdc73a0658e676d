"""The one way to change the game: propose, then prohibit or replace, then commit."""

from collections.abc import Iterable

from msgspec.structs import replace

from simulator.language.expressions import Ref
from simulator.language.laws import LifeFloor, NoCounters
from simulator.language.members import BATTLEFIELD, GRAVEYARD, RESOLVED
from simulator.language.vocabulary import Keyword, Zone
from simulator.model.components import Context
from simulator.model.world import GAME, World
from simulator.queries.history import latest_deed
from simulator.queries.laws import any_laws, cant_get_counters, in_force
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.targeting import possible_hosts
from simulator.rules.changes import Change, ChangeCounters, DealDamage, Move, Replaceable, SetTapped
from simulator.rules.committing import commit, is_possible, results_of_damage
from simulator.rules.designations import bless
from simulator.rules.endings import end_what_has_lapsed, releases
from simulator.rules.events import Event, Next
from simulator.rules.libraries import Shuffle
from simulator.rules.move_choices import needs_a_choice
from simulator.rules.phasing import phase_in_the_released
from simulator.rules.replacers import (
    arriving_face,
    as_entered,
    is_a_way_round_exile,
    is_kept_from_a_graveyard,
    replacers,
)
from simulator.rules.riders import life_gained_at_once
from simulator.rules.substituting import Replacing, following


class Propose(Event, frozen=True):
    changes: tuple[Change, ...]
    then: Next
    with_results: bool = False
    """Whether what its damage brings about has been added."""

    def run(self, world: World) -> Next:
        moment = present(world)
        changes = tuple([change for change in self.changes if is_possible[type(change)](moment, change)])
        moves, damage = [], []
        for index, change in enumerate(changes):
            if type(change) is SetTapped and not world.counters:
                continue
            if (instead := _by_the_rules(moment, change)) is not change:
                changes, change = (*changes[:index], instead, *changes[index + 1 :]), instead
            if type(change) is Move and change.attached_to and not _can_enter_attached(moment, change):
                is_an_aura = "Aura" in arriving_face(moment, change).subtypes  # 303.4i, 301.5e
                unattached = () if is_an_aura else (replace(change, attached_to=None),)
                return replace(self, changes=(*changes[:index], *unattached, *changes[index + 1 :]))
            if isinstance(change, Replaceable) and (found := replacers(moment, change)):
                return Replacing(replace(self, changes=changes), index, change).choose_among(moment, found)
            if type(change) is Move:
                if asker := needs_a_choice(moment, change):
                    return asker(Replacing(replace(self, changes=changes), index, change), change)
                moves.append(change)
            elif type(change) is DealDamage:
                damage.append(change)
        if damage and not self.with_results:
            results = tuple(results_of_damage(moment, damage))
            if any_laws(moment) and in_force(moment, LifeFloor):  # 120.4: a floor looks at all the life that is gained.
                gains, then = life_gained_at_once(moment, self.then)
                return Propose(gains + results + changes, then, True).run(world)
            if results:
                return Propose(changes + results, self.then, True).run(world)
        commit(moment, changes)
        return _afterwards(world, moves, self.then)


def in_turn_order(world: World, arrivals: Iterable[Move]) -> tuple[Move, ...]:
    """101.4, 613.7m: the active player's come first, both in what is chosen for them and in their timestamps."""
    seats = {player: seat for seat, player in enumerate(world.turn_order(world.stage[GAME].active))}
    return tuple(sorted(arrivals, key=lambda move: seats.get(move.controller or world.identity[move.object].owner, 0)))


def _can_enter_attached(moment: Moment, move: Move) -> bool:
    """The host of a resolving Aura has been judged already."""
    player = move.controller or moment.world.identity[move.object].owner
    return move.cause is RESOLVED or move.attached_to in possible_hosts(
        moment, move.object, arriving_face(moment, move), player
    )


def _by_the_rules(moment: Moment, change: Change) -> Change:
    """What the rules themselves replace, with no choice about it."""
    world = moment.world
    if type(change) is SetTapped and not change.tapped and "stun" in moment.counters(change.permanent):
        return ChangeCounters(change.permanent, "stun", -1)  # 122.1d
    if type(change) is not Move:
        return change
    if change.to is BATTLEFIELD:
        if change.counters and (in_force(moment, NoCounters) or _bars_its_own_counters(moment, change)):  # 614.17d
            entered = as_entered(moment, change)
            allowed = (each for each in change.counters if not cant_get_counters(entered, change.object, each[0]))
            change = replace(change, counters=tuple(allowed))
        card = world.identity[change.object].card
        if card and len(card.faces) > 1 and card.front.has(Keyword.DAYBOUND) and not change.face_down:
            now = latest_deed(moment, "day", "night")
            return replace(change, face=card.faces[-1]) if now and now.deed == "night" else change  # 702.145b
        return change
    spell = world.on_stack.get(change.object)
    if (spell and spell.then_exile) or (  # 702.34a
        change.to is GRAVEYARD
        and is_kept_from_a_graveyard(moment, change.object)
        and not any(map(is_a_way_round_exile, replacers(moment, change)))
    ):
        return replace(change, to=Zone.EXILE, shuffled=False)
    return change


def _bars_its_own_counters(moment: Moment, move: Move) -> bool:
    laws = arriving_face(moment, move).abilities.laws
    return any(isinstance(law, NoCounters) and law.no_counters_on is Ref.THIS for law in laws)


def _finish_entering(world: World, move: Move, context: Context, then: Next) -> Next:
    """603.6b: its traits are written in the tick of the move, so that what triggers on its entering sees them."""
    for trait in move.traits:
        following((trait,), context, then).run(world)
    rest = tuple(each for each in move.afterwards if each not in move.traits)
    return following(rest, context, then) if rest else then


def _afterwards(world: World, moves: list[Move], then: Next) -> Next:
    any_enter = moves and moves[0].to is BATTLEFIELD
    if moves and (moves := [move for move in moves if move.afterwards or move.shuffled]):
        for move in reversed(moves):
            if move.afterwards and (new := world.successor[move.object]) in world.permanent:
                then = _finish_entering(world, move, Context(new, world.permanent[new]), then)
        for owner in {world.identity[move.object].owner: None for move in moves if move.shuffled}:
            then = Shuffle(owner, then)
    if any_enter:
        bless(present(world))
    if world.phased_out:
        phase_in_the_released(world)
    if world.lifetime:
        end_what_has_lapsed(world)
    return Propose(in_turn_order(world, freed), then) if world.jailer and (freed := releases(world)) else then
