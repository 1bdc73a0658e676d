"""No card that compiles today is lost."""

import gc
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from scripts import playable
from scripts.playable import declined, mark, read_marks
from simulator.cli import collect_seldom
from tests.oracle.support import invented

SHARES = 32
RENEW = "If that is meant, run `python -m scripts.playable` and commit the list."


@pytest.fixture(scope="module")
def listed(real_cards):
    marks = read_marks()
    return [record for name, record in sorted(real_cards.items()) if mark(name) in marks]


@pytest.fixture
def few_collections():
    usual = gc.get_threshold()
    collect_seldom()
    yield
    gc.set_threshold(*usual)


def test_every_listed_card_is_in_the_data(listed):
    assert len(listed) == len(read_marks()) > 24_000, f"The list is not of these cards. {RENEW}"


@pytest.mark.parametrize("share", range(SHARES))
def test_no_card_is_lost(listed, few_collections, share):
    if lost := declined(listed[share::SHARES]):
        lines = [f"{name}: {reason}" for name, reason in lost.items()]
        pytest.fail("\n".join([f"These cards no longer compile. {RENEW}", *lines]), pytrace=False)


def test_a_lost_card_is_named(real_cards):
    lost = replace(real_cards["Shock"], faces=invented("Juggle three eels.", name="Shock").faces)
    with pytest.raises(pytest.fail.Exception, match=r"\nShock: can't read"):
        test_no_card_is_lost([lost], None, 0)


def test_renewing_says_what_is_dropped(real_cards, monkeypatch, tmp_path):
    lost = replace(real_cards["Shock"], faces=invented("Juggle three eels.", name="Shock").faces)
    catalog = SimpleNamespace(records=lambda: [lost, real_cards["Opt"]])
    monkeypatch.setattr(playable, "card_pool", lambda: SimpleNamespace(catalog=catalog))
    (path := tmp_path / "playable.txt").write_text(mark("Shock"))
    assert "dropped Shock" in CliRunner().invoke(playable.main, [str(path)]).output
    assert read_marks(path) == {mark("Opt")}
