"""Each event returns its continuation, so the call stack doesn't grow with the game."""

import traceback

import pytest

from simulator.model.world import World
from simulator.protocol.answers import Concede, Refused
from tests.rules.boards import board


@pytest.fixture
def deepest(monkeypatch):
    """Runs a script, and gives the deepest that the call stack was at any tick or birth of an entity."""
    depths = []
    for method in ("tick", "spawn"):

        def spy(world, original=getattr(World, method)):  # noqa: B008
            depths.append(sum(1 for _ in traceback.walk_stack(None)))
            return original(world)

        monkeypatch.setattr(World, method, spy)

    def measure(*arguments):
        depths.clear()
        board(*arguments)
        return max(depths)

    return measure


def test_the_call_stack_is_as_deep_on_turn_40_as_on_turn_4(deepest):
    ann, bob = "hand: [7 Wastes], library: [30 Wastes]", "hand: [7 Wastes], library: [30 Wastes]"
    assert deepest(ann, bob, ["until turn 40 main1"]) == deepest(ann, bob, ["until turn 4 main1"])


def test_the_call_stack_does_not_grow_with_the_number_of_triggers(deepest):
    def wrath_with(mummies):
        ann = f"battlefield: [4 Plains, {mummies} Tattered Mummy], hand: [Wrath of God]"
        return deepest(ann, "life: 1000", ["Ann: cast Wrath of God", "resolve"])

    assert wrath_with(60) == wrath_with(3)


def test_either_player_may_concede_at_any_decision():
    game = board("")
    game.answer(Concede(2))
    assert (game.outcome.winner, game.outcome.reason, game.decision) == (1, "Bob conceded", None)
    with pytest.raises(Refused, match="the game is over"):
        game.answer(Concede(1))
