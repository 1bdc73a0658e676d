"""The one parser of typed lines."""

import re
from collections.abc import Container
from typing import Literal

from simulator.commands import syntax as s
from simulator.commands.syntax import NotUnderstood
from simulator.inputs.errors import did_you_mean
from simulator.language.amounts import TWO_KICKERS
from simulator.protocol.views import STEPS

LONGEST_LINE = 2000
MOST_REPEATS = 100
MOST_ITEMS = 1000
STEPS_WITH_PRIORITY = tuple(step for step in STEPS if step not in ("untap", "cleanup"))
TABLE_VERBS = ("end", "cancel", "redo", "show", "why", "history", "hint", "stops", "yield", "concede", "help", "quit")
_SHORT = {"p": "pass", "u": "undo", "?": "help", "exit": "quit", "blocks": "block", "attacks": "attack"}
_N = "[0-9]{1,9}"
_HANDLES = re.compile(rf"[a-z]?{_N}([ ,]+[a-z]?{_N})+", re.IGNORECASE)
_CLAUSES = {
    "ability": rf"#({_N})",
    "x": rf"x ?= ?({_N})",
    "mode": rf"mode ({_N}(?: ?, ?{_N})*)",
    "with": r"with ([a-z-]+[12]?)",
    "times": rf"x({_N})",
    "hold": "(hold)",
    "spare": "(spare)",
}
_SHORTHAND = re.compile(rf"(\S+)((?: (?:#|x ?= ?|x|mode ){_N}\b)*) ?(.*)", re.IGNORECASE)
_END_OF_TURN = re.compile("(end|pass) (the |my )?turn", re.IGNORECASE)
_WITHOUT_ARGUMENT = ("pass", "end", "cancel", "redo", "concede", "quit")
_CLAUSE_WORDS = {"ability": "#N", "times": "a repeat"}
_AFTER_TARGETS = ("times", "hold", "spare")
_NAME_THAT_ENDS_LIKE_A_CLAUSE = re.compile(
    r"\b((death'?s|desert'?s|dwarven|enthralling|liminal) hold|tempt with mayhem|wrack with madness)$", re.IGNORECASE
)
_CASTING_OPTIONS = frozenset({
    "alternative", "bargain", "bestow", "blitz", "buyback", "casualty", "conspire", "convoke", "dash", "delve",
    "disguise", "disturb", "emerge", "entwine", "escape", "evoke", "extra", "flash", "flashback", "foretell", "free",
    "freerunning", "fuse", "gift", "graveyard", "harmonize", "impending", "improvise", "jump-start", "kicker", "life",
    "madness", "mana", "mayhem", "megamorph", "morph", "multikicker", "offered", "offspring", "other", "overload",
    "prowl", "replicate", "retrace", "sneak", "spectacle", "splice", "squad", "surge", "warp", "web-slinging",
    *TWO_KICKERS,
})  # fmt: skip


def parse(line: str) -> s.Command:
    """
    >>> parse("cast Fireball x=3 -> Bob; Grizzly Bears").targets
    ('Bob', 'Grizzly Bears')
    """
    if len(line) > LONGEST_LINE:
        raise NotUnderstood(f"a line can be at most {LONGEST_LINE} characters")
    line = _tidied(line)
    if _END_OF_TURN.fullmatch(line):
        return s.Other("end", "")
    word, _, rest = line.partition(" ")
    verb = _SHORT.get(word.lower(), word.lower())
    if rest and word.lower() in _WITHOUT_ARGUMENT:
        raise NotUnderstood(f"nothing can follow {verb}")
    match verb:
        case "" | "pass" if not rest:
            return s.PassPriority()
        case "play" | "cast" | "activate":
            return parse_use(verb, rest)
        case "pay":
            return s.TapForMana(_required(split_list(rest), "pay CARD; CARD"))
        case "attack":
            return _attack(rest)
        case "block":
            return _block(rest)
        case "choose" | "order":
            items = _required(split_list(rest), f"{verb} CARD; CARD")
            return s.Pick(items, verb)
        case "until":
            return _until(rest.lower())
        case "resolve":
            return s.Resolve(_count(rest, "resolve N") if rest else None)
        case "undo":
            return _undo(rest.lower())
    return s.Other(verb, rest) if verb in TABLE_VERBS else s.Pick(split_list(line))


def parse_shorthand(line: str, handles: Container[str]) -> s.Use | None:
    """A card's number alone plays or casts it, and one of the handles activates. Targets need no arrow.

    >>> parse_shorthand("3 x=2 b1", ()) == parse_use(None, "3 x=2 -> b1")
    True
    """
    found = _SHORTHAND.fullmatch(_tidied(line).replace("->", " -> ", 1).strip())
    if not found or not (found[1].isdecimal() or found[1].lower() in handles):
        return None
    card, choices, rest = found[1], found[2], _tidied(found[3])
    arrow = "" if not rest or re.match(r"(?i)->|(hold|spare|pay)\b", rest) else "->"
    return parse_use(None if card.isdecimal() else "activate", _tidied(f"{card}{choices} {arrow} {rest}"))


def _tidied(line: str) -> str:
    return " ".join(line.replace("→", "->").split())


def split_list(text: str) -> tuple[str, ...]:
    """Items go between semicolons. Handles and numbers need only spaces, and `2 Forest` is two items."""
    items: list[str] = []
    for item in filter(None, map(str.strip, text.split(";"))):
        if _HANDLES.fullmatch(item):
            items += re.split("[ ,]+", item)
        elif several := re.fullmatch(r"([1-9][0-9]?) ([^\W\d].*)", item):
            items += [several[2]] * int(several[1])
        else:
            items.append(item)
    if len(items) > MOST_ITEMS:
        raise NotUnderstood(f"a line can list at most {MOST_ITEMS} things")
    return tuple(items)


def parse_use(verb: Literal["play", "cast", "activate"] | None, text: str) -> s.Use:
    clauses: dict[str, list[str]] = {name: [] for name in _CLAUSES}
    card, arrow, targets = (part.strip() for part in text.partition("->"))
    last = _strip_clauses(targets if arrow else card, _AFTER_TARGETS, clauses)
    last, *sources = re.split("(?i) pay ", last, maxsplit=1)
    card, targets = (card, _strip_clauses(last, _AFTER_TARGETS, clauses)) if arrow else (last, "")
    card = _strip_clauses(card, tuple(_CLAUSES), clauses)
    if not card or (arrow and not targets) or "->" in targets:
        raise NotUnderstood(f"expected: {verb or 'cast'} CARD -> TARGET; TARGET")
    numbers = {name: int(clauses[name][0]) for name in ("ability", "x", "times") if clauses[name]}
    if not 1 <= numbers.get("times", 1) <= MOST_REPEATS:
        raise NotUnderstood(f"a command can be repeated from 1 to {MOST_REPEATS} times")
    return s.Use(
        verb,
        card,
        ability=numbers.get("ability"),
        x=numbers.get("x"),
        options=tuple(reversed(clauses["with"])),
        modes=tuple(mode.strip() for found in clauses["mode"] for mode in found.split(",")),
        targets=split_list(targets),
        pay_with=split_list(sources[0]) if sources else None,
        spare_hand=bool(clauses["spare"]),
        hold=bool(clauses["hold"]),
        times=numbers.get("times", 1),
    )


def _strip_clauses(text: str, names: tuple[str, ...], found: dict[str, list[str]]) -> str:
    """Take clauses off the end, where they can't be mistaken for part of a name."""
    if _NAME_THAT_ENDS_LIKE_A_CLAUSE.search(text):
        return text
    for name in names:
        clause = re.search(f" {_CLAUSES[name]}$", text, re.IGNORECASE)
        if clause and (name != "with" or clause[1].lower() in _CASTING_OPTIONS):
            if found[name] and (name != "with" or len(found[name]) >= MOST_REPEATS):
                raise NotUnderstood(f"{_CLAUSE_WORDS.get(name, name)} is given twice")
            found[name].append(clause[1].lower())
            return _strip_clauses(text[: clause.start()], names, found)
    return text


def _attack(text: str) -> s.Attack:
    """`attack A; B -> Jace; C` sends A and B at Jace, and C at the player."""
    groups: list[tuple[tuple[str, ...], str | None]] = []
    rest = re.sub("(?i)^with ", "", text)
    word = rest.partition("->")[0].strip().lower()
    while rest.strip() or not groups:
        attackers, arrow, after = rest.partition("->")
        defender, _, rest = after.partition(";")
        names = _required(split_list(attackers), "attack CARD; CARD, or attack all, or attack none")
        groups.append((names, defender.strip() if arrow else None))
    return s.Attack(() if word in ("none", "all") else groups[0][0], groups[0][1], word == "all", tuple(groups[1:]))


def _block(text: str) -> s.Block:
    pairs: list[tuple[str, str | None]] = []
    for item in _required(tuple(filter(str.strip, text.split(";"))), "block BLOCKER -> ATTACKER, or block none"):
        blockers, arrow, attacker = (part.strip() for part in item.partition("->"))
        if not blockers or (arrow and not attacker) or "->" in attacker:
            raise NotUnderstood("expected: block BLOCKER -> ATTACKER; BLOCKER -> ATTACKER")
        pairs += [(blocker, attacker or None) for blocker in split_list(blockers)]
    return s.Block(() if text.lower() == "none" else tuple(pairs))


def _until(text: str) -> s.Until:
    if text in (s.MY_TURN, "my next turn"):
        return s.Until(s.MY_TURN)
    found = re.fullmatch(rf"(?:turn ({_N}) )?(.*)", text)
    assert found
    if found[2] not in STEPS_WITH_PRIORITY:
        hint = did_you_mean(found[2], STEPS_WITH_PRIORITY) or f" ({', '.join(STEPS_WITH_PRIORITY)})"
        raise NotUnderstood(f"expected: until STEP, or until turn N STEP{hint}")
    return s.Until(found[2], int(found[1]) if found[1] else None)


def _undo(text: str) -> s.Undo:
    usage = "undo, undo N, undo turn, or undo turn N"
    if text == "turn":
        return s.Undo(turn="this")
    if text.startswith("turn "):
        return s.Undo(turn=_count(text.removeprefix("turn "), usage))
    return s.Undo(_count(text, usage) if text else 1)


def _count(text: str, usage: str) -> int:
    if not re.fullmatch(_N, text) or int(text) == 0:
        raise NotUnderstood(f"expected: {usage}")
    return int(text)


def _required(items: tuple[str, ...], usage: str) -> tuple[str, ...]:
    if not items:
        raise NotUnderstood(f"expected: {usage}")
    return items
