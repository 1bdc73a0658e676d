"""800.4: a game that goes on after a player has lost."""

from msgspec.structs import replace

from simulator.language.effects import Act
from simulator.language.expressions import Fixed
from simulator.language.vocabulary import Cause, Zone
from simulator.model.components import Context
from simulator.model.records import LeftTheGame, PlayerLeft
from simulator.model.world import GAME, World
from simulator.queries.history import latest_deed
from simulator.queries.layers import present
from simulator.queries.modifications import layers_of
from simulator.rules.changes import Move
from simulator.rules.endings import end
from simulator.rules.events import Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.moving import remove
from simulator.rules.proposing import Propose
from simulator.temporal import Entity

_CROWNING = "become the monarch"


class Leave(Event, frozen=True):
    """800.4a, for all who have lost and are still here."""

    then: Next

    def run(self, world: World) -> Next:
        for player in world.in_the_game():
            if player in world.lost:
                _take_objects(world, player)
                _end_effects(world, player)
                world.departed.set(player, True)
                world.records.add(PlayerLeft(player))
        return _ExileWhatIsLeft(_with_a_monarch(world, self.then))


def after_losses(world: World, then: Next) -> Next | None:
    """What must happen before anyone gets priority, if anything."""
    if len(world.lost) > len(world.departed):
        return Leave(then)
    for trigger, item in sorted(world.triggered.items()):
        if item.context.controller in world.departed:  # 800.4d
            world.triggered.discard(trigger)
    return _ExileWhatIsLeft(then) if _stranded(world) else None  # 800.4c


def _take_objects(world: World, player: Entity) -> None:
    for entity in sorted(world.location):
        identity = world.identity.get(entity)
        if (identity.owner if identity else world.on_stack[entity].context.controller) == player:
            if entity in world.permanent:
                world.records.add(LeftTheGame(entity))
            remove(world, entity)
            world.emblem.discard(entity)
    for entity in sorted(world.phased_out):
        if world.identity[entity].owner == player:  # 702.26k: nothing triggers.
            world.phased_out.discard(entity)
            world.named.discard(entity)
    world.mana_pool.discard(player)


def _end_effects(world: World, player: Entity) -> None:
    """Those that give them control, and what could only happen if they were here. The others last (800.4m)."""
    for entity, effect in sorted(world.effect.items()):
        if effect.affect.controlled_by and effect.controller == player:
            rest = replace(effect.affect, controlled_by=None)
            if layers_of(rest):
                world.effect.set(entity, replace(effect, affect=rest))
            else:
                end(world, entity)
    for entity, delayed in sorted(world.delayed.items()):
        if delayed.context.controller == player:
            end(world, entity)
    for turns in (world.extra_turn, world.turn_skip):  # 800.4k
        for entity, whose in sorted(turns.all().items()):
            if whose == player:
                turns.discard(entity)


def _with_a_monarch(world: World, then: Next) -> Next:
    """725.4"""
    crowned = latest_deed(present(world), _CROWNING)
    if crowned is None or crowned.player not in world.departed:
        return then
    heir = world.turn_order(world.stage[GAME].active)[0]
    crown = next(each.entity for each in world.emblem.held_during(0, world.now) if each.value == crowned.player)
    return Frame((Act(_CROWNING, of=Fixed((heir,))),), Context(crown, heir), then)


def _stranded(world: World) -> list[Entity]:
    """Other players' cards that one who has left would control."""
    spells = {spell: item.context.controller for spell, item in world.on_stack.items()}
    return sorted(each for each, player in (present(world).controllers | spells).items() if player in world.departed)


class _ExileWhatIsLeft(Event, frozen=True):
    """Even with nothing to exile, the proposal frees what was held until a permanent left (610.3)."""

    then: Next

    def run(self, world: World) -> Next:
        return Propose(tuple(Move(each, Zone.EXILE, Cause.RULE) for each in _stranded(world)), self.then)
