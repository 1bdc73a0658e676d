"""`why` and `history`: an object's characteristics effect by effect, and its story."""

from collections.abc import Iterator

from msgspec.structs import replace

from simulator.language.effects import Affect
from simulator.language.english.continuous import changes_of
from simulator.language.english.phrases import duration
from simulator.language.english.words import THIS, counted, listed
from simulator.language.stats import stats_of
from simulator.language.vocabulary import HIDDEN_ZONES, Cause, Zone
from simulator.model import records as r
from simulator.model.world import GAME, World
from simulator.protocol.answers import Activate, PlayLand
from simulator.queries.actions import plays_of, why_not
from simulator.queries.combat import why_cant_attack, why_cant_block, why_evaded
from simulator.queries.layers import ContinuousEffect, Projection, context_of, present
from simulator.queries.looking import may_look
from simulator.queries.modifications import Layer, with_fixed_values
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of
from simulator.queries.reach import cards_elsewhere
from simulator.queries.zones import contents, knows, printed_face, zone_of
from simulator.temporal import Entity, Time
from simulator.views.cards import face_view
from simulator.views.facts import casting_reads_a_hand, reads_a_hand
from simulator.views.uses import ability_views, play_view, why_unplayable

_FIELDS = {
    Layer.COPY: ("copied",),
    Layer.TEXT: ("replaces_word", "name"),
    Layer.TYPE: ("types", "adds_types", "loses_types", "subtypes", "adds_subtypes"),
    Layer.COLOUR: ("colours", "adds_colours"),
    Layer.ABILITIES: ("loses", "gains"),
    Layer.BASE_SIZE: ("base",),
    Layer.SIZE: ("gets",),
    Layer.SWITCH: ("switch",),
    Layer.RULES: ("rules",),
}
_PLACES = {Zone.BATTLEFIELD: "on the battlefield", Zone.EXILE: "in exile", Zone.COMMAND: "in the command zone"}


def characteristics(world: World, permanent: Entity) -> Iterator[str]:
    """From what is printed, through each layer in order, to what it is now."""
    moment = present(world)
    yield f"Printed: {_summary(world, permanent, printed=True)}"
    for layer in Layer:
        if layer is Layer.COPY and (copy := world.copy_of.get(permanent)):
            yield f"It is a copy of {copy.name} ({layer})"
        elif layer is Layer.DEFINED_SIZE and moment.faces[permanent].abilities.defines:
            yield f"Its own ability defines its power and toughness ({layer})"
        elif layer is Layer.SIZE:
            sized = ((kind, count) for kind, count in moment.counters(permanent).items() if "/" in kind)
            yield from (f"It has {counted(count, f'{kind} counter')} ({layer})" for kind, count in sized)
        for applied_in, effect in moment.applied:
            if applied_in is layer and permanent in (effect.affected or ()):
                yield f"{name_of(moment, effect.source)}: it {_part(moment, layer, effect, permanent)} ({layer})"
    yield f"Now: {_summary(world, permanent, printed=False)}"


def _summary(world: World, permanent: Entity, *, printed: bool) -> str:
    face = printed_face(world, permanent) if printed else present(world).faces[permanent]
    size = f"{'/'.join(stats_of(face))} " if printed else f"{face.power}/{face.toughness} "
    colours, keywords = listed(face.colours or ["colourless"]), ", ".join(face_view(face).keywords)
    return f"{size * ('Creature' in face.types)}{colours} {face.type_line}{f'; {keywords}' * bool(keywords)}"


def _part(moment: Projection, layer: Layer, effect: ContinuousEffect, permanent: Entity) -> str:
    context, until = replace(context_of(moment, effect), the_one=permanent), duration(effect.affect.until)
    if layer is Layer.CONTROL:
        return f"is controlled by {name_of(moment, context.controller)}{until}"
    fixed = with_fixed_values(moment, effect.affect, context)
    only = replace(Affect(fixed.affect), **{field: getattr(fixed, field) for field in _FIELDS[layer]})
    return (listed(changes_of(only) or ["is unchanged"]) + until).replace(THIS, "this permanent")


def obstacles(world: World, viewer: Entity | None, card: Entity) -> Iterator[str]:
    """What it can and can't do now. Where hidden cards might decide that, only its own player is told."""
    moment = present(world)
    if card not in world.identity or zone_of(world, card) is Zone.STACK:
        return
    player = moment.controller(card)
    if card not in moment.faces:
        yield from _ways_to_play(moment, viewer, card)
    elif moment.is_creature(card):
        if card not in world.attacking and card not in world.blocking:
            yield _can("attack", why_cant_attack(moment, card))
            yield _can("block", why_cant_block(moment, card))
        if world.stage[GAME].active != player and not why_cant_block(moment, card):
            for attacker in sorted(world.attacking):
                yield _can(f"block {name_of(moment, attacker)}", why_evaded(moment, card, attacker))
    for ability in ability_views(moment, viewer or 0, card):
        if ability.works_here and (viewer == player or not _may_turn_on_secrets(moment, card, ability.number)):
            yield _can(f"use ability #{ability.number} now", why_not(moment, player, Activate(card, ability.number)))


def _may_turn_on_secrets(moment: Moment, card: Entity, number: int) -> bool:
    return zone_of(moment.world, card) in HIDDEN_ZONES or reads_a_hand(
        moment.face(card).abilities.activated[number - 1]
    )


def _ways_to_play(moment: Moment, viewer: Entity | None, card: Entity) -> Iterator[str]:
    world = moment.world
    if moment.is_face_down(card) and not may_look(moment, viewer, card):
        return
    is_secret = zone_of(world, card) in HIDDEN_ZONES or casting_reads_a_hand(moment.face(card))
    player = viewer or (None if is_secret else world.identity[card].owner)
    if player is None or (player != world.identity[card].owner and card not in cards_elsewhere(moment, player)):
        return
    plays = list(plays_of(moment, player, card))
    for play in plays:
        face, how = play_view(moment, play)
        verb = "played" if isinstance(play, PlayLand) else "cast"
        yield f"It can be {verb} now" + f" as {face.name}" * bool(play.face) + f" ({how})" * bool(how)
    if not plays:
        reason = why_unplayable(moment, player, card) or "nothing allows that from where it is (601.3)"
        yield _can(f"be {'played' if 'Land' in moment.face(card).types else 'cast'} now", reason)


def _can(do: str, obstacle: str | None) -> str:
    return f"It can't {do}: {obstacle}" if obstacle else f"It can {do}"


def story(world: World, viewer: Entity | None, card: Entity) -> Iterator[str]:
    """Back through its zones for as long as the viewer could have followed it."""
    lives = [card]
    while previous := _as_followed(world, viewer, lives[0]):
        lives.insert(0, previous)
    first_seen = world.location.history(lives[0])[0].start
    hidden_arrival = zone_of(world, lives[0]) in (Zone.HAND, Zone.LIBRARY) and not knows(
        world, viewer, lives[0], first_seen
    )
    if first_seen == 0 and not hidden_arrival:
        zone = zone_of(world, lives[0])
        yield f"It began the game {_PLACES.get(zone, f'in the {zone}')}"
    for time, record in world.records.during(first_seen + hidden_arrival):
        if text := _about(world, record, lives, time):
            stage = world.stage.at(GAME, time)
            yield (f"Turn {stage.turn}, {stage.step}: {text}" if stage and stage.turn else f"Before turn 1: {text}")


def _as_followed(world: World, viewer: Entity | None, card: Entity) -> Entity | None:
    """The object that a card was before, if the viewer knew that one for all its life."""
    previous = world.identity[card].previous
    if not previous or previous not in world.identity or not (places := world.location.history(previous)):
        return None
    left = places[-1].end
    turned_down = world.identity[card].face_down and not world.identity[previous].face_down
    if turned_down and viewer != world.identity[card].owner:
        return None
    if places[-1].value.zone is Zone.HAND and not knows(world, viewer, previous, left - 1):
        # They take it for the copy that they knew of. Any other story would tell them of a second copy.
        name = world.identity[previous].face.name
        hand = contents(world, Zone.HAND, places[-1].value.holder, left)
        twins = (each for each in hand if world.identity[each].face.name == name)
        previous = next((each for each in twins if knows(world, viewer, each, left - 1)), previous)
    began = world.location.history(previous)[0].start
    return previous if knows(world, viewer, previous, began) and knows(world, viewer, previous, left - 1) else None


def _about(world: World, record: r.Record, lives: list[Entity], time: Time) -> str | None:
    moment = present(world)

    def name(entity: Entity) -> str:
        return name_of(moment, entity)

    match record:
        case r.Moved(_, new, origin, zone, cause) if new in lives:
            how = "" if cause in (Cause.EFFECT, Cause.RULE) else f" ({cause})"
            return f"{f'from the {origin} ' if origin else ''}to the {zone}{how}".replace("the exile", "exile")
        case r.Revealed(_, cards) if not set(cards).isdisjoint(lives):
            return "revealed"
        case r.BecameTarget(target, item) if target in lives:
            return f"targeted by {name(item)}"
        case r.BecameTarget(target, item) if item in lives:
            return f"targeted {name(target)}"
        case r.AbilityActivated(source, _, _, int()) if source in lives:
            return "its ability was activated"
        case r.AbilityTriggered(ability) if world.on_stack.latest(ability).value.context.source in lives:
            return "its ability triggered"
        case r.Attacked(creature, defender) if creature in lives:
            return f"attacked {name(defender)}"
        case r.Blocked(blocker, attacker) if blocker in lives or attacker in lives:
            return f"blocked {name(attacker)}" if blocker in lives else f"was blocked by {name(blocker)}"
        case r.DamageDealt(source, recipient, amount) if source in lives or recipient in lives:
            return (
                f"dealt {amount} damage to {name(recipient)}"
                if source in lives
                else f"took {amount} damage from {name(source)}"
            )
        case r.CountersChanged(on, kind, amount, entering=False) if on in lives:
            return f"{'got' if amount > 0 else 'lost'} {counted(abs(amount), f'{kind} counter')}"
        case r.Attached(attachment, host) if attachment in lives or host in lives:
            return f"{name(attachment)} was {f'attached to {name(host)}' if host else 'unattached'}"
        case r.EffectBegan(entity) if (effect := world.effect.at(entity, time)) and not set(
            effect.affected or ()
        ).isdisjoint(lives):
            changes = [f"is controlled by {name(effect.controller)}"] * bool(effect.affect.controlled_by)
            return (
                f"{listed(changes + changes_of(effect.affect) or ['is unchanged'])}, from {name(effect.context.source)}"
            )
        case r.Regenerated(permanent) if permanent in lives:
            return "regenerated"
    return None
