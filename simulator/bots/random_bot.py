"""A bot that keeps its opening hand and then picks uniformly."""

import random
from collections import Counter
from collections.abc import Callable
from typing import assert_never

from simulator.game.sight import Sight
from simulator.protocol.answers import Activate, Answer, Attacks, Blocks, Chosen, Division, Number, Pass
from simulator.protocol.decisions import (
    Choose,
    ChooseNumber,
    Decision,
    DeclareAttackers,
    DeclareBlockers,
    Divide,
    Priority,
    Topic,
)
from simulator.protocol.views import View

_DRAWS = 100
"""How often an illegal whole is drawn again, which on a wide board could otherwise go on for ages."""
_MOST_POINTS = 1000
"""To divide one by one. More are divided in the usual way."""
_MOST_ACTIONS = 200
"""In a turn. With two free abilities on offer, it would otherwise add to the stack faster than that resolves."""


class RandomBot:
    def __init__(self, rng: random.Random | None = None) -> None:
        self._rng = rng or random.Random()

    def decide(self, decision: Decision, look: Callable[[], View] | None = None) -> Answer:
        rng = self._rng
        match decision:
            case Priority(_, actions):
                action = rng.choice((Pass(), *actions))
                return Pass() if isinstance(action, Activate) and _has_done_enough(look) else action
            case Choose(topic=Topic.MULLIGAN):
                return Chosen(("keep",))
            case Choose(allowed=allowed) if allowed:
                return Chosen(rng.choice(allowed))
            case Choose(options=options, minimum=least, maximum=most):
                count = rng.randint(min(least, len(options)), min(most, len(options)))
                return Chosen(tuple(option.value for option in rng.sample(options, count)))
            case ChooseNumber(minimum=least, maximum=most):
                return Number(rng.randint(least, most))
            case Divide():
                return self._divide(decision)
            case DeclareAttackers(_, candidates, _, required):
                attackers = [each for each in candidates if each in required or rng.random() < 0.5]
                attacks = Attacks(tuple((attacker, rng.choice(decision.open_to(attacker))) for attacker in attackers))
                if decision.limits or decision.costs:
                    attacks = decision.trimmed(attacks)
                return decision.fewest() if decision.objection(attacks) else attacks
            case DeclareBlockers():
                blocks = self._block(decision)
                if decision.cost and decision.objection(blocks := decision.trimmed(blocks)):
                    return decision.fewest()
                return blocks
        assert_never(decision)

    def _divide(self, decision: Divide) -> Division:
        places = range(len(decision.shares) + (decision.overflow is not None))
        for _ in range(_DRAWS if decision.amount <= _MOST_POINTS else 0):
            points = Counter(self._rng.choices(places, k=decision.amount))
            division = Division(tuple(points[index] for index in range(len(decision.shares))))
            if decision.objection(division) is None:
                return division
        return decision.enough_for_each()

    def _block(self, decision: DeclareBlockers) -> Blocks:
        for _ in range(_DRAWS):
            pairs = []
            for blocker in decision.blockers:
                if blocker.limit > 1:
                    blocked = [attacker for attacker in blocker.can_block if self._rng.random() < 0.5]
                else:
                    blocked = [attacker for attacker in [self._rng.choice((None, *blocker.can_block))] if attacker]
                pairs += [(blocker.id, attacker) for attacker in blocked[: blocker.limit]]
            if decision.objection(blocks := Blocks(tuple(pairs))) is None:
                return blocks
        counts = Counter(attacker for _, attacker in pairs)
        blocks = Blocks(tuple(pair for pair in pairs if counts[pair[1]] > 1 or pair[1] not in decision.need_two))
        return decision.fewest() if decision.objection(blocks) else blocks


def _has_done_enough(look: Callable[[], View] | None) -> bool:
    return isinstance(look, Sight) and look.actions_this_turn() > _MOST_ACTIONS
