"""Priority, and the choices of options, numbers and shares."""

from enum import StrEnum

from msgspec import Struct

from simulator.protocol.answers import Action, Answer, ByHand, Chosen, Division, Number, Pass
from simulator.protocol.decisions.base import Asked


class Topic(StrEnum):
    """What a question is about, for programs that can't read its prompt."""

    MULLIGAN = "mulligan"
    BOTTOM = "bottom"
    MODE = "mode"
    X = "x"
    TARGET = "target"
    SACRIFICE = "sacrifice"
    DISCARD = "discard"
    SEARCH = "search"
    SCRY = "scry"
    ORDER_CARDS = "order-cards"
    ORDER_TRIGGERS = "order-triggers"
    OPTIONAL = "optional"
    COLOUR = "colour"
    REPLACEMENT = "replacement"
    SHIELD = "shield"
    LEGEND = "legend"
    COMBAT_DAMAGE = "combat-damage"
    DIVIDE = "divide"
    NAME = "name"
    COST = "cost"
    OTHER = "other"


class Option(Struct, frozen=True, omit_defaults=True):
    value: int | str
    """The ID of an object or player, or a word such as `yes`."""
    label: str
    detail: str = ""
    source: int | None = None
    """For an option that is an ability or effect, the object that it comes from."""


class Priority(Asked, frozen=True):
    """Pass, or act. Mana abilities are not listed, but can be activated too."""

    actions: tuple[Action, ...]

    def only_answer(self) -> Answer | None:
        return None if self.actions else Pass()

    def objection(self, answer: Answer) -> str | None:
        return None if isinstance(answer, Pass | Action | ByHand) else "nothing is being asked: act, or pass"


class Choose(Asked, frozen=True):
    """Pick some of the options, none twice."""

    topic: Topic
    prompt: str
    options: tuple[Option, ...]
    minimum: int = 1
    maximum: int = 1
    ordered: bool = False
    private: bool = False
    """Whether the options, or their number, are hidden from the other players. The prompt never is."""
    allowed: tuple[tuple[int | str, ...], ...] = ()
    """If only some combinations will do, all of them, each sorted. One of these may hold an option twice."""
    free_text: bool = False
    """Whether the options are only suggestions, as for a card's name."""

    def first_answer(self) -> Chosen:
        """As little as will do."""
        return Chosen(self.allowed[0] if self.allowed else tuple(each.value for each in self.options[: self.minimum]))

    def only_answer(self) -> Answer | None:
        if self.allowed or self.free_text:
            return self.first_answer() if len(self.allowed) == 1 else None
        if not self.options or self.maximum == 0:
            return Chosen()
        if self.minimum == len(self.options) and not (self.ordered and self.minimum > 1):
            return Chosen(tuple(option.value for option in self.options))
        return None

    def objection(self, answer: Answer) -> str | None:
        if not isinstance(answer, Chosen):
            return f"first answer the question: {self.prompt}"
        if not (self.free_text or set(answer.values) <= {option.value for option in self.options}):
            return "that is not one of the options"
        if self.allowed:
            return None if tuple(sorted(answer.values)) in self.allowed else "those can't be chosen together"
        if len(set(answer.values)) < len(answer.values):
            return "an option can't be chosen twice"
        if not self.minimum <= len(answer.values) <= self.maximum:
            return f"choose {_between(self.minimum, self.maximum)}, not {len(answer.values)}"
        return None


class ChooseNumber(Asked, frozen=True):
    topic: Topic
    prompt: str
    minimum: int
    maximum: int

    def only_answer(self) -> Answer | None:
        return Number(self.minimum) if self.minimum == self.maximum else None

    def objection(self, answer: Answer) -> str | None:
        if not isinstance(answer, Number):
            return f"first answer the question: {self.prompt}"
        if not self.minimum <= answer.value <= self.maximum:
            return f"the number must be {_between(self.minimum, self.maximum)}"
        return None


class Share(Struct, frozen=True):
    """One recipient in a division."""

    id: int
    label: str
    enough: int
    """Lethal damage in combat; for a shield, all of the damage that it could stop."""


class Divide(Asked, frozen=True):
    """Split an amount among the shares."""

    topic: Topic
    prompt: str
    amount: int
    shares: tuple[Share, ...]
    overflow: int | None = None
    """Who gets what is left, once each share has enough (702.19b). Without one, nothing may be left."""
    capped: bool = False
    """Whether no share may get more than enough."""
    least: int = 0
    """What each share must get (601.2d)."""

    def enough_for_each(self) -> Division:
        """The usual answer: enough for each share in turn, as far as the amount goes."""
        left, amounts = self.amount - self.least * len(self.shares), []
        for share in self.shares:
            more = min(left, max(share.enough - self.least, 0))
            amounts.append(self.least + more)
            left -= more
        if self.overflow is None:
            amounts[-1] += left
        return Division(tuple(amounts))

    def only_answer(self) -> Answer | None:
        if len(self.shares) == 1 and (self.overflow is None or self.amount <= self.shares[0].enough):
            return Division((self.amount,))
        if self.least and self.amount == self.least * len(self.shares):
            return self.enough_for_each()
        return None

    def objection(self, answer: Answer) -> str | None:
        if not isinstance(answer, Division):
            return f"first answer the question: {self.prompt}"
        if len(answer.amounts) != len(self.shares) or min(answer.amounts) < 0:
            return f"give one amount for each of {'; '.join(share.label for share in self.shares)}"
        if min(answer.amounts) < self.least:
            return f"each must get at least {self.least} (601.2d)"
        left = self.amount - sum(answer.amounts)
        if left < 0 or (left > 0 and self.overflow is None):
            return f"the amounts must add up to {self.amount}"
        for share, amount in zip(self.shares, answer.amounts, strict=True):
            if self.capped and amount > share.enough:
                return f"at most {share.enough} can go to {share.label}"
            if left and amount < share.enough:
                return f"{share.label} must be assigned {share.enough} before any tramples over (702.19b)"
        return None


def _between(low: int, high: int) -> str:
    return str(low) if low == high else f"from {low} to {high}"
