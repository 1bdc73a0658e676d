"""A card's YAML form. docs/cards.md describes it."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from simulator.inputs.errors import did_you_mean
from simulator.inputs.strict_yaml import Yaml
from simulator.language.abilities import Ability, Activated, Defines, Instructions, LandMana, Spell, Triggered
from simulator.language.card import Abilities, Card, Face
from simulator.language.checks import ability_faults, face_faults, spell_faults
from simulator.language.effects import Attach, Program
from simulator.language.expressions import Target
from simulator.language.linking import link_targets
from simulator.language.mana import ManaCost
from simulator.language.reader import Reader
from simulator.language.vocabulary import CARD_TYPES, LAND_MANA, SUPERTYPES, Colour

FORMAT = 1
_TOKEN_KEYS = ("name", "type", "colours", "stats", "abilities")
_CARD_KEYS = ("format", "cost", "spell", *_TOKEN_KEYS)
_BY_SOURCE: dict[str, Card] = {}
"""A new game meets each card twice: in its deck, and in the opening that its journal stores."""
I = TypeVar("I", bound=Instructions)  # noqa: E741


def read_card(yaml: Yaml) -> Card:
    fields = yaml.fields(_CARD_KEYS, required=("name", "type"))
    if "format" in fields and fields["format"].integer(low=1) > FORMAT:
        raise fields["format"].error(f"this release reads card format {FORMAT}; the card needs a newer one")
    source = json.dumps(yaml.data(), ensure_ascii=False)
    if source not in _BY_SOURCE:
        face = _face(yaml)
        _BY_SOURCE[source] = Card(face.name, "normal", (face,), source)
    return _BY_SOURCE[source]


def read_token(yaml: Yaml) -> Card:
    """A token that a position starts with."""
    face = _token(yaml)
    return Card(face.name, "token", (face,), json.dumps(yaml.data(), ensure_ascii=False))


def _token(yaml: Yaml) -> Face:
    yaml.fields(_TOKEN_KEYS, required=("type",))
    return _face(yaml)


def _face(yaml: Yaml) -> Face:
    fields = yaml.fields()
    supertypes, types, subtypes = _type_line(fields["type"])
    name = fields["name"].text().strip() if "name" in fields else f"{' '.join(subtypes)} Token"  # 111.4
    if not name or ";" in name or "->" in name:
        raise fields["name"].error("a name can't be empty, or hold ; or ->")
    cost = _READER.read(ManaCost, fields["cost"]) if "cost" in fields else None
    colours = cost.colours if cost else ()
    if "colours" in fields:
        colours = _READER.read(tuple[Colour, ...], fields["colours"])
    written = _READER.read(tuple[Ability, ...], fields["abilities"]) if "abilities" in fields else ()
    abilities = Abilities((*(LandMana(subtype) for subtype in subtypes if subtype in LAND_MANA), *written))
    spell = Spell(())
    if "spell" in fields:
        spell = _linked(Spell(_READER.read(Program, fields["spell"])), fields["spell"])
    if abilities.enchant:  # 303.4a
        if spell.do:
            raise fields["spell"].error("an Aura has no spell; use a triggered ability")
        spell = Spell((Attach(Target(abilities.enchant.enchant)),))
    power, toughness = _stats(yaml, types, abilities)
    face = Face(name, cost, colours, supertypes, types, subtypes, power, toughness, abilities, spell)
    _refuse(face_faults(face), face, yaml)
    if "spell" in fields:
        _refuse(spell_faults(face), face, fields["spell"])
    for ability, place in zip(written, fields["abilities"].items() if written else (), strict=True):
        _refuse(ability_faults(ability, face), face, place)
    return face


def _refuse(faults: Iterator[str], face: Face, yaml: Yaml) -> None:
    for fault in faults:
        raise yaml.error(f"{face.name}: {fault}")


def _type_line(yaml: Yaml) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    before, _, after = re.sub(r"\s[-–]+\s", "—", yaml.text()).partition("—")
    before = before.title()
    for word in before.split():
        if word not in SUPERTYPES + CARD_TYPES:
            hint = did_you_mean(word, SUPERTYPES + CARD_TYPES) or " (subtypes go after a dash)"
            raise yaml.error(f"{word!r} is not a card type{hint}")
    types = tuple(word for word in before.split() if word in CARD_TYPES)
    if not types:
        raise yaml.error("a card needs a card type")
    subtypes = tuple(word.title() if word.islower() or word.isupper() else word for word in after.split())
    return tuple(word for word in before.split() if word in SUPERTYPES), types, subtypes


def _stats(card: Yaml, types: tuple[str, ...], abilities: Abilities) -> tuple[int, int]:
    yaml = card.fields().get("stats")
    if yaml is None and "Creature" not in types:
        return 0, 0
    if yaml is None or "Creature" not in types:
        raise (yaml or card).error("a creature needs stats, such as 2/2, and nothing else has them")
    if (yaml.text() == "*/*") != bool(abilities.of(Defines)):
        raise yaml.error("the stats '*/*' and a size_is ability go together")
    stats = re.fullmatch(r"(-?[0-9]{1,4})/(-?[0-9]{1,4})", yaml.text().replace("*/*", "0/0"))
    if not stats:
        raise yaml.error(f"expected stats such as 2/2, not {yaml.text()!r}")
    return int(stats[1]), int(stats[2])


def _linked(instructions: I, yaml: Yaml) -> I:
    try:
        return replace(instructions, do=link_targets(instructions.do))
    except ValueError as error:
        raise yaml.error(str(error)) from None


def _ability(kind: type[Instructions], yaml: Yaml) -> Instructions:
    ability: Instructions = _READER.node(kind, yaml)
    return _linked(ability, yaml)


_READER: Reader = Reader(
    {Face: _token, Activated: partial(_ability, Activated), Triggered: partial(_ability, Triggered)}
)
