"""Tapping, attaching and turning permanents."""

from simulator.language import effects as e
from simulator.language import rooms
from simulator.language.english import card_text
from simulator.language.expressions import Fixed
from simulator.language.other_faces import FACE_DOWN
from simulator.language.vocabulary import Keyword
from simulator.model.records import Performed
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.zones import is_around, is_face_down, shown_face, unflipped_face
from simulator.rules.changes import SetAttachment, SetTapped
from simulator.rules.day_and_night import transform
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.moving import remove_from_combat
from simulator.rules.phasing import phase_out
from simulator.temporal import Entity


@perform.of(e.Tap, e.Untap)
def _tap(effect: e.Tap | e.Untap, world: World, frame: Frame) -> Next:
    which = effect.tap if isinstance(effect, e.Tap) else effect.untap
    permanents = frame.permanents(world, which)
    changes = (SetTapped(each, isinstance(effect, e.Tap), by_effect=True) for each in permanents)
    return frame.propose(changes, **frame.as_those(which, permanents))


@perform.of(e.Attach)
def _attach(effect: e.Attach, world: World, frame: Frame) -> Next:
    hosts = frame.select(world, effect.attach_to)[:1]
    return frame.propose(SetAttachment(each, host) for each in frame.permanents(world, effect.what) for host in hosts)


@perform.of(e.Unattach)
def _unattach(effect: e.Unattach, world: World, frame: Frame) -> Next:
    return frame.propose(SetAttachment(each, None) for each in frame.permanents(world, effect.unattach))


@perform.of(e.Transform)
def _transform(effect: e.Transform, world: World, frame: Frame) -> Next:
    moment, stack = present(world), world.on_stack
    began = world.on_stack.history(max(stack))[0].start if stack else world.now
    if frame.context.lasted:  # A delayed trigger counts from when it was created.
        began = frame.context.lasted[1]
    for permanent in frame.permanents(world, effect.transform):
        if permanent == frame.context.source and _is_told_to_flip(moment, permanent):
            if permanent not in world.flipped:  # 710.4
                world.flipped.set(permanent, True)
                world.records.add(Performed("flip", moment.controllers[permanent], permanent))
            continue
        face = moment.faces[permanent]
        already = (
            permanent == frame.context.source
            and permanent in world.turned
            and world.turned.latest(permanent).start > began
        )
        if not (already or face.has(Keyword.DAYBOUND) or face.has(Keyword.NIGHTBOUND)):  # 701.27f, 702.145b
            transform(world, permanent)
    return frame.next()


def _is_told_to_flip(moment: Moment, permanent: Entity) -> bool:
    """That is what `transform: this` means on a flip card, even if it has since become a copy of something else."""
    return bool(moment.copiable(permanent).flips_to or unflipped_face(moment.world, permanent).flips_to)


@perform.of(e.TurnFaceUp)
def _turn_face_up(effect: e.TurnFaceUp, world: World, frame: Frame) -> Next:
    for permanent in frame.permanents(world, effect.turn_face_up):
        card, player = world.identity[permanent].card, present(world).controllers[permanent]
        if card and card.front.is_permanent and is_face_down(world, permanent):  # 701.40g
            world.turned.set(permanent, card.front)
            if permanent in world.copy_of:
                world.copy_of.set(permanent, world.copy_of.history(permanent)[0].value)
            world.records.add(Performed("turn face up", player, permanent))
    return frame.next()


@perform.of(e.Unlock)
def _unlock(effect: e.Unlock, world: World, frame: Frame) -> Next:
    """709.5f, 709.5i"""
    permanents, player = frame.permanents(world, effect.unlock), frame.context.controller
    if len(permanents) != 1:
        return frame.next(tuple(e.Unlock(Fixed((each,))) for each in permanents))
    room, face = permanents[0], shown_face(world, permanents[0])
    doors = [door for door in rooms.locked_doors(face) if effect.door in (None, door.name)]
    if len(doors) > 1 and not frame.replies:
        choices = tuple(Option(door.name, door.name, card_text(door)) for door in doors)
        return frame.ask(Choose(player, Topic.OTHER, f"{frame.source_name(world)}: choose a door to unlock", choices))
    if doors:
        door = str(frame.replies[0].values[0]) if frame.replies else doors[0].name
        (world.copy_of if room in world.copy_of else world.turned).set(room, rooms.unlocked(face, door))
        for deed in [rooms.unlocking(door)] + [rooms.FULLY] * (len(rooms.locked_doors(face)) == 1):
            world.records.add(Performed(deed, player, room))
    return frame.next()


@perform.of(e.TurnFaceDown)
def _turn_face_down(effect: e.TurnFaceDown, world: World, frame: Frame) -> Next:
    """708.2b, 712.16"""
    controllers = present(world).controllers
    for permanent in frame.permanents(world, effect.turn_face_down):
        card = world.identity[permanent].card
        if not (is_face_down(world, permanent) or (card and card.layout in ("transform", "modal_dfc"))):
            world.turned.set(permanent, FACE_DOWN)
            if permanent in world.copy_of:
                world.copy_of.set(permanent, FACE_DOWN)
            world.records.add(Performed("turn face down", controllers[permanent], permanent))
    return frame.next()


@perform.of(e.PhaseOut)
def _phase_out(effect: e.PhaseOut, world: World, frame: Frame) -> Next:
    until = frame.context.source if effect.until_this_leaves else None
    if until is None or is_around(world, until):  # 610.4b
        phase_out(world, frame.permanents(world, effect.phase_out), until, taps=effect.tapped)
    return frame.next()


@perform.of(e.RemoveFromCombat)
def _remove_from_combat(effect: e.RemoveFromCombat, world: World, frame: Frame) -> Next:
    for permanent in frame.permanents(world, effect.remove_from_combat):
        remove_from_combat(world, permanent)
    return frame.next()
