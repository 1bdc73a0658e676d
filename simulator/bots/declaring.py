"""Attacks and blocks, as answers that the game will take."""

from collections import Counter

from simulator.bots.attacking import Attack, ranked_attacks
from simulator.bots.board import Advice, Board, Unit
from simulator.bots.combat import Blocking, best_blocks, hit, may_block, outcome
from simulator.bots.worth import WIN
from simulator.protocol.answers import Attacks, Blocks
from simulator.protocol.decisions import DeclareAttackers, DeclareBlockers


def attacks(decision: DeclareAttackers, board: Board) -> list[Advice]:
    able, found = [board.units[each] for each in decision.candidates], dict[Attacks, Advice]()
    for plan in ranked_attacks(able, board.units, board.lives, board.me):
        ids = {*decision.required, *(unit.id for unit in plan.attackers)}
        attack = _aimed(decision, board, [unit for unit in able if unit.id in ids], plan)
        attack = decision.trimmed(attack)
        if attack not in found and decision.objection(attack) is None:
            found[attack] = Advice(attack, _why_attack(board, plan, able), plan.gain)
    return list(found.values()) or [Advice(decision.fewest(), "no other attack is allowed")]


def _aimed(decision: DeclareAttackers, board: Board, attackers: list[Unit], plan: Attack) -> Attacks:
    """Enough goes at each of the defender's planeswalkers to kill it, those that can't be blocked first."""
    walkers = (board.units[each] for each in decision.defenders if each in board.units and plan.gain <= WIN / 2)
    loyalty = {unit.id: unit.loyalty for unit in walkers if unit.controller == plan.defender}
    blockers, pairs = board.blockers_of(plan.defender), []
    for unit in sorted(attackers, key=lambda unit: any(may_block(each, unit) for each in blockers)):
        if defenders := decision.open_to(unit.id):
            player = plan.defender if plan.defender in defenders else defenders[0]
            defender = next((each for each in defenders if loyalty.get(each, 0) > 0), player)
            loyalty[defender] = loyalty.get(defender, 0) - hit(unit)
            pairs.append((unit.id, defender))
    return Attacks(tuple(sorted(pairs)))


def _why_attack(board: Board, plan: Attack, able: list[Unit]) -> str:
    if not plan.attackers:
        return "an attack would lose more, to blocks or to the counterattack, than it gains"
    if plan.gain > WIN / 2:
        return "the opponent's creatures can't stop lethal damage"
    life = board.lives[plan.defender]
    blocking = best_blocks(plan.attackers, board.blockers_of(plan.defender), life)
    damage = outcome(plan.attackers, blocking, life)[1]
    home = "; the rest are better at home" * (len(plan.attackers) < len(able))
    if not blocking:
        return f"it is likely to deal {damage} damage unblocked{home}"
    through = f"{damage} damage" if damage else "no damage"
    return f"the likely blocks let {through} through, and the fights are worth having{home}"


def blocks(decision: DeclareBlockers, board: Board) -> list[Advice]:
    """The best block first, and then those of a player with more life, or less."""
    able = {(blocker.id, attacker) for blocker in decision.blockers for attacker in blocker.can_block}
    blockers = [board.units[blocker.id] for blocker in decision.blockers]
    attackers, life = [unit for unit in board.units.values() if unit.defender == board.me], board.lives[board.me]
    found: dict[Blocks, Advice] = {}
    plans = [
        best_blocks(attackers, blockers, supposed, lambda blocker, attacker: (blocker.id, attacker.id) in able)
        for supposed in (life, life + 20, max(life // 2, 1))
    ]
    fewer = [{each: gang for each, gang in plans[0].items() if each != left} for left in list(plans[0])[:3]]
    for plan in (*plans, *fewer, {}):
        block = _allowed(decision, plan)
        loss, damage = outcome(attackers, plan, life)
        reason = "these blocks save more than they lose" if block.pairs else "any block would lose more than it saves"
        reason = f"{reason}; you would be at {life - damage} life" if damage < life else "no block would save you"
        found.setdefault(block, Advice(block, reason, -loss))
    return list(found.values())


def _allowed(decision: DeclareBlockers, plan: Blocking) -> Blocks:
    wanted = [(blocker.id, attacker) for attacker, gang in plan.items() for blocker in gang]
    taken = {blocker for blocker, _ in decision.usual.pairs}
    for pairs in (wanted, [*decision.usual.pairs, *(pair for pair in wanted if pair[0] not in taken)]):
        counts = Counter(attacker for _, attacker in pairs)
        least = dict.fromkeys(decision.need_two, 2) | dict.fromkeys(decision.need_three, 3)
        block = Blocks(tuple(sorted(pair for pair in pairs if counts[pair[1]] >= least.get(pair[1], 1))))
        block = decision.trimmed(block)
        if decision.objection(block) is None:
            return block
    return decision.fewest()
