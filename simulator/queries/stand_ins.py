"""800.4g: who may choose in place of a player who has left."""

from simulator.language.expressions import Ref, Some
from simulator.language.node import mentions
from simulator.model.components import Context
from simulator.queries.choices import candidates
from simulator.queries.evaluation import select
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def stand_ins(moment: Moment, some: Some, context: Context) -> list[Entity]:
    """Nobody, if the choice was among the things that left with them."""
    world, choosers = moment.world, select(moment, some.chosen_by, context)
    has_left = len(choosers) == 1 and choosers[0] in world.lost and context.controller not in world.lost
    if has_left and not mentions(some.some, Ref.THE_ONE) and candidates(moment, some, choosers[0], context):
        return list(world.opponents(context.controller))
    return []
