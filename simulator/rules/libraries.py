"""Shuffling and other chance, looking and revealing."""

from collections.abc import Iterable

from simulator.language.laws import Shows
from simulator.language.vocabulary import Zone
from simulator.model.records import Announced, LookedAt, Revealed, Shuffled
from simulator.model.world import World
from simulator.queries.evaluation import fits
from simulator.queries.laws import in_force
from simulator.queries.moment import Moment
from simulator.queries.zones import contents, knows, physical_cards, top_of_library
from simulator.rules.events import Event, Next
from simulator.rules.moving import rearrange
from simulator.temporal import Entity


class Shuffle(Event, frozen=True):
    """A player's nth shuffle ranks their whole deck, so no undo can make it come out differently."""

    player: Entity
    then: Next

    def run(self, world: World) -> Next:
        nth = 1 + sum(shuffle.player == self.player for _, shuffle in world.records.of(Shuffled))
        deck = physical_cards(world, self.player)
        rank = dict(zip(deck, world.chance.permutation(f"shuffle {self.player}.{nth}", len(deck)), strict=True))
        library = contents(world, Zone.LIBRARY, self.player)
        rearrange(world, sorted(library, key=lambda card: rank.get(world.identity[card].physical, -1)))
        for card in library if world.known_to else ():
            world.known_to.discard(card)
        world.records.add(Shuffled(self.player))
        return self.then


def by_chance(world: World, size: int) -> list[int]:
    """A random order of so many things. The caller puts it on record, as an `Announced` by chance."""
    nth = 1 + sum(each.by_chance for _, each in world.records.of(Announced))
    return world.chance.permutation(f"random {nth} of {size}", size)


def at_random(world: World, entities: Iterable[Entity], player: Entity, source: Entity) -> list[Entity]:
    ordered = sorted(entities, key=lambda each: world.identity[each].physical if each in world.identity else each)
    if len(ordered) < 2:
        return ordered
    order = by_chance(world, len(ordered))
    world.records.add(Announced(player, source, "", by_chance=True))
    return [ordered[index] for index in order]


def by_name(world: World, cards: Iterable[Entity]) -> list[Entity]:
    """So that a list says nothing of the order of a library or hand."""
    return sorted(cards, key=lambda card: (world.identity[card].face.name, world.identity[card].physical))


def look_at(world: World, player: Entity, cards: list[Entity]) -> None:
    make_known(world, cards, {player})
    world.records.add(LookedAt(player, tuple(cards)))


def reveal(world: World, player: Entity, cards: list[Entity]) -> None:
    """701.20a. They are listed by name, since the order of a hand tells when each card was drawn."""
    make_known(world, cards, world.players)
    world.records.add(Revealed(player, tuple(sorted(cards, key=lambda card: world.identity[card].face.name))))


def keep_on_show(moment: Moment) -> None:
    world = moment.world
    for each in in_force(moment, Shows):
        for player in (player for player in world.players if fits(moment, each.law.of, player, each.context)):
            is_a_hand = each.law.shows == "hand"
            cards = contents(world, Zone.HAND, player) if is_a_hand else top_of_library(world, player, 1)
            make_known(world, cards, (player,) if each.law.to_owner else world.players)


def reveal_if_on_show(moment: Moment, cards: list[Entity]) -> None:
    """401.5: for cards that are about to leave face down, and may have been on top for only a moment."""
    world = moment.world
    unseen = [card for card in cards if not knows(world, None, card)]
    keep_on_show(moment)
    for card in (card for card in unseen if knows(world, None, card)):
        reveal(world, world.identity[card].owner, [card])


def make_known(world: World, cards: list[Entity], players: Iterable[Entity]) -> None:
    for card in cards:
        knowers = world.known_to.get(card) or frozenset()
        if not knowers.issuperset(players):
            world.known_to.set(card, knowers.union(players))
