"""The game at one time, as the layers leave it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from simulator.language.card import Face
from simulator.language.vocabulary import Rule, Zone
from simulator.model.records import TurnBegan
from simulator.model.world import World
from simulator.queries.zones import contents
from simulator.temporal import FOREVER, Entity, TemporalMap, Time

V = TypeVar("V")


class Moment(ABC):
    """Asked about an object that has gone, it answers with last known information (113.7a, 608.2h).

    A moment of the present is good until the next write.
    """

    def __init__(self, world: World, time: Time | None) -> None:
        self.world = world
        self.time = time
        """None for the present."""
        self.controllers = dict(sorted(world.permanent.all(time).items()))
        identities, copies = world.identity.all(), world.copy_of.all(time)
        self.faces = {permanent: copies.get(permanent) or identities[permanent].face for permanent in self.controllers}
        """Each permanent's characteristics, oldest permanent first."""
        self.rules: dict[Entity, frozenset[Rule]] = {}
        self.read_beyond_the_board = False
        """Whether anything was asked that can change while the board does not."""
        self._derived: dict[object, Any] = {}

    @abstractmethod
    def earlier(self, time: Time) -> Moment: ...

    @abstractmethod
    def face_elsewhere(self, card: Entity) -> Face:
        """The characteristics of an object that is not a permanent."""

    def last_knowing(self, entity: Entity) -> Moment:
        """This moment, or the last one before an object left its zone."""
        if entity in self.faces or entity in self.world.players:
            return self
        left = self.world.location.latest(entity).end
        return self if left == FOREVER or (self.time is not None and left > self.time) else self.earlier(left - 1)

    def face(self, entity: Entity) -> Face:
        if (face := self.faces.get(entity)) is not None:
            return face
        moment = self.last_knowing(entity)
        return moment.faces.get(entity) or moment.face_elsewhere(entity)

    def controller(self, entity: Entity) -> Entity:
        """108.4a: a card with no controller counts as its owner's. A player counts as their own."""
        moment = self.last_knowing(entity)
        if entity in moment.controllers or entity in self.world.players:
            return moment.controllers.get(entity, entity)
        item = self.world.on_stack.get(entity, moment.time)
        return item.context.controller if item else self.world.identity[entity].owner

    def counters(self, entity: Entity) -> dict[str, int]:
        return dict(self.world.counters.get(entity, self.last_knowing(entity).time) or ())

    def host(self, entity: Entity) -> Entity | None:
        attachment = self.world.attachment.get(entity, self.last_knowing(entity).time)
        return attachment.host if attachment else None

    def has_rule(self, permanent: Entity, rule: Rule) -> bool:
        return rule in self.rules.get(permanent, ())

    def is_creature(self, entity: Entity) -> bool:
        """Whether it is a creature on the battlefield."""
        return entity in self.faces and "Creature" in self.faces[entity].types

    def permanents(self, player: Entity) -> list[Entity]:
        return [permanent for permanent, controller in self.controllers.items() if controller == player]

    def creatures(self, player: Entity) -> list[Entity]:
        return [permanent for permanent in self.permanents(player) if "Creature" in self.faces[permanent].types]

    def read(self, component: TemporalMap[V], entity: Entity) -> V | None:
        self.read_beyond_the_board = True
        return component.get(entity, self.last_knowing(entity).time)

    def contents(self, zone: Zone, holder: Entity | None = None) -> list[Entity]:
        self.read_beyond_the_board = True
        return contents(self.world, zone, holder, self.time)

    def this_turn(self, kind: type[V]) -> list[tuple[Time, V]]:
        """The records of one kind from the start of the turn up to this moment."""
        self.read_beyond_the_board = True
        until = FOREVER if self.time is None else self.time
        starts = (time for time, _ in self.world.records.newest_first(TurnBegan) if time <= until)
        return self.world.records.of(kind, next(starts, 0), until)

    def derived(self, derive: Callable[[Moment], V]) -> V:
        """An index of the finished board, worked out once. It may read faces, controllers and rules only."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        index: V = self._derived[derive]
        return index

    def supposing(self, faces: Mapping[Entity, Face], controllers: Mapping[Entity, Entity]) -> Moment:
        """A copy with some permanents added or changed, to try something out (613.8, 614.12)."""
        trial = object.__new__(type(self))
        trial.__dict__ = self.__dict__ | {
            "faces": {**self.faces, **faces},
            "controllers": {**self.controllers, **controllers},
            "_derived": {},
        }
        return trial
