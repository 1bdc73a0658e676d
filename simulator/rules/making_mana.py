"""605.3a: while a payment is asked for, activating the mana abilities that automatic payment leaves to the player."""

from msgspec.structs import replace

from simulator.language.abilities import Activated
from simulator.language.effects import AddMana, Delay, Discard, DiscardCards, Draw, Mill, Program, Sacrifice, Tap
from simulator.language.english import ability_text
from simulator.language.expressions import Ref, Top
from simulator.language.mana import ManaChoice, ManaCost
from simulator.language.node import walk
from simulator.language.shorthand import steps_of
from simulator.language.vocabulary import Zone
from simulator.model.components import Context
from simulator.model.world import World
from simulator.protocol.answers import Activate, Chosen
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.actions import activated_item, why_not
from simulator.queries.choices import Reserved, can_follow
from simulator.queries.costs import total_cost
from simulator.queries.given_up import exiles_from_a_graveyard
from simulator.queries.layers import present
from simulator.queries.mana_sources import ManaSource, Yield, mana_sources
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of
from simulator.queries.wallet import Wallet, wallet
from simulator.rules.events import Ask, Event, Next
from simulator.rules.paying import ActivateAtOnce
from simulator.rules.questions import the_entity
from simulator.temporal import Entity


class OpenCast(Event, frozen=True, kw_only=True):
    """The rest of a cast that can still be cancelled, which must have given no look at a library (733.1)."""

    draws: int = 0
    """121.8: what its mana abilities draw stays unseen, and is drawn here once the spell has been cast."""


class MakeMana(Event, frozen=True):
    """One ability at a time, until the player has enough or gives up. What they have made stays in their pool."""

    mana: ManaCost
    payer: Context
    then: Next
    to_be_tapped: frozenset[Entity] = frozenset()
    from_hand_too: bool = False
    """Only where the player has set out to pay, since being asked shows that they hold such a card."""
    rest: Program = ()
    """The other parts of the cost, which may exile a card that is given up for the mana (601.2g)."""
    source: Entity | None = None

    def is_short(self, moment: Moment) -> bool:
        return not self._wallet(moment).can_pay(self.mana)

    def could_help(self, moment: Moment) -> bool:
        if moment.world.payer == 1 and not self.from_hand_too:  # Games of that edition have no answer to it.
            return False
        return (self._lacks_sure_mana(moment) or self._lacks_cards(moment)) and bool(self._abilities(moment))

    def _lacks_sure_mana(self, moment: Moment) -> bool:
        """A player who needs a trigger's choice of mana gets to make it."""
        return not self._wallet(moment).without_picks().can_pay(self.mana)

    def _lacks_cards(self, moment: Moment) -> bool:
        exiles, used = filter(exiles_from_a_graveyard, self.rest if self.mana.value else ()), Reserved()
        return not all(can_follow(moment, step, self.payer, used, set()) for step in exiles)

    def _wallet(self, moment: Moment) -> Wallet:
        return wallet(moment, self.mana, self.payer, Reserved(tapped={*self.to_be_tapped}), [])

    def run(self, world: World) -> Next:
        moment = present(world)
        if not self.could_help(moment):
            return self.then
        choices = tuple(Option(each, name_of(moment, each)) for each in self._abilities(moment))
        prompt = f"Choose what to use for mana, to pay {self.mana}"
        return Ask(Choose(self.payer.controller, Topic.COST, prompt, choices, 0, 1, private=self.from_hand_too), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        if not answer.values:
            return self.then
        moment, player, source = present(world), self.payer.controller, self.source or the_entity(answer)
        abilities, face = self._abilities(moment)[source], moment.face(source)
        if self.source is None and len(abilities) > 1:
            choices = tuple(Option(str(n), ability_text(each, face)) for n, each in enumerate(abilities, start=1))
            return Ask(Choose(player, Topic.COST, f"{face.name}: choose one", choices), replace(self, source=source))
        ability = abilities[int(answer.values[0]) - 1 if self.source else 0]
        then = self.then
        if isinstance(then, OpenCast):
            ability, draws = _apart_from_its_draw(ability)
            then = replace(then, draws=then.draws + draws)
        again = replace(self, then=then, source=None)
        return ActivateAtOnce(source, ability, player, again, as_if_tapped=self.to_be_tapped)

    def _abilities(self, moment: Moment) -> dict[Entity, list[Activated]]:
        player, found = self.payer.controller, dict[Entity, list[Activated]]()
        sources = [] if _a_bonus_needs_a_choice(moment) else mana_sources(moment, player)
        automatic = {
            (each.permanent, way.ability) for each in sources for way in each.yields if not _comes_first(way, each)
        }
        hand = moment.contents(Zone.HAND, player) if self.from_hand_too else []
        lacks_mana, lacks_cards = self._lacks_sure_mana(moment), self._lacks_cards(moment)
        for source in moment.permanents(player) + hand:
            for number, ability in enumerate(moment.face(source).abilities.activated, start=1):
                if not ability.is_mana_ability or ability.as_instant or ability.as_sorcery:
                    continue
                if isinstance(self.then, OpenCast) and _shows_a_library(_apart_from_its_draw(ability)[0]):
                    continue
                adds_to_the_mana = lacks_mana and (source, number) not in automatic
                is_of_use = adds_to_the_mana or (lacks_cards and _gives_up_a_card(ability))
                is_legal = is_of_use and not why_not(moment, player, Activate(source, number))
                if is_legal and not (self.to_be_tapped and self._needs_an_attacker(moment, source, ability)):
                    found.setdefault(source, []).append(ability)
        return found

    def _needs_an_attacker(self, moment: Moment, source: Entity, ability: Activated) -> bool:
        """508.1f: attackers are tapped before the mana is made, so none can be tapped for any part of its cost."""
        item, used = activated_item(ability, source, self.payer.controller), Reserved(tapped={*self.to_be_tapped})
        cost = total_cost(moment, item)
        if cost.pay.tap:
            if source in used.tapped:
                return True
            used.tapped.add(source)
        spare = {each.permanent for each in mana_sources(moment, self.payer.controller)}
        taps = (step for step in steps_of(cost) if isinstance(step, Tap))
        if not all(can_follow(moment, step, item.context, used, spare) for step in taps):
            return True
        return not wallet(moment, cost.pay.mana, item.context, used, []).can_pay(cost.pay.mana)


def _comes_first(way: Yield, source: ManaSource) -> bool:
    """Automatic payment uses a source once, but one may be tapped for mana and then sacrificed for more."""
    return way.taps and not way.sacrifices and not all(other.taps for other in source.yields)


def _gives_up_a_card(ability: Activated) -> bool:
    return any(isinstance(step, Sacrifice | Discard | DiscardCards | Mill) for step in steps_of(ability.cost))


def _apart_from_its_draw(ability: Activated) -> tuple[Activated, int]:
    match ability.do[-1]:
        case Draw(int(count), Ref.YOU):
            return replace(ability, do=ability.do[:-1]), count
    return ability, 0


def _shows_a_library(ability: Activated) -> bool:
    return any(isinstance(node, Draw | Mill | Top) for node in walk((ability.cost, ability.do), skip=Delay))


def _a_bonus_needs_a_choice(moment: Moment) -> bool:
    """With such a trigger, any source may give more than is sure."""
    triggers = (each for face in moment.notable.values() for each in face.abilities.triggered if each.is_mana_ability)
    added = (step.add for each in triggers for step in each.do if isinstance(step, AddMana))
    return any(isinstance(each, ManaChoice) and len(each.alternatives) > 1 for each in added)
