"""603.3: putting triggered abilities on the stack."""

from simulator.language.amounts import Variable
from simulator.language.expressions import Ref
from simulator.language.node import walk
from simulator.model.components import StackItem
from simulator.model.records import AbilityTriggered
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.announcements import why_unannounceable
from simulator.queries.layers import present
from simulator.queries.naming import item_text, name_of
from simulator.rules.announcing import Announce, record_targets
from simulator.rules.events import Ask, Event, Next
from simulator.rules.moving import put_on_stack
from simulator.rules.outcomes import MOST_OBJECTS, OVERGROWN
from simulator.temporal import Entity

_OF_THE_EVENT = (Ref.THAT_OBJECT, Ref.OTHER_OBJECT, Ref.THOSE, Ref.THAT_PLAYER, Ref.THAT_CARD, Variable.THAT_MUCH)


class StackTriggers(Event, frozen=True):
    """603.3b: each player's in APNAP order, in the order that they choose."""

    then: Next

    def run(self, world: World) -> Next:
        if len(world.triggered) > MOST_OBJECTS:
            return OVERGROWN
        waiting = _next_players_triggers(world)
        items = [world.triggered[trigger] for trigger in waiting]
        if len(items) < 2 or _are_interchangeable(items):
            return _PutOnStack(tuple(waiting), self) if waiting else self.then
        moment = present(world)
        choices = tuple(
            Option(str(number), name_of(moment, item.context.source), item_text(moment, item), item.context.source)
            for number, item in enumerate(items, start=1)
        )
        prompt = "Order your triggers, the first to resolve first"
        player = items[0].context.controller
        return Ask(Choose(player, Topic.ORDER_TRIGGERS, prompt, choices, len(items), len(items), ordered=True), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        waiting = _next_players_triggers(world)
        return _PutOnStack(tuple(waiting[int(number) - 1] for number in reversed(answer.values)), self)


def _are_interchangeable(items: list[StackItem]) -> bool:
    """One ability of one object, which makes no mention of the event that set it off."""
    if len({(item.context.source, item.instructions) for item in items}) > 1:
        return False
    return not any(node in _OF_THE_EVENT for node in walk(items[0].instructions))


def _next_players_triggers(world: World) -> list[Entity]:
    waiting = sorted(world.triggered.items())
    for player in world.turn_order(world.stage[GAME].active):
        if theirs := [trigger for trigger, item in waiting if item.context.controller == player]:
            return theirs
    return []


class _PutOnStack(Event, frozen=True):
    triggers: tuple[Entity, ...]
    then: Next

    def run(self, world: World) -> Next:
        item = world.triggered[self.triggers[0]]
        world.triggered.discard(self.triggers[0])
        rest = _PutOnStack(self.triggers[1:], self.then) if self.triggers[1:] else self.then
        if why_unannounceable(present(world), item):
            return rest  # 603.3d
        ability = world.spawn()
        put_on_stack(world, ability, item)
        return Announce(ability, _Announced(ability, rest))


class _Announced(Event, frozen=True):
    ability: Entity
    then: Next

    def run(self, world: World) -> Next:
        world.records.add(AbilityTriggered(self.ability))
        record_targets(world, self.ability)
        return self.then
