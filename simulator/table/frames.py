"""Builds what each screen is sent."""

from simulator.protocol.answers import Activate, Cast, PlayLand
from simulator.protocol.frames import Playable, Question, SeatFrame, TableFrame
from simulator.protocol.views import LogLine, View
from simulator.table.asking import public_question, question
from simulator.table.session import Session
from simulator.table.stops import describe


def table_frame(session: Session, log: tuple[LogLine, ...] = ()) -> TableFrame:
    view = session.game.view()
    asked = public_question(session, view)
    return TableFrame(
        view=view, waiting_for=session.waiting_for, task=asked.text if asked else result(view), log=log
    )


def result(view: View) -> str:
    assert view.outcome is not None
    winner = view.outcome.winner
    return f"{f'{view.player(winner).name} wins' if winner else 'the game is a draw'}: {view.outcome.reason}"


def seat_frame(session: Session, seat: int, log: tuple[LogLine, ...] = ()) -> SeatFrame:
    view, inspector = session.game.view(seat), session.inspector
    # Another player's half-made cast is on the stack, and must not show in what this seat can't do.
    with inspector.as_seen_by(seat):
        hand = []
        for number, card in session.private_numbers(seat, view.player(seat).hand).items():
            action = PlayLand(card.id) if "Land" in card.types else Cast(card.id)
            hand.append(Playable(number, card, inspector.why_not(seat, action) or ""))
        abilities = []
        for card in view.player(seat).battlefield:
            printed = inspector.abilities(card.id)
            for index, (text, is_mana_ability) in enumerate(printed, start=1):
                if not is_mana_ability:
                    label = f"{card.handle} #{index}" if len(printed) > 1 else card.handle
                    abilities.append(
                        Playable(label, card, inspector.why_not(seat, Activate(card.id, index)) or "", text)
                    )
    return SeatFrame(
        seat=seat,
        view=view,
        waiting_for=session.waiting_for,
        hand=tuple(hand),
        abilities=tuple(abilities),
        question=_question_for(session, seat, view),
        stops=describe(session.pace(seat)),
        log=log,
    )


def _question_for(session: Session, seat: int, view: View) -> Question | None:
    decision = session.game.decision
    if session.waiting_for != seat:
        return None
    return (
        public_question(session, view)
        if session.state.request or decision is None
        else question(session, decision, view)
    )
