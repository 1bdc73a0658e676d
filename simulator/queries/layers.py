"""613: the characteristics of every permanent, as a pure function of the world at a time."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.card import Face
from simulator.language.effects import Affect
from simulator.language.expressions import Each
from simulator.model.components import Context
from simulator.model.world import World
from simulator.queries.evaluation import amount, holds, select
from simulator.queries.modifications import Layer, layers_of, modify
from simulator.queries.moment import Moment
from simulator.temporal import Entity, Time

_PAST_MOMENTS_KEPT = 64
_LAYERS = tuple(Layer)
_CAN_DEPEND = (Layer.CONTROL, Layer.TYPE, Layer.COLOUR, Layer.ABILITIES)


def present(world: World) -> "Projection":
    moment: Projection | None = world.until_board_changes.get(Projection) or world.until_any_change.get(Projection)
    if moment is None:
        moment = Projection(world, None)
        cache = world.until_any_change if moment.depends_on_more else world.until_board_changes
        cache[Projection] = moment
    return moment


def moment_at(world: World, time: Time | None) -> "Projection":
    if time is None or time >= world.now:
        return present(world)
    moment: Projection | None = world.of_the_past.get(time)
    if moment is None:
        if len(world.of_the_past) > _PAST_MOMENTS_KEPT:
            world.of_the_past.clear()
        moment = world.of_the_past[time] = Projection(world, time)
    return moment


class ContinuousEffect(Struct):
    """One effect, on its way through the layers."""

    timestamp: int
    affect: Affect
    source: Entity
    controller: Entity | None = None
    """None for a static ability, whose "you" is whoever controls its source."""
    affected: list[Entity] | None = None
    """Fixed on resolution (611.2c), or when a static ability first applies (613.6)."""


class Projection(Moment):
    def __init__(self, world: World, time: Time | None) -> None:
        super().__init__(world, time)
        self.applied: list[tuple[Layer, ContinuousEffect]] = []
        """Each effect that took part, in order."""
        by_layer = self._effects_by_layer()
        for layer in _LAYERS:
            if layer is Layer.DEFINED_SIZE:
                self._define_sizes()
            elif layer is Layer.SIZE:
                self._add_counters()
            if layer in by_layer:
                self._apply(layer, sorted(by_layer[layer], key=lambda effect: effect.timestamp))
                if layer is Layer.TEXT:
                    by_layer = self._effects_by_layer()  # Static abilities may read differently now.
        self.depends_on_more = self.read_beyond_the_board
        """Whether these characteristics can change while the board does not."""

    def earlier(self, time: Time) -> Moment:
        return moment_at(self.world, time)

    def face_elsewhere(self, card: Entity) -> Face:
        identity = self.world.identity[card]
        return self._with_defined_size(identity.face, Context(card, identity.owner))  # 604.3

    def _effects_by_layer(self) -> dict[Layer, list[ContinuousEffect]]:
        by_layer = defaultdict(list)
        for effect in self._effects():
            for layer in layers_of(effect.affect):
                by_layer[layer].append(effect)
        return by_layer

    def _effects(self) -> Iterator[ContinuousEffect]:
        for timestamp, lasting in self.world.effect.all(self.time).items():
            affected = [permanent for permanent in lasting.affected if permanent in self.faces]
            yield ContinuousEffect(timestamp, lasting.affect, lasting.source, lasting.controller, affected)
        for source, face in self.faces.items():
            for affect in face.abilities.continuous:
                attachment = self.world.attachment.get(source, self.time)  # 613.7e
                yield ContinuousEffect(attachment.timestamp if attachment else source, affect, source)

    def _apply(self, layer: Layer, waiting: list[ContinuousEffect]) -> None:
        while waiting:
            free = (index for index, effect in enumerate(waiting) if not self._depends(layer, effect, waiting))
            effect = waiting.pop(next(free, 0))  # 613.8b: in a loop, timestamps decide.
            effect.affected = _reach(self, effect)
            if effect.affected is not None:
                modify(self, layer, effect.affect, effect.affected, _context(self, effect))
                self.applied.append((layer, effect))

    def _depends(self, layer: Layer, effect: ContinuousEffect, waiting: list[ContinuousEffect]) -> bool:
        """613.8a, found by trying each of the other effects first."""
        if effect.controller is not None or layer not in _CAN_DEPEND:
            return False
        reads_abilities = isinstance(effect.affect.affect, Each) or effect.affect.while_
        for other in waiting:
            if other is effect or (layer is Layer.ABILITIES and not (reads_abilities or other.affect.loses)):
                continue
            trial = self.supposing({}, {})
            modify(trial, layer, other.affect, _reach(self, other) or [], _context(self, other))
            if (_reach(trial, effect), _context(trial, effect)) != (_reach(self, effect), _context(self, effect)):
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
                if permanent in self.faces and (size := re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind)):  # 122.1a
                    face = self.faces[permanent]
                    power, toughness = (face.power + int(size[1]) * count, face.toughness + int(size[2]) * count)
                    self.faces[permanent] = replace(face, power=power, toughness=toughness)


def _context(moment: Moment, effect: ContinuousEffect) -> Context:
    return Context(effect.source, effect.controller or moment.controllers[effect.source])


def _reach(moment: Moment, effect: ContinuousEffect) -> list[Entity] | None:
    """The permanents that an effect applies to, or None if a static ability is gone or switched off."""
    if effect.affected is not None:
        return effect.affected
    context = _context(moment, effect)
    if effect.affect not in moment.faces[effect.source].abilities.continuous:
        return None
    if not holds(moment, effect.affect.while_, context):
        return None
    return [entity for entity in select(moment, effect.affect.affect, context) if entity in moment.faces]
