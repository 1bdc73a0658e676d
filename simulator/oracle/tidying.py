"""Gives two sketches of one meaning the same tree."""

from typing import Any, TypeVar

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.abilities import Spell
from simulator.language.mana import ManaChoice
from simulator.language.node import mentions, rewrite, substitute, walk
from simulator.language.vocabulary import Zone

T = TypeVar("T")


def tidied(tree: T) -> T:
    return rewrite(tree, _tidy)


def _tidy(node: Any) -> Any:
    match node:
        case x.AllOf(parts):
            flat = tuple(each for part in parts for each in (part.selectors if isinstance(part, x.AllOf) else (part,)))
            return x.AllOf(flat)
        case x.Filter(that=tests) if len(tests) > 1:
            return replace(node, that=tuple(sorted(tests, key=lambda test: type(test).__name__)))
        case x.ControllerOf(x.Targeted(target)) if x.is_player(target):
            return node.controller_of
        case x.Target(x.Filter(owner=x.Each(), zone=Zone.GRAVEYARD), count, alike=None) if count.at_most != 1:
            return replace(node, alike="one owner")  # `from an opponent's graveyard`
        case e.Repeat((e.PutCounters(on=x.Ref.THIS | x.Each(), count=int(each)) as put,), count):
            return replace(put, count=n.times(each, count))  # They are put on all at once.
        case e.Repeat((e.Damage(damage=int(each), to=x.Each(), and_=None) as hit,), n.Count() as count):
            return replace(hit, damage=n.times(each, count))  # It is dealt all at once.
        case e.Repeat((e.AddMana(ManaChoice((_,)), count=int(each)) as add,), n.Count() as count):
            return replace(add, count=n.times(each, count))  # 106.12a: its source is tapped for mana only once.
        case Spell((e.CopySpell(x.Target() as it, new_targets=True) as copy, e.Return(x.Targeted() as again) as back)):
            # The original has gone by the time that the copy gets its targets.
            return replace(node, do=(replace(back, return_=it), replace(copy, copy=again)))
        case c.Fits(x.ThisWay(Zone.EXILE) as exiled, kind, was=False) if kind.is_.mentions("card"):
            return c.Exists(replace(kind, zone=Zone.EXILE, that=(*kind.that, x.Among(exiled))))  # Not the permanent.
        case e.Return(which, ordered_by=x.Ref.YOU) if _are_yours_to_order(which):
            return replace(node, ordered_by=None)
        case e.ForEach(x.Each() as players, (e.May((e.Return(x.Some() as some) as put,), x.Ref.THE_ONE, (), ()),)) if (
            put.under is some.some.owner is some.chosen_by is x.Ref.THE_ONE and some.count.at_least in (0, 1)
        ):  # 101.4: they choose in turn, and then all the cards enter together.
            choice = replace(some, count=replace(some.count, at_least=0), chosen_by=players)
            return replace(put, return_=choice, under="owner")
        case (e.Sacrifice(x.Some(), x.ControllerOf() as player), *later) if _could_lose_track(player, node, later):
            return (_held_to(player, node),)
        case e.May((e.Sacrifice(x.Some(), x.ControllerOf() as player),)) if _could_lose_track(player, node, node.then):
            return _held_to(player, (node,))
        case (_, _, *_) if any(isinstance(step, e.If) for step in node):
            return tuple(_asked_of_what_entered(step, node[:index]) for index, step in enumerate(node))
    return node


def _asked_of_what_entered(step: Any, before: tuple[Any, ...]) -> Any:
    """After "return it to the battlefield", "if it's an Elf" is about the new permanent, and false if there is none."""
    match step:
        case e.If(c.Fits(which, x.Filter(zone=None) as kind, was=False) as test) if not kind.is_.mentions("card"):
            steps = (each for part in before for each in (part.may if isinstance(part, e.May) else (part,)))
            moves = [each for each in steps if isinstance(each, e.Return) and _is_later_called(each.return_, which)]
            if moves and moves[-1].to is Zone.BATTLEFIELD:
                return replace(step, if_=replace(test, is_=replace(kind, zone=Zone.BATTLEFIELD)))
    return step


def _is_later_called(moved: x.Selector, name: x.Selector) -> bool:
    if isinstance(moved, x.Target):
        return name == x.Targeted(moved)
    return name == (x.Ref.CHOSEN if isinstance(moved, x.Some) else moved)


def _could_lose_track(player: x.ControllerOf, whole: Any, later: Any) -> bool:
    """A permanent's controller may sacrifice what gave them control of it. They are still `that player`."""
    parts = walk(whole, x.Targeted)
    stands_alone = not any(part is x.Ref.THE_ONE or isinstance(part, x.Target) for part in parts)
    return stands_alone and mentions(tuple(later), player)


def _held_to(player: x.ControllerOf, program: e.Program) -> e.ForEach:
    return e.ForEach(player, substitute(program, player, x.Ref.THE_ONE))


def _are_yours_to_order(which: x.Selector) -> bool:
    fitting = x.filter_of(which)
    return which in (x.Ref.SEEN, x.Ref.REST) or bool(fitting and fitting.owner is x.Ref.YOU)
