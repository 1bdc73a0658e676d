"""601.2b, 601.3: the faces and options with which a card may be cast, and from where."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.abilities import AdditionalCost, CastWith, Spell
from simulator.language.card import Card, Face
from simulator.language.costs import Cost
from simulator.language.effects import CastNow
from simulator.language.laws import AnyMana, AsThoughFlash, MayPlay
from simulator.language.mana import COLOURS, KINDS, ManaCost
from simulator.language.members import BATTLEFIELD, CAST, COMMAND, HAND, LIBRARY, STACK
from simulator.language.other_faces import face_as, fused
from simulator.language.shorthand import added
from simulator.language.vocabulary import Keyword
from simulator.model.components import Context, StackItem
from simulator.model.records import Moved
from simulator.protocol.answers import Cast
from simulator.queries.activation import given_flash, is_instant_speed, why_not_sorcery_timing, why_uncastable
from simulator.queries.announcements import legal_mode_sets, why_unannounceable, with_modes
from simulator.queries.choices import Reserved
from simulator.queries.costs import has_x
from simulator.queries.evaluation import fits, holds, matches
from simulator.queries.laws import InForce, in_force
from simulator.queries.moment import Moment
from simulator.queries.permissions import (
    ALTERNATIVE,
    GIVEN,
    NO_OFFER,
    NOT_IN_HAND,
    OFFERED,
    Leave,
    allowed_xs,
    has_a_price,
    is_in_reach,
    leaves,
    name_of_an_offer,
    permissions,
    takes_an_offer,
    why_not_from_there,
)
from simulator.queries.repeats import is_a_discount, payable_counts
from simulator.queries.splicing import WITH_SPLICE, spliceable
from simulator.queries.wallet import HELPING, WITH_MANA, possible_helpers
from simulator.queries.zones import zone_of
from simulator.temporal import Entity

OTHER_COST = "other"
COMMANDER_TAX = 2


class Casting(Struct, frozen=True):
    face: Face
    item: StackItem
    face_down: bool = False
    permits: tuple[InForce[MayPlay] | InForce[AsThoughFlash], ...] = ()
    """Those that it uses up."""
    leave: Leave = ()


class Grant(Struct, frozen=True):
    """An instruction to cast, with the context of the spell or ability that is following it (608.2g)."""

    effect: CastNow
    context: Context


@lru_cache(maxsize=4096)
def ways_to_cast(card: Card) -> tuple[tuple[int, tuple[str, ...]], ...]:
    """Each face that can be cast, with each set of options that could go together. Most have just one."""
    ways: list[tuple[int, tuple[str, ...]]] = []
    for index, face in enumerate(card.faces if card.layout in ("split", "adventure", "modal_dfc") else card.faces[:1]):
        own = face.abilities.of(CastWith)
        bases = [(), *((way.cast_with,) for way in own if way.instead or way.from_)]
        bases = [(way.cast_with,) for way in own if way.as_] if "Land" in face.types else bases
        extras = [way.cast_with for way in own if not (way.instead or way.from_)]
        extras += [keyword for keyword in HELPING if face.has(keyword)]
        extras += [OTHER_COST] * any(each.or_ for each in face.abilities.of(AdditionalCost))
        extras += [WITH_SPLICE] * ("Arcane" in face.subtypes)
        subsets = [subset for size in range(len(extras) + 1) for subset in combinations(extras, size)]
        ways += [(index, base + subset) for base in bases for subset in subsets]
    return (*ways, *[(0, (Keyword.FUSE,))] * card.faces[0].has(Keyword.FUSE))


def possible_casts(moment: Moment, card: Entity) -> list[Cast]:
    """What is worth asking `casting` about. An option that is both printed and given is there once."""
    return list(dict.fromkeys(_printed_and_given_casts(moment, card)))


def _printed_and_given_casts(moment: Moment, card: Entity) -> Iterator[Cast]:
    printed, laws = moment.world.identity[card].card, [each.law for each in in_force(moment, MayPlay)]
    free = any(law.instead or law.as_ for law in laws)
    given = dict.fromkeys(law.as_ for law in laws if law.as_) if free else {}
    for way in printed.faces[0].abilities.of(CastWith) if given and printed else ():
        given.pop(way.cast_with, None)  # type: ignore[call-overload]
    for face, options in ways_to_cast(printed) if printed else ():
        yield Cast(card, face=face, options=options)
        if printed and free and ALTERNATIVE not in options:
            yield Cast(card, face=face, options=(name_of_an_offer(printed.faces[face]), *options))
        yield from (Cast(card, face=face, options=(name, *options)) for name in given if name not in options)


def casting(moment: Moment, player: Entity, action: Cast) -> Casting | str:
    """How a cast would best go, or why it can't."""
    found = castings(moment, player, action)
    return found if isinstance(found, str) else found[0]


def castings(moment: Moment, player: Entity, action: Cast, grant: Grant | None = None) -> list[Casting] | str:
    """There are several if the player has a real choice of what to rely on (601.2). A grant is permission enough."""
    world, options, granted = moment.world, action.options, grant.effect if grant else None
    identity = world.identity.get(action.card)
    if identity is None or identity.card is None or action.card not in world.location:
        return NOT_IN_HAND
    card, zone = identity.card, zone_of(world, action.card)
    is_hidden = zone is LIBRARY or (zone is HAND and identity.owner != player)
    is_hidden = is_hidden or (identity.face_down and "foretell" not in options)  # 406.3a
    if zone in (STACK, BATTLEFIELD) or (is_hidden and not (granted or is_in_reach(moment, card, action.card, player))):
        return NOT_IN_HAND
    if not 0 <= action.face < len(card.faces) or (action.face and card.layout in ("transform", "flip", "prepare")):
        return "it has no such face to cast (712.11)"
    printed = card.faces[action.face]
    own = {way.cast_with: way for way in printed.abilities.of(CastWith)}
    if reason := _why_not_these_options(printed, own, options):
        return reason
    offered = takes_an_offer(options, own.values())
    ways = [own[each] for each in options if each in own and not (each in GIVEN and offered)]
    shape = next((way.as_ for way in ways if way.as_), "transformed" if granted and granted.transformed else None)
    face = fused(card) if Keyword.FUSE in options else face_as(card, printed, shape)
    if "Land" in face.types:
        return "a land is played, not cast (305.1)"
    context = Context(
        action.card, player, face.spell, options=(*options, *([granted.as_] if granted and granted.as_ else []))
    )
    spell = moment.supposing_cast(face, context)
    allowing = _as_granted(spell, action, ways, context, grant) if grant else leaves(spell, action, ways, player)
    if isinstance(allowing, str):
        return allowing
    found: dict[tuple[MayPlay, ...], Casting] = {}
    for leave in allowing:
        planned = _relying_on(moment, spell, _Proposal(face, context, ways, granted), leave)
        if isinstance(planned, str):
            reason = reason or planned
        elif not has_a_price(leave):
            return [planned]
        else:
            found.setdefault(tuple(each.law for each in leave), planned)
    return list(found.values()) or str(reason)


def _as_granted(spell: Moment, action: Cast, ways: list[CastWith], context: Context, grant: Grant) -> list[Leave] | str:
    """All that it can still rely on is an effect that offers another cost (118.9)."""
    if grant.effect.if_it_is and not matches(spell, grant.effect.if_it_is, action.card, grant.context):
        return "that is not such a spell (601.3)"
    if any(way.from_ not in (None, HAND) for way in ways) or any(each in GIVEN for each in action.options):
        return "that is another permission to cast it (601.3)"
    if reason := why_not_from_there(spell, action, ways, context.controller):
        return reason
    if not takes_an_offer(action.options, ways):
        return [()]
    return [
        (each,) for each in permissions(spell, action.card, context.controller) if each.law.only_the_cost
    ] or NO_OFFER


class _Proposal(Struct, frozen=True):
    face: Face
    context: Context
    ways: list[CastWith]
    granted: CastNow | None


def _relying_on(moment: Moment, spell: Moment, proposal: _Proposal, leave: Leave) -> Casting | str:
    face, context, ways, granted = proposal.face, proposal.context, proposal.ways, proposal.granted
    laws = [each.law for each in leave]
    sources: list[CastNow | MayPlay | CastWith] = [*ways, *laws, *([granted] if granted else [])]
    alternatives, given = [each.instead for each in sources if each.instead], [law.as_ for law in laws if law.as_]
    if len(alternatives) + len(given) > 1:
        return "only one alternative cost can be used (118.9a)"
    if not alternatives and face.cost is None:
        return "it has no mana cost to pay (118.6)"
    if not all(holds(moment, way.if_, context) for way in ways):
        return f"it can't be cast with {ways[0].cast_with} now (601.3)"
    flashes = given_flash(spell, context)
    any_time = granted or flashes or is_instant_speed(face) or any(law.as_an_instant for law in laws)
    if not (any_time or any(way.as_though_flash for way in ways)) and (
        timing := why_not_sorcery_timing(spell, context.controller)
    ):
        return f"{timing} (117.1a)"
    if reason := why_uncastable(spell, face, context):
        return reason
    base = alternatives[0] if alternatives else Cost.of(face.cost or ManaCost())
    xs = allowed_xs(spell, leave) if leave else None
    if xs is not None and not (xs and (xs[0] == 0 or has_x(base))):
        return "that is not such a spell (601.3)"
    if alternatives and face.cost and face.cost.xs and not has_x(base):
        xs = (0,)  # 107.3b, even if an additional cost has an X.
    cost = reduce(added, (law.plus for law in laws if law.plus), with_additions(base, face, ways, context.options))
    if any_mana := _any_mana(spell, laws, context):
        context = replace(context, any_mana=any_mana)
    item = StackItem(
        face.spell,
        replace(context, x=xs[0]) if xs else context,
        _with_tax(moment, cost, context.source),
        then_exile="flashback" in given or any(way.then_exile for way in ways) or face.has(Keyword.AFTERMATH),
        avoids_graveyard=granted.then_exile if granted else any(law.then_exile for law in laws),
        may_tap=bool(ways) and any(way.tap_to_reduce for way in ways),
        xs=xs,
    )
    used_up = tuple(each for each in leave if each.law.once) + tuple(each for each in flashes if each.law.once)
    face_down = any(way.as_ and way.as_.startswith("face down") for way in ways)
    return _why_incomplete(spell, item, face, ways) or Casting(face, item, face_down, used_up, leave)


def _why_incomplete(spell: Moment, item: StackItem, face: Face, ways: list[CastWith]) -> str | None:
    options = item.context.options
    if (reason := why_unannounceable(spell, item)) and not any(
        is_a_discount(face, way) and any(payable_counts(spell, item, way)) for way in ways
    ):
        return reason
    if not set(HELPING).isdisjoint(options) and not possible_helpers(spell, item.context, Reserved()):
        return "you have nothing to use for that (601.2g)"
    if WITH_SPLICE in options and not any(
        spliceable(spell, with_modes(item, modes)) for modes in legal_mode_sets(spell, item)
    ):
        return "you have no card that you could splice onto it (702.47a)"
    return None


def _why_not_these_options(face: Face, own: dict[str, CastWith], options: tuple[str, ...]) -> str | None:
    for option in options:
        known = (
            option in own
            or option in (ALTERNATIVE, OFFERED, "life", WITH_MANA, *GIVEN)
            or (option == WITH_SPLICE and "Arcane" in face.subtypes)
            or (option in (*HELPING, Keyword.FUSE) and face.has(option))
        )
        if not (known or (option == OTHER_COST and any(each.or_ for each in face.abilities.of(AdditionalCost)))):
            return f"it can't be cast with {option} (601.2b)"
        if options.count(option) > 1 and not (option in own and own[option].repeatable):
            return f"{option} can be paid only once (601.2b)"
    return None


def with_additions(cost: Cost, face: Face, ways: list[CastWith], options: tuple[str, ...]) -> Cost:
    for each in face.abilities.of(AdditionalCost):
        cost = added(cost, each.or_ if each.or_ and OTHER_COST in options else each.additional_cost)
    for way in ways:
        cost = added(cost, way.plus)
    return cost


def _with_tax(moment: Moment, cost: Cost, card: Entity) -> Cost:
    """903.8"""
    world = moment.world
    if zone_of(world, card) is COMMAND:
        physical, moves = world.identity[card].physical, world.records.of(Moved)
        casts = (move for _, move in moves if move.origin is COMMAND and move.cause is CAST)
        times = sum(world.identity[move.old].physical == physical for move in casts)
        cost = added(cost, Cost.of(ManaCost(COMMANDER_TAX * times)))
    return cost


def _any_mana(spell: Moment, laws: list[MayPlay], context: Context) -> str:
    """609.4b, 118.14: the kinds as which any mana may be spent on it."""
    standing = (each for each in in_force(spell, AnyMana) if each.context.controller == context.controller)
    freeing: list[MayPlay | AnyMana] = [law for law in laws if law.any_mana]
    freeing += (each.law for each in standing if fits(spell, each.law.any_mana_for, context.source, each.context))
    return max((COLOURS if law.only_colours else KINDS for law in freeing), key=len, default="")


def as_spell(item: StackItem, entity: Entity) -> StackItem:
    """The card has become a new object on the stack."""
    assert isinstance(item.instructions, Spell)
    return replace(item, context=replace(item.context, source=entity))
