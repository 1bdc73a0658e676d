"""Who can attack and block, and who deals combat damage."""

from simulator.language.abilities import Landwalk
from simulator.language.card import Face
from simulator.language.vocabulary import Keyword, Rule, Step
from simulator.model.records import Blocked, StepBegan
from simulator.model.world import GAME
from simulator.queries.history import is_summoning_sick
from simulator.queries.moment import Moment
from simulator.queries.targeting import is_protected
from simulator.temporal import FOREVER, Entity


def why_cant_attack(moment: Moment, creature: Entity) -> str | None:
    if not moment.is_creature(creature):
        return "it is not a creature on the battlefield (506.3)"
    if creature in moment.world.tapped:
        return "it is tapped (508.1a)"
    if moment.faces[creature].has(Keyword.DEFENDER):
        return "it has defender (702.3b)"
    if moment.has_rule(creature, Rule.CANT_ATTACK):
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
    if moment.world.attacking.get(attacker) != defender:
        return "that is not a creature attacking you (509.1a)"
    face, mine = moment.faces[attacker], moment.faces[blocker]
    if moment.has_rule(attacker, Rule.CANT_BE_BLOCKED):
        return f"{face.name} can't be blocked (509.1b)"
    if not face.abilities.written:
        return None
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


def blocks_against(moment: Moment, attacker: Entity) -> list[Blocked]:
    """The blocks declared against an attacker. With any, it stays blocked (509.1h)."""
    world = moment.world
    since = max(each.start for each in world.attacking.history(attacker) if each.start <= (moment.time or FOREVER))
    blocks = world.records.of(Blocked, since, moment.time or FOREVER)
    return [block for _, block in blocks if block.attacker == attacker]


def blockers_of(moment: Moment, attacker: Entity) -> list[Entity]:
    """Those still blocking it, in the order in which they were declared."""
    return [block.blocker for block in blocks_against(moment, attacker) if block.blocker in moment.world.blocking]


def combatants(moment: Moment) -> list[Entity]:
    """Attackers first, as they assign their damage first (510.1)."""
    return sorted(moment.world.attacking.all()) + sorted(moment.world.blocking.all())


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
    return [c for c in creatures if not strikes_first(then.faces[c]) or moment.faces[c].has(Keyword.DOUBLE_STRIKE)]
