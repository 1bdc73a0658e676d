"""What a continuous effect does to one permanent in each layer (613.1, 613.4)."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec.structs import replace

from simulator.language.abilities import LandMana, Landwalk
from simulator.language.card import Abilities, Face
from simulator.language.effects import Affect
from simulator.language.expressions import Quality, Size
from simulator.language.node import rewrite
from simulator.language.vocabulary import CARD_TYPES, LAND_MANA, NONCREATURE_SUBTYPES, Colour
from simulator.model.components import Context
from simulator.queries.evaluation import amount, matching, select
from simulator.queries.moment import Moment
from simulator.temporal import Entity


class Layer(StrEnum):
    """In order, each with its rule."""

    COPY = "613.1a"
    CONTROL = "613.1b"
    TEXT = "613.1c"
    TYPE = "613.1d"
    COLOUR = "613.1e"
    ABILITIES = "613.1f"
    DEFINED_SIZE = "613.4a"
    BASE_SIZE = "613.4b"
    SIZE = "613.4c"
    SWITCH = "613.4d"
    RULES = "613.11"


def layers_of(affect: Affect) -> Iterator[Layer]:
    parts = (
        (Layer.CONTROL, affect.controlled_by),
        (Layer.TEXT, affect.replaces_word),
        (Layer.TYPE, affect.adds_types or affect.subtypes),
        (Layer.COLOUR, affect.colours is not None),
        (Layer.ABILITIES, affect.loses or affect.gains),
        (Layer.BASE_SIZE, affect.base),
        (Layer.SIZE, affect.gets),
        (Layer.SWITCH, affect.switch),
        (Layer.RULES, affect.rules),
    )
    return (layer for layer, present in parts if present)


def modify(moment: Moment, layer: Layer, affect: Affect, permanents: list[Entity], context: Context) -> None:
    if layer is Layer.CONTROL and affect.controlled_by:
        for player in select(moment, affect.controlled_by, context)[:1]:
            moment.controllers.update(dict.fromkeys(permanents, player))
    elif layer is Layer.RULES:
        for permanent in permanents:
            moment.rules[permanent] = moment.rules.get(permanent, frozenset()).union(affect.rules)
    else:
        if layer in (Layer.BASE_SIZE, Layer.SIZE):
            affect = with_fixed_numbers(moment, affect, context)
        for permanent in permanents:
            moment.faces[permanent] = _modified(moment.faces[permanent], layer, affect)


def with_fixed_numbers(moment: Moment, affect: Affect, context: Context) -> Affect:
    def fixed(size: Size | None, times: int = 1) -> Size | None:
        return size and Size(*(amount(moment, half, context) * times for half in (size.power, size.toughness)))

    times = len(matching(moment, affect.for_each, context)) if affect.for_each else 1
    return replace(affect, base=fixed(affect.base), gets=fixed(affect.gets, times), for_each=None)


def _modified(face: Face, layer: Layer, affect: Affect) -> Face:
    match layer, affect:
        case Layer.TEXT, Affect(replaces_word=(old, new)):
            return _reworded(face, old, new)
        case Layer.TYPE, _:
            return _retyped(face, affect)
        case Layer.COLOUR, _:
            return replace(face, colours=affect.colours)
        case Layer.ABILITIES, Affect(loses=loses, gains=gains):
            kept = () if isinstance(loses, str) else (a for a in face.abilities.written if a not in loses)
            return replace(face, abilities=Abilities((*kept, *gains)))
        case Layer.BASE_SIZE, Affect(base=Size(int(power), int(toughness))):
            return replace(face, power=power, toughness=toughness)
        case Layer.SIZE, Affect(gets=Size(int(power), int(toughness))):
            return replace(face, power=face.power + power, toughness=face.toughness + toughness)
        case Layer.SWITCH, _:
            return replace(face, power=face.toughness, toughness=face.power)
    raise AssertionError(f"{affect} does nothing in layer {layer}")


def _retyped(face: Face, affect: Affect) -> Face:
    types = tuple(kind for kind in CARD_TYPES if kind in face.types or kind in affect.adds_types)
    face = replace(face, types=types)
    land_types = tuple(subtype for subtype in affect.subtypes if subtype in LAND_MANA)
    if land_types and "Land" in types:  # 305.7
        others = tuple(subtype for subtype in face.subtypes if subtype not in (*LAND_MANA, "Gate"))
        face = replace(face, subtypes=land_types + others, abilities=Abilities(tuple(map(LandMana, land_types))))
    creature_types = tuple(subtype for subtype in affect.subtypes if subtype not in LAND_MANA)
    if creature_types and "Creature" in types:  # 205.1a
        others = tuple(subtype for subtype in face.subtypes if subtype in NONCREATURE_SUBTYPES)
        face = replace(face, subtypes=others + creature_types)
    return face


def _reworded(face: Face, old: str, new: str) -> Face:
    """612.2: only words that are used as a colour or a land type change, so never a name."""

    def swap(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word if word != old else new if new in LAND_MANA else Colour(new) for word in words))

    def reword(node: object) -> object:
        match node:
            case Quality(word):
                return replace(node, word=swap((word,))[0])
            case Landwalk(word) | LandMana(word):
                return type(node)(swap((word,))[0])
            case Affect(subtypes=subtypes, colours=colours) | Face(subtypes=subtypes, colours=colours):
                return replace(node, subtypes=swap(subtypes), colours=colours and swap(colours))
        return node

    return replace(face, subtypes=swap(face.subtypes), abilities=rewrite(face.abilities, reword))
