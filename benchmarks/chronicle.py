"""Tells a game in scenes, and keeps only those that hold news of one card."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

from benchmarks.tour import ANN, BOB, FIRST_TURN, THE_CARD
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.language.card import Card
from simulator.language.vocabulary import Step
from simulator.model.records import ManaAdded
from simulator.protocol.decisions import Choose, Decision, Topic
from simulator.protocol.views import CardView

LONGEST_LINE = 120
ITS_DOING = re.compile(r"(casts|plays|activates|turns|\} with|cycles|unearths) ~|~ triggers")
_ROUTINE = ("Turn ", "Ann attacks", "Bob attacks", "Ann blocks", "Bob blocks")


class Chronicle:
    def __init__(self, game: Game, subject: Card | None, known: frozenset[str]) -> None:
        self._game, self._inspector, self._subject = game, Inspector(game), subject
        self.known = set(known)
        """The lines that are no longer news."""
        self.scenes: list[str] = []
        self._start, self._board = game.position, self._permanents()
        self._questions: list[str] = []
        self._is_aside = False

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For play that is then taken back."""
        position = self._game.position
        saved = self._start, self._board, list(self._questions), self._is_aside
        self._is_aside = True
        yield
        self._game.rewind(position)
        self._start, self._board, self._questions, self._is_aside = saved

    def note(self, decision: Decision | None) -> None:
        """Who is given an option, and how many targets there are to choose from: Ann's, Bob's, and players."""
        if not isinstance(decision, Choose):
            return
        world = self._game._world
        if decision.topic is Topic.OPTIONAL:
            self._questions.append(f"{world.names[decision.seat]}?")
        elif decision.topic is Topic.TARGET:
            objects = [each.value for each in decision.options if each.value not in world.players]
            sides = [self._inspector.controller(each) for each in objects if isinstance(each, int)]
            counts = f"{sides.count(ANN)}a{sides.count(BOB)}b{len(decision.options) - len(objects)}p"
            self._questions.append(f"{world.names[decision.seat]}→{counts}")

    def end_scene(self) -> None:
        if log := [self._short(line.text) for line in self._game.log(None, self._start)]:
            routine = (*_ROUTINE, *self._plain_combat_damage())
            lines = [log[0] + self._paid(), *log[1:], *map(self._short, self._changes())]
            if self._is_aside and ITS_DOING.search(lines[0]):
                self._keep(lines, lines)
            else:
                self._keep(lines, [each for each in lines if not (each in self.known or each.startswith(routine))])
                self.known.update(lines)
        self._start, self._questions = self._game.position, []

    def _keep(self, lines: list[str], news: list[str]) -> None:
        """How the scene began, and then the news; or all that followed, if the card had a hand in it."""
        if not news:
            return
        is_its_doing = any(map(ITS_DOING.search, news))
        first = next(at for at, each in enumerate(lines) if each in news or ITS_DOING.search(each))
        later = lines[max(first, 1) :] if is_its_doing else [each for each in lines[1:] if each in news]
        told = (each for each in (lines[0], *later) if each != f"{THE_CARD} enters")
        runs = ((_clipped(line), len(list(run))) for line, run in groupby(told))
        stage, asked = self._inspector.stage, " ".join(self._questions) * is_its_doing
        self.scenes.append(
            "or " * self._is_aside
            + f"{stage.turn} {stage.step}: " * ((stage.turn, stage.step) != (FIRST_TURN, Step.MAIN1))
            + "; ".join(line + f" (x{count})" * (count > 1) for line, count in runs)
            + f" [{asked}]" * bool(asked)
        )

    def _plain_combat_damage(self) -> list[str]:
        if self._inspector.stage.step not in (Step.FIRST_STRIKE, Step.DAMAGE):
            return []
        return [f"{self._short(each.name)} deals {each.power} damage" for each in self._board.values()]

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
                is_unusual = permanent.modified or self._game._world.identity[id].face.abilities.defines
                change = [_size(permanent), *_traits(permanent)[:-1]] * bool(permanent.token or is_unusual)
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
