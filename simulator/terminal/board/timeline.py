"""A game's frames, and a place among them. It doesn't care where they come from."""

from collections.abc import Iterable

from simulator.protocol.frames import TableFrame
from simulator.protocol.views import LogLine


class Timeline:
    """While it is at the last frame it moves along with new ones. Anywhere else it stays put."""

    def __init__(self, frames: Iterable[TableFrame] = ()) -> None:
        self.position = 0
        self._fill(frames)

    @property
    def frame(self) -> TableFrame:
        return self.frames[self.position]

    @property
    def log(self) -> list[LogLine]:
        """All that had happened by this frame."""
        return self._log[: self._log_ends[self.position]]

    @property
    def at_end(self) -> bool:
        return self.position >= len(self.frames) - 1

    def extend(self, frames: Iterable[TableFrame]) -> None:
        following = self.at_end
        for frame in frames:
            if not self.frames or frame.view.turn != self.frames[-1].view.turn:
                self._turn_starts.append(len(self.frames))
            self.frames.append(frame)
            self._log += frame.log
            self._log_ends.append(len(self._log))
        if following:
            self.to_end()

    def swap(self, frames: Iterable[TableFrame]) -> None:
        """The same game from another viewpoint, at the same place."""
        position = self.position
        self._fill(frames)
        self.go(position)

    def go(self, position: int) -> None:
        self.position = max(0, min(position, len(self.frames) - 1))

    def step(self, frames: int) -> None:
        self.go(self.position + frames)

    def to_end(self) -> None:
        self.go(len(self.frames))

    def turn_back(self) -> None:
        """To the start of this turn, or from there to the start of the one before."""
        self.go(max((start for start in self._turn_starts if start < self.position), default=0))

    def turn_forward(self) -> None:
        self.go(min((start for start in self._turn_starts if start > self.position), default=len(self.frames)))

    def to_turn(self, turn: int) -> bool:
        """To the start of a turn, if there was such a turn. If it was undone and begun again, to the last."""
        starts = [start for start in self._turn_starts if self.frames[start].view.turn == turn]
        begun = [start for start in starts if start == 0 or self.frames[start - 1].view.turn < turn]
        if starts:
            self.go((begun or starts)[-1])
        return bool(starts)

    def _fill(self, frames: Iterable[TableFrame]) -> None:
        self.frames: list[TableFrame] = []
        self._log: list[LogLine] = []
        self._log_ends: list[int] = []
        self._turn_starts: list[int] = []
        self.extend(frames)
