"""Small pieces of English grammar."""

import re
from collections.abc import Iterable

THIS = "\0"
"""Stands for the object itself until a whole text is finished."""

FIXED = "\1"
"""Goes on both sides of the IDs of objects that the game will name."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IRREGULAR = {
    "Elf": "Elves", "Wolf": "Wolves", "Werewolf": "Werewolves", "Dwarf": "Dwarves", "Mouse": "Mice", "Ox": "Oxen",
    "Fungus": "Fungi", "Hero": "Heroes", "Homunculus": "Homunculi", "Cyclops": "Cyclopes", "Pegasus": "Pegasi",
} | {
    same: same
    for same in (
        "Merfolk", "Plains", "Equipment", "Kithkin", "Eldrazi", "Myr", "Samurai", "Kor", "Treefolk", "Moonfolk", "Fish",
        "Elk", "Sheep", "Kavu", "Djinn", "Spawn", "Jellyfish", "Zubera", "Spacecraft", "Naga", "Aetherborn", "Vedalken",
    )
}  # fmt: skip


def number(n: int) -> str:
    return _NUMBERS[n] if 0 <= n < len(_NUMBERS) else str(n)


def plural(noun: str) -> str:
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    if noun.endswith(("s", "x", "ch", "sh")):
        return f"{noun}es"
    return f"{noun[:-1]}ies" if re.search("[^aeiou]y$", noun) else f"{noun}s"


def with_article(phrase: str) -> str:
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"an {phrase}" if re.match("(?i)[aeiou]|hour|honor|(8|11|18)/", phrase) else f"a {phrase}"


def counted(n: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(3, "card")
    ('a card', 'three cards')
    """
    return with_article(noun) if n == 1 else f"{number(n)} {plural(noun)}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """
    >>> listed(["Hill Giant", "Krenko, Mob Boss", "Gray Ogre"])
    'Hill Giant; Krenko, Mob Boss and Gray Ogre'
    """
    *most, last = items
    separator = "; " if any(", " in item for item in (*most, last)) else ", "
    return f"{separator.join(most)} {conjunction} {last}" if most else last


def possessive(phrase: str) -> str:
    return "your" if phrase == "you" else f"{phrase}'s"


def verb(third_person: str, *, bare: bool) -> str:
    """A verb phrase such as `gets +1/+1`, in the form for `you` or a plural if it must be bare."""
    if not bare:
        return third_person
    first, space, rest = third_person.partition(" ")
    irregular = {"has": "have", "is": "are", "doesn't": "don't", "dies": "die", "searches": "search", "does": "do"}
    rest = re.sub(r"\bits\b", "their", rest)
    return irregular.get(first, first.removesuffix("s")) + space + rest


def sentences(text: str) -> str:
    """Capitalise the start of each sentence."""
    return re.sub(r'(^|[.:] |\n• |(?<= )")([a-z])', lambda start: start[1] + start[2].upper(), text)


def past(phrase: str) -> str:
    """
    >>> past("a creature deals damage"), past("you cast a spell")
    ('a creature dealt damage', 'you cast a spell')
    """
    verbs = "|".join(_PAST)
    return re.sub(rf"\b({verbs})(e?s)?\b", lambda found: _PAST[found[1]], phrase, count=1)


_PAST = {
    "enter": "entered", "die": "died", "leave": "left", "attack": "attacked", "block": "blocked", "become": "became",
    "deal": "dealt", "cast": "cast", "gain": "gained", "lose": "lost", "draw": "drew", "discard": "discarded",
    "sacrifice": "sacrificed", "is": "was", "are": "were", "activate": "activated", "play": "played", "get": "got",
    "mill": "milled", "create": "created", "do": "did",
}  # fmt: skip
