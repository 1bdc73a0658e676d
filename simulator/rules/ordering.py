"""401.4: the order in which several cards are put into a library, and who knows it."""

from simulator.language import effects as e
from simulator.language.expressions import Fixed
from simulator.language.vocabulary import HIDDEN_ZONES, Zone
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.zones import knows, zone_of
from simulator.rules.events import Ask, Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.libraries import by_name
from simulator.rules.questions import card_options, entities
from simulator.temporal import Entity


def orderer(effect: e.Return, world: World, frame: Frame, card: Entity) -> Entity:
    """Its owner, unless the effect says otherwise or you are looking through the library."""
    named = frame.players(world, effect.ordered_by) if effect.ordered_by else []
    if len(named) == 1:
        return named[0]
    is_in_your_hands = zone_of(world, card) is Zone.LIBRARY and not named
    return frame.context.controller if is_in_your_hands else world.identity[card].owner


def in_order(effect: e.Return, world: World, frame: Frame, cards: list[Entity]) -> list[Entity] | Ask:
    """Top first, or else the next question. There is none about cards that are about to be shuffled."""
    if len(cards) < 2 or any(isinstance(step, e.Shuffle) for step in frame.program[1:2]):
        return cards
    replies, ordered = list(frame.replies), list[Entity]()
    for owner in frame.players(world, Fixed(tuple(world.identity[card].owner for card in cards))):
        pile = [card for card in cards if world.identity[card].owner == owner and not world.identity[card].token]
        if len(pile) > 1 and not replies:
            player, size = orderer(effect, world, frame, pile[0]), len(pile)
            prompt = f"{frame.source_name(world)}: order the cards, top first"
            choices = card_options(world, by_name(world, pile))
            return frame.ask(Choose(player, Topic.ORDER_CARDS, prompt, choices, size, size, True, True))
        ordered += entities(replies.pop(0)) if len(pile) > 1 else ()
    return ordered + [card for card in cards if card not in ordered]


class Mixed(Event, frozen=True):
    """Only whoever ordered some cards can still tell which is which."""

    orderers: tuple[tuple[Entity, Entity | None], ...]
    """Each card, with who ordered it."""
    then: Next

    def run(self, world: World) -> Next:
        for old, player in self.orderers:
            card = world.successor.get(old) or old
            if card in world.location and zone_of(world, card) in HIDDEN_ZONES:
                world.known_to.set(card, frozenset([player] if player and knows(world, player, card) else ()))
        return self.then
