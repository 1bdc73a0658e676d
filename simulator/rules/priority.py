"""117: who may act."""

from simulator.model.world import GAME, World
from simulator.protocol.answers import Action, Answer, ByHand, Pass
from simulator.protocol.decisions import Priority
from simulator.queries.actions import available_actions, why_not
from simulator.queries.activation import MAIN_PHASES
from simulator.queries.layers import present
from simulator.queries.reach import nobody_can_respond
from simulator.rules.by_hand import by_hand
from simulator.rules.casting import take_action
from simulator.rules.events import Ask, Event, Explainer, Next
from simulator.rules.resolving import Resolve
from simulator.rules.stacking import StackTriggers
from simulator.rules.state_based import state_based_actions
from simulator.temporal import Entity


class GivePriority(Event, frozen=True):
    """117.5: state-based actions come first, then triggered abilities, until there are none of either."""

    player: Entity
    then: Next
    """What follows when everyone passes with an empty stack."""

    def run(self, world: World) -> Next:
        player = world.turn_order(self.player)[0] if world.is_multiplayer else self.player  # 800.4a, 800.4j
        return before_priority(world, self) or _offer_priority(world, player, 0, self.then)


def before_priority(world: World, then: Next) -> Next | None:
    checked = world.until_more_than_steps_change
    if state_based_actions not in checked:
        checked[state_based_actions] = True  # First, so that anything which the check writes takes it away again.
        if event := state_based_actions(world, then):
            checked.pop(state_based_actions, None)
            return event
    return StackTriggers(then) if world.triggered else None


class HasPriority(Explainer, frozen=True):
    player: Entity
    passes: int
    then: Next

    def objection(self, world: World, answer: Answer) -> str | None:
        return why_not(present(world), self.player, answer) if isinstance(answer, Action) else None

    def answered(self, world: World, answer: Pass | Action | ByHand) -> Next:
        if not isinstance(answer, Pass):
            again = GivePriority(self.player, self.then)  # 117.3c
            if isinstance(answer, ByHand):
                return by_hand(world, self.player, answer, again)
            return take_action(world, self.player, answer, again)
        return _offer_priority(world, world.next_player(self.player), self.passes + 1, self.then)  # 117.3d


def _offer_priority(world: World, player: Entity, passes: int, then: Next) -> Next:
    """To this player and those after them, until one is to be asked or all have passed."""
    stage, known = world.stage[GAME], world.until_more_than_steps_change
    sorcerer = stage.active if stage.step in MAIN_PHASES else None
    is_idle = sorcerer is None and not world.asks_without_a_choice and nobody_can_respond(world)
    everyone = 0 if is_idle else len(world.players) - len(world.departed)
    while passes < everyone:
        if not (world.passes_unasked and world.passes_unasked(player)):
            key = (Priority, player, player == sorcerer)
            decision = known.get(key)
            if decision is None:
                decision = known[key] = Priority(player, tuple(available_actions(present(world), player)))
            if decision.actions or world.asks_without_a_choice:
                return Ask(decision, HasPriority(player, passes, then))
        player, passes = world.next_player(player), passes + 1
    return Resolve(GivePriority(stage.active, then)) if world.on_stack else then  # 117.4, 117.3b
