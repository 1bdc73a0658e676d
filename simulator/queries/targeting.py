"""What a spell or ability may target (115), and what protection stops (702.16)."""

from msgspec.structs import replace

from simulator.language.abilities import Instructions
from simulator.language.expressions import Target, Targeted
from simulator.language.node import walk
from simulator.language.vocabulary import Keyword, Status
from simulator.model.components import Context
from simulator.queries.evaluation import amount, matches, matching
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def is_protected(moment: Moment, entity: Entity, source: Entity) -> bool:
    face = moment.faces.get(entity)
    if face is None or not face.abilities.protections:
        return False
    context = Context(entity, moment.controllers[entity])
    return any(matches(moment, each.protection, source, context) for each in face.abilities.protections)


def why_untargetable(moment: Moment, entity: Entity, context: Context) -> str | None:
    if entity == context.source and entity in moment.world.on_stack:
        return "a spell can't target itself (115.5)"
    face = moment.faces.get(entity)
    if face is None:
        return None
    if face.has(Keyword.SHROUD):
        return f"{face.name} has shroud (702.18a)"
    if face.has(Keyword.HEXPROOF) and moment.controllers[entity] != context.controller:
        return f"{face.name} has hexproof (702.11b)"
    if is_protected(moment, entity, context.source):
        return f"{face.name} has protection from {moment.face(context.source).name} (702.16b)"
    return None


def legal_targets(moment: Moment, target: Target, context: Context) -> list[Entity]:
    taken = sum(context.targets[: target.slot], ()) if target.target.is_.mentions(Status.ANOTHER) else ()
    found = matching(moment, target.target, context)
    return [entity for entity in found if entity not in taken and not why_untargetable(moment, entity, context)]


def target_options(moment: Moment, targets: tuple[Target, ...], context: Context) -> list[Entity]:
    """The legal choices for the next empty slot, without those that would leave a later slot with none."""
    slot = len(context.targets)
    options = legal_targets(moment, targets[slot], context)
    if not any(map(_depends_on_earlier_slots, targets[slot + 1 :])):
        return options
    with_each = ((option, replace(context, targets=(*context.targets, (option,)))) for option in options)
    return [option for option, chosen in with_each if can_fill(moment, targets, chosen)]


def can_fill(moment: Moment, targets: tuple[Target, ...], context: Context) -> bool:
    """Whether each empty slot has enough legal targets."""
    slot = len(context.targets)
    if slot == len(targets):
        return True
    least = amount(moment, targets[slot].count.at_least, context)
    chosen = tuple(target_options(moment, targets, context)[:least])
    return len(chosen) == least and can_fill(moment, targets, replace(context, targets=(*context.targets, chosen)))


def legal_modes(moment: Moment, instructions: Instructions, context: Context) -> list[int]:
    """700.2a: the modes for which there are legal targets."""
    return [
        mode for mode, targets in enumerate(instructions.targets) if not targets or can_fill(moment, targets, context)
    ]


def can_attach(moment: Moment, attachment: Entity, host: Entity) -> bool:
    """301.5, 303.4: by what it is, by its enchant ability and by the host's protection."""
    face, exists = moment.faces[attachment], host in moment.world.location or host in moment.world.players
    if not exists or host == attachment or "Creature" in face.types or is_protected(moment, host, attachment):
        return False
    if "Equipment" in face.subtypes:
        return moment.is_creature(host)
    enchant = face.abilities.enchant
    context = Context(attachment, moment.controllers[attachment])
    return "Aura" in face.subtypes and (enchant is None or matches(moment, enchant.enchant, host, context))


def possible_hosts(moment: Moment, aura: Entity, controller: Entity) -> list[Entity]:
    """303.4f: what an Aura that is about to enter could enchant. It doesn't target."""
    entered = moment.supposing({aura: moment.world.identity[aura].face}, {aura: controller})
    return [host for host in (*moment.faces, *moment.world.players) if can_attach(entered, aura, host)]


def _depends_on_earlier_slots(target: Target) -> bool:
    return target.target.is_.mentions(Status.ANOTHER) or any(isinstance(node, Targeted) for node in walk(target))
