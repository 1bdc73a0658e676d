"""The view of one object."""

from collections import Counter
from functools import lru_cache
from string import ascii_lowercase

from msgspec.structs import replace

from simulator.language.abilities import Landwalk, Protection, Ward
from simulator.language.card import Face
from simulator.language.english import ability_text, card_text
from simulator.language.mana import KINDS
from simulator.language.vocabulary import Keyword
from simulator.protocol.views import CardView
from simulator.queries.combat import blocks_against
from simulator.queries.history import is_summoning_sick
from simulator.queries.mana_sources import kinds_made
from simulator.queries.moment import Moment
from simulator.queries.naming import item_text, name_of
from simulator.temporal import Entity, Time


@lru_cache(maxsize=2048)
def face_view(face: Face) -> CardView:
    """A face that is no object in any game."""
    keywords = (each for each in face.abilities.written if isinstance(each, Keyword | Protection | Landwalk | Ward))
    texts = (ability_text(keyword, face) for keyword in keywords)
    is_creature, made = "Creature" in face.types, kinds_made(face)
    return CardView(
        id=0,
        name=face.name,
        owner=0,
        controller=0,
        cost=str(face.cost or ""),
        mana_value=face.cost.value if face.cost else 0,
        colours="".join(colour.name for colour in face.colours),
        type_line=face.type_line,
        types=tuple(map(str, face.types)),
        subtypes=face.subtypes,
        text=card_text(face),
        keywords=tuple(dict.fromkeys(text[0].lower() + text[1:] for text in texts)),
        statics=tuple(ability_text(each, face) for each in (*face.abilities.continuous, *face.abilities.replacements)),
        power=face.power if is_creature else None,
        toughness=face.toughness if is_creature else None,
        produces="".join(kind for kind in KINDS if kind in made),
    )


def card_view(moment: Moment, card: Entity, handle: str = "") -> CardView:
    identity = moment.world.identity[card]
    return replace(
        face_view(moment.face(card)),
        id=card,
        owner=identity.owner,
        controller=moment.controller(card),
        handle=handle,
        token=identity.token,
    )


def permanent_view(moment: Moment, permanent: Entity) -> CardView:
    world, time = moment.world, moment.time
    face, printed = moment.faces[permanent], world.identity[permanent].face
    attacking = world.attacking.get(permanent, time)
    return replace(
        card_view(moment, permanent, moment.derived(permanent_handles)[permanent]),
        modified=face
        != (replace(printed, power=face.power, toughness=face.toughness) if printed.abilities.defines else printed),
        tapped=bool(world.tapped.get(permanent, time)),
        summoning_sick=is_summoning_sick(moment, permanent),
        damage=world.damage.get(permanent, time) or 0,
        counters=world.counters.get(permanent, time) or (),
        restrictions=_restrictions(moment, permanent),
        attached_to=moment.host(permanent),
        attacking=attacking,
        blocked=attacking is not None and bool(blocks_against(moment, permanent)),
        blocking=world.blocking.get(permanent, time) or (),
    )


def stack_view(moment: Moment, entity: Entity, handle: str) -> CardView:
    item = moment.world.on_stack.get(entity, moment.time)
    assert item is not None
    player = item.context.controller
    if entity in moment.world.identity:
        view = card_view(moment, entity, handle)
    else:
        view = CardView(
            id=entity, name=name_of(moment, entity), owner=player, controller=player, handle=handle, type_line="Ability"
        )
    text, targets = item_text(moment, item), sum(item.context.targets, ())
    return replace(view, text=text, targets=targets, x=item.context.x if "X" in view.cost or item.context.x else None)


def permanent_handles(moment: Moment) -> dict[Entity, str]:
    """`a3` is the third permanent to have entered under the first seat's control. It keeps that handle."""
    world = moment.world
    so_far: tuple[Time, Counter[Entity], dict[Entity, str]] | None = world.of_the_past.get(permanent_handles)
    since, entered, handles = so_far or (0, Counter[Entity](), dict[Entity, str]())
    for arrival in world.permanent.changed_during(since, world.now):
        if arrival.entity not in handles:
            entered[arrival.value] += 1
            handles[arrival.entity] = f"{ascii_lowercase[arrival.value - 1]}{entered[arrival.value]}"
    world.of_the_past[permanent_handles] = world.now, entered, handles  # So that each is counted once.
    return handles


def _restrictions(moment: Moment, permanent: Entity) -> tuple[str, ...]:
    rules = sorted(map(str, moment.rules.get(permanent, ())))
    skips = moment.world.untap_skip.all(moment.time).values()
    return (*rules, "misses its next untap") if any(skip.permanent == permanent for skip in skips) else tuple(rules)
