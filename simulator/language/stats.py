"""Power and toughness as they are printed, where a star stands for what an ability defines (208.2a)."""

import re

from simulator.language.card import Face


def without_its_star(printed: str) -> int | None:
    """What is left of `3`, `*`, `1+*` or `7-*` when no ability gives the star a value. None if it is no size."""
    if found := re.fullmatch(r"(-?[0-9]{1,5})(?:[+-]\*)?|\*\+([0-9]{1,5})", printed):
        return int(found[1] or found[2])
    return 0 if printed in ("*", "*²") else None


def stats_of(face: Face) -> tuple[str, str]:
    """Of a face that no effect has changed."""
    own = (face.power, face.toughness)
    if not face.abilities.defines:
        return str(own[0]), str(own[1])
    size = face.abilities.defines[0].size_is
    # At least one half must have a star, even if the ability only repeats both numbers.
    defined = (size.power, size.toughness) if (size.power, size.toughness) != own else (None, None)
    power, toughness = (
        "*" if not number else str(number) if number == said else f"{number}+*"
        for number, said in zip(own, defined, strict=True)
    )
    return power, toughness
