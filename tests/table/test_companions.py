"""A companion, from the decklist to the hand."""

import pytest

from simulator import parse_deck
from simulator.scenario.export import export_scenario
from simulator.sim.plan import PackedDeck
from simulator.table.journal.file import read_journal
from simulator.table.journal.restoring import restore
from simulator.table.seating import Seating, new_table
from tests.table.sitting import ANN, Sitting

pytestmark = pytest.mark.usefixtures("with_catalog")
KERUGA = "Keruga, the Macrosage"
LIST = f"Companion\n1 {KERUGA}\n\nDeck\n40 Forest\n\nSideboard\n1 Grizzly Bears\n1 Craw Wurm\n"


def seated(tmp_path, **more):
    (tmp_path / "deck.txt").write_text(LIST)
    table = new_table(Seating((str(tmp_path / "deck.txt"), "crypt"), ("Ann", "Bob"), 1, ANN, **more))
    return Sitting(table, journal=tmp_path / "journal.jsonl")


def test_it_is_revealed_fetched_and_saved(tmp_path):
    game = seated(tmp_path, bots={2: "random"})
    assert f"Ann reveals {KERUGA} as their companion" in game.log
    game.ann("keep", "play Forest", "until my turn", "play Forest", "until my turn", "play Forest")
    assert f"companion: {KERUGA}" in export_scenario(game.session, "x").text
    assert [each.label for each in game.frame(ANN).abilities if not each.obstacle] == ["z1"]
    game.ann("z1")
    assert (game.log[-1], game.untapped(ANN)) == (f"Ann puts {KERUGA} into their hand", [])
    assert restore(read_journal(tmp_path / "journal.jsonl")).session.view(ANN) == game.frame(ANN).view


def test_a_deck_that_breaks_the_condition_plays_without_it(caplog):
    assert PackedDeck.of(parse_deck(LIST)).unpack().revealed[0].name == KERUGA
    assert parse_deck(LIST.replace("40 Forest", "39 Forest\n1 Grizzly Bears")).revealed == ()
    assert "plays without its companion" in caplog.text and "Grizzly Bears" in caplog.text


@pytest.mark.parametrize(("card", "kept"), [("Craw Wurm", [KERUGA]), ("Grizzly Bears", [])])
def test_the_condition_is_checked_again_after_sideboarding(tmp_path, card, kept):
    game = seated(tmp_path, best_of=3, bots={2: "random"})
    for line in ("concede", f"in {card}", "play"):
        game.table.submit(line, ANN)
    assert (game.view.outcome, [card.name for card in game.view.player(ANN).command]) == (None, kept)
