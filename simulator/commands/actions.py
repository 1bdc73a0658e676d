"""Which land play, cast or activation a line means."""

import re
from collections.abc import Callable, Container
from contextlib import suppress

from msgspec.structs import replace

from simulator.commands.answering import Names, find_each
from simulator.commands.syntax import NotUnderstood, Use
from simulator.game.inspector import Inspector
from simulator.inputs.text import name_key
from simulator.language.amounts import TWO_KICKERS
from simulator.protocol.answers import Action, Activate, Cast, Payment, PlayLand, Refused
from simulator.protocol.views import AbilityView

FROM_HAND = frozenset({"cycling", "foretell", "ninjutsu", "plot", "reinforce", "suspend", "transmute"})
"""The keywords whose abilities are never those of a permanent."""
_SYNONYMS = {"multikicker": "kicker", "megamorph": "morph", "free": "alternative"}
_WITHOUT_A_KEYWORD = {"alternative", "offered", "other", "graveyard", "permission"}
_LOYALTY = re.compile(r"(?i)(.+) ([-+−](?:[0-9]{1,9}|x)|0)")
_SECOND_FACE = re.compile(r"(?i)([a-z]?[0-9]+|top)b")


def card_name(command: Use) -> str:
    """Without the loyalty cost, or the mark of a second face, that may follow it."""
    pattern = _LOYALTY if command.verb == "activate" else _SECOND_FACE
    found = pattern.fullmatch(command.card)
    return found[1] if found else command.card


def action_of(command: Use, seat: int, inspector: Inspector, names: Names) -> Action:
    payment = Payment(spare_hand=command.spare_hand)
    if command.pay_with is not None:
        sources = find_each(command.pay_with, inspector.mana_sources(seat), names)
        payment = Payment(tuple(sources), command.spare_hand)
    if command.ability is not None and command.verb not in ("activate", None):
        raise NotUnderstood("#N picks an ability to activate")

    def activates(card: int) -> bool:
        """With no verb, a card outside the hand that can't be played, but can be activated, is."""
        if command.verb or command.options:
            return command.verb == "activate"
        only_that = card in inspector.usable_outside_the_hand(seat) and not inspector.plays(seat, card)
        return command.ability is not None or (only_that and any(a.works_here for a in inspector.abilities(seat, card)))

    def actions(card: int) -> list[Action]:
        if not activates(card):
            return [_play(command, seat, card, payment, inspector)]
        return [Activate(card, number, payment) for number in _abilities(command, inspector.abilities(seat, card))]

    def legal(card: int) -> list[Action]:
        return [action for action in actions(card) if inspector.why_not(seat, action) is None]

    card = _card(command, seat, lambda card: bool(legal(card)), inspector, names)
    if not (possible := actions(card)):
        raise _no_such_ability(command, inspector.printed_name(card) or command.card)
    if card not in inspector.permanents or _name_of_ability(command):
        possible = legal(card) or possible[-1:]
    if len(possible) > 1 and legal(card):
        numbers = [each.ability for each in possible if isinstance(each, Activate)]
        texts = (f"#{each.number} {each.text}" for each in inspector.abilities(seat, card) if each.number in numbers)
        example = f"activate {card_name(command)} #{numbers[0]}"
        raise NotUnderstood("\n  ".join((f"say which ability, as in: {example}", *texts)))
    return possible[0]


def _card(command: Use, seat: int, usable: Callable[[int], bool], inspector: Inspector, names: Names) -> int:
    """`activate` looks on the table first. It looks in the hand only if none of the player's permanents is meant."""
    name = card_name(command)
    if command.verb != "activate" or not FROM_HAND.isdisjoint(command.options):
        return names.find(name, usable, in_hand=True)
    try:
        card = names.find(name, usable)
    except NotUnderstood:
        with suppress(NotUnderstood):
            if not command.for_mana:
                return names.find(name, usable, in_hand=True)
        raise
    if not (command.for_mana or usable(card) or (card in inspector.permanents and inspector.controller(card) == seat)):
        with suppress(NotUnderstood):
            return names.find(name, usable, in_hand=True)
    return card


def _play(command: Use, seat: int, card: int, payment: Payment, inspector: Inspector) -> Action:
    """With the face that was named. After `cast`, a cost that has no keyword needs no `with`, if it is the only way."""
    key, faces = name_key(command.card), inspector.face_names(card)
    named = [index for index, name in enumerate(faces) if name_key(name) == key]
    named = named or [index for index, name in enumerate(faces) if f" {key}" in f" {name_key(name)}"][:1]
    if _SECOND_FACE.fullmatch(command.card):
        named = [1]
    options = tuple(_SYNONYMS.get(option, option) for option in command.options)
    face = named[0] if named and not {"fuse", "disturb"} & set(options) else 0
    if command.verb == "play" and not named:
        face = next((index for index in range(len(faces)) if inspector.is_land(card, index)), 0)
    if command.verb == "play" or (command.verb is None and not options and inspector.is_land(card, face)):
        return PlayLand(card, face)
    if "kicker" in options and _has_an_option(TWO_KICKERS, seat, card, inspector):
        kickers = iter(TWO_KICKERS)
        options = tuple(next(kickers, each) if each == "kicker" else each for each in options)
    if "free" in command.options and _has_an_option({"offered"}, seat, card, inspector):
        options = tuple("offered" if each == "alternative" else each for each in options)
    plain = Cast(card, face, options, payment)
    return _completed(plain, seat, inspector) if command.verb and inspector.why_not(seat, plain) else plain


def _completed(plain: Cast, seat: int, inspector: Inspector) -> Cast:
    """With the options without a keyword that make it legal, if there are any."""
    named = set(plain.options)
    for each in inspector.plays(seat, plain.card):
        if not isinstance(each, Cast) or each.face != plain.face:
            continue
        if set(each.options) - (_WITHOUT_A_KEYWORD - named) == named:
            return replace(each, payment=plain.payment)
        if "offered" in named and "alternative" in each.options:  # As an offer is listed, unless that name is taken.
            options = tuple("offered" if option == "alternative" else option for option in each.options)
            offered = replace(each, payment=plain.payment, options=options)
            if set(options) - (_WITHOUT_A_KEYWORD - named) == named and not inspector.why_not(seat, offered):
                return offered
    return plain


def _has_an_option(among: Container[str], seat: int, card: int, inspector: Inspector) -> bool:
    casts = (each for each in inspector.plays(seat, card) if isinstance(each, Cast))
    return any(option in among for each in casts for option in each.options)


def _name_of_ability(command: Use) -> str | None:
    found = _LOYALTY.fullmatch(command.card)
    return found[2].replace("−", "-").upper() if found else next(iter(command.options), None)


def _abilities(command: Use, abilities: list[AbilityView]) -> list[int]:
    """The numbers that the command could mean. With no ability at all, 1, for the rules to refuse."""
    if _name_of_ability(command) == "unlock" and command.ability is None:  # By the name of the door.
        door = f" {name_key(command.card)}"
        named = [each for each in abilities if each.name == "unlock" and door in name_key(each.text)]
        abilities = named or abilities
    if name := _name_of_ability(command):
        return [each.number for each in abilities if each.name == name and command.ability in (None, each.number)]
    if command.ability is not None:
        return [command.ability]
    if command.for_mana:
        return [each.number for each in abilities if each.is_mana_ability]
    return [each.number for each in abilities if each.works_here] or [1]


def _no_such_ability(command: Use, card: str) -> Refused:
    return Refused(f"{card} has no {_name_of_ability(command) or 'mana'} ability")
