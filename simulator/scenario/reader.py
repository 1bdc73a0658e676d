"""Reads a scenario from YAML."""

from collections.abc import Iterator

from simulator.commands import syntax
from simulator.commands.parser import parse
from simulator.inputs.errors import did_you_mean
from simulator.inputs.strict_yaml import Yaml
from simulator.language.vocabulary import CARD_TYPES, Keyword, Zone
from simulator.scenario.board_reader import ZONES, BoardReader, counted_name, read_counters
from simulator.scenario.scenario import Check, Expect, Line, Scenario

FORMAT = 1
_KEYS = (
    "format",
    "name",
    "topic",
    "source",
    "description",
    "rules",
    "seed",
    "start",
    "players",
    "script",
    "expect",
)
_OF_CARDS = (
    "zone",
    "controller",
    "power",
    "toughness",
    "tapped",
    "damage",
    "counters",
    "has",
    "lacks",
    "types",
    "subtypes",
)
_BY_A_PLAYER = (syntax.Use, syntax.TapForMana, syntax.Attack, syntax.Block, syntax.Pick, syntax.PassPriority)
_VERBS = (
    "play",
    "cast",
    "activate",
    "pay",
    "attack",
    "block",
    "choose",
    "order",
    "pass",
    "resolve",
    "until",
    "undo",
)


def read_scenario(yaml: Yaml) -> Scenario:
    fields = yaml.fields(_KEYS, required=("name", "players"))
    if "format" in fields and fields["format"].integer(low=1) > FORMAT:
        raise fields["format"].error(f"this release reads scenario format {FORMAT}; this needs a newer one")
    board = BoardReader(fields["players"], fields.get("start"))
    names = [seat.name for seat in board.position.seats]
    script = [_step(step, names) for step in fields["script"].items()] if "script" in fields else []
    if "expect" in fields:
        script.append(Expect(tuple(_checks(fields["expect"], names))))
    return Scenario(
        fields["name"].text(),
        yaml.place,
        board.position,
        board.aliases,
        tuple(script),
        seed=fields["seed"].integer(-(10**39), 10**39) if "seed" in fields else 0,
        rules=tuple(rule.text() for rule in fields["rules"].items()) if "rules" in fields else (),
        description=fields["description"].text() if "description" in fields else "",
    )


def _step(yaml: Yaml, names: list[str]) -> Line | Expect:
    if not isinstance(yaml.value, dict):
        return _line(yaml, names, illegal=False)
    fields = yaml.fields(("illegal", "expect", *names))
    if len(fields) != 1:
        raise yaml.error("a step of the script is one line, one illegal or one expect")
    [(key, value)] = fields.items()
    if key == "expect":
        return Expect(tuple(_checks(value, names)))
    return _line(value if key == "illegal" else yaml, names, illegal=key == "illegal")


def _line(yaml: Yaml, names: list[str], *, illegal: bool) -> Line:
    if isinstance(yaml.value, dict) and len(yaml.value) == 1:  # Without quotes, `A: pass` is a mapping.
        [(key, value)] = yaml.value.items()
        yaml = Yaml(f"{key}: {value.text()}", yaml.place)
    player, colon, rest = yaml.text().partition(":")
    seat = names.index(Yaml(player.strip(), yaml.place).one_of(names)) + 1 if colon else None
    said = (rest if colon else player).strip()
    verb = said.partition(" ")[0].lower()
    if verb not in _VERBS:
        raise yaml.error(f"unknown command {verb!r}{did_you_mean(verb, _VERBS)}")
    try:
        command = parse(said)
    except syntax.NotUnderstood as error:
        raise yaml.error(str(error)) from None
    if isinstance(command, syntax.Pick) and command.verb is None:
        raise yaml.error(f"nothing can follow {verb}")
    if isinstance(command, _BY_A_PLAYER) and seat is None:
        raise yaml.error(f"say who does it, as in '{names[0]}: {said}'")
    if not isinstance(command, _BY_A_PLAYER) and (seat or illegal):
        raise yaml.error(f"{verb} is no player's action: write it on its own")
    if isinstance(command, syntax.Undo) and command.turn:
        raise yaml.error("a script can undo only a number of lines")
    return Line(yaml.text(), seat, command, yaml.place, illegal)


def _checks(yaml: Yaml, names: list[str]) -> Iterator[Check]:
    for key, value in yaml.fields((*names, "cards", "winner", "stack")).items():
        if key == "winner":
            yield Check((key,), value.one_of((*names, "draw", "none")), value.place)
        elif key == "stack":
            yield Check((key,), value.integer(), value.place)
        elif key == "cards":
            for card, facts in value.fields().items():
                yield from _card_checks(card, facts, names)
        else:
            for fact, expected in value.fields(("life", "poison", *ZONES)).items():
                is_count = fact not in ZONES or (
                    isinstance(expected.value, str) and expected.value.isdecimal()
                )
                cards = () if is_count else (counted_name(item) for item in expected.items())
                listed = tuple(name for count, name in cards for _ in range(count))
                yield Check((key, fact), expected.integer() if is_count else listed, expected.place)


def _card_checks(card: str, yaml: Yaml, names: list[str]) -> Iterator[Check]:
    for fact, value in yaml.fields(_OF_CARDS).items():
        path = ("cards", card, fact)
        match fact:
            case "counters":
                yield from (
                    Check((*path, kind), count, value.place) for kind, count in read_counters(value).items()
                )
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
    word = yaml.text().lower()
    if word in tuple(Keyword) or word.partition(" ")[0] in ("protection", "ward") or word.endswith("walk"):
        return word
    raise yaml.error(f"unknown keyword {word!r}{did_you_mean(word, Keyword)}")
