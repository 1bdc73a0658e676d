"""Plays a scenario's script onto the screens, a beat at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct

from simulator.protocol.frames import Screens
from simulator.scenario.checking import in_words
from simulator.scenario.run import Played, Run
from simulator.scenario.scenario import Expect, Failure, Scenario
from simulator.table.opening import opening_at
from simulator.table.publisher import Publisher
from simulator.table.session import Session


class Beat(Struct, frozen=True):
    """A moment at which a watcher should be given time."""

    kind: Literal["title", "line", "events", "check", "pass", "fail"]
    text: str = ""
    """For `events`, nothing: the screens have them."""


class Performance:
    """The script runs a step ahead in a game of its own, so a refused line never reaches the screens."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._run = scenario, Run(scenario)
        opening = opening_at(scenario.position, scenario.seed, {})
        self._session = Session(opening, opening.game({}, scenario.place))
        self.names = opening.names

    def open(self, screens: Screens, journal: Path | None) -> None:
        self._publisher = Publisher(self._session, screens, journal, None)
        self._publisher.publish()

    def close(self) -> None:
        self._publisher.close()

    def beats(self) -> Iterator[Beat]:
        """The screens are up to date at each beat. The last is `pass` or `fail`."""
        scenario = self._scenario
        rules = f" (rules {', '.join(scenario.rules)})" if scenario.rules else ""
        goal = f"Goal: {scenario.goal.task}" if scenario.goal else ""
        about = (scenario.name + rules, " ".join(scenario.description.split()), goal)
        yield Beat("title", "\n".join(filter(None, about)))
        try:
            for played in self._run.lines():
                yield from self._show(played)
        except Failure as failure:
            yield from self._catch_up()
            yield Beat("fail", f"FAILED: {failure}")
        else:
            lesson = scenario.goal.lesson if scenario.goal else ""
            yield Beat("pass", f"PASSED. {lesson}".strip())

    def _show(self, played: Played) -> Iterator[Beat]:
        step = played.step
        if isinstance(step, Expect):
            yield Beat("check", "Checked: " + ("; ".join(map(in_words, step.checks)) or "nothing"))
            return
        text = "  |  ".join(f"{'(illegal) ' * line.illegal}{line.text}" for line in (step, *played.answers))
        yield Beat("line", f"{text}\nRefused, as it should be: {played.refusal}" if step.illegal else text)
        yield from self._catch_up()

    def _catch_up(self) -> Iterator[Beat]:
        """Bring the shown game to where the script is, with a beat wherever something happens."""
        session, answers = self._session, self._run.game.answers
        game = session.game
        if len(answers) < game.position:
            session.timeline.undo(len(answers))
            session.announce("UNDO")
        shown = first = game.position
        for answer in answers[first:]:
            assert game.decision is not None
            session.choose(game.decision.seat, answer, continuing=game.position > first)
            if session.inspector.action_in_progress is None and game.log(since=shown):
                self._publisher.publish()
                shown = game.position
                yield Beat("events")
        if session.timeline.changed:
            self._publisher.publish()
            if shown == first:
                yield Beat("events")
