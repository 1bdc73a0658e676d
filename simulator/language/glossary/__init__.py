"""Keywords, keyword actions and predefined tokens, each spelled out in the card language in a file beside this.

An entry's `$n`, `$cost`, `$of` and `$word` stand for what it takes.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from simulator.inputs.errors import did_you_mean
from simulator.inputs.strict_yaml import LARGEST_NUMBER, Yaml
from simulator.inputs.yaml_cache import read_built_in
from simulator.language.abilities import Ability, Keyworded
from simulator.language.card import Face
from simulator.language.effects import Act, Program

_PARAMETERS = ("n", "cost", "of")


@cache
def entries(file: str) -> dict[str, Yaml]:
    return read_built_in(Path(__file__).with_name(f"{file}.yaml"))[0].fields()


@cache
def takes(keyword: str) -> tuple[str, ...]:
    fields = entries("keywords")[keyword].fields()
    return tuple(item.text() for item in fields["takes"].items()) if "takes" in fields else ()


def plain_keyword(name: str) -> Keyworded | None:
    return Keyworded(name.lower()) if name.lower() in entries("keywords") else None


def keyword_faults(ability: Keyworded) -> Iterator[str]:
    if ability.keyword not in entries("keywords"):
        yield f"there is no keyword {ability.keyword!r}{did_you_mean(ability.keyword, entries('keywords'))}"
    elif {name for name in _PARAMETERS if getattr(ability, name) is not None} != set(takes(ability.keyword)):
        yield f"{ability.keyword} takes {' and '.join(takes(ability.keyword)) or 'nothing'}"


def keyword_meaning(ability: Keyworded) -> tuple[Ability, ...]:
    given = {name: getattr(ability, name) for name in takes(ability.keyword)}
    meaning: tuple[Ability, ...] = _read(tuple[Ability, ...], entries("keywords")[ability.keyword], given)
    return meaning


@cache
def action_meaning(act: Act) -> Program:
    n = max(-LARGEST_NUMBER, min(act.n, LARGEST_NUMBER)) if isinstance(act.n, int) else act.n
    meaning: Program = _read(Program, entries("actions")[act.act], {"n": n, "word": act.word})
    return meaning


@cache
def token(name: str) -> Face | None:
    """111.10"""
    face: Face | None = _read(Face, entries("tokens")[name], {}) if name in entries("tokens") else None
    return face


def _read(kind: Any, entry: Yaml, given: dict[str, object]) -> Any:
    from simulator.language.card_yaml import READER  # It reads entries, and entries are written in its form.
    from simulator.language.writer import data_of

    values = {f"${name}": data_of(value) for name, value in given.items()}
    return READER.read(kind, Yaml.of(_filled(entry.fields()["means"].data(), values), entry.place))


def _filled(data: Any, values: dict[str, Any]) -> Any:
    """As a key, a parameter stands for its own keys and values."""
    if isinstance(data, list):
        return [_filled(item, values) for item in data]
    if isinstance(data, dict):
        spliced = {key: value for name in data if name in values for key, value in values[name].items()}
        return spliced | {key: _filled(value, values) for key, value in data.items() if key not in values}
    return values[data] if data in values else data.replace("$word", values.get("$word", ""))
