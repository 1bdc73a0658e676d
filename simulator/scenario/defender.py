"""The opponent in a puzzle. It leaves nothing to chance: it tries its answers, and takes the best."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice, product

from simulator.commands.syntax import NotUnderstood
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.protocol.answers import Answer, Blocks, Chosen, Number, PlayLand, Refused
from simulator.protocol.decisions import Choose, ChooseNumber, Decision, DeclareBlockers, Priority, Topic
from simulator.protocol.least import least_answer
from simulator.protocol.views import PlayerView
from simulator.scenario.checking import all_hold
from simulator.scenario.moves import make_move
from simulator.scenario.naming import ScenarioNames
from simulator.scenario.referee import Referee, Verdict
from simulator.scenario.scenario import Goal

Score = tuple[int, ...]
Pairs = tuple[tuple[int, int], ...]
_HOPELESS: Score = (-1,)
_MOST_BLOCKS, _MOST_CHOICES, _LONGEST_TRIAL = 300, 20, 200
_PERMANENT, _CARD_IN_HAND = 3, 4
_BEFORE_DAMAGE = ("blockers", "first-strike")


class Defender:
    """In its trials the player never acts, so what they hold makes no difference to it."""

    def __init__(self, goal: Goal, game: Game, names: ScenarioNames) -> None:
        self._goal, self._game, self._names = goal, game, names
        self._inspector, self._referee = Inspector(game), Referee(goal, game, names)

    def decide(self, decision: Decision) -> list[Answer]:
        """The answers of one move. The game is left as it was."""
        if stated := self._stated_reply():
            return stated
        if isinstance(decision, DeclareBlockers):
            return [self._best_block(decision)]
        if len(answers := list(self._candidates(decision))) == 1:
            return answers
        return [max(answers, key=lambda answer: self._try(answer, decision.seat))]

    def _stated_reply(self) -> list[Answer]:
        game, start = self._game, self._game.position
        for reply in self._goal.replies:
            if all_hold(reply.when, self._inspector.all_seeing_view(), self._names):
                with suppress(Refused, NotUnderstood):
                    make_move(reply.line.command, game, self._names)
                answers = list(game.answers[start:])
                game.rewind(start)
                if answers and self._can_be_completed(answers):
                    return answers
        return []

    def _can_be_completed(self, answers: list[Answer]) -> bool:
        game, start = self._game, self._game.position
        assert game.decision is not None
        seat = game.decision.seat
        for answer in answers[:-1]:
            game.answer(answer)
        score = self._try(answers[-1], seat)
        game.rewind(start)
        return score != _HOPELESS

    def _candidates(self, decision: Decision) -> Iterator[Answer]:
        """The least comes first, and so wins a tie."""
        yield least_answer(decision)
        match decision:
            case Priority(_, actions) if self._inspector.stack or self._inspector.stage.step in _BEFORE_DAMAGE:
                yield from (action for action in actions if not isinstance(action, PlayLand))
            case Choose(options=options, minimum=least, maximum=most):
                values = [option.value for option in options]
                sizes = range(least, min(most, len(values)) + 1)
                choices = (Chosen(chosen) for size in sizes for chosen in combinations(values, size))
                yield from islice(choices, 1, _MOST_CHOICES)
            case ChooseNumber(minimum=least, maximum=most):
                yield from map(Number, range(max(least + 1, most - _MOST_CHOICES), most + 1))

    def _best_block(self, decision: DeclareBlockers) -> Blocks:
        ways: list[list[Pairs]] = []
        for blocker in decision.blockers:
            singly = tuple((blocker.id, attacker) for attacker in blocker.can_block)
            ways.append([(), *((pair,) for pair in singly), *[singly[: blocker.limit]] * (blocker.limit > 1)])

        def score(pairs: Pairs) -> Score:
            return self._try(Blocks(pairs), decision.seat)

        if math.prod(map(len, ways)) <= _MOST_BLOCKS:
            return Blocks(max((sum(each, ()) for each in product(*ways)), key=score))
        best: Pairs = ()
        for own in ways:  # Too many to try, so each blocker in turn adds what it can.
            best = max([best + way for way in own], key=score)
        return Blocks(best)

    def _try(self, answer: Answer, seat: int) -> Score:
        game, start = self._game, self._game.position
        try:
            game.answer(answer)
            if game.decision and self._inspector.action_in_progress is not None:
                return max(self._try(each, seat) for each in list(self._candidates(game.decision)))
            while game.decision and game.position < start + _LONGEST_TRIAL and not self._is_quiet():
                game.answer(_expected_answer(game.decision, self._goal.seat, seat))
            return self._score(seat)
        except Refused:
            return _HOPELESS
        finally:
            game.rewind(start)

    def _is_quiet(self) -> bool:
        in_combat = self._inspector.stage.step in ("attackers", *_BEFORE_DAMAGE)
        return isinstance(self._game.decision, Priority) and not (self._inspector.stack or in_combat)

    def _score(self, seat: int) -> Score:
        """Foil the goal; then stay alive; then keep life, against what may yet come; then keep the most."""
        view = self._game.view(seat)
        own, other = view.player(seat), view.player(self._goal.seat)
        return (
            self._referee.of_this_moment() is not Verdict.SOLVED,
            0 if view.outcome is None else 1 if view.outcome.winner == seat else -1,
            own.life,
            _worth(own) - _worth(other) - other.life,
        )


def _expected_answer(decision: Decision, solver: int, defender: int) -> Answer:
    """Whoever can aim something at the other side is taken to do so."""
    if isinstance(decision, Choose) and decision.topic is Topic.TARGET and decision.maximum == 1:
        for option in decision.options:
            if option.value == (defender if decision.seat == solver else solver):
                return Chosen((option.value,))
    return least_answer(decision)


def _worth(player: PlayerView) -> int:
    """By cost and not by size, or a trick would seem worth casting for its own sake."""
    board = sum(_PERMANENT + card.mana_value for card in player.battlefield)
    return board + _CARD_IN_HAND * player.hand_size
