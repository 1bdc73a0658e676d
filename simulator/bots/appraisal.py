"""What a spell or ability gains, with the modes and targets that make the most of it.

Its gain is the difference that it makes once the stack and the combat have played out. So a trick is worth the
creature that it saves, and a creature that is about to die costs nothing to sacrifice.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

import simulator.bots.board_effects  # noqa: F401  It registers how its instructions are imagined.
from simulator.bots.attacking import ranked_attacks
from simulator.bots.board import Board
from simulator.bots.combat import Blocking, best_blocks, outcome
from simulator.bots.effects import pay
from simulator.bots.sketch import Sketch
from simulator.bots.worth import is_arrival, permanent_worth
from simulator.game.sight import Context, Item
from simulator.language.abilities import CostsMore, Instructions, Triggered, Ward
from simulator.language.card import Face
from simulator.language.costs import FREE, Cost
from simulator.language.effects import Program
from simulator.language.expressions import Target
from simulator.language.replacements import EntersAsCopy
from simulator.language.vocabulary import Step

_MOST_TARGETS_TRIED, _MOST_TARGETS_COMPARED = 12, 40
_MOST_SLOTS_COMBINED = 2
_STACK_DEPTH = 4
_BEFORE_DAMAGE = (Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_STRIKE)


class Use(Struct, frozen=True):
    """One mode of a spell or ability, with the choices made so far."""

    program: Program
    slots: tuple[Target, ...]
    context: Context
    spell: Face | None = None
    cost: Cost = FREE
    """What is still to be paid."""
    can_wait: bool = False
    """Whether it could be used after blocks, and so should not be spent on a combat that is yet to come."""
    item: int | None = None
    """Itself, if it is on the stack already."""

    def aimed_at(self, chosen: Sequence[int]) -> "Use":
        return replace(self, context=replace(self.context, targets=(*self.context.targets, tuple(chosen))))


class Appraisal(Struct, frozen=True):
    gain: float
    use: Use
    sketch: Sketch


def modes_of(instructions: Instructions, context: Context) -> Iterator[Use]:
    for program, slots in zip(instructions.modes, instructions.targets, strict=True):
        yield Use(program, slots, context)


def appraise(board: Board, use: Use) -> Appraisal:
    """With the best targets for the slots that are still empty."""
    if len(use.context.targets) >= len(use.slots):
        return _appraise_aimed(board, use)
    slot = use.slots[len(use.context.targets)]
    legal = board.sight.targets(slot, use.context)
    least = board.sight.amount(slot.count.at_least, use.context)
    most = len(legal) if slot.count.at_most is None else board.sight.amount(slot.count.at_most, use.context)
    if len(use.slots) - len(use.context.targets) > _MOST_SLOTS_COMBINED:
        legal = legal[:2]
    return aim(board, use, legal, least, most)[0]


def aim(board: Board, use: Use, legal: Sequence[int], least: int, most: int) -> list[Appraisal]:
    """Ways to fill the next slot, the best first."""
    if not legal or most < 1:
        return [appraise(board, use.aimed_at(()))]
    if use.spell and use.spell.abilities.of(CostsMore):  # It may be for each target.
        most = max(least, 1)
    tried = _worth_trying(board, legal) if most == 1 else legal[: max(least, _MOST_TARGETS_COMPARED)]
    singles = sorted((appraise(board, use.aimed_at((each,))) for each in tried), key=lambda each: -each.gain)
    ways = singles if least <= 1 else []
    order = [each.use.context.targets[len(use.context.targets)][0] for each in singles]
    sizes = range(max(least, 2), min(most, len(order), max(least, _MOST_TARGETS_TRIED)) + 1)
    ways = [*ways, *(appraise(board, use.aimed_at(order[:size])) for size in sizes)]
    if least == 0 or not ways:
        ways.append(appraise(board, use.aimed_at(())))
    return sorted(ways, key=lambda each: -each.gain)


def _worth_trying(board: Board, legal: Sequence[int]) -> list[int]:
    units = board.units
    distinct = list({units[each].likeness if each in units else each: each for each in legal}.values())
    if len(distinct) > _MOST_TARGETS_TRIED:
        distinct.sort(key=lambda each: -units[each].worth if each in units else -100)
        mine = [each for each in distinct if each in units and units[each].controller == board.me]
        return mine[:3] + [each for each in distinct if each not in mine][:_MOST_TARGETS_TRIED]
    return distinct


def _appraise_aimed(board: Board, use: Use) -> Appraisal:
    sketch = Sketch(board)
    pay(use.cost, sketch, use.context)
    sketch.gain -= sketch.forgone  # The same cost could be paid later, with mana for what it sets off.
    if use.cost.pay.tap and (source := sketch.units.get(use.context.source)) and source.is_creature:
        sketch.units[source.id] = replace(source, tapped=True)
        sketch.gain -= 0.3 * source.power * (board.my_turn and not source.attacking)
    sketch.is_interactive = False
    if _gets_past_wards(sketch, use):
        _resolve(sketch, use)
    its_own = sketch.notes[:], sketch.losses[:], sketch.is_interactive, sketch.pumps, sketch.hits_the_harmless
    readies_an_attack = sketch.hits_the_harmless or (sketch.shapes_combat and not use.can_wait)
    looks_ahead = readies_an_attack and board.my_turn and board.step in (Step.MAIN1, Step.COMBAT)
    _play_out(sketch, use.item, looks_ahead)
    if looks_ahead not in board.futures:
        board.futures[looks_ahead] = _play_out(Sketch(board), use.item, looks_ahead)
    sketch.notes, sketch.losses, sketch.is_interactive, sketch.pumps, sketch.hits_the_harmless = its_own
    return Appraisal(sketch.gain - board.futures[looks_ahead], use, sketch)


def _gets_past_wards(sketch: Sketch, use: Use) -> bool:
    """It pays what it can."""
    board = sketch.board
    aimed_at = (board.units[each] for slot in use.context.targets for each in slot if each in board.units)
    theirs = (unit for unit in aimed_at if unit.controller != board.me and "ward" in unit.traits)
    costs = [each.ward for unit in theirs for each in unit.face.abilities.written if isinstance(each, Ward)]
    if not costs:
        return True
    mana = use.cost.pay.mana.with_x(use.context.x).value + sum(cost.pay.mana.value for cost in costs)
    if mana > board.sight.open_mana(board.me):
        return False
    for cost in costs:
        pay(cost, sketch, use.context)
    return True


def _resolve(sketch: Sketch, use: Use) -> None:
    sketch.run(use.program, use.context)
    if use.spell and use.spell.is_permanent:
        _enter(sketch, use.spell, use.context)


def _enter(sketch: Sketch, face: Face, context: Context) -> None:
    board, player, abilities = sketch.board, context.controller, face.abilities
    if any(isinstance(each, EntersAsCopy) for each in abilities.replacements):
        best = max((unit.worth for unit in board.units.values() if unit.is_creature), default=0)
        return sketch.credit(player, best - 2, "copies the best creature")
    own = (unit.face.name for unit in board.units.values() if unit.controller == player)
    if "Legendary" in face.supertypes and face.name in own:  # 704.5j
        return sketch.credit(player, -1)
    sketch.adds_creatures |= "Creature" in face.types
    sketch.credit(player, permanent_worth(face) + context.x, "" if abilities.enchant else "adds to your board")
    if abilities.enchant and context.targets and context.targets[0]:
        sketch.host = context.targets[0][0]
        sketch.credit(player, -2.5)  # It is kept for a host that is worth a card.
    is_interactive = sketch.is_interactive
    sketch.run(tuple(each for each in abilities.continuous if not each.while_), context)
    sketch.is_interactive = is_interactive or bool(abilities.enchant)
    for ability in abilities.triggered:
        if is_arrival(ability.when) and board.sight.holds(ability.if_, context):
            _trigger(sketch, ability, replace(context, ability=ability, targets=()))
    return None


def _trigger(sketch: Sketch, ability: Triggered, context: Context) -> None:
    board, use = sketch.board, next(modes_of(ability, context))
    if context.controller == board.me and not board.stack and (ability.modal or use.slots):
        use = max((appraise(board, each) for each in modes_of(ability, context)), key=lambda each: each.gain).use
    elif use.slots:
        return sketch.credit(context.controller, 2)
    return sketch.run(use.program, use.context)


def use_of(board: Board, entity: int, item: Item) -> Use:
    """What is on the stack."""
    mode = next(modes_of(item.instructions, item.context))
    return replace(mode, spell=board.sight.face(entity), item=entity)


def _play_out(sketch: Sketch, apart_from: int | None, looks_ahead: bool) -> float:
    board = sketch.board
    for entity, item in list(board.stack.items())[:_STACK_DEPTH]:
        targets = [each for slot in item.context.targets for each in slot]
        is_foiled = entity in sketch.countered or (targets and sketch.shielded.issuperset(targets))
        if entity != apart_from and not is_foiled and len(item.context.targets) >= len(item.targets):
            _resolve(sketch, use_of(board, entity, item))
    if looks_ahead:
        able = [unit for unit in sketch.units.values() if unit.controller == board.me and unit.can_attack]
        sketch.gain += ranked_attacks(able, sketch.units, sketch.lives, board.me)[0].gain
    elif board.step in _BEFORE_DAMAGE and board.in_combat and not sketch.fog:
        for defender in board.lives:
            if defender != board.active and board.me in (defender, board.active):  # Others' fights are their own.
                sketch.credit(board.active, _combat(sketch, defender))
    return sketch.gain


def _combat(sketch: Sketch, defender: int) -> float:
    board, units = sketch.board, sketch.units.values()
    attackers = [unit for unit in units if unit.attacking and unit.defender == defender]
    life = sketch.lives[defender]
    if board.step is Step.ATTACKERS:
        blockers = [unit for unit in units if unit.controller == defender and unit.can_block]
        return outcome(attackers, best_blocks(attackers, blockers, life), life)[0]
    blocking: Blocking = {
        each.id: [unit for unit in units if each.id in unit.blocking] for each in attackers if each.blocked
    }
    return outcome(attackers, blocking, life)[0]
