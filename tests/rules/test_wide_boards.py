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
