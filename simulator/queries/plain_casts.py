"""A short cut for most casts: a card from hand, for its printed cost, while no effect bears on playing cards.

`castings.casting` decides every cast in full, and `game.invariants` checks that the two agree.
"""

from functools import lru_cache

from msgspec import Struct

from simulator.language.abilities import AdditionalCost, CastOnly, CastWith, CostsMore
from simulator.language.card import Card, Face
from simulator.language.costs import Cost
from simulator.language.laws import AnyMana, AsThoughFlash, Cant, CostChange, MayPlay
from simulator.language.mana import NO_MANA, ManaCost
from simulator.language.members import HAND
from simulator.language.vocabulary import Keyword
from simulator.model.components import Context, StackItem
from simulator.protocol.answers import Cast
from simulator.queries.activation import is_instant_speed, split_second
from simulator.queries.announcements import why_unannounceable
from simulator.queries.castings import Casting, ways_to_cast
from simulator.queries.laws import any_laws, in_force
from simulator.queries.mana_sources import Funds
from simulator.queries.moment import Moment
from simulator.queries.targeting import can_fill
from simulator.temporal import Entity

_ONE_WAY = ((0, ()),)
_ASKING_MORE = (AdditionalCost, CastOnly, CastWith, Cant, CostChange, CostsMore)
_LAWS_OF_PLAYING = (MayPlay, AsThoughFlash, CostChange, Cant, AnyMana)


class Outline(Struct, frozen=True):
    """What can be said of a card without trying to cast it."""

    has_one_way: bool
    """To be cast, or played as a land."""
    least: ManaCost
    """Unless another object changes its cost."""
    is_instant: bool
    """Whether it might be played at any time."""
    cost: Cost | None
    """If casting it asks for nothing but that, and the choices of any spell."""


@lru_cache(maxsize=4096)
def outline_of(card: Card) -> Outline:
    face = card.faces[0]
    has_one_way = ways_to_cast(card) in ((), _ONE_WAY)
    changes_its_cost = face.abilities.of(CostChange) or face.abilities.of(CostsMore)
    is_a_land = any("Land" in each.types for each in card.faces)
    asks_more = (
        any(isinstance(each, _ASKING_MORE) for each in face.abilities.expanded)
        or face.has(Keyword.AFTERMATH)
        or ("Legendary" in face.supertypes and not face.is_permanent)
    )
    return Outline(
        has_one_way,
        least=NO_MANA if changes_its_cost or is_a_land else face.cost or NO_MANA,
        is_instant=is_instant_speed(card.front) or not has_one_way,
        cost=Cost.of(face.cost) if face.cost and has_one_way and not (asks_more or is_a_land) else None,
    )


def laws_bear_on_playing(moment: Moment) -> bool:
    return any_laws(moment) and any(in_force(moment, kind) for kind in _LAWS_OF_PLAYING)


def can_cast_plainly(moment: Moment, player: Entity, card: Entity, face: Face, cost: Cost, funds: Funds) -> bool:
    """For a card whose outline has a cost, when it is the time for it."""
    if moment.world.on_stack and split_second(moment):
        return False
    spell, mana = face.spell, cost.pay.mana
    is_paid = not (mana.xs or spell.modal) and funds.plainly_cover(mana)
    if is_paid and not spell.targets[0]:
        return True
    context = Context(card, player, spell)
    trial = moment.supposing_cast(face, context)
    if is_paid and can_fill(trial, spell.targets[0], context):
        return True
    return why_unannounceable(trial, StackItem(spell, context, cost)) is None


def plain_casting(moment: Moment, player: Entity, action: Cast) -> Casting | None:
    """How a cast that is known to be legal goes, if it is of this kind."""
    world, card = moment.world, moment.world.identity[action.card].card
    if action.options or world.location[action.card].zone is not HAND or laws_bear_on_playing(moment):
        return None
    if not (card and (cost := outline_of(card).cost)):
        return None
    face = card.faces[0]
    return Casting(face, StackItem(face.spell, Context(action.card, player, face.spell), cost))
