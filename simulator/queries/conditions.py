"""Whether each kind of condition holds."""

from itertools import islice

from simulator.language import conditions as c
from simulator.language.vocabulary import Status, Step, Zone
from simulator.model.components import Context
from simulator.model.records import AbilityActivated, Attacked, Moved, Performed, StepBegan
from simulator.model.world import GAME
from simulator.queries.evaluation import (
    TRUTH,
    amount,
    as_named,
    candidates_for,
    fits,
    holds,
    matches,
    matching,
    objects,
    select,
    within,
)
from simulator.queries.history import controlled_throughout, latest_deed
from simulator.queries.moment import Moment
from simulator.queries.referents import followed
from simulator.queries.settling import shared_part
from simulator.queries.zones import zone_of
from simulator.temporal import Entity


@TRUTH.of(c.Exists)
def _exists(moment: Moment, test: c.Exists, context: Context) -> bool:
    which, count = test.exists, test.count
    is_asked_afresh = not moment.finished and which.pool is None and moment.settled < shared_part(which)[1]
    if is_asked_afresh and count and count.at_most is None:
        needed = max(amount(moment, count.at_least, context), 0)
        found = (each for each in candidates_for(moment, which) if matches(moment, which, each, context))
        return len(list(islice(found, needed))) == needed
    return within(moment, count, len(matching(moment, which, context)), context)


@TRUTH.of(c.Compare)
def _compare(moment: Moment, test: c.Compare, context: Context) -> bool:
    return within(moment, test.is_, amount(moment, test.value, context), context)


@TRUTH.of(c.Fits)
def _fits(moment: Moment, test: c.Fits, context: Context) -> bool:
    found = (as_named if test.was else select)(moment, test.object, context)
    if not test.was and test.is_.is_.mentions(Status.CARD):  # A permanent that has left is asked about as a card.
        found = [followed(moment, each, context) if each in moment.world.permanent.ever else each for each in found]
    there = found if test.was or not test.is_.zone else filter(moment.is_there, found)
    return any(matches(moment, test.is_, entity, context) for entity in there)


@TRUTH.of(c.LifeIs)
def _life(moment: Moment, test: c.LifeIs, context: Context) -> bool:
    return within(moment, test.your_life, moment.read(moment.world.life, context.controller) or 0, context)


@TRUTH.of(c.DiedThisTurn)
def _died(moment: Moment, test: c.DiedThisTurn, context: Context) -> bool:
    """700.4"""
    moves = (move for _, move in moment.this_turn(Moved))
    dead = (move.old for move in moves if (move.origin, move.zone) == (Zone.BATTLEFIELD, Zone.GRAVEYARD))
    return any(matches(moment, test.died_this_turn, permanent, context) for permanent in dead)


@TRUTH.of(c.AttackedThisTurn)
def _attacked(moment: Moment, test: c.AttackedThisTurn, context: Context) -> bool:
    attacks = (attack for _, attack in moment.this_turn(Attacked))
    return any(fits(moment, test.attacked_this_turn, e, context) for a in attacks for e in (a.player, a.creature))


@TRUTH.of(c.ActivatedThisTurn)
def _activated(moment: Moment, test: c.ActivatedThisTurn, context: Context) -> bool:
    return within(moment, test.activated_this_turn, activations_this_turn(moment, context), context)


def activations_this_turn(moment: Moment, context: Context) -> int:
    activations = moment.this_turn(AbilityActivated)
    return sum(each.source == context.source and each.ability == context.ability for _, each in activations)


@TRUTH.of(c.HasNoCounters)
def _no_counters(moment: Moment, test: c.HasNoCounters, context: Context) -> bool:
    return test.no_counters not in moment.counters(context.source)


@TRUTH.of(c.During)
def _during(moment: Moment, test: c.During, context: Context) -> bool:
    if moment.finished:
        moment.read_beyond_the_board = True
    else:
        moment.read_whose_turn = True
    stage = moment.stage if test.steps else moment.world.stage.at(GAME, moment.time)
    assert stage
    return fits(moment, test.turn_of, stage.active, context) and (not test.steps or stage.step in test.steps)


@TRUTH.of(c.WasCast)
def _was_cast(moment: Moment, test: c.WasCast, context: Context) -> bool:
    world = moment.world
    for cast in filter(None, map(moment.cast_as, objects(moment, test.was_cast, context))):
        identity = world.identity[cast.source]
        came_from = identity.previous if cast.source in world.on_stack.ever else cast.source
        if test.from_ is Zone.HAND and identity.owner != cast.controller:  # It is their own hand that is meant.
            continue
        if not fits(moment, test.by, cast.controller, context):
            continue
        if test.foretold and not _is_foretold(moment, came_from):
            continue
        if came_from and test.from_ in (None, zone_of(world, came_from)):  # 707.12: a copy of a card is cast too.
            return True
    return False


def _is_foretold(moment: Moment, card: Entity | None) -> bool:
    done = moment.world.records.of(Performed, 0, moment.now)
    return any(record.deed == "foretell" and record.object == card for _, record in done)


@TRUTH.of(c.Arrived)
def _arrived(moment: Moment, test: c.Arrived, context: Context) -> bool:
    arrivals = {move.new for _, move in moment.this_turn(Moved) if test.from_ in (None, move.origin)}
    return not arrivals.isdisjoint(select(moment, test.arrived_this_turn, context))


@TRUTH.of(c.NewlyControlled)
def _newly_controlled(moment: Moment, test: c.NewlyControlled, context: Context) -> bool:
    player, steps = context.controller, moment.world.records.newest_first(StepBegan)
    upkeeps = (time for time, began in steps if began == StepBegan(Step.UPKEEP, player) and time <= moment.now)
    since = next(upkeeps, 0) and next(upkeeps, 0)
    permanents: list[Entity] = [each for each in select(moment, test.newly_controlled, context) if each in moment.faces]
    return any(not controlled_throughout(moment, each, player, since) for each in permanents)


@TRUTH.of(c.TimeOfDay)
def _time_of_day(moment: Moment, test: c.TimeOfDay, context: Context) -> bool:
    change = latest_deed(moment, "day", "night")
    return change is not None and change.deed == test.it_is


@TRUTH.of(c.Not)
def _not(moment: Moment, test: c.Not, context: Context) -> bool:
    return not holds(moment, test.not_, context)


@TRUTH.of(c.AllHold)
def _all(moment: Moment, test: c.AllHold, context: Context) -> bool:
    return all(holds(moment, each, context) for each in test.all)


@TRUTH.of(c.AnyHolds)
def _any(moment: Moment, test: c.AnyHolds, context: Context) -> bool:
    return any(holds(moment, each, context) for each in test.any)
