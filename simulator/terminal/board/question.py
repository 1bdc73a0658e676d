"""A line that is being typed at the bottom of the screen."""

from collections.abc import Callable

from simulator.terminal.board.styles import BOLD
from simulator.terminal.board.text import PLAIN, Text


class Question:
    hints = (("Enter", "done"), ("Esc", "cancel"))

    def __init__(self, label: str, then: Callable[[str], object], fits: Callable[[str], object]) -> None:
        """`fits` says whether something may be typed."""
        self._label, self._then, self._fits = label, then, fits
        self._typed = ""

    def edit(self, key: str) -> None:
        if key == "backspace":
            self._typed = self._typed[:-1]
        elif len(key) == 1 and self._fits(self._typed + key):
            self._typed += key

    def answer(self) -> None:
        self._then(self._typed)

    def draw(self, width: int) -> Text:
        """The end of what is typed always shows."""
        typed = BOLD(f"{self._typed[-max(1, width // 2) :]}_")
        return PLAIN(f" {self._label}").clip(width - typed.width - 1) + " " + typed
