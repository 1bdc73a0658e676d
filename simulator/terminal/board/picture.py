"""The whole table at once, as tall as it needs to be: for printing, not for a window."""

from collections.abc import Sequence

from simulator.protocol.frames import TableFrame
from simulator.protocol.views import LogLine, View
from simulator.terminal.board.bars import status, turn_bar, verdict
from simulator.terminal.board.blocks import Block
from simulator.terminal.board.combat import Lane
from simulator.terminal.board.layout import arrange
from simulator.terminal.board.panels import effects_panel, log_panel, stack_panel
from simulator.terminal.board.players import absentees, banner, counted, known_cards, listing, mana_line
from simulator.terminal.board.rows import full_rows
from simulator.terminal.board.scene import Scene
from simulator.terminal.board.text import PLAIN

_LOG_HEIGHT = 9


def draw_text(view: View, width: int = 80) -> str:
    """A picture of a view, without colour. It needs no terminal."""
    scene = Scene(view)
    lines = _table(scene, width) + (verdict(scene, view.outcome).wrap(width) if view.outcome else [])
    return "\n".join(str(line.clip(width)).rstrip() for line in lines)


def draw_frame(frame: TableFrame, log: Sequence[LogLine], width: int) -> Block:
    """The table, the latest events and who must act."""
    scene = Scene(frame.view)
    recent = log_panel(log, width, _LOG_HEIGHT) if log else []
    return [line.clip(width) for line in _table(scene, width) + recent + status(scene, frame).wrap(width)]


def _table(scene: Scene, width: int) -> Block:
    edges, sides = [], []
    for player in (*scene.far, scene.near):
        edge = [banner(scene, player, width), *known_cards(player, width)]
        for label, cards in (("Grave", player.graveyard), ("Exile", player.exile)):
            edge += listing(label, PLAIN(counted(cards)), width) if cards else []
        edges.append([*edge, mana_line(player, width)])
        sides.append(full_rows(scene, scene.standing(player), width))
    field = arrange(edges, sides, Lane(scene, width).full())
    return [
        turn_bar(scene, width),
        *absentees(scene, width),
        *field,
        *stack_panel(scene, width),
        *effects_panel(scene, width),
    ]
