"""The lines at the top and bottom of the screen."""

from collections.abc import Iterable

from simulator.protocol.frames import TableFrame
from simulator.protocol.views import STEPS, Outcome
from simulator.terminal.board.blocks import first_fitting
from simulator.terminal.board.scene import Scene
from simulator.terminal.board.styles import BOLD, NOTICE, QUIET, SELECTED, seat_style
from simulator.terminal.board.text import EMPTY, PLAIN, SPACE, Text

_MINOR_STEPS = ("untap", "first-strike", "combat-end", "cleanup")


def turn_bar(scene: Scene, width: int) -> Text:
    view = scene.view
    current = seat_style(view.active, reverse=True)(f"[{view.step.upper()}]")
    if view.step not in STEPS:
        return (" " + BOLD("BEFORE THE FIRST TURN") + "  " + current).clip(width)
    turn = " " + BOLD(f"TURN {view.turn}") + " " + scene.player_name(view.active, bold=True) + "  "
    steps = [step for step in STEPS if step == view.step or step not in _MINOR_STEPS]
    place = steps.index(view.step)
    tracks = [steps[max(0, place - reach) : place + reach + 1] for reach in range(len(steps), -1, -1)]
    drawn = (SPACE.join(current if step == view.step else QUIET(step) for step in track) for track in tracks)
    return first_fitting(width, *(turn + track for track in drawn))


def status(scene: Scene, frame: TableFrame) -> Text:
    """Who must act, or why nobody must."""
    if frame.view.outcome:
        return verdict(scene, frame.view.outcome)
    if frame.closed:
        return NOTICE(" GAME LEFT ") + " " + BOLD("mtgsim resume") + " goes on with it"
    if frame.waiting_for is None:
        return " " + QUIET(frame.task)
    name = f" ► {scene.player_name(frame.waiting_for)} "
    return seat_style(frame.waiting_for, reverse=True)(name) + " " + BOLD(frame.task)


def verdict(scene: Scene, outcome: Outcome) -> Text:
    if outcome.winner is None:
        return SELECTED(" A DRAW ") + " " + BOLD(outcome.reason)
    style = seat_style(outcome.winner, reverse=True)
    return style(f" ★ {scene.player_name(outcome.winner)} WINS ★ ") + " " + BOLD(outcome.reason)


def hints(keys: Iterable[tuple[str, str]], width: int) -> Text:
    """As many keys as fit, each with its meaning. The last is kept longest."""
    shown = [BOLD(key) + " " + QUIET(meaning) for key, meaning in keys]
    while shown and sum(hint.width + 2 for hint in shown) - 1 > width:
        del shown[max(0, len(shown) - 2)]
    return PLAIN("  ").join(shown) + " " if shown else EMPTY
