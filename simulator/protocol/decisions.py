"""The few shapes of question that the game asks.

A decision states its options and constraints. Nothing lists every possible attack, block or division.
"""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from simulator.protocol.answers import Action, Answer, Attacks, Blocks, ByHand, Chosen, Division, Number, Pass

_Pairs = tuple[tuple[int, int], ...]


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


class _Decision(Struct, frozen=True, tag=True, omit_defaults=True):
    seat: int

    def only_answer(self) -> Answer | None:
        """The answer, if there is no choice."""
        raise NotImplementedError

    def objection(self, answer: Answer) -> str | None:
        """Why this answer does not fit, or None if it does."""
        raise NotImplementedError


class Priority(_Decision, frozen=True):
    """Pass, or act. Mana abilities are not listed, but can be activated too."""

    actions: tuple[Action, ...]

    def only_answer(self) -> Answer | None:
        return None if self.actions else Pass()

    def objection(self, answer: Answer) -> str | None:
        return None if isinstance(answer, Pass | Action | ByHand) else "nothing is being asked: act, or pass"


class Choose(_Decision, frozen=True):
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


class ChooseNumber(_Decision, frozen=True):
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


class Divide(_Decision, frozen=True):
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


class DeclareAttackers(_Decision, frozen=True):
    candidates: tuple[int, ...]
    defenders: tuple[int, ...]
    """The opponents in turn order, and then planeswalkers and battles."""
    required: tuple[int, ...] = ()
    not_alone: tuple[int, ...] = ()
    barred: tuple[tuple[int, int], ...] = ()
    """Each creature that can't attack one of the defenders, and that defender."""
    opponents: int = 1
    """How many of the defenders are players."""
    limits: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """Each the most creatures that can attack some defenders, and those defenders."""
    costs: tuple[tuple[int, str], ...] = ()
    """Each defender that it costs something to attack, and the cost for one creature."""
    affordable: int = 0
    """How many creatures the player can surely pay for."""

    def open_to(self, creature: int) -> list[int]:
        return [defender for defender in self.defenders if (creature, defender) not in self.barred]

    def fewest(self) -> Attacks:
        """The attack with only the creatures that must, and company for one that can't attack alone."""
        pairs = self._for_free(sorted(self.required, key=self.not_alone.__contains__), ())
        if len(pairs) == 1 and pairs[0][0] in self.not_alone:
            pairs = self._for_free([each for each in self.candidates if each != pairs[0][0]], pairs)[:2]
            pairs = pairs if len(pairs) == 2 else ()
        return Attacks(tuple(sorted(pairs)))

    def _for_free(self, creatures: list[int], pairs: _Pairs) -> _Pairs:
        """With as many of the creatures as the limits allow, where that costs nothing (508.1d)."""
        for creature in creatures:
            free = (each for each in self.open_to(creature) if each not in dict(self.costs))
            ways = ((*pairs, (creature, defender)) for defender in free)
            pairs = next((each for each in ways if self._exceeded(each) is None), pairs)
        return pairs

    def _exceeded(self, pairs: _Pairs) -> int | None:
        return next((most for most, whom in self.limits if sum(each in whom for _, each in pairs) > most), None)

    def trimmed(self, attacks: Attacks) -> Attacks:
        """As much of an attack as the limits allow and the player can surely pay for."""
        kept: _Pairs = ()
        for pair in sorted(attacks.pairs, key=lambda pair: pair[0] not in self.required):
            charged = sum(defender in dict(self.costs) for _, defender in (*kept, pair))
            kept += (pair,) * (charged <= self.affordable and self._exceeded((*kept, pair)) is None)
        return Attacks(tuple(pair for pair in attacks.pairs if pair in kept))

    def only_answer(self) -> Answer | None:
        is_forced = self.candidates == self.required and len(self.defenders) == 1
        return self.fewest() if is_forced and not (self.limits or self.costs) else None

    def objection(self, answer: Answer) -> str | None:
        if not isinstance(answer, Attacks):
            return "attackers must be declared first"
        attackers = {attacker for attacker, _ in answer.pairs}
        if len(attackers) < len(answer.pairs):
            return "a creature can't attack twice"
        if not attackers <= set(self.candidates):
            return "one of those can't attack"
        if any(defender not in self.open_to(attacker) for attacker, defender in answer.pairs):
            return "that can't be attacked (508.1b)"
        if len(attackers) == 1 and attackers <= set(self.not_alone):
            return "it can't attack alone (508.1c)"
        if (most := self._exceeded(answer.pairs)) is not None:
            return f"no more than {most} can attack (508.1c)"
        if self.required and len(attackers & {*self.required}) < len(dict(self.fewest().pairs).keys() & self.required):
            return "a creature that must attack was left out (508.1d)"
        return None


class Blocker(Struct, frozen=True, omit_defaults=True):
    id: int
    can_block: tuple[int, ...]
    limit: int = 1
    """How many attackers it can block at once."""


class DeclareBlockers(_Decision, frozen=True):
    blockers: tuple[Blocker, ...]
    need_two: tuple[int, ...] = ()
    """Attackers that can't be blocked by just one creature."""
    need_three: tuple[int, ...] = ()
    at_most_one: tuple[int, ...] = ()
    not_alone: tuple[int, ...] = ()
    """Blockers that can't be the only one."""
    requirements: tuple[tuple[int, int], ...] = ()
    """Each a blocker and an attacker, with 0 for any."""
    usual: Blocks = Blocks()
    """A block that obeys as many requirements as can be obeyed (509.1c)."""
    most: int | None = None
    """How many creatures can block."""
    cost: str = ""
    """For each creature that blocks."""
    affordable: int = 0
    """How many creatures the player can surely pay for."""

    def fewest(self) -> Blocks:
        return self.usual

    def trimmed(self, blocks: Blocks) -> Blocks:
        """As much of a block as the limit allows and the player can surely pay for."""
        kept = list(dict.fromkeys(blocker for blocker, _ in blocks.pairs))[: self.most]
        kept = kept[: self.affordable] if self.cost else kept
        return Blocks(tuple(pair for pair in blocks.pairs if pair[0] in kept))

    def obeyed(self, pairs: tuple[tuple[int, int], ...]) -> int:
        return sum(
            any(b in (0, blocker) and a in (0, attacker) for blocker, attacker in pairs) for b, a in self.requirements
        )

    def only_answer(self) -> Answer | None:
        if not self.need_two:
            return None if any(blocker.can_block for blocker in self.blockers) else Blocks()
        able = Counter(attacker for blocker in self.blockers for attacker in blocker.can_block)
        blockable = any(count > 1 or attacker not in self.need_two for attacker, count in able.items())
        return None if blockable else Blocks()

    def objection(self, answer: Answer) -> str | None:
        if not isinstance(answer, Blocks):
            return "blockers must be declared first"
        if len(set(answer.pairs)) < len(answer.pairs):
            return "a block is listed twice"
        blockers = {blocker.id: blocker for blocker in self.blockers}
        if any(b not in blockers or a not in blockers[b].can_block for b, a in answer.pairs):
            return "one of those blocks isn't possible"
        blocking, blocked = [b for b, _ in answer.pairs], [a for _, a in answer.pairs]
        if any(blocking.count(b) > blockers[b].limit for b in blocking):
            return "a creature can block only one attacker (509.1a)"
        if any(blocked.count(a) == 1 for a in self.need_two):
            return "a creature with menace can't be blocked by just one creature (702.111b)"
        for attacker in blocked if self.need_three or self.at_most_one else ():
            count = blocked.count(attacker)
            if (count < 3 and attacker in self.need_three) or (count > 1 and attacker in self.at_most_one):
                return f"that creature can't be blocked by {count} (509.1b)"
        if len(set(blocking)) == 1 and blocking[0] in self.not_alone:
            return "it can't block alone (509.1b)"
        if self.most is not None and len({blocker for blocker, _ in answer.pairs}) > self.most:
            return f"no more than {self.most} can block (509.1b)"
        if self.requirements and self.obeyed(answer.pairs) < self.obeyed(self.usual.pairs):
            return "a block that an effect requires was left out (509.1c)"
        return None


Decision = Priority | Choose | ChooseNumber | Divide | DeclareAttackers | DeclareBlockers


def _between(low: int, high: int) -> str:
    return str(low) if low == high else f"from {low} to {high}"
