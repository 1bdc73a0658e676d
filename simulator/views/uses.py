"""What can be done with one object: its activated abilities, and the ways to play it."""

from functools import lru_cache

from msgspec.structs import replace

from simulator.language.abilities import Activated, CastWith, Keyworded
from simulator.language.card import Face
from simulator.language.effects import PutCounters, RemoveCounters, TurnFaceUp
from simulator.language.english import ability_text, cost_text, program_text
from simulator.language.english.own_words import own_words
from simulator.language.keywords import expand
from simulator.language.vocabulary import Zone
from simulator.protocol.answers import Cast, PlayLand
from simulator.protocol.views import AbilityView, CardView
from simulator.queries.actions import why_not
from simulator.queries.activation import abilities_of
from simulator.queries.castings import OTHER_COST, possible_casts
from simulator.queries.moment import Moment
from simulator.queries.permissions import ALTERNATIVE, NOT_IN_HAND, OFFERED
from simulator.queries.zones import zone_of
from simulator.temporal import Entity
from simulator.views.cards import face_view

FACE_UP = "face up"


def ability_views(moment: Moment, seat: Entity, source: Entity) -> list[AbilityView]:
    """Only its controller learns how a face-down permanent can be turned up."""
    face, zone = moment.face(source), zone_of(moment.world, source)
    abilities = abilities_of(moment, source) if moment.controller(source) == seat else face.abilities.activated
    views = []
    for number, ability in enumerate(abilities, start=1):
        name, text = _described(ability, face)
        works_here = ability.zone is zone and (name != FACE_UP or moment.is_face_down(source))
        views.append(AbilityView(number, text, ability.is_mana_ability, works_here, name))
    return views


def ability_name(ability: Activated, face: Face) -> str:
    return _described(ability, face)[0]


@lru_cache(maxsize=2048)
def _described(ability: Activated, face: Face) -> tuple[str, str]:
    if ability.special and any(isinstance(step, TurnFaceUp) for step in ability.do):
        return FACE_UP, f"Turn it face up: {cost_text(ability.cost, face)}"
    if ability.keyword == "unlock":
        return "unlock", f"{program_text(ability.do, face).removesuffix('.')}: {cost_text(ability.cost, face)}"
    line = own_words(ability, face)
    if ability.loyalty:
        cost = _loyalty_cost(ability)
        return cost, f"[{cost}]: {line.partition(': ')[2] if line else program_text(ability.do, face)}"
    for written in face.abilities.written:
        if isinstance(written, Keyworded) and ability in expand(written):
            # The cost that is printed after foretell is for casting it later.
            now = f"Foretell for {cost_text(ability.cost, face)}" * (written.keyword == "foretell")
            return ability.keyword or written.keyword, now or ability_text(written, face)
    return ability.keyword or "", line or ability_text(ability, face)


def _loyalty_cost(ability: Activated) -> str:
    for step in ability.cost.also:
        if isinstance(step, PutCounters | RemoveCounters) and step.count:
            return f"{'+' if isinstance(step, PutCounters) else '-'}{step.count}"
    return "0"


def play_view(moment: Moment, play: PlayLand | Cast) -> tuple[CardView, str]:
    """The face that would be played, and what its options ask for."""
    card = moment.world.identity[play.card].card
    assert card is not None
    face = card.faces[play.face]
    options = play.options if isinstance(play, Cast) else ()
    return replace(face_view(face), id=play.card), "; ".join(_option_text(option, face) for option in options)


def _option_text(option: str, face: Face) -> str:
    if option == OTHER_COST:
        return "the other additional cost"
    way = next((each for each in face.abilities.of(CastWith) if each.cast_with == option), None)
    costs = [cost_text(cost, face) for cost in (way.instead, way.plus) if cost and cost != type(cost)()] if way else []
    name = f"{option} cost" if option in (ALTERNATIVE, OFFERED) else option
    return f"{name}: {', and '.join(costs)}" if costs else name


def why_unplayable(moment: Moment, seat: Entity, card: Entity) -> str | None:
    """What stops a card that has no way to be played now. None if nothing lets it be played from where it is."""
    printed = moment.world.identity[card].card
    lands = (PlayLand(card, n) for n, face in enumerate(printed.faces if printed else ()) if "Land" in face.types)
    plays: list[PlayLand | Cast] = [*lands, *possible_casts(moment, card)]
    reasons = (why_not(moment, seat, play) for play in plays)
    in_hand = zone_of(moment.world, card) is Zone.HAND
    return next((each for each in reasons if each and (in_hand or not _is_about_the_zone(each))), None)


def _is_about_the_zone(reason: str) -> bool:
    return reason == NOT_IN_HAND or reason.startswith("that is only from")
