"""Faults to plant in our engine, to see that the comparison finds them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from unittest.mock import patch

from simulator.protocol.decisions import DeclareBlockers
from simulator.queries import layers
from simulator.queries.modifications import Layer
from simulator.rules import replacing, triggering

_SIZES_SET_LAST = tuple(sorted(Layer, key=lambda layer: layer is Layer.BASE_SIZE))

FAULTS: dict[str, Callable[[], AbstractContextManager[object]]] = {
    "base sizes set last": lambda: patch.object(layers, "_LAYERS", _SIZES_SET_LAST),
    "no looking back": lambda: patch.object(triggering, "_looking_back", lambda world, record: None),
    "no entering with counters": lambda: patch.object(replacing, "with_counters", lambda move, kind, count: move),
    "any block allowed": lambda: patch.object(DeclareBlockers, "objection", lambda decision, answer: None),
}
