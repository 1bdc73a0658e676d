"""The values that entities have. None of them remembers the past: that is what the temporal maps are for."""

from msgspec import Struct

from simulator.language.abilities import Instructions, Triggered
from simulator.language.card import Card, Face
from simulator.language.costs import FREE, Cost
from simulator.language.effects import Affect, Perk, Program, Until
from simulator.language.expressions import Filter, Selector, Target, names_just_one
from simulator.language.laws import Law
from simulator.language.replacements import Regeneration, Replacement
from simulator.language.vocabulary import Cause, Duration, Step, Word, Zone
from simulator.temporal import Entity, Time

Counters = tuple[tuple[str, int], ...]
Words = tuple[tuple[Word, str], ...]


class Identity(Struct, frozen=True):
    """A card or token, for as long as it stays in one zone (400.7)."""

    face: Face
    """What it showed as it arrived. For a face-down object that is a blank, so reading it gives nothing away."""
    owner: Entity
    physical: Entity
    """The first object that this card was, which stands for the piece of cardboard."""
    token: bool = False
    previous: Entity | None = None
    card: Card | None = None
    cause: Cause | None = None
    moved_by: Entity | None = None
    """The source of the spell or ability that put it here."""
    face_down: bool = False
    commander: bool = False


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
    only_for: tuple[Filter, ...] = ()
    kept_until: Duration | None = None
    perk: Perk | None = None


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
    division: tuple[tuple[Entity, int], ...] = ()
    modes: tuple[int, ...] = (0,)
    options: tuple[str, ...] = ()
    """How a spell was cast. One that was paid for twice is there twice."""
    spent: str = ""
    """The kinds of mana that paid for it, and a P for each Phyrexian symbol paid with life."""

    that_object: Entity | None = None
    other_object: Entity | None = None
    that_player: Entity | None = None
    that_much: int = 0
    removed: int = 0
    the_one: Entity | None = None
    candidate: Entity | None = None
    chosen: tuple[Entity, ...] = ()
    those: tuple[Entity, ...] = ()
    seen: tuple[Entity, ...] = ()
    put_back: tuple[Entity, ...] = ()
    """Those of the seen that have been given their place in the library."""
    words: Words = ()
    chosen_source: Entity | None = None
    chosen_permanent: Entity | None = None
    chosen_mana: str | None = None

    moved: tuple[Entity, ...] = ()
    """The objects of the latest move, as they were before it."""
    since: Time | None = None
    """When it began to resolve, or to be paid for. It can follow all that has moved since (400.7j)."""
    followed: tuple[Entity, ...] = ()
    """What it can follow from before that."""

    lasted: tuple[Time, Time] | None = None
    """In a context that is kept for later, when its resolution began and ended."""
    paying: bool = False
    any_mana: str = ""
    """609.4b: the kinds as which any mana may be spent on a spell."""
    entry: Program | None = None
    """While a permanent is about to enter, the instructions about it that have been put off until it does."""

    def in_turn(self, group: Selector, member: Entity) -> Entity:
        """Who is `the one` in the amount that an instruction works out for one member of the group that it names."""
        return self.the_one if self.the_one is not None and names_just_one(group) else member


class StackItem(Struct, frozen=True):
    """A spell or ability, with the choices made for it. Once its modes are chosen, it has only those."""

    instructions: Instructions
    context: Context
    cost: Cost = FREE
    """Before increases and reductions."""
    then_exile: bool = False
    avoids_graveyard: bool = False
    """Whether it is exiled in place of going there. With `then_exile` it is, wherever it would go."""
    may_tap: bool = False
    """702.180b: whether it is yet to be said which creature is tapped for it."""
    discount: int = 0
    perks: tuple[Perk, ...] = ()
    """Of the mana that was spent on it."""
    promised: Entity | None = None
    """Who is to get its gift."""
    xs: tuple[int, ...] | None = None
    """The values of X with which it may be cast, if not all."""

    @property
    def targets(self) -> tuple[Target, ...]:
        return self.instructions.targets[0]


class LastingEffect(Struct, frozen=True):
    """A continuous effect that a resolution left behind, with its objects and numbers locked in (611.2c)."""

    affect: Affect
    affected: tuple[Entity, ...] | None
    """None for one that only changes the rules, and so takes in later arrivals."""
    context: Context
    controller: Entity
    """Who gains control, if it changes control; otherwise whose effect it is."""


class Shield(Struct, frozen=True):
    """A replacement effect that a resolution left behind."""

    replacement: Replacement | Regeneration
    context: Context
    remaining: int | None = None


class Decreed(Struct, frozen=True):
    law: Law
    context: Context


class Delayed(Struct, frozen=True):
    ability: Triggered
    context: Context
    each_time: bool = False


class Lifetime(Struct, frozen=True):
    """When an effect, shield, decree or delayed trigger ends."""

    until: Until
    context: Context


class PhasedOut(Struct, frozen=True):
    player: Entity
    """Under whose control it phased out."""
    host: Entity | None = None
    """What it phased out with, and comes back with (702.26g)."""
    until: Entity | None = None
    """The permanent whose leaving it waits for, in place of an untap step."""
    taps: bool = False


class UntapSkip(Struct, frozen=True):
    permanent: Entity | tuple[Selector, Context]
    """One permanent, or whatever fits a description when the step comes (611.2c)."""
    player: Entity | None
    """Whose untap step it misses; by default its controller's."""
