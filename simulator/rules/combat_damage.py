"""510: assigning combat damage, and dealing it all at once."""

from msgspec.structs import replace

from simulator.language.english.words import listed
from simulator.language.vocabulary import Keyword, Rule
from simulator.model.world import World
from simulator.protocol.answers import Chosen, Division
from simulator.protocol.decisions import Choose, Divide, Share, Topic
from simulator.queries.combat import blockers_of, combat_power, dealing_damage_now
from simulator.queries.defending import what_it_attacks
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import options
from simulator.queries.statuses import blocks_against
from simulator.rules.changes import DealDamage
from simulator.rules.events import Ask, Event, Next
from simulator.rules.proposing import Propose
from simulator.rules.questions import said_yes, the_entity, yes_or_no
from simulator.temporal import Entity


class CombatDamage(Event, frozen=True):
    then: Next

    def run(self, world: World) -> Next:
        moment = present(world)
        creatures = dealing_damage_now(moment)
        shared = {each for attackers in world.blocking.all().values() if len(attackers) > 1 for each in attackers}
        if not (
            tramplers := [each for each in creatures if each in shared and moment.faces[each].has(Keyword.TRAMPLE)]
        ):
            return _Assign(tuple(creatures), (), self.then)
        attackers = tuple(each for each in creatures if each in world.attacking and each not in tramplers)
        blockers = tuple(each for each in creatures if each in world.blocking)
        return _OrderTramplers(attackers, tuple(tramplers), blockers, self.then)


class _OrderTramplers(Event, frozen=True):
    """702.19b: those that share a blocker assign after the other attackers, so that they can count on their damage."""

    before: tuple[Entity, ...]
    tramplers: tuple[Entity, ...]
    after: tuple[Entity, ...]
    then: Next

    def run(self, world: World) -> Next:
        if len(self.tramplers) == 1:
            return _Assign(self.before + self.tramplers + self.after, (), self.then)
        moment, prompt = present(world), "Choose the next to assign its combat damage"
        choices = options(moment, list(self.tramplers))
        return Ask(Choose(moment.controllers[self.tramplers[0]], Topic.OTHER, prompt, choices), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        first = the_entity(answer)
        rest = tuple(each for each in self.tramplers if each != first)
        return replace(self, before=(*self.before, first), tramplers=rest)


class _Assign(Event, frozen=True):
    creatures: tuple[Entity, ...]
    """Those that have yet to assign."""
    assigned: tuple[DealDamage, ...]
    then: Next
    declined: Entity | None = None
    """The creature that has just passed up ignoring its blockers."""

    def run(self, world: World) -> Next:
        if not self.creatures:
            return Propose(self.assigned, self.then)  # 510.2
        moment, creature = present(world), self.creatures[0]
        power = combat_power(moment, creature)
        opponents, overflow = _recipients(moment, creature)
        may_ignore = moment.has_rule(creature, Rule.MAY_IGNORE_BLOCKERS) and self.declined != creature
        if may_ignore and power > 0 and creature in world.attacking and blocks_against(moment, creature):
            prompt = f"Assign {moment.faces[creature].name}'s damage as though it weren't blocked?"
            return Ask(yes_or_no(moment.controllers[creature], prompt), self)
        if power <= 0 or not (opponents or overflow):  # 510.1a, 510.1c
            return self._assign({})
        if len(opponents) + bool(overflow) == 1:
            return self._assign({overflow or opponents[0]: power})
        shares = tuple(Share(e, moment.faces[e].name, self._lethal(moment, creature, e)) for e in opponents)
        prompt = f"Assign {moment.faces[creature].name}'s {power} damage to {listed(s.label for s in shares)}"
        prompt += "; the rest tramples over" if overflow else ""
        return Ask(Divide(moment.controllers[creature], Topic.COMBAT_DAMAGE, prompt, power, shares, overflow), self)

    def answered(self, world: World, answer: Division | Chosen) -> Next:
        moment, creature = present(world), self.creatures[0]
        if isinstance(answer, Chosen):
            attacked = what_it_attacks(moment, creature)
            unblocked = {attacked: combat_power(moment, creature)} if attacked else {}
            return self._assign(unblocked) if said_yes(answer) else replace(self, declined=creature)
        opponents, overflow = _recipients(moment, creature)
        amounts = dict(zip(opponents, answer.amounts, strict=True))
        if overflow:
            amounts[overflow] = combat_power(moment, creature) - sum(answer.amounts)
        return self._assign(amounts)

    def _assign(self, amounts: dict[Entity, int]) -> Next:
        damage = (DealDamage(self.creatures[0], to, amount, combat=True) for to, amount in amounts.items() if amount)
        return replace(self, creatures=self.creatures[1:], assigned=(*self.assigned, *damage))

    def _lethal(self, moment: Moment, source: Entity, creature: Entity) -> int:
        """702.19b: damage that is marked or being assigned counts, and so does deathtouch (702.2c)."""
        coming = [damage for damage in self.assigned if damage.recipient == creature]
        if any(moment.faces[damage.source].has(Keyword.DEATHTOUCH) for damage in coming):
            return 0
        taken = (moment.world.damage.get(creature) or 0) + sum(damage.amount for damage in coming)
        lethal = max(moment.faces[creature].toughness - taken, 0)
        return min(lethal, 1) if moment.faces[source].has(Keyword.DEATHTOUCH) else lethal


def _recipients(moment: Moment, creature: Entity) -> tuple[list[Entity], Entity | None]:
    """The creatures that it fights, and the player who takes whatever they don't."""
    world = moment.world
    if creature in world.blocking:
        return [attacker for attacker in world.blocking[creature] if attacker in world.attacking], None  # 510.1d
    gets_through = not blocks_against(moment, creature) or moment.faces[creature].has(Keyword.TRAMPLE)
    return blockers_of(moment, creature), what_it_attacks(moment, creature) if gets_through else None
