"""The use of prompt_toolkit that the shared prompt and the hand's prompt have in common."""

import asyncio
import sys
import termios
from contextlib import suppress

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.document import Document
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import Style

from simulator.terminal.completion import complete
from simulator.terminal.wire import Words

# Middle tones, which can be read on a dark background and on a light one.
_GREEN, _TEAL, _AMBER, _BLUE = "#00af00", "#0087af", "#d75f00", "#5f87d7"
STYLE = Style.from_dict(
    {
        "title": "bold reverse",
        "heading": "bold",
        "rule": _BLUE,
        "playable": "bold",
        "playable label": _GREEN,
        "unplayable label": _AMBER,
        "detail": "#808080",
        "message": _AMBER,
        "question": f"bold {_GREEN}",
        "waiting": "bold",
        "hint": _TEAL,
        "caret": f"bold {_GREEN}",
        "mana-w": "#af8700",
        "mana-u": "#0087ff",
        "mana-b": "#af5fd7",
        "mana-r": "#ff0000",
        "mana-g": _GREEN,
    }
)


def terminal_output() -> Vt100_Output:
    """Standard output, never asked where its cursor is: a terminal that doesn't answer means a wait."""
    output = Vt100_Output.from_pty(sys.stdout, default_color_depth=ColorDepth.from_env())
    output.enable_cpr = False
    return output


def complete_line(line: Buffer, words: Words) -> str:
    """Complete at the cursor. Returns the choices that remain, as a line to show."""
    before, choices = complete(line.document.text_before_cursor, words)
    line.document = Document(before + line.document.text_after_cursor, len(before))
    return "; ".join(choices)


def drop_typed_ahead(app: Application[None]) -> None:
    """Forget the line being edited, what was cut from it, and every key that has not been acted on yet."""
    with suppress(termios.error):
        termios.tcflush(app.input.fileno(), termios.TCIFLUSH)
    app.input.flush_keys()
    app.key_processor.empty_queue()
    app.current_buffer.reset()
    app.clipboard = InMemoryClipboard()


async def run_until(app: Application[None], stopped: asyncio.Event) -> None:
    """Run the application until the event is set, or its input ends."""

    async def leave() -> None:
        await stopped.wait()
        if app.is_running and not app.is_done:
            app.exit()

    def start_waiting() -> None:
        app.create_background_task(leave())

    app.max_render_postpone_time = None
    app.terminal_size_polling_interval = None  # SIGWINCH tells of a resize.
    with suppress(EOFError, OSError, termios.error):  # Ctrl-D, or the terminal has closed.
        await app.run_async(pre_run=start_waiting, handle_sigint=False, set_exception_handler=False)
