"""What to call an object or player in a question or a message."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from simulator.language.abilities import Activated, Spell, Triggered
from simulator.language.english import ability_text, about, card_text, program_text
from simulator.language.english.events import replacement
from simulator.language.english.laws import law
from simulator.language.english.own_words import own_words
from simulator.language.english.phrases import duration
from simulator.language.english.words import FIXED, THIS, listed, sentences
from simulator.language.expressions import Each, Fixed, Ref
from simulator.language.node import rewrite, substitute
from simulator.language.replacements import Prevent, Regeneration
from simulator.model.components import Context, Shield, StackItem
from simulator.protocol.decisions import Option
from simulator.queries.moment import Moment
from simulator.queries.zones import knows
from simulator.temporal import Entity


def name_of(moment: Moment, entity: Entity) -> str:
    """An ability on the stack goes by its source's name."""
    world = moment.world
    if entity in world.players:
        return world.names[entity]
    if entity not in world.identity:
        entity = world.on_stack.latest(entity).value.context.source
    return moment.face(entity).name


def prompt_of(name: str, request: str) -> str:
    """A question from the object with that name, which the request may speak of."""
    return f"{name}: {request.replace(THIS, name)}"


def item_text(moment: Moment, item: StackItem) -> str:
    """What a spell or ability on the stack will do."""
    face, ability = moment.face(item.context.source), item.context.ability
    as_printed = face.abilities.text and ability and not ability.modal and "splice" not in item.context.options
    if isinstance(ability, Spell) and (face.is_permanent or as_printed):
        return card_text(face)
    if isinstance(ability, Triggered | Activated) and (line := own_words(ability, face)):
        return line if isinstance(ability, Triggered) else line.partition(": ")[2]
    if isinstance(ability, Triggered) and not ability.modal:
        return with_names(moment, ability_text(ability, face))
    return program_text(item.instructions.do, face)


def with_names(moment: Moment, text: str) -> str:
    """Finish a text that speaks of objects which have been chosen. A card that is not public stays unnamed."""

    def names(found: re.Match[str]) -> str:
        return listed([name(int(each)) for each in found[1].split()] or ["nothing"], "or")

    def name(entity: Entity) -> str:
        is_public = entity not in moment.world.location.ever or knows(moment.world, None, entity, moment.time)
        return name_of(moment, entity) if is_public else "a card"

    return re.sub(f"{FIXED}([0-9 ]*){FIXED}", names, text)


def options(moment: Moment, entities: Iterable[Entity]) -> tuple[Option, ...]:
    return tuple(Option(entity, name_of(moment, entity)) for entity in entities)


def shield_text(moment: Moment, entity: Entity, shield: Shield) -> str:
    """What is left of a shield, with the choices that were made for it."""
    effect, context = shield.replacement, shield.context
    if isinstance(effect, Regeneration):
        return f"{name_of(moment, context.that_object or context.source)} has a regeneration shield"
    chosen = Fixed((context.chosen_source,) if context.chosen_source else ())
    effect = substitute(effect, Ref.CHOSEN_SOURCE, chosen)
    effect = rewrite(effect, lambda part: chosen if isinstance(part, Each) and part.each.pool == chosen else part)
    if shield.remaining:
        effect = replace(effect, **{"prevent" if isinstance(effect, Prevent) else "redirect": shield.remaining})
    return for_all_to_read(moment, replacement(effect, lasting(moment, entity, "this turn")), context)


def decree_text(moment: Moment, entity: Entity) -> str:
    decree = moment.world.decree.latest(entity).value
    return for_all_to_read(moment, law(decree.law) + lasting(moment, entity, "this turn"), decree.context)


def lasting(moment: Moment, entity: Entity, for_the_turn: str = "until end of turn") -> str:
    lifetimes = moment.world.lifetime
    return duration(lifetimes.latest(entity).value.until, for_the_turn) if entity in lifetimes.ever else ""


_VERBS_AFTER_YOU = {"have": "has", "are": "is", "don't": "doesn't"} | {
    bare: f"{bare}s" for bare in ("control", "own", "gain", "lose", "draw", "cast")
}


def for_all_to_read(moment: Moment, text: str, context: Context) -> str:
    """With names for `you` and `this`, except within the quotes of a granted ability."""
    you = name_of(moment, context.controller)
    names = {f"you {bare}": f"{you} {third_person}" for bare, third_person in _VERBS_AFTER_YOU.items()}
    names |= {"attacking you": f"attacking {you}", "your": f"{you}'s", "you": you}
    names |= {phrase: f"{phrase} of {you}" for phrase in ("each opponent", "an opponent")}
    text = re.sub(rf'"[^"]*"|\b({"|".join(names)})\b', lambda phrase: names.get(phrase[0], phrase[0]), text)
    text = text.replace(THIS, f"{FIXED}{context.source}{FIXED}")
    return sentences(with_names(moment, about(text, moment.face(context.source))))
