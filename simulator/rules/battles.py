"""310.8: who protects a battle, where its controller has several opponents."""

from simulator.model.records import Announced
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import options
from simulator.rules.events import Ask, Event, Next
from simulator.rules.questions import the_entity
from simulator.temporal import Entity


def protect(world: World, then: Next) -> Next | None:
    """310.10, 310.11a: a question about the first battle that lacks a fit protector, if one does."""
    moment = present(world)
    for battle in moment.derived(_battles):
        controller = moment.controllers[battle]
        able = world.opponents(controller)
        if world.protector.get(battle) not in able and battle not in world.attacking.values():
            prompt = f"Choose the opponent who protects {moment.faces[battle].name}"
            return Ask(Choose(controller, Topic.OTHER, prompt, options(moment, able)), _Protected(battle, then))
    return None


def _battles(moment: Moment) -> list[Entity]:
    return [permanent for permanent, face in moment.faces.items() if "Battle" in face.types]


class _Protected(Event, frozen=True):
    battle: Entity
    then: Next

    def answered(self, world: World, answer: Chosen) -> Next:
        protector, controller = the_entity(answer), present(world).controllers[self.battle]
        world.protector.set(self.battle, protector)
        world.records.add(Announced(controller, self.battle, f"chooses {world.names[protector]} as the protector"))
        return self.then
