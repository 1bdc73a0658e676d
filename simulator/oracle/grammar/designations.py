"""Being prepared, plotted or harnessed, and what is done from the opening hand."""

from typing import Any

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language import triggers as t
from simulator.language.conditions import Compare
from simulator.language.replacements import AsEnters
from simulator.language.vocabulary import Step
from simulator.oracle.grammar.base import THIS, YOU, several, verb
from simulator.oracle.sketch import IT, SUBJECT, Given

_IS_HARNESSED = Compare(n.History(t.Performs("harnessed", of=THIS), n.Span.THIS_GAME))


def _revealed_first(whose: str, do: tuple[Any, ...]) -> a.RevealedFirst:
    return a.RevealedFirst((e.Delay(t.Beginning(Step.UPKEEP, YOU if whose == "your" else None), do),))


several("static", "~ enters prepared", AsEnters((e.Prepare(THIS),)))
several("object_verb", "(becomes|become) {prepared|unprepared}", lambda how: e.Prepare(SUBJECT, how == "unprepared"))
several("clause", "(it|that card) becomes plotted", e.Act("plot", IT))
verb("harness ~", e.Note("harnessed"))
several("line", "∞ — <ability>", lambda abilities: Given(_IS_HARNESSED, abilities))
several(
    "line",
    "you may reveal ~ from your opening hand . if you do , at the beginning of {your|the} first upkeep , <sentences>",
    _revealed_first,
)
