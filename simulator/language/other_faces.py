"""The characteristics that a card takes on when it is cast or put somewhere in an unusual way."""

from functools import cache

from msgspec.structs import replace

from simulator.language.abilities import Enchant, Spell, Ward
from simulator.language.building import with_abilities
from simulator.language.card import Abilities, Card, Face
from simulator.language.costs import Cost
from simulator.language.effects import Modal
from simulator.language.expressions import Filter
from simulator.language.linking import as_announced

FACE_DOWN = Face("Face-down creature", types=("Creature",), power=2, toughness=2)
"""708.2a. It has no name; this one is only for show."""
CLOAKED = replace(FACE_DOWN, abilities=Abilities((Ward(Cost.parse("{2}")),)))
HIDDEN = Face("Face-down card")
"""406.3a"""


def names_of(face: Face) -> list[str]:
    """709.4a. What is face down has none, and nor has a copy of it (708.2a, 707.2)."""
    return [] if face.name in (FACE_DOWN.name, HIDDEN.name) else face.name.split(" // ")


@cache
def face_as(card: Card, face: Face, shape: str | None) -> Face:
    match shape:
        case "face down":
            return FACE_DOWN
        case "face down with ward":
            return CLOAKED
        case "transformed":
            return card.faces[-1]
        case "an Aura":  # 702.103b
            aura = replace(face, types=tuple(kind for kind in face.types if kind != "Creature"), subtypes=("Aura",))
            return with_abilities(aura, (*face.abilities.written, Enchant(Filter.parse("creature"))))
    return face


@cache
def fused(card: Card) -> Face:
    """702.102b, 702.102d"""
    halves = Spell((Modal(tuple(face.spell.do for face in card.faces)),))
    return replace(card.front, spell=as_announced(halves, (0, 1), None))
