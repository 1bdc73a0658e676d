"""What a prompt takes beyond a scenario's lines: `cycle CARD`, `3 with kicker`, `a3 +1`, and `g1` alone."""

import re
from collections.abc import Container

from msgspec.structs import replace

from simulator.commands.parser import parse_shorthand, parse_use
from simulator.commands.syntax import NotUnderstood, Use

_ABILITIES = {
    "cycle": "cycling",
    "unmorph": "face up",
    **{
        keyword: keyword
        for keyword in (
            "crew", "embalm", "encore", "equip", "eternalize", "foretell", "ninjutsu", "plot", "reconfigure",
            "reinforce", "saddle", "scavenge", "station", "suspend", "transmute", "unearth", "unlock",
        )
    },
}  # fmt: skip
_CASTS = (
    "bestow", "blitz", "dash", "disguise", "disturb", "escape", "evoke", "flashback", "harmonize", "morph", "overload",
)  # fmt: skip
KEYWORD_VERBS = (*_ABILITIES, *_CASTS)
_CHOICES = re.compile(r"(?i)(\S+)((?: with [a-z-]+[12]?| [-+−](?:[0-9]{1,9}|x)\b| 0\b)*)(.*)")


def parse_keyword(line: str) -> Use | None:
    """
    >>> parse_keyword("flashback Firebolt -> Bob") == parse_use("cast", "Firebolt with flashback -> Bob")
    True
    """
    verb, _, rest = " ".join(line.replace("→", "->").split()).partition(" ")
    verb = verb.lower()
    if verb not in KEYWORD_VERBS:
        return None
    if not rest:
        raise NotUnderstood(f"expected: {verb} CARD")
    use = parse_use("cast" if verb in _CASTS else "activate", rest)
    return replace(use, options=(_ABILITIES.get(verb, verb), *use.options))


def parse_label(line: str, permanents: Container[str], elsewhere: Container[str]) -> Use | None:
    """A line that begins with a card's number, or with one of the handles. `b` after it is for the second face.

    >>> parse_label("3b with kicker b1", (), ()) == parse_use(None, "3b with kicker -> b1")
    True
    """
    found = _CHOICES.fullmatch(" ".join(line.split()))
    if not found:
        return None
    label, choices, rest = found[1].lower(), found[2].lower(), found[3]
    label, arrow, target = label.partition("->")
    stem = label.removesuffix("b")
    if not (label in permanents or stem.isdecimal() or stem in elsewhere):
        return None
    use = parse_shorthand(f"0{arrow}{target}{choices if arrow else ''}{rest}", ())
    loyalty = "" if arrow else re.sub(r" with \S+", "", choices)
    options = () if arrow else tuple(re.findall(r" with (\S+)", choices))
    verb = "activate" if label in permanents else None
    return use and replace(use, verb=verb, card=label + loyalty, options=options + use.options)
