"""Mana costs and amounts of mana. A kind of mana is a letter of WUBRGC."""

from __future__ import annotations

import re

from simulator.language.node import Node
from simulator.language.vocabulary import Colour

KINDS = "WUBRGC"


def symbols(text: str) -> list[str]:
    """What stands in the braces of `{2}{R}, {T}`."""
    if not re.fullmatch(r"(\{[^{}]+\}[, ]*)+", text):
        raise ValueError(f"expected symbols such as {{2}}{{R}}, not {text!r}")
    return re.findall(r"\{([^{}]+)\}", text.upper())


def braced(kinds: str) -> str:
    return "".join(f"{{{kind}}}" for kind in kinds)


class ManaCost(Node, frozen=True):
    """
    >>> cost = ManaCost.parse("{X}{1}{R/G}")
    >>> cost.value, str(cost.with_x(3))
    (2, '{4}{R/G}')
    """

    generic: int = 0
    pips: tuple[str, ...] = ()
    """For each coloured symbol, the kinds of mana that pay it."""
    xs: int = 0

    @classmethod
    def parse(cls, text: str) -> ManaCost:
        return cls.of(symbols(text))

    @classmethod
    def of(cls, written: list[str]) -> ManaCost:
        for symbol in written:
            if not re.fullmatch(r"[0-9]{1,3}|[XWUBRGC]|[WUBRG]/[WUBRG]", symbol):
                raise ValueError(f"the mana symbol {{{symbol}}} is not supported")
        generic = sum(int(symbol) for symbol in written if symbol.isdigit())
        pips = tuple(symbol.replace("/", "") for symbol in written if symbol[0] in KINDS)
        return cls(generic, pips, written.count("X"))

    @property
    def value(self) -> int:
        return self.generic + len(self.pips)

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(colour for colour in Colour if any(colour.name in pip for pip in self.pips))

    def with_x(self, x: int) -> ManaCost:
        return ManaCost(self.generic + x * self.xs, self.pips) if self.xs else self

    def __add__(self, other: ManaCost) -> ManaCost:
        return ManaCost(self.generic + other.generic, self.pips + other.pips, self.xs + other.xs)

    def __str__(self) -> str:
        generic = f"{{{self.generic}}}" if self.generic or not (self.pips or self.xs) else ""
        return "{X}" * self.xs + generic + "".join(f"{{{'/'.join(pip)}}}" for pip in self.pips)


class ManaChoice(Node, frozen=True):
    """The mana that an effect adds: one of the alternatives, each a string of kinds."""

    alternatives: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> ManaChoice:
        if text == "any colour":
            return ANY_COLOUR
        alternatives = tuple("".join(symbols(part)) for part in text.split(" or "))
        if not set("".join(alternatives)) <= set(KINDS):
            raise ValueError("mana is added as {W}, {U}, {B}, {R}, {G} or {C}")
        return cls(alternatives)


ANY_COLOUR = ManaChoice(tuple("WUBRG"))
NO_MANA = ManaCost()
