"""Plays a scenario's script."""

from collections import deque
from collections.abc import Callable, Iterator

from simulator.commands import answering
from simulator.commands import syntax as s
from simulator.commands.using import use
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.inputs.errors import InputError
from simulator.protocol.answers import Answer, Blocks, Chosen, Pass, Refused
from simulator.protocol.decisions import (
    Choose,
    ChooseNumber,
    DeclareAttackers,
    DeclareBlockers,
    Divide,
    Priority,
    Topic,
)
from simulator.protocol.views import STEPS, View
from simulator.scenario.checking import mismatch
from simulator.scenario.naming import ScenarioNames
from simulator.scenario.scenario import Expect, Failure, Line, Scenario

MOST_ANSWERS = 20_000
_DEFAULT_ORDER = (Topic.ORDER_TRIGGERS, Topic.ORDER_CARDS)
_NEED_AN_ATTACK = ("blockers", "first-strike", "damage")


class Run:
    def __init__(self, scenario: Scenario) -> None:
        self.game = Game._from_position(scenario.position, scenario.seed)
        self._inspector = Inspector(self.game)
        self._names = ScenarioNames(self.game, scenario.aliases)
        self._script = deque(scenario.script)
        self._place = scenario.place
        self._line_starts: list[int] = []

    def lines(self) -> Iterator[Line]:
        """Yield after each line. Raises `Failure`, or `InputError` for a line that makes no sense."""
        self._settle()
        while self._script:
            step = self._script.popleft()
            if isinstance(step, Expect):
                self._check(step)
            elif isinstance(step.command, s.Pick):
                raise Failure(f"no question is left for {step.text!r} to answer", step.place)
            else:
                self._place, start = step.place, self.game.position
                self._attempt(step, self._perform)
                if not (step.illegal or isinstance(step.command, s.Undo)):
                    self._line_starts.append(start)
                yield step

    def all_seeing_view(self) -> View:
        return self._inspector.all_seeing_view()

    def _check(self, expect: Expect) -> None:
        view = self._inspector.all_seeing_view()
        failed = [(check, found) for check in expect.checks if (found := mismatch(check, view, self._names))]
        if failed:
            others = (f"\n{check.place}: {found}" for check, found in failed[1:])
            raise Failure(failed[0][1] + "".join(others), failed[0][0].place)

    def _attempt(self, line: Line, action: Callable[[Line], None]) -> None:
        start = self.game.position
        try:
            action(line)
        except s.NotUnderstood as error:
            raise InputError(str(error), line.place) from None
        except Refused as refusal:
            if not line.illegal:
                raise Failure(f"{line.text!r} was refused: {refusal}", line.place) from None
            self.game.rewind(start)
        else:
            if line.illegal:
                raise Failure(f"expected {line.text!r} to be refused, but it was allowed", line.place)

    def _perform(self, line: Line) -> None:
        seat, game = line.seat or 0, self.game
        match line.command:
            case s.Use() as command:
                for _ in range(command.times):
                    self._use(command, seat, line)
            case s.TapForMana(sources):
                for source in sources:
                    self._use(s.Use("activate", source), seat, line)
            case s.Attack() as command:
                self._require_known(*command.attackers, command.defender)
                self._pass_to_declaration(DeclareAttackers, seat, "attackers")
                assert isinstance(game.decision, DeclareAttackers)
                self._give(answering.attacks(command, game.decision, self._names))
            case s.Block() as command:
                self._require_known(*(name for pair in command.pairs for name in pair))
                self._pass_to_declaration(DeclareBlockers, seat, "blockers")
                assert isinstance(game.decision, DeclareBlockers)
                self._give(answering.blocks(command, game.decision, self._names))
            case s.PassPriority():
                self._pass_to(seat)
                self._give(Pass())
            case s.Resolve(count):
                self._resolve(count)
            case s.Until(step, turn):
                self._until(step, turn)
            case s.Undo(count):
                if count > len(self._line_starts):
                    raise s.NotUnderstood(f"there are only {len(self._line_starts)} lines to undo")
                game.rewind(self._line_starts[-count])
                del self._line_starts[-count:]
        if not line.illegal:
            self._settle()

    def _use(self, command: s.Use, seat: int, line: Line) -> None:
        self._require_known(command.card, *command.targets, *(command.pay_with or ()))
        self._pass_to(seat)
        use(command, seat, self.game, self._names, self._give)
        if not line.illegal or self._next_answer():
            self._settle()

    def _require_known(self, *names: str | None) -> None:
        """A misspelt name must be an error even in a line that the rules refuse for another reason."""
        for name in filter(None, names):
            self._names.find(name, lambda _: True)

    def _pass_to(self, seat: int) -> None:
        while not (isinstance(decision := self.game.decision, Priority) and decision.seat == seat):
            self._pass()

    def _pass_to_declaration(self, kind: type, seat: int, step: str) -> None:
        turn = self._inspector.stage.turn
        while not isinstance(self.game.decision, kind):
            stage = self._inspector.stage
            if stage.turn != turn or STEPS.index(stage.step) >= STEPS.index(step):
                raise Refused(f"no {step} can be declared")
            self._pass()
        if self.game.decision and self.game.decision.seat != seat:
            raise Refused(f"it is not that player who declares {step}")

    def _resolve(self, count: int | None) -> None:
        resolved = 0
        while (stack := self._inspector.stack) and self.game.decision and resolved != count:
            self._pass()
            resolved += stack[-1] not in self._inspector.stack
        if count and resolved < count and self.game.decision:
            raise Failure(
                f"expected {count} to resolve, but the stack was empty after {resolved}", self._place
            )

    def _until(self, step: str, turn: int | None) -> None:
        def arrived() -> bool:
            stage, decision = self._inspector.stage, self.game.decision
            has_priority = isinstance(decision, Priority) and decision.seat == stage.active
            return has_priority and stage.step == step and turn in (None, stage.turn)

        if arrived() and (turn or step in (*_NEED_AN_ATTACK, "attackers")) and not self._inspector.stack:
            return
        last_turn = turn or self._inspector.stage.turn + len(self.game.view().players)
        while self.game.decision:
            self._pass()
            if arrived():
                return
            if self._inspector.stage.turn > last_turn:
                raise Failure(f"the game passed turn {last_turn} without a {step} step", self._place)

    def _pass(self) -> None:
        """Do nothing, whether that means passing or declaring as little as the rules allow."""
        match decision := self.game.decision:
            case DeclareAttackers():
                self._give(decision.fewest())
            case DeclareBlockers():
                self._give(Blocks())
            case _:
                self._give(Pass())
        self._settle()

    def _settle(self) -> None:
        """Answer questions from the lines that follow, up to the next priority or declaration."""
        while isinstance(decision := self.game.decision, Choose | ChooseNumber | Divide):
            line = self._next_answer()
            if (default := self._default_answer(decision, line)) is not None:
                self._give(default)
                continue
            name = self.game.view().player(decision.seat).name
            if line is None or line.seat != decision.seat:
                raise Failure(f"{name} was asked {decision.prompt!r}, and no line answers", self._place)
            self._script.popleft()
            self._attempt(line, self._answer)

    def _answer(self, line: Line) -> None:
        decision = self.game.decision
        assert isinstance(line.command, s.Pick) and isinstance(decision, Choose | ChooseNumber | Divide)
        self._give(answering.picked(line.command, decision, self._names))

    def _default_answer(self, decision: Choose | ChooseNumber | Divide, line: Line | None) -> Answer | None:
        if (forced := decision.only_answer()) is not None or not isinstance(decision, Choose):
            return forced
        command = line.command if line and line.seat == decision.seat else None
        if decision.topic in _DEFAULT_ORDER:
            needs_no_line = not (isinstance(command, s.Pick) and command.verb == "order")
        elif decision.topic is Topic.TARGET:
            needs_no_line = command is None and decision.minimum == 0
        else:  # Hidden cards of one name make one answer, whichever of them is taken.
            all_alike = decision.private and len({option.label for option in decision.options}) == 1
            needs_no_line = command is None and all_alike and decision.minimum == decision.maximum
        return (
            Chosen(tuple(each.value for each in decision.options[: decision.minimum]))
            if needs_no_line
            else None
        )

    def _next_answer(self) -> Line | None:
        step = self._script[0] if self._script else None
        return step if isinstance(step, Line) and isinstance(step.command, s.Pick) else None

    def _give(self, answer: Answer) -> None:
        if self.game.position >= MOST_ANSWERS:
            raise InputError(
                f"the script runs past the limit of {MOST_ANSWERS:,} passes and answers", self._place
            )
        self.game.answer(answer)
