"""The instructions that a spell or ability follows as it resolves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from simulator.language.amounts import Amount, Size
from simulator.language.conditions import AsLongAs, Condition
from simulator.language.costs import Cost
from simulator.language.expressions import ONE, Filter, Range, Ref, Selector
from simulator.language.laws import CombatRule, Law
from simulator.language.mana import ManaChoice
from simulator.language.node import Node
from simulator.language.replacements import EntersTapped, EntersWithCounters, Replacement
from simulator.language.triggers import Trigger
from simulator.language.vocabulary import Colour, Duration, Keyword, Rule, Word, Zone

if TYPE_CHECKING:
    from simulator.language.abilities import Ability, Spell
    from simulator.language.card import Face

Until: TypeAlias = Duration | AsLongAs

# Players


class Damage(Node, frozen=True, kw_only=True):
    """Each recipient is `the one` for the amount."""

    by: Selector = Ref.THIS
    damage: Amount
    to: Selector
    divided_evenly: bool = False
    divided: bool = False
    """As its controller chooses among the targets (601.2d)."""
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


class SetLife(Node, frozen=True):
    set_life: Amount
    who: Selector = Ref.YOU


class LoseGame(Node, frozen=True):
    lose_game: Selector


class WinGame(Node, frozen=True):
    win_game: Selector


class AddMana(Node, frozen=True):
    add: Literal["the chosen colour", "your commander's colours", "what it made"] | ManaChoice
    for_each: Filter | None = None
    count: Amount = 1
    mixed: bool = False
    """Whether each mana is chosen apart."""
    who: Selector = Ref.YOU
    only_for: tuple[Filter, ...] = ()
    """106.6: the spells, and the sources of the abilities, that it may pay for."""
    like: Filter | None = None
    """Only kinds that one of these lands could make (106.7), or colours that one of these nonlands has."""
    kept_until: Literal[Duration.END_OF_TURN, Duration.END_OF_COMBAT] | None = None
    perk: Perk | None = None


class Perk(Node, frozen=True):
    """106.6: what mana does for a spell that it is spent on. Keywords are for the permanent that the spell becomes."""

    spent_on: Filter
    uncounterable: bool = False
    gains: tuple[Keyword, ...] = ()
    until: Literal[Duration.END_OF_TURN, Duration.FOREVER] = Duration.FOREVER


class ExtraTurn(Node, frozen=True):
    extra_turns: Amount
    who: Selector = Ref.YOU


class SkipTurn(Node, frozen=True):
    skip_turn: Selector


class EndTurn(Node, frozen=True):
    """724.1"""

    end: Literal["the turn"]


class Promise(Node, frozen=True):
    """702.174a: as a cost, you say which of these players is to get the gift."""

    promise_gift: Selector


class Give(Node, frozen=True):
    """702.174b: instructions for the player who was promised the gift, who is `the one`."""

    give_gift: Program


class ExtraCombat(Node, frozen=True):
    extra_combat: Literal["alone", "with a main phase"]


class Emblem(Node, frozen=True):
    emblem: tuple[Ability, ...]
    who: Selector = Ref.YOU


# Hands and libraries


class Draw(Node, frozen=True):
    draw: Amount
    who: Selector = Ref.YOU


class Mill(Node, frozen=True):
    mill: Amount
    who: Selector = Ref.YOU


class Discard(Node, frozen=True):
    discard: Amount
    who: Selector = Ref.YOU


class DiscardCards(Node, frozen=True):
    discard_cards: Selector


class DiscardChosen(Node, frozen=True):
    """A player reveals their hand and discards the card of your choice."""

    choose_to_discard: Filter
    from_: Selector


class Scry(Node, frozen=True):
    scry: Amount
    who: Selector = Ref.YOU


class Surveil(Node, frozen=True):
    surveil: Amount


class Look(Node, frozen=True):
    look_at: Selector
    who: Selector = Ref.YOU


class Reveal(Node, frozen=True):
    reveal: Selector


class RevealUntil(Node, frozen=True):
    """From the top of a library. All are `the seen`, and the card that fits is `the chosen`."""

    reveal_until: Filter
    who: Selector = Ref.YOU
    exiling: bool = False


class Find(Node, frozen=True):
    """701.23: search, and make what is found `the chosen`."""

    find: Filter
    count: Range = ONE
    who: Selector = Ref.YOU
    of: Selector | None = None
    """Whose zones they search; by default their own."""
    zones: tuple[Zone, ...] = (Zone.LIBRARY,)
    more: bool = False
    """Whether it adds to what was found before."""
    every: bool = False
    """701.23b: whether it is for all that fit, so that those in plain sight must be found."""
    all_zones: bool = False
    """Whether they must search their own library as well: "and", not "and/or"."""


class Search(Node, frozen=True):
    """Search your library for a card, and shuffle."""

    search: Filter
    to: Literal[Zone.HAND, Zone.BATTLEFIELD]
    tapped: bool = False
    reveal: bool = False


class Shuffle(Node, frozen=True):
    shuffle: Selector
    if_searched: bool = False


# Objects


class Destroy(Node, frozen=True):
    destroy: Selector
    no_regeneration: bool = False


class Exile(Node, frozen=True):
    exile: Selector
    until_this_leaves: bool = False
    face_down: bool = False
    """Only its owner may look at it."""
    counters: tuple[EntersWithCounters, ...] = ()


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


class Sacrifice(Node, frozen=True):
    sacrifice: Selector
    who: Selector = Ref.YOU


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


class RemoveCounters(Node, frozen=True):
    """With the kind `any`, you choose each."""

    remove: str
    from_: Selector
    count: Literal["all"] | Amount = 1
    up_to: bool = False
    """Whether you may remove fewer."""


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


# The stack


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


# Effects that last


class Affect(Node, frozen=True):
    """A continuous effect. As a static ability it may have a `while`; as an instruction it has an `until`.

    Each permanent is `the one` for the sizes.
    """

    affect: Selector
    copies: Selector | None = None
    copied: Annotated[Face | None, "internal"] = None
    controlled_by: Selector | None = None
    replaces_word: Annotated[tuple[str, str] | None, "internal"] = None
    name: str | None = None
    types: tuple[str, ...] = ()
    adds_types: tuple[str, ...] = ()
    """Card types and supertypes."""
    loses_types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    """They replace its creature types, or its land types if they are basic land types."""
    adds_subtypes: tuple[str, ...] = ()
    colours: tuple[Colour, ...] | None = None
    adds_colours: tuple[Colour, ...] = ()
    takes_chosen: Literal["colour", "colour too", "type", "type too"] | None = None
    no_cost: bool = False
    """Only as an exception to a copy."""
    loses: Literal["all abilities"] | tuple[str, ...] = ()
    gains: tuple[Ability, ...] = ()
    base: Size | None = None
    gets: Size | None = None
    for_each: Filter | None = None
    """Multiplies `gets`."""
    switch: bool = False
    rules: tuple[Rule | CombatRule, ...] = ()
    while_: Condition | None = None
    until: Until | None = None
    keeps: tuple[Literal["this ability", "its name", "its colours"], ...] = ()
    """Only as an exception to a copy."""
    base_toughness: Annotated[int | None, "internal"] = None
    loses_creature_types: bool = False
    for_good: bool = False
    """113.11: whether it also can't gain what it loses."""
    everywhere: bool = False
    """Whether a static ability's types and colours are also for spells, and for cards in other zones."""


class Regenerate(Node, frozen=True):
    regenerate: Selector


class ChangeText(Node, frozen=True):
    """Replace one colour word or basic land type with another (612)."""

    change_text: Selector


class Decree(Node, frozen=True):
    """A replacement effect or a change to the rules, for a while."""

    this_turn: Replacement | Law
    until: Until = Duration.END_OF_TURN


class Delay(Node, frozen=True):
    """603.7: instructions that wait for the next time something happens, or for `each_time`."""

    next_time: Trigger
    do: Program
    until: Duration = Duration.FOREVER
    each_time: bool = False


class Reflex(Node, frozen=True):
    """603.12: "when you do". It triggers at once, and has targets of its own."""

    trigger_now: Spell


# Choices and the order of things


class ChooseSource(Node, frozen=True):
    """609.7a: sets `the chosen source`."""

    choose: Literal["a source"]
    that_is: Filter | None = None


class ChoosePermanent(Node, frozen=True):
    """Sets `the chosen permanent`. It is not a target."""

    choose_permanent: Filter


class Pick(Node, frozen=True):
    """Does nothing but choose, or target."""

    pick: Selector


class PickEach(Node, frozen=True):
    """Each player, who is `the one`, picks an object for each filter. All of those become `the chosen`."""

    one_of_each: tuple[Filter, ...]
    among: Filter
    who: Selector = Ref.YOU
    optional: bool = False


class Name(Node, frozen=True):
    name_a: Word
    who: Selector = Ref.YOU
    except_: str | None = None


class Pay(Node, frozen=True):
    pay: Cost
    who: Selector = Ref.YOU
    choose_x: bool = False


class SetX(Node, frozen=True):
    x_is: Amount


class If(Node, frozen=True):
    if_: Condition
    then: Program
    else_: Program = ()


class May(Node, frozen=True):
    """The first instruction can be chosen only if it can be followed in full (608.2d)."""

    may: Program
    who: Selector = Ref.YOU
    then: Program = ()
    else_: Program = ()


class Attempt(Node, frozen=True):
    """ "If you do" and "if you can't", after something that is not optional."""

    attempt: Program
    then: Program = ()
    else_: Program = ()


class Unless(Node, frozen=True):
    """118.12a"""

    do: Program
    unless: Selector
    pays: Cost


class OneOf(Node, frozen=True):
    """A choice made on resolution, among the programs that can be followed."""

    one_of: tuple[Program, ...]
    who: Selector = Ref.YOU


class ForEach(Node, frozen=True):
    """Each in turn is `the one`."""

    for_each: Selector
    do: Program


class Repeat(Node, frozen=True):
    repeat: Program
    count: Amount


class Flip(Node, frozen=True):
    flip_and_win: Program
    or_lose: Program = ()


class Roll(Node, frozen=True):
    """The result is `that much`."""

    roll: int


class Act(Node, frozen=True):
    """A keyword action of glossary/actions.yaml. Each of those that take it is `the one`."""

    act: str
    of: Selector = Ref.YOU
    n: Amount = 1
    word: str = ""


class Note(Node, frozen=True):
    """Puts a deed on record, for triggers and for designations such as monstrous."""

    note: str
    of: Selector = Ref.THIS


class Modal(Node, frozen=True):
    choose_one: tuple[Program, ...]
    count: Range = ONE
    repeats: bool = False
    unused: Literal["ever", "this turn"] | None = None
    costs: tuple[Cost, ...] = ()
    """One for each mode (702.172a)."""
    all_with: str | None = None
    """The casting option that chooses every mode (702.42a)."""


Effect: TypeAlias = (
    Damage | Fight | GainLife | LoseLife | SetLife | LoseGame | WinGame | AddMana | ExtraTurn | SkipTurn | ExtraCombat
    | Emblem | Draw | Mill | Discard | DiscardCards | DiscardChosen | Scry | Surveil | Look | Reveal | RevealUntil
    | Find | Search | Shuffle | Destroy | Exile | Return | Sacrifice | SacrificeChosen | Tap | Untap | SkipUntap
    | Create | PutCounters | RemoveCounters | SameCounters | Proliferate | Attach | Unattach | Transform | TurnFaceUp
    | TurnFaceDown | PhaseOut | ExchangeLife | Deflect
    | RemoveFromCombat | Exchange | Counter | CopySpell | Retarget | CastNow | Affect | Regenerate | ChangeText
    | Decree | Delay | Reflex | ChooseSource | ChoosePermanent | Pick | Name | Pay | SetX | If | May | Attempt | Unless
    | OneOf | ForEach | Repeat | Flip | Roll | Act | Note | Modal | EntersTapped | EntersWithCounters
    | EndTurn | Promise | Give | Unlock | Prepare | PickEach
)  # fmt: skip
Program: TypeAlias = tuple[Effect, ...]
