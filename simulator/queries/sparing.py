"""601.2g: which mana sources a cost could tap or sacrifice, when the first to hand are needed for its mana."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from simulator.language.expressions import Some
from simulator.queries.mana_sources import mana_sources
from simulator.queries.moment import Moment
from simulator.temporal import Entity

_SELECTIONS_TRIED = 200


def selections(
    moment: Moment, player: Entity, choices: Sequence[tuple[Some, list[Entity]]], size: int
) -> Iterator[tuple[Entity, ...]]:
    """Sets of the choices' options, of that size unless a total is asked for. Those that are alike are tried once."""
    yields = {each.permanent: each.yields for each in mana_sources(moment, player)}
    has_a_total = any(some.total_power or some.total_mana_value for some, _ in choices)
    alike: dict[object, list[Entity]] = {}
    for each in sorted({each for _, options in choices for each in options}):
        face, fitting = moment.face(each), tuple(each in options for _, options in choices)
        weight = (face.power, face.cost) if has_a_total else None
        alike.setdefault((yields.get(each), face.colours, "Snow" in face.supertypes, fitting, weight), []).append(each)
    groups = list(alike.values())
    sizes = range(1, sum(map(len, groups)) + 1) if has_a_total else (size,)
    return islice(chain.from_iterable(_drawn_from(groups, each) for each in sizes), _SELECTIONS_TRIED)


def _drawn_from(groups: list[list[Entity]], size: int) -> Iterator[tuple[Entity, ...]]:
    if not size:
        yield ()
    elif size <= sum(map(len, groups)):
        for count in range(min(size, len(groups[0])), -1, -1):
            for rest in _drawn_from(groups[1:], size - count):
                yield (*groups[0][:count], *rest)
