"""Instructions that hold other instructions."""

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Instructions, Triggered
from simulator.language.costs import Cost, Symbols
from simulator.language.english import program_text
from simulator.language.expressions import Target, Targeted
from simulator.language.node import rewrite, walk
from simulator.model.components import Context, Delayed
from simulator.model.records import AgreedToPay
from simulator.model.world import World
from simulator.queries.costs import why_unpayable
from simulator.queries.evaluation import holds
from simulator.queries.layers import present
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.paying import GoOn, Pay
from simulator.rules.questions import said_yes, yes_or_no


@perform.register
def _if(effect: e.If, world: World, frame: Frame) -> Next:
    return frame.next(effect.then if holds(present(world), effect.if_, frame.context) else effect.else_)


@perform.register
def _may(effect: e.May, world: World, frame: Frame) -> Next:
    if frame.replies:
        return frame.next(effect.may if said_yes(frame.replies[0]) else ())
    face = present(world).face(frame.context.source)
    prompt = f"{face.name}: {program_text(effect.may, face).removesuffix('.')}?"
    return frame.ask(yes_or_no(frame.context.controller, prompt))


@perform.register
def _unless(effect: e.Unless, world: World, frame: Frame) -> Next:
    """118.12a. Whether a player could pay is plain to see, so one who can't is not asked."""
    moment, cost = present(world), Cost(Symbols(effect.pays))
    for player in frame.players(world, effect.unless):
        payer = Context(frame.context.source, player)
        if frame.replies and said_yes(frame.replies[0]):
            world.records.add(AgreedToPay(player, payer.source, effect.pays))
            return Pay(cost, payer, GoOn(frame.next()))
        if not frame.replies and not why_unpayable(moment, cost, payer):
            face = moment.face(frame.context.source)
            prompt = f"{face.name}: pay {effect.pays}? If not: {program_text(effect.do, face)}"
            return frame.ask(yes_or_no(player, prompt))
    return frame.next(effect.do)


@perform.register
def _delay(effect: e.Delay, world: World, frame: Frame) -> Next:
    """603.7a. Its targets were chosen for the spell or ability that creates it."""
    do = rewrite(effect.do, lambda node: Targeted(node) if isinstance(node, Target) else node, (Instructions, Targeted))
    mentions_targets = any(isinstance(node, Target | Targeted) for node in walk(effect, Instructions))
    context = frame.context if mentions_targets else replace(frame.context, targets=())
    world.delayed.set(world.spawn(), Delayed(Triggered(do, effect.next_time), context))
    return frame.next()
