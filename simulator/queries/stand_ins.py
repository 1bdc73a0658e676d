"""800.4g: who may choose in place of a player who has left."""

from simulator.language import effects as e
from simulator.language.expressions import Ref, Selector, Some
from simulator.language.node import mentions
from simulator.model.components import Context
from simulator.queries.choices import candidates
from simulator.queries.evaluation import select
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def stand_ins(moment: Moment, some: Some, context: Context) -> list[Entity]:
    """Nobody, if the choice was among the things that left with them."""
    absent = _absent(moment, some.chosen_by, context)
    if absent and not mentions(some.some, Ref.THE_ONE) and candidates(moment, some, absent, context):
        return _opponents_left(moment, context)
    return []


def stand_ins_to_decide(moment: Moment, effect: e.Name | e.OneOf | e.May, context: Context) -> list[Entity]:
    """For a word, one of several things or an option. Nobody, if it is a cost (800.4f) or is all about them."""
    if not _absent(moment, effect.who, context):
        return []
    if not isinstance(effect, e.Name):
        programs = effect.one_of if isinstance(effect, e.OneOf) else (effect.may,)
        if all(_is_their_own_affair(each, effect.who) for each in programs):
            return []
    return _opponents_left(moment, context)


def _is_their_own_affair(program: e.Program, who: Selector) -> bool:
    return isinstance(program[0], e.Pay) or mentions(program, who) or mentions(program, Ref.THE_ONE)


def _opponents_left(moment: Moment, context: Context) -> list[Entity]:
    return [each for each in moment.world.opponents(context.controller) if each not in moment.world.lost]


def _absent(moment: Moment, who: Selector, context: Context) -> Entity | None:
    lost, choosers = moment.world.lost, select(moment, who, context)
    return choosers[0] if len(choosers) == 1 and choosers[0] in lost and context.controller not in lost else None
