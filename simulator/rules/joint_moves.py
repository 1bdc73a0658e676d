"""608.2f: `sacrifice a creature and a land` is two choices, but one action."""

from msgspec.structs import astuple, replace

from simulator.language import effects as e
from simulator.language.expressions import Fixed
from simulator.model.components import Context
from simulator.model.world import World
from simulator.queries.choices import open_choice
from simulator.queries.evaluation import reach
from simulator.queries.layers import present
from simulator.temporal import Entity


def joined(world: World, program: e.Program, context: Context) -> e.Program | None:
    """With its first two instructions as one. Until the second has its choice made, the first waits behind it."""
    if not (pair := _pair(program)):
        return None
    first, second = pair
    taken = _objects(world, first, context)
    if open_choice(second):
        return second, _acting_on(second, taken), *program[2:]
    both = tuple(dict.fromkeys(taken + _objects(world, second, context)))
    return _acting_on(first, both), *program[2:]


def spoken_for(world: World, program: e.Program, context: Context) -> tuple[Entity, ...]:
    """What the first instruction can't choose, because it goes along anyway."""
    pair = _pair(program)
    return _objects(world, pair[1], context) if pair and not open_choice(pair[1]) else ()


def _pair(program: e.Program) -> tuple[e.Moving, e.Moving] | None:
    if len(program) < 2 or type(first := program[0]) is not type(second := program[1]):
        return None
    return (first, second) if isinstance(first, e.Moving) and isinstance(second, e.Moving) and second.at_once else None


def _objects(world: World, effect: e.Moving, context: Context) -> tuple[Entity, ...]:
    return tuple(reach(present(world), astuple(effect)[0], context))


def _acting_on(effect: e.Moving, entities: tuple[Entity, ...]) -> e.Moving:
    return replace(effect, **{effect.__struct_fields__[0]: Fixed(entities)})
