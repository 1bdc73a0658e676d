"""A game that one seat could not tell from the real one, with all that it doesn't know dealt afresh."""

import random
from collections.abc import Callable
from copy import copy

from msgspec.structs import replace

from simulator.game.game import Checkpoint, Game
from simulator.language.card import Card, Face
from simulator.language.vocabulary import HIDDEN_ZONES, Zone
from simulator.model.chance import Chance
from simulator.model.components import Identity
from simulator.model.world import GAME, World
from simulator.queries.layers import present
from simulator.queries.mana_sources import open_mana
from simulator.queries.zones import is_face_down, knows, zone_of
from simulator.temporal import Entity
from simulator.temporal.copying import copy_past, rewrite

_SHARE_OF_LANDS = 0.4
_BLANK = Card("Unknown card", "normal", (Face("Unknown card", types=("Sorcery",)),), "{}")
"""It has no cost, so it can't be cast."""


def sample(game: Game, seat: int, seed: int) -> Game:
    """It starts at the seat's present decision, as its position 0, and has chance of its own.

    A seat knows its own decklist. Of another it knows only the cards that it can see, and expects more like those.
    """
    if game.decision is None or game.decision.seat != seat:
        raise ValueError(f"seat {seat} is not being asked")
    real, rng = game._world, random.Random(seed)
    world = World(list(real.names.values()), Chance(rng.getrandbits(64)), real.payer)
    copy_past(real, world)
    for player in world.in_the_game():
        unspent = 0 if player in (seat, real.stage[GAME].active) else open_mana(present(real), player)
        _deal(world, seat, player, unspent, rng)
    twin = copy(game)
    twin._world, twin._answers = world, []
    twin._checkpoints = [Checkpoint(world.now, game._checkpoints[-1].continuation)]
    return twin


def pass_unasked(game: Game, when: Callable[[int], bool]) -> None:
    """From now on a seat passes priority, without a decision, when this says so of it."""
    game._world.passes_unasked = when


def _deal(world: World, seat: Entity, owner: Entity, unspent: int, rng: random.Random) -> None:
    """A player who ended their turn with mana unspent is taken to hold no permanent that it would have paid for."""
    identity = world.identity
    cards = {each: card for each in world.location if each in identity and (card := identity[each].card)}
    owned = [each for each in cards if identity[each].owner == owner]
    unknown = [each for each in owned if _is_unknown(world, seat, each)]
    unknown.sort(key=lambda each: (world.location[each].zone, world.location[each].position))
    if owner == seat:
        dealt = sorted((cards[each] for each in unknown), key=lambda card: card.name)
        rng.shuffle(dealt)
    else:
        seen = [cards[each] for each in set(owned).difference(unknown) if not identity[each].commander]
        seen.sort(key=lambda card: card.name)
        lands = [card for card in seen if "Land" in card.front.types]
        spells = [card for card in seen if "Land" not in card.front.types]
        held = [card for card in spells if not card.front.is_permanent or card.front.mana_value > unspent]
        dealt = [_one_like(lands, held if zone_of(world, each) is Zone.HAND else spells, rng) for each in unknown]
    numbers = sorted(identity[each].physical for each in unknown)  # A shuffle goes by these.
    others: dict[Entity, Identity] = {}
    for entity, physical, card in zip(unknown, numbers, dealt, strict=True):
        was: Entity | None = entity
        while was and (was == entity or zone_of(world, was) in HIDDEN_ZONES or identity[was].face_down):
            old = identity[was]
            face = old.face if old.face_down else card.front
            others[was] = replace(old, face=face, card=card, physical=physical, commander=False)
            was = old.previous
        world.roaming.discard(entity)
        if (zone := zone_of(world, entity)) not in (Zone.LIBRARY, Zone.STACK) and zone in card.front.abilities.zones:
            world.roaming.set(entity, card.front)
    rewrite(identity, others)


def _is_unknown(world: World, seat: Entity, card: Entity) -> bool:
    if is_face_down(world, card):  # 708.5
        return not world.identity[card].owner == (world.permanent.get(card) or seat) == seat
    return not knows(world, seat, card)


def _one_like(lands: list[Card], spells: list[Card], rng: random.Random) -> Card:
    return rng.choice((lands if rng.random() < _SHARE_OF_LANDS else spells) or [_BLANK])
