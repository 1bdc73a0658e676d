"""Makes the same moves on both sides, and compares them after each."""

from collections import Counter
from collections.abc import Callable, Iterator
from operator import methodcaller

from msgspec import Struct

from benchmarks.pool import card
from benchmarks.second_opinion.deals import SEATS, Deal
from benchmarks.second_opinion.side import Side, Unmatched
from simulator.language.vocabulary import Zone

TURNS = (*SEATS, SEATS[0])


class Move(Struct, frozen=True):
    words: str
    make: Callable[[Side], bool | None]
    """For a cast or an activation, it says whether that was allowed."""
    is_complete: bool = True
    """Whether it leaves the stack empty, so that the boards can be compared."""


class Comparison(Struct):
    made: Counter[str]
    """How many moves of each kind both engines made."""
    disagreement: str = ""
    unmatched: str = ""


def moves(deal: Deal) -> Iterator[Move]:
    """Three turns. Each player tries every card, and the other answers the first spell with an instant."""
    resolve = Move("resolve", methodcaller("resolve"))
    for turn, seat in enumerate(TURNS):
        yield Move("begin the turn", methodcaller("next_main_phase"), is_complete=False)
        yield resolve
        for each in deal.subjects:
            if each.seat == seat and each.zone is not Zone.BATTLEFIELD:
                yield Move(f"cast {each.name}", methodcaller("cast", seat, each.name), is_complete=False)
                yield from (move for move in _responses(deal, seat) if turn == 0)
                yield resolve
        for each in deal.subjects:
            if each.seat == seat:
                yield Move(f"activate {each.name}", methodcaller("activate", seat, each.name), is_complete=False)
                yield resolve
        yield Move("combat", methodcaller("next_main_phase"), is_complete=False)
        yield resolve


def _responses(deal: Deal, active: int) -> Iterator[Move]:
    for each in deal.subjects:
        if each.seat != active and each.zone is Zone.HAND and "Instant" in card(each.name).front.types:
            yield Move(f"respond {each.name}", methodcaller("respond", each.seat, each.name), is_complete=False)


def compare(deal: Deal, start_ours: Callable[[Deal], Side], start_theirs: Callable[[Deal], Side]) -> Comparison:
    result, story, is_stale = Comparison(Counter()), [], True
    try:
        sides = start_ours(deal), start_theirs(deal)
        for move in moves(deal):
            if move.is_complete and not is_stale:
                continue
            allowed = [None if side.is_over() else move.make(side) for side in sides]
            if not move.is_complete and allowed != [False, False]:
                story.append(move.words)
                is_stale = True
            if set(allowed) == {True, False}:
                seen = [[f"allowed: {each}"] for each in allowed]
            elif move.is_complete:
                seen, is_stale = [side.facts() + side.offers for side in sides], False
            else:
                continue
            if difference := _difference(*map(Counter, seen)):
                result.disagreement = f"after {'; '.join(story)}\n{difference}"
                break
            result.made.update(words.split()[0] for words in story)
            for each in (story, *(side.offers for side in sides)):
                each.clear()
            if sides[0].is_over():
                break
    except Unmatched as reason:
        result.unmatched = str(reason)
    return result


def _difference(ours: Counter[str], theirs: Counter[str]) -> str:
    only = {"ours": ours - theirs, "peer": theirs - ours}
    lines = (
        f"  {who}: {fact}{f' (x{n})' * (n > 1)}" for who, extra in only.items() for fact, n in sorted(extra.items())
    )
    return "\n".join(lines)
