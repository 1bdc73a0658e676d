"""502.3: what is to miss an untap step."""

from simulator.model.components import UntapSkip
from simulator.queries.evaluation import fits
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def is_held_by(moment: Moment, skip: UntapSkip, permanent: Entity) -> bool:
    if isinstance(skip.permanent, tuple):
        group, context = skip.permanent
        return fits(moment, group, permanent, context)
    return skip.permanent == permanent
