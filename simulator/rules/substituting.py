"""616: choosing among the replacement effects that apply to a change, and applying one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.effects import Program
from simulator.language.english import about
from simulator.language.english.events import replacement
from simulator.language.expressions import Ref
from simulator.language.node import mentions
from simulator.language.vocabulary import HIDDEN_ZONES, Zone
from simulator.model.components import Context
from simulator.model.world import World
from simulator.protocol.answers import Chosen, Division
from simulator.protocol.decisions import Choose, Divide, Option, Share, Topic
from simulator.queries.evaluation import amount, matching
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, with_names
from simulator.rules.changes import Change, ChangeCounters, ChangeLife, DealDamage, Move, Replaceable
from simulator.rules.endings import end
from simulator.rules.events import Ask, Event, Next
from simulator.rules.move_choices import Copying, Entering
from simulator.rules.questions import yes_or_no
from simulator.rules.replacers import Replacer, ShieldCounter, Umbra, applies, is_futile, redirection_target, replacers
from simulator.rules.replacing import replace_damage, replaced, stopped_by_a_counter
from simulator.rules.riders import Rider, with_rider
from simulator.temporal import Entity

if TYPE_CHECKING:
    from simulator.rules.proposing import Propose


def following(program: Program, context: Context, then: Next) -> Next:
    from simulator.rules.interpreter import Frame  # Instructions propose changes, and a replacement may have some.

    return Frame(program, context, then)


class Replacing(Event, frozen=True):
    """616.1: apply one effect to one change of a proposal, then propose what results."""

    proposal: Propose
    index: int
    change: Replaceable

    def choose_among(self, moment: Moment, found: list[Replacer]) -> Next:
        if not _order_matters(moment, found):
            return self._apply(moment, found[0])
        subject = self._subject()
        choices = (
            Option(str(number), name_of(moment, each.context.source), _describe(moment, each), each.context.source)
            for number, each in enumerate(found, start=1)
        )
        is_hidden = subject in moment.world.location and moment.world.location[subject].zone in HIDDEN_ZONES
        prompt = f"Which effect applies first to {'the card' if is_hidden else name_of(moment, subject)}?"
        return Ask(Choose(self._chooser(moment), Topic.REPLACEMENT, prompt, tuple(choices)), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        moment = present(world)
        return self._apply(moment, replacers(moment, self.change)[int(answer.values[0]) - 1])

    def instead(self, results: dict[int, list[Change]]) -> Propose:
        changes = (new for i, old in enumerate(self.proposal.changes) for new in results.get(i, [old]))
        return replace(self.proposal, changes=tuple(changes))

    def _apply(self, moment: Moment, replacer: Replacer) -> Next:
        change, effect, context = self.change, replacer.effect, replacer.context
        if isinstance(change, DealDamage):
            return self._apply_to_damage(moment, replacer, change)
        if not (isinstance(change, Move) and isinstance(effect, r.EntersAsCopy | r.AsEnters)):
            proposal = self.instead({self.index: replaced(moment, replacer, change)})
            if isinstance(effect, r.GoesInstead) and effect.then:
                return replace(proposal, then=with_rider(proposal.then, Rider(replacer.key, effect.then, context)))
            return proposal
        move = replace(change, applied=(*change.applied, replacer.key))
        if isinstance(effect, r.AsEnters):
            return following(effect.as_enters, replace(context, entry=(), since=moment.now + 1), Entering(self, move))
        originals = tuple(matching(moment, effect.may_enter_as_copy_of, context))
        prompt = f"Have {moment.world.identity[move.object].face.name} enter as a copy?"
        return Ask(yes_or_no(context.controller, prompt), Copying(self, move, originals, effect, context))

    def _apply_to_damage(self, moment: Moment, replacer: Replacer, damage: DealDamage) -> Next:
        limit, effect = replacer.remaining, replacer.effect
        stoppable = {
            index: other
            for index, other in enumerate(self.proposal.changes)
            if isinstance(other, DealDamage) and replacer.key not in other.applied and applies(moment, replacer, other)
        }
        if isinstance(effect, ShieldCounter):  # One counter goes for all that is dealt at once.
            results = {i: stopped_by_a_counter(moment, replacer, each) for i, each in stoppable.items()}
            results[self.index].append(ChangeCounters(damage.recipient, "shield", -1))
            return self.instead(results)
        if isinstance(effect, r.Prevent) and effect.once:  # 615.8
            end(moment.world, replacer.key[0])
            return self.shielded(
                moment,
                replacer,
                [(i, each, each.amount) for i, each in stoppable.items() if each.source == damage.source],
            )
        if isinstance(effect, r.Prevent) and effect.each_time and effect.prevent != "all":
            limit = max(amount(moment, effect.prevent, replace(replacer.context, that_much=damage.amount)), 0)
            return self.shielded(moment, replacer, [(self.index, damage, min(damage.amount, limit))])
        if isinstance(effect, r.Prevent) and effect.together and limit is None:
            alike = [(i, each, each.amount) for i, each in stoppable.items() if each.recipient == damage.recipient]
            return self.shielded(moment, replacer, alike)
        if limit is None or len(stoppable) == 1 or sum(each.amount for each in stoppable.values()) <= limit:
            return self.shielded(moment, replacer, [(self.index, damage, min(damage.amount, limit or damage.amount))])
        one_source = len({each.source for each in stoppable.values()}) == 1  # 615.7
        shares = []
        for each in stoppable.values():
            label = f"{name_of(moment, each.source)}'s damage to {name_of(moment, each.recipient)}"
            shares.append(Share(each.recipient if one_source else each.source, label, each.amount))
        prompt = f"Which {limit} damage does {name_of(moment, replacer.context.source)} apply to?"
        decision = Divide(self._chooser(moment), Topic.SHIELD, prompt, limit, tuple(shares), capped=True)
        return Ask(decision, _Shielding(self, replacer, tuple(stoppable.items())))

    def shielded(self, moment: Moment, replacer: Replacer, shares: list[tuple[int, DealDamage, int]]) -> Propose:
        """615.5: the rest of a prevention effect follows the event."""
        effect, results = replacer.effect, {}
        for index, damage, share in shares:
            fails = isinstance(effect, r.Prevent) and is_futile(moment, effect, damage, replacer.context)
            results[index] = replace_damage(moment, replacer, damage, 0 if fails else share)
        proposal = self.instead(results)
        if not (isinstance(effect, r.Prevent) and effect.then):
            return proposal
        if effect.together and len({damage.recipient for _, damage, _ in shares}) == 1:
            shares = [(*shares[0][:2], sum(share for *_, share in shares))]
        for _, damage, share in shares:
            to_a_player = damage.recipient in moment.world.players
            context = replace(
                replacer.context,
                that_much=share,
                other_object=damage.source,
                that_object=None if to_a_player else damage.recipient,
                that_player=damage.recipient if to_a_player else None,
            )
            proposal = replace(proposal, then=with_rider(proposal.then, Rider(replacer.key, effect.then, context)))
        return proposal

    def _subject(self) -> Entity:
        match self.change:
            case DealDamage(_, entity) | Move(entity) | ChangeLife(entity) | ChangeCounters(entity):
                return entity

    def _chooser(self, moment: Moment) -> Entity:
        entering_under = self.change.controller if isinstance(self.change, Move) else None
        return entering_under or moment.controller(self._subject())


class _Shielding(Event, frozen=True):
    replacing: Replacing
    shield: Replacer
    stoppable: tuple[tuple[int, DealDamage], ...]

    def answered(self, world: World, answer: Division) -> Next:
        shares = [(i, damage, share) for (i, damage), share in zip(self.stoppable, answer.amounts, strict=True)]
        return self.replacing.shielded(present(world), self.shield, shares)


def _order_matters(moment: Moment, found: list[Replacer]) -> bool:
    def outcome(each: Replacer) -> object:
        match each.effect:
            case r.EntersTapped() | r.EntersWithCounters() | r.AsEnters():
                return "they all apply in the end"
            case r.ExileInstead() | r.GoesInstead(instead=Zone.EXILE, cause=None, then=()):
                return Zone.EXILE
            case r.Prevent("all", then=(), once=False) | r.Regeneration():
                return type(each.effect)
            case r.MultiplyDamage(times, plus) | r.More(times=times, plus=plus, halved=False):
                return min(times, 2), plus > 0, plus < 0
            case r.Redirect():
                return each.effect, redirection_target(moment, each.effect, each.context), each.remaining
            case Umbra() | ShieldCounter():
                return each.key
            case r.Prevent(then=then) | r.GoesInstead(then=then) if then:
                whose = each.context.source if mentions(then, Ref.THIS) else each.context.controller
                return each.effect, each.context.targets, each.remaining, whose
        return each.effect, each.context.targets, each.remaining

    return len(found) > 1 and len(set(map(outcome, found))) > 1


def _describe(moment: Moment, replacer: Replacer) -> str:
    if isinstance(replacer.effect, ShieldCounter):
        return "Remove a shield counter from it instead."
    if isinstance(replacer.effect, r.Regeneration | Umbra):
        return "Destroy this Aura instead." if isinstance(replacer.effect, Umbra) else "Regenerate it."
    return with_names(moment, about(f"{replacement(replacer.effect)}.", moment.face(replacer.context.source)))
