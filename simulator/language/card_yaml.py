"""A card's YAML form. docs/card-language.md describes it."""

import json
from collections.abc import Iterator
from functools import partial, reduce
from typing import TypeVar

from msgspec.structs import replace

from simulator.inputs.strict_yaml import Yaml
from simulator.language import glossary
from simulator.language.abilities import Ability, Activated, Instructions, Keyworded, Spell, Triggered
from simulator.language.building import joined, typed, with_abilities
from simulator.language.card import LAYOUTS, Card, Face
from simulator.language.checks import ability_faults, card_faults, face_faults, spell_faults
from simulator.language.costs import FREE, Cost
from simulator.language.effects import Program
from simulator.language.linking import link_targets
from simulator.language.mana import ManaCost
from simulator.language.reader import Reader
from simulator.language.shorthand import added
from simulator.language.stats import without_its_star
from simulator.language.vocabulary import Colour

FORMAT = 2
_TOKEN_KEYS = ("name", "type", "colours", "stats", "abilities", "printed_text", "manual")
_FACE_KEYS = ("cost", "spell", "loyalty", *_TOKEN_KEYS)
_BY_SOURCE: dict[str, Card] = {}
"""A new game meets each card twice: in its deck, and in the opening that its journal stores."""
I = TypeVar("I", bound=Instructions)  # noqa: E741


def read_card(yaml: Yaml) -> Card:
    fields = yaml.fields()
    check_format(yaml)
    source = json.dumps(yaml.data(), ensure_ascii=False)
    if source not in _BY_SOURCE:
        _BY_SOURCE[source] = _two_faced(yaml, source) if "faces" in fields else _one_faced(yaml, source)
    return _BY_SOURCE[source]


def with_printed_text(card: Card, text: str) -> Card:
    """What `read_card` would make of a one-faced card's source with that `printed_text`."""
    source = json.dumps(json.loads(card.source) | {"printed_text": text}, ensure_ascii=False)
    abilities = card.front.abilities
    face = replace(card.front, abilities=replace(abilities, text=text, told=len(abilities.written)))
    return _BY_SOURCE.setdefault(source, replace(card, faces=(face,), source=source))


def check_format(yaml: Yaml) -> None:
    version = yaml.fields().get("format")
    if version and version.integer(low=1) > FORMAT:
        raise version.error(f"this release reads card format {FORMAT}; the card needs a newer one")


def is_a_name(text: str) -> bool:
    """Whether it can be typed at the prompt, where these marks part the names of a line."""
    return bool(text.strip()) and ";" not in text and "->" not in text


def read_token(yaml: Yaml) -> Card:
    """A token that a position starts with."""
    face = _token(yaml)
    return Card(face.name, "token", (face,), json.dumps(yaml.data(), ensure_ascii=False))


def _one_faced(yaml: Yaml, source: str) -> Card:
    yaml.fields(("format", *_FACE_KEYS), required=("name", "type"))
    face = _face(yaml)
    card = Card(face.name, "normal", (face,), source)
    _refuse(card_faults(card), card.name, yaml)
    return card


def _two_faced(yaml: Yaml, source: str) -> Card:
    fields = yaml.fields(("format", "name", "layout", "faces"), required=("name", "layout", "faces"))
    layout, halves = fields["layout"].one_of(LAYOUTS[1:]), fields["faces"].items()
    if len(halves) != 2:
        raise fields["faces"].error(f"expected two faces, not {len(halves)}")
    for half in halves:
        half.fields(_FACE_KEYS, required=("name", "type"))
    card = Card(fields["name"].text().strip(), layout, joined(layout, tuple(map(_face, halves))), source)
    _refuse(card_faults(card), card.name, yaml)
    return card


def _token(yaml: Yaml) -> Face:
    yaml.fields(_TOKEN_KEYS, required=("type",))
    return _face(yaml)


def _face(yaml: Yaml) -> Face:
    fields = yaml.fields()
    name = fields["name"].text().strip() if "name" in fields else ""
    if "name" in fields and not is_a_name(name):
        raise fields["name"].error("a name can't be empty, or hold ; or ->")
    try:
        face = typed(name, fields["type"].text())
    except ValueError as error:
        raise fields["type"].error(str(error)) from None
    cost = READER.read(ManaCost, fields["cost"]) if "cost" in fields else None
    colours = cost.colours if cost else ()
    face = replace(
        face,
        cost=cost,
        colours=READER.read(tuple[Colour, ...], fields["colours"]) if "colours" in fields else colours,
        loyalty=fields["loyalty"].integer(low=0) if "loyalty" in fields else 0,
        manual="manual" in fields and fields["manual"].boolean(),
    )
    written = READER.read(tuple[Ability, ...], fields["abilities"]) if "abilities" in fields else ()
    for ability, place in zip(written, fields["abilities"].items() if written else (), strict=True):
        if isinstance(ability, Keyworded):
            _refuse(glossary.keyword_faults(ability), face.name, place)
    face = with_abilities(face, written, fields["printed_text"].text() if "printed_text" in fields else "")
    if "spell" in fields:
        if face.abilities.enchant:
            raise fields["spell"].error("an Aura has no spell; use a triggered ability")
        face = replace(face, spell=_linked(Spell(READER.read(Program, fields["spell"])), fields["spell"]))
    face = _with_stats(face, yaml)
    _refuse(face_faults(face), face.name, yaml)
    if "spell" in fields:
        _refuse(spell_faults(face), face.name, fields["spell"])
    for ability, place in zip(written, fields["abilities"].items() if written else (), strict=True):
        _refuse(ability_faults(ability, face), face.name, place)
    return face


def _refuse(faults: Iterator[str], name: str, yaml: Yaml) -> None:
    for fault in faults:
        raise yaml.error(f"{name}: {fault}")


def _with_stats(face: Face, card: Yaml) -> Face:
    yaml = card.fields().get("stats")
    if yaml is None and "Creature" not in face.types:
        return face
    if yaml is None or not ("Creature" in face.types or {"Vehicle", "Spacecraft"} & set(face.subtypes)):
        raise (yaml or card).error("a creature needs stats, such as 2/2, and only a Vehicle has them besides")
    if ("*" in yaml.text()) != bool(face.abilities.defines):
        raise yaml.error("the stats '*/*' and a size_is ability go together")
    first, _, second = yaml.text().partition("/")
    power, toughness = without_its_star(first), without_its_star(second)
    if power is None or toughness is None:
        raise yaml.error(f"expected stats such as 2/2, not {yaml.text()!r}")
    return replace(face, power=power, toughness=toughness)


def _linked(instructions: I, yaml: Yaml) -> I:
    try:
        return replace(instructions, do=link_targets(instructions.do))
    except ValueError as error:
        raise yaml.error(str(error)) from None


def _instructions(kind: type[Instructions], yaml: Yaml) -> Instructions:
    ability: Instructions = READER.node(kind, yaml)
    return _linked(ability, yaml)


def _cost(yaml: Yaml) -> Cost:
    """A list of costs is their sum."""
    cost: Cost = (
        reduce(added, map(_cost, yaml.value), FREE) if isinstance(yaml.value, list) else READER.node(Cost, yaml)
    )
    return cost


READER: Reader = Reader(
    {Face: _token, Cost: _cost} | {kind: partial(_instructions, kind) for kind in (Activated, Triggered, Spell)},
    {Keyworded: glossary.plain_keyword, Face: glossary.token},
)
