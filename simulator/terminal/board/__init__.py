"""The battlefield terminal.

Drawing is pure: a view and a size go in, and lines of styled `Text` come out. `Screen` adds keys and pages,
over a `Timeline` of frames from any source. Only `display` and `paint` know of the terminal.
"""

from simulator.terminal.board.picture import draw_text

__all__ = ["draw_text"]
