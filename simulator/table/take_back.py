"""Undo and redo, and when the other players must agree."""

from itertools import islice, takewhile

from msgspec.structs import replace

from simulator.commands.syntax import Undo
from simulator.language.english.words import counted, listed
from simulator.protocol.answers import Attacks, Pass, Refused
from simulator.table.session import Session
from simulator.table.state import Request


def undo(session: Session, speaker: int | None, command: Undo) -> None:
    """Free while it has shown the player nothing new and nobody has chosen an answer to it.

    What has been undone but could be redone counts too, so two small undos need what one large one would.
    """
    seat, timeline = speaker or _likely_speaker(session, command), session.timeline
    position = _target(session, seat, command)
    if all(map(session.is_bot, session.inspector.opponents(seat))):
        return _go_back(session, seat, position)
    marks = (*(mark for _, mark in timeline.latest_marks(position)), *(each.mark for each in timeline.undone))
    seen = session.inspector.sightings(seat, position, [each.answer for each in timeline.undone])
    if session.game.outcome:  # Anyone may open the replay of a finished game.
        seen = [*seen, "the end of the game, after which its replay is open"]
    if not seen and all(mark.seat == seat for mark in marks if mark):
        return _go_back(session, seat, position)
    name = session.name(seat)
    sight = f"{name} has since seen {listed(seen)}" if seen else f"{name} has seen no new card"
    session.state = replace(session.state, request=Request(seat, position, f"let {name} undo? {sight}"))
    return session.announce(f"{name} asks to undo {_described(session, position)}", seat)


def answer_request(session: Session, seat: int, *, agreed: bool) -> None:
    if request := session.state.request:
        request = replace(request, agreed=(*request.agreed, seat))
        goes_on = agreed and session.must_agree(request)
        session.state = replace(session.state, request=request if goes_on else None)
        session.announce(f"{session.name(seat)} {'agrees to' if agreed else 'declines'} the undo", seat)
        if agreed and not goes_on:
            _go_back(session, request.seat, request.position)


def drop_request(session: Session) -> None:
    if request := session.state.request:
        session.state = replace(session.state, request=None)
        session.announce(f"{session.name(request.seat)}'s request to undo is withdrawn", request.seat)


def redo(session: Session, speaker: int | None) -> None:
    """One action of a player, with the bots' actions that followed it. A seat may redo only its own."""
    timeline = session.timeline
    if not timeline.undone or not (mark := timeline.undone[0].mark):
        raise Refused("there is nothing to redo")
    if speaker not in (None, mark.seat):
        raise Refused(f"the next action to redo is {session.name(mark.seat)}'s")
    first, *rest = timeline.undone
    timeline.cancel()
    session.announce(f"REDO: {session.name(mark.seat)} makes the same move again", mark.seat)
    for given in (first, *takewhile(lambda each: not each.mark or each.mark.by_bot, rest)):
        timeline.give(given.answer, given.mark)


def _likely_speaker(session: Session, command: Undo) -> int:
    """At the shared prompt, `undo` is for whoever acted last, and `undo turn` for whoever is asked.

    A pass that only let the active player go on is not what anyone means to take back.
    """
    asked, stage = session.waiting_for, session.inspector.stage
    if command.turn and asked and not session.is_bot(asked):
        return asked
    for at, mark in session.timeline.latest_marks():
        in_this_turn = mark.turn == stage.turn and asked == stage.active != mark.seat
        if not mark.by_bot and not (in_this_turn and session.game.answers[at] == Pass()):
            return mark.seat
    raise Refused("there is nothing to undo")


def _target(session: Session, seat: int, command: Undo) -> int:
    marks = ((at, mark) for at, mark in session.timeline.latest_marks() if not mark.by_bot)
    if command.turn is None:
        own = list(islice((at for at, mark in marks if mark.seat == seat), command.count))
        if len(own) < command.count:
            had = f"only {counted(len(own), 'action')}" if own else "nothing"
            raise Refused(f"{session.name(seat)} has {had} to undo")
        return own[-1]
    now = session.inspector.stage.turn
    turn = now if command.turn == "this" else command.turn
    since = [at for at, _ in takewhile(lambda each: each[1].turn >= turn, marks)]
    if not since:
        raise Refused(f"nobody has acted since turn {turn} began" if turn <= now else f"turn {turn} has not begun")
    return since[-1]


def _go_back(session: Session, seat: int, position: int) -> None:
    described = _described(session, position)
    session.timeline.undo(position)
    for each in session.seats:
        session.set_pace(each, plan=None, holding=False, away_since=None)
    session.announce(f"UNDO: {session.name(seat)} takes back {described}", seat)


def _described(session: Session, position: int) -> str:
    """In public words: how far back it goes, and the first thing that it would take away."""
    then, public = session.game.view(position=position), session.inspector.public_position
    when = f"turn {then.turn}, {then.step}" if then.turn else "the mulligans"
    if all(answer in (Pass(), Attacks()) for answer in session.game.answers[position:public]):
        return f"passing ({when})"
    if not (lines := [line for line in session.game.log(since=position) if not line.heading]):
        return f"a choice ({when})"
    return f'"{lines[0].text}"' + f" and {len(lines) - 1} more ({when})" * (len(lines) > 1)
