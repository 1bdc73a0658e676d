"""Questions and small rewrites on resolved instructions, which need no antecedents."""

from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.abilities import Instructions, Spell
from simulator.language.card import Face
from simulator.language.conditions import Fits
from simulator.language.expressions import Each, Filter, Ref, Target
from simulator.language.laws import MayPlay
from simulator.language.node import mentions, rewrite, substitute, walk
from simulator.language.vocabulary import Cause, Status, Zone
from simulator.oracle.finishing import Aim
from simulator.oracle.sketch import Unreadable

_PAYMENTS = (e.Pay, e.Sacrifice, e.Discard, e.DiscardCards, e.RemoveCounters, e.Repeat)
_YOU_OWN_THIS = Fits(Ref.THIS, replace(Filter.parse("object"), owner=Ref.YOU))
EACH_IN_TURN: dict[type, str] = {
    e.Damage: "to",
    e.PutCounters: "on",
    e.RemoveCounters: "from_",
    r.EntersWithCounters: "which",
}

AN_OPPONENT = x.Some(x.Filter.parse("opponent"))
"""In `an opponent chooses`, the controller says which."""


def are_several(selector: Any, targets: dict[int, Target]) -> bool:
    if isinstance(selector, Aim):
        return targets[selector.place].count.at_most != 1 if selector.place in targets else False
    return isinstance(selector, Each | x.AllOf) or selector in (Ref.THOSE, Ref.SEEN)


def binder_of(program: e.Program) -> Any:
    """The group for each of which a lone instruction works out its numbers."""
    only = program[0] if len(program) == 1 else None
    group = getattr(only, "who", None) or getattr(only, {e.Affect: "affect", **EACH_IN_TURN}.get(type(only), ""), None)
    return group if isinstance(group, Each) else None


def or_else(do: e.Program, otherwise: e.Program) -> e.Program:
    """Who declines an option gets what it would have stood in for."""
    only = do[0] if len(do) == 1 else None
    return (replace(only, else_=otherwise),) if isinstance(only, e.May) and not only.else_ else do


def as_one_payment(steps: e.Program) -> e.Program:
    """118.12: what is done only "if you do" needs all of it done, and only a first instruction is checked."""
    payments = [step for step in steps if isinstance(step, e.Pay)]
    if len(steps) == 2 and payments and e.Sacrifice(Ref.THIS) in steps:
        cost = payments[0].pay
        return (replace(payments[0], pay=replace(cost, also=(*cost.also, e.Sacrifice(Ref.THIS)))),)
    if any(isinstance(step, _PAYMENTS) for step in steps[1:]):
        raise Unreadable("several things would have to be paid as one")
    return steps


def cast_now(law: MayPlay) -> e.CastNow:
    """What is asked of the spell is asked once its face is chosen (601.3e)."""
    which, kind = law.may_play, None
    if isinstance(which, Each) and which.each.is_.mentions(Status.SPELL):
        kind = replace(
            which.each,
            zone=None,
            owner=None,
            that=tuple(each for each in which.each.that if not isinstance(each, x.Among)),
        )
        pool = tuple(each for each in which.each.that if isinstance(each, x.Among))
        which = Each(Filter(x.Qualities.parse("card"), owner=which.each.owner, zone=which.each.zone, that=pool))
    if law.any_mana:
        raise Unreadable("mana of any type can't be spent on a spell that is cast during a resolution")
    return e.CastNow(which, law.instead, law.who, if_it_is=kind, then_exile=law.then_exile, just_one=law.once)


def zone_of(event: Any, said: Zone | None) -> Any:
    """113.6k, 113.6m"""
    match event:
        case t.Casts(Ref.THIS):
            return Zone.STACK
        case t.Goes(Ref.THIS, _, origin, cause) if origin is not Zone.BATTLEFIELD and cause is not Cause.SACRIFICED:
            return "anywhere"
        case t.Performs("cycle", _, Ref.THIS):
            return "anywhere"
    is_own = any(mentions(event, ref) for ref in (Ref.THIS, Ref.ENCHANTED))
    return Zone.BATTLEFIELD if is_own else said or Zone.BATTLEFIELD


def with_intervening_if(reflex: e.Reflex, said: Spell) -> e.Effect:
    """603.4: "when you do, if..." doesn't trigger at all unless that holds."""
    first, *rest = reflex.trigger_now.do
    if rest or not (isinstance(said.do[0], e.If) and isinstance(first, e.If)) or first.else_:
        return reflex
    return reflex if any(isinstance(node, Target) for node in walk(first.if_)) else e.If(first.if_, (reflex,))


def with_shuffle_joined(do: e.Program) -> e.Program:
    """In "if..., search..., then shuffle", the shuffle goes with the search."""
    match do[-2:]:
        case (e.If(_, then, ()) as search, e.Shuffle() as shuffle) if any(isinstance(step, e.Find) for step in then):
            return (*do[:-2], replace(search, then=(*then, shuffle)))
        case (e.May((e.Find(zones=(Zone.LIBRARY,)), *_), _, (), ()) as option, e.Shuffle(_, False) as shuffle):
            return (*do[:-2], replace(option, may=(*option.may, shuffle)))
    return do


def with_shuffle_if_any(do: e.Program) -> e.Program:
    """If there is no card to choose and shuffle into a library, nothing is shuffled."""
    match do:
        case (*_, e.Return(x.Some(count=x.ONE), Zone.LIBRARY), e.Shuffle()) | (
            *_, e.Pick(x.Some(count=x.ONE)), e.Return(Ref.CHOSEN, Zone.LIBRARY), e.Shuffle(),
        ):  # fmt: skip
            return (*do[:-1], e.Shuffle(x.OwnerOf(Ref.CHOSEN)))
    return do


def with_misfits_left(do: e.Program) -> e.Program:
    """What an Aura returns to the creature that it enchants comes back only if it can be attached, as is ruled."""
    match do:
        case (e.Return(attached_to=Ref.ENCHANTED) as returning,):
            return (replace(returning, only_attached=True),)
    return do


def with_owner_kept(do: e.Program) -> e.Program:
    """After a search among the cards of a chosen card's owner, `the chosen` is what was found, and may be nothing."""
    owner = x.OwnerOf(Ref.CHOSEN)
    for index, step in enumerate(do):
        if isinstance(step, e.Find) and step.of == owner:
            rest = substitute(do[index + 1 :], owner, x.OwnerOf(Ref.THE_ONE))
            return (*do[:index], e.ForEach(Ref.CHOSEN, (step, *rest)))
    return do


def moved_only_if_yours(do: e.Program) -> e.Program:
    """400.3: a permanent that you only controlled has gone to its owner's graveyard, and is not found in yours."""

    def guarded(step: Any) -> Any:
        match step:
            case e.Return(Ref.THIS) | e.Exile(Ref.THIS):
                return e.If(_YOU_OWN_THIS, (step,))
            case e.May((e.If(test, moves, ()),)) if test == _YOU_OWN_THIS:
                return e.If(test, (replace(step, may=moves),), step.else_)
            case e.Attempt((e.If(test, moves, ()),)) if test == _YOU_OWN_THIS:
                return e.If(test, (replace(step, attempt=moves),), step.else_)
        return step

    return rewrite(do, guarded, skip=(Instructions, Face))
