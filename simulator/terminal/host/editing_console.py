"""The shared prompt at a real terminal, with line editing, history and completion."""

from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from simulator.inputs.text import plain, plain_lines
from simulator.terminal.editing import STYLE, complete_line, drop_typed_ahead, run_until, terminal_output
from simulator.terminal.host.console import Console, silence_output
from simulator.terminal.host.pane import Pane
from simulator.terminal.private.page import wrap

if TYPE_CHECKING:
    from simulator.table.table import Table


class EditingConsole(Console):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._pane = Pane.of_launcher()
        self._look_away = ""
        self._session: PromptSession[None] = PromptSession(
            self._message,
            key_bindings=self._keys(),
            style=STYLE,
            erase_when_done=True,
            include_default_pygments_style=False,
            output=terminal_output(),
        )
        self._app = self._session.app
        if pane := self._pane:
            self._app.after_render += lambda app: pane.hold_size(app.output.get_size().rows)

    async def run(self) -> None:
        self._note_handover()
        self._fit()
        await run_until(self._app, self.stopped)

    def print(self, text: str, style: str = "") -> None:
        output = self._app.output
        try:
            if self._app.is_running:
                self._app.renderer.erase()
            output.set_attributes(STYLE.get_attrs_for_style_str(f"class:{style}"), self._app.color_depth)
            output.write("\r\n".join(self._wrapped(plain_lines(text))))
            output.reset_attributes()
            output.write("\r\n")
            output.flush()
        except OSError:  # The terminal has closed.
            silence_output()
        self._app.invalidate()

    def moved_on(self) -> None:
        self._note_handover()
        self._fit()
        self._app.invalidate()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter")
        def _enter(event: KeyPressEvent) -> None:
            text = event.current_buffer.text
            event.current_buffer.reset(append_to_history=True)
            if self._pane and self._pane.hides_board and not text.strip():
                self._fit()
                return
            for line in text.splitlines() or [""]:  # Several, if pasted.
                if not self._take(line):
                    break

        @keys.add("tab")
        def _complete(event: KeyPressEvent) -> None:
            if choices := complete_line(event.current_buffer, self.words()):
                self._fit(choices)
                self.print(choices)

        # A search of the history has a line and a memory of its own, which a handover would not clear.
        for key in ("c-r", "c-s"):
            keys.add(key)(lambda _: None)

        @keys.add("c-c")
        def _clear_or_leave(event: KeyPressEvent) -> None:
            if not event.current_buffer.text:
                self.stopped.set()
            event.current_buffer.reset()

        return keys

    def _take(self, line: str) -> bool:
        """Whether the same person still has the keyboard afterwards."""
        self._look_away = ""
        self.print(self.caret() + plain(line))
        reply = self.submit(line)
        handed_over = self._note_handover()
        self._fit(reply)
        if reply:
            self.print(reply, "message" if "\n" not in reply else "")
        return not handed_over

    def _note_handover(self) -> bool:
        look_away = self.handover()
        if look_away:
            self._look_away = look_away
            if self._app.is_running:
                self._session.default_buffer.history = InMemoryHistory()
                drop_typed_ahead(self._app)
        return look_away is not None

    def _fit(self, reply: str = "") -> None:
        if self._pane and not self.stopped.is_set():
            prompt = "".join(fragment[1] for fragment in self._question())
            self._pane.fit(len(self._wrapped(f"{reply}\n{prompt}".lstrip("\n"))))

    def _message(self) -> StyleAndTextTuples:
        if self._pane and self._pane.hides_board:
            return [("class:hint", "Enter alone goes back to the board.\n"), ("class:caret", self.caret())]
        return self._question()

    def _question(self) -> StyleAndTextTuples:
        hint = self._wrapped(plain_lines(self.prompt.hint)) if self.prompt.hint else []
        look_away = [("class:title", self._look_away), ("", " ")] if self._look_away else []
        task = self._wrapped(self.task(), taken=sum(len(text) for _, text in look_away))
        return [
            *look_away,
            *(("class:question", f"{line}\n") for line in task),
            *(("class:hint", f"{line}\n") for line in hint),
            ("class:caret", self.caret()),
        ]

    def _wrapped(self, text: str, taken: int = 0) -> list[str]:
        width = self._app.output.get_size().columns - 1 - taken
        return [row for line in text.split("\n") for row in wrap(line, width, 0, 2) or [""]]
