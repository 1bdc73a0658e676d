"""Mana costs and amounts of mana. A kind of mana is a letter of WUBRGC."""

from __future__ import annotations

import re

from simulator.language.node import Node
from simulator.language.vocabulary import Colour

KINDS = "WUBRGC"
COLOURS = "WUBRG"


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
    """Below zero, it is what is left of a reduction, for the symbols that any two mana may pay (601.2b)."""
    pips: tuple[str, ...] = ()
    """For each symbol that is not a number: the kinds that pay it, with P for 2 life, 2 for any two, S for snow."""
    xs: int = 0

    @classmethod
    def parse(cls, text: str) -> ManaCost:
        return cls.of(symbols(text))

    @classmethod
    def of(cls, written: list[str]) -> ManaCost:
        for symbol in written:
            if not re.fullmatch(r"[0-9]{1,3}|[XWUBRGCS]|[WUBRGC2]/[WUBRG]|([WUBRG]/){1,2}P", symbol):
                raise ValueError(f"the mana symbol {{{symbol}}} is not supported")
        generic = sum(int(symbol) for symbol in written if symbol.isdigit())
        pips = tuple(symbol.replace("/", "") for symbol in written if not symbol.isdigit() and symbol != "X")
        return cls(generic, pips, written.count("X"))

    @property
    def value(self) -> int:
        return self.generic + len(self.pips) + sum(pip[0] == "2" for pip in self.pips)  # 202.3f

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(colour for colour in Colour if any(colour.name in pip for pip in self.pips))

    def with_x(self, x: int) -> ManaCost:
        return ManaCost(self.generic + x * self.xs, self.pips) if self.xs else self

    def __add__(self, other: ManaCost) -> ManaCost:
        return ManaCost(self.generic + other.generic, self.pips + other.pips, self.xs + other.xs)

    def __mul__(self, times: int) -> ManaCost:
        return ManaCost(self.generic * times, self.pips * times, self.xs * times)

    def __sub__(self, reduction: ManaCost) -> ManaCost:
        """118.7: a coloured reduction that finds no symbol of its colour comes off the generic part."""
        pips, generic = list(self.pips), self.generic - reduction.generic
        for pip in reduction.pips:
            if fitting := sorted((each for each in pips if pip in each), key=len):
                pips.remove(fitting[0])
            else:
                generic -= 1
        return ManaCost(max(generic, -2 * sum(pip[0] == "2" for pip in pips)), tuple(pips), self.xs)

    def __str__(self) -> str:
        generic = f"{{{self.generic}}}" if self.generic > 0 or not (self.pips or self.xs) else ""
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

    def __str__(self) -> str:
        return " or ".join(map(braced, self.alternatives))


ANY_COLOUR = ManaChoice(tuple("WUBRG"))
NO_MANA = ManaCost()
