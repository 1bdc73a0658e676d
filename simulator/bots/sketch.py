"""A bot's rough picture of what some instructions would do. It is a guess to choose by, and no rules engine."""

from __future__ import annotations

from msgspec.structs import replace

from simulator.bots.board import Board, Unit
from simulator.bots.combat import survives_damage
from simulator.bots.worth import CARD, LOYALTY, body_worth, life_worth, parting_abilities
from simulator.game.sight import Context, mana_made
from simulator.language.amounts import Amount
from simulator.language.effects import Program
from simulator.language.expressions import Each, Ref, Selector, Some, Target, Targeted
from simulator.language.mana import NO_MANA, ManaCost
from simulator.language.node import ByType
from simulator.language.vocabulary import Keyword

imagine: ByType[None] = ByType()
"""For each kind of instruction that a bot understands, a function of it, a sketch and a context."""
_FEW_LANDS, _SCARCE_LAND = 4, 1.2
_HARMLESS_BODY = body_worth(0, 1, frozenset())
"""The most that the body of a creature that is no threat counts for, apart from the attack that it holds up."""
_UNKNOWN = 0.3
"""Whoever follows an instruction that a bot doesn't understand is taken to gain a little."""


class Sketch:
    def __init__(self, board: Board) -> None:
        self.board, self.sight = board, board.sight
        self.units, self.lives = dict(board.units), dict(board.lives)
        self.gain = 0.0
        """For the bot."""
        self.countered: set[int] = set()
        self.shielded: set[int] = set()
        """The permanents that have just been put out of reach of what targets them."""
        self.host: int | None = None
        """What the Aura or Equipment in question would be attached to."""
        self.is_interactive = False
        """Whether it does anything to a permanent or spell, and so may be unable to wait."""
        self.shapes_combat = False
        self.pumps = False
        self.adds_creatures = False
        self.fog = False
        self.hits_the_harmless = False
        """Whether it removes an opponent's creature that is no threat."""
        self.spent: dict[int, ManaCost] = {}
        self.forgone = 0.0
        """What the bot would have gained from offers that it lacks the mana for."""
        self.notes: list[str] = []
        self.losses: list[str] = []
        """The names of the bot's own permanents that it gives up."""

    def run(self, program: Program, context: Context) -> None:
        for effect in program:
            if handler := imagine.get(type(effect)):
                handler(effect, self, context)
            else:
                self.credit(context.controller, _UNKNOWN)

    def credit(self, player: int, worth: float, note: str = "") -> None:
        self.gain += self.board.side(player) * worth
        if note:
            self.notes.append(note)

    def with_spent(self, player: int, mana: ManaCost) -> ManaCost:
        return self.spent.get(player, NO_MANA) + mana

    def amount(self, value: Amount, context: Context, the_one: int | None = None) -> int:
        if isinstance(value, int):
            return value
        return self.sight.amount(value, context if the_one is None else replace(context, the_one=the_one))

    def amount_for(self, value: Amount, context: Context, group: Selector, member: int) -> int:
        return self.amount(value, context, context.in_turn(group, member))

    def select(self, selector: Selector, context: Context) -> list[int]:
        match selector:
            case Ref.YOU:
                return [context.controller]
            case Ref.THIS:
                return [context.source]
            case Ref.ENCHANTED | Ref.EQUIPPED if self.host:
                return [self.host]
            case Target(slot=slot) | Targeted(Target(slot=slot)):
                return list(context.targets[slot]) if slot < len(context.targets) else []
            case Some():
                return self._likely_choice(selector, context)
        return self.board.select(selector, context)

    def players(self, selector: Selector, context: Context) -> list[int]:
        return [each for each in self.select(selector, context) if each in self.lives]

    def permanents(self, selector: Selector, context: Context) -> list[Unit]:
        return [self.units[each] for each in self.select(selector, context) if each in self.units]

    def change_life(self, player: int, amount: int) -> None:
        before = self.lives[player]
        self.lives[player] += amount
        self.credit(player, life_worth(before + amount) - life_worth(before))
        if amount and player != self.board.me:
            self.notes.append(f"takes the opponent to {before + amount} life")
        elif amount > 0:
            self.notes.append(f"gains {amount} life")

    def remove(self, unit: Unit, verb: str, kept: float = 0, *, dies: bool = True) -> None:
        """`kept` is what its controller has left of it."""
        if self.units.pop(unit.id, None):
            self.is_interactive, is_own = True, unit.controller == self.board.me
            if not is_own and self.board.units.get(unit.id, unit).is_harmless:
                self.hits_the_harmless, kept = True, max(kept, unit.body - _HARMLESS_BODY)
            self.credit(unit.controller, kept - unit.worth)
            if is_own and dies:
                self.losses.append(unit.face.name)
            else:
                self.notes.append(f"{verb} {unit.face.name}")
            if "Land" in unit.face.types and mana_made(unit.face):
                lands = sum("Land" in u.face.types and u.controller == unit.controller for u in self.units.values())
                self.credit(unit.controller, -_SCARCE_LAND * (lands < _FEW_LANDS))
            if unit.host in self.units and unit.face.abilities.enchant:  # It was doing what its controller wanted.
                self.credit(unit.controller, -1.0 - unit.face.mana_value)
            self._part_with(unit, dies)

    def _part_with(self, unit: Unit, dies: bool) -> None:
        """What it does as it leaves, unless that needs targets or a mode. An opponent's is no reason for a play."""
        told = len(self.notes)
        for ability in parting_abilities(unit.face, dies):
            context = Context(unit.id, unit.controller, ability, that_object=unit.id)
            if not (ability.modal or ability.if_ or any(ability.targets)):
                self.run(ability.do, context)
        if unit.controller != self.board.me:
            del self.notes[told:]

    def update(self, unit: Unit) -> None:
        self.units[unit.id], self.is_interactive = unit, True
        if unit.is_creature and (unit.toughness <= 0 or (unit.damage >= unit.toughness and not survives_damage(unit))):
            self.remove(unit, "kills")

    def damage(self, recipient: int, amount: int, source: Unit | None = None) -> None:
        if amount <= 0:
            return
        if recipient in self.lives:
            self.change_life(recipient, -amount)
        elif (unit := self.units.get(recipient)) and unit.is_creature:
            deadly = source is not None and Keyword.DEATHTOUCH in source.traits
            self.update(replace(unit, damage=unit.damage + (unit.toughness if deadly else amount)))
        elif unit and amount >= unit.loyalty > 0:
            self.remove(unit, "kills")
        elif unit:
            self.credit(unit.controller, -LOYALTY * amount, f"damages {unit.face.name}")

    def _likely_choice(self, some: Some, context: Context) -> list[int]:
        """A player gives up their cheapest permanents, and otherwise picks the dearest things."""
        chosen: list[int] = []
        for chooser in self.players(some.chosen_by, context):
            asked = replace(context, the_one=chooser)
            found = self.board.select(Each(some.some), asked)[:]
            worths = {each: _missed(self.units[each]) for each in found if each in self.units}
            is_own = all(self.units[each].controller == chooser for each in worths)
            found.sort(key=lambda each: worths.get(each, 0), reverse=not is_own)
            count = self.amount(some.count.at_least, asked) or self.amount(some.count.at_most or 1, asked)
            chosen += found[: max(count, min(some.total_power, 1))]
        return chosen


def _missed(unit: Unit) -> float:
    """One that does something as it dies is taken to give a card back."""
    return unit.worth - CARD * bool(parting_abilities(unit.face, True))
