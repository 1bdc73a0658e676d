"""Rules that look back."""

from simulator.language.members import PLAYED
from simulator.language.vocabulary import Keyword
from simulator.model.records import GameBegan, Moved, Performed, TurnBegan
from simulator.model.world import World
from simulator.queries.moment import Moment
from simulator.temporal import Entity, Time

_HASTE = Keyword.HASTE
PLAY_IN_VAIN = "play in vain"
"""The deed of playing a land that then stays where it was."""


def is_summoning_sick(moment: Moment, permanent: Entity) -> bool:
    """302.6: a creature not controlled continuously since its controller's most recent turn began."""
    face = moment.faces.get(permanent)
    if face is None or "Creature" not in face.types or _HASTE in face.abilities.keywords:  # 702.10b-c
        return False
    player = moment.controllers[permanent]
    return not controlled_throughout(moment, permanent, player, since=latest_turn_start(moment, player))


def latest_turn_start(moment: Moment, player: Entity) -> Time:
    """Or the start of the game, for a player who has had no turn."""
    for time, turn in moment.world.records.newest_first(TurnBegan):
        if turn.player == player and (moment.time is None or time <= moment.time):
            return time
    return moment.world.records.last_time(GameBegan)


def controlled_throughout(moment: Moment, permanent: Entity, player: Entity, since: Time) -> bool:
    world = moment.world
    latest = world.permanent.latest(permanent)
    arrival = world.permanent.history(permanent)[0] if latest.previous else latest  # 702.26d: phasing in is none.
    if arrival.start > since:
        return False
    if not _control_effect_held(world, since):
        return True
    times = _when_control_could_change(moment, since, moment.now)
    return all(moment.earlier(time).controllers.get(permanent, player) == player for time in times)


def _control_effect_held(world: World, since: Time) -> bool:
    key = (_control_effect_held, since)
    if key not in world.until_board_changes:
        identities, gone = world.identity, [each.entity for each in world.permanent.ended_since(since)]
        faces = [face for each in (*world.permanent, *gone) if (face := identities[each].face).abilities.continuous]
        for store in (world.copy_of, world.turned):
            faces += [copy.value for copy in store.held_during(since, world.now)] if store.ever else ()
        lasting = world.effect.held_during(since, world.now) if world.effect.ever else []
        affects = [effect.value.affect for effect in lasting]
        affects += [affect for face in faces for affect in face.abilities.continuous]
        world.until_board_changes[key] = any(affect.controlled_by for affect in affects)
    return bool(world.until_board_changes[key])


def _when_control_could_change(moment: Moment, since: Time, until: Time) -> list[Time]:
    """Control comes from the layers, so checking both ends would miss control that was lost and regained."""
    world, times = moment.world, {since}
    for component in (world.permanent, world.attachment, world.effect, world.counters):
        for interval in component.changed_during(since, until):
            times.update(time for time in (interval.start, interval.end) if since < time <= until)
    if any(then.depends_on_more or then.read_whose_turn for then in map(moment.earlier, times)):
        times.update(time for time, _ in world.records.during(since, until))
    return sorted(times)


def lands_played_this_turn(moment: Moment, player: Entity) -> int:
    played = len([move for _, move in moment.this_turn(Moved) if move.cause is PLAYED and move.player == player])
    if moment.world.records.last_time(Performed) < 0:
        return played
    return played + sum(done.deed == PLAY_IN_VAIN and done.player == player for _, done in moment.this_turn(Performed))


def latest_deed(moment: Moment, *deeds: str) -> Performed | None:
    """Designations such as the monarch, or day and night, are whatever was last put on record."""
    moment.read_beyond_the_board = True
    if moment.world.records.last_time(Performed) < 0:
        return None
    done = moment.world.records.newest_first(Performed)
    return next((record for time, record in done if record.deed in deeds and time <= moment.now), None)


def has_done(moment: Moment, player: Entity, deed: str) -> bool:
    done = moment.world.records.of(Performed, 0, moment.now)
    return any(record.deed == deed and record.player == player for _, record in done)
