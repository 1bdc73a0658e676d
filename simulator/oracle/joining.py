"""Joins a sentence to those before it: "if you do", "otherwise", "instead" and the like."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.abilities import Instructions, Spell
from simulator.language.amounts import History, Span, Sum, TimesPaid, times
from simulator.language.amounts import Provided as Holds
from simulator.language.building import with_abilities
from simulator.language.card import Face
from simulator.language.conditions import Compare, Not
from simulator.language.laws import MayPlay
from simulator.language.node import mentions, walk
from simulator.language.replacements import Prevent
from simulator.language.triggers import Goes
from simulator.language.vocabulary import Cause, Keyword, Rule, Zone
from simulator.oracle.sketch import SAME, SUBJECT, THEY, By, Instead, Of, Pronoun, Provided, Rider, Unless, WhereX

Sentence = tuple[Any, ...]
_WRAPPERS = (By, Of, WhereX)
_SHOWING = (e.Look, e.RevealUntil)
_CAN_FAIL = (
    e.Sacrifice, e.Discard, e.DiscardCards, e.Exile, e.Return, e.RemoveCounters, e.PutCounters, e.Tap, e.Untap, e.Pay,
)  # fmt: skip
_WITH_BRANCHES = (*_WRAPPERS, e.If, Provided, e.Delay, e.May, e.Attempt, e.ForEach)
_NESTED = (Instructions, Face)


def dated(do: Sentence, until: Any) -> Sentence | None:
    """With a duration for each effect that has none. None if there is no such effect."""

    def date(node: Any) -> Any:
        is_undated = isinstance(node, e.Affect | e.Decree) and node.until is None
        return replace(node, until=until) if is_undated else node

    changed = _rewritten(do, date)
    return changed if changed != do else None


def _rewritten(do: Sentence, change: Callable[[Any], Any]) -> Sentence:
    """It goes into the clauses and options of a sentence, but not into what they grant or create."""

    def step(node: Any) -> Any:
        if isinstance(node, (*_WRAPPERS, Unless)):
            return replace(node, do=_rewritten(node.do, change))
        if isinstance(node, Provided | e.If):
            return replace(node, then=_rewritten(node.then, change))
        if isinstance(node, e.May):
            return replace(node, may=_rewritten(node.may, change), then=_rewritten(node.then, change))
        if isinstance(node, e.Attempt):
            return replace(node, then=_rewritten(node.then, change))
        if isinstance(node, e.OneOf):
            return replace(node, one_of=tuple(_rewritten(each, change) for each in node.one_of))
        if isinstance(node, e.Delay | e.ForEach):
            return replace(node, do=_rewritten(node.do, change))
        if isinstance(node, e.Reflex):
            return e.Reflex(Spell(_rewritten(node.trigger_now.do, change)))
        if isinstance(node, Instead):
            return replace(node, usual=_rewritten(node.usual, change), special=_rewritten(node.special, change))
        return change(node)

    return tuple(map(step, do))


def _steps(do: Sentence) -> Iterator[Any]:
    for node in do:
        yield from _steps(node.do) if isinstance(node, _WRAPPERS) else (node,)


def last_duration(do: Sentence) -> Any:
    *_, last = _steps(do)
    if isinstance(last, e.OneOf):
        return last_duration(last.one_of[0])
    return last.until if isinstance(last, e.Affect) else None


def ends_open(do: Sentence) -> bool:
    *_, last = _steps(do)
    return isinstance(last, e.May)


def joined(before: tuple[Sentence, ...], rider: Rider) -> tuple[Sentence, ...] | None:
    *earlier, last = before
    if rider.kind == "append":
        if _is_read_as_a_rider(last, rider.do) or _is_what_a_token_has(last, rider.do):
            return None
        inside = _carried_on(last, rider.do)
        return (*earlier, inside) if inside else (*before, rider.do)
    if rider.kind in _CHANGES:
        kinds, change = _CHANGES[rider.kind]
        changed = _rewritten(last, lambda node: change(node, rider.value) or node if isinstance(node, kinds) else node)
        if changed == last and earlier and rider.kind in ("no regeneration", "still"):
            found = joined(tuple(earlier), rider)
            return found and (*found, last)
        return (*earlier, changed) if changed != last else None
    if rider.kind == "otherwise" and earlier and isinstance(earlier[-1][-1], e.If) and not earlier[-1][-1].else_:
        return None  # It may answer either condition, or both.
    made = _JOINTS[rider.kind](last, rider)
    return (*earlier, made) if made else None


def _at_the_end(do: Sentence, change: Callable[[Any], Any]) -> Sentence | None:
    """Change the last instruction that `change` accepts, going in through the clauses and branches that end it."""
    *first, last = do
    changed: Any = None
    for name in ("else_", "then", "do"):
        if isinstance(last, _WITH_BRANCHES) and (inner := getattr(last, name, ())):
            if found := _at_the_end(inner, change):
                changed = replace(last, **{name: found})
            break
    if isinstance(last, e.Reflex) and (found := _at_the_end(last.trigger_now.do, change)):
        changed = e.Reflex(Spell(found))
    changed = changed or change(last)
    return (*first, changed) if changed else None


def _depending(last: Sentence, rider: Rider) -> Sentence | None:
    """118.12: on whether the player chose to, or could."""
    do = (e.Reflex(Spell(rider.do)),) if rider.kind == "reflex" else rider.do
    branch = "else_" if rider.kind == "if not" else "then"

    def extend(node: Any) -> Any:
        return (
            replace(node, **{branch: do}) if isinstance(node, e.May | e.Attempt) and not getattr(node, branch) else None
        )

    def also_if_it_could_not(node: Any) -> Any:
        """A player who is not given the option doesn't take it."""
        field = "otherwise" if isinstance(node, Provided) else "else_"
        is_open = isinstance(node, Provided | e.If) and not getattr(node, field)
        return replace(node, **{field: do}) if is_open and isinstance([*_steps(node.then)][-1], e.May) else node

    *_, final = steps = list(_steps(last))
    if found := _at_the_end(last, extend):
        return (*found[:-1], also_if_it_could_not(found[-1])) if rider.kind == "if not" else found
    if rider.kind == "reflex" and isinstance(final, e.Create | e.Scry | e.Surveil):
        return last + do
    if rider.kind == "reflex" and isinstance(final, e.Mill | e.Draw):
        return _at_the_end(last, lambda node: _if_in_full(node, do))
    if isinstance(delay := last[-1], e.Delay) and len(last) == 1:
        return (replace(delay, do=found),) if (found := _depending(delay.do, rider)) else None
    if not all(isinstance(step, _CAN_FAIL) for step in steps):
        return None
    if len(steps) == 1 and isinstance(final, e.Pay) and (final.pay.pay.mana.value or rider.value != "can't"):  # 118.3c
        return _at_the_end(last, lambda node: e.May((node,), node.who, **{branch: do}))
    if len(steps) == 1:
        return _at_the_end(last, lambda node: e.Attempt((node,), **{branch: do}))
    is_one_object = all(isinstance(step, e.Return) and isinstance(step.return_, Pronoun) for step in steps[1:])
    return (e.Attempt(last, **{branch: do}),) if is_one_object else None


def _if_in_full(step: Any, do: Sentence) -> Any:
    """603.12: who mills or draws fewer cards than they were told to has not done it."""
    if isinstance(step, e.Draw):
        drawn = History(Goes(x.each("card"), cause=Cause.DRAWN, by=step.who), Span.THIS_WAY)
        return e.Attempt((step,), (e.If(Compare(drawn, x.Range(step.draw)), do),))
    return e.Attempt((step,), do) if isinstance(step, e.Mill) else None


def _otherwise(last: Sentence, rider: Rider) -> Sentence | None:
    def extend(node: Any) -> Any:
        if isinstance(node, Provided):
            return None if node.otherwise else replace(node, otherwise=rider.do)
        is_open = isinstance(node, e.If) or (isinstance(node, e.May | e.Attempt) and node.then)
        return replace(node, else_=rider.do) if is_open and not node.else_ else None

    return _at_the_end(last, extend)


def _flip(last: Sentence, rider: Rider) -> Sentence | None:
    branch = "flip_and_win" if rider.kind == "win" else "or_lose"
    return _at_the_end(last, lambda node: replace(node, **{branch: rider.do}) if isinstance(node, e.Flip) else None)


def _instead(last: Sentence, rider: Rider) -> Sentence | None:
    """It must be plain how much of the sentence before is replaced, and a target can't come and go (601.2c)."""
    usual, special = list(_steps(last)), list(_steps(rider.do))
    if all(isinstance(step, e.Return) for step in usual + special) and special[0].return_ == THEY and len(usual) > 1:
        return (Instead(last, rider.value, rider.do),)

    is_whole = len(usual) == 1 or (type(usual[0]) is type(special[0]) and len(special) >= len(usual))
    is_paid_for = isinstance(rider.value, Compare) and isinstance(rider.value.value, TimesPaid)
    has_targets = any(isinstance(node, x.Target) for node in walk(rider.do, _NESTED))
    if not is_whole or (has_targets and not is_paid_for) or isinstance(usual[0], e.May | e.If | Instead | e.Attempt):
        return None
    do = rider.do

    if isinstance(usual[0], e.Affect) and isinstance(special[0], e.Affect):
        if usual[0].adds_types and not special[0].adds_types:
            return None  # Only a part of the effect is replaced.
        do = dated(do, usual[0].until) or do
    if len(special) == 1 and isinstance(special[0], e.Damage) and isinstance(usual[0], e.Damage):
        if usual[0].divided or (usual[0].and_ and not special[0].and_):
            return None
        if special[0].to is SAME:
            do = _rewritten(last, lambda node: replace(node, damage=special[0].damage))
    return (Instead(last, rider.value, do),)


def _if_unable(last: Sentence, rider: Rider) -> Sentence | None:
    """The sentence names the first instruction of the one before, which all the rest of it depends on."""
    (clause, *later), (step, *rest) = last, last[0].do if isinstance(last[0], By) else (None,)
    if not isinstance(step, rider.value):
        return None
    return (replace(clause, do=(e.Attempt((step,), (*rest, *later), rider.do),)),)


def _more_tokens(last: Sentence, rider: Rider) -> Sentence | None:
    test, count = rider.value
    more = _rewritten(last, lambda node: replace(node, count=count) if isinstance(node, e.Create) else node)
    return (Instead(last, test, more),) if more != last and len(list(_steps(last))) == 1 else None


def _doubled(last: Sentence, rider: Rider) -> Sentence | None:
    only, *others = _steps(last)
    if others or not isinstance(only, e.Damage) or only.divided or only.and_:
        return None
    return (Instead(last, rider.value, _rewritten(last, lambda hit: replace(hit, damage=times(2, hit.damage)))),)


def _more_to_divide(last: Sentence, rider: Rider) -> Sentence | None:
    """601.2d: it is divided as it is cast, so there is one instruction, whose amount depends on the condition."""
    (only, *others), (test, total) = _steps(last), rider.value
    if others or not (isinstance(only, e.Damage) and only.divided):
        return None
    either = Sum((times(only.damage, Holds(Not(test))), times(total, Holds(test))))
    return _rewritten(last, lambda hit: replace(hit, damage=either))


def _carried_on(last: Sentence, do: Sentence) -> Sentence | None:
    """A sentence belongs to a trigger that is still open, and so does one that goes on about a branch's object."""
    first = do[0]
    goes_on = (isinstance(first, Of) and isinstance(first.subject, Pronoun)) or (
        isinstance(first, e.Delay) and _has_pronouns(do)
    )

    speaks_of_cards = _has_pronouns(do) or mentions(do, x.Ref.REST)
    plays_it = _has_pronouns(do) and any(isinstance(node, MayPlay) for node in walk(do, _NESTED))

    def extend(node: Any) -> Any:
        match node:
            case e.Reflex(inner):
                return e.Reflex(Spell(inner.do + do))
            case e.Delay(do=inner) if _has_pronouns(do) and (node.each_time or _returns(inner)):
                return replace(node, do=inner + do)
            case e.If(then=inner, else_=()) if inner and isinstance([*_steps(inner)][-1], e.Name):
                return replace(node, then=inner + do)  # What is named is there for the next sentence to use.
            case e.If(then=inner) | Provided(inner) if plays_it and any(
                isinstance(step, e.Exile) for step in _steps(inner)
            ):
                return replace(node, then=inner + do)
            case e.If(then=inner, else_=()) | e.May(then=inner, else_=()) | e.Attempt(then=inner, else_=()) if (
                inner and goes_on
            ):
                return replace(node, then=inner + do)
            case e.If(then=inner, else_=()) | e.May(then=inner, else_=()) | e.Attempt(then=inner, else_=()) if (
                speaks_of_cards and any(isinstance(step, _SHOWING) for step in _steps(inner))
            ):
                return replace(node, then=inner + do)
            case e.May(inner, then=(), else_=()) if goes_on or (
                mentions(do, Pronoun("revealed"))
                and isinstance(inner[0], e.Reveal)
                and isinstance(inner[0].reveal, Pronoun)
            ):
                return replace(node, then=do)
        return None

    return _at_the_end(last, extend)


def _is_what_a_token_has(last: Sentence, do: Sentence) -> bool:
    """Such a sentence is part of the token's description (111.3), and is read as that."""
    *_, made = _steps(last)
    (first, *rest), is_a_token = _steps(do), isinstance(made, e.Create) and isinstance(made.create, Face)
    only_gains = isinstance(first, e.Affect) and not rest and first == e.Affect(SUBJECT, gains=first.gains)
    return is_a_token and only_gains and any(not isinstance(each, Keyword) for each in first.gains)


def _is_read_as_a_rider(last: Sentence, do: Sentence) -> bool:
    """That it can't be regenerated is part of destroying it, and what it is face down is part of turning it (708.2)."""
    (*_, before), (first, *_) = _steps(last), _steps(do)
    if isinstance(before, e.Destroy):
        return bool(first == e.Affect(SUBJECT, rules=(Rule.CANT_REGENERATE,)))
    return isinstance(before, e.TurnFaceDown) and isinstance(first, e.Affect)


def _has_pronouns(do: Sentence) -> bool:
    return any(isinstance(node, Pronoun) for node in walk(do, _NESTED))


def _returns(do: Sentence) -> bool:
    return any(isinstance(node, e.Return) and node.to is Zone.BATTLEFIELD for node in _steps(do))


def _still(affect: e.Affect, _: None) -> e.Affect:
    """205.1b"""
    return replace(
        affect,
        types=(),
        adds_types=affect.types + affect.adds_types,
        subtypes=(),
        adds_subtypes=affect.subtypes + affect.adds_subtypes,
    )


def _token_has(made: e.Create, abilities: tuple[Any, ...]) -> e.Create | None:
    face = made.create
    if all(isinstance(each, Keyword) for each in abilities):
        return None
    return (
        replace(made, create=with_abilities(face, face.abilities.written + abilities))
        if isinstance(face, Face)
        else None
    )


def _gains_for_prevented(decree: e.Decree, do: Sentence) -> e.Decree | None:
    shield = decree.this_turn
    return replace(decree, this_turn=replace(shield, then=do)) if isinstance(shield, Prevent) else None


def _then_exile(decree: e.Decree, _: None) -> e.Decree | None:
    law = decree.this_turn
    return replace(decree, this_turn=replace(law, then_exile=True)) if isinstance(law, MayPlay) else None


_JOINTS: dict[str, Callable[[Sentence, Rider], Sentence | None]] = {
    **dict.fromkeys(("if so", "if not", "reflex"), _depending),
    **dict.fromkeys(("win", "lose"), _flip),
    "otherwise": _otherwise,
    "unable": _if_unable,
    "instead": _instead,
    "more tokens": _more_tokens,
    "double": _doubled,
    "more to divide": _more_to_divide,
}
_CHANGES: dict[str, tuple[Any, Callable[[Any, Any], Any]]] = {
    "no regeneration": (e.Destroy, lambda node, _: replace(node, no_regeneration=True)),
    "still": (e.Affect, _still),
    "new targets": (e.CopySpell, lambda node, _: replace(node, new_targets=True)),
    "only for": (e.AddMana, lambda node, filters: replace(node, only_for=filters)),
    "perk": (e.AddMana, lambda node, perk: replace(node, perk=perk)),
    "only for uncounterable": (
        e.AddMana,
        lambda node, filters: replace(node, only_for=filters, perk=e.Perk(x.Filter.parse("spell"), uncounterable=True)),
    ),
    "kept": (e.AddMana, lambda node, until: replace(node, kept_until=until)),
    "countered to": (e.Counter, lambda node, zone: replace(node, to=zone)),
    "then exile": (e.Decree, _then_exile),
    "token has": (e.Create, _token_has),
    "cast copies": (
        e.CopySpell,
        lambda node, free: isinstance(node.count, int) and e.CastNow(node.copy, free, copies=node.count),
    ),
    "gain for prevented": (e.Decree, _gains_for_prevented),
    "attacking": ((e.Create, e.Return), lambda node, _: replace(node, tapped=True, attacking=True)),
}
