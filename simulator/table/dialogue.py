"""What a typed line means, given who typed it and where."""

from msgspec import Struct

from simulator.commands import syntax as s
from simulator.commands.parser import parse
from simulator.inputs.text import name_key
from simulator.protocol.answers import Concede, Refused
from simulator.protocol.decisions import Choose, Priority
from simulator.table import take_back
from simulator.table.acting import Acting, shorthand
from simulator.table.help import help_text
from simulator.table.inquiries import inquire
from simulator.table.naming import Ambiguous
from simulator.table.session import Session
from simulator.table.stops import change_stops

_WITHOUT_ARGUMENT = ("end", "cancel", "redo", "concede", "quit")


class Heard(Struct):
    """One line, as it is dealt with."""

    typist: int | None
    """The seat whose hand terminal it came from, or None for the shared prompt."""
    after_a_hush: bool = False
    """Whether the shared prompt has just kept quiet about a line, which may or may not have begun a cast."""
    seat: int | None = None
    """Whom it speaks for."""
    acted: bool = False
    """Whether it tried to move the game on."""
    cancelled: bool = False
    secret: bool = False
    """Whether a refusal or a question about it could give away a hidden card."""
    quit: bool = False


class _Doubt(Struct, frozen=True):
    """A line that waits for its player to say which card they meant."""

    seat: int
    command: s.Command
    settled: tuple[int, ...]
    menu: dict[str, int]
    secret: bool


class Dialogue:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._doubt: _Doubt | None = None

    def forget_doubt(self) -> None:
        self._doubt = None

    def hear(self, line: str, heard: Heard) -> str:
        """Carry out a line and return the reply. After `Refused` or `NotUnderstood` the caller aborts."""
        session = self._session
        speaker, line = self._speaker(line, heard.typist)
        seat = heard.seat = speaker or session.waiting_for
        command = parse(line)
        if isinstance(command, s.Other):
            if command.argument and command.verb in _WITHOUT_ARGUMENT:
                raise s.NotUnderstood(f"nothing can follow {command.verb}")
            if command.verb in ("help", "quit", "show", "why", "history"):
                heard.quit = command.verb == "quit"
                return self._inform(command, heard.typist)
        if speaker and session.is_bot(speaker):
            raise Refused("a bot plays that seat")
        if session.state.request and seat:
            return self._answer_request(command, seat, speaker)
        match command:
            case s.Undo():
                return self._undo(command, heard, speaker)
            case s.Other("redo"):
                take_back.redo(session, heard.typist)
            case _ if seat is None or session.game.decision is None:
                raise Refused("the game is over: you can still undo, show, history or quit")
            case s.Other("cancel"):
                self._doubt, heard.cancelled = None, True
                take_back.cancel(session, seat)
                return "Nothing is being cast or activated now."
            case s.Other("stops", argument):
                return change_stops(session, seat, argument)
            case s.Other("yield", "none"):
                session.set_pace(seat, yields=())
                return f"{session.name(seat)} yields to nothing."
            case s.Other("yield", argument) if argument:
                raise s.NotUnderstood("expected: yield, or yield none")
            case s.Other("concede"):
                take_back.cancel(session, session.game.decision.seat)
                session.choose(seat, Concede(seat))
            case _ if seat != session.waiting_for:
                raise Refused(f"it is {session.name(session.game.decision.seat)} who must act")
            case _:
                return self._act(command, line, heard, seat)
        return ""

    def _speaker(self, line: str, typist: int | None) -> tuple[int | None, str]:
        """At the shared prompt, `Ann: undo` says who is typing."""
        name, colon, rest = line.partition(":")
        for seat in self._session.seats:
            if colon and name_key(name) == name_key(self._session.name(seat)) and typist in (None, seat):
                return seat, rest
        return typist, line

    def _inform(self, command: s.Other, viewer: int | None) -> str:
        if command.verb == "quit":
            return ""
        if command.verb == "help":
            return help_text(command.argument)
        with self._session.inspector.as_seen_by(viewer):
            return inquire(self._session, viewer, command.verb, command.argument)

    def _answer_request(self, command: s.Command, seat: int, speaker: int | None) -> str:
        session, request = self._session, self._session.state.request
        assert request is not None
        word = command.items[0].lower() if isinstance(command, s.Pick) and len(command.items) == 1 else ""
        if command == s.Other("cancel") and speaker in (None, request.seat):
            take_back.settle_request(session, request.seat, agreed=False)
        elif seat != request.seat and word in ("yes", "y", "no", "n"):
            take_back.settle_request(session, seat, agreed=word.startswith("y"))
        else:
            raise Refused(
                f"{session.name(session.others(request.seat)[0])} must first say yes or no to the undo"
            )
        return ""

    def _undo(self, command: s.Undo, heard: Heard, speaker: int | None) -> str:
        """Unless it says whose, a plain `undo` at the shared prompt is for whoever acted last."""
        session, self._doubt = self._session, None
        if (
            command == s.Undo()
            and heard.seat
            and (take_back.cancel(session, heard.seat) or heard.after_a_hush)
        ):
            heard.cancelled = True
            return "Nothing is being cast or activated now."
        last = take_back.last_human_mover(session)
        seat = speaker or (heard.seat if command.turn and heard.seat else last)
        if seat is None:
            raise Refused("there is nothing to undo")
        take_back.undo(session, seat, command)
        return ""

    def _act(self, command: s.Command, line: str, heard: Heard, seat: int) -> str:
        session, decision = self._session, self._session.game.decision
        doubt, settled, heard.acted = self._doubt, tuple[int, ...](), True
        if doubt and doubt.seat == seat and line.strip().lower() in doubt.menu:
            command, settled = doubt.command, (*doubt.settled, doubt.menu[line.strip().lower()])
        elif doubt and not line.strip():
            heard.secret = doubt.secret
            raise s.NotUnderstood("type one of the numbers, or another command")
        elif isinstance(command, s.Pick) and isinstance(decision, Priority):
            command = shorthand(line) or self._activation(line, seat) or command
        self._doubt = None
        from_hand = isinstance(command, s.Use) and command.verb != "activate"
        heard.secret = from_hand or (isinstance(decision, Choose) and decision.private)
        try:
            Acting(session, seat, settled).perform(command)
        except Ambiguous as ambiguity:
            fitting = ambiguity.fitting
            menu = (
                session.private_numbers(seat, fitting)
                if heard.secret
                else {str(n): f for n, f in enumerate(fitting, 1)}
            )
            handles = {text.partition(" ")[0]: id for id, text in fitting if text[1:2].isdigit()}
            ids = {number: id for number, (id, _) in menu.items()} | handles
            self._doubt = _Doubt(seat, command, settled, ids, heard.secret)
            raise Unsettled(
                "\n".join([str(ambiguity), *(f"  {n}  {text}" for n, (_, text) in menu.items())])
            ) from None
        return ""

    def _activation(self, line: str, seat: int) -> s.Command | None:
        """A handle of one's own, as the hand terminal lists it, is short for `activate`."""
        handle, _, rest = line.strip().partition(" ")
        if not any(
            card.handle == handle.lower() for card in self._session.game.view().player(seat).battlefield
        ):
            return None
        ability, _, after = rest.partition(" ")
        ability, rest = (ability, after) if ability.startswith("#") else ("", rest)
        arrow = (
            ""
            if not rest or rest.startswith("->") or (rest[0] == "x" and rest[1:2] in "=0123456789")
            else "->"
        )
        return parse(f"activate {handle} {ability} {arrow} {rest}")


class Unsettled(Exception):
    """Not a refusal, but a question about the line."""
