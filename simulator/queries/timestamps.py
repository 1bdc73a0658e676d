"""613.7. Entities are born in order, so an ID is a timestamp, and what happens between two births lies between them."""

from simulator.model.world import World
from simulator.temporal import Entity, Time


def of_a_permanent(world: World, permanent: Entity, time: Time | None) -> float:
    """613.7d-g. Unlocking a door gives no new one."""
    attachment = world.attachment.at(permanent, time)
    timestamp: float = attachment.timestamp if attachment else permanent
    if permanent in world.turned.ever:
        entered = world.permanent.history(permanent)[0].start
        turns = (each for each in world.turned.history(permanent) if each.start > entered and not each.value.doors)
        times = (each.start for each in turns if time is None or each.start <= time)
        return max([timestamp, *(_at(world, each) for each in times)])
    return timestamp


def of_counters(world: World, permanent: Entity, kind: str, time: Time | None) -> float:
    """613.7c: when the latest of that kind was put on it."""
    had, put = 0, 0
    for held in world.counters.history(permanent):
        if time is None or held.start <= time:
            has = dict(held.value).get(kind, 0)
            is_new = has > had or not held.previous or held.previous.end < held.start
            had, put = has, held.start if has and is_new else put
    return _at(world, put)


def _at(world: World, time: Time) -> float:
    return world.born_by(time) + 0.5
