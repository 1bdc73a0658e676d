"""613: the characteristics of every permanent, as a pure function of the world at a time."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from operator import attrgetter
from typing import ClassVar, Self

from msgspec import Struct, field
from msgspec.structs import replace

import simulator.queries.amounts
import simulator.queries.conditions
import simulator.queries.filter_tests  # noqa: F401  Each registers how its nodes are evaluated.
from simulator.language.building import DEFINING
from simulator.language.card import Face
from simulator.language.effects import Affect
from simulator.language.expressions import Ref
from simulator.language.keywords import expand
from simulator.language.vocabulary import KEYWORD_COUNTERS, Keyword
from simulator.model.components import Context, Counters, LastingEffect, Words
from simulator.model.world import GAME, World
from simulator.queries import timestamps
from simulator.queries.dependency import could_depend
from simulator.queries.evaluation import amount, fits, holds, select
from simulator.queries.links import copy_effect_on
from simulator.queries.modifications import (
    Layer,
    grants_a_static,
    layers_of,
    modified_elsewhere,
    modify,
    works_from_the_graveyard,
)
from simulator.queries.moment import Indexes, Moment
from simulator.queries.settling import Settled
from simulator.queries.zones import shown_face
from simulator.temporal import Entity, Time

_PAST_MOMENTS_KEPT = 64
_ABILITIES, _DEFINED_SIZE, _SIZE = Layer.ABILITIES, Layer.DEFINED_SIZE, Layer.SIZE
_THIS = Ref.THIS
_REWORDING = (Layer.COPY, Layer.TEXT)
_IN_ORDER = attrgetter("affect.for_good", "timestamp")
_CAN_DEPEND = (Layer.CONTROL, Layer.TYPE, Layer.COLOUR, Layer.ABILITIES)
_SETTLED_BEFORE = {
    **dict.fromkeys(Layer, Settled.ABILITIES),
    **dict.fromkeys((Layer.COPY, Layer.CONTROL, Layer.TEXT), Settled.NOTHING),
    Layer.TYPE: Settled.NAMES,
    Layer.COLOUR: Settled.TYPES,
    Layer.ABILITIES: Settled.COLOURS,
}
_UP_TO_TYPES = {layer: _SETTLED_BEFORE[layer] for layer in (Layer.COPY, Layer.CONTROL, Layer.TEXT, Layer.TYPE)}
_ALL_SETTLED = Settled.ABILITIES


def present(world: World) -> "Projection":
    return (
        world.until_board_changes.get(Projection)
        or world.until_more_than_steps_change.get(Projection)
        or _new_present(world)
    )


def _new_present(world: World) -> "Projection":
    board, lasting = world.until_board_changes, world.until_more_than_steps_change
    for_this_player = (Projection, world.stage[GAME].active) if world.stage else None
    moment: Projection = board.get(for_this_player) or Projection.of(world, None)
    if moment.read_whose_turn and not moment.depends_on_more:
        board[for_this_player] = moment
    (lasting if moment.depends_on_more or moment.read_whose_turn else board)[Projection] = moment
    return moment


def keep_for_looking_back(moment: "Projection") -> None:
    """Before the board changes. A present that is older than this moment is also the moment before."""
    world = moment.world
    if moment.made_at < world.now and world.now - 1 not in world.of_the_past:
        _keep(moment.as_of(world.now - 1), world.now - 1)


def _keep(moment: "Projection", key: object) -> "Projection":
    kept = moment.world.of_the_past
    if len(kept) > _PAST_MOMENTS_KEPT:
        kept.clear()
    kept[key] = moment
    return moment


def moment_at(world: World, time: Time | None) -> "Projection":
    if time is None or time >= world.now:
        return present(world)
    moment: Projection | None = world.of_the_past.get(time)
    return moment or _keep(Projection.of(world, time), time)


class ContinuousEffect(Struct):
    """One effect, on its way through the layers."""

    timestamp: float
    affect: Affect
    source: Entity
    context: Context | None = None
    """None for a static ability, whose "you" is whoever controls its source."""
    affected: list[Entity] | None = None
    """Fixed on resolution (611.2c), or when a static ability first applies (613.6)."""


class Arrival(Struct, frozen=True):
    """An object that is taken to have entered already (614.12), or a permanent to show another face."""

    object: Entity
    face: Face
    controller: Entity
    named: Words = ()
    effect: LastingEffect | None = None
    """What it is said to be by the effect that brings it (611.2e)."""
    traits: tuple[Affect, ...] = ()
    counters: Counters = ()
    """These two are what the replacement effects applied so far have given it."""


class Projection(Moment):
    applied: list[tuple[Layer, ContinuousEffect]] = field(default_factory=list)
    """Each effect that took part, in order."""
    _arrival: Arrival | None = None
    _is_defining: bool = False
    _layers: ClassVar = _SETTLED_BEFORE

    @classmethod
    def of(cls, world: World, time: Time | None, entering: Arrival | None = None) -> Self:
        moment = cls(world, time)
        moment._read_the_board()
        moment._work_out(entering)
        return moment

    def _work_out(self, entering: Arrival | None) -> None:
        world, time = self.world, self.time
        if entering:
            if entering.object not in self.faces:
                self._arrival, self.entering, self.named_on_entry = entering, entering.object, entering.named
                self.counters_on_entry = entering.counters
            self.faces[entering.object], self.controllers[entering.object] = entering.face, entering.controller
            self.take_note_of((entering.object,))
        has_statics = [face for face in self.notable.values() if face.abilities.continuous or face.abilities.defines]
        is_supposed = entering or time is not None
        if has_statics or is_supposed or world.effect or world.emblem or world.haunting or world.counters:
            before = self.faces.copy()
            self._go_through_the_layers(list(self._effects()))
            self.take_note_of({each for each, face in self.faces.items() if face is not before[each]})
        self.indexes = {} if is_supposed else self._standing_indexes()
        self.depends_on_more, self.finished, self.settled = self.read_beyond_the_board, True, _ALL_SETTLED

    def _standing_indexes(self) -> Indexes:
        """Those of the last present, if all that they may read is the same."""
        kept = self.world.of_the_past
        controllers = [self.controllers[each] for each in self.notable]
        reads = (self.notable, controllers, sorted(self.world.emblem), self.copied_face_down)
        last: tuple[object, Indexes] | None = kept.get(Moment)
        if last is None or last[0] != reads:
            last = kept[Moment] = (reads, {})
        return last[1]

    def _go_through_the_layers(self, effects: list[ContinuousEffect]) -> None:
        by_layer, counted = _by_layer(effects), self.world.counters.all(self.time)
        for layer, settled in self._layers.items():
            self.settled = settled
            if layer is _DEFINED_SIZE:
                self._define_sizes()
            elif layer is _SIZE and counted:
                self._add_counters()
            elif layer is _ABILITIES and counted:
                for effect in self._keyword_counters():
                    by_layer[layer].append(effect)
            if layer in by_layer:
                self._apply(layer, sorted(by_layer[layer], key=_IN_ORDER))
                if layer in _REWORDING:  # Static abilities may read differently now.
                    effects = list(self._effects())
                    by_layer = _by_layer(effects)
                elif layer is _ABILITIES and (gained := self._gained(effects)):
                    by_layer = _by_layer(effects + gained)

    def earlier(self, time: Time) -> Moment:
        return moment_at(self.world, time)

    def types_on_arrival(self, time: Time, permanent: Entity, player: Entity) -> Moment:
        if time >= self.world.now:
            return _TypesOnly.of(self.world, time)
        key = (_TypesOnly, time)
        moment: Moment | None = self.world.of_the_past.get(key)
        return moment or _keep(_TypesOnly.of(self.world, time), key)

    def face_elsewhere(self, card: Entity) -> Face:
        identity = self.world.identity[card]
        face = self.changed_elsewhere(card, identity.face, self.controller(card)) if self.pervasive else identity.face
        if face.abilities.own_flash and (spell := self.announced(card)):
            face = self.with_own_flash(face, spell)
        if not face.abilities.defines or self._is_defining:
            return face
        self._is_defining = True  # A size may depend on the other cards of a zone, but never on their sizes.
        try:
            return self._with_defined_size(face, Context(card, identity.owner))  # 604.3
        finally:
            self._is_defining = False

    def with_own_flash(self, face: Face, context: Context) -> Face:
        spell = replace(self, casting=(face, context))  # The condition may ask about spells, this one among them.
        self.read_beyond_the_board = True
        if not any(holds(spell, way.if_, context) for way in face.abilities.own_flash):
            return face
        return replace(face, abilities=replace(face.abilities, written=(*face.abilities.written, Keyword.FLASH)))

    def changed_elsewhere(self, card: Entity, face: Face, controller: Entity) -> Face:
        for layer, effect in self.applied:
            if effect.affect.everywhere:
                trial, context = self.supposing({card: face}, {card: controller}), context_of(self, effect)
                if fits(trial, effect.affect.affect, card, context):
                    face = modified_elsewhere(self, layer, effect.affect, face, context)
        return face

    def _effects(self) -> Iterator[ContinuousEffect]:
        world = self.world
        for timestamp, lasting in world.effect.all(self.time).items():
            affected = None if lasting.affected is None else [each for each in lasting.affected if each in self.faces]
            context = replace(lasting.context, controller=lasting.controller)
            yield ContinuousEffect(timestamp, lasting.affect, context.source, context, affected)
        if new := self._arrival:
            if said := new.effect:
                yield ContinuousEffect(math.inf, said.affect, said.context.source, said.context, [new.object])
            for trait in new.traits:
                yield ContinuousEffect(math.inf, trait, new.object, Context(new.object, new.controller), [new.object])
        for emblem, owner in world.emblem.all(self.time).items():
            for affect in world.identity[emblem].face.abilities.continuous:
                yield ContinuousEffect(emblem, affect, emblem, Context(emblem, owner))
        for card, face in world.haunting.all(self.time).items():
            for affect in filter(works_from_the_graveyard, face.abilities.continuous):
                yield ContinuousEffect(card, affect, card, Context(card, world.identity[card].owner))
        for source, face in self.faces.items():
            for affect in face.abilities.continuous:
                is_first = affect.affect is _THIS and affect in DEFINING  # 613.3
                place = 0 if is_first else self._timestamp(source)
                yield ContinuousEffect(place, affect, source)

    def _timestamp(self, permanent: Entity) -> float:
        """613.7a: of its static abilities, which a copy effect may have given it later."""
        own = timestamps.of_a_permanent(self.world, permanent, self.time)
        return max(own, copy_effect_on(self.world, permanent, self.time) or 0) if permanent in self.copied else own

    def _gained(self, known: list[ContinuousEffect]) -> list[ContinuousEffect]:
        """The static abilities that layer 6 has just granted."""
        if not any(grants_a_static(effect.affect) for effect in known):
            return []
        had = Counter((effect.source, effect.affect) for effect in known if effect.context is None)
        has = Counter((source, affect) for source, face in self.faces.items() for affect in face.abilities.continuous)
        gained = (has - had).elements()
        return [ContinuousEffect(self._granted_at(source, affect, known), affect, source) for source, affect in gained]

    def _granted_at(self, permanent: Entity, static: Affect, known: list[ContinuousEffect]) -> float:
        """613.7a"""
        on_it = (effect for effect in known if permanent in (effect.affected or ()))
        grants = (effect for effect in on_it if any(static in expand(each) for each in effect.affect.gains))
        return max([self._timestamp(permanent), *(effect.timestamp for effect in grants)])

    def _keyword_counters(self) -> Iterator[ContinuousEffect]:
        """122.1b"""
        for permanent, counters in self.world.counters.all(self.time).items():
            for kind, _ in counters:
                if kind in KEYWORD_COUNTERS and permanent in self.faces:
                    timestamp = timestamps.of_counters(self.world, permanent, kind, self.time)
                    affect = Affect(Ref.THIS, gains=(KEYWORD_COUNTERS[kind],))
                    context = Context(permanent, self.controllers[permanent])
                    yield ContinuousEffect(timestamp, affect, permanent, context, [permanent])

    def _apply(self, layer: Layer, waiting: list[ContinuousEffect]) -> None:
        is_tangled = len(waiting) > 1 and layer in _CAN_DEPEND and _any_could_depend(layer, waiting)
        while waiting:
            effect = waiting.pop(self._first_free(layer, waiting) if is_tangled else 0)
            effect.affected = _reach(self, effect)
            if effect.affected is not None:
                modify(self, layer, effect.affect, effect.affected, context_of(self, effect))
                self.applied.append((layer, effect))
                self.pervasive |= effect.affect.everywhere

    def _first_free(self, layer: Layer, waiting: list[ContinuousEffect]) -> int:
        """613.8b: in a loop, timestamps decide."""
        return next((index for index, effect in enumerate(waiting) if not self._depends(layer, effect, waiting)), 0)

    def _depends(self, layer: Layer, effect: ContinuousEffect, waiting: list[ContinuousEffect]) -> bool:
        """613.8a, found by trying each of the other effects first."""
        if effect.affected is not None:
            return False
        before = None
        for other in waiting:
            if other is effect or not could_depend(layer, effect.affect, other.affect):
                continue
            before = before or (_reach(self, effect), context_of(self, effect))
            trial = self.supposing({}, {})
            modify(trial, layer, other.affect, _reach(self, other) or [], context_of(self, other))
            if (_reach(trial, effect), context_of(trial, effect)) != before:
                return True
        return False

    def _define_sizes(self) -> None:
        for permanent, face in self.faces.items():
            if face.abilities.defines:
                self.faces[permanent] = self._with_defined_size(face, Context(permanent, self.controllers[permanent]))

    def _with_defined_size(self, face: Face, context: Context) -> Face:
        for defines in face.abilities.defines:
            size = defines.size_is
            face = replace(
                face, power=amount(self, size.power, context), toughness=amount(self, size.toughness, context)
            )
        return face

    def _add_counters(self) -> None:
        for permanent, counters in self.world.counters.all(self.time).items():
            for kind, count in counters:
                if permanent in self.faces and (size := _size_counter(kind)):
                    face = self.faces[permanent]
                    power, toughness = (face.power + size[0] * count, face.toughness + size[1] * count)
                    self.faces[permanent] = replace(face, power=power, toughness=toughness)


class _TypesOnly(Projection):
    """It looks no further back, or else each projection would need those of all the earlier times."""

    _layers: ClassVar = _UP_TO_TYPES

    def types_on_arrival(self, time: Time, permanent: Entity, player: Entity) -> Moment:
        return self.supposing({permanent: shown_face(self.world, permanent, time)}, {permanent: player})


@cache
def _size_counter(kind: str) -> tuple[int, int] | None:
    """122.1a"""
    size = re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind)
    return (int(size[1]), int(size[2])) if size else None


def _any_could_depend(layer: Layer, effects: list[ContinuousEffect]) -> bool:
    affects, unfixed = {each.affect for each in effects}, {each.affect for each in effects if each.affected is None}
    return any(could_depend(layer, affect, other) for affect in unfixed for other in affects)


def _by_layer(effects: list[ContinuousEffect]) -> dict[Layer, list[ContinuousEffect]]:
    by_layer = defaultdict(list)
    for effect in effects:
        for layer in layers_of(effect.affect):
            by_layer[layer].append(effect)
    return by_layer


def context_of(moment: Moment, effect: ContinuousEffect) -> Context:
    return effect.context or Context(effect.source, moment.controllers[effect.source])


def _reach(moment: Moment, effect: ContinuousEffect) -> list[Entity] | None:
    """The permanents that an effect applies to, or None if a static ability is gone or switched off."""
    if effect.affected is not None:
        return effect.affected
    context = context_of(moment, effect)
    if effect.context is None and effect.affect not in moment.faces[effect.source].abilities.continuous:
        return None
    if not holds(moment, effect.affect.while_, context):
        return None
    found = [entity for entity in select(moment, effect.affect.affect, context) if entity in moment.faces]
    if (new := moment.entering) and new not in found and fits(moment, effect.affect.affect, new, context):
        found.append(new)
    return found
