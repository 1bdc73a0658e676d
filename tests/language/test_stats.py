"""Sizes with a star, as YAML reads and writes them."""

import pytest

from simulator.language.abilities import Defines
from simulator.language.amounts import Size
from simulator.language.card import Abilities, Face
from simulator.language.stats import stats_of, without_its_star


@pytest.mark.parametrize(
    ("printed", "left"),
    [("3", 3), ("-1", -1), ("*", 0), ("1+*", 1), ("*+1", 1), ("7-*", 7), ("*²", 0), ("", None), ("**", None)],
)
def test_a_star_counts_as_nothing(printed: str, left: int | None) -> None:
    assert without_its_star(printed) == left


@pytest.mark.parametrize(
    ("own", "defined", "written"),
    [((0, 0), (4, 4), "*/*"), ((0, 3), (4, 3), "*/3"), ((0, 1), (4, 5), "*/1+*"), ((2, 2), (2, 2), "2+*/2+*")],
)
def test_a_defined_size_keeps_its_printed_numbers(own: tuple[int, int], defined: tuple[int, int], written: str) -> None:
    face = Face("Shade", power=own[0], toughness=own[1], abilities=Abilities((Defines(Size(*defined)),)))
    assert "/".join(stats_of(face)) == written
    assert tuple(map(without_its_star, stats_of(face))) == own
