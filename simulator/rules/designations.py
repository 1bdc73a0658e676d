"""What the game keeps up by itself, apart from state-based actions: blessings, speed and cards on show."""

from simulator.language.effects import Act
from simulator.language.laws import Shows
from simulator.language.vocabulary import Keyword
from simulator.model.components import Context
from simulator.model.records import Performed
from simulator.queries.history import has_done
from simulator.queries.laws import in_force, sources_of_statics
from simulator.queries.moment import Moment
from simulator.rules.day_and_night import keep_in_step
from simulator.rules.events import Next
from simulator.rules.libraries import keep_on_show
from simulator.rules.substituting import following
from simulator.temporal import Entity

BLESSING = "get the city's blessing"
_PERMANENTS_TO_ASCEND = 10
_WATCHED = frozenset({Keyword.ASCEND, Keyword.START_YOUR_ENGINES, Keyword.DAYBOUND, Keyword.NIGHTBOUND})


def keep_up(moment: Moment, then: Next) -> Next | None:
    """What to go on with, if anything changed."""
    world = moment.world
    keep_on_show(moment)
    for permanent in moment.derived(watched_permanents):
        face, player = moment.faces[permanent], moment.controllers[permanent]
        if face.has(Keyword.START_YOUR_ENGINES) and not has_done(moment, player, "speed up"):  # 702.179a
            return following((Act("start your engines"),), Context(permanent, player), then)
        if (face.has(Keyword.ASCEND) and ascend(moment, player)) or keep_in_step(world):
            return then
    return None


def is_watching(moment: Moment) -> bool:
    """Whether `keep_up` has anything to look at."""
    return bool(in_force(moment, Shows) or moment.derived(watched_permanents))


def watched_permanents(moment: Moment) -> list[Entity]:
    return [
        each.source for face, each in sources_of_statics(moment) if not _WATCHED.isdisjoint(face.abilities.keywords)
    ]


def bless(moment: Moment) -> None:
    """702.131b: it comes with the tenth permanent, even in the middle of a resolution."""
    for permanent in moment.derived(watched_permanents):
        if moment.faces[permanent].has(Keyword.ASCEND):
            ascend(moment, moment.controllers[permanent])


def ascend(moment: Moment, player: Entity) -> bool:
    """702.131b"""
    earns_it = len(moment.permanents(player)) >= _PERMANENTS_TO_ASCEND and not has_done(moment, player, BLESSING)
    if earns_it:
        moment.world.records.add(Performed(BLESSING, player))
    return earns_it
