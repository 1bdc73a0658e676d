"""616: choosing among the replacement effects that apply to a change, and applying one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from simulator.language import replacements as r
from simulator.language.effects import May, Program, Sacrifice
from simulator.language.english import about
from simulator.language.english.events import replacement
from simulator.language.expressions import Ref
from simulator.language.node import mentions, walk
from simulator.language.vocabulary import HIDDEN_ZONES, Zone
from simulator.model.components import Context
from simulator.model.world import World
from simulator.protocol.answers import Chosen, Division
from simulator.protocol.decisions import Choose, Divide, Option, Share, Topic
from simulator.queries.evaluation import amount, matching
from simulator.queries.laws import cant_get_counters
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of, with_names
from simulator.rules.changes import Change, ChangeCounters, ChangeLife, DealDamage, Move, Replaceable
from simulator.rules.devouring import Devouring, meals_in
from simulator.rules.endings import end
from simulator.rules.events import Ask, Event, Next
from simulator.rules.move_choices import Copying, Entering
from simulator.rules.questions import yes_or_no
from simulator.rules.replacers import (
    Replacer,
    ShieldCounter,
    Umbra,
    applies,
    as_entered,
    is_futile,
    redirection_target,
    replacers,
)
from simulator.rules.replacing import replace_damage, replaced, stopped_by_a_counter
from simulator.rules.riders import Rider, with_rider
from simulator.temporal import Entity

if TYPE_CHECKING:
    from simulator.rules.interpreter import Frame
    from simulator.rules.proposing import Propose


def following(program: Program, context: Context, then: Next) -> Frame:
    from simulator.rules.interpreter import Frame  # Instructions propose changes, and a replacement may have some.

    return Frame(program, context, then)


class Replacing(Event, frozen=True):
    """616.1: apply one effect to one change of a proposal, then propose what results."""

    proposal: Propose
    index: int
    change: Replaceable
    spoken_for: frozenset[int] = frozenset()
    """The places of the damage for which a shield that stops all of it has been chosen to go first."""

    def choose_among(self, moment: Moment, found: list[Replacer]) -> Next:
        if not _order_matters(moment, found):
            # Tapping goes last, since counters or types may spare what enters from it (614.12).
            first = next((each for each in found if not isinstance(each.effect, r.EntersTapped)), found[0])
            return self.apply_when_agreed(moment, first)
        return Ask(self.question(moment, found), self)

    def question(self, moment: Moment, found: list[Replacer]) -> Choose:
        subject = self._subject()
        choices = (
            Option(str(number), name_of(moment, each.context.source), _describe(moment, each), each.context.source)
            for number, each in enumerate(found, start=1)
        )
        is_hidden = subject in moment.world.location and moment.world.location[subject].zone in HIDDEN_ZONES
        name = "the card" if is_hidden else name_of(moment, subject)
        if isinstance(self.change, DealDamage) and len(self.proposal.changes) > 1:
            name = _label(moment, self.change)
        return Choose(
            self._chooser(moment), Topic.REPLACEMENT, f"Which effect applies first to {name}?", tuple(choices)
        )

    def answered(self, world: World, answer: Chosen) -> Next:
        moment = present(world)
        return self.apply_when_agreed(moment, replacers(moment, self.change)[int(answer.values[0]) - 1])

    def instead(self, results: dict[int, list[Change]]) -> Propose:
        changes = (new for i, old in enumerate(self.proposal.changes) for new in results.get(i, [old]))
        return replace(self.proposal, changes=tuple(changes))

    def apply_when_agreed(self, moment: Moment, replacer: Replacer) -> Next:
        if not isinstance(self.change, DealDamage):
            return self.apply(moment, replacer)
        reached = self._reached_at_once(moment, replacer, self.change)
        others = tuple(Replacing(self.proposal, i, each) for i, each in reached.items() if i != self.index)
        return _Agreeing(self, replacer, others).run(moment.world) if others else self.apply(moment, replacer)

    def _reached_at_once(self, moment: Moment, replacer: Replacer, damage: DealDamage) -> dict[int, DealDamage]:
        """By its place in the proposal, the damage that one application of an effect takes hold of."""
        effect, limit = replacer.effect, replacer.remaining
        is_once, is_together = (effect.once, effect.together) if isinstance(effect, r.Prevent) else (False, False)
        is_contested = _redirects_all(replacer) and sum(map(_redirects_all, replacers(moment, damage))) > 1
        if limit is None and not (is_once or is_together or is_contested or isinstance(effect, ShieldCounter)):
            return {self.index: damage}
        stoppable = {
            index: other
            for index, other in enumerate(self.proposal.changes)
            if isinstance(other, DealDamage) and replacer.key not in other.applied and applies(moment, replacer, other)
            if index not in self.spoken_for
        }
        if is_contested:  # One choice serves for all that is dealt at once.
            return stoppable
        if is_once:  # 615.8
            return {i: each for i, each in stoppable.items() if each.source == damage.source}
        if limit is None:
            return {i: each for i, each in stoppable.items() if each.recipient == damage.recipient}
        return stoppable if sum(each.amount for each in stoppable.values()) > limit else {self.index: damage}

    def apply(self, moment: Moment, replacer: Replacer) -> Next:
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
            sacrifices = any(isinstance(node, Sacrifice) for node in walk(effect.as_enters))
            meals = meals_in(moment, self.proposal) if sacrifices else ()
            if len(meals) > 1 and replacer.key in (meal.key for meal in meals):
                return Devouring(self.proposal, meals)
            program = _without_barred_counters(moment, move, effect.as_enters)
            return following(program, replace(context, entry=(), since=moment.now + 1), Entering(self, move))
        originals = tuple(matching(moment, effect.may_enter_as_copy_of, context))
        prompt = f"Have {moment.world.identity[move.object].face.name} enter as a copy?"
        return Ask(yes_or_no(context.controller, prompt), Copying(self, move, originals, effect, context))

    def _apply_to_damage(self, moment: Moment, replacer: Replacer, damage: DealDamage) -> Next:
        limit, effect = replacer.remaining, replacer.effect
        stoppable = self._reached_at_once(moment, replacer, damage)
        if isinstance(effect, ShieldCounter):  # One counter goes for all that is dealt at once.
            results = {i: stopped_by_a_counter(moment, replacer, each) for i, each in stoppable.items()}
            results[self.index].append(ChangeCounters(damage.recipient, "shield", -1))
            return self.instead(results)
        if isinstance(effect, r.Prevent) and effect.once:  # 615.8
            end(moment.world, replacer.key[0])
            return self.shielded(moment, replacer, [(i, each, each.amount) for i, each in stoppable.items()])
        if isinstance(effect, r.Prevent) and effect.each_time and effect.prevent != "all":
            limit = max(amount(moment, effect.prevent, replace(replacer.context, that_much=damage.amount)), 0)
            return self.shielded(moment, replacer, [(self.index, damage, min(damage.amount, limit))])
        if limit is None or len(stoppable) == 1:
            taken = [(i, each, min(each.amount, limit or each.amount)) for i, each in stoppable.items()]
            return self.shielded(moment, replacer, taken)
        one_source = len({each.source for each in stoppable.values()}) == 1  # 615.7
        shares = [
            Share(each.recipient if one_source else each.source, _label(moment, each), each.amount)
            for each in stoppable.values()
        ]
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


class _Agreeing(Event, frozen=True):
    """616.1: before a shield takes hold of several damage events at once, each may have another effect go first."""

    replacing: Replacing
    shield: Replacer
    others: tuple[Replacing, ...]
    agreed: tuple[Replacing, ...] = ()

    def run(self, world: World) -> Next:
        moment = present(world)
        for number, other in enumerate(self.others):
            if _order_matters(moment, found := self._options(moment, other)):
                return Ask(other.question(moment, found), replace(self, others=self.others[number:]))
        return self.replacing.apply(moment, self.shield)

    def answered(self, world: World, answer: Chosen) -> Next:
        moment, other = present(world), self.others[0]
        first = self._options(moment, other)[int(answer.values[0]) - 1]
        if first.key == self.shield.key:
            return replace(self, others=self.others[1:], agreed=(*self.agreed, other))
        taken = {each.index for each in (self.replacing, *self.agreed) if self._stops_all(moment, each.change)}
        if not taken:
            return other.apply(moment, first)
        return replace(other, spoken_for=self.replacing.spoken_for | taken).apply_when_agreed(moment, first)

    def _stops_all(self, moment: Moment, damage: Replaceable) -> bool:
        effect = self.shield.effect
        if not (isinstance(effect, r.Prevent) and effect.prevent == "all" and isinstance(damage, DealDamage)):
            return False
        return not is_futile(moment, effect, damage, self.shield.context)

    def _options(self, moment: Moment, other: Replacing) -> list[Replacer]:
        """A redirection of all damage that was passed over for this one is not offered again."""
        rivals = replacers(moment, self.replacing.change) if _redirects_all(self.shield) else ()
        passed_over = {each.key for each in rivals if _redirects_all(each)} - {self.shield.key}
        return [each for each in replacers(moment, other.change) if each.key not in passed_over]


class _Shielding(Event, frozen=True):
    replacing: Replacing
    shield: Replacer
    stoppable: tuple[tuple[int, DealDamage], ...]

    def answered(self, world: World, answer: Division) -> Next:
        shares = [(i, damage, share) for (i, damage), share in zip(self.stoppable, answer.amounts, strict=True)]
        return self.replacing.shielded(present(world), self.shield, shares)


def _without_barred_counters(moment: Moment, move: Move, program: Program) -> Program:
    """702.136a, 614.17d: what can't enter with the counter on offer gets the alternative, such as riot's haste."""
    match program:
        case (May(may=(r.EntersWithCounters(kind),), else_=otherwise),) if otherwise:
            if cant_get_counters(as_entered(moment, move), move.object, kind):
                return otherwise
    return program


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


def _redirects_all(replacer: Replacer) -> bool:
    return isinstance(replacer.effect, r.Redirect) and replacer.remaining is None


def _label(moment: Moment, damage: DealDamage) -> str:
    return f"{name_of(moment, damage.source)}'s damage to {name_of(moment, damage.recipient)}"


def _describe(moment: Moment, replacer: Replacer) -> str:
    if isinstance(replacer.effect, ShieldCounter):
        return "Remove a shield counter from it instead."
    if isinstance(replacer.effect, r.Regeneration | Umbra):
        return "Destroy this Aura instead." if isinstance(replacer.effect, Umbra) else "Regenerate it."
    return with_names(moment, about(f"{replacement(replacer.effect)}.", moment.face(replacer.context.source)))
