"""The changes that can be proposed. Each may be prohibited or replaced before it is committed."""

from msgspec import Struct

from simulator.language.card import Face
from simulator.language.effects import Affect, Program
from simulator.language.expressions import Ref
from simulator.language.vocabulary import Cause, Zone
from simulator.model.components import Counters, LastingEffect, Words
from simulator.temporal import Entity

Applied = tuple[tuple[Entity, int], ...]
"""The replacement effects that have had their one chance at a change (614.5)."""


class Move(Struct, frozen=True):
    object: Entity
    to: Zone
    cause: Cause
    controller: Entity | None = None
    """On the battlefield; by default its owner."""
    tapped: bool = False
    counters: Counters = ()
    attached_to: Entity | None = None
    copy_of: Face | None = None
    place: int = 1
    """In a library, from the top. -1 is the bottom."""
    shuffled: bool = False
    face: Face | None = None
    """What it arrives as, if not its front."""
    face_down: bool = False
    attacking: Entity | None = None
    named: Words = ()
    afterwards: Program = ()
    effect: LastingEffect | None = None
    """611.2e: one that applies to it as it enters."""
    source: Entity | None = None
    """Of the spell or ability whose effect this is."""
    is_linked: bool = True
    """Whether the card will count as exiled with that source (607.2a)."""
    until_source_leaves: bool = False
    can_regenerate: bool = False
    applied: Applied = ()

    @property
    def traits(self) -> tuple[Affect, ...]:
        """614.1c: the part of `afterwards` that says what it enters as or with, and so can't wait."""
        return tuple(each for each in self.afterwards if isinstance(each, Affect) and each.affect is Ref.THIS)


class DealDamage(Struct, frozen=True):
    source: Entity
    recipient: Entity
    amount: int
    combat: bool = False
    applied: Applied = ()


class ChangeLife(Struct, frozen=True):
    player: Entity
    amount: int
    applied: Applied = ()


class SetTapped(Struct, frozen=True):
    permanent: Entity
    tapped: bool
    by_effect: bool = False


class ChangeCounters(Struct, frozen=True):
    on: Entity
    kind: str
    amount: int
    by: Entity | None = None
    by_effect: bool = False
    applied: Applied = ()


class SetAttachment(Struct, frozen=True):
    attachment: Entity
    host: Entity | None


Change = Move | DealDamage | ChangeLife | SetTapped | ChangeCounters | SetAttachment
Replaceable = Move | DealDamage | ChangeLife | ChangeCounters


def destroy(permanent: Entity, *, can_regenerate: bool = True) -> Move:
    """701.8a"""
    return Move(permanent, Zone.GRAVEYARD, Cause.DESTROYED, can_regenerate=can_regenerate)


def sacrifice(permanent: Entity) -> Move:
    """701.21a"""
    return Move(permanent, Zone.GRAVEYARD, Cause.SACRIFICED)


def discard(card: Entity) -> Move:
    """701.9a"""
    return Move(card, Zone.GRAVEYARD, Cause.DISCARDED)
