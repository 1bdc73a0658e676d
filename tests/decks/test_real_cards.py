"""Real names and real files, which need the catalog."""

import csv
import re

import pytest

from simulator.decks.decklist import Section
from simulator.decks.legality import check
from simulator.decks.reading import parse_decklist, read_decklist
from simulator.decks.writing import WRITERS, write_decklist
from tests.decks.metagame import metagame_decks

pytestmark = pytest.mark.usefixtures("with_catalog")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("1 Find/Finality", "Find // Finality"),
        ("1 Dusk /// Dawn", "Dusk // Dawn"),
        ("1 Lorien Revealed", "Lórien Revealed"),
        ("1 Counterspell (CMR) 632 *F*", "Counterspell"),
        ("1x Insidious Roots (mkm) 313 [Ramp]", "Insidious Roots"),
        ("1 Shivan Fire (DAR) 142", "Shivan Fire"),
        ("1 Lava Axe", "Lava Axe"),
        ("1 Lightning Bolt", "Lightning Bolt"),
        ("1 Petty Theft", "Brazen Borrower // Petty Theft"),
        ("1996 World Champion", "1996 World Champion"),
        ("1 Hazmat Suit (Used) (UST) 57", "Hazmat Suit (Used)"),
        ("1 Erase (Not the Urza's Legacy One)", "Erase (Not the Urza's Legacy One)"),
    ],
)
def test_names(line, name):
    assert parse_decklist(line).counts(Section.MAIN) == {name: 1}


@pytest.mark.parametrize("title", ["Burn\n", "Living End\n\n"])
def test_a_title_may_be_a_cards_name(title):
    decklist = parse_decklist(f"{title}4 Living End\n56 Swamp\n\n15 Island")
    assert (decklist.name, decklist.size(Section.MAIN), decklist.size(Section.SIDEBOARD)) == (title.strip(), 60, 15)


def test_partners_in_the_sideboard():
    decklist = parse_decklist("98 Island\nSB: 1 Thrasios, Triton Hero\nSB: 1 Tymna the Weaver")
    assert decklist.size(Section.COMMANDERS) == 2


@pytest.mark.parametrize(
    ("other", "commanders"), [("Ellie, Vengeful Hunter", 2), ("Kratos, Stoic Father", 0), ("Tymna the Weaver", 0)]
)
def test_a_named_partner_ability_joins_only_its_like(other, commanders):
    decklist = parse_decklist(f"98 Swamp\nSB: 1 Joel, Resolute Survivor\nSB: 1 {other}")
    assert decklist.size(Section.COMMANDERS) == commanders


def counted_by_pattern(path):
    """How many cards a file lists, and how many of them it plainly marks as the sideboard, without the reader."""
    text = path.read_text("utf-8-sig")
    if path.suffix == ".csv":
        rows = csv.DictReader(line for line in text.splitlines() if "sep=" not in line)
        return sum(int(row.get("Count") or row["Quantity"]) for row in rows), 0

    def total(part):
        return sum(map(int, re.findall(r'(?m)(?:^ *(?:SB:|COMMANDER:)? *|Quantity="|<card number=")(\d+)', part)))

    text = text.partition("Display Commander")[0]
    blocks = re.split(r"\n\n+", text.strip())
    marked = "\n".join(re.findall(r'(?m)^SB:.*|.*Sideboard="true".*', text))
    headed = re.split(r"(?m)^\W*Sideboard\W*$", text)[1:]
    last = [blocks[1]] if len(blocks) == 2 and total(blocks[1]) <= 15 else []
    return total(text), total(marked or "".join(headed or last))


def test_every_shared_file_loads_with_its_counts_and_zones(shared):
    paths = sorted((shared / "data" / "decks").glob("*/*"))
    assert len(paths) == 104
    for path in paths:
        decklist = read_decklist(path)
        size, sideboard = counted_by_pattern(path)
        is_commander = path.name.startswith("commander")
        assert decklist.size(*Section) == size, path
        assert decklist.size(Section.SIDEBOARD) == (0 if is_commander else sideboard), path
        assert all(line.is_token for line in decklist.unknown), path
        if is_commander and path.parent.name != "mtgo-txt":  # Those mark no commander.
            assert decklist.size(Section.COMMANDERS) == (2 if "frodo-sam" in path.name else 1), path


def test_an_mtgjson_deck(shared):
    decklist = read_decklist(shared / "data" / "samples" / "mtgjson" / "deck-file.json")
    assert (decklist.name, decklist.size(Section.MAIN), decklist.size(Section.SIDEBOARD)) == ("Arcane Tempo", 60, 15)


@pytest.mark.parametrize("file_format", WRITERS)
def test_real_decks_survive_conversion(shared, file_format):
    for name in ("arena/commander-frodo-sam.txt", "dec/standard-ww-human.mwDeck", "mtgo-dek/fragment-testdeck.dek"):
        decklist = read_decklist(shared / "data" / "decks" / name)
        back = parse_decklist(write_decklist(decklist, file_format))
        assert [back.counts(section) for section in Section] == [decklist.counts(section) for section in Section]


def test_tournament_decks_break_no_rule_but_later_bans(shared):
    decks = list(metagame_decks(shared))
    assert len(decks) == 70
    for decklist in decks:
        verdict = check(decklist, decklist.format)
        assert not verdict.unchecked, decklist.name
        assert {reason.rule for reason in verdict.reasons} <= {"banned"}, (decklist.name, verdict.reasons)
