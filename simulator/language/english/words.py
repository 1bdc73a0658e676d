"""Small pieces of English grammar."""

import re
from collections.abc import Iterable

THIS = "\0"
"""Stands for the object itself until a whole text is finished."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IRREGULAR = {"Elf": "Elves", "Wolf": "Wolves", "Dwarf": "Dwarves", "Merfolk": "Merfolk", "Plains": "Plains"}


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
    return f"an {phrase}" if re.match("(?i)[aeiou]|(8|11|18)/", phrase) else f"a {phrase}"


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
    irregular = {"has": "have", "is": "are", "doesn't": "don't", "dies": "die"}
    rest = re.sub(r"\bits\b", "their", rest)
    return irregular.get(first, first.removesuffix("s")) + space + rest


def sentences(text: str) -> str:
    """Capitalise the start of each sentence."""
    return re.sub(r'(^|[.:] |\n• |(?<= )")([a-z])', lambda start: start[1] + start[2].upper(), text)
