"""The mana that a player could make now without being asked anything."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from simulator.language.card import Face
from simulator.language.effects import AddMana
from simulator.language.expressions import Ref
from simulator.language.node import walk
from simulator.language.triggers import BecomesTapped
from simulator.queries.history import is_summoning_sick
from simulator.queries.moment import Moment
from simulator.temporal import Entity

# What it costs the player to use a source, against an untapped land's nothing.
_ANOTHER_USE = 1
_ITS_OWN_ABILITY = 5
_A_SIDE_EFFECT = 10
_GIVING_IT_UP = 100


class Yield(Struct, frozen=True):
    """One way to use a source."""

    ability: int
    """From 1, as in `Activate`."""
    kinds: str
    drawback: int
    taps: bool
    sacrifices: bool


class ManaSource(Struct, frozen=True):
    permanent: Entity
    yields: tuple[Yield, ...]


def mana_sources(moment: Moment, player: Entity) -> list[ManaSource]:
    tapped, usable = moment.world.tapped.all(moment.time), []
    for source in moment.derived(_sources_by_player)[player]:
        if source.permanent not in tapped and not is_summoning_sick(moment, source.permanent):
            usable.append(source)
        elif untapping := tuple(way for way in source.yields if not way.taps):
            usable.append(ManaSource(source.permanent, untapping))
    return usable


def pool(moment: Moment, player: Entity) -> str:
    return "".join(mana.kind for mana in moment.world.mana_pool.get(player, moment.time) or ())


def open_mana(moment: Moment, player: Entity) -> int:
    return len(pool(moment, player)) + sum(map(most_mana, mana_sources(moment, player)))


def most_mana(source: ManaSource) -> int:
    return max(len(way.kinds) for way in source.yields)


def used_reluctantly(source: ManaSource) -> ManaSource:
    """For the source of the ability that is being paid for: a land that animates itself wants to attack."""
    ways = (replace(way, drawback=way.drawback + _ITS_OWN_ABILITY) for way in source.yields)
    return ManaSource(source.permanent, tuple(ways))


def kinds_made(face: Face) -> set[str]:
    """Every kind of mana that a face's mana abilities can add."""
    nodes = (node for ability in face.abilities.activated if ability.is_mana_ability for node in walk(ability.do))
    return {kind for node in nodes if isinstance(node, AddMana) for kinds in node.add.alternatives for kind in kinds}


def _sources_by_player(moment: Moment) -> dict[Entity, list[ManaSource]]:
    sources: dict[Entity, list[ManaSource]] = {player: [] for player in moment.world.players}
    of_face: dict[int, tuple[Yield, ...]] = {}
    for permanent, face in moment.faces.items():
        if face.abilities.activated:
            if id(face) not in of_face:
                of_face[id(face)] = tuple(_yields(face))
            if yields := of_face[id(face)]:
                sources[moment.controllers[permanent]].append(ManaSource(permanent, yields))
    return sources


def _yields(face: Face) -> Iterator[Yield]:
    """Left to the player: a varying amount, and a cost of mana, life, counters, cards or other permanents."""
    stings = any(isinstance(ability.when, BecomesTapped) for ability in face.abilities.triggered)
    has_another_use = "Creature" in face.types or not all(a.is_mana_ability for a in face.abilities.activated)
    for number, ability in enumerate(face.abilities.activated, start=1):
        cost, first = ability.cost, ability.do[0] if ability.do else None
        if not (ability.is_mana_ability and isinstance(first, AddMana) and (cost.pay.tap or cost.sacrifice)):
            continue
        if cost.pay.mana.value or cost.life or cost.discard or cost.remove_counter or first.for_each:
            continue
        if cost.sacrifice not in (None, Ref.THIS) or ability.as_sorcery or ability.once_each_turn:
            continue
        drawback = (
            _ANOTHER_USE * has_another_use
            + _A_SIDE_EFFECT * (stings or len(ability.do) > 1)
            + _GIVING_IT_UP * bool(cost.sacrifice)
        )
        for kinds in first.add.alternatives:
            yield Yield(number, kinds, drawback, cost.pay.tap, bool(cost.sacrifice))
