"""Instructions whose effect outlasts the resolution."""

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.expressions import Ref
from simulator.language.replacements import ExileInstead, MultiplyDamage, Prevent, Regeneration
from simulator.language.vocabulary import LAND_MANA, Colour, Zone
from simulator.model.components import LastingEffect, Shield, UntapSkip
from simulator.model.records import EffectBegan, UntapDenied
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.layers import present
from simulator.queries.modifications import with_fixed_numbers
from simulator.queries.naming import name_of
from simulator.queries.zones import contents, zone_of
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.questions import the_entity
from simulator.temporal import Entity


@perform.register
def _affect(effect: e.Affect, world: World, frame: Frame) -> Next:
    """611.2c, 608.2h: the objects and the numbers are fixed now."""
    affected, context = tuple(frame.permanents(world, effect.affect)), frame.context
    controllers = frame.players(world, effect.controlled_by or Ref.YOU)
    if affected and controllers:
        fixed = replace(
            with_fixed_numbers(present(world), effect, context), controlled_by=effect.controlled_by and Ref.YOU
        )
        entity = world.spawn()
        world.effect.set(entity, LastingEffect(fixed, affected, context.source, controllers[0]))
        world.records.add(EffectBegan(entity))
    return frame.next()


@perform.register
def _change_text(effect: e.ChangeText, world: World, frame: Frame) -> Next:
    words, prompt = [*Colour, *LAND_MANA], "choose the word to replace"
    match [str(reply.values[0]) for reply in frame.replies]:
        case [old, new]:
            return frame.next((e.Affect(effect.change_text, replaces_word=(old, new), until=e.Duration.FOREVER),))
        case [old]:
            words = [word for word in words if word != old and (word in LAND_MANA) == (old in LAND_MANA)]
            prompt = f"choose what replaces {old}"
    choices = tuple(Option(str(word), str(word)) for word in words)
    return frame.ask(Choose(frame.context.controller, Topic.COLOUR, f"{frame.source_name(world)}: {prompt}", choices))


@perform.register
def _skip_untap(effect: e.SkipUntap, world: World, frame: Frame) -> Next:
    players: list[Entity | None] = [*frame.players(world, effect.of)] if effect.of else [None]
    permanents = frame.permanents(world, effect.skip_untap)
    for permanent in permanents:
        for player in players:
            world.untap_skip.set(world.spawn(), UntapSkip(permanent, player))
    if permanents and players:
        world.records.add(UntapDenied(tuple(permanents)))
    return frame.next()


@perform.register
def _regenerate(effect: e.Regenerate, world: World, frame: Frame) -> Next:
    for permanent in frame.permanents(world, effect.regenerate):
        _raise_shield(world, Shield(Regeneration(Ref.THAT_OBJECT), replace(frame.context, that_object=permanent)))
    return frame.next()


@perform.register
def _shield(effect: e.Shield, world: World, frame: Frame) -> Next:
    replacement, remaining = effect.this_turn, None
    if not isinstance(replacement, ExileInstead | MultiplyDamage):
        limit = replacement.prevent if isinstance(replacement, Prevent) else replacement.redirect
        remaining = None if limit == "all" else frame.amount(world, limit)
    if remaining != 0:
        _raise_shield(world, Shield(replacement, frame.context, remaining))
    return frame.next()


def _raise_shield(world: World, shield: Shield) -> None:
    entity = world.spawn()
    world.shield.set(entity, shield)
    world.records.add(EffectBegan(entity))


@perform.register
def _choose_source(effect: e.ChooseSource, world: World, frame: Frame) -> Next:
    """609.7a: a permanent, a spell, or whatever something on the stack or waiting for its time refers to."""
    player = frame.context.controller
    if frame.replies:
        return frame.next(chosen_source=the_entity(frame.replies[0]))
    moment = present(world)
    contexts = [world.on_stack[entity].context for entity in contents(world, Zone.STACK)]
    contexts += [waiting.context for store in (world.shield, world.delayed) for waiting in store.all().values()]
    referred_to = (e for c in contexts for e in (c.source, c.that_object, c.sacrificed, *sum(c.targets, ())))
    sources = sorted({*moment.faces, *(entity for entity in referred_to if entity and entity in world.identity)})
    prompt = f"{frame.source_name(world)}: choose a source of damage"
    choices = (Option(each, name_of(moment, each), _whereabouts(world, each)) for each in sources)
    return frame.ask(Choose(player, Topic.OTHER, prompt, tuple(choices)))


def _whereabouts(world: World, source: Entity) -> str:
    """A creature that has been blinked is two sources with one name."""
    if source not in world.location:
        return f"as it was before it left the {zone_of(world, source)}"
    return "on the stack" if source in world.on_stack else ""
