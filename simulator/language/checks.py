"""Refuses cards that are well formed but that the engine would not play as written."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec import structs

from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language import replacements as r
from simulator.language.amounts import Extreme, Variable
from simulator.language.card import Card, Face
from simulator.language.conditions import ActivatedThisTurn
from simulator.language.costs import Cost
from simulator.language.expressions import AllOf, Each, Mention, NthTarget, Ref, Some, Target, Top, Where
from simulator.language.laws import Cant, CostChange
from simulator.language.node import Node, mentions
from simulator.language.node_checks import node_faults
from simulator.language.shorthand import steps_of
from simulator.language.triggers import Casts, Enters, While, about, simple_events
from simulator.language.vocabulary import SPLICE, Keyword, Zone

_Words = frozenset[object]
_EFFECTS = frozenset(get_args(e.Effect))
_ALWAYS: _Words = frozenset(
    {
        Ref.THIS, Ref.YOU, Ref.ENCHANTED, Ref.EQUIPPED, Ref.ACTIVE_PLAYER, Ref.DEFENDING_PLAYER, Ref.MONARCH,
        Ref.EXILED_WITH_THIS, Variable.STARTING_LIFE, Variable.PARTY,
    }
)  # fmt: skip
_RESOLVING: _Words = frozenset({Target, Variable.RESOLUTIONS})
_OF_A_PREVENTION: _Words = frozenset({Ref.THAT_OBJECT, Ref.OTHER_OBJECT, Ref.THAT_PLAYER, Variable.THAT_MUCH})
_GIVES: dict[type, set[object]] = {
    **{kind: {Ref.THAT_CARD} for kind in (e.Exile, e.Return, e.Destroy, e.Create, e.Counter)},
    **{kind: {Ref.THAT_CARD, Ref.SACRIFICED} for kind in (e.Sacrifice, e.SacrificeChosen)},
    **{kind: {Ref.SEEN, Ref.REST} for kind in (e.Look, e.Reveal)},
    e.RevealUntil: {Ref.SEEN, Ref.REST, Ref.CHOSEN},
    e.Find: {Ref.CHOSEN},
    e.PickEach: {Ref.CHOSEN},
    e.ChooseSource: {Ref.CHOSEN_SOURCE},
    e.ChoosePermanent: {Ref.CHOSEN_PERMANENT},
    e.SetX: {Variable.X},
    e.Roll: {Variable.THAT_MUCH},
    e.RemoveCounters: {Variable.REMOVED},
}
_FOR_EACH_ONE = (
    e.Damage,
    e.PutCounters,
    e.RemoveCounters,
    e.SameCounters,
    e.Affect,
    e.ForEach,
    e.Give,
    CostChange,
    Some,
    Cant,
    r.InsteadOfDrawing,
    r.EntersWithCounters,
)
_WORKS_ON_A_SPELL = (
    Keyword,
    a.Keyworded,
    a.AdditionalCost,
    a.CostsMore,
    a.CastWith,
    a.CastOnly,
    a.Aside,
    a.RevealedFirst,
)


def card_faults(card: Card) -> Iterator[str]:
    front = card.faces[0]
    entering = card.faces[:1] if card.layout == "transform" else card.faces
    if any("Planeswalker" in face.types and not (face.loyalty or face.manual) for face in entering):
        yield "a planeswalker needs a loyalty, unless it is the back of a card that transforms"
    if card.layout == "split" and any(face.is_permanent and not face.doors for face in card.faces):
        yield "each half of a split card is an instant or sorcery, or both are Rooms"
    if any("Room" in face.subtypes and not (face.doors or face.manual) for face in card.faces):
        yield "a Room is a split card"
    if card.layout == "prepare" and (card.faces[1].is_permanent or not front.is_permanent):
        yield "a preparation card is a permanent, and then an instant or sorcery"
    if card.layout == "adventure" and not {"Adventure", "Omen"} & set(card.faces[1].subtypes):
        yield "the second face of an adventurer card is an Adventure or an Omen"
    if (front.has(Keyword.FUSE) and card.layout != "split") or (front.has("disturb") and card.layout != "transform"):
        yield "fuse needs a split card, and disturb one that transforms"


def face_faults(face: Face) -> Iterator[str]:
    if face.manual:
        return
    if "Aura" in face.subtypes and not face.abilities.enchant:
        yield "an Aura needs an enchant ability"
    if face.abilities.enchant and not {"Aura", "Equipment"} & set(face.subtypes):
        yield "only an Aura can have an enchant ability"
    if face.is_permanent and face.spell.do and not face.abilities.enchant:
        yield "only an instant or sorcery has a spell"
    if not face.is_permanent and not face.spell.do:
        yield "an instant or sorcery needs a spell"
    may_be_a_back = face.cost is None and "Planeswalker" in face.types
    if bool({"Planeswalker", "Battle"} & set(face.types)) != bool(face.loyalty) and not may_be_a_back:
        yield "a planeswalker or battle needs a loyalty, and nothing else has one"
    if face.has(SPLICE) and (face.is_permanent or face.spell.modal or mentions(face.spell, Variable.X)):
        yield "only an instant or sorcery with no modes and no X can be spliced"
    if (face.power or face.toughness) and {"Creature", "Vehicle", "Spacecraft"}.isdisjoint(face.types + face.subtypes):
        yield "only a creature or Vehicle has stats"
    names = [way.cast_with for way in face.abilities.of(a.CastWith)]
    if len(names) > len(set(names)) or len([each for each in face.abilities.of(a.AdditionalCost) if each.or_]) > 1:
        yield "two casting options can't have one name"


def spell_faults(face: Face) -> Iterator[str]:
    yield from _program_faults(face.spell.do, _of_casting(face) | _RESOLVING, top=True)
    yield from node_faults(face.spell.do)


def ability_faults(ability: a.Ability, face: Face) -> Iterator[str]:
    if not face.is_permanent and not _works_on_a_spell(ability):
        yield "an instant or sorcery can have only keywords, and abilities that work off the battlefield"
    yield from _ability_faults(ability, _of_casting(face))
    yield from node_faults(ability)


def _works_on_a_spell(ability: a.Ability) -> bool:
    match ability:
        case a.Activated(zone=zone) | a.Triggered(zone=zone):
            return zone != Zone.BATTLEFIELD
        case Cant(what=Ref.THIS) | CostChange(Ref.THIS) | r.GoesInstead(Ref.THIS):
            return True
    return isinstance(ability, _WORKS_ON_A_SPELL)


def _of_casting(face: Face) -> _Words:
    costs = [cost for each in face.abilities.of(a.AdditionalCost) for cost in (each.additional_cost, each.or_)]
    costs += [cost for way in face.abilities.of(a.CastWith) for cost in (way.instead, way.plus)]
    turned_up = [each.cost for each in face.abilities.activated if each.special]
    words = frozenset[object]([Variable.X] * bool(face.cost and face.cost.xs)).union(
        *(_of_cost(cost) for cost in costs if cost)
    )
    return words - {Variable.X} if any(cost.pay.mana.xs for cost in turned_up) else words


def _of_cost(cost: Cost) -> _Words:
    has_x = cost.pay.mana.xs or mentions(cost, Variable.X)
    return frozenset[object]([Variable.X] * bool(has_x)).union(*map(_given_by, steps_of(cost)))


def _ability_faults(ability: a.Ability, of_casting: _Words) -> Iterator[str]:
    the_x = of_casting & {Variable.X}
    match ability:
        case a.Activated(do, cost):
            yield from _unbound((cost, ability.only_if, ability.costs_less), frozenset({Variable.X, ActivatedThisTurn}))
            yield from _program_faults(do, _of_cost(cost) | _RESOLVING | {ActivatedThisTurn}, top=True)
        case a.Triggered(do, when, condition):
            own = all(
                event in (Enters(Ref.THIS), Casts(Ref.THIS), Casts(Ref.THIS, Ref.YOU)) for event in simple_events(when)
            )
            words = about(when) | (the_x if own else frozenset())  # 107.3m
            yield from _unbound(when, frozenset())
            yield from _unbound(condition, words)
            yield from _program_faults(do, words | _RESOLVING, top=True)
        case a.CostsMore() | CostChange(Ref.THIS):
            yield from _unbound(ability, the_x | {Variable.EXTRA_TARGETS, Variable.EXTRA_MODES})
        case a.AdditionalCost() | a.CastWith() | a.Keyworded(cost=Cost()):
            yield from _unbound(ability, frozenset({Variable.X}))
        case r.EntersWithCounters(which=Ref.THIS) | r.AsEnters() | r.EntersAsCopy():
            yield from _unbound(ability, the_x)
        case e.Affect(until=until) if until:
            yield "a static ability has no until"
        case r.Prevent(amount, False) | r.Redirect(amount) if amount != "all":
            yield "a static ability prevents or redirects all damage; an amount needs this_turn"
        case _:
            yield from _unbound(ability, frozenset())


def _program_faults(program: e.Program, bound: _Words, *, top: bool = False) -> Iterator[str]:
    for effect in program:
        if isinstance(effect, e.Modal) and not (top and len(program) == 1 and len(effect.choose_one) > 1):
            yield "choose_one needs two modes or more, and must be the only instruction"
        if isinstance(effect, e.Affect) and (effect.until is None or effect.while_):
            yield "affect, as an instruction, needs an until (end of turn, or forever) and has no while"
        if isinstance(effect, r.EntersTapped | r.EntersWithCounters) and r.AsEnters not in bound:
            yield "enters_tapped and enters_with are instructions only within as_enters"
        yield from _unbound(effect, bound)
        bound |= _given_by(effect)


def _given_by(effect: Any) -> _Words:
    """The words that an instruction gives a meaning to, for those that follow it."""
    if isinstance(effect, tuple):
        return frozenset[object]().union(*map(_given_by, effect))
    if isinstance(effect, e.Pay):
        return _of_cost(effect.pay) - (frozenset() if effect.choose_x else {Variable.X})
    if type(effect) not in _EFFECTS or isinstance(effect, e.Delay | e.Reflex):
        return frozenset()
    parts, words = structs.astuple(effect), set(_GIVES.get(type(effect), ()))
    words.update([Ref.CHOSEN] * any(isinstance(part, Some) for part in parts))
    words.update([Ref.THOSE] * any(isinstance(part, Each | Top | AllOf) for part in parts))
    return _given_by(parts) | words


def _unbound(tree: object, bound: _Words) -> Iterator[str]:
    """The words that refer to something which is not there."""
    match tree:
        case Ref() | Variable() | Mention():
            if tree not in bound and tree not in _ALWAYS:
                yield f"{tree.value!r} refers to nothing here"
        case tuple() if tree and type(tree[0]) in _EFFECTS and r.EntersWithCounters not in bound:
            yield from _program_faults(tree, bound)
        case tuple():
            for part in tree:
                yield from _unbound(part, bound)
        case Face():
            for ability in tree.abilities.written:
                yield from _ability_faults(ability, frozenset())
        case NthTarget():  # Among instructions it has been linked by now.
            yield f"there is no target {tree.that_target} to speak of"
        case Target() if Target not in bound:
            yield "only a spell, or an activated or triggered ability, can have a target"
        case ActivatedThisTurn() if ActivatedThisTurn not in bound:
            yield "activated_this_turn belongs in an activated ability"
        case Node():
            yield from _unbound_within(tree, bound)


def _unbound_within(node: Node, bound: _Words) -> Iterator[str]:
    if isinstance(node, _FOR_EACH_ONE) or getattr(node, "who", Ref.YOU) is not Ref.YOU:
        bound |= {Ref.THE_ONE}
    for name, part in structs.asdict(node).items():
        if not part:
            continue
        match node, name:
            case (e.Affect(), "gains") | (e.Emblem(), "emblem"):
                for granted in part:
                    yield from _ability_faults(granted, frozenset())
            case (e.Exile() | e.Return() | r.EntersAsCopy(), "counters"):
                yield from _unbound(part, bound | {r.EntersWithCounters})
            case e.Reflex(inner), _:
                yield from _program_faults(inner.do, bound, top=True)
            case e.Delay(when), "do":
                yield from _unbound(part, bound | about(when))
            case (e.May(first), "then") | (e.Attempt(first), "then" | "else_"):
                yield from _unbound(part, bound | _given_by(first))
            case While(event), "while_":
                yield from _unbound(part, bound | about(event))
            case r.Prevent(), "then" | "prevent":
                yield from _unbound(part, bound | _OF_A_PREVENTION)
            case r.EntersAsCopy(), "then":
                yield from _unbound(part, bound | {Ref.THAT_OBJECT})
            case r.AsEnters(), _:
                yield from _unbound(part, bound | {r.AsEnters})
            case (Where(), _) | (Extreme(), "of"):
                yield from _unbound(part, bound | {Ref.CANDIDATE})
            case _:
                yield from _unbound(part, bound)
