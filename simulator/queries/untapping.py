"""502.3: what is to miss an untap step."""

from simulator.model.components import UntapSkip
from simulator.queries.evaluation import fits
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def whose_untap_step(moment: Moment, skip: UntapSkip) -> Entity | None:
    """None if the permanent has left. One that is phased out comes back in its controller's (702.26a)."""
    if skip.player or isinstance(skip.permanent, tuple):
        return skip.player
    away = moment.world.phased_out.get(skip.permanent)
    return away.player if away else moment.controllers.get(skip.permanent)


def is_held_by(moment: Moment, skip: UntapSkip, permanent: Entity) -> bool:
    if isinstance(skip.permanent, tuple):
        group, context = skip.permanent
        return fits(moment, group, permanent, context)
    return skip.permanent == permanent
