"""What each instruction of the card language does. Importing a module registers its instructions."""

from simulator.rules.effects import (
    cards,
    control_flow,
    counters,
    ending_the_turn,
    lasting,
    moves,
    naming,
    offers,
    permanents,
    players,
    preparing,
    retargeting,
    stack,
)

__all__ = [
    "cards",
    "control_flow",
    "counters",
    "ending_the_turn",
    "lasting",
    "moves",
    "naming",
    "offers",
    "permanents",
    "players",
    "preparing",
    "retargeting",
    "stack",
]
