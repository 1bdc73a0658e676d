"""What is compared, in words that are the same for both engines."""

from collections.abc import Iterable

from msgspec import Struct

KEYWORDS = {
    "deathtouch", "defender", "double strike", "fear", "first strike", "flying", "haste", "hexproof", "indestructible",
    "infect", "intimidate", "lifelink", "menace", "reach", "shadow", "shroud", "trample", "vigilance", "wither",
}  # fmt: skip
MOST_SUBTYPES = 6
"""More than these, and it has every creature type, which the engines list in different ways."""


class Permanent(Struct, frozen=True, kw_only=True):
    name: str
    controller: int
    types: Iterable[str]
    subtypes: Iterable[str]
    colours: Iterable[str]
    keywords: Iterable[str]
    size: tuple[int | None, int | None]
    tapped: bool
    damage: int
    counters: dict[str, int]
    host: str | None

    def __str__(self) -> str:
        subtypes = sorted(self.subtypes)
        words = [
            *sorted(self.colours),
            *sorted(self.types),
            *(subtypes if len(subtypes) <= MOST_SUBTYPES else ()),
            "{}/{}".format(*self.size) if "Creature" in self.types else "",
            *sorted(KEYWORDS.intersection(self.keywords)),
            "tapped" if self.tapped else "",
            f"damage {self.damage}" if self.damage else "",
            *(f"[{count} {kind}]" for kind, count in sorted(self.counters.items()) if count),
            f"on {self.host}" if self.host else "",
        ]
        return f"{self.controller} controls {self.name}: {' '.join(filter(None, words))}"


def of_player(seat: int, life: int, poison: int, library: int, **zones: Iterable[str]) -> list[str]:
    totals = [f"{seat} has {life} life", f"{seat} has {poison} poison", f"{seat} has {library} in library"]
    return totals + [f"{seat} has {name} in {zone}" for zone, names in zones.items() for name in names]
