"""The game at one time, as the layers leave it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.card import Face
from simulator.language.laws import CombatRule
from simulator.language.other_faces import FACE_DOWN
from simulator.language.vocabulary import Cause, Rule, Zone
from simulator.model.components import Context, Counters, Stage, Words
from simulator.model.records import StepBegan, TurnBegan
from simulator.model.world import GAME, World
from simulator.queries.settling import Settled
from simulator.queries.zones import contents, is_face_down, shown_face, unflipped_face
from simulator.temporal import Entity, TemporalMap, Time

V = TypeVar("V")
Indexes = dict[Callable[[Any], Any], Any]
"""What has been derived from the notable permanents. A cycle back to a moment would leave it to the collector."""


class Moment(Struct, eq=False):
    """Asked about an object that has gone, it answers with last known information (113.7a, 608.2h).

    A moment of the present is good until the next write.
    """

    world: World
    time: Time | None
    """None for the present."""
    made_at: Time = 0
    controllers: dict[Entity, Entity] = {}
    faces: dict[Entity, Face] = {}
    """Each permanent's characteristics, oldest permanent first."""
    notable: dict[Entity, Face] = {}
    """Those of them that are not plain, or that an effect has changed."""
    rules: dict[Entity, tuple[Rule, ...]] = {}
    combat_rules: dict[Entity, list[tuple[CombatRule, Context]]] = {}
    copied: dict[Entity, Face] = {}
    """What layer 1 made of the permanents that a continuous effect has copy something."""
    copied_face_down: dict[Entity, Face] = {}
    """What such an effect would make of a face-down permanent if it were turned face up (708.10)."""
    pervasive: bool = False
    """Whether an effect changes objects that are not permanents."""

    entering: Entity | None = None
    """614.12: an object that is taken to have entered. Effects apply to it, but nothing counts it yet."""
    named_on_entry: Words = ()
    counters_on_entry: Counters = ()
    casting: tuple[Face, Context] | None = None
    """In a trial, a card that is taken to be on the stack already."""
    _gone: Entity | None = None

    settled: Settled = Settled.NOTHING
    finished: bool = False
    depends_on_more: bool = False
    """Whether these characteristics can change while the board does not."""
    read_beyond_the_board: bool = False
    """Whether anything was asked that can change while the board does not."""
    read_whose_turn: bool = False
    """Whether the layers asked that. It is kept apart from the rest, since it changes so seldom."""
    matched: dict[object, list[Entity]] = {}
    """What filters have found that read only what is settled."""
    indexes: Indexes = {}
    _of_all: dict[object, Any] = {}

    def _read_the_board(self) -> None:
        """As it is before any layer."""
        world, time = self.world, self.time
        self.made_at, identities = world.now, world.identity
        controllers, faces, notable = self.controllers, self.faces, self.notable
        for each, controller in sorted(world.permanent.all(time).items()):
            identity = identities[each]
            controllers[each], faces[each] = controller, identity.face
            if not identity.face.is_plain or identity.face_down:
                notable[each] = identity.face
        if world.turned.ever or world.copy_of.ever or world.flipped.ever:
            changed = {**world.turned.all(time), **world.copy_of.all(time)}
            changed.update((each, shown_face(world, each, time)) for each in world.flipped.all(time))
            self.faces.update((each, face) for each, face in changed.items() if each in self.faces)
            self.take_note_of(changed)

    def take_note_of(self, changed: Container[Entity]) -> None:
        self.notable = {each: face for each, face in self.faces.items() if each in changed or each in self.notable}

    def derived(self, derive: Callable[[Moment], V]) -> V:
        """An index of the finished board, worked out once, and kept while plain permanents come and go.

        So it may read only the notable permanents, their controllers, what face-down ones copy, and emblems.
        """
        index: V | None = self.indexes.get(derive)
        if index is None:
            index = self.indexes[derive] = derive(self)
        return index

    def derived_from_all(self, derive: Callable[[Moment], V]) -> V:
        """Likewise, for an index that reads any permanent's face or controller."""
        index: V | None = self._of_all.get(derive)
        if index is None:
            index = self._of_all[derive] = derive(self)
        return index

    @abstractmethod
    def earlier(self, time: Time) -> Moment: ...

    @abstractmethod
    def types_on_arrival(self, time: Time, permanent: Entity, player: Entity) -> Moment:
        """A moment that has the types with which a permanent entered, for the layers themselves to ask about."""

    @abstractmethod
    def face_elsewhere(self, card: Entity) -> Face:
        """The characteristics of an object that is not a permanent."""

    @abstractmethod
    def changed_elsewhere(self, card: Entity, face: Face, controller: Entity) -> Face:
        """What such effects make of a face."""

    @abstractmethod
    def with_own_flash(self, face: Face, context: Context) -> Face:
        """A spell's face, with flash if it gives itself that now (113.6e)."""

    def last_knowing(self, entity: Entity) -> Moment:
        """This moment, or the last one before an object left its zone."""
        if entity in self.faces or entity in self.world.players:
            return self
        if entity in self.world.location or entity not in self.world.location.ever:
            return self  # It is still there, or is a token that is about to enter.
        left = self.world.location.latest(entity).end
        return self if self.time is not None and left > self.time else self.earlier(left - 1)

    def face(self, entity: Entity) -> Face:
        if (face := self.faces.get(entity)) is not None:
            return face
        if self.casting and self.casting[1].source == entity:
            return self.casting[0]
        if entity in self.world.location:
            return self.face_elsewhere(entity)
        moment = self.last_knowing(entity)
        return moment.faces.get(entity) or moment.face_elsewhere(entity)

    def controller(self, entity: Entity) -> Entity:
        """108.4a: a card with no controller counts as its owner's. A player counts as their own."""
        if entity in self.controllers:
            return self.controllers[entity]
        moment = self.last_knowing(entity)
        if entity in moment.controllers or entity in self.world.players:
            return moment.controllers.get(entity, entity)
        context = self.announced(entity)
        return context.controller if context else self.world.identity[entity].owner

    def announced(self, entity: Entity) -> Context | None:
        """The choices that were made for a spell or ability on the stack."""
        if self.casting and self.casting[1].source == entity:
            return self.casting[1]
        item = self.world.on_stack.at(entity, self.last_knowing(entity).time)
        return item.context if item else None

    def cast_as(self, entity: Entity) -> Context | None:
        """Likewise, or for a permanent those of the spell that it was (400.7d)."""
        identity = self.world.identity.get(entity)
        if identity and identity.cause is Cause.RESOLVED and identity.previous and entity in self.world.permanent.ever:
            entity = identity.previous
        if self.casting and self.casting[1].source == entity:
            return self.casting[1]
        return self.world.on_stack.latest(entity).value.context if entity in self.world.on_stack.ever else None

    def copiable(self, entity: Entity) -> Face:
        """707.2. What bestow or flipping makes of a permanent is not copied."""
        moment, card = self.last_knowing(entity), self.world.identity[entity].card
        face = moment.copied.get(entity) or unflipped_face(self.world, entity, moment.time)
        return card.front if card and "Aura" in face.subtypes and face.has("bestow") else face

    def counters(self, entity: Entity) -> dict[str, int]:
        if entity == self.entering:
            return dict(self.counters_on_entry)
        return dict(self.world.counters.at(entity, self.last_knowing(entity).time) or ())

    def host(self, entity: Entity) -> Entity | None:
        attachment = self.world.attachment.at(entity, self.last_knowing(entity).time)
        return attachment.host if attachment else None

    def is_there(self, entity: Entity) -> bool:
        """Whether it is a player in the game, or an object that has not left its zone."""
        if entity in self.faces or entity in self.world.in_the_game(self.time):
            return True
        self.read_beyond_the_board = True
        return self.world.location.at(entity, self.time) is not None

    def is_face_down(self, entity: Entity) -> bool:
        if self.casting and self.casting[1].source == entity:
            return self.casting[0].name == FACE_DOWN.name
        return is_face_down(self.world, entity, self.last_knowing(entity).time)

    def has_rule(self, permanent: Entity, rule: Rule) -> bool:
        return rule in self.rules.get(permanent, ())

    def is_creature(self, entity: Entity) -> bool:
        """Whether it is a creature on the battlefield."""
        return entity in self.faces and "Creature" in self.faces[entity].types

    def permanents(self, player: Entity) -> list[Entity]:
        return [permanent for permanent, controller in self.controllers.items() if controller == player]

    def creatures(self, player: Entity) -> list[Entity]:
        faces = self.faces
        return [each for each, whose in self.controllers.items() if whose == player and "Creature" in faces[each].types]

    def read(self, component: TemporalMap[V], entity: Entity) -> V | None:
        self.read_beyond_the_board = True
        return component.at(entity, self.last_knowing(entity).time)

    def contents(self, zone: Zone, holder: Entity | None = None) -> list[Entity]:
        self.read_beyond_the_board = True
        found = contents(self.world, zone, holder, self.time)
        return [each for each in found if each != self._gone] if self._gone and zone is not Zone.STACK else found

    @property
    def now(self) -> Time:
        return self.world.now if self.time is None else self.time

    @property
    def stage(self) -> Stage:
        """For any query whose answer depends on the step."""
        self.read_beyond_the_board = True
        self.world.records.kinds_read.add(StepBegan)
        stage = self.world.stage.at(GAME, self.time)
        assert stage
        return stage

    def turn_starts(self) -> Iterator[Time]:
        """Newest first."""
        self.read_beyond_the_board = True
        return (time for time, _ in self.world.records.newest_first(TurnBegan) if time <= self.now)

    def this_turn(self, kind: type[V]) -> list[tuple[Time, V]]:
        """The records of one kind from the start of the turn up to this moment."""
        records = self.world.records
        if self.time is None:
            self.read_beyond_the_board = True
            return records.of(kind, records.last_time(TurnBegan))
        return records.of(kind, next(self.turn_starts(), 0), self.time)

    def supposing(self, faces: Mapping[Entity, Face], controllers: Mapping[Entity, Entity]) -> Moment:
        """A copy with some permanents added or changed, to try something out (613.8, 614.12)."""
        faces_then, controllers_then = {**self.faces, **faces}, {**self.controllers, **controllers}
        trial = replace(self, faces=faces_then, controllers=controllers_then, matched={}, indexes={}, _of_all={})
        trial.take_note_of(faces)
        return trial

    def as_of(self, time: Time) -> Self:
        """For a moment of the present that held at that time too."""
        return replace(self, time=time)

    def supposing_cast(self, face: Face, context: Context) -> Moment:
        """A copy in which the context's source is a spell, to see whether it could be cast (601.3e)."""
        if self.pervasive:
            face = self.changed_elsewhere(context.source, face, context.controller)
        if face.abilities.own_flash:
            face = self.with_own_flash(face, context)
        return replace(self, casting=(face, context))

    def once_it_has_moved(self) -> Moment:
        """601.2a: a copy in which the card that is supposed to be cast no longer counts in the zone that it is in."""
        return replace(self, _gone=self.casting[1].source if self.casting else None)
