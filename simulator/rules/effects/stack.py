"""Countering, copying and casting during a resolution."""

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.card import Card
from simulator.language.expressions import Each, Fixed, OwnerOf
from simulator.language.laws import Deed
from simulator.language.node import Node
from simulator.language.shorthand import steps_of
from simulator.language.vocabulary import HIDDEN_ZONES, Cause, Zone
from simulator.model.components import Identity, StackItem
from simulator.model.records import AbilityCountered, BecameTarget, Performed
from simulator.model.world import World
from simulator.protocol.answers import Cast
from simulator.protocol.decisions import Choose, ChooseNumber, Option, Topic
from simulator.queries.announcements import LARGEST_X, legal_xs
from simulator.queries.castings import Casting, Grant, castings, possible_casts
from simulator.queries.costs import total_cost
from simulator.queries.evaluation import select
from simulator.queries.laws import forbidder
from simulator.queries.layers import present
from simulator.queries.modifications import as_a_copy
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options
from simulator.queries.wallet import WITH_MANA
from simulator.queries.zones import knows
from simulator.rules.casting import cast
from simulator.rules.changes import Move
from simulator.rules.effects.retargeting import Retargeting
from simulator.rules.events import Event, Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.making_mana import MakeMana
from simulator.rules.moving import place, put_on_stack, remove
from simulator.rules.outcomes import MOST_OBJECTS, OVERGROWN
from simulator.rules.questions import card_options, entities, only_no, said_yes, the_entity, yes_or_no
from simulator.temporal import Entity


@perform.of(e.Counter)
def _counter(effect: e.Counter, world: World, frame: Frame) -> Next:
    """701.6a"""
    moment, context = present(world), frame.context
    on_stack = (entity for entity in frame.select(world, effect.counter) if entity in world.on_stack)
    countered = [entity for entity in on_stack if not forbidder(moment, Deed.COUNTER, context.controller, entity)]
    countered = [each for each in countered if not any(perk.uncounterable for perk in world.on_stack[each].perks)]
    for ability in [entity for entity in countered if entity not in world.identity]:
        world.records.add(AbilityCountered(ability))
        remove(world, ability)
    spells = tuple(spell for spell in countered if spell in world.identity)
    return frame.propose(
        (Move(spell, effect.to, Cause.COUNTERED, source=context.source) for spell in spells), moved=spells
    )


@perform.of(e.CopySpell)
def _copy(effect: e.CopySpell, world: World, frame: Frame) -> Next:
    """707.10. A spell that has left the stack is copied as it last was."""
    count, copies = frame.amount(world, effect.count), []
    if count > MOST_OBJECTS:
        return OVERGROWN
    originals = [each for each in select(present(world), effect.copy, frame.context) if each in world.on_stack.ever]
    if isinstance(effect.copy, Each):  # The ability that is resolving is not among "all other abilities".
        itself = (each for each, item in world.on_stack.items() if item.context.ability == frame.context.ability)
        originals = sorted({*originals} - {max(itself, default=None)})
        if (several := len(originals)) > 1 and not frame.replies:  # 405.3
            prompt = f"{frame.source_name(world)}: order the copies, first to resolve first"
            choices = options(present(world), originals)
            return frame.ask(Choose(frame.context.controller, Topic.OTHER, prompt, choices, several, several, True))
        originals = list(entities(frame.replies[0]))[::-1] if frame.replies else originals
    for player in frame.players(world, effect.who):
        copies += [
            (_copy_of_item(world, original, player, effect.except_), player)
            for original in originals
            for _ in range(count)
        ]
    then: Next = frame.next()
    for copy, player in reversed(copies):
        then = Retargeting(copy, player, _Copied(copy, then)) if effect.new_targets else _Copied(copy, then)
    return then


def _copy_of_item(world: World, original: Entity, player: Entity, exceptions: e.Affect | None) -> Entity:
    copy, item = world.spawn(), world.on_stack.latest(original).value
    context = replace(item.context, controller=player, spent="")
    if identity := world.identity.get(original):
        face, card = as_a_copy(identity.face, exceptions), _both_faces(identity, exceptions)
        world.identity.set(copy, Identity(face, player, physical=copy, token=True, card=card))
        context = replace(context, source=copy)
    put_on_stack(world, copy, StackItem(item.instructions, context, promised=item.promised))
    return copy


def _both_faces(spell: Identity, exceptions: e.Affect | None) -> Card | None:
    """707.10g"""
    card = spell.card
    if card and card.layout in ("transform", "modal_dfc") and spell.face.is_permanent and not spell.face_down:
        return replace(card, faces=tuple(as_a_copy(face, exceptions) for face in card.faces))
    return None


class _Copied(Event, frozen=True):
    copy: Entity
    then: Next

    def run(self, world: World) -> Next:
        context = world.on_stack[self.copy].context
        world.records.add(Performed("copy", context.controller, self.copy))
        for target in dict.fromkeys(sum(context.targets, ())):
            world.records.add(BecameTarget(target, self.copy))
        return self.then


@perform.of(e.CastNow)
def _cast_now(effect: e.CastNow, world: World, frame: Frame) -> Next:
    """608.2g. It asks whether, then which card, in which way and perhaps for X, and then again for what is left."""
    moment, replies = present(world), list(frame.replies)
    players, cards = frame.players(world, effect.who), frame.objects(world, effect.may_cast)
    if len(players) > 1 and effect.who == OwnerOf(effect.may_cast):  # Each casts only their own.
        theirs = ((player, [card for card in cards if world.identity[card].owner == player]) for player in players)
        return frame.next(tuple(replace(effect, who=Fixed((who,)), may_cast=Fixed(tuple(own))) for who, own in theirs))
    if effect.copies:
        copies = tuple(
            _copy_of_card(world, card, frame.context.controller) for card in cards for _ in range(effect.copies)
        )
        return frame.next((replace(effect, may_cast=Fixed(copies), copies=0), _Vanish(copies)))  # type: ignore[arg-type]
    grant = Grant(effect, frame.context)
    tried = ((card, _castings(moment, player, card, grant, frame)) for player in players[:1] for card in cards)
    ways = {card: found for card, found in tried if found}
    secret = _is_from_a_hidden_zone(effect, world, cards)
    if not (players and (ways or secret)):
        return frame.next()
    player, name = players[0], frame.source_name(world)
    if not replies:
        prompt = f"{name}: cast {name_of(moment, cards[0]) if len(cards) == 1 and not secret else 'a spell'}?"
        return frame.ask(replace((yes_or_no if ways else only_no)(player, prompt), private=secret))
    if not said_yes(replies.pop(0)):
        return frame.next()
    if not replies:
        return frame.ask(
            Choose(player, Topic.OTHER, f"{name}: choose what to cast", card_options(world, ways), private=secret)
        )
    card = the_entity(replies.pop(0))
    if len(ways[card]) > 1 and not replies:
        choices = tuple(Option(label, label) for label in ways[card])
        return frame.ask(Choose(player, Topic.OTHER, f"{name}: choose how to cast it", choices, private=secret))
    label = str(replies.pop(0).values[0]) if len(ways[card]) > 1 else next(iter(ways[card]))
    planned, others = ways[card][label], tuple(each for each in cards if each != card)
    with_the_others = frame.next((replace(effect, may_cast=Fixed(others)),) if others else ())
    then = frame.next() if effect.just_one else with_the_others
    once_made = _OnceManaIsMade(player, card, grant, label, then, with_the_others)
    if (short := _x_that_needs_more_mana(moment, planned, frame)) is not None:
        if not replies:  # 601.2b: X comes before the mana that is made for it.
            return frame.ask(_x_question(player, "a spell" if secret else planned.face.name, short))
        x = int(replies[0].values[0])
        planned, once_made = _with_x(planned, x), replace(once_made, x=x)
        if x < short:
            return once_made
    elif WITH_MANA not in planned.item.context.options:
        return cast(world, card, planned, then)
    # The mana is made before the cast, so that falling short leaves nothing to take back.
    return replace(_making_mana(moment, planned, once_made), from_hand_too=True)


class _OnceManaIsMade(Event, frozen=True):
    """A player who is still short of the X that they named chooses again. One who can pay for none has declined."""

    player: Entity
    card: Entity
    grant: Grant
    label: str
    then: Next
    otherwise: Frame
    x: int | None = None

    def run(self, world: World) -> Next:
        moment = present(world)
        planned = _castings(moment, self.player, self.card, self.grant, self.otherwise).get(self.label)
        if planned is None or WITH_MANA in planned.item.context.options:
            return self.otherwise
        if self.x is not None and self.x in _payable_xs(moment, planned):
            planned = _with_x(planned, self.x)
        return cast(world, self.card, planned, self.then)


def _x_question(player: Entity, name: str, short: int) -> ChooseNumber:
    dear = f"more than {short - 1}" if short else "any"
    prompt = f"Choose X for {name} ({dear} needs mana abilities that you then pick)"
    return ChooseNumber(player, Topic.X, prompt, 0, LARGEST_X)


def _x_that_needs_more_mana(moment: Moment, planned: Casting, frame: Frame) -> int | None:
    """The least X beyond automatic payment, if the player has mana abilities that it leaves to them."""
    if not planned.item.cost.pay.mana.xs or planned.item.xs is not None:
        return None
    is_short = WITH_MANA in planned.item.context.options
    short = 0 if is_short else max(_payable_xs(moment, planned), default=0) + 1
    could_help = short <= LARGEST_X and _making_mana(moment, _with_x(planned, short), frame).could_help(moment)
    return short if could_help else None


def _payable_xs(moment: Moment, planned: Casting) -> list[int]:
    return list(legal_xs(moment.supposing_cast(planned.face, planned.item.context), planned.item))


def _with_x(planned: Casting, x: int) -> Casting:
    return replace(planned, item=replace(planned.item, context=replace(planned.item.context, x=x), xs=(x,)))


def _making_mana(moment: Moment, planned: Casting, then: Next) -> MakeMana:
    cost = total_cost(moment, planned.item)
    return MakeMana(cost.pay.mana, planned.item.context, then, rest=steps_of(cost))


def _copy_of_card(world: World, card: Entity, player: Entity) -> Entity:
    """It waits in exile, where all can see it."""
    copy, identity = world.spawn(), world.identity[card]
    world.identity.set(copy, Identity(identity.face, player, physical=copy, token=True, card=identity.card))
    place(world, copy, Zone.EXILE, player)
    return copy


class _Vanish(Node, frozen=True):
    copies: tuple[Entity, ...]


@perform.of(_Vanish)
def _vanish(effect: _Vanish, world: World, frame: Frame) -> Next:
    """704.5e"""
    for copy in effect.copies:
        remove(world, copy)
    return frame.next()


def _is_from_a_hidden_zone(effect: e.CastNow, world: World, cards: list[Entity]) -> bool:
    in_hand = isinstance(effect.may_cast, Each) and effect.may_cast.each.zone in HIDDEN_ZONES
    return in_hand or any(not knows(world, None, card) for card in cards)


def _castings(moment: Moment, player: Entity, card: Entity, grant: Grant, frame: Frame) -> dict[str, Casting]:
    """By the face and options, and the source of a cost that is offered if there are several."""
    found = {}
    for each in possible_casts(moment, card):
        plans = castings(moment, player, each, grant)
        if isinstance(plans, str):
            plans = _given_more_mana(moment, player, each, grant, frame)
        for plan in plans:
            sources = [name_of(moment, offer.context.source) for offer in plan.leave] * (len(plans) > 1)
            found[" with ".join((plan.face.name, *each.options, *sources))] = plan
    return found


def _given_more_mana(moment: Moment, player: Entity, action: Cast, grant: Grant, frame: Frame) -> list[Casting]:
    """601.2g: those that lack only mana, where the player has mana abilities that automatic payment leaves to them."""
    plans = castings(moment, player, replace(action, options=(*action.options, WITH_MANA)), grant)
    if isinstance(plans, str):
        return []
    return [plan for plan in plans if _making_mana(moment, plan, frame).could_help(moment)]
