"""500-514: the turn, step by step."""

from collections.abc import Callable

from msgspec.structs import replace

from simulator.language.english.words import counted, number
from simulator.language.laws import Deed, UntapsAlso
from simulator.language.vocabulary import Duration, Rule, Step, Zone
from simulator.model.components import Stage
from simulator.model.records import Attacked, TurnBegan
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.combat import combatants, strikes_first
from simulator.queries.defending import defending_players
from simulator.queries.evaluation import fits
from simulator.queries.laws import forbidder, in_force, maximum_hand_size, sources_of_statics
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import options
from simulator.queries.untapping import is_held_by, whose_untap_step
from simulator.queries.zones import contents
from simulator.rules.changes import ChangeCounters, SetTapped, discard
from simulator.rules.combat_damage import CombatDamage
from simulator.rules.day_and_night import turn_of_the_day
from simulator.rules.declaring import Attack, Block
from simulator.rules.drawing import DrawCards
from simulator.rules.endings import end_of_turn, expire
from simulator.rules.events import Ask, Event, Next
from simulator.rules.phasing import phase_for_the_turn
from simulator.rules.priority import GivePriority, before_priority
from simulator.rules.proposing import Propose
from simulator.rules.questions import choose_from_hand, entities
from simulator.temporal import Entity

_TO_THE_NEXT_TURN = (Duration.YOUR_NEXT_TURN, Duration.YOUR_NEXT_END_STEP, Duration.END_OF_YOUR_NEXT_TURN)
_USUALLY_AFTER = dict(zip(Step, list(Step)[1:], strict=False)) | {Step.CLEANUP: Step.CLEANUP}  # 514.3a


class BeginTurn(Event, frozen=True):
    number: int
    player: Entity
    extra: bool = False

    def run(self, world: World) -> Next:
        world.records.add(TurnBegan(self.number, self.player, self.extra))
        world.stage.set(GAME, Stage(self.number, self.player, Step.UNTAP))
        if world.lifetime:
            expire(world, Duration.YOUR_NEXT_TURN, self.player)
        if forbidder(present(world), Deed.HAVE_AN_UNTAP_STEP, self.player):
            return END_STEP
        phase_for_the_turn(world, self.player)
        turn_of_the_day(world)
        return _Untap(self.player).run(world)


class _Untap(Event, frozen=True):
    """502.3. Nobody gets priority (502.4)."""

    player: Entity
    staying: tuple[Entity, ...] | None = None

    def run(self, world: World) -> Next:
        moment, tapped = present(world), sorted(world.tapped)
        own, optional = [each for each in tapped if moment.controllers[each] == self.player], []
        if moment.rules:
            own = [each for each in own if not moment.has_rule(each, Rule.DOESNT_UNTAP)]
            optional = [each for each in own if moment.has_rule(each, Rule.MAY_STAY_TAPPED)]
        if optional and self.staying is None:
            prompt = "Choose what stays tapped"
            return Ask(Choose(self.player, Topic.OTHER, prompt, options(moment, optional), 0, len(optional)), self)
        for each in in_force(moment, UntapsAlso):
            if each.context.controller != self.player:
                own += (
                    other
                    for other in tapped
                    if other not in own and fits(moment, each.law.untaps_on_other_turns, other, each.context)
                )
        frozen = set(self.staying or ())
        for entity, skip in sorted(world.untap_skip.items()):
            if whose_untap_step(moment, skip) in (self.player, None):
                frozen.update(each for each in own if is_held_by(moment, skip, each))
                world.untap_skip.discard(entity)
        return Propose(tuple([SetTapped(each, False) for each in own if each not in frozen]), END_STEP)

    def answered(self, world: World, answer: Chosen) -> Next:
        return replace(self, staying=entities(answer))


class _EndStep(Event, frozen=True):
    """Ends whichever step it is, and begins the next."""

    def run(self, world: World) -> Next:
        stage = world.stage[GAME]
        if world.mana_pool:
            empty_pools(world, stage.step)
        ending = _AS_IT_ENDS.get(stage.step)
        step = (ending and ending(world, stage)) or _USUALLY_AFTER[stage.step]
        world.begin_step(step)
        return turn_based_actions(world, stage.active, step)


END_STEP = _EndStep()


def empty_pools(world: World, ending: Step) -> None:
    """500.5"""
    in_combat = ending not in (Step.COMBAT_END, Step.END, Step.CLEANUP)
    lasting = [Duration.END_OF_TURN] * (ending is not Step.CLEANUP) + [Duration.END_OF_COMBAT] * in_combat
    for player, pool in sorted(world.mana_pool.items()):
        if kept := tuple(mana for mana in pool if mana.kept_until in lasting):
            world.mana_pool.set(player, kept)
        else:
            world.mana_pool.discard(player)


def _planned_step(world: World, stage: Stage) -> Step | None:
    """500.8"""
    if world.extra_steps and (planned := world.extra_steps[GAME]):
        world.extra_steps.set(GAME, planned[1:])
        return planned[0]
    return None


def _after_upkeep(world: World, stage: Stage) -> Step | None:
    is_skipped = stage.turn == 1 and not world.is_multiplayer  # 103.8a
    return Step.MAIN1 if is_skipped or forbidder(present(world), Deed.HAVE_A_DRAW_STEP, stage.active) else None


def _after_attackers(world: World, stage: Stage) -> Step | None:
    """508.8"""
    any_attacked = world.attacking or world.records.last_time(Attacked) >= world.stage.latest(GAME).start
    return None if any_attacked else Step.COMBAT_END


def _after_blockers(world: World, stage: Stage) -> Step:
    """510.4"""
    moment = present(world)
    any_first = any(strikes_first(moment.faces[creature]) for creature in combatants(moment))
    return Step.FIRST_STRIKE if any_first else Step.DAMAGE


def _after_combat(world: World, stage: Stage) -> Step | None:
    """511.3"""
    if world.attacking or world.blocking:
        world.attacking.clear()
        world.blocking.clear()
    if world.lifetime:
        expire(world, Duration.END_OF_COMBAT)
    return _planned_step(world, stage)


_AS_IT_ENDS: dict[Step, Callable[[World, Stage], Step | None]] = {
    Step.UPKEEP: _after_upkeep,
    Step.MAIN1: _planned_step,
    Step.ATTACKERS: _after_attackers,
    Step.BLOCKERS: _after_blockers,
    Step.COMBAT_END: _after_combat,
    Step.MAIN2: _planned_step,
}
"""Each gives the next step, if that is not the usual one."""


def turn_based_actions(world: World, active: Entity, step: Step) -> Next:
    """What happens as a step begins, and then priority (117.3a)."""
    then, action = GivePriority(active, END_STEP), _AS_IT_BEGINS.get(step)
    return action(world, active, then) if action else then


def _advance_sagas(world: World, active: Entity, then: Next) -> Next:
    """714.3b"""
    moment = present(world)
    if not (sagas := moment.derived(_sagas)):
        return then
    yours = (saga for saga in sagas if moment.controllers[saga] == active)
    return Propose(tuple(ChangeCounters(saga, "lore", 1, active) for saga in yours), then)


def _sagas(moment: Moment) -> list[Entity]:
    return [
        each.source
        for face, each in sources_of_statics(moment)
        if face.abilities.last_chapter and each.source in moment.faces
    ]


def _declare_blockers(world: World, active: Entity, then: Next) -> Next:
    for defender in reversed(defending_players(present(world))):  # 802.4
        then = Block(defender, then)
    return then


def _end_step(world: World, active: Entity, then: Next) -> Next:
    if world.lifetime:
        expire(world, Duration.YOUR_NEXT_END_STEP, active)
    return then


_AS_IT_BEGINS: dict[Step, Callable[[World, Entity, Next], Next]] = {
    Step.DRAW: lambda world, active, then: then if active in world.departed else DrawCards(active, 1, then),  # 504.1
    Step.MAIN1: _advance_sagas,
    Step.ATTACKERS: lambda world, active, then: Attack(active, then),
    Step.BLOCKERS: _declare_blockers,
    Step.FIRST_STRIKE: lambda world, active, then: CombatDamage(then),
    Step.DAMAGE: lambda world, active, then: CombatDamage(then),
    Step.END: _end_step,
    Step.CLEANUP: lambda world, active, then: _DiscardToHandSize(active),
}


class _DiscardToHandSize(Event, frozen=True):
    """514.1"""

    player: Entity

    def run(self, world: World) -> Next:
        hand = contents(world, Zone.HAND, self.player)
        most = maximum_hand_size(present(world), self.player)
        if most is None or (excess := len(hand) - most) <= 0:
            return _EndEffects()
        prompt = f"Discard {counted(excess, 'card')}, down to {number(most)}"
        return Ask(choose_from_hand(world, self.player, Topic.DISCARD, prompt, hand, excess), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        return Propose(tuple(map(discard, entities(answer))), _EndEffects())


class _EndEffects(Event, frozen=True):
    """514.2"""

    def run(self, world: World) -> Next:
        world.damage.clear()
        end_of_turn(world)
        return _EndTurn()


class _EndTurn(Event, frozen=True):
    """514.3: players get priority only if there is something to deal with."""

    def run(self, world: World) -> Next:
        stage = world.stage[GAME]
        unfinished = before_priority(world, GivePriority(stage.active, END_STEP))
        if world.mana_pool and not unfinished:
            empty_pools(world, Step.CLEANUP)
        return unfinished or _next_turn(world, stage.turn + 1)


def _next_turn(world: World, number: int) -> BeginTurn:
    """500.7: the extra turn made last is taken first. Then the usual order goes on from where it was."""
    player = next(began.player for _, began in world.records.newest_first(TurnBegan) if not began.extra)
    while True:
        if extras := sorted(world.extra_turn):
            turn = BeginTurn(number, world.extra_turn[extras[-1]], extra=True)
            world.extra_turn.discard(extras[-1])
        else:
            player = player % len(world.players) + 1
            if player in world.departed:  # 800.4k, 800.4m
                for duration in _TO_THE_NEXT_TURN:
                    expire(world, duration, player)
                continue
            turn = BeginTurn(number, player)
        skips = [entity for entity, whose in sorted(world.turn_skip.items()) if whose == turn.player]
        if not skips:
            return turn
        world.turn_skip.discard(skips[0])  # 614.10
