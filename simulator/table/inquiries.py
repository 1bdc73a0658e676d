"""`show`, `why` and `history`. Each works from the asker's view, so it can tell only what they may know."""

import re
from collections import Counter
from collections.abc import Iterable

from simulator.catalog.library import card_library
from simulator.commands.syntax import NotUnderstood
from simulator.inputs.text import name_key
from simulator.protocol.answers import Refused
from simulator.protocol.views import CardView, PlayerView, View, shown_name
from simulator.table.naming import Nameable, label, named, not_found
from simulator.table.session import Session

_ZONES = ("battlefield", "graveyard", "exile", "command", "hand", "library")
_LOG_LINES = 20


def inquire(session: Session, viewer: int | None, verb: str, argument: str) -> str:
    with session.inspector.as_seen_by(viewer):
        view = session.view(viewer)
        lines = _show(session, view, argument) if verb == "show" else _explain(session, view, verb, argument)
    return "\n".join(lines)


def _explain(session: Session, view: View, verb: str, argument: str) -> list[str]:
    viewer = view.viewer
    if not argument:
        raise NotUnderstood(f"expected: {verb} CARD")
    cards = _cards(session, view, argument, numbers=True)
    if not cards:
        raise not_found(argument, _things(view), "that you can see" if viewer else "in public view")
    if len({card.name for card in cards}) > 1 or len(cards) > 4:
        return [f"Which one? Try {verb} with its handle or whole name.", *_listed(cards, view)]
    lines = []
    for card in cards:
        told = _why(session, view, card) if verb == "why" else session.inspector.story(viewer, card.id)
        lines += [label(card, view), *(f"  {line}" for line in told or ["Nothing has happened to it that you know of"])]
    return lines


def _why(session: Session, view: View, card: CardView) -> list[str]:
    lines = session.inspector.why(view.viewer, card.id)
    return lines or ["No effect changes it here. `show` gives its text, and `history` its story"]


def _show(session: Session, view: View, argument: str) -> list[str]:
    found = re.fullmatch(r"(?i)(.*?) ?\bat turn ([0-9]{1,9})", argument)
    subject = found[1] if found else argument
    if found:
        then = session.inspector.view_as_turn_began(view.viewer, int(found[2]))
        if then is None:
            raise Refused(f"there has been no turn {found[2]}")
        view = then
    lines = _subject(session, view, subject, now=not found)
    return [f"As turn {found[2]} began:", *lines] if found else lines


def _subject(session: Session, view: View, subject: str, *, now: bool) -> list[str]:
    key = name_key(subject)
    whose, _, zone = key.removesuffix(" zone").rpartition(" ")
    if key == "stack":
        return [f"{label(card, view)}: {_one_line(card.text)}" for card in view.stack] or ["The stack is empty"]
    if key == "effects":
        return _effects(view) or ["No effect is active"]
    if key == "log":
        log = session.game.log(view.viewer)
        lines = log[-_LOG_LINES:] if now else [line for line in log if line.turn == view.turn]
        return [f"-- {line.text} --" if line.heading else line.text for line in lines]
    if not key or zone in _ZONES:
        players = _players(session, view, whose)
        if players:
            return [line for player in players for line in _zone(player, zone or "battlefield", view)]
    if cards := _cards(session, view, subject, numbers=now):
        distinct = list(
            {(card.name, card.text, label(card, view)[len(card.handle) :]): card for card in cards}.values()
        )
        return [line for card in distinct for line in _card(card, view)] if len(distinct) <= 3 else _listed(cards, view)
    if players := _players(session, view, key):
        zones = _ZONES[: 4 if players[0].command else 3]
        return [line for zone in zones for line in _zone(players[0], zone, view)]
    if not now:
        raise not_found(subject, _things(view), "that you could see then")
    if subject in card_library():
        return _card(session.inspector.printed_view(card_library().card(subject)), view)
    if printed := _from_the_catalog(subject):
        return printed
    raise not_found(subject, [*_things(view), *(Nameable(0, name, 0) for name in card_library().names())], "known")


def _from_the_catalog(name: str) -> list[str]:
    from simulator.catalog.pool import card_pool  # The first prompt doesn't need it.

    record, lines = card_pool().find(name), []
    for face in record.faces if record else ():
        size = f"{face.power}/{face.toughness}" if face.power else face.loyalty or face.defense
        lines.append("  ".join(filter(None, (face.name, face.cost, face.type_line, size))))
        lines += (f"  {line}" for line in face.text.splitlines())
    return lines


def _players(session: Session, view: View, whose: str) -> list[PlayerView]:
    if not whose:
        return list(view.players)
    things = [Nameable(player.seat, player.name, player.seat) for player in view.players]
    word = {"my": "me", "their": "opp"}.get(whose, whose)
    seat = view.viewer or session.waiting_for
    found = named(word, things, view, seat) or named(word.removesuffix("s"), things, view, seat)
    return [view.player(thing.id) for thing in found]


def _zone(player: PlayerView, zone: str, view: View) -> list[str]:
    if zone == "library":
        known = [f"  {place}. from the top: {card.name}" for place, card in player.library]
        return [f"{player.name}'s library: {player.library_size} cards", *known]
    if zone == "hand":
        unknown = player.hand_size - len(player.hand)
        return [
            f"{player.name}'s hand: {player.hand_size} cards" + f", {unknown} hidden" * bool(unknown),
            *_listed(player.hand, view),
        ]
    cards: tuple[CardView, ...] = getattr(player, zone)
    if zone != "battlefield":
        listing = ", ".join(f"{card.handle} {shown_name(card)}" for card in cards)
        return [f"{player.name}'s {zone}{' zone' * (zone == 'command')}: {listing or 'empty'}"]
    if player.is_gone:
        return [f"{player.name} has left the game"]
    lands = Counter(f"{card.name}{' (tapped)' * card.tapped}" for card in cards if card.types == ("Land",))
    heading = f"{player.name}: {player.life} life, {player.hand_size} in hand, {player.library_size} in library"
    heading += "".join(f", {count} {kind}" for kind, count in (("poison", player.poison), *player.counters) if count)
    land_line = [f"  {', '.join(f'{count} {name}' for name, count in lands.items())}"] if lands else []
    return [heading, *land_line, *_listed((card for card in cards if card.types != ("Land",)), view)]


def _effects(view: View) -> list[str]:
    permanents = (card for player in view.players for card in player.battlefield)
    return [*view.effects, *(f"{label(card, view)}: {text}" for card in permanents for text in card.statics)]


def _card(card: CardView, view: View) -> list[str]:
    size = f"  {card.power}/{card.toughness}" if card.power is not None and not card.handle else ""
    counters = [f"{count} {kind}" for kind, count in card.counters]
    notes = [f"Counters: {', '.join(counters)}"] * bool(counters) + [f"It {rule}" for rule in card.restrictions]
    notes += ["Its players apply its text themselves"] * card.manual
    heading = "  ".join(filter(None, (label(card, view), card.cost, card.type_line + size)))
    return [heading, *(f"  {line}" for line in (*card.text.splitlines(), *notes))]


def _cards(session: Session, view: View, name: str, *, numbers: bool) -> list[CardView]:
    if view.viewer and numbers and (card := session.numbered_hand(view.viewer).get(name)):
        return [card]
    return [thing.card for thing in named(name, _things(view), view, view.viewer or session.waiting_for) if thing.card]


def _things(view: View) -> list[Nameable]:
    return [Nameable.of(card) for card in view.cards() if card.types or card.face_down]


def _listed(cards: Iterable[CardView], view: View) -> list[str]:
    return [f"  {label(card, view)}" for card in cards]


def _one_line(text: str) -> str:
    return text.replace("\n", " ")
