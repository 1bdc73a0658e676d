"""What happened. Triggers, the log and every "this turn" condition read these."""

from msgspec import Struct

from simulator.language.abilities import Activated, Instructions
from simulator.language.costs import Cost
from simulator.language.vocabulary import Cause, Step, Zone
from simulator.temporal import Entity, Time


class Record(Struct, frozen=True):
    pass


class GameBegan(Record, frozen=True):
    first: Entity
    starting_life: int = 20


class TurnBegan(Record, frozen=True):
    number: int
    player: Entity
    extra: bool = False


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
    player: Entity
    """Who controls it if it enters or is cast, and otherwise who did."""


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
    surveilling: bool = False


class Repositioned(Record, frozen=True):
    """Cards were put elsewhere in the library that they were in."""

    player: Entity
    count: int
    place: int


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


class RiderFollowed(Record, frozen=True):
    """All that has happened since it `began` was the rest of a replacement or prevention effect (615.5)."""

    began: Time


class AbilityTriggered(Record, frozen=True):
    on_stack: Entity


class AbilityFired(Record, frozen=True):
    """One that triggers only once each turn has done so."""

    source: Entity
    ability: Instructions


class AbilityResolved(Record, frozen=True):
    source: Entity
    ability: Instructions | None


class Performed(Record, frozen=True):
    deed: str
    player: Entity
    object: Entity | None = None


class Announced(Record, frozen=True):
    """A player named something, or chance did."""

    player: Entity
    source: Entity
    what: str
    by_chance: bool = False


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
    by_tapping: bool = False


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


class WentUnblocked(Record, frozen=True):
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
    by: Entity | None = None
    entering: bool = False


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
    cost: Cost


class Regenerated(Record, frozen=True):
    permanent: Entity


class StateChecked(Record, frozen=True):
    """State-based actions have seen all that came before."""


class PlayerLost(Record, frozen=True):
    player: Entity
    reason: str


class PlayerLeft(Record, frozen=True):
    player: Entity


class LeftTheGame(Record, frozen=True):
    """A permanent went with its owner (800.4a)."""

    permanent: Entity
