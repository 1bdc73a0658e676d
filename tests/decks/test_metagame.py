"""The tournament decks that can be played stay so."""

import pytest

from simulator.decks.deck import NeedsManualPlay, deck_of
from tests.decks.metagame import metagame_decks

NOT_WHOLE = {"standard": set(), "pioneer": {"Niv to Light"}, "modern": {"Amulet Titan", "Ruby Storm"}}


def declined(decklist):
    try:
        deck_of(decklist)
    except NeedsManualPlay as error:
        return error.names
    return ()


@pytest.mark.parametrize("format_name", NOT_WHOLE)
def test_a_whole_main_deck_stays_whole(shared, with_catalog, format_name):
    decks = [each for each in metagame_decks(shared, format_name) if each.name not in NOT_WHOLE[format_name]]
    assert len(decks) >= 5
    assert {each.name: cards for each in decks if (cards := declined(each))} == {}
