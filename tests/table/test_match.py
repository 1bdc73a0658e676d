"""Matches: the score, sideboarding, and a journal for each game."""

from collections import Counter

import pytest

from simulator.table.journal.file import read_journal
from simulator.table.journal.restoring import restore
from simulator.table.seating import Seating, new_table, table_at
from tests.table.sitting import ANN, BOB, Sitting


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "journal.jsonl"


@pytest.fixture
def begin(tmp_path, journal, monkeypatch):
    monkeypatch.setenv("MTGSIM_HOME", str(tmp_path / "home"))
    deck = tmp_path / "deck.txt"
    deck.write_text("30 Forest\n30 Grizzly Bears\nSideboard\n3 Lightning Bolt\n12 Giant Growth\n")
    seating = (str(deck), str(deck)), ("Ann", "Bob"), 1, ANN
    return lambda bots={}: Sitting(new_table(Seating(*seating, bots, best_of=3)), journal=journal)


def library_and_hand(game, seat):
    player = game.table.session.inspector.all_seeing_view().player(seat)
    return Counter(card.name for card in (*player.hand, *(card for _, card in player.library)))


def say(game, seat, *lines):
    """Returns the last thing that the seat was told."""
    for line in lines:
        game.table.submit(line, seat)
    return "".join(game.screens.told[seat][-1:])


def test_a_match_goes_to_whoever_first_wins_two_games(begin, journal):
    game = begin()
    say(game, ANN, "concede")
    assert "Bob leads the match 1-0" in game.task
    assert "Ann chooses who starts" in say(game, BOB, "play")
    say(game, BOB, "ready")
    say(game, ANN, "draw")
    assert game.log[-2:] == ["Game 2, best of 3. Bob leads the match 1-0", "Bob plays first"]
    say(game, BOB, "concede", "play")
    say(game, ANN, "ready")
    assert game.log[-2:] == ["Game 3, best of 3. The match is level at 1-1", "Bob plays first"]
    say(game, BOB, "concede")
    assert game.task.endswith("Ann wins the match 2-1")
    assert not any(frame.closed for frame in game.screens.table)
    journals = [read_journal(path) for path in (*sorted(journal.parent.glob("game*/journal.jsonl")), journal)]
    assert [restore(each).session.game.outcome.winner for each in journals] == [BOB, ANN, ANN]
    assert len({each.opening.seed for each in journals}) == 3


def test_who_starts_is_not_told_to_a_player_who_is_still_sideboarding(begin):
    game = begin()
    say(game, ANN, "concede", "draw")
    assert game.log[-1] == "Ann is ready"


def test_sideboarding_is_private_and_survives_a_resume(begin, journal):
    game = begin()
    say(game, ANN, "concede")
    frames = len(game.screens.table), len(game.screens.seats[BOB]), len(game.screens.told[BOB])
    assert "In: 2 Lightning Bolt\nOut: 2 Grizzly Bears" in say(game, ANN, "in 2 bolt", "out 2x bears")
    assert frames == (len(game.screens.table), len(game.screens.seats[BOB]), len(game.screens.told[BOB]))
    assert "Lightning Bolt" not in game.table.submit("in bolt").text
    say(game, BOB, "ready")
    game.table.close()
    game = Sitting(table_at(restore(read_journal(journal))), journal=journal)
    assert "In: 2 Lightning Bolt" in say(game, ANN)
    say(game, ANN, "play")
    assert library_and_hand(game, ANN) == {"Forest": 30, "Grizzly Bears": 28, "Lightning Bolt": 2}
    assert library_and_hand(game, BOB) == {"Forest": 30, "Grizzly Bears": 30}
    game.table.close()
    resumed = Sitting(table_at(restore(read_journal(journal))), journal=journal)
    assert library_and_hand(resumed, ANN)["Lightning Bolt"] == 2


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["out forest", "play"], "your deck has 59 cards, and needs at least 60"),
        (["in 4 bolt"], "your sideboard has only 3 Lightning Bolt"),
        (["in lightning blot"], "did you mean"),
        (["ready"], "Ann chooses who starts"),
    ],
)
def test_bad_sideboarding_is_refused(begin, lines, reason):
    game = begin()
    assert reason in say(game, ANN, "concede", *lines)


def test_the_end_of_a_game_can_be_undone(begin):
    game = begin()
    say(game, ANN, "concede", "in bolt", "undo")
    say(game, BOB, "yes")
    assert game.at[0] == "Ann"
    say(game, BOB, "concede")
    assert "Ann leads the match 1-0" in game.task
    assert "In:" not in say(game, ANN)


def test_two_bots_play_a_match_to_its_end(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("8 Forest")
    game = Sitting(new_table(Seating((str(deck), str(deck)), None, 1, None, {1: "random", 2: "random"}, best_of=3)))
    assert "wins the match 2-" in game.task
