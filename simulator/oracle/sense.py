"""Refuses readings that are grammatical, but that the engine would play as something else."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.abilities import Activated
from simulator.language.conditions import Fits
from simulator.language.expressions import Ref, Some, ThisWay
from simulator.language.laws import MayPlay
from simulator.language.node import mentions
from simulator.language.replacements import EntersWithCounters
from simulator.language.vocabulary import Cause, Status, Zone
from simulator.oracle.shapes import are_several
from simulator.oracle.sketch import Unreadable

if TYPE_CHECKING:
    from simulator.oracle.resolver import Resolver


def refuse_if_senseless(resolver: Resolver, made: Any) -> None:
    match made:
        case Fits(ThisWay(Cause.CREATED), was=True):
            raise Unreadable("it is not clear what a pronoun stands for")
        case Fits(which, kind) if known := resolver.said.find(which):
            if any(isinstance(test, x.Shares) and test.with_ == which for test in kind.that):
                raise Unreadable("it would be compared with itself")
            if kind.is_.mentions(Status.SPELL) and known.zone not in (None, Zone.STACK):
                raise Unreadable("what it would be as a spell can't be asked")
            if kind.is_.mentions(Status.CARD) and known.kind and known.kind.is_.mentions(Status.FACE_DOWN):
                raise Unreadable("what a face-down permanent is as a card can't be asked")
        case x.AllOf(parts) if Ref.THIS in parts and any(
            known.zone is Zone.GRAVEYARD for known in map(resolver.said.find, parts) if known and known.place
        ):
            raise Unreadable("it is not clear where the ability works from")
        case e.Emblem(abilities) if any(isinstance(each, e.Affect) and each.affect is Ref.THIS for each in abilities):
            raise Unreadable("an emblem's ability can't depend on a condition")
        case e.Decree(EntersWithCounters(which=which)) if not isinstance(which, x.Each) and not (
            (known := resolver.said.find(which)) and known.zone is Zone.STACK
        ):
            raise Unreadable("only a spell is yet to enter")
        case e.ForEach(which, (e.Unless((e.Sacrifice(),)),)) if not x.is_player(which):
            raise Unreadable("what is not paid for can't all be sacrificed at once")
        case MayPlay(which) | x.Each(which) if mentions(which, Zone.SIDEBOARD):
            raise Unreadable("a card outside the game can only be chosen")
        case e.Act("plot", which) if not ((known := resolver.said.find(which)) and known.zone is Zone.EXILE):
            raise Unreadable("only a card in exile can be plotted")
        case e.Affect(gains=gains) if any(isinstance(each, Activated) and each.once for each in gains):
            raise Unreadable("two grants of an ability that works only once can't be told apart")
        case e.Reveal(x.AllOf()):
            raise Unreadable("cards from two places can't be revealed as one group")
        case e.Attach(attach_to=Ref.CHOSEN, what=Some()):
            raise Unreadable("two choices can't be told apart later")
        case e.Name(who=who) if are_several(who, resolver.targets) or who is Ref.THE_ONE:
            raise Unreadable("several players can't each name something")
