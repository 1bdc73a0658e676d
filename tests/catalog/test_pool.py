"""Finding cards by name, among the built-in, the user's and the imported."""

import json
import subprocess
import sys

import pytest

from simulator.catalog.library import card_library
from simulator.catalog.pool import card_pool
from simulator.inputs.errors import Place
from simulator.inputs.strict_yaml import Yaml
from simulator.language import card_yaml
from simulator.oracle import compiler
from simulator.oracle.declined import Declined
from tests.catalog.support import atomic, face, halves, imported


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Lava Axe", "Lava Axe"),
        ("lava axe", "Lava Axe"),
        ("Lava, Axe", "Lava, Axe"),
        ("Lightning Bolt", "Lightning Bolt"),
        ("Find/Finality", "Find // Finality"),
        ("Dusk /// Dawn", "Dusk // Dawn"),
        ("Lorien Revealed", "Lórien Revealed"),
        ("Æther Vial", "Aether Vial"),
        ("jace the mind sculptor", "Jace, the Mind Sculptor"),
        ("Urza’s Saga", "Urza's Saga"),
        ("Fire", "Fire // Ice"),
        ("Bind", "Bind"),
        ("Insectile Aberration", "Delver of Secrets // Insectile Aberration"),
        ("Alrund, God of the Cosmos", "Alrund, God of the Cosmos // Hakka, Whispering Raven"),
        ("A-Alrund, God of the Cosmos", "A-Alrund, God of the Cosmos // A-Hakka, Whispering Raven"),
        ("Brisela, Voice of Nightmares", "Brisela, Voice of Nightmares"),
        ("_____", "_____"),
    ],
)
def test_real_names(typed, name, with_catalog):
    assert card_pool().find(typed).name == name


def test_an_ambiguous_or_mistyped_name_is_not_guessed():
    pool = imported(atomic(face("Run Away"), face("Run, Away"), *halves("Up // Down"), *halves("Up // Out")))
    assert [pool.find(name) for name in ("run-away", "Up", "Dowm", "", "?!")] == [None] * 5
    assert pool.suggestions("run-away") == ["Run Away", "Run, Away"]
    assert pool.suggestions("Dowm") == ["Up // Down"]
    assert pool.suggestions("Lightnig Bolt")[0] == "Lightning Bolt"
    assert pool.suggestions("?!") == []


def test_built_in_cards_need_no_import():
    pool = card_pool()
    angel = pool.find("serra angel")
    assert not pool.has_catalog and not angel.imported
    assert (angel.mana_value, angel.identity, angel.keywords) == (5, "W", ("Flying", "Vigilance"))
    assert (angel.faces[0].cost, angel.faces[0].power, angel.faces[0].text) == ("{3}{W}{W}", "4", "Flying, vigilance")
    assert pool.playable(angel) is card_library().card("Serra Angel")
    assert sorted(record.name for record in pool.records()) == card_library().names()


def test_built_in_cards_load_nothing_heavy():
    program = """if True:
        import sys
        from simulator.catalog.pool import card_pool
        card_pool().playable(card_pool().find("Serra Angel"))
        print(*sys.modules)"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "simulator.catalog.pool" in loaded
    assert {"sqlite3", "ijson", "rich", "rapidfuzz", "simulator.oracle.compiler"}.isdisjoint(loaded)


def test_a_built_in_card_with_its_printed_text_is_what_a_journal_would_read_again(with_catalog, monkeypatch):
    pool = card_pool()
    cards = [pool.playable(pool.find(name)) for name in card_library().names()]
    monkeypatch.setattr(card_yaml, "_BY_SOURCE", {})
    assert sum(bool(card.front.abilities.text) for card in cards) > 100
    assert cards == [card_yaml.read_card(Yaml.of(json.loads(card.source), Place("journal"))) for card in cards]


def test_the_records_of_built_in_cards_agree_with_the_real_ones(catalog_home, monkeypatch):
    def facts(card):
        front = card.faces[0]
        return card.mana_value, card.identity, front.cost, front.type_line, front.colours, front.power, front.toughness

    ours = {record.name: facts(record) for record in card_pool().records()}
    monkeypatch.setenv("MTGSIM_HOME", str(catalog_home))
    assert ours == {name: facts(card_pool().find(name)) for name in ours}


def test_a_handwritten_card_wins_over_compiling_but_not_over_its_namesake(home, monkeypatch):
    def decline(printed):
        raise Declined(f"compiled {printed.name}")

    monkeypatch.setattr(compiler, "compile_card", decline)
    (home / "cards").mkdir(parents=True)
    (home / "cards" / "mine.yaml").write_text("{name: Moss Troll, type: Creature, stats: 9/9}")
    pool = imported(atomic(face("Móss Troll"), face("Serra Angel", text="Its own words"), face("Serra, Angel")))
    assert pool.playable(pool.find("Moss Troll")).faces[0].power == 9
    assert pool.find("Moss Troll").name == "Móss Troll"
    assert pool.find("Serra Angel").faces[0].text == "Its own words"
    assert pool.playable(pool.find("Serra Angel")).faces[0].power == 4
    with pytest.raises(Declined, match="compiled Serra, Angel"):
        pool.playable(pool.find("Serra, Angel"))
    assert len(list(pool.records())) == len(card_library().names()) + 1
