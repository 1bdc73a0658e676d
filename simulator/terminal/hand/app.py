"""The full-screen hand terminal: its keys, its prompt, and keeping up with the game."""

import asyncio
from collections import deque

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import HSplit, Layout, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.processors import BeforeInput

from simulator.inputs.errors import InputError
from simulator.inputs.text import plain
from simulator.terminal.editing import STYLE, complete_line, drop_typed_ahead, run_until, terminal_output
from simulator.terminal.follow import Follower
from simulator.terminal.hand.colours import paint
from simulator.terminal.hand.screen import HandScreen
from simulator.terminal.hand.seat import Seat
from simulator.terminal.signals import stopping_on_signals
from simulator.terminal.wire import fetch_words, send_line

_PULSE_SECONDS = 2
"""How often to check that the game process lives, since a killed one writes nothing."""
_ESCAPE_SECONDS = 0.05
_UNHEARD = "That did not reach the game. Try again, or type it at the game's own prompt."


class HandApp:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._screen = HandScreen(seat)
        self._stopped = asyncio.Event()
        self._failure: InputError | None = None
        self._unsent: deque[str] = deque()
        self._sender: asyncio.Task[None] | None = None
        self._line = Buffer(multiline=False)
        self._app: Application[None] = Application(
            self._layout(), STYLE, key_bindings=self._keys(), full_screen=True, output=terminal_output()
        )
        self._app.ttimeoutlen = _ESCAPE_SECONDS

    async def run(self) -> None:
        loop, game_dir = asyncio.get_running_loop(), self._seat.game_dir
        files = (game_dir.player_log(self._seat.number), game_dir.feed)
        with stopping_on_signals(self._stopped.set), Follower(files, lambda: loop.call_soon_threadsafe(self._catch_up)):
            self._seat.catch_up()
            pulse = asyncio.create_task(self._take_pulse())
            await run_until(self._app, self._stopped)
            pulse.cancel()
        if self._failure:
            raise self._failure

    def _catch_up(self) -> None:
        was_covered, was_running, shown = self._seat.covered, self._seat.running, self._seat.private
        try:
            self._seat.catch_up()
        except InputError as error:
            self._failure = error
            self._stopped.set()
        if self._seat.covered and not was_covered:
            self._cover()
        if self._seat.private != shown:
            self._screen.start_afresh()
        # The log and the feed each report a change, and an open hand shows only what the log says.
        if self._seat.private != shown or self._seat.running != was_running or not self._screen.shows_hand:
            self._app.invalidate()

    async def _take_pulse(self) -> None:
        while True:
            await asyncio.sleep(_PULSE_SECONDS)
            if self._seat.game_dir.is_running() != self._seat.running:
                self._catch_up()

    async def _send(self) -> None:
        """One line at a time, so that the curtain can fall between two of them."""
        while self._unsent:
            try:
                await send_line(self._seat.game_dir, self._seat.number, self._unsent.popleft())
            except OSError:
                self._screen.notice = _UNHEARD if self._seat.game_dir.is_running() else ""
                self._unsent.clear()
                self._app.invalidate()
            self._catch_up()

    def _cover(self) -> None:
        self._seat.covered = True
        self._unsent.clear()
        self._screen.go_back()
        drop_typed_ahead(self._app)

    def _layout(self) -> Layout:
        def page() -> StyleAndTextTuples:
            size = self._app.output.get_size()
            return paint(self._screen.rows(size.columns, size.rows - 1))

        def caret() -> StyleAndTextTuples:
            return [("class:caret", f" {plain(self._seat.name)}> " if self._screen.shows_hand else "")]

        prompt = Window(BufferControl(self._line, input_processors=[BeforeInput(caret)]), height=1)
        return Layout(HSplit([Window(FormattedTextControl(page)), prompt]), prompt)

    def _keys(self) -> KeyBindings:
        keys, seat, line = KeyBindings(), self._seat, self._line
        hidden = Condition(lambda: not self._screen.shows_hand)
        empty = Condition(lambda: not line.text)

        # Behind the curtain no key edits the line or brings back its history.
        for key in Keys:
            keys.add(key, filter=hidden, eager=key != Keys.Any)(lambda _: None)

        @keys.add("tab", filter=empty & Condition(lambda: seat.has_curtain), eager=True)
        def _draw_curtain(_: KeyPressEvent) -> None:
            if seat.covered:
                seat.covered = False
            else:
                self._cover()

        @keys.add("tab", filter=~hidden)
        def _complete(_: KeyPressEvent) -> None:
            self._screen.notice = complete_line(line, fetch_words(seat.game_dir, seat.number))

        @keys.add("enter", filter=~hidden)
        def _enter(_: KeyPressEvent) -> None:
            self._screen.notice = ""
            if self._screen.is_reading and not line.text:  # This Enter is not meant as a pass.
                self._screen.go_back()
                return
            self._unsent.extend(line.text.splitlines() or [""])  # Several, if pasted.
            line.reset(append_to_history=True)
            if self._sender is None or self._sender.done():
                self._sender = self._app.create_background_task(self._send())

        @keys.add("escape", filter=~hidden, eager=True)
        def _back(_: KeyPressEvent) -> None:
            self._screen.go_back()

        @keys.add("c-c", eager=True)
        @keys.add("c-d", filter=empty, eager=True)
        def _clear_or_leave(_: KeyPressEvent) -> None:
            if not line.text:
                self._stopped.set()
            line.reset()

        keys.add("pagedown", filter=~hidden)(lambda _: self._screen.page_down())
        keys.add("pageup", filter=~hidden)(lambda _: self._screen.page_up())
        return keys
