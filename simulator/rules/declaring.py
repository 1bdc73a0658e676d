"""508, 509: declaring attackers and blockers."""

from collections import defaultdict

from simulator.language.vocabulary import Keyword, Rule
from simulator.model.records import Attacked, Blocked
from simulator.model.world import World
from simulator.protocol.answers import Answer, Attacks, Blocks
from simulator.protocol.decisions import Blocker, DeclareAttackers, DeclareBlockers
from simulator.queries.combat import why_cant_attack, why_cant_block, why_evaded
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.rules.changes import SetTapped
from simulator.rules.events import Ask, Event, Explainer, Next
from simulator.rules.proposing import Propose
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
        left_out = (creature for creature in self._required(moment) if creature not in declared)
        return next((f"{moment.faces[creature].name} must attack (508.1d)" for creature in left_out), None)

    def answered(self, world: World, answer: Attacks) -> Next:
        faces = present(world).faces
        taps = tuple(SetTapped(c, True) for c, _ in answer.pairs if not faces[c].has(Keyword.VIGILANCE))  # 508.1f
        return Propose(taps, _BecomeAttacking(self.player, answer, self.then)) if answer.pairs else self.then

    def _decision(self, moment: Moment) -> DeclareAttackers:
        able = tuple(c for c in moment.creatures(self.player) if not why_cant_attack(moment, c))
        return DeclareAttackers(self.player, able, moment.world.opponents(self.player), self._required(moment))

    def _required(self, moment: Moment) -> tuple[Entity, ...]:
        bound = (c for c in sorted(moment.rules) if moment.has_rule(c, Rule.MUST_ATTACK))
        return tuple(c for c in bound if moment.controllers[c] == self.player and not why_cant_attack(moment, c))


class _BecomeAttacking(Event, frozen=True):
    """508.1k"""

    player: Entity
    attacks: Attacks
    then: Next

    def run(self, world: World) -> Next:
        for creature, defender in self.attacks.pairs:
            world.attacking.set(creature, defender)
            world.records.add(Attacked(creature, defender, self.player))
        return self.then


class Block(Explainer, frozen=True):
    player: Entity
    then: Next

    def run(self, world: World) -> Next:
        moment, attackers = present(world), sorted(world.attacking.all())
        blockers = []
        for creature in moment.creatures(self.player):
            if not why_cant_block(moment, creature):
                reachable = tuple(attacker for attacker in attackers if not why_evaded(moment, creature, attacker))
                limit = len(attackers) if moment.has_rule(creature, Rule.BLOCKS_ANY_NUMBER) else 1
                blockers += [Blocker(creature, reachable, limit)] if reachable else []
        menacing = tuple(attacker for attacker in attackers if moment.faces[attacker].has(Keyword.MENACE))
        return Ask(DeclareBlockers(self.player, tuple(blockers), menacing), self)

    def objection(self, world: World, answer: Answer) -> str | None:
        moment = present(world)
        for blocker, attacker in answer.pairs if isinstance(answer, Blocks) else ():
            if moment.controllers.get(blocker) != self.player:
                return "only your own creatures can block (509.1a)"
            if reason := why_cant_block(moment, blocker) or why_evaded(moment, blocker, attacker):
                return f"{moment.faces[blocker].name} can't block: {reason}"
        return None

    def answered(self, world: World, answer: Blocks) -> Next:
        blocked_by = defaultdict(list)
        for blocker, attacker in answer.pairs:
            blocked_by[blocker].append(attacker)
            world.records.add(Blocked(blocker, attacker))
        for blocker, attackers in blocked_by.items():
            world.blocking.set(blocker, tuple(attackers))
        return self.then
