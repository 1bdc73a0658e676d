"""Says what "it", "that creature", "the chosen card" and "other" stand for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.amounts import History, Span
from simulator.language.conditions import Compare
from simulator.language.expressions import Each, Filter, Ref, ThisWay
from simulator.language.node import Node
from simulator.language.subtypes import CREATURE_TYPES
from simulator.language.triggers import BecomesTapped
from simulator.language.vocabulary import Cause, Status, Zone
from simulator.oracle.antecedents import Antecedent, Need, types_of
from simulator.oracle.sketch import IT, Pronoun, Unreadable

if TYPE_CHECKING:
    from simulator.oracle.resolver import Resolver

_OBJECT = x.Qualities.parse("object")


def note_mention(resolver: Resolver, ref: Ref) -> None:
    if ref is Ref.SACRIFICED and Cause.SACRIFICED not in resolver.ways and not resolver.is_a_spell:
        raise Unreadable("nothing was sacrificed")
    if ref is Ref.REST and (resolver.rest_is_unclear or resolver.each_has_chosen):
        raise Unreadable("it is not clear what 'the rest' is the rest of")
    if ref in (Ref.THIS, Ref.ENCHANTED, Ref.EQUIPPED, Ref.SACRIFICED) and not resolver.depth:
        zone = (
            Zone.GRAVEYARD
            if ref is Ref.SACRIFICED
            else Zone.STACK
            if ref is Ref.THIS and resolver.is_a_spell
            else Zone.BATTLEFIELD
        )
        resolver.said.add(resolver.said.find(ref) or Antecedent(ref, zone=zone))
    elif ref is Ref.EXILED_WITH_THIS and not (resolver.said.known or resolver.is_a_spell):
        resolver.said.add(Antecedent(Ref.THIS))
    elif ref in (Ref.DEFENDING_PLAYER, Ref.ACTIVE_PLAYER, Ref.MONARCH):
        resolver.said.add(Antecedent(ref, player=True))


def referent(resolver: Resolver, pronoun: Pronoun, need: Need, avoid: Any) -> Any:
    match pronoun.kind:
        case "he":  # Or she. On a permanent, only its own character is one.
            return referent(resolver, IT, need, avoid) if resolver.is_a_spell else resolver.visit(Ref.THIS)
        case "exiled":
            found: Any = ThisWay(Zone.EXILE) if Zone.EXILE in resolver.ways else Ref.EXILED_WITH_THIS
            resolver.said.add(Antecedent(found, zone=Zone.EXILE))
            return found
        case "exiled with it":
            if resolver.said.known and resolver.said.resolve(IT, "permanent").selector is not Ref.THIS:
                raise Unreadable("only what this has exiled can be told")
            return Ref.EXILED_WITH_THIS
        case "revealed":
            return resolver.revealed or (Ref.SEEN if resolver.said.find(Ref.SEEN) else Ref.CHOSEN)
        case "tapped" if resolver.chosen is Ref.THOSE:  # Some of them may have been tapped already.
            return Each(Filter(_OBJECT, that=(x.Where(Compare(History(BecomesTapped(Ref.CANDIDATE), Span.THIS_WAY))),)))
        case "chosen" | "tapped":
            if not resolver.said.find(resolver.chosen):
                raise Unreadable("it is not clear which choice is meant")
            return resolver.chosen
        case "other":
            objects = [each for each in resolver.said.known if each.player is False and not each.plural]
            if not objects or (need == "permanent" and len(objects) < 2):
                raise Unreadable("it is not clear what it is compared with")
            return objects[-2 if need == "permanent" else -1].selector
    if pronoun.kind == "it" and resolver.depth and resolver.in_range:
        raise Unreadable("'it' could be the very thing that is being described")
    known = resolver.said.resolve(pronoun, need, avoid)
    if not resolver.depth and known.selector is not Ref.THE_ONE:
        resolver.said.add(replace(known, second_fiddle=False))
    if known.selector is Ref.THE_ONE and resolver.in_turn is not None and not resolver.is_per_player:
        return resolver.in_turn
    return (
        x.ControllerOf(known.selector)
        if pronoun.kind == "player" and known.player is None and known.place
        else known.selector
    )


def other_than(resolver: Resolver, which: Filter, is_a_target: bool) -> Filter:
    """`other` is other than the source, unless the sentence is about something else of that kind."""
    if resolver.each_has_chosen:
        raise Unreadable("it is not clear what 'other' is other than")
    kinds = types_of(which)
    words = x.Qualities(tuple(any_of for any_of in which.is_.all_of if any_of[0].word is not Status.ANOTHER))
    if which.is_.mentions(Status.OPPONENT) and resolver.said.find(Ref.THAT_PLAYER):
        return replace(which, is_=words, that=(*which.that, x.OtherThan(Ref.THAT_PLAYER)))
    rivals = [
        each
        for each in resolver.said.known
        if each.player is not True
        and each.selector is not Ref.THIS
        and each.zone is not Zone.STACK
        and (each.place or each.selector in (Ref.THE_ONE, Ref.ENCHANTED, Ref.EQUIPPED, Ref.THAT_OBJECT, Ref.CHOSEN))
        and (not kinds or not each.kind or not types_of(each.kind) or kinds & types_of(each.kind))
    ]
    is_of_new_tokens = Cause.CREATED in resolver.ways and which.is_.mentions(Status.TOKEN)
    if is_of_new_tokens and not (is_a_target or resolver.said.find(Ref.CHOSEN)):
        return replace(which, is_=words, that=(*which.that, x.OtherThan(ThisWay(Cause.CREATED))))
    if resolver.is_a_spell and not (rivals or is_a_target or which.is_.mentions(Status.SPELL, Status.CARD)):
        if Cause.CREATED not in resolver.ways:
            raise Unreadable("it is not clear what 'other' is other than")
        rivals = [Antecedent(ThisWay(Cause.CREATED))]
    if which.is_.mentions(Status.SPELL) and (spell := resolver.said.find(Ref.THAT_OBJECT)) and spell.zone is Zone.STACK:
        rivals = [spell]
    elif not rivals and is_a_target and not resolver.is_a_spell and _has_targeted_an_object(resolver):
        return replace(which, is_=words, that=(*which.that, x.OtherThan(Ref.THIS)))  # `another` rules out targets too.
    elif not rivals or (resolver.is_a_spell and (is_a_target or which.is_.mentions(Status.SPELL))):
        return which
    rival = rivals[-1]
    could_be_this = (
        not resolver.is_a_spell
        and not which.is_.mentions(Status.SPELL)
        and (bool(kinds & resolver.own_types) if kinds else not which.is_.mentions(Status.TOKEN))
    )
    if could_be_this and rival.place and not is_a_target and _is_a_tribe_of_yours(which):
        return which
    if could_be_this and not rival.place and rival.selector is not Ref.THE_ONE:
        if rival.selector is Ref.THAT_OBJECT and not (rival.kind and rival.kind.is_.mentions(Status.ANOTHER)):
            raise Unreadable("it is not clear what 'other' is other than")
        return which
    others = [each for each in rivals if each.place] if rival.place else [rival]
    return replace(which, is_=words, that=(*which.that, *(x.OtherThan(each.selector) for each in others)))


def _has_targeted_an_object(resolver: Resolver) -> bool:
    return any(x.is_player(each) is False for each in resolver.targets.values())


def _is_a_tribe_of_yours(which: Filter) -> bool:
    """A Knight that asks for `another Knight` means one besides itself, whatever it has targeted."""
    words = (quality.word for any_of in which.is_.all_of for quality in any_of)
    return which.controller is Ref.YOU and any(word in CREATURE_TYPES for word in words)


def rival_of(node: Node, name: str, made: dict[str, Any]) -> Any:
    """What "it" is not, since the text would have said "itself"."""
    match node, name:
        case e.Damage(), "to" if isinstance(made["by"], Each):
            return Ref.THE_ONE
        case (e.Damage(), "to") | (e.Fight(), "against") | (e.Attach(), "attach_to"):
            return made.get("by") or made.get("fight") or made.get("what")
        case e.Return() | e.Create(), "attached_to":
            return made.get("return_")
        case e.Affect(), "copies":
            return Ref.THE_ONE if isinstance(made.get("affect"), Each) else made.get("affect")
    return None
