"""The view of one object."""

from collections import Counter
from functools import lru_cache
from string import ascii_lowercase

from msgspec.structs import replace

from simulator.language.abilities import HexproofFrom, Keyworded, Landwalk, Protection, Ward
from simulator.language.card import Card, Face
from simulator.language.english import ability_text, about, card_text
from simulator.language.english.phrases import one
from simulator.language.mana import KINDS
from simulator.language.rooms import locked_doors
from simulator.language.subtypes import EVERY_CREATURE_TYPE
from simulator.language.vocabulary import Keyword, Zone
from simulator.protocol.views import CardView
from simulator.queries.history import is_summoning_sick
from simulator.queries.looking import may_look
from simulator.queries.mana_sources import kinds_made
from simulator.queries.moment import Moment
from simulator.queries.naming import item_text, name_of
from simulator.queries.statuses import blocks_against
from simulator.queries.untapping import is_held_by
from simulator.queries.zones import printed_face, zone_of
from simulator.temporal import Entity, Time


@lru_cache(maxsize=2048)
def face_view(face: Face) -> CardView:
    """A face that is no object in any game."""
    keywords = (
        each
        for each in face.abilities.written
        if isinstance(each, Keyword | Keyworded | Protection | HexproofFrom | Landwalk | Ward)
    )
    texts = (ability_text(keyword, face) for keyword in keywords)
    is_creature, made = "Creature" in face.types, kinds_made(face)
    return CardView(
        id=0,
        name=face.name,
        owner=0,
        controller=0,
        cost=str(face.cost or ""),
        mana_value=face.mana_value,
        colours="".join(colour.name for colour in face.colours),
        type_line=face.type_line,
        types=tuple(map(str, face.types)),
        subtypes=tuple(subtype for subtype in face.subtypes if subtype != EVERY_CREATURE_TYPE),
        every_creature_type=EVERY_CREATURE_TYPE in face.subtypes,
        manual=face.manual,
        text=card_text(face),
        keywords=tuple(dict.fromkeys(text[0].lower() + text[1:] for text in texts)),
        statics=tuple(ability_text(each, face) for each in (*face.abilities.continuous, *face.abilities.replacements)),
        power=face.power if is_creature else None,
        toughness=face.toughness if is_creature else None,
        produces="".join(kind for kind in KINDS if kind in made),
    )


@lru_cache(maxsize=512)
def whole_text(card: Card) -> str:
    """Of both faces, with a heading for each that the card doesn't show."""
    lines = []
    for face in card.front.doors or card.faces:
        lines += [_heading(face)] * (face is not card.front) + [card_text(face)]
    return "\n".join(filter(None, lines))


def looked_at(moment: Moment, viewer: Entity | None, view: CardView) -> CardView:
    """A face-down card with what it really is, if the viewer may look."""
    card = moment.world.identity[view.id].card if view.face_down else None
    if not (card and may_look(moment, viewer, view.id)):
        return view
    text = f"It is {_heading(card.front)}\n{whole_text(card)}"
    return replace(view, text=f"{view.text}\n{text}".strip(), faces=tuple(face.name for face in card.faces))


def _heading(face: Face) -> str:
    size = f"{face.power}/{face.toughness}" * ("Creature" in face.types)
    return " ".join(filter(None, (f"[{face.name}]", str(face.cost or ""), face.type_line, size)))


def card_view(moment: Moment, card: Entity, handle: str = "") -> CardView:
    identity, face_down = moment.world.identity[card], moment.is_face_down(card)
    two_faced = identity.card and len(identity.card.faces) > 1 and not face_down
    view = face_view(moment.face(card))
    if identity.card and two_faced and card not in moment.faces and card not in moment.world.on_stack.ever:
        view = replace(view, text=whole_text(identity.card))
    elif card in moment.faces and (doors := locked_doors(moment.faces[card])):
        texts = (f"Locked: {_heading(door)}\n{card_text(door)}" for door in doors)
        view = replace(view, text="\n".join((view.text, *texts)))
    return replace(
        view,
        faces=tuple(face.name for face in identity.card.faces) if identity.card and two_faced else (),
        face_down=face_down,
        id=card,
        owner=identity.owner,
        controller=moment.controller(card),
        handle=handle,
        token=identity.token,
        is_companion=identity.previous is None
        and not (identity.commander or identity.token)
        and zone_of(moment.world, card) is Zone.COMMAND,
    )


def permanent_view(moment: Moment, permanent: Entity) -> CardView:
    world, time = moment.world, moment.time
    face, printed = moment.faces[permanent], printed_face(world, permanent, time)
    attacking = world.attacking.at(permanent, time)
    return replace(
        card_view(moment, permanent, moment.derived_from_all(permanent_handles)[permanent]),
        modified=face
        != (replace(printed, power=face.power, toughness=face.toughness) if printed.abilities.defines else printed),
        tapped=bool(world.tapped.at(permanent, time)),
        summoning_sick=is_summoning_sick(moment, permanent),
        damage=world.damage.at(permanent, time) or 0,
        counters=world.counters.at(permanent, time) or (),
        restrictions=_restrictions(moment, permanent),
        attached_to=moment.host(permanent),
        attacking=attacking,
        blocked=attacking is not None and bool(blocks_against(moment, permanent)),
        blocking=world.blocking.at(permanent, time) or (),
    )


def stack_view(moment: Moment, entity: Entity, handle: str) -> CardView:
    item = moment.world.on_stack.at(entity, moment.time)
    assert item is not None
    player = item.context.controller
    if entity in moment.world.identity:
        view = card_view(moment, entity, handle)
    else:
        view = CardView(
            id=entity, name=name_of(moment, entity), owner=player, controller=player, handle=handle, type_line="Ability"
        )
    text, targets = item_text(moment, item), sum(item.context.targets, ()) if item.targets else ()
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
    rules = sorted(set(map(str, moment.rules.get(permanent, ()))))
    rules += (
        about(f"{rule.it} {one(rule.whom)}", moment.faces[permanent]).lower()
        for rule, _ in moment.combat_rules.get(permanent, ())
    )
    skips = moment.world.untap_skip.all(moment.time).values()
    is_held = any(is_held_by(moment, skip, permanent) for skip in skips)
    return (*rules, "misses its next untap") if is_held else tuple(rules)
