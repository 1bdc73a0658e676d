"""Keywords that stand for longer abilities. The rest are read directly by the rules that they change."""

from functools import cache

from simulator.language import abilities as a
from simulator.language.amounts import Size
from simulator.language.conditions import HasNoCounters
from simulator.language.costs import Cost
from simulator.language.effects import AddMana, Affect, Attach, Counter, Return, Unless
from simulator.language.expressions import Filter, Qualities, Ref, Target, each
from simulator.language.mana import ManaChoice
from simulator.language.triggers import BecomesTarget, Casts, Dies
from simulator.language.vocabulary import LAND_MANA, Duration, Keyword, Zone

_NAMES = {a.Equip: "equip", a.Protection: "protection", a.Ward: "ward", a.Enchant: "enchant"}
OTHER_KEYWORDS = (*_NAMES.values(), *(f"{land.lower()}walk" for land in LAND_MANA))


def keyword_of(ability: a.Ability) -> str | None:
    match ability:
        case Keyword():
            return ability
        case a.Keyworded(name):
            return name
        case a.Landwalk(land_type):
            return f"{land_type.lower()}walk"
        case a.HexproofFrom():  # 702.11e
            return Keyword.HEXPROOF
    return _NAMES.get(type(ability))


@cache
def expand(ability: a.Ability) -> tuple[a.Ability, ...]:
    """What an ability means, spelled out."""
    match ability:
        case a.LandMana(land_type):  # 305.6
            return (a.Activated((AddMana(ManaChoice((LAND_MANA[land_type],))),), Cost.parse("{T}")),)
        case a.Equip(cost, only):  # 702.6a, 702.6c
            kind = Qualities((*(only.is_.all_of if only else ()), *Qualities.parse("creature").all_of))
            attach = Attach(Target(Filter(kind, controller=Ref.YOU)))
            return (a.Activated((attach,), cost, as_sorcery=True, keyword="equip"),)
        case a.Ward(cost):  # 702.21a
            by_an_opponent = BecomesTarget(Ref.THIS, by=each("opponent"))
            return (a.Triggered((Unless((Counter(Ref.THAT_OBJECT),), Ref.THAT_PLAYER, cost),), by_an_opponent),)
        case Keyword.PERSIST:  # 702.79a
            return (_returns_once_with("-1/-1"),)
        case Keyword.UNDYING:  # 702.93a
            return (_returns_once_with("+1/+1"),)
        case Keyword.PROWESS:  # 702.108a
            grow = Affect(Ref.THIS, gets=Size(1, 1), until=Duration.END_OF_TURN)
            return (a.Triggered((grow,), Casts(each("noncreature spell"), by=Ref.YOU)),)
        case a.Keyworded():
            from simulator.language.glossary import keyword_meaning  # It reads YAML, which needs this module.

            return (ability, *(each for part in keyword_meaning(ability) for each in expand(part)))
    return (ability,)


def _returns_once_with(counter: str) -> a.Triggered:
    come_back = Return(Ref.THAT_CARD, Zone.BATTLEFIELD, under="owner", with_counter=counter)
    return a.Triggered((come_back,), Dies(Ref.THIS), HasNoCounters(counter))
