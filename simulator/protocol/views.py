"""What one seat, or a spectator, may know of a game.

Players and objects share one space of IDs, and a player's ID is their seat number.
"""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

STEPS = (
    "untap", "upkeep", "draw", "main1", "combat", "attackers", "blockers",
    "first-strike", "damage", "combat-end", "main2", "end", "cleanup",
)  # fmt: skip
"""The steps of a turn, in order. Before the first turn, the step is `mulligan`."""


class CardView(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A card, token or ability on the stack, with its present characteristics."""

    id: int
    name: str
    owner: int
    controller: int
    handle: str = ""
    """Short and public: `a3` on the battlefield, `s1` on the stack, `g2` in a graveyard, `x1` in exile."""
    cost: str = ""
    mana_value: int = 0
    colours: str = ""
    """Letters of WUBRG."""
    type_line: str = ""
    types: tuple[str, ...] = ()
    """Card types, such as `Creature`. An ability on the stack has none, and its source's name."""
    subtypes: tuple[str, ...] = ()
    every_creature_type: bool = False
    """Whether it has them all, beside the `subtypes` listed."""
    text: str = ""
    """One line for each ability that it has now."""
    keywords: tuple[str, ...] = ()
    statics: tuple[str, ...] = ()
    """The lines of its text that are continuous or replacement effects."""
    power: int | None = None
    toughness: int | None = None
    modified: bool = False
    """Whether an effect or counter makes it differ from what is printed."""
    token: bool = False
    tapped: bool = False
    summoning_sick: bool = False
    damage: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    restrictions: tuple[str, ...] = ()
    """Rules that effects put on it, such as `can't attack`."""
    produces: str = ""
    """The kinds of mana it can make, as letters of WUBRGC."""
    attached_to: int | None = None
    attacking: int | None = None
    blocked: bool = False
    blocking: tuple[int, ...] = ()
    targets: tuple[int, ...] = ()
    """On the stack. A target that has left its zone is no longer in the view."""
    x: int | None = None
    faces: tuple[str, ...] = ()
    """For a card with two faces, their names. For a face-down one that the viewer may look at, its real names."""
    face_down: bool = False
    manual: bool = False
    """Whether its players apply its text themselves."""
    is_companion: bool = False
    """Whether it is still outside the game. It is listed with the command zone."""


class AbilityView(Struct, frozen=True):
    """An activated ability of some object."""

    number: int
    text: str
    is_mana_ability: bool
    works_here: bool
    """Whether it is one for the zone that its source is in."""
    name: str = ""
    """What a player would call it: a keyword such as `cycling`, a loyalty cost such as `-3`, or `face up`."""


def shown_name(card: CardView) -> str:
    """With what it really is, if it is face down and the viewer may look at it."""
    return f"{card.name} ({card.faces[0]})" if card.face_down and card.faces else card.name


def without_reminders(text: str) -> str:
    """For where room is short. A basic land type's mana ability is all reminder, and stays.

    >>> without_reminders("Flying (It flies.)\\nIt gets +(your life)/+(your life).")
    'Flying\\nIt gets +(your life)/+(your life).'
    """
    return re.sub(r" ?(?<![+/-])\((?!\{T\}: Add )[^()]*\)(?!/)", "", text).strip()


class PlayerView(Struct, frozen=True, omit_defaults=True, kw_only=True):
    seat: int
    name: str
    life: int
    hand_size: int
    library_size: int
    poison: int = 0
    mana_pool: str = ""
    """One letter of WUBRGC for each unspent mana."""
    open_mana: int = 0
    """The pool, plus what their permanents could make now."""
    hand: tuple[CardView, ...] = ()
    """The cards of this hand that the viewer knows."""
    library: tuple[tuple[int, CardView], ...] = ()
    """The cards of this library that the viewer knows, each with its place: 1 is the top."""
    battlefield: tuple[CardView, ...] = ()
    """What they control, oldest first."""
    graveyard: tuple[CardView, ...] = ()
    """Oldest first."""
    exile: tuple[CardView, ...] = ()
    command: tuple[CardView, ...] = ()
    """Commanders and emblems."""
    counters: tuple[tuple[str, int], ...] = ()
    """Apart from poison."""
    has_left: bool = False
    """Whether they have lost a game of three or more players."""

    @property
    def is_gone(self) -> bool:
        """Whether their cards have left too. Those of the last to lose stay on the table."""
        return self.has_left and not (self.library_size or self.battlefield)


class Outcome(Struct, frozen=True):
    winner: int | None
    """A seat, or None for a draw."""
    reason: str


class View(Struct, frozen=True, omit_defaults=True, kw_only=True):
    viewer: int | None
    """The seat whose knowledge this is, or None for a spectator."""
    turn: int
    active: int
    step: str
    players: tuple[PlayerView, ...]
    stack: tuple[CardView, ...] = ()
    """Top first."""
    effects: tuple[str, ...] = ()
    """Effects of resolved spells and abilities that still last, in English."""
    outcome: Outcome | None = None

    def player(self, seat: int) -> PlayerView:
        return self.players[seat - 1]

    def cards(self) -> Iterator[CardView]:
        """Every object that the viewer can see."""
        yield from self.stack
        for player in self.players:
            yield from (*player.battlefield, *player.graveyard, *player.exile, *player.command, *player.hand)
            yield from (card for _, card in player.library)

    def card(self, id: int) -> CardView | None:
        return next((card for card in self.cards() if card.id == id), None)

    def with_cards(self, cards: Iterable[CardView]) -> "View":
        """With these in place of the permanents, spells and exiled cards that have their IDs."""
        by_id = {card.id: card for card in cards}

        def swapped(zone: tuple[CardView, ...]) -> tuple[CardView, ...]:
            return tuple(by_id.get(card.id, card) for card in zone)

        players = (replace(p, battlefield=swapped(p.battlefield), exile=swapped(p.exile)) for p in self.players)
        return replace(self, players=tuple(players), stack=swapped(self.stack)) if by_id else self


class LogLine(Struct, frozen=True, omit_defaults=True):
    """Something that happened, in plain English."""

    turn: int
    text: str
    seat: int | None = None
    """Whose doing it was, if anyone's."""
    heading: bool = False
    """Whether it starts a turn."""
