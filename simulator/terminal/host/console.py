"""What the game process's own terminal does, with or without line editing. All that it prints is public."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from simulator.commands.by_hand import USAGE
from simulator.inputs.text import plain
from simulator.protocol.frames import TableFrame
from simulator.table.help import VERBS
from simulator.terminal.loop import Loop
from simulator.terminal.wire import Request, Words

if TYPE_CHECKING:
    from simulator.table.table import Prompt, Table


class Console(ABC):
    """Takes lines to the table, from its own keyboard and from the hand terminals, until it is stopped."""

    def __init__(self, table: "Table", loop: Loop) -> None:
        self.table = table
        self.loop = loop
        self._holder: int | None = None
        self._prompt: Prompt | None = None

    @property
    def prompt(self) -> "Prompt":
        """Kept between lines, since it is drawn at every key."""
        self._prompt = self._prompt or self.table.prompt
        return self._prompt

    @abstractmethod
    def run(self) -> None:
        """Prompt and read until the loop is stopped."""

    @abstractmethod
    def print(self, text: str, style: str = "") -> None:
        """Show lines above the prompt."""

    @abstractmethod
    def moved_on(self) -> None:
        """A hand terminal has been heard, so the prompt may be out of date."""

    def echo(self, frame: TableFrame) -> None:
        for line in frame.log:
            text = plain(line.text)
            self.print(f"-- {text} --" if line.heading else f"  {text}", "heading" if line.heading else "")

    def answer(self, request: Request) -> Words:
        if not 1 <= request.seat <= len(self.table.names):
            return Words()
        if request.line is None:
            return self.words(request.seat)
        self.submit(request.line, request.seat)
        self.moved_on()
        return Words()

    def words(self, seat: int | None = None) -> Words:
        return Words(
            (*VERBS, *(USAGE if self.table.session.opening.manual else ())), tuple(self.table.completions(seat))
        )

    def submit(self, line: str, seat: int | None = None) -> str:
        """The table's public reply."""
        if self.loop.stopped:
            return ""
        self._prompt = None
        try:
            reply = self.table.submit(line, seat)
        except OSError:  # The game's files can't be written, so it must stop.
            raise
        except Exception as error:
            self.print(self.table.survive(error), "message")
            return ""
        if reply.quit:
            self.loop.stop()
        return reply.text.rstrip() if seat is None else ""

    def handover(self) -> str | None:
        """Who should look away, if the keyboard has gone to another person since the last call."""
        seat, people = self.prompt.seat, self.table.human_seats
        if seat is None or seat == self._holder or seat not in people or len(people) < 2:
            return None
        self._holder = seat
        other, *more = (self.table.names[other - 1] for other in people if other != seat)
        return plain(f"{'Others' if more else other}, look away.")

    def task(self) -> str:
        prompt = self.prompt
        return plain(prompt.task if prompt.seat is None else f"{prompt.name}: {prompt.task}")

    def caret(self) -> str:
        prompt = self.prompt
        return "> " if prompt.seat is None else f"{plain(prompt.name)}> "
