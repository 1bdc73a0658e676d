"""All that a bot is given of a game: one seat's view, and the same knowledge in the card language."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from simulator.game.game import Game
from simulator.game.sampling import sample
from simulator.language.abilities import Instructions
from simulator.language.amounts import Amount
from simulator.language.card import Face
from simulator.language.conditions import Condition
from simulator.language.costs import Cost
from simulator.language.effects import Program
from simulator.language.expressions import Filter, Selector, Target, Top
from simulator.language.mana import ManaCost
from simulator.language.node import walk
from simulator.language.shorthand import CARD
from simulator.language.vocabulary import HIDDEN_ZONES, Rule, Zone
from simulator.model import components
from simulator.model.records import AbilityActivated, ActionCompleted, LookedAt
from simulator.model.world import GAME
from simulator.protocol.answers import Activate, Cast
from simulator.protocol.decisions import Choose
from simulator.protocol.views import View
from simulator.queries import evaluation
from simulator.queries.actions import activated_item
from simulator.queries.activation import abilities_of
from simulator.queries.castings import Casting, casting
from simulator.queries.costs import total_cost
from simulator.queries.defending import player_attacked_by
from simulator.queries.history import controlled_throughout, latest_turn_start
from simulator.queries.layers import present
from simulator.queries.mana_sources import funds_of, kinds_made, open_mana
from simulator.queries.moment import Moment
from simulator.queries.statuses import blocks_against
from simulator.queries.targeting import legal_targets
from simulator.queries.zones import contents, knows, zone_of
from simulator.rules.abreast import Abreast
from simulator.rules.events import Ask
from simulator.rules.interpreter import Frame

Context: TypeAlias = components.Context
Item: TypeAlias = components.StackItem
mana_made = lru_cache(maxsize=1024)(kinds_made)


class Permanent(Struct, frozen=True):
    id: int
    face: Face
    controller: int
    rules: tuple[Rule, ...]
    tapped: bool
    summoning_sick: bool
    """Whether the active player has just got it, even if it has haste or is no creature yet."""
    damage: int
    loyalty: int
    host: int | None
    attacking: int | None
    defender: int | None
    """The player who is attacked, or whose planeswalker or battle is."""
    blocked: bool
    blocking: tuple[int, ...]


class Sight:
    """Calling it builds the seat's `View`. The rest is quicker, and holds at the seat's own decision."""

    def __init__(self, game: Game, seat: int, seconds: float | None = None) -> None:
        self._game, self._world = game, game._world
        self.seat = seat
        self.seconds = seconds
        """How long a bot may think, where someone is waiting."""

    def __call__(self) -> View:
        return self._game.view(self.seat)

    def sample(self, seed: int) -> Game:
        return sample(self._game, self.seat, seed)

    @property
    def stage(self) -> components.Stage:
        return self._world.stage[GAME]

    def lives(self) -> dict[int, int]:
        """Of those who are still in the game."""
        return {player: life for player, life in sorted(self._world.life.items()) if player not in self._world.lost}

    def poison(self, player: int) -> int:
        return dict(self._world.counters.get(player) or ()).get("poison", 0)

    def count(self, zone: Zone, player: int) -> int:
        return len(contents(self._world, zone, player))

    def hand(self) -> dict[int, Face]:
        return {card: self._world.identity[card].face for card in contents(self._world, Zone.HAND, self.seat)}

    def deck(self) -> list[Face]:
        """The seat's own cards, wherever they are. They are sorted, so that their order tells nothing."""
        cards = (self._world.identity.get(each) for each in self._world.location)
        own = (each.card.front for each in cards if each and each.card and each.owner == self.seat and not each.token)
        return sorted(own, key=lambda face: face.name)

    def lacks_mana(self, player: int, mana: ManaCost) -> bool:
        """Whether their open mana is plainly too little, or has none of a colour."""
        return funds_of(present(self._world), player).plainly_lack(mana)

    def open_mana(self, player: int) -> int:
        return open_mana(present(self._world), player)

    def permanents(self) -> list[Permanent]:
        world, moment, active = self._world, present(self._world), self.stage.active
        tapped, damage, attacking = world.tapped, world.damage, world.attacking
        attached, blocking, turn_began = world.attachment, world.blocking, latest_turn_start(moment, active)
        return [
            Permanent(
                each,
                face,
                moment.controllers[each],
                moment.rules.get(each, ()),
                each in tapped,
                moment.controllers[each] == active and not controlled_throughout(moment, each, active, turn_began),
                damage.get(each) or 0,
                moment.counters(each).get("loyalty", 0) if "Planeswalker" in face.types else 0,
                attached[each].host if each in attached else None,
                attacking.get(each),
                player_attacked_by(moment, each) if each in attacking else None,
                each in attacking and bool(blocks_against(moment, each)),
                blocking.get(each) or (),
            )
            for each, face in moment.faces.items()
        ]

    def stack(self) -> dict[int, Item]:
        """Top first."""
        items = sorted(self._world.on_stack.items(), reverse=True)
        return {entity: replace(item, context=self._as_known(item.context)) for entity, item in items}

    def top_of_stack(self) -> Context | None:
        stack = self._world.on_stack
        return self._as_known(stack[max(stack)].context) if stack else None

    def face(self, entity: int, side: int = 0) -> Face | None:
        """None for a player, an ability, or a card that the seat can't see."""
        if entity not in self._world.identity or not self._sees(entity):
            return None
        identity = self._world.identity[entity]
        card = None if identity.face_down else identity.card
        return card.faces[side] if side and card else present(self._world).face(entity)

    def whereabouts(self, card: int) -> tuple[Zone, int]:
        """Its zone and owner."""
        return zone_of(self._world, card), self._world.identity[card].owner

    def proposal(self, action: Cast | Activate) -> tuple[Face | None, Item, Cost]:
        """For an action on offer: the spell if it is one, what would go on the stack, and its cost, X apart."""
        moment = present(self._world)
        if isinstance(action, Activate):
            item = activated_item(abilities_of(moment, action.source)[action.ability - 1], action.source, self.seat)
            return None, item, item.cost
        planned = casting(moment, self.seat, action)
        assert isinstance(planned, Casting)
        spell = moment.supposing_cast(planned.face, planned.item.context)
        cost = total_cost(spell, planned.item)
        mana = replace(cost.pay.mana, xs=planned.item.cost.pay.mana.xs)
        return planned.face, planned.item, replace(cost, pay=replace(cost.pay, mana=mana))

    def uses_this_turn(self, source: int, ability: Instructions) -> int:
        used = present(self._world).this_turn(AbilityActivated)
        return sum(each.source == source and each.ability == ability for _, each in used)

    def actions_this_turn(self) -> int:
        return len(present(self._world).this_turn(ActionCompleted))

    def asking(self) -> tuple[Program, Context] | None:
        """The instruction that the decision is for, and those after it, if it comes from one."""
        ask = self._game._checkpoints[-1].continuation
        asker = ask.then if isinstance(ask, Ask) else None
        while isinstance(asker, Abreast):
            asker = asker.asker
        if isinstance(asker, Frame):
            return asker.program, self._as_known(asker.context)
        effect, context, then = (getattr(asker, part, None) for part in ("effect", "context", "then"))
        if effect is None or context is None:
            return None
        return (effect, *(then.program[1:] if isinstance(then, Frame) else ())), self._as_known(context)

    def targets(self, target: Target, context: Context) -> list[int]:
        return legal_targets(present(self._world), target, context)

    def select(self, selector: Selector, context: Context) -> list[int]:
        """As much of it as the seat can see."""
        return [each for each in evaluation.select(present(self._world), selector, context) if self._sees(each)]

    def amount(self, value: Amount, context: Context) -> int:
        """1 where it depends on hidden cards."""
        if isinstance(value, int):
            return value
        return 1 if _reads_secrets(value) else evaluation.amount(self._moment(context), value, context)

    def holds(self, condition: Condition | None, context: Context) -> bool:
        """True where it depends on hidden cards."""
        return _reads_secrets(condition) or evaluation.holds(self._moment(context), condition, context)

    def _moment(self, context: Context) -> Moment:
        """A card that a bot thinks of casting is judged as the spell that it would be."""
        moment, card = present(self._world), context.source
        if (context.options or context.x) and card in self._world.location and card not in self._world.on_stack:
            return moment if card in moment.faces else moment.supposing_cast(moment.face(card), context)
        return moment

    def _sees(self, entity: int) -> bool:
        world, decision = self._world, self._game.decision
        if entity not in world.identity or entity not in world.location.ever or knows(world, self.seat, entity):
            return True
        is_asked = isinstance(decision, Choose) and decision.seat == self.seat
        looks = (look for _, look in world.records.of(LookedAt, world.now) if look.player == self.seat)
        return is_asked and any(entity in look.cards for look in looks)

    def _as_known(self, context: Context) -> Context:
        if not (context.seen or context.chosen or context.those):
            return context
        seen, chosen, those = (tuple(filter(self._sees, e)) for e in (context.seen, context.chosen, context.those))
        return replace(context, seen=seen, chosen=chosen, those=those)


@lru_cache(maxsize=4096)
def _reads_secrets(tree: Amount | Condition | None) -> bool:
    """Anyone can count a hand or a library."""
    return any(
        isinstance(node, Top)
        or (
            isinstance(node, Filter) and node.zone in HIDDEN_ZONES and node != Filter(CARD, None, node.owner, node.zone)
        )
        for node in walk(tree)
    )
