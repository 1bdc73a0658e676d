"""What an exported scenario does not carry, in words for the user."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from simulator.catalog.library import card_library
from simulator.game.origins import commanders_cast, origin
from simulator.inputs.errors import InputError
from simulator.language.english.words import listed
from simulator.protocol.views import CardView, View
from simulator.table.session import Session

NEVER_CARRIED = "what happened earlier (such as a land played this turn), and which hidden cards each player has seen"


def left_out(session: Session, view: View) -> list[str]:
    return [*_effects_left_out(view), *_hidden_state(session, view), *_copies(session, view), *_changed_cards(session)]


def _effects_left_out(view: View) -> Iterator[str]:
    if spells := [card.name for card in view.stack if card.types]:
        yield f"the stack: {_tally(spells)} went back to hand, with the costs still paid"
    if abilities := [card.name for card in view.stack if not card.types]:
        yield f"the abilities on the stack, of {_tally(abilities)}"
    yield from (f"the effect of {effect}" for effect in view.effects)
    if sick := [card.name for card in view.cards() if card.summoning_sick and "Creature" in card.types]:
        yield f"the summoning sickness of {_tally(sick)}"
    yield from (f"{each.name}'s unspent mana" for each in view.players if each.mana_pool)
    if view.step == "mulligan":
        yield "the mulligans: it starts in the first upkeep, with the hands as they are"


def _hidden_state(session: Session, view: View) -> Iterator[str]:
    commanders = commanders_cast(session.game)
    for player in view.players:
        for kind, count in () if player.is_gone else player.counters:
            yield f"{player.name}'s {'commander damage ' * kind.startswith('from ')}{kind} ({count})"
        if any(card.face_down for card in player.battlefield):
            yield f"{player.name}'s face-down permanents: they went back to hand"
        if player.exile:
            yield f"how {player.name}'s exiled cards got there (face down, with counters, or to be played or returned)"
        if player.seat in commanders and not player.is_gone:
            yield f"how often {player.name}'s commander has been cast"


def _copies(session: Session, view: View) -> Iterator[str]:
    for card in (card for player in view.players for card in player.battlefield):
        face = origin(session.game, card.id).face
        printed, copied = session.inspector.printed_name(card.id), (face.doors[0] if face.doors else face).name
        if printed != copied and copied not in session.inspector.face_names(card.id):
            yield f"that a {copied} is a copy: it is written in place of {printed}"


def _changed_cards(session: Session) -> Iterator[str]:
    """A scenario names its cards, so it gets those that are installed."""
    for definition in session.opening.definitions:
        with suppress(InputError, KeyError):  # One that is missing is reported when the file is loaded.
            installed = card_library().card(definition.card["name"])
            any_wording = {"printed_text": ""}  # An import gives a built-in card its wording, and changes nothing else.
            if not definition.token and json.loads(installed.source) | any_wording != definition.card | any_wording:
                yield f"the game's own definition of {installed.name}, which has changed since"


def differences(view: View, loaded: View) -> list[str]:
    """What a player would notice, beyond the stack."""
    found = []
    for before, after in zip(view.players, loaded.players, strict=True):
        old, new = (
            Counter(_looks(card, whole) for card in player.battlefield if not card.face_down)
            for player, whole in ((before, view), (after, loaded))
        )
        if changed := sorted({looks[0] for looks in old - new}):
            found.append(f"{before.name}'s {listed(changed)} can't be set up exactly as in the game")
        if before.life != after.life and not before.has_left:
            found.append(f"{before.name}'s life comes out at {after.life}, not {before.life}")
    if view.outcome and not loaded.outcome:
        found.append(f"the end of the game ({view.outcome.reason})")
    return found


def _looks(card: CardView, view: View) -> tuple[str, CardView, str | None]:
    host = view.card(card.attached_to or 0)
    unnumbered = replace(card, id=0, handle="", summoning_sick=False, modified=False, attached_to=None)
    at = card.attacking and min(card.attacking, len(view.players) + 1)  # A planeswalker has another ID there.
    in_combat = replace(unnumbered, attacking=at, blocking=(0,) * len(card.blocking))
    return card.name, in_combat, host.name if host else None


def _tally(names: list[str]) -> str:
    return listed(name if count == 1 else f"{count} × {name}" for name, count in Counter(names).items())
