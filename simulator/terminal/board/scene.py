"""A view, arranged for drawing, and the short phrases that every drawing of a card shares."""

import re
from collections import defaultdict
from collections.abc import Iterable

from simulator.protocol.views import CardView, PlayerView, View, without_reminders
from simulator.terminal.board.styles import ATTACK, BLOCK, BOLD, DANGER, GOOD, NOTE, QUIET, seat_style
from simulator.terminal.board.text import EMPTY, PLAIN, SPACE, Text

COMMA = QUIET(", ")
_LONGEST_NAME = 20
_SCORES = ("loyalty", "defense", "lore", "level", "time")
"""Counters that are read as one number."""


class Scene:
    def __init__(self, view: View, near: int | None = None) -> None:
        """`near` is the seat at the bottom of the screen: by default the viewer's, or else the first."""
        self.view = view
        self.players = {player.seat: player for player in view.players}
        first = self.players.get(near or view.viewer or 1, view.players[0]).seat
        around = (*view.players[first - 1 :], *view.players[: first - 1])
        self.gone = [player for player in around if player.is_gone]
        if len(self.gone) == len(around):
            self.gone = []
        self.near, *self.far = (player for player in around if player not in self.gone)
        """In turn order."""
        self.cards = {card.id: card for card in view.cards()}
        self.permanents = [card for player in view.players for card in player.battlefield]
        self._attached: dict[int | None, list[CardView]] = defaultdict(list)
        for card in self.permanents:
            self._attached[card.attached_to].append(card)

    def attachments(self, host: CardView) -> list[CardView]:
        return self._attached.get(host.id, [])

    def standing(self, player: PlayerView) -> list[CardView]:
        """The permanents drawn in their own right, creatures first: not plain lands or attachments."""
        cards = [card for card in player.battlefield if self._stands(card)]
        return sorted(cards, key=lambda card: card.power is None)

    def player_name(self, seat: int, *, bold: bool = False) -> Text:
        name = self.players[seat].name if seat in self.players else f"seat {seat}"
        return seat_style(seat, bold=bold)(name).clip(_LONGEST_NAME)

    def name(self, id: int) -> Text:
        """A player's name, or a card's handle and name."""
        if id in self.players:
            return self.player_name(id)
        return titled(self.cards[id]) if id in self.cards else QUIET("(gone)")

    def handles(self, ids: Iterable[int]) -> str:
        return ",".join(self.cards[id].handle if id in self.cards else str(self.name(id)) for id in ids)

    def role(self, card: CardView) -> Text:
        """Its part in combat."""
        if card.attacking is not None:
            says_whom = card.attacking in self.cards or len(self.players) > 2
            return ATTACK(f"ATTACKS {self.handles([card.attacking])}" if says_whom else "ATTACKS")
        return BLOCK(f"BLOCKS {self.handles(card.blocking)}") if card.blocking else EMPTY

    def notes(self, card: CardView, *, brief: bool = False) -> list[Text]:
        """What has happened to a permanent. These are never dropped to save room."""
        notes = [DANGER(f"{card.damage} {'dmg' if brief else 'damage'}")] if card.damage else []
        notes += [GOOD(f"[{_counters(kind, count)}]") for kind, count in card.counters]
        notes += [NOTE("MANUAL")] * card.manual
        for each in self.attachments(card):
            notes.append(NOTE(f"+{each.handle}" if brief else f"+ {each.handle} {each.name}"))
        if card.attached_to is not None:
            notes.append(NOTE(f"on {self.handles([card.attached_to])}"))
        if attackers := self.handles(each.id for each in self.permanents if each.attacking == card.id):
            notes.append(ATTACK(f"◄{attackers}" if brief else f"◄ attacked by {attackers}"))
        if aimed := self.handles(spell.id for spell in self.view.stack if card.id in spell.targets):
            notes.append(DANGER(f"◄{aimed}" if brief else f"◄ target of {aimed}"))
        return notes

    def reminders(self, card: CardView) -> list[str]:
        """What it does, keywords first."""
        reminders = [*card.restrictions, ", ".join(card.keywords), *rules_text(card)]
        if card.owner != card.controller:
            reminders.insert(0, f"owned by {self.player_name(card.owner)}")
        return [reminder for reminder in reminders if reminder]

    def _stands(self, card: CardView) -> bool:
        if card.power is not None or self.attachments(card):
            return True
        if card.attached_to is not None:
            return card.attached_to not in self.cards
        return "Land" not in card.types or bool(self.notes(card))


def rules_text(card: CardView) -> list[str]:
    """The lines of its text that are more than a list of its keywords, without their reminder text."""
    keywords = {keyword.lower() for keyword in card.keywords}
    lines = without_reminders(card.text).split("\n")
    return [line for line in lines if line and not set(re.split("[,;] ", line.lower().rstrip("."))) <= keywords]


def _counters(kind: str, count: int) -> str:
    if kind in _SCORES:
        return f"{kind} {count}"
    return kind if count == 1 else f"{count}× {kind}"


def titled(card: CardView) -> Text:
    return SPACE.join([QUIET(card.handle), PLAIN(card.name)])


def size(card: CardView) -> Text:
    """Power and toughness, with a star if the card is not as printed."""
    stats = "" if card.power is None else f"{card.power}/{card.toughness}"
    return GOOD(f"{stats}*") if card.modified else BOLD(stats)


def marks(card: CardView) -> Text:
    return (NOTE("T") if card.tapped else EMPTY) + (BLOCK("z") if card.summoning_sick else EMPTY)
