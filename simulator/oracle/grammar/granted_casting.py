"""Ways of casting that one card gives to others."""

from typing import Any

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language.conditions import Fits
from simulator.language.costs import FREE, Cost
from simulator.language.expressions import Each, Filter, Ref, Target
from simulator.language.laws import CostChange, MayPlay
from simulator.language.mana import ManaCost
from simulator.language.vocabulary import Status, Zone
from simulator.oracle.grammar.base import OBJECT, PLAYER, THIS, YOU, cards, rule, several
from simulator.oracle.grammar.costs import as_cost
from simulator.oracle.sketch import pronoun

_IN_THE_GRAVEYARD = Fits(THIS, replace(OBJECT, zone=Zone.GRAVEYARD))


def _flashback(which: Any, until: Any) -> Any:
    """611.2c: only the cards that are there now gain it."""
    fitting = which.each if isinstance(which, Each) else which.target if isinstance(which, Target) else None
    if not (fitting and fitting.zone is Zone.GRAVEYARD and fitting.owner is YOU):
        return None
    law = MayPlay(Ref.THE_ONE if isinstance(which, Each) else which, only_spells=True, then_exile=True, as_="flashback")
    return (e.ForEach(which, (e.Decree(law, until),)) if isinstance(which, Each) else e.Decree(law, until),)


def _escape(which: Filter, steps: tuple[Any, ...]) -> MayPlay | None:
    is_yours = which.zone is Zone.GRAVEYARD and which.owner is YOU
    return MayPlay(Each(which), only_spells=True, as_="escape", plus=as_cost(steps)) if is_yours else None


def _for_the_price(cost: Cost, spells: Filter, who: Any = YOU, *, flash: bool = False) -> MayPlay | None:
    law = MayPlay(Each(spells), who, True, cost, only_the_cost=True, as_an_instant=flash)
    return law if spells.is_.mentions(Status.SPELL) else None


rule("sentence", "<what> gains flashback <duration> . the flashback cost is equal to its mana cost", _flashback)
several("static", "each <thing> has escape . the escape cost is equal to the card 's mana cost plus <do>", _escape)
several(
    "static",
    "you may pay <mana> rather than pay the mana cost for <things> you cast",
    lambda mana, spells: _for_the_price(Cost.of(mana), spells),
)
several(
    "static",
    "any player may cast <things> without paying their mana costs and as though they had flash",
    lambda spells: _for_the_price(FREE, spells, PLAYER, flash=True),
)
several(
    "static",
    "<things> you cast have affinity for <things>",
    lambda spells, which: CostChange(
        Each(spells), YOU, less=ManaCost(1), times=n.Count(replace(which, controller=YOU))
    ),
)
several(
    "static",
    "<static> . if a spell cast this way would be put into your graveyard , exile it instead",
    lambda made: replace(made[0], then_exile=True) if len(made) == 1 and isinstance(made[0], MayPlay) else None,
)
several(
    "casting",
    "you may cast ~ from your graveyard or from exile",
    (a.CastWith("graveyard", from_=Zone.GRAVEYARD), a.CastWith("permission", from_=Zone.EXILE)),
)
several(
    "casting",
    "you may cast ~ from your graveyard , but not from anywhere else",
    (a.CastWith("graveyard", from_=Zone.GRAVEYARD), a.CastOnly(_IN_THE_GRAVEYARD)),
)
rule(
    "option",
    "play lands and cast spells from your graveyard",
    (e.Decree(MayPlay(Each(cards(Zone.GRAVEYARD, YOU))), None),),  # type: ignore[arg-type]
)
rule(
    "sentence",
    "you may copy the exiled card . if you do , you may cast the copy <free>",
    lambda free: (e.May((e.CastNow(pronoun("exiled"), free, copies=1),)),),
)
