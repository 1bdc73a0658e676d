"""Builds what each screen is sent."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from simulator.game.inspector import Inspector
from simulator.protocol.answers import Activate, Cast, PlayLand
from simulator.protocol.frames import Playable, Question, SeatFrame, TableFrame
from simulator.protocol.views import CardView, LogLine, View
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
    cards = session.numbered_hand(seat)
    # Another player's half-made cast is on the stack, and must not show in what this seat can't do.
    with inspector.as_seen_by(seat):
        hand = tuple(_in_hand(inspector, seat, number, card) for number, card in cards.items())
        abilities = tuple(
            ability for card in view.player(seat).battlefield for ability in _abilities(inspector, seat, card)
        )
    return SeatFrame(
        seat=seat,
        view=view,
        waiting_for=session.waiting_for,
        hand=hand,
        abilities=abilities,
        question=_question_for(session, seat),
        stops=describe(session.pace(seat)),
        log=log,
    )


def _in_hand(inspector: Inspector, seat: int, number: str, card: CardView) -> Playable:
    action = PlayLand(card.id) if "Land" in card.types else Cast(card.id)
    return Playable(number, card, inspector.why_not(seat, action) or "")


def _abilities(inspector: Inspector, seat: int, permanent: CardView) -> Iterator[Playable]:
    abilities = inspector.abilities(permanent.id)
    for number, (text, is_mana_ability) in enumerate(abilities, start=1):
        if not is_mana_ability:
            label = f"{permanent.handle} #{number}" if len(abilities) > 1 else permanent.handle
            yield Playable(label, permanent, inspector.why_not(seat, Activate(permanent.id, number)) or "", text)


def _question_for(session: Session, seat: int) -> Question | None:
    decision = session.game.decision
    if session.waiting_for != seat:
        return None
    return question(session, decision) if decision and not session.state.request else public_question(session)
