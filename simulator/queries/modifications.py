"""What a continuous effect does to one permanent in each layer (613.1, 613.4)."""

from enum import StrEnum
from functools import cache, lru_cache

from msgspec.structs import replace

from simulator.language.abilities import (
    Ability,
    Activated,
    HexproofFrom,
    Instructions,
    LandMana,
    Landwalk,
    Protection,
    Triggered,
)
from simulator.language.amounts import Amount, Devotion, Minus, PowerOf, Size, ToughnessOf
from simulator.language.building import DEFINING
from simulator.language.card import Abilities, Face
from simulator.language.conditions import Fits
from simulator.language.effects import Affect, Name
from simulator.language.expressions import Filter, Quality, Ref
from simulator.language.keywords import expand, keyword_of
from simulator.language.laws import CombatRule
from simulator.language.node import mentions, rewrite, substitute, walk
from simulator.language.rooms import locked
from simulator.language.subtypes import EVERY_CREATURE_TYPE, card_type_of
from simulator.language.vocabulary import CARD_TYPES, LAND_MANA, SUPERTYPES, Colour, Keyword, Rule, Status, Word, Zone
from simulator.model.components import Context
from simulator.queries.evaluation import amount, matching, named, select
from simulator.queries.moment import Moment
from simulator.queries.zones import right_way_up
from simulator.temporal import Entity

_OF_COLOUR = ("colour", "colour too")
_CHOSEN = {
    Quality(Status.OF_THE_CHOSEN_COLOUR): (Word.COLOUR,),
    Quality(Status.OF_THE_CHOSEN_TYPE): (Word.CREATURE_TYPE, Word.BASIC_LAND_TYPE),
}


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


@cache
def layers_of(affect: Affect) -> tuple[Layer, ...]:
    retypes = affect.types or affect.adds_types or affect.loses_types or affect.subtypes or affect.adds_subtypes
    parts = (
        (Layer.COPY, affect.copied),
        (Layer.CONTROL, affect.controlled_by),
        (Layer.TEXT, affect.replaces_word or affect.name),
        (Layer.TYPE, retypes or affect.loses_creature_types or affect.takes_chosen in ("type", "type too")),
        (Layer.COLOUR, affect.colours is not None or affect.adds_colours or affect.takes_chosen in _OF_COLOUR),
        (Layer.ABILITIES, affect.loses or affect.gains),
        (Layer.BASE_SIZE, affect.base or affect.base_toughness is not None),
        (Layer.SIZE, affect.gets),
        (Layer.SWITCH, affect.switch),
        (Layer.RULES, affect.rules),
    )
    return tuple(layer for layer, present in parts if present)


@cache
def grants_a_static(affect: Affect) -> bool:
    return any(isinstance(part, Affect) for ability in affect.gains for part in expand(ability))


@cache
def grants_a_replacement(affect: Affect) -> bool:
    return bool(Abilities(affect.gains).replacements)


@cache
def works_from_the_graveyard(affect: Affect) -> bool:
    tests = (node for node in walk(affect.while_) if isinstance(node, Fits))
    return any(test.object is Ref.THIS and test.is_.zone is Zone.GRAVEYARD for test in tests)


@cache
def varies_by_permanent(affect: Affect) -> bool:
    return mentions((affect.base, affect.gets, affect.for_each), Ref.THE_ONE)


def modify(moment: Moment, layer: Layer, affect: Affect, permanents: list[Entity], context: Context) -> None:
    if layer is Layer.CONTROL and affect.controlled_by:
        for player in select(moment, affect.controlled_by, context)[:1]:
            moment.controllers.update(dict.fromkeys(permanents, player))
    elif layer is Layer.RULES:
        simple = [rule for rule in affect.rules if isinstance(rule, Rule)]
        others = [(rule, context) for rule in affect.rules if isinstance(rule, CombatRule)]
        for permanent in permanents:
            moment.rules[permanent] = (*moment.rules.get(permanent, ()), *simple)
            if others:
                moment.combat_rules[permanent] = moment.combat_rules.get(permanent, []) + others
    elif layer in (Layer.BASE_SIZE, Layer.SIZE) and varies_by_permanent(affect):
        for permanent in permanents:
            fixed = with_fixed_values(moment, affect, replace(context, the_one=permanent))
            moment.faces[permanent] = _modified(moment.faces[permanent], layer, fixed)
    else:
        if layer in (Layer.BASE_SIZE, Layer.SIZE):
            affect = with_fixed_values(moment, affect, context)
        elif affect.takes_chosen:
            affect = _with_the_chosen(moment, affect, context)
        elif layer is Layer.ABILITIES and _guards_against_the_chosen(affect):
            affect = _with_the_guards_named(moment, affect, context)
        for permanent in permanents:
            if layer is Layer.COPY and moment.is_face_down(permanent):
                moment.copied_face_down[permanent] = _modified(moment.faces[permanent], layer, affect)
                continue  # 708.10
            moment.faces[permanent] = _modified(moment.faces[permanent], layer, affect)
            if layer is Layer.COPY:
                moment.copied[permanent] = face = moment.faces[permanent]
                moment.faces[permanent] = right_way_up(moment.world, permanent, face, moment.time)


def with_fixed_values(moment: Moment, affect: Affect, context: Context) -> Affect:
    if affect.gains and _guards_against_the_chosen(affect):
        affect = _with_the_guards_named(moment, affect, context)
    if _has_fixed_values(affect):
        return affect
    times = len(matching(moment, affect.for_each, context)) if affect.for_each else 1
    base, gets = affect.base, affect.gets
    base = base and Size(amount(moment, base.power, context), amount(moment, base.toughness, context))
    gets = gets and Size(_change(moment, gets.power, context) * times, _change(moment, gets.toughness, context) * times)
    return _with_the_chosen(moment, replace(affect, base=base, gets=gets, for_each=None), context)


def _change(moment: Moment, value: Amount, context: Context) -> int:
    """107.1b: the X of +X or -X is never negative, unless it doubles a power or toughness."""
    if isinstance(value, int) or value in (PowerOf(Ref.THE_ONE), ToughnessOf(Ref.THE_ONE)):
        return amount(moment, value, context)
    if isinstance(value, Minus):
        return -max(amount(moment, value.minus, context), 0)
    return max(amount(moment, value, context), 0)


@cache
def _has_fixed_values(affect: Affect) -> bool:
    halves = (half for size in (affect.base, affect.gets) if size for half in (size.power, size.toughness))
    return not (affect.for_each or affect.takes_chosen) and all(isinstance(half, int) for half in halves)


def _with_the_chosen(moment: Moment, affect: Affect, context: Context) -> Affect:
    how, affect = affect.takes_chosen, replace(affect, takes_chosen=None)
    if how in _OF_COLOUR and (colour := named(moment, context, Word.COLOUR)):
        chosen = (Colour(colour),)
        return replace(affect, colours=chosen) if how == "colour" else replace(affect, adds_colours=chosen)
    if how and how not in _OF_COLOUR and (kind := named(moment, context, Word.CREATURE_TYPE, Word.BASIC_LAND_TYPE)):
        return replace(affect, subtypes=(kind,)) if how == "type" else replace(affect, adds_subtypes=(kind,))
    return affect


@cache
def _guards_against_the_chosen(affect: Affect) -> list[tuple[Protection | HexproofFrom, Quality]]:
    guards = (each for each in affect.gains if isinstance(each, Protection | HexproofFrom))
    return [(guard, chosen) for guard in guards for chosen in _CHOSEN if mentions(guard, chosen)]


def _with_the_guards_named(moment: Moment, affect: Affect, context: Context) -> Affect:
    """607.2d, 607.5a: it means what was chosen for the effect's source, and with no choice there is no protection."""
    gains = list(affect.gains)
    for guard, chosen in _guards_against_the_chosen(affect):
        gains.remove(guard)
        if word := named(moment, context, *_CHOSEN[chosen]):
            gains.append(substitute(guard, chosen, Quality.parse(word.replace(" ", "_"))))
    return replace(affect, gains=tuple(gains))


def modified_elsewhere(moment: Moment, layer: Layer, affect: Affect, face: Face, context: Context) -> Face:
    """The type or colour of something that is not a permanent."""
    return _modified(face, layer, _with_the_chosen(moment, affect, context))


def with_what_it_keeps(exceptions: Affect, own: Face, ability: Instructions | None = None) -> Affect:
    """707.9a, 707.9c"""
    keeps, exceptions = exceptions.keeps, replace(exceptions, keeps=())
    if "this ability" in keeps and isinstance(ability, Activated | Triggered):
        exceptions = replace(exceptions, gains=(*exceptions.gains, ability))
    exceptions = replace(exceptions, name=own.name) if "its name" in keeps else exceptions
    return replace(exceptions, colours=own.colours) if "its colours" in keeps else exceptions


def as_a_copy(face: Face, exceptions: Affect | None) -> Face:
    """707.9"""
    face = locked(face) if face.doors else face  # 709.5c: which doors are unlocked is not copied.
    face = replace(face, front_cost=None) if face.front_cost else face  # 202.3b
    face = replace(face, flips_to=as_a_copy(face.flips_to, exceptions)) if face.flips_to else face
    if exceptions and (defining := [each for each in face.abilities.written if _is_overridden(each, exceptions)]):
        face = replace(face, abilities=Abilities(tuple(a for a in face.abilities.written if a not in defining)))
    for layer in layers_of(exceptions) if exceptions else ():
        assert exceptions
        if layer is Layer.BASE_SIZE and face.abilities.defines:  # 707.9d
            kept = tuple(each for each in face.abilities.written if each not in face.abilities.defines)
            face = replace(face, abilities=Abilities(kept))
        face = _modified(face, layer, exceptions)
    if exceptions and Keyword.CHANGELING in exceptions.gains:  # 604.3a
        face = _retyped(face, Affect(Ref.THIS, adds_subtypes=(EVERY_CREATURE_TYPE,)))
    return replace(face, cost=None) if exceptions and exceptions.no_cost else face


def _is_overridden(ability: Ability, exceptions: Affect) -> bool:
    """707.9d: an ability that defines what a copy is told otherwise."""
    if isinstance(ability, Affect) and ability in DEFINING:
        return exceptions.colours is not None if ability.colours else bool(exceptions.subtypes)
    if ability is Keyword.DEVOID:  # 702.114a
        return exceptions.colours is not None
    return ability is Keyword.CHANGELING and any(card_type_of(each) == "Creature" for each in exceptions.subtypes)


@lru_cache(maxsize=4096)
def _modified(face: Face, layer: Layer, affect: Affect) -> Face:
    if layer is Layer.SIZE and affect.gets:
        power, toughness = affect.gets.power, affect.gets.toughness
        assert isinstance(power, int) and isinstance(toughness, int)
        return replace(face, power=face.power + power, toughness=face.toughness + toughness)
    match layer, affect:
        case Layer.ABILITIES, _:
            return replace(face, abilities=_with_changed_abilities(face.abilities, affect))
        case Layer.COPY, Affect(copied=Face() as copied):
            return copied
        case Layer.TEXT, Affect(replaces_word=(old, new)):
            return _reworded(face, old, new)
        case Layer.TEXT, Affect(name=str(name)):
            return replace(face, name=name)
        case Layer.TYPE, _:
            return _retyped(face, affect)
        case Layer.COLOUR, _:
            colours = (face.colours if affect.colours is None else affect.colours) + affect.adds_colours
            return replace(face, colours=tuple(colour for colour in Colour if colour in colours))
        case Layer.BASE_SIZE, Affect(base=Size(int(power), int(toughness))):
            return replace(face, power=power, toughness=toughness)
        case Layer.BASE_SIZE, Affect(base_toughness=int(toughness)):
            return replace(face, toughness=toughness)
        case Layer.SWITCH, _:
            return replace(face, power=face.toughness, toughness=face.power)
    raise AssertionError(f"{affect} does nothing in layer {layer}")


@lru_cache(maxsize=4096)
def _with_changed_abilities(abilities: Abilities, affect: Affect) -> Abilities:
    """Remembered, because each new set of abilities must be sorted by kind again."""
    if not affect.loses:
        return replace(abilities, written=abilities.written + affect.gains)
    kept = () if isinstance(affect.loses, str) else (a for a in abilities.written if keyword_of(a) not in affect.loses)
    return Abilities((*kept, *affect.gains))


def _retyped(face: Face, affect: Affect) -> Face:
    """205.1: a subtype goes with its card type, and new ones replace only those of their own kind."""
    had = {*face.supertypes, *(affect.types or face.types), *affect.adds_types}.difference(affect.loses_types)
    types, supertypes = (tuple(kind for kind in kinds if kind in had) for kinds in (CARD_TYPES, SUPERTYPES))
    kinds = {*types, *["Creature"] * ("Kindred" in types)}
    replaced = {*map(card_type_of, affect.subtypes), *["Creature"] * affect.loses_creature_types}
    kept = (subtype for subtype in face.subtypes if card_type_of(subtype) not in replaced)
    subtypes = (*kept, *affect.subtypes, *affect.adds_subtypes)
    subtypes = tuple(dict.fromkeys(subtype for subtype in subtypes if card_type_of(subtype) in kinds))
    abilities = face.abilities
    if "Land" in replaced and "Land" in types:  # 305.7
        abilities = Abilities(tuple(LandMana(subtype) for subtype in subtypes if subtype in LAND_MANA))
    elif gained := tuple(LandMana(each) for each in subtypes if each in LAND_MANA and each not in face.subtypes):
        abilities = replace(abilities, written=abilities.written + gained)
    return replace(face, supertypes=supertypes, types=types, subtypes=subtypes, abilities=abilities)


def _reworded(face: Face, old: str, new: str) -> Face:
    """612.2: only words that are used as a colour or a land type change, so never a name."""

    def swap(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word if word != old else new if new in LAND_MANA else Colour(new) for word in words))

    def swap_walks(keywords: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(f"{new.lower()}walk" if each == f"{old.lower()}walk" else each for each in keywords)

    def reword(node: object) -> object:
        match node:
            case Quality(word):
                return replace(node, word=swap((word,))[0])
            case Landwalk(word) | LandMana(word):
                return type(node)(swap((word,))[0])
            case Devotion(colours):
                return replace(node, devotion=swap(colours))
            case Filter(with_=has, without=lacks):
                return replace(node, with_=swap_walks(has), without=swap_walks(lacks))
            case Name(except_=str(word)):
                return replace(node, except_=swap((word,))[0])
            case Affect(subtypes=subtypes, colours=colours):
                node = node if isinstance(node.loses, str) else replace(node, loses=swap_walks(node.loses))
                node = replace(node, adds_subtypes=swap(node.adds_subtypes), adds_colours=swap(node.adds_colours))
                return replace(node, subtypes=swap(subtypes), colours=colours and swap(colours))
            case Face(subtypes=subtypes, colours=colours):
                return replace(node, subtypes=swap(subtypes), colours=colours and swap(colours))
        return node

    return replace(face, subtypes=swap(face.subtypes), abilities=Abilities(rewrite(face.abilities.written, reword)))
