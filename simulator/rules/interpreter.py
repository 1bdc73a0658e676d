"""Follows the instructions of a spell or ability (608.2c). `effects` says what each one does."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.amounts import Amount
from simulator.language.expressions import AllOf, Each, Fixed, Ref, Selector, Some, Top
from simulator.language.node import ByType
from simulator.language.replacements import EntersTapped, EntersWithCounters
from simulator.model.components import Context
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen, Number
from simulator.protocol.decisions import Choose, ChooseNumber, Topic
from simulator.queries import evaluation
from simulator.queries.attaching import unattachable
from simulator.queries.choices import open_choice, settled
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options
from simulator.queries.stand_ins import stand_ins, stand_ins_to_decide
from simulator.rules.changes import Change, Move
from simulator.rules.choosing import choose
from simulator.rules.events import Ask, Event, Next, Resumption
from simulator.rules.joint_moves import joined, spoken_for
from simulator.rules.libraries import keep_on_show
from simulator.rules.move_choices import Entering
from simulator.rules.proposing import Propose
from simulator.rules.questions import entities
from simulator.temporal import Entity

perform: ByType[Next] = ByType()
"""For each kind of instruction, a function of it, the world and the frame."""
_PUT_OFF_UNTIL_IT_ENTERS = (e.Affect, e.Delay, e.Note, e.Prepare)


class Frame(Event, frozen=True):
    """The instructions that are left. One that asks is performed again, with the answer among its replies."""

    program: e.Program
    context: Context
    then: Next
    replies: tuple[Chosen, ...] = ()

    def run(self, world: World) -> Next:
        if not self.program:
            return self.then.given(world, self.context) if isinstance(self.then, Resumption) else self.then
        effect = self.program[0]
        if some := open_choice(effect):
            self._show_before_asking(world)
            if world.lost and (players := stand_ins(present(world), some, self.context)):
                return self._hand_on(world, some, players)
            barred = unattachable(present(world), effect, some, self.context)
            if isinstance(self.then, Entering) and isinstance(effect, e.Exile):  # 614.13a
                barred |= {each.object for each in self.then.replacing.proposal.changes if isinstance(each, Move)}
            barred = barred.union(spoken_for(world, self.program, self.context))
            return choose(world, effect, some, self.context, self, barred)
        if world.lost and (handed_on := self.without_its_decider(world)):
            return handed_on
        if self.context.entry is not None and isinstance(effect, _PUT_OFF_UNTIL_IT_ENTERS):
            return self.next(entry=(*self.context.entry, effect))
        if len(self.program) > 1 and (program := joined(world, self.program, self.context)):
            return replace(self, program=program)
        result = perform[type(effect)](effect, world, self)
        if type(result) is Ask and not isinstance(effect, e.Return):  # Cards being ordered will cover the top one.
            self._show_before_asking(world)
        return result

    def _show_before_asking(self, world: World) -> None:
        """401.5: a new top card is on show at once, unless a cost is being paid."""
        if not self.context.paying:
            keep_on_show(present(world))

    def _hand_on(self, world: World, some: Some, players: list[Entity]) -> Next:
        if self.replies:
            chosen_by = Fixed(entities(self.replies[0]))
            return self.next((settled(self.program[0], some, replace(some, chosen_by=chosen_by)),))
        return self.ask(self._who_stands_in(world, players))

    def without_its_decider(self, world: World) -> Next | None:
        """800.4g: what happens if the next instruction is for a player to decide who has left."""
        effect = self.program[0]
        if self.replies or not isinstance(effect, e.Name | e.OneOf | e.May):
            return None
        players = stand_ins_to_decide(present(world), effect, self.context)
        return Ask(self._who_stands_in(world, players), _StoodIn(self, effect)) if players else None

    def _who_stands_in(self, world: World, players: list[Entity]) -> Choose:
        prompt = f"{self.source_name(world)}: choose who chooses, for a player who has left"
        return Choose(self.context.controller, Topic.OTHER, prompt, options(present(world), players))

    def answered(self, world: World, answer: Chosen | Number) -> Next:
        return replace(self, replies=(*self.replies, Chosen((answer.value,)) if isinstance(answer, Number) else answer))

    def ask(self, decision: Choose | ChooseNumber) -> Ask:
        return Ask(decision, self)

    def next(self, first: e.Program = (), **bindings: object) -> Frame:
        """Go on to the next instruction, or to some that are put before it."""
        return Frame(
            first + self.program[1:], replace(self.context, **bindings) if bindings else self.context, self.then
        )

    def propose(self, changes: Iterable[Change], **bindings: Any) -> Propose:
        return Propose(tuple(changes), self.next(**bindings))

    def picked(self, world: World, chosen: tuple[Entity, ...]) -> Next:
        effect = self.program[0]
        some = open_choice(effect)
        assert some
        if isinstance(effect, e.Attach) and effect.what is Ref.CHOSEN:  # It is what was chosen before the host.
            return self.next((settled(effect, some, Fixed(chosen)),))
        return self.next((settled(effect, some, Fixed(chosen)),), chosen=chosen)

    def needed_elsewhere(self, moment: Moment) -> set[Entity]:
        return set()

    def could_do_without(self, moment: Moment, chosen: list[Entity]) -> bool:
        return True

    def select(self, world: World, selector: Selector) -> list[Entity]:
        """What an instruction acts on."""
        return evaluation.reach(present(world), selector, self.context)

    def objects(self, world: World, selector: Selector) -> list[Entity]:
        return [each for each in self.select(world, selector) if each in world.identity and each in world.location]

    def permanents(self, world: World, selector: Selector) -> list[Entity]:
        return [entity for entity in self.select(world, selector) if entity in world.permanent]

    def players(self, world: World, selector: Selector) -> list[Entity]:
        """101.4: in APNAP order."""
        selected = self.select(world, selector)
        return [player for player in world.turn_order(world.stage[GAME].active) if player in selected]

    def amount(self, world: World, value: Amount, the_one: Entity | None = None) -> int:
        """107.1b: a negative result counts as zero."""
        if isinstance(value, int):
            return max(value, 0)
        context = self.context if the_one is None else replace(self.context, the_one=the_one)
        return max(evaluation.amount(present(world), value, context), 0)

    def amount_for(self, world: World, value: Amount, group: Selector, member: Entity) -> int:
        """For one member of the group that the instruction names."""
        return self.amount(world, value, self.context.in_turn(group, member))

    def as_those(self, selector: Selector, entities: Iterable[Entity]) -> dict[str, Any]:
        """The binding that lets later instructions speak of a group."""
        return {"those": tuple(entities)} if isinstance(selector, Each | Top | AllOf) else {}

    def source_name(self, world: World) -> str:
        return name_of(present(world), self.context.source)


class _StoodIn(Event, frozen=True):
    frame: Frame
    effect: e.Name | e.OneOf | e.May

    def answered(self, world: World, answer: Chosen) -> Next:
        return self.frame.next((replace(self.effect, who=Fixed(entities(answer))),))


@perform.of(EntersTapped, EntersWithCounters)
def _shape_its_entry(effect: EntersTapped | EntersWithCounters, world: World, frame: Frame) -> Next:
    if isinstance(effect, EntersWithCounters):
        effect = replace(effect, count=frame.amount(world, effect.count))
    return frame.next(entry=(*(frame.context.entry or ()), effect))
