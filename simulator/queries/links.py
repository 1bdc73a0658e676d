"""607.5: abilities that a permanent has by becoming a copy are linked to none that it had before, or has later."""

from simulator.language.abilities import CastWith
from simulator.language.amounts import TimesPaid
from simulator.model.components import Context
from simulator.model.world import World
from simulator.queries.moment import Moment
from simulator.temporal import Entity, Time


def copy_effect_on(world: World, permanent: Entity, time: Time | None) -> Entity | None:
    """The one that gives it its abilities, or None if they are those that it entered with."""
    effects = world.effect.all(time).items()
    copying = (each for each, lasting in effects if lasting.affect.copied and permanent in (lasting.affected or ()))
    return max(copying, default=None)


def origin_of_the_ability(moment: Moment, context: Context) -> Entity | None:
    """The copy effect, if any, by which the context's source had its ability."""
    if not moment.world.effect.ever or context.source not in moment.world.permanent.ever:
        return None
    if context.lasted:
        return origin_of_what_resolved(moment.world, context.source, context.lasted[0])
    if context.ability and (began := _put_on_the_stack(moment.world, context.source, moment.now, context.ability)):
        return _while_it_was_there(moment.world, context.source, began)
    return _while_it_was_there(moment.world, context.source, moment.now)


def asks_about_an_unlinked_cost(moment: Moment, paid: TimesPaid, context: Context) -> bool:
    """607.2i: a copied ability knows nothing of an additional cost that is printed on the card underneath."""
    if origin_of_the_ability(moment, context) is None:
        return False
    ways = moment.world.identity[context.source].face.abilities.of(CastWith)
    return paid.among(tuple(way.cast_with for way in ways if not (way.instead or way.from_))) > 0


def origin_of_what_resolved(world: World, source: Entity, time: Time) -> Entity | None:
    """Likewise, for the ability of that source that was resolving at a time."""
    if not world.effect.ever or source not in world.permanent.ever:
        return None
    return _while_it_was_there(world, source, _put_on_the_stack(world, source, time) or time)


def _put_on_the_stack(world: World, source: Entity, time: Time, ability: object = None) -> Time | None:
    contexts = ((each, item.context) for each, item in world.on_stack.all(time).items())
    its_own = [each for each, context in contexts if context.source == source and ability in (None, context.ability)]
    return world.on_stack.history(max(its_own))[0].start if its_own else None


def _while_it_was_there(world: World, source: Entity, time: Time) -> Entity | None:
    if source not in world.permanent:
        time = min(time, world.permanent.latest(source).end - 1)
    return copy_effect_on(world, source, time if time < world.now else None)
