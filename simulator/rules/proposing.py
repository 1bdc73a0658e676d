"""The one way to change the game: propose, then prohibit or replace, then commit."""

from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.english import about
from simulator.language.english.events import replacement
from simulator.language.vocabulary import Zone
from simulator.model.world import World
from simulator.protocol.answers import Chosen, Division
from simulator.protocol.decisions import Choose, Divide, Option, Share, Topic
from simulator.queries.evaluation import matching
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, options
from simulator.queries.targeting import possible_hosts
from simulator.rules.changes import Change, DealDamage, Move
from simulator.rules.committing import commit, is_possible
from simulator.rules.events import Ask, Event, Next
from simulator.rules.questions import said_yes, the_entity, yes_or_no
from simulator.rules.replacing import Replacer, applies, redirection_target, replace_damage, replace_move, replacers
from simulator.temporal import Entity


class Propose(Event, frozen=True):
    changes: tuple[Change, ...]
    then: Next

    def run(self, world: World) -> Next:
        moment = present(world)
        changes = tuple([change for change in self.changes if is_possible(moment, change)])
        for index, change in enumerate(changes):
            if isinstance(change, Move | DealDamage) and (found := replacers(moment, change)):
                return _Replacing(Propose(changes, self.then), index, change).choose_among(moment, found)
            if isinstance(change, Move) and _is_a_loose_aura(world, change):
                return _Enchanting(_Replacing(Propose(changes, self.then), index, change), change)
        commit(moment, changes)
        return self.then


class _Replacing(Event, frozen=True):
    """616.1: apply one effect to one change of a proposal, then propose what results."""

    proposal: Propose
    index: int
    change: Move | DealDamage

    def choose_among(self, moment: Moment, found: list[Replacer]) -> Next:
        if not _order_matters(moment, found):
            return self._apply(moment, found[0])
        subject = self._subject()
        choices = (
            Option(str(number), name_of(moment, each.context.source), _describe(moment, each), each.context.source)
            for number, each in enumerate(found, start=1)
        )
        prompt = f"Which effect applies first to {name_of(moment, subject)}?"
        return Ask(Choose(self._chooser(moment), Topic.REPLACEMENT, prompt, tuple(choices)), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        moment = present(world)
        return self._apply(moment, replacers(moment, self.change)[int(answer.values[0]) - 1])

    def instead(self, results: dict[int, list[Change]]) -> Propose:
        changes = (new for i, old in enumerate(self.proposal.changes) for new in results.get(i, [old]))
        return replace(self.proposal, changes=tuple(changes))

    def _apply(self, moment: Moment, replacer: Replacer) -> Next:
        if isinstance(self.change, DealDamage):
            return self._apply_to_damage(moment, replacer, self.change)
        if isinstance(replacer.effect, r.EntersAsCopy):
            originals = tuple(matching(moment, replacer.effect.may_enter_as_copy_of, replacer.context))
            prompt = f"Have {moment.world.identity[self.change.object].face.name} enter as a copy?"
            move = replace(self.change, applied=(*self.change.applied, replacer.key))
            return Ask(yes_or_no(replacer.context.controller, prompt), _Copying(self, move, originals))
        return self.instead({self.index: replace_move(moment, replacer, self.change)})

    def _apply_to_damage(self, moment: Moment, replacer: Replacer, damage: DealDamage) -> Next:
        limit = replacer.remaining
        stoppable = {
            index: other
            for index, other in enumerate(self.proposal.changes)
            if isinstance(other, DealDamage) and replacer.key not in other.applied and applies(moment, replacer, other)
        }
        if limit is None or len(stoppable) == 1 or sum(each.amount for each in stoppable.values()) <= limit:
            share = min(damage.amount, limit or damage.amount)
            return self.instead({self.index: replace_damage(moment, replacer, damage, share)})
        one_source = len({each.source for each in stoppable.values()}) == 1  # 615.7
        shares = []
        for each in stoppable.values():
            label = f"{name_of(moment, each.source)}'s damage to {name_of(moment, each.recipient)}"
            shares.append(Share(each.recipient if one_source else each.source, label, each.amount))
        prompt = f"Which {limit} damage does {name_of(moment, replacer.context.source)} apply to?"
        decision = Divide(self._chooser(moment), Topic.SHIELD, prompt, limit, tuple(shares), capped=True)
        return Ask(decision, _Shielding(self, replacer, tuple(stoppable.items())))

    def _subject(self) -> Entity:
        return self.change.recipient if isinstance(self.change, DealDamage) else self.change.object

    def _chooser(self, moment: Moment) -> Entity:
        entering_under = self.change.controller if isinstance(self.change, Move) else None
        return entering_under or moment.controller(self._subject())


class _Shielding(Event, frozen=True):
    replacing: _Replacing
    shield: Replacer
    stoppable: tuple[tuple[int, DealDamage], ...]

    def answered(self, world: World, answer: Division) -> Next:
        moment, shares = present(world), zip(self.stoppable, answer.amounts, strict=True)
        return self.replacing.instead({i: replace_damage(moment, self.shield, d, share) for (i, d), share in shares})


class _Copying(Event, frozen=True):
    replacing: _Replacing
    move: Move
    originals: tuple[Entity, ...]
    agreed: bool = False

    def answered(self, world: World, answer: Chosen) -> Next:
        move = self.move
        if self.agreed:
            original = the_entity(answer)
            move = replace(move, copy_of=world.copy_of.get(original) or world.identity[original].face)  # 707.2
        elif said_yes(answer):
            player = move.controller or world.identity[move.object].owner
            decision = Choose(player, Topic.OTHER, "Choose what to copy", options(present(world), self.originals))
            return Ask(decision, replace(self, agreed=True))
        return self.replacing.instead({self.replacing.index: [move]})


class _Enchanting(Event, frozen=True):
    """303.4f, 303.4g: an Aura that was not cast enters on what its controller chooses, or not at all."""

    replacing: _Replacing
    move: Move

    def run(self, world: World) -> Next:
        moment, aura = present(world), world.identity[self.move.object]
        player = self.move.controller or aura.owner
        if not (hosts := possible_hosts(moment, self.move.object, player)):
            return self.replacing.instead({self.replacing.index: []})
        prompt = f"Choose what {aura.face.name} enchants"
        return Ask(Choose(player, Topic.OTHER, prompt, options(moment, hosts)), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        attached = replace(self.move, attached_to=the_entity(answer))
        return self.replacing.instead({self.replacing.index: [attached]})


def _is_a_loose_aura(world: World, move: Move) -> bool:
    entering = move.to is Zone.BATTLEFIELD and move.attached_to is None
    return entering and "Aura" in world.identity[move.object].face.subtypes


def _order_matters(moment: Moment, found: list[Replacer]) -> bool:
    def outcome(each: Replacer) -> object:
        match each.effect:
            case r.EntersTapped() | r.EntersWithCounters():
                return "they all apply in the end"
            case r.Prevent("all") | r.MultiplyDamage() | r.ExileInstead() | r.Regeneration():
                return type(each.effect)
            case r.Redirect():
                return each.effect, redirection_target(moment, each.effect, each.context), each.remaining
        return each.effect, each.context.targets, each.remaining

    return len(set(map(outcome, found))) > 1


def _describe(moment: Moment, replacer: Replacer) -> str:
    if isinstance(replacer.effect, r.Regeneration):
        return "Regenerate it."
    return about(f"{replacement(replacer.effect)}.", moment.face(replacer.context.source))
