"""The table as a bot reads it, once for each decision."""

from collections import Counter
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from simulator.bots.worth import LOYALTY, body_worth, text_worth
from simulator.game.sight import Context, Item, Permanent, Sight
from simulator.language.card import Face
from simulator.language.expressions import Selector
from simulator.language.vocabulary import Keyword, Rule
from simulator.protocol.answers import Answer


class Advice(Struct, frozen=True):
    answer: Answer
    reason: str
    gain: float = 0


class Unit(Struct, frozen=True):
    """A permanent, with the parts that a bot can imagine changed."""

    id: int
    face: Face
    controller: int
    is_creature: bool
    power: int
    toughness: int
    traits: frozenset[str]
    """Its keywords, and the rules that effects put on it."""
    worth: float
    tapped: bool = False
    summoning_sick: bool = False
    damage: int = 0
    loyalty: int = 0
    host: int | None = None
    attacking: int | None = None
    defender: int | None = None
    blocked: bool = False
    blocking: tuple[int, ...] = ()

    @classmethod
    def of(cls, seen: Permanent) -> "Unit":
        face, is_creature = seen.face, "Creature" in seen.face.types
        traits = face.abilities.keywords.union(seen.rules) if seen.rules else face.abilities.keywords
        worth = text_worth(face) + LOYALTY * seen.loyalty
        worth += body_worth(face.power, face.toughness, traits) if is_creature else 0
        return cls(
            *(seen.id, face, seen.controller, is_creature, face.power, face.toughness, traits, worth, seen.tapped),
            *(seen.summoning_sick, seen.damage, seen.loyalty, seen.host),
            *(seen.attacking, seen.defender, seen.blocked, seen.blocking),
        )

    @property
    def body(self) -> float:
        return body_worth(self.power, self.toughness, self.traits) if self.is_creature else 0

    @property
    def could_attack(self) -> bool:
        """Once it is untapped and no longer summoning sick."""
        return self.is_creature and Keyword.DEFENDER not in self.traits and Rule.CANT_ATTACK not in self.traits

    @property
    def can_attack(self) -> bool:
        return self.could_attack and not self.tapped and (not self.summoning_sick or Keyword.HASTE in self.traits)

    @property
    def is_harmless(self) -> bool:
        """A creature that does no damage by attacking, such as a wall."""
        return self.is_creature and not self.attacking and (self.power <= 0 or not self.could_attack)

    @property
    def can_block(self) -> bool:
        return self.is_creature and not self.tapped and Rule.CANT_BLOCK not in self.traits

    @property
    def likeness(self) -> "Unit":
        """Equal for two that there is no choosing between."""
        return self if self.attacking or self.blocking else replace(self, id=0)


class Board:
    def __init__(self, sight: Sight) -> None:
        self.sight, self.me = sight, sight.seat
        self.step, self.active = sight.stage.step, sight.stage.active
        self.lives = sight.lives()
        self.my_turn = self.active == self.me
        self.futures: dict[bool, float] = {}
        """What is about to happen if the bot does nothing, kept by `appraisal`."""
        self._found: dict[tuple[Selector, Context], list[int]] = {}

    @cached_property
    def units(self) -> dict[int, Unit]:
        return {seen.id: Unit.of(seen) for seen in self.sight.permanents()}

    @cached_property
    def stack(self) -> dict[int, Item]:
        return self.sight.stack()

    @cached_property
    def hand(self) -> dict[int, Face]:
        return self.sight.hand()

    @cached_property
    def lands(self) -> list[Face]:
        return [unit.face for unit in self.units.values() if unit.controller == self.me and "Land" in unit.face.types]

    @cached_property
    def deck_pips(self) -> dict[str, float]:
        """Each coloured symbol's share of those in the bot's deck."""
        pips = Counter(pip for face in self.sight.deck() if face.cost for pip in face.cost.pips)
        return {pip: count / pips.total() for pip, count in pips.items()}

    @cached_property
    def in_combat(self) -> bool:
        return any(unit.attacking for unit in self.units.values())

    def select(self, selector: Selector, context: Context) -> list[int]:
        """Each way to aim a spell asks much the same."""
        if (found := self._found.get((selector, context))) is None:
            found = self._found[selector, context] = self.sight.select(selector, context)
        return found

    def blockers_of(self, player: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.controller == player and unit.can_block]

    def side(self, player: int) -> int:
        """What a player's gain counts for."""
        return 1 if player == self.me else -1
