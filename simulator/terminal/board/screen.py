"""What the board shows and what its keys do, with no terminal in sight."""

import re
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from simulator.terminal.board import bars, browser, pages
from simulator.terminal.board.blocks import Block, filled, spread
from simulator.terminal.board.browser import Browser
from simulator.terminal.board.layout import draw_table
from simulator.terminal.board.pages import Page
from simulator.terminal.board.question import Question
from simulator.terminal.board.scene import Scene
from simulator.terminal.board.styles import BOLD, NOTICE, QUIET
from simulator.terminal.board.text import EMPTY, Text
from simulator.terminal.board.timeline import Timeline

_TALL_ENOUGH_FOR_KEY_LINE = 22
_LEGEND = (("T", "tapped"), ("z", "sick"), ("*", "modified"))
_NUMBER = re.compile("[0-9]{1,6}")


class Binding(Struct, frozen=True):
    """A line of the help page, and what its keys do."""

    label: str
    meaning: str
    actions: Mapping[str, Callable[[], object]]
    """By key: a character, or a name such as `left`, `home` or `escape`."""
    hint: str = ""
    """A word for the bottom line, if it belongs there."""


class Screen:
    """A timeline, seen through the table or a page.

    With `live`, the last frame is the present and all others are marked as the past. `extra` keys come before
    the board's own; their actions may `ask`, `open` a page, leave a `notice`, or set `done` to leave.
    """

    def __init__(self, timeline: Timeline, *, live: bool = True, extra: Sequence[Binding] = ()) -> None:
        self.timeline = timeline
        self.notice = ""
        self.caption = ""
        """Whose knowledge is shown, if not a spectator's."""
        self.playing = False
        self.done = False
        self._live = live
        self._bindings = [*extra, *self._own_bindings()]
        self._page: Page | None = None
        self._opened_by = ""
        self._near: int | None = None
        self._question: Question | None = None

    def press(self, key: str) -> None:
        self.notice = ""
        if self._question and key in ("enter", "escape"):
            question, self._question = self._question, None
            if key == "enter":
                question.answer()
        elif self._question:
            self._question.edit(key)
        elif self._page and self._page.press(key):
            pass
        elif self._page and key in ("escape", "enter", "q", self._opened_by):
            self._page = None
        elif action := next((each.actions[key] for each in self._bindings if key in each.actions), None):
            page, self.playing = self._page, self.playing and key == " "
            action()
            self._opened_by = self._opened_by if self._page is page else key

    def ask(self, label: str, then: Callable[[str], object]) -> None:
        """Take a line of text. Esc drops it."""
        self._question = Question(label, then, str.isprintable)

    def ask_number(self, label: str, then: Callable[[int], object]) -> None:
        self._question = Question(label, lambda typed: typed and then(int(typed)), _NUMBER.fullmatch)

    def open(self, page: Page) -> None:
        self._page, self._opened_by = page, ""

    def tick(self) -> None:
        """One step of auto-play."""
        self.timeline.step(1)
        self.playing = not self.timeline.at_end

    def draw(self, width: int, height: int) -> Block:
        """Exactly `height` lines, none wider than `width`."""
        if not self.timeline.frames:
            return filled([QUIET(" Waiting for the game to start. Press q to leave.").clip(width)], height)
        scene = Scene(self.timeline.frame.view, self._near)
        footer = self._footer(scene, width, height)
        draw_body = self._page.draw if self._page else draw_table
        body = draw_body(scene, self.timeline.log, width, max(0, height - 1 - len(footer)))
        return [line.clip(width) for line in [bars.turn_bar(scene, width), *body, *footer][-height:]]

    def _footer(self, scene: Scene, width: int, height: int) -> Block:
        status = self._question.draw(width) if self._question else self._place() + self._status(scene)
        keys = self._hints()
        if height < _TALL_ENOUGH_FOR_KEY_LINE:
            return [spread(status, bars.hints(keys, width - status.width - 2), width)]
        hints = bars.hints(keys, width - 1)
        legend = bars.hints(_LEGEND, width)
        roomy = not self._page and legend.width + hints.width + 3 <= width
        return [status, spread(" " + legend if roomy else EMPTY, hints, width)]

    def _status(self, scene: Scene) -> Text:
        return " " + BOLD(self.notice) if self.notice else bars.status(scene, self.timeline.frame)

    def _place(self) -> Text:
        timeline = self.timeline
        if self._live and timeline.at_end:
            return EMPTY
        label = "PLAYING" if self.playing else "PAST" if self._live else "REPLAY"
        caption = f", {self.caption}" if self.caption else ""
        return NOTICE(f" {label} {timeline.position + 1}/{len(timeline.frames)}{caption} ") + " "

    def _hints(self) -> Sequence[tuple[str, str]]:
        if self._question:
            return self._question.hints
        if self._page:
            return self._page.hints
        keys = [(binding.label, binding.hint) for binding in self._bindings if binding.hint]
        if self._live and self.timeline.at_end:
            return keys
        keys = [hint for hint in keys if hint[0] != "←→"]
        moves = [("←→", "step"), ("[]", "turn"), ("Space", "pause" if self.playing else "play")]
        return [*moves, *keys, ("n", "now")] if self._live else [*moves, *keys]

    def _own_bindings(self) -> list[Binding]:
        line = self.timeline
        steps = {"left": lambda: line.step(-1), "right": lambda: line.step(1)}
        ends = {"home": lambda: line.go(0), "end": line.to_end, "n": line.to_end}
        present = {"escape": line.to_end} if self._live else {}
        return [
            self._opens("i", "inspect any card", lambda: Browser("CARDS", browser.everything), "inspect"),
            self._opens("g", "graveyards and exile", lambda: Browser("GRAVEYARDS", browser.graveyards), "graves"),
            self._opens("s", "the whole stack", lambda: Browser("STACK", browser.stack)),
            self._opens("c", "all attacks and blocks", pages.combat_page),
            self._opens("e", "active effects", pages.effects_page),
            self._opens("l", "the log", pages.log_page, "log", also=("up", "pgup")),
            Binding("←→", "a step back or forward", steps, "rewind"),
            Binding("[ ]", "a turn back or forward", {"[": line.turn_back, "]": line.turn_forward}),
            Binding("t", "go to a turn by number", {"t": lambda: self.ask_number("Go to turn:", self._go)}),
            Binding("Home End", f"the start; the {'present' if self._live else 'end'} (or n)", ends | present),
            Binding("Space", "play on from here, or pause", {" ": self._play_or_pause}),
            Binding("v", "view from the next seat", {"v": self._next_seat}),
            Binding("q", "close the page, or leave", {"q": self._leave}),
            self._opens("?", "this help", self._help, "help", also=("h",)),
        ]

    def _opens(
        self, key: str, meaning: str, page: Callable[[], Page], hint: str = "", also: Sequence[str] = ()
    ) -> Binding:
        return Binding(key, meaning, dict.fromkeys((key, *also), lambda: self.open(page())), hint)

    def _help(self) -> Page:
        return pages.help_page([(binding.label, binding.meaning) for binding in self._bindings])

    def _go(self, turn: int) -> None:
        if not self.timeline.to_turn(turn):
            self.notice = f"This game has had no turn {turn}."

    def _play_or_pause(self) -> None:
        self.playing = not self.playing and not self.timeline.at_end

    def _next_seat(self) -> None:
        if self.timeline.frames:
            scene = Scene(self.timeline.frame.view, self._near)
            self._near = (scene.far or [scene.near])[0].seat

    def _leave(self) -> None:
        self.done = True
