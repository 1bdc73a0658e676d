"""Instructions that a player is offered, in the words that are put to that player."""

import re

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Instructions
from simulator.language.card import Face
from simulator.language.english import about
from simulator.language.english.instructions import clause, program
from simulator.language.english.words import FIXED, THIS, verb
from simulator.language.expressions import Each, Fixed, Ref, Selector, Target, Targeted
from simulator.language.node import rewrite, substitute, walk
from simulator.language.shorthand import spelled_out
from simulator.language.vocabulary import Zone

_WITH_THEIR_OWN_YOU = (Face, Instructions, e.Emblem, e.Reflex)
_WITH_CLAUSES = (e.If, e.May, e.Attempt, e.OneOf, e.ForEach, e.Delay, e.Reflex, e.Flip, e.Modal)
_SEEING = (e.Look, e.Reveal, e.RevealUntil, e.Find)
_SHOWING_THEM = e.Reveal(Ref.SEEN)
_NAMED_TWICE = re.compile(rf"({FIXED}\d+{FIXED}) may have this happen: \1 (\w+)")


def offer_text(do: e.Program, face: Face, *, is_a_card: bool = False, saw_one: bool = False) -> str:
    """With no full stop at its end. It is one sentence, unless a step would then seem to govern those after it.

    The source `is_a_card` if it is neither a permanent nor a spell. With `saw_one`, just one card has been seen so far.
    """
    do = _with_search_folded(do)
    say = program if any(isinstance(step, _WITH_CLAUSES) for step in do[:-1]) else clause
    text = _NAMED_TWICE.sub(lambda found: f"{found[1]} may {verb(found[2], bare=True)}", say(do))
    if is_a_card and face.is_permanent:
        text = text.replace(THIS, "this card")
    if saw_one and not any(isinstance(node, _SEEING) and node != _SHOWING_THEM for node in walk(do)):
        text = text.replace("those cards", "that card").replace("Those cards", "That card")
    return about(text, face).removesuffix(".")


def addressed(
    do: e.Program, who: Selector, player: int, controller: int, targets: tuple[tuple[int, ...], ...]
) -> e.Program:
    """Only to be read: `you` is the player who is asked, as one of `who`. The controller and the targets are named."""
    if who is Ref.YOU:
        return do
    asked, skip = Fixed((player,)), _WITH_THEIR_OWN_YOU
    if isinstance(who, Each):
        do = tuple(replace(step, who=asked) if isinstance(step, e.Pay) and step.who == who else step for step in do)
        if not any(isinstance(part, Each | e.ForEach) for part in walk(do)):  # These have a `that one` of their own.
            do = substitute(do, Ref.THE_ONE, asked, skip)
    else:
        do = substitute(do, who, asked, skip)

    def named(part: object) -> object:
        match part:
            case Ref.YOU if part is Ref.YOU:
                return Fixed((controller,))
            case Target(slot=slot) if slot < len(targets) and len(targets[slot]) == 1:
                return Fixed(targets[slot])
            case Targeted(target) if isinstance(inner := target, Fixed):
                return inner
        return part

    return substitute(rewrite(do, named, skip), asked, Ref.YOU, skip)


def _with_search_folded(do: e.Program) -> e.Program:
    """The steps of a plain search read best as the one instruction that stands for them."""
    find, put = next(iter(do), None), next((step for step in do if isinstance(step, e.Return)), None)
    if isinstance(find, e.Find) and put and (put.to is Zone.HAND or put.to is Zone.BATTLEFIELD):
        search = e.Search(find.find, put.to, put.tapped, isinstance(do[1], e.Reveal))
        if do[: len(steps := spelled_out(search))] == steps:
            return (search, *do[len(steps) :])
    return do
