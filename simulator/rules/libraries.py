"""Drawing, shuffling, looking and revealing."""

from collections.abc import Iterable

from msgspec.structs import replace

from simulator.language.vocabulary import Zone
from simulator.model.records import Cause, DrawFailed, LookedAt, Revealed, Shuffled
from simulator.model.world import World
from simulator.queries.zones import contents, physical_cards
from simulator.rules.changes import Move
from simulator.rules.events import Event, Next
from simulator.rules.proposing import Propose
from simulator.temporal import Entity


class DrawCards(Event, frozen=True):
    """121.2: one at a time."""

    player: Entity
    count: int
    then: Next

    def run(self, world: World) -> Next:
        if self.count <= 0:
            return self.then
        library = contents(world, Zone.LIBRARY, self.player)
        if not library:
            world.records.add(DrawFailed(self.player))  # 121.4
            return self.then
        then = replace(self, count=self.count - 1) if self.count > 1 else self.then
        return Propose((Move(library[-1], Zone.HAND, Cause.DRAWN),), then)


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
        for card in library:
            world.known_to.discard(card)
        world.records.add(Shuffled(self.player))
        return self.then


def rearrange(world: World, bottom_to_top: list[Entity]) -> None:
    """Have some cards of one library swap places among themselves."""
    places = sorted((world.location[card] for card in bottom_to_top), key=lambda place: place.position)
    for card, place in zip(bottom_to_top, places, strict=True):
        world.location.set(card, place)


def look_at(world: World, player: Entity, cards: list[Entity]) -> None:
    _make_known(world, cards, {player})
    world.records.add(LookedAt(player, tuple(cards)))


def reveal(world: World, player: Entity, cards: list[Entity]) -> None:
    """701.20a. They are listed by name, since the order of a hand tells when each card was drawn."""
    _make_known(world, cards, world.players)
    world.records.add(Revealed(player, tuple(sorted(cards, key=lambda card: world.identity[card].face.name))))


def _make_known(world: World, cards: list[Entity], players: Iterable[Entity]) -> None:
    for card in cards:
        world.known_to.set(card, frozenset(players).union(world.known_to.get(card) or ()))
