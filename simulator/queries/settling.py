"""Which filters read only the board, and how far the layers must have come before what each finds is settled."""

from enum import IntEnum
from functools import cache

from msgspec.structs import replace

from simulator.language import expressions as x
from simulator.language.vocabulary import Colour, Status

_LASTING = (Status.PERMANENT, Status.TOKEN, Status.PLAYER, Status.OPPONENT, Status.ANYTHING)
_PLAIN_CONTROLLERS = (None, x.Ref.YOU, x.Each(x.Filter.parse("opponent")))


class Settled(IntEnum):
    """What the layers that are still to come can't change. Each takes in those before it (613.1)."""

    NOTHING = 0
    NAMES = 1
    """And controllers."""
    TYPES = 2
    COLOURS = 3
    ABILITIES = 4
    NEVER = 5
    """For a filter that reads more than those."""


@cache
def settled_with(which: x.Filter) -> Settled:
    """From then on, what it finds depends only on who is asking."""
    plain = x.Filter(which.is_, which.controller, with_=which.with_, without=which.without, that=which.that)
    if which != plain or which.controller not in _PLAIN_CONTROLLERS:
        return Settled.NEVER
    return max(
        Settled.ABILITIES if which.with_ or which.without else Settled.NAMES,
        Settled.NAMES if all(isinstance(test, x.Named) for test in which.that) else Settled.NEVER,
        *(_of_a_word(quality.word) for any_of in which.is_.all_of for quality in any_of),
    )


def _of_a_word(word: str) -> Settled:
    if isinstance(word, Status):
        return Settled.NAMES if word in _LASTING else Settled.NEVER
    return Settled.COLOURS if word in tuple(Colour) else Settled.TYPES


@cache
def reads_only_the_board(which: x.Filter) -> bool:
    return settled_with(which) is not Settled.NEVER


@cache
def shared_part(which: x.Filter) -> tuple[x.Filter, Settled]:
    """The filter without `another`, if that is all that sets one asker's answer apart, and when that is settled."""
    shared = which if which.takes_players else _without(which, Status.ANOTHER)
    return shared, settled_with(shared)


@cache
def tapped_or_not(which: x.Filter) -> x.Filter | None:
    """The filter without `untapped`, if it has that word and askers can share what the rest of it finds."""
    wider = _without(which, Status.UNTAPPED)
    if not wider.is_.all_of or wider == which:
        return None
    return wider if shared_part(wider)[1] is not Settled.NEVER and not wider.takes_players else None


def _without(which: x.Filter, word: Status) -> x.Filter:
    words = tuple(any_of for any_of in which.is_.all_of if any_of != (x.Quality(word),))
    return which if words == which.is_.all_of else replace(which, is_=x.Qualities(words))
