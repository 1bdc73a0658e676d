"""Magic: The Gathering with enforced rules. The names here are the public API, which docs/api.md describes.

They are imported on first use, so that the board and hand terminals never load the engine.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from simulator.bots.random_bot import RandomBot
    from simulator.decks.deck import Deck, load_deck, parse_deck
    from simulator.game.game import Game
    from simulator.inputs.errors import InputError
    from simulator.protocol.answers import (
        Activate,
        Attacks,
        Blocks,
        Cast,
        Chosen,
        Concede,
        Division,
        Number,
        Pass,
        PlayLand,
        Refused,
    )
    from simulator.protocol.decisions import Choose, ChooseNumber, DeclareAttackers, DeclareBlockers, Divide, Priority
    from simulator.protocol.views import View

__all__ = [
    "Activate", "Attacks", "Blocks", "Cast", "Choose", "ChooseNumber", "Chosen", "Concede", "Deck",
    "DeclareAttackers", "DeclareBlockers", "Divide", "Division", "Game", "InputError", "Number", "Pass",
    "PlayLand", "Priority", "RandomBot", "Refused", "View", "load_deck", "parse_deck",
]  # fmt: skip

_HOMES = (
    "protocol.answers",
    "protocol.decisions",
    "protocol.views",
    "inputs.errors",
    "decks.deck",
    "game.game",
    "bots",
)


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"{__name__}.{home}"), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
