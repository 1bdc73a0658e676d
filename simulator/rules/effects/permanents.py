"""Moving, making, tapping and marking permanents."""

from simulator.language import effects as e
from simulator.language.english.phrases import noun
from simulator.language.english.words import with_article
from simulator.language.vocabulary import Zone
from simulator.model.components import Identity
from simulator.model.records import Cause
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.evaluation import matches, matching
from simulator.queries.layers import present
from simulator.queries.naming import options
from simulator.rules.changes import ChangeCounters, Move, SetAttachment, SetTapped, destroy, sacrifice
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.questions import entities, the_entity


def _move(frame: Frame, moves: list[Move]) -> Next:
    return frame.propose(moves, moved=tuple(move.object for move in moves))


@perform.register
def _destroy(effect: e.Destroy, world: World, frame: Frame) -> Next:
    doomed = frame.permanents(world, effect.destroy)
    return _move(frame, [destroy(permanent, can_regenerate=not effect.no_regeneration) for permanent in doomed])


@perform.register
def _exile(effect: e.Exile, world: World, frame: Frame) -> Next:
    return _move(frame, [Move(each, Zone.EXILE, Cause.EFFECT) for each in frame.objects(world, effect.exile)])


@perform.register
def _return(effect: e.Return, world: World, frame: Frame) -> Next:
    controller = frame.context.controller if effect.under == "you" and effect.to is Zone.BATTLEFIELD else None
    counters = ((effect.with_counter, 1),) if effect.with_counter else ()
    cards = frame.objects(world, effect.return_)
    if effect.to is Zone.BATTLEFIELD:  # 304.4, 307.4
        cards = [card for card in cards if world.identity[card].face.is_permanent and card not in world.permanent]
    return _move(frame, [Move(card, effect.to, Cause.EFFECT, controller, counters=counters) for card in cards])


@perform.register
def _sacrifice(effect: e.Sacrifice, world: World, frame: Frame) -> Next:
    """701.21a: a player can sacrifice only what they control."""
    yours = present(world).permanents(frame.context.controller)
    return _move(frame, [sacrifice(each) for each in frame.select(world, effect.sacrifice) if each in yours])


@perform.register
def _sacrifice_chosen(effect: e.SacrificeChosen, world: World, frame: Frame) -> Next:
    moment = present(world)
    for player in frame.players(world, effect.who)[len(frame.replies) :]:
        fitting = [p for p in moment.permanents(player) if matches(moment, effect.sacrifices, p, frame.context)]
        prompt, count = (
            f"{frame.source_name(world)}: sacrifice {with_article(noun(effect.sacrifices))}",
            min(len(fitting), 1),
        )
        return frame.ask(Choose(player, Topic.SACRIFICE, prompt, options(moment, fitting), count, count))
    return _move(frame, [sacrifice(permanent) for reply in frame.replies for permanent in entities(reply)])


@perform.register
def _choose_permanent(effect: e.ChoosePermanent, world: World, frame: Frame) -> Next:
    if frame.replies:
        return frame.next(chosen_permanent=the_entity(frame.replies[0]))
    moment = present(world)
    fitting = [each for each in matching(moment, effect.choose_permanent, frame.context) if each in moment.faces]
    if not fitting:
        return frame.next(chosen_permanent=None)
    prompt = f"{frame.source_name(world)}: choose {with_article(noun(effect.choose_permanent))}"
    return frame.ask(Choose(frame.context.controller, Topic.OTHER, prompt, options(moment, fitting)))


@perform.register
def _create(effect: e.Create, world: World, frame: Frame) -> Next:
    """111.2. A token starts out in no zone, so that it can enter as anything else does."""
    moves = []
    for player in frame.players(world, effect.who):
        for _ in range(frame.amount(world, effect.count)):
            token = world.spawn()
            world.identity.set(token, Identity(effect.create, player, physical=token, token=True))
            moves.append(Move(token, Zone.BATTLEFIELD, Cause.CREATED, player))
    return _move(frame, moves)


@perform.register
def _tap(effect: e.Tap, world: World, frame: Frame) -> Next:
    return frame.propose(SetTapped(each, True, by_effect=True) for each in frame.permanents(world, effect.tap))


@perform.register
def _untap(effect: e.Untap, world: World, frame: Frame) -> Next:
    return frame.propose(SetTapped(each, False, by_effect=True) for each in frame.permanents(world, effect.untap))


@perform.register
def _put_counters(effect: e.PutCounters, world: World, frame: Frame) -> Next:
    count = frame.amount(world, effect.count)
    return frame.propose(ChangeCounters(each, effect.put, count) for each in frame.select(world, effect.on))


@perform.register
def _attach(effect: e.Attach, world: World, frame: Frame) -> Next:
    return frame.propose(
        SetAttachment(frame.context.source, host) for host in frame.select(world, effect.attach_to)[:1]
    )
