"""A bot that tries `greedy`'s best few ideas in sampled games, and takes the one that turns out best."""

import random
import time
from collections.abc import Iterator
from statistics import fmean

from msgspec import Struct

from simulator.bots.board import Advice
from simulator.bots.greedy import ranked
from simulator.bots.plays import card_of
from simulator.bots.trials import Trial
from simulator.game.sight import Sight
from simulator.language.abilities import Spell
from simulator.language.vocabulary import Step
from simulator.protocol.answers import Activate, Answer, Cast, Pass
from simulator.protocol.decisions import Decision, Priority

NODES = 400
"""The budget for a decision: about how many answers may be given in sampled games."""
_AT_A_TABLE = 2
"""A person will wait for so many times as much."""
_SHARE_OF_THE_TIME = 0.75
_MOST_IDEAS, _MOST_SAMPLES = 6, 20
_FAR_BEHIND = 6.0
"""An idea that `greedy` rates so much lower than its own is not tried."""

# In chances of winning.
_SLIGHT, _FOR_EACH_POINT = 0.002, 0.0015
"""What an idea must gain over `greedy`'s own, and more for each point by which `greedy` rates it lower."""
_IDLE = 0.012
"""And more for doing nothing, since mana that goes unspent is missed only after a trial has ended."""
_USUAL_NOISE = 0.05
"""How much the lead of one idea over another is taken to vary between samples, until they show otherwise."""

# In standard errors.
_DOUBT, _DOUBT_FOR_EACH_POINT = 0.4, 0.2
"""How far an idea must be ahead of `greedy`'s own to be taken, so that one freak sample can't carry a poor one."""
_HOPE, _LOYALTY = 0.8, 1.6
"""How far behind the best an idea must be to be dropped, and how far `greedy`'s own."""
_FEWEST_SAMPLES = 3


class _OutOfTime(Exception):
    pass


class _Timer:
    """It leaves room for one more step as slow as the slowest so far, which on a wide board is a long one."""

    def __init__(self, seconds: float | None) -> None:
        self._last, self._slowest = time.monotonic(), 0.0
        self._deadline = None if seconds is None else self._last + _SHARE_OF_THE_TIME * seconds

    def check(self) -> None:
        if self._deadline is not None:
            now = time.monotonic()
            self._last, self._slowest = now, max(self._slowest, now - self._last)
            if now + self._slowest > self._deadline:
                raise _OutOfTime


class _Idea(Struct):
    advice: Advice
    handicap: float = 0
    doubt: float = 0
    scores: list[float] = []
    """One for each sample. Every idea meets the same samples, so that luck cancels out."""

    @property
    def merit(self) -> float:
        return fmean(self.scores) - self.handicap

    def lead(self, other: "_Idea", errors: float) -> float:
        """How far it is ahead, plus so many standard errors."""
        leads = [own - theirs for own, theirs in zip(self.scores, other.scores, strict=True)]
        mean = fmean(leads)
        error = (sum((each - mean) ** 2 for each in leads) + _USUAL_NOISE**2) ** 0.5 / len(leads)
        return float(self.merit - other.merit + errors * error)


class SearchBot:
    def __init__(self, rng: random.Random | None = None, nodes: int = NODES) -> None:
        self._rng, self._nodes = rng or random.Random(), nodes

    def decide(self, decision: Decision, look: Sight) -> Answer:
        return self.advise(decision, look).answer

    def advise(self, decision: Decision, sight: Sight) -> Advice:
        timer = _Timer(sight.seconds)
        own, *others = ranked(decision, sight)
        ideas = [_Idea(own), *_rivals(decision, sight, own, others)][:_MOST_IDEAS]
        if len(ideas) == 1:
            return own
        best, *_ = left = self._race(ideas, sight, timer)
        if best is ideas[0] or (ideas[0] in left and best.lead(ideas[0], -best.doubt) <= 0):
            return own
        runs = f"{len(best.scores)} trial run{'s' * (len(best.scores) > 1)}"
        reason = best.advice.reason if best.advice.answer != Pass() else "what you hold will do more later"
        return Advice(best.advice.answer, f"{reason}. It did best in {runs} of the next turns")

    def _race(self, ideas: list[_Idea], sight: Sight, timer: _Timer) -> list[_Idea]:
        """The ideas that are still in the running, the best first. Most fall out after a sample or two."""
        rng, own = random.Random(self._rng.getrandbits(64)), ideas[0].advice.answer
        budget, nodes = self._nodes * (_AT_A_TABLE if sight.seconds else 1), 0
        held = card_of(own) if isinstance(own, Cast | Activate) else None
        for samples in range(1, _MOST_SAMPLES + 1):
            try:
                timer.check()
                trial = Trial(sight.sample(rng.getrandbits(64)), sight.seat, timer.check)
                answers = (idea.advice.answer for idea in ideas)
                scores = [trial.score(answer, held if answer == Pass() else None) for answer in answers]
            except _OutOfTime:
                return ideas if samples > 1 else ideas[:1]
            for idea, score in zip(ideas, scores, strict=True):
                idea.scores.append(score)
            ideas = _in_the_running(ideas, own)
            nodes += trial.nodes
            if len(ideas) == 1 or nodes + trial.nodes / 2 > budget:
                break
        return ideas


def _rivals(decision: Decision, sight: Sight, own: Advice, others: list[Advice]) -> Iterator[_Idea]:
    if isinstance(decision, Priority) and own.answer == Pass() and not _is_a_last_chance(sight):
        return
    for other in others:
        behind = max(own.gain - other.gain, 0)
        if behind < _FAR_BEHIND:
            handicap = _SLIGHT + _FOR_EACH_POINT * behind + _IDLE * (other.answer == Pass())
            yield _Idea(other, handicap, _DOUBT + _DOUBT_FOR_EACH_POINT * behind)


def _is_a_last_chance(sight: Sight) -> bool:
    """What `greedy` would leave unused is on offer at every priority, and is tried only at these."""
    if top := sight.top_of_stack():
        return any(top.targets) or isinstance(top.ability, Spell)
    return sight.stage.step in (Step.MAIN1, Step.BLOCKERS, Step.END)


def _in_the_running(ideas: list[_Idea], own: Answer) -> list[_Idea]:
    """Of those that come to the same, one is kept. `greedy`'s own is the last to be given up."""
    ideas = sorted(ideas, key=lambda idea: -idea.merit)
    best, distinct = ideas[0], {tuple(idea.scores): idea for idea in reversed(ideas)}
    return [
        idea
        for idea in ideas
        if (idea.advice.answer == own and (len(idea.scores) < _FEWEST_SAMPLES or idea.lead(best, _LOYALTY) > 0))
        or (distinct[tuple(idea.scores)] is idea and idea.lead(best, _HOPE) > 0)
    ]
