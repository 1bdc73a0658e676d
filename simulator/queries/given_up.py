"""601.2h: a cost's parts are paid in any order, so a card that is discarded or sacrificed can then be exiled."""

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.expressions import Among, Filter, Fixed, Some
from simulator.language.replacements import ExileInstead, GoesInstead
from simulator.language.shorthand import cards_in, exactly
from simulator.language.vocabulary import Cause, Zone
from simulator.model.components import Context
from simulator.queries.choices import Reserved, can_follow, candidates
from simulator.queries.evaluation import fits, holds, matches
from simulator.queries.laws import sources_of_statics
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def as_a_choice(step: e.Effect) -> e.Effect:
    """The cards of a discard are chosen along with the rest, before anything is paid."""
    if isinstance(step, e.Discard):
        return e.DiscardCards(Some(cards_in(Zone.HAND, step.who), exactly(step.discard), step.who))
    return step


def exiles_from_a_graveyard(step: e.Effect) -> bool:
    if isinstance(step, e.Act):
        return step.act == "collect evidence"
    return isinstance(step, e.Exile) and isinstance(step.exile, Some) and step.exile.some.zone is Zone.GRAVEYARD


def with_those_given_up(moment: Moment, step: e.Effect, earlier: e.Program, context: Context) -> e.Exile | None:
    """The step, if it exiles from the graveyard, with a choice of what the earlier steps are sure to put there too."""
    if not (isinstance(step, e.Exile) and isinstance(some := step.exile, Some) and some.some.zone is Zone.GRAVEYARD):
        return None
    giving = [each for each in map(as_a_choice, earlier) if isinstance(each, e.Sacrifice | e.DiscardCards)]
    if not giving or any(isinstance(each, e.Exile) for each in earlier):
        return None
    used, own = Reserved(), moment.permanents(context.controller) + moment.contents(Zone.HAND, context.controller)
    diversions = _diversions(moment)
    astray = {
        card
        for card in own
        if _goes_astray(moment, card) or any(_could_divert(moment, *each, card) for each in diversions)
    }
    for each in giving:
        can_follow(moment, each, context, used, astray)
    anywhere = replace(some.some, zone=None)
    coming = [each for each in sorted(used.moved - astray) if matches(moment, anywhere, each, context)]
    there = candidates(moment, some, context.controller, context)
    pool = Filter(Filter.parse("object").is_, that=(Among(Fixed((*there, *coming))),))
    return replace(step, exile=replace(some, some=pool)) if coming else None


def _diversions(moment: Moment) -> list[tuple[ExileInstead | GoesInstead, Context]]:
    statics = [(each, context) for face, context in sources_of_statics(moment) for each in face.abilities.replacements]
    shields = [(each.replacement, each.context) for each in moment.world.shield.values()]
    return [(each, context) for each, context in (*statics, *shields) if isinstance(each, ExileInstead | GoesInstead)]


def _could_divert(moment: Moment, effect: ExileInstead | GoesInstead, context: Context, card: Entity) -> bool:
    """On its way to the graveyard, as it is sacrificed or discarded."""
    is_a_permanent = card in moment.faces
    if isinstance(effect, ExileInstead):
        return is_a_permanent and fits(moment, effect.exile_instead_of_dying, card, context)
    origin, cause = (Zone.BATTLEFIELD, Cause.SACRIFICED) if is_a_permanent else (Zone.HAND, Cause.DISCARDED)
    is_such = effect.to in (None, Zone.GRAVEYARD) and effect.from_ in (None, origin) and effect.cause in (None, cause)
    return is_such and fits(moment, effect.would_go, card, context) and holds(moment, effect.if_, context)


def _goes_astray(moment: Moment, entity: Entity) -> bool:
    is_no_card, is_final = moment.world.identity[entity].token, "finality" in moment.counters(entity)
    return is_no_card or is_final or any(map(_diverts, moment.face(entity).abilities.replacements))


def _diverts(replacement: object) -> bool:
    return isinstance(replacement, ExileInstead | GoesInstead)
