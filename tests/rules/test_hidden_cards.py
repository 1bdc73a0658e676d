"""What the other player learns of a card in a library."""

import pytest

from tests.rules.boards import board
from tests.table.sitting import side, sit

pytestmark = pytest.mark.usefixtures("with_catalog")


def test_a_card_that_is_revealed_and_shuffled_in_is_shown():
    ann = "battlefield: [Island], hand: [Tome Scour], library: [Progenitus]"
    game = board(ann, script=["Ann: cast Tome Scour -> Ann", "resolve"])
    assert "Ann reveals Progenitus" in [line.text for line in game.log(2, since=0)]


def test_an_offer_does_not_tell_what_was_looked_at():
    def seen_by_all(top):
        game = sit(side("Dryad Greenseeker", library=top))
        game.ann("activate Dryad Greenseeker", "pass")
        if game.at[0] == "Bob":
            game.bob("pass")
        assert game.session.game.decision.private
        return game.at, game.task, game.log

    assert seen_by_all("Forest") == seen_by_all("Shock")
