"""Which choices would leave an Aura or Equipment on something that it can't be attached to."""

from simulator.language import effects as e
from simulator.language.expressions import Selector, Some
from simulator.model.components import Context
from simulator.queries.evaluation import matching, reach
from simulator.queries.moment import Moment
from simulator.queries.targeting import possible_hosts
from simulator.temporal import Entity


def unattachable(moment: Moment, effect: e.Effect, some: Some, context: Context) -> frozenset[Entity]:
    """608.2d: those that can't be picked, as the host or as what goes on it."""
    match effect:
        case e.Attach(attach_to=host, what=worn) | e.Return(attached_to=host, return_=worn) if host:
            return _unattachable(moment, worn, host, some, context)
    return frozenset()


def can_be_moved(moment: Moment, worn: Selector, host: Selector, context: Context) -> bool:
    """701.3b"""
    hosts = set(reach(moment, host, context))
    things = [each for each in reach(moment, worn, context) if each in moment.faces]
    return any(not hosts.isdisjoint(_new_hosts(moment, thing, context)) for thing in things)


def _unattachable(moment: Moment, worn: Selector, host: Selector, some: Some, context: Context) -> frozenset[Entity]:
    def named(selector: Selector) -> list[Entity]:
        if isinstance(selector, Some):
            return matching(moment, selector.some, context, acting=True)
        return reach(moment, selector, context)

    hosts, things = named(host), [each for each in named(worn) if moment.is_there(each)]
    fitting = [(thing, each) for thing in things for each in _new_hosts(moment, thing, context) if each in hosts]
    if some == host:
        return frozenset(hosts).difference(each for _, each in fitting)
    return frozenset(things).difference(thing for thing, _ in fitting) if some == worn else frozenset()


def _new_hosts(moment: Moment, thing: Entity, context: Context) -> list[Entity]:
    player = moment.controllers.get(thing, context.controller)
    return [each for each in possible_hosts(moment, thing, moment.face(thing), player) if each != moment.host(thing)]
