"""Instructions that make, move and change objects."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from simulator.language.amounts import Amount, Size
from simulator.language.effects.lasting import Affect
from simulator.language.expressions import Filter, Ref, Selector
from simulator.language.node import Node
from simulator.language.replacements import EntersWithCounters
from simulator.language.vocabulary import Zone

if TYPE_CHECKING:
    from simulator.language.card import Face


class Destroy(Node, frozen=True):
    destroy: Selector
    no_regeneration: bool = False
    at_once: bool = False


class Exile(Node, frozen=True):
    exile: Selector
    until_this_leaves: bool = False
    face_down: bool = False
    """Only its owner may look at it."""
    counters: tuple[EntersWithCounters, ...] = ()
    at_once: bool = False


class Return(Node, frozen=True):
    """Put something into a zone. A library takes it on top, unless `place` is given: -1 is the bottom."""

    return_: Selector
    to: Literal[Zone.HAND, Zone.BATTLEFIELD, Zone.LIBRARY, Zone.GRAVEYARD]
    under: Literal["owner"] | Selector = Ref.YOU
    with_counter: str | None = None
    counters: tuple[EntersWithCounters, ...] = ()
    tapped: bool = False
    attacking: bool = False
    transformed: bool = False
    face_down: Literal["manifested", "cloaked"] | None = None
    attached_to: Selector | None = None
    place: int = 1
    random_order: bool = False
    toward: Selector | None = None
    ordered_by: Selector | None = None
    """In a library. By default their owner (401.4), or you if they are there already."""
    only_attached: bool = False
    """Whether an Equipment that can't be attached stays where it is, as an Aura does."""
    at_once: bool = False


class Sacrifice(Node, frozen=True):
    sacrifice: Selector
    who: Selector = Ref.YOU
    at_once: bool = False


class SacrificeChosen(Node, frozen=True):
    sacrifices: Filter
    who: Selector = Ref.YOU


class Tap(Node, frozen=True):
    tap: Selector


class Untap(Node, frozen=True):
    untap: Selector


class SkipUntap(Node, frozen=True):
    """The permanents stay tapped in the next untap step of a player: by default, of their controller."""

    skip_untap: Selector
    of: Selector | None = None


class Create(Node, frozen=True):
    create: Face | Copy
    count: Amount = 1
    who: Selector = Ref.YOU
    tapped: bool = False
    attacking: bool = False
    attached_to: Selector | None = None
    size: Size | None = None
    """For a token whose size is worked out as it is created."""
    toward: Selector | None = None
    """The player whom an attacking token attacks, or whose planeswalker it does."""
    at_once: bool = False
    """Whether they are made together with the tokens of the instruction before."""


class Copy(Node, frozen=True):
    """707.9: the exceptions are part of the copy."""

    copy_of: Selector
    except_: Affect | None = None


class PutCounters(Node, frozen=True):
    """Each recipient is `the one` for the count."""

    put: str
    on: Selector
    count: Amount = 1
    divided: bool = False
    by: Selector = Ref.YOU
    at_once: bool = False
    """Whether they are put on together with the counters of the instruction before."""


class RemoveCounters(Node, frozen=True):
    """With the kind `any`, you choose each."""

    remove: str
    from_: Selector
    count: Literal["all"] | Amount = 1
    up_to: bool = False
    """Whether you may remove fewer."""
    onto: Selector | None = None
    """122.5: they are moved there, or if they can't be, they stay."""


class SameCounters(Node, frozen=True):
    """Put on each recipient, which is `the one`, counters like those that something has."""

    counters_like: Selector
    on: Selector


class Proliferate(Node, frozen=True):
    proliferate: Selector


class Attach(Node, frozen=True):
    attach_to: Selector
    what: Selector = Ref.THIS


class Unattach(Node, frozen=True):
    unattach: Selector


class Transform(Node, frozen=True):
    transform: Selector


class PhaseOut(Node, frozen=True):
    phase_out: Selector
    until_this_leaves: bool = False
    tapped: bool = False
    """As it phases in."""


class ExchangeLife(Node, frozen=True):
    """701.12c, 701.12g: between two players, or one player and a creature's toughness."""

    exchange_life: Selector
    with_toughness_of: Selector | None = None


class TurnFaceDown(Node, frozen=True):
    turn_face_down: Selector


class TurnFaceUp(Node, frozen=True):
    turn_face_up: Selector


class Unlock(Node, frozen=True):
    """709.5f: one locked door of each Room."""

    unlock: Selector
    door: Annotated[str | None, "internal"] = None


class Prepare(Node, frozen=True):
    """722.3a, or with `undo` 722.3b."""

    prepare: Selector
    undo: bool = False


class RemoveFromCombat(Node, frozen=True):
    remove_from_combat: Selector


class Exchange(Node, frozen=True):
    """701.12b: of exactly two permanents."""

    exchange_control: Selector
