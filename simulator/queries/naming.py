"""What to call an object or player in a question or a message."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from simulator.language.abilities import Spell, Triggered
from simulator.language.english import ability_text, about, card_text, program_text
from simulator.language.english.events import replacement
from simulator.language.english.phrases import selector
from simulator.language.english.words import listed
from simulator.language.expressions import Ref, Target, Targeted
from simulator.language.node import walk
from simulator.language.replacements import Prevent, Regeneration
from simulator.model.components import Shield, StackItem
from simulator.protocol.decisions import Option
from simulator.queries.evaluation import select
from simulator.queries.moment import Moment
from simulator.temporal import Entity


def name_of(moment: Moment, entity: Entity) -> str:
    """An ability on the stack goes by its source's name."""
    world = moment.world
    if entity in world.players:
        return world.names[entity]
    if entity not in world.identity:
        entity = world.on_stack.latest(entity).value.context.source
    return moment.face(entity).name


def item_text(moment: Moment, item: StackItem) -> str:
    """What a spell or ability on the stack will do."""
    face, instructions = moment.face(item.context.source), item.instructions
    if isinstance(instructions, Spell) and face.is_permanent:
        return card_text(face)
    if isinstance(instructions, Triggered) and len(instructions.modes) == 1:
        return ability_text(instructions, face)
    return program_text(instructions.modes[item.mode], face)


def options(moment: Moment, entities: Iterable[Entity]) -> tuple[Option, ...]:
    return tuple(Option(entity, name_of(moment, entity)) for entity in entities)


def shield_text(moment: Moment, shield: Shield) -> str:
    """What is left of a shield, with the choices that were made for it."""
    effect, context = shield.replacement, shield.context
    if isinstance(effect, Regeneration):
        return f"{name_of(moment, context.that_object or context.source)} has a regeneration shield"
    if shield.remaining:
        effect = replace(effect, **{"prevent" if isinstance(effect, Prevent) else "redirect": shield.remaining})
    you = name_of(moment, context.controller)
    names = {"you control": f"{you} controls", "you": you}
    for node in walk(effect, (Target, Targeted)):
        if isinstance(node, Target | Targeted) or node is Ref.CHOSEN_SOURCE:
            chosen = [name_of(moment, each) for each in select(moment, node, context)]
            names[selector(node)] = listed(chosen or ["nothing"], "or")
    phrases = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    text = about(replacement(effect, " this turn"), moment.face(context.source))
    return re.sub(rf"\b({phrases})\b", lambda phrase: names[phrase[0]], text)
