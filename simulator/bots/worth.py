"""What things are worth, on one scale: a 2/2 creature is about 4, and a card in hand 2.5."""

from collections.abc import Collection
from functools import lru_cache
from math import log

from simulator.language.abilities import Triggered
from simulator.language.card import Face
from simulator.language.expressions import Ref
from simulator.language.node import mentions
from simulator.language.triggers import AnyOf, Dies, Enters, Leaves
from simulator.language.vocabulary import Keyword as K
from simulator.language.vocabulary import Rule

WIN = 1000.0
CARD = 2.5
LAND = 2.5
LOYALTY = 0.9

_FOR_EACH_POWER: dict[str, float] = {
    K.FLYING: 0.5, K.SHADOW: 0.4, K.HORSEMANSHIP: 0.6, K.FEAR: 0.3, K.INTIMIDATE: 0.3, K.MENACE: 0.2, K.TRAMPLE: 0.12,
    K.FIRST_STRIKE: 0.25, K.DOUBLE_STRIKE: 0.9, K.LIFELINK: 0.4, K.VIGILANCE: 0.15, K.INFECT: 0.6,
    K.INDESTRUCTIBLE: 0.5, K.HEXPROOF: 0.25, K.DEFENDER: -0.6, Rule.CANT_BE_BLOCKED: 0.6, Rule.CANT_BLOCK: -0.25,
    Rule.CANT_ATTACK: -0.6,
}  # fmt: skip
_FLAT: dict[str, float] = {K.DEATHTOUCH: 1.5, K.REACH: 0.3, K.HASTE: 0.1, "protection": 0.6, "ward": 0.4}
_NEUTRALISED = 0.1
_THIS_ENTERS = Enters(Ref.THIS)


def life_worth(life: int) -> float:
    """Each point is dearer than the one above it."""
    return 0.15 * life + 5 * log(life) if life > 0 else -WIN


@lru_cache(maxsize=4096)
def body_worth(power: int, toughness: int, traits: frozenset[str]) -> float:
    """`traits` are a creature's keywords and the rules that effects put on it."""
    ordered = sorted(traits)  # Sums of floats must not depend on the order of a set.
    worth = 1 + max(power, 0) * (1 + sum(_FOR_EACH_POWER.get(each, 0) for each in ordered)) + 0.6 * max(toughness, 0)
    worth += sum(_FLAT.get(each, 0) for each in ordered)
    return worth * _NEUTRALISED if _is_neutralised(traits) else worth


def _is_neutralised(traits: Collection[str]) -> bool:
    return Rule.DOESNT_UNTAP in traits or (Rule.CANT_ATTACK in traits and Rule.CANT_BLOCK in traits)


@lru_cache(maxsize=4096)
def text_worth(face: Face) -> float:
    """A permanent apart from its body and loyalty. An Aura's worth shows in what it enchants."""
    abilities = face.abilities
    lasting = [each for each in abilities.triggered if not is_arrival(each.when)]
    count = len(abilities.activated) + len(lasting) + len(abilities.continuous) + len(abilities.laws)
    if "Creature" in face.types:
        return min(count, 3) * (0.8 + 0.15 * face.mana_value)
    if "Land" in face.types:
        return LAND
    return 1.0 if abilities.enchant else 1 + 0.9 * face.mana_value


def permanent_worth(face: Face) -> float:
    """As it would enter."""
    if "Creature" not in face.types:
        return text_worth(face) + LOYALTY * face.loyalty
    guess = 0 if face.toughness else max(face.mana_value - 1, 1)  # Counters or a count will give it its size.
    return text_worth(face) + body_worth(face.power or guess, face.toughness or guess, face.abilities.keywords)


@lru_cache(maxsize=4096)
def parting_abilities(face: Face, dies: bool) -> tuple[Triggered, ...]:
    """Those that trigger as it leaves the battlefield itself."""
    events = {Leaves(Ref.THIS), Dies(Ref.THIS)} if dies else {Leaves(Ref.THIS)}
    return tuple(
        each
        for each in face.abilities.triggered
        if events.intersection(each.when.any_of if isinstance(each.when, AnyOf) else (each.when,))
    )


def is_arrival(trigger: object) -> bool:
    return trigger == _THIS_ENTERS or (isinstance(trigger, AnyOf) and mentions(trigger, _THIS_ENTERS))
