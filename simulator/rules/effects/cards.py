"""Hands and libraries."""

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.english.phrases import some_of
from simulator.language.english.words import counted
from simulator.language.expressions import AllOf, Each, Filter, Fixed, Ref, Top
from simulator.language.node import walk
from simulator.language.vocabulary import HIDDEN_ZONES, Cause, Zone
from simulator.model.components import Context, Location
from simulator.model.records import LookedAt, Performed, Scried, Shuffled
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.evaluation import matches
from simulator.queries.laws import cant_search
from simulator.queries.layers import present
from simulator.queries.naming import prompt_of
from simulator.queries.zones import contents, top_of_library, zone_of
from simulator.rules.changes import Move, discard
from simulator.rules.drawing import DrawCards
from simulator.rules.events import Event, Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.libraries import Shuffle, by_name, look_at, reveal
from simulator.rules.moving import rearrange
from simulator.rules.proposing import Propose
from simulator.rules.questions import card_options, choose_from_hand, entities, said_yes, yes_or_no
from simulator.temporal import Entity

_SEARCHING = "search their library"


@perform.of(e.Draw)
def _draw(effect: e.Draw, world: World, frame: Frame) -> Next:
    then: Next = frame.next()
    players = frame.players(world, effect.who)
    if isinstance(effect.who, AllOf):  # In "you and that player each draw", one player can be both.
        named = [player for part in effect.who.selectors for player in frame.players(world, part)]
        players = sorted(named, key=players.index)
    for player in reversed(players):
        then = DrawCards(player, frame.amount_for(world, effect.draw, effect.who, player), then)
    return then


@perform.of(e.Mill)
def _mill(effect: e.Mill, world: World, frame: Frame) -> Next:
    players = frame.players(world, effect.who)
    counts = {player: frame.amount_for(world, effect.mill, effect.who, player) for player in players}
    cards = (card for player, count in counts.items() for card in top_of_library(world, player, count))
    return frame.propose(Move(card, Zone.GRAVEYARD, Cause.MILLED, source=frame.context.source) for card in cards)


@perform.of(e.Discard)
def _discard(effect: e.Discard, world: World, frame: Frame) -> Next:
    counts = {
        player: frame.amount_for(world, effect.discard, effect.who, player)
        for player in frame.players(world, effect.who)
    }
    holders = [player for player, count in counts.items() if count and contents(world, Zone.HAND, player)]
    for player in holders[len(frame.replies) :]:
        prompt = f"{frame.source_name(world)}: discard {counted(counts[player], 'card')}"
        hand = contents(world, Zone.HAND, player)
        return frame.ask(choose_from_hand(world, player, Topic.DISCARD, prompt, hand, counts[player]))
    return frame.next((e.DiscardCards(Fixed(tuple(card for reply in frame.replies for card in entities(reply)))),))


@perform.of(e.DiscardCards)
def _discard_cards(effect: e.DiscardCards, world: World, frame: Frame) -> Next:
    cards = [card for card in frame.objects(world, effect.discard_cards) if zone_of(world, card) is Zone.HAND]
    # The cost of an ability is its payer's doing. One that is paid as something resolves (118.12) is caused by that.
    source = None if frame.context.paying and frame.context.ability else frame.context.source
    return frame.propose(replace(discard(card), source=source) for card in cards)


@perform.of(e.Look)
def _look(effect: e.Look, world: World, frame: Frame) -> Next:
    cards = frame.objects(world, effect.look_at)
    for player in frame.players(world, effect.who):
        look_at(world, player, cards)
    chosen = frame.context.chosen if effect.look_at is Ref.CHOSEN else ()
    return frame.next(seen=tuple(cards), chosen=chosen, put_back=())


@perform.of(e.Reveal)
def _reveal(effect: e.Reveal, world: World, frame: Frame) -> Next:
    cards = [card for card in frame.objects(world, effect.reveal) if zone_of(world, card) in HIDDEN_ZONES]
    for owner in dict.fromkeys(world.identity[card].owner for card in cards):
        reveal(world, owner, [card for card in cards if world.identity[card].owner == owner])
    if isinstance(effect.reveal, Each | Top):
        return frame.next(seen=tuple(cards), chosen=(), put_back=())
    return frame.next()


@perform.of(e.RevealUntil)
def _reveal_until(effect: e.RevealUntil, world: World, frame: Frame) -> Next:
    moment, seen, found = present(world), list[Entity](), list[Entity]()
    for player in frame.players(world, effect.who):
        library = contents(world, Zone.LIBRARY, player)[::-1]
        hit = next(
            (n for n, card in enumerate(library) if matches(moment, effect.reveal_until, card, frame.context)), None
        )
        cards = library if hit is None else library[: hit + 1]
        if not effect.exiling:
            reveal(world, player, cards)
        seen, found = seen + cards, found + cards[-1:] * (hit is not None)
    then = frame.next(seen=tuple(seen), chosen=tuple(found), put_back=())
    moves = tuple(Move(card, Zone.EXILE, Cause.EFFECT, source=frame.context.source) for card in seen)
    return Propose(moves, _NowInExile(then)) if effect.exiling else then


class _NowInExile(Event, frozen=True):
    frame: Frame

    def run(self, world: World) -> Next:
        context = self.frame.context
        seen, chosen = (
            tuple(world.successor.get(card) or card for card in cards) for cards in (context.seen, context.chosen)
        )
        return replace(self.frame, context=replace(context, seen=seen, chosen=chosen))


@perform.of(e.Find)
def _find(effect: e.Find, world: World, frame: Frame) -> Next:
    moment, replies = present(world), list(frame.replies)
    found = frame.context.chosen if effect.more else ()
    for player in frame.players(world, effect.who):
        holders = frame.players(world, effect.of) if effect.of else [player]
        context = replace(frame.context, the_one=frame.context.in_turn(effect.who, player))
        is_barred = cant_search(moment, player, holders, context)
        zones = [zone for zone in effect.zones if zone is not Zone.LIBRARY or not is_barred]
        cards = [
            card for holder in holders for zone in zones for card in contents(world, zone, holder) if card not in found
        ]
        fitting = [card for card in by_name(world, cards) if matches(moment, effect.find, card, context)]
        in_plain_sight = [card for card in fitting if zone_of(world, card) not in HIDDEN_ZONES]
        if effect.every:
            found += tuple(in_plain_sight)
            fitting = [card for card in fitting if card not in in_plain_sight]
        elif (
            len(zones) > 1
            and Zone.LIBRARY in zones
            and holders == [player]
            and not effect.all_zones
            and (in_plain_sight or Zone.HAND in zones or not _was_offered(effect, context))
        ):
            if not replies:
                return frame.ask(yes_or_no(player, f"{frame.source_name(world)}: search the library too?"))
            if not said_yes(replies.pop(0)):
                zones, fitting = [], [card for card in fitting if zone_of(world, card) is not Zone.LIBRARY]
        if not replies:
            if Zone.HAND in zones and holders != [player]:
                look_at(world, player, [card for card in cards if zone_of(world, card) is Zone.HAND])
            if Zone.LIBRARY in zones:
                if player in holders and not _is_still_searching(world, player, context):
                    world.records.add(Performed(_SEARCHING, player))
                library = (card for card in cards if zone_of(world, card) is Zone.LIBRARY)
                world.records.add(LookedAt(player, tuple(by_name(world, library)), searching=True))
            is_in_the_open = effect.all_zones or not (zones or Zone.HAND in effect.zones)
            evident = [card for card in fitting if card in in_plain_sight] if is_in_the_open else []
            return frame.ask(_search(effect, world, frame, player, fitting, evident))
        found += entities(replies.pop(0))
    return frame.next(chosen=found, seen=found if set(frame.context.seen) <= set(found) else frame.context.seen)


def _was_offered(effect: e.Find, context: Context) -> bool:
    """Who could have declined the whole search need not be asked about the only zone that may have the card."""
    return any(isinstance(node, e.May) and node.may[0] == effect for node in walk(context.ability))


def _is_still_searching(world: World, player: Entity, context: Context) -> bool:
    """701.23h: all that is looked for before a shuffle is one search."""
    since = context.since or world.now
    shuffles = (time for time, each in world.records.of(Shuffled, since) if each.player == player)
    deeds = world.records.of(Performed, max(shuffles, default=since))
    return any(deed == Performed(_SEARCHING, player) for _, deed in deeds)


def _search(
    effect: e.Find, world: World, frame: Frame, player: Entity, fitting: list[Entity], evident: list[Entity]
) -> Choose:
    """701.23b, 701.23d: a player need not find a card of a stated quality, unless all can see that it is there."""
    limits, the_one = effect.count, frame.context.in_turn(effect.who, player)
    most = len(fitting) if limits.at_most is None else frame.amount(world, limits.at_most, the_one)
    sure = fitting if effect.find == Filter.parse("card") else evident
    least = min(len(sure), frame.amount(world, limits.at_least, the_one))
    prompt = prompt_of(frame.source_name(world), f"search for {some_of(effect.find, limits)}")
    return Choose(player, Topic.SEARCH, prompt, card_options(world, fitting), least, most, private=True)


@perform.of(e.Shuffle)
def _shuffle(effect: e.Shuffle, world: World, frame: Frame) -> Next:
    then: Next = frame.next()
    searched = any(look.searching for _, look in world.records.of(LookedAt, frame.context.since or 0))
    for player in reversed(frame.players(world, effect.shuffle)) if searched or not effect.if_searched else ():
        then = Shuffle(player, then)
    return then


@perform.of(e.Scry, e.Surveil)
def _scry(effect: e.Scry | e.Surveil, world: World, frame: Frame) -> Next:
    """701.22a, 701.25a: first what leaves the top, and then the order of the rest."""
    scrying = isinstance(effect, e.Scry)
    players = frame.players(world, effect.who) if isinstance(effect, e.Scry) else [frame.context.controller]
    if len(players) != 1:
        return frame.next(tuple(replace(effect, who=Fixed((player,))) for player in players))
    player, name, deed = players[0], frame.source_name(world), "scry" if scrying else "surveil"
    count = frame.amount(world, effect.scry if isinstance(effect, e.Scry) else effect.surveil)
    if not (cards := top_of_library(world, player, count)):
        if count:  # 701.22d, 701.25d
            world.records.add(Performed(deed, player))
        return frame.next()
    if not frame.replies:
        look_at(world, player, cards)
        prompt = f"{name}: {deed} {len(cards)}. Choose what goes to the {'bottom' if scrying else 'graveyard'}"
        return frame.ask(Choose(player, Topic.SCRY, prompt, card_options(world, cards), 0, len(cards), scrying, True))
    leaving = entities(frame.replies[0])
    top = [card for card in cards if card not in leaving]
    if len(top) > 1:
        if len(frame.replies) == 1:
            prompt, choices = f"{name}: order the cards that stay, top first", card_options(world, top)
            return frame.ask(Choose(player, Topic.ORDER_CARDS, prompt, choices, len(top), len(top), True, True))
        rearrange(world, list(entities(frame.replies[1]))[::-1])
    for card in leaving if scrying else ():
        world.location.set(card, Location(Zone.LIBRARY, player, -world.spawn()))
    for card in cards if len(cards) > 1 else ():
        world.known_to.set(card, frozenset({player}))  # Others can't tell which went where.
    world.records.add(Scried(player, len(top), len(leaving), surveilling=not scrying))
    done = frame.next((e.Note(deed, Fixed((player,))),))  # 701.25d: only once the cards have moved.
    return done if scrying else Propose(tuple(Move(card, Zone.GRAVEYARD, Cause.EFFECT) for card in leaving), done)
