"""Plays a sampled game on, with `greedy` in every seat, to see what comes of an idea."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from simulator.bots.greedy import ranked
from simulator.bots.plays import card_of
from simulator.bots.standing import Standing
from simulator.game.game import Game
from simulator.game.sampling import pass_unasked
from simulator.game.sight import Context, Sight
from simulator.language.abilities import Spell
from simulator.language.card import Face
from simulator.language.effects import Counter
from simulator.language.node import walk
from simulator.language.vocabulary import Step
from simulator.protocol.answers import Answer, PlayLand, Refused
from simulator.protocol.decisions import Priority

_MOST_EXTRA_TURNS = 3
_LONGEST_LINE = 200
_DELAY = 0.01
"""What a win loses for each turn that it takes, and a loss gains."""


class Trial:
    """The players attend only to the moments that usually matter, since judging plays is most of the cost."""

    def __init__(self, game: Game, seat: int, before_each_answer: Callable[[], None] = lambda: None) -> None:
        self._game, self._seat, self._before_each_answer = game, seat, before_each_answer
        self._sight = Sight(game, seat)
        self._first_turn = self._last_turn = self._sight.stage.turn
        self._held: int | None = None
        self.nodes = 0
        """How many answers have been given, in all lines."""
        pass_unasked(game, self._lets_it_pass)

    def score(self, answer: Answer, held: int | None = None) -> float:
        """The chance of winning after an answer. `held` is a card that the seat does not use again this turn."""
        self._held, self._last_turn = held, self._first_turn + 1
        try:
            self._game.answer(answer)
            return self._play_out()
        except Refused:  # Such as a target that makes the spell too dear.
            return Standing(self._game, self._seat).chance_of(self._seat) if self._game.position else -1
        finally:
            self.nodes += self._game.position
            self._game.rewind(0)

    def _play_out(self) -> float:
        """To the end of the next turn, and further while someone is near death."""
        game, last_turn = self._game, self._last_turn
        while True:
            self.play_through(last_turn)
            if game.outcome is not None:
                delay, winner = _DELAY * (self._sight.stage.turn - self._first_turn), game.outcome.winner
                return 0.5 if winner is None else 1.05 - delay if winner == self._seat else delay - 0.05
            standing = Standing(game, self._seat)
            if not standing.is_sharp or last_turn > self._first_turn + _MOST_EXTRA_TURNS:
                return standing.chance_of(self._seat)
            last_turn += 1

    def play_through(self, turn: int) -> None:
        """It stops at the first decision of the turn after."""
        game, self._last_turn, end = self._game, turn, self._game.position + _LONGEST_LINE
        while (decision := game.decision) and (now := self._sight.stage.turn) <= turn and game.position < end:
            self._before_each_answer()
            if self._held and now == self._first_turn and isinstance(decision, Priority):
                free = (each for each in decision.actions if isinstance(each, PlayLand) or card_of(each) != self._held)
                decision = replace(decision, actions=tuple(free))
            game.answer(decision.only_answer() or ranked(decision, Sight(game, decision.seat))[0].answer)

    def _lets_it_pass(self, player: int) -> bool:
        stage = self._sight.stage
        if stage.turn > self._last_turn:
            return False
        if top := self._sight.top_of_stack():
            return top.controller == player or not self._might_answer(player, top)
        if stage.step is Step.BLOCKERS:
            return False
        if player != stage.active:
            return stage.step is not Step.END
        return not (stage.step is Step.MAIN1 or (stage.step is Step.MAIN2 and stage.turn == self._first_turn))

    def _might_answer(self, player: int, top: Context) -> bool:
        is_a_spell = isinstance(top.ability, Spell)
        return any(top.targets) or (is_a_spell and any(map(_counters, Sight(self._game, player).hand().values())))


@lru_cache(maxsize=4096)
def _counters(face: Face) -> bool:
    return any(isinstance(node, Counter) for node in walk(face))
