"""All the state of one game."""

from collections.abc import Callable, Sequence

from simulator.language.card import Face
from simulator.language.vocabulary import Step
from simulator.model.chance import Chance
from simulator.model.components import (
    Attachment,
    Counters,
    Decreed,
    Delayed,
    Identity,
    LastingEffect,
    Lifetime,
    Mana,
    PhasedOut,
    Shield,
    StackItem,
    Stage,
    UntapSkip,
    Words,
)
from simulator.model.locations import Locations
from simulator.model.records import Record, StepBegan
from simulator.protocol.editions import PAYER
from simulator.temporal import Entity, RecordLog, TemporalMap, TemporalWorld, Time
from simulator.temporal.clock import Cache

GAME: Entity = 0
"""The entity that holds what belongs to the game as a whole."""


class World(TemporalWorld):
    """Entities are born in order, so an entity's ID is also its timestamp (613.7). Players come first."""

    def __init__(self, names: Sequence[str], chance: Chance, payer: int = PAYER) -> None:
        super().__init__()
        self.names = {self.spawn(): name for name in names}
        self.players = tuple(self.names)
        """All who began the game."""
        self.is_multiplayer = len(self.players) > 2  # 100.1b
        self.chance = chance
        self.payer = payer
        self.asks_without_a_choice = True
        """Whether a player who can only pass is asked all the same. At a table, not asking would show their hand."""
        self.passes_unasked: Callable[[Entity], bool] | None = None
        """In a game that a bot imagines: whether a player lets this priority go by, whatever they could do."""

        self.until_any_change: Cache = {}
        self.until_more_than_steps_change: Cache = {}
        """Most steps change nothing else. Their passing empties this only if something has asked what step it is."""
        self.until_board_changes: Cache = {}
        self.until_zones_change: Cache = {}
        self.until_roaming_changes: Cache = {}
        self.until_state_changes: Cache = {}
        """For what state-based actions read besides the board."""
        anything = (self.until_any_change, self.until_more_than_steps_change)
        board, state = self.until_board_changes, self.until_state_changes

        # What the layers start from.
        self.permanent: TemporalMap[Entity] = self.component(*anything, board)
        """Each object on the battlefield, and the player under whose control it entered."""
        self.copy_of: TemporalMap[Face] = self.component(*anything, board)
        self.turned: TemporalMap[Face] = self.component(*anything, board)
        """What a permanent shows, if that is no longer what it arrived with."""
        self.flipped: TemporalMap[bool] = self.component(*anything, board)
        """A status, which lasts whatever the permanent becomes a copy of (710.4)."""
        self.emblem: TemporalMap[Entity] = self.component(*anything, board)
        self.haunting: TemporalMap[Face] = self.component(*anything, board)
        """An index of the cards in graveyards that have a static ability which works there (113.6b)."""
        self.named: TemporalMap[Words] = self.component(*anything, board)
        self.counters: TemporalMap[Counters] = self.component(*anything, board)
        self.attachment: TemporalMap[Attachment] = self.component(*anything, board)
        self.effect: TemporalMap[LastingEffect] = self.component(*anything, board)

        self.identity: TemporalMap[Identity] = self.component()
        self.successor: TemporalMap[Entity] = self.component()
        self.location = self.adopt(Locations(self, *anything, self.until_zones_change))
        self.known_to: TemporalMap[frozenset[Entity]] = self.component()
        """Who knows a card in a hidden zone, apart from the player whose hand it is in."""
        self.on_stack: TemporalMap[StackItem] = self.component(*anything)
        self.triggered: TemporalMap[StackItem] = self.component(self.until_more_than_steps_change)
        """Abilities that have triggered, and wait to be put on the stack."""
        self.delayed: TemporalMap[Delayed] = self.component()
        self.shield: TemporalMap[Shield] = self.component()
        self.decree: TemporalMap[Decreed] = self.component(*anything, state)
        self.lifetime: TemporalMap[Lifetime] = self.component()
        self.phased_out: TemporalMap[PhasedOut] = self.component()
        self.jailer: TemporalMap[Entity] = self.component()
        """610.3: each object that is exiled until a permanent leaves, and that permanent."""
        self.roaming: TemporalMap[Face] = self.component(self.until_zones_change, self.until_roaming_changes)
        """An index of the objects off the battlefield that have an ability which works where they are."""
        self.extra_turn: TemporalMap[Entity] = self.component()
        self.turn_skip: TemporalMap[Entity] = self.component()
        self.extra_steps: TemporalMap[tuple[Step, ...]] = self.component()
        """The phases to come after this one, where an effect has changed them."""
        self.untap_skip: TemporalMap[UntapSkip] = self.component(*anything)

        self.tapped: TemporalMap[bool] = self.component(*anything)
        self.damage: TemporalMap[int] = self.component(*anything, state)
        self.attacking: TemporalMap[Entity] = self.component(*anything, state)
        self.blocking: TemporalMap[tuple[Entity, ...]] = self.component(*anything, state)

        self.life: TemporalMap[int] = self.component(*anything, state)
        self.mana_pool: TemporalMap[tuple[Mana, ...]] = self.component(*anything)
        self.stage: TemporalMap[Stage] = self.component(self.until_any_change)
        # Only a game of three or more has any of these.
        self.lost: TemporalMap[bool] = self.component(*anything)
        self.departed: TemporalMap[bool] = self.component(*anything, board, state)
        """Those of the players who have lost whose objects have gone too (800.4a)."""
        self.protector: TemporalMap[Entity] = self.component(*anything, state)
        """Of each battle (310.8)."""

        self.records: RecordLog[Record] = self.record_log(*anything)

    def begin_step(self, step: Step) -> None:
        stage, records = self.stage[GAME], self.records
        self.stage.set(GAME, Stage(stage.turn, stage.active, step))
        if StepBegan in records.kinds_read:
            records.kinds_read.remove(StepBegan)
            self.until_more_than_steps_change.clear()
        records.add_quietly(StepBegan(step, stage.active))

    def turn_order(self, first: Entity) -> tuple[Entity, ...]:
        """The players in the game, starting at one's seat. From the active player, this is APNAP order (101.4)."""
        order = self.players[first - 1 :] + self.players[: first - 1]
        return self._still_here(order) if self.is_multiplayer else order

    def opponents(self, player: Entity) -> tuple[Entity, ...]:
        order = self.players[player:] + self.players[: player - 1]
        return self._still_here(order) if self.is_multiplayer else order

    def next_player(self, player: Entity) -> Entity:
        return self.opponents(player)[0] if self.departed else player % len(self.players) + 1

    def in_the_game(self, at: Time | None = None) -> tuple[Entity, ...]:
        return self._still_here(self.players, at) if self.is_multiplayer else self.players

    def _still_here(self, players: tuple[Entity, ...], at: Time | None = None) -> tuple[Entity, ...]:
        gone = self.departed.all(at)
        return tuple(player for player in players if player not in gone) if gone else players
