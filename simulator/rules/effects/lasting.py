"""Instructions whose effect outlasts the resolution."""

from typing import Any, TypeVar

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Instructions
from simulator.language.amounts import Span
from simulator.language.expressions import (
    AllOf,
    ControllerOf,
    Each,
    Fixed,
    Ref,
    Selector,
    Shares,
    Target,
    Targeted,
    ThisWay,
)
from simulator.language.keywords import keyword_of
from simulator.language.laws import Cant, Law, MayPlay
from simulator.language.node import mentions, rewrite
from simulator.language.replacements import Prevent, Redirect, Regeneration
from simulator.language.vocabulary import LAND_MANA, Colour, Duration, Rule, Zone
from simulator.model.components import Context, Decreed, LastingEffect, Shield, UntapSkip
from simulator.model.records import EffectBegan, UntapDenied
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.damage_sources import choosable_sources
from simulator.queries.evaluation import fits_as_a_source, matching, objects
from simulator.queries.layers import Projection, present
from simulator.queries.modifications import (
    as_a_copy,
    layers_of,
    varies_by_permanent,
    with_fixed_values,
    with_what_it_keeps,
)
from simulator.queries.naming import name_of
from simulator.queries.referents import closed
from simulator.queries.zones import zone_of
from simulator.rules.endings import begin, never_starts
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.questions import the_entity
from simulator.temporal import Entity

N = TypeVar("N")
_PASSING = (
    Ref.THAT_CARD,
    Ref.THAT_OBJECT,
    Ref.CHOSEN,
    Ref.THOSE,
    Ref.SEEN,
    Ref.THAT_PLAYER,
    Ref.DEFENDING_PLAYER,
    Ref.ENCHANTED,
    Ref.EQUIPPED,
)


def _pinned(tree: N, world: World, frame: Frame) -> N:
    """With each mention of a particular object or chosen colour replaced by what it is now."""

    def pin_the_model(node: Any) -> object:
        """What is compared with a permanent that has left is compared with what that last was (608.2h)."""
        if isinstance(node, Shares) and isinstance(node.with_, Targeted):
            return replace(node, with_=Fixed(tuple(objects(present(world), node.with_, frame.context))))
        return node

    def pin(node: Any) -> object:
        if isinstance(node, Targeted):  # Its target is pinned already, being further in, but may have moved (400.7j).
            return Fixed(tuple(frame.select(world, node.target)))
        if isinstance(node, ControllerOf) and isinstance(node.controller_of, Fixed):
            return Fixed(tuple(frame.select(world, node)))
        if isinstance(node, Target | ThisWay) or (isinstance(node, Ref) and node in _PASSING):
            return Fixed(tuple(frame.select(world, node)))
        return node

    if isinstance(tree, Prevent) and tree.then:  # Those instructions speak of the damage, when it comes.
        return replace(_pinned(replace(tree, then=()), world, frame), then=tree.then)
    return rewrite(rewrite(tree, pin_the_model, Instructions), pin, Instructions)


@perform.of(e.Affect)
def _affect(effect: e.Affect, world: World, frame: Frame) -> Next:
    """611.2c, 608.2h: the objects and the numbers are fixed now, but not the objects of a change to the rules."""
    moment, context = present(world), closed(present(world), frame.context)
    affected, controllers = (
        frame.permanents(world, effect.affect),
        frame.players(world, effect.controlled_by or Ref.YOU),
    )
    then = frame.next(**frame.as_those(effect.affect, affected))
    originals = objects(moment, effect.copies, context) if effect.copies else []
    if not controllers or (effect.copies and not originals) or never_starts(world, effect.until, frame.context):
        return then
    fixed = replace(effect, controlled_by=effect.controlled_by and Ref.YOU)
    if effect.variants_among:
        models = map(moment.face, matching(moment, effect.variants_among, context))
        variants = (each for face in models for each in face.abilities.written if keyword_of(each) in effect.gains)
        fixed = replace(fixed, gains=tuple(dict.fromkeys(variants)), variants_among=None)
    if originals:
        exceptions = with_what_it_keeps(replace(fixed, copies=None), moment.copiable(context.source), context.ability)
        fixed = e.Affect(effect.affect, copied=as_a_copy(moment.copiable(originals[0]), exceptions))
    groups = [(each,) for each in affected] if varies_by_permanent(effect) else [tuple(affected)] * bool(affected)
    lasting: list[LastingEffect] = []
    if effect.rules and isinstance(effect.affect, Each) and not _is_a_fixed_group(effect.affect):
        rule = e.Affect(_pinned(effect.affect, world, frame), rules=effect.rules)
        lasting.append(LastingEffect(rule, None, context, context.controller))
        fixed = replace(fixed, rules=())
    for group in groups if layers_of(fixed) else ():
        values = with_fixed_values(
            moment, fixed, replace(context, the_one=group[0]) if varies_by_permanent(effect) else context
        )
        kept = _with_whom_to_block(world, effect, context) if effect.rules else context
        lasting += [LastingEffect(*part, kept, controllers[0]) for part in _gainable(moment, values, group)]
    for each in lasting:
        world.effect.set(entity := begin(world, effect.until, context), each)
        world.records.add(EffectBegan(entity))
    return then


def _with_whom_to_block(world: World, effect: e.Affect, context: Context) -> Context:
    """608.2b: "blocks it if able" affects only the blocker, so `it` may be a target that has become illegal."""
    blocked = (rule.whom for rule in effect.rules if not isinstance(rule, Rule) and rule.it == "must block")
    slots = {whom.target.slot for whom in blocked if isinstance(whom, Targeted)}
    for _, item in sorted(world.on_stack.items(), reverse=True) if slots else ():
        if (item.context.source, item.context.ability) == (context.source, context.ability):
            both = enumerate(zip(item.context.targets, context.targets, strict=False))
            return replace(context, targets=tuple(chosen if slot in slots else legal for slot, (chosen, legal) in both))
    return context


def _is_a_fixed_group(group: Each) -> bool:
    """Those that something happened to in this resolution."""
    return bool(group.each.pool) or mentions(group, Span.THIS_WAY)


def _gainable(
    moment: Projection, affect: e.Affect, group: tuple[Entity, ...]
) -> list[tuple[e.Affect, tuple[Entity, ...]]]:
    """113.11: what a permanent can't have is left out for it, even once the ban has gone."""
    bans = [effect for _, effect in moment.applied if effect.affect.for_good] if affect.gains else []
    if not bans:
        return [(affect, group)]
    groups: dict[e.Affect, list[Entity]] = {}
    for permanent in group:
        banned = [name for ban in bans if permanent in (ban.affected or ()) for name in ban.affect.loses]
        gains = tuple(each for each in affect.gains if keyword_of(each) not in banned)
        groups.setdefault(replace(affect, gains=gains), []).append(permanent)
    return [(each, tuple(permanents)) for each, permanents in groups.items()]


@perform.of(e.Exchange)
def _exchange(effect: e.Exchange, world: World, frame: Frame) -> Next:
    """701.12a: all of it happens, or none."""
    pair, controllers = frame.permanents(world, effect.exchange_control), present(world).controllers
    if len(pair) == 2 and controllers[pair[0]] != controllers[pair[1]]:
        for permanent, player in [(each, controllers[other]) for each, other in (pair, pair[::-1])]:
            gift = e.Affect(Fixed((permanent,)), controlled_by=Ref.YOU)
            world.effect.set(entity := world.spawn(), LastingEffect(gift, (permanent,), frame.context, player))
            world.records.add(EffectBegan(entity))
    return frame.next()


@perform.of(e.ChangeText)
def _change_text(effect: e.ChangeText, world: World, frame: Frame) -> Next:
    words, prompt = [*Colour, *LAND_MANA], "choose the word to replace"
    match [str(reply.values[0]) for reply in frame.replies]:
        case [old, new]:
            return frame.next((e.Affect(effect.change_text, replaces_word=(old, new), until=Duration.FOREVER),))
        case [old]:
            words = [word for word in words if word != old and (word in LAND_MANA) == (old in LAND_MANA)]
            prompt = f"choose what replaces {old}"
    choices = tuple(Option(str(word), str(word)) for word in words)
    return frame.ask(Choose(frame.context.controller, Topic.COLOUR, f"{frame.source_name(world)}: {prompt}", choices))


@perform.of(e.SkipUntap)
def _skip_untap(effect: e.SkipUntap, world: World, frame: Frame) -> Next:
    players: list[Entity | None] = [*frame.players(world, effect.of)] if effect.of else [None]
    permanents = frame.permanents(world, effect.skip_untap)
    frozen: list[Entity | tuple[Selector, Context]] = [*permanents]
    if effect.of and isinstance(group := effect.skip_untap, Each) and not _is_a_fixed_group(group):
        frozen = [(_pinned(group, world, frame), closed(present(world), frame.context))]
    for each in frozen:
        for player in players:
            world.untap_skip.set(world.spawn(), UntapSkip(each, player))
    if permanents and players:
        world.records.add(UntapDenied(tuple(permanents)))
    return frame.next(**frame.as_those(effect.skip_untap, permanents))


@perform.of(e.Regenerate)
def _regenerate(effect: e.Regenerate, world: World, frame: Frame) -> Next:
    for permanent in frame.permanents(world, effect.regenerate):
        context = replace(frame.context, that_object=permanent, since=None)
        world.shield.set(
            entity := begin(world, Duration.END_OF_TURN, context), Shield(Regeneration(Ref.THAT_OBJECT), context)
        )
        world.records.add(EffectBegan(entity))
    return frame.next()


@perform.of(e.Decree)
def _decree(effect: e.Decree, world: World, frame: Frame) -> Next:
    rule, remaining, context = _pinned(effect.this_turn, world, frame), None, closed(present(world), frame.context)
    if isinstance(rule, Cant) and rule.who and _is_whoever_it_is_now(rule.who):
        rule = replace(rule, who=Fixed(tuple(frame.select(world, rule.who))))
    if isinstance(rule, MayPlay) and rule.may_play is Ref.THE_ONE:
        rule = replace(rule, may_play=Fixed(tuple(frame.select(world, Ref.THE_ONE))))
    if isinstance(rule, Redirect) or (isinstance(rule, Prevent) and not rule.each_time):
        limit = rule.prevent if isinstance(rule, Prevent) else rule.redirect
        remaining = None if limit == "all" else frame.amount(world, limit)
    if remaining == 0 or never_starts(world, effect.until, frame.context):
        return frame.next()
    if remaining and isinstance(rule, Prevent) and rule.to and _is_each_of_several(rule.to):  # 615.11
        shields = (replace(rule, to=Fixed((each,))) for each in frame.select(world, rule.to))
        return frame.next(tuple(replace(effect, this_turn=shield) for shield in shields))
    entity = begin(world, effect.until, context)
    if isinstance(rule, Law):
        world.decree.set(entity, Decreed(rule, context))
    else:
        world.shield.set(entity, Shield(rule, context, remaining))
    world.records.add(EffectBegan(entity))
    return frame.next()


def _is_whoever_it_is_now(who: Selector) -> bool:
    return who in (Ref.THE_ONE, Ref.DEFENDING_PLAYER) or isinstance(who, ControllerOf)


def _is_each_of_several(shielded: Selector | None) -> bool:
    """`You and/or permanents you control` would share one shield."""
    parts = shielded.selectors if isinstance(shielded, AllOf) else (shielded,)
    return Ref.YOU not in parts and any(isinstance(part, Each) for part in parts)


@perform.of(e.ChooseSource)
def _choose_source(effect: e.ChooseSource, world: World, frame: Frame) -> Next:
    player = frame.context.controller
    if frame.replies:
        return frame.next(chosen_source=the_entity(frame.replies[0]))
    moment = present(world)
    kind = Each(effect.that_is) if effect.that_is else None
    sources = [each for each in choosable_sources(moment) if fits_as_a_source(moment, kind, each, frame.context)]
    if not sources:
        return frame.next(chosen_source=None)
    prompt = f"{frame.source_name(world)}: choose a source of damage"
    choices = (Option(each, name_of(moment, each), _whereabouts(world, each)) for each in sources)
    return frame.ask(Choose(player, Topic.OTHER, prompt, tuple(choices)))


def _whereabouts(world: World, source: Entity) -> str:
    """A creature that has been blinked is two sources with one name."""
    if source not in world.location:
        return f"as it was before it left the {zone_of(world, source)}"
    if zone_of(world, source) is Zone.COMMAND:
        return "in the command zone"
    return "on the stack" if source in world.on_stack else ""
