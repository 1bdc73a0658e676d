"""The words of a filter that are neither types nor colours."""

from simulator.language.abilities import Activated, Triggered
from simulator.language.card import Face
from simulator.language.expressions import Qualities
from simulator.language.subtypes import OUTLAWS, has_subtype
from simulator.language.vocabulary import Status, Zone
from simulator.model.records import Blocked, StepBegan, WentUnblocked
from simulator.queries.history import is_summoning_sick
from simulator.queries.moment import Moment
from simulator.queries.zones import zone_of
from simulator.temporal import Entity


def has_status(moment: Moment, entity: Entity, face: Face, status: Status) -> bool:
    world = moment.world
    match status:
        case Status.CARD | Status.TOKEN:
            return world.identity[entity].token == (status is Status.TOKEN)
        case Status.PERMANENT:
            return entity in moment.last_knowing(entity).faces
        case Status.SPELL:
            if moment.casting and moment.casting[1].source == entity:
                return True
            return entity not in moment.faces and zone_of(world, entity) is Zone.STACK
        case Status.ATTACKING:
            return moment.read(world.attacking, entity) is not None
        case Status.BLOCKING:
            return moment.read(world.blocking, entity) is not None
        case Status.TAPPED | Status.UNTAPPED:
            return bool(moment.read(world.tapped, entity)) == (status is Status.TAPPED)
        case Status.ANYTHING | Status.OBJECT:
            return True
        case Status.BLOCKED | Status.UNBLOCKED:
            return _is_blocked(moment, entity) is (status is Status.BLOCKED)
        case Status.COLOURLESS:
            return not face.colours
        case Status.MONOCOLOURED:
            return len(face.colours) == 1
        case Status.MULTICOLOURED:
            return len(face.colours) > 1
        case Status.HISTORIC:  # 700.6
            return "Legendary" in face.supertypes or "Artifact" in face.types or "Saga" in face.subtypes
        case Status.MODIFIED:
            return _is_modified(moment, entity)
        case Status.FACE_DOWN:
            return moment.is_face_down(entity)
        case Status.PREPARED:
            return prepared_copy(moment, entity) is not None
        case Status.SUMMONING_SICK:
            moment.read_beyond_the_board = True
            return is_summoning_sick(moment, entity)
        case Status.OUTLAW:  # 700.12
            return any(has_subtype(face.subtypes, each) for each in OUTLAWS)
        case Status.ADVENTURER:  # 715.2a
            card = None if moment.is_face_down(entity) else world.identity[entity].card
            return card is not None and card.layout == "adventure" and "Adventure" in card.faces[1].subtypes
        case Status.WITHOUT_ABILITIES:
            return not face.abilities.written
        case Status.COMMANDER:
            return world.identity[entity].commander
    return False


def prepared_copy(moment: Moment, permanent: Entity) -> Entity | None:
    """722.3c"""
    moment.read_beyond_the_board = True
    world, held = moment.world, moment.world.jailer.all(moment.time).items()
    copies = (each for each, jailer in held if jailer == permanent and world.identity[each].previous is None)
    return next(copies, None)


def is_an_ability_that(moment: Moment, qualities: Qualities, entity: Entity) -> bool:
    if entity not in moment.world.on_stack.ever:
        return False
    ability = moment.world.on_stack.latest(entity).value.context.ability
    words = {
        Status.ANYTHING,
        Status.ANOTHER,
        Status.ABILITY,
        Status.ACTIVATED if isinstance(ability, Activated) else None,
    }
    words.add(Status.TRIGGERED if isinstance(ability, Triggered) else None)
    return all(any(q.word in words and not q.negated for q in any_of) for any_of in qualities.all_of)


def blocks_against(moment: Moment, attacker: Entity) -> list[Blocked]:
    """The blocks declared against an attacker. With any, it stays blocked (509.1h)."""
    world = moment.world
    now, attack = moment.now, world.attacking.latest(attacker)
    while attack.previous and attack.start > now:
        attack = attack.previous
    return [block for _, block in world.records.of(Blocked, attack.start, now) if block.attacker == attacker]


def _is_blocked(moment: Moment, entity: Entity) -> bool | None:
    """None for what is neither: it is not attacking, or blockers have not been declared (509.1h)."""
    if moment.read(moment.world.attacking, entity) is None:
        return None
    then, records = moment.last_knowing(entity), moment.world.records
    if blocks_against(then, entity):
        return True
    began, step = next(each for each in records.newest_first(StepBegan) if each[0] <= then.now)
    blocks_are_in = max(records.last_time(WentUnblocked), records.last_time(Blocked)) >= began
    declared = step.step != "blockers" or blocks_are_in
    return False if step.step != "attackers" and declared else None


def _is_modified(moment: Moment, entity: Entity) -> bool:
    """700.9"""
    then = moment.last_knowing(entity)
    worn = (each for each, attachment in moment.world.attachment.all(then.time).items() if attachment.host == entity)
    return bool(moment.counters(entity)) or any(
        "Equipment" in then.face(each).subtypes or then.controller(each) == then.controller(entity) for each in worn
    )
