"""What the log calls things, at the time that it tells of."""

from collections import Counter
from collections.abc import Iterable

from simulator.language.english.words import listed
from simulator.model.world import World
from simulator.queries.layers import present
from simulator.queries.naming import name_of
from simulator.queries.zones import shown_face
from simulator.temporal import Entity, Time

Line = tuple[str, Entity | None]
"""Its text, and whose doing it was."""


class Teller:
    def __init__(self, world: World, viewer: Entity | None, time: Time) -> None:
        self.world, self.viewer, self.time = world, viewer, time
        self.moment = present(world)

    def name(self, entity: Entity) -> str:
        """A permanent goes by its name at the time. As it enters as a copy, that is still its own."""
        world = self.world
        if entity in world.players:
            return world.names[entity]
        if entity not in world.identity:
            return self.name(world.on_stack.latest(entity).value.context.source)
        if entity not in world.permanent.ever:
            return world.identity[entity].face.name
        stay = world.location.latest(entity)
        time = min(self.time, stay.end - 1)
        if time == stay.start > 0 and entity in world.copy_of.ever:
            return world.identity[entity].face.name
        if self._may_be_renamed(entity, time):
            return name_of(self.moment.earlier(time), entity)
        return shown_face(world, entity, time).name

    def _may_be_renamed(self, permanent: Entity, time: Time) -> bool:
        """If not, there is no need to work out the layers of that time."""
        world = self.world
        if world.effect.ever and any(
            each.affect.copied or each.affect.name for each in world.effect.all(time).values()
        ):
            return True
        return bool(world.attachment.ever) and any(
            each.host == permanent for each in world.attachment.all(time).values()
        )

    def names(self, entities: Iterable[Entity]) -> str:
        counts = Counter(map(self.name, entities))
        return listed(
            name if count == 1 else f"{count} {name}{'s' * name.endswith((' Token', ' creature', ' card'))}"
            for name, count in counts.items()
        )
