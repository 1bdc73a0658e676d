"""A bad or interrupted import names its cause, and leaves the old catalog whole."""

import fcntl
import gzip
import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from simulator.catalog.pool import card_pool, catalog_path
from simulator.catalog.sources import card_file
from tests.catalog.support import atomic, cockatrice, face, imported, lines, run, scryfall, xml_card

GOOD = lines(scryfall("Good Troll"))
BAD = {
    "is empty": "",
    "is not a card file": "4 Lightning Bolt\n",
    "has no cards in it; Scryfall": '{"object": "error", "status": 404}\n'.replace(", ", ",\n"),
    "only tokens": lines(scryfall(layout="token")),
    "bad:2: not valid JSON": GOOD + GOOD[:40],
    "bad:2: not a card as Scryfall writes them: Expected `str | null`, got `int` - at `$.power`": GOOD
    + lines(scryfall(power=3)),
    "after the card 'Moss Troll': it is cut short": json.dumps([scryfall(), scryfall()])[:-30],
    "trailing garbage": atomic(face()) + "]",
    "'Moss Troll' is not a card as MTGJSON writes them": atomic(face(colors=7)),
    "the entry at the start is not a card": "[1, 2]",
    "not valid JSON at the start": b'[{"name": "\xff"}]',
    "is damaged or cut short": gzip.compress(GOOD.encode())[:-12],
    "is damaged": b"PK\x03\x04 not a zip",
    "bad:3: not valid XML": cockatrice("<card></cart>"),
    "a <cockatrice_deck> and not a Cockatrice card database": "<cockatrice_deck/>",
    "DOCTYPE or entities": '<!DOCTYPE a [<!ENTITY b "bb"><!ENTITY c "&b;&b;">]>' + cockatrice(xml_card("&c;")),
    "<name> is missing": cockatrice(xml_card("")),
    "'Elk': '2+G' is not a mana cost": cockatrice(xml_card("Elk", manacost="2+G")),
    "'Day' turns into 'Night'": cockatrice(xml_card("Day", more='<related attach="transform">Night</related>')),
    "nested deeper than the limit of 40 at": "[" * 100_000,
    "nested deeper than the limit of 40": cockatrice("<a>" * 100),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_spoils_nothing(cause, home):
    imported(lines(scryfall()))
    before = catalog_path().read_bytes()
    Path("good").write_text(GOOD)
    Path("bad").write_bytes(BAD[cause] if isinstance(BAD[cause], bytes) else BAD[cause].encode())
    result = run("cards", "import", "good", "bad", status=2)
    assert "mtgsim: bad:" in result.stderr and cause in result.stderr
    assert catalog_path().read_bytes() == before
    assert sorted(path.name for path in home.iterdir() if path.is_file()) == ["catalog.lock", "catalog.sqlite"]


@pytest.mark.parametrize(("file", "cause"), [("nowhere", "No such file"), (".", "is not a file")])
def test_what_is_not_a_file(file, cause):
    assert cause in run("cards", "import", file, status=2).stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('["' + "a" * 300_000, "bytes for one card"),
        (GOOD + " " * 300_000, "bytes for one card"),
        ("<cockatrice_carddatabase>" + " " * 300_000, "bytes for one card"),
        (GOOD * 20_000, "200 times its size"),
    ],
    ids=["JSON", "JSON Lines", "XML", "cards without end"],
)
def test_a_file_that_unpacks_without_end_is_refused(content, cause, monkeypatch):
    monkeypatch.setattr(card_file, "MOST_BYTES_WITHOUT_A_CARD", 100_000)
    Path("bomb").write_bytes(gzip.compress(content.encode()))
    assert cause in run("cards", "import", "bomb", status=2).stderr


def test_a_killed_import_leaves_the_old_catalog_and_the_next_one_works():
    imported(lines(scryfall()))
    Path("good").write_text(GOOD)
    program = """if True:
        import os, pathlib
        from simulator.catalog import importing, pool
        die = lambda doing, done, total: doing == "Indexing" and os.kill(os.getpid(), 9)
        importing.import_files([pathlib.Path("good")], pool.catalog_path(), progress=die)"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
    assert [card.name for card in card_pool().catalog.records()] == ["Moss Troll"]
    assert "The catalog has 2 cards" in run("cards", "import", "good").stdout


def test_two_imports_do_not_run_at_once(home):
    imported(GOOD)
    with (home / "catalog.lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "another import is running" in run("cards", "import", "cards-0", status=2).stderr


def test_a_catalog_of_a_newer_format_is_neither_read_nor_changed():
    imported(GOOD)
    with closing(sqlite3.connect(catalog_path())) as db:
        db.execute("PRAGMA user_version = 2")
    Path("newer").write_bytes(before := catalog_path().read_bytes())
    Path("newer").replace(catalog_path())
    for arguments in (("show", "Shock"), ("import", "cards-0")):
        assert "has format 2, and this release reads format 1" in run("cards", *arguments, status=2).stderr
    assert catalog_path().read_bytes() == before


def test_a_damaged_catalog_says_what_to_do(home):
    home.mkdir()
    catalog_path().write_text("not a database, but long enough to have a header")
    assert "delete it, and import your cards again" in run("cards", "show", "Shock", status=2).stderr
