"""104: how a game ends."""

from simulator.model.records import PlayerLost
from simulator.model.world import World
from simulator.protocol.views import Outcome
from simulator.rules.events import GameOver
from simulator.temporal import Entity

MOST_EVENTS = 200_000
"""Between one decision and the next."""
MOST_RESOLUTIONS = 500
"""In one step, with nothing played, cast or activated."""
MOST_OBJECTS = 500
"""On the battlefield, on the stack or waiting to go there; and the times that one instruction does a thing."""
ENDLESS = GameOver(Outcome(None, "a loop of mandatory actions has no way to end (104.4b)"))
OVERGROWN = GameOver(Outcome(None, f"the game has outgrown the limit of {MOST_OBJECTS} objects or repetitions"))


def lose(world: World, reasons: dict[Entity, str]) -> GameOver | None:
    """104.2a, 104.4a. None while two players remain: then the losers have yet to `Leave`."""
    reasons = {player: why for player, why in reasons.items() if player not in world.lost}
    for player, reason in reasons.items():
        world.records.add(PlayerLost(player, reason))
        if world.is_multiplayer:
            world.lost.set(player, True)
    remaining = [player for player in world.players if player not in reasons and player not in world.lost]
    if len(remaining) > 1:
        return None
    reason = " and ".join(f"{world.names[player]} {why}" for player, why in reasons.items())
    return GameOver(Outcome(remaining[0] if remaining else None, reason))
