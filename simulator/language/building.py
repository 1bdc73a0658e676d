"""Puts faces and cards together from their parts, adding what the rules say that they have."""

import re

from msgspec.structs import replace

from simulator.inputs.errors import did_you_mean
from simulator.language.abilities import Ability, LandMana, Spell
from simulator.language.card import Abilities, Face
from simulator.language.effects import Affect, Attach
from simulator.language.expressions import Ref, Target
from simulator.language.rooms import halves
from simulator.language.subtypes import EVERY_CREATURE_TYPE
from simulator.language.vocabulary import CARD_TYPES, LAND_MANA, SUPERTYPES, Colour, Keyword

_IS_EVERY_TYPE = Affect(Ref.THIS, adds_subtypes=(EVERY_CREATURE_TYPE,))
_IS_ALL_COLOURS = Affect(Ref.THIS, colours=tuple(Colour))
DEFINING = (_IS_EVERY_TYPE, _IS_ALL_COLOURS)
"""604.3: static abilities that hold in every zone."""


def typed(name: str, type_line: str) -> Face:
    """A face with just a name and types. Raises `ValueError` for a type line that makes no sense."""
    before, _, after = re.sub(r"\s[-–]+\s", "—", type_line).partition("—")
    words = before.title().replace("Tribal", "Kindred").split()
    for word in words:
        if word not in SUPERTYPES + CARD_TYPES:
            hint = did_you_mean(word, SUPERTYPES + CARD_TYPES) or " (subtypes go after a dash)"
            raise ValueError(f"{word!r} is not a card type{hint}")
    types = tuple(word for word in words if word in CARD_TYPES)
    if not types:
        raise ValueError("a card needs a card type")
    written = after.replace("Time Lord", "Time_Lord").replace("’", "'").split()
    subtypes = tuple((word.title() if word.islower() or word.isupper() else word).replace("_", " ") for word in written)
    supertypes = tuple(word for word in words if word in SUPERTYPES)
    return Face(name or f"{' '.join(subtypes)} Token", supertypes=supertypes, types=types, subtypes=subtypes)  # 111.4


def with_abilities(face: Face, written: tuple[Ability, ...], text: str = "") -> Face:
    every = (*(LandMana(subtype) for subtype in face.subtypes if subtype in LAND_MANA), *written)
    face = replace(face, abilities=Abilities(every, text, len(every) if text else 0))
    if Keyword.CHANGELING in written or _IS_EVERY_TYPE in written:  # 702.73a, 604.3
        face = replace(face, subtypes=(*face.subtypes, EVERY_CREATURE_TYPE))
    if _IS_ALL_COLOURS in written:
        face = replace(face, colours=tuple(Colour))
    if Keyword.DEVOID in written:  # 702.114a
        face = replace(face, colours=())
    if (enchant := face.abilities.enchant) and "Equipment" not in face.subtypes:  # 303.4a
        face = replace(face, spell=Spell((Attach(Target(enchant.enchant)),)))
    return face


def joined(layout: str, faces: tuple[Face, ...]) -> tuple[Face, ...]:
    if layout == "transform":
        return faces[0], replace(faces[1], front_cost=faces[0].cost)  # 712.8e
    if layout == "split" and all("Room" in face.subtypes and not face.manual for face in faces):
        return halves(faces)
    if layout == "prepare":
        return replace(faces[0], prepares=faces[1]), faces[1]
    if layout == "flip":
        flipped = replace(faces[1], cost=faces[0].cost, colours=faces[0].colours)  # 710.1c
        return replace(faces[0], flips_to=flipped), flipped
    return faces
