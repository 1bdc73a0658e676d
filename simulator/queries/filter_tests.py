"""The further tests that a filter can put to an object."""

from msgspec.structs import replace

from simulator.language import expressions as x
from simulator.language.other_faces import names_of
from simulator.language.subtypes import CREATURE_TYPES, EVERY_CREATURE_TYPE
from simulator.language.vocabulary import Cause
from simulator.model.components import Context
from simulator.model.records import SpellCast
from simulator.queries.defending import what_it_attacks
from simulator.queries.evaluation import PASSES, fits, fits_where_it_is, holds, matches, objects, reach, select
from simulator.queries.mana_kinds import could_produce
from simulator.queries.moment import Moment
from simulator.queries.zones import zone_of
from simulator.temporal import Entity


@PASSES.of(x.Either)
def _either(moment: Moment, test: x.Either, entity: Entity, context: Context) -> bool:
    """Among alternatives, `creature` is still one on the battlefield."""
    several_zones = (
        len({zone for each in test.either for zone in each.zones}) > 1 and entity not in moment.world.players
    )
    return any(
        matches(moment, each, entity, context) and (not several_zones or zone_of(moment.world, entity) in each.zones)
        for each in test.either
    )


@PASSES.of(x.Among)
def _among(moment: Moment, test: x.Among, entity: Entity, context: Context) -> bool:
    return fits(moment, test.among, entity, context) or entity in reach(moment, test.among, context)


@PASSES.of(x.OtherThan)
def _other_than(moment: Moment, test: x.OtherThan, entity: Entity, context: Context) -> bool:
    if isinstance(test.other_than, x.Each):
        return not matches(moment, test.other_than.each, entity, context)
    return not _among(moment, x.Among(test.other_than), entity, context)


@PASSES.of(x.Named)
def _named(moment: Moment, test: x.Named, entity: Entity, context: Context) -> bool:
    return test.named in names_of(moment.face(entity))


@PASSES.of(x.AttachedTo)
def _attached_to(moment: Moment, test: x.AttachedTo, entity: Entity, context: Context) -> bool:
    host = moment.host(entity)
    return host is not None and fits(moment, test.attached_to, host, context)


@PASSES.of(x.Bearing)
def _bearing(moment: Moment, test: x.Bearing, entity: Entity, context: Context) -> bool:
    attachments = moment.world.attachment.all(moment.last_knowing(entity).time).items()
    return any(each.host == entity and fits(moment, test.bearing, worn, context) for worn, each in attachments)


@PASSES.of(x.Shares)
def _shares(moment: Moment, test: x.Shares, entity: Entity, context: Context) -> bool:
    def traits(each: Entity) -> frozenset[str]:
        face = moment.face(each)
        if test.shares == "creature type":
            return CREATURE_TYPES if EVERY_CREATURE_TYPE in face.subtypes else CREATURE_TYPES & {*face.subtypes}
        names = () if moment.is_face_down(each) else names_of(face)
        return frozenset({"colour": face.colours, "card type": face.types, "name": names}[test.shares])

    mine = traits(entity)
    return any(not mine.isdisjoint(traits(other)) for other in objects(moment, test.with_, context))


@PASSES.of(x.Targeting)
def _targeting(moment: Moment, test: x.Targeting, entity: Entity, context: Context) -> bool:
    moment.read_beyond_the_board = True
    announced = moment.announced(entity)
    targets = sum(announced.targets, ()) if announced else ()
    if test.only and len(set(targets)) != 1:
        return False
    return any(moment.is_there(each) and fits_where_it_is(moment, test.targets, each, context) for each in targets)


@PASSES.of(x.TargetCount)
def _target_count(moment: Moment, test: x.TargetCount, entity: Entity, context: Context) -> bool:
    moment.read_beyond_the_board = True
    announced = moment.announced(entity)
    return sum(map(len, announced.targets if announced else ())) == test.target_count


@PASSES.of(x.InCombatWith)
def _in_combat_with(moment: Moment, test: x.InCombatWith, entity: Entity, context: Context) -> bool:
    if test.role == "blocked by":
        others = [each for each in select(moment, test.whom, context) if entity in _blocked_by(moment, each)]
    elif test.role == "blocking":
        moment.read_beyond_the_board = True
        others = list(_blocked_by(moment.last_knowing(context.source) if test.whom is x.Ref.THIS else moment, entity))
    else:
        others = [defender] if (defender := what_it_attacks(moment, entity)) else []
    return any(fits(moment, test.whom, other, context) for other in others)


def _blocked_by(moment: Moment, blocker: Entity) -> tuple[Entity, ...]:
    """506.4: not those removed from combat, unless that was after the blocker left (608.2b, 608.2h)."""
    attackers, then = moment.read(moment.world.blocking, blocker) or (), moment.last_knowing(blocker)
    return tuple(each for each in attackers if then.read(moment.world.attacking, each))


@PASSES.of(x.Where)
def _where(moment: Moment, test: x.Where, entity: Entity, context: Context) -> bool:
    return holds(moment, test.where, replace(context, candidate=entity))


@PASSES.of(x.Costs)
def _costs(moment: Moment, test: x.Costs, entity: Entity, context: Context) -> bool:
    return entity in moment.world.identity and moment.face(entity).cost == test.mana_cost


@PASSES.of(x.NextSpell)
def _next_spell(moment: Moment, test: x.NextSpell, entity: Entity, context: Context) -> bool:
    """Until there has been one, it is any such spell that you are about to cast."""

    def is_such(spell: Entity) -> bool:
        return moment.controller(spell) == context.controller and matches(moment, test.next_spell, spell, context)

    resolved, casts = context.lasted[1] if context.lasted else moment.now, moment.this_turn(SpellCast)
    if first := next((cast.spell for time, cast in casts if time >= resolved and is_such(cast.spell)), None):
        return entity == first
    is_a_copy = entity in moment.world.on_stack and moment.world.identity[entity].cause is not Cause.CAST
    return not is_a_copy and all(cast.spell != entity for _, cast in casts) and is_such(entity)


@PASSES.of(x.Makes)
def _makes(moment: Moment, test: x.Makes, entity: Entity, context: Context) -> bool:
    return entity in moment.world.identity and test.could_produce in could_produce(moment, entity)
