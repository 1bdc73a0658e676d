"""A player's permanents as lines of text, from roomy to tight."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from simulator.protocol.views import CardView
from simulator.terminal.board.blocks import Block, flow, indented
from simulator.terminal.board.scene import Scene, marks, size
from simulator.terminal.board.styles import ATTACK, BOLD, NOTE, QUIET, face, with_mana
from simulator.terminal.board.text import EMPTY, PLAIN, SPACE, Text

Group = Sequence[CardView]
"""Permanents that differ only in their handles."""

_COLUMN = 38
_NAME, _NAME_IN_COLUMN, _PACKED_NAME = 26, 19, 12
_SHORTEST_REMINDER, _SHORTEST_NAME = 6, 8
_NARROW = 56


def singly(cards: Sequence[CardView]) -> list[Group]:
    return [[card] for card in cards]


def grouped(scene: Scene, cards: Sequence[CardView]) -> list[Group]:
    groups: dict[object, list[CardView]] = defaultdict(list)
    for card in cards:
        groups[replace(card, id=0, handle=""), *scene.notes(card)].append(card)
    return list(groups.values())


def ever_tighter(scene: Scene, cards: Sequence[CardView], width: int) -> Iterator[Block]:
    is_a_column = width < _NARROW and bool(scene.far[1:])
    listed = narrow if is_a_column else columns
    if not is_a_column:
        yield full_rows(scene, cards, width)
    yield listed(scene, singly(cards), width)
    groups = grouped(scene, cards)
    yield listed(scene, groups, width)
    yield packed(scene, groups, width)
    yield bare(scene, groups, width)


def full_rows(scene: Scene, cards: Sequence[CardView], width: int) -> Block:
    """A line for each, with reminders of what it does."""
    lines = []
    for card, head in zip(cards, _heads(scene, singly(cards), _NAME), strict=True):
        *above, last = SPACE.join([head, _state(scene, card)]).wrap(width - 1, indent=5)
        lines += [*above, _reminded(last, scene.reminders(card), width - 1)]
    return indented(lines)


def columns(scene: Scene, groups: Sequence[Group], width: int) -> Block:
    """Side by side, with only keywords as reminders. One with much to say takes more than one column."""
    column = width // max(1, width // _COLUMN)
    entries = []
    for (card, *_), head in zip(groups, _heads(scene, groups, _NAME_IN_COLUMN), strict=True):
        entry = " " + SPACE.join([head, _state(scene, card)])
        if entry.width > width:
            entry = " " + SPACE.join([head, _state(scene, card, brief=True)])
        room = -(-entry.width // column) * column
        entries.append(_reminded(entry, [*card.restrictions, ", ".join(card.keywords)], room).pad(room))
    return [EMPTY.join(row) for row in flow(entries, width, gap=0)]


def narrow(scene: Scene, groups: Sequence[Group], width: int) -> Block:
    """A line for each. The name gives way to the state, and keywords take what room is left."""
    lines = []
    for group in groups:
        card, room = group[0], width - 2 - _packed_entry(scene, group, EMPTY).width
        entry = " " + _packed_entry(scene, group, _name(card).clip(max(room, _SHORTEST_NAME)))
        lines.append(_reminded(entry, [*card.restrictions, ", ".join(card.keywords)], width).clip(width))
    return lines


def packed(scene: Scene, groups: Sequence[Group], width: int) -> Block:
    """One after another, with short names."""
    cards = (replace(c, name=c.name.partition(",")[0]) if scene.far[1:] else c for c, *_ in groups)
    names = (_name(card).clip(_PACKED_NAME) for card in cards)
    entries = (_packed_entry(scene, group, name) for group, name in zip(groups, names, strict=True))
    return indented(SPACE.join(row) for row in flow(entries, width - 1, gap=1))


def bare(scene: Scene, groups: Sequence[Group], width: int, height: int | None = None) -> Block:
    """Single creatures lose their names. What doesn't fit in `height` is counted, those in combat last."""
    groups = sorted(groups, key=lambda group: not scene.role(group[0]))
    names = (EMPTY if card.power is not None and not rest else _name(card) for card, *rest in groups)
    entries = (_packed_entry(scene, g, name.clip(_PACKED_NAME)) for g, name in zip(groups, names, strict=True))
    rows = flow(entries, width - 1, gap=1)
    if height is not None and len(rows) > height:
        rows = rows[:height]
        while rows[-1] and SPACE.join([*rows[-1], _left_out(groups, rows)]).width >= width:
            rows[-1].pop()
        rows[-1].append(_left_out(groups, rows))
    return indented(SPACE.join(row) for row in rows)


def _left_out(groups: Sequence[Group], rows: list[list[Text]]) -> Text:
    return NOTE(f"+{sum(map(len, groups[sum(map(len, rows)) :]))} more (i)")


def _packed_entry(scene: Scene, group: Group, name: Text) -> Text:
    card = group[0]
    name = _count(group) + name
    role = scene.role(card)
    if card.attacking and card.attacking in scene.players:
        role = ATTACK("►") + scene.player_name(card.attacking).clip(8) if scene.far[1:] else ATTACK("ATK")
    handle = face(card)(_handles(group))
    return SPACE.join([handle, name, size(card), marks(card), role, *scene.notes(card, brief=True)]) + " "


def _heads(scene: Scene, groups: Sequence[Group], longest_name: int) -> list[Text]:
    """Handle, name, size and marks, lined up alike for all players."""
    standing = [card for player in scene.view.players for card in scene.standing(player)]
    handle_width = max((len(card.handle) for card in standing), default=0)
    name_width = min(longest_name, max((_name(card).width for card in standing), default=0))
    size_width = max((size(card).width for card in standing), default=0)
    marks_width = max((marks(card).width for card in standing), default=0)
    heads = []
    for group in groups:
        card = group[0]
        handle = face(card)(_handles(group).ljust(handle_width))
        name = (handle + " " + _count(group) + _name(card).clip(name_width)).pad(handle_width + 1 + name_width)
        heads.append(SPACE.join([name, size(card).pad(size_width), marks(card).pad(marks_width)]))
    return heads


def _state(scene: Scene, card: CardView, *, brief: bool = False) -> Text:
    return SPACE.join([scene.role(card), *scene.notes(card, brief=brief)])


def _reminded(line: Text, reminders: list[str], width: int) -> Text:
    reminder = with_mana(" · ".join(filter(None, reminders)), QUIET)
    room = width - line.width - 1
    return line + " " + reminder.clip(room) if reminder and room >= _SHORTEST_REMINDER else line


def _name(card: CardView) -> Text:
    return QUIET(card.name) if card.tapped and card.attacking is None else PLAIN(card.name)


def _count(group: Group) -> Text:
    return BOLD(f"{len(group)}× ") if len(group) > 1 else EMPTY


def _handles(group: Group) -> str:
    """`a4,a7`, or `a4-a9` for an unbroken run, or else `a4…`."""
    handles = [card.handle for card in group]
    if len(handles) <= 2:
        return ",".join(handles)
    letters = handles[0].rstrip("0123456789")
    first = int(handles[0].removeprefix(letters) or 0)
    unbroken = handles == [f"{letters}{first + step}" for step in range(len(handles))]
    return f"{handles[0]}-{handles[-1]}" if unbroken else f"{handles[0]}…"
