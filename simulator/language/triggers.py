"""The events that an ability can wait for, or count."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from simulator.language.expressions import ControllerOf, Each, Pattern, Range, Ref
from simulator.language.node import Node
from simulator.language.vocabulary import ANY_COUNTER, Cause, Step, Zone

if TYPE_CHECKING:
    from simulator.language.conditions import Condition


class Enters(Node, frozen=True):
    enters: Pattern

    @property
    def is_about_a_player(self) -> bool:
        """As in `a land an opponent controls enters`."""
        return isinstance(self.enters, Each) and isinstance(self.enters.each.controller, Each)


class Dies(Node, frozen=True):
    dies: Pattern


class Leaves(Node, frozen=True):
    leaves: Pattern


class Goes(Node, frozen=True):
    """Any change of zone. `that player` is the one who drew, discarded, played or sacrificed it."""

    goes: Pattern
    to: Zone | None = None
    from_: Zone | None = None
    cause: Cause | None = None
    by: Pattern | None = None


class Attacks(Node, frozen=True):
    attacks: Pattern
    whom: Pattern | None = None
    alone: bool = False


class Blocks(Node, frozen=True):
    """With `whom`, once for each attacker that fits, which is `the other object` (509.3b)."""

    blocks: Pattern
    whom: Pattern | None = None


class BecomesBlocked(Node, frozen=True):
    """With `by`, once for each blocker that fits, which is `the other object` (509.3d)."""

    becomes_blocked: Pattern
    by: Pattern | None = None


class Unblocked(Node, frozen=True):
    attacks_unblocked: Pattern


class BecomesTapped(Node, frozen=True):
    becomes_tapped: Pattern


class BecomesUntapped(Node, frozen=True):
    becomes_untapped: Pattern


class TappedForMana(Node, frozen=True):
    tapped_for_mana: Pattern


class BecomesTarget(Node, frozen=True):
    """`that object` is the spell or ability, `that player` its controller, and `the other object` the target."""

    becomes_target: Pattern
    by: Pattern | None = None
    of: Pattern | None = None


class DealsDamage(Node, frozen=True):
    """`that object` or `that player` was dealt `that much`, by `the other object`."""

    deals_damage: Pattern
    to: Pattern | None = None
    combat: bool = False
    noncombat: bool = False


class IsDealtDamage(Node, frozen=True):
    """Once for all that is dealt to it at a time."""

    is_dealt_damage: Pattern
    combat: bool = False
    noncombat: bool = False


class Casts(Node, frozen=True):
    casts: Pattern
    by: Pattern | None = None


class Activates(Node, frozen=True):
    """An ability of an object, other than a mana ability."""

    activates: Pattern
    by: Pattern | None = None
    loyalty: bool = False


class GainsLife(Node, frozen=True):
    gains_life: Pattern


class LosesLife(Node, frozen=True):
    loses_life: Pattern


class GetsCounters(Node, frozen=True):
    gets_counters: Pattern
    kind: str = ANY_COUNTER
    reaching: int = 0
    """For a chapter (714.2b): the number that they must come to, or pass."""
    by: Pattern | None = None


class LosesCounters(Node, frozen=True):
    loses_counters: Pattern
    kind: str = ANY_COUNTER
    last: bool = False


class Performs(Node, frozen=True):
    """A deed that has a name, such as `scry`, `cycle` or `transform`, by a player and perhaps with an object."""

    deed: str
    by: Pattern | None = None
    of: Pattern | None = None


class Beginning(Node, frozen=True):
    beginning: Step
    of: Pattern | None = None


class State(Node, frozen=True):
    """603.8"""

    state: Condition


class AnyOf(Node, frozen=True):
    any_of: tuple[Trigger, ...]


class Together(Node, frozen=True):
    """603.2c: once for all that happen at a time. `those` are their objects, and `that much` is the total."""

    one_or_more: Trigger
    at_least: int = 1


class Nth(Node, frozen=True):
    """Counting the times in this turn, for each player apart."""

    nth: Range
    time: Trigger


class While(Node, frozen=True):
    event: Trigger
    while_: Condition


Trigger: TypeAlias = (
    Enters | Dies | Leaves | Goes | Attacks | Blocks | BecomesBlocked | Unblocked | BecomesTapped | BecomesUntapped
    | TappedForMana | BecomesTarget | DealsDamage | IsDealtDamage | Casts | Activates | GainsLife | LosesLife
    | GetsCounters | LosesCounters | Performs | Beginning | State | AnyOf | Together | Nth | While
)  # fmt: skip


def simple_events(trigger: Trigger) -> list[Trigger]:
    match trigger:
        case AnyOf(parts):
            return [event for part in parts for event in simple_events(part)]
        case Together(inner) | Nth(_, inner) | While(inner):
            return simple_events(inner)
    return [trigger]


_OBJECT, _OTHER, _PLAYER, _CARD, _MUCH = Ref.THAT_OBJECT, Ref.OTHER_OBJECT, Ref.THAT_PLAYER, Ref.THAT_CARD, "that much"


def about(trigger: Trigger) -> frozenset[str]:
    """The words that an event gives a meaning to."""
    words: set[str] = {_OBJECT}
    match trigger:
        case AnyOf(parts):
            return frozenset.intersection(*map(about, parts))
        case Together(inner):
            return about(inner) - {_OBJECT, _OTHER} | {Ref.THOSE, _MUCH}
        case Nth(_, inner) | While(inner):
            return about(inner)
        case Enters() if trigger.is_about_a_player:
            words |= {_PLAYER}
        case Dies() | Leaves():
            words |= {_CARD}
        case Goes():
            words |= {_CARD, _PLAYER}
        case Blocks(_, other) | BecomesBlocked(_, other) if other:
            words |= {_OTHER}
        case Attacks() | Unblocked() | Casts() | Activates() | Performs() | TappedForMana():
            words |= {_PLAYER}
        case BecomesTarget():
            words |= {_OTHER, _PLAYER}
        case DealsDamage():
            words |= {_OTHER, _PLAYER, _MUCH}
        case IsDealtDamage():
            words |= {_PLAYER, _MUCH}
        case GetsCounters() | LosesCounters():
            words |= {_MUCH}
        case GainsLife() | LosesLife():
            words = {_PLAYER, _MUCH}
        case Beginning(of=ControllerOf(Ref.ENCHANTED)):
            words |= {_PLAYER}
        case Beginning():
            words = {_PLAYER}
        case State():
            words = set()
    return frozenset(words)
