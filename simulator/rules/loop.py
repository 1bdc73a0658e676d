"""The one flat loop that drives the game."""

from simulator.model.world import World
from simulator.protocol.answers import Answer, Concede, Pass, Refused
from simulator.protocol.decisions import Priority
from simulator.rules.conceding import answer_in_absence, concede
from simulator.rules.events import Ask, Explainer, GameOver, Next
from simulator.rules.outcomes import ENDLESS, MOST_EVENTS
from simulator.rules.triggering import notice_triggers


def advance(world: World, event: Next) -> Ask | GameOver:
    """Run events, one to a moment, until a player must decide or the game ends."""
    records = world.records
    for _ in range(MOST_EVENTS):
        if records.last_change == world.now:
            notice_triggers(world)
        if type(event) is Ask:
            if not (world.lost and event.decision.seat in world.lost):
                return event
            world.now += 1
            event = event.then.answered(world, answer_in_absence(event.decision))
        elif type(event) is GameOver:
            return event
        else:
            world.now += 1
            event = event.run(world)  # type: ignore[union-attr]  # `isinstance` would narrow it, but is slow.
    return ENDLESS


def resume(world: World, ask: Ask, answer: Answer) -> Ask | GameOver:
    """Go on from a question. After `Refused`, the caller must roll the world back."""
    world.tick()
    if type(ask.decision) is Priority and (type(answer) is Pass or answer in ask.decision.actions):
        return advance(world, ask.then.answered(world, answer))  # What was offered has been judged already.
    if isinstance(answer, Concede):
        return advance(world, concede(world, answer.seat, ask))
    explanation = ask.then.objection(world, answer) if isinstance(ask.then, Explainer) else None
    if objection := explanation or ask.decision.objection(answer):
        raise Refused(objection)
    return advance(world, ask.then.answered(world, answer))
