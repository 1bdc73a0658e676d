"""106.6: what mana does for the spell that it is spent on."""

from msgspec.structs import replace

from simulator.language.abilities import Spell
from simulator.language.effects import Affect, Program
from simulator.language.expressions import Ref
from simulator.model.components import Context, Mana, StackItem
from simulator.queries.evaluation import matches
from simulator.queries.moment import Moment


def grant_perk(moment: Moment, mana: Mana, paid_for: Context) -> None:
    world, spell, makers = moment.world, paid_for.source, Context(mana.source, paid_for.controller)
    if mana.perk and isinstance(paid_for.ability, Spell) and matches(moment, mana.perk.spent_on, spell, makers):
        item = world.on_stack[spell]
        world.on_stack.set(spell, replace(item, perks=tuple(dict.fromkeys((*item.perks, mana.perk)))))


def as_it_enters(item: StackItem) -> Program:
    """400.7a"""
    return tuple(Affect(Ref.THIS, gains=perk.gains, until=perk.until) for perk in item.perks if perk.gains)
