"""Refuses cards that are well formed but that the engine would not play as written."""

from collections.abc import Iterator

from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language import triggers as t
from simulator.language.card import Face
from simulator.language.costs import Cost
from simulator.language.expressions import ActivatedThisTurn, Mention, Ref, Target, Targeted, Variable
from simulator.language.node import walk
from simulator.language.node_checks import node_faults
from simulator.language.replacements import EntersWithCounters, Prevent, Redirect
from simulator.language.vocabulary import Keyword

_NESTED = (a.Instructions, Face)
_OF_THE_EVENT: dict[type, set[object]] = {
    t.Enters: {Ref.THAT_OBJECT},
    t.Dies: {Ref.THAT_OBJECT, Ref.THAT_CARD},
    t.Leaves: {Ref.THAT_OBJECT, Ref.THAT_CARD},
    t.Attacks: {Ref.THAT_OBJECT, Ref.THAT_PLAYER},
    t.Blocks: {Ref.THAT_OBJECT},
    t.BecomesBlocked: {Ref.THAT_OBJECT},
    t.BecomesTapped: {Ref.THAT_OBJECT},
    t.BecomesTarget: {Ref.THAT_OBJECT, Ref.THAT_PLAYER},
    t.DealsDamage: {Ref.THAT_OBJECT, Ref.THAT_PLAYER, Variable.THAT_MUCH},
    t.Casts: {Ref.THAT_OBJECT, Ref.THAT_PLAYER},
    t.GainsLife: {Ref.THAT_PLAYER, Variable.THAT_MUCH},
    t.Beginning: {Ref.THAT_PLAYER},
}
_ALWAYS = {Ref.THIS, Ref.YOU, Ref.ENCHANTED, Ref.EQUIPPED}


def face_faults(face: Face) -> Iterator[str]:
    if unsupported := {"Planeswalker", "Battle"}.intersection(face.types):
        yield f"the card type {min(unsupported)} is not supported"
    if ("Aura" in face.subtypes) != bool(face.abilities.enchant):
        yield "an Aura needs an enchant ability, and nothing else can have one"
    if face.is_permanent and face.spell.do and not face.abilities.enchant:
        yield "only an instant or sorcery has a spell"
    if not face.is_permanent and not face.spell.do:
        yield "an instant or sorcery needs a spell"
    if len(face.abilities.of(a.AdditionalCost)) > 1:
        yield "put all additional costs in one ability"


def spell_faults(face: Face) -> Iterator[str]:
    yield from _program_faults(face.spell.do, _of_casting(face))
    yield from node_faults(face.spell.do)


def ability_faults(ability: a.Ability, face: Face) -> Iterator[str]:
    if not face.is_permanent and not isinstance(ability, a.AdditionalCost | a.CostsMore | Keyword):
        yield "an instant or sorcery can have only keywords and abilities that change its cost"
    yield from _ability_faults(ability, _of_casting(face))
    yield from node_faults(ability)


def _of_casting(face: Face) -> set[object]:
    costs = (_of_cost(each.additional_cost) for each in face.abilities.of(a.AdditionalCost))
    return set[object]([Variable.X] if face.cost and face.cost.xs else []).union(*costs)


def _ability_faults(ability: a.Ability, of_casting: set[object]) -> Iterator[str]:
    match ability:
        case a.Activated(do, cost):
            yield from _unbound(cost, set())
            yield from _program_faults(do, _of_cost(cost) | {ActivatedThisTurn})
        case a.Triggered(do, when, condition):
            yield from _unbound(when, set())
            yield from _unbound(condition, _OF_THE_EVENT[type(when)])
            yield from _program_faults(do, _OF_THE_EVENT[type(when)])
        case a.CostsMore():
            yield from _unbound(ability, {Variable.EXTRA_TARGETS})
        case EntersWithCounters():
            yield from _unbound(ability, of_casting & {Variable.X})
        case e.Affect(until=until) if until:
            yield "a static ability has no until"
        case Prevent(amount) | Redirect(amount) if amount != "all":
            yield "a static ability prevents or redirects all damage; an amount needs this_turn"
        case _:
            yield from _unbound(ability, set())


def _program_faults(program: e.Program, bound: set[object]) -> Iterator[str]:
    bound = bound | {Target, Targeted}
    for effect in program:
        match effect:
            case e.Modal(modes) if len(program) == 1 and len(modes) > 1:
                for mode in modes:
                    yield from _program_faults(mode, bound)
                if sum(isinstance(node, e.Modal) for node in walk(effect, _NESTED)) == 1:
                    continue
            case e.If(condition, then, otherwise):
                yield from _unbound(condition, bound)
                yield from _program_faults(then + otherwise, bound)
            case e.May(inner):
                yield from _program_faults(inner, bound)
            case e.Unless(inner, payer):
                yield from _unbound(payer, bound)
                yield from _program_faults(inner, bound)
            case e.Delay(when, inner):
                yield from _unbound(when, bound)
                yield from _program_faults(inner, bound | _OF_THE_EVENT[type(when)])
            case e.Affect(until=until, while_=condition) if until is None or condition:
                yield "affect, as an instruction, needs an until (end of turn, or forever) and has no while"
            case _:
                yield from _unbound(effect, bound)
        if any(isinstance(node, e.Modal) for node in walk(effect, _NESTED)):
            yield "choose_one needs two modes or more, and must be the only instruction"
        if isinstance(effect, e.Exile | e.Return | e.Destroy | e.Sacrifice | e.SacrificeChosen | e.Create):
            bound = bound | {Ref.THAT_CARD}
        elif isinstance(effect, e.ChooseSource):
            bound = bound | {Ref.CHOSEN_SOURCE}
        elif isinstance(effect, e.ChoosePermanent):
            bound = bound | {Ref.CHOSEN_PERMANENT}


def _of_cost(cost: Cost) -> set[object]:
    return {name for name, has in ((Variable.X, cost.pay.mana.xs), (Ref.SACRIFICED, cost.sacrifice)) if has}


def _unbound(tree: object, bound: set[object]) -> Iterator[str]:
    """The words that refer to something which is not there."""
    for node in walk(tree, _NESTED):
        if isinstance(node, Ref | Variable | Mention) and node not in bound and node not in _ALWAYS:
            yield f"{node.value!r} refers to nothing here"
        elif isinstance(node, Target) and Target not in bound:
            yield "only a spell, or an activated or triggered ability, can have a target"
        elif isinstance(node, ActivatedThisTurn) and ActivatedThisTurn not in bound:
            yield "activated_this_turn belongs in an activated ability"
        elif isinstance(node, e.Affect):
            for granted in node.gains:
                yield from _ability_faults(granted, set())
