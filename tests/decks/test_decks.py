import subprocess
import sys
from collections import Counter

import pytest

from simulator import InputError, load_deck, parse_deck
from simulator.decks.builtin import builtin_decks
from simulator.decks.deck import NeedsManualPlay, deck_of
from simulator.decks.reading import read_decklist

CLEAN = {"Mountain": 5, "Harm's Way": 2}


def counts(deck):
    return Counter(card.name for card in deck.cards)


@pytest.mark.parametrize(
    "text",
    [
        "5 Mountain\n2 Harm's Way",
        "5x mountain\r\n2X HARM’S WAY\r\n",
        "// NAME: Burn\n# a note\n5 Mountain [M10:*]\nHarms Way [foil]\n1 Harm's Way (M10) 14 *F*",
        "5\tMountain\n\n\n1 Harm's Way\n\n1 Harm's Way",
        "Deck\n5 Mountain\n\n2 Harm's Way\n\nSideboard\n3 Some Other Card",
        "5 Mountain\n2 Harm's Way\nSB: 1 Fog",
        "5 Mountain\n2 Harm's Way\n\n15 Fog",
    ],
)
def test_ways_to_write_one_deck(text):
    assert counts(parse_deck(text)) == CLEAN


def test_more_than_a_sideboard_after_a_blank_line_is_main_deck():
    assert len(parse_deck("7 Fog\n\n16 Forest").cards) == 23


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_named_by_its_title_or_else_its_stem(tmp_path, encoding):
    (tmp_path / "burn.txt").write_text("5 Mountain\n2 Harm’s Way", encoding)
    deck = load_deck(tmp_path / "burn.txt")
    assert (deck.name, counts(deck)) == ("burn", CLEAN)
    assert parse_deck("// NAME: Hot\n7 Mountain").name == "Hot"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("7 Mountain\n1 Lightnin Bolt", r"my.txt:2: .*'Lightnin Bolt' \(did you mean Lightning Bolt"),
        ("1 Nothing\n7 Mountain\n1 Nowhere", r"(?s)my.txt:1: .*Nothing.*my.txt:3: .*Nowhere"),
        ("6 Mountain", "my.txt: a deck needs at least 7 cards, and this has 6"),
        ("1 Fog\n1000000000 Island", "my.txt:2: 1,000,000,001 cards is over the limit"),
        ("7 Mountain\n" + "x" * 1001, "my.txt:2: the line is over the limit"),
    ],
)
def test_a_bad_list_names_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text, "my.txt")


def test_a_missing_deck_suggests_a_builtin_one():
    with pytest.raises(InputError, match="did you mean vanguard"):
        load_deck("vangard")


def test_a_commander_is_shuffled_into_a_game_with_no_command_zone():
    deck = parse_deck("Commander\n1 Isamaru, Hound of Konda\n\nDeck\n99 Plains")
    assert len(deck.cards) == 100
    assert [card.name for card in deck.commanders] == ["Isamaru, Hound of Konda"]


def test_a_commander_in_the_sideboard_is_said_to_sit_out(caplog):
    deck = parse_deck("99 Plains\n\n1 Isamaru, Hound of Konda")
    assert (len(deck.cards), len(deck.commanders)) == (99, 1)
    assert "sits out" in caplog.text


def test_the_sideboard_never_blocks_a_game(with_catalog):
    deck = parse_deck("7 Forest\nSideboard\n2 Fog\n1 Chaos Orb\n1 Nothing Much")
    assert ([card.name for card in deck.sideboard], deck.left_out) == (["Fog", "Fog"], ("Chaos Orb", "Nothing Much"))


def test_declined_cards_are_named_with_their_lines(with_catalog):
    with pytest.raises(NeedsManualPlay, match=r"(?s)my.txt:2: Chaos Orb: .+my.txt:3: Falling Star: .+") as caught:
        parse_deck("7 Forest\n1 Chaos Orb\nCOMMANDER: 1 Falling Star", "my.txt")
    assert caught.value.names == ("Chaos Orb", "Falling Star")


@pytest.mark.parametrize("name", builtin_decks())
def test_the_shortcut_agrees_with_the_full_reader(name):
    assert load_deck(name) == deck_of(read_decklist(name))


@pytest.mark.parametrize(
    ("load", "unwanted"),
    [("load_deck('vanguard')", "simulator.decks.formats"), ("parse_deck('7x Fog (M10)')", "simulator.decks.legality")],
)
def test_built_in_cards_load_without_heavy_modules(load, unwanted):
    code = f"import sys, simulator; simulator.{load}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"xml", "csv", "sqlite3", unwanted} & set(loaded)
