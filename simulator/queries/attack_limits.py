"""508.1c-d: whom each creature may attack, when that differs from one defender to another."""

from collections.abc import Iterable, Iterator

from simulator.language.conditions import Condition
from simulator.language.expressions import Each, Filter, Fixed, Qualities, Ref, Selector
from simulator.language.node import mentions, substitute
from simulator.language.vocabulary import Rule
from simulator.model.components import Context
from simulator.queries.combat_costs import charges_to_attack
from simulator.queries.defending import defending_player
from simulator.queries.evaluation import fits, holds
from simulator.queries.moment import Moment
from simulator.temporal import Entity

_GOADED_TOWARD = Each(Filter(Qualities.parse("opponent")))


def barred_defenders(moment: Moment, creature: Entity, defenders: tuple[Entity, ...]) -> list[Entity]:
    """Those that a restriction rules out, and those that meet fewer requirements than one that is free to attack."""
    rules, bans = moment.combat_rules.get(creature, ()), list(_bans_by_defender(moment, creature))
    if not (rules or bans):
        return []

    def is_banned(defender: Entity) -> bool:
        player = Fixed((defending_player(moment, defender),))
        return any(holds(moment, substitute(ban, Ref.DEFENDING_PLAYER, player), context) for ban, context in bans)

    allowed = (each for each in defenders if not (_count(moment, creature, "can't attack", each) or is_banned(each)))
    met = {each: _count(moment, creature, "must attack", each) for each in allowed}
    most = max((count for each, count in met.items() if count and not charges_to_attack(moment, each)), default=0)
    return [each for each in defenders if each not in met or met[each] < most]


def must_attack(moment: Moment, creature: Entity, defenders: Iterable[Entity]) -> bool:
    """508.1d: whether an attack on one of these would obey a requirement, at no cost."""
    anyone = moment.has_rule(creature, Rule.MUST_ATTACK)
    return (anyone or creature in moment.combat_rules) and any(
        (anyone or _count(moment, creature, "must attack", each)) and not charges_to_attack(moment, each)
        for each in defenders
    )


def _count(moment: Moment, creature: Entity, kind: str, defender: Entity) -> int:
    rules = moment.combat_rules.get(creature, ())
    found = [
        (rule, context) for rule, context in rules if rule.it == kind and fits(moment, rule.whom, defender, context)
    ]
    goaders = [context.controller for rule, context in found if rule.whom == _GOADED_TOWARD]
    return len(found) - len(goaders) + len(set(goaders))  # 701.15d


def cant_attack_anyone(moment: Moment, creature: Entity) -> bool:
    """Whether it has a `can't attack` that no choice of defender could lift."""
    liftable = sum(holds(moment, ban, context) for ban, context in _bans_by_defender(moment, creature))
    return moment.rules.get(creature, ()).count(Rule.CANT_ATTACK) > liftable


def _bans_by_defender(moment: Moment, creature: Entity) -> Iterator[tuple[Condition, Context]]:
    """Such as `can't attack unless defending player controls an Island`. With one opponent, the layers settle it."""
    for source, ban, whom in moment.derived(_all_bans) if moment.world.is_multiplayer else ():
        if fits(moment, whom, creature, context := Context(source, moment.controllers[source])):
            yield ban, context


def _all_bans(moment: Moment) -> list[tuple[Entity, Condition, Selector]]:
    return [
        (source, affect.while_, affect.affect)
        for source, face in moment.faces.items()
        for affect in face.abilities.continuous
        if Rule.CANT_ATTACK in affect.rules and affect.while_ and mentions(affect.while_, Ref.DEFENDING_PLAYER)
    ]
