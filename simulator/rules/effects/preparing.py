"""722.3: a permanent is prepared for as long as a copy of its prepare spell waits in exile."""

from simulator.language import effects as e
from simulator.language.card import Card
from simulator.language.conditions import AsLongAs, Fits
from simulator.language.expressions import ControllerOf, Filter, Fixed, Qualities
from simulator.language.laws import MayPlay
from simulator.language.vocabulary import Zone
from simulator.model.components import Context, Decreed, Identity
from simulator.model.records import Performed
from simulator.model.world import World
from simulator.queries.layers import present
from simulator.queries.statuses import prepared_copy
from simulator.rules.endings import begin
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.moving import place, remove
from simulator.temporal import Entity


@perform.of(e.Prepare)
def _prepare(effect: e.Prepare, world: World, frame: Frame) -> Next:
    for permanent in frame.permanents(world, effect.prepare):
        copy = prepared_copy(present(world), permanent)
        if copy and effect.undo:
            remove(world, copy)
        elif not (copy or effect.undo):
            _make_the_copy(world, permanent)
    return frame.next()


def _make_the_copy(world: World, permanent: Entity) -> None:
    """722.3c"""
    moment = present(world)
    if not (spell := moment.faces[permanent].prepares):
        return
    copy, player = world.spawn(), moment.controllers[permanent]
    world.identity.set(copy, Identity(spell, player, copy, token=True, card=Card(spell.name, "normal", (spell,), "{}")))
    place(world, copy, Zone.EXILE, player)
    world.jailer.set(copy, permanent)
    context, waits = (
        Context(permanent, player),
        Fits(Fixed((copy,)), Filter(Qualities.parse("object"), zone=Zone.EXILE)),
    )
    is_phased_in = Fits(Fixed((permanent,)), Filter(Qualities.parse("object"), zone=Zone.BATTLEFIELD))
    permission = MayPlay(Fixed((copy,)), ControllerOf(Fixed((permanent,))), only_spells=True, if_=is_phased_in)
    world.decree.set(begin(world, AsLongAs(waits), context), Decreed(permission, context))
    world.records.add(Performed("prepared", player, permanent))
