"""Reads a scenario's expectations."""

import re
from collections.abc import Iterator

from simulator.commands.parser import STEPS_WITH_PRIORITY
from simulator.inputs.errors import did_you_mean
from simulator.inputs.strict_yaml import Yaml
from simulator.language import glossary
from simulator.language.vocabulary import CARD_TYPES, Keyword, Zone
from simulator.scenario.board_reader import ZONES, counted_name, read_counters
from simulator.scenario.scenario import Check

_OF_THE_GAME = ("cards", "winner", "stack", "turn", "step")
_OF_CARDS = (
    "zone", "controller", "power", "toughness", "tapped", "damage",
    "counters", "has", "lacks", "types", "subtypes",
)  # fmt: skip


def read_checks(yaml: Yaml, names: list[str]) -> tuple[Check, ...]:
    fields = yaml.fields((*names, *_OF_THE_GAME))
    return tuple(check for key, value in fields.items() for check in _checks(key, value, names))


def _checks(key: str, yaml: Yaml, names: list[str]) -> Iterator[Check]:
    match key:
        case _ if key in names:
            yield from _player_checks(key, yaml)
        case "cards":
            for card, facts in yaml.fields().items():
                yield from _card_checks(card, facts, names)
        case "winner":
            yield Check((key,), yaml.one_of((*names, "draw", "none")), yaml.place)
        case "step":
            yield Check((key,), yaml.one_of(STEPS_WITH_PRIORITY), yaml.place)
        case _:
            yield Check((key,), yaml.integer(low=0), yaml.place)


def _player_checks(player: str, yaml: Yaml) -> Iterator[Check]:
    for fact, value in yaml.fields(("life", "poison", "left", *ZONES)).items():
        if fact == "left":
            yield Check((player, fact), value.boolean(), value.place)
        elif fact not in ZONES or (isinstance(value.value, str) and value.value.isdecimal()):
            yield Check((player, fact), value.integer(), value.place)
        else:
            cards = map(counted_name, value.items())
            yield Check((player, fact), tuple(name for count, name in cards for _ in range(count)), value.place)


def _card_checks(card: str, yaml: Yaml, names: list[str]) -> Iterator[Check]:
    for fact, value in yaml.fields(_OF_CARDS).items():
        path = ("cards", card, fact)
        match fact:
            case "counters" if not value.fields():
                yield Check(path, 0, value.place)
            case "counters":
                yield from (Check((*path, kind), count, value.place) for kind, count in read_counters(value).items())
            case "has" | "lacks":
                yield from (Check((*path, _keyword(item)), True, item.place) for item in value.items())
            case "types":
                yield Check(path, tuple(item.one_of(CARD_TYPES) for item in value.items()), value.place)
            case "subtypes":
                yield Check(path, tuple(item.text() for item in value.items()), value.place)
            case "zone" | "controller":
                yield Check(path, str(value.one_of(tuple(Zone) if fact == "zone" else names)), value.place)
            case _:
                yield Check(path, value.boolean() if fact == "tapped" else value.integer(), value.place)


def _keyword(yaml: Yaml) -> str:
    """A misspelt keyword must not pass as one that a card lacks."""
    word = re.sub("[-_]", " ", yaml.text().lower())
    if word in tuple(Keyword) or word.partition(" ")[0] in ("protection", "ward", "hexproof") or word.endswith("walk"):
        return word
    if word.rstrip("0123456789 ") in glossary.entries("keywords"):
        return word
    raise yaml.error(f"unknown keyword {word!r}{did_you_mean(word, Keyword)}")
