"""613.8: which continuous effects could depend on which, as far as their wording tells."""

from functools import cache

from simulator.language.conditions import Exists
from simulator.language.effects import Affect
from simulator.language.expressions import Each, Filter, Named, Qualities, Quality, Range
from simulator.language.node import Node, walk
from simulator.language.vocabulary import Status
from simulator.queries.modifications import Layer


def could_depend(layer: Layer, affect: Affect, other: Affect) -> bool:
    """A sieve, without which many copies of one static ability would each be tried against all the rest."""
    if layer is Layer.ABILITIES:
        return bool(other.loses) or _reads_abilities(affect)
    return layer is Layer.CONTROL or bool(other.subtypes) or not _goes_by_name(affect)  # 305.7


@cache
def _goes_by_name(affect: Affect) -> bool:
    """Whether what it applies to, and when, is told by nothing but names and controllers."""

    def is_blind(node: object) -> bool:
        if isinstance(node, Filter):
            return node == Filter(node.is_, node.controller, that=node.that)
        if isinstance(node, Quality):
            return node.word in (Status.PERMANENT, Status.ANOTHER)
        return isinstance(node, Qualities | Range | Exists | Named | Each) or not isinstance(node, Node)

    return all(map(is_blind, walk((affect.affect, affect.while_))))


@cache
def _reads_abilities(affect: Affect) -> bool:
    nodes = walk((affect.affect, affect.while_))
    return any(isinstance(node, Filter) and (node.with_ or node.without) for node in nodes)
