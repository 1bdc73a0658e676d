"""What a spell or ability may target (115), and what protection stops (702.16)."""

from functools import cache

from msgspec.structs import replace

from simulator.language.abilities import HexproofFrom, Spell
from simulator.language.card import Face
from simulator.language.expressions import Target, Targeted
from simulator.language.laws import Deed, Protects
from simulator.language.node import walk
from simulator.language.vocabulary import Keyword, Status
from simulator.model.components import Context
from simulator.queries.evaluation import amount, candidates_for, fits, matches, matching
from simulator.queries.laws import any_laws, forbidder, in_force
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def is_protected(moment: Moment, entity: Entity, source: Entity) -> bool:
    face = moment.faces.get(entity)
    if face is None:
        laws = (each for each in in_force(moment, Protects) if fits(moment, each.law.protects, entity, each.context))
        return any(matches(moment, each.law.from_, source, each.context) for each in laws)
    if not face.abilities.protections:
        return False
    context = Context(entity, moment.controllers[entity])
    return any(matches(moment, each.protection, source, context) for each in face.abilities.protections)


def why_untargetable(moment: Moment, entity: Entity, context: Context) -> str | None:
    if entity == context.source and entity not in moment.faces and isinstance(context.ability, Spell):
        return "a spell can't target itself (115.5)"
    face = moment.faces.get(entity)
    if face is None and entity in moment.world.departed:
        return f"{moment.world.names[entity]} has left the game (800.4a)"
    if (not face.abilities.written if face else entity in moment.world.players) and not any_laws(moment):
        return None
    name = face.name if face else moment.world.names.get(entity, "it")
    if face and face.has(Keyword.SHROUD):
        return f"{name} has shroud (702.18a)"
    if face and moment.controllers[entity] != context.controller and _is_hexproof(moment, entity, context.source):
        return f"{name} has hexproof (702.11b)"
    if is_protected(moment, entity, context.source):
        return f"{name} has protection from {moment.face(context.source).name} (702.16b)"
    if source := forbidder(moment, Deed.TARGET, context.controller, entity):
        return f"{moment.face(source).name} says that {name} can't be targeted (101.2)"
    return None


def _is_hexproof(moment: Moment, permanent: Entity, source: Entity) -> bool:
    abilities = moment.faces[permanent].abilities
    if Keyword.HEXPROOF not in abilities.keywords:
        return False
    if Keyword.HEXPROOF in abilities.written:
        return True
    context = Context(permanent, moment.controllers[permanent])
    return any(matches(moment, each.hexproof_from, source, context) for each in abilities.of(HexproofFrom))


def legal_targets(moment: Moment, target: Target, context: Context) -> list[Entity]:
    """The word another rules out the earlier targets, as well as the source."""
    which = target.target
    taken = sum(context.targets[: target.slot], ()) if target.slot and which.is_.mentions(Status.ANOTHER) else ()
    found = matching(moment, which, context)
    return [entity for entity in found if entity not in taken and not why_untargetable(moment, entity, context)]


def still_legal(moment: Moment, target: Target, context: Context) -> list[Entity]:
    """608.2b: targets that had to be alike, or unlike, must still be. One that has gone counts as it last was."""
    legal = legal_targets(moment, target, context)
    if not target.alike:
        return legal
    split = groups(moment, target, list(context.targets[target.slot]))
    if target.alike == "different controllers":
        return [each for each in legal if [each] in split]
    return legal if len(split) == 1 else []


def target_options(moment: Moment, targets: tuple[Target, ...], context: Context) -> list[Entity]:
    """The legal choices for the next empty slot, without those that would leave a later slot with none."""
    slot = len(context.targets)
    options = legal_targets(moment, targets[slot], context)
    if not any(map(_depends_on_earlier_slots, targets[slot + 1 :])):
        return options
    with_each = ((option, replace(context, targets=(*context.targets, (option,)))) for option in options)
    return [option for option, chosen in with_each if can_fill(moment, targets, chosen)]


def groups(moment: Moment, target: Target, options: list[Entity]) -> list[list[Entity]]:
    """The options, split by the owner or controller that the targets must have or must not have in common."""
    if not target.alike:
        return [options]
    by_player: dict[Entity, list[Entity]] = {}
    for option in options:
        player = moment.world.identity[option].owner if target.alike == "one owner" else moment.controller(option)
        by_player.setdefault(player, []).append(option)
    return list(by_player.values())


def can_fill(moment: Moment, targets: tuple[Target, ...], context: Context) -> bool:
    """Whether each empty slot has enough legal targets."""
    slot = len(context.targets)
    if slot == len(targets):
        return True
    least, chosen = amount(moment, targets[slot].count.at_least, context), []
    if least == len(targets) == 1 and (which := targets[0].target).pool is None:  # One is all that need be found.
        fitting = (each for each in candidates_for(moment, which) if matches(moment, which, each, context))
        return any(not why_untargetable(moment, each, context) for each in fitting)
    if least > 0:
        split = groups(moment, targets[slot], target_options(moment, targets, context))
        apart = targets[slot].alike == "different controllers"
        chosen = ([group[0] for group in split] if apart else max(split, key=len, default=[]))[:least]
    filled = replace(context, targets=(*context.targets, tuple(chosen)))
    return len(chosen) >= least and can_fill(moment, targets, filled)


def can_attach(moment: Moment, attachment: Entity, host: Entity) -> bool:
    """301.5, 303.4: by what it is, by its enchant ability and by the host's protection."""
    face = moment.faces[attachment]
    if not moment.is_there(host) or host == attachment or is_protected(moment, host, attachment):
        return False
    if "Creature" in face.types and not face.has("reconfigure"):
        return False
    context, enchant = Context(attachment, moment.controllers[attachment]), face.abilities.enchant
    if "Equipment" in face.subtypes and not moment.is_creature(host):
        return False
    is_attachment = "Aura" in face.subtypes or "Equipment" in face.subtypes
    return is_attachment and (enchant is None or matches(moment, enchant.enchant, host, context))


def possible_hosts(moment: Moment, aura: Entity, face: Face, controller: Entity) -> list[Entity]:
    """303.4f: what an Aura that is about to enter could enchant. It doesn't target."""
    entered = moment.supposing({aura: face}, {aura: controller})
    return [host for host in (*moment.faces, *moment.world.players) if can_attach(entered, aura, host)]


@cache
def _depends_on_earlier_slots(target: Target) -> bool:
    return target.target.is_.mentions(Status.ANOTHER) or any(
        isinstance(node, Target | Targeted) for node in walk(target.target)
    )
