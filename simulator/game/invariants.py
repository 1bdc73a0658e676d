"""What must be true at every decision. Slow: for tests and soak runs."""

from collections import Counter

from simulator.game.game import Game
from simulator.language.vocabulary import Zone
from simulator.protocol.answers import Action, Answer, Refused
from simulator.protocol.decisions import Priority
from simulator.queries.actions import plays_of, why_not
from simulator.queries.layers import Projection, present
from simulator.queries.reach import activations, cards_elsewhere
from simulator.queries.zones import contents, physical_cards
from simulator.rules.outcomes import ENDLESS
from simulator.rules.state_based import state_based_actions


class BrokenInvariant(Exception):
    pass


def check_zones(game: Game) -> None:
    """Every card is in exactly one zone, and what the caches say is what the plain queries say."""
    world = game._world
    cards = (world.identity.get(entity) for entity in (*world.location, *world.phased_out))
    found = Counter(card.physical for card in cards if card and not card.token and card.owner not in world.departed)
    owned = (card for player in world.in_the_game() for card in physical_cards(world, player))
    _require(found == Counter(card for card in owned if not world.identity[card].token), "each card is in one zone")
    for zone, component in ((Zone.BATTLEFIELD, world.permanent), (Zone.STACK, world.on_stack)):
        _require(contents(world, zone) == sorted(component.all()), f"the {zone} holds its own objects")
    for player in world.players:
        for zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD):
            _require(contents(world, zone, player) == contents(world, zone, player, world.now), "zones are fresh")
    if isinstance(game.decision, Priority) and world.lost:
        controllers = {*present(world).controllers.values(), *(i.context.controller for i in world.on_stack.values())}
        _require(controllers.isdisjoint(world.lost), "a player who has left controls nothing")
    _require(game.decision is None or game.decision.seat not in world.lost, "a player who has lost is asked nothing")
    cached, fresh = present(world), Projection.of(world, None)
    same = (cached.faces, cached.controllers, cached.rules) == (fresh.faces, fresh.controllers, fresh.rules)
    _require(same, "the cached layers are fresh")
    unsieved = fresh.supposing(fresh.faces, {})  # In this copy, every permanent is notable.
    kept = list(cached.indexes.items())
    _require(all(index == derive(unsieved) for derive, index in kept), "the indexes of the board are fresh")


def check_offers(game: Game) -> None:
    """Every legal action is offered, and every action that is offered is accepted."""
    decision, position, time = game.decision, game.position, game._world.now
    if not isinstance(decision, Priority):
        return
    _require(not _has_state_based_actions(game), "no state-based action is left undone")
    _require(list(decision.actions) == _legal_actions(game, decision.seat), "just the legal actions are offered")
    _require(len(set(decision.actions)) == len(decision.actions), "no action is offered twice")
    before = _state(game, time) if decision.actions else None
    for action in decision.actions:
        try:
            game.answer(action)
        except Refused as refusal:
            raise BrokenInvariant(f"{action} was offered, then refused: {refusal}") from None
        game.rewind(position)
        _require(_state(game, time) == before, "a rollback restores the state")


def _has_state_based_actions(game: Game) -> bool:
    """Without trusting the last check."""
    world, time = game._world, game._world.now
    world.until_state_changes.clear()
    world.tick()
    found = state_based_actions(world, ENDLESS)
    world.rollback(time)
    return found is not None


def _legal_actions(game: Game, player: int) -> list[Action]:
    """Without the short cuts that `available_actions` takes."""
    moment = present(game._world)
    cards = contents(game._world, Zone.HAND, player) + cards_elsewhere(moment, player)
    plays = [play for card in cards for play in plays_of(moment, player, card)]
    return [*plays, *(each for each in activations(moment, player) if why_not(moment, player, each) is None)]


def answer_twice(game: Game, answer: Answer) -> None:
    """Give an answer, roll it back and give it again. Both must undo and redo the world exactly."""
    position, before = game.position, _state(game, game._world.now)
    time = game._world.now
    game.answer(answer)
    after = _state(game, time)
    game.rewind(position)
    _require(_state(game, time) == before, "a rollback restores the state")
    game.answer(answer)
    _require(_state(game, time) == after, "a replay gives the same state")


def check_replay(game: Game, position: int) -> None:
    """Roll back to a position and give the same answers again. The whole history must be the same."""
    answers, history = game.answers[position:], game._world.contents()
    game.rewind(position)
    for answer in answers:
        game.answer(answer)
    _require(game._world.contents() == history, "a long replay gives the same history")


def _state(game: Game, since: int) -> object:
    return game._world.contents(since), game._checkpoints[-1]


def _require(holds: bool, invariant: str) -> None:
    if not holds:
        raise BrokenInvariant(f"not so: {invariant}")
