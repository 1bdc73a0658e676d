"""103: starting the game, with the London mulligan."""

from collections.abc import Sequence

from msgspec.structs import replace

from simulator.language.abilities import Aside, RevealedFirst
from simulator.language.card import Card
from simulator.language.effects import Reveal
from simulator.language.english.words import counted
from simulator.language.expressions import Ref
from simulator.language.vocabulary import Cause, Step, Zone
from simulator.model.components import Context, Identity, Stage
from simulator.model.records import GameBegan, HandDecided, Performed
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.zones import contents, physical_cards, top_of_library
from simulator.rules.changes import Move
from simulator.rules.events import Ask, Event, Next
from simulator.rules.interpreter import Frame
from simulator.rules.leaving import Leave
from simulator.rules.libraries import Shuffle
from simulator.rules.moving import place
from simulator.rules.proposing import Propose
from simulator.rules.questions import card_options, choose_from_hand, entities
from simulator.rules.turns import BeginTurn
from simulator.temporal import Entity

STARTING_LIFE = 20
COMMANDER_LIFE = 40
STARTING_HAND_SIZE = 7
_FROM_THE_OPENING_HAND = Aside("begins on the battlefield")
_KEEP_OR_MULLIGAN = (Option("keep", "keep"), Option("mulligan", "mulligan"))


def add_card(world: World, card: Card, owner: Entity, zone: Zone, *, commander: bool = False) -> Entity:
    """Bring a card into a game that has not begun. A library takes it at the bottom."""
    entity, token = world.spawn(), card.layout == "token"
    world.identity.set(
        entity, Identity(card.front, owner, entity, token, card=None if token else card, commander=commander)
    )
    place(world, entity, zone, owner, at_bottom=zone is Zone.LIBRARY)
    return entity


def start(
    world: World,
    decks: Sequence[Sequence[Card]],
    first: Entity | None,
    commanders: Sequence[Sequence[Card]] = (),
    companions: Sequence[Sequence[Card]] = (),
) -> Next:
    """With commanders for each player, it is a game of Commander (903.6, 903.7)."""
    first = first or world.players[world.chance.permutation("first player", len(world.players))[0]]  # 103.1
    life = COMMANDER_LIFE if commanders else STARTING_LIFE
    for player, deck in zip(world.players, decks, strict=True):
        world.life.set(player, life)
        for card in deck:
            add_card(world, card, player, Zone.LIBRARY)
        for card in commanders[player - 1] if commanders else ():
            add_card(world, card, player, Zone.COMMAND, commander=True)
    world.stage.set(GAME, Stage(0, first, Step.MULLIGAN))
    world.records.add(GameBegan(first, life))
    for player, revealed in enumerate(companions, start=1):  # 103.2b
        for card in revealed:
            world.records.add(Performed("reveal a companion", player, add_card(world, card, player, Zone.COMMAND)))
    return _deal(world.turn_order(first), _Declare(world.turn_order(first)))


def _deal(players: tuple[Entity, ...], then: Next) -> Next:
    for player in reversed(players):
        then = _TakeBackHand(player, Shuffle(player, _DrawHand(player, then)))
    return then


def _mulligans(world: World, player: Entity) -> int:
    return sum(each.player == player and not each.kept for _, each in world.records.of(HandDecided))


class _TakeBackHand(Event, frozen=True):
    player: Entity
    then: Next

    def run(self, world: World) -> Next:
        hand = contents(world, Zone.HAND, self.player)
        return Propose(tuple(Move(card, Zone.LIBRARY, Cause.DEALT) for card in hand), self.then)


class _DrawHand(Event, frozen=True):
    player: Entity
    then: Next

    def run(self, world: World) -> Next:
        cards = top_of_library(world, self.player, STARTING_HAND_SIZE)
        return Propose(tuple(Move(card, Zone.HAND, Cause.DEALT) for card in cards), self.then)


class _Declare(Event, frozen=True):
    """103.5: each player declares in turn, and then all who mulligan do so together."""

    undeclared: tuple[Entity, ...]
    mulliganing: tuple[Entity, ...] = ()

    def run(self, world: World) -> Next:
        if self.undeclared and self.undeclared[0] in world.lost:
            return replace(self, undeclared=self.undeclared[1:])
        if self.undeclared:
            size = len(contents(world, Zone.HAND, self.undeclared[0]))
            prompt = f"Keep your hand of {size}, or mulligan?"
            if world.is_multiplayer and not _mulligans(world, self.undeclared[0]):
                prompt += " One is free."
            choices = _KEEP_OR_MULLIGAN if size else _KEEP_OR_MULLIGAN[:1]
            return Ask(Choose(self.undeclared[0], Topic.MULLIGAN, prompt, choices), self)
        if not self.mulliganing:
            return _OpeningHandActions(world.turn_order(world.stage[GAME].active))
        then: Next = _Declare(self.mulliganing)
        for player in reversed(self.mulliganing):
            then = _Bottom(player, then)
        return _deal(self.mulliganing, then)

    def answered(self, world: World, answer: Chosen) -> Next:
        player, kept = self.undeclared[0], answer.values == ("keep",)
        if player not in world.lost:
            world.records.add(HandDecided(player, kept))
        mulliganing = self.mulliganing if kept else (*self.mulliganing, player)
        return replace(self, undeclared=self.undeclared[1:], mulliganing=mulliganing)


class _Bottom(Event, frozen=True):
    player: Entity
    then: Next

    def run(self, world: World) -> Next:
        count = _mulligans(world, self.player) - world.is_multiplayer  # 103.5c
        if not count:
            return self.then
        hand = contents(world, Zone.HAND, self.player)
        prompt = f"Put {counted(count, 'card')} on the bottom of your library"
        return Ask(choose_from_hand(world, self.player, Topic.BOTTOM, prompt, hand, count), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        return Propose(tuple(Move(card, Zone.LIBRARY, Cause.EFFECT, place=-1) for card in entities(answer)), self.then)


class _OpeningHandActions(Event, frozen=True):
    """103.6. Whoever has such a card anywhere in their deck is asked, so the question says nothing of their hand."""

    players: tuple[Entity, ...]

    def run(self, world: World) -> Next:
        for index, player in enumerate(self.players):
            if _beginners(world, physical_cards(world, player)):
                cards = card_options(world, _beginners(world, contents(world, Zone.HAND, player)))
                prompt = "Choose any cards to use from your opening hand, before the game begins"
                decision = Choose(player, Topic.OTHER, prompt, cards, 0, len(cards), private=True)
                return Ask(decision, _OpeningHandActions(self.players[index:]))
        turn = BeginTurn(1, next(each for each in world.turn_order(world.stage[GAME].active) if each not in world.lost))
        return Leave(turn) if world.lost else turn

    def answered(self, world: World, answer: Chosen) -> Next:
        then: Next = _OpeningHandActions(self.players[1:])
        moves: list[Move] = []
        for card in entities(answer):
            shown = world.identity[card].face.abilities.of(RevealedFirst)
            moves += [] if shown else [Move(card, Zone.BATTLEFIELD, Cause.EFFECT)]
            for each in shown:
                then = Frame((Reveal(Ref.THIS), *each.if_revealed_first), Context(card, self.players[0]), then)
        return Propose(tuple(moves), then)


def _beginners(world: World, cards: list[Entity]) -> list[Entity]:
    owned = ((card, world.identity[card].face.abilities) for card in cards)
    return [card for card, has in owned if _FROM_THE_OPENING_HAND in has.of(Aside) or has.of(RevealedFirst)]
