"""Everything above the hand terminal's prompt: a title, the page as far as it fits, and the question."""

from simulator.inputs.text import plain
from simulator.terminal.hand import sheet
from simulator.terminal.hand.rows import Rank, Row, fit
from simulator.terminal.hand.seat import Seat

_NOT_RUNNING = "The game is not running. This terminal picks up again on `mtgsim resume`."
_ROWS_OF_A_LONG_MESSAGE = 8


class HandScreen:
    def __init__(self, seat: Seat) -> None:
        self.notice = ""
        """A word from this terminal itself, such as the choices of a completion."""
        self._seat = seat
        self._message_put_away = False
        self._top: int | None = None
        """The first row shown while the whole page is being scrolled; None while it is compacted to fit."""
        self._first_hidden: int | None = None
        self._room = 1

    @property
    def shows_hand(self) -> bool:
        return not self._seat.covered and self._seat.private is not None

    @property
    def is_reading(self) -> bool:
        """Whether scrolling, or a long message such as the help, has taken the place of the usual screen."""
        return self._top is not None or self._message().count("\n") >= _ROWS_OF_A_LONG_MESSAGE

    def rows(self, width: int, height: int) -> list[Row]:
        seat, text_width = self._seat, width - 1  # A column is kept for the mark on a row that is cut short.
        if seat.private and self.shows_hand:
            title = seat.private.page.title
            body = sheet.body(seat.private, self.notice or self._message(), text_width)
            foot = sheet.question(seat.private, text_width)
        else:
            title = f"{plain(seat.name)}'s hand{', covered' if seat.covered else ''}"
            body, foot = sheet.curtain(seat, text_width), []
        if seat.public and not seat.running:
            result = foot if seat.public.view.outcome else []
            foot = result or sheet.text_rows(_NOT_RUNNING, "message", text_width)
        foot = foot[: max(1, height - 3)]
        self._room = max(0, height - len(foot) - 2)
        shown = self._window(body)
        blank = [Row("")] * (self._room - len(shown))
        return [self._title(title, width), *shown, *blank, self._divider(body, text_width), *foot][-height:]

    def page_down(self) -> None:
        if self._top is not None:
            self._top += max(1, self._room - 1)
        elif self._first_hidden is not None:
            self._top = max(0, self._first_hidden - 2)

    def page_up(self) -> None:
        if self._top is None:
            self._top = None if self._first_hidden is None else 0
        else:
            self._top = max(0, self._top - max(1, self._room - 1)) if self._top else None

    def go_back(self) -> None:
        self._top, self._message_put_away, self.notice = None, True, ""

    def start_afresh(self) -> None:
        """The log has a new page or message."""
        self._top, self._message_put_away, self.notice = None, False, ""

    def _message(self) -> str:
        messages = self._seat.private.messages if self._seat.private else ()
        return messages[-1] if messages and not self._message_put_away else ""

    def _window(self, body: list[Row]) -> list[Row]:
        shown, self._first_hidden = fit(body, self._room)
        if self._top is None or self._first_hidden is None:
            self._top = None
            return shown
        self._top = min(self._top, len(body) - self._room)
        return body[self._top : self._top + self._room]

    def _title(self, title: str, width: int) -> Row:
        keys = "Tab covers it " if self._seat.has_curtain and not self._seat.covered else ""
        return Row(f" {title} ".ljust(width - len(keys)) + keys, "title")

    def _divider(self, body: list[Row], width: int) -> Row:
        if self._top is not None:
            keys = [f"rows {self._top + 1}-{self._top + self._room} of {len(body)}", "PgUp, PgDn"]
        else:
            matters = self._first_hidden is not None and body[self._first_hidden].rank < Rank.ASIDE
            keys = ["PgDn: more"] if matters else []
        if self.is_reading:
            keys.append("Enter: back")
        return Row((f" {'   '.join(keys)} ──" if keys and self.shows_hand else "").rjust(width, "─"), "rule")
