"""Reads one line of a script."""

import re

from simulator.commands import syntax
from simulator.commands.parser import parse
from simulator.inputs.errors import did_you_mean
from simulator.inputs.strict_yaml import Yaml
from simulator.scenario.scenario import Line

_BY_A_PLAYER = (
    syntax.Use,
    syntax.TapForMana,
    syntax.Attack,
    syntax.Block,
    syntax.Pick,
    syntax.PassPriority,
    syntax.Other,
)
_VERBS = (
    "play", "cast", "activate", "pay", "attack", "block",
    "choose", "order", "pass", "resolve", "until", "undo", "concede",
)  # fmt: skip
_NO_CHOICE = re.compile(r" with (?:adventure|affinity|aftermath|cascade|storm)\b")
"""Keywords that apply by themselves, once the card or its half has been named."""
_NO_CAST = re.compile(r"^cast (.+) with (?:embalm|encore|eternalize|ninjutsu|plot|suspend|unearth)$")
"""Keywords that stand in for casting a card, and that the rules count as abilities."""


def read_line(yaml: Yaml, names: list[str], *, illegal: bool = False) -> Line:
    if isinstance(yaml.value, dict) and len(yaml.value) == 1:  # Without quotes, `A: pass` is a mapping.
        [(key, value)] = yaml.value.items()
        yaml = Yaml(f"{key}: {value.text()}", yaml.place)
    player, colon, rest = yaml.text().partition(":")
    seat = names.index(Yaml(player.strip(), yaml.place).one_of(names)) + 1 if colon else None
    said = (rest if colon else player).strip()
    verb = said.partition(" ")[0].lower()
    if verb not in _VERBS:
        raise yaml.error(f"unknown command {verb!r}{did_you_mean(verb, _VERBS)}")
    command = read_command(Yaml(_NO_CAST.sub(r"activate \1", _NO_CHOICE.sub("", said)), yaml.place))
    if isinstance(command, syntax.Pick) and command.verb is None:
        raise yaml.error(f"nothing can follow {verb}")
    if isinstance(command, _BY_A_PLAYER) and seat is None:
        raise yaml.error(f"say who does it, as in '{names[0]}: {said}'")
    if not isinstance(command, _BY_A_PLAYER) and (seat or illegal):
        raise yaml.error(f"{verb} is no player's action: write it on its own")
    if command == syntax.Until(syntax.MY_TURN):
        raise yaml.error("a script passes until a step, as in 'until turn 3 main1'")
    if isinstance(command, syntax.Undo) and command.turn:
        raise yaml.error("a script can undo only a number of lines")
    return Line(yaml.text(), seat, command, yaml.place, illegal)


def read_command(yaml: Yaml) -> syntax.Command:
    try:
        return parse(yaml.text())
    except syntax.NotUnderstood as error:
        raise yaml.error(str(error)) from None
