"""Plays a journal's answers again, to go on with its game."""

from msgspec import Struct
from msgspec.structs import replace

from simulator.game.meaning import Meanings
from simulator.inputs.errors import InputError, Place
from simulator.protocol.answers import Refused
from simulator.table.journal.entries import Entry
from simulator.table.journal.file import Saved
from simulator.table.session import Session


class Restored(Struct, frozen=True):
    session: Session
    saved: Saved
    """The part of the journal that this release's rules agree with."""
    divergence: str | None = None
    """Where and why they part from the rest, if they do. The game must then go on in a copy."""


def restore(saved: Saved) -> Restored:
    chance = {label: outcome for entry in saved.entries for label, outcome in entry.chance.items()}
    try:
        session = Session(saved.opening, saved.opening.game(chance, Place(str(saved.path), 1)))
    except (ValueError, LookupError) as error:
        raise InputError(
            f"the journal is damaged: its game can't be set up ({error})", saved.place(-1)
        ) from None
    meanings = Meanings(session.game)
    for index, entry in enumerate(saved.entries):
        session.timeline.begin()
        try:
            _replay(session, meanings, entry)
        except Refused as refusal:
            session.timeline.abort()
            stage = session.inspector.stage
            where = f"{saved.place(index)}, in turn {stage.turn} ({stage.step})"
            agreed = replace(saved, entries=saved.entries[:index], torn=False)
            return Restored(session, agreed, f"{where}: the rules now play this differently: {refusal}")
    session.timeline.begin()
    return Restored(session, saved)


def _replay(session: Session, meanings: Meanings, entry: Entry) -> None:
    timeline = session.timeline
    if not 0 <= entry.back <= len(timeline.given):
        raise Refused("there is not so much to take back")
    if entry.undo:
        timeline.undo(len(timeline.given) - entry.back)
    elif entry.back:
        timeline.rewind(len(timeline.given) - entry.back)
    for stored in entry.answers:
        timeline.give(meanings.decode(stored.answer), stored.begins)
    if meanings.fingerprint() != entry.facts:
        raise Refused("the table comes out otherwise than it was shown")
    session.state = entry.state
