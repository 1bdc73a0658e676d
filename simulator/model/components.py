"""The values that entities have. None of them remembers the past: that is what the temporal maps are for."""

from msgspec import Struct

from simulator.language.abilities import Instructions, Triggered
from simulator.language.card import Face
from simulator.language.effects import Affect
from simulator.language.replacements import Regeneration, Replacement
from simulator.language.vocabulary import Step, Zone
from simulator.temporal import Entity


class Identity(Struct, frozen=True):
    """A card or token, for as long as it stays in one zone (400.7)."""

    face: Face
    owner: Entity
    physical: Entity
    """The first object that this card was, which stands for the piece of cardboard."""
    token: bool = False
    previous: Entity | None = None


class Location(Struct, frozen=True):
    zone: Zone
    holder: Entity | None
    """Whose library, hand or graveyard it is."""
    position: int
    """Higher is nearer the top."""


class Stage(Struct, frozen=True):
    turn: int
    active: Entity
    step: Step


class Mana(Struct, frozen=True):
    kind: str
    source: Entity


class Attachment(Struct, frozen=True):
    host: Entity
    timestamp: int


class Context(Struct, frozen=True):
    """What the words of a spell or ability refer to."""

    source: Entity
    controller: Entity
    ability: Instructions | None = None
    x: int = 0
    targets: tuple[tuple[Entity, ...], ...] = ()
    """For each slot."""
    that_object: Entity | None = None
    that_player: Entity | None = None
    that_much: int = 0
    moved: tuple[Entity, ...] = ()
    """The objects as they were before the move."""
    sacrificed: Entity | None = None
    chosen_source: Entity | None = None
    chosen_permanent: Entity | None = None
    chosen_mana: str | None = None


class StackItem(Struct, frozen=True):
    """A spell or ability, with the choices made for it."""

    instructions: Instructions
    context: Context
    mode: int = 0


class LastingEffect(Struct, frozen=True):
    """A continuous effect that a resolution left behind, with its objects and numbers locked in (611.2c)."""

    affect: Affect
    affected: tuple[Entity, ...]
    source: Entity
    controller: Entity
    """Who gains control, if it changes control; otherwise whose effect it is."""


class Shield(Struct, frozen=True):
    """A replacement effect that a resolution left behind for this turn."""

    replacement: Replacement | Regeneration
    context: Context
    remaining: int | None = None


class Delayed(Struct, frozen=True):
    ability: Triggered
    context: Context


class UntapSkip(Struct, frozen=True):
    permanent: Entity
    player: Entity | None
    """Whose untap step it misses; by default its controller's."""


Counters = tuple[tuple[str, int], ...]
