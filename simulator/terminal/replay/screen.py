"""The board's screen, with the keys that only a replay has."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from simulator.inputs.errors import InputError
from simulator.terminal.board.pages import message_page
from simulator.terminal.board.screen import Binding, Screen
from simulator.terminal.board.timeline import Timeline
from simulator.terminal.replay import consent
from simulator.terminal.replay.recording import Recording, Viewpoint


class Replay:
    def __init__(self, recording: Recording, timeline: Timeline, viewpoint: Viewpoint) -> None:
        """The timeline's frames are from the viewpoint, to which the players have agreed."""
        self._recording, self._timeline = recording, timeline
        self._agreed = {consent.showing(recording, viewpoint)}
        self.made: list[str] = []
        """What was said of each fork and export, to be said again once the screen has gone."""
        self.screen = Screen(timeline, live=False, extra=self._bindings())
        self.screen.caption = recording.describe(viewpoint)

    def _bindings(self) -> list[Binding]:
        seats = {str(seat): partial(self._look_from, seat) for seat in self._recording.names}
        return [
            Binding(" ".join(seats), "see what that seat saw", seats, "seat"),
            Binding("o", "open all hands", {"o": partial(self._look_from, "open")}, "open"),
            Binding("0", "see what a spectator saw", {"0": partial(self._look_from, "spectator")}),
            Binding("f", "fork a new game from here", {"f": self._fork}, "fork"),
            Binding("x", "export this as a scenario", {"x": self._export}, "export"),
            Binding("m", "go to a moment by number", {"m": self._ask_moment}),
        ]

    def _look_from(self, viewpoint: Viewpoint) -> None:
        def look() -> None:
            self._timeline.swap(self._recording.frames(viewpoint))
            self.screen.caption = self._recording.describe(viewpoint)

        self._with_consent(consent.showing(self._recording, viewpoint), look)

    def _fork(self) -> None:
        from simulator.terminal.replay import taking  # A replay that only looks never needs it.

        fork = partial(taking.fork, self._recording, self._timeline.position, None)
        self._with_consent(consent.FORK, partial(self._make, "FORKED", fork))

    def _export(self) -> None:
        from simulator.terminal.replay import taking

        position = self._timeline.position
        default = taking.free_file_name(position)

        def write(name: str) -> None:
            path = Path(name.strip() or default).expanduser()
            self._make("EXPORTED", partial(taking.export, self._recording, position, path))

        self._with_consent(consent.EXPORT, partial(self.screen.ask, f"File [{default}]:", write))

    def _make(self, title: str, make: Callable[[], list[str]]) -> None:
        try:
            said = make()
        except InputError as error:
            self.screen.open(message_page("NOT DONE", [str(error)]))
        else:
            self.made += said
            self.screen.open(message_page(title, said))

    def _ask_moment(self) -> None:
        def go(moment: int) -> None:
            if 1 <= moment <= len(self._timeline.frames):
                self._timeline.go(moment - 1)
            else:
                self.screen.notice = f"This game has no moment {moment}."

        self.screen.ask_number("Go to moment:", go)

    def _with_consent(self, request: str | None, then: Callable[[], object]) -> None:
        """Once all have agreed to something, it holds until the replay is left."""
        unasked = {} if request in self._agreed else consent.questions(self._recording, request)

        def ask_next() -> None:
            if unasked:
                name = next(iter(unasked))
                self.screen.ask(f"{unasked.pop(name)} (yes/no)", partial(hear, name))
            else:
                self._agreed.add(request)
                then()

        def hear(name: str, answer: str) -> None:
            if consent.is_yes(answer):
                ask_next()
            else:
                self.screen.notice = f"{name} has not agreed."

        ask_next()
