"""Says whether a goal has been reached."""

from enum import Enum, auto

from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.protocol.answers import Answer
from simulator.protocol.decisions import Priority
from simulator.scenario.checking import all_hold
from simulator.scenario.naming import ScenarioNames
from simulator.scenario.scenario import Goal


class Verdict(Enum):
    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()


class Referee:
    """The verdict is a function of the game's answers, so it follows undo, redo and resuming by itself."""

    def __init__(self, goal: Goal, game: Game, names: ScenarioNames) -> None:
        self._goal, self._game, self._names = goal, game, names
        self._inspector = Inspector(game)
        self._judged: list[Answer] = []
        self._verdicts: list[Verdict] = []
        """One for each position up to the last answer judged."""

    def verdict(self) -> Verdict:
        """The first that was reached. One command can pass many moments, so it goes over those it missed."""
        game, answers = self._game, list(self._game.answers)
        if self._verdicts and answers == self._judged:
            return self._verdicts[-1]
        pairs = enumerate(zip(answers, self._judged, strict=False))
        agreed = next((at for at, (now, then) in pairs if now != then), min(len(answers), len(self._judged)))
        game.rewind(agreed)
        self._verdicts = self._verdicts[: agreed + 1] or [self.of_this_moment()]
        for answer in answers[agreed:]:
            game.answer(answer)
            is_open = self._verdicts[-1] is Verdict.OPEN
            self._verdicts.append(self.of_this_moment() if is_open else self._verdicts[-1])
        self._judged = answers
        return self._verdicts[-1]

    def of_this_moment(self) -> Verdict:
        """Only a settled game counts: what is on the stack could yet spoil the goal."""
        goal, decision = self._goal, self._game.decision
        if goal.last_turn is not None and self._inspector.stage.turn > goal.last_turn:
            return Verdict.FAILED
        is_settled = decision is None or (isinstance(decision, Priority) and not self._inspector.stack)
        if is_settled and all_hold(goal.checks, self._inspector.all_seeing_view(), self._names):
            return Verdict.SOLVED
        return Verdict.OPEN if decision else Verdict.FAILED
