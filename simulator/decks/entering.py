"""Entering a decklist for a game in some format: checking it, and setting out its commanders."""

from collections.abc import Callable

from simulator.decks.deck import Deck, deck_of
from simulator.decks.decklist import Decklist
from simulator.decks.legality import Verdict, check, format_named
from simulator.decks.legality.command_zone import with_assumed_commander
from simulator.inputs.errors import InputError, Place

WITH_A_COMMAND_ZONE = ("commander", "predh")
"""The formats that are played by rule 903 as it stands. The others that have commanders change it."""


def entered(decklist: Decklist, format_name: str, warn: Callable[[str], object], *, manual: bool = False) -> Deck:
    """Raises `InputError` if the deck breaks a rule of the format. What can't be checked is warned of."""
    rules, verdict = format_named(format_name), check(decklist, format_name)
    if verdict.reasons:
        lines = [f"is not legal in {verdict.format}", *(f"  {reason.text}" for reason in verdict.reasons)]
        raise InputError("\n".join(lines), Place(decklist.file))
    for unchecked in verdict.unchecked:
        warn(f"{decklist.file}: not checked: {unchecked}")
    if rules.name in WITH_A_COMMAND_ZONE:
        led = with_assumed_commander(decklist, rules, Verdict(rules.name))
        return deck_of(led, manual=manual, command_zone=True, fewest=rules.size)
    if rules.leader:
        warn(f"{decklist.file}: checked for {rules.title}, but played at 20 life with no command zone")
    return deck_of(decklist, manual=manual, fewest=rules.size)
