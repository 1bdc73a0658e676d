"""Reads the lines of the player who must act, and asks which card they mean where a name leaves doubt."""

from msgspec import Struct
from msgspec.structs import replace

from simulator.commands import syntax as s
from simulator.commands.actions import FROM_HAND, card_name
from simulator.commands.parser import parse
from simulator.commands.shorthand import parse_keyword, parse_label
from simulator.commands.using import ActionRefused
from simulator.protocol.answers import Activate, Cast, Refused
from simulator.protocol.decisions import Choose, DeclareAttackers, DeclareBlockers, Priority
from simulator.table.acting import Acting
from simulator.table.asking_combat import least_block
from simulator.table.naming import Ambiguous, named, public_things
from simulator.table.offers import TOP, hint
from simulator.table.response import Unsettled
from simulator.table.session import Session


class Move(Struct, frozen=True):
    seat: int
    command: s.Command
    abandons: bool = False
    """Whether it first drops the cast or activation that is under way."""
    settled: tuple[int, ...] = ()
    """What its player meant by each name that they have been asked about."""


class _Doubt(Struct, frozen=True):
    """A move that waits for its player to say which card they meant."""

    move: Move
    menu: dict[str, int]
    deals: tuple[int, ...]
    """It lapses with the frame that it was asked under."""


class Moves:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._doubt: _Doubt | None = None

    def is_unfinished(self, seat: int) -> bool:
        return self._session.inspector.action_in_progress is not None or self._open_doubt(seat) is not None

    def cancel(self) -> None:
        self._doubt = None
        self._session.timeline.cancel()

    def read(self, seat: int, line: str, *, afresh: bool = False) -> Move:
        """`afresh` reads it as though no move were unfinished."""
        command, word = parse(line), line.strip().lower()
        if not afresh and (doubt := self._open_doubt(seat)):
            if word in doubt.menu:
                return replace(doubt.move, settled=(*doubt.move.settled, doubt.menu[word]))
            if not word or word.isdecimal():
                return doubt.move  # Which asks again.
        under_way = self._session.inspector.action_in_progress is not None
        if under_way and not afresh and (isinstance(command, s.Pick) or not word):
            return Move(seat, command)
        if isinstance(command, s.Pick) and not command.verb:
            command = self._with_its_verb(seat, line, at_priority=under_way) or command
        return Move(seat, command, abandons=under_way)

    def is_secret(self, move: Move) -> bool:
        """Whether the line may be about a hidden card. Only what was typed, and public facts, decide."""
        use, view = move.command, self._session.view()
        if not isinstance(use, s.Use) or use.verb != "activate" or not FROM_HAND.isdisjoint(use.options):
            return isinstance(use, s.Use)
        name = card_name(use)
        fitting = [thing.card for thing in named(name, list(public_things(view)), view, move.seat) if thing.card]
        in_sight = (card.handle == name.lower() or card in view.player(move.seat).battlefield for card in fitting)
        return not any(in_sight) or any(card.face_down for card in fitting)

    def make(self, move: Move) -> str:
        """Returns a remark, if the move stopped short. After an exception, the caller rolls back."""
        if move.abandons:
            self._session.timeline.cancel()
        try:
            return Acting(self._session, move.seat, move.settled).perform(move.command)
        except Ambiguous as ambiguity:
            raise self._ask_which(move, ambiguity) from None
        except ActionRefused as refusal:
            return self._in_another_way(move, refusal)
        except Refused as refusal:
            decision = self._session.game.decision
            if isinstance(decision, DeclareBlockers) and decision.usual.pairs:
                raise Refused(f"{refusal}\nThis would do: {least_block(decision, self._session.view())}") from None
            raise

    def _in_another_way(self, move: Move, refusal: ActionRefused) -> str:
        """Outside the hand, `with flashback` and its like go without saying. Other ways are only pointed out."""
        session, use, action = self._session, move.command, refusal.action
        if not (isinstance(use, s.Use) and use.times == 1 and self.is_secret(move)):
            raise refusal
        card = action.source if isinstance(action, Activate) else action.card
        if (
            isinstance(action, Cast)
            and not use.options
            and card in session.inspector.usable_outside_the_hand(move.seat)
        ):
            plays = session.inspector.plays(move.seat, card)
            ways = [each.options for each in plays if isinstance(each, Cast) and each.face == action.face]
            if needed := next((way for way in ways if all(set(way) <= set(other) for other in ways)), None):
                return self.make(replace(move, command=replace(use, options=needed), abandons=False))
            if not plays and (reason := session.inspector.why_unplayable(move.seat, card)):
                raise Refused(reason + hint(session, move.seat, card))
        raise Refused(f"{refusal}{hint(session, move.seat, card)}")

    def _with_its_verb(self, seat: int, line: str, *, at_priority: bool) -> s.Command | None:
        """The verb can be left out where only one makes sense."""
        decision = self._session.game.decision
        if at_priority or isinstance(decision, Priority):
            view = self._session.view()
            permanents = {card.handle for card in view.player(seat).battlefield}
            elsewhere = {card.handle for p in view.players for card in (*p.graveyard, *p.exile, *p.command)}
            return parse_keyword(line) or parse_label(line, permanents, {TOP, *elsewhere})
        if isinstance(decision, DeclareAttackers | DeclareBlockers):
            return parse(f"{'attack' if isinstance(decision, DeclareAttackers) else 'block'} {line}")
        return None

    def _open_doubt(self, seat: int) -> _Doubt | None:
        doubt, deals = self._doubt, self._session.state.deals
        return doubt if doubt and doubt.move.seat == seat and doubt.deals[seat - 1] == deals[seat - 1] else None

    def _ask_which(self, move: Move, ambiguity: Ambiguous) -> Unsettled:
        session, decision = self._session, self._session.game.decision
        if self.is_secret(move) or (isinstance(decision, Choose) and decision.private):
            numbered = session.private_numbers(move.seat, ambiguity.fitting)
        else:
            numbered = {str(number): thing for number, thing in enumerate(ambiguity.fitting, start=1)}
        menu = {number: thing.id for number, thing in numbered.items()}
        menu |= {thing.card.handle: thing.id for thing in ambiguity.fitting if thing.card and thing.card.handle}
        menu |= {thing.name.lower(): thing.id for thing in ambiguity.fitting if thing.id in session.seats}
        self._doubt = _Doubt(move, menu, session.state.deals)
        lines = (f"  {number}  {thing.label(ambiguity.view)}" for number, thing in numbered.items())
        return Unsettled("\n".join([f"{ambiguity} Type its number, or cancel.", *lines]))
