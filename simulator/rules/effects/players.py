"""Damage, life and mana."""

from collections import Counter
from collections.abc import Iterator

from simulator.language import effects as e
from simulator.language.mana import braced
from simulator.language.vocabulary import Colour
from simulator.model.components import Mana
from simulator.model.records import ManaAdded
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.evaluation import matching
from simulator.queries.layers import present
from simulator.rules.changes import ChangeLife, DealDamage
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.state_based import lose
from simulator.temporal import Entity


@perform.register
def _damage(effect: e.Damage, world: World, frame: Frame) -> Next:
    """What one source deals to one recipient at once is one amount."""
    totals: Counter[tuple[Entity, Entity]] = Counter()
    for damage in _all_damage(effect, world, frame):
        totals[damage.source, damage.recipient] += damage.amount
    return frame.propose(DealDamage(source, to, amount) for (source, to), amount in totals.items())


def _all_damage(effect: e.Damage, world: World, frame: Frame) -> Iterator[DealDamage]:
    amount, recipients = frame.amount(world, effect.damage), frame.select(world, effect.to)
    for source in frame.objects(world, effect.by):
        for recipient in recipients:
            yield DealDamage(source, recipient, amount // len(recipients) if effect.divided_evenly else amount)
    if effect.and_:
        yield from _all_damage(effect.and_, world, frame)


@perform.register
def _fight(effect: e.Fight, world: World, frame: Frame) -> Next:
    moment = present(world)
    pair = frame.select(world, effect.fight)[:1] + frame.select(world, effect.against)[:1]
    if len(pair) < 2 or not all(map(moment.is_creature, pair)):
        return frame.next()  # 701.14b
    return frame.propose(DealDamage(source, other, moment.faces[source].power) for source, other in (pair, pair[::-1]))


@perform.register
def _gain_life(effect: e.GainLife, world: World, frame: Frame) -> Next:
    amount = frame.amount(world, effect.gain_life)
    return frame.propose(ChangeLife(player, amount) for player in frame.players(world, effect.who))


@perform.register
def _lose_life(effect: e.LoseLife, world: World, frame: Frame) -> Next:
    amount = frame.amount(world, effect.lose_life)
    return frame.propose(ChangeLife(player, -amount) for player in frame.players(world, effect.who))


@perform.register
def _lose_game(effect: e.LoseGame, world: World, frame: Frame) -> Next:
    """104.3e"""
    losers = dict.fromkeys(frame.players(world, effect.lose_game), f"fell to {frame.source_name(world)}")
    return lose(world, losers) if losers else frame.next()


@perform.register
def _add_mana(effect: e.AddMana, world: World, frame: Frame) -> Next:
    context, alternatives = frame.context, effect.add.alternatives
    if frame.replies:
        kinds = str(frame.replies[0].values[0])
    elif context.chosen_mana in alternatives:
        kinds = context.chosen_mana
    elif len(alternatives) == 1:
        kinds = alternatives[0]
    else:
        names = {colour.name: colour.value for colour in Colour} | {"C": "colourless"}
        choices = tuple(Option(each, names.get(each, braced(each))) for each in alternatives)
        prompt = f"{frame.source_name(world)}: choose the mana to add"
        return frame.ask(Choose(context.controller, Topic.COLOUR, prompt, choices))
    if effect.for_each:
        kinds *= len(matching(present(world), effect.for_each, context))
    floating = world.mana_pool.get(context.controller) or ()
    world.mana_pool.set(context.controller, floating + tuple(Mana(kind, context.source) for kind in kinds))
    world.records.add(ManaAdded(context.controller, context.source, kinds, context.chosen_mana is not None))
    return frame.next()
