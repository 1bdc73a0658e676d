"""The lines of the log that tell of cards changing zones."""

from collections import defaultdict
from collections.abc import Iterator

from simulator.language.english.words import counted, listed, with_article
from simulator.language.vocabulary import HIDDEN_ZONES, Cause, Zone
from simulator.model import records as r
from simulator.queries.zones import contents, knows
from simulator.temporal import Entity
from simulator.views.telling import Line, Teller

_OF_A_PLAYER = (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD)


def lines_of_moves(teller: Teller, moves: list[r.Moved]) -> Iterator[Line]:
    alike = defaultdict(list)
    for move in moves:
        alike[move.cause, move.origin, move.zone, move.player].append(move)
    for (_, _, _, player), group in alike.items():
        if text := _move(teller, group, teller.name(player)):
            yield text, player


def _move(teller: Teller, group: list[r.Moved], player: str) -> str | None:
    world, move, many = teller.world, group[0], len(group) > 1
    shown = [each for move in group if (each := _as_seen(teller, move))]
    if move.zone is Zone.LIBRARY:
        shown.sort(key=teller.name)  # The order in which they go there may be a secret (401.4).
    unseen = [counted(len(group) - len(shown), "card")] * (len(shown) < len(group))
    names = " and ".join([teller.names(shown), *unseen] if shown else unseen)
    whence = f" from {teller.name(world.identity[move.old].owner)}'s {move.origin}" * (move.origin in _OF_A_PLAYER)
    arrival = world.identity[move.new]
    is_, s = ("are", "") if many else ("is", "s")
    match move.cause, move.origin, move.zone:
        case (Cause.CAST | Cause.DEALT, _, _) | (Cause.RESOLVED, _, Zone.GRAVEYARD):
            return None
        case _, Zone.HAND, Zone.EXILE if arrival.face_down and arrival.moved_by == move.old:
            return f"{player} foretells {names}"
        case _, Zone.HAND | Zone.LIBRARY, Zone.BATTLEFIELD if arrival.face_down:
            return f"{player} puts {names}{whence} onto the battlefield face down"
        case Cause.DRAWN, _, _:
            return f"{player} draws {names}"
        case Cause.PLAYED, _, zone if zone is not Zone.BATTLEFIELD:
            return f"{player} plays {names}, which goes to {'exile' if zone is Zone.EXILE else f'the {zone}'} instead"
        case Cause.PLAYED, _, _:
            return f"{player} plays {names}{' tapped' * bool(world.tapped.at(move.new, teller.time))}"
        case Cause.CREATED, _, _:
            tokens = names if "Token" in names else f"{names} token{'s' * many}"
            return f"{player} creates {tokens if many else with_article(tokens)}"
        case Cause.DISCARDED | Cause.MILLED | Cause.SACRIFICED, _, _:
            does = {Cause.DISCARDED: "discards", Cause.MILLED: "mills", Cause.SACRIFICED: "sacrifices"}
            return f"{player} {does[move.cause]} {names}"
        case Cause.COUNTERED, _, _:
            return f"{names} {is_} countered"
        case _, Zone.BATTLEFIELD, Zone.GRAVEYARD:
            died = all("Creature" in teller.moment.face(each.old).types for each in group)
            return f"{player}'s {names} {f'die{s}' if died else f'{is_} put into the graveyard'}"
        case _, _, Zone.BATTLEFIELD:
            is_anothers = any(world.identity[each.new].owner != move.player for each in group)
            under = f" under {player}'s control" * is_anothers
            return f"{names} enter{s}{_manner_of_entering(teller, move)}{under}"
        case _, _, Zone.EXILE:
            return f"{names} {is_} exiled{whence}{' face down' * arrival.face_down}"
        case _, Zone.HAND, Zone.LIBRARY:
            return f"{player} puts {names} {_where_in_the_library(teller, group)} their library"
        case _, Zone.SIDEBOARD, Zone.HAND:
            return f"{player} puts {names} from outside the game into their hand"
        case _, Zone.LIBRARY | Zone.COMMAND, Zone.HAND:
            return f"{player} puts {names} into their hand"
    owner = teller.name(world.identity[move.new].owner)
    if move.zone is Zone.HAND:
        return f"{names} return{s} to {owner}'s hand"
    if move.zone is Zone.COMMAND:
        return f"{names} {is_} put into the command zone"
    where = _where_in_the_library(teller, group) if move.zone is Zone.LIBRARY else "into"
    return f"{names} {is_} put {where} {owner}'s {move.zone}"


def _where_in_the_library(teller: Teller, group: list[r.Moved]) -> str:
    world, card = teller.world, group[0].new
    library = contents(world, Zone.LIBRARY, world.identity[card].owner, teller.time)
    if card in library[: len(group)] and world.location.history(card)[0].value.position < 0:
        return "on the bottom of"
    return "on top of" if card in library[-len(group) :] else "into"


def _as_seen(teller: Teller, move: r.Moved) -> Entity | None:
    """The object, from before or after the move, that shows the viewer which card it is."""
    world, before, after = teller.world, teller.world.identity[move.old], teller.world.identity[move.new]
    was_in_sight = move.origin not in HIDDEN_ZONES and not before.face_down
    if after.face_down and move.origin is not Zone.STACK:
        is_own = teller.viewer == before.owner and not before.face_down
        return move.old if was_in_sight or (is_own and knows(world, teller.viewer, move.old, teller.time - 1)) else None
    if was_in_sight and move.origin and move.zone is not Zone.BATTLEFIELD:
        return move.old
    is_revealed = before.face_down and move.origin is not Zone.EXILE  # 708.9
    return move.new if is_revealed or knows(world, teller.viewer, move.new, teller.time) else None


def _manner_of_entering(teller: Teller, move: r.Moved) -> str:
    world = teller.world
    copy, attachment = world.copy_of.at(move.new, teller.time), world.attachment.at(move.new, teller.time)
    counters = [counted(count, f"{kind} counter") for kind, count in world.counters.at(move.new, teller.time) or ()]
    manner = (
        world.tapped.at(move.new, teller.time) and " tapped",
        copy and f" as a copy of {copy.name}",
        attachment and f" attached to {teller.name(attachment.host)}",
        counters and f" with {listed(counters)}",
    )
    return "".join(str(part) for part in manner if part)
