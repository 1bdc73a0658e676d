"""What the game process publishes to the terminals each time the table changes."""

from typing import Protocol

from msgspec import Struct

from simulator.protocol.views import CardView, LogLine, View


class TableFrame(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One line of the public feed. It holds nothing that a spectator may not know."""

    view: View
    waiting_for: int | None
    """The seat that must act, or None when nobody must."""
    task: str
    """What they must do, such as `respond to Giant Growth, or pass`."""
    log: tuple[LogLine, ...] = ()
    """What happened since the frame before."""
    closed: bool = False
    """Whether the game process has left. A resumed game goes on after such a frame."""


class Playable(Struct, frozen=True, omit_defaults=True):
    """A card in hand, or an ability of a permanent, and whether it can be used now."""

    label: str
    """What to type for it: a card's private number, or a handle such as `a3` or `a3 #2`."""
    card: CardView
    obstacle: str = ""
    """Why it can't be used now; empty if it can."""
    ability: str = ""
    """The text of the ability, if it is one."""
    how: str = ""
    """What the options of a cast ask for, such as `kicker: {4}`."""
    is_elsewhere: bool = False
    """Whether it is a card or a face that the hand's own entries don't show."""


class MenuItem(Struct, frozen=True, omit_defaults=True):
    label: str
    """What to type for it."""
    text: str
    detail: str = ""


class Question(Struct, frozen=True, omit_defaults=True):
    text: str
    hint: str
    """What can be typed."""
    menu: tuple[MenuItem, ...] = ()
    bars_plays: bool = False
    """Whether nothing can be played until it is answered, though it may have no menu."""


class SeatFrame(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """All that one seat's hand terminal shows."""

    seat: int
    view: View
    waiting_for: int | None
    hand: tuple[Playable, ...] = ()
    abilities: tuple[Playable, ...] = ()
    ways: tuple[Playable, ...] = ()
    """Other faces and options for the cards in hand, and the cards that can be played from other zones."""
    question: Question | None = None
    """Set when this seat must act."""
    stops: str = ""
    log: tuple[LogLine, ...] = ()
    """What happened since this seat's frame before, as this seat saw it."""


class Screens(Protocol):
    """Where a table sends what its players and spectators should see."""

    def show_table(self, frame: TableFrame) -> None: ...

    def show_seat(self, frame: SeatFrame) -> None: ...

    def tell(self, seat: int, text: str) -> None:
        """Give one seat a private message, of one or more lines, below its latest frame."""
