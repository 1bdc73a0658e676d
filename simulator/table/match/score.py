"""Where a match stands, and the opening of its next game."""

import random

from msgspec.structs import replace

from simulator.catalog.pool import card_pool
from simulator.decks.decklist import Decklist, Entry
from simulator.table.opening import Match, Opening, StoredDeck
from simulator.table.session import Session
from simulator.table.state import Side


def match_of(session: Session) -> Match:
    """With this game's result, once it has one."""
    match, outcome = session.opening.match, session.game.outcome
    assert match is not None
    return replace(match, winners=(*match.winners, outcome.winner)) if outcome else match


def game_number(session: Session) -> int:
    return len(match_of(session).winners) + (session.game.outcome is None)


def champion(session: Session) -> int | None:
    """A drawn game counts for nobody."""
    match = match_of(session)
    return next((seat for seat in session.seats if match.winners.count(seat) > match.best_of // 2), None)


def is_between_games(session: Session) -> bool:
    return session.game.outcome is not None and champion(session) is None


def chooser(session: Session) -> int:
    """103.1: the loser says who starts the next game. After a draw, whoever chose for that game does."""
    match = match_of(session)
    winner = next(filter(None, reversed(match.winners)), None)
    return session.others(winner)[0] if winner else match.first_chooser or session.game.view(position=0).active


def standing(session: Session) -> str:
    wins = {seat: match_of(session).winners.count(seat) for seat in session.seats}
    leader, (fewer, more) = max(wins, key=wins.__getitem__), sorted(wins.values())
    if more == fewer:
        return f"The match is level at {more}-{fewer}"
    return f"{session.name(leader)} {'wins' if champion(session) else 'leads'} the match {more}-{fewer}"


def next_opening(session: Session) -> Opening:
    """Its seed follows from this game's, so the match can be played again from the first."""
    opening, between, match = session.opening, session.state.between, match_of(session)
    assert between is not None
    decks = (
        replace(deck, cards=side.cards, sideboard=side.sideboard, companion=_companion(opening, deck, side, fewest))
        for deck, side, (fewest, _) in zip(opening.decks, between.sides, match.limits, strict=True)
    )
    return replace(
        opening,
        seed=str(random.Random(f"{opening.seed}/next game").getrandbits(128)),
        first=between.first,
        decks=tuple(decks),
        match=replace(match, first_chooser=match.first_chooser or session.game.view(position=0).active),
    )


def _companion(opening: Opening, deck: StoredDeck, side: Side, fewest: int) -> tuple[int, ...]:
    """103.2b: it stays while it is outside the deck, and the deck as sideboarded meets its condition."""
    if not deck.companion or sorted(side.cards) == sorted(deck.cards):
        return deck.companion
    from simulator.decks.legality.companions import why_not_a_companion  # Slow to import.

    (place,) = deck.companion
    if side.cards.count(place) > deck.cards.count(place) and place not in side.sideboard:
        return ()
    companion, *cards = (
        card_pool().find(opening.definitions[each].card["name"]) for each in (place, *side.cards, *deck.command_zone)
    )
    decklist = Decklist(deck.name, deck.name, tuple(Entry(1, card) for card in cards if card))
    return deck.companion if companion and all(cards) and not why_not_a_companion(companion, decklist, fewest) else ()
