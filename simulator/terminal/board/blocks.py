"""Putting lines of text together."""

from collections.abc import Iterable, Sequence

from simulator.terminal.board.styles import FAINT
from simulator.terminal.board.text import EMPTY, PLAIN, Style, Text

Block = list[Text]


def spread(left: Text, right: Text, width: int, fill: str = " ", style: Style = PLAIN) -> Text:
    """One text at each end of a line. The right one gives way first."""
    left = left.clip(width)
    right = right.clip(width - left.width - 1)
    return left + style(fill * (width - left.width - right.width)) + right


def rule(width: int, title: Text = EMPTY, aside: Text = EMPTY, style: Style = FAINT, line: str = "─") -> Text:
    """A line across, with a title near its left end and an aside near its right."""
    left = style(line) + " " + title + " " if title else EMPTY
    right = " " + aside + " " + style(line) if aside else EMPTY
    return spread(left, right, width, line, style)


def first_fitting(width: int, *choices: Text) -> Text:
    """The first choice that fits, or else the last, cut short."""
    return next((choice for choice in choices if choice.width <= width), choices[-1].clip(width))


def beside(blocks: Sequence[Block], widths: Sequence[int], gap: Text = EMPTY) -> Block:
    """Blocks as columns."""
    height = max(map(len, blocks), default=0)
    columns = [[line.fit(w) for line in filled(b, height)] for b, w in zip(blocks, widths, strict=True)]
    return [gap.join(row) for row in zip(*columns, strict=True)]


def filled(block: Block, height: int) -> Block:
    """Exactly `height` lines."""
    return (block + [EMPTY] * (height - len(block)))[: max(0, height)]


def indented(block: Iterable[Text], margin: int = 1) -> Block:
    return [" " * margin + line for line in block]


def shortened(block: Block, height: int, width: int) -> Block:
    """At most `height` lines, the last with an ellipsis if more would follow."""
    if len(block) <= height or height < 1:
        return block[: max(0, height)]
    return [*block[: height - 1], (block[height - 1] + FAINT("…")).clip(width)]


def flow(items: Iterable[Text], width: int, gap: int) -> list[list[Text]]:
    """Items dealt into rows, as words are into lines."""
    rows: list[list[Text]] = []
    used = width
    for item in items:
        if used + gap + item.width > width:
            rows.append([])
            used = -gap
        rows[-1].append(item.clip(width))
        used += gap + item.width
    return rows
