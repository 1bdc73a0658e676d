"""Short cuts in judging casts, for as long as no effect bears on playing cards.

What is printed on a card rules out most ways to cast it at a glance, and most of the rest ask only for a cost and
targets. `castings.casting` decides any cast in full, and `game.invariants` checks that the two agree.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.abilities import CastOnly, CastWith, CostsMore
from simulator.language.amounts import Count
from simulator.language.card import Card, Face
from simulator.language.costs import Cost
from simulator.language.effects import Sacrifice
from simulator.language.expressions import Filter, Fixed, Range, Ref, Some
from simulator.language.laws import AnyColour, AnyMana, AsThoughFlash, Cant, CostChange, Deed, MayPlay
from simulator.language.linking import as_announced
from simulator.language.mana import NO_MANA, ManaCost
from simulator.language.members import COMMAND, GRAVEYARD, HAND
from simulator.language.shorthand import steps_of
from simulator.language.vocabulary import Keyword, Zone
from simulator.model.components import Context, Identity, StackItem
from simulator.protocol.answers import Cast
from simulator.queries.activation import is_instant_speed, split_second
from simulator.queries.announcements import why_unannounceable
from simulator.queries.castings import OTHER_COST, Casting, casting, ways_to_cast, with_additions
from simulator.queries.evaluation import amount, matching
from simulator.queries.laws import any_laws, in_force
from simulator.queries.mana_sources import Funds, funds_of, least_mana
from simulator.queries.moment import Moment
from simulator.queries.settling import reads_only_the_board
from simulator.queries.targeting import can_fill
from simulator.temporal import Entity

_LAWS_OF_CASTING = (AsThoughFlash, CostChange, AnyMana, AnyColour)
_PLAYING = (Deed.CAST, Deed.PLAY_LANDS)


class Way(Struct, frozen=True):
    """What can be said of one of a card's ways to be cast, without trying it."""

    face: int
    options: tuple[str, ...]
    only_from: Zone | None = None
    needs_the_main_phase: bool = False
    least: ManaCost = NO_MANA
    cost: Cost | None = None
    """If this way asks for nothing but that, and the choices of any spell."""
    asks_only_mana: bool = False
    """Whether that cost is just mana, with no X and no modes, and is the least mana but for its discounts."""
    discounts: tuple[CostChange, ...] = ()
    """Its own, if each only counts something on the board, as affinity does."""
    gives_up: tuple[tuple[Filter, int], ...] = ()
    """The permanents that its cost sacrifices, and how many of each kind."""


class Outline(Struct, frozen=True):
    ways: tuple[Way, ...]
    lands: tuple[int, ...]
    """The faces that are."""
    is_instant: bool
    """Whether it might be cast from hand at any time."""
    least_mana: int
    """To play it from hand in any way."""


@lru_cache(maxsize=4096)
def outline_of(card: Card) -> Outline:
    ways = tuple(_way(card, face, options) for face, options in ways_to_cast(card))
    lands = tuple(index for index, face in enumerate(card.faces) if "Land" in face.types)
    from_hand = [way for way in ways if way.only_from in (None, HAND)]
    least = (least_mana(way.least) for way in from_hand)
    is_instant = any(not way.needs_the_main_phase for way in from_hand)
    return Outline(ways, lands, is_instant, least_mana=0 if lands else min(least, default=0))


def waits_to_be_cast(identity: Identity) -> bool:
    """Whether the rules themselves might let a card in exile or the command zone be cast."""
    return identity.commander or (identity.card is not None and identity.card.layout == "adventure")


def _way(card: Card, index: int, options: tuple[str, ...]) -> Way:
    face, abilities = card.faces[index], card.faces[index].abilities
    own = {each.cast_with: each for each in abilities.of(CastWith)}
    used = [own[option] for option in options if option in own]
    only_from = next((each.from_ for each in used if each.from_), GRAVEYARD if face.has(Keyword.AFTERMATH) else None)
    if Keyword.FUSE in options or face.has(Keyword.AFTERMATH) or any(each.as_ for each in used):
        return Way(index, options, None if Keyword.FUSE in options else only_from)
    any_time = is_instant_speed(face) or any(each.as_though_flash for each in used)
    way = Way(index, options, only_from, needs_the_main_phase=not any_time)
    bases = [each.instead for each in used if each.instead] or ([Cost.of(face.cost)] if face.cost else [])
    has_help = not own.keys() >= set(options) - {OTHER_COST} or any(each.tap_to_reduce for each in used)
    if len(bases) != 1 or has_help:
        return way
    cost = with_additions(bases[0], face, used, options)
    changes = tuple(abilities.of(CostChange))
    is_known = cost.times == 1 and not abilities.of(CostsMore) and all(map(_only_counts_the_board, changes))
    is_restricted = (
        any(each.if_ for each in used)
        or bool(abilities.of(CastOnly) or abilities.of(Cant))
        or ("Legendary" in face.supertypes and not face.is_permanent)
    )
    return replace(
        way,
        least=cost.pay.mana if is_known and not changes else _irreducible(cost, face),
        cost=None if is_restricted else cost,
        asks_only_mana=is_known and cost == Cost.of(cost.pay.mana) and not (cost.pay.mana.xs or face.spell.modal),
        discounts=changes if is_known else (),
        gives_up=tuple(_given_up(cost)) if cost.times == 1 else (),
    )


def _only_counts_the_board(change: CostChange) -> bool:
    is_a_discount = change.less is not None and change == CostChange(Ref.THIS, less=change.less, times=change.times)
    return is_a_discount and isinstance(change.times, Count) and reads_only_the_board(change.times.count)


def _given_up(cost: Cost) -> Iterator[tuple[Filter, int]]:
    for step in steps_of(cost):
        match step:
            case Sacrifice(Some(which, Range(int(count)), Ref.YOU)) if reads_only_the_board(which):
                yield which, count


def _irreducible(cost: Cost, face: Face) -> ManaCost:
    """The coloured symbols that reductions such as affinity leave, since they take off only generic mana (118.7a)."""
    if cost.times != 1 or any(each.less and each.less.pips for each in face.abilities.of(CostChange)):
        return NO_MANA
    return ManaCost(0, tuple(pip for pip in cost.pay.mana.pips if len(pip) == 1 and pip != "S"))


def laws_bear_on_playing(moment: Moment) -> bool:
    if moment.pervasive or not any_laws(moment):
        return moment.pervasive
    return (
        any(in_force(moment, kind) for kind in _LAWS_OF_CASTING)
        or any(each.law.cant in _PLAYING for each in in_force(moment, Cant))
        or not all(_is_about_cards_elsewhere(moment, law) for law in special_permissions(moment))
    )


def special_permissions(moment: Moment) -> list[MayPlay]:
    """Those that change a card's cost or timing, and not just where it may be cast from."""
    laws = (each.law for each in in_force(moment, MayPlay))
    return [law for law in laws if law.instead or law.as_ or law.as_an_instant]


def _is_about_cards_elsewhere(moment: Moment, law: MayPlay) -> bool:
    cards, location = law.may_play, moment.world.location
    return isinstance(cards, Fixed) and not any(
        each in location and location[each].zone is HAND for each in cards.entities
    )


def casts_as_printed(moment: Moment, player: Entity, card: Entity, printed: Card, *, in_main_phase: bool) -> list[Cast]:
    """`in_main_phase` is whether it is the time for the player's sorceries."""
    world, casts = moment.world, []
    zone = world.location[card].zone
    for way in outline_of(printed).ways:
        if way.only_from not in (None, zone) or (way.needs_the_main_phase and not in_main_phase):
            continue
        needs_no_permission = (way.only_from or HAND) is zone and world.identity[card].owner == player
        if not (needs_no_permission or in_force(moment, MayPlay) or waits_to_be_cast(world.identity[card])):
            continue
        funds = funds_of(moment, player)
        if funds.plainly_lack(way.least) and (needs_no_permission or not in_force(moment, MayPlay)):
            continue
        cast = Cast(card, face=way.face, options=way.options)
        if way.cost and needs_no_permission and zone is not COMMAND:
            is_legal = _can_announce(moment, player, cast, printed.faces[way.face], way, funds)
        else:
            is_legal = not isinstance(casting(moment, player, cast), str)
        if is_legal:
            casts.append(cast)
    return casts


def _can_announce(moment: Moment, player: Entity, cast: Cast, face: Face, way: Way, funds: Funds) -> bool:
    assert way.cost
    spell, mana = face.spell, way.cost.pay.mana
    context = Context(cast.card, player, spell, options=cast.options)
    for which, count in way.gives_up:
        if len(matching(moment, which, context)) < count:
            return False
    for each in way.discounts:
        assert each.less
        mana -= each.less * amount(moment, each.times, context)
    if (way.discounts and way.asks_only_mana and funds.plainly_lack(mana)) or (
        moment.world.on_stack and split_second(moment)
    ):
        return False
    if not (way.asks_only_mana and funds.plainly_cover(mana)):
        return why_unannounceable(moment.supposing_cast(face, context), StackItem(spell, context, way.cost)) is None
    targets = spell.targets[0] and as_announced(spell, (0,), cast.options).targets[0]
    return not targets or can_fill(moment.supposing_cast(face, context), targets, context)


def plain_casting(moment: Moment, player: Entity, action: Cast) -> Casting | None:
    """How a cast that is known to be legal goes, if it is from the player's hand with no options."""
    identity = moment.world.identity[action.card]
    is_from_hand = moment.world.location[action.card].zone is HAND and identity.owner == player
    if not (is_from_hand and identity.card) or action.options or action.face or laws_bear_on_playing(moment):
        return None
    face, way = identity.card.faces[0], outline_of(identity.card).ways[0]
    return (
        Casting(face, StackItem(face.spell, Context(action.card, player, face.spell), way.cost)) if way.cost else None
    )
