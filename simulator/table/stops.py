"""The `stops` and `yield` commands."""

from simulator.commands.parser import STEPS_WITH_PRIORITY
from simulator.commands.syntax import NotUnderstood
from simulator.inputs.errors import did_you_mean
from simulator.language.english.words import listed
from simulator.protocol.answers import Refused
from simulator.table.session import Session
from simulator.table.state import DEFAULT_STOPS, Pace

PLACES = ("spells", *STEPS_WITH_PRIORITY)
_EVERY_STOP = tuple(f"{whose} {place}" for whose in ("my", "their") for place in PLACES)
_TAPPED_OUT_ON = "To be asked even when you are tapped out: stops tapped-out on"
_USAGE = "stops add|remove my|their STEP | all | reset | tapped-out on|off"


def describe(pace: Pace) -> str:
    parts = []
    for whose in ("my", "their"):
        places = [place for place in PLACES if f"{whose} {place}" in pace.stops]
        parts.append(f"{whose} {', '.join(places) or 'nothing'}")
    if not pace.skip_when_tapped_out:
        parts.append("also when tapped out")
    if pace.away_since is not None:
        parts.insert(0, "passing until my turn, unless targeted or attacked (cancel)")
    return "; ".join(parts)


def change_stops(session: Session, seat: int, argument: str) -> str:
    stops = session.pace(seat).stops
    match argument.lower().replace(",", " ").split():
        case []:
            pass
        case ["all"]:
            session.set_pace(seat, stops=_EVERY_STOP)
        case ["reset"]:
            session.set_pace(seat, stops=DEFAULT_STOPS, skip_when_tapped_out=True)
        case ["tapped-out", "on" | "off" as setting]:
            session.set_pace(seat, skip_when_tapped_out=setting == "off")
        case ["add" | "remove" as how, "my" | "their" as whose, *places] if places:
            for place in places:
                if place not in PLACES:
                    raise NotUnderstood(f"{place!r} is no step{did_you_mean(place, PLACES) or ' (help until)'}")
            named = {f"{whose} {place}" for place in places}
            wanted = {*stops, *named} if how == "add" else {*stops} - named
            if "my main1" not in wanted:
                raise Refused("the stop at my main1 stays, so that no turn can slip by")
            session.set_pace(seat, stops=tuple(stop for stop in _EVERY_STOP if stop in wanted))
        case _:
            raise NotUnderstood(f"expected: {_USAGE}")
    pace = session.pace(seat)
    lines = [
        f"{session.name(seat)}'s stops:",
        *(f"  {part}" for part in describe(pace).split("; ")),
        *(f"Always yields to {each}" for each in pace.yields),
    ]
    return "\n".join(lines if argument else [*lines, _USAGE])


def add_yield(session: Session, seat: int) -> None:
    """Never again stop for the ability that is on top of the stack."""
    stack = session.inspector.stack
    label = session.inspector.ability_label(stack[-1]) if stack else None
    if label is None:
        raise Refused("there is no ability on top of the stack to yield to")
    session.set_pace(seat, yields=tuple(dict.fromkeys((*session.pace(seat).yields, label))))


def clear_yields(session: Session, seat: int, argument: str) -> str:
    if argument.lower() != "none":
        raise NotUnderstood("expected: yield, or yield none")
    session.set_pace(seat, yields=())
    return f"{session.name(seat)} yields to nothing."


def tapped_out_warning(session: Session, seat: int) -> str | None:
    """For a player whose deck holds what the default stops would never let them cast."""
    if session.pace(seat).skip_when_tapped_out and (free := session.inspector.free_instants(seat)):
        return f"Your deck's {listed(free)} can be cast with no mana.\n{_TAPPED_OUT_ON}"
    return None
