"""Plays a scenario's script."""

from collections import deque
from collections.abc import Iterator

from msgspec import Struct

from simulator.commands import syntax as s
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.inputs.errors import InputError
from simulator.protocol.answers import Concede, Refused
from simulator.protocol.decisions import DeclareAttackers, DeclareBlockers, Priority
from simulator.protocol.least import least_answer
from simulator.protocol.views import STEPS, View
from simulator.scenario.checking import mismatch
from simulator.scenario.moves import make_move
from simulator.scenario.naming import ScenarioNames
from simulator.scenario.questions import Questions, RefusedAnswer
from simulator.scenario.referee import Referee, Verdict
from simulator.scenario.scenario import Expect, Failure, Goal, Line, Scenario

MOST_PASSES = 20_000
_OF_AN_ATTACK = ("attackers", "blockers", "first-strike", "damage")


class Played(Struct, frozen=True):
    step: Line | Expect
    answers: tuple[Line, ...] = ()
    """The `choose` and `order` lines that went with it."""
    refusal: str = ""
    """For an illegal line, the reason that the rules gave."""


class Run:
    def __init__(self, scenario: Scenario) -> None:
        self.game = Game._from_position(scenario.position, scenario.seed)
        self._scenario = scenario
        self._inspector = Inspector(self.game)
        self._names = ScenarioNames(self.game, scenario.aliases)
        self._script = deque(scenario.script)
        self._questions = Questions(self.game, self._names, self._script)
        self._place = scenario.place
        self._line_starts: list[int] = []
        self._passes = 0

    def lines(self) -> Iterator[Played]:
        """Yield after each step. Raises `Failure`, or `InputError` for a line that makes no sense."""
        try:
            self._settle()
            while self._script:
                step = self._script.popleft()
                yield self._check(step) if isinstance(step, Expect) else self._play(step)
        except RefusedAnswer as refusal:
            raise _refused(refusal.line, refusal) from None
        if self._scenario.goal and self._line_starts:
            self._require_solved(self._scenario.goal)

    def finish(self) -> None:
        deque(self.lines(), maxlen=0)

    def all_seeing_view(self) -> View:
        return self._inspector.all_seeing_view()

    def _check(self, expect: Expect) -> Played:
        view = self._inspector.all_seeing_view()
        failed = [(check, found) for check in expect.checks if (found := mismatch(check, view, self._names))]
        if failed:
            others = (f"\n{check.place}: {found}" for check, found in failed[1:])
            raise Failure(failed[0][1] + "".join(others), failed[0][0].place)
        return Played(expect)

    def _require_solved(self, goal: Goal) -> None:
        if Referee(goal, self.game, self._names).verdict() is not Verdict.SOLVED:
            self._check(Expect(goal.checks))
            raise Failure("the script does not reach the goal in time, with the stack empty", goal.checks[0].place)

    def _play(self, line: Line) -> Played:
        if isinstance(line.command, s.Pick):
            raise Failure(f"no question is left for {line.text!r} to answer", line.place)
        self._place, start, self._questions.used = line.place, self.game.position, []
        try:
            self._perform(line)
        except s.NotUnderstood as error:
            raise InputError(str(error), line.place) from None
        except Refused as refusal:
            if not line.illegal:
                raise _refused(refusal.line if isinstance(refusal, RefusedAnswer) else line, refusal) from None
            self.game.rewind(start)
            return Played(line, tuple(self._questions.used), str(refusal))
        if line.illegal:
            raise Failure(f"expected {line.text!r} to be refused, but it was allowed", line.place)
        if not isinstance(line.command, s.Undo):
            self._line_starts.append(start)
        return Played(line, tuple(self._questions.used))

    def _perform(self, line: Line) -> None:
        seat = line.seat or 0
        match line.command:
            case s.Use() as command:
                for _ in range(command.times):
                    self._use(command, line)
            case s.TapForMana(sources):
                for source in sources:
                    self._use(s.Use("activate", source), line)
            case s.Attack() as command:
                self._require_known(*command.attackers, command.defender)
                self._pass_to_declaration(DeclareAttackers, line, "attackers")
                self._move(command, line)
            case s.Block() as command:
                self._require_known(*(name for pair in command.pairs for name in pair))
                self._pass_to_declaration(DeclareBlockers, line, "blockers")
                self._move(command, line)
            case s.PassPriority() as command:
                self._pass_to(seat)
                self._move(command, line)
            case s.Other("concede"):
                self.game.answer(Concede(seat))
                self._settle()
            case s.Resolve(count):
                self._resolve(count)
            case s.Until(step, turn):
                self._until(step, turn)
            case s.Undo(count):
                if count > len(self._line_starts):
                    raise s.NotUnderstood(f"can't undo {count}: the lines so far number {len(self._line_starts)}")
                self.game.rewind(self._line_starts[-count])
                del self._line_starts[-count:]

    def _use(self, command: s.Use, line: Line) -> None:
        self._require_known(command.card, *command.targets, *(command.pay_with or ()))
        self._pass_to(line.seat or 0)
        self._move(command, line)

    def _move(self, command: s.Command, line: Line) -> None:
        make_move(command, self.game, self._names)
        # A cast can still be refused at a later question. Anything else has been allowed by now.
        if not line.illegal or self._inspector.action_in_progress is not None:
            self._settle()

    def _require_known(self, *names: str | None) -> None:
        """A misspelt name must be an error even in a line that the rules refuse for another reason."""
        for name in filter(None, names):
            self._names.find(name, lambda _: True)

    def _pass_to(self, seat: int) -> None:
        if self._inspector.has_lost(seat):
            raise Refused("that player has left the game")
        while not (isinstance(decision := self.game.decision, Priority) and decision.seat == seat):
            self._pass()

    def _pass_to_declaration(self, kind: type, line: Line, step: str) -> None:
        turn, too_late = self._inspector.stage.turn, Refused(f"no {step} can be declared")
        last_chance = "end" if kind is DeclareAttackers else step  # There may be another combat (500.8).
        while not isinstance(self.game.decision, kind) or self._declares_earlier(line.seat or 0):
            stage = self._inspector.stage
            if stage.turn != turn or (
                STEPS.index(stage.step) >= STEPS.index(last_chance) and not isinstance(self.game.decision, kind)
            ):
                raise too_late
            try:
                self._pass()
            except Failure:
                if line.illegal and STEPS.index(stage.step) >= STEPS.index(step):
                    raise too_late from None  # A refused line owes no answers to the rest of the turn.
                raise
        if self.game.decision and self.game.decision.seat != line.seat:
            raise Refused(f"it is not that player who declares {step}")

    def _declares_earlier(self, seat: int) -> bool:
        """Whether it is a defending player before this one who is asked to block (802.4)."""
        decision, active, seats = self.game.decision, self._inspector.stage.active, len(self._scenario.position.seats)
        return isinstance(decision, DeclareBlockers) and (decision.seat - active) % seats < (seat - active) % seats

    def _resolve(self, count: int | None) -> None:
        resolved = 0
        while (stack := self._inspector.stack) and self.game.decision and resolved != count:
            self._pass()
            resolved += stack[-1] not in self._inspector.stack

    def _until(self, step: str, turn: int | None) -> None:
        def arrived() -> bool:
            stage, decision = self._inspector.stage, self.game.decision
            has_priority = isinstance(decision, Priority) and decision.seat == self._inspector.first_to_act
            return has_priority and stage.step == step and turn in (None, stage.turn)

        # This turn's step can't come again, and nobody would attack in a later one.
        if arrived() and (turn or step in _OF_AN_ATTACK) and not self._inspector.stack:
            return
        last_turn = turn or self._inspector.stage.turn + len(self._scenario.position.seats)
        while self.game.decision:
            self._pass()
            if arrived():
                return
            if self._inspector.stage.turn > last_turn:
                raise Failure(f"the game passed turn {last_turn} without stopping in {step}", self._place)

    def _pass(self) -> None:
        """Do nothing, whether that means passing or declaring as little as the rules allow."""
        if self.game.decision is None:
            raise Refused("the game is over")
        self._passes += 1
        if self._passes > MOST_PASSES:
            raise InputError(f"the script runs past the limit of {MOST_PASSES:,} passes", self._place)
        self.game.answer(least_answer(self.game.decision))
        self._settle()

    def _settle(self) -> None:
        self._questions.settle(self._place)


def _refused(line: Line, refusal: Refused) -> Failure:
    return Failure(f"{line.text!r} was refused: {refusal}", line.place)
