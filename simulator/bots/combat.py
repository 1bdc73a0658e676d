"""What a combat would come to, and the blocks that make the most of it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from simulator.bots.board import Unit
from simulator.bots.worth import LOYALTY, WIN, life_worth
from simulator.language.vocabulary import Keyword as K
from simulator.language.vocabulary import Rule

Blocking = dict[int, list[Unit]]
"""Each blocked attacker's blockers."""
REGENERATES = "regenerates"

_GANG = 4
"""How many of the strongest blockers are tried in pairs."""


def may_block(blocker: Unit, attacker: Unit) -> bool:
    """A guess from keywords, for blocks that the game has not yet offered."""
    traits, own = attacker.traits, blocker.traits
    if not traits:
        return K.SHADOW not in own
    return not (
        Rule.CANT_BE_BLOCKED in traits
        or (K.FLYING in traits and K.FLYING not in own and K.REACH not in own)
        or (K.SHADOW in traits) != (K.SHADOW in own)
        or (K.HORSEMANSHIP in traits and K.HORSEMANSHIP not in own)
        or (K.SKULK in traits and blocker.power > attacker.power)
        or (K.FEAR in traits and "black" not in blocker.face.colours and "Artifact" not in blocker.face.types)
        or (
            K.INTIMIDATE in traits
            and "Artifact" not in blocker.face.types
            and not {*blocker.face.colours} & {*attacker.face.colours}
        )
    )


def hit(attacker: Unit) -> int:
    """Its damage if it is not blocked."""
    return max(attacker.power, 0) * (2 if K.DOUBLE_STRIKE in attacker.traits else 1)


def survives_damage(unit: Unit) -> bool:
    return K.INDESTRUCTIBLE in unit.traits or REGENERATES in unit.traits


def clash(attacker: Unit, blockers: Sequence[Unit]) -> tuple[float, int]:
    """For a blocked attacker: the worth that it kills less the worth that it loses, and what tramples over."""
    gain, through, left = 0.0, 0, attacker.toughness - attacker.damage
    standing = sorted(blockers, key=lambda unit: -unit.worth) if len(blockers) > 1 else list(blockers)
    health = {unit.id: unit.toughness - unit.damage for unit in standing}
    for first in (True, False):
        for blocker in standing:
            if blocker.power > 0 and _strikes(blocker, first):
                left = 0 if K.DEATHTOUCH in blocker.traits else left - blocker.power
        if _strikes(attacker, first):
            power = max(attacker.power, 0)
            for blocker in standing[:]:
                lethal = 1 if K.DEATHTOUCH in attacker.traits else health[blocker.id]
                if lethal <= power:
                    power -= lethal
                    if not survives_damage(blocker):
                        gain += blocker.worth
                        standing.remove(blocker)
                elif len(standing) == 1 or K.TRAMPLE in attacker.traits:
                    health[blocker.id], power = health[blocker.id] - power, 0
            through += power if K.TRAMPLE in attacker.traits else 0
        if left <= 0 and not survives_damage(attacker):
            return gain - attacker.worth, through
    return gain, through


def _strikes(unit: Unit, first: bool) -> bool:
    return K.DOUBLE_STRIKE in unit.traits or (K.FIRST_STRIKE in unit.traits) == first


def outcome(attackers: Iterable[Unit], blocking: Blocking, life: int) -> tuple[float, int]:
    """What the attacking player gains, and the damage to the defending one."""
    gain, damage = 0.0, 0
    for attacker in attackers:
        trade, through = clash(attacker, blocking[attacker.id]) if attacker.id in blocking else (0.0, hit(attacker))
        gain += trade + (0.3 * hit(attacker) if K.LIFELINK in attacker.traits else 0)
        if attacker.attacking and attacker.attacking != attacker.defender:
            gain += LOYALTY * through
        else:
            damage += through
    return gain + life_worth(life) - life_worth(life - damage), damage


def best_blocks(
    attackers: Sequence[Unit], blockers: Iterable[Unit], life: int, able: Callable[[Unit, Unit], bool] = may_block
) -> Blocking:
    """First the blocks that pay for themselves, and then whatever it takes to stay alive."""
    blockers = sorted(blockers, key=lambda unit: unit.worth)
    attackers = sorted(attackers, key=lambda unit: -hit(unit))
    incoming = sum(map(hit, attackers))
    left = max(life - incoming // 2, 1)
    point = min(life_worth(left + 1) - life_worth(left), 1.2)
    blocking: Blocking = {}
    for price in (point, 3.0, WIN):
        blocking, damage = _blocks_at(price, attackers, blockers[:], life if price > point else None, able)
        if damage < life:
            break
    return blocking


def _blocks_at(
    price: float, attackers: list[Unit], free: list[Unit], life: int | None, able: Callable[[Unit, Unit], bool]
) -> tuple[Blocking, int]:
    """With a price for each point of damage, which drops once what is left is less than `life`."""
    blocking: Blocking = {}
    damage = sum(map(hit, attackers))
    for attacker in attackers:
        price = 0.7 if life is not None and damage < life else price
        fit = [blocker for blocker in free if able(blocker, attacker)]
        singles = {(each.power, each.toughness, each.traits): (each,) for each in reversed(fit)}
        gangs: list[tuple[Unit, ...]] = [] if K.MENACE in attacker.traits else list(singles.values())
        if Rule.ONE_BLOCKER not in attacker.traits:
            gangs += combinations(fit[-_GANG:], 2)
        best, most, stopped = None, 0.0, 0
        for gang in gangs:
            trade, through = clash(attacker, gang)
            if (gain := price * (hit(attacker) - through) - trade - 0.3 * len(gang) + 0.31) > most:
                best, most, stopped = gang, gain, hit(attacker) - through
        if best:
            blocking[attacker.id], damage = list(best), damage - stopped
            free = [each for each in free if each is not best[0] and each is not best[-1]]
    return blocking, damage
