"""The words of a filter that are neither types nor colours."""

from collections.abc import Callable

from simulator.language.abilities import Activated, Triggered
from simulator.language.card import Face
from simulator.language.expressions import Qualities
from simulator.language.members import STACK
from simulator.language.subtypes import OUTLAWS, has_subtype
from simulator.language.vocabulary import Status
from simulator.model.records import Blocked, StepBegan, WentUnblocked
from simulator.queries.history import is_summoning_sick
from simulator.queries.moment import Moment
from simulator.queries.zones import zone_of
from simulator.temporal import Entity


def _is_a_spell(moment: Moment, entity: Entity, face: Face) -> bool:
    if moment.casting and moment.casting[1].source == entity:
        return True
    return entity not in moment.faces and zone_of(moment.world, entity) is STACK


def _is_summoning_sick(moment: Moment, entity: Entity, face: Face) -> bool:
    moment.read_beyond_the_board = True
    return is_summoning_sick(moment, entity)


def _is_historic(moment: Moment, entity: Entity, face: Face) -> bool:
    """700.6"""
    return "Legendary" in face.supertypes or "Artifact" in face.types or "Saga" in face.subtypes


def _is_an_outlaw(moment: Moment, entity: Entity, face: Face) -> bool:
    """700.12"""
    return any(has_subtype(face.subtypes, each) for each in OUTLAWS)


def _is_an_adventurer(moment: Moment, entity: Entity, face: Face) -> bool:
    """715.2a"""
    card = None if moment.is_face_down(entity) else moment.world.identity[entity].card
    return card is not None and card.layout == "adventure" and "Adventure" in card.faces[1].subtypes


HAS_STATUS: dict[str, Callable[[Moment, Entity, Face], bool]] = {
    Status.CARD: lambda moment, entity, face: not moment.world.identity[entity].token,
    Status.TOKEN: lambda moment, entity, face: moment.world.identity[entity].token,
    Status.SPELL: _is_a_spell,
    Status.ATTACKING: lambda moment, entity, face: moment.read(moment.world.attacking, entity) is not None,
    Status.BLOCKING: lambda moment, entity, face: moment.read(moment.world.blocking, entity) is not None,
    Status.TAPPED: lambda moment, entity, face: bool(moment.read(moment.world.tapped, entity)),
    Status.UNTAPPED: lambda moment, entity, face: not moment.read(moment.world.tapped, entity),
    Status.ANYTHING: lambda moment, entity, face: True,
    Status.OBJECT: lambda moment, entity, face: True,
    Status.BLOCKED: lambda moment, entity, face: _is_blocked(moment, entity) is True,
    Status.UNBLOCKED: lambda moment, entity, face: _is_blocked(moment, entity) is False,
    Status.COLOURLESS: lambda moment, entity, face: not face.colours,
    Status.MONOCOLOURED: lambda moment, entity, face: len(face.colours) == 1,
    Status.MULTICOLOURED: lambda moment, entity, face: len(face.colours) > 1,
    Status.HISTORIC: _is_historic,
    Status.MODIFIED: lambda moment, entity, face: _is_modified(moment, entity),
    Status.FACE_DOWN: lambda moment, entity, face: moment.is_face_down(entity),
    Status.PREPARED: lambda moment, entity, face: prepared_copy(moment, entity) is not None,
    Status.SUMMONING_SICK: _is_summoning_sick,
    Status.OUTLAW: _is_an_outlaw,
    Status.ADVENTURER: _is_an_adventurer,
    Status.WITHOUT_ABILITIES: lambda moment, entity, face: not face.abilities.written,
    Status.COMMANDER: lambda moment, entity, face: moment.world.identity[entity].commander,
}
"""The words that mean the same in every filter."""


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
