"""Reads a scenario's `goal`."""

import re
from collections.abc import Collection

from simulator.commands import syntax
from simulator.inputs.errors import InputError, did_you_mean
from simulator.inputs.strict_yaml import Yaml
from simulator.inputs.text import name_key
from simulator.scenario.check_reader import read_checks
from simulator.scenario.line_reader import read_command
from simulator.scenario.scenario import Check, Cue, Goal, Line

_KEYS = ("task", "player", "expect", "by", "hints", "lesson", "replies", "guide")
_MOVES = (syntax.Use, syntax.Attack, syntax.Block, syntax.Pick, syntax.PassPriority)


def read_goal(yaml: Yaml, names: list[str], first_turn: int) -> Goal:
    fields = yaml.fields(_KEYS, required=("task", "expect"))
    seat = names.index(fields["player"].one_of(names)) + 1 if "player" in fields else 1
    if not (checks := read_checks(fields["expect"], names)):
        raise fields["expect"].error("a goal needs something to check")

    def listed(key: str) -> list[Yaml]:
        return fields[key].items() if key in fields else []

    return Goal(
        task=fields["task"].text().strip(),
        seat=seat,
        checks=checks,
        last_turn=_last_turn(fields["by"], first_turn) if "by" in fields else None,
        hints=tuple(hint.text().strip() for hint in listed("hints")),
        lesson=fields["lesson"].text().strip() if "lesson" in fields else "",
        replies=tuple(_reply(reply, names) for reply in listed("replies")),
        guide=tuple(_cue(tip, names, ("when", "say", "do")) for tip in listed("guide")),
        source=yaml.data(),
    )


def require_known_names(goal: Goal, known: Collection[str]) -> None:
    """A misspelt name would make a goal that can't be reached, or a reply that is never made."""
    checks = (*goal.checks, *(check for cue in (*goal.replies, *goal.guide) for check in cue.when))
    used = [(name, check.place) for check in checks for name in _names_in_check(check)]
    used += [(name, cue.line.place) for cue in goal.replies for name in _names_in(cue.line.command) if name]
    endings = tuple(f" {name_key(name)}" for name in (*known, "Token"))
    for name, place in used:
        if not f" {name_key(name)}".endswith(endings):
            raise InputError(f"nothing in the set-up is called {name!r}{did_you_mean(name, known)}", place)


def _names_in_check(check: Check) -> tuple[str, ...]:
    if check.path[0] == "cards":
        return (check.path[1],)
    return check.expected if isinstance(check.expected, tuple) else ()


def _names_in(command: syntax.Command) -> tuple[str | None, ...]:
    match command:
        case syntax.Use():
            return (command.card, *command.targets)
        case syntax.Attack():
            return (*command.attackers, command.defender)
        case syntax.Block():
            return sum(command.pairs, ())
    return ()


def _last_turn(yaml: Yaml, first_turn: int) -> int:
    found = re.fullmatch(r"this turn|turn ([0-9]{1,7})", yaml.text().strip().lower())
    if not found:
        raise yaml.error(f"expected `this turn` or `turn N`, not {yaml.text()!r}")
    if (turn := int(found[1] or first_turn)) < first_turn:
        raise yaml.error(f"turn {turn} is over before the scenario starts, in turn {first_turn}")
    return turn


def _reply(yaml: Yaml, names: list[str]) -> Cue:
    cue = _cue(yaml, names, ("when", "do"))
    command = cue.line.command
    if not isinstance(command, _MOVES) or (isinstance(command, syntax.Pick) and command.verb is None):
        raise yaml.error("a reply is a play, cast, activate, attack, block, choose or pass, with no player in front")
    return cue


def _cue(yaml: Yaml, names: list[str], keys: tuple[str, ...]) -> Cue:
    fields = {"do": yaml} if isinstance(yaml.value, str) else yaml.fields(keys, required=("do",))
    line = Line(fields["do"].text().strip(), None, read_command(fields["do"]), fields["do"].place)
    when = read_checks(fields["when"], names) if "when" in fields else ()
    return Cue(when, line, fields["say"].text().strip() if "say" in fields else "")
