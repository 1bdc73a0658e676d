import stat
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator.protocol.frames import MenuItem, Playable, Question
from simulator.terminal.private.compose import compose
from simulator.terminal.private.log import LogWriter, read_latest
from simulator.terminal.private.page import PAGE_END, Heading, format_message, format_page
from tests.terminal.seats import HAND, search, seat_frame
from tests.terminal.tables import ANN, BOB, card, player, view


@pytest.fixture
def path(tmp_path):
    return tmp_path / "player1.log"


def write(path, *items):
    with closing(LogWriter(path)) as log:
        for item in items:
            log.write_message(item) if isinstance(item, str) else log.write_page(compose(item))


def test_a_page_says_what_can_be_played_and_why_not_and_ends_with_the_question():
    text = format_page(compose(seat_frame()))
    order = ["Glorious Charge", "CAN PLAY NOW", "Lightning Bolt {R}", "3 damage", "NOT NOW", "no blue mana"]
    places = [text.index(words) for words in [*order, "YOUR MOVE", "Enter to pass"]]
    assert places == sorted(places)
    assert "b2 Silvercoat Lion 3/3 (attacking)" in text
    assert max(map(len, text.splitlines())) == 80


def test_a_page_remembers_what_was_seen_of_hidden_zones():
    shock, island = card("", "Shock", "Instant"), card("", "Island", "Land")
    seen = view(player(ANN, library=((2, island),)), player(BOB, hand=(shock,)))
    text = format_page(compose(seat_frame(view=seen)))
    assert "in Bob's hand: Shock" in text
    assert "in Ann's library, from the top: #2 Island" in text


def test_a_choice_among_cards_in_hand_lists_each_once_and_in_full():
    menu = tuple(MenuItem(item.label, item.card.name) for item in HAND)
    page = compose(seat_frame(question=Question("Discard a card", "a number", menu)))
    assert format_page(page).count("Shivan Dragon") == 1
    assert page.entries(Heading.MENU)[0].text.startswith("1  Lightning Bolt {R}")


def test_under_another_menu_the_hand_has_no_numbers_to_mistake():
    page = compose(seat_frame(question=search(3)))
    assert page.entries(Heading.HELD)[0].text.startswith("Lightning Bolt")


def test_the_latest_page_reads_back_with_its_own_messages(path):
    frame = seat_frame("Second event", question=search(12))
    write(path, seat_frame("First event"), "An old message", frame, "Two\n  lines", "One")
    latest = read_latest(path)
    assert latest.page == compose(frame)
    assert latest.messages == ("Two\n  lines", "One")
    assert [event.text for event in latest.events] == ["First event", "Second event"]


def test_only_the_owner_can_read_it(path):
    path.touch(0o644)
    write(path, seat_frame())
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_page_is_found_behind_any_amount_of_messages(path):
    write(path, seat_frame(), *["help " * 400] * 100)
    assert read_latest(path).page == compose(seat_frame())


def test_a_page_torn_anywhere_is_passed_over_and_the_log_goes_on(path):
    first, torn, last = (seat_frame(f"Évent {n}", hand=()) for n in range(3))
    whole, rest = (format_page(compose(frame)).encode() for frame in (first, torn))
    for cut in range(len(rest)):
        path.write_bytes(whole + rest[:cut])
        assert read_latest(path).page == compose(first)
        write(path, last)
        assert read_latest(path).page == compose(last)
        assert path.read_bytes().startswith(whole + rest[:cut])


def test_a_torn_message_is_not_shown(path):
    path.write_text(format_page(compose(seat_frame())) + format_message("Whole") + format_message("Torn")[:-2])
    assert read_latest(path).messages == ("Whole",)


@given(st.lists(st.sampled_from(["\n", "\r", "\x1b[2J", "\x9b", "== ", "-- NOT NOW --", ">> ", PAGE_END, "a"])))
def test_names_and_text_can_neither_drive_the_terminal_nor_forge_a_page(tmp_path_factory, pieces):
    path, odd = tmp_path_factory.mktemp("log") / "player1.log", "x" + "".join(pieces)
    hand = (Playable("1", card("", odd, "Instant", text=odd)),)
    frame = seat_frame(odd, view=view(player(ANN, name=odd), player(BOB, name=odd)), hand=hand)
    write(path, frame, odd)
    assert path.read_bytes().decode().replace("\n", "").isprintable()
    latest = read_latest(path)
    assert [s.heading for s in latest.page.sections] == [s.heading for s in compose(frame).sections]
    assert len(latest.page.entries(Heading.PLAYABLE)) == len(latest.messages) == 1
