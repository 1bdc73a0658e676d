"""Moving objects from zone to zone, and making tokens."""

from collections.abc import Sequence

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.card import Card, Face
from simulator.language.expressions import Fixed, Ref, Selector
from simulator.language.node import mentions, walk
from simulator.language.other_faces import CLOAKED, FACE_DOWN, HIDDEN
from simulator.language.replacements import EntersWithCounters, More
from simulator.language.vocabulary import Cause, Duration, Zone
from simulator.model.components import Context, Counters, Identity, LastingEffect, Location
from simulator.model.records import Repositioned
from simulator.model.world import GAME, World
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.choices import can_go
from simulator.queries.combat import defenders
from simulator.queries.defending import defending_player, what_it_attacks
from simulator.queries.evaluation import as_named, fits, objects
from simulator.queries.laws import is_spared_a_sacrifice
from simulator.queries.layers import present
from simulator.queries.modifications import as_a_copy, varies_by_permanent, with_fixed_values
from simulator.queries.moment import Moment
from simulator.queries.naming import options
from simulator.queries.referents import closed
from simulator.queries.targeting import possible_hosts
from simulator.queries.zones import is_around, zone_of
from simulator.rules.changes import Move, destroy, sacrifice
from simulator.rules.events import Ask, Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.libraries import at_random, reveal_if_on_show
from simulator.rules.moving import sink
from simulator.rules.ordering import Mixed, in_order, orderer
from simulator.rules.outcomes import MOST_OBJECTS, OVERGROWN
from simulator.rules.proposing import Propose, in_turn_order
from simulator.rules.questions import the_entity
from simulator.rules.replacers import increased, standing_replacers
from simulator.temporal import Entity


def _move(frame: Frame, which: Selector | None, moves: list[Move]) -> Propose:
    moved, source = tuple(move.object for move in moves), frame.context.source
    those = frame.as_those(which, moved) if which else {}
    return frame.propose((replace(move, source=source) for move in moves), moved=moved, **those)


@perform.of(e.Destroy)
def _destroy(effect: e.Destroy, world: World, frame: Frame) -> Next:
    doomed = frame.permanents(world, effect.destroy)
    return _move(frame, effect.destroy, [destroy(each, can_regenerate=not effect.no_regeneration) for each in doomed])


@perform.of(e.Exile)
def _exile(effect: e.Exile, world: World, frame: Frame) -> Next:
    if effect.until_this_leaves and not is_around(world, frame.context.source):  # 610.3b
        return frame.next(moved=())
    move = Move(0, Zone.EXILE, Cause.EFFECT, counters=_counters(world, frame, effect.counters))
    move = replace(
        move,
        is_linked=not _is_granted(present(world), frame.context),
        until_source_leaves=effect.until_this_leaves,
        face_down=effect.face_down,
        face=HIDDEN if effect.face_down else None,
    )
    return _move(frame, effect.exile, [replace(move, object=each) for each in frame.objects(world, effect.exile)])


def _is_granted(moment: Moment, context: Context) -> bool:
    """607.2a: whether something else gave the ability to a permanent whose own text speaks of what it exiled."""
    source, ability = context.source, context.ability
    if source not in moment.world.permanent.ever or ability not in moment.face(source).abilities.expanded:
        return False
    own = moment.copiable(source).abilities.expanded
    return not mentions(own, ability) and mentions(own, Ref.EXILED_WITH_THIS)


def _counters(world: World, frame: Frame, counters: tuple[EntersWithCounters, ...]) -> Counters:
    return tuple((each.enters_with, frame.amount(world, each.count)) for each in counters)


@perform.of(e.Sacrifice)
def _sacrifice(effect: e.Sacrifice, world: World, frame: Frame) -> Next:
    """701.21a: a player can sacrifice only what they control."""
    controllers, players = present(world).controllers, frame.players(world, effect.who)
    players = [each for each in players if not is_spared_a_sacrifice(present(world), each, frame.context)]
    theirs = (each for each in frame.select(world, effect.sacrifice) if controllers.get(each) in players)
    return _move(frame, effect.sacrifice, list(map(sacrifice, theirs)))


@perform.of(e.Return)
def _return(effect: e.Return, world: World, frame: Frame) -> Next:
    cards = frame.objects(world, effect.return_)
    if effect.to is Zone.LIBRARY:
        return _put_into_library(effect, world, frame, cards)
    cards = [card for card in cards if zone_of(world, card) is not effect.to]
    if frame.context.entry is not None and effect.return_ is Ref.THIS and (not cards or effect.to is Zone.GRAVEYARD):
        return frame.next(entry=(*frame.context.entry, effect))  # 614.6: this takes the place of its entering.
    if effect.to is not Zone.BATTLEFIELD:
        return _move(frame, effect.return_, [Move(card, effect.to, Cause.EFFECT) for card in cards])
    if frame.context.seen and frame.context.chosen:
        frame, cards = _without_the_barred(effect, world, frame, cards)
    if effect.face_down:
        reveal_if_on_show(present(world), cards)
    if effect.face_down and len(cards) > 1 and zone_of(world, cards[0]) is Zone.LIBRARY:  # 701.40e
        one_by_one = tuple(replace(effect, return_=Fixed((card,))) for card in cards)
        return frame.next(one_by_one, **frame.as_those(effect.return_, cards))
    players = [] if effect.under == "owner" else frame.players(world, effect.under)
    controller = players[0] if len(players) == 1 else None
    counters = _counters(world, frame, effect.counters) + (((effect.with_counter, 1),) if effect.with_counter else ())
    hosts = frame.select(world, effect.attached_to) if effect.attached_to else [None]
    if effect.only_attached:
        cards = [card for card in cards if _could_be_on(world, card, hosts, frame.context.controller)]
    if not hosts:  # 303.4i, 301.5e
        hosts, cards = [None], [card for card in cards if "Equipment" in world.identity[card].face.subtypes]
    move = Move(
        0,
        Zone.BATTLEFIELD,
        Cause.EFFECT,
        controller,
        effect.tapped,
        counters,
        hosts[0],
        face_down=bool(effect.face_down),
    )
    if state := _what_it_is_said_to_be(effect, world, frame, cards):
        move, frame = replace(move, effect=state), replace(frame, program=(effect, *frame.program[2:]))
    faces = {card: _arrives_as(effect, world, card) for card in cards}
    moves = [
        replace(move, object=card, face=face) for card, face in faces.items() if face and face.is_permanent
    ]  # 304.4
    moves = list(in_turn_order(world, moves))
    return (
        _attacking(world, frame, effect.return_, moves, effect.toward)
        if effect.attacking
        else _move(frame, effect.return_, moves)
    )


def _without_the_barred(
    effect: e.Return, world: World, frame: Frame, cards: list[Entity]
) -> tuple[Frame, list[Entity]]:
    """A card that a player picked, but that can't enter, is among `the rest`.

    One that ended a revealing stays where it is, since there `the rest` are the cards before it (101.3).
    """
    moment, context = present(world), frame.context
    barred = {card for card in cards if card in context.seen and not can_go(moment, effect, card, context.controller)}
    chosen = tuple(each for each in context.chosen if each not in barred)
    if barred and any(isinstance(node, e.RevealUntil) for node in walk(context.ability)):
        context = replace(context, put_back=(*context.put_back, *sorted(barred)))
    return replace(frame, context=replace(context, chosen=chosen)), [card for card in cards if card not in barred]


def _could_be_on(world: World, card: Entity, hosts: Sequence[Entity | None], player: Entity) -> bool:
    return any(host in hosts for host in possible_hosts(present(world), card, world.identity[card].face, player))


def _what_it_is_said_to_be(effect: e.Return, world: World, frame: Frame, cards: list[Entity]) -> LastingEffect | None:
    """611.2e: the next instruction, if it gives the same cards their types, colours or size for good."""
    match frame.program[1:2]:
        case (e.Affect(which, until=Duration.FOREVER) as affect,) if (
            _only_says_what_it_is(affect) and not effect.attacking
        ):
            moment = present(world)
            if (which is Ref.THOSE and frame.as_those(effect.return_, cards)) or frame.objects(world, which) == cards:
                context = closed(moment, frame.context)
                return LastingEffect(with_fixed_values(moment, affect, context), (), context, context.controller)
    return None


def _only_says_what_it_is(affect: e.Affect) -> bool:
    changes_its_kind = affect.types or affect.adds_types or affect.subtypes or affect.adds_subtypes or affect.colours
    needs_more = affect.copies or affect.controlled_by or varies_by_permanent(affect)
    return bool((changes_its_kind or affect.base) and not needs_more)


def _arrives_as(effect: e.Return, world: World, entity: Entity) -> Face | None:
    card = world.identity[entity].card
    if effect.face_down:
        return CLOAKED if effect.face_down == "cloaked" else FACE_DOWN
    if effect.transformed:  # 712.14a
        return card.faces[1] if card and card.layout in ("transform", "modal_dfc") else None
    return card.front if card else world.identity[entity].face


def _attacking(world: World, frame: Frame, which: Selector | None, moves: list[Move], toward: Selector | None) -> Next:
    """508.4: its controller chooses what each attacks."""
    moment, stage = present(world), world.stage[GAME]
    in_combat = stage.step in ("combat", "attackers", "blockers", "first-strike", "damage", "combat-end")
    controllers = {move.controller or world.identity[move.object].owner for move in moves}
    able = defenders(moment, stage.active) if in_combat and stage.active in controllers else ()  # 506.3b
    if toward:
        named = as_named(moment, toward, frame.context)
        as_they_did = [what_it_attacks(moment, each) for each in named if each in world.identity]  # 702.49c
        able = tuple(each for each in able if defending_player(moment, each) in named or each in as_they_did)
    if len(able) > 1 and len(frame.replies) < len(moves):
        prompt = f"{frame.source_name(world)}: choose what the new attacker attacks"
        return frame.ask(Choose(stage.active, Topic.OTHER, prompt, options(moment, able)))
    attacked: list[Entity | None] = [the_entity(reply) for reply in frame.replies]
    attacked = attacked or [able[0] if able else None] * len(moves)
    return _move(frame, which, [replace(move, attacking=each) for move, each in zip(moves, attacked, strict=True)])


def _put_into_library(effect: e.Return, world: World, frame: Frame, cards: list[Entity]) -> Next:
    you = frame.context.controller
    ordered = (
        at_random(world, cards, you, frame.context.source)
        if effect.random_order
        else in_order(effect, world, frame, cards)
    )
    if isinstance(ordered, Ask):
        return ordered
    cards = ordered if effect.place < 0 else ordered[::-1]
    staying = [card for card in cards if zone_of(world, card) is Zone.LIBRARY]
    for card in staying:
        position = world.spawn() * (-1 if effect.place < 0 else 1)
        world.location.set(card, Location(Zone.LIBRARY, world.identity[card].owner, position))
        if effect.place > 1:
            sink(world, card, effect.place)
    if staying:
        world.records.add(Repositioned(orderer(effect, world, frame, staying[0]), len(staying), effect.place))
    moves = [Move(card, Zone.LIBRARY, Cause.EFFECT, place=effect.place) for card in cards if card not in staying]
    context = replace(frame.context, put_back=(*frame.context.put_back, *staying))
    proposal = _move(replace(frame, context=context), effect.return_, moves)
    orderers = tuple((card, None if effect.random_order else orderer(effect, world, frame, card)) for card in cards)
    return replace(proposal, then=Mixed(orderers, proposal.then)) if len(cards) > 1 else proposal


@perform.of(e.Create)
def _create(effect: e.Create, world: World, frame: Frame) -> Next:
    """111.2. A token starts out in no zone, so that it can enter as anything else does."""
    moment, kinds = present(world), [effect]
    while isinstance(also := next(iter(frame.program[1:]), None), e.Create) and also.at_once:
        frame = frame.next()
        kinds.append(also)
    wanted = [
        (kind, player, face, card, host, _how_many(world, player, _count_for(kind, world, frame, player)))
        for kind in kinds
        for player in frame.players(world, kind.who)
        for face, card in _token_faces(kind, world, frame)
        for host in (frame.permanents(world, kind.attached_to) if kind.attached_to else [None])
    ]
    if len(moment.faces) + sum(count for *_, count in wanted) > MOST_OBJECTS:
        return OVERGROWN
    moves = []
    for kind, player, face, card, host, count in wanted:
        for _ in range(count):
            token = world.spawn()
            world.identity.set(token, Identity(face, player, physical=token, token=True, card=card))
            move = Move(token, Zone.BATTLEFIELD, Cause.CREATED, player, kind.tapped, attached_to=host)
            moves.append(replace(move, face=face) if card else move)
    return _attacking(world, frame, None, moves, effect.toward) if effect.attacking else _move(frame, None, moves)


def _count_for(effect: e.Create, world: World, frame: Frame, player: Entity) -> int:
    return frame.amount_for(world, effect.count, effect.who, player)


def _token_faces(effect: e.Create, world: World, frame: Frame) -> list[tuple[Face, Card | None]]:
    """What each token shows, and both its faces if it has two."""
    moment, token = present(world), effect.create
    if isinstance(token, e.Copy):
        copies = (
            (as_a_copy(moment.copiable(each), token.except_), _both_faces(world, each, token))
            for each in objects(moment, token.copy_of, frame.context)
            if not (token.copy_of is Ref.ENCHANTED and _left_before_its_aura(moment, each, frame.context))
        )
        return [(face, card) for face, card in copies if face.is_permanent]  # 111.5
    if effect.size:
        token = replace(
            token, power=frame.amount(world, effect.size.power), toughness=frame.amount(world, effect.size.toughness)
        )
    return [(token, None)]


def _left_before_its_aura(moment: Moment, host: Entity, context: Context) -> bool:
    """608.2h: an Aura that has fallen off was last known to enchant nothing, unless it saw or made its host leave."""
    if context.source in moment.faces or host in context.followed:
        return False
    return host not in moment.last_knowing(context.source).faces


def _both_faces(world: World, original: Entity, copy: e.Copy) -> Card | None:
    """707.8a. An original that is face down, or a copy of something else, shows neither of its card's faces."""
    card = world.identity[original].card
    if card and card.layout in ("transform", "modal_dfc") and present(world).copiable(original) in card.faces:
        return replace(card, faces=tuple(as_a_copy(face, copy.except_) for face in card.faces))
    return None


def _how_many(world: World, player: Entity, count: int) -> int:
    """The player would always choose to add first and multiply afterwards (616.1)."""
    moment = present(world)
    found = ((each.effect, each.context) for each in standing_replacers(moment, More) if isinstance(each.effect, More))
    effects = [more for more, context in found if more.more == "tokens" and fits(moment, more.for_, player, context)]
    for more in sorted(effects, key=lambda more: more.times) if count else ():
        count = increased(more, count)
    return count
