"""509.1c: finding a block that obeys as many requirements as any legal block can."""

from itertools import combinations

from simulator.protocol.answers import Blocks
from simulator.protocol.decisions import Blocker, DeclareBlockers

_Pairs = tuple[tuple[int, int], ...]
_MOST_STATES = 2000


def most_obedient(decision: DeclareBlockers) -> Blocks:
    """Blockers are added one at a time. Of the blocks that later blockers can't tell apart, the best is kept."""
    counted = {*decision.need_two, *decision.need_three, *decision.at_most_one}
    counted |= {attacker for blocker, attacker in decision.requirements if not blocker}

    def state(pairs: _Pairs) -> object:
        counts = tuple(min(sum(attacker == each for _, attacker in pairs), 3) for each in sorted(counted))
        blocking = {blocker for blocker, _ in pairs}
        return counts, min(len(blocking), (decision.most or 1) + 1), blocking <= set(decision.not_alone)

    def merit(pairs: _Pairs) -> tuple[int, int]:
        return decision.obeyed(pairs), -len(pairs)

    best: list[_Pairs] = [()]
    for blocker in decision.blockers:
        tried = sorted((pairs + more for pairs in best for more in _choices(blocker, decision)), key=merit)
        best = sorted({state(pairs): pairs for pairs in tried}.values(), key=merit)[-_MOST_STATES:]
    return Blocks(max((pairs for pairs in [(), *best] if decision.objection(Blocks(pairs)) is None), key=merit))


def _choices(blocker: Blocker, decision: DeclareBlockers) -> list[_Pairs]:
    """Nothing, any one attacker, or several of those that a requirement names."""
    named = [each for each in blocker.can_block if any(each == attacker for _, attacker in decision.requirements)]
    groups = [(), *((attacker,) for attacker in blocker.can_block)]
    groups += [group for size in range(2, min(blocker.limit, 4) + 1) for group in combinations(named, size)]
    return [tuple((blocker.id, attacker) for attacker in group) for group in groups]
