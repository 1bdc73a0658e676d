"""Who can attack and block, and who deals combat damage."""

from simulator.language.abilities import Landwalk
from simulator.language.card import Face
from simulator.language.vocabulary import Keyword, Rule, Step
from simulator.model.records import StepBegan
from simulator.model.world import GAME
from simulator.queries.attack_limits import cant_attack_anyone
from simulator.queries.defending import defending_player, player_attacked_by
from simulator.queries.evaluation import fits
from simulator.queries.history import is_summoning_sick
from simulator.queries.moment import Moment
from simulator.queries.statuses import blocks_against
from simulator.queries.targeting import is_protected
from simulator.temporal import Entity


def defenders(moment: Moment, player: Entity) -> tuple[Entity, ...]:
    """506.2: whom and what a player can attack."""
    permanents = (each for each in moment.derived(_attackable) if defending_player(moment, each) != player)
    return (*moment.world.opponents(player), *permanents)


def _attackable(moment: Moment) -> list[Entity]:
    return [each for each, face in moment.notable.items() if "Planeswalker" in face.types or "Battle" in face.types]


def is_bound(moment: Moment, creature: Entity, rule: str, other: Entity) -> bool | None:
    """Whether another fits any of a creature's rules of one kind. None if it has no such rule."""
    rules = [(each, context) for each, context in moment.combat_rules.get(creature, ()) if each.it == rule]
    test = all if rule in ("can't be blocked except by", "can block only") else any
    return test(fits(moment, each.whom, other, context) for each, context in rules) if rules else None


def why_cant_attack(moment: Moment, creature: Entity) -> str | None:
    if not moment.is_creature(creature):
        return "it is not a creature on the battlefield (506.3)"
    if creature in moment.world.tapped:
        return "it is tapped (508.1a)"
    if moment.faces[creature].has(Keyword.DEFENDER) and not moment.has_rule(creature, Rule.IGNORES_DEFENDER):
        return "it has defender (702.3b)"
    if moment.has_rule(creature, Rule.CANT_ATTACK) and cant_attack_anyone(moment, creature):
        return "an effect says that it can't attack (508.1c)"
    return "it is summoning sick (302.6)" if is_summoning_sick(moment, creature) else None


def why_cant_block(moment: Moment, creature: Entity) -> str | None:
    if not moment.is_creature(creature):
        return "it is not a creature on the battlefield (506.3)"
    if creature in moment.world.tapped:
        return "it is tapped (509.1a)"
    return "an effect says that it can't block (509.1b)" if moment.has_rule(creature, Rule.CANT_BLOCK) else None


def why_evaded(moment: Moment, blocker: Entity, attacker: Entity) -> str | None:
    """Why a creature that can block can't block this attacker."""
    defender = moment.controllers[blocker]
    if attacker not in moment.world.attacking or player_attacked_by(moment, attacker) != defender:  # 802.4a
        return "that is not a creature attacking you (509.1a)"
    face, mine = moment.faces[attacker], moment.faces[blocker]
    if not (face.abilities.written or mine.abilities.written or moment.rules):
        return None
    if moment.has_rule(attacker, Rule.CANT_BE_BLOCKED):
        return f"{face.name} can't be blocked (509.1b)"
    if moment.combat_rules and _is_kept_from_blocking(moment, blocker, attacker):
        return f"an effect keeps it from blocking {face.name} (509.1b)"
    if face.has(Keyword.SHADOW) != mine.has(Keyword.SHADOW):
        return "only one of them has shadow (702.28b)"
    if not face.abilities.written:
        return None
    if face.has(Keyword.HORSEMANSHIP) and not mine.has(Keyword.HORSEMANSHIP):
        return f"{face.name} has horsemanship (702.31b)"
    if face.has(Keyword.SKULK) and mine.power > face.power:
        return f"{face.name} has skulk (702.118b)"
    if face.has(Keyword.FLYING) and not (mine.has(Keyword.FLYING) or mine.has(Keyword.REACH)):
        return f"{face.name} has flying (702.9b)"
    if face.has(Keyword.FEAR) and "Artifact" not in mine.types and "black" not in mine.colours:
        return f"{face.name} has fear (702.36b)"
    if face.has(Keyword.INTIMIDATE) and "Artifact" not in mine.types and not {*face.colours} & {*mine.colours}:
        return f"{face.name} has intimidate (702.13b)"
    if is_protected(moment, attacker, blocker):
        return f"{face.name} has protection from it (702.16f)"
    for walk in face.abilities.of(Landwalk):
        if any(walk.landwalk in moment.faces[land].subtypes for land in moment.permanents(defender)):
            return f"{face.name} has {walk.landwalk.lower()}walk (702.14c)"
    return None


def _is_kept_from_blocking(moment: Moment, blocker: Entity, attacker: Entity) -> bool:
    return (
        bool(
            is_bound(moment, attacker, "can't be blocked by", blocker)
            or is_bound(moment, blocker, "can't block", attacker)
        )
        or is_bound(moment, attacker, "can't be blocked except by", blocker) is False
        or is_bound(moment, blocker, "can block only", attacker) is False
    )


def combat_power(moment: Moment, creature: Entity) -> int:
    """510.1a"""
    face = moment.faces[creature]
    return face.toughness if moment.has_rule(creature, Rule.DAMAGE_BY_TOUGHNESS) else face.power


def blockers_of(moment: Moment, attacker: Entity) -> list[Entity]:
    """Those still blocking it, in the order in which they were declared."""
    return [block.blocker for block in blocks_against(moment, attacker) if block.blocker in moment.world.blocking]


def combatants(moment: Moment) -> list[Entity]:
    """Attackers first, as they assign their damage first (510.1)."""
    world = moment.world
    blockers = sorted(world.blocking)
    if world.is_multiplayer:  # 802.5
        blockers.sort(key=lambda each: (moment.controllers[each] - world.stage[GAME].active) % len(world.players))
    return sorted(world.attacking) + blockers


def strikes_first(face: Face) -> bool:
    return face.has(Keyword.FIRST_STRIKE) or face.has(Keyword.DOUBLE_STRIKE)


def dealing_damage_now(moment: Moment) -> list[Entity]:
    """510.4: in the second step, what counts is who had first strike as the first step began."""
    creatures = combatants(moment)
    if moment.world.stage[GAME].step is Step.FIRST_STRIKE:
        return [creature for creature in creatures if strikes_first(moment.faces[creature])]
    steps = moment.world.records.newest_first(StepBegan)
    next(steps)
    began, step_before = next(steps)
    if step_before.step is not Step.FIRST_STRIKE:
        return creatures
    then = moment.earlier(began)
    struck = {c for c in creatures if c in then.faces and strikes_first(then.faces[c])}
    return [c for c in creatures if c not in struck or moment.faces[c].has(Keyword.DOUBLE_STRIKE)]
