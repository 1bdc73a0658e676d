"""Whom to attack, and with what."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from simulator.bots.board import Unit
from simulator.bots.combat import best_blocks, clash, hit, may_block, outcome
from simulator.bots.worth import life_worth
from simulator.language.vocabulary import Keyword, Rule

_MOST_ATTACKS_TRIED = 8
_COUNTERATTACK = 0.6
"""How much next turn's damage counts, when much can change before then."""
_EXPOSED = 40.0


class Attack(Struct, frozen=True):
    gain: float
    attackers: list[Unit]
    defender: int


def ranked_attacks(
    able: Sequence[Unit], units: Mapping[int, Unit], lives: Mapping[int, int], player: int
) -> list[Attack]:
    """A few attacks, each on one opponent, the best first."""
    creatures: dict[int, list[Unit]] = {each: [] for each in lives}
    for unit in units.values():
        if unit.is_creature and unit.controller in creatures:
            creatures[unit.controller].append(unit)
    tried = (attack for each in lives if each != player for attack in _attacks_on(each, able, creatures, lives, player))
    return sorted(tried, key=lambda attack: -attack.gain)


def _attacks_on(
    defender: int, able: Sequence[Unit], creatures: Mapping[int, list[Unit]], lives: Mapping[int, int], player: int
) -> list[Attack]:
    """Each is judged with the best blocks, and the worst counterattack that it invites."""
    life, blockers = lives[defender], [unit for unit in creatures[defender] if unit.can_block]
    threats = {each: threats_among(theirs) for each, theirs in creatures.items() if each != player}

    def judged(attack: list[Unit]) -> Attack:
        gain, damage = outcome(attack, best_blocks(attack, blockers, life), life) if attack else (0.0, 0)
        away = {unit.id for unit in attack if Keyword.VIGILANCE not in unit.traits}
        home = [unit for unit in creatures[player] if unit.can_block and unit.id not in away]
        left = (theirs for each, theirs in threats.items() if each != defender or damage < life)
        risk = max((_counterattack(theirs, home, lives[player]) for theirs in left), default=0)
        return Attack(gain - risk, attack, defender)

    alone = {unit.id: outcome([unit], best_blocks([unit], blockers, life), life)[0] for unit in able}
    order = sorted((unit for unit in able if unit.power > 0), key=lambda unit: -alone[unit.id])
    sizes = {len(order) * n // _MOST_ATTACKS_TRIED for n in range(_MOST_ATTACKS_TRIED + 1)}
    tried = [judged(order[:size]) for size in sorted({*sizes, sum(alone[unit.id] > 0 for unit in order)})]
    best = max(tried, key=lambda each: each.gain).attackers
    if len(best) <= _MOST_ATTACKS_TRIED:
        tried += [judged([unit for unit in best if unit is not guard]) for guard in best[:-1]]
    return tried


def threats_among(units: Iterable[Unit]) -> list[Unit]:
    """Those that could attack in their next turn, the hardest hitter first."""
    threats = (unit for unit in units if unit.could_attack and Rule.DOESNT_UNTAP not in unit.traits)
    return sorted(threats, key=lambda unit: -hit(unit))


def _counterattack(threats: list[Unit], home: list[Unit], life: int) -> float:
    sure, deterred = damage_past(home, threats)
    if sure >= life > 0:
        return _EXPOSED + sure
    return _COUNTERATTACK * (life_worth(life) - life_worth(max(life - sure - deterred, 1)))


def damage_past(home: list[Unit], threats: list[Unit]) -> tuple[int, int]:
    """If each creature at home stopped the biggest attacker that it could: what would still get through, and what
    would be stopped only by losing the blocker."""
    sure, deterred, home = 0, 0, sorted(home, key=lambda unit: -unit.toughness)
    for threat in threats:
        blocker = next((unit for unit in home if may_block(unit, threat)), None)
        if blocker is None:
            sure += hit(threat)
            continue
        home = [unit for unit in home if unit is not blocker]
        if blocker.toughness <= threat.power and clash(threat, [blocker])[0] > 0:
            deterred += hit(threat)
    return sure, deterred
