"""Seeded positions of real cards that both engines can play."""

import gzip
import json
import random
import re
from collections.abc import Container
from functools import cache
from pathlib import Path

import phase
from msgspec import Struct
from msgspec.structs import replace

from benchmarks.pool import card
from simulator.inputs.errors import InputError
from simulator.language.vocabulary import Zone
from simulator.oracle.declined import Declined

SEATS = (1, 2)
LANDS, LIBRARY = 9, 20
PRINTINGS = 4
"""Cards that are often reprinted are the ones that people play."""
DUALS = {
    "WU": "Tundra", "UB": "Underground Sea", "BR": "Badlands", "RG": "Taiga", "WG": "Savannah",
    "WB": "Scrubland", "UR": "Volcanic Island", "BG": "Bayou", "WR": "Plateau", "UG": "Tropical Island",
}  # fmt: skip
"""A player's lands are all alike, so it does not matter which an engine taps."""
FILLERS = ("Forest", "Grizzly Bears", "Ornithopter", "Hill Giant")
"""A library's cards are all alike, so it does not matter how an engine shuffles."""

_LEFT_OUT = re.compile(
    r"at random|flips? .*coin|rolls? |shuffles? .*into"  # Chance differs between the engines,
    r"|\badds? |\bspent\b|treasure|convoke|delve|improvise|waterbend|/P\}"  # and so does automatic payment,
    r"|sacrifice \w+ (land|permanent|plains|island|swamp|mountain|forest)s?\b"  # and which lands it leaves.
    r"|rather than pay|without paying|additional cost.* or "  # These choices are offered in other ways.
    r"|multikicker|\b(crew|saddle|station)\b"
    r"|\bas .* enters, choose|\becho\b",  # A set-up has no past.
    re.IGNORECASE,
)
_KINDS = {
    "creature": (r"Creature", r""),
    "static": (r"Creature|Enchantment$|Artifact$", r"(?m)^[^:,\n]*[Cc]reatures[^:,\n]* (get|have|are|lose|can't) "),
    "replacement": (r"Creature|Enchantment$|Artifact$", r"\bwould\b|[Pp]revent all|enters? with"),
    "trigger": (r"Creature|Enchantment$|Artifact$", r"(?m)^(Whenever|At the beginning|When .* dies)"),
    "ability": (r"Creature|Artifact|Planeswalker", r": (?!Add)"),
    "permanent": (r"Creature|Artifact|Enchantment|Planeswalker", r"."),
    "aura": (r"Aura", r"Enchant creature"),
    "instant": (r"Instant", r""),
    "sorcery": (r"Sorcery", r""),
}
"""What a card's type line and its text must have."""
_SLOTS = {
    Zone.BATTLEFIELD: (("creature",), ("static", "replacement"), ("trigger", "ability")),
    Zone.HAND: (("permanent", "permanent", "aura"), ("instant", "sorcery")),
    Zone.GRAVEYARD: (("creature",),),
}


class Dealt(Struct, frozen=True):
    name: str
    seat: int
    zone: Zone

    @property
    def counters(self) -> dict[str, int]:
        """What it needs to stay on the battlefield."""
        face = card(self.name).front
        if self.zone is not Zone.BATTLEFIELD:
            return {}
        if face.loyalty:
            return {"loyalty": face.loyalty}
        return {"+1/+1": 2} if "Creature" in face.types and face.toughness == 0 else {}


class Deal(Struct, frozen=True):
    number: int
    subjects: tuple[Dealt, ...]
    """The cards under test, each with a name of its own. Permanents entered in this order."""
    scenery: tuple[Dealt, ...]

    @property
    def cards(self) -> tuple[Dealt, ...]:
        return self.scenery + self.subjects

    def without(self, names: set[str]) -> "Deal":
        return replace(self, subjects=tuple(each for each in self.subjects if each.name not in names))


class Dealer:
    def __init__(self, atomic_cards: Path, passed_over: Container[str] = ()) -> None:
        self._passed_over = passed_over
        self.declined: set[str] = set()
        with gzip.open(atomic_cards) as file:
            entries = json.load(file)["data"]
        self._printed = {name: faces[0] for name, faces in sorted(entries.items()) if faces[0]["layout"] == "normal"}
        self.their_face = cache(self._their_face)
        self._of_kind = cache(self._names_of_kind)

    def deal(self, number: int) -> Deal:
        """A card that we don't play leaves its slot empty, so that no other card depends on the compiler."""
        rng, subjects, scenery = random.Random(number), {}, []
        for seat in SEATS:
            colours = rng.choice(sorted(DUALS))
            scenery += [Dealt(DUALS[colours], seat, Zone.BATTLEFIELD)] * LANDS
            scenery += [Dealt(rng.choice(FILLERS), seat, Zone.LIBRARY)] * LIBRARY
            for zone, slots in _SLOTS.items():
                for kinds in slots:
                    name = self._draw(rng.choice(kinds), colours, rng)
                    subjects.setdefault(name, Dealt(name, seat, zone))
        drawn = Deal(number, tuple(rng.sample(list(subjects.values()), len(subjects))), tuple(scenery))
        return drawn.without({name for name in subjects if name in FILLERS or not self._we_play(name)})

    def _draw(self, kind: str, colours: str, rng: random.Random) -> str:
        while True:
            name = rng.choice(self._of_kind(kind))
            if set(self._printed[name]["colorIdentity"]) <= set(colours) and self._they_play(name):
                return name

    def _names_of_kind(self, kind: str) -> list[str]:
        types, words = map(re.compile, _KINDS[kind])
        return [
            name
            for name, face in self._printed.items()
            if face["legalities"].get("vintage") == "Legal"
            and len(face["printings"]) >= PRINTINGS
            and "Land" not in face["types"]
            and types.search(face["type"])
            and words.search(text := face.get("text", ""))
            and not _LEFT_OUT.search(text)
        ]

    def _we_play(self, name: str) -> bool:
        try:
            return name not in self._passed_over and bool(card(name))
        except (Declined, InputError):
            self.declined.add(name)
            return False

    def _they_play(self, name: str) -> bool:
        return not re.search(
            r'"Unimplemented"|"Unknown"|"Unrecognized"|parse_warnings', json.dumps(self.their_face(name))
        )

    def _their_face(self, name: str) -> dict:
        return phase.build_oracle_face({**self._printed[name], "identifiers": {}}, None)
