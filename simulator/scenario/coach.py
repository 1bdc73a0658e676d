"""Runs a puzzle or a guided game at a table: it plays the opponent, judges, and knows what to suggest."""

from simulator.commands import syntax as s
from simulator.protocol.answers import Refused
from simulator.protocol.least import least_answer
from simulator.scenario.checking import all_hold
from simulator.scenario.defender import Defender
from simulator.scenario.naming import ScenarioNames
from simulator.scenario.referee import Referee, Verdict
from simulator.scenario.scenario import Cue, Goal
from simulator.table.acting import Acting
from simulator.table.naming import Ambiguous
from simulator.table.pace import run_on
from simulator.table.session import Session

_MOST_MOVES = 200
"""Past this many in a row, a stated reply is repeating itself, and the opponent only passes."""
_MOVING_VERBS = ("end", "yield")


class Coach:
    def __init__(self, goal: Goal, aliases: dict[str, int], session: Session) -> None:
        self.goal, self._session = goal, session
        self._names = ScenarioNames(session.game, aliases)
        self._referee = Referee(goal, session.game, self._names)
        self._defender = Defender(goal, session.game, self._names)
        self.verdict = self._referee.verdict()
        self._verbs_tried: set[str] = set()

    def take_turn(self, session: Session) -> None:
        """Before a change is published: judge it, and play the opponent until the player must act."""
        self._judge()
        moves = 0
        while (decision := session.game.decision) and decision.seat != self.goal.seat:
            moves += 1
            answers = self._defender.decide(decision) if moves <= _MOST_MOVES else [least_answer(decision)]
            session.set_pace(decision.seat, holding=False)
            for index, answer in enumerate(answers):
                session.choose(decision.seat, answer, continuing=index > 0)
            run_on(session)
            self._judge()

    def _judge(self) -> None:
        session, before = self._session, self.verdict
        self.verdict = self._referee.verdict()
        if self.verdict not in (before, Verdict.OPEN):
            session.set_pace(self.goal.seat, plan=None, holding=True)

    def verdict_in_words(self) -> str:
        if self.verdict is Verdict.SOLVED:
            return "WELL DONE!" if self.goal.guide else "SOLVED!"
        is_late = self.goal.last_turn is not None and self._session.inspector.stage.turn > self.goal.last_turn
        return f"FAILED: {f'turn {self.goal.last_turn}' if is_late else 'the game'} is over."

    def note(self, line: str) -> None:
        """A command that only asks or takes back leaves no trace in the game, so its use is kept here."""
        self._verbs_tried.add(_verb(line))

    def suggestion(self) -> Cue | None:
        """The first cue of the guide that would work now. So the guide follows wherever the player goes."""
        inspector = self._session.inspector
        if not self.goal.guide or self.verdict is not Verdict.OPEN or inspector.action_in_progress is not None:
            return None
        view = inspector.all_seeing_view()
        return next(
            (cue for cue in self.goal.guide if all_hold(cue.when, view, self._names) and self._would_work(cue)), None
        )

    def _would_work(self, cue: Cue) -> bool:
        session, command, verb = self._session, cue.line.command, _verb(cue.line.text)
        if isinstance(command, s.Undo | s.Other) and verb not in _MOVING_VERBS:
            return verb not in self._verbs_tried and (verb != "redo" or bool(session.timeline.undone))
        state = session.state
        try:
            Acting(session, self.goal.seat).perform(command)
        except (Refused, s.NotUnderstood, Ambiguous):
            return False
        finally:
            session.timeline.abort()
            session.state = state
        return True


def _verb(line: str) -> str:
    word = line.strip().partition(" ")[0].lower()
    return {"u": "undo", "?": "help"}.get(word, word)
