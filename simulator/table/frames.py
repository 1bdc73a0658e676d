"""Builds what each screen is sent."""

from itertools import count

from msgspec.structs import replace

from simulator.protocol.decisions import Priority
from simulator.protocol.frames import Question, SeatFrame, TableFrame
from simulator.protocol.views import LogLine, View
from simulator.table import offers
from simulator.table.asking import public_question, question
from simulator.table.session import Session
from simulator.table.stops import describe


def table_frame(session: Session, log: tuple[LogLine, ...] = ()) -> TableFrame:
    view, asked = _with_hidden_cards_renumbered(session.view()), public_question(session)
    return TableFrame(view=view, waiting_for=session.waiting_for, task=asked.text if asked else result(view), log=log)


def _with_hidden_cards_renumbered(view: View) -> View:
    """A revealed card's own ID would tell when it was drawn, or its place in the decklist."""
    ids = count(-1, -1)
    players = (
        replace(
            player,
            hand=tuple(replace(card, id=next(ids)) for card in player.hand),
            library=tuple((place, replace(card, id=next(ids))) for place, card in player.library),
        )
        for player in view.players
    )
    return replace(view, players=tuple(players))


def result(view: View) -> str:
    assert view.outcome is not None
    winner = view.outcome.winner
    return f"{f'{view.player(winner).name} wins' if winner else 'the game is a draw'}: {view.outcome.reason}"


def seat_frame(session: Session, seat: int, log: tuple[LogLine, ...] = ()) -> SeatFrame:
    view, inspector = session.view(seat), session.inspector
    # Another player's half-made cast is on the stack, and must not show in what this seat can't do.
    with inspector.as_seen_by(seat):
        hand, ways = tuple(offers.in_hand(session, seat)), tuple(offers.other_ways(session, seat))
        abilities = tuple(offers.abilities(session, seat))
    return SeatFrame(
        seat=seat,
        view=view,
        waiting_for=session.waiting_for,
        hand=hand,
        abilities=abilities,
        ways=ways,
        question=_question_for(session, seat),
        stops=describe(session.pace(seat)),
        log=log,
    )


def _question_for(session: Session, seat: int) -> Question | None:
    decision = session.game.decision
    if session.waiting_for != seat:
        return None
    if not decision or session.state.request:
        return public_question(session)
    return replace(question(session, decision), bars_plays=not isinstance(decision, Priority))
