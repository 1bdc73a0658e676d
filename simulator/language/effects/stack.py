"""Instructions about spells and abilities on the stack."""

from __future__ import annotations

from simulator.language.amounts import Amount
from simulator.language.costs import Cost
from simulator.language.effects.lasting import Affect
from simulator.language.expressions import Filter, Ref, Selector
from simulator.language.node import Node
from simulator.language.vocabulary import Zone


class Counter(Node, frozen=True):
    counter: Selector
    to: Zone = Zone.GRAVEYARD


class CopySpell(Node, frozen=True):
    copy: Selector
    count: Amount = 1
    new_targets: bool = False
    who: Selector = Ref.YOU
    except_: Affect | None = None


class Retarget(Node, frozen=True):
    retarget: Selector
    optional: bool = True


class Deflect(Node, frozen=True):
    """115.7b"""

    change_a_target_of: Selector
    to: Selector


class CastNow(Node, frozen=True):
    """608.2g: a player may cast each of these cards, for the cost given or else its own."""

    may_cast: Selector
    instead: Cost | None = None
    who: Selector = Ref.YOU
    as_: str | None = None
    """The keyword that it counts as being cast with."""
    if_it_is: Filter | None = None
    transformed: bool = False
    then_exile: bool = False
    just_one: bool = False
    copies: int = 0
    """707.12: if not 0, it is so many copies of each card that may be cast, and not the card."""
