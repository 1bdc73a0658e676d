"""Keywords that stand for a longer ability. The rest are read directly by the rules that they change."""

from functools import cache

from simulator.language.abilities import Ability, Activated, Equip, LandMana, Triggered, Ward
from simulator.language.costs import Cost
from simulator.language.effects import AddMana, Affect, Attach, Counter, Duration, Return, Unless
from simulator.language.expressions import Each, Filter, HasNoCounters, Qualities, Ref, Size, Target
from simulator.language.mana import ManaChoice
from simulator.language.triggers import BecomesTarget, Casts, Dies
from simulator.language.vocabulary import LAND_MANA, Keyword, Zone


@cache
def expand(ability: Ability) -> Ability:
    """What an ability means, spelled out."""
    match ability:
        case LandMana(land_type):  # 305.6
            return Activated((AddMana(ManaChoice((LAND_MANA[land_type],))),), Cost.parse("{T}"))
        case Equip(cost):  # 702.6a
            yours = Filter(Qualities.parse("creature"), controller=Ref.YOU)
            return Activated((Attach(Target(yours)),), cost, as_sorcery=True)
        case Ward(mana):  # 702.21a
            by_an_opponent = BecomesTarget(Ref.THIS, by=Each(Filter.parse("opponent")))
            return Triggered((Unless((Counter(Ref.THAT_OBJECT),), Ref.THAT_PLAYER, mana),), by_an_opponent)
        case Keyword.PERSIST:  # 702.79a
            return _returns_once_with("-1/-1")
        case Keyword.UNDYING:  # 702.93a
            return _returns_once_with("+1/+1")
        case Keyword.PROWESS:  # 702.108a
            grow = Affect(Ref.THIS, gets=Size(1, 1), until=Duration.END_OF_TURN)
            return Triggered((grow,), Casts(Each(Filter.parse("noncreature spell")), by=Ref.YOU))
    return ability


def _returns_once_with(counter: str) -> Triggered:
    come_back = Return(Ref.THAT_CARD, Zone.BATTLEFIELD, under="owner", with_counter=counter)
    return Triggered((come_back,), Dies(Ref.THIS), HasNoCounters(counter))
