"""The choices that are made about a move before it happens: what to copy or enchant, and where a commander goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.effects import Return
from simulator.language.expressions import Fixed, Ref
from simulator.language.members import BATTLEFIELD, COMMAND, GRAVEYARD
from simulator.language.node import substitute
from simulator.language.vocabulary import HIDDEN_ZONES, Cause, Zone
from simulator.model.components import Context
from simulator.model.records import Performed
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Topic
from simulator.queries.evaluation import amount, fits
from simulator.queries.history import PLAY_IN_VAIN
from simulator.queries.layers import present
from simulator.queries.modifications import as_a_copy, with_what_it_keeps
from simulator.queries.moment import Moment
from simulator.queries.naming import options
from simulator.queries.targeting import possible_hosts
from simulator.rules.changes import Change, Move
from simulator.rules.events import Ask, Event, Next, Resumption
from simulator.rules.questions import said_yes, the_entity, yes_or_no
from simulator.rules.replacers import arriving_face, as_entered
from simulator.rules.replacing import with_counters
from simulator.temporal import Entity

if TYPE_CHECKING:
    from simulator.rules.substituting import Replacing

_COMMANDER_ASKED = (0, 0)


class AboutAMove(Event, frozen=True):
    replacing: Replacing
    move: Move

    def instead(self, *moves: Move) -> Next:
        return self.replacing.instead({self.replacing.index: list(moves)})


class Entering(Resumption, frozen=True):
    replacing: Replacing
    move: Move

    def given(self, world: World, context: Context) -> Next:
        move = replace(self.move, named=self.move.named + context.words)
        for effect in context.entry or ():
            if isinstance(effect, r.EntersWithCounters):
                move = with_counters(move, effect.enters_with, amount(present(world), effect.count, context))
            elif isinstance(effect, r.EntersTapped):
                move = replace(move, tapped=True)
            elif isinstance(effect, Return):
                return self.replacing.instead({self.replacing.index: _in_place_of_entering(world, move, effect.to)})
            else:
                move = replace(move, afterwards=(*move.afterwards, effect))
        return self.replacing.instead({self.replacing.index: [move]})


def _in_place_of_entering(world: World, move: Move, zone: Zone) -> list[Change]:
    """305.2a: a land has been played, though it never arrives."""
    is_played = move.cause is Cause.PLAYED
    if move.object not in world.location or world.location[move.object].zone is not zone:
        cause = Cause.PLAYED if is_played else Cause.EFFECT
        return [Move(move.object, zone, cause, move.controller if is_played else None, source=move.object)]
    if is_played and move.controller:
        world.records.add(Performed(PLAY_IN_VAIN, move.controller, move.object))
    return []


class Copying(AboutAMove, frozen=True):
    originals: tuple[Entity, ...]
    effect: r.EntersAsCopy
    context: Context
    agreed: bool = False

    def answered(self, world: World, answer: Chosen) -> Next:
        move, moment = self.move, present(world)
        if self.agreed:
            move = self._as_a_copy_of(moment, the_entity(answer))
        elif said_yes(answer):
            player = move.controller or world.identity[move.object].owner
            decision = Choose(player, Topic.OTHER, "Choose what to copy", options(moment, self.originals))
            return Ask(decision, replace(self, agreed=True))
        return self.instead(move)

    def _as_a_copy_of(self, moment: Moment, original: Entity) -> Move:
        effect, entity, context = self.effect, self.move.object, self.context
        exceptions = effect.except_ and with_what_it_keeps(effect.except_, arriving_face(moment, self.move))
        face = as_a_copy(moment.copiable(original), exceptions)
        move = replace(self.move, copy_of=face, tapped=self.move.tapped or effect.tapped)
        move = replace(move, afterwards=move.afterwards + substitute(effect.then, Ref.THAT_OBJECT, Fixed((original,))))
        for each in effect.counters:  # 707.9f
            if fits(as_entered(moment, move), each.which, entity, context):
                move = with_counters(move, each.enters_with, amount(moment, each.count, context))
        return move


class _Enchanting(AboutAMove, frozen=True):
    """303.4f, 303.4g: an Aura that was not cast enters on what its controller chooses, or not at all."""

    def run(self, world: World) -> Next:
        moment = present(world)
        face, player = arriving_face(moment, self.move), self.move.controller or world.identity[self.move.object].owner
        if not (hosts := possible_hosts(moment, self.move.object, face, player)):
            is_a_spell = self.move.object in world.on_stack
            return self.instead(*[Move(self.move.object, GRAVEYARD, Cause.RULE)] * is_a_spell)
        return Ask(Choose(player, Topic.OTHER, f"Choose what {face.name} enchants", options(moment, hosts)), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        return self.instead(replace(self.move, attached_to=the_entity(answer)))


class _Recalling(AboutAMove, frozen=True):
    """903.9b"""

    def run(self, world: World) -> Next:
        identity = world.identity[self.move.object]
        return Ask(yes_or_no(identity.owner, "Put your commander into the command zone instead?"), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        move = replace(self.move, applied=(*self.move.applied, _COMMANDER_ASKED))
        return self.instead(replace(move, to=COMMAND, place=1) if said_yes(answer) else move)


def needs_a_choice(moment: Moment, move: Move) -> type[AboutAMove] | None:
    if move.to is BATTLEFIELD:
        return _Enchanting if move.attached_to is None and "Aura" in arriving_face(moment, move).subtypes else None
    is_commander = moment.world.identity[move.object].commander
    return _Recalling if is_commander and move.to in HIDDEN_ZONES and _COMMANDER_ASKED not in move.applied else None
