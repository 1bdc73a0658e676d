"""508.1, 509.1: declaring attackers and blockers."""

from collections import Counter

from msgspec import Struct

from simulator.protocol.answers import Answer, Attacks, Blocks
from simulator.protocol.decisions.base import Asked

_Pairs = tuple[tuple[int, int], ...]


class DeclareAttackers(Asked, frozen=True):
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


class DeclareBlockers(Asked, frozen=True):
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
