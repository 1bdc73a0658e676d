"""What the hand terminal draws, given what is in the game's folder."""

import pytest

from simulator.inputs.errors import InputError
from simulator.terminal.hand.screen import HandScreen
from simulator.terminal.hand.seat import Seat
from simulator.terminal.host.screens import FolderScreens
from tests.terminal.seats import HAND, QUESTION, search, seat_frame
from tests.terminal.tables import ANN, BOB, crowd, frame, skirmish, view


@pytest.fixture
def screens(game):
    game.path.mkdir(parents=True)
    with game.locked(), FolderScreens(game, lambda _: None) as screens:
        screens.show_table(skirmish())
        screens.show_seat(seat_frame())
        yield screens


def open_hand(game, curtain=False):
    seat = Seat(game, ANN, curtain=curtain)
    seat.catch_up()
    return seat, HandScreen(seat)


def drawn(screen, width=80, height=22):
    """By default, what is left of 80x24 by the prompt and a tmux status line."""
    rows = [row.text for row in screen.rows(width, height)]
    assert len(rows) == height
    return "\n".join(rows)


def test_seven_cards_the_stack_and_the_question_fit_80x24(game, screens):
    text = drawn(open_hand(game)[1])
    for words in (*(item.card.name for item in HAND), "no blue mana", "s1 Glorious Charge", QUESTION.text):
        assert words in text
    assert max(map(len, text.split("\n"))) <= 80


def test_a_crowded_table_does_not_push_out_the_hand(game, screens):
    screens.show_seat(seat_frame(view=crowd().view))
    text = drawn(open_hand(game)[1])
    assert all(item.card.name in text for item in HAND)


def test_what_does_not_fit_can_be_scrolled_to_with_the_question_in_sight(game, screens):
    screens.show_seat(seat_frame(question=search(40)))
    _, screen = open_hand(game)
    seen = [drawn(screen)]
    assert "Found card 1." in seen[0]
    assert "PgDn" in seen[0]
    for move in [screen.page_down] * 8 + [screen.page_up] * 9:
        move()
        seen.append(drawn(screen))
    assert all("Search your library" in text for text in seen)
    for words in ("Last words 7.", *(f"Found card {n}." for n in range(1, 41))):
        assert any(words in text for text in seen)


def test_with_room_nothing_is_left_out(game, screens):
    text = drawn(open_hand(game)[1], 200, 60)
    assert "Last words 7." in text
    assert "PgDn" not in text


@pytest.mark.parametrize(("width", "height"), [(2, 1), (8, 3), (30, 8), (300, 2)])
@pytest.mark.parametrize("curtain", [False, True])
def test_any_size_can_be_drawn(game, screens, width, height, curtain):
    _, screen = open_hand(game, curtain)
    screen.page_down()
    assert drawn(screen, width, height).strip()


def test_a_long_message_can_be_put_away(game, screens):
    screens.tell(ANN, "A line of help\n" * 30)
    _, screen = open_hand(game)
    assert screen.is_reading
    assert "Negate" not in drawn(screen)
    screen.go_back()
    assert "Negate" in drawn(screen)


def test_the_curtain_shows_who_must_act_and_no_card(game, screens):
    screens.tell(ANN, "Negate can't be cast")
    text = drawn(open_hand(game, curtain=True)[1])
    assert "Ann must act: respond to Glorious Charge" in text
    assert not any(item.card.name in text for item in HAND)


@pytest.mark.parametrize(
    ("waiting_for", "covered"), [([ANN], False), ([None, ANN], False), ([BOB], True), ([BOB, ANN], True)]
)
def test_the_curtain_falls_when_another_player_has_had_to_act(game, screens, waiting_for, covered):
    seat, _ = open_hand(game, curtain=True)
    seat.covered = False
    for number in waiting_for:
        screens.show_table(frame(view(), waiting_for=number))
    seat.catch_up()
    assert seat.covered == covered


def test_a_seat_that_the_game_lacks_is_refused(game, screens):
    with pytest.raises(InputError, match="no seat 3"):
        Seat(game, 3, curtain=False).catch_up()


def test_the_last_few_events_take_the_room_of_text_that_is_no_use_now(game, screens):
    screens.show_seat(seat_frame(*(f"Event {n}" for n in range(1, 7))))
    text = drawn(open_hand(game)[1], height=31)
    assert [n for n in range(1, 7) if f"Event {n}" in text] == [3, 4, 5, 6]
    assert "Last words 7." not in text
