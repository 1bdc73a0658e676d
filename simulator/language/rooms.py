"""709.5: a Room has the name, mana cost and text of just its unlocked doors."""

from functools import cache, reduce
from operator import add

from msgspec.structs import replace

from simulator.language.abilities import Activated
from simulator.language.card import Abilities, Face
from simulator.language.costs import Cost
from simulator.language.effects import Unlock
from simulator.language.expressions import Ref
from simulator.language.mana import NO_MANA
from simulator.language.node import substitute
from simulator.language.vocabulary import Colour

THIS_DOOR = "unlock this door"
FULLY = "fully unlock"
LOCKED = "Locked Room"
"""It has no name; this one is only for show."""


def halves(faces: tuple[Face, ...]) -> tuple[Face, ...]:
    """Each door as it is cast, and as it then enters (709.5d)."""
    doors = tuple(substitute(face, THIS_DOOR, unlocking(face.name)) for face in faces)
    return tuple(room(doors, frozenset({door.name})) for door in doors)


def unlocking(door: str) -> str:
    """The deed that goes on record."""
    return f"unlock {door}"


def locked_doors(face: Face) -> list[Face]:
    return [door for door in face.doors if door.name not in face.name.split(" // ")]


def locked(face: Face) -> Face:
    return room(face.doors, frozenset())


def unlocked(face: Face, door: str) -> Face:
    return room(face.doors, frozenset({*face.name.split(" // "), door}))


@cache
def room(doors: tuple[Face, ...], names: frozenset[str]) -> Face:
    """With the doors of these names unlocked. Unlocking another is a special action (709.5e)."""
    opened, shut = ([door for door in doors if (door.name in names) == state] for state in (True, False))
    written = tuple(ability for door in opened for ability in door.abilities.written)
    text = "\n".join(filter(None, (door.abilities.text for door in opened)))
    costs = [door.cost for door in opened if door.cost]
    return replace(
        doors[0],
        name=" // ".join(door.name for door in opened) or LOCKED,
        cost=reduce(add, costs) if costs else None,
        colours=tuple(colour for colour in Colour if any(colour in door.colours for door in opened)),
        abilities=Abilities((*written, *map(_key_to, shut)), text, len(written) if text else 0),
        doors=doors,
    )


def _key_to(door: Face) -> Activated:
    cost = Cost.of((door.cost or NO_MANA).with_x(0))
    return Activated((Unlock(Ref.THIS, door.name),), cost, as_sorcery=True, special=True, keyword="unlock")
