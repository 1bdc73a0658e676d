"""Reads the table commands of manual play. Most are `VERB WHAT -> WHOM`."""

import re

from msgspec import Struct

from simulator.commands.parser import split_list
from simulator.commands.syntax import NotUnderstood

USAGE = {
    "move": "move CARD; CARD [from ZONE] -> PLACE, or move top N [of PLAYER] -> PLACE",
    "draw": "draw [N] [-> PLAYER]",
    "discard": "discard [N] [-> PLAYER]",
    "mill": "mill [N] [-> PLAYER]",
    "scry": "scry [N]",
    "life": "life +N | -N | =N [-> PLAYER]",
    "damage": "damage N [by CARD] -> TARGET; TARGET",
    "counters": "counters [N | -N] KIND -> CARD or PLAYER",
    "token": "token [N] 1/1 white Spirit [with flying] | Food | copy of CARD [-> PLAYER]",
    "tap": "tap CARD; CARD",
    "untap": "untap CARD; CARD",
    "pump": "pump +N/+N | N/N [KEYWORDS] [forever] -> CARD; CARD",
    "mana": "mana GGU",
    "look": "look [N | hand] [-> PLAYER]",
    "search": "search [N] [of PLAYER] [-> PLACE]",
    "shuffle": "shuffle [PLAYER]",
    "reveal": "reveal CARD; CARD",
    "attach": "attach CARD -> CARD",
    "transform": "transform CARD",
}
_N = "[1-9][0-9]{0,2}"
_SYNONYMS = {"library": "top", "tapped": "battlefield tapped", "play": "battlefield"}


class TableCommand(Struct, frozen=True):
    verb: str
    objects: tuple[str, ...] = ("me",)
    amount: int = 0
    words: str = ""
    other: str = ""
    """The source of damage, the original of a copy, or the host of an attachment."""
    zone: str = ""
    """Where the objects are, if that was said."""


def verb_of(line: str) -> str | None:
    word = "".join(re.split("->|→", line)[0].lower().split()[:1])
    return word if word in USAGE else None


def parse_table_command(line: str) -> TableCommand:
    """
    >>> parse_table_command("counters 2 +1/+1 -> a3 a4")
    TableCommand(verb='counters', objects=('a3', 'a4'), amount=2, words='+1/+1', other='', zone='')
    """
    before, arrow, after = (" ".join(part.split()) for part in line.replace("→", "->").partition("->"))
    verb, _, what = before.partition(" ")
    command = None if (arrow and not after) or "->" in after else _command(verb.lower(), what, after)
    if command is None or not command.objects:
        raise NotUnderstood(f"expected: {USAGE[verb.lower()]}")
    return command


def _command(verb: str, what: str, whom: str) -> TableCommand | None:
    def fits(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, what, re.IGNORECASE)

    targets, players = split_list(whom), split_list(whom or "me")
    place = _SYNONYMS.get(whom.lower(), whom.lower())
    match verb:
        case "draw" | "discard" | "mill" | "scry" | "look" if found := fits(f"({_N})?"):
            return TableCommand(verb, players, int(found[1] or 1))
        case "look" if fits("hand"):
            return TableCommand(verb, split_list(whom or "opp"), words="hand")
        case "life" if found := fits("([+=-]) ?([1-9][0-9]{0,5}|0)"):
            return TableCommand(verb, players, int(found[1].strip("=") + found[2]), "=" * (found[1] == "="))
        case "damage" if found := fits("([1-9][0-9]{0,5})(?: (?:by|from) (.+))?"):
            return TableCommand(verb, targets, int(found[1]), other=found[2] or "")
        case "counters" if found := fits(rf"(?:([+-]?{_N}) )?([+-][0-9]/[+-][0-9]|[a-z][a-z ]{{0,23}})"):
            return TableCommand(verb, targets, int(found[1] or 1), found[2].lower())
        case "token" if found := fits(f"(?:({_N}) )?(?:copy (?:of )?(.+)|(.+))"):
            return TableCommand(verb, players, int(found[1] or 1), found[3] or "", found[2] or "")
        case "pump" if what:
            return TableCommand(verb, targets, words=what)
        case "mana" if fits(r"(\{?[WUBRGC]\}? ?){1,100}"):
            return TableCommand(verb, players, words=re.sub("[{} ]", "", what).upper())
        case "shuffle" if not (what and whom):
            return TableCommand(verb, split_list(what) or players)
        case "search" if found := fits(f"({_N})? ?(?:of (.+))?"):
            return TableCommand(verb, (found[2] or "me",), int(found[1] or 1), place or "hand")
        case "tap" | "untap" | "transform" | "reveal" if not (what and whom):
            return TableCommand(verb, split_list(what or whom))
        case "attach" if whom:
            return TableCommand(verb, split_list(what), other=whom)
        case "move" if whom and (found := fits(f"top(?: ({_N}))?(?: of (.+))?")):
            return TableCommand("move top", (found[2] or "me",), int(found[1] or 1), place)
        case "move" if whom and (found := fits("(.+?)(?: from (hand|library|graveyard|exile|battlefield|stack))?")):
            return TableCommand(verb, split_list(found[1]), words=place, zone=(found[2] or "").lower())
    return None
