"""Players that see only their own seat's view."""

import random
from collections.abc import Callable
from typing import Protocol

from simulator.bots.random_bot import RandomBot
from simulator.inputs.errors import InputError
from simulator.protocol.answers import Answer
from simulator.protocol.decisions import Decision
from simulator.protocol.views import View


class Bot(Protocol):
    def decide(self, decision: Decision, look: Callable[[], View]) -> Answer:
        """`look` builds the seat's view, which takes a while, so it is left to the bots that want it."""


_KINDS: dict[str, Callable[[random.Random], Bot]] = {"random": RandomBot}


def make_bot(kind: str, seed: str) -> Bot:
    if kind not in _KINDS:
        raise InputError(f"there is no bot called {kind!r} (the bots are: {', '.join(_KINDS)})")
    return _KINDS[kind](random.Random(seed))
