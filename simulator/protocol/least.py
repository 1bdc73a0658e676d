"""The answer of a player who does as little as will do."""

from simulator.protocol.answers import Answer, Number, Pass
from simulator.protocol.decisions import Choose, ChooseNumber, Decision, Divide, Priority


def least_answer(decision: Decision) -> Answer:
    """Pass, declare as little as the rules allow, or take the first that is offered."""
    match decision:
        case Priority():
            return Pass()
        case Choose():
            return decision.first_answer()
        case ChooseNumber():
            return Number(decision.minimum)
        case Divide():
            return decision.enough_for_each()
    return decision.fewest()
