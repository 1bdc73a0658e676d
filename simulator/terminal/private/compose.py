"""What goes on a seat's page: enough of the table to act without changing windows, the hand, the question."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from simulator.protocol.frames import MenuItem, Playable, SeatFrame
from simulator.protocol.views import CardView, PlayerView, View, shown_name, without_reminders
from simulator.terminal.private.page import WIDTH, Entry, Heading, Page, Section

_STEP_NAMES = {
    "main1": "first main phase",
    "combat": "start of combat",
    "attackers": "declare attackers",
    "blockers": "declare blockers",
    "first-strike": "first-strike damage",
    "damage": "combat damage",
    "combat-end": "end of combat",
    "main2": "second main phase",
    "end": "end step",
}
_WIDEST_NAME_COLUMN = 34
_WIDEST_KEYWORD = 20
_GAPS = 8
"""Between the four columns of a card's entry, and at its ends."""


def compose(frame: SeatFrame) -> Page:
    me = frame.view.player(frame.seat)
    sections = (
        Section(Heading.TABLE, tuple(_table(frame)), moment(frame.view)),
        *_cards(frame),
        Section(Heading.EVENTS, tuple(Entry(line.text) for line in frame.log)),
        *_question(frame),
    )
    title = f"{me.name}'s hand ({me.hand_size}), private"
    return Page(title, tuple(section for section in sections if section.entries))


def moment(view: View) -> str:
    if view.step == "mulligan":
        return f"opening hands; {view.player(view.active).name} goes first"
    return f"turn {view.turn}, {view.player(view.active).name}'s, {_STEP_NAMES.get(view.step, view.step)}"


def ending(view: View) -> str:
    if view.outcome is None:
        return ""
    winner = view.outcome.winner
    result = "The game is a draw" if winner is None else f"{view.player(winner).name} wins"
    return f"{result}: {view.outcome.reason}"


def _table(frame: SeatFrame) -> Iterator[Entry]:
    view = frame.view
    for card in view.stack:
        targets = "; ".join(_target(view, target) for target in card.targets)
        text = f"{card.handle} {shown_name(card)} ({view.player(card.controller).name}'s)"
        yield _row("Stack", f"{text} -> {targets}" if targets else text, _one_paragraph(without_reminders(card.text)))
    for player in (*view.players[frame.seat :], *view.players[: frame.seat]):
        mine = player.seat == frame.seat
        if player.is_gone:
            yield _row("You", "have left the game") if mine else _row(player.name, "has left the game")
            continue
        # With three or four players, there is room for the command zones only before anything is in play.
        leaders = [card.name for card in player.command if view.players[2:] and view.step == "mulligan"]
        yield _row("You" if mine else player.name, "; ".join([_totals(player), *leaders]), _permanents(view, player))
        hidden = [card for card in player.exile if card.face_down]
        for label, cards in (("Zone", () if view.players[2:] else player.command), ("Exile", hidden)):
            if cards:
                names = "; ".join(f"{card.handle} {shown_name(card)}" for card in cards)
                what = " companion" if all(card.is_companion for card in cards) else " command zone"
                yield _row(label, f"{player.name}'s{what * (label == 'Zone')}: {names}")
        if player.hand and not mine:
            yield _row("Seen", f"in {player.name}'s hand: {_tally(card.name for card in player.hand)}")
        if player.library:
            places = "; ".join(f"#{place} {card.name}" for place, card in player.library)
            yield _row("Seen", f"in {player.name}'s library, from the top: {places}")
    if frame.stops:
        yield _row("Stops", frame.stops)


def _row(label: str, text: str, detail: str = "") -> Entry:
    return Entry(f"{label:<6}  {text}", detail)


def _totals(player: PlayerView) -> str:
    lands = [card for card in player.battlefield if "Land" in card.types]
    untapped = _tally(card.name for card in lands if not card.tapped)
    parts = (
        f"{player.life} life",
        player.poison and f"{player.poison} poison",
        *(f"{count} {kind}" for kind, count in player.counters),
        f"hand {player.hand_size}",
        f"library {player.library_size}",
        player.mana_pool and f"floating {''.join(f'{{{mana}}}' for mana in player.mana_pool)}",
        lands and (f"untapped: {untapped}" if untapped else "lands all tapped"),
    )
    return ", ".join(str(part) for part in parts if part)


def _permanents(view: View, player: PlayerView) -> str:
    return "; ".join(_permanent(view, card) for card in player.battlefield if not _is_mere_land(card))


def _permanent(view: View, card: CardView) -> str:
    marks = (
        _attack(view, card.attacking) if card.attacking is not None else card.tapped and "tapped",
        *(f"{count} {kind}" for kind, count in card.counters if "/" not in kind),
        card.manual and "manual",
        card.blocking and f"blocks {' '.join(_handle(view, id) for id in card.blocking)}",
        card.summoning_sick and "Creature" in card.types and "sick",
        card.damage and f"{card.damage} damage",
        card.attached_to is not None and f"on {_handle(view, card.attached_to)}",
    )
    state = ", ".join(str(mark) for mark in marks if mark)
    return " ".join(filter(None, (card.handle, shown_name(card), _size(card), state and f"({state})")))


def _attack(view: View, defender: int) -> str:
    return f"attacking {_handle(view, defender)}" if view.card(defender) or view.players[2:] else "attacking"


def _cards(frame: SeatFrame) -> Iterator[Section]:
    """What can be played is beside the point at a mulligan, under a question, and once the game is over."""
    asked = frame.question
    if frame.view.step == "mulligan" or frame.view.outcome or (asked and (asked.menu or asked.bars_plays)):
        # A hand's numbers could be taken for the menu's.
        rest = [Playable("", item.card) for item in frame.hand if item not in _hand_on_menu(frame)]
        yield Section(Heading.HELD, _card_entries(rest))
        return
    items = _offers(frame)
    mana = f"open mana: {frame.view.player(frame.seat).open_mana}"
    yield Section(Heading.PLAYABLE, _card_entries([item for item in items if not item.obstacle]), mana)
    yield Section(Heading.UNPLAYABLE, _card_entries([item for item in items if item.obstacle]))


def _offers(frame: SeatFrame) -> list[Playable]:
    """The other things that can be done with a card follow it."""
    items = [*frame.hand, *frame.ways, *frame.abilities]
    first = {item.card.id: place for place, item in reversed(list(enumerate(items)))}
    return sorted(items, key=lambda item: first[item.card.id])


def _card_entries(items: Sequence[Playable]) -> tuple[Entry, ...]:
    label_width = max((len(item.label) for item in items), default=0)
    name_width = min(_WIDEST_NAME_COLUMN, max((len(_name(item)) for item in items), default=0))
    kind_width = max((len(_kind(item)) for item in items if item.obstacle), default=0)
    # One long name must not push every other card's reason onto a second line.
    reason_width = max((len(item.obstacle) for item in items), default=0)
    name_width = max(0, min(name_width, WIDTH - _GAPS - label_width - kind_width - reason_width))

    def entry(item: Playable) -> Entry:
        columns = f"{item.label:<{label_width}}  {_name(item):<{name_width}}  {_kind(item):<{kind_width}}"
        text = "" if "Basic" in item.card.type_line else item.card.text
        text = item.ability or (without_reminders(text) if item.is_elsewhere or not item.how else "")
        return Entry(f"{columns}  {item.obstacle}".strip(), "" if text == _kind(item) else _one_paragraph(text))

    return tuple(map(entry, items))


def _hand_on_menu(frame: SeatFrame) -> list[Playable]:
    """The cards that the menu offers, if it is a choice among cards in hand."""
    offered = {(item.label, item.text) for item in frame.question.menu} if frame.question else set()
    cards = [item for item in frame.hand if (item.label, item.card.name) in offered]
    return cards if len(cards) == len(offered) else []


def _menu(frame: SeatFrame, menu: tuple[MenuItem, ...]) -> tuple[Entry, ...]:
    if cards := _hand_on_menu(frame):
        return _card_entries([Playable(item.label, item.card) for item in cards])
    width = max((len(item.label) for item in menu), default=0)
    return tuple(Entry(f"{item.label:<{width}}  {item.text}".strip(), _one_paragraph(item.detail)) for item in menu)


def _question(frame: SeatFrame) -> Iterator[Section]:
    if question := frame.question:
        text = _one_line(question.text[:1].upper() + question.text[1:])
        yield Section(Heading.MENU, _menu(frame, question.menu))
        yield Section(Heading.QUESTION, (Entry(text), Entry(_one_line(question.hint))))
    elif frame.waiting_for is not None:
        yield Section(Heading.WAITING, (Entry(f"{frame.view.player(frame.waiting_for).name} must act."),))
    elif frame.view.outcome:
        yield Section(Heading.WAITING, (Entry(ending(frame.view)),))


def _name(item: Playable) -> str:
    if item.ability or item.how:
        return shown_name(item.card)
    return f"{item.card.name} {item.card.cost}".strip() + " (manual)" * item.card.manual


def _kind(item: Playable) -> str:
    if item.ability:
        is_a_keyword = len(item.ability) <= _WIDEST_KEYWORD and not item.ability.endswith(".")
        return item.ability if is_a_keyword else "ability"
    if item.how:
        return item.how
    return f"{item.card.types[-1] if item.card.types else ''} {_size(item.card)}".strip()


def _size(card: CardView) -> str:
    return "" if card.power is None else f"{card.power}/{card.toughness}"


def _is_mere_land(card: CardView) -> bool:
    return card.types == ("Land",) and not card.counters


def _handle(view: View, id: int) -> str:
    card = view.card(id)
    return card.handle if card else _target(view, id)


def _target(view: View, id: int) -> str:
    if card := view.card(id):
        return f"{card.handle} {card.name}"
    return next((player.name for player in view.players if player.seat == id), "(gone)")


def _tally(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{count} {name}" for name, count in Counter(names).items())


def _one_line(text: str) -> str:
    return text.replace("\n", " ")


def _one_paragraph(text: str) -> str:
    """A card's abilities run together. Keywords have no full stop of their own to part them."""
    *earlier, last = text.split("\n")
    return " ".join([*(f"{line}." if line[-1:].isalnum() else line for line in earlier), last])
