"""Who may look at what is face down."""

from simulator.language.vocabulary import Zone
from simulator.queries.moment import Moment
from simulator.queries.permissions import permissions
from simulator.queries.zones import knows, zone_of
from simulator.temporal import Entity


def may_look(moment: Moment, viewer: Entity | None, card: Entity) -> bool:
    """At a face-down object: its controller may (708.5). In exile, whoever saw it go there or may play it (406.3)."""
    world, identity = moment.world, moment.world.identity[card]
    if viewer is None or zone_of(world, card) is not Zone.EXILE:
        return viewer == moment.controller(card)
    before, arrived = identity.previous, world.location.history(card)[0].start
    if before and not world.identity[before].face_down and knows(world, viewer, before, arrived - 1):
        # Another player who knew a card in a hand can't tell that it is that card which has left.
        return viewer == identity.owner or zone_of(world, before) is not Zone.HAND
    return viewer in (world.known_to.at(card, moment.time) or ()) or any(
        each.decree for each in permissions(moment, card, viewer)
    )
