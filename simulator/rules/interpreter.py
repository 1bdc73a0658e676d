"""Follows the instructions of a spell or ability (608.2c). `effects` says what each one does."""

from __future__ import annotations

from collections.abc import Iterable
from functools import singledispatch
from typing import Any

from msgspec.structs import replace

from simulator.language.effects import Program
from simulator.language.expressions import Amount, Selector
from simulator.model.components import Context
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose
from simulator.queries import evaluation
from simulator.queries.layers import present
from simulator.queries.naming import name_of
from simulator.rules.changes import Change
from simulator.rules.events import Ask, Event, Next
from simulator.rules.proposing import Propose
from simulator.temporal import Entity


class Frame(Event, frozen=True):
    """The instructions that are left. One that asks is performed again, with the answer among its replies."""

    program: Program
    context: Context
    then: Next
    replies: tuple[Chosen, ...] = ()

    def run(self, world: World) -> Next:
        return perform(self.program[0], world, self) if self.program else self.then

    def answered(self, world: World, answer: Chosen) -> Next:
        return replace(self, replies=(*self.replies, answer))

    def ask(self, decision: Choose) -> Ask:
        return Ask(decision, self)

    def next(self, first: Program = (), **bindings: object) -> Frame:
        """Go on to the next instruction, or to some that are put before it."""
        return Frame(first + self.program[1:], replace(self.context, **bindings), self.then)

    def propose(self, changes: Iterable[Change], **bindings: Any) -> Propose:
        return Propose(tuple(changes), self.next(**bindings))

    def select(self, world: World, selector: Selector) -> list[Entity]:
        return evaluation.select(present(world), selector, self.context)

    def objects(self, world: World, selector: Selector) -> list[Entity]:
        return evaluation.objects(present(world), selector, self.context)

    def permanents(self, world: World, selector: Selector) -> list[Entity]:
        return [entity for entity in self.select(world, selector) if entity in world.permanent]

    def players(self, world: World, selector: Selector) -> list[Entity]:
        """101.4: in APNAP order."""
        selected = self.select(world, selector)
        return [player for player in world.turn_order(world.stage[GAME].active) if player in selected]

    def amount(self, world: World, value: Amount) -> int:
        """107.1b: a negative result counts as zero."""
        return max(evaluation.amount(present(world), value, self.context), 0)

    def source_name(self, world: World) -> str:
        return name_of(present(world), self.context.source)


@singledispatch
def perform(effect: object, world: World, frame: Frame) -> Next:
    raise NotImplementedError(f"no rule performs {type(effect).__name__}")
