"""The table takes typed lines from every prompt, and keeps every screen up to date."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from simulator.bots import make_bot
from simulator.commands.syntax import NotUnderstood
from simulator.inputs.errors import Place
from simulator.inputs.text import plain_lines
from simulator.language.english.words import listed
from simulator.protocol.answers import Activate, Refused
from simulator.protocol.decisions import Choose
from simulator.protocol.frames import Screens
from simulator.table.asking import in_one_line, public_question, question
from simulator.table.dialogue import Dialogue, Heard, Unsettled
from simulator.table.frames import result
from simulator.table.journal.file import Saved
from simulator.table.journal.restoring import Restored
from simulator.table.opening import Opening
from simulator.table.pace import run_on
from simulator.table.publisher import Publisher
from simulator.table.reports import write_report
from simulator.table.session import Session


class Prompt(Struct, frozen=True):
    """What the shared prompt says. All of it is public."""

    seat: int | None
    name: str
    task: str
    hint: str


class Reply(Struct, frozen=True):
    text: str = ""
    quit: bool = False


class Table:
    def __init__(self, start: Opening | Restored) -> None:
        self._earlier: Saved | None
        if isinstance(start, Restored):
            self.session, self._earlier = start.session, start.saved
        else:
            self.session, self._earlier = Session(start, start.game({}, Place("the opening"))), None
        self.names = self.session.opening.names
        self.human_seats = tuple(seat for seat in self.session.seats if not self.session.is_bot(seat))
        self.coach: Callable[[Session], None] | None = None
        """Called before each change is published. It may announce things."""
        self._dialogue = Dialogue(self.session)
        self._hushed = False
        """Whether the shared prompt kept quiet about a line, as it will about its follow-ups."""

    def open(self, screens: Screens, journal: Path | None) -> None:
        session = self.session
        self._screens, self._journal = screens, journal
        self._publisher = Publisher(session, screens, journal, self._earlier)
        if self._earlier and self._earlier.entries:
            session.announce("The game goes on from where it was left")
        else:
            for seat in session.seats if session.opening.position else ():
                session.set_pace(seat, holding=seat == session.waiting_for)
            run_on(session)
        self._publish()
        for seat in self.human_seats:
            if session.pace(seat).skip_when_tapped_out and (free := session.inspector.free_instants(seat)):
                screens.tell(
                    seat,
                    f"You can cast {listed(free)} with no mana. To be asked even then: stops tapped-out on",
                )
        self._let_bots_play()

    def close(self) -> None:
        self._publisher.close()

    @property
    def prompt(self) -> Prompt:
        seat, view = self.session.waiting_for, self.session.game.view()
        asked = public_question(self.session, view)
        if seat is None or asked is None:
            return Prompt(None, "", result(view), "undo | show | history | quit")
        hint = f"{in_one_line(asked.menu)}\n{asked.hint}" if asked.menu else asked.hint
        return Prompt(seat, self.session.name(seat), asked.text, hint)

    def completions(self, seat: int | None) -> list[str]:
        view, decision = self.session.game.view(seat), self.session.game.decision
        names = {*self.names, *(word for card in view.cards() for word in (card.name, card.handle))}
        if isinstance(decision, Choose) and decision.seat == seat:
            names.update(option.label for option in decision.options)
        return sorted(names - {""})

    def submit(self, line: str, seat: int | None = None) -> Reply:
        """A line from a seat's hand terminal, or from the shared prompt, where the reply is public."""
        session, heard, before = self.session, Heard(seat, self._hushed and seat is None), self.session.state
        if seat is None and self._hushed and not line.strip():
            return self._hush(session.waiting_for, "")
        try:
            text = self._dialogue.hear(line, heard)
            failed = False
        except Exception as error:
            session.timeline.abort()
            session.state = before
            session.notices.clear()
            text, failed = self._explain(error, seat, line), True
        if session.timeline.changed or session.notices or session.state != before:
            self._publish(heard.seat)
            self._let_bots_play()
        text = plain_lines(text)
        if seat is not None:
            if text:
                self._screens.tell(seat, text)
            return Reply(quit=heard.quit)
        return self._public_reply(text, heard, failed=failed)

    def _public_reply(self, text: str, heard: Heard, *, failed: bool) -> Reply:
        """A refused cast and one that asks a question get the same words, so neither gives a card away."""
        session = self.session
        started = session.inspector.action_in_progress
        hidden_cast = started is not None and not isinstance(session.game.answers[started], Activate)
        if heard.acted and ((failed and (heard.secret or self._hushed)) or (hidden_cast and not failed)):
            return self._hush(heard.seat, text)
        if heard.acted or heard.cancelled:
            self._hushed = False
        if heard.acted and not failed and started is not None and (decision := session.game.decision):
            asked = question(session, decision, session.game.view(decision.seat))
            if isinstance(decision, Choose) and decision.private:
                return self._hush(heard.seat, "")
            text = plain_lines("\n".join(filter(None, (asked.text, in_one_line(asked.menu), asked.hint))))
        return Reply(text, heard.quit)

    def _hush(self, seat: int | None, text: str) -> Reply:
        assert seat is not None
        if text:
            self._screens.tell(seat, text)
        self._hushed = True
        return Reply(f"Not done: {self.session.name(seat)}'s hand terminal has the reason, or a question.")

    def _explain(self, error: Exception, typist: int | None, line: str) -> str:
        if isinstance(error, Unsettled):
            return str(error)
        if isinstance(error, Refused | NotUnderstood):
            return f"{'Refused' if isinstance(error, Refused) else 'Not understood'}: {error}"
        if self._journal is None:
            raise error
        report = write_report(self._journal, typist, line, error)
        return f"Internal error. Nothing changed, so you can go on. See {report.name} in the game's folder."

    def _publish(self, mover: int | None = None) -> None:
        if self.coach:
            self.coach(self.session)
        if self._publisher.publish(mover):
            self._hushed = False
            self._dialogue.forget_doubt()

    def _let_bots_play(self) -> None:
        session = self.session
        while (
            (decision := session.game.decision)
            and session.is_bot(decision.seat)
            and not session.state.request
        ):
            seat, before = decision.seat, session.state
            bot = make_bot(session.opening.bots[seat], f"{session.opening.seed}/bot {session.game.position}")
            try:
                session.set_pace(seat, holding=False)
                session.choose(seat, bot.decide(decision, partial(session.game.view, seat)))
                run_on(session)
            except Exception as error:
                session.timeline.abort()
                session.state = before
                session.announce(
                    self._explain(RuntimeError(error) if isinstance(error, Refused) else error, None, "")
                )
                self._publish()
                return
            self._publish(seat)
