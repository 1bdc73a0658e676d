"""122: counters."""

from collections import Counter

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.english.phrases import counter
from simulator.language.expressions import Selector
from simulator.language.vocabulary import ANY_COUNTER
from simulator.model.records import Performed
from simulator.model.world import World
from simulator.protocol.decisions import Choose, ChooseNumber, Option, Topic
from simulator.queries.choices import open_choice
from simulator.queries.evaluation import select
from simulator.queries.laws import cant_get_counters
from simulator.queries.layers import present
from simulator.queries.naming import name_of, options
from simulator.rules.changes import ChangeCounters
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.proposing import Propose
from simulator.rules.questions import entities
from simulator.temporal import Entity


def _put(frame: Frame, on: Entity, kind: str, count: int) -> ChangeCounters:
    return ChangeCounters(on, kind, count, frame.context.controller, by_effect=not frame.context.paying)


@perform.of(e.PutCounters)
def _put_counters(effect: e.PutCounters, world: World, frame: Frame) -> Next:
    """603.2c: several kinds that one instruction lists are one event."""
    changes: list[ChangeCounters] = []
    while True:
        recipients = frame.select(world, effect.on)
        changes += _put_on_each(effect, recipients, world, frame)
        frame = frame.next(**frame.as_those(effect.on, recipients))
        also = next(iter(frame.program), None)
        if not (isinstance(also, e.PutCounters) and also.at_once) or open_choice(also):
            return Propose(tuple(changes), frame)
        effect = also


def _put_on_each(effect: e.PutCounters, recipients: list[Entity], world: World, frame: Frame) -> list[ChangeCounters]:
    shares = dict(frame.context.division)
    counts = (
        shares[each] if effect.divided else frame.amount_for(world, effect.count, effect.on, each)
        for each in recipients
    )
    player = next(iter(frame.select(world, effect.by)), frame.context.controller)
    return [
        replace(_put(frame, each, effect.put, count), by=player) for each, count in zip(recipients, counts, strict=True)
    ]


@perform.of(e.RemoveCounters)
def _remove_counters(effect: e.RemoveCounters, world: World, frame: Frame) -> Next:
    moment, replies, changes = present(world), list(frame.replies), list[ChangeCounters]()
    for holder in filter(moment.is_there, frame.select(world, effect.from_)):
        held = Counter({kind: n for kind, n in moment.counters(holder).items() if effect.remove in (kind, ANY_COUNTER)})
        count = held.total() if effect.count == "all" else frame.amount_for(world, effect.count, effect.from_, holder)
        if effect.up_to and (count := min(count, held.total())):
            if not replies:
                prompt = f"{frame.source_name(world)}: how many {counter(effect.remove)}s?"
                return frame.ask(ChooseNumber(frame.context.controller, Topic.COST, prompt, 0, count))
            count = int(replies.pop(0).values[0])
        while 0 < count < held.total() and len(+held) > 1:
            if not replies:
                prompt = f"{frame.source_name(world)}: choose a counter to remove from {name_of(moment, holder)}"
                return frame.ask(
                    Choose(frame.context.controller, Topic.OTHER, prompt, tuple(Option(k, k) for k in +held))
                )
            kind = str(replies.pop(0).values[0])
            held[kind], count = held[kind] - 1, count - 1
            changes.append(ChangeCounters(holder, kind, -1))
        changes += [ChangeCounters(holder, kind, -min(n, count)) for kind, n in held.items()]
    if effect.onto:
        changes = [each for removal in changes for each in _moved(world, frame, removal, effect.onto)]
    return frame.propose(changes, removed=-sum(change.amount for change in changes if change.amount < 0))


def _moved(world: World, frame: Frame, removal: ChangeCounters, onto: Selector) -> tuple[ChangeCounters, ...]:
    """122.5"""
    for recipient in frame.permanents(world, onto):
        if recipient != removal.on and not cant_get_counters(present(world), recipient, removal.kind):
            return removal, _put(frame, recipient, removal.kind, -removal.amount)
    return ()


@perform.of(e.SameCounters)
def _same_counters(effect: e.SameCounters, world: World, frame: Frame) -> Next:
    moment, changes = present(world), list[ChangeCounters]()
    for recipient in frame.select(world, effect.on):
        for model in select(moment, effect.counters_like, replace(frame.context, the_one=recipient)):
            changes += [_put(frame, recipient, kind, count) for kind, count in moment.counters(model).items()]
    return frame.propose(changes)


@perform.of(e.Proliferate)
def _proliferate(effect: e.Proliferate, world: World, frame: Frame) -> Next:
    """701.34a"""
    moment = present(world)
    for player in frame.players(world, effect.proliferate)[:1]:
        if not frame.replies:
            able = [each for each in (*moment.faces, *world.in_the_game()) if each in world.counters]
            prompt = f"{frame.source_name(world)}: choose what to proliferate"
            return frame.ask(Choose(player, Topic.OTHER, prompt, options(moment, able), 0, len(able)))
        world.records.add(Performed("proliferate", player))
    chosen = (each for reply in frame.replies for each in entities(reply))
    return frame.propose(_put(frame, each, kind, 1) for each in chosen for kind in moment.counters(each))
