"""Wordings that parse, and are declined because the engine would misplay them."""

import re

import pytest

from simulator.oracle import unfaithful
from simulator.oracle.compiler import compile_card
from simulator.oracle.declined import Declined
from tests.oracle.support import invented


def test_a_listed_wording_is_declined_at_its_words(monkeypatch):
    card = invented("Draw a card.\nYou gain 2 life, then scry 1.")
    compile_card(card)
    monkeypatch.setattr(unfaithful, "wordings", lambda: {re.compile(r"scry \d"): "it would look too deep"})
    with pytest.raises(Declined, match="it would be misplayed: it would look too deep") as refusal:
        compile_card(card)
    assert refusal.value.line[refusal.value.column :] == "scry 1."


def test_every_wording_is_on_a_real_card(real_cards):
    texts = [face.text for record in real_cards.values() for face in record.faces]
    assert [words.pattern for words in unfaithful.wordings() if not any(map(words.search, texts))] == []
