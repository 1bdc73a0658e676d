"""731: day and night, and turning permanents over (701.27)."""

from simulator.language.laws import Deed
from simulator.language.vocabulary import Keyword
from simulator.model.records import Performed, SpellCast, TurnBegan
from simulator.model.world import GAME, World
from simulator.queries.history import latest_deed
from simulator.queries.laws import forbidder
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.zones import is_face_down
from simulator.temporal import Entity


def transform(world: World, permanent: Entity) -> None:
    """Only a card with two faces can, and not into an instant or sorcery (701.27c, 701.27d)."""
    identity = world.identity[permanent]
    card, shown = identity.card, world.turned.get(permanent) or identity.face
    if card is None or card.layout not in ("transform", "modal_dfc") or is_face_down(world, permanent):
        return
    if forbidder(present(world), Deed.TRANSFORM, present(world).controllers[permanent], permanent):
        return
    other = card.faces[shown.name == card.faces[0].name]
    if other.is_permanent:
        player = present(world).controllers[permanent]
        world.turned.set(permanent, other)
        world.records.add(Performed("transform", player, permanent))


def turn_of_the_day(world: World) -> None:
    """502.2: it goes by the spells that the last turn's player cast."""
    if not (now := latest_deed(present(world), "day", "night")):
        return
    turns = world.records.newest_first(TurnBegan)
    (until, _), (since, last) = next(turns), next(turns, (0, None))
    if last:
        spells = sum(cast.player == last.player for _, cast in world.records.of(SpellCast, since, until))
        if spells == 0 if now.deed == "day" else spells >= 2:
            become(world, "night" if now.deed == "day" else "day")


def become(world: World, time_of_day: str) -> None:
    was, active = latest_deed(present(world), "day", "night"), world.stage[GAME].active
    if not was or was.deed != time_of_day:
        world.records.add(Performed(time_of_day, active))
        if was:
            world.records.add(Performed("day or night falls", active))
    keep_in_step(world)


def bound_to_the_day(moment: Moment) -> list[Entity]:
    return [each for each, face in moment.faces.items() if face.has(Keyword.DAYBOUND) or face.has(Keyword.NIGHTBOUND)]


def keep_in_step(world: World) -> bool:
    """702.145c-g. Returns whether anything changed."""
    moment = present(world)
    if not (bound := moment.derived(bound_to_the_day)):
        return False
    if not (now := latest_deed(moment, "day", "night")):
        become(world, "day" if any(moment.faces[each].has(Keyword.DAYBOUND) for each in bound) else "night")
        return True
    wrong, before = Keyword.NIGHTBOUND if now.deed == "day" else Keyword.DAYBOUND, len(world.records)
    for permanent in bound:
        if moment.faces[permanent].has(wrong) and permanent not in world.copy_of:
            transform(world, permanent)
    return len(world.records) > before
