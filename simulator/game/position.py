"""A game that starts from a given board, not from shuffled decks."""

from msgspec import Struct

from simulator.language.card import Card
from simulator.language.rooms import room
from simulator.language.vocabulary import Step, Zone
from simulator.model.components import Attachment, Stage
from simulator.model.records import GameBegan, StepBegan, TurnBegan
from simulator.model.world import GAME, World
from simulator.rules.events import Next
from simulator.rules.moving import add_counters
from simulator.rules.priority import GivePriority
from simulator.rules.starting import STARTING_LIFE, add_card
from simulator.rules.turns import END_STEP


class Placed(Struct, frozen=True):
    card: Card
    owner: int
    zone: Zone
    controller: int | None = None
    tapped: bool = False
    damage: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    attached_to: int | None = None
    """A seat, or a card by its number."""
    face: int = 0
    companion: bool = False
    """In the command zone, any other card is a commander."""
    commander: bool = False
    unlocked: tuple[str, ...] | None = None
    """A Room's doors, in place of `face`."""


class Seat(Struct, frozen=True):
    name: str
    life: int = STARTING_LIFE
    poison: int = 0


class Position(Struct, frozen=True):
    seats: tuple[Seat, ...]
    cards: tuple[Placed, ...]
    """In the order in which they entered; for a library, top first."""
    turn: int = 1
    active: int = 1
    step: Step = Step.MAIN1

    def card_number(self, index: int) -> int:
        """What `Inspector.card_number` will say of one of the cards."""
        return len(self.seats) + 1 + index


def set_up(world: World, position: Position) -> Next:
    """Everything is there before the game begins, so nothing triggers and nothing is summoning sick."""
    for player, seat in zip(world.players, position.seats, strict=True):
        world.life.set(player, seat.life)
        add_counters(world, player, "poison", seat.poison)
    for placed in position.cards:
        is_commander = placed.commander or (placed.zone is Zone.COMMAND and not placed.companion)
        card = add_card(world, placed.card, placed.owner, placed.zone, commander=is_commander)
        if placed.unlocked is not None:
            world.turned.set(card, room(placed.card.front.doors, frozenset(placed.unlocked)))
        elif placed.face and placed.card.layout == "flip":
            world.flipped.set(card, True)
        elif placed.face:
            world.turned.set(card, placed.card.faces[placed.face])
        if placed.zone is Zone.BATTLEFIELD:
            world.permanent.set(card, placed.controller or placed.owner)
        if placed.tapped:
            world.tapped.set(card, True)
        if placed.damage:
            world.damage.set(card, placed.damage)
        if placed.attached_to:
            world.attachment.set(card, Attachment(placed.attached_to, timestamp=card))
        for kind, count in placed.counters:
            add_counters(world, card, kind, count)
    world.stage.set(GAME, Stage(position.turn, position.active, position.step))
    world.tick()
    world.records.add(GameBegan(position.active))
    world.records.add(TurnBegan(position.turn, position.active))
    world.records.add(StepBegan(position.step, position.active))
    world.tick()
    return GivePriority(position.active, END_STEP)
