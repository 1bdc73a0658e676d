"""Asking for the objects that a `some` stands for."""

from typing import Protocol

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.english import choice_text
from simulator.language.expressions import Ref, Some
from simulator.language.vocabulary import HIDDEN_ZONES, Zone
from simulator.model.components import Context
from simulator.model.records import Announced
from simulator.model.world import GAME, World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.choices import can_go, candidates, least_pick, shortfall
from simulator.queries.evaluation import amount, mana_value, select
from simulator.queries.laws import cant_get_counters, is_spared_a_sacrifice
from simulator.queries.layers import present
from simulator.queries.looking import may_look
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options
from simulator.queries.sparing import selections
from simulator.queries.zones import knows, zone_of
from simulator.rules.events import Ask, Event, Next
from simulator.rules.libraries import at_random, by_name
from simulator.rules.questions import card_options, entities
from simulator.temporal import Entity, Time

_TOPICS = {e.Sacrifice: Topic.SACRIFICE, e.DiscardCards: Topic.DISCARD}


class Picker(Protocol):
    def picked(self, world: World, chosen: tuple[Entity, ...]) -> Next: ...

    def needed_elsewhere(self, moment: Moment) -> set[Entity]:
        """What might also pay the mana of a cost."""

    def could_do_without(self, moment: Moment, chosen: list[Entity]) -> bool: ...


def choose(
    world: World, effect: e.Effect, some: Some, context: Context, then: Picker, taken: frozenset[Entity] = frozenset()
) -> Next:
    """101.4: each chooser in APNAP order."""
    selected = select(present(world), some.chosen_by, context)
    choosers = tuple(player for player in world.turn_order(world.stage[GAME].active) if player in selected)
    return _Choosing(effect, some, context, then, taken, choosers).run(world)


def announce(world: World, player: Entity, source: Entity, chosen: tuple[Entity, ...]) -> None:
    """101.4b: those who choose later know what was chosen before."""
    if chosen and all(each in world.players or knows(world, None, each) for each in chosen):
        names = ", ".join(name_of(present(world), each) for each in chosen)
        world.records.add(Announced(player, source, f"chooses {names}"))


class _Choosing(Event, frozen=True):
    effect: e.Effect
    some: Some
    context: Context
    then: Picker
    taken: frozenset[Entity]
    choosers: tuple[Entity, ...]
    earlier: tuple[Entity, ...] = ()
    """What the choosers before have picked."""
    own: tuple[Entity, ...] = ()
    one_by_one: bool = False

    def run(self, world: World) -> Next:
        if not self.choosers:
            return self.then.picked(world, self.earlier)
        moment, some, chooser = present(world), self.some, self.choosers[0]
        found = [
            each for each in candidates(moment, some, chooser, self.context) if each not in (*self.taken, *self.own)
        ]
        if some.mana_value_within is not None:
            left = some.mana_value_within - sum(mana_value(moment, each) for each in self.own)
            found = [each for each in found if mana_value(moment, each) <= left]
        if isinstance(self.effect, e.PutCounters) and self.context.paying:  # 614.17b
            found = [each for each in found if not cant_get_counters(moment, each, self.effect.put)]
        if isinstance(self.effect, e.Return) and not some.at_random:
            found = [each for each in found if can_go(moment, self.effect, each, chooser)]
        if isinstance(self.effect, e.Sacrifice) and is_spared_a_sacrifice(moment, chooser, self.context):
            return self._next_chooser(())
        least, most = self._sizes(moment, found)
        if some.mana_value_within is not None:  # One at a time, since each pick narrows the next.
            least, most = min(least, 1), min(most, 1)
        if some.at_random:
            return self._next_chooser(tuple(at_random(world, found, chooser, self.context.source)[:most]))
        scarce = self.then.needed_elsewhere(moment)
        one_by_one = least < len(found) and not scarce.isdisjoint(found)
        if one_by_one and least < most:  # If the mana can do without them all, no pick narrows the next.
            one_by_one = not self.then.could_do_without(moment, [*self.own, *found])
        if one_by_one:
            found = [each for each in found if self._leaves_enough(moment, each, found, scarce)]
            least, most = min(least, 1, len(found)), min(most, 1)
        hidden = self._is_among_hidden_cards(moment)
        in_hiding = any(each in world.identity and zone_of(world, each) in HIDDEN_ZONES for each in found)
        choices = card_options(world, by_name(world, found)) if in_hiding else options(moment, found)
        prompt = choice_text(self.effect, moment.face(self.context.source))
        topic = _TOPICS.get(type(self.effect), Topic.COST if self.context.paying else Topic.OTHER)
        return Ask(
            Choose(chooser, topic, prompt, choices, least, most, private=hidden), replace(self, one_by_one=one_by_one)
        )

    def answered(self, world: World, answer: Chosen) -> Next:
        more = self
        for picked in entities(answer):
            more = replace(more, own=(*more.own, more._drawn_for(world, picked)))
        moment, some = present(world), self.some
        is_one_of_several = self.one_by_one or some.mana_value_within is not None
        wants_more = shortfall(moment, some, list(more.own)) or (is_one_of_several and more._has_room(moment))
        if wants_more and answer.values:
            return more
        others_may_follow = len(self.choosers) > 1 or some.chosen_by is Ref.THE_ONE
        if others_may_follow and not self.context.paying:
            hidden = self._is_among_hidden_cards(moment)  # 101.4a
            told = tuple(each for each in more.own if not hidden or each in moment.faces)
            announce(world, self.choosers[0], self.context.source, told)
        return self._next_chooser(more.own)

    def _drawn_for(self, world: World, picked: Entity) -> Entity:
        """406.4: of face-down cards in exile that they can't look at, a player picks only the pile."""
        chooser = self.choosers[0]
        if not (pile := _pile_of(world, picked, chooser)):
            return picked
        found = candidates(present(world), self.some, chooser, self.context)
        left = [
            each for each in found if each not in (*self.taken, *self.own) and _pile_of(world, each, chooser) == pile
        ]
        return at_random(world, left, chooser, self.context.source)[0]

    def _has_room(self, moment: Moment) -> bool:
        most = self.some.count.at_most
        return most is None or len(self.own) < amount(moment, most, self._context())

    def _context(self) -> Context:
        return replace(self.context, the_one=self.choosers[0])

    def _sizes(self, moment: Moment, found: list[Entity]) -> tuple[int, int]:
        some, context, own = self.some, self._context(), list(self.own)
        least = amount(moment, some.count.at_least, context) - len(own)
        most = len(found) if some.count.at_most is None else amount(moment, some.count.at_most, context) - len(own)
        if shortfall(moment, some, own):
            any_to_spare = any(not shortfall(moment, some, own + [e for e in found if e != left]) for left in found)
            least = 1 if any_to_spare else len(found)
        return max(min(least, len(found)), 0), max(min(most, len(found)), 0)

    def _leaves_enough(self, moment: Moment, option: Entity, found: list[Entity], scarce: set[Entity]) -> bool:
        first = [*self.own, option]
        rest = sorted((each for each in found if each != option), key=scarce.__contains__)
        whole = least_pick(moment, self.some, first + rest, self._context()) or first
        if self.then.could_do_without(moment, list({*whole, *first})):
            return True
        if not (needed := scarce.intersection(whole).difference(first)):
            return False
        free = first + [each for each in rest if each not in scarce and each not in first]
        others = [each for each in rest if each in scarce]
        tries = selections(moment, self.choosers[0], [(self.some, others)], len(needed))
        wholes = (least_pick(moment, self.some, [*free, *each], self._context()) for each in tries)
        return any(each and self.then.could_do_without(moment, list({*each, *first})) for each in wholes)

    def _is_among_hidden_cards(self, moment: Moment) -> bool:
        """It goes by where the cards are, and never by which of them fit."""
        which, world = self.some.some, moment.world
        if which.pool is None:
            return not set(which.zones).isdisjoint(HIDDEN_ZONES)
        pool = select(moment, which.pool, self._context())
        return any(each in world.identity and each in world.location and not knows(world, None, each) for each in pool)

    def _next_chooser(self, picked: tuple[Entity, ...]) -> Next:
        return replace(self, choosers=self.choosers[1:], earlier=self.earlier + picked, own=(), one_by_one=False)


def _pile_of(world: World, card: Entity, viewer: Entity) -> tuple[Entity, Time] | None:
    """Whose it is and when it came, if it is face down in exile and the viewer can't look at it."""
    identity = world.identity.get(card)
    if not (identity and identity.face_down and zone_of(world, card) is Zone.EXILE):
        return None
    return None if may_look(present(world), viewer, card) else (identity.owner, world.location.latest(card).start)
