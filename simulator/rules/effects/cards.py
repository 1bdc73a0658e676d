"""Hands and libraries."""

from simulator.language import effects as e
from simulator.language.english.phrases import noun
from simulator.language.english.words import counted, with_article
from simulator.language.expressions import Filter
from simulator.language.vocabulary import Zone
from simulator.model.components import Location
from simulator.model.records import Cause, LookedAt, Scried
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.evaluation import matches
from simulator.queries.layers import present
from simulator.queries.zones import contents, top_of_library
from simulator.rules.changes import Move, discard
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.libraries import DrawCards, Shuffle, look_at, rearrange, reveal
from simulator.rules.proposing import Propose
from simulator.rules.questions import card_options, choose_from_hand, entities
from simulator.temporal import Entity


@perform.register
def _draw(effect: e.Draw, world: World, frame: Frame) -> Next:
    then: Next = frame.next()
    for player in reversed(frame.players(world, effect.who)):
        then = DrawCards(player, frame.amount(world, effect.draw), then)
    return then


@perform.register
def _mill(effect: e.Mill, world: World, frame: Frame) -> Next:
    count = frame.amount(world, effect.mill)
    cards = (card for player in frame.players(world, effect.who) for card in top_of_library(world, player, count))
    return frame.propose(Move(card, Zone.GRAVEYARD, Cause.MILLED) for card in cards)


@perform.register
def _discard(effect: e.Discard, world: World, frame: Frame) -> Next:
    count = frame.amount(world, effect.discard)
    holders = [player for player in frame.players(world, effect.who) if contents(world, Zone.HAND, player)]
    for player in holders[len(frame.replies) :] if count else ():
        prompt, hand = (
            f"{frame.source_name(world)}: discard {counted(count, 'card')}",
            contents(world, Zone.HAND, player),
        )
        return frame.ask(choose_from_hand(world, player, Topic.DISCARD, prompt, hand, count))
    return frame.propose(discard(card) for reply in frame.replies for card in entities(reply))


@perform.register
def _discard_chosen(effect: e.DiscardChosen, world: World, frame: Frame) -> Next:
    for player in frame.players(world, effect.from_)[len(frame.replies) :]:
        hand = contents(world, Zone.HAND, player)
        reveal(world, player, hand)
        fitting = _by_name(
            world, [c for c in hand if matches(present(world), effect.choose_to_discard, c, frame.context)]
        )
        prompt, count = (
            f"{frame.source_name(world)}: choose what {world.names[player]} discards",
            min(len(fitting), 1),
        )
        return frame.ask(
            Choose(frame.context.controller, Topic.DISCARD, prompt, card_options(world, fitting), count, count)
        )
    return frame.propose(discard(card) for reply in frame.replies for card in entities(reply))


@perform.register
def _search(effect: e.Search, world: World, frame: Frame) -> Next:
    player = frame.context.controller
    if not frame.replies:
        library = _by_name(world, contents(world, Zone.LIBRARY, player))
        world.records.add(LookedAt(player, tuple(library), searching=True))
        fitting = [card for card in library if matches(present(world), effect.search, card, frame.context)]
        any_card = effect.search == Filter.parse("card")
        least = min(len(fitting), 1) if any_card else 0  # 701.23b, 701.23d
        prompt = f"{frame.source_name(world)}: search for {with_article(noun(effect.search))}"
        return frame.ask(Choose(player, Topic.SEARCH, prompt, card_options(world, fitting), least, 1, private=True))
    found = list(entities(frame.replies[0]))
    if found and effect.reveal:
        reveal(world, player, found)
    moves = tuple(Move(card, effect.to, Cause.EFFECT, player, effect.tapped) for card in found)
    return Propose(moves, Shuffle(player, frame.next()))


@perform.register
def _scry(effect: e.Scry, world: World, frame: Frame) -> Next:
    """701.22a: first what goes to the bottom, in order, and then the order of the rest."""
    player, name = frame.context.controller, frame.source_name(world)
    cards = top_of_library(world, player, frame.amount(world, effect.scry))
    if not cards:
        return frame.next()
    if not frame.replies:
        look_at(world, player, cards)
        prompt, choices = (f"{name}: scry {len(cards)}. Choose what goes to the bottom", card_options(world, cards))
        return frame.ask(Choose(player, Topic.SCRY, prompt, choices, 0, len(cards), ordered=True, private=True))
    bottom = entities(frame.replies[0])
    top = [card for card in cards if card not in bottom]
    if len(top) > 1:
        if len(frame.replies) == 1:
            prompt, choices = f"{name}: order the cards that stay, top first", card_options(world, top)
            return frame.ask(Choose(player, Topic.ORDER_CARDS, prompt, choices, len(top), len(top), True, True))
        rearrange(world, list(entities(frame.replies[1]))[::-1])
    for card in bottom:
        world.location.set(card, Location(Zone.LIBRARY, player, -world.spawn()))
    if len(cards) > 1:
        for card in cards:
            world.known_to.set(card, frozenset({player}))  # Others can't tell which went where.
    world.records.add(Scried(player, len(top), len(bottom)))
    return frame.next()


def _by_name(world: World, cards: list[Entity]) -> list[Entity]:
    """So that a list says nothing of the order of a library or hand."""
    return sorted(cards, key=lambda card: (world.identity[card].face.name, world.identity[card].physical))
