"""A table of three or four: two players across the lane, and the others on the near side. Turns go clockwise."""

from simulator.protocol.views import PlayerView
from simulator.terminal.board import rows
from simulator.terminal.board.blocks import Block, beside, filled
from simulator.terminal.board.cards import CardSize, card_rows
from simulator.terminal.board.combat import Lane
from simulator.terminal.board.players import banners, known_cards, mana_line
from simulator.terminal.board.scene import Scene
from simulator.terminal.board.styles import FAINT
from simulator.terminal.board.text import EMPTY

_NARROWEST_CELL = 32
_CARD_WIDTHS = range(27, 19, -1)
_CARD_BODIES = range(6, 0, -1)
_TALL_ENOUGH_FOR_CARDS = 22


class _Cell:
    """One player's part of the table."""

    def __init__(self, scene: Scene, player: PlayerView, width: int) -> None:
        self._scene, self._cards, self.width = scene, scene.standing(player), width
        top, mana = banners(scene, player, width), mana_line(player, width)
        self.edge, self._bare_edge = [*top, *known_cards(player, width, 1), mana], [*top, mana]
        self._drawings = list(rows.ever_tighter(scene, self._cards, width))
        roomy, *_, listed, packed, _ = map(len, self._drawings)
        self._named = min(packed, listed)
        self.needs = [
            *(len(self._bare_edge) + lines for lines in (bool(self._cards), self._named)),
            *(len(self.edge) + lines for lines in (listed, roomy)),
        ]
        """Its height: at the least, with some of every name, with a line for each kind of card, and in full."""

    def as_cards(self, height: int, body: int) -> list[Block] | None:
        shapes = (CardSize(width, body) for width in _CARD_WIDTHS)
        shape = min(shapes, key=lambda each: each.rows(len(self._cards), self.width))
        room = height - len(self.edge)
        if shape.least_height(len(self._cards), self.width) > room:
            return None
        drawn = card_rows(self._scene, self._cards, self.width, shape)
        return drawn if sum(map(len, drawn)) <= room else None

    def draw(self, height: int, body: int | None, *, far: bool) -> Block:
        """The banner is at the edge of the screen, and the creatures are next to the lane.

        The command zone and the known cards give way before the names of permanents do.
        """
        cards = body and self.as_cards(height, body)
        edge = self.edge if cards or len(self.edge) + self._named <= height else self._bare_edge
        room = height - len(edge)
        if cards:
            side = [line for row in cards[:: -1 if far else 1] for line in row]
        elif (fitting := next((each for each in self._drawings if len(each) <= room), None)) is not None:
            side = fitting
        else:
            side = rows.bare(self._scene, rows.grouped(self._scene, self._cards), self.width, room)
        if far:
            return edge + [EMPTY] * (room - len(side)) + side
        return filled(side, room) + edge[1:] + edge[:1]


def draw_grid(scene: Scene, lane: Lane, width: int, wanted: int, most: int) -> Block | None:
    """From `wanted` to `most` lines, or None if the window is too small for any."""
    if width < 2 * _NARROWEST_CELL + 1:
        return None
    sides = [_cells(scene, scene.far[:2], width), _cells(scene, [scene.near, *scene.far[2:]], width)]
    least, named, listed, roomy = ([max(cell.needs[n] for cell in side) for side in sides] for n in range(4))
    if sum(least) >= most:
        return None
    combat = lane.full()
    if sum(named) + len(combat) > most:
        combat = lane.merged(max(most - sum(named), min(most // 4, most - sum(least))))
    room = min(max(wanted - len(combat), sum(listed)), most - len(combat))
    heights = _shared(room, least, named, listed, roomy)
    placed = [(cell, height) for side, height in zip(sides, heights, strict=True) for cell in side]
    body = _card_body(placed) if wanted >= _TALL_ENOUGH_FOR_CARDS else None
    far, near = (
        beside([cell.draw(height, body, far=side is sides[0]) for cell in side], [c.width for c in side], FAINT("│"))
        for side, height in zip(sides, heights, strict=True)
    )
    return far + combat + near


def _cells(scene: Scene, players: list[PlayerView], width: int) -> list[_Cell]:
    widths = (width // 2, width - width // 2 - 1) if players[1:] else (width,)
    return [_Cell(scene, player, each) for player, each in zip(players, widths, strict=True)]


def _shared(room: int, least: list[int], *wishes: list[int]) -> list[int]:
    """Each spare line goes to the shorter of the sides that lack one for the most modest wish."""
    heights = list(least)
    for wish in (*wishes, [room] * len(least)):
        while sum(heights) < room and (short := [side for side, each in enumerate(wish) if heights[side] < each]):
            heights[min(short, key=heights.__getitem__)] += 1
    return heights


def _card_body(placed: list[tuple[_Cell, int]]) -> int | None:
    """One size for all who have room for cards at all. A crowded side is drawn as rows."""
    able = [(cell, height) for cell, height in placed if cell.as_cards(height, _CARD_BODIES[-1])]
    return next((body for body in _CARD_BODIES if all(cell.as_cards(height, body) for cell, height in able)), None)
