"""A bot that does what gains most at once, as far as it can tell from reading the cards."""

import random
from typing import assert_never

from simulator.bots import choices, declaring
from simulator.bots.board import Advice, Board
from simulator.bots.plays import ranked_plays
from simulator.game.sight import Sight
from simulator.protocol.answers import Answer
from simulator.protocol.decisions import (
    Choose,
    ChooseNumber,
    Decision,
    DeclareAttackers,
    DeclareBlockers,
    Divide,
    Priority,
)
from simulator.protocol.least import least_answer


class GreedyBot:
    def __init__(self, rng: random.Random | None = None) -> None:
        """It leaves nothing to chance."""

    def decide(self, decision: Decision, look: Sight) -> Answer:
        return ranked(decision, look)[0].answer


def ranked(decision: Decision, sight: Sight) -> list[Advice]:
    """Answers that fit the decision: the bot's own, and then any others that are worth a thought."""
    if (only := decision.only_answer()) is not None:
        return [Advice(only, "there is no other choice")]
    fitting = [each for each in _ideas(decision, Board(sight)) if decision.objection(each.answer) is None]
    return fitting or [Advice(least_answer(decision), "it is the plainest choice")]


def _ideas(decision: Decision, board: Board) -> list[Advice]:
    match decision:
        case Priority():
            return ranked_plays(decision, board)
        case Choose():
            return choices.choose(decision, board)
        case ChooseNumber():
            return [choices.number(decision, board)]
        case Divide():
            return [choices.divide(decision, board)]
        case DeclareAttackers():
            return declaring.attacks(decision, board)
        case DeclareBlockers():
            return declaring.blocks(decision, board)
    assert_never(decision)
