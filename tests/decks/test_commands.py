import json

import pytest
from msgspec.structs import replace

from simulator.cli.deck.convert import FILE_FORMATS
from simulator.decks.decklist import Section
from simulator.decks.reading import parse_decklist
from simulator.decks.writing import WRITERS

EVERYTHING = """Commander
1 Isamaru, Hound of Konda (CHK) 19 *F*
Companion
1 Serra Angel
Deck
3 Harm's Way (M10) 14 #Tricks #Damage & more
9 Plains
Sideboard
1 Harm's Way
Maybeboard
2 Fog *E*
"""


def test_show_prints_json_even_with_unknown_lines(deck_command):
    result = deck_command("show", "-", "--json", text=EVERYTHING + "1 Lightnin Bolt")
    assert result.exit_code == 2
    assert json.loads(result.stdout) == {
        "name": "standard input",
        "main": {"Harm's Way": 3, "Plains": 9},
        "sideboard": {"Harm's Way": 1},
        "commanders": {"Isamaru, Hound of Konda": 1},
        "companion": {"Serra Angel": 1},
        "maybeboard": {"Fog": 2},
        "unknown": [{"line": 12, "text": "1 Lightnin Bolt", "suggestions": ["Lightning Bolt"]}],
        "notes": [],
    }
    assert "standard input:12" in result.stderr
    assert "mtgsim cards update" in result.stderr


def test_what_show_prints_as_json_is_a_deck(deck_command):
    shown = deck_command("show", "-", "--json", text=EVERYTHING).stdout
    assert deck_command("show", "-", "--json", text=shown).stdout == shown


@pytest.mark.parametrize("arguments", [["show"], ["check"], ["convert", "--to", "dek"], ["convert", "--to", "text"]])
def test_a_files_text_never_controls_the_terminal(deck_command, arguments):
    result = deck_command(*arguments, "-", text="// NAME: \x1b]0;x\x07\n7 Fog #\x1b]1\n1 \x1b]2")
    assert result.exit_code == 2
    assert "\x1b" not in result.output


def test_convert_offers_every_writer():
    assert list(WRITERS) == FILE_FORMATS


@pytest.mark.parametrize("file_format", ["text", "moxfield", "archidekt", "csv"])
def test_these_formats_keep_everything(deck_command, file_format):
    def entries(text):
        return [replace(entry, line=0) for entry in parse_decklist(text).entries]

    result = deck_command("convert", "-", "--to", file_format, text=EVERYTHING)
    assert (entries(result.stdout), result.stderr) == (entries(EVERYTHING), "")


@pytest.mark.parametrize("file_format", FILE_FORMATS)
@pytest.mark.parametrize("sideboard", [1, 16])
def test_a_card_in_both_deck_and_sideboard_stays_so(deck_command, file_format, sideboard):
    result = deck_command("convert", "-", "--to", file_format, text=f"3 Fog\nSB: {sideboard} Fog")
    back = parse_decklist(result.stdout)
    assert (back.size(Section.MAIN), back.size(Section.SIDEBOARD), result.stderr) == (3, sideboard, "")


def test_convert_names_what_is_lost_and_keeps_unknown_names(deck_command):
    result = deck_command("convert", "-", "--to", "arena", text="2 Nothing Much\n" + EVERYTHING)
    assert "the maybeboard; finishes; categories" in result.stderr
    assert ("2 Nothing Much" in result.stdout, result.exit_code) == (True, 2)


def test_check_without_a_catalog_says_what_it_could_not_check(deck_command):
    result = deck_command("check", "-", "--format", "modern", text="60 Island")
    assert result.exit_code == 0
    assert all(words in result.stdout for words in ("May be legal in Modern", "cards update", "Playable"))


@pytest.mark.parametrize(
    ("text", "format_name", "legal", "declined", "status"),
    [
        ("60 Island\nSB: 1 Chaos Orb", "limited", True, [], 0),
        ("60 Island\nSB: 1 Chaos Orb", "legacy", False, [], 1),
        ("60 Island\n1 Chaos Orb", "limited", True, ["Chaos Orb"], 1),
    ],
)
def test_check(with_catalog, deck_command, text, format_name, legal, declined, status):
    result = deck_command("check", "-", "--format", format_name, "--json", text=text)
    report = json.loads(result.stdout)
    assert (report["legality"]["legal"], list(report["declined"]), result.exit_code) == (legal, declined, status)
    assert report["playable"] == (not declined)
    assert "Chaos Orb (line 2)" in deck_command("check", "-", text=text).stdout
