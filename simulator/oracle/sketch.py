"""What the grammar leaves in a tree for the later passes: pronouns, subjects and the joints between sentences."""

from enum import Enum, auto
from typing import Any, Literal

from simulator.language import expressions as x
from simulator.language.node import Node, mentions
from simulator.language.vocabulary import Zone


class Unreadable(Exception):
    """A reading that parses but makes no sense."""


class _Blank(Enum):
    ACTOR = auto()
    SUBJECT = auto()
    THAT_MANY = auto()
    SAME = auto()
    RETURNED = auto()


ACTOR: Any = _Blank.ACTOR
"""The player who is the subject of the clause."""
SUBJECT: Any = _Blank.SUBJECT
"""The object that is."""
THAT_MANY: Any = _Blank.THAT_MANY
SAME: Any = _Blank.SAME
"""What a sentence with "instead" leaves unsaid."""
RETURNED: Any = _Blank.RETURNED
"""The zone of "returned this way"."""


class Pronoun(Node, frozen=True):
    kind: Literal[
        "it",
        "he",
        "they",
        "that",
        "those",
        "player",
        "exiled",
        "exiled with it",
        "revealed",
        "chosen",
        "tapped",
        "other",
    ]
    noun: x.Filter | None = None
    place: int = 0


def pronoun(kind: Any, noun: x.Filter | None = None, place: int = 0) -> Any:
    return Pronoun(kind, noun, place)


THAT_PLAYER = pronoun("player")
IT = pronoun("it")
THEY = pronoun("they")
THAT_NAME = x.Shares("name", pronoun("that", x.Filter.parse("card")))
"""Unless a player has named one."""


class SaidFirst(Node, frozen=True):
    """An amount that stands before the recipient, so its `it` is not the recipient."""

    amount: Any


def said_first(amount: Any) -> Any:
    return SaidFirst(amount) if mentions(amount, IT) else amount


class Aside(Node, frozen=True):
    """What the text implies and does not say, so that no pronoun can stand for any of it."""

    tree: Any


class Located(Node, frozen=True):
    """`this card from your graveyard`, which also says where the ability works."""

    which: Any
    zone: Zone
    is_yours: bool = False


class By(Node, frozen=True):
    """A clause whose subject is a player."""

    who: Any
    do: tuple[Any, ...]


class Of(Node, frozen=True):
    """A clause whose subject is an object."""

    subject: Any
    do: tuple[Any, ...]


class WhereX(Node, frozen=True):
    do: tuple[Any, ...]
    value: Any


class Provided(Node, frozen=True):
    """A condition that is written after what it governs."""

    then: tuple[Any, ...]
    test: Any
    otherwise: tuple[Any, ...] = ()


class Unless(Node, frozen=True):
    """What happens, then whose choice it is, then that choice with nothing yet to follow a refusal."""

    do: tuple[Any, ...]
    payer: Any
    offer: tuple[Any, ...]


class Instead(Node, frozen=True):
    usual: tuple[Any, ...]
    test: Any
    special: tuple[Any, ...]


class Given(Node, frozen=True):
    """Static abilities that hold as long as a condition does."""

    test: Any
    abilities: tuple[Any, ...]
    test_first: bool = True


class Rider(Node, frozen=True):
    """A sentence that changes the one before it."""

    kind: str
    do: tuple[Any, ...] = ()
    value: Any = None


def is_player(selector: Any) -> bool | None:
    if isinstance(selector, Pronoun):
        return selector.kind == "player"
    if isinstance(selector, x.AllOf):
        kinds = set(map(is_player, selector.selectors))
        return kinds.pop() if len(kinds) == 1 else None
    return False if isinstance(selector, Located) or selector is SUBJECT else x.is_player(selector)
