import gc

import pytest

from simulator import Game, load_deck
from simulator.catalog.pool import card_pool
from simulator.game.position import Placed, Position, Seat
from simulator.language.expressions import Filter, Named, Qualities, Range
from simulator.language.vocabulary import Zone
from simulator.queries import choices, conditions, evaluation
from simulator.queries.actions import available_actions
from simulator.queries.layers import Projection, present
from simulator.queries.moment import Moment
from simulator.queries.settling import Settled, shared_part
from simulator.sim.batch import play_games
from tests.rules.boards import board


def test_copies_of_a_static_ability_that_goes_by_name_are_not_tried_against_each_other(with_catalog, monkeypatch):
    trials, supposing = [], Moment.supposing
    monkeypatch.setattr(Moment, "supposing", lambda *args: trials.append(1) or supposing(*args))
    airship = card_pool().playable(card_pool().require("Phoenix Fleet Airship"))
    position = Position((Seat("Ann"), Seat("Bob")), (Placed(airship, 1, Zone.BATTLEFIELD),) * 12)
    moment = present(Game._from_position(position, seed=1)._world)
    assert len(moment.creatures(1)) == 12
    assert not trials


def test_a_cards_own_alternative_cost_is_offered_once_beside_an_effect_that_gives_one(with_catalog):
    names = {"Fireblast": Zone.HAND, "Aluren": Zone.BATTLEFIELD, "Mountain": Zone.BATTLEFIELD}
    cards = [Placed(card_pool().playable(card_pool().require(name)), 1, zone) for name, zone in names.items()]
    game = Game._from_position(Position((Seat("Ann"), Seat("Bob")), (*cards, cards[-1])), seed=1)
    assert [action.options for action in game.decision.actions] == [("alternative",)]


@pytest.mark.parametrize(
    ("name", "power"),
    [("Phoenix Fleet Airship", 4), ("Relentless Rats", 41), ("Pack Rat", 40), ("Lord of Atlantis", 41)],
)
def test_copies_of_a_static_ability_share_one_look_at_the_board(with_catalog, monkeypatch, name, power):
    world = board(f"battlefield: [40 {name}]")._world
    looks, matches = [], evaluation.matches
    for module in (evaluation, conditions):
        monkeypatch.setattr(module, "matches", lambda *args: looks.append(1) or matches(*args))
    moment = Projection.of(world, None)
    assert [moment.faces[each].power for each in moment.creatures(1)] == [power] * 40
    assert len(looks) == 40


@pytest.mark.parametrize(
    ("words", "keys", "settled"),
    [
        ("permanent", {"that": (Named("Rat"),)}, Settled.NAMES),
        ("another Rat", {}, Settled.TYPES),
        ("white creature", {}, Settled.COLOURS),
        ("creature", {"without": ("flying",)}, Settled.ABILITIES),
        ("tapped creature", {}, Settled.NEVER),
        ("creature", {"power": Range(2)}, Settled.NEVER),
    ],
)
def test_what_a_filter_finds_is_kept_only_once_no_layer_can_change_it(words, keys, settled):
    assert shared_part(Filter(Qualities.parse(words), **keys))[1] is settled


def test_no_projection_waits_for_the_garbage_collector():
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        results = list(play_games([load_deck("vanguard"), load_deck("crypt")], ["random", "random"], 2, seed=1))
        gc.collect()
        waiting = sum(isinstance(each, Moment) for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert all(result.winner for result in results)
    assert waiting == 0


@pytest.mark.parametrize(("untapped", "crewable"), [("", 0), (", Grizzly Bears", 30)])
def test_vehicles_share_one_look_at_who_could_crew_them(with_catalog, monkeypatch, untapped, crewable):
    giants = ", ".join(["{card: Hill Giant, tapped: true}"] * 30)
    world = board(f"battlefield: [30 Sky Skiff, {giants}{untapped}]")._world
    looks, matches = [], evaluation.matches
    for module in (evaluation, choices):
        monkeypatch.setattr(module, "matches", lambda *args: looks.append(1) or matches(*args))
    assert len(available_actions(Projection.of(world, None), 1)) == crewable
    assert len(looks) <= 31
