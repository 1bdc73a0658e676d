"""What happened. Triggers, the log and every "this turn" condition read these."""

from enum import StrEnum

from msgspec import Struct

from simulator.language.abilities import Activated
from simulator.language.mana import ManaCost
from simulator.language.vocabulary import Step, Zone
from simulator.temporal import Entity


class Record(Struct, frozen=True):
    pass


class Cause(StrEnum):
    """Why an object moved."""

    CAST = "cast"
    COUNTERED = "countered"
    CREATED = "created"
    DEALT = "dealt"
    DESTROYED = "destroyed"
    DISCARDED = "discarded"
    DRAWN = "drawn"
    EFFECT = "effect"
    MILLED = "milled"
    PLAYED = "played"
    RESOLVED = "resolved"
    RULE = "rule"
    SACRIFICED = "sacrificed"


class GameBegan(Record, frozen=True):
    first: Entity


class TurnBegan(Record, frozen=True):
    number: int
    player: Entity


class StepBegan(Record, frozen=True):
    step: Step
    player: Entity


class HandDecided(Record, frozen=True):
    player: Entity
    kept: bool


class Moved(Record, frozen=True):
    old: Entity
    new: Entity
    origin: Zone | None
    """None for a new token."""
    zone: Zone
    cause: Cause


class Shuffled(Record, frozen=True):
    player: Entity


class LookedAt(Record, frozen=True):
    player: Entity
    cards: tuple[Entity, ...]
    searching: bool = False


class Scried(Record, frozen=True):
    player: Entity
    top: int
    bottom: int


class Revealed(Record, frozen=True):
    player: Entity
    cards: tuple[Entity, ...]


class DrawFailed(Record, frozen=True):
    player: Entity


class SpellCast(Record, frozen=True):
    spell: Entity
    player: Entity


class AbilityActivated(Record, frozen=True):
    source: Entity
    ability: Activated
    player: Entity
    on_stack: Entity | None
    """None for a mana ability."""


class ActionCompleted(Record, frozen=True):
    """A land play, cast or activation is past the point where it could be cancelled."""


class AbilityTriggered(Record, frozen=True):
    on_stack: Entity


class BecameTarget(Record, frozen=True):
    target: Entity
    of: Entity


class Fizzled(Record, frozen=True):
    item: Entity
    by_condition: bool = False
    """Otherwise it had no legal target left."""


class AbilityCountered(Record, frozen=True):
    item: Entity


class ManaAdded(Record, frozen=True):
    player: Entity
    source: Entity
    kinds: str
    automatic: bool = False
    """Whether automatic payment asked for it."""


class TapChanged(Record, frozen=True):
    permanent: Entity
    tapped: bool
    by_effect: bool


class Attacked(Record, frozen=True):
    creature: Entity
    defender: Entity
    player: Entity


class Blocked(Record, frozen=True):
    blocker: Entity
    attacker: Entity


class DamageDealt(Record, frozen=True):
    source: Entity
    recipient: Entity
    amount: int
    combat: bool
    deathtouch: bool


class DamagePrevented(Record, frozen=True):
    source: Entity
    recipient: Entity
    amount: int


class LifeChanged(Record, frozen=True):
    player: Entity
    amount: int
    by_damage: bool = False


class CountersChanged(Record, frozen=True):
    on: Entity
    kind: str
    amount: int


class Attached(Record, frozen=True):
    attachment: Entity
    host: Entity | None


class EffectBegan(Record, frozen=True):
    effect: Entity


class UntapDenied(Record, frozen=True):
    permanents: tuple[Entity, ...]


class AgreedToPay(Record, frozen=True):
    player: Entity
    source: Entity
    mana: ManaCost


class Regenerated(Record, frozen=True):
    permanent: Entity


class StateChecked(Record, frozen=True):
    """State-based actions have seen all that came before."""


class PlayerLost(Record, frozen=True):
    player: Entity
    reason: str
