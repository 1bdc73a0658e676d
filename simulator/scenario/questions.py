"""Answers a game's questions from the `choose` and `order` lines of a script."""

from collections import deque

from msgspec.structs import replace

from simulator.commands import syntax as s
from simulator.game.game import Game
from simulator.inputs.errors import InputError, Place
from simulator.protocol.answers import Answer, Chosen, Refused
from simulator.protocol.decisions import Choose, ChooseNumber, Divide, Topic
from simulator.protocol.least import least_answer
from simulator.scenario.moves import make_move
from simulator.scenario.naming import ScenarioNames
from simulator.scenario.scenario import Expect, Failure, Line

Question = Choose | ChooseNumber | Divide
_HAVE_A_DEFAULT_ORDER = (Topic.ORDER_TRIGGERS, Topic.ORDER_CARDS)
_MOST_OPTIONS_NAMED = 8


class RefusedAnswer(Refused):
    def __init__(self, refusal: Refused, line: Line) -> None:
        super().__init__(refusal)
        self.line = line


class Questions:
    def __init__(self, game: Game, names: ScenarioNames, script: deque[Line | Expect]) -> None:
        self._game, self._names, self._script = game, names, script
        self.used: list[Line] = []
        """The lines that it has taken from the script."""

    def settle(self, place: Place) -> None:
        """Answer up to the next priority or declaration. `place` is that of the line being run."""
        while isinstance(question := self._game.decision, Question):
            line, pick = self._next()
            try:
                if line and pick and line.illegal:
                    self._require_refusal(line, pick, question)
                elif default := self._default(question, pick if line and line.seat == question.seat else None):
                    self._game.answer(default)
                elif line and pick and line.seat == question.seat and (offer := _offer(pick, question)):
                    self._take_up(line, pick, offer)
                elif line and pick and line.seat == question.seat and _suits(pick, question):
                    self._answer(line, pick, question)
                else:
                    raise Failure(self._unanswered(question, line), place)
            except s.NotUnderstood as error:
                raise InputError(str(error), line.place if line else place) from None

    def _next(self) -> tuple[Line, s.Pick] | tuple[None, None]:
        step = self._script[0] if self._script else None
        return (step, step.command) if isinstance(step, Line) and isinstance(step.command, s.Pick) else (None, None)

    def _take(self, line: Line) -> None:
        self._script.popleft()
        if not self.used or (self.used[-1].place, self.used[-1].text) != (line.place, line.text):
            self.used.append(line)

    def _require_refusal(self, line: Line, pick: s.Pick, question: Question) -> None:
        self._take(line)
        start = self._game.position
        try:
            make_move(pick, self._game, self._names)
        except Refused:
            return
        self._game.rewind(start)
        if line.seat == question.seat:
            raise Failure(f"expected {line.text!r} to be refused, but it was allowed", line.place)

    def _default(self, question: Question, pick: s.Pick | None) -> Answer | None:
        """The answer to a question that needs no line."""
        if (forced := question.only_answer()) is not None or not isinstance(question, Choose):
            return forced
        if question.topic in _HAVE_A_DEFAULT_ORDER:
            is_ordered = pick and pick.verb == "order" and self._sources(pick, question)
            return None if is_ordered else least_answer(question)
        if pick is None and question.topic is Topic.TARGET and question.minimum == 0:
            return Chosen()
        # Hidden cards of one name make one answer, whichever of them is taken.
        are_cards = question.private and not question.free_text
        all_alike = are_cards and len({option.label for option in question.options}) == 1
        takes_all_it_can = question.minimum == question.maximum or question.topic is Topic.SEARCH
        if all_alike and takes_all_it_can and not (pick and self._is_about(pick, question)):
            return Chosen(tuple(option.value for option in question.options[: question.maximum]))
        return None

    def _is_about(self, pick: s.Pick, question: Choose) -> bool:
        """Whether a line is for this question, which needs none, and not for a later one."""
        offered = {option.value for option in question.options}
        try:
            return self._names.find(pick.items[0], offered.__contains__) in offered
        except s.NotUnderstood:
            return pick.items[0].lower() == "none"

    def _sources(self, pick: s.Pick, question: Choose) -> list[int]:
        """What an `order` line names, in order; nothing if it must be meant for a later question."""
        offered = {option.source or option.value for option in question.options}
        found: list[int] = []
        for item in pick.items:
            fresh = self._names.find(item, (offered - set(found)).__contains__)
            found.append(fresh if fresh in offered else self._names.find(item, offered.__contains__))
        return found if offered.issuperset(found) else []

    def _take_up(self, line: Line, pick: s.Pick, offer: Choose) -> None:
        """The game asks "you may choose any number" as one question. A script can say yes or no first."""
        self._take(line)
        if pick.items[1:]:
            self._script.appendleft(replace(line, command=replace(pick, items=pick.items[1:])))
        if pick.items[0].lower() == "no":
            self._game.answer(Chosen())
        elif len(offer.options) == 1 and not ((following := self._next()[1]) and self._is_about(following, offer)):
            self._game.answer(Chosen((offer.options[0].value,)))

    def _answer(self, line: Line, pick: s.Pick, question: Question) -> None:
        self._take(line)
        if isinstance(question, Choose) and question.topic in _HAVE_A_DEFAULT_ORDER:
            return self._game.answer(_in_order(self._sources(pick, question), question))
        least, most = _sizes(question)
        items = pick.items
        while len(items) < least and (following := self._next())[0] and _goes_on(line, following[0]):
            self._take(following[0])
            items += following[1].items
        if items[most:]:  # The rest of the line is for the questions that follow.
            self._script.appendleft(replace(line, command=replace(pick, items=items[most:])))
        try:
            make_move(replace(pick, items=_in_full(items[:most], question)), self._game, self._names)
        except Refused as refusal:
            raise RefusedAnswer(refusal, line) from None

    def _unanswered(self, question: Question, line: Line | None) -> str:
        offered = question.options if isinstance(question, Choose) else getattr(question, "shares", ())
        labels = list(dict.fromkeys(each.label for each in offered))
        shown = "; ".join(labels[:_MOST_OPTIONS_NAMED]) + "; ..." * (len(labels) > _MOST_OPTIONS_NAMED)
        asked = f"{self._game.view().player(question.seat).name} was asked {question.prompt!r}"
        cause = f"{line.text!r} does not answer it" if line else "no line answers"
        return f"{asked}{f' ({shown})' * bool(shown)}, and {cause}"


def _suits(pick: s.Pick, question: Question) -> bool:
    is_an_order = isinstance(question, Choose) and (question.ordered or question.topic is Topic.REPLACEMENT)
    return pick.verb != "order" or is_an_order


def _offer(pick: s.Pick, question: Question) -> Choose | None:
    """The question, if it can be declined and the line says only whether it is."""
    if isinstance(question, Choose) and question.minimum == 0 and question.topic is not Topic.TARGET:
        return question if pick.items[0].lower() in ("yes", "no") else None
    return None


def _in_full(items: tuple[str, ...], question: Question) -> tuple[str, ...]:
    """Between `Spell` and `Spell with kicker`, a line can say `kicker` or `yes`, and `none` or `no`."""
    if not (isinstance(question, Choose) and question.options and isinstance(question.options[0].value, str)):
        return items
    plain, *others = (option.label for option in question.options)
    ways = {label.removeprefix(f"{plain} with "): label for label in others if label.startswith(f"{plain} with ")}
    if ways:
        ways |= {"no": plain, "none": plain} | ({"yes": others[0]} if len(others) == 1 else {})
    return tuple(ways.get(item.lower(), item) for item in items)


def _goes_on(line: Line, following: Line) -> bool:
    return following.seat == line.seat and not following.illegal


def _sizes(question: Question) -> tuple[int, int]:
    """The fewest and the most items that an answer has."""
    if isinstance(question, Choose):
        return question.minimum, question.maximum
    return (1, 1) if isinstance(question, ChooseNumber) else (1, len(question.shares))


def _in_order(sources: list[int], question: Choose) -> Chosen:
    """The last mention of a source stands for all that is left of it. What is not named comes last."""
    left, ordered = list(question.options), []
    for index, source in enumerate(sources):
        own = [option for option in left if (option.source or option.value) == source]
        ordered += own[:1] if source in sources[index + 1 :] else own
        left = [option for option in left if option not in ordered]
    return Chosen(tuple(option.value for option in (*ordered, *left)))
