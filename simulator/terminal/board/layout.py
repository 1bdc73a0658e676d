"""Fitting the table to the window.

Cards are drawn as cards where there is room. As it runs out they become rows, the rows lose their reminders,
the log shrinks, identical permanents are grouped, and at last some are only counted. Life, open mana and the
top of the stack always stay.
"""

from collections.abc import Callable, Iterator, Sequence

from simulator.protocol.views import CardView, LogLine, PlayerView
from simulator.terminal.board import rows
from simulator.terminal.board.blocks import Block, beside, filled
from simulator.terminal.board.cards import CardSize, card_rows
from simulator.terminal.board.combat import Lane
from simulator.terminal.board.grid import draw_grid
from simulator.terminal.board.panels import shelf, sidebar, stack_panel
from simulator.terminal.board.players import absentees, banner, known_cards, mana_line, mana_piles, summary
from simulator.terminal.board.scene import Scene
from simulator.terminal.board.styles import ATTACK
from simulator.terminal.board.text import EMPTY

_WIDE_ENOUGH_FOR_SIDEBAR = 112
_TALL_ENOUGH_FOR_CARDS = 19
_TALL_ENOUGH_FOR_ABSENTEES = 12
_LANE_RESERVE = 4
"""Lines kept for combat, so that the cards don't change size with every attack."""
_SMALLEST_LOG = 3
_CARD_WIDTHS = range(27, 19, -1)
_CARD_BODIES = range(7, 0, -1)


def draw_table(scene: Scene, log: Sequence[LogLine], width: int, height: int) -> Block:
    """Exactly `height` lines."""
    if scene.gone and height > _TALL_ENOUGH_FOR_ABSENTEES:
        return absentees(scene, width) + _draw_seated(scene, log, width, height - 1)
    return _draw_seated(scene, log, width, height)


def _draw_seated(scene: Scene, log: Sequence[LogLine], width: int, height: int) -> Block:
    if width >= _WIDE_ENOUGH_FOR_SIDEBAR:
        side = min(56, width * 3 // 10)
        if field := _battlefield(scene, width - side, height, height):
            return beside([field, sidebar(scene, log, side, height)], [width - side, side])
    else:
        least = min(max(_SMALLEST_LOG, 1 + len(scene.view.stack)), max(2, height // 3))
        wanted = max(least, height // 4 + 1, min(len(stack_panel(scene, width // 2)), height // 3))
        if field := _battlefield(scene, width, height - wanted, height - least):
            return field + shelf(scene, log, width, height - len(field))
    lines = [summary(scene, player) for player in (*scene.far, scene.near)]
    return filled(lines + shelf(scene, log, width, max(2, height - len(lines))), height)


def arrange(edges: list[Block], sides: list[Block], lane: Block, height: int = 0) -> Block:
    """The players facing each other across the lane, which stays as near the middle as it can.

    `edges` and `sides` have a block for each far player, then the near one. An edge starts with its banner.
    """
    *far, (near_edge, near_side) = zip(edges, sides, strict=True)
    above = [line for edge, side in far for line in edge + side]
    below = near_side + near_edge[1:] + near_edge[:1]
    if lane[1:] and (not height or len(above) + len(lane) + len(below) < height):
        lane = [*lane, ATTACK("─" * lane[0].width)]
    spare = max(0, height - len(above) - len(lane) - len(below))
    gap = min(spare, max(0, (spare + len(below) - len(above)) // 2))
    split = len(above) - len(far[-1][1]) if far else 0
    above[split:split] = [EMPTY] * gap
    below[len(near_side) : len(near_side)] = [EMPTY] * (spare - gap)
    return above + lane + below


def _battlefield(scene: Scene, width: int, wanted: int, most: int) -> Block | None:
    """From `wanted` to `most` lines, or None if the window is too small for any."""
    lane = Lane(scene, width)
    if scene.far[1:] and (field := draw_grid(scene, lane, width, wanted, most)):
        return field
    if wanted >= _TALL_ENOUGH_FOR_CARDS and (field := _as_cards(scene, lane, width, wanted)):
        return field
    return _as_rows(scene, lane, width, wanted, most)


def _as_cards(scene: Scene, lane: Lane, width: int, height: int) -> Block | None:
    players, combat = [*scene.far, scene.near], lane.full()
    heads = [[banner(scene, player, width), *known_cards(player, width, 3)] for player in players]
    piled = [head + mana_piles(player, width) for head, player in zip(heads, players, strict=True)]
    lined = [[*head, mana_line(player, width)] for head, player in zip(heads, players, strict=True)]
    standing = [scene.standing(player) for player in players]
    room = height - max(len(combat), _LANE_RESERVE)
    for shape in _card_sizes(standing, width):
        edges = piled if shape.body >= 3 else lined
        left = room - sum(map(len, edges))
        if sum(shape.least_height(len(cards) or 1, width) for cards in standing) > left:
            continue
        drawn = [card_rows(scene, cards, width, shape) for cards in standing]
        # Creatures come first, so the far side's rows are reversed to bring them next to the lane.
        sides = [[line for row in side[:: 1 if side is drawn[-1] else -1] for line in row] for side in drawn]
        if sum(map(len, sides)) <= left:
            return arrange(edges, sides, combat, height)
    return None


def _card_sizes(standing: list[list[CardView]], width: int) -> list[CardSize]:
    """Ever shorter, at the widest of the widths that need the fewest rows."""

    def rows_needed(card_width: int) -> int:
        return sum(CardSize(card_width, 0).rows(len(cards), width) for cards in standing)

    return [CardSize(min(_CARD_WIDTHS, key=rows_needed), body) for body in _CARD_BODIES]


class _Section:
    """A part of the table, which can be drawn in ever tighter ways and at last cut to a height."""

    def __init__(self, drawings: Iterator[Block], cut: Callable[[int], Block]) -> None:
        self._drawings, self.cut = drawings, cut
        self.lines = next(drawings)
        self.tightest = False

    def tighten(self) -> None:
        drawing = next(self._drawings, None)
        self.tightest = drawing is None
        if drawing is not None and len(drawing) < len(self.lines):
            self.lines = drawing


def _as_rows(scene: Scene, lane: Lane, width: int, wanted: int, most: int) -> Block | None:
    players, known = [*scene.far, scene.near], 1 + wanted // 16
    edges = [[banner(scene, p, width), *known_cards(p, width, known), mana_line(p, width)] for p in players]
    sides = [_side(scene, player, width) for player in players]
    combat = _Section((draw() for draw in (lane.full, lane.merged)), lane.merged)
    sections, taken = [*sides, combat], sum(map(len, edges))
    for side in sorted(sides, key=lambda side: -len(side.lines)):
        if taken + _height(sections) > wanted:
            side.tighten()
    while taken + _height(sections) > most and (loose := [each for each in sections if not each.tightest]):
        max(loose, key=lambda section: len(section.lines)).tighten()
    heights = _shares([len(section.lines) for section in sections], most - taken)
    if heights is None:
        return None
    for section, height in zip(sections, heights, strict=True):
        if height < len(section.lines):
            section.lines = section.cut(height)
    return arrange(edges, [side.lines for side in sides], combat.lines, wanted)


def _side(scene: Scene, player: PlayerView, width: int) -> _Section:
    cards = scene.standing(player)
    return _Section(
        rows.ever_tighter(scene, cards, width),
        lambda height: rows.bare(scene, rows.grouped(scene, cards), width, height),
    )


def _height(sections: list[_Section]) -> int:
    return sum(len(section.lines) for section in sections)


def _shares(heights: list[int], room: int) -> list[int] | None:
    """The heights, with the tallest cut until all fit, or None if one would be left with nothing."""
    while sum(heights) > room:
        if max(heights) <= 1:
            return None
        heights[heights.index(max(heights))] -= 1
    return heights
