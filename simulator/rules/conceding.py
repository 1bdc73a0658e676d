"""104.3a: conceding, which can come in answer to any question."""

from simulator.model.world import World
from simulator.protocol.answers import Answer, Chosen, Refused
from simulator.protocol.decisions import Choose, Decision, Topic
from simulator.protocol.least import least_answer
from simulator.rules.declaring import Attack, Block
from simulator.rules.events import Ask, Next
from simulator.rules.interpreter import Frame
from simulator.rules.leaving import Leave
from simulator.rules.outcomes import lose
from simulator.rules.priority import GivePriority, HasPriority
from simulator.temporal import Entity


def require_in_the_game(world: World, seat: int) -> None:
    if seat not in world.players:
        raise Refused(f"there is no seat {seat}")
    if seat in world.lost:
        raise Refused(f"{world.names[seat]} has left the game")


def concede(world: World, player: Entity, ask: Ask) -> Next:
    """If the game goes on, a resolution that is under way finishes before the player's objects leave."""
    require_in_the_game(world, player)
    if over := lose(world, {player: "conceded"}):
        return over
    if isinstance(ask.then, HasPriority):
        return Leave(GivePriority(ask.then.player, ask.then.then))
    if isinstance(ask.then, Frame) and (handed_on := ask.then.without_its_decider(world)):
        return handed_on
    return Leave(ask.then) if isinstance(ask.then, Attack | Block) else ask


def answer_in_absence(decision: Decision) -> Answer:
    """A player who has lost pays nothing (800.4f), and does as little as will do."""
    match decision:
        case Choose(topic=Topic.OPTIONAL):
            return Chosen(("no",))
        case Choose(topic=Topic.DISCARD | Topic.SACRIFICE):  # Their cards are as good as gone, and stay unseen.
            return Chosen()
    return least_answer(decision)
