"""The stack, the effects that last, and the log."""

from collections.abc import Sequence
from functools import lru_cache

from simulator.protocol.views import CardView, LogLine
from simulator.terminal.board.blocks import Block, beside, filled, indented, rule, shortened
from simulator.terminal.board.cards import aims, whole_card
from simulator.terminal.board.scene import Scene
from simulator.terminal.board.styles import BOLD, FAINT, NOTE, QUIET, face, seat_style, with_mana
from simulator.terminal.board.text import EMPTY, SPACE, Text

_DIVIDER = FAINT("│")


def sidebar(scene: Scene, log: Sequence[LogLine], width: int, height: int) -> Block:
    """The panels one above another, for a wide window."""
    inner = width - 1
    lines = stack_cards(scene, inner)
    if len(lines) > height * 3 // 5:
        lines = stack_panel(scene, inner, height * 3 // 5)
    lines += effects_panel(scene, inner, min(height // 4, height - len(lines)))
    lines += log_panel(log, inner, height - len(lines))
    return [(FAINT("├") if str(line).startswith("─") else _DIVIDER) + line for line in filled(lines, height)]


def shelf(scene: Scene, log: Sequence[LogLine], width: int, height: int) -> Block:
    """The stack and effects beside the log, below the table."""
    if not scene.view.stack and not scene.view.effects:
        return filled(log_panel(log, width, height), height)
    left = width * 11 // 20 if width >= 70 else width
    lines = stack_panel(scene, left, height)
    lines = filled(lines + effects_panel(scene, left, height - len(lines)), height)
    if left == width:
        return lines
    right = width - left - 1
    return beside([lines, [FAINT("┬"), *[_DIVIDER] * (height - 1)], log_panel(log, right, height)], [left, 1, right])


def stack_cards(scene: Scene, width: int) -> Block:
    cards = [line for card in scene.view.stack for line in whole_card(scene, card, width - 1)]
    return [_stack_heading(scene, width), *indented(cards)] if cards else []


def stack_panel(scene: Scene, width: int, height: int | None = None) -> Block:
    """Everything on the stack with its targets, and as much text as there is room for, from the top down."""
    stack = scene.view.stack
    if not stack:
        return []
    entries = [_stack_entry(scene, card).wrap(width - 1, indent=3) for card in stack]
    texts = [indented(with_mana(card.text.replace("\n", " "), QUIET).wrap(width - 4), 3) for card in stack]
    room = sum(map(len, entries + texts)) if height is None else height - 1
    if sum(map(len, entries)) > room:
        entries = [[_brief_entry(scene, card, width - 1)] for card in stack[:room]]
    spare, lines = room - sum(map(len, entries)), []
    for card, entry, text in zip(stack, entries, texts, strict=False):
        shown = shortened(text, spare, width - 1) if card.text else []
        lines += entry + shown
        spare -= len(shown)
    return [_stack_heading(scene, width, left_out=len(stack) - len(entries)), *indented(lines)]


def effects_panel(scene: Scene, width: int, height: int | None = None) -> Block:
    lines = [line for effect in scene.view.effects for line in (NOTE("•") + " " + with_mana(effect)).wrap(width - 1, 2)]
    room = len(lines) if height is None else height - 1
    if not lines or room < 0:
        return []
    more = NOTE(f"all {len(scene.view.effects)} (e)") if len(lines) > room else EMPTY
    return [rule(width, BOLD("EFFECTS"), more), *indented(shortened(lines, room, width - 1))]


def log_panel(log: Sequence[LogLine], width: int, height: int) -> Block:
    """The end of the log."""
    if height < 2:
        return []
    lines: Block = []
    for entry in reversed(log[1 - height :]):
        lines[:0] = shortened(log_entry(entry, width), height - 1 - len(lines), width)
    return [rule(width, BOLD("LOG")), *lines]


@lru_cache(maxsize=16384)
def log_entry(entry: LogLine, width: int) -> Block:
    if entry.heading:
        style = BOLD if entry.seat is None else seat_style(entry.seat, bold=True)
        return indented(style(entry.text).wrap(width - 1))
    bullet = (FAINT if entry.seat is None else seat_style(entry.seat))("·")
    return indented((bullet + " " + with_mana(entry.text)).wrap(width - 1, indent=2))


def _stack_heading(scene: Scene, width: int, left_out: int = 0) -> Text:
    aside = NOTE(f"+{left_out} more (s)") if left_out else QUIET("top first" if scene.view.stack[1:] else "")
    return rule(width, BOLD("STACK"), aside)


def _stack_entry(scene: Scene, card: CardView) -> Text:
    what = with_mana(card.cost, QUIET) if card.types else QUIET("ability")
    title = SPACE.join([face(card)(card.handle), BOLD(card.name), what])
    return SPACE.join([title + QUIET(","), scene.player_name(card.controller), *aims(scene, card)])


def _brief_entry(scene: Scene, card: CardView, width: int) -> Text:
    targets = NOTE(f" ► {scene.handles(card.targets)}" if card.targets else "")
    tail = (QUIET(", ") + scene.player_name(card.controller).clip(8) + targets).clip(width // 2)
    return (face(card)(card.handle) + " " + BOLD(card.name)).clip(width - tail.width) + tail
