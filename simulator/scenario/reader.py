"""Reads a scenario from YAML."""

import re

from simulator.commands.parser import MOST_REPEATS
from simulator.inputs.strict_yaml import Yaml
from simulator.scenario.board_reader import BoardReader
from simulator.scenario.check_reader import read_checks
from simulator.scenario.goal_reader import read_goal, require_known_names
from simulator.scenario.line_reader import read_line
from simulator.scenario.scenario import Expect, Line, Scenario

MOST_STEPS = 20_000
FORMAT = 1
_KEYS = (
    "format", "name", "topic", "source", "description", "rules",
    "seed", "start", "players", "goal", "script", "expect",
)  # fmt: skip


def read_scenario(yaml: Yaml) -> Scenario:
    # A newer format may have keys that this one lacks, so its number is read first.
    if (version := yaml.fields().get("format")) and version.integer(low=1) > FORMAT:
        raise version.error(f"this release reads scenario format {FORMAT}; this needs a newer one")
    fields = yaml.fields(_KEYS, required=("name", "players"))
    if not fields["name"].text().strip():
        raise fields["name"].error("the name is empty")
    board = BoardReader(fields["players"], fields.get("start"))
    names = [seat.name for seat in board.position.seats]
    script: list[Line | Expect] = []
    for step in fields["script"].items() if "script" in fields else ():
        script += _repeated(step, script) or [_step(step, names)]
    if "expect" in fields:
        script.append(Expect(read_checks(fields["expect"], names)))
    goal = read_goal(fields["goal"], names, board.position.turn) if "goal" in fields else None
    if goal:
        require_known_names(goal, {*names, *board.aliases, *(each.card.name for each in board.position.cards)})
    return Scenario(
        fields["name"].text(),
        yaml.place,
        board.position,
        board.aliases,
        tuple(script),
        seed=fields["seed"].integer(-(10**39), 10**39) if "seed" in fields else 0,
        rules=tuple(rule.text() for rule in fields["rules"].items()) if "rules" in fields else (),
        description=fields["description"].text().strip() if "description" in fields else "",
        goal=goal,
    )


def _repeated(yaml: Yaml, before: list[Line | Expect]) -> list[Line | Expect]:
    """732.2a: the steps that `repeat N last K` stands for. Nothing, for any other step."""
    if not (isinstance(yaml.value, str) and yaml.value.startswith("repeat")):
        return []
    found = re.fullmatch(r"repeat ([0-9]{1,9})(?: last ([0-9]{1,9}))?", yaml.value)
    if not found:
        raise yaml.error("expected: repeat N, or repeat N last K")
    times, length = int(found[1]), int(found[2] or 1)
    if not 1 <= length <= len(before):
        raise yaml.error(f"can't repeat the last {length}: the lines so far number {len(before)}")
    if not 1 <= times <= MOST_REPEATS or len(before) + times * length > MOST_STEPS:
        raise yaml.error(f"lines can be repeated from 1 to {MOST_REPEATS} times, up to {MOST_STEPS:,} lines in all")
    return before[-length:] * times


def _step(yaml: Yaml, names: list[str]) -> Line | Expect:
    if not isinstance(yaml.value, dict):
        return read_line(yaml, names)
    fields = yaml.fields(("illegal", "expect", *names))
    if len(fields) != 1:
        raise yaml.error("a step of the script is one line, one illegal or one expect")
    [(key, value)] = fields.items()
    if key == "expect":
        return Expect(read_checks(value, names))
    return read_line(value if key == "illegal" else yaml, names, illegal=key == "illegal")
