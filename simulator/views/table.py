"""The view of a whole game at one time."""

from collections.abc import Callable, Iterator
from itertools import count

from msgspec.structs import replace

from simulator.language.english import ability_text, card_text
from simulator.language.english.continuous import changes_of
from simulator.language.english.phrases import selector
from simulator.language.english.words import listed, verb
from simulator.language.vocabulary import Zone
from simulator.model.world import GAME, World
from simulator.protocol.views import CardView, Outcome, PlayerView, View
from simulator.queries.history import latest_deed
from simulator.queries.layers import moment_at
from simulator.queries.mana_sources import open_mana, pool
from simulator.queries.moment import Moment
from simulator.queries.naming import decree_text, for_all_to_read, lasting, name_of, shield_text
from simulator.queries.zones import knows
from simulator.temporal import Entity, Time
from simulator.views.cards import card_view, looked_at, permanent_view, stack_view
from simulator.views.commanders import command_handles, commander_damage


def view_of(world: World, viewer: Entity | None, time: Time | None, outcome: Outcome | None) -> View:
    return _view(world, viewer, time, outcome, lambda card: knows(world, viewer, card, time))


def all_seeing_view(world: World, time: Time | None, outcome: Outcome | None) -> View:
    """With every hand and library open. No seat may be shown this during a game."""
    return _view(world, None, time, outcome, lambda card: True)


def _view(
    world: World, viewer: Entity | None, time: Time | None, outcome: Outcome | None, sees: Callable[[Entity], bool]
) -> View:
    moment, stage = moment_at(world, time), world.stage.at(GAME, time)
    assert stage is not None
    cache = world.until_any_change if time is None else {}
    if _public_players not in cache:
        cache[_public_players] = list(_public_players(moment))
    players = []
    for public in cache[_public_players]:
        hand, library = moment.contents(Zone.HAND, public.seat), moment.contents(Zone.LIBRARY, public.seat)
        known = sorted((card_view(moment, card) for card in hand if sees(card)), key=lambda c: (c.mana_value, c.name))
        placed = ((n, card_view(moment, card)) for n, card in enumerate(reversed(library), 1) if sees(card))
        players.append(replace(public, hand=tuple(known), library=tuple(placed)))
    stack = [stack_view(moment, entity, f"s{n}") for n, entity in enumerate(moment.contents(Zone.STACK), 1)]
    view = View(
        viewer=viewer,
        turn=stage.turn,
        active=stage.active,
        step=stage.step.value,
        players=tuple(players),
        stack=tuple(reversed(stack)),
        effects=tuple(_effects(moment)),
        outcome=outcome,
    )
    face_down = [card for card in view.cards() if card.face_down] if viewer else ()
    return view.with_cards(looked_at(moment, viewer, card) for card in face_down) if face_down else view


def _exiled_view(moment: Moment, card: Entity, handle: str) -> CardView:
    """Its counters are public, such as the time counters of a suspended card."""
    return replace(card_view(moment, card, handle), counters=moment.world.counters.at(card, moment.time) or ())


def _public_players(moment: Moment) -> Iterator[PlayerView]:
    """What every viewer has in common, which is most of a view."""
    world, in_graveyards, in_exile, in_command = moment.world, count(1), count(1), command_handles(moment)
    for player in world.players:
        graveyard = moment.contents(Zone.GRAVEYARD, player)
        exiled = (card for card in moment.contents(Zone.EXILE) if world.identity[card].owner == player)
        commanding = (card for card in moment.contents(Zone.COMMAND) if world.identity[card].owner == player)
        yield PlayerView(
            seat=player,
            name=world.names[player],
            life=world.life.at(player, moment.time) or 0,
            poison=moment.counters(player).get("poison", 0),
            hand_size=len(moment.contents(Zone.HAND, player)),
            library_size=len(moment.contents(Zone.LIBRARY, player)),
            mana_pool=pool(moment, player),
            open_mana=open_mana(moment, player),
            battlefield=tuple(permanent_view(moment, permanent) for permanent in moment.permanents(player)),
            graveyard=tuple(card_view(moment, card, f"g{next(in_graveyards)}") for card in graveyard),
            exile=tuple(_exiled_view(moment, card, f"x{next(in_exile)}") for card in exiled),
            command=tuple(card_view(moment, card, in_command[card]) for card in commanding),
            counters=tuple(each for each in moment.counters(player).items() if each[0] != "poison")
            + commander_damage(moment, player),
            has_left=player in world.lost.all(moment.time),
        )


def _effects(moment: Moment) -> Iterator[str]:
    world = moment.world
    for entity, effect in sorted(world.effect.all(moment.time).items()):
        if effect.affected is None or any(permanent in moment.faces for permanent in effect.affected):
            yield f"{name_of(moment, effect.context.source)}: {effect_text(moment, entity)}"
    for entity, decree in sorted(world.decree.all(moment.time).items()):
        yield f"{name_of(moment, decree.context.source)}: {decree_text(moment, entity)}"
    for emblem, owner in sorted(world.emblem.all(moment.time).items()):
        yield f"{world.names[owner]}'s {name_of(moment, emblem)}: {card_text(moment.face(emblem))}"
    for permanent, words in sorted(world.named.all(moment.time).items()):
        yield f"{name_of(moment, permanent)}: the choice is {listed(word for _, word in words)}"
    for battle, protector in sorted(world.protector.all(moment.time).items()):
        if battle in moment.faces:
            yield f"{name_of(moment, battle)}: {world.names[protector]} protects it"
    for permanent, phased in sorted(world.phased_out.all(moment.time).items()):
        yield f"{world.names[phased.player]}'s {name_of(moment, permanent)} is phased out"
    if time_of_day := latest_deed(moment, "day", "night"):
        yield f"It is {time_of_day.deed}"
    if crowned := latest_deed(moment, "become the monarch"):
        yield f"{world.names[crowned.player]} is the monarch"
    for entity, shield in sorted(world.shield.all(moment.time).items()):
        yield f"{name_of(moment, shield.context.source)}: {shield_text(moment, entity, shield)}"
    for _, delayed in sorted(world.delayed.all(moment.time).items()):
        source = moment.face(delayed.context.source)
        yield f"{source.name}{'' if delayed.each_time else ', once'}: {ability_text(delayed.ability, source)}"


def effect_text(moment: Moment, entity: Entity, called: str | None = None) -> str:
    """What a continuous effect from a resolution does, and to what. `called` gives those objects other names."""
    effect = moment.world.effect.latest(entity).value
    changes = changes_of(effect.affect) or ["is unchanged"] * (not effect.affect.controlled_by)
    if effect.affect.controlled_by:
        changes.insert(0, f"is controlled by {name_of(moment, effect.controller)}")
    names = called or (
        selector(effect.affect.affect, "")
        if effect.affected is None
        else listed(name_of(moment, each) for each in effect.affected)
    )
    said = listed(verb(change, bare=effect.affected is None or len(effect.affected) > 1) for change in changes)
    context = replace(effect.context, controller=effect.controller)
    if effect.affected is None:
        return for_all_to_read(moment, f"{names} {said}{lasting(moment, entity)}", context)
    return names + for_all_to_read(moment, f"_ {said}{lasting(moment, entity)}", context)[1:]  # Names stay as they are.
