"""Resolves instructions: who follows each, and what later words can then refer to."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.card import Face
from simulator.language.conditions import Fits
from simulator.language.expressions import Each, Filter, Ref, Some, Target
from simulator.language.laws import MayPlay
from simulator.language.node import mentions, walk
from simulator.language.vocabulary import Duration, Zone
from simulator.oracle import sketch as s
from simulator.oracle.antecedents import Antecedent, Antecedents
from simulator.oracle.finishing import Aim, declared, with_x_defined
from simulator.oracle.introducing import introduce_event, note_effects
from simulator.oracle.sense import refuse_if_senseless
from simulator.oracle.shapes import (
    AN_OPPONENT,
    are_several,
    as_one_payment,
    binder_of,
    cast_now,
    or_else,
    with_intervening_if,
    with_shuffle_if_any,
    with_shuffle_joined,
)
from simulator.oracle.sketch import SUBJECT, Unreadable

if TYPE_CHECKING:
    from simulator.oracle.resolver import Resolver

_ONE_AT_A_TIME = (
    e.May, e.If, e.Attempt, e.OneOf, e.Look, e.Find, e.RevealUntil, e.Pay, e.Decree, e.Pick, e.Affect, e.Repeat,
    s.Provided, s.Unless, s.WhereX,
)  # fmt: skip
"""What each of several players does in full, before the next does any of it."""


def read_program(resolver: Resolver, do: tuple[Any, ...]) -> e.Program:
    made: e.Program = ()
    for index, step in enumerate(do):
        if isinstance(step, s.WhereX):
            inner = read_program(resolver, step.do)
            with resolver.each_in_turn(binder_of(inner)):
                dealer = resolver.said.find(resolver.dealer)
                if dealer and dealer.place and mentions(step.value, s.IT):
                    resolver.said.add(dealer)
                value = resolver.visit(step.value)
            if isinstance(inner[-1], e.Find) and (found := resolver.said.find(Ref.CHOSEN)):
                resolver.said.add(found)  # "That card" is what was found, and not what X was measured by.
            resolver.targets = {
                place: with_x_defined((each,), value, (), static=True)[0] for place, each in resolver.targets.items()
            }
            return made + with_x_defined(inner, value, read_program(resolver, do[index + 1 :]))
        made = with_shuffle_if_any(with_shuffle_joined(made + read_step(resolver, step)))
        if len(made) > 1 and all(isinstance(each, e.Pick) and isinstance(each.pick, Some) for each in made[-2:]):
            raise Unreadable("two choices can't be told apart later")
    return made


def read_step(resolver: Resolver, step: Any) -> e.Program:
    match step:
        case s.By(who, do):
            return _by(resolver, who, do)
        case s.Of(subject, do):
            return _of(resolver, subject, do)
        case s.Provided(then, test, otherwise):
            before = resolver.said.copy()
            then = read_program(resolver, then)
            for each in resolver.said.known:  # The test comes first, when nothing has moved yet.
                each.zone = was.zone if (was := before.find(each.selector)) else each.zone
            with _without_what_was_made_since(resolver, before):
                test, otherwise = resolver.visit(test), read_program(resolver, otherwise)
            return (e.If(test, or_else(then, otherwise), otherwise),)
        case e.If(test, then, otherwise):
            resolver.said.known = [each for each in resolver.said.known if each.selector not in resolver.perhaps_made]
            test, before = resolver.visit(test), resolver.said.copy()
            then, otherwise = _branches(resolver, then, otherwise)
            resolver.perhaps_made = [each.selector for each in resolver.said.made_since(before)]
            return (e.If(test, or_else(then, otherwise) if isinstance(test, Fits) else then, otherwise),)
        case s.Instead(usual, test, special):
            zones = {each.selector: each.zone for each in resolver.said.known}
            before, usual = resolver.said.copy(), read_program(resolver, usual)
            for each in resolver.said.known:
                each.zone = zones.get(each.selector, each.kind.zones[0] if each.kind and each.place else each.zone)
            with _without_what_was_made_since(resolver, before):
                return (e.If(resolver.visit(test), or_else(read_program(resolver, special), usual), usual),)
        case s.Unless(do, payer, offer):
            do = read_program(resolver, do)
            (choice,) = _by(resolver, payer, offer)
            if isinstance(choice, e.ForEach):
                raise Unreadable("several players can't share one choice")
            return (replace(choice, do=do) if isinstance(choice, e.Unless) else replace(choice, else_=do),)
        case e.Reflex(inner):
            return (with_intervening_if(_reflex(resolver, inner), inner),)
        case e.Delay(when, do):
            if any(isinstance(node, Target) for node in walk(do, (a.Instructions, Face))):
                raise Unreadable("a delayed trigger can't have targets of its own")
            when = resolver.visit(when) if isinstance(when, t.Beginning) else read_event(resolver, when)
            return (replace(step, next_time=when, do=read_program(resolver, do)),)
        case e.ForEach(which, do):
            which = resolver.visit(which)
            with resolver.each_in_turn(which):
                do = read_program(resolver, do)
            _forget_choices(resolver, which, do)
            refuse_if_senseless(resolver, e.ForEach(which, do))
            return (e.ForEach(which, do),)
        case e.Decree(MayPlay() as law, None):
            law = resolver.visit(law)
            if not law.only_spells:
                raise Unreadable("a land can't be played during a resolution")
            return (cast_now(law),)
        case e.Decree(_, None):
            raise Unreadable("it does not say how long this lasts")
        case e.Decree(r.Prevent(then=then) as shield) if then:
            return (replace(step, this_turn=read_prevention(resolver, shield)),)
    made = resolver.visit(step)
    if isinstance(made, e.Affect) and made.until is None:
        made = replace(made, until=Duration.FOREVER)
    note_effects(resolver, made)
    return (made,)


def read_event(resolver: Resolver, when: Any) -> Any:
    when = resolver.visit(when)
    introduce_event(resolver, when)
    return when


def read_prevention(resolver: Resolver, shield: r.Prevent) -> r.Prevent:
    bare = resolver.visit(replace(shield, then=()))
    resolver.much = n.Variable.THAT_MUCH
    resolver.said.known.insert(0, Antecedent(Ref.OTHER_OBJECT, Filter.parse("object")))
    if isinstance(bare.to, Each):
        resolver.said.add(
            Antecedent(Ref.THAT_PLAYER if x.is_player(bare.to) else Ref.THAT_OBJECT, player=x.is_player(bare.to))
        )
    made: r.Prevent = replace(bare, then=read_program(resolver, shield.then))
    return made


def read_choice(resolver: Resolver, node: e.May | e.Attempt) -> Any:
    """If the player declines, nothing in the option has happened."""
    first = node.may if isinstance(node, e.May) else node.attempt
    before = resolver.said.copy()
    first, then = read_program(resolver, first), read_program(resolver, node.then)
    after = resolver.said
    resolver.said = Antecedents(
        before.known + [each for each in after.known if each.place and not before.find(each.selector)]
    )
    otherwise, resolver.said = read_program(resolver, node.else_), after
    first = as_one_payment(first) if then or otherwise else first
    if isinstance(node, e.Attempt):
        return e.Attempt(first, then, otherwise)
    return e.May(first, resolver.visit(node.who), then, otherwise)


@contextmanager
def _without_what_was_made_since(resolver: Resolver, before: Antecedents) -> Iterator[None]:
    """For words that are said after an instruction, but that count before it or in its place."""
    made = resolver.said.made_since(before)
    resolver.said.known = [each for each in resolver.said.known if each not in made]
    yield
    resolver.said.known += [each for each in made if not resolver.said.find(each.selector)]


def _branches(resolver: Resolver, first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[e.Program, e.Program]:
    before = resolver.said.copy().known
    made = read_program(resolver, first)
    if not second:
        return made, ()
    after, resolver.said = (
        resolver.said,
        Antecedents(before + [each for each in resolver.said.known if each.place and each not in before]),
    )
    other = read_program(resolver, second)
    resolver.said = after
    return made, other


def _by(resolver: Resolver, who: Any, do: tuple[Any, ...]) -> e.Program:
    if who == AN_OPPONENT:
        outer, resolver.actor = resolver.actor, Ref.THE_ONE
        with resolver.each_in_turn(x.each("opponent"), players=True):
            made = read_program(resolver, do)
        resolver.actor = outer
        return (e.ForEach(who, made),)
    who, outer = resolver.visit(who), resolver.actor
    is_several = are_several(who, resolver.targets)
    one_at_a_time = is_several and any(isinstance(step, _ONE_AT_A_TIME) for step in do)
    resolver.actor = Ref.THE_ONE if one_at_a_time else who
    with resolver.each_in_turn(who if is_several else None, players=True, bound=one_at_a_time):
        made = read_program(resolver, do)
    resolver.actor = outer
    _forget_choices(resolver, who, made)
    if isinstance(who, Aim) and any(isinstance(step, e.Return) and isinstance(step.return_, Aim) for step in made):
        # 608.2b: an illegal target does nothing.
        return (e.If(Fits(who, Filter.parse("player")), made),)  # type: ignore[arg-type]
    return (e.ForEach(who, made),) if one_at_a_time else made


def _forget_choices(resolver: Resolver, several: Any, do: e.Program) -> None:
    """No selector stands for all that was chosen in several turns of a loop."""
    if are_several(several, resolver.targets) and any(isinstance(step, e.Pick) for step in do):
        resolver.each_has_chosen = True
        resolver.said.known = [each for each in resolver.said.known if each.player]


def _of(resolver: Resolver, subject: Any, do: tuple[Any, ...]) -> e.Program:
    deals_damage = isinstance(do[0], e.Damage)
    last = resolver.said.latest_object()
    if (
        subject == s.IT
        and deals_damage
        and last
        and last.zone is not Zone.BATTLEFIELD
        and last.selector is Ref.SACRIFICED
    ):
        raise Unreadable("it is not clear what deals the damage")
    again = resolver.dealer if subject == s.IT and deals_damage and resolver.is_a_spell else None
    subject = again or resolver.visit(subject, "anything" if deals_damage else "permanent")
    is_several = are_several(subject, resolver.targets)
    one_at_a_time = is_several and deals_damage and (mentions(do[0], s.IT) or do[0].to is SUBJECT)
    outer, resolver.subject = resolver.subject, Ref.THE_ONE if one_at_a_time else subject
    with resolver.each_in_turn(subject if is_several else None):
        made = read_program(resolver, do)
    resolver.subject = outer
    return (e.ForEach(subject, made),) if one_at_a_time else made


def _reflex(resolver: Resolver, inner: a.Spell) -> e.Reflex:
    targets, resolver.targets = resolver.targets, {}
    do = read_program(resolver, inner.do)
    if any(isinstance(node, Aim) and node.place in targets for node in walk((do, *resolver.targets.values()))):
        raise Unreadable("a reflexive trigger can't speak of the targets of what made it")
    made, resolver.targets = e.Reflex(a.Spell(declared(do, resolver.targets))), targets
    return made
