"""Seats players at a scenario's set-up, or at the game in a journal."""

from typing import Any

import msgspec
from msgspec import Struct

from simulator.bots import make_bot
from simulator.inputs.errors import InputError, Place
from simulator.inputs.strict_yaml import Yaml
from simulator.scenario.goal_reader import read_goal
from simulator.scenario.puzzle_table import PuzzleTable
from simulator.scenario.reader import FORMAT
from simulator.scenario.scenario import Scenario
from simulator.table.journal.restoring import Restored
from simulator.table.opening import Opening, opening_at
from simulator.table.table import Table

_DEFENDER = "defender"
"""The kind of bot that a journal records for a puzzle's opponent. Only a coach can play it."""


class _Lesson(Struct, frozen=True):
    """What a journal keeps of a puzzle."""

    format: int
    """The scenario format in which the goal is written."""
    about: str
    aliases: dict[str, int]
    goal: Any


def table_for(start: Opening | Restored) -> Table:
    """The table for a new or restored game, with its coach if it is a puzzle or a guided game."""
    opening = start.session.opening if isinstance(start, Restored) else start
    if opening.lesson is None:
        return Table(start)
    place = Place(str(start.saved.path), 1) if isinstance(start, Restored) else Place("the opening")
    try:
        lesson = msgspec.convert(opening.lesson, _Lesson)
    except msgspec.ValidationError as error:
        raise InputError(f"the journal's puzzle is damaged: {error}", place) from None
    if lesson.format > FORMAT:
        raise InputError("the journal's puzzle needs a newer release", place)
    first_turn = opening.position.turn if opening.position else 1
    goal = read_goal(Yaml.of(lesson.goal, place), list(opening.names), first_turn)
    return PuzzleTable(start, goal, lesson.aliases, lesson.about)


def table_at(scenario: Scenario, bots: dict[int, str]) -> Table:
    """The script is left aside. Raises `InputError` for a bad seat or bot, and writes nothing."""
    seats, goal = range(1, len(scenario.position.seats) + 1), scenario.goal
    if goal is None:
        for seat, kind in bots.items():
            if seat not in seats:
                raise InputError(f"there is no seat {seat} for a bot")
            make_bot(kind, "")
        return Table(opening_at(scenario.position, scenario.seed, bots))
    if bots:
        raise InputError("a scenario with a goal brings its own opponent, so it takes no --bot", scenario.place)
    you = scenario.position.seats[goal.seat - 1].name
    about = f"{scenario.name}: you are {you}. {' '.join(scenario.description.split())}".strip()
    lesson = msgspec.to_builtins(_Lesson(FORMAT, about, scenario.aliases, goal.source))
    opponents = {seat: _DEFENDER for seat in seats if seat != goal.seat}
    return table_for(opening_at(scenario.position, scenario.seed, opponents, lesson))
