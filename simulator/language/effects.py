"""The instructions that a spell or ability follows as it resolves."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from simulator.language.expressions import Amount, Condition, Filter, Ref, Selector, Size
from simulator.language.mana import ManaChoice, ManaCost
from simulator.language.node import Node
from simulator.language.replacements import DamageReplacement, ExileInstead
from simulator.language.triggers import Trigger
from simulator.language.vocabulary import Colour, Keyword, Rule, Zone

if TYPE_CHECKING:
    from simulator.language.abilities import Ability
    from simulator.language.card import Face


class Damage(Node, frozen=True, kw_only=True):
    by: Selector = Ref.THIS
    damage: Amount
    to: Selector
    divided_evenly: bool = False
    and_: Damage | None = None
    """More damage, dealt at the same time."""


class Fight(Node, frozen=True):
    fight: Selector
    against: Selector


class GainLife(Node, frozen=True):
    gain_life: Amount
    who: Selector = Ref.YOU


class LoseLife(Node, frozen=True):
    lose_life: Amount
    who: Selector = Ref.YOU


class LoseGame(Node, frozen=True):
    lose_game: Selector


class Draw(Node, frozen=True):
    draw: Amount
    who: Selector = Ref.YOU


class Mill(Node, frozen=True):
    mill: Amount
    who: Selector = Ref.YOU


class Discard(Node, frozen=True):
    discard: Amount
    who: Selector = Ref.YOU


class DiscardChosen(Node, frozen=True):
    """A player reveals their hand and discards the card of your choice."""

    choose_to_discard: Filter
    from_: Selector


class Scry(Node, frozen=True):
    scry: Amount


class Search(Node, frozen=True):
    """Search your library for a card, and shuffle."""

    search: Filter
    to: Literal[Zone.HAND, Zone.BATTLEFIELD]
    tapped: bool = False
    reveal: bool = False


class Destroy(Node, frozen=True):
    destroy: Selector
    no_regeneration: bool = False


class Exile(Node, frozen=True):
    exile: Selector


class Return(Node, frozen=True):
    """A library takes the card on top."""

    return_: Selector
    to: Literal[Zone.HAND, Zone.BATTLEFIELD, Zone.LIBRARY]
    under: Literal["you", "owner"] = "you"
    with_counter: str | None = None


class Sacrifice(Node, frozen=True):
    sacrifice: Selector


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


class Counter(Node, frozen=True):
    counter: Selector


class Create(Node, frozen=True):
    create: Face
    count: Amount = 1
    who: Selector = Ref.YOU


class PutCounters(Node, frozen=True):
    put: str
    on: Selector
    count: Amount = 1


class AddMana(Node, frozen=True):
    add: ManaChoice
    for_each: Filter | None = None


class Attach(Node, frozen=True):
    attach_to: Selector


class Regenerate(Node, frozen=True):
    regenerate: Selector


class ChangeText(Node, frozen=True):
    """Replace one colour word or basic land type with another (612)."""

    change_text: Selector


class Duration(StrEnum):
    END_OF_TURN = "end of turn"
    FOREVER = "forever"


class Affect(Node, frozen=True):
    """A continuous effect. As a static ability it may have a `while`; as an instruction it has an `until`."""

    affect: Selector
    controlled_by: Selector | None = None
    replaces_word: Annotated[tuple[str, str] | None, "internal"] = None
    adds_types: tuple[Literal["Artifact", "Creature", "Enchantment", "Land"], ...] = ()
    subtypes: tuple[str, ...] = ()
    """They replace its creature types, or its land types if they are basic land types."""
    colours: tuple[Colour, ...] | None = None
    loses: Literal["all abilities"] | tuple[Keyword, ...] = ()
    gains: tuple[Ability, ...] = ()
    base: Size | None = None
    gets: Size | None = None
    for_each: Filter | None = None
    """Multiplies `gets`."""
    switch: bool = False
    rules: tuple[Rule, ...] = ()
    while_: Condition | None = None
    until: Duration | None = None


class ChooseSource(Node, frozen=True):
    """609.7a: sets `the chosen source`."""

    choose: Literal["a source"]


class ChoosePermanent(Node, frozen=True):
    """Sets `the chosen permanent`. It is not a target."""

    choose_permanent: Filter


class Shield(Node, frozen=True):
    this_turn: DamageReplacement | ExileInstead


class Delay(Node, frozen=True):
    """603.7: instructions that wait for the next time something happens."""

    next_time: Trigger
    do: Program


class If(Node, frozen=True):
    if_: Condition
    then: Program
    else_: Program = ()


class May(Node, frozen=True):
    may: Program


class Unless(Node, frozen=True):
    """118.12a"""

    do: Program
    unless: Selector
    pays: ManaCost


class Modal(Node, frozen=True):
    choose_one: tuple[Program, ...]


Effect: TypeAlias = (
    Damage | Fight | GainLife | LoseLife | LoseGame | Draw | Mill | Discard | DiscardChosen | Scry | Search
    | Destroy | Exile | Return | Sacrifice | SacrificeChosen | Tap | Untap | SkipUntap | Counter
    | Create | PutCounters | AddMana | Attach | Regenerate | ChangeText | Affect
    | ChooseSource | ChoosePermanent | Shield | Delay | If | May | Unless | Modal
)  # fmt: skip
Program: TypeAlias = tuple[Effect, ...]
