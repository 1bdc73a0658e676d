"""Between games, the frames say who is still sideboarding, so the curtains work as they do in a game."""

from msgspec.structs import replace

from simulator.protocol.frames import Question, SeatFrame, TableFrame
from simulator.protocol.views import LogLine
from simulator.table.match.score import game_number
from simulator.table.match.sideboarding import commands_for, not_ready
from simulator.table.publisher import Publisher
from simulator.table.session import Session


def sideboarding_task(session: Session) -> str:
    return f"sideboard for game {game_number(session) + 1}"


class MatchPublisher(Publisher):
    def _table_frame(self, log: tuple[LogLine, ...]) -> TableFrame:
        frame, awaited = super()._table_frame(log), not_ready(self._session)
        return replace(frame, waiting_for=awaited[0], task=sideboarding_task(self._session)) if awaited else frame

    def _seat_frame(self, seat: int, log: tuple[LogLine, ...]) -> SeatFrame:
        session, frame = self._session, super()._seat_frame(seat, log)
        if not (awaited := not_ready(session)):
            return frame
        asked = Question(sideboarding_task(session), commands_for(session, seat)) if seat in awaited else None
        return replace(frame, waiting_for=awaited[0], hand=(), ways=(), abilities=(), question=asked)
