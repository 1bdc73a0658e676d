"""Undo and redo, and when the opponent must agree."""

from msgspec.structs import replace

from simulator.commands.syntax import Undo
from simulator.language.english.words import counted, listed
from simulator.protocol.answers import Refused
from simulator.table.session import Session
from simulator.table.state import Request

_LINES_QUOTED = 3


def last_human_mover(session: Session) -> int | None:
    return next((mark.seat for _, mark in reversed(session.timeline.marks()) if not mark.by_bot), None)


def cancel(session: Session, seat: int) -> bool:
    """Abandon the seat's half-made cast or activation, which nobody else has seen."""
    started = session.inspector.action_in_progress
    if started is None or session.waiting_for != seat:
        return False
    session.timeline.rewind(started)
    return True


def undo(session: Session, seat: int, command: Undo) -> None:
    """Free while it has shown the player nothing new and nobody has chosen an answer to it."""
    position = _target(session, seat, command)
    timeline = session.timeline
    since = [mark for _, mark in timeline.marks(position)] + [
        each.mark for each in timeline.undone if each.mark
    ]
    answered = any(mark.seat != seat for mark in since)
    seen = session.inspector.sightings(seat, position)
    if not (answered or seen) or all(map(session.is_bot, session.others(seat))):
        go_back(session, seat, position)
        return
    name = session.name(seat)
    reasons = f"{name} has since seen {listed(seen)}" if seen else f"{name} has seen no new card"
    text = f"let {name} undo {_described(session, position)}? {reasons}"
    session.state = replace(session.state, request=Request(seat, position, text))
    session.announce(f"{name} asks to undo {_described(session, position)}. {reasons}", seat)


def settle_request(session: Session, seat: int, *, agreed: bool) -> None:
    request = session.state.request
    assert request is not None
    session.state = replace(session.state, request=None)
    verb = "agrees to" if agreed else "withdraws" if seat == request.seat else "declines"
    session.announce(f"{session.name(seat)} {verb} the undo", seat)
    if agreed:
        go_back(session, request.seat, request.position)


def go_back(session: Session, seat: int, position: int) -> None:
    described = _described(session, position)
    if (started := session.inspector.action_in_progress) is not None:
        session.timeline.rewind(started)
    session.timeline.undo(position)
    for each in session.seats:
        session.set_pace(each, plan=None, holding=False)
    session.announce(f"UNDO: {session.name(seat)} takes back {described}", seat)


def redo(session: Session, seat: int | None) -> None:
    """One action of a player, with the bots' actions that followed it. A seat may redo only its own."""
    timeline = session.timeline
    if not timeline.undone or not (mark := timeline.undone[0].mark):
        raise Refused("there is nothing to redo")
    if seat not in (None, mark.seat):
        raise Refused(f"the next action to redo is {session.name(mark.seat)}'s")
    session.announce(f"REDO by {session.name(mark.seat)}", mark.seat)
    timeline.give(timeline.undone[0].answer, mark)
    while timeline.undone and ((following := timeline.undone[0]).mark is None or following.mark.by_bot):
        timeline.give(following.answer, following.mark)


def _target(session: Session, seat: int, command: Undo) -> int:
    started = session.inspector.action_in_progress
    marks = [(at, mark) for at, mark in session.timeline.marks() if not mark.by_bot and at != started]
    if command.turn is None:
        own = [at for at, mark in marks if mark.seat == seat]
        if len(own) < command.count:
            raise Refused(f"{session.name(seat)} has {counted(len(own), 'action')} to undo")
        return own[-command.count]
    turn = session.inspector.stage.turn if command.turn == "this" else command.turn
    position = next((at for at, mark in marks if mark.turn >= turn), None)
    if position is None:
        raise Refused(
            f"nobody has acted since turn {turn} began"
            if turn <= session.inspector.stage.turn
            else f"turn {turn} has not begun"
        )
    return position


def _described(session: Session, position: int) -> str:
    """In public words: how far back it goes, and the first things that it would take away."""
    then = session.game.view(position=position)
    lines = [line.text for line in session.game.log(since=position)]
    quoted = "; ".join(lines[:_LINES_QUOTED]) + "; ..." * (len(lines) > _LINES_QUOTED)
    when = f"turn {then.turn} {then.step}" if then.turn else "the mulligans"
    return f"all since {when} ({quoted})" if lines else f"a pass or choice in {when}"
