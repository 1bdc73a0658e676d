"""A first sieve for triggers. Most that wait for a move want another kind of move, or only their own source's."""

from functools import lru_cache

from simulator.language import triggers as t
from simulator.language.expressions import Ref
from simulator.language.vocabulary import Cause, Zone
from simulator.model.records import Moved, Record
from simulator.temporal import Entity


def might_wait_for(when: t.Trigger, source: Entity, record: Record) -> bool:
    """False only if `occurrence` would find nothing. It is not for a delayed trigger, which can follow its source."""
    return type(record) is not Moved or _might_wait_for_a_move(
        when, record.origin, record.zone, record.cause, source in (record.old, record.new)
    )


@lru_cache(maxsize=16384)
def _might_wait_for_a_move(when: t.Trigger, origin: Zone | None, to: Zone, cause: Cause, is_own: bool) -> bool:
    for event in t.simple_events(when):
        match event:
            case t.Enters(which):
                is_such = to is Zone.BATTLEFIELD
            case t.Dies(which) | t.Leaves(which):
                is_such = origin is Zone.BATTLEFIELD
            case t.Goes(which):
                is_such = event.to in (None, to) and event.from_ in (None, origin) and event.cause in (None, cause)
            case _:
                continue
        if is_such and (is_own or which is not Ref.THIS):
            return True
    return False
