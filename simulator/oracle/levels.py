"""Text boxes in sections: a leveler's bands (711), a Class's levels (716) and a station's (721)."""

import re
from typing import Any

from msgspec import Struct, field

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language.conditions import Compare, Condition
from simulator.language.costs import Cost
from simulator.language.expressions import Range, Ref
from simulator.oracle.declined import Declined
from simulator.oracle.finishing import conditional
from simulator.oracle.grammar.numbers import LEVEL
from simulator.oracle.sketch import Unreadable

_CHARGE = n.CountersOn(Ref.THIS, "charge")


class Section(Struct):
    test: Condition | None = None
    """When its abilities work."""
    opening: tuple[Any, ...] = ()
    """What its heading stands for, whatever the test."""
    lines: list[str] = field(default_factory=list)

    def applied(self, abilities: tuple[Any, ...]) -> tuple[Any, ...]:
        try:
            return self.opening + (conditional(abilities, self.test) if self.test else abilities)
        except Unreadable as reason:
            raise Declined(str(reason)) from None


def sections(lines: list[str], *, size: n.Size | None = None) -> list[Section]:
    found = [Section()]
    for line in lines:
        if band := re.fullmatch(r"LEVEL ([0-9]{1,2})(?:-([0-9]{1,2})|\+)", line):
            limits = Range(int(band[1]), int(band[2]) if band[2] else None)
            found.append(Section(Compare(n.CountersOn(Ref.THIS, "level"), limits)))
        elif found[-1].test and re.fullmatch("[0-9]{1,2}/[0-9]{1,2}", line):
            found[-1].opening += (e.Affect(Ref.THIS, base=n.Size.parse(line), while_=found[-1].test),)
        elif level := re.fullmatch(r"((?:\{[0-9WUBRG]\})+): Level ([23])", line):
            gained = int(level[2]) - 1
            before = Compare(LEVEL, Range(gained - 1, gained - 1))
            rise = e.If(before, (e.Note("level up"),))  # 716.2a: a copy of the ability sets the same level.
            advance = a.Activated((rise,), Cost.parse(level[1]), as_sorcery=True, only_if=before)
            found.append(Section(Compare(LEVEL, Range(gained)), (advance,)))
        elif station := re.fullmatch(r"([0-9]{1,2})\+ \| (.+)", line):
            found.append(Section(Compare(_CHARGE, Range(int(station[1]))), lines=[station[2]]))
        else:
            found[-1].lines.append(line)
    if size and isinstance(test := found[-1].test, Compare) and test.value == _CHARGE:  # 721.2b
        found[-1].opening += (e.Affect(Ref.THIS, adds_types=("Creature",), base=size, while_=test),)
    return found
