"""508, 509: declaring attackers and blockers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from simulator.language.vocabulary import Keyword, Rule
from simulator.model.components import Context
from simulator.model.records import Attacked, Blocked, WentUnblocked
from simulator.model.world import World
from simulator.protocol.answers import Answer, Attacks, Blocks
from simulator.protocol.decisions import Blocker, DeclareAttackers, DeclareBlockers
from simulator.queries.attack_limits import barred_defenders, must_attack
from simulator.queries.block_requirements import most_obedient
from simulator.queries.combat import defenders, is_bound, why_cant_attack, why_cant_block, why_evaded
from simulator.queries.combat_costs import (
    Charge,
    attack_limits,
    block_limit,
    charges_to_attack,
    charges_to_block,
    how_many_can_be_paid_for,
    in_all,
)
from simulator.queries.defending import player_attacked_by
from simulator.queries.laws import any_laws
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.rules.changes import SetTapped
from simulator.rules.events import Ask, Event, Explainer, Next, Resumption
from simulator.rules.making_mana import MakeMana
from simulator.rules.paying import TriggersAtOnce
from simulator.rules.proposing import Propose
from simulator.rules.taxes import PayTax
from simulator.temporal import Entity


class Attack(Explainer, frozen=True):
    player: Entity
    then: Next

    def run(self, world: World) -> Next:
        decision = self._decision(present(world))
        return Ask(decision, self) if decision.candidates else self.then

    def objection(self, world: World, answer: Answer) -> str | None:
        if not isinstance(answer, Attacks):
            return None
        moment, declared = present(world), [creature for creature, _ in answer.pairs]
        for creature in declared:
            if moment.controllers.get(creature) != self.player:
                return "only your own creatures can attack (508.1a)"
            if reason := why_cant_attack(moment, creature):
                return f"{moment.faces[creature].name} can't attack: {reason}"
        decision = self._decision(moment) if moment.rules else None
        required = decision.required if decision and not (decision.limits or decision.costs) else ()
        left_out = (creature for creature in required if creature not in declared)
        return next((f"{moment.faces[creature].name} must attack (508.1d)" for creature in left_out), None)

    def answered(self, world: World, answer: Attacks) -> Next:
        moment, then = present(world), _BecomeAttacking(self.player, answer, self.then)
        faces, taxed = moment.faces, answer.pairs if any_laws(moment) else ()
        charges = [each for _, whom in taxed for each in charges_to_attack(moment, whom)]
        taps = tuple(SetTapped(c, True) for c, _ in answer.pairs if not faces[c].has(Keyword.VIGILANCE))  # 508.1f
        if not charges:
            return Propose(taps, then) if answer.pairs else self.then
        attack = Propose(taps, _paying(self.player, charges, then))
        return _with_the_mana(moment, self, charges, attack, frozenset(each.permanent for each in taps))

    def _decision(self, moment: Moment) -> DeclareAttackers:
        decision = self._by_the_creatures(moment)
        if not any_laws(moment):
            return decision
        charges = {each: found for each in decision.defenders if (found := charges_to_attack(moment, each))}
        decision = replace(decision, limits=attack_limits(moment, decision.defenders))
        if not charges:
            return decision
        dearest = max(charges.values(), key=lambda each: in_all(each).pay.mana.value)
        costs = tuple((defender, str(in_all(each).pay)) for defender, each in charges.items())
        affordable = how_many_can_be_paid_for(moment, self.player, dearest, decision.candidates)
        return replace(decision, costs=costs, affordable=affordable)

    def _by_the_creatures(self, moment: Moment) -> DeclareAttackers:
        able = tuple([c for c in moment.creatures(self.player) if not why_cant_attack(moment, c)])
        if not able:
            return DeclareAttackers(self.player, (), ())
        targets, opponents = defenders(moment, self.player), len(moment.world.opponents(self.player))
        if not (moment.rules or moment.world.is_multiplayer):
            return DeclareAttackers(self.player, able, targets, opponents=opponents)
        barred = tuple((c, each) for c in able for each in barred_defenders(moment, c, targets))
        able = tuple(c for c in able if any((c, each) not in barred for each in targets))
        not_alone = _with_rule(moment, able, Rule.CANT_ATTACK_ALONE)
        if len(able) == 1 and not_alone:
            able = ()
        required = (c for c in able if must_attack(moment, c, (each for each in targets if (c, each) not in barred)))
        return DeclareAttackers(self.player, able, targets, tuple(required), not_alone, barred, opponents)


def _with_rule(moment: Moment, creatures: Iterable[Entity], rule: Rule) -> tuple[Entity, ...]:
    return tuple(creature for creature in creatures if moment.has_rule(creature, rule))


def _paying(player: Entity, charges: list[Charge], then: Resumption) -> Next:
    return PayTax(in_all(charges), Context(charges[0][1], player), then)


def _with_the_mana(
    moment: Moment, asker: "Attack | Block", charges: list[Charge], declaration: Next, to_be_tapped: frozenset[Entity]
) -> Next:
    """508.1i, 509.1e. It is made before anything is declared, so that a player who falls short can declare again."""
    making = MakeMana(in_all(charges).pay.mana, Context(charges[0][1], asker.player), declaration, to_be_tapped, True)
    return replace(making, then=_IfItIsEnough(making, asker)) if making.could_help(moment) else declaration


class _IfItIsEnough(Event, frozen=True):
    making: MakeMana
    otherwise: Next

    def run(self, world: World) -> Next:
        spent_an_attacker = any(each in world.tapped for each in self.making.to_be_tapped)
        return self.otherwise if spent_an_attacker or self.making.is_short(present(world)) else self.making.then


class _BecomeAttacking(Resumption, frozen=True):
    """508.1k"""

    player: Entity
    attacks: Attacks
    then: Next

    def given(self, world: World, context: Context) -> Next:
        return self

    def run(self, world: World) -> Next:
        for creature, defender in self.attacks.pairs:
            if creature not in world.permanent:
                continue  # It was given up to pay.
            world.attacking.set(creature, defender)
            world.records.add(Attacked(creature, defender, self.player))
        return TriggersAtOnce(self.then)


class Block(Explainer, frozen=True):
    player: Entity
    then: Next

    def run(self, world: World) -> Next:
        moment, attackers = present(world), self._attackers(world)
        blockers = []
        for creature in moment.creatures(self.player):
            if not why_cant_block(moment, creature):
                reachable = tuple(attacker for attacker in attackers if not why_evaded(moment, creature, attacker))
                rules = moment.rules.get(creature, ())
                limit = len(attackers) if Rule.BLOCKS_ANY_NUMBER in rules else 1 + rules.count(Rule.BLOCKS_ANOTHER)
                blockers += [Blocker(creature, reachable, limit)] if reachable else []
        menacing = tuple(attacker for attacker in attackers if moment.faces[attacker].has(Keyword.MENACE))
        decision = DeclareBlockers(self.player, tuple(blockers), menacing)
        if moment.rules:
            decision = replace(
                decision,
                need_three=_with_rule(moment, attackers, Rule.THREE_BLOCKERS),
                at_most_one=_with_rule(moment, attackers, Rule.ONE_BLOCKER),
                not_alone=_with_rule(moment, (blocker.id for blocker in blockers), Rule.CANT_BLOCK_ALONE),
                requirements=tuple(_requirements(moment, attackers, blockers)),
            )
        if any_laws(moment):
            decision = _under_the_laws(moment, decision)
        return Ask(replace(decision, usual=most_obedient(decision)) if decision.requirements else decision, self)

    def objection(self, world: World, answer: Answer) -> str | None:
        moment = present(world)
        for blocker, attacker in answer.pairs if isinstance(answer, Blocks) else ():
            if moment.controllers.get(blocker) != self.player:
                return "only your own creatures can block (509.1a)"
            if reason := why_cant_block(moment, blocker) or why_evaded(moment, blocker, attacker):
                return f"{moment.faces[blocker].name} can't block: {reason}"
        return None

    def answered(self, world: World, answer: Blocks) -> Next:
        if charges := charges_to_block(present(world)) * len({blocker for blocker, _ in answer.pairs}):
            block = _paying(self.player, charges, _PaidToBlock(self, answer))
            return _with_the_mana(present(world), self, charges, block, frozenset())
        return self.declare(world, answer)

    def declare(self, world: World, answer: Blocks) -> Next:
        blocked_by = defaultdict(list)
        for blocker, attacker in answer.pairs:
            blocked_by[blocker].append(attacker)
            world.records.add(Blocked(blocker, attacker))
        for blocker, attackers in blocked_by.items():
            world.blocking.set(blocker, tuple(attackers))
        for attacker in sorted(set(self._attackers(world)) - {attacker for _, attacker in answer.pairs}):
            world.records.add(WentUnblocked(attacker))
        return self.then

    def _attackers(self, world: World) -> list[Entity]:
        """802.4b: those that attack other players are ignored."""
        attackers = sorted(world.attacking)
        if world.is_multiplayer:
            return [each for each in attackers if player_attacked_by(present(world), each) == self.player]
        return attackers


class _PaidToBlock(Resumption, frozen=True):
    block: Block
    blocks: Blocks

    def given(self, world: World, context: Context) -> Next:
        return self.block.declare(
            world, Blocks(tuple(pair for pair in self.blocks.pairs if pair[0] in world.permanent))
        )


def _under_the_laws(moment: Moment, decision: DeclareBlockers) -> DeclareBlockers:
    """509.1c: nobody is required to pay."""
    decision = replace(decision, most=block_limit(moment))
    if not (charges := charges_to_block(moment)):
        return decision
    affordable = how_many_can_be_paid_for(moment, decision.seat, charges, (each.id for each in decision.blockers))
    return replace(decision, cost=str(in_all(charges).pay), affordable=affordable, requirements=())


def _requirements(moment: Moment, attackers: list[Entity], blockers: list[Blocker]) -> Iterator[tuple[Entity, Entity]]:
    """509.1c"""
    yield from ((0, attacker) for attacker in _with_rule(moment, attackers, Rule.MUST_BE_BLOCKED))
    for blocker in blockers:
        yield from [(blocker.id, 0)] * moment.has_rule(blocker.id, Rule.MUST_BLOCK)
        for attacker in blocker.can_block:
            if moment.has_rule(attacker, Rule.LURES) or is_bound(moment, blocker.id, "must block", attacker):
                yield blocker.id, attacker
