"""What a card does in the engine, in a few lines: all that happens on the tour with it, and not without it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from benchmarks.pool import card
from benchmarks.tour import ANN, FIRST_TURN, LAST_TURN, THE_CARD, Players, board
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.language.card import Card
from simulator.language.vocabulary import Step
from simulator.model.records import ManaAdded
from simulator.protocol.answers import Action, Activate, Answer, Cast, Chosen
from simulator.protocol.decisions import Choose, Decision, Priority, Topic
from simulator.protocol.views import CardView
from simulator.views.uses import FACE_UP

MOST_ANSWERS = 3000
LONGEST_LINE = 120
_PLAIN_CARDS = ("Runeclaw Bear", "Wind Drake", "Spined Wurm", "Air Elemental", "Fountain of Youth", "Lance", "Shuko")
"""What happens to these on the tour is no news of a card of their kind."""
_ROUTINE = ("Turn ", "Ann attacks", "Bob attacks", "Ann blocks", "Bob blocks")
_ITS_DOING = re.compile(r"(casts|plays|activates|turns|\\} with|cycles|unearths) ~|~ triggers")


class Trace:
    """The game is cut into scenes, at each priority with an empty stack. A scene is kept if any of it is news."""

    def __init__(self, subject: Card | None, known: frozenset[str] = frozenset()) -> None:
        self._game = Game._from_position(board(subject), seed=0)
        self._inspector, self._players = Inspector(self._game), Players(self._game, subject)
        self._subject = subject
        self._tried: set[object] = set()
        self._is_played = False
        self.known = set(known)
        self.scenes: list[str] = []
        self._begin_scene()
        self._board = self._permanents()

    def run(self) -> None:
        while (decision := self._game.decision) and self._inspector.stage.turn <= LAST_TURN:
            if self._game.position > MOST_ANSWERS:
                raise RuntimeError("the turns don't end")
            self._give(self._try_uses(decision) or self._players.answer(decision))
        self._end_scene()

    def _try_uses(self, decision: Decision) -> Answer | None:
        """Tries each new use and takes it back. Returns the one to go on with: the first play, or an equip."""
        if not (isinstance(decision, Priority) and decision.seat == ANN):
            return None
        if any(self._players.is_the_card(self._source(each)) for each in self._inspector.stack):
            return None
        uses = {self._key(each): each for each in self._uses(decision)}
        new = [use for key, use in uses.items() if key not in self._tried]
        self._tried.update(uses)
        plays = [use for use in new if not isinstance(use, Activate)]
        lasting = [use for use in new if isinstance(use, Activate) and self._name(use) in ("equip", "suspend")]
        kept = next(iter(lasting if self._is_played else plays + lasting), None)
        for use in new:
            self._aside(use, only_other_modes=use is kept)
        self._is_played |= kept is not None
        return kept

    def _source(self, item: int) -> int:
        return self._game._world.on_stack[item].context.source

    def _uses(self, decision: Priority) -> Iterator[Action]:
        for action in decision.actions:
            is_an_ability = isinstance(action, Activate)
            if (
                self._players.stands_for_the_card(action.source)
                if is_an_ability
                else self._players.is_the_card(action.card)
            ):
                yield action
        for permanent in list(filter(self._players.is_the_card, self._game._world.permanent.all())):
            for ability in self._inspector.abilities(ANN, permanent):
                action = Activate(permanent, ability.number)
                if ability.is_mana_ability and self._inspector.why_not(ANN, action) is None:
                    yield action

    def _key(self, use: Action) -> object:
        if isinstance(use, Activate):
            return self._inspector.abilities(ANN, use.source)[use.ability - 1].text
        return use.face, use.options if isinstance(use, Cast) else ()

    def _name(self, use: Activate) -> str:
        return self._inspector.abilities(ANN, use.source)[use.ability - 1].name

    def _aside(self, use: Action, only_other_modes: bool) -> None:
        position, scene = self._game.position, (self._start, list(self._questions), self._board)
        turn = self._inspector.stage.turn
        self._game.answer(use)
        asked = self._game.decision
        is_modal = isinstance(asked, Choose) and asked.topic is Topic.MODE
        modes = [Chosen((option.value,)) for option in asked.options] if is_modal else []
        openings = [[use, mode] for mode in modes if asked.objection(mode) is None] or [[use]]
        self._game.rewind(position)
        for answers in openings[only_other_modes:]:
            for answer in answers:
                self._give(answer, aside=True)
            while self._game.decision and not (self._is_between_scenes() and self._has_no_sequel(turn)):
                self._give(self._players.answer(self._game.decision), aside=True)
            self._turn_it_face_up()
            self._game.rewind(position)
            self._start, self._questions, self._board = scene[0], list(scene[1]), scene[2]

    def _turn_it_face_up(self) -> None:
        decision = self._game.decision
        for use in self._uses(decision) if isinstance(decision, Priority) and decision.seat == ANN else ():
            if isinstance(use, Activate) and self._name(use) == FACE_UP:
                self._aside(use, only_other_modes=False)

    def _has_no_sequel(self, turn: int) -> bool:
        return not self._game._world.delayed.all() or self._inspector.stage.turn > turn + 1

    def _give(self, answer: Answer, aside: bool = False) -> None:
        decision = self._game.decision
        if isinstance(decision, Choose) and decision.topic in (Topic.TARGET, Topic.OPTIONAL, Topic.OTHER):
            self._questions.append(self._question(decision))
        self._game.answer(answer)
        if self._is_between_scenes():
            self._end_scene("or " * aside)

    def _question(self, decision: Choose) -> str:
        """Who is asked, and for a target how many choices there are: of Ann's, of Bob's, and players."""
        who = self._game._world.names[decision.seat]
        if decision.topic is not Topic.TARGET:
            return f"{who}?" if decision.topic is Topic.OPTIONAL else ""
        sides = [0 if each.value in self._game._world.players else self._side(each.value) for each in decision.options]
        return f"{who}→{sides.count(1)}a{sides.count(2)}b{sides.count(0)}p"

    def _side(self, entity: int | str) -> int:
        return self._inspector.controller(entity) if isinstance(entity, int) else 0

    def _is_between_scenes(self) -> bool:
        return isinstance(self._game.decision, Priority) and not self._inspector.stack

    def _begin_scene(self) -> None:
        self._start, self._questions = self._game.position, []

    def _end_scene(self, prefix: str = "") -> None:
        if log := [self._short(line.text) for line in self._game.log(None, self._start)]:
            plain = [f"{self._short(each.name)} deals {each.power} damage" for each in self._board.values()]
            is_combat = self._inspector.stage.step in (Step.FIRST_STRIKE, Step.DAMAGE)
            lines = [log[0] + self._paid(), *log[1:], *map(self._short, self._changes())]
            routine = (*_ROUTINE, *plain * is_combat)
            is_use = bool(prefix and _ITS_DOING.search(lines[0]))
            news = [each for each in lines if is_use or not (each in self.known or each.startswith(routine))]
            if news:
                is_its_doing = any(_ITS_DOING.search(each) for each in news)
                its = next((at for at, each in enumerate(lines) if each in news or _ITS_DOING.search(each)))
                told = [lines[0], *(lines[max(its, 1) :] if is_its_doing else filter(news.__contains__, lines[1:]))]
                self._keep(prefix, [each for each in told if each != f"{THE_CARD} enters"], is_its_doing)
            self.known.update(lines * (not is_use))
        self._begin_scene()

    def _keep(self, prefix: str, lines: list[str], with_questions: bool) -> None:
        stage = self._inspector.stage
        when = f"{stage.turn} {stage.step}: " * ((stage.turn, stage.step) != (FIRST_TURN, Step.MAIN1))
        asked = " ".join(filter(None, self._questions)) * with_questions
        runs = ((line, len(list(run))) for line, run in groupby(lines))
        told = "; ".join(_clipped(line) + f" (x{count})" * (count > 1) for line, count in runs)
        self.scenes.append(prefix + when + told + f" [{asked}]" * bool(asked))

    def _paid(self) -> str:
        added = self._game._world.records.of(ManaAdded, self._game._checkpoints[self._start].time + 1)
        mana = sum(len(each.kinds) for _, each in added if each.automatic)
        return f" ({mana})" * bool(mana)

    def _short(self, line: str) -> str:
        for face in self._subject.faces if self._subject else ():
            line = re.sub(rf"{re.escape(face.name)}(?! \d+: )", THE_CARD, line)  # A card may be named Turn.
        return re.sub(r", now at -?\d+", "", line).replace(", targeting", " →").replace("until end of turn", "UEOT")

    def _permanents(self) -> dict[int, CardView]:
        return {each.id: each for player in self._game.view().players for each in player.battlefield}

    def _changes(self) -> Iterator[str]:
        """What the log doesn't say: how permanents have changed, and what a token is."""
        before, self._board = self._board, self._permanents()
        alike: dict[str, list[str]] = {}
        for id, permanent in self._board.items():
            if id in before:
                change = _difference(before[id], permanent)
            else:
                is_unusual = permanent.modified or (self._players.is_the_card(id) and "size_is" in self._subject.source)
                change = [_size(permanent), *_traits(permanent)[:-1]] * (permanent.token or is_unusual)
            if words := " ".join(filter(None, change)):
                alike.setdefault(words, []).append(permanent.name)
        for words, names in alike.items():
            yield f"<{', '.join(names) if len(names) < 4 else len(names)}: {words}>"


def _size(permanent: CardView) -> str:
    return f"{permanent.power}/{permanent.toughness}" * (permanent.power is not None)


def _traits(permanent: CardView) -> list[str]:
    kinds = permanent.type_line.replace("— ", "").split()
    return [permanent.colours, *kinds, *permanent.keywords, *permanent.restrictions, f"seat {permanent.controller}"]


def _difference(old: CardView, new: CardView) -> list[str]:
    size = _size(new) * (_size(new) != _size(old))
    if size and _size(old):
        size = f"{new.power - old.power:+}/{new.toughness - old.toughness:+}"
    was, now = _traits(old), _traits(new)
    return [size, *(each for each in now if each not in was), *(f"-{each}" for each in was if each and each not in now)]


def _clipped(line: str) -> str:
    return line if len(line) < LONGEST_LINE else f"{line[: LONGEST_LINE // 2]}…{line[-LONGEST_LINE // 2 :]}"


@cache
def _what_happens_anyway() -> frozenset[str]:
    known: set[str] = set()
    for subject in (None, *map(card, _PLAIN_CARDS)):
        trace = Trace(subject)
        trace.run()
        known |= {line for line in trace.known if not _ITS_DOING.search(line)}
    return frozenset(known)


def scenes(subject: Card) -> list[str]:
    trace = Trace(subject, _what_happens_anyway())
    trace.run()
    return trace.scenes
