"""Instructions that hold other instructions, for now or for later."""

from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Instructions, Triggered
from simulator.language.expressions import ControllerOf, Fixed, Ref, Target, Targeted
from simulator.language.node import Node, rewrite, walk
from simulator.language.shorthand import spelled_out
from simulator.language.triggers import Performs
from simulator.model.components import Context, Delayed, StackItem
from simulator.model.records import Announced, Performed
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.evaluation import holds, select
from simulator.queries.layers import present
from simulator.queries.naming import options
from simulator.queries.referents import closed
from simulator.rules.abreast import abreast, can_go_abreast
from simulator.rules.day_and_night import become
from simulator.rules.effects.offers import secret_offer
from simulator.rules.endings import begin
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.outcomes import MOST_OBJECTS, OVERGROWN
from simulator.rules.questions import entities
from simulator.temporal import Entity

_REFLEXIVE = Performs("do so")
_IN_A_CHOSEN_ORDER = ("explore", "connive")


@perform.of(e.Search, e.SacrificeChosen, e.DiscardChosen)
def _shorthand(effect: e.Effect, world: World, frame: Frame) -> Next:
    return frame.next(spelled_out(effect))


@perform.of(e.If)
def _if(effect: e.If, world: World, frame: Frame) -> Next:
    is_so = holds(present(world), effect.if_, frame.context)
    if frame.context.seen and (offer := secret_offer(effect, is_so, world, frame)):
        return offer
    return frame.next(effect.then if is_so else effect.else_)


class _Bind(Node, frozen=True):
    the_one: Entity | None


@perform.of(_Bind)
def _bind(effect: _Bind, world: World, frame: Frame) -> Next:
    return frame.next(the_one=effect.the_one)


def _for_each_of(entities: list[Entity], program: e.Program, frame: Frame) -> Next:
    steps: Any = (*(step for each in entities for step in (_Bind(each), *program)), _Bind(frame.context.the_one))
    return frame.next(steps)


@perform.of(e.ForEach)
def _for_each(effect: e.ForEach, world: World, frame: Frame) -> Next:
    found = frame.players(world, effect.for_each) or select(present(world), effect.for_each, frame.context)
    if frame.context.entry is None and can_go_abreast(present(world), found, effect.do):
        return abreast(found, effect.do, frame.next())
    return _for_each_of(found, effect.do, frame)


@perform.of(e.Promise)
def _promise(effect: e.Promise, world: World, frame: Frame) -> Next:
    spell, players = frame.context.source, frame.players(world, effect.promise_gift)
    if len(players) > 1 and not frame.replies:
        prompt = f"{frame.source_name(world)}: choose who is promised the gift"
        return frame.ask(Choose(frame.context.controller, Topic.COST, prompt, options(present(world), players)))
    for player in (entities(frame.replies[0]) if frame.replies else players) if spell in world.on_stack else ():
        world.on_stack.set(spell, replace(world.on_stack[spell], promised=player))
        world.records.add(Announced(frame.context.controller, spell, f"promises {world.names[player]} a gift"))
    return frame.next()


@perform.of(e.Give)
def _give(effect: e.Give, world: World, frame: Frame) -> Next:
    """702.174b, 702.174c"""
    cast = present(world).cast_as(frame.context.source)
    promised = world.on_stack.latest(cast.source).value.promised if cast else None
    players = frame.players(world, Fixed((promised,))) if promised else []
    return _for_each_of(players, (*effect.give_gift, e.Note("give a gift", Ref.YOU)), frame)


@perform.of(e.Repeat)
def _repeat(effect: e.Repeat, world: World, frame: Frame) -> Next:
    count = frame.amount(world, effect.count)
    return frame.next(effect.repeat * count) if count <= MOST_OBJECTS else OVERGROWN


@perform.of(e.Act)
def _act(effect: e.Act, world: World, frame: Frame) -> Next:
    from simulator.language.glossary import action_meaning  # Few cards need it read.

    program = action_meaning(replace(effect, of=Ref.THE_ONE, n=frame.amount(world, effect.n)))
    takers = frame.players(world, effect.of) or frame.select(world, effect.of)
    if len(takers) > 1 and effect.act in _IN_A_CHOSEN_ORDER:
        return _choose_the_first(effect, takers, world, frame)
    if effect.act == "become the monarch":  # The monarch can't become it.
        takers = [each for each in takers if each not in frame.select(world, Ref.MONARCH)]
    program = (*program, e.Note(effect.act, Ref.THE_ONE))
    if program[0] == e.Exile(Ref.THE_ONE):  # They all leave together.
        return frame.next((e.Exile(Fixed(tuple(takers))), e.ForEach(Fixed(tuple(takers)), program[1:])))
    if len(takers) > 1 and takers[0] in world.players:
        return abreast(takers, program, frame.next())
    return _for_each_of(takers, program, frame)


def _choose_the_first(effect: e.Act, takers: list[Entity], world: World, frame: Frame) -> Next:
    """701.44d"""
    if frame.replies:
        first = entities(frame.replies[0])
        rest = tuple(each for each in takers if each not in first)
        return frame.next((replace(effect, of=Fixed(first)), replace(effect, of=Fixed(rest))))
    moment = present(world)
    player = frame.players(world, ControllerOf(Fixed(tuple(takers))))[0]
    choices = options(moment, [each for each in takers if moment.controller(each) == player])
    return frame.ask(
        Choose(player, Topic.OTHER, f"{frame.source_name(world)}: choose the next to {effect.act}", choices)
    )


@perform.of(e.Note)
def _note(effect: e.Note, world: World, frame: Frame) -> Next:
    if effect.note in ("day", "night"):
        become(world, effect.note)
        return frame.next()
    moment = present(world)
    if effect == e.USE_ITS_ABILITY:  # 603.2h: whatever has become of the permanent by now.
        world.records.add(Performed(effect.note, frame.context.controller, frame.context.source))
        return frame.next()
    for each in frame.select(world, effect.of):
        if each in world.phased_out:  # 702.26b
            continue
        player = frame.context.controller if frame.context.paying else moment.controller(each)
        world.records.add(Performed(effect.note, player, None if each in world.players else each))
    return frame.next()


@perform.of(e.Delay)
def _delay(effect: e.Delay, world: World, frame: Frame) -> Next:
    """603.7a. Its targets were chosen for the spell or ability that creates it."""
    do = rewrite(effect.do, lambda node: Targeted(node) if isinstance(node, Target) else node, (Instructions, Targeted))
    context = _without_what_stayed_behind(world, closed(present(world), frame.context))
    if not any(isinstance(node, Target | Targeted) for node in walk(effect, Instructions)):
        context = replace(context, targets=())
    context = replace(context, modes=(0,))
    world.delayed.set(
        begin(world, effect.until, context), Delayed(Triggered(do, effect.next_time), context, effect.each_time)
    )
    return frame.next()


def _without_what_stayed_behind(world: World, context: Context) -> Context:
    """A card that could not be put onto the battlefield is not the creature that a later instruction speaks of."""
    stuck = {each for each in context.moved if each in world.location and each not in world.permanent}
    if not stuck:
        return context

    def without(entities: tuple[Entity, ...]) -> tuple[Entity, ...]:
        return tuple(each for each in entities if each not in stuck)

    groups = {name: without(getattr(context, name)) for name in ("moved", "chosen", "those")}
    return replace(context, targets=tuple(map(without, context.targets)), **groups)


@perform.of(e.Reflex)
def _reflex(effect: e.Reflex, world: World, frame: Frame) -> Next:
    ability = Triggered(effect.trigger_now.do, _REFLEXIVE)
    context = replace(closed(present(world), frame.context), ability=ability, targets=(), division=(), modes=(0,))
    world.triggered.set(world.spawn(), StackItem(ability, context))
    return frame.next()
