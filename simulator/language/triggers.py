"""The events that an ability can wait for."""

from typing import TypeAlias

from simulator.language.expressions import Pattern
from simulator.language.node import Node
from simulator.language.vocabulary import Step


class Enters(Node, frozen=True):
    enters: Pattern


class Dies(Node, frozen=True):
    dies: Pattern


class Leaves(Node, frozen=True):
    leaves: Pattern


class Attacks(Node, frozen=True):
    attacks: Pattern


class Blocks(Node, frozen=True):
    blocks: Pattern


class BecomesBlocked(Node, frozen=True):
    becomes_blocked: Pattern


class BecomesTapped(Node, frozen=True):
    becomes_tapped: Pattern


class BecomesTarget(Node, frozen=True):
    """`that object` is the spell or ability, and `that player` its controller."""

    becomes_target: Pattern
    by: Pattern | None = None


class DealsDamage(Node, frozen=True):
    """`that object` or `that player` was dealt `that much`."""

    deals_damage: Pattern
    to: Pattern | None = None
    combat: bool = False


class Casts(Node, frozen=True):
    casts: Pattern
    by: Pattern | None = None


class GainsLife(Node, frozen=True):
    gains_life: Pattern


class Beginning(Node, frozen=True):
    beginning: Step
    of: Pattern | None = None


Trigger: TypeAlias = (
    Enters | Dies | Leaves | Attacks | Blocks | BecomesBlocked | BecomesTapped | BecomesTarget
    | DealsDamage | Casts | GainsLife | Beginning
)  # fmt: skip
