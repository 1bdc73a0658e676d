"""The last touches to a resolved tree: declaring targets, defining X, and making static abilities conditional."""

from typing import Any

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import replacements as r
from simulator.language.card import Face
from simulator.language.costs import Cost
from simulator.language.expressions import NthTarget, Ref, Target
from simulator.language.laws import Cant, CostChange
from simulator.language.linking import link_targets
from simulator.language.mana import ManaCost
from simulator.language.node import Node, mentions, rewrite, walk
from simulator.language.vocabulary import Keyword
from simulator.oracle.sketch import Unreadable

_NESTED = (a.Instructions, Face)


class Aim(Node, frozen=True):
    """A target, by its place in the line, until it is known which mention of it comes first in the tree."""

    place: int


def declared(program: e.Program, targets: dict[int, Target]) -> e.Program:
    """The first mention of each target becomes the target, and the rest point to it."""
    if not targets:
        return program
    ranks, seen = {place: rank for rank, place in enumerate(_in_order_of_choice(targets))}, list[int]()

    def declare(node: object) -> object:
        if not isinstance(node, Aim):
            return node
        if node.place not in ranks:
            raise Unreadable("it speaks of a target that is not its own")
        if node.place in seen:
            return NthTarget(ranks[node.place] + 1)
        target = rewrite(targets[node.place], declare, _NESTED)
        seen.append(node.place)
        return replace(target, order=ranks[node.place])

    program = rewrite(program, declare, _NESTED)
    if len(seen) < len(targets):
        raise Unreadable("a target is left with nothing to do")
    if seen == list(ranks):
        program = rewrite(program, lambda node: replace(node, order=0) if isinstance(node, Target) else node, _NESTED)
    return link_targets(tuple(step for step in program if not _is_needless(step)))


def _in_order_of_choice(targets: dict[int, Target]) -> list[int]:
    """As they are written, but in `target card from target player's graveyard` the player comes first."""
    places: list[int] = []
    for place, target in sorted(targets.items()):
        places += [node.place for node in walk(target) if isinstance(node, Aim) and node.place in targets] + [place]
    return list(dict.fromkeys(places))


def _is_needless(step: object) -> bool:
    return isinstance(step, e.Pick) and isinstance(step.pick, NthTarget)


def with_x_defined(do: tuple[Any, ...], value: Any, later: e.Program, *, static: bool = False) -> tuple[Any, ...]:
    """608.2h: X is worked out once. Where just one instruction uses it, that can be done on the spot."""
    users = [index for index, step in enumerate(do) if _uses_x(step)]
    is_simple = len(users) == 1 and not isinstance(
        do[users[0]], e.If | e.May | e.Attempt | e.Delay | e.Decree | e.Reflex | e.Repeat
    )
    if static or not users or ((is_simple or mentions(value, Ref.THE_ONE)) and not _uses_x(later)):
        return rewrite(do, lambda node: _without_x(node, value), _NESTED) + later
    first = do[users[0]]
    if (
        len(users) == 1
        and isinstance(first, e.May | e.Attempt)
        and not _uses_x(later)
        and not _uses_x(replace(first, then=()))
    ):
        return (
            *do[: users[0]],
            replace(first, then=with_x_defined(first.then, value, ())),
            *do[users[0] + 1 :],
            *later,
        )
    rest = rewrite(
        do[users[0] :], lambda node: replace(node, choose_x=False) if isinstance(node, e.Pay) else node, _NESTED
    )
    return (*do[: users[0]], e.SetX(value), *rest, *later)


def _uses_x(tree: object) -> bool:
    return any(
        node is n.Variable.X or (isinstance(node, ManaCost) and node.xs)
        for node in walk(tree, (a.Activated, a.Triggered, Face))
    )


def _without_x(node: object, value: Any) -> object:
    if isinstance(node, Cost) and node.pay.mana.xs:
        if node != Cost.of(ManaCost(xs=1)):
            raise Unreadable("X is only part of the cost")
        return replace(Cost.of(ManaCost(1)), times=value)
    if isinstance(node, e.Pay):
        return replace(node, choose_x=False)
    return value if node is n.Variable.X else node


def conditional(abilities: tuple[Any, ...], test: c.Condition) -> tuple[Any, ...]:
    """Each works only while a condition holds."""
    made: list[Any] = []
    for ability in abilities:
        match ability:
            case e.Affect(Ref.THIS, gains=(Keyword.FLASH,)):  # 113.6e
                made.append(a.CastWith("permission", if_=test, as_though_flash=True, has_flash=True))
            case e.Affect():
                made.append(replace(ability, while_=c.both(ability.while_, test)))
            case CostChange(Ref.THIS):
                made.append(replace(ability, times=n.times(ability.times, n.Provided(test))))
            case a.Activated():
                made.append(replace(ability, only_if=c.both(ability.only_if, test)))
            case a.CastWith():
                made.append(replace(ability, if_=c.both(ability.if_, test)))
            case (
                r.AsEnters()
                | r.EntersTapped(Ref.THIS)
                | r.EntersWithCounters(which=Ref.THIS)
                | Cant(what=Ref.THIS)
                | a.Defines()
            ):
                raise Unreadable("this can't depend on a condition")
            case _:
                made.append(e.Affect(Ref.THIS, gains=(ability,), while_=test))
    return tuple(made)
