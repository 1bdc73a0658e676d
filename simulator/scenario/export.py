"""A scenario file of a moment of a game. It is loaded again at once, to see what it lacks."""

import json
import textwrap
from collections import Counter
from collections.abc import Callable
from functools import partial

import yaml
from msgspec import Struct
from msgspec.structs import replace

from simulator.inputs.errors import InputError
from simulator.inputs.strict_yaml import parse_documents
from simulator.inputs.text import plain
from simulator.protocol.decisions import DeclareAttackers, Priority
from simulator.protocol.views import CardView, View
from simulator.scenario.export_board import BoardWriter, Data, runs
from simulator.scenario.export_lacks import NEVER_CARRIED, differences, left_out
from simulator.scenario.reader import FORMAT, read_scenario
from simulator.scenario.run import Run
from simulator.scenario.scenario import Failure
from simulator.table.session import Session

_WIDTH = 100


class Export(Struct, frozen=True):
    text: str
    lacks: tuple[str, ...]
    """What the file does not carry. It says so itself."""


def export_scenario(session: Session, name: str) -> Export:
    """The file shows every hand and the order of every library."""
    with session.inspector.as_seen_by(None):
        view = session.inspector.all_seeing_view()
        lacks = left_out(session, view)
        data, loaded = _with_combat(session, view, name) or _without_combat(session, view, name, lacks)
        if isinstance(loaded, View):
            data["expect"] = _expectations(loaded)
        else:
            lacks.append(f"it does not load as it is: {loaded}")
    lacks.append(NEVER_CARRIED)
    notes = [
        line
        for lack in lacks
        for line in textwrap.wrap(plain(lack), _WIDTH, initial_indent="# - ", subsequent_indent="#   ")
    ]
    heading = "# A moment of a game, with every hand and the order of every library. Not carried over:"
    return Export("\n".join([heading, *notes, _dump(data)]), tuple(lacks))


def _with_combat(session: Session, view: View, name: str) -> tuple[Data, View] | None:
    """Only if declaring the attack again leads to this very board: a trigger, for one, would happen twice."""
    if view.step not in ("attackers", "blockers") or all(card.attacking is None for card in view.cards()):
        return None
    if any(card.face_down and (card.attacking or card.blocking) for card in view.cards()):
        return None
    writer = BoardWriter(session, view, with_combat=True)
    data = _data(writer, name) | {"script": writer.departures + writer.script}
    loaded = _load(data)
    if not isinstance(loaded, View) or loaded.stack or differences(view, loaded):
        return None
    return data, loaded


def _without_combat(session: Session, view: View, name: str, lacks: list[str]) -> tuple[Data, View | str]:
    decision = session.game.decision
    if any(card.attacking is not None for card in view.cards()):
        lacks.append("who attacks and blocks")
    if decision and not isinstance(decision, Priority | DeclareAttackers):
        lacks.append("the question that was being asked, and the rest of what raised it")
    data = _data(BoardWriter(session, view), name)
    loaded = _load(data)
    if isinstance(loaded, View) and (dead := _names(view) - _names(loaded)):
        healed = _with_permanents(view, lambda card: replace(card, damage=0) if card.name in dead else card)
        data = _data(BoardWriter(session, healed), name)
        loaded = _load(data)
        if healed != view:
            lacks.append("damage that would be lethal without the effects that are left out")
    if isinstance(loaded, View):
        at_peace = _with_permanents(view, partial(replace, attacking=None, blocked=False, blocking=()))
        lacks += differences(at_peace, loaded)
    return data, loaded


def _data(writer: BoardWriter, name: str) -> Data:
    return {"format": FORMAT, "name": name, "start": writer.start, "players": writer.players} | (
        {"script": writer.departures} if writer.departures else {}
    )


def _dump(data: Data) -> str:
    unshared = json.loads(json.dumps(data))  # A repeated part would be written as an alias, which we refuse.
    return yaml.safe_dump(unshared, sort_keys=False, default_flow_style=None, allow_unicode=True, width=_WIDTH)


def _load(data: Data) -> View | str:
    """The board that the scenario gives, or why it gives none."""
    try:
        run = Run(read_scenario(parse_documents(_dump(data), "the file")[0]))
        run.finish()
    except InputError as error:
        return error.cause
    except Failure as failure:
        return str(failure)
    return run.all_seeing_view()


def _expectations(view: View) -> Data:
    return {
        player.name: {
            "life": player.life,
            "battlefield": runs(sorted(card.name for card in player.battlefield)),
            "hand": player.hand_size,
            "library": player.library_size,
        }
        for player in view.players
    }


def _names(view: View) -> Counter[str]:
    return Counter(card.name for player in view.players for card in player.battlefield)


def _with_permanents(view: View, change: Callable[[CardView], CardView]) -> View:
    players = (replace(each, battlefield=tuple(map(change, each.battlefield))) for each in view.players)
    return replace(view, players=tuple(players))
