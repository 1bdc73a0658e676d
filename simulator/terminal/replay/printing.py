"""A replay as plain text, for a pipe or a file."""

from collections.abc import Iterator

from simulator.inputs.text import plain
from simulator.terminal.board.picture import draw_frame
from simulator.terminal.board.timeline import Timeline


def story(timeline: Timeline) -> Iterator[str]:
    """The whole log. The number of each moment stands beside the first thing that led to it."""
    width = len(str(len(timeline.frames)))
    for number, frame in enumerate(timeline.frames, start=1):
        for index, line in enumerate(frame.log):
            text = f"-- {line.text} --" if line.heading else f"  {line.text}"
            yield f"{'' if index else number:>{width}} {plain(text)}"


def picture(timeline: Timeline, width: int, *, with_log: bool) -> Iterator[str]:
    yield f"Moment {timeline.position + 1} of {len(timeline.frames)}"
    for line in draw_frame(timeline.frame, timeline.log if with_log else (), width):
        yield str(line).rstrip()
