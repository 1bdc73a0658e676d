"""The pass that turns a sketch into the card language: it fills in subjects and says what each pronoun stands for."""

from typing import Any

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.conditions import Fits
from simulator.language.expressions import Each, Filter, Qualities, Ref
from simulator.language.laws import MayPlay
from simulator.language.node import mentions, walk
from simulator.language.vocabulary import Cause, Zone
from simulator.oracle import sketch as s
from simulator.oracle.finishing import conditional, declared, with_x_defined
from simulator.oracle.resolver import Resolver
from simulator.oracle.shapes import moved_only_if_yours, with_misfits_left, with_owner_kept, zone_of
from simulator.oracle.sketch import Unreadable
from simulator.oracle.steps import read_event, read_prevention, read_program, read_step

_CREATURE = frozenset({"Creature"})
_IS_IN_A_GRAVEYARD = Fits(Ref.THAT_OBJECT, Filter(Qualities.parse("card"), zone=Zone.GRAVEYARD))


def resolved(abilities: tuple[Any, ...], own_types: frozenset[str]) -> tuple[Any, ...]:
    """Static abilities on one line share their antecedents. Raises `Unreadable`."""
    resolver = Resolver(own_types)
    return tuple(
        made
        for ability in abilities
        for made in _ability(Resolver(own_types) if isinstance(ability, a.Instructions) else resolver, ability)
    )


def resolved_spell(do: tuple[Any, ...], own_types: frozenset[str], costs: tuple[Any, ...]) -> tuple[Any, ...]:
    """It may speak of what its additional costs did."""
    resolver = Resolver(own_types)
    resolver.visit(costs)
    resolver.said.known.clear()
    return _ability(resolver, a.Spell(do))


def as_granted(abilities: tuple[Any, ...]) -> tuple[Any, ...] | None:
    try:
        made = resolved(abilities, _CREATURE)
    except Unreadable:
        return None
    exiles = any(isinstance(node, e.Exile) for node in walk(made))
    return None if mentions(made, Ref.EXILED_WITH_THIS) and not exiles else made


def _ability(resolver: Resolver, ability: Any) -> tuple[Any, ...]:
    match ability:
        case a.Activated():
            return (_activated(resolver, ability),)
        case a.Triggered():
            return _triggered(resolver, ability)
        case a.Spell(do):
            return (a.Spell(_instructions(resolver, do)),)
        case s.Given(test, abilities, test_first):
            first = resolver.visit(test) if test_first else None
            made = tuple(each for part in abilities for each in _ability(resolver, part))
            test = first or resolver.visit(test)
            if resolver.zone and not all(isinstance(each, a.Activated | a.CastWith | e.Affect) for each in made):
                raise Unreadable("such an ability can't work from a graveyard")
            return conditional(made, test)
        case s.WhereX(abilities, value):
            made = tuple(each for part in abilities for each in _ability(resolver, part))
            is_each = isinstance(made[0], e.Affect) and isinstance(made[0].affect, Each)
            with resolver.each_in_turn(made[0].affect if is_each else None):
                return with_x_defined(made, resolver.visit(value), (), static=True)
        case s.Of():
            return tuple(replace(each, until=None) for each in read_step(resolver, ability))
        case r.AsEnters(do):
            resolver.visit(Ref.THIS)
            made_as_it_enters, resolver.much, resolver.ways = r.AsEnters(read_program(resolver, do)), None, set()
            return (made_as_it_enters,)
        case MayPlay(s.Located(Ref.THIS, Zone.EXILE as zone), only_spells=True):
            return (a.CastWith("permission", ability.instead, from_=zone, if_=resolver.visit(ability.if_)),)
        case r.Prevent(then=then) if then:
            return (read_prevention(resolver, ability),)
    return (resolver.visit(ability),)


def _activated(resolver: Resolver, ability: a.Activated) -> a.Activated:
    cost = resolver.visit(ability.cost)
    steps, resolver.much = cost.also, None if ability.loyalty else resolver.much
    zone = resolver.zone or (Zone.HAND if e.DiscardCards(Ref.THIS) in steps else None)
    do = _instructions(resolver, ability.do)
    stays = any(isinstance(step, e.Sacrifice | e.Exile) and mentions(step, Ref.THIS) for step in steps)
    resolver.visit(Ref.THIS)
    only_if, costs_less = resolver.visit(ability.only_if), resolver.visit(ability.costs_less)
    zone = zone or (None if stays else resolver.zone) or Zone.BATTLEFIELD  # 113.6m
    return replace(ability, do=do, cost=cost, zone=zone, only_if=only_if, costs_less=costs_less)


def _triggered(resolver: Resolver, ability: a.Triggered) -> tuple[a.Triggered, ...]:
    when = read_event(resolver, ability.when)
    test, do = resolver.visit(ability.if_), _instructions(resolver, ability.do)
    if _takes_a_discard_from_the_graveyard(ability):
        do = (e.If(_IS_IN_A_GRAVEYARD, do[:1]), *do[1:])
    zones = {zone_of(event, resolver.zone) for event in t.simple_events(when)}
    if Zone.BATTLEFIELD in zones and mentions(ability.do, s.Located(Ref.THIS, Zone.GRAVEYARD, is_yours=True)):
        do = moved_only_if_yours(do)
    if len(zones) == 1:
        return (replace(ability, when=when, if_=test, do=do, zone=zones.pop()),)
    if not isinstance(when, t.AnyOf) or when.any_of != tuple(t.simple_events(when)) or ability.once_each_turn:
        raise Unreadable("its events would be seen from different zones")
    return tuple(
        replace(ability, when=each, if_=test, do=do, zone=zone_of(each, resolver.zone)) for each in when.any_of
    )


def _takes_a_discard_from_the_graveyard(ability: a.Triggered) -> bool:
    """A discarded card may never get there, or may get there late by way of madness (702.35c)."""
    when, (first, *_) = ability.when, ability.do
    places = (node.zone for node in walk(first) if isinstance(node, s.Located) and isinstance(node.which, s.Pronoun))
    is_a_discard = isinstance(when, t.Goes) and when.cause is Cause.DISCARDED
    return is_a_discard and Zone.GRAVEYARD in places


def _instructions(resolver: Resolver, do: tuple[Any, ...]) -> e.Program:
    if len(do) == 1 and isinstance(modal := do[0], e.Modal):
        count = resolver.visit(modal.count)
        before, much, modes = resolver.said, resolver.much, []
        for mode in modal.choose_one:
            resolver.said, resolver.much, resolver.targets = before.copy(), much, {}
            modes.append(_instructions(resolver, mode))
        return (replace(modal, choose_one=tuple(modes), count=count),)
    return declared(with_misfits_left(with_owner_kept(read_program(resolver, do))), resolver.targets)
