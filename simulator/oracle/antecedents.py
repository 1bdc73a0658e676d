"""What a pronoun can stand for, and which of those it does."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.expressions import Filter, Ref, ThisWay
from simulator.language.subtypes import card_type_of
from simulator.language.vocabulary import CARD_TYPES, HIDDEN_ZONES, SUPERTYPES, Cause, Status, Zone
from simulator.oracle.sketch import Pronoun, Unreadable

Need = Literal["permanent", "spell", "hidden card", "card", "anything"]
_ANY = Filter.parse("any")
_CARD = Filter.parse("card")
_SOURCE = Filter.parse("object")
_NAMED_OUTRIGHT = (Ref.THIS, Ref.ENCHANTED, Ref.EQUIPPED)


class Antecedent(Struct):
    selector: Any
    kind: Filter | None = None
    player: bool | None = False
    """None if it could be a player or an object."""
    plural: bool = False
    zone: Zone | None = Zone.BATTLEFIELD
    """Where it is by now. None if that can't be told."""
    place: int = 0
    """For a target, its place in the line."""
    second_fiddle: bool = False
    """The object of a trigger's verb: `that creature`, but not `it`."""


class Antecedents:
    def __init__(self, known: list[Antecedent] | None = None) -> None:
        self.known = known or []

    def copy(self) -> "Antecedents":
        """As they are now, whatever moves later."""
        return Antecedents([replace(each) for each in self.known])

    def add(self, new: Antecedent) -> None:
        """A selector such as `the chosen` now means something else."""
        self.known = [each for each in self.known if each.selector != new.selector] + [new]

    def find(self, selector: Any) -> Antecedent | None:
        return next((each for each in self.known if each.selector == selector), None)

    def drop(self, selector: Any) -> None:
        self.known = [each for each in self.known if each.selector != selector]

    def made_since(self, before: "Antecedents") -> list[Antecedent]:
        return [each for each in self.known if isinstance(each.selector, ThisWay) and not before.find(each.selector)]

    def latest_object(self) -> Antecedent | None:
        return next((each for each in reversed(self.known) if each.player is False), None)

    def resolve(self, pronoun: Pronoun, need: Need, avoid: Any = None) -> Antecedent:
        """The latest that agrees with it and that the verb could apply to."""
        fitting = [each for each in reversed(self.known) if _agrees(pronoun, each) and _will_do(need, each)]
        fitting = [each for each in fitting if not (pronoun.place and each.place > pronoun.place)]
        preferred = [each for each in fitting if each.selector != avoid]
        if pronoun.kind == "it":
            preferred = [each for each in preferred if not each.second_fiddle] or preferred
        elif pronoun.kind in ("that", "those"):
            preferred = [each for each in preferred if each.selector not in _NAMED_OUTRIGHT] or [
                each for each in fitting if each.selector is not Ref.THIS or _is_a_card(pronoun)
            ]
        if pronoun.kind == "that" and pronoun.noun and types_of(pronoun.noun) and not _is_a_card(pronoun):
            preferred = [each for each in preferred if not _is_just_any_card(each)] or preferred
        if pronoun.noun == _SOURCE:
            preferred = [each for each in preferred if each.selector is Ref.OTHER_OBJECT] or preferred
        if not preferred:
            raise Unreadable("it is not clear what a pronoun stands for")
        return preferred[0]


def _is_a_card(pronoun: Pronoun) -> bool:
    return pronoun.noun is not None and pronoun.noun.is_.mentions(Status.CARD)


def _is_just_any_card(each: Antecedent) -> bool:
    """Which is hardly `that creature`."""
    return each.kind is not None and each.kind.is_ == _CARD.is_ and each.zone not in (Zone.BATTLEFIELD, None)


def _may_be_a_player(pronoun: Pronoun) -> bool:
    return pronoun.noun is not None and pronoun.noun.is_.mentions(Status.PLAYER)


def _agrees(pronoun: Pronoun, each: Antecedent) -> bool:
    if pronoun.kind == "player":
        return each.player is not False and not each.plural and (each.player is True or each.kind != _ANY)
    if each.player is True:
        return _may_be_a_player(pronoun) and not each.plural
    is_only_a_card = each.selector == ThisWay(Cause.DRAWN) and pronoun.noun and not _is_a_card(pronoun)
    if is_only_a_card or (
        each.kind == _ANY and pronoun.noun and types_of(pronoun.noun) and not _may_be_a_player(pronoun)
    ):
        return False
    if each.plural != (pronoun.kind in ("they", "those")):
        return False
    return pronoun.noun is None or _could_be(pronoun.noun, each)


def _could_be(noun: Filter, each: Antecedent) -> bool:
    if noun.is_.mentions(Status.SPELL, Status.ABILITY):
        return each.kind is None or Zone.STACK in each.kind.zones or each.kind.is_.mentions(Status.CARD)
    if noun.is_.mentions(Status.CARD):
        return each.zone is not Zone.BATTLEFIELD or (each.kind is not None and each.kind.is_.mentions(Status.CARD))
    if noun.is_.mentions(Status.TOKEN):
        return each.kind is not None and each.kind.is_.mentions(Status.TOKEN)
    wanted, has = types_of(noun), types_of(each.kind) if each.kind else set()
    if each.zone is Zone.STACK and each.kind and not has and (wanted or noun.is_.mentions(Status.PERMANENT)):
        return False
    return not (wanted and has) or not wanted.isdisjoint(has)


def types_of(which: Filter) -> set[str]:
    """The card types that a filter speaks of, outright or through a subtype."""
    words = (q.word for any_of in which.is_.all_of for q in any_of if not q.negated and q.word[0].isupper())
    types = {word if word in CARD_TYPES else card_type_of(word) for word in words if word not in SUPERTYPES}
    return types.union(*map(types_of, which.alternatives))


def _will_do(need: Need, each: Antecedent) -> bool:
    if each.zone is None or each.player is True:
        return True
    match need:
        case "permanent":
            return each.zone is Zone.BATTLEFIELD
        case "spell":
            return each.zone is Zone.STACK
        case "hidden card":
            return each.zone in HIDDEN_ZONES
        case "card":
            return each.zone not in (Zone.BATTLEFIELD, Zone.STACK)
    return True
