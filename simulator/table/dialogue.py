"""What a typed line means, given who typed it and where."""

from simulator.commands import syntax as s
from simulator.commands.by_hand import TableCommand, parse_table_command, verb_of
from simulator.commands.parser import parse
from simulator.inputs.text import name_key
from simulator.protocol.answers import Concede, Refused
from simulator.protocol.decisions import Choose, Priority
from simulator.table import take_back
from simulator.table.by_hand import NAMES_HIDDEN_CARDS, give_command
from simulator.table.discretion import SharedPrompt
from simulator.table.help import help_text
from simulator.table.hints import give_hint
from simulator.table.inquiries import inquire
from simulator.table.moves import Moves
from simulator.table.pace import run_on
from simulator.table.response import NOT_TAKEN, Response, why_not_taken
from simulator.table.session import Session
from simulator.table.stops import change_stops, clear_yields

_CANCELLED = "Any cast or activation that was under way is cancelled."
_AGREEMENT = {"yes": True, "y": True, "no": False, "n": False}


class Dialogue:
    """The `typist` is the seat whose hand terminal a line came from, or None for the shared prompt.

    The `speaker` is the typist, or else the player whom the line names, as in `Ann: undo`.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._moves = Moves(session)
        self._shared = SharedPrompt(session, self._moves)

    def hear(self, line: str, typist: int | None) -> Response:
        """Carry out a line, or say why not and change nothing."""
        speaker, line = self._speaker(line, typist)
        self._shared.catch_up()
        try:
            with self._session.atomically():
                return self._obey(line, typist, speaker)
        except NOT_TAKEN as error:
            return Response(why_not_taken(error))
        finally:
            self._shared.catch_up()

    def _speaker(self, line: str, typist: int | None) -> tuple[int | None, str]:
        for seat in (typist,) if typist else self._session.seats:
            name = self._session.name(seat)
            *said, rest = line.split(":", name.count(":") + 1)
            if said and _key(":".join(said)) == _key(name):
                return seat, rest
        return typist, line

    def _obey(self, line: str, typist: int | None, speaker: int | None) -> Response:
        session, seat = self._session, speaker or self._session.waiting_for
        match command := parse(line):
            case s.Other("quit"):
                return Response(quit=True)
            case s.Other("help", topic):
                return Response(help_text(topic, manual=session.opening.manual))
            case s.Other("show" | "why" | "history" as verb, subject):
                return Response(inquire(session, typist, verb, subject))
            case _ if speaker and session.is_bot(speaker):
                raise Refused("a bot plays that seat")
            case s.Other("concede") if seat and session.game.decision:
                take_back.drop_request(session)
                session.timeline.cancel()
                session.choose(seat, Concede(seat))
                run_on(session)
            case _ if seat and session.state.request:
                self._answer_request(command, seat, speaker)
            case s.Undo(1, None) if seat and self._has_unfinished(seat, typist):
                return self._cancel(seat, typist)
            case s.Undo():
                take_back.undo(session, speaker, command)
            case s.Other("redo"):
                take_back.redo(session, speaker)
            case _ if seat is None or session.game.decision is None:
                raise Refused("the game is over: you can still undo, show, history or quit")
            case s.Other("cancel") if session.pace(seat).away_since is not None and not self._has_unfinished(
                seat, typist
            ):
                session.set_pace(seat, away_since=None)
                return Response(f"{session.name(seat)}'s stops apply again.", seat)
            case s.Other("cancel"):
                return self._cancel(seat, typist)
            case s.Other("stops", change):
                return Response(change_stops(session, seat, change), seat)
            case s.Other("yield", argument) if argument:
                return Response(clear_yields(session, seat, argument), seat)
            case _ if session.inspector.has_lost(seat):
                raise Refused(f"{session.name(seat)} has left the game")
            case _ if seat != session.waiting_for:
                raise Refused(f"it is {session.name(session.game.decision.seat)} who must act")
            case s.Other("hint"):
                return give_hint(session, seat, typist)
            case s.Pick() if by_hand := self._table_command(line, typist):
                return self._do_by_hand(by_hand, seat, typist)
            case _ if typist is None:
                return self._shared.move(seat, line)
            case _:
                self._shared.moved_elsewhere()
                return Response(self._moves.make(self._moves.read(seat, line)), seat)
        return Response(seat=seat)

    def _table_command(self, line: str, typist: int | None) -> TableCommand | None:
        """Where a question may be open, a line such as `Mana Leak` is an answer to it."""
        session, decision = self._session, self._session.game.decision
        casting = session.inspector.action_in_progress is not None
        if not verb_of(line) or (isinstance(decision, Choose) and not casting):
            return None
        try:
            return parse_table_command(line)
        except s.NotUnderstood:
            could_be_an_answer = casting if typist else self._shared.is_unfinished
            if could_be_an_answer or not (casting or isinstance(decision, Priority)):
                return None
            raise

    def _do_by_hand(self, command: TableCommand, seat: int, typist: int | None) -> Response:
        session = self._session
        if command.verb == "tap" and not session.game._manual:
            raise Refused("mana is paid for you as you cast; to tap by hand, use pay LAND or activate CARD")
        session.game._require_manual()
        try:
            with session.atomically():
                self._moves.cancel()
                seen = give_command(session, seat, command)
        except NOT_TAKEN as error:
            if typist or command.verb not in NAMES_HIDDEN_CARDS:
                raise
            return Response(
                f"Not done: {session.name(seat)}'s hand terminal has the reason.", seat, why_not_taken(error)
            )
        self._shared.finish()
        return Response(seat=seat, aside=seen)

    def _has_unfinished(self, seat: int, typist: int | None) -> bool:
        if seat != self._session.waiting_for:
            return False
        return self._moves.is_unfinished(seat) if typist else self._shared.is_unfinished

    def _cancel(self, seat: int, typist: int | None) -> Response:
        if seat == self._session.waiting_for:
            self._moves.cancel()
            if typist is None:
                self._shared.finish()
        return Response(_CANCELLED, seat)

    def _answer_request(self, command: s.Command, seat: int, speaker: int | None) -> None:
        session = self._session
        asked, request = session.waiting_for, session.state.request
        assert asked and request
        match command:
            case s.Other("cancel") if speaker in (None, request.seat):
                take_back.drop_request(session)
            case s.Pick([word]) if seat in session.must_agree(request) and word.lower() in _AGREEMENT:
                take_back.answer_request(session, seat, agreed=_AGREEMENT[word.lower()])
            case _:
                raise Refused(f"{session.name(asked)} must first say yes or no to the undo")


def _key(name: str) -> str:
    return name_key(name) or name.strip()
