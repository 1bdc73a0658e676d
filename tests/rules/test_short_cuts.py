from simulator import Game
from simulator.catalog.pool import card_pool
from simulator.game.position import Placed, Position, Seat
from simulator.language.vocabulary import Zone
from simulator.queries.layers import present
from simulator.queries.moment import Moment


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
