"""500-514: the turn, step by step."""

from simulator.language.effects import Duration
from simulator.language.english.words import counted
from simulator.language.vocabulary import Rule, Step, Zone
from simulator.model.components import Stage
from simulator.model.records import Attacked, StepBegan, TurnBegan
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Topic
from simulator.queries.combat import combatants, strikes_first
from simulator.queries.layers import present
from simulator.queries.zones import contents
from simulator.rules.changes import SetTapped, discard
from simulator.rules.combat_damage import CombatDamage
from simulator.rules.declaring import Attack, Block
from simulator.rules.events import Ask, Event, Next
from simulator.rules.libraries import DrawCards
from simulator.rules.priority import GivePriority, before_priority
from simulator.rules.proposing import Propose
from simulator.rules.questions import choose_from_hand, entities
from simulator.temporal import Entity

MAXIMUM_HAND_SIZE = 7
_STEP_AFTER = dict(zip(Step, list(Step)[1:], strict=False))


class BeginTurn(Event, frozen=True):
    number: int
    player: Entity

    def run(self, world: World) -> Next:
        world.records.add(TurnBegan(self.number, self.player))
        world.stage.set(GAME, Stage(self.number, self.player, Step.UNTAP))
        moment, frozen = present(world), set()
        for entity, skip in sorted(world.untap_skip.all().items()):
            if (skip.player or moment.controllers.get(skip.permanent, self.player)) == self.player:
                frozen.add(skip.permanent)
                world.untap_skip.discard(entity)
        untapping = (  # 502.3
            SetTapped(permanent, False)
            for permanent in sorted(world.tapped.all())
            if moment.controllers[permanent] == self.player
            and not (permanent in frozen or moment.has_rule(permanent, Rule.DOESNT_UNTAP))
        )
        return Propose(tuple(untapping), END_STEP)  # 502.4: nobody gets priority.


class _EndStep(Event, frozen=True):
    """Ends whichever step it is, and begins the next."""

    def run(self, world: World) -> Next:
        stage = world.stage[GAME]
        if world.mana_pool.all():
            world.mana_pool.clear()  # 500.5
        if stage.step is Step.COMBAT_END:  # 511.3
            world.attacking.clear()
            world.blocking.clear()
        step = _next_step(world, stage)
        world.stage.set(GAME, Stage(stage.turn, stage.active, step))
        world.records.add(StepBegan(step, stage.active))
        return turn_based_actions(world, stage.active, step)


END_STEP = _EndStep()


def _next_step(world: World, stage: Stage) -> Step:
    match stage.step:
        case Step.UPKEEP if stage.turn == 1 and len(world.players) == 2:
            return Step.MAIN1  # 103.8a
        case Step.ATTACKERS if world.records.last_time(Attacked) < world.records.last_time(StepBegan):
            return Step.COMBAT_END  # 508.8
        case Step.BLOCKERS:  # 510.4
            moment = present(world)
            any_first = any(strikes_first(moment.faces[creature]) for creature in combatants(moment))
            return Step.FIRST_STRIKE if any_first else Step.DAMAGE
        case Step.CLEANUP:
            return Step.CLEANUP  # 514.3a
    return _STEP_AFTER[stage.step]


def turn_based_actions(world: World, active: Entity, step: Step) -> Next:
    """What happens as a step begins, and then priority (117.3a)."""
    then: Next = GivePriority(active, END_STEP)
    match step:
        case Step.DRAW:
            return DrawCards(active, 1, then)  # 504.1
        case Step.ATTACKERS:
            return Attack(active, then)
        case Step.BLOCKERS:
            for defender in reversed(world.opponents(active)):
                then = Block(defender, then)
        case Step.FIRST_STRIKE | Step.DAMAGE:
            return CombatDamage(then)
        case Step.CLEANUP:
            return _DiscardToHandSize(active)
    return then


class _DiscardToHandSize(Event, frozen=True):
    """514.1"""

    player: Entity

    def run(self, world: World) -> Next:
        hand = contents(world, Zone.HAND, self.player)
        if (excess := len(hand) - MAXIMUM_HAND_SIZE) <= 0:
            return _EndEffects()
        prompt = f"Discard {counted(excess, 'card')}, down to seven"
        return Ask(choose_from_hand(world, self.player, Topic.DISCARD, prompt, hand, excess), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        return Propose(tuple(map(discard, entities(answer))), _EndEffects())


class _EndEffects(Event, frozen=True):
    """514.2"""

    def run(self, world: World) -> Next:
        world.damage.clear()
        world.shield.clear()
        for entity, effect in sorted(world.effect.all().items()):
            idle = not any(permanent in world.permanent for permanent in effect.affected)
            if idle or effect.affect.until is Duration.END_OF_TURN:
                world.effect.discard(entity)
        return _EndTurn()


class _EndTurn(Event, frozen=True):
    """514.3: players get priority only if there is something to deal with."""

    def run(self, world: World) -> Next:
        stage = world.stage[GAME]
        unfinished = before_priority(world, GivePriority(stage.active, END_STEP))
        return unfinished or BeginTurn(stage.turn + 1, world.opponents(stage.active)[0])
