"""What players type between two games. Only a seat's own hand terminal learns anything of its cards."""

import re
from collections import Counter
from functools import partial

from msgspec.structs import replace

from simulator.commands.parser import split_list
from simulator.commands.syntax import NotUnderstood
from simulator.inputs.errors import did_you_mean
from simulator.inputs.text import name_key
from simulator.protocol.answers import Refused
from simulator.table.dialogue import Dialogue
from simulator.table.match.score import chooser, is_between_games, match_of
from simulator.table.response import Response
from simulator.table.session import Session
from simulator.table.state import Between, Side

_STARTS = {"play": True, "draw": False}
_OF_THE_GAME = ("quit", "exit", "help", "?", "show", "why", "history", "undo", "u", "stops")


def as_registered(session: Session) -> Between:
    """A bot changes nothing, and chooses to play first."""
    decks = zip(session.seats, session.opening.decks, strict=True)
    sides = tuple(Side(deck.cards, deck.sideboard, ready=session.is_bot(seat)) for seat, deck in decks)
    return Between(sides, chooser(session) if session.is_bot(chooser(session)) else None)


def not_ready(session: Session) -> list[int]:
    """Who is sideboarding now, the loser first."""
    between = session.state.between
    if between is None or session.state.request or not is_between_games(session):
        return []
    loser = chooser(session)
    return [seat for seat in (loser, *session.others(loser)) if not between.sides[seat - 1].ready]


def when_done(session: Session, seat: int) -> str:
    return "play (go first) | draw (go second)" if seat == chooser(session) else "ready"


def commands_for(session: Session, seat: int) -> str:
    return f"in 2 CARD; CARD | out 2 CARD; CARD | reset | when done: {when_done(session, seat)}"


def sheet(session: Session, seat: int) -> str:
    """A seat's two lists, and what it has changed."""
    side, before = _side(session, seat), Counter(session.opening.decks[seat - 1].cards)
    name = partial(_name, session)
    rows = {f"Deck ({len(side.cards)})": Counter(side.cards)}
    rows[f"Sideboard ({len(side.sideboard)})"] = Counter(side.sideboard)
    rows |= {"In": Counter(side.cards) - before, "Out": before - Counter(side.cards)}
    lines = [
        f"{title}: {'; '.join(f'{cards[card]} {name(card)}' for card in sorted(cards, key=name))}"
        for title, cards in rows.items()
        if cards
    ]
    return "\n".join(lines + ["You are ready. `in` or `out` takes that back."] * side.ready)


class MatchDialogue(Dialogue):
    def _obey(self, line: str, typist: int | None, speaker: int | None) -> Response:
        session = self._session
        word, _, rest = " ".join(line.split()).partition(" ")
        word = word.lower()
        if not not_ready(session) or word in _OF_THE_GAME:
            return super()._obey(line, typist, speaker)
        if speaker and session.is_bot(speaker):
            raise Refused("a bot plays that seat")
        if word in ("ready", *_STARTS) and not rest:
            return self._be_ready(word, speaker, typist)
        if typist is None:
            raise Refused("sideboard in your hand terminal, then type ready, play or draw")
        if word in ("in", "out") and rest:
            _swap(session, typist, split_list(re.sub(r"(?i)\b([0-9]+)x ", r"\1 ", rest)), bring_in=word == "in")
        elif word == "reset" and not rest:
            _set_side(session, typist, as_registered(session).sides[typist - 1])
        elif word in ("", "sideboard"):
            return Response(sheet(session, typist), typist)
        else:
            raise NotUnderstood(f"between games: {commands_for(session, typist)}")
        return Response(seat=typist)

    def _be_ready(self, word: str, speaker: int | None, typist: int | None) -> Response:
        session, loser = self._session, chooser(self._session)
        others = [seat for seat in not_ready(session) if seat != loser]
        seat = speaker or (others[0] if word == "ready" and others else loser)
        if (word in _STARTS) != (seat == loser):
            raise Refused(f"{session.name(loser)} chooses who starts, with play or draw; the other types ready")
        side, (fewest, most_beside) = _side(session, seat), match_of(session).limits[seat - 1]
        if len(side.cards) < fewest or len(side.sideboard) > most_beside:
            reason = f"your deck has {len(side.cards)} cards, and needs at least {fewest}"
            if len(side.cards) >= fewest:
                reason = f"your sideboard has {len(side.sideboard)} cards, and may have {most_beside}"
            if typist:
                raise Refused(reason)
            return Response(f"Not done: {session.name(seat)}'s hand terminal has the reason.", seat, reason)
        _set_side(session, seat, replace(side, ready=True))
        if word in _STARTS and (between := session.state.between):
            first = seat if _STARTS[word] else session.others(seat)[0]
            session.state = replace(session.state, between=replace(between, first=first))
        session.announce(f"{session.name(seat)} is ready", seat)  # Who starts would help the other to sideboard.
        return Response(seat=seat)


def _swap(session: Session, seat: int, names: tuple[str, ...], *, bring_in: bool) -> None:
    side = _side(session, seat)
    cards, sideboard = list(side.cards), list(side.sideboard)
    source, target, where = (sideboard, cards, "sideboard") if bring_in else (cards, sideboard, "deck")
    for card, count in Counter(_find(session, name, source, where) for name in names).items():
        if count > source.count(card):
            raise Refused(f"your {where} has only {source.count(card)} {_name(session, card)}")
        for _ in range(count):
            source.remove(card)
            target.append(card)
    _set_side(session, seat, Side(tuple(cards), tuple(sideboard)))


def _find(session: Session, name: str, cards: list[int], where: str) -> int:
    key, names = name_key(name), {card: _name(session, card) for card in cards}
    fitting = [card for card in names if name_key(names[card]) == key]
    fitting = fitting or [card for card in names if key and f" {key}" in f" {name_key(names[card])}"]
    if not fitting:
        raise NotUnderstood(f"nothing in your {where} is called {name!r}{did_you_mean(name, names.values())}")
    if fitting[1:]:
        raise NotUnderstood(f"{name!r} could be: {'; '.join(names[card] for card in fitting)}")
    return fitting[0]


def _name(session: Session, card: int) -> str:
    return str(session.opening.definitions[card].card["name"])


def _side(session: Session, seat: int) -> Side:
    assert session.state.between is not None
    return session.state.between.sides[seat - 1]


def _set_side(session: Session, seat: int, side: Side) -> None:
    between = session.state.between
    assert between is not None
    sides = tuple(side if each == seat else old for each, old in enumerate(between.sides, start=1))
    session.state = replace(session.state, between=replace(between, sides=sides))
